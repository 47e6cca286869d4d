"""Checking every name and number that a scenario's script mentions."""

from collections import Counter
from collections.abc import Iterator

from pydantic import BaseModel

from game.battle.content.fleet import Fleet
from game.battle.content.scenario import Scenario
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.script import Arrive, Wake
from game.battle.geometry.board import Board
from game.battle.model.setup import Setup
from game.core.errors import ContentError
from game.packs.schema import MAX_SHIPS, suggestion

_NOUNS = {
    **dict.fromkeys(
        ("ship", "target", "named", "near", "facing", "heal", "phase", "select", "inspect"), "ship"
    ),
    **dict.fromkeys(("zone", "zones"), "zone"),
    "trigger": "trigger",
}
_PLAYER_KEYS = ("player", "fielded_by", "to_player", "first")
_SPOT_KEYS = ("at", "to")


def _tables(value: object, path: str = "") -> Iterator[tuple[str, BaseModel]]:
    """Each with the start of its keys' path. Terrain and links are checked elsewhere."""
    if isinstance(value, BaseModel):
        yield f"{path}." if path else "", value
        for key, item in value:
            if key not in ("table", "links"):
                yield from _tables(item, f"{path}.{key}" if path else key)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _tables(item, f"{path}[{index}]")


def _mentions(setup: Setup, scenario: Scenario) -> Iterator[str]:
    known = {
        "ship": Counter(setup.ship_names),
        "zone": Counter({zone.name for zone in setup.table.zones}),
        "trigger": Counter(trigger.id for trigger in scenario.triggers if trigger.id),
    }
    width, height = setup.table.width, setup.table.height
    for path, table in _tables(scenario):
        if (
            isinstance(table, Wake)
            and table.player in setup.players
            and not setup.seat(table.player).computer
        ):
            yield f"{path}player: seat {table.player} has no `computer` to wake"
        for key, value in table:
            if key in _PLAYER_KEYS and value and value > len(setup.seats):
                yield f"{path}{key}: player {value} has no seat; there are {len(setup.seats)}"
            if key in _SPOT_KEYS and value and not (0 <= value[0] <= width and 0 <= value[1] <= height):
                yield f"{path}{key}: is off the table, which is {width:g} by {height:g}"
            if (noun := _NOUNS.get(key)) and value:
                for name in value if isinstance(value, tuple) else (value,):
                    if not known[noun][name]:
                        yield f"{path}{key}: unknown {noun} `{name}`; {suggestion(name, known[noun])}"
                    elif known[noun][name] > 1:
                        yield f"{path}{key}: {known[noun][name]} {noun}s are called `{name}`"


def _unfit(setup: Setup, player: int, ships: tuple[WrittenShip, ...], path: str) -> Iterator[str]:
    ruleset, names = setup.ruleset, Counter(ship.name for ship in ships)
    for index, ship in enumerate(ships):
        if ship.aboard and names[ship.aboard] != 1:
            advice = "several have that name" if names[ship.aboard] else suggestion(ship.aboard, names)
            yield f"{path}[{index}].aboard: no carrier `{ship.aboard}`; {advice}"
            return
        if ship.aboard and not ruleset.options.carriers:
            yield f"{path}[{index}].aboard: carriers are switched off"
        if ship.damage >= (hull := ruleset.fielded(ship.spec).hull):
            yield f"{path}[{index}].damage: {hull} would destroy {ship.name}"
    faction = setup.seat(player).faction
    try:
        Fleet(name="Written", faction=faction.id).with_ships(list(ships)).check(ruleset, faction)
    except ContentError as error:
        yield f"{path}: {error}"


def _overlaps(setup: Setup, scenario: Scenario) -> Iterator[str]:
    board = Board(setup.table)
    for number, seat in enumerate(scenario.seats):
        for index, ship in enumerate(seat.ships):
            if ship.at:
                radius, path = (
                    setup.ruleset.hull_class(ship.spec.die).radius,
                    f"seats[{number}].ships[{index}]",
                )
                under = [piece.name for piece in board.solid.overlapping(ship.at, radius)]
                under += board.bases_overlapping(ship.at, radius, ())
                under += [] if board.holds(ship.at, radius) else ["the table's edge"]
                if under:
                    yield f"{path}.at: {ship.name} would overlap {under[0]}"
                board.put(f"{ship.name} ({path})", ship.at, radius)


def script_problems(setup: Setup, scenario: Scenario) -> list[str]:
    """Each as "key: cause"."""
    waves = setup.script.arrivals if setup.script else []
    if (most := sum(len(wave.ships) * times for wave, times in waves)) > MAX_SHIPS:
        return [f"triggers: {most} ships could arrive, and the limit is {MAX_SHIPS}"]
    lists = [
        (player, seat.ships, f"seats[{player - 1}].ships") for player, seat in enumerate(scenario.seats, 1)
    ]
    lists += [
        (wave.player, wave.ships, f"{path}ships")
        for path, wave in _tables(scenario)
        if isinstance(wave, Arrive)
    ]
    unfit = [each for entry in lists if entry[0] in setup.players for each in _unfit(setup, *entry)]
    return [*_mentions(setup, scenario), *(unfit or _overlaps(setup, scenario))]
