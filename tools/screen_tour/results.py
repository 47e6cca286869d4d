"""The stops that show how battles end, each in another way."""

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model.commands import Concede, End
from game.battle.model.setup import Setup
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.ui.battle.result import ResultScreen
from screen_tour.clash import clash_setup
from screen_tour.input_driver import InputDriver
from screen_tour.positions import deployed, draft_of


def _fought(setup: Setup, seed: int) -> Battle:
    battle, player = Battle.start(setup, seed), make_player("greedy", seed)
    while not battle.outcome:
        battle.send(player.choose(battle.state))
    return battle


def _end(driver: InputDriver, battle: Battle) -> None:
    driver.app.open.game(Session([battle]), is_briefed=True)
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScreen))


def result_at_one_screen(driver: InputDriver) -> None:
    """A scenario with no score, and a person in each seat."""
    library = driver.app.library
    _end(driver, _fought(scenario_setup(library, library.scenario("long-night")).with_computer(2, None), 1))


def result_for_teams(driver: InputDriver) -> None:
    draft = draft_of(driver.app.library, "krybix", "rowanian", "glyphpath", "cygnan")
    draft.change_seat(2, team=1, name="Zoë")
    draft.change_seat(3, team=2, computer="cadet")
    draft.points = 80
    _end(driver, _fought(draft.setup(), 2))


def result_drawn(driver: InputDriver) -> None:
    """Nobody gave an order."""
    battle = deployed(draft_of(driver.app.library, "kyklos", "rowanian").setup())
    while not battle.outcome:
        battle.send(End())
    _end(driver, battle)


def result_conceded(driver: InputDriver) -> None:
    battle = deployed(draft_of(driver.app.library, "kyklos", "rowanian").setup())
    battle.send(Concede(player=1))
    _end(driver, battle)


def turning_point(driver: InputDriver) -> None:
    _end(driver, _fought(clash_setup(driver.app.library), 1))
    driver.press("Watch the turning point")
    driver.look()
    driver.wait(0.8)


def result_figures(driver: InputDriver) -> None:
    _end(driver, _fought(clash_setup(driver.app.library), 1))
    driver.press("The figures")


VISITS = (
    result_at_one_screen,
    result_for_teams,
    result_drawn,
    result_conceded,
    turning_point,
    result_figures,
)
