"""Fire, and the cover that makes it stray."""

from collections.abc import Generator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.battle.content.effect_conditions import includes
from game.battle.content.effects import Chance
from game.battle.content.table import Terrain
from game.battle.geometry.measure import within
from game.battle.model.commands import Fire
from game.battle.model.events import BattleEvent, CoverRolled, Splashed, Traded
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import attacks, requirements
from game.battle.rules.abilities import range_of, shots_of, stretch, trade_for
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.contest import Contest, contest
from game.battle.rules.damage import deliver, follow_up, lands, strike
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Events
from game.core.dice import DiceSource

THROUGH_COVER = Chance(die=6, faces=(2, 4, 6))


class FirePlan(NamedTuple):
    aimed: Contest
    strays: tuple[Contest, ...]
    """One for each ship attached directly to the target, in id order."""
    cover: tuple[Terrain, ...]
    trade: Traded | None
    shots_left: int = 0
    """After this one."""
    splashed: Mapping[str, Sequence[Ship]] = MappingProxyType({})
    """For each ship that the shot may strike, those that its splash would catch."""

    @property
    def in_cover(self) -> bool:
        return bool(self.cover or self.strays)

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        shooter = self.aimed.attack.ship
        if self.trade:
            yield self.trade
        yield from attacks.declare(state, self.aimed, self.shots_left)
        shot = (yield from self._roll_cover(dice)) if self.in_cover else self.aimed
        if shot is None:
            return
        if (yield from attacks.roll(state, dice, shot)).result != "win":
            return
        struck, splash = [shot.defence.ship.id], shot.attack.splash
        if (yield from strike(state, dice, shot.defence, shooter.player)):
            yield from follow_up(state, dice, shot)
        caught = tuple(ship.id for ship in self.splashed.get(struck[0], ()))
        if splash and caught and (yield from lands(splash, dice, struck[0])):
            yield Splashed(ship=struck[0], name=splash.name, reach=splash.within, caught=caught)
            for key in caught:
                yield from deliver(state, splash, key, shooter.player)
            struck += caught
        yield from settle_wrecks(state, dice, dict.fromkeys(struck, shooter.player))

    def _roll_cover(self, dice: DiceSource) -> Generator[BattleEvent, None, Contest | None]:
        face, pick = dice.roll(THROUGH_COVER.die, "cover"), None
        shot: Contest | None = None
        if face in THROUGH_COVER.faces:
            shot = self.aimed
        elif self.strays:
            pick = (
                dice.roll(len(self.strays), "the ship that the stray shot finds")
                if len(self.strays) > 1
                else None
            )
            shot = self.strays[(pick or 1) - 1]
        yield CoverRolled(
            ship=self.aimed.defence.ship.id,
            shooter=self.aimed.attack.ship.id,
            face=face,
            pick=pick,
            struck=shot.defence.ship.id if shot else None,
        )
        return shot


def _splashed_by(state: BattleState, shot: Contest) -> list[Ship]:
    """The ships round the one that is struck, in id order. The shooter can be among them."""
    if not (splash := shot.attack.splash):
        return []
    near = state.near(shot.defence.ship, splash.within)
    return [ship for ship in near if includes(splash.ships, friendly=ship.side == shot.attack.ship.side)]


def cover_between(state: BattleState, shooter: Ship, target: Ship) -> tuple[Terrain, ...]:
    cover = state.board.cover
    sheltering = cover.touching(shooter.at, shooter.radius)
    return tuple(piece for piece in cover.on_line(shooter.at, target.at) if piece not in sheltering)


def _reach(state: BattleState, ship: Ship) -> float:
    return range_of(state, ship) + stretch(state, ship, "range")


def _check_fire(state: BattleState, command: Fire) -> tuple[Ship, Ship]:
    """All that can refuse a shot. Cover and the contest are left to the plan."""
    ship = requirements.acting_ship(state, command.ship)
    target = requirements.enemy_ship(state, ship, command.target)
    if not ship.shots_left:
        requirements.require_attack(ship)
    if ship.host:
        raise IllegalCommandError(Reason.ATTACHED, f"{ship.name} cannot fire while it is attached")
    requirements.require_reach(ship, target, _reach(state, ship), "its fire")
    requirements.require_clear_line(state, ship, target)
    requirements.require_allowed(state, ship, "fire", target)
    return ship, target


def plan_fire(state: BattleState, command: Fire) -> FirePlan:
    ship, target = _check_fire(state, command)
    trade, stretched = trade_for(state, ship, "range"), not within(ship.gap_to(target), range_of(state, ship))
    shots = [contest(state, "fire", ship, other) for other in (target, *state.attached_to(target))]
    return FirePlan(
        aimed=shots[0],
        strays=tuple(shots[1:]),
        splashed={
            shot.defence.ship.id: _splashed_by(state, shot) for shot in shots if "splash" in shot.attack.used
        },
        cover=cover_between(state, ship, target),
        trade=Traded(ship=ship.id, ability=trade.name, gave_up="move") if trade and stretched else None,
        shots_left=shots_of(state, ship) - 1,
    )


def _targets(state: BattleState, ship: Ship) -> list[Ship]:
    return [] if "attacked" in ship.deeds else state.enemies_near(ship, _reach(state, ship))


ORDER_RULES = (OrderRule(Fire, plan_fire, check=_check_fire, targets=_targets),)
