"""What a heading exposes, and what a place gains from the way that others face."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle.content.effect_conditions import lies_in
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import OneShip, in_attack
from game.core.plane import bearing, turn_between

STERN_HALF_ANGLE = 45
_BEHIND_THE_BEAM = 105
"""Degrees off the bow. From there, a short move takes an enemy into the stern arc."""
_TURNS = sorted(range(-180, 180, 15), key=abs)


def astern(state: BattleState, ship: Ship, others: Sequence[Ship]) -> list[Ship]:
    """Those that stand in the ship's stern arc."""
    subject = OneShip(state, ship)
    return [other for other in others if lies_in(("stern",), subject, complex(*other.at))]


def arc_effects(state: BattleState, shooter: Ship, target: Ship) -> list[str]:
    """The names of what a shot would get from the way that the two ships face."""
    effects = in_attack(state, shooter, "fire", "attack", target)
    gains = (effect for effect in effects if effect.kind != "forbid")
    return [effect.name for effect in gains if effect.when.arc or effect.when.other_arc]


def guarded_heading(state: BattleState, ship: Ship, threats: Sequence[Ship]) -> float:
    """Towards the nearest enemy, or as near to that as leaves the fewest threats astern, or nearly."""
    enemies = (other for other in state.ships if other.on_table and other.side != ship.side)
    nearest = min(enemies, key=ship.gap_to, default=None)
    if nearest is None:
        return ship.heading
    if not state.effects.mind_sterns:
        return bearing(ship.at, nearest.at)
    headings = ((bearing(ship.at, nearest.at) + turn) % 360 for turn in _TURNS)
    bearings = [bearing(ship.at, threat.at) for threat in threats]

    def exposure(heading: float) -> tuple[int, int]:
        behind = sum(abs(turn_between(heading, way)) > _BEHIND_THE_BEAM for way in bearings)
        return len(astern(state, replace(ship, heading=heading), threats)) if behind else 0, behind

    return min(headings, key=exposure)
