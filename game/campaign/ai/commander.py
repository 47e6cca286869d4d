"""The computer's turn on the map and in the yard. It reads the state alone, and uses no chance."""

from collections.abc import Iterator

from game.campaign.ai.quartermaster import purchases
from game.campaign.ai.strategy import best_attack, expeditions, should_yield
from game.campaign.model import commands as cmd
from game.campaign.model.state import CampaignState
from game.campaign.preview.strength import best_lineup
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.legality import refusal


def _wishes(state: CampaignState) -> Iterator[cmd.Command]:
    """The expedition comes first, since a claim brings more within reach."""
    if state.stage == "turn":
        if not state.has_made_expedition:
            yield from expeditions(state)
        if must_attack(state):
            yield best_attack(state)
        yield from purchases(state)
        yield cmd.EndTurn()
        return
    yield from purchases(state)
    if should_yield(state):
        yield cmd.Yield()
    yield cmd.Muster(ships=tuple(ship.id for ship in best_lineup(state, state.fronts[0], state.to_act)))


def choose(state: CampaignState) -> cmd.Command:
    """For the player to act, in a turn or a muster. It also serves as a hint."""
    return next(command for command in _wishes(state) if not refusal(state, command))
