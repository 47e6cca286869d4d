"""The time of day, and how the deadlines stand."""

from dataclasses import dataclass

from game.adventure.content.pressure import WEEK, Clock, Deadline
from game.adventure.model import flag_keys
from game.adventure.model.state import DAY, MINUTE, AdventureState

_A_DAY = DAY // MINUTE


@dataclass(frozen=True)
class Countdown:
    key: str
    deadline: Deadline
    left: int
    """Seconds. At 0 it is about to happen."""
    whole: int


def _minutes(time_of_day: str) -> int:
    hours, minutes = time_of_day.split(":")
    return int(hours) * 60 + int(minutes)


def _since_midnight(state: AdventureState) -> int:
    """Of the first day, in minutes."""
    return _minutes((state.script.clock or Clock()).starts) + state.seconds // MINUTE


def time_of_day(state: AdventureState) -> str:
    hours, minutes = divmod(_since_midnight(state) % _A_DAY, 60)
    return f"{hours:02}:{minutes:02}"


def day(state: AdventureState) -> str:
    days, first = _since_midnight(state) // _A_DAY, (state.script.clock or Clock()).day
    return WEEK[(WEEK.index(first) + days) % len(WEEK)].capitalize() if first else f"day {days + 1}"


def is_between(state: AdventureState, start: str, end: str) -> bool:
    return (_since_midnight(state) - _minutes(start)) % _A_DAY < (_minutes(end) - _minutes(start)) % _A_DAY


def falls_at(state: AdventureState, deadline: Deadline) -> int:
    """Were it to start now. Always on a minute, since conditions are asked again only then."""
    wait = deadline.in_hours * 60 + deadline.in_minutes
    if deadline.at:
        wait += (_minutes(deadline.at) - _since_midnight(state) - wait) % _A_DAY
    return (state.seconds // MINUTE + (wait or _A_DAY)) * MINUTE


def countdowns(state: AdventureState) -> list[Countdown]:
    """Those that are running, the nearest first."""
    if not state.script.deadlines:
        return []
    marks = state.marks
    running = [
        Countdown(key, deadline, max(0, due - state.seconds), max(1, due - marks[flag_keys.started(key)]))
        for key, deadline in state.script.deadlines.items()
        if (due := marks.get(flag_keys.due(key))) is not None
    ]
    return sorted(running, key=lambda each: each.left)


def nearest_final(state: AdventureState) -> Countdown | None:
    return next((each for each in countdowns(state) if each.deadline.final), None)


def run_out(state: AdventureState) -> list[str]:
    """Those that have, and have yet to happen."""
    return [each.key for each in countdowns(state) if not each.left]


def is_overdue(state: AdventureState, key: str) -> bool:
    return flag_keys.missed(key) in state.marks or key in run_out(state)


def has_less_left(state: AdventureState, key: str, minutes: int) -> bool:
    due = state.marks.get(flag_keys.due(key))
    return due is not None and due // MINUTE - state.seconds // MINUTE < minutes
