"""The stops on the way from a battle into an episode, and back."""

from game.agent.rules import outcomes
from game.battle.commands import End, RefereeAlter, RefereeMove
from game.content.library import Library
from game.core.plane import Point
from game.play.lineup import scenario_setup
from game.play.session import Session
from game.ui.agent.launch import show
from tour.hands import Hands
from tour.positions import deployed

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


def _open(hands: Hands) -> None:
    hands.app.change_settings(content_notice_seen=True)
    show(hands.app, near_the_airlock(hands.app.library))
    hands.settle()


def saturn_briefing(hands: Hands) -> None:
    hands.press("Scenarios", "scenario saturn")


def saturn_table(hands: Hands) -> None:
    _open(hands)
    hands.hover((25, 6))


def saturn_in_reach(hands: Hands) -> None:
    _open(hands)
    hands.tap("a0001")
    hands.key("h")


def saturn_agent(hands: Hands) -> None:
    saturn_in_reach(hands)
    hands.key("return")
    hands.settle()


def saturn_inside(hands: Hands) -> None:
    saturn_agent(hands)
    hands.key("return")
    hands.settle()


def saturn_ending(hands: Hands) -> None:
    saturn_inside(hands)
    session = hands.battle.session
    assert session.expedition is not None
    session.expedition.carry_out(lambda gm: outcomes.finish(gm, "guns"))
    show(hands.app, session)
    hands.settle()


def saturn_guns(hands: Hands) -> None:
    saturn_ending(hands)
    hands.press("Done")
    hands.wait(2.3)


VISITS = (
    saturn_briefing,
    saturn_table,
    saturn_in_reach,
    saturn_agent,
    saturn_inside,
    saturn_ending,
    saturn_guns,
)
