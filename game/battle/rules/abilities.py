"""Reading a faction's effects for one ship. No faction is known here by name."""

from collections.abc import Generator
from fractions import Fraction
from typing import Literal

from game.battle.events import BattleEvent, Bonus, ChanceRolled
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.effects import Action, Chance, Condition, Modifier, Role, RollKind, Stat, Trade, Trigger
from game.core.dice import DiceSource


def _has_neighbour(state: BattleState, ship: Ship, reach: float, *, friendly: bool) -> bool:
    return ship.on_table and any((other.side == ship.side) == friendly for other in state.near(ship, reach))


def _holds(
    when: Condition, state: BattleState, ship: Ship, kind: RollKind | None = None, role: Role | None = None
) -> bool:
    return (
        (not when.die or ship.spec.die in when.die)
        and (not when.roll or kind in when.roll)
        and when.role in (None, role)
        and when.damaged in (None, ship.is_damaged)
        and (when.friend_within is None or _has_neighbour(state, ship, when.friend_within, friendly=True))
        and (when.enemy_within is None or _has_neighbour(state, ship, when.enemy_within, friendly=False))
        and (
            when.touching_cover is None
            or when.touching_cover
            == (ship.on_table and bool(state.board.cover.touching(ship.at, ship.radius)))
        )
    )


def bonuses(
    state: BattleState, ship: Ship, stat: Stat, kind: RollKind | None = None, role: Role | None = None
) -> tuple[Bonus, ...]:
    ability = ship.faction.ability
    return tuple(
        Bonus(name=ability.name, amount=effect.amount)
        for effect in ability.effects
        if isinstance(effect, Modifier)
        and effect.stat == stat
        and _holds(effect.when, state, ship, kind, role)
    )


def move_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.move + sum(bonus.amount for bonus in bonuses(state, ship, "move")))


def range_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.range + sum(bonus.amount for bonus in bonuses(state, ship, "range")))


def stretch(state: BattleState, ship: Ship, stat: Literal["move", "range"]) -> float:
    """The inches that a trade could add now: none, once what it gives up is spent."""
    if ("attacked" if stat == "move" else "moved") in ship.deeds:
        return 0
    return max(
        (
            effect.amount
            for effect in ship.faction.ability.effects
            if isinstance(effect, Trade) and effect.stat == stat and _holds(effect.when, state, ship)
        ),
        default=0,
    )


def triggers(ship: Ship, action: Action) -> list[Trigger]:
    return [
        effect
        for effect in ship.faction.ability.effects
        if isinstance(effect, Trigger) and effect.do == action
    ]


def trigger_for(
    state: BattleState, ship: Ship, action: Action, kind: RollKind | None = None
) -> Trigger | None:
    role: Role | None = "attack" if kind else None
    return next((each for each in triggers(ship, action) if _holds(each.when, state, ship, kind, role)), None)


def likelihood(chance: Chance | None) -> Fraction:
    return Fraction(len(chance.faces), chance.die) if chance else Fraction(1)


def try_chance(
    chance: Chance | None,
    dice: DiceSource,
    ship_id: str,
    purpose: Literal["repair", "extra_damage", "escape"],
    name: str,
) -> Generator[BattleEvent, None, bool]:
    """An odd-or-even roll, which takes no bonus. With no chance given, it simply works."""
    if chance is None:
        return True
    face = dice.roll(chance.die, name)
    success = face in chance.faces
    yield ChanceRolled(ship=ship_id, purpose=purpose, name=name, sides=chance.die, face=face, success=success)
    return success
