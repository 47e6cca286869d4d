"""Between a script's orders, which call ships by name, and commands."""

import math

from game.battle.content.orders import ORDERS
from game.battle.content.script import Order
from game.battle.geometry.measure import within
from game.battle.model import commands as cmd
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.movement import movers
from game.battle.rules.steering import MoveSolver
from game.core.plane import Point, bearing, turn_between


def _id(state: BattleState, name: str | None) -> str | None:
    return ship.id if name and (ship := state.named(name)) else None


def _move(state: BattleState, ship_id: str, order: Order) -> cmd.Move | None:
    if legality.objection(movers, state, ship_id):
        return None
    move = (
        MoveSolver(state, ship_id).towards(order.to)
        if order.to
        else cmd.Move(ship=ship_id, to=state.ship(ship_id).at)
    )
    if move and order.facing and (faced := state.named(order.facing)):
        return move.model_copy(update={"heading": bearing(move.to, faced.at)})
    return move


def command_for(state: BattleState, order: Order) -> cmd.Command | None:
    """The next that carries it out: boarding begins by attaching. The rules may still refuse it."""
    if order.do == "end":
        return cmd.End(heal=_id(state, order.heal), phase=_id(state, order.phase), return_to=order.to)
    if order.do == "pass":
        return cmd.Pass()
    ship, target = _id(state, order.ship), _id(state, order.target)
    if ship is None:
        return None
    if order.do in ("move", "turn"):
        return _move(state, ship, order)
    if ORDERS[order.do].target == "nothing":
        return legality.ORDER_RULES[order.do].given(ship=ship)
    if target is None:
        return None
    must_attach = order.do == "board" and state.ship(target) not in state.attached_to(state.ship(ship))
    return legality.ORDER_RULES["attach" if must_attach else order.do].given(ship=ship, target=target)


def _is_near(wanted: Point | None, given: Point | None, slack: float) -> bool:
    return wanted is None or (given is not None and within(math.dist(wanted, given), slack))


def is_facing(state: BattleState, move: cmd.Move, name: str | None) -> bool:
    """Squarely enough to ram."""
    if not (name and (faced := state.named(name))):
        return True
    heading = state.ship(move.ship).heading if move.heading is None else move.heading
    return abs(turn_between(heading, bearing(move.to, faced.at))) <= state.ruleset.reach.ram_arc


def carries_out(state: BattleState, command: cmd.Command, order: Order, slack: float) -> bool:
    """`slack` is how far from the order's spot a ship may end."""
    if isinstance(command, cmd.End):
        return (
            order.do == "end"
            and (command.heal, command.phase) == (_id(state, order.heal), _id(state, order.phase))
            and _is_near(order.to, command.return_to, slack)
        )
    if isinstance(command, cmd.Pass):
        return order.do == "pass"
    if not order.ship or getattr(command, "ship", None) != _id(state, order.ship):
        return False
    if isinstance(command, cmd.Move):
        return (
            order.do in ("move", "turn")
            and _is_near(order.to or state.ship(command.ship).at, command.to, slack if order.to else 0)
            and is_facing(state, command, order.facing)
        )
    return command.do == order.do and getattr(command, "target", None) == _id(state, order.target)
