"""Wearing a cover, and losing it."""

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import unmet
from game.adventure.rules.game_master import GameMaster


def bar(state: AdventureState, key: str, agent: str) -> str | None:
    """Why the agent cannot put it on."""
    cover = state.script.covers[key]
    rivals = state.everyone if cover.unique else [agent]
    if any(flag_keys.blown(key, each) in state.marks for each in rivals):
        return "That cover is blown."
    if wearer := next((each for each in rivals if state.agent(each).cover == key), None):
        return f"{state.name(wearer)} has that cover already."
    return unmet(state, cover.needs, agent)


def wear(gm: GameMaster, key: str, agent: str) -> None:
    state, cover = gm.state, gm.state.script.covers[key]
    if not bar(state, key, agent):
        gm.emit(facts.CoverChanged(id=agent, cover=key))
        gm.tell(f"{state.name(agent)}: under cover as {cover.name}. {cover.text}".strip())


def blow(gm: GameMaster, agent: str) -> None:
    state = gm.state
    if key := state.agent(agent).cover:
        cover = state.script.covers[key]
        gm.mark(flag_keys.blown(key, agent))
        gm.emit(facts.CoverChanged(id=agent, cover=None))
        gm.tell(f"The cover of {state.name(agent)} is blown: {cover.name}.")
        gm.defer(cover.on_blown, agent)
