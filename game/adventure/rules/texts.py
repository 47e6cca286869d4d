"""Filling in an adventure's prose."""

import re

from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.rulebook import HISTORY
from game.adventure.model.state import AdventureState
from game.adventure.rules import evidence, timekeeping

_PRONOUNS = {
    "they": {"female": "she", "male": "he"},
    "them": {"female": "her", "male": "him"},
    "their": {"female": "her", "male": "his"},
}


def _of_agent(state: AdventureState, agent: str | None, written: str) -> str:
    field = written.lower()
    if field in _PRONOUNS:
        sex = state.agent(agent).sheet.sex.lower() if agent else ""
        if agent and field == "they" and sex not in _PRONOUNS[field]:
            return _of_agent(state, agent, "first")  # the verb that follows is written for "she"
        pronoun = _PRONOUNS[field].get(sex, field)
        return pronoun.capitalize() if written[0].isupper() else pronoun
    if agent is None:
        return "someone" if field in ("name", "first") else "something"
    sheet = state.agent(agent).sheet
    for part in HISTORY:
        if part == field:
            return state.rules.history[part][getattr(sheet.history, part)].text
    worked_out = {
        "role": state.rules.roles[sheet.role].text,
        "first": sheet.name.split()[0],
        "cause": state.agent(agent).cause,
        "cover": state.script.covers[cover].name if (cover := state.agent(agent).cover) else sheet.name,
    }
    return worked_out[field] if field in worked_out else str(getattr(sheet, field))


def _suspect(state: AdventureState, field: str) -> str:
    keys = evidence.accused(state) if field == "accused" else [evidence.truth(state).culprit]
    return evidence.the_board(state).suspects[keys[-1]].name if keys else "nobody"


def filled(state: AdventureState, text: str, agent: str | None = None, focus: str | None = None) -> str:
    """One pass, so that braces in an agent's own name stay as they are."""
    if "{" not in text:
        return text
    actor = agent or state.leader

    def value(found: re.Match[str]) -> str:
        source, field = map(str.lower, found.groups())
        if source == "count":
            return str(state.variables.get(field, 0))
        if source != "agent" and source in state.secrets:
            fields = state.script.secrets[source][state.secrets[source]]
            if field in fields:
                return fields[field]
        if source == "clock":
            return timekeeping.day(state) if field == "day" else timekeeping.time_of_day(state)
        if source == "board":
            return _suspect(state, field)
        if source == "scar":
            return state.agent(actor).scar_stories.get(field) or state.adventure.burdens[field].text
        agents = {
            "agent": actor,
            "focus": focus or state.portrayed("focus") or actor,
            "lost": state.portrayed("lost"),
            "mad": state.portrayed("mad"),
            "dead": state.portrayed("dead"),
        }
        return _of_agent(state, agents[source], found[2])

    return PLACEHOLDER.sub(value, text)
