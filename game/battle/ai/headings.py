"""Which way a ship should face: at what it could ram, with its arcs bearing, and its stern from the guns."""

import math

import numpy as np

from game.battle.ai.array_types import Floats
from game.battle.ai.move_scores import MoveScores
from game.battle.ai.situation import Situation
from game.battle.ai.system_aims import gains_facing
from game.battle.ai.turn_plan import TurnPlan

_HEADINGS = np.radians(np.arange(0, 360, 10))
_BOWS = np.exp(1j * _HEADINGS)
_TURNS_BACK = np.exp(-1j * _HEADINGS[:, None])
_TIE_BREAK = 0.001
_STERN_ARC = math.radians(45)
_SHOT_IN_HAND = 1000
_WORTH_A_TURN = 0.25
"""The least gain for which a ship that is staying put turns on the spot."""


def _ram_values(plan: TurnPlan, options: MoveScores, spot: int, off_bow: Floats) -> Floats:
    arrays, row, enemies, exposure = plan.arrays, options.row, options.enemies, options.exposure
    reach = arrays.state.ruleset.reach
    nearness = 1 / (1 + (exposure.gaps[:, spot] / (arrays.move[row] * reach.ram_moves + 1)) ** 4)
    gains = np.maximum(plan.attacks.ram_gains(row, enemies)[0], 0.1) * arrays.hostile[enemies]
    weights = gains**2 * nearness * np.where(exposure.in_sight[:, spot], 1, 0.3)
    faced = 1 / (1 + (off_bow / max(math.radians(reach.ram_arc), 0.1)) ** 4)
    values: Floats = faced @ weights
    return values


def _stern_risks(plan: TurnPlan, options: MoveScores, spot: int, off_bow: Floats) -> Floats:
    """An enemy must fly to the edge of the arc, or past the ship, whichever is nearer."""
    arrays, enemies = plan.arrays, options.enemies
    apart = np.abs(arrays.at[enemies] - options.spots[spot])
    off_arc = np.minimum(np.maximum(math.pi - off_bow - _STERN_ARC, 0), math.pi / 2)
    to_go = apart * np.sin(off_arc) + np.maximum(np.cos(off_bow), 0) * 2
    gets_there = 1 / (1 + (to_go / arrays.move[enemies]) ** 4)
    threats = options.odds(plan.at).pressure[:, spot] ** (1 / plan.difficulty.enemy_focus)
    risks: Floats = gets_there @ ((threats + 0.1) * arrays.hostile[enemies])
    return risks * plan.difficulty.stern_care


def _turning(plan: TurnPlan, options: MoveScores, spot: int) -> Situation:
    """The ship on every heading."""
    turning = Situation(plan.arrays, options.row, np.full(len(_HEADINGS), options.spots[spot]), plan.at)
    turning.ship.bow = _BOWS
    return turning


def _fire_values(plan: TurnPlan, options: MoveScores, spot: int) -> Floats:
    """For a ship with arcs. A shot that it is about to take outweighs all else."""
    arrays, row, exposure = plan.arrays, options.row, options.exposure
    shots = (
        _turning(plan, options, spot)
        .attack("fire", options.enemies)
        .with_shields(arrays.shield_worth, options.enemies[:, None])
    )
    chances = np.broadcast_to(shots.lands, (len(options.enemies), len(_HEADINGS)))
    intent = plan.intents.get(row)
    if intent and intent.tactic == "move_first" and intent.blow and intent.spot == spot:
        return np.asarray(chances[options.enemies == intent.blow.target][0] * _SHOT_IN_HAND)
    return np.asarray(chances[exposure.gaps[:, spot].argmin()])


def _facing_risks(plan: TurnPlan, options: MoveScores, spot: int, off_bow: Floats) -> Floats:
    """Where the stern is no worse than the sides. Other things being equal, it faces the nearest enemy."""
    arrays, row, gaps = plan.arrays, options.row, options.exposure.gaps[:, spot]
    risks: Floats = off_bow[:, gaps.argmin()] * _TIE_BREAK
    guards = (each for each in arrays.state.effects.by_roll["fire", "defence"] if each.effect.when.arc)
    if not any(arrays.ships[row].fits(each.effect.when, each.subjects) for each in guards):
        return risks
    shots = _turning(plan, options, spot).defence("fire", options.enemies)
    hits = shots.with_shields(arrays.shield_worth, row).lands * arrays.next_hit[row]
    in_reach = gaps <= (arrays.move + arrays.range)[options.enemies]
    risks += (in_reach * arrays.hostile[options.enemies]) @ hits
    return risks


def best_heading(plan: TurnPlan, options: MoveScores, spot: int) -> float | None:
    """None if it makes no difference, or too little to turn on the spot for."""
    arrays, ship = plan.arrays, plan.arrays.ships[options.row]
    effects, gains = arrays.state.effects, options.system_gains
    has_use = gains is not None and gains[spot] > 0
    minds_arcs = effects.mind_arcs or has_use
    if not (ship.spec.ram or minds_arcs) or not arrays.hostile[options.enemies].any():
        return None
    ways = arrays.at[options.enemies] - options.spots[spot]
    off_bow = np.abs(np.angle(ways * _TURNS_BACK))
    values = _ram_values(plan, options, spot, off_bow) if ship.spec.ram else np.zeros(len(_HEADINGS))
    if minds_arcs:
        risks = _stern_risks if effects.mind_sterns else _facing_risks
        values = np.sqrt(values) / 2 - risks(plan, options, spot, off_bow)
        if has_use:
            values += gains_facing(plan, options, np.full(len(_BOWS), spot), _BOWS)
        if arrays.aims[options.row]:
            values += _fire_values(plan, options, spot)
        as_it_is = values[round(ship.heading / 360 * len(_HEADINGS)) % len(_HEADINGS)]
        if spot == 0 and ship.on_table and values.max() - as_it_is < _WORTH_A_TURN:
            return None
    return round(math.degrees(_HEADINGS[values.argmax()]))
