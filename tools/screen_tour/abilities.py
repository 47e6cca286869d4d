"""The stops that show the example pack's auras, blasts and rerolls."""

from pathlib import Path

from game.battle.model.commands import RefereeAlter, RefereeMove
from game.core.plane import Point
from game.library.library import Library
from game.session.session import Session
from screen_tour.input_driver import InputDriver
from screen_tour.positions import deployed, draft_of

_PACK = Path(__file__).parents[2] / "docs" / "example-pack"
_PLACES: dict[str, tuple[Point, float]] = {
    "Last Requiem": ((19, 18.5), 0),
    "Plainsong": ((22.6, 24), -20),
    "Knell": ((17.5, 20.8), 0),
    "Sigh": ((23.6, 15.2), 20),
    "Old Burn": ((25.8, 17.6), 180),
    "Lodgepole": ((29.5, 20.5), 190),
    "Resin": ((28.4, 15.8), 170),
    "Spark": ((25.5, 21.2), 200),
}


def bombs_in_the_dirge() -> Session:
    battle = deployed(draft_of(Library([_PACK]), "choir", "cinderseed").setup())
    named = {ship.name: ship.id for ship in battle.state.ships}
    for name, (at, heading) in _PLACES.items():
        battle.send(RefereeMove(ship=named[name], to=at, heading=heading))
    for name in ("Old Burn", "Resin"):
        battle.send(RefereeAlter(do="referee_damage", ship=named[name]))
    return Session([battle])


def aiming_at_a_bomb(driver: InputDriver) -> None:
    driver.app.open.game(bombs_in_the_dirge())
    driver.settle()
    driver.tap(_PLACES["Last Requiem"][0])
    driver.hover(_PLACES["Old Burn"][0])


VISITS = (aiming_at_a_bomb,)
