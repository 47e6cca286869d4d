"""Attaching, crew attacks and detaching."""

from dataclasses import replace
from typing import NamedTuple

from game.battle.geometry.spots import contact_spot
from game.battle.model.commands import Attach, Board, Detach
from game.battle.model.events import Attached, Captured, Detached
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import attacks, requirements
from game.battle.rules.contest import Contest, contest
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Certain, Events
from game.core.dice import DiceSource


class AttachPlan(NamedTuple):
    attached: Attached

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield self.attached


class BoardPlan(NamedTuple):
    aimed: Contest

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        ship, target = self.aimed.attack.ship, self.aimed.defence.ship
        yield from attacks.declare(state, self.aimed)
        if (yield from attacks.roll(state, dice, self.aimed)).result == "win":
            yield Captured(ship=target.id, player=ship.player)


def _boarder(state: BattleState, ship_id: str) -> Ship:
    ship = requirements.acting_ship(state, ship_id)
    if not ship.spec.boarding:
        raise IllegalCommandError(Reason.NOT_EQUIPPED, f"{ship.name} has no boarding party")
    return ship


def plan_attach(state: BattleState, command: Attach) -> AttachPlan:
    ship = _boarder(state, command.ship)
    host = requirements.other_ship(state, ship, command.target)
    requirements.require_unattached(state, ship, "attach elsewhere")
    requirements.require_attack(ship)
    requirements.require_reach(ship, host, state.ruleset.reach.attach, "boarding")
    requirements.require_clear_line(state, ship, host)
    spot = contact_spot(state.board, ship.id, host.id)
    if spot is None:
        raise IllegalCommandError(Reason.NO_ROOM, f"There is no free spot beside {host.name}")
    if host.side != ship.side:
        requirements.require_allowed(state, replace(ship, at=spot), "board", host)
    return AttachPlan(Attached(ship=ship.id, host=host.id, at=spot))


def plan_board(state: BattleState, command: Board) -> BoardPlan:
    ship = _boarder(state, command.ship)
    target = requirements.enemy_ship(state, ship, command.target)
    if ship.host != target.id and target.host != ship.id:
        raise IllegalCommandError(Reason.NOT_ATTACHED, f"{ship.name} is not attached to {target.name}")
    completes_attach = "attached" in ship.deeds and "boarded" not in ship.deeds and ship.host == target.id
    if not completes_attach:
        requirements.require_attack(ship)
    requirements.require_allowed(state, ship, "board", target)
    return BoardPlan(contest(state, "board", ship, target))


def plan_detach(state: BattleState, command: Detach) -> Certain:
    ship = requirements.acting_ship(state, command.ship)
    if ship.host is None:
        raise IllegalCommandError(Reason.NOT_ATTACHED, f"{ship.name} is not boarding anything")
    if "attached" in ship.deeds:
        raise IllegalCommandError(
            Reason.SPENT, f"{ship.name} attached this turn; it can detach on a later one"
        )
    requirements.require_move(ship)
    return Certain((Detached(ship=ship.id, host=ship.host),))


def _hosts_near(state: BattleState, ship: Ship) -> list[Ship]:
    return state.near(ship, state.ruleset.reach.attach) if ship.spec.boarding else []


ORDER_RULES = (
    OrderRule(
        Attach,
        plan_attach,
        # Any ship can attach to a structure, with the same button.
        is_offered=lambda state, ship: (ship.spec.boarding or bool(state.setup.links)) and not ship.host,
        targets=_hosts_near,
        reach=lambda ruleset: ruleset.reach.attach,
    ),
    OrderRule(
        Board,
        plan_board,
        is_offered=lambda state, ship: ship.spec.boarding,
        targets=lambda state, ship: state.attached_to(ship) if ship.spec.boarding else [],
    ),
    OrderRule(Detach, plan_detach, is_offered=lambda state, ship: ship.host is not None),
)
