"""The stops of a campaign, from setting it up to its chronicle."""

from collections.abc import Callable, Sequence
from functools import cache

from game.campaign.game import CampaignGame
from game.campaign.model import commands as cmd
from game.campaign.model.state import CampaignState
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.legality import refusal
from game.core.paths import data_root
from game.library.library import Library
from game.session import auto_campaign
from game.session.campaign_setup import Entrant, new_campaign
from game.session.session import Session
from game.ui.campaign.aftermath import Aftermath
from game.ui.campaign.screen import CampaignScreen
from screen_tour.input_driver import InputDriver

_TWO = ("asenite", "gnarian")
_FOUR = ("kyklos", "krybix", "cygnan", "rowanian")
_SEED = 4


def campaign_of(driver: InputDriver) -> CampaignScreen:
    return next(scene for scene in driver.app.scenes if isinstance(scene, CampaignScreen))


def wait_for_a_question(driver: InputDriver) -> None:
    """Until a person has something to answer. The odds may still be in the making."""
    screen = campaign_of(driver)
    for _ in range(10):  # a battle on a slow machine can outlast one wait
        try:
            return driver.wait_until(lambda: driver.app.scene is not screen or not screen.is_busy)
        except TimeoutError:
            continue
    raise TimeoutError("the computer never finished")


def _play_one(game: CampaignGame) -> None:
    thought = auto_campaign.next_command(game)
    try:
        while True:
            next(thought)
    except StopIteration as done:
        game.send(done.value)


@cache
def _war(factions: Sequence[str]) -> CampaignGame:
    """One for all the stops, played only as far as any has needed. Player 1 is the person."""
    own, *rivals = factions
    entrants = [Entrant(own), *(Entrant(each, computer="captain") for each in rivals)]
    return new_campaign(Library(), "frontier", entrants, _SEED)


def war_when(is_reached: Callable[[CampaignState], object], factions: Sequence[str] = _TWO) -> Session:
    whole = _war(factions)
    game = CampaignGame(whole.setup, whole.seed, whole.log.steps[:1])
    while not is_reached(game.state):
        if (count := len(game.log.steps)) == len(whole.log.steps):
            _play_one(whole)
        game.follow(count, whole.log.steps[count : count + 1])
    return Session([game])


def _at(stage: str, season: int) -> Callable[[CampaignState], bool]:
    return lambda state: (state.stage, state.to_act) == (stage, 1) and state.season >= season


def _open(driver: InputDriver, session: Session) -> CampaignScreen:
    """With its veterans' traits chosen, and past whatever else it asks first."""
    game = session.campaign
    for ship in game.state.fleet(1) if game.state.stage in ("turn", "muster") else ():
        while offers := game.state.ships[ship.id].offers:
            game.send(cmd.Promote(ship=ship.id, trait=offers[0]))
    driver.app.open.game(session)
    wait_for_a_question(driver)
    while driver.app.scene is not campaign_of(driver):
        driver.key("escape")
        wait_for_a_question(driver)
    return campaign_of(driver)


def _let_odds_come(driver: InputDriver, trials: int) -> None:
    odds = campaign_of(driver).odds
    driver.wait(0.1)
    driver.wait_until(lambda: odds.estimate.trials >= trials or not odds.is_working)


def campaign_setup(driver: InputDriver) -> None:
    driver.press("Campaign")


def campaign_setup_for_four(driver: InputDriver) -> None:
    driver.press("Campaign", "Add a player", "Add a player")


def campaign_season(driver: InputDriver) -> None:
    driver.app.open.game(war_when(lambda _: True))
    wait_for_a_question(driver)


def campaign_first_turn(driver: InputDriver) -> None:
    _open(driver, war_when(_at("turn", 1)))


def campaign_map(driver: InputDriver) -> None:
    """In mid-war, with an attack in mind."""
    screen = _open(driver, war_when(lambda state: _at("turn", 4)(state) and must_attack(state)))
    state = screen.controller.state
    driver.press(max(screen.map.battles, key=lambda key: key in state.holders))
    _let_odds_come(driver, 4)
    driver.move((0, 0))


def campaign_for_four(driver: InputDriver) -> None:
    _open(driver, war_when(_at("turn", 2), _FOUR))


def campaign_saturn(driver: InputDriver) -> None:
    campaign_first_turn(driver)
    driver.press("The last battle")


def campaign_promotion(driver: InputDriver) -> None:
    driver.app.open.game(
        war_when(lambda state: _at("turn", 2)(state) and any(ship.offers for ship in state.fleet(1)))
    )
    wait_for_a_question(driver)
    driver.press("Promotions")


def campaign_fleet(driver: InputDriver) -> None:
    state = _open(driver, war_when(_at("turn", 4))).controller.state
    driver.press("Fleet and yard", "fleet 1", max(state.fleet(1), key=lambda ship: ship.experience).id)


def campaign_yard(driver: InputDriver) -> None:
    campaign_first_turn(driver)
    driver.press("Fleet and yard", "New hulls")


def campaign_expedition(driver: InputDriver) -> None:
    def site(state: CampaignState) -> str | None:
        sites = (key for key in state.sector.systems if not refusal(state, cmd.Explore(system=key)))
        return next(sites, None) if state.to_act == 1 else None

    screen = _open(driver, war_when(site))
    driver.press(site(screen.controller.state) or "", "choice Explore")
    wait_for_a_question(driver)


def campaign_expedition_report(driver: InputDriver) -> None:
    campaign_expedition(driver)
    driver.press("Leave it to the computer")
    wait_for_a_question(driver)


def campaign_muster(driver: InputDriver) -> None:
    _open(driver, war_when(_at("muster", 4)))
    _let_odds_come(driver, 5)


def campaign_battle(driver: InputDriver) -> None:
    _open(driver, war_when(lambda state: state.stage == "battle" and state.season >= 4))
    driver.press("Fight")
    wait_for_a_question(driver)
    driver.settle()


def campaign_withdrawal(driver: InputDriver) -> None:
    campaign_battle(driver)
    driver.press("Menu", "Withdraw")


def campaign_aftermath(driver: InputDriver) -> None:
    _open(driver, war_when(lambda state: state.stage == "battle" and state.season >= 3))
    driver.press("Leave it to the computer")
    wait_for_a_question(driver)
    assert isinstance(driver.app.scene, Aftermath)


def campaign_aftermath_chart(driver: InputDriver) -> None:
    campaign_aftermath(driver)
    driver.press("The battle")


def campaign_finale(driver: InputDriver) -> None:
    _open(driver, war_when(lambda state: state.is_finale and state.to_act == 1))


def campaign_chronicle(driver: InputDriver) -> None:
    driver.app.open.game(war_when(lambda state: state.outcome))
    wait_for_a_question(driver)


def chain_setup(driver: InputDriver) -> None:
    library = Library([data_root() / "docs" / "example-pack"])
    driver.app.use_library(library)
    chain = next(key for key in library.campaign_ids if library.campaign(key).is_chain)
    driver.press("Campaign", f"campaign {chain}")


def chain_chapter(driver: InputDriver) -> None:
    chain_setup(driver)
    driver.press("Begin")
    driver.wait(0.1)
    wait_for_a_question(driver)


def chain_muster(driver: InputDriver) -> None:
    chain_chapter(driver)
    driver.press("Go on")


VISITS = (
    campaign_setup,
    campaign_setup_for_four,
    campaign_season,
    campaign_first_turn,
    campaign_map,
    campaign_for_four,
    campaign_saturn,
    campaign_promotion,
    campaign_fleet,
    campaign_yard,
    campaign_expedition,
    campaign_expedition_report,
    campaign_muster,
    campaign_battle,
    campaign_withdrawal,
    campaign_aftermath,
    campaign_aftermath_chart,
    campaign_finale,
    campaign_chronicle,
    chain_setup,
    chain_chapter,
    chain_muster,
)
