"""Taking damage, the odds of it, and getting it back."""

from collections.abc import Generator
from fractions import Fraction

from game.battle.content.effect_systems import Beam, Delivery, Splash, Token
from game.battle.model.events import BattleEvent, Damaged, Destroyed, Repaired
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import chance_of, roll_chance, try_chance
from game.battle.rules.contest import Combatant, Contest, Hand
from game.battle.rules.counters import change_counters, price_of
from game.battle.rules.plan import Events
from game.battle.rules.scoring import score_wreck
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
    """One point of damage. A wreck's blast and cargo wait for `settle_wrecks`."""
    ship = state.ship(ship_id)
    by_enemy = by is not None and state.setup.side_of(by) != state.setup.side_of(ship.fielded_by)
    yield damaged(ship, blame=by if by_enemy else None)
    if ship.hull == 1:
        yield Destroyed(ship=ship_id, at=at)
        yield from score_wreck(state, state.ship(ship_id))


def strike(
    state: BattleState, dice: DiceSource, victim: Combatant, by: int, at: Point | None = None
) -> Generator[BattleEvent, None, bool]:
    """One point from an attack, unless the victim saves it. Returns whether it was taken."""
    if victim.save and (yield from try_chance(victim.save, dice, victim.ship.id)):
        yield from change_counters(state, price_of(victim.ship, victim.save))
        return False
    yield from wound(state, victim.ship.id, by, at)
    return True


def follow_up(state: BattleState, dice: DiceSource, contest: Contest) -> Events:
    """The attacker's extra damage, for a ship that survived its first point."""
    attacker, victim = contest.attack.ship, contest.defence.ship
    if contest.extra is None or victim.id == attacker.id or not state.ship(victim.id).on_table:
        return
    if (yield from try_chance(contest.extra, dice, victim.id)):
        yield from strike(state, dice, contest.defence, attacker.player)


def lands(
    effect: Splash | Beam | Token, dice: DiceSource, ship_id: str
) -> Generator[BattleEvent, None, bool]:
    return not effect.chance or (
        yield from roll_chance(effect.chance, dice, ship_id, effect.kind, effect.name)
    )


def deliver(state: BattleState, effect: Delivery, ship_id: str, by: int) -> Events:
    """A splash's, a beam's or a token's damage, which no save stops, and its changes to counters."""
    for _ in range(min(effect.damage, state.ship(ship_id).hull)):
        yield from wound(state, ship_id, by)
    yield from change_counters(state, ((ship_id, change) for change in effect.add))


def harm_odds(attack: Hand, defence: Hand) -> tuple[Fraction | int, Fraction | int, Fraction | int]:
    """Of `strike` on the target, then of `follow_up`, and of `strike` on a rammer that is hurt too."""
    unsaved, extra = _unsaved(defence), attack.trigger("extra_damage")
    return unsaved, chance_of(extra) * unsaved if extra else 0, _unsaved(attack)


def _unsaved(hand: Hand) -> Fraction | int:
    return 1 - chance_of(save) if (save := hand.save) else 1
