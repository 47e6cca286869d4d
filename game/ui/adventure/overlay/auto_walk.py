"""A walk that was ordered with one click, and what cuts it short."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.adventure.model import events as facts
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight

_MOST_STEPS = 400
_STEPS_A_SIGHTING_LASTS = 16
_NEWS = (facts.HealthChanged, facts.SanityChanged, facts.Told, facts.PlaceEntered)


@dataclass
class AutoWalk:
    goals: Callable[[AdventureState], Area]
    """Asked at every step, since a creature may move."""
    then: Command | None = None
    steps_left: int = _MOST_STEPS


def _alarms(state: AdventureState) -> set[tuple[str, str]]:
    seen = [key for key in sight.seen_creatures(state) if key in sight.hostile(state)]
    return {
        *((key, "seen") for key in seen),
        *((key, "roused") for key in seen if state.mood(key).state != "calm"),
    }


class SightingTracker:
    """A patrol that goes in and out of sight is news only once."""

    def __init__(self) -> None:
        self._last_noticed: dict[tuple[str, str], int] = {}

    def take_in(self, state: AdventureState) -> None:
        self._last_noticed |= dict.fromkeys(_alarms(state), state.steps)

    def calls_a_halt(self, state: AdventureState, step: Iterable[facts.AdventureEvent]) -> bool:
        has_new_alarm = any(
            state.steps - self._last_noticed.get(alarm, -math.inf) > _STEPS_A_SIGHTING_LASTS
            for alarm in _alarms(state)
        )
        self.take_in(state)
        return has_new_alarm or any(isinstance(event, _NEWS) for event in step)
