"""A yardstick: close on the nearest enemy, and take the best shot."""

import math
from random import Random

from game.battle.ai.player import Player, Thought
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import Attach, Attack, AutoPlace, Board, Command, End, Fire, Move, Pass
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import attack_odds
from game.battle.rules import legality
from game.battle.rules.boarding import plan_board
from game.battle.rules.contest import contest
from game.battle.rules.fire import plan_fire
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.ramming import plan_ram
from game.battle.rules.steering import MoveSolver
from game.battle.rules.turn_end import returning_ship
from game.core.plane import ahead, bearing

_CLOSE_INCHES = 2.0
"""Near enough to board, and for most cover to be out of the way."""


class GreedyPlayer(Player):
    """Each ship in turn closes, then makes the attack that is worth most at once. Objectives are ignored."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def think(self, state: BattleState) -> Thought[Command]:
        if state.progress.stage == "deploy":
            return End() if legality.is_legal(state, End()) else AutoPlace()
        if state.progress.stage == "turn":
            ships = state.ships_of(state.progress.to_act)
            if state.ruleset.options.alternates and not state.progress.active:
                # Strike first with a ship that has a target; with none, let the enemy come closer.
                if armed := next((ship for ship in ships if legality.has_attack(state, ship)), None):
                    ships.sort(key=lambda ship: ship is not armed)
                elif waiting_ships(state, state.progress.to_act) and legality.is_legal(state, Pass()):
                    return Pass()
            for ship in ships:
                if command := self._order(state, ship):
                    return command
                yield
        return _end(state)

    def _order(self, state: BattleState, ship: Ship) -> Command | None:
        can_move = legality.can_move(state, ship) and not state.attached_to(ship)
        if can_move and not ship.spec.ram and (move := _close_in(state, ship)):
            return move
        return self._best_attack(state, ship) or (_close_in(state, ship) if can_move else None)

    def _best_attack(self, state: BattleState, ship: Ship) -> Command | None:
        if "attacked" in ship.deeds and "attached" not in ship.deeds:
            return None
        attacks = [
            command
            for command in legality.aimed_commands(state, ship)
            if isinstance(command, Attack | Attach) and state.ship(command.target).side != ship.side
        ]
        self._random.shuffle(attacks)
        return max(attacks, key=lambda attack: _gain(state, attack), default=None)


def _gain(state: BattleState, attack: Attack | Attach) -> float:
    """In points, with a ship's cost spread over the hull that it has left."""
    ship, target = state.ship(attack.ship), state.ship(attack.target)
    if isinstance(attack, Attach):
        return float(contest(state, "board", ship, target).odds.win) * 2 * target.cost
    if isinstance(attack, Board):
        return float(plan_board(state, attack).aimed.odds.win) * 2 * target.cost
    plan = plan_fire(state, attack) if isinstance(attack, Fire) else plan_ram(state, attack)
    return sum(
        float(share) * points * victim.cost / victim.hull * (-1 if victim.side == ship.side else 1)
        for result, share in attack_odds(state, plan).results.items()
        for victim, points in (
            (state.ship(key), points) for key, points in sorted(result.damage) + sorted(result.blasted)
        )
    )


def _nearest_enemy(state: BattleState, ship: Ship) -> Ship | None:
    at = state.ship(ship.carrier or ship.id).at
    enemies = [other for other in state.ships if other.on_table and other.side != ship.side]
    return min(enemies, key=lambda enemy: math.dist(at, enemy.at) - enemy.radius, default=None)


def _close_in(state: BattleState, ship: Ship) -> Move | None:
    enemy = _nearest_enemy(state, ship)
    if enemy is None:
        return None
    solver = MoveSolver(state, ship.id)
    goal = enemy.at
    if not state.board.solid.on_line(solver.origin, enemy.at):
        apart = min(math.dist(solver.origin, enemy.at), enemy.radius + ship.radius + _CLOSE_INCHES)
        goal = ahead(enemy.at, bearing(enemy.at, solver.origin), apart)
    move = solver.towards(goal, solver.pace.usual)
    return move and move.model_copy(update={"heading": bearing(move.to, enemy.at)})


def _end(state: BattleState) -> End:
    returning = returning_ship(state)
    patient = max(legality.repairable(state), key=lambda ship: ship.cost, default=None)
    return End(
        heal=patient.id if patient else None,
        return_to=nearest_free_spot(state.board, returning.at, returning.radius) if returning else None,
    )
