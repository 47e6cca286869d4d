"""Whether a condition holds, and if not, what a player may be told of why."""

import math
from collections.abc import Callable, Iterator
from functools import cache

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.rulebook import HISTORY
from game.adventure.model import flag_keys
from game.adventure.model.grid import steps_between
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import evidence, timekeeping

_Test = Callable[[AdventureState, StoryCondition, str], bool]


def carrier(state: AdventureState, gear: str, near: str | None = None) -> str | None:
    """In the party, or else in that agent's group."""
    agents = state.company(near)[1] if near and state.groups else state.party
    return next(
        (key for key in agents if any(item.gear == gear for item in state.inventory(key).items)), None
    )


def projection_points(state: AdventureState, agent: str) -> int:
    who = state.agent(agent)
    scores = who.sheet.scores
    return max(0, scores.get("projection", 0) + scores.get("mental-projection", 0) + who.projection_gained)


def afflictions(state: AdventureState, agent: str) -> list[str]:
    borne = state.body(agent).afflictions.items()
    return [key for key, until in borne if until is None or until > state.seconds]


def is_hunted(state: AdventureState) -> bool:
    return any(state.mood(key).state == "hunting" for key in state.creatures_in[state.place_id])


def _lacking_gear(state: AdventureState, wanted: StoryCondition, agent: str) -> list[str]:
    return [gear for gear in wanted.item if carrier(state, gear, agent) is None]


def _layer(state: AdventureState, agent: str) -> str | None:
    return state.script.places[state.company(agent)[0]].layer


def _is_posted(state: AdventureState, thing: str) -> bool:
    return any(
        steps_between(state.tile(agent), tile) <= 1
        for group in state.groups
        for key in state.things_in[group.place]
        if state.prop(key).thing == thing
        for tile in state.prop(key).tiles
        for agent in group.agents
    )


def _traits(state: AdventureState, wanted: dict[str, tuple[str, ...]]) -> Iterator[bool]:
    return (evidence.truth(state).has(who, trait) for who, traits in wanted.items() for trait in traits)


def _lacking_scores(state: AdventureState, wanted: StoryCondition, agent: str) -> list[str]:
    scores = state.agent(agent).sheet.scores
    return [score for score, least in wanted.score.items() if scores.get(score, 0) < least]


def _has_history(part: str) -> _Test:
    return lambda state, wanted, agent: (
        getattr(state.agent(agent).sheet.history, part) in getattr(wanted, part)
    )


def _bears(state: AdventureState, wanted: StoryCondition, agent: str) -> bool:
    return not {*state.agent(agent).scars, *afflictions(state, agent)}.isdisjoint(wanted.burden)


def _all_marked(field: str, key_of: Callable[[str], str]) -> _Test:
    return lambda state, wanted, _: all(key_of(each) in state.marks for each in getattr(wanted, field))


def _none_marked(field: str, key_of: Callable[[str], str]) -> _Test:
    return lambda state, wanted, _: not any(key_of(each) in state.marks for each in getattr(wanted, field))


def _deeds(state: AdventureState, deeds: tuple[str, ...], agent: str) -> Iterator[bool]:
    return (flag_keys.did(deed, agent) in state.marks for deed in deeds)


def _goes_without(state: AdventureState, wanted: StoryCondition, agent: str) -> bool:
    """As of the last hour that struck, which is when needs are looked at."""
    now, last_met = state.seconds // HOUR * HOUR, state.body(agent).last_met
    return all(max(0, now - last_met[need]) >= hours * HOUR for need, hours in wanted.without.items())


def _stock(state: AdventureState, need: str) -> float:
    """Hours of full rations for each agent."""
    gear = state.adventure.gear
    items = (item for key in state.party for item in state.inventory(key).items)
    hours = sum(
        math.inf if item.uses is None else item.uses for item in items if gear[item.gear].feeds == need
    )
    return hours / max(1, len(state.party))


def _ending(state: AdventureState) -> str | None:
    return next((key for key in state.script.endings if flag_keys.ended(key) in state.marks), None)


def _is_won(state: AdventureState) -> bool | None:
    return state.script.endings[key].won if (key := _ending(state)) else None


_FATES = {None: "alive", "death": "dead", "madness": "mad"}
_TESTS: dict[str, _Test] = {
    "item": lambda state, wanted, agent: not _lacking_gear(state, wanted, agent),
    "clue": lambda state, wanted, _: all(clue in state.clues for clue in wanted.clue),
    "agents": lambda state, wanted, _: len(state.party) >= (wanted.agents or 0),
    "place": lambda state, wanted, agent: state.company(agent)[0] in wanted.place,
    "flag": lambda state, wanted, _: all(map(state.variables.get, wanted.flag)),
    "no_flag": lambda state, wanted, _: not any(map(state.variables.get, wanted.no_flag)),
    "at_least": lambda state, wanted, _: all(
        state.variables.get(name, 0) >= least for name, least in wanted.at_least.items()
    ),
    "below": lambda state, wanted, _: all(
        state.variables.get(name, 0) < limit for name, limit in wanted.below.items()
    ),
    "no_item": lambda state, wanted, agent: not any(carrier(state, gear, agent) for gear in wanted.no_item),
    "no_clue": lambda state, wanted, _: not any(clue in state.clues for clue in wanted.no_clue),
    "seen": _all_marked("seen", flag_keys.seen),
    "unseen": _none_marked("unseen", flag_keys.seen),
    "defeated": _all_marked("defeated", flag_keys.defeated),
    "met": _all_marked("met", flag_keys.spoke),
    "not_met": _none_marked("not_met", flag_keys.spoke),
    "drawn": _all_marked("drawn", flag_keys.drawn),
    "not_drawn": _none_marked("not_drawn", flag_keys.drawn),
    "visited": lambda state, wanted, _: all(map(state.has_visited, wanted.visited)),
    "scouted": _all_marked("scouted", flag_keys.scouted),
    "party": lambda state, wanted, _: len(state.briefing.party) in wanted.party,
    "lost": lambda state, wanted, _: any(_FATES[state.agent(key).fate] in wanted.lost for key in state.lost),
    "supplies_below": lambda state, wanted, _: all(
        _stock(state, need) < hours for need, hours in wanted.supplies_below.items()
    ),
    "projected": lambda state, wanted, agent: bool(_layer(state, agent)) == wanted.projected,
    "layer": lambda state, wanted, agent: _layer(state, agent) in wanted.layer,
    "ending": lambda state, wanted, _: _ending(state) in wanted.ending,
    "won": lambda state, wanted, _: _is_won(state) == wanted.won,
    "secret": lambda state, wanted, _: all(
        state.secrets.get(secret) in options for secret, options in wanted.secret.items()
    ),
    "hours": lambda state, wanted, _: state.seconds >= (wanted.hours or 0) * HOUR,
    "between": lambda state, wanted, _: timekeeping.is_between(state, *wanted.between or ()),
    "left_below": lambda state, wanted, _: all(
        timekeeping.has_less_left(state, key, minutes) for key, minutes in wanted.left_below.items()
    ),
    "overdue": lambda state, wanted, _: all(timekeeping.is_overdue(state, key) for key in wanted.overdue),
    "blown": lambda state, wanted, _: any(
        flag_keys.blown(cover, agent) in state.marks for cover in wanted.blown for agent in state.everyone
    ),
    "trait": lambda state, wanted, _: all(_traits(state, wanted.trait)),
    "no_trait": lambda state, wanted, _: not any(_traits(state, wanted.no_trait)),
    "cleared": lambda state, wanted, _: set(wanted.cleared).isdisjoint(evidence.suspected(state)),
    "suspects_below": lambda state, wanted, _: len(evidence.suspected(state)) < (wanted.suspects_below or 0),
    "accused": lambda state, wanted, _: not set(wanted.accused).isdisjoint(evidence.accused(state)),
    "apart": lambda state, wanted, _: bool(state.groups) == wanted.apart,
    "posted": lambda state, wanted, _: all(_is_posted(state, thing) for thing in wanted.posted),
    "cover": lambda state, wanted, agent: state.agent(agent).cover in wanted.cover,
    "covered": lambda state, wanted, agent: bool(state.agent(agent).cover) == wanted.covered,
    "hunted": lambda state, wanted, _: is_hunted(state) == wanted.hunted,
    "score": lambda state, wanted, agent: not _lacking_scores(state, wanted, agent),
    "projection": lambda state, wanted, agent: projection_points(state, agent) >= (wanted.projection or 0),
    "sanity_below": lambda state, wanted, agent: state.mind(agent).sanity < (wanted.sanity_below or 0),
    "health_below": lambda state, wanted, agent: state.health(agent).points < (wanted.health_below or 0),
    **{part: _has_history(part) for part in HISTORY},
    "role": lambda state, wanted, agent: state.agent(agent).sheet.role in wanted.role,
    "burden": _bears,
    "did": lambda state, wanted, agent: all(_deeds(state, wanted.did, agent)),
    "did_not": lambda state, wanted, agent: not any(_deeds(state, wanted.did_not, agent)),
    "without": _goes_without,
    "fate": lambda state, wanted, agent: _FATES[state.agent(agent).fate] in wanted.fate,
    "newcomer": lambda state, wanted, agent: (
        (state.everyone.index(agent) >= len(state.briefing.party)) == wanted.newcomer
    ),
    "any_of": lambda state, wanted, agent: any(holds(state, each, agent) for each in wanted.any_of),
    "none_of": lambda state, wanted, agent: not any(holds(state, each, agent) for each in wanted.none_of),
    "everyone": lambda state, wanted, _: all(holds(state, wanted.everyone, key) for key in state.party),
    "elsewhere": lambda state, wanted, _: any(holds(state, wanted.elsewhere, key) for key in state.elsewhere),
}
"""For each key of a condition. A player is told of the first that fails."""
_REASONS = {
    "clue": "Needs something that you have not learned.",
    "agents": "Needs {} agents.",
    "met": "Needs someone whom you have not met.",
    "did": "Needs something that nobody here has done.",
    "between": "Only between {0[0]} and {0[1]}.",
    "cleared": "Needs more evidence.",
    "suspects_below": "Needs more evidence.",
    "scouted": "Needs a look from the air.",
    "elsewhere": "Needs someone at work elsewhere.",
    "projected": "Not on this side of the body.",
    "projection": "Needs {} projection points.",
    "sanity_below": "Needs sanity below {}.",
    "health_below": "Needs health below {}.",
}


@cache
def _in_order(keys: frozenset[str]) -> list[str]:
    return sorted(keys, key=list(_TESTS).index)


def _first_unmet(state: AdventureState, wanted: StoryCondition, agent: str) -> str | None:
    for key in _in_order(wanted.given):
        if not _TESTS[key](state, wanted, agent):
            return key
    return None


def shortfall(
    state: AdventureState, wanted: StoryCondition | None, agent: str
) -> tuple[StoryCondition, str, str] | None:
    """What a player is told of: a part of the condition, its key that fails, and for whom."""
    if wanted is None or not (key := _first_unmet(state, wanted, agent)):
        return None
    if key == "any_of":
        return shortfall(state, wanted.any_of[0], agent)
    if key == "everyone":
        return next(filter(None, (shortfall(state, wanted.everyone, each) for each in state.party)))
    return wanted, key, agent


def _about_an_operation(state: AdventureState, wanted: StoryCondition, key: str) -> str | None:
    script = state.script
    match key:
        case "cover":
            return f"Needs the cover: {' or '.join(script.covers[each].name for each in wanted.cover)}."
        case "covered":
            return "Needs a cover." if wanted.covered else "Not while under cover."
        case "apart":
            return "Needs the party to be split." if wanted.apart else "Needs everyone together."
        case "posted":
            return f"Needs someone left at: {', '.join(script.things[each].name for each in wanted.posted)}."
        case "none_of" if all(each.given == {"left_below"} for each in wanted.none_of):
            return "There is no longer time."
        case "at_least" | "below":
            for name, limit in getattr(wanted, key).items():
                meter = script.meters.get(name)
                if meter and meter.most and (state.variables.get(name, 0) < limit) == (key == "at_least"):
                    return f"Needs {meter.name} {'below ' if key == 'below' else ''}{limit}."
    return None


def unmet(state: AdventureState, whole: StoryCondition | None, asked: str) -> str | None:
    if not (found := shortfall(state, whole, asked)):
        return None
    wanted, key, agent = found
    if key == "item":
        ways = whole.any_of if whole and wanted in whole.any_of else (wanted,)
        lacking = (key for way in ways if way.item for key in _lacking_gear(state, way, agent)[:1])
        return f"Needs: {' or '.join(state.adventure.gear[key].name for key in dict.fromkeys(lacking))}."
    if key == "score":
        score = _lacking_scores(state, wanted, agent)[0]
        return f"Needs {state.rules.score_name(score)} {wanted.score[score]}."
    tables = {"role": state.rules.roles, **{str(part): state.rules.history[part] for part in HISTORY}}
    if table := tables.get(key):
        return f"Needs the {key}: {' or '.join(table[each].name for each in getattr(wanted, key))}."
    return _about_an_operation(state, wanted, key) or _REASONS.get(key, "Not as things stand.").format(
        getattr(wanted, key)
    )


def holds(state: AdventureState, wanted: StoryCondition | None, agent: str | None = None) -> bool:
    """With no agent given, it is enough that it holds for one of the party."""
    return wanted is None or meets(state, wanted, [agent] if agent else None) is not None


def meets(state: AdventureState, wanted: StoryCondition | None, among: list[str] | None = None) -> str | None:
    """The first agent for whom it holds."""
    for agent in among or state.party or state.everyone:
        if wanted is None or not _first_unmet(state, wanted, agent):
            return agent
    return None


def actor_for(state: AdventureState, outcome: Outcome, actor: str) -> str | None:
    """Whom the outcome would happen to: that agent, unless it picks another. None if it would not happen."""
    agents = sorted(state.party, key=lambda key: key != actor) if outcome.actor else [actor]
    return next(
        (key for key in agents if holds(state, outcome.actor, key) and holds(state, outcome.when, key)), None
    )


@until_changed
def goals(state: AdventureState) -> dict[str, bool]:
    """Each that has been set, and whether it is done."""
    return {
        key: goal.done is not None and holds(state, goal.done)
        for key, goal in state.script.goals.items()
        if holds(state, goal.when)
    }
