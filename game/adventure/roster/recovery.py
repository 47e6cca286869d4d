"""Rest and treatment between adventures. Each returns the agent afterwards, and a sentence about it."""

from collections.abc import Sequence

from game.adventure.content.fields import Throw
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.record import AgentRecord, Hurt
from game.adventure.roster.sheet_odds import check_odds
from game.core.dice import DiceSource

_SETBACKS = ("relapse", "after-effect", "retirement")


def thrown(throw: Throw, dice: DiceSource, purpose: str) -> int:
    return throw.plus + sum(dice.roll(throw.sides, purpose) for _ in range(throw.count))


def rest(agent_record: AgentRecord, rules: Rulebook, dice: DiceSource) -> tuple[AgentRecord, str]:
    """Wounds heal in full. The mind gets one night of the best rest that the rules know."""
    throw = max((Throw.read(each.sanity) for each in rules.body.rests.values()), key=lambda each: each.mean)
    _, before = agent_record.vitals(rules)
    sanity = min(rules.creation.sanity, before + thrown(throw, dice, "rest"))
    hurt = agent_record.hurt if sanity < rules.creation.sanity else None
    rested = agent_record.model_copy(update={"health": rules.creation.health, "sanity": sanity, "hurt": hurt})
    if sanity == before:
        return rested, f"{agent_record.sheet.name} is rested and ready."
    return rested, f"{agent_record.sheet.name} rests, and sanity rises from {before} to {sanity}."


def _new_burden(agent_record: AgentRecord, choices: Sequence[str], dice: DiceSource) -> list[str]:
    """One that the agent does not have, if any is left."""
    left = [key for key in choices if key not in agent_record.scars]
    return [left[dice.roll(len(left), "a scar") - 1]] if len(left) > 1 else left


def is_broken(agent_record: AgentRecord, rules: Rulebook) -> bool:
    """Treatment is then no matter of choice."""
    return agent_record.vitals(rules)[1] < rules.sanity.critical_below


def scar_to_ease(agent_record: AgentRecord, rules: Rulebook) -> str | None:
    """The newest that still weighs, for one who goes by choice. Nothing eases an after-effect."""
    spared = {*(agent_record.eased or ()), *rules.sanity.after_effects}
    weighing = (key for key in reversed(agent_record.scars) if key in rules.burdens and key not in spared)
    return None if is_broken(agent_record, rules) else next(weighing, None)


def will_scar(agent_record: AgentRecord, rules: Rulebook) -> bool:
    """Whoever recovers keeps a scar. For one who goes by choice, an old one will do."""
    return is_broken(agent_record, rules) or not agent_record.scars


def fitting_scar(agent_record: AgentRecord, rules: Rulebook) -> Hurt | None:
    hurt = agent_record.hurt
    return hurt if hurt and hurt.scar in rules.burdens and hurt.scar not in agent_record.scars else None


def may_volunteer(agent_record: AgentRecord, rules: Rulebook) -> bool:
    is_shaken = any(agent_record.vitals(rules)[1] <= band.at_most for band in rules.sanity.bands)
    return agent_record.status == "ready" and (is_shaken or bool(scar_to_ease(agent_record, rules)))


def may_withdraw(agent_record: AgentRecord, rules: Rulebook) -> bool:
    """Until the treatment has begun."""
    return agent_record.status == "needs treatment" and not is_broken(agent_record, rules)


def listed_for_treatment(agent_record: AgentRecord, rules: Rulebook, *, is_wanted: bool) -> AgentRecord:
    """As far as that is the player's to choose."""
    if not (may_volunteer if is_wanted else may_withdraw)(agent_record, rules):
        return agent_record
    return agent_record.model_copy(update={"status": "needs treatment" if is_wanted else "ready"})


def _new_scar(agent_record: AgentRecord, rules: Rulebook, dice: DiceSource) -> dict[str, str]:
    if not will_scar(agent_record, rules):
        return {}
    if hurt := fitting_scar(agent_record, rules):
        return {hurt.scar: hurt.born_of}
    # A file that was written by hand, or by the first release, does not say what broke them.
    return dict.fromkeys(_new_burden(agent_record, rules.sanity.scars, dice), "It came out in treatment.")


def treat(agent_record: AgentRecord, rules: Rulebook, dice: DiceSource) -> tuple[AgentRecord, str]:
    name, numbers = agent_record.sheet.name, rules.sanity
    attempt = check_odds(agent_record.recruit, rules, numbers.treatment_check)
    faces = dice.roll(attempt.sides, "treatment"), dice.roll(attempt.sides, "treatment")
    roll = f"({attempt.skill}: {faces[0]} and {faces[1]}, {attempt.bonus:+}, against {attempt.difficulty})"
    damage: list[str] = []
    if attempt.result(faces) == "failure":
        setback = _SETBACKS[dice.roll(len(_SETBACKS), "a failed treatment") - 1]
        if setback == "relapse":
            return agent_record, f"{name} relapses, and stays in treatment for another adventure {roll}."
        if setback == "after-effect":
            damage = _new_burden(agent_record, numbers.after_effects, dice)
        if not damage:
            retired = agent_record.model_copy(update={"status": "retired"})
            return retired, f"{name} cannot be mended, and retires from the order {roll}."
    gained = _new_scar(agent_record, rules, dice) | dict.fromkeys(damage, "The treatment went wrong.")
    eased = None if damage else scar_to_ease(agent_record, rules)
    back = agent_record.scarred(gained).model_copy(
        update={
            "status": "ready",
            "health": rules.creation.health,
            "sanity": min(rules.creation.sanity, max(numbers.treated_sanity, agent_record.vitals(rules)[1])),
            "eased": (*(agent_record.eased or ()), eased) if eased else agent_record.eased,
            "hurt": None,
        }
    )
    marks = " and ".join(f"“{rules.burdens[key].name}”" for key in gained) or "no new scar"
    marks = f"“{rules.burdens[eased].name}” eased" if eased else marks
    state = "gravely changed" if damage else "stable but shaken"
    return back, f"{name} is out of treatment, {state}, with {marks} {roll}."
