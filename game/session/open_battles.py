"""The scenarios that leave factions, fleets and the map to the players, and the maps that suit each."""

from collections.abc import Sequence

from game.battle.content.fleet import Fleet
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Hold, Scenario, listed
from game.battle.content.table import Table
from game.battle.rules.deployment import zones_of
from game.core.plane import edges
from game.library.library import Library
from game.library.pack import base_pack

_MOST_AREA_RATIO = 1.6
"""Between two tables on which fleets meet in about the same round."""


def takes_any_fleets(scenario: Scenario) -> bool:
    return not (scenario.is_set_piece or scenario.links or any(seat.fleet for seat in scenario.seats))


def is_open(scenario: Scenario) -> bool:
    """Whether it is a fight between two over whatever beacons a map has."""
    objectives = scenario.victory.objectives
    is_for_beacons = bool(objectives) and all(
        isinstance(each, Hold) and not each.zones for each in objectives
    )
    return takes_any_fleets(scenario) and len(scenario.seats) == 2 and is_for_beacons


def open_battles(library: Library) -> list[Scenario]:
    """The game's own come first, so that adding a mod never changes what a screen opens with."""
    own = base_pack().scenarios
    found = {
        key: each for source in (own, library.scenarios) for key, each in source.items() if is_open(each)
    }
    return sorted(listed(found, lessons=False), key=lambda each: each.id not in own)


def _has_room(table: Table, player: int, fleet: Fleet, ruleset: Ruleset) -> bool:
    """By area, with a square for each base."""
    room = sum(
        abs(sum(start[0] * end[1] - end[0] * start[1] for start, end in edges(zone.outline))) / 2
        for zone in zones_of(table, player)
    )
    radii = {hull.die: hull.radius for hull in ruleset.classes}
    specs = (ship.spec for ship in fleet.ships if not ship.aboard)
    bases = ((spec.design and spec.design.radius) or radii.get(spec.die, 0) for spec in specs)
    return sum((2 * radius) ** 2 for radius in bases) <= room


def suits(table: Table, usual: Table, fleets: Sequence[Fleet], ruleset: Ruleset) -> bool:
    """Whether a battle that was made for the `usual` table can be fought on this one."""
    ratio = table.width * table.height / (usual.width * usual.height)
    return (
        table.seats == len(fleets)
        and bool(table.zones)
        and max(ratio, 1 / ratio) <= _MOST_AREA_RATIO
        and all(_has_room(table, player, fleet, ruleset) for player, fleet in enumerate(fleets, 1))
    )
