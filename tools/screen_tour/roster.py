"""The stops before and after an adventure."""

import datetime

from game.adventure.content.creation import random_sheet
from game.adventure.roster.record import AgentRecord, Entry
from game.storage.agents import agents_folder, save_agent
from screen_tour.input_driver import InputDriver

_VETERANS: dict[int, dict[str, object]] = {
    # By the seed of the sheet.
    1: {"sanity": 28, "scars": ("fear-of-the-dark", "broken-nerve")},
    2: {"sanity": 35, "scars": ("no-more-cults",)},
    3: {"status": "in treatment", "health": 31, "sanity": 6},
    4: {"status": "dead", "health": 0, "sanity": 33},
    5: {"status": "mad", "sanity": 0},
}


def enlist_veterans(driver: InputDriver) -> list[str]:
    """Returns their keys in the roster."""
    catalog = driver.app.library.catalog
    rules, script, keys = catalog.rulebook(), catalog.adventure("initiation").script, []
    for seed, changes in _VETERANS.items():
        sheet = random_sheet(rules, seed)
        entry = Entry(
            date=datetime.date(2025, 3, 14),
            adventure=script.title,
            ending=next(iter(script.endings.values())).title,
            status="needs treatment",
            note=f"{sheet.name} must go to the base for treatment.",
            game="tour",
        )
        agent_record = AgentRecord(id=f"agent-{seed}", sheet=sheet, record=(entry,)).model_copy(
            update=changes
        )
        keys.append(f"agent {save_agent(agent_record).name}")
    (agents_folder() / "typo.toml").write_text('staus = "ready"\n', encoding="utf-8")
    return keys


def _create(driver: InputDriver, *presses: str) -> None:
    rules = driver.app.library.catalog.rulebook()
    save_agent(AgentRecord.fresh(random_sheet(rules, 7), rules))
    driver.press("Agents", "Edit", *presses)


def roster_empty(driver: InputDriver) -> None:
    driver.press("Agents")


def roster(driver: InputDriver) -> None:
    keys = enlist_veterans(driver)
    driver.press("Agents", keys[0])


def roster_patient(driver: InputDriver) -> None:
    keys = enlist_veterans(driver)
    driver.press("Agents", keys[2])


def roster_bad_file(driver: InputDriver) -> None:
    enlist_veterans(driver)
    driver.press("Agents", "agent typo.toml")


def agent_person(driver: InputDriver) -> None:
    _create(driver)


def agent_attributes(driver: InputDriver) -> None:
    _create(driver, "build field-operative", "Attributes", *["constitution minus"] * 4, "dexterity plus")


def agent_knowledges(driver: InputDriver) -> None:
    _create(driver, "build occult-strategist", "Knowledges", "hacking minus", "symbology minus")


def agent_gear(driver: InputDriver) -> None:
    _create(driver, "build field-operative", "Gear")


def adventures(driver: InputDriver) -> None:
    driver.press("Adventures")


def adventures_with_veterans(driver: InputDriver) -> None:
    enlist_veterans(driver)
    driver.press("Adventures", "pick occult-strategist")
    driver.move((0, 0))


def content_notice(driver: InputDriver) -> None:
    driver.press("Adventures", "Begin")


def agent_rules(driver: InputDriver) -> None:
    driver.press("Rules", "Agent mode")


def agent_keys(driver: InputDriver) -> None:
    driver.press("Settings", "Agent mode")


VISITS = (
    roster_empty,
    roster,
    roster_patient,
    roster_bad_file,
    agent_person,
    agent_attributes,
    agent_knowledges,
    agent_gear,
    adventures,
    adventures_with_veterans,
    content_notice,
    agent_rules,
    agent_keys,
)
