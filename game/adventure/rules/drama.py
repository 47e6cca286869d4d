"""The scenes that follow a loss, or the brink of one. Each waits until the party is free."""

from game.adventure.content.drama import Drama
from game.adventure.content.outcome import Outcome
from game.adventure.model import flag_keys
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules import outcomes, party, scar_moments, sight, travel
from game.adventure.rules.conditions import actor_for, is_hunted, meets
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.roll_modifiers import able


def _tell_of(gm: GameMaster, lost: str, outcome: Outcome | None) -> None:
    state = gm.state
    gm.mark(flag_keys.MOURNED, state.lost.index(lost))
    if outcome and (actor := meets(state, outcome.when)):
        outcomes.happen(gm, outcome, Occasion(actor, means=f"The loss of {state.name(lost)}"))


def _mourn(gm: GameMaster, drama: Drama) -> bool:
    state = gm.state
    for key in state.lost:
        if flag_keys.mourned(key) not in state.marks:
            gm.mark(flag_keys.mourned(key), state.steps)
            gm.mark(flag_keys.MOURNING)
            _tell_of(gm, key, drama.on_death if state.agent(key).fate == "death" else drama.on_madness)
            return True
    return False


def tell_a_loss(gm: GameMaster) -> bool:
    """When no scene is open, and ahead of any that wait. Returns whether there was one."""
    state, drama = gm.state, gm.state.script.drama
    if not state.lost or drama is None:
        return False
    gm.mark(flag_keys.MOURNING, None)
    return party.has_a_loss_to_tell(state) and _mourn(gm, drama)


def _has_waited(state: AdventureState, lost: str, steps: int | None) -> bool:
    return state.steps >= state.marks[flag_keys.mourned(lost)] + (steps or 0)


def _meet_the_mad(gm: GameMaster, drama: Drama) -> bool:
    state, outcome = gm.state, drama.on_return
    for key in state.lost if outcome else ():
        is_at_large = state.agent(key).fate == "madness" and flag_keys.returned(key) not in state.marks
        if (
            is_at_large
            and outcome
            and _has_waited(state, key, drama.return_steps)
            and meets(state, outcome.when)
        ):
            gm.mark(flag_keys.returned(key))
            _tell_of(gm, key, outcome)
            return True
    return False


@until_changed
def _breaking(state: AdventureState) -> tuple[str, list[int]] | None:
    """An agent, and the levels that they have newly fallen below."""
    levels = (state.script.drama and state.script.drama.breakdown_below) or ()
    for agent in able(state):
        sanity = state.mind(agent).sanity
        if new := [
            each for each in levels if sanity < each and flag_keys.broke(each, agent) not in state.marks
        ]:
            return agent, new
    return None


def _break_down(gm: GameMaster, drama: Drama) -> bool:
    state = gm.state
    if not (breaking := _breaking(state)):
        return False
    agent, levels = breaking
    for level in levels:
        gm.mark(flag_keys.broke(level, agent))
    for key in drama.breakdowns or ():
        if (
            flag_keys.seen(key) not in state.marks
            and actor_for(state, state.script.scenes[key], agent) == agent
        ):
            outcomes.open_scene(gm, key, Occasion(agent))
            break
    return True


def _bring_in(gm: GameMaster) -> str:
    state = gm.state
    taken = sight.party_ground(state) | sight.hostile_ground(state)
    return party.replace_the_lost(gm, next(travel.free_tiles(state, state.tile(state.leader), taken)))


def _welcome(gm: GameMaster, drama: Drama) -> bool:
    state, outcome = gm.state, drama.on_newcomer or Outcome()
    replaced = party.next_to_be_replaced(state)
    if (
        not replaced
        or not _has_waited(state, replaced, drama.newcomer_steps)
        or not meets(state, outcome.when)
    ):
        return False
    gm.mark(flag_keys.MOURNED, state.lost.index(replaced))
    outcomes.happen(gm, outcome, Occasion(_bring_in(gm)))
    return True


def go_on(gm: GameMaster) -> bool:
    """Returns whether anything happened."""
    state, drama = gm.state, gm.state.script.drama
    if state.split:
        return False
    if drama is None:
        if not party.next_to_be_replaced(state):
            return False
        name = state.name(_bring_in(gm))
        gm.tell(f"{name} has been here far longer than you, and asks to come along.", "story")
        return True
    if not state.lost and not _breaking(state):
        return scar_moments.open_one(gm)
    return not is_hunted(state) and (
        _break_down(gm, drama) or _meet_the_mad(gm, drama) or _welcome(gm, drama) or scar_moments.open_one(gm)
    )
