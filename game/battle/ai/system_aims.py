"""Roughly what a ship's beam or token would gain from many spots and headings, so that it moves for them.

Arrays run target by pose. `system_orders` has the last word, once the ship is there.
"""

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, ring
from game.battle.ai.counter_values import harm_of
from game.battle.ai.enemy_exposure import EnemyExposure
from game.battle.ai.move_scores import MoveScores
from game.battle.ai.subjects import Mover, Others
from game.battle.ai.system_orders import NEAREST_TARGETS, drag_gains, lay_gains, price_of_use, signs
from game.battle.ai.trap_costs import costs_of_dragging
from game.battle.ai.turn_plan import TurnPlan
from game.battle.content.effect_conditions import Moment, includes
from game.battle.content.effect_systems import Beam, Token
from game.battle.model.effects_in_play import EffectInPlay
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import likelihood
from game.battle.rules.beams import beams_of
from game.battle.rules.tokens import landing_offset, tokens_of

_BOWS = ring(8)
System = tuple[EffectInPlay, Beam | Token]


def ready_systems(state: BattleState, ship: Ship) -> list[System]:
    """Those that it could yet use after a move."""
    found: list[System] = [] if "beamed" in ship.deeds else [*beams_of(state, ship)]
    found += [] if "laid" in ship.deeds else tokens_of(state, ship)
    return [
        (source, kind)
        for source, kind in found
        if ship.has(kind.spend)
        and (kind.uses == "nothing" or (kind.uses == "attack" and ship.has_whole_attack))
    ]


def is_aimed(systems: list[System]) -> bool:
    """Whether the way that the ship faces matters to any of them."""
    return any(kind.kind == "token" or kind.when.arc for _, kind in systems)


def _open_to_beam(plan: TurnPlan, mover: Mover, targets: Ints, source: EffectInPlay, kind: Beam) -> Flags:
    arrays, them = plan.arrays, Others(mover, targets[:, None])
    state = arrays.state
    is_open: Flags = (them.gaps <= kind.within) & EnemyExposure(arrays, mover.row, mover.at, targets).in_sight
    is_open &= source.holds(mover, Moment(state.progress.round, mover.moved, other=them, gap=them.gaps))
    fired_at = Moment(state.progress.round, False, "fire", "defence", mover, them.gaps)
    for ban in state.effects.by_topic["forbid"]:
        is_open &= ~(ban.holds(them, fired_at) & arrays.hostile[them.rows])
    return is_open


def _beam_gains(plan: TurnPlan, mover: Mover, source: EffectInPlay, kind: Beam) -> Floats:
    arrays, best = plan.arrays, np.zeros(len(mover.at))
    targets = mover.neighbours(NEAREST_TARGETS)
    targets = targets[includes(kind.ships, friendly=arrays.side[targets] == mover.side)]
    if not targets.size:
        return best
    for row, is_open in zip(targets.tolist(), _open_to_beam(plan, mover, targets, source, kind), strict=True):
        if not is_open.any():
            continue
        target, sign = arrays.ships[row], signs(plan)[row]
        gains = -sign * harm_of(arrays.state, kind, target) * arrays.next_hit[row]
        if (kind.pull or kind.push) and kind.damage < target.hull and not arrays.attached[row]:
            way = mover.at - arrays.at[row]
            gaps = (np.abs(way) - target.radius - mover.ship.radius).clip(0)
            ends = arrays.at[row] + np.exp(1j * np.angle(way)) * (np.minimum(kind.pull, gaps) - kind.push)
            moved = drag_gains(plan, mover.row, kind, row, mover.at, ends)
            moved -= sign * costs_of_dragging(arrays, row, ends)
            gains = gains + moved * (arrays.grid.room(ends) >= target.radius)
        best = np.maximum(best, gains * is_open)
    return best * float(likelihood(kind.chance))


def _token_gains(plan: TurnPlan, mover: Mover, source: EffectInPlay, kind: Token) -> Floats:
    places = mover.at + mover.bow * landing_offset(mover.ship, kind)
    holds = source.holds(mover, Moment(mover.state.progress.round, mover.moved))
    gains: Floats = lay_gains(plan, mover.row, kind, mover.at, places) * holds
    return gains * (plan.arrays.grid.room(places) > 0)


def _best_shots(plan: TurnPlan, options: MoveScores) -> Floats:
    """The worth of the shot that the ship would have, if it went to each spot."""
    arrays, exposure = plan.arrays, options.exposure
    gains = options.odds(plan.at).shots.lands * exposure.aim * arrays.next_hit[options.enemies, None]
    shots: Floats = (gains * (exposure.gaps <= arrays.range[options.row])).max(axis=0, initial=0)
    return shots.clip(float(shots[0]))


def gains_facing(plan: TurnPlan, options: MoveScores, spots: Ints, bows: Spots) -> Floats:
    """Net of what the use gives up. `spots` and `bows` go in pairs."""
    arrays, row = plan.arrays, options.row
    mover = Mover(arrays, row, options.spots[spots], arrays.at)
    mover.bow = bows
    best = np.zeros(len(spots))
    for source, kind in ready_systems(arrays.state, mover.ship):
        gains = (
            _beam_gains(plan, mover, source, kind)
            if kind.kind == "beam"
            else _token_gains(plan, mover, source, kind)
        )
        shots = _best_shots(plan, options)[spots] if kind.uses == "attack" else 0
        best = np.maximum(best, gains - shots - price_of_use(plan, row, kind, 0))
    return best


def gains_by_spot(plan: TurnPlan, options: MoveScores, systems: list[System]) -> Floats:
    """At the end of each move, on the best heading. A ship that stays put keeps its own."""
    count, turns = len(options.candidates.ends), _BOWS if is_aimed(systems) else _BOWS[:1]
    bows = np.tile(turns, (count, 1))
    bows[0] = plan.arrays.bow[options.row]
    gains = gains_facing(plan, options, np.arange(count).repeat(len(turns)), bows.ravel())
    best: Floats = gains.reshape(bows.shape).max(axis=1)
    return best
