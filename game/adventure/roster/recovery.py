"""Rest and treatment between adventures. Each returns the agent afterwards, and a sentence about it."""

from collections.abc import Sequence

from game.adventure.content.fields import Throw
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_odds import check_odds
from game.core.dice import DiceSource

_SETBACKS = ("relapse", "after-effect", "retirement")


def rest(agent_record: AgentRecord, rules: Rulebook, dice: DiceSource) -> tuple[AgentRecord, str]:
    """Wounds heal in full. The mind gets one night of the best rest that the rules know."""
    throw = max((Throw.read(each.sanity) for each in rules.body.rests.values()), key=lambda each: each.mean)
    _, before = agent_record.vitals(rules)
    regained = throw.plus + sum(dice.roll(throw.sides, "rest") for _ in range(throw.count))
    sanity = min(rules.creation.sanity, before + regained)
    rested = agent_record.model_copy(update={"health": rules.creation.health, "sanity": sanity})
    if sanity == before:
        return rested, f"{agent_record.sheet.name} is rested and ready."
    return rested, f"{agent_record.sheet.name} rests, and sanity rises from {before} to {sanity}."


def _new_burden(agent_record: AgentRecord, choices: Sequence[str], dice: DiceSource) -> list[str]:
    """One that the agent does not have, if any is left."""
    left = [key for key in choices if key not in agent_record.scars]
    return [left[dice.roll(len(left), "a scar") - 1]] if len(left) > 1 else left


def treat(agent_record: AgentRecord, rules: Rulebook, dice: DiceSource) -> tuple[AgentRecord, str]:
    name, numbers = agent_record.sheet.name, rules.sanity
    attempt = check_odds(agent_record.recruit, rules, numbers.treatment_check)
    faces = dice.roll(attempt.sides, "treatment"), dice.roll(attempt.sides, "treatment")
    roll = f"({attempt.skill}: {faces[0]} and {faces[1]}, {attempt.bonus:+}, against {attempt.difficulty})"
    damage: list[str] = []
    if attempt.result(faces) == "failure":
        setback = _SETBACKS[dice.roll(len(_SETBACKS), "a failed treatment") - 1]
        if setback == "relapse":
            return agent_record, f"{name} relapses, and stays at the base for another adventure {roll}."
        if setback == "after-effect":
            damage = _new_burden(agent_record, numbers.after_effects, dice)
        if not damage:
            retired = agent_record.model_copy(update={"status": "retired"})
            return retired, f"{name} cannot be mended, and retires from the order {roll}."
    gained = [*_new_burden(agent_record, numbers.scars, dice), *damage]
    back = agent_record.model_copy(
        update={
            "status": "ready",
            "health": rules.creation.health,
            "sanity": min(rules.creation.sanity, numbers.treated_sanity),
            "scars": (*agent_record.scars, *gained),
        }
    )
    marks = " and ".join(f"“{rules.burdens[key].name}”" for key in gained) or "no new scar"
    state = "gravely changed" if damage else "stable but shaken"
    return back, f"{name} is back from the base, {state}, with {marks} {roll}."
