"""An old scar coming back, as a scene."""

from game.adventure.model import flag_keys
from game.adventure.rules import outcomes
from game.adventure.rules.conditions import actor_for, is_hunted
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.roll_modifiers import able


def open_one(gm: GameMaster) -> bool:
    """The newest scars come first. Returns whether a scene opened."""
    state, scarring = gm.state, gm.state.rules.scarring
    brought = [
        (agent, scarring.moments[scar])
        for agent, recruit in zip(state.everyone, state.briefing.party, strict=False)
        for scar in reversed(recruit.scars)
        if scar in scarring.moments
    ]
    if not brought:
        return False
    had = {scene for _, scene in brought if flag_keys.seen(scene) in state.marks}
    is_due = len(had) < scarring.most_moments and state.steps >= (len(had) + 1) * scarring.moment_steps
    if not is_due or state.place.layer or is_hunted(state):
        return False
    # Those who have had no turn go before those who have.
    for agent, scene in sorted(brought, key=lambda each: any((each[0], key) in brought for key in had)):
        is_free = scene not in had and agent in able(state)
        if is_free and actor_for(state, state.script.scenes[scene], agent) == agent:
            outcomes.open_scene(gm, scene, Occasion(agent))
            return True
    return False
