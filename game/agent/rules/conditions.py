"""Whether a condition holds, and if not, what a player may be told of why."""

from collections.abc import Iterator

from game.agent.state import HOUR, AdventureState
from game.content.ordiman.condition import Condition
from game.content.ordiman.rulebook import HISTORY

_NOT_YET = "Not as things stand."


def carrier(state: AdventureState, gear: str) -> str | None:
    return next(
        (key for key in state.party if any(item.gear == gear for item in state.pack(key).items)), None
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


def _story_agrees(state: AdventureState, wanted: Condition) -> Iterator[bool]:
    variables, marks = state.variables, state.marks
    yield from (bool(variables.get(flag)) for flag in wanted.flag)
    yield from (not variables.get(flag) for flag in wanted.no_flag)
    yield from (variables.get(name, 0) >= least for name, least in wanted.at_least.items())
    yield from (variables.get(name, 0) < limit for name, limit in wanted.below.items())
    yield from (carrier(state, gear) is None for gear in wanted.no_item)
    yield from (clue not in state.clues for clue in wanted.no_clue)
    yield from (f"seen {scene}" in marks for scene in wanted.seen)
    yield from (f"seen {scene}" not in marks for scene in wanted.unseen)
    yield from (f"defeated {kind}" in marks for kind in wanted.defeated)
    yield from (state.secrets.get(secret) in options for secret, options in wanted.secret.items())
    yield not wanted.place or state.place_id in wanted.place
    yield wanted.hours is None or state.seconds >= wanted.hours * HOUR
    yield wanted.hunted is None or is_hunted(state) == wanted.hunted


def _agent_lacks(state: AdventureState, wanted: Condition, agent: str) -> Iterator[str]:
    who = state.agent(agent)
    for score, least in wanted.score.items():
        if who.sheet.scores.get(score, 0) < least:
            yield f"Needs {state.rules.score_name(score)} {least}."
    if wanted.projection is not None and projection_points(state, agent) < wanted.projection:
        yield f"Needs {wanted.projection} projection points."
    if wanted.sanity_below is not None and state.mind(agent).sanity >= wanted.sanity_below:
        yield f"Needs sanity below {wanted.sanity_below}."
    if wanted.health_below is not None and state.health(agent).points >= wanted.health_below:
        yield f"Needs health below {wanted.health_below}."
    for part in HISTORY:
        if (options := getattr(wanted, part)) and getattr(who.sheet.history, part) not in options:
            yield f"Needs another {part}."
    if wanted.role and who.sheet.role not in wanted.role:
        yield "Needs another role."
    if wanted.burden and not {*who.scars, *afflictions(state, agent)} & {*wanted.burden}:
        yield _NOT_YET


def _lacks(state: AdventureState, wanted: Condition, agent: str) -> Iterator[str]:
    for gear in wanted.item:
        if carrier(state, gear) is None:
            yield f"Needs: {state.adventure.gear[gear].name}."
    if any(clue not in state.clues for clue in wanted.clue):
        yield "Needs something that you have not learned."
    if wanted.agents is not None and len(state.party) < wanted.agents:
        yield f"Needs {wanted.agents} agents."
    if not all(_story_agrees(state, wanted)):
        yield _NOT_YET
    yield from _agent_lacks(state, wanted, agent)
    if wanted.any_of and not any(holds(state, option, agent) for option in wanted.any_of):
        yield from _lacks(state, wanted.any_of[0], agent)
    if any(holds(state, option, agent) for option in wanted.none_of):
        yield _NOT_YET


def unmet(state: AdventureState, wanted: Condition | None, agent: str) -> str | None:
    return None if wanted is None else next(_lacks(state, wanted, agent), None)


def holds(state: AdventureState, wanted: Condition | None, agent: str | None = None) -> bool:
    """With no agent given, it is enough that it holds for one of the party."""
    return wanted is None or meets(state, wanted, [agent] if agent else None) is not None


def meets(state: AdventureState, wanted: Condition | None, among: list[str] | None = None) -> str | None:
    """The first agent for whom it holds."""
    return next(
        (key for key in among or state.party or state.everyone if not unmet(state, wanted, key)), None
    )
