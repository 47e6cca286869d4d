"""Filling in an adventure's prose, and judging typed answers."""

import re

from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.rulebook import HISTORY
from game.adventure.content.story import spellings
from game.adventure.model.state import AdventureState


def filled(state: AdventureState, text: str, agent: str | None = None) -> str:
    """One pass, so that braces in an agent's own name stay as they are."""
    sheet = state.agent(agent or state.leader).sheet

    def value(found: re.Match[str]) -> str:
        source, field = map(str.lower, found.groups())
        if source == "count":
            return str(state.variables.get(field, 0))
        if source != "agent":
            return state.script.secrets[source][state.secrets[source]][field]
        for part in HISTORY:
            if part == field:
                return state.rules.history[part][getattr(sheet.history, part)].text
        return state.rules.roles[sheet.role].text if field == "role" else str(getattr(sheet, field))

    return PLACEHOLDER.sub(value, text)


def bare(answer: str) -> str:
    """Without case, accents, spaces, punctuation or a leading article."""
    return min(spellings(answer), key=len, default="")


def is_right(state: AdventureState, typed: str, answers: tuple[str, ...]) -> bool:
    return any(spellings(typed) & spellings(filled(state, answer)) for answer in answers)
