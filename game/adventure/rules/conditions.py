"""Whether a condition holds, and if not, what a player may be told of why."""

import math
from collections.abc import Callable, Iterator
from functools import cache

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.rulebook import HISTORY
from game.adventure.model import flag_keys
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import HOUR, AdventureState

_Test = Callable[[AdventureState, StoryCondition, str], bool]


def carrier(state: AdventureState, gear: str) -> str | None:
    return next(
        (key for key in state.party if any(item.gear == gear for item in state.inventory(key).items)), None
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


def _lacking_gear(state: AdventureState, wanted: StoryCondition) -> list[str]:
    return [gear for gear in wanted.item if carrier(state, gear) is None]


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
    "item": lambda state, wanted, _: not _lacking_gear(state, wanted),
    "clue": lambda state, wanted, _: all(clue in state.clues for clue in wanted.clue),
    "agents": lambda state, wanted, _: len(state.party) >= (wanted.agents or 0),
    "place": lambda state, wanted, _: state.place_id in wanted.place,
    "flag": lambda state, wanted, _: all(map(state.variables.get, wanted.flag)),
    "no_flag": lambda state, wanted, _: not any(map(state.variables.get, wanted.no_flag)),
    "at_least": lambda state, wanted, _: all(
        state.variables.get(name, 0) >= least for name, least in wanted.at_least.items()
    ),
    "below": lambda state, wanted, _: all(
        state.variables.get(name, 0) < limit for name, limit in wanted.below.items()
    ),
    "no_item": lambda state, wanted, _: not any(carrier(state, gear) for gear in wanted.no_item),
    "no_clue": lambda state, wanted, _: not any(clue in state.clues for clue in wanted.no_clue),
    "seen": _all_marked("seen", flag_keys.seen),
    "unseen": _none_marked("unseen", flag_keys.seen),
    "defeated": _all_marked("defeated", flag_keys.defeated),
    "met": _all_marked("met", flag_keys.spoke),
    "not_met": _none_marked("not_met", flag_keys.spoke),
    "drawn": _all_marked("drawn", flag_keys.drawn),
    "not_drawn": _none_marked("not_drawn", flag_keys.drawn),
    "visited": lambda state, wanted, _: all(place in state.remembered for place in wanted.visited),
    "party": lambda state, wanted, _: len(state.briefing.party) in wanted.party,
    "lost": lambda state, wanted, _: any(_FATES[state.agent(key).fate] in wanted.lost for key in state.lost),
    "supplies_below": lambda state, wanted, _: all(
        _stock(state, need) < hours for need, hours in wanted.supplies_below.items()
    ),
    "projected": lambda state, wanted, _: bool(state.place.layer) == wanted.projected,
    "layer": lambda state, wanted, _: state.place.layer in wanted.layer,
    "ending": lambda state, wanted, _: _ending(state) in wanted.ending,
    "won": lambda state, wanted, _: _is_won(state) == wanted.won,
    "secret": lambda state, wanted, _: all(
        state.secrets.get(secret) in options for secret, options in wanted.secret.items()
    ),
    "hours": lambda state, wanted, _: state.seconds >= (wanted.hours or 0) * HOUR,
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
}
"""For each key of a condition. A player is told of the first that fails."""
_REASONS = {
    "clue": "Needs something that you have not learned.",
    "agents": "Needs {} agents.",
    "met": "Needs someone whom you have not met.",
    "did": "Needs something that nobody here has done.",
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


def unmet(state: AdventureState, wanted: StoryCondition | None, agent: str) -> str | None:
    if wanted is None or not (key := _first_unmet(state, wanted, agent)):
        return None
    if key == "item":
        return f"Needs: {state.adventure.gear[_lacking_gear(state, wanted)[0]].name}."
    if key == "score":
        score = _lacking_scores(state, wanted, agent)[0]
        return f"Needs {state.rules.score_name(score)} {wanted.score[score]}."
    tables = {"role": state.rules.roles, **{str(part): state.rules.history[part] for part in HISTORY}}
    if table := tables.get(key):
        return f"Needs the {key}: {' or '.join(table[each].name for each in getattr(wanted, key))}."
    if key == "any_of":
        return unmet(state, wanted.any_of[0], agent)
    return _REASONS.get(key, "Not as things stand.").format(getattr(wanted, key))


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
