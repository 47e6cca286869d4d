"""Keeping answers about a state until an event changes them."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from game.agent.apply import ON_THE_MOVE
from game.agent.state import AdventureState

T = TypeVar("T")
_Question = Callable[[AdventureState], T]


def until_changed(question: _Question[T]) -> _Question[T]:
    """For what does not depend on where anyone stands."""

    @wraps(question)
    def ask(state: AdventureState) -> T:
        if question not in state.worked_out:
            state.worked_out[question] = question(state)
        return cast(T, state.worked_out[question])

    return ask


def until_moved(question: _Question[T]) -> _Question[T]:
    @wraps(question)
    def ask(state: AdventureState) -> T:
        answers = cast(dict[object, T], state.worked_out.setdefault(ON_THE_MOVE, {}))
        if question not in answers:
            answers[question] = question(state)
        return answers[question]

    return ask
