"""Rest and treatment between adventures. Each returns the agent afterwards, and a sentence about it."""

from collections.abc import Sequence

from game.content.ordiman.fields import Throw
from game.content.ordiman.rulebook import Rulebook
from game.core.dice import DiceSource
from game.play.prospects import prospect
from game.storage.agents import Dossier

_SETBACKS = ("relapse", "after-effect", "retirement")


def rest(dossier: Dossier, rules: Rulebook, dice: DiceSource) -> tuple[Dossier, str]:
    """Wounds heal in full. The mind gets one night of the best rest that the rules know."""
    throw = max((Throw.read(each.sanity) for each in rules.body.rests.values()), key=lambda each: each.mean)
    _, before = dossier.vitals(rules)
    regained = throw.plus + sum(dice.roll(throw.sides, "rest") for _ in range(throw.count))
    sanity = min(rules.creation.sanity, before + regained)
    rested = dossier.model_copy(update={"health": rules.creation.health, "sanity": sanity})
    if sanity == before:
        return rested, f"{dossier.sheet.name} is rested and ready."
    return rested, f"{dossier.sheet.name} rests, and sanity rises from {before} to {sanity}."


def _new_burden(dossier: Dossier, choices: Sequence[str], dice: DiceSource) -> list[str]:
    """One that the agent does not have, if any is left."""
    left = [key for key in choices if key not in dossier.scars]
    return [left[dice.roll(len(left), "a scar") - 1]] if len(left) > 1 else left


def treat(dossier: Dossier, rules: Rulebook, dice: DiceSource) -> tuple[Dossier, str]:
    name, numbers = dossier.sheet.name, rules.sanity
    attempt = prospect(dossier.recruit, rules, numbers.treatment_check)
    faces = dice.roll(attempt.sides, "treatment"), dice.roll(attempt.sides, "treatment")
    roll = f"({attempt.skill}: {faces[0]} and {faces[1]}, {attempt.bonus:+}, against {attempt.difficulty})"
    damage: list[str] = []
    if attempt.result(faces) == "failure":
        setback = _SETBACKS[dice.roll(len(_SETBACKS), "a failed treatment") - 1]
        if setback == "relapse":
            return dossier, f"{name} relapses, and stays at the base for another adventure {roll}."
        if setback == "after-effect":
            damage = _new_burden(dossier, numbers.after_effects, dice)
        if not damage:
            retired = dossier.model_copy(update={"status": "retired"})
            return retired, f"{name} cannot be mended, and retires from the order {roll}."
    gained = [*_new_burden(dossier, numbers.scars, dice), *damage]
    back = dossier.model_copy(
        update={
            "status": "ready",
            "health": rules.creation.health,
            "sanity": min(rules.creation.sanity, numbers.treated_sanity),
            "scars": (*dossier.scars, *gained),
        }
    )
    marks = " and ".join(f"“{rules.burdens[key].name}”" for key in gained) or "no new scar"
    state = "gravely changed" if damage else "stable but shaken"
    return back, f"{name} is back from the base, {state}, with {marks} {roll}."
