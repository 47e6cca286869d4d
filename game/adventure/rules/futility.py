"""Whether a power or a dose would be spent for nothing."""

from game.adventure.content.outcome import TELLING, Outcome
from game.adventure.model.state import AdventureState
from game.adventure.rules import feasibility
from game.adventure.rules.conditions import actor_for, afflictions, unmet

_CURES = frozenset({"heal", "calm", "relieve"})
_LISTS = frozenset({"first_of", "one_of", "then"})


def _cures(state: AdventureState, outcome: Outcome, agent: str) -> bool:
    return bool(
        (outcome.heal and state.health(agent).points < state.health(agent).most)
        or (outcome.calm and state.mind(agent).sanity < state.rules.creation.sanity)
        or set(outcome.relieve) & set(afflictions(state, agent))
    )


def futility(state: AdventureState, outcome: Outcome, agent: str) -> str | None:
    """Why the outcome would do nothing for that agent. Words count as something, but not those of a cure."""
    if not (actor := actor_for(state, outcome, agent)):
        return unmet(state, outcome.when, agent) or "It would do nothing here."
    if (outcome.wear or outcome.launch or outcome.accuse) and (
        reason := feasibility.bar(state, outcome, actor)
    ):
        return reason
    if outcome.given & _CURES and outcome.given <= _CURES | TELLING:
        patients = [actor] if outcome.who in ("actor", "focus") else state.party
        return (
            None
            if any(_cures(state, outcome, key) for key in patients)
            else "There is nothing for it to mend."
        )
    parts = (*outcome.first_of, *outcome.one_of, *outcome.then)
    if parts and outcome.given <= _LISTS and all(futility(state, part, actor) for part in parts):
        return "It would do nothing here."
    return None
