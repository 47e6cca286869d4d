"""Everywhere that a ship can strike next. A base that is clear of these areas is safe from it.

Bases do not limit where it may end its move, since they can move first.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from game.battle.content.effect_conditions import lies_in
from game.battle.geometry.obstacles import Points
from game.battle.geometry.rays import Fan, MoveReach, in_sight, move_reach, ray_lengths
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.bans import Opening, as_turn_starts, once_moved, opening
from game.battle.preview.readiness import is_alternating
from game.battle.preview.supposing import Supposed, after_move
from game.battle.rules.abilities import OneShip, range_of, stretch
from game.battle.rules.movement import pace_of
from game.battle.rules.order_of_play import later_players, waiting_ships
from game.battle.rules.ramming import ram_reach

_SPOT_SPACING = 0.8
"""Inches between the places from which its fire is traced."""
_RAM_RAYS = 181


@dataclass(frozen=True)
class StrikeArea:
    shots: list[Fan]
    boarding: list[Fan]
    ram: Fan | None
    blind: Fan | None = None
    """What a minimum range takes out of `shots`."""


def ram_run(state: BattleState, ship: Ship, ignoring: Collection[str] = ()) -> Fan:
    """Its cone, as far as it can go each way before terrain or an enemy stops it."""
    arc, reach = state.ruleset.reach.ram_arc, ram_reach(state, ship)
    ways = np.exp(1j * np.radians(ship.heading + np.linspace(-arc, arc, _RAM_RAYS)))
    # A ship in a group does not shield the rest of it.
    enemies = (each for each in state.enemies_near(ship, reach) if not state.attached_to(each))
    bases = [(each.at, each.radius) for each in enemies if each.id not in ignoring]
    origin = complex(*ship.at)
    return Fan(
        origin, ways, ray_lengths(state.board.solid, origin, ways, reach, ship.radius, bases) + ship.radius
    )


def next_to_strike(state: BattleState, side: int) -> list[tuple[Ship, bool]]:
    """Each enemy of a side that will act again, and whether that is only in the next round."""
    progress, setup = state.progress, state.setup
    enemies = [
        each for each in state.ships if each.side != side and state.ship(each.carrier or each.id).on_table
    ]
    if is_alternating(state):
        sooner = {ship.id for player in setup.players for ship in waiting_ships(state, player)}
        sooner |= {ship.id for ship in enemies if ship.id == progress.active and "attacked" not in ship.deeds}
    elif progress.stage == "deploy":
        sooner = {ship.id for ship in enemies}
    else:
        players = (progress.turn_of, *later_players(state))
        sooner = {ship.id for ship in enemies if ship.player in players}
    has_next_round = progress.round != setup.rounds
    return [(ship, ship.id not in sooner) for ship in enemies if ship.id in sooner or has_next_round]


def _firing_spots(reach: MoveReach) -> Points:
    """Whatever it can hit from inside its move, it can hit from the edge."""
    spots = np.concatenate([reach.furthest.rim, reach.straight.rim, reach.bends])
    spots = spots[np.argsort(-np.abs(spots - reach.straight.origin), kind="stable")]
    # The flanks of terrain give the views round it, so spots there are kept closer together.
    is_beside = np.abs(spots[:, None] - reach.bends).min(axis=1, initial=np.inf) < 2 * _SPOT_SPACING
    cells = np.round(spots / np.where(is_beside, _SPOT_SPACING / 3, _SPOT_SPACING)) + 1e4 * is_beside
    return spots[np.unique(cells, return_index=True)[1]]


def _standing_fire(state: BattleState, ship: Ship, allowed: Opening) -> Fan:
    inches = min(range_of(state, ship) + stretch(state, ship, "range"), allowed.most)
    fan = in_sight(state.board.solid, complex(*ship.at), ship.radius + inches)
    is_shut = lies_in(allowed.shut_arcs, OneShip(state, ship), fan.origin + fan.ways)
    return Fan(fan.origin, fan.ways, np.where(is_shut, 0, fan.lengths))


def strike_area(
    state: BattleState, ship: Ship, *, next_round: bool = False, ignoring: Collection[str] = ()
) -> StrikeArea:
    """`ignoring` are ships that are about to move, and so stop no ram."""
    is_under_way = ship.id == state.progress.active and not next_round
    ship = ship if is_under_way else replace(ship, deeds=frozenset())
    if next_round or not is_alternating(state):
        ship = as_turn_starts(state, ship)
    state = Supposed(state, ship, rounds_later=next_round)
    solid, start = state.board.solid, state.ship(ship.carrier or ship.id)
    # It can let go of a host, but not shake off a boarder.
    is_held = any(other.host == ship.id for other in state.attached_to(ship))
    move = 0 if "moved" in ship.deeds else pace_of(state, state.group_of(ship) if is_held else [ship]).usual
    move += start.radius + ship.radius if ship.carrier else 0
    reach = move_reach(solid, state.setup.table, complex(*start.at), ship.radius, move)
    moved = ship if "moved" in ship.deeds else once_moved(state, ship)
    standing = opening(state, ship, "fire") if ship.on_table else None
    moving = None if "moved" in ship.deeds else opening(state, moved, "fire")
    may_board = (
        ship.spec.boarding and not is_held and any(opening(state, each, "board") for each in (ship, moved))
    )
    boards = ship.radius + state.ruleset.reach.attach if may_board else 0
    passed = reach.straight.grown(ship.radius)
    shots, boarding = [passed] if moving else [], [passed] if boards else []
    if standing:
        shots.append(_standing_fire(state, ship, standing))
    for spot in _firing_spots(reach).tolist():
        there = after_move(moved, (spot.real, spot.imag), ship.heading)
        fires = range_of(Supposed(state, there) if "range" in state.topics else state, there)
        fires = ship.radius + min(fires, moving.most) if moving else 0
        seen = in_sight(solid, spot, max(fires, boards))
        shots += [seen.cut_to(fires)] if moving else []
        boarding += [seen.cut_to(boards)] if boards else []
    too_near = min(standing.least if standing else math.inf, moving.least - move if moving else math.inf)
    blind = in_sight(solid, complex(*start.at), ship.radius + too_near) if 0 < too_near < math.inf else None
    may_ram = ship.spec.ram and ship.on_table and not is_held and "moved" not in ship.deeds
    ram = ram_run(state, ship, ignoring) if may_ram and opening(state, ship, "ram") else None
    return StrikeArea(shots, boarding, ram, blind)
