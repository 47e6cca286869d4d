"""Why what an outcome itself sets out to do could not be done."""

from game.adventure.content.outcome import Outcome
from game.adventure.model.state import AdventureState
from game.adventure.rules import covers, drones, evidence, projection


def bar(state: AdventureState, outcome: Outcome, agent: str | None = None) -> str | None:
    """For that agent, or for anyone."""
    if outcome.wear and outcome.who == "actor":
        reasons = [covers.bar(state, outcome.wear, key) for key in ([agent] if agent else state.party)]
        if all(reasons):
            return reasons[0]
    if outcome.launch and (reason := drones.bar(state, outcome.launch)):
        return reason
    if outcome.accuse and (reason := evidence.bar(state, outcome.accuse)):
        return reason
    return projection.bar(state, outcome, agent)
