"""Keeping answers about a state until an event changes them."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from game.adventure.model.state import AdventureState

T = TypeVar("T")
_Question = Callable[[AdventureState], T]


def until_changed(question: _Question[T]) -> _Question[T]:
    """For what does not depend on where anyone stands."""

    @wraps(question)
    def ask(state: AdventureState) -> T:
        if question not in state.worked_out:
            state.worked_out[question] = question(state)
        answer: T = state.worked_out[question]
        return answer

    return ask


def until_moved(question: _Question[T]) -> _Question[T]:
    @wraps(question)
    def ask(state: AdventureState) -> T:
        if question not in state.worked_out_in_place:
            state.worked_out_in_place[question] = question(state)
        answer: T = state.worked_out_in_place[question]
        return answer

    return ask
