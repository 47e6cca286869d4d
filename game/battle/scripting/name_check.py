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
from game.packs.problems import KeyPath, Problem, at_key, spelt
from game.packs.schema import MAX_SHIPS, suggestion

NOUNS = {
    **dict.fromkeys(
        ("ship", "target", "named", "near", "facing", "heal", "phase", "select", "inspect"), "ship"
    ),
    **dict.fromkeys(("zone", "zones"), "zone"),
    "trigger": "trigger",
}
PLAYER_KEYS = ("player", "fielded_by", "to_player", "first")
_SPOT_KEYS = ("at", "to")


def tables_in(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, BaseModel]]:
    """Each with its key. Terrain and links are checked elsewhere."""
    if isinstance(value, BaseModel):
        yield path, value
        for key, item in value:
            if key not in ("table", "links"):
                yield from tables_in(item, (*path, key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from tables_in(item, (*path, index))


def _mentions(setup: Setup, scenario: Scenario) -> Iterator[Problem]:
    known = {
        "ship": Counter(setup.ship_names),
        "zone": Counter({zone.name for zone in setup.table.zones}),
        "trigger": Counter(trigger.id for trigger in scenario.triggers if trigger.id),
    }
    width, height = setup.table.width, setup.table.height
    for path, table in tables_in(scenario):
        if (
            isinstance(table, Wake)
            and table.player in setup.players
            and not setup.seat(table.player).computer
        ):
            yield at_key((*path, "player"), f"seat {table.player} has no `computer` to wake")
        for key, value in table:
            if key in PLAYER_KEYS and value and value > len(setup.seats):
                yield at_key((*path, key), f"player {value} has no seat; there are {len(setup.seats)}")
            if key in _SPOT_KEYS and value and not (0 <= value[0] <= width and 0 <= value[1] <= height):
                yield at_key((*path, key), f"is off the table, which is {width:g} by {height:g}")
            if (noun := NOUNS.get(key)) and value:
                for name in value if isinstance(value, tuple) else (value,):
                    if not known[noun][name]:
                        yield at_key(
                            (*path, key), f"unknown {noun} `{name}`; {suggestion(name, known[noun])}"
                        )
                    elif known[noun][name] > 1:
                        yield at_key((*path, key), f"{known[noun][name]} {noun}s are called `{name}`")


def _unfit(setup: Setup, player: int, ships: tuple[WrittenShip, ...], path: KeyPath) -> Iterator[Problem]:
    ruleset, faction, names = setup.ruleset, setup.seat(player).faction, Counter(ship.name for ship in ships)
    for index, ship in enumerate(ships):
        if ship.aboard and names[ship.aboard] != 1:
            advice = "several have that name" if names[ship.aboard] else suggestion(ship.aboard, names)
            yield at_key((*path, index, "aboard"), f"no carrier `{ship.aboard}`; {advice}")
            return
        if ship.aboard and not ruleset.options.carriers:
            yield at_key((*path, index, "aboard"), "carriers are switched off")
        if (spec := faction.bound(ship.spec)).die and ship.damage >= (hull := ruleset.fielded(spec).hull):
            yield at_key((*path, index, "damage"), f"{hull} would destroy {ship.name}")
    fleet = Fleet(name="Written", faction=faction.id).with_ships(list(ships))
    yield from (at_key((*path, index), fault) for index, fault in fleet.faults(ruleset, faction))


def _overlaps(setup: Setup, scenario: Scenario) -> Iterator[Problem]:
    board = Board(setup.table)
    for number, seat in enumerate(scenario.seats):
        for index, ship in enumerate(seat.ships):
            if ship.at:
                radius = setup.ruleset.hull_of(setup.seats[number].faction.built(ship.spec)).radius
                path = ("seats", number, "ships", index)
                under = [piece.name for piece in board.solid.overlapping(ship.at, radius)]
                under += board.bases_overlapping(ship.at, radius, ())
                under += [] if board.holds(ship.at, radius) else ["the table's edge"]
                if under:
                    yield at_key((*path, "at"), f"{ship.name} would overlap {under[0]}")
                board.put(f"{ship.name} ({spelt(path)})", ship.at, radius)


def script_problems(setup: Setup, scenario: Scenario) -> list[Problem]:
    waves = setup.script.arrivals if setup.script else []
    if (most := sum(len(wave.ships) * times for wave, times in waves)) > MAX_SHIPS:
        return [at_key(("triggers",), f"{most} ships could arrive, and the limit is {MAX_SHIPS}")]
    lists: list[tuple[int, tuple[WrittenShip, ...], KeyPath]] = [
        (player, seat.ships, ("seats", player - 1, "ships")) for player, seat in enumerate(scenario.seats, 1)
    ]
    lists += [
        (wave.player, wave.ships, (*path, "ships"))
        for path, wave in tables_in(scenario)
        if isinstance(wave, Arrive)
    ]
    unfit = [each for entry in lists if entry[0] in setup.players for each in _unfit(setup, *entry)]
    return [*_mentions(setup, scenario), *(unfit or _overlaps(setup, scenario))]
