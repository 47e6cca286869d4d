"""What each event looks and sounds like."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import singledispatch

from game.battle.model import events as ev
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.ramming import point_of_impact
from game.core.eventlog import Event
from game.core.plane import Point, ahead, bearing, between, path_length, shifted
from game.ui.battle.table.dice_animation import Throw, Toss
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.structures import WAY_IN
from game.ui.battle.table.visual_drawing import Banner, Callout, Fireball, Ripple, Shield, Sparks
from game.ui.battle.table.visuals import Flight, Pose, Visuals
from game.ui.battle.table.weapons import Shot
from game.ui.kit import theme

_TUMBLE = 0.55
_READING = 0.3
_SHOT = 0.42
_LASH = 0.6
_DICE_STAY = 2.3
_ABOVE_SHIPS, _ABOVE_ALL = 1, 2


@dataclass(frozen=True)
class Animation:
    """Seconds to wait before the event is shown as done, and after."""

    before: float = 0
    after: float = 0
    focus: Point | None = None
    shake: float = 0


@dataclass(frozen=True)
class AnimationContext:
    """What an event is staged with. The state is the one just before it."""

    state: BattleState
    effects: Visuals
    play: Callable[[str], object]
    calm: bool
    """Reduced motion: no shake, flash or tumbling."""

    def ship(self, ship_id: str) -> Ship:
        """As it is drawn, which for a ram or a carried ship is not where the state has it."""
        ship = self.state.ship(ship_id)
        pose = self.effects.poses.get(ship_id) or Pose(
            self.state.ship(ship.carrier or ship_id).at, ship.heading
        )
        return replace(ship, at=pose.at, heading=pose.heading)

    def colour(self, player: int) -> theme.Rgb:
        return colour_of(self.state.setup, player)

    def sound(self, name: str, delay: float = 0) -> None:
        play = self.play
        self.effects.later(lambda: play(name), delay)

    def say(self, ship: Ship, text: str, colour: theme.Rgb, delay: float = 0) -> None:
        self.effects.show(Callout(ship.at, text, colour, rise=-6), 1.3, delay, _ABOVE_ALL)

    def ripple(self, ship: Ship, colour: theme.Rgb, *, inward: bool = False) -> None:
        radii = (ship.radius + 1.6, ship.radius * 0.4) if inward else (ship.radius, ship.radius + 1.6)
        self.effects.show(Ripple(ship.at, *radii, colour), 0.7)

    def deflect(self, ship: Ship, delay: float = 0) -> None:
        for facing in (0, 120, 240):
            shield = Shield(ship.at, ship.radius + 0.2, facing, theme.rgb(ship.faction.style.glow))
            self.effects.show(shield, 0.7, delay)
        self.sound("shield", delay)

    def toss(self, throw: Throw, ship: Ship, side: int = -1) -> None:
        toss = Toss(throw, ship.at, ship.radius, side, 0 if self.calm else _TUMBLE / _DICE_STAY)
        self.effects.show(toss, _DICE_STAY, layer=_ABOVE_SHIPS)

    def clear_dice(self) -> None:
        self.effects.dismiss(Toss)
        self.sound("dice")

    def shoot(self, shooter: Ship, end: Point, delay: float) -> None:
        style = shooter.faction.style
        muzzle = ahead(shooter.at, bearing(shooter.at, end), shooter.radius * 0.6)
        self.effects.show(
            Shot(None if self.calm else style.weapon, muzzle, end, theme.rgb(style.glow)), _SHOT, delay
        )
        self.sound(style.weapon, delay)


@singledispatch
def animation_of(event: Event, on: AnimationContext) -> Animation:
    return Animation()


@animation_of.register
def _turn(event: ev.TurnBegan | ev.DeploymentBegan, on: AnimationContext) -> Animation:
    setup = on.state.setup
    note = "Deployment"
    if isinstance(event, ev.TurnBegan):
        note = "Last round" if event.round == setup.rounds else f"Round {event.round}"
    on.effects.dismiss(Banner)
    on.effects.show(
        Banner(setup.seat(event.player).name, note, on.colour(event.player)), 1.4, layer=_ABOVE_ALL
    )
    on.sound("turn")
    return Animation()


@animation_of.register
def _placed(event: ev.Placed, on: AnimationContext) -> Animation:
    ship = replace(on.ship(event.ship), at=event.at)
    if event.cause == "deployed":
        return Animation()
    on.ripple(ship, theme.rgb(ship.faction.style.glow), inward=True)
    jumps_in = event.cause in ("returned", "arrived")
    on.sound("phase" if jumps_in else "dock")
    return Animation(before=0.35 if jumps_in else 0, focus=event.at)


@animation_of.register
def _moved(event: ev.Moved, on: AnimationContext) -> Animation:
    ship, seconds = on.state.ship(event.ship), min(0.75, 0.3 + 0.045 * path_length(event.path))
    on.effects.fly(Flight(ship.id, event.path, ship.heading, event.heading, steers=not event.towed), seconds)
    for other in map(on.state.ship, event.towed):
        track = [shifted(other.at, event.path[0], point) for point in event.path]
        on.effects.fly(Flight(other.id, track, other.heading, other.heading, steers=False), seconds)
    on.sound("move")
    return Animation(after=seconds, focus=event.path[-1])


@animation_of.register
def _attack(event: ev.AttackMade, on: AnimationContext) -> Animation:
    ship, target = on.state.ship(event.ship), on.state.ship(event.target)
    if event.kind != "ram":
        return Animation(focus=between(ship.at, target.at, 0.5))
    run = (ship.at, point_of_impact(ship, target))
    on.effects.fly(Flight(ship.id, run, ship.heading, bearing(ship.at, target.at), stays=True), 0.45)
    on.sound("move")
    on.sound("ram", 0.4)
    on.effects.show(Sparks(between(run[1], target.at, 0.4), 1.6, theme.FIRE, 5), 0.5, 0.42)
    return Animation(before=0.5, focus=target.at, shake=0.5)


@animation_of.register
def _cover(event: ev.CoverRolled, on: AnimationContext) -> Animation:
    shooter, target = on.ship(event.shooter), on.ship(event.ship)
    on.clear_dice()
    on.toss(
        Throw(6, (event.face,), theme.MUTED, "gets through" if event.struck == event.ship else "strays"),
        target,
    )
    if event.struck is not None:
        return Animation(before=_TUMBLE + 0.5)
    wide = ahead(shooter.at, bearing(shooter.at, target.at) + 11, math.dist(shooter.at, target.at) * 0.8)
    on.shoot(shooter, wide, _TUMBLE + _READING)
    on.effects.show(Sparks(wide, 1, theme.MUTED, event.face), 0.5, _TUMBLE + _READING + _SHOT)
    return Animation(before=_TUMBLE + _READING + _SHOT)


@animation_of.register
def _contest(event: ev.Contested, on: AnimationContext) -> Animation:
    ship, target = on.ship(event.ship), on.ship(event.target)
    upper = -1 if ship.at[1] <= target.at[1] else 1
    on.clear_dice()
    on.toss(Throw.of(event.attack, on.colour(ship.player)), ship, upper)
    on.toss(Throw.of(event.defence, on.colour(target.player)), target, -upper)
    wait = _TUMBLE + _READING
    if event.kind == "fire":
        facing, hit = bearing(target.at, ship.at), event.result == "win"
        on.shoot(ship, target.at if hit else ahead(target.at, facing, target.radius + 0.2), wait)
        wait += _SHOT
        if not hit:
            on.effects.show(
                Shield(target.at, target.radius + 0.2, facing, on.colour(target.player)), 0.6, wait - 0.1
            )
            on.sound("shield", wait - 0.1)
    elif event.kind == "board" and event.result != "win":
        on.say(target, "Repelled", theme.MUTED, wait)
        on.sound("shield", wait)
    return Animation(before=wait)


@animation_of.register
def _chance(event: ev.ChanceRolled, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.clear_dice()
    on.toss(
        Throw(event.sides, (event.face,), theme.GOLD, f"{event.name}: {'yes' if event.success else 'no'}"),
        ship,
    )
    if event.purpose == "save" and event.success:
        on.deflect(ship, _TUMBLE)
    return Animation(before=_TUMBLE + 0.5, focus=ship.at)


@animation_of.register
def _triggered(event: ev.Triggered, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.say(ship, event.name, theme.GOLD)
    if event.purpose == "save":
        on.deflect(ship)
    return Animation(before=0.6, focus=ship.at)


@animation_of.register
def _blasted(event: ev.Blasted, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    reach, glow = ship.radius + event.reach, theme.rgb(ship.faction.style.glow)
    on.effects.dismiss(Toss)
    on.effects.show(Ripple(ship.at, ship.radius, reach, glow), 0.9)
    on.effects.show(Sparks(ship.at, reach, glow, ship.cost), 0.7)
    on.say(ship, event.name, glow)
    on.sound("explosion")
    return Animation(before=0.5, focus=ship.at, shake=0.8)


@animation_of.register
def _damaged(event: ev.Damaged, on: AnimationContext) -> Animation:
    if event.dice == 0 or not on.state.ship(event.ship).on_table:
        return Animation()
    ship = on.ship(event.ship)
    on.effects.show(Sparks(ship.at, ship.radius + 1.1, theme.FIRE, ship.hull), 0.6)
    if not on.calm:
        on.effects.show(Fireball(ship.at, ship.radius * 0.8 + 0.5, ship.hull), 0.5)
    on.say(ship, "Hardpoint lost" if event.dice == ship.dice else "Elite die lost", theme.BAD)
    on.sound("hit")
    return Animation(after=0.35, shake=0.3)


@animation_of.register
def _destroyed(event: ev.Destroyed, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.effects.poses.pop(ship.id, None)
    if on.calm:
        on.ripple(ship, theme.FIRE)
    else:
        on.effects.show(Fireball(ship.at, ship.radius * 2 + 1.3, ship.cost), 1.0)
    on.effects.show(Sparks(ship.at, ship.radius * 2 + 2, theme.FIRE, ship.cost), 0.9)
    on.sound("explosion")
    return Animation(after=0.5, shake=0.6 + ship.radius / 3)


@animation_of.register
def _ram_ended(event: ev.RamEnded, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.effects.fly(Flight(ship.id, (ship.at, event.at), ship.heading, event.heading, steers=False), 0.35)
    return Animation(after=0.35)


@animation_of.register
def _attached(event: ev.Attached | ev.EpisodeOpened, on: AnimationContext) -> Animation:
    ship = on.state.ship(event.ship)
    on.effects.fly(Flight(ship.id, (ship.at, event.at), ship.heading, ship.heading, steers=False), 0.35)
    on.sound("attach", 0.2)
    return Animation(after=0.4, focus=event.at)


@animation_of.register
def _episode_ended(event: ev.EpisodeEnded, on: AnimationContext) -> Animation:
    if event.ending is None:
        return Animation()
    at = on.state.setup.structure(event.structure).shape.nearest(on.ship(event.ship).at)
    on.effects.show(Ripple(at, 0.5, 7, WAY_IN), 1.2)
    on.sound("phase")
    return Animation(after=0.9, focus=at)


@animation_of.register
def _lashed(event: ev.Lashed, on: AnimationContext) -> Animation:
    ship, shape = on.ship(event.ship), on.state.setup.structure(event.structure).shape
    on.effects.show(Shot(None if on.calm else "arc", shape.nearest(ship.at), ship.at, WAY_IN), _LASH)
    on.sound("arc")
    return Animation(before=_LASH, focus=ship.at)


@animation_of.register
def _captured(event: ev.Captured, on: AnimationContext) -> Animation:
    on.ripple(on.ship(event.ship), on.colour(event.player))
    on.say(on.ship(event.ship), "Captured", on.colour(event.player))
    on.sound("capture")
    return Animation(after=0.5)


@animation_of.register
def _repaired(event: ev.Repaired, on: AnimationContext) -> Animation:
    on.ripple(on.ship(event.ship), theme.GOOD, inward=True)
    on.say(on.ship(event.ship), "Repaired", theme.GOOD)
    on.sound("repair")
    return Animation(after=0.5)


@animation_of.register
def _phased(event: ev.PhasedOut, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.ripple(ship, theme.rgb(ship.faction.style.glow), inward=True)
    on.sound("phase")
    return Animation(before=0.35, after=0.2, focus=ship.at)


@animation_of.register
def _departing(event: ev.Docked | ev.Left, on: AnimationContext) -> Animation:
    ship = on.state.ship(event.ship)
    end = event.at if isinstance(event, ev.Left) else on.state.ship(event.carrier).at
    on.effects.fly(Flight(ship.id, (ship.at, end), ship.heading, bearing(ship.at, end)), 0.35)
    on.sound("dock" if isinstance(event, ev.Docked) else "move")
    return Animation(before=0.33)


@animation_of.register
def _detached(event: ev.Detached, on: AnimationContext) -> Animation:
    on.sound("dock")
    return Animation()


@animation_of.register
def _scored(event: ev.Scored, on: AnimationContext) -> Animation:
    setup = on.state.setup
    colour = on.colour(setup.players_of(event.side)[0])
    if event.source == "zone":
        at = next(
            (zone.shape.centre for zone in setup.table.zones if zone.name == event.subject),
            setup.table.centre,
        )
        on.effects.show(Ripple(at, 0.5, 3.5, colour), 1.0)
        on.sound("score")
    elif event.source in ("episode", "script"):
        at = setup.table.centre if event.source == "script" else setup.structure(event.subject).shape.centre
        on.sound("score" if event.points > 0 else "refuse")
    else:
        at = on.state.ship(event.subject).at
    on.effects.show(Callout(at, f"{event.points:+}", colour, rise=0), 1.5, layer=_ABOVE_ALL)
    return Animation()


@animation_of.register
def _said(event: ev.Said | ev.StepBegan, on: AnimationContext) -> Animation:
    on.sound("select")
    return Animation()


@animation_of.register
def _ended(event: ev.BattleEnded, on: AnimationContext) -> Animation:
    on.sound("victory", 0.5)
    return Animation(before=1.0)
