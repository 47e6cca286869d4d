"""Ramming."""

from typing import NamedTuple

from game.battle.geometry.measure import rounded_up, within
from game.battle.geometry.spots import first_free_spot_ahead, nearest_free_spot
from game.battle.model.commands import Ram
from game.battle.model.events import RamEnded
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import attacks, requirements
from game.battle.rules.abilities import move_of
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.contest import Contest, contest
from game.battle.rules.damage import follow_up, strike
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Events
from game.battle.rules.traps import require_no_trap
from game.core.dice import DiceSource
from game.core.plane import Point, ahead, bearing, turn_between


class RamPlan(NamedTuple):
    aimed: Contest
    tie_hurts: bool

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        ship, target = self.aimed.attack.ship, self.aimed.defence.ship
        yield from attacks.declare(state, self.aimed)
        rolled = yield from attacks.roll(state, dice, self.aimed)
        if rolled.result != "tie" or self.tie_hurts:
            is_hurt = yield from strike(state, dice, self.aimed.defence, ship.player)
            if rolled.result != "win":
                yield from strike(
                    state, dice, self.aimed.attack, target.player, point_of_impact(ship, target)
                )
            if is_hurt:
                yield from follow_up(state, dice, self.aimed)
        if state.ship(ship.id).on_table:
            yield RamEnded(
                ship=ship.id, at=far_side(state, ship, target), heading=bearing(ship.at, target.at)
            )
        yield from settle_wrecks(state, dice, {ship.id: target.player, target.id: ship.player})


def ram_reach(state: BattleState, ship: Ship) -> float:
    return move_of(state, ship) * state.ruleset.reach.ram_moves


def point_of_impact(ship: Ship, target: Ship) -> Point:
    return ahead(target.at, bearing(target.at, ship.at), ship.radius + target.radius)


def far_side(state: BattleState, ship: Ship, target: Ship, *, destroyed: bool = False) -> Point:
    """`destroyed` foresees that the target's base will be out of the way."""
    heading = bearing(ship.at, target.at)
    beyond = ahead(target.at, heading, target.radius + ship.radius)
    board, ignore = state.board, (ship.id, target.id) if destroyed else (ship.id,)
    spot = first_free_spot_ahead(board, beyond, heading, ship.radius, ignore)
    return spot or nearest_free_spot(board, beyond, ship.radius, ignore, seen_from=target.at) or ship.at


def _require_clear_run(state: BattleState, ship: Ship, target: Ship) -> None:
    impact = point_of_impact(ship, target)
    if solids := state.board.solid.swept(ship.at, impact, ship.radius):
        raise IllegalCommandError(Reason.BLOCKED, f"{solids[0].name} is in the way")
    group = {member.id for member in state.group_of(target)}
    for other in map(state.ship, state.board.bases_swept(ship.at, impact, ship.radius)):
        if other.side != ship.side and other.id not in group:
            raise IllegalCommandError(Reason.BLOCKED, f"{other.name} is in the way")


def plan_ram(state: BattleState, command: Ram) -> RamPlan:
    ship = requirements.acting_ship(state, command.ship)
    if not ship.spec.ram:
        raise IllegalCommandError(Reason.NOT_EQUIPPED, f"{ship.name} is not built to ram")
    target = requirements.enemy_ship(state, ship, command.target)
    requirements.require_unattached(state, ship, "ram")
    requirements.require_move(ship)
    requirements.require_attack(ship)
    requirements.require_reach(ship, target, ram_reach(state, ship), "its ram")
    off_bow, arc = abs(turn_between(ship.heading, bearing(ship.at, target.at))), state.ruleset.reach.ram_arc
    if not within(off_bow, arc):
        raise IllegalCommandError(
            Reason.NOT_FACING,
            f"{target.name} is {rounded_up(off_bow):g}° off the bow; a ram must be within {arc:g}°",
        )
    _require_clear_run(state, ship, target)
    require_no_trap(state, ship, (ship.at, point_of_impact(ship, target)))
    requirements.require_allowed(state, ship, "ram", target)
    return RamPlan(
        aimed=contest(state, "ram", ship, target),
        tie_hurts=state.ruleset.options.ram_tie_hurts == "both",
    )


def _targets(state: BattleState, ship: Ship) -> list[Ship]:
    return state.enemies_near(ship, ram_reach(state, ship)) if ship.spec.ram else []


ORDER_RULES = (OrderRule(Ram, plan_ram, is_offered=lambda state, ship: ship.spec.ram, targets=_targets),)
