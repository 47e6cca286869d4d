"""The stops on the way from a battle into an episode, and back."""

from game.adventure.rules import outcomes
from game.battle.model.commands import End, RefereeAlter, RefereeMove
from game.core.plane import Point
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.session import Session
from screen_tour.input_driver import InputDriver
from screen_tour.positions import deployed

_PLACES: dict[int, list[Point]] = {
    1: [(20.5, 10.8), (19.5, 16.5), (16.5, 14), (17.5, 25.5), (21, 19.5)],
    2: [(29, 16.5), (28.5, 12), (27, 20), (30, 26), (33.5, 15)],
}


def near_the_airlock(library: Library) -> Session:
    """Round 3 of `saturn`, with the first ship in reach."""
    battle = deployed(scenario_setup(library, library.scenario("saturn")))
    while (battle.state.progress.round, battle.state.progress.to_act) != (3, 1):
        battle.send(End())
    for player, places in _PLACES.items():
        ships = [ship for ship in battle.state.ships_of(player) if ship.on_table]
        for ship, at in zip(ships, places, strict=False):
            battle.send(RefereeMove(ship=ship.id, to=at))
    battle.send(RefereeAlter(do="referee_damage", ship="a0002"))
    return Session([battle])


def _open(driver: InputDriver) -> None:
    driver.app.change_settings(content_notice_seen=True)
    driver.app.open.game(near_the_airlock(driver.app.library))
    driver.settle()


def saturn_briefing(driver: InputDriver) -> None:
    driver.press("Scenarios", "scenario saturn")


def saturn_table(driver: InputDriver) -> None:
    _open(driver)
    driver.hover((25, 6))


def saturn_in_reach(driver: InputDriver) -> None:
    _open(driver)
    driver.tap("a0001")
    driver.key("h")


def saturn_agent(driver: InputDriver) -> None:
    saturn_in_reach(driver)
    driver.key("return")
    driver.settle()


def saturn_inside(driver: InputDriver) -> None:
    saturn_agent(driver)
    driver.key("return")
    driver.settle()


def saturn_from_inside(driver: InputDriver) -> None:
    saturn_inside(driver)
    driver.key("b")


def saturn_ending(driver: InputDriver) -> None:
    saturn_inside(driver)
    session = driver.battle.session
    assert session.adventure_game is not None
    session.adventure_game.carry_out(lambda gm: outcomes.finish(gm, "guns"))
    driver.app.open.game(session)
    driver.settle()


def saturn_guns(driver: InputDriver) -> None:
    saturn_ending(driver)
    driver.press("Done")
    driver.wait(2.3)


VISITS = (
    saturn_briefing,
    saturn_table,
    saturn_in_reach,
    saturn_agent,
    saturn_inside,
    saturn_from_inside,
    saturn_ending,
    saturn_guns,
)
