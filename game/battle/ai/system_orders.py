"""When a beam is worth using, or a token worth laying. Values are in victory points."""

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots
from game.battle.ai.counter_values import harm_of, scarcity
from game.battle.ai.situation import worth_of
from game.battle.ai.trap_costs import cost_of_trap
from game.battle.ai.turn_plan import TurnPlan
from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_conditions import includes
from game.battle.content.effect_systems import Beam, Token, Uses
from game.battle.model import commands as cmd
from game.battle.model.refusal import IllegalCommandError
from game.battle.rules.abilities import likelihood
from game.battle.rules.beams import BeamPlan, beams_of, plan_beam
from game.battle.rules.scoring import presence, weight_in
from game.battle.rules.tokens import LayPlan, plan_lay, tokens_of

_LEAST_GAIN = 0.15
_SAVED_FOR_LATER = 1.0
"""What a use must gain, if the ship will then have none left."""
NEAREST_TARGETS = 12
_BROUGHT_TO_BEAR = 0.3
"""The share of a hit that one more gun in range is worth."""
_IN_THE_WAY, _ON_A_ZONE = 0.12, 0.25
"""The shares of a hit that a trap is worth: for each enemy near it, and for a zone that it guards."""
_PER_BONUS = 0.1
"""The share of a hit that a point of bonus is worth, for a ship that has enemies near."""


def signs(plan: TurnPlan) -> Ints:
    """1 for each friend, and -1 for each enemy."""
    return np.where(plan.arrays.side == plan.arrays.values.side, 1, -1)


def _zone_gains(plan: TurnPlan, row: int, ends: Spots) -> Floats:
    arrays, target = plan.arrays, plan.arrays.ships[row]
    state, side, gains = arrays.state, arrays.values.side, np.zeros(len(ends))
    zones = [(hold, zone) for hold in arrays.values.holds for zone in state.setup.zones_for(hold)]
    inside = plan.zones.inches_short(np.append(arrays.at[row], ends), target.radius) == 0
    for (hold, zone), touches in zip(zones, inside.astype(int), strict=True):
        if (change := (touches[1:] - touches[0]) * weight_in(hold, target) * signs(plan)[row]).any():
            counts = presence(state, zone, hold)
            lead = counts[side] - max((n for other, n in counts.items() if other != side), default=0)
            gains += hold.points * (np.sign(lead + change) - np.sign(lead) + 0.3 * np.sign(change))
    # A ship that has yet to act can fly back.
    is_settled = state.ruleset.options.alternates and "activated" in target.deeds
    return gains * (0.8 if is_settled else 0.35)


def drag_gains(plan: TurnPlan, row: int, kind: Beam, target: int, spots: Spots, ends: Spots) -> Floats:
    """From the guns and the zones, when the ship at each of `spots` drags the target to each of `ends`."""
    arrays, sign = plan.arrays, signs(plan)[target]
    guns = arrays.on_table & (arrays.side != arrays.side[target])
    if sign < 0:
        guns &= np.array(["attacked" not in ship.deeds for ship in arrays.ships])
    is_armed, guns[row] = guns[row] and kind.uses != "attack", False
    moves = np.array(["moved" not in ship.deeds for ship in arrays.ships]) | (signs(plan) < 0)
    reach = arrays.range + arrays.radius + arrays.radius[target]
    others_at, others_reach = arrays.at[guns, None], (reach + arrays.move * moves / 2)[guns, None]

    def guns_on(at: Spots) -> Floats:
        own = is_armed * (np.abs(spots - at) <= reach[row])
        return np.asarray(np.minimum(3, (np.abs(others_at - at) <= others_reach).sum(axis=0) + own))

    exposed = guns_on(ends) - guns_on(arrays.at[target : target + 1])
    gains: Floats = -sign * _BROUGHT_TO_BEAR * exposed * arrays.next_hit[target]
    return gains + _zone_gains(plan, target, ends)


def _beam_gain(plan: TurnPlan, beam: BeamPlan) -> float:
    arrays, target = plan.arrays, beam.target
    row = arrays.row[target.id]
    gain = -signs(plan)[row] * harm_of(arrays.state, beam.kind, target) * arrays.next_hit[row]
    if beam.end and beam.kind.damage < target.hull:
        user, end = arrays.row[beam.ship.id], np.array([complex(*beam.end)])
        gain += drag_gains(plan, user, beam.kind, row, arrays.at[user : user + 1], end)[0]
        gain -= signs(plan)[row] * sum(cost_of_trap(arrays, trap) for trap in beam.traps)
    return float(gain * likelihood(beam.kind.chance))


def _trap_gains(plan: TurnPlan, kind: Token, places: Spots, gaps: Floats, subject: Flags) -> Floats:
    """It harms a ship that comes in, or else keeps it out. One that is already inside does not set it off."""
    arrays = plan.arrays
    harm = np.minimum(harm_of(arrays.state, kind), arrays.hull) * float(likelihood(kind.chance))
    hits = (arrays.next_hit * harm * subject)[:, None] * (gaps > 0)
    nearness = np.exp(-gaps.clip(0) / arrays.move.clip(1)[:, None])
    guards = (plan.zones.inches_short(places, kind.within) == 0).any(axis=0)
    gains: Floats = -_IN_THE_WAY * signs(plan) @ (hits * nearness)
    gains += _ON_A_ZONE * guards * hits[arrays.hostile].max(axis=0, initial=0)
    return gains


def lay_gains(plan: TurnPlan, row: int, kind: Token, spots: Spots, places: Spots) -> Floats:
    """When the ship at each of `spots` lays the token at each of `places`."""
    arrays, gains = plan.arrays, np.zeros(len(places))
    state, values = arrays.state, arrays.values
    if not (values.turns_left or values.enemy_follows):
        return gains
    apart = np.abs(plan.at[:, None] - places)
    apart[row] = np.abs(spots - places)
    gaps = apart - arrays.radius[:, None] - kind.within
    subject = arrays.on_table & includes(kind.ships, friendly=arrays.side == values.side)
    if kind.is_trap:
        gains += _trap_gains(plan, kind, places, gaps, subject)
    if kind.effects:
        is_contested = (gaps <= (arrays.move + arrays.range)[:, None])[arrays.hostile].any(axis=0)
        inside = (signs(plan) * arrays.next_hit * subject) @ (gaps <= 0)
        gains += _PER_BONUS * is_contested * inside * sum(worth_of(state, each) for each in kind.effects)
    for each in state.progress.tokens.values():
        if (each.name, each.player) == (kind.name, arrays.ships[row].player):
            gains *= np.abs(complex(*each.at) - places) >= kind.within
    return gains


def _lay_gain(plan: TurnPlan, row: int, lay: LayPlan) -> float:
    gains = lay_gains(plan, row, lay.kind, plan.at[row : row + 1], np.array([complex(*lay.laid.at)]))
    return float(gains[0]) / (2 if lay.replaced else 1)


def price_of_use(plan: TurnPlan, row: int, kind: Beam | Token, shot: float) -> float:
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
    near = [] if reach is None else sorted(state.near(ship, reach), key=ship.gap_to)[:NEAREST_TARGETS]
    commands: list[cmd.Beam | cmd.Lay] = [cmd.Beam(ship=ship.id, target=other.id) for other in near]
    commands.append(cmd.Lay(ship=ship.id))
    for command in commands:
        try:
            use = plan_beam(state, command) if isinstance(command, cmd.Beam) else plan_lay(state, command)
        except IllegalCommandError:
            continue
        if only not in (None, use.kind.uses):
            continue
        gain = _beam_gain(plan, use) if isinstance(use, BeamPlan) else _lay_gain(plan, row, use)
        choices.append((gain - price_of_use(plan, row, use.kind, shot), command))
    gain, best = max(choices, key=lambda choice: choice[0], default=(0, None))
    return best if gain > 0 else None
