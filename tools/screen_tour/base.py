"""The stops at the base of Ordo Lux."""

from game.chain.progress import Report
from game.session.base import Base
from game.storage.agents import agents_folder
from game.storage.chains import update_progress
from screen_tour.input_driver import InputDriver
from screen_tour.roster import enlist_veterans

_CHAIN = "ordo-lux"


def _arrive(driver: InputDriver, *presses: str) -> None:
    driver.app.open.base(_CHAIN, seed=1)
    driver.press(*presses)
    driver.move((0, 0))
    driver.wait(1)


def _after(driver: InputDriver, operations: int) -> None:
    """The first went badly."""
    enlist_veterans(driver)
    (agents_folder() / "typo.toml").unlink()
    base = Base(driver.app.library, _CHAIN, seed=1)
    living, dead = base.serving, next(each for each in base.roster if each.status == "dead")
    reports = tuple(
        Report(
            adventure=key,
            ending="death",
            title="The wrong name",
            won=False,
            game="tour",
            returned=(living[0].sheet.name,),
            lost=(dead.sheet.name,),
            spent={"pistol": 1, "first-aid-kit": 2},
            notes=(f"{dead.sheet.name} is dead (A guard).", *(each.record[-1].note for each in living[:2])),
        )
        for key in base.chain.operations[:operations]
    )
    memory = {"ministry-failed": 1, "culprit": 2, "culprit-fate": 5, "wronged": 4, "quill": 3}
    changes = {"reports": reports, "memory": memory, "team": tuple(each.id for each in living)}
    update_progress(_CHAIN, lambda now: now.model_copy(update=changes))


def adventures_chain(driver: InputDriver) -> None:
    _after(driver, 1)
    driver.press("Adventures", f"chain {_CHAIN}")


def base_briefing(driver: InputDriver) -> None:
    _arrive(driver, "Go on")


def base_recruits(driver: InputDriver) -> None:
    _arrive(driver, "Team", "sign Marek Halloran")


def base_debrief(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "Go on", "Go on")


def base_record(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver)


def base_stores(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "Team", "sign Marek Halloran", "Draw stores")


def base_infirmary(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "Infirmary")


def base_patient(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "Infirmary", "case agent-1")


def base_wall(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "The wall")


def base_lost_agent(driver: InputDriver) -> None:
    _after(driver, 1)
    _arrive(driver, "The wall", "lost agent-4")


def base_sequel(driver: InputDriver) -> None:
    _after(driver, 3)
    _arrive(driver, "Team")


VISITS = (
    adventures_chain,
    base_briefing,
    base_recruits,
    base_debrief,
    base_record,
    base_stores,
    base_infirmary,
    base_patient,
    base_wall,
    base_lost_agent,
    base_sequel,
)
