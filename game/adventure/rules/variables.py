"""Changing variables, and what a meter does on the way."""

from collections.abc import Mapping

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.state import AdventureState
from game.adventure.rules.game_master import GameMaster, Occasion


def values_of(state: AdventureState, quantities: Mapping[str, int | str]) -> dict[str, int]:
    return {
        name: state.variables.get(each, 0) if isinstance(each, str) else each
        for name, each in quantities.items()
    }


def put(gm: GameMaster, name: str, value: int, actor: str, *, is_remembered: bool = False) -> None:
    state = gm.state
    old, meter = state.variables.get(name, 0), state.script.meters.get(name)
    value = meter.kept(value) if meter else value
    if value != old or is_remembered:
        gm.emit(facts.VariableSet(name=name, value=value, is_remembered=is_remembered))
    for level in meter.passed(old, value) if meter else ():
        if level.again or flag_keys.reached(name, level.at) not in state.marks:
            gm.mark(flag_keys.reached(name, level.at))
            gm.deferred.append((level, Occasion(actor, means=level.name)))


def remember(gm: GameMaster, quantities: Mapping[str, int | str], actor: str) -> None:
    for name, value in values_of(gm.state, quantities).items():
        put(gm, name, value, actor, is_remembered=True)
