"""Keeping objectives, goals, triggers and links true to the ships, zones and seats that they name."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

from game.battle.content.scenario import Hold, Scenario
from game.battle.content.script import Arrive
from game.battle.content.table import Table
from game.battle.scripting.name_check import NOUNS, PLAYER_KEYS, tables_in

T = TypeVar("T")
_NOUNS = NOUNS | {"structure": "terrain"}


def ship_names(scenario: Scenario) -> list[tuple[int, str]]:
    """Each with its player, and with those that arrive later."""
    names = [(player, ship.name) for player, seat in enumerate(scenario.seats, 1) for ship in seat.ships]
    waves = (each for trigger in scenario.triggers for each in trigger.then if isinstance(each, Arrive))
    return names + [(wave.player, ship.name) for wave in waves for ship in wave.ships]


def _renamed(value: Any, noun: str, old: str, new: str, key: str = "") -> Any:  # noqa: ANN401
    if isinstance(value, BaseModel):
        return value.model_copy(update={key: _renamed(item, noun, old, new, key) for key, item in value})
    if isinstance(value, tuple):
        return tuple(_renamed(item, noun, old, new, key) for item in value)
    return new if value == old and _NOUNS.get(key) == noun else value


def renamed(scenario: Scenario, noun: str, old: str, new: str) -> Scenario:
    parts = ("victory", "goals", "triggers", "links")
    return scenario.model_copy(
        update={key: _renamed(getattr(scenario, key), noun, old, new) for key in parts}
    )


def _is_sound(part: BaseModel, known: dict[str, set[str]], seats: int) -> bool:
    for key, value in (pair for _, table in tables_in(part) for pair in table if pair[1]):
        if key in PLAYER_KEYS and value > seats:
            return False
        if key in _NOUNS and not known[_NOUNS[key]].issuperset(
            value if isinstance(value, tuple) else [value]
        ):
            return False
    return True


def _kept(parts: tuple[T, ...], keeps: Callable[[Any], bool]) -> tuple[T, ...]:
    return tuple(filter(keeps, parts))


def pruned(scenario: Scenario, table: Table) -> Scenario:
    """Without whatever names something that is gone, or that went with something else."""
    known = {
        "ship": {name for _, name in ship_names(scenario)},
        "zone": {zone.name for zone in table.zones},
        "terrain": {piece.name for piece in table.terrain},
        "trigger": {trigger.id for trigger in scenario.triggers if trigger.id},
    }

    def keeps(part: BaseModel) -> bool:
        return _is_sound(part, known, len(scenario.seats))

    objectives = tuple(
        each.model_copy(update={"zones": _kept(each.zones, known["zone"].__contains__) or each.zones})
        if isinstance(each, Hold)
        else each
        for each in scenario.victory.objectives
    )
    changes: dict[str, object] = {
        key: _kept(getattr(scenario, key), keeps) for key in ("goals", "triggers", "links")
    }
    changes["victory"] = scenario.victory.model_copy(update={"objectives": _kept(objectives, keeps)})
    changes["first"] = scenario.first if (scenario.first or 1) <= len(scenario.seats) else 1
    left = scenario.model_copy(update=changes)
    return left if len(left.triggers) == len(scenario.triggers) else pruned(left, table)
