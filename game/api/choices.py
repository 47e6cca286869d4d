"""The legal commands that can be listed. Moves and placings cannot: there is no end to them."""

from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import AutoPlace, Command, End, Pass
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.turn_end import returning_ship


def _ways_on(state: BattleState) -> list[Command]:
    """A phased ship that is due comes back as near as it can to where it left."""
    due = returning_ship(state)
    spot = nearest_free_spot(state.board, due.at, due.radius) if due else None
    placing: list[Command] = [AutoPlace()] if legality.is_legal(state, AutoPlace()) else []
    if not legality.is_legal(state, End(return_to=spot)):
        return placing
    # Checking each of these whole would look through the fleet again for every ship in it.
    return [
        *(End(heal=ship.id, return_to=spot) for ship in legality.repairable(state)),
        *(End(phase=ship.id, return_to=spot) for ship in legality.phaseable(state)),
        *placing,
        *([Pass()] if legality.is_legal(state, Pass()) else []),
        End(return_to=spot),
    ]


def all_choices(state: BattleState) -> list[Command]:
    ships = state.ships_of(state.progress.to_act)
    return [*(order for ship in ships for order in legality.orders_for(state, ship)), *_ways_on(state)]
