"""The last word on where a ship aims."""

import numpy as np

from game.battle.ai.enemy_exposure import EnemyExposure
from game.battle.ai.situation import Situation
from game.battle.ai.turn_plan import TurnPlan
from game.battle.model.commands import Attach, Board, Fire
from game.battle.rules import legality
from game.battle.rules.abilities import stretch

_NEAREST_TARGETS = 16


def best_attack(plan: TurnPlan, row: int, *, stays: bool) -> tuple[Fire | Attach | Board | None, float]:
    """And its worth: from where the ship is, as the dice have fallen. One that `stays` may trade its move."""
    arrays = plan.arrays
    state, ship = arrays.state, arrays.ships[row]
    enemies = arrays.nearest_enemies(arrays.at[row], _NEAREST_TARGETS)
    gaps = np.abs(arrays.at[enemies] - arrays.at[row]) - arrays.radius[enemies] - ship.radius
    situation = Situation(arrays, row)
    reach = (
        ship.hull_class.range
        + situation.ship.added("range")
        + (stretch(state, ship, "range") if stays else 0)
    )
    enemies = enemies[
        (gaps <= np.maximum(reach, state.ruleset.reach.attach) + 1e-6) & arrays.on_table[enemies]
    ]
    if not enemies.size:
        return None, 0.0
    exposure = EnemyExposure(arrays, row, arrays.at[row : row + 1], enemies)
    # A line that the grid thinks blocked is still worth asking the rules about, last.
    shots = situation.attack("fire", enemies).with_shields(arrays.shield_worth, enemies[:, None])
    chances = shots.lands * np.maximum(exposure.aim, 0.01)
    gains = (
        plan.attacks.shot_gains(exposure, situation, chances, shots)[:, 0]
        + 1e-3 * chances[:, 0] * arrays.next_hit[enemies]
    )
    choices: list[tuple[float, int, type[Fire | Attach | Board]]] = [
        (gain, target, Fire) for gain, target in zip(gains.tolist(), enemies.tolist(), strict=True)
    ]
    if ship.spec.boarding and np.count_nonzero(near := exposure.gaps[:, 0] <= state.ruleset.reach.attach):
        gains = situation.attack("board", enemies).lands[:, 0] * plan.planned_damage.capture[enemies]
        kind = Board if arrays.attached[row] else Attach
        choices += [(gain, target, kind) for gain, target in zip(gains[near], enemies[near], strict=True)]
    for gain, target, order in sorted(choices, key=lambda choice: -choice[0]):
        if gain > 0 and legality.is_legal(
            state, command := order(ship=ship.id, target=arrays.ships[target].id)
        ):
            return command, gain
    return None, 0.0
