"""Which ships have yet to act, where they are activated one at a time."""

from typing import Literal

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import legality, requirements
from game.battle.rules.order_of_play import waiting_ships

Readiness = Literal["active", "waiting", "acted"]


def is_alternating(state: BattleState) -> bool:
    """Whether a round of single activations is under way."""
    return state.ruleset.options.alternates and state.progress.stage in ("turn", "return")


def readiness(state: BattleState) -> dict[str, Readiness]:
    """By id, for every ship in play. Empty unless such a round is under way."""
    if not is_alternating(state):
        return {}
    waiting = {ship.id for player in state.setup.players for ship in waiting_ships(state, player)}
    return {
        ship.id: "active"
        if ship.id == state.progress.active
        else "waiting"
        if ship.id in waiting
        else "acted"
        for ship in state.ships
        if ship.in_play
    }


def why_not_now(state: BattleState, ship: Ship) -> str:
    """Why the player to act cannot take up this ship of theirs, if its activation is the reason."""
    if not is_alternating(state) or ship.id == state.progress.active:
        return ""
    return str(legality.objection(lambda: requirements.acting_ship(state, ship.id, may_be_aboard=True)) or "")
