"""When a beam is worth using, or a token worth laying. Values are in victory points."""

from dataclasses import replace

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints
from game.battle.ai.counter_values import harm_of, scarcity
from game.battle.ai.situation import worth_of
from game.battle.ai.trap_costs import cost_of_trap
from game.battle.ai.turn_plan import TurnPlan
from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_conditions import includes
from game.battle.content.effect_systems import Beam, Token, Uses
from game.battle.geometry.measure import within
from game.battle.model import commands as cmd
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.rules.abilities import likelihood
from game.battle.rules.beams import BeamPlan, beams_of, plan_beam
from game.battle.rules.scoring import presence, touches, weight_in
from game.battle.rules.tokens import LayPlan, plan_lay, tokens_of

_LEAST_GAIN = 0.15
_SAVED_FOR_LATER = 1.0
"""What a use must gain, if the ship will then have none left."""
_NEAREST_TARGETS = 12
_BROUGHT_TO_BEAR = 0.3
"""The share of a hit that one more gun in range is worth."""
_IN_THE_WAY, _ON_A_ZONE = 0.12, 0.25
"""The shares of a hit that a trap is worth: for each enemy near it, and for a zone that it guards."""
_PER_BONUS = 0.1
"""The share of a hit that a point of bonus is worth, for a ship that has enemies near."""


def _signs(plan: TurnPlan) -> Ints:
    return np.where(plan.arrays.side == plan.arrays.values.side, 1, -1)


def _zone_gain(plan: TurnPlan, before: Ship, after: Ship) -> float:
    state, side, gain = plan.arrays.state, plan.arrays.values.side, 0.0
    for hold in plan.arrays.values.holds:
        for zone in state.setup.zones_for(hold):
            if change := (touches(after, zone) - touches(before, zone)) * weight_in(hold, before):
                counts = presence(state, zone, hold)
                lead = counts[side] - max((n for other, n in counts.items() if other != side), default=0)
                change *= 1 if before.side == side else -1
                gain += hold.points * (np.sign(lead + change) - np.sign(lead) + 0.3 * np.sign(change))
    # A ship that has yet to act can fly back.
    is_settled = state.ruleset.options.alternates and "activated" in before.deeds
    return float(gain) * (0.8 if is_settled else 0.35)


def _guns_on(plan: TurnPlan, target: Ship, guns: Flags) -> int:
    arrays = plan.arrays
    gaps = np.abs(arrays.at - complex(*target.at)) - arrays.radius - target.radius
    moves = np.array(["moved" not in ship.deeds for ship in arrays.ships]) | (_signs(plan) < 0)
    return int(np.count_nonzero(guns & (gaps <= arrays.range + arrays.move * moves / 2)))


def _drag_gain(plan: TurnPlan, beam: BeamPlan, there: Ship) -> float:
    arrays, target = plan.arrays, beam.target
    row, is_friend = arrays.row[target.id], target.side == arrays.values.side
    guns = arrays.on_table & (arrays.side != target.side)
    if not is_friend:
        guns &= np.array(["attacked" not in ship.deeds for ship in arrays.ships])
        guns[arrays.row[beam.ship.id]] &= beam.kind.uses != "attack"
    exposed = min(3, _guns_on(plan, there, guns)) - min(3, _guns_on(plan, target, guns))
    harm = _BROUGHT_TO_BEAR * exposed * arrays.next_hit[row]
    harm += sum(cost_of_trap(arrays, trap) for trap in beam.traps)
    return float(-harm if is_friend else harm) + _zone_gain(plan, target, there)


def _beam_gain(plan: TurnPlan, beam: BeamPlan) -> float:
    arrays, target = plan.arrays, beam.target
    row = arrays.row[target.id]
    gain = -_signs(plan)[row] * harm_of(arrays.state, beam.kind, target) * arrays.next_hit[row]
    if beam.end and beam.kind.damage < target.hull:
        gain += _drag_gain(plan, beam, replace(target, at=beam.end))
    return float(gain * likelihood(beam.kind.chance))


def _trap_gain(plan: TurnPlan, lay: LayPlan, gaps: Floats, subject: Flags) -> float:
    """It harms a ship that comes in, or else keeps it out. One that is already inside does not set it off."""
    arrays, kind = plan.arrays, lay.kind
    hits = (
        arrays.next_hit
        * np.minimum(harm_of(arrays.state, kind), arrays.hull)
        * float(likelihood(kind.chance))
    )
    nearness = np.exp(-gaps.clip(0) / arrays.move.clip(1)) * (gaps > 0) * subject
    gain = _IN_THE_WAY * float(-_signs(plan) * hits @ nearness)
    zones = (zone for hold in arrays.values.holds for zone in arrays.state.setup.zones_for(hold))
    guards = any(within(-zone.shape.depth(lay.laid.at), kind.within) for zone in zones)
    return gain + _ON_A_ZONE * guards * float((hits * subject * (gaps > 0))[arrays.hostile].max(initial=0))


def _lay_gain(plan: TurnPlan, lay: LayPlan) -> float:
    arrays, kind, at = plan.arrays, lay.kind, complex(*lay.laid.at)
    state, values = arrays.state, arrays.values
    like = (
        each
        for each in state.progress.tokens.values()
        if each.name == kind.name and each.player == lay.laid.player
    )
    if not (values.turns_left or values.enemy_follows) or any(
        abs(complex(*each.at) - at) < kind.within for each in like
    ):
        return 0.0
    gaps = np.abs(plan.at - at) - arrays.radius - kind.within
    subject = arrays.on_table & includes(kind.ships, friendly=arrays.side == values.side)
    gain = _trap_gain(plan, lay, gaps, subject) if kind.is_trap else 0.0
    if np.count_nonzero(arrays.hostile & (gaps <= arrays.move + arrays.range)):
        inside = float((_signs(plan) * arrays.next_hit) @ (subject & (gaps <= 0)))
        gain += _PER_BONUS * inside * sum(worth_of(state, each) for each in kind.effects)
    return gain / (2 if lay.replaced else 1)


def _price(plan: TurnPlan, row: int, kind: Beam | Token, shot: float) -> float:
    """What using it gives up. `shot` is the worth of the best attack that the ship could make instead."""
    arrays, ship = plan.arrays, plan.arrays.ships[row]
    costs = [Amount(name, -number) for name, number in kind.spend]
    price = _LEAST_GAIN + _SAVED_FOR_LATER * scarcity(arrays.state, ship, costs, arrays.values.turns_left)
    if kind.uses == "move" and (intent := plan.intents.get(row)):
        price += max(0.0, intent.value - intent.staying_value) + shot * (
            intent.tactic in ("move_first", "ram")
        )
    return price + shot * (kind.uses == "attack")


def has_systems(plan: TurnPlan, row: int) -> bool:
    state, ship = plan.arrays.state, plan.arrays.ships[row]
    return ship.on_table and bool(beams_of(state, ship) or tokens_of(state, ship))


def best_system(plan: TurnPlan, row: int, shot: float, only: Uses | None) -> cmd.Beam | cmd.Lay | None:
    """From where the ship is, if one gains more than it gives up. `only` is what it must use, if given."""
    arrays, choices = plan.arrays, []
    state, ship = arrays.state, arrays.ships[row]
    reach = max((kind.within for _, kind in beams_of(state, ship)), default=None)
    near = [] if reach is None else sorted(state.near(ship, reach), key=ship.gap_to)[:_NEAREST_TARGETS]
    commands: list[cmd.Beam | cmd.Lay] = [cmd.Beam(ship=ship.id, target=other.id) for other in near]
    commands.append(cmd.Lay(ship=ship.id))
    for command in commands:
        try:
            use = plan_beam(state, command) if isinstance(command, cmd.Beam) else plan_lay(state, command)
        except IllegalCommandError:
            continue
        if only not in (None, use.kind.uses):
            continue
        gain = _beam_gain(plan, use) if isinstance(use, BeamPlan) else _lay_gain(plan, use)
        choices.append((gain - _price(plan, row, use.kind, shot), command))
    gain, best = max(choices, key=lambda choice: choice[0], default=(0, None))
    return best if gain > 0 else None
