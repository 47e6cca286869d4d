"""Reading the effects in force on one ship. No faction is known here by name."""

from collections.abc import Generator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.battle.content.effect_conditions import (
    Company,
    EffectCondition,
    Opponent,
    Role,
    RollKind,
    size_beside,
)
from game.battle.content.effects import (
    Action,
    Aura,
    Chance,
    Effect,
    EffectTrigger,
    Stat,
    Topic,
    Trade,
    includes,
)
from game.battle.geometry.measure import within
from game.battle.model.events import BattleEvent, Bonus, ChanceRolled, Triggered
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.dice import DiceSource


class AttackContext(NamedTuple):
    """An attack, as one of its two ships sees it."""

    kind: RollKind
    role: Role
    other: Ship | None = None


def _has_company(state: BattleState, ship: Ship, company: Company, *, friendly: bool) -> bool:
    least, most = company.limits
    count = sum(
        (other.side == ship.side) == friendly and company.fits(other.spec, other.is_damaged)
        for other in (state.near(ship, company.within) if ship.on_table else ())
    )
    return least <= count <= most


def _is_opponent(wanted: Opponent, ship: Ship, other: Ship) -> bool:
    gap = ship.gap_to(other)
    return (
        wanted.fits(other.spec, other.is_damaged)
        and wanted.size in (None, size_beside(other.spec.die, ship.spec.die))
        and (wanted.within is None or within(gap, wanted.within))
        and (wanted.beyond is None or not within(gap, wanted.beyond))
    )


def _holds(when: EffectCondition, state: BattleState, ship: Ship, context: AttackContext | None) -> bool:
    if not when.given:
        return True
    kind, role, other = context or (None, None, None)
    return (
        when.fits(ship.spec, ship.is_damaged)
        and when.allows_roll(kind, role)
        and when.allows_round(state.progress.round)
        and when.moved in (None, "moved" in ship.deeds)
        and (when.other is None or (other is not None and _is_opponent(when.other, ship, other)))
        and all(_has_company(state, ship, company, friendly=friendly) for friendly, company in when.company)
        and (
            when.touching_cover is None
            or when.touching_cover
            == (ship.on_table and bool(state.board.cover.touching(ship.at, ship.radius)))
        )
    )


def _is_inside(state: BattleState, ship: Ship, aura: Aura, player: int) -> bool:
    return (
        ship.on_table
        and includes(aura.ships, friendly=state.setup.side_of(player) == ship.side)
        and any(
            other.player == player and aura.source.fits(other.spec, other.is_damaged)
            for other in state.near(ship, aura.within)
        )
    )


def auras_over(state: BattleState, ship: Ship, topic: Topic | None = None) -> list[Effect]:
    """Those that reach the ship and are for its kind, each once, whether or not the rest of `when` holds."""
    found: list[Effect] = []
    for player, seat in enumerate(state.setup.seats, 1):
        for effect, aura in seat.faction.ability.auras:
            if (
                topic in (None, effect.topic)
                and effect not in found
                and effect.when.fits(ship.spec, ship.is_damaged)
                and _is_inside(state, ship, aura, player)
            ):
                found.append(effect)
    return found


def in_force(
    state: BattleState, ship: Ship, topic: Topic, context: AttackContext | None = None
) -> list[Effect]:
    """The ship's own effects, and then auras."""
    effects = ship.faction.ability.own.get(topic, [])
    if topic in state.aura_topics:
        effects = effects + auras_over(state, ship, topic)
    return [effect for effect in effects if _holds(effect.when, state, ship, context)] if effects else []


def bonuses(
    state: BattleState,
    ship: Ship,
    stat: Stat,
    kind: RollKind | None = None,
    role: Role = "attack",
    other: Ship | None = None,
) -> tuple[Bonus, ...]:
    effects = in_force(state, ship, stat, AttackContext(kind, role, other) if kind else None)
    return tuple(Bonus(name=each.name, amount=each.amount) for each in effects if each.kind == "modifier")


def _added(state: BattleState, ship: Ship, stat: Stat) -> float:
    return sum(effect.amount for effect in in_force(state, ship, stat)) if stat in state.topics else 0


def move_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.move + _added(state, ship, "move"))


def range_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.range + _added(state, ship, "range"))


def trade_for(state: BattleState, ship: Ship, stat: Literal["move", "range"]) -> Trade | None:
    """The best that it could make now: none, once what it gives up is spent."""
    if ("attacked" if stat == "move" else "moved") in ship.deeds:
        return None
    trades = [each for each in in_force(state, ship, "trade") if each.kind == "trade" and each.stat == stat]
    return max(trades, key=lambda trade: trade.amount) if trades else None


def stretch(state: BattleState, ship: Ship, stat: Literal["move", "range"]) -> float:
    """The inches that a trade could add now."""
    trade = trade_for(state, ship, stat)
    return trade.amount if trade else 0


def triggers(ship: Ship, action: Action) -> list[EffectTrigger]:
    return [effect for effect in ship.faction.ability.own.get(action, ()) if effect.kind == "trigger"]


def trigger_for(
    state: BattleState, ship: Ship, action: Action, context: AttackContext | None = None
) -> EffectTrigger | None:
    effects = in_force(state, ship, action, context)
    return effects[0] if effects and effects[0].kind == "trigger" else None


def likelihood(chance: Chance | None) -> Fraction:
    return Fraction(len(chance.faces), chance.die) if chance else Fraction(1)


def chance_of(trigger: EffectTrigger | None) -> Fraction:
    return likelihood(trigger.chance) if trigger else Fraction(0)


def roll_chance(
    chance: Chance, dice: DiceSource, ship_id: str, purpose: Action | Literal["escape"], name: str
) -> Generator[BattleEvent, None, bool]:
    """An odd-or-even roll, which takes no bonus."""
    face = dice.roll(chance.die, name)
    success = face in chance.faces
    yield ChanceRolled(ship=ship_id, purpose=purpose, name=name, sides=chance.die, face=face, success=success)
    return success


def try_chance(trigger: EffectTrigger, dice: DiceSource, ship_id: str) -> Generator[BattleEvent, None, bool]:
    """With no chance given, it simply works."""
    if trigger.chance:
        return (yield from roll_chance(trigger.chance, dice, ship_id, trigger.do, trigger.name))
    yield Triggered(ship=ship_id, purpose=trigger.do, name=trigger.name)
    return True
