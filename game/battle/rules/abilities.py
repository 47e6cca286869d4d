"""Reading the effects in force on one ship. No faction is known here by name."""

import cmath
import math
from collections.abc import Generator, Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from game.battle.content.effect_conditions import Fact, Moment, Profile, Role, RollKind, Ships, includes
from game.battle.content.effect_list import Effect
from game.battle.content.effects import MOST_SHOTS, Action, Chance, EffectTrigger, Stat, Topic, Trade
from game.battle.geometry.measure import EPSILON, within
from game.battle.model.effects_in_play import EffectInPlay
from game.battle.model.events import BattleEvent, Bonus, ChanceRolled, Purpose, Triggered
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.dice import DiceSource
from game.core.plane import Point


class OneShip(NamedTuple):
    """A real ship, as the `Subject` of a condition."""

    state: BattleState
    ship: Ship

    @property
    def die(self) -> int:
        return self.ship.spec.die

    @property
    def at(self) -> complex:
        return complex(*self.ship.at)

    @property
    def bow(self) -> complex:
        return cmath.rect(1, math.radians(self.ship.heading))

    @property
    def touches_cover(self) -> bool:
        return self.ship.on_table and bool(self.state.board.cover.touching(self.ship.at, self.ship.radius))

    @property
    def side(self) -> int:
        return self.ship.side

    def touches(self, centre: Point, radius: float) -> bool:
        return self.ship.on_table and within(math.dist(self.ship.at, centre), radius + self.ship.radius)

    def fits(self, profile: Profile, players: frozenset[int] | None = None) -> bool:
        return self.ship.fits(profile, players)

    def count_near(
        self, ships: Ships, reach: float, profile: Profile, players: frozenset[int] | None = None
    ) -> int:
        near = self.state.near(self.ship, reach) if self.ship.on_table else []
        fitting = (other for other in near if other.fits(profile, players))
        return sum(includes(ships, friendly=other.side == self.ship.side) for other in fitting)


def _holding(effects: list[EffectInPlay], state: BattleState, ship: Ship, *attack: Fact) -> list[Effect]:
    subject, now = OneShip(state, ship), Moment(state.progress.round, "moved" in ship.deeds, *attack)
    return [each.effect for each in effects if each.holds(subject, now)]


def holds_for(state: BattleState, each: EffectInPlay, ship: Ship, other: Ship | None = None) -> bool:
    """Outside any roll. `other` is a ship that it is aimed at."""
    aim = (None, None, OneShip(state, other), ship.gap_to(other) - EPSILON) if other else ()
    return bool(_holding([each], state, ship, *aim))


def fitted(state: BattleState, ship: Ship, topic: Topic) -> list[EffectInPlay]:
    """The ship's own, for its kind, whether or not they hold."""
    return [
        each
        for each in state.effects.by_topic[topic]
        if ship.player in each.subjects
        and not each.is_local
        and each.effect.when.fits(ship.spec, bool(each.effect.when.damaged))
    ]


def in_force(state: BattleState, ship: Ship, topic: Topic) -> list[Effect]:
    """Outside any attack."""
    effects = [each for each in state.effects.by_topic[topic] if ship.player in each.subjects]
    return _holding(effects, state, ship) if effects else []


def in_attack(state: BattleState, ship: Ship, kind: RollKind, role: Role, other: Ship) -> list[Effect]:
    effects = [each for each in state.effects.by_roll[kind, role] if ship.player in each.subjects]
    return (
        _holding(effects, state, ship, kind, role, OneShip(state, other), ship.gap_to(other) - EPSILON)
        if effects
        else []
    )


def ban_on(state: BattleState, ship: Ship, kind: RollKind, role: Role, other: Ship) -> Effect | None:
    """The first effect that forbids the ship this part in the attack."""
    bans = [each for each in state.effects.by_topic["forbid"] if ship.player in each.subjects]
    found = _holding(bans, state, ship, kind, role, OneShip(state, other), ship.gap_to(other) - EPSILON)
    return found[0] if found else None


def auras_over(state: BattleState, ship: Ship) -> list[Effect]:
    """Those, and tokens' effects, that reach the ship and are for its kind, whatever else `when` asks."""
    subject = OneShip(state, ship)
    return [each.effect for each in state.effects.all if each.is_local and each.reaches(subject)]


def bonuses(state: BattleState, ship: Ship, stat: Stat, kind: RollKind, role: Role) -> tuple[Bonus, ...]:
    """Against any ship."""
    effects = [each for each in state.effects.by_topic[stat] if not each.effect.when.keys_about("attack")]
    return as_bonuses(_holding(effects, state, ship, kind, role))


def as_bonuses(effects: Iterable[Effect]) -> tuple[Bonus, ...]:
    return tuple(Bonus(name=each.name, amount=each.amount) for each in effects if each.kind == "modifier")


def _added(state: BattleState, ship: Ship, stat: Stat) -> float:
    return sum(effect.size for effect in in_force(state, ship, stat)) if stat in state.topics else 0


def move_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.move + _added(state, ship, "move"))


def range_of(state: BattleState, ship: Ship) -> float:
    return max(0, ship.hull_class.range + _added(state, ship, "range"))


def shots_of(state: BattleState, ship: Ship) -> int:
    """How many it can yet fire this turn. The number is fixed as it fires the first."""
    if not ship.has_whole_attack:
        return ship.shots_left
    return max(1, min(MOST_SHOTS, 1 + int(_added(state, ship, "shots"))))


def trade_for(state: BattleState, ship: Ship, stat: Literal["move", "range"]) -> Trade | None:
    """The best that it could make now: none, once what it gives up is spent."""
    if "trade" not in state.topics or (
        not ship.has_whole_attack if stat == "move" else "moved" in ship.deeds
    ):
        return None
    trades = [each for each in in_force(state, ship, "trade") if each.kind == "trade" and each.stat == stat]
    return max(trades, key=lambda trade: trade.amount) if trades else None


def stretch(state: BattleState, ship: Ship, stat: Literal["move", "range"]) -> float:
    """The inches that a trade could add now."""
    trade = trade_for(state, ship, stat)
    return trade.amount if trade else 0


def triggers(state: BattleState, player: int, action: Action) -> list[EffectTrigger]:
    """Whether or not they hold. One that is for a design counts only while the player has such a ship."""
    effects = (each.effect for each in state.effects.by_topic[action] if player in each.owners)
    return [
        effect
        for effect in effects
        if effect.kind == "trigger"
        and (
            not effect.when.design
            or any(ship.spec.is_of(effect.when.design) for ship in state.ships_of(player))
        )
    ]


def trigger_for(state: BattleState, ship: Ship, action: Action) -> EffectTrigger | None:
    return next((effect for effect in in_force(state, ship, action) if effect.kind == "trigger"), None)


def likelihood(chance: Chance | None) -> Fraction:
    return Fraction(len(chance.faces), chance.die) if chance else Fraction(1)


def chance_of(trigger: EffectTrigger | None) -> Fraction:
    return likelihood(trigger.chance) if trigger else Fraction(0)


def roll_chance(
    chance: Chance, dice: DiceSource, ship_id: str, purpose: Purpose, name: str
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
