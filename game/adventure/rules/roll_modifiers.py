"""What weighs on an agent, and what anyone adds to a roll."""

import math

from game.adventure.content.mind import Burden
from game.adventure.content.outcome import Check
from game.adventure.content.rulebook import Band, NeedLevel
from game.adventure.model.query_cache import until_changed, until_moved
from game.adventure.model.rolls import Attempt, Roller
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import meters, sight
from game.adventure.rules.conditions import afflictions, holds


def scaled(points: int, percent: int) -> int:
    """To the nearest, but something never becomes nothing, short of 0%."""
    return max(1 if points and percent else 0, (points * percent + 50) // 100)


def band(state: AdventureState, agent: str) -> Band | None:
    reached = [each for each in state.rules.sanity.bands if state.mind(agent).sanity <= each.at_most]
    return min(reached, key=lambda each: each.at_most, default=None)


def hours_without(state: AdventureState, agent: str, need: str) -> int:
    return max(0, state.seconds - state.body(agent).last_met[need]) // HOUR


def stages(state: AdventureState, agent: str, need: str) -> list[NeedLevel]:
    hours = hours_without(state, agent, need)
    return [stage for stage in state.rules.body.needs[need].stages if hours >= stage.after_hours]


@until_changed
def _collapses_at(state: AdventureState) -> dict[str, float]:
    """When each agent will, if no need is met before then."""
    needs = state.rules.body.needs.items()
    limits = [
        (key, stage.after_hours * HOUR) for key, need in needs for stage in need.stages if stage.collapses
    ]
    return {
        agent: min((state.body(agent).last_met[need] + limit for need, limit in limits), default=math.inf)
        for agent in state.everyone
    }


def is_collapsed(state: AdventureState, agent: str) -> bool:
    return state.seconds >= _collapses_at(state)[agent]


def able(state: AdventureState) -> list[str]:
    times = _collapses_at(state)
    return [key for key in state.party if state.seconds < times[key]]


@until_moved
def _burdens_so_far(_: AdventureState) -> dict[tuple[str, int], list[Burden]]:
    return {}


def burdens(state: AdventureState, who: str) -> list[Burden]:
    """Those that weigh just now. Another adventure's scar may mean nothing here."""
    if not state.is_agent(who):
        return []
    known, key = _burdens_so_far(state), (who, state.seconds)
    if key not in known:
        known[key] = _burdens(state, who)
    return known[key]


def _burdens(state: AdventureState, who: str) -> list[Burden]:
    known = state.adventure.burdens
    if eased := state.agent(who).eased:
        known = known | {key: known[key].eased() for key in eased if key in known}
    borne: list[Burden | None] = [
        band(state, who),
        *(stage for need in state.rules.body.needs for stage in stages(state, who, need)),
        *(known.get(key) for key in dict.fromkeys((*state.agent(who).scars, *afflictions(state, who)))),
    ]
    return [
        burden
        for burden in borne
        if burden
        and holds(state, burden.when, who)
        and not (
            burden.in_the_dark
            and (who not in state.party or sight.lit(state) & state.grid.bit(state.tile(who)))
        )
    ]


def _score(state: AdventureState, who: str, key: str, weighing: list[Burden]) -> int:
    own = state.agent(who).sheet.scores if state.is_agent(who) else state.creature(who).scores
    return max(0, own.get(key, 0) + sum(burden.scores.get(key, 0) for burden in weighing))


def score(state: AdventureState, who: str, key: str) -> int:
    return _score(state, who, key, burdens(state, who))


def bonus_of(state: AdventureState, who: str, key: str) -> int:
    return score(state, who, key) // state.rules.checks.points_a_bonus


def by_initiative(state: AdventureState, agents: list[str]) -> list[str]:
    return sorted(agents, key=lambda key: -score(state, key, "initiative"))


def _circumstances(state: AdventureState, agent: str) -> list[tuple[str, dict[str, int]]]:
    """The agent's cover and the meters' levels, each with what it adds to rolls."""
    cover = state.script.covers.get(state.agent(agent).cover or "")
    return [
        *([(cover.name, cover.checks)] if cover else []),
        *((each.level.name, each.level.checks) for each in meters.readings(state) if each.level),
    ]


def roller(
    state: AdventureState, who: str, attribute: str, knowledge: str | None = None, more_points: int = 0
) -> Roller:
    rules, weighing = state.rules, burdens(state, who)
    used = [attribute, knowledge] if knowledge else [attribute]
    skill = " + ".join(map(rules.score_name, used))
    points = max(0, sum(_score(state, who, key, weighing) for key in used) + more_points)
    touched = [*used, rules.attributes[attribute].group]
    bearing = [(burden.name, burden.checks) for burden in weighing]
    bearing += _circumstances(state, who) if state.is_agent(who) else []
    penalties = [(name, sum(checks.get(key, 0) for key in touched)) for name, checks in bearing]
    if state.status(who).down:
        penalties.append(("Knocked down", rules.combat.knocked_down))
    if not state.is_agent(who):
        penalties.append((state.scaling.label, state.scaling.creature_bonus))
    from_points = (f"{skill} {points}", points // rules.checks.points_a_bonus)
    return Roller(who=who, skill=skill, modifiers=(from_points, *(each for each in penalties if each[1])))


def attempt(
    state: AdventureState,
    who: str,
    check: Check,
    *more: tuple[str, int],
    harder: int = 0,
    is_horror: bool = False,
) -> Attempt:
    gained = state.agent(who).projection_gained if check.projection and state.is_agent(who) else 0
    base, rules = roller(state, who, check.attribute, check.knowledge, gained), state.rules
    asker = who if state.is_agent(who) else None
    helps = [(each.label, each.bonus) for each in check.helps if holds(state, each.when, asker)]
    if asker:
        is_horror = is_horror or check is rules.sanity.check
        more = (
            *more,
            (state.scaling.label, -(state.scaling.horror if is_horror else state.scaling.difficulty)),
        )
    number = rules.number(check.difficulty) + harder
    names = [name for name, value in rules.checks.difficulties.items() if value == number]
    return Attempt(
        who=who,
        skill=base.skill,
        modifiers=(*base.modifiers, *helps, *(each for each in more if each[1])),
        difficulty=number,
        difficulty_name=names[0].capitalize() if names else "",
        sides=rules.checks.sides,
        equal_succeeds=rules.checks.equal_succeeds,
    )
