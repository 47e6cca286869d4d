"""Tripping, disarming, grappling and getting loose."""

from game.adventure.content.world import Manoeuvre
from game.adventure.model.rolls import Attempt
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks
from game.adventure.rules.attacks import Exchange, arms, is_off_guard, oppose
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import attempt, roller, score

BREAK_FREE = "Break free"


def _body_of(state: AdventureState, who: str) -> int:
    size = None if state.is_agent(who) else state.creature(who).size
    return score(state, who, "strength") + (state.rules.combat.human_size if size is None else size)


def manoeuvre_attempt(state: AdventureState, attacker: str, target: str) -> Attempt:
    rules = state.rules.combat
    even, (easiest, hardest) = state.rules.number(rules.manoeuvre.difficulty), rules.manoeuvre_limits
    number = min(hardest, max(easiest, even + _body_of(state, target) - _body_of(state, attacker)))
    return attempt(state, attacker, rules.manoeuvre, harder=number - even)


def is_open_to(state: AdventureState, target: str, manoeuvre: Manoeuvre) -> bool:
    status = state.status(target)
    if manoeuvre == "disarm":
        return len(arms(state, target)) > 1 and (state.is_agent(target) or state.creature(target).armed)
    return not (status.down if manoeuvre == "trip" else status.held_by)


def wrestle(gm: GameMaster, attacker: str, target: str, manoeuvre: Manoeuvre) -> None:
    purpose = f"{manoeuvre.capitalize()} {gm.state.name(target)}"
    if checks.roll(gm, manoeuvre_attempt(gm.state, attacker, target), purpose) != "failure":
        effects: dict[Manoeuvre, dict[str, object]] = {
            "trip": {"down": True},
            "disarm": {"disarmed": True},
            "grapple": {"held_by": attacker},
        }
        gm.change_status(target, **effects[manoeuvre])


def struggle(state: AdventureState, held: str, holder: str) -> Exchange:
    return Exchange(
        roller(state, held, "strength"), roller(state, holder, "strength"), False, state.rules.combat.sides
    )


def break_free(gm: GameMaster, held: str, holder: str) -> None:
    if oppose(gm, struggle(gm.state, held, holder), BREAK_FREE) == "hit":
        gm.change_status(held, held_by=None)


def is_open_to_a_takedown(state: AdventureState, creature: str) -> bool:
    """Were it human."""
    is_helpless = is_off_guard(state, creature) or state.status(creature).held_by is not None
    return is_helpless or state.mood(creature).state != "hunting"
