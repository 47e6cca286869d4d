"""The last word on where a ship aims."""

import math

import numpy as np

from game.ai.plan import Plan
from game.ai.vantage import Vantage
from game.battle import legality
from game.battle.commands import Attach, Board, Fire
from game.battle.rules.abilities import stretch

_NEAREST_TARGETS = 16
_HEADINGS = np.radians(np.arange(0, 360, 10))


def best_attack(plan: Plan, row: int, *, stays: bool) -> Fire | Attach | Board | None:
    """From where the ship is, as the dice have fallen so far. One that `stays` may trade its move."""
    survey = plan.survey
    state, ship = survey.state, survey.ships[row]
    enemies = survey.nearest_enemies(survey.at[row], _NEAREST_TARGETS)
    gaps = np.abs(survey.at[enemies] - survey.at[row]) - survey.radius[enemies] - ship.radius
    bonuses = survey.bonuses_at(row, survey.at[row : row + 1], survey.at)
    reach = ship.hull_class.range + bonuses["range"] + (stretch(state, ship, "range") if stays else 0)
    enemies = enemies[
        (gaps <= np.maximum(reach, state.ruleset.reach.attach) + 1e-6) & survey.on_table[enemies]
    ]
    if not enemies.size:
        return None
    vantage = Vantage(survey, row, survey.at[row : row + 1], enemies)
    # A line that the chart thinks blocked is still worth asking the rules about, last.
    shots = vantage.shots(bonuses)
    chances = shots.lands * np.maximum(vantage.aim, 0.01)
    gains = (
        plan.attacks.shot_gains(vantage, bonuses, chances, shots.second)[:, 0]
        + 1e-3 * chances[:, 0] * survey.next_hit[enemies]
    )
    choices: list[tuple[float, int, type[Fire | Attach | Board]]] = [
        (gain, target, Fire) for gain, target in zip(gains.tolist(), enemies.tolist(), strict=True)
    ]
    if ship.spec.boarding:
        gains = vantage.capture_chances(bonuses)[:, 0] * plan.salvos.capture[enemies]
        near = vantage.gaps[:, 0] <= state.ruleset.reach.attach
        kind = Board if survey.attached[row] else Attach
        choices += [(gain, target, kind) for gain, target in zip(gains[near], enemies[near], strict=True)]
    for gain, target, order in sorted(choices, key=lambda choice: -choice[0]):
        command = order(ship=ship.id, target=survey.ships[target].id)
        if gain > 0 and legality.is_legal(state, command):
            return command
    return None


def best_heading(plan: Plan, vantage: Vantage, spot: int) -> float | None:
    """For a rammer: the way that has the most worth ramming ahead of it."""
    survey, row, enemies = plan.survey, vantage.row, vantage.enemies
    if not survey.hostile[enemies].any():
        return None
    reach = survey.state.ruleset.reach
    nearness = 1 / (1 + (vantage.gaps[:, spot] / (survey.move[row] * reach.ram_moves + 1)) ** 4)
    gains = np.maximum(plan.attacks.ram_gains(row, enemies)[0], 0.1) * survey.hostile[enemies]
    weights = gains**2 * nearness * np.where(vantage.in_sight[:, spot], 1, 0.3)
    off_bow = np.abs(np.angle((survey.at[enemies] - vantage.spots[spot]) * np.exp(-1j * _HEADINGS[:, None])))
    faced = 1 / (1 + (off_bow / max(math.radians(reach.ram_arc), 0.1)) ** 4)
    return round(math.degrees(_HEADINGS[(faced @ weights).argmax()]))
