"""Taking damage, and getting it back."""

from game.battle.events import Damaged, Destroyed, Repaired
from game.battle.rules.abilities import try_chance
from game.battle.rules.plan import Events
from game.battle.rules.scoring import score_wreck
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.effects import Trigger
from game.core.dice import DiceSource
from game.core.plane import Point


def damaged(ship: Ship, points: int = 1, blame: int | None = None) -> Damaged:
    """Hardpoints go first, then the Elite die, then the ship."""
    absorbed = min(points, ship.hardpoints)
    return Damaged(
        ship=ship.id, dice=ship.dice - (points - absorbed), hardpoints=ship.hardpoints - absorbed, blame=blame
    )


def repaired(ship: Ship) -> Repaired:
    """The last point lost comes back first."""
    if ship.spec.elite and ship.dice < 2:
        return Repaired(ship=ship.id, dice=2, hardpoints=ship.hardpoints)
    return Repaired(ship=ship.id, dice=ship.dice, hardpoints=ship.hardpoints + 1)


def wound(state: BattleState, ship_id: str, by: int | None, at: Point | None = None) -> Events:
    """One point of damage. A destroyed carrier's cargo waits for `abandon_wrecks`."""
    ship = state.ship(ship_id)
    by_enemy = by is not None and state.setup.side_of(by) != state.setup.side_of(ship.fielded_by)
    yield damaged(ship, blame=by if by_enemy else None)
    if ship.hull == 1:
        yield Destroyed(ship=ship_id, at=at)
        yield from score_wreck(state, state.ship(ship_id))


def follow_up(
    state: BattleState, dice: DiceSource, trigger: Trigger | None, attacker: Ship, ship_id: str
) -> Events:
    """The attacker's extra damage, for a ship that survived its first point."""
    if trigger is None or ship_id == attacker.id or not state.ship(ship_id).on_table:
        return
    if (yield from try_chance(trigger.chance, dice, ship_id, "extra_damage", attacker.faction.ability.name)):
        yield from wound(state, ship_id, attacker.player)
