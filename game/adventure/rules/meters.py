"""The meters, as the players see them."""

from dataclasses import dataclass

from game.adventure.content.pressure import Level, Meter
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import holds


@dataclass(frozen=True)
class Reading:
    key: str
    meter: Meter
    value: int
    level: Level | None


def _is_shown(state: AdventureState, key: str, meter: Meter) -> bool:
    if chases := [name for name, chase in state.script.chases.items() if chase.lead == key]:
        return state.chase is not None and state.chase.chase in chases
    # One that has only a name appears when it first moves.
    return (key in state.variables or bool(meter.most or meter.levels or meter.when)) and holds(
        state, meter.when
    )


def reading(state: AdventureState, key: str) -> Reading:
    meter, value = state.script.meters[key], state.variables.get(key, 0)
    return Reading(key, meter, value, meter.level(value))


@until_changed
def readings(state: AdventureState) -> list[Reading]:
    return [reading(state, key) for key, meter in state.script.meters.items() if _is_shown(state, key, meter)]
