"""Deadlines starting, being called off, and falling."""

from game.adventure.model import flag_keys
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules import outcomes, timekeeping
from game.adventure.rules.conditions import holds
from game.adventure.rules.game_master import GameMaster, Occasion


@until_changed
def _changes(state: AdventureState) -> dict[str, bool]:
    """Each that should start, or (False) stop."""
    changes = {}
    for key, deadline in state.script.deadlines.items():
        has_started = flag_keys.started(key) in state.marks
        if deadline.done and holds(state, deadline.done):
            if not has_started or flag_keys.due(key) in state.marks:
                changes[key] = False
        elif not has_started and holds(state, deadline.when):
            changes[key] = True
    return changes


def wind(gm: GameMaster) -> None:
    state = gm.state
    for key, runs in _changes(state).items():
        gm.has_revealed = True
        gm.mark(flag_keys.started(key), state.seconds)
        gm.mark(
            flag_keys.due(key), timekeeping.falls_at(state, state.script.deadlines[key]) if runs else None
        )


def fall(gm: GameMaster) -> bool:
    """Returns whether one did."""
    state = gm.state
    for key in timekeeping.run_out(state):
        gm.mark(flag_keys.due(key), None)
        gm.mark(flag_keys.missed(key))
        deadline = state.script.deadlines[key]
        outcomes.happen(gm, deadline, Occasion(state.leader, means=deadline.name))
        return True
    return False
