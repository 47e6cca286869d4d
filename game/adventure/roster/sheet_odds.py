"""What an agent would roll, worked out from the sheet alone, outside any adventure."""

from game.adventure.content.mind import Burden
from game.adventure.content.outcome import Check
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Recruit
from game.adventure.model.rolls import Attempt


def _lasting_scars(recruit: Recruit, rules: Rulebook) -> list[Burden]:
    """Those that weigh wherever the agent is."""
    known = {key: rules.burdens[key] for key in recruit.scars if key in rules.burdens}
    scars = (scar.eased() if key in recruit.eased else scar for key, scar in known.items())
    return [scar for scar in scars if not scar.when and not scar.in_the_dark]


def points(recruit: Recruit, rules: Rulebook, *scores: str | None) -> int:
    scars = _lasting_scars(recruit, rules)
    return sum(
        max(0, recruit.sheet.scores.get(score, 0) + sum(scar.scores.get(score, 0) for scar in scars))
        for score in scores
        if score
    )


def check_odds(recruit: Recruit, rules: Rulebook, check: Check, more_points: int = 0) -> Attempt:
    used = [score for score in (check.attribute, check.knowledge) if score]
    skill, total = " + ".join(map(rules.score_name, used)), points(recruit, rules, *used) + more_points
    touched = [*used, rules.attributes[check.attribute].group]
    penalties = [
        (scar.name, sum(scar.checks.get(key, 0) for key in touched))
        for scar in _lasting_scars(recruit, rules)
    ]
    return Attempt(
        who=recruit.id,
        skill=skill,
        modifiers=(
            (f"{skill} {total}", total // rules.checks.points_a_bonus),
            *(penalty for penalty in penalties if penalty[1]),
        ),
        difficulty=rules.number(check.difficulty),
        difficulty_name=check.difficulty.capitalize() if isinstance(check.difficulty, str) else "",
        sides=rules.checks.sides,
        equal_succeeds=rules.checks.equal_succeeds,
    )


def sneak_odds(recruit: Recruit, rules: Rulebook) -> Attempt:
    """Past a human, whose eye a striking agent draws."""
    attempt = check_odds(recruit, rules, rules.exploring.sneak)
    looks = points(recruit, rules, rules.exploring.draws_eyes) // rules.checks.points_a_bonus
    return attempt.model_copy(update={"modifiers": (*attempt.modifiers, ("Draws eyes", -looks))})


def usual_check(rules: Rulebook, score: str) -> Check:
    """An attribute alone, or a knowledge with the attribute that it most often goes with."""
    difficulty = rules.sanity.check.difficulty
    if score in rules.attributes:
        return Check(attribute=score, difficulty=difficulty)
    return Check(attribute=rules.knowledges[score].attribute, knowledge=score, difficulty=difficulty)
