"""A system that is aimed at one ship: it pulls, pushes, damages, or changes counters."""

import math
from typing import NamedTuple

from game.battle.content.effect_conditions import includes
from game.battle.content.effect_systems import Beam
from game.battle.content.effect_text import about_ship
from game.battle.model import commands as cmd
from game.battle.model.effects_in_play import EffectInPlay
from game.battle.model.events import Beamed, Dragged
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.abilities import fitted, holds_for
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.counters import change_counters, counted, price_of
from game.battle.rules.damage import deliver, lands
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Events
from game.battle.rules.traps import Trap, spring, traps_along
from game.core.dice import DiceSource
from game.core.plane import Point, ahead, bearing

_STEP_INCHES = 0.05


class BeamPlan(NamedTuple):
    kind: Beam
    ship: Ship
    target: Ship
    end: Point | None
    """Where the target is dragged to, if it survives the damage."""
    traps: tuple[Trap, ...]

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        kind, target = self.kind, self.target.id
        yield Beamed(ship=self.ship.id, name=kind.name, target=target, uses=kind.uses)
        yield from change_counters(state, price_of(self.ship, kind))
        if not (yield from lands(kind, dice, target)):
            return
        struck: dict[str, int | None] = {target: self.ship.player}
        yield from deliver(state, kind, target, self.ship.player)
        if self.end and state.ship(target).on_table:
            yield Dragged(ship=target, at=self.end)
            yield from spring(state, dice, self.traps, struck)
        yield from settle_wrecks(state, dice, struck)


def beams_of(state: BattleState, ship: Ship) -> list[tuple[EffectInPlay, Beam]]:
    """Whether or not they hold."""
    found = ((each, each.effect) for each in fitted(state, ship, "beam")) if "beam" in state.topics else ()
    return [(each, kind) for each, kind in found if kind.kind == "beam"]


def _dragged_to(state: BattleState, ship: Ship, target: Ship, kind: Beam) -> Point | None:
    """As far as terrain and the table's edge allow, and then back to where there is room for its base."""
    inches = min(kind.pull, ship.gap_to(target)) if kind.pull else kind.push
    way = bearing(target.at, ship.at) if kind.pull else bearing(ship.at, target.at)
    board = state.board
    for step in range(0 if state.attached_to(target) else math.floor(inches / _STEP_INCHES)):
        end = ahead(target.at, way, inches - step * _STEP_INCHES)
        if board.is_free(end, target.radius, (target.id,)) and board.is_passable(
            (target.at, end), target.radius
        ):
            return end
    return None


def _aimed(state: BattleState, ship: Ship, target: Ship, source: EffectInPlay, kind: Beam) -> BeamPlan:
    requirements.require_spare(ship, kind.uses)
    requirements.require_price(ship, kind)
    requirements.require_reach(ship, target, kind.within, kind.name)
    requirements.require_clear_line(state, ship, target)
    if not holds_for(state, source, ship, target):
        raise IllegalCommandError(Reason.FORBIDDEN, f"Not now: {about_ship(kind, ship.name)}")
    if target.side != ship.side:
        requirements.require_open_to(state, target, "fire", ship)
    end = _dragged_to(state, ship, target, kind)
    if not (end or kind.damage or any(counted(target, change) for change in kind.add)):
        held = "is in an attached group" if state.attached_to(target) else "has no room to move"
        why = f"{target.name} {held}" if kind.pull or kind.push else f"It would do nothing to {target.name}"
        raise IllegalCommandError(Reason.BAD_TARGET, why)
    return BeamPlan(kind, ship, target, end, traps_along(state, [(target, (target.at, end))] if end else []))


def plan_beam(state: BattleState, command: cmd.Beam) -> BeamPlan:
    """With the first of its beams that can be used on the target."""
    ship = requirements.acting_ship(state, command.ship)
    if not (beams := beams_of(state, ship)):
        raise IllegalCommandError(Reason.NOT_EQUIPPED, f"{ship.name} has no beam")
    target = requirements.other_ship(state, ship, command.target)
    if "beamed" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} has used its beam this turn")
    is_friend, refusals = target.side == ship.side, []
    for source, kind in beams:
        if includes(kind.ships, friendly=is_friend):
            try:
                return _aimed(state, ship, target, source, kind)
            except IllegalCommandError as refusal:
                refusals.append(refusal)
    wrong_side = f"{target.name} is {'friendly' if is_friend else 'an enemy'}"
    raise refusals[0] if refusals else IllegalCommandError(Reason.BAD_TARGET, wrong_side)


def _targets(state: BattleState, ship: Ship) -> list[Ship]:
    beams = beams_of(state, ship)
    return state.near(ship, max(kind.within for _, kind in beams)) if beams else []


def _is_meant_for(ship: Ship, other: Ship) -> bool:
    beams = (each for ability in ship.abilities for each in ability.effects if each.kind == "beam")
    return any(includes(each.ships, friendly=other.side == ship.side) for each in beams)


ORDER_RULES = (
    OrderRule(
        cmd.Beam,
        plan_beam,
        is_offered=lambda state, ship: bool(beams_of(state, ship)),
        targets=_targets,
        is_meant_for=_is_meant_for,
    ),
)
