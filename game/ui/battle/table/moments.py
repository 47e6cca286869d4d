"""The events to remember, beat by beat: a ram, a boarding and a kill."""

import math
from dataclasses import replace
from functools import partial

from game.battle.model import events as ev
from game.battle.model.ship import Ship
from game.battle.rules.ramming import point_of_impact
from game.core.plane import Point, ahead, bearing, between
from game.ui.battle.table.animation import READING, Animation, AnimationContext
from game.ui.battle.table.dice_animation import TUMBLE, Toss
from game.ui.battle.table.moment_drawing import Boarders, Burn, Embers, Flash, Grapples, HullLight, NewRim
from game.ui.battle.table.visual_drawing import Fireball, Sparks, ease_out
from game.ui.battle.table.visuals import UNDER_SHIPS, Flight, Pose
from game.ui.battle.table.wrecks import BreakUp
from game.ui.kit import theme

_CLOSING_IN = 0.55
_WINDING_UP = 0.25
_A_FRAME = 0.02
_HIT_STOP = 0.18
"""Everything hangs for a moment at the crunch, which gives it weight."""
_BREAKING = 1.7
_GRAPPLING, _REELING_IN = 0.3, 0.35
_CHANGING_COLOURS = 0.6


def wind_up(event: ev.AttackMade, on: AnimationContext) -> Animation:
    """The rammer comes round and backs off, with its engines building."""
    ship, target = on.ship(event.ship), on.ship(event.target)
    course, seconds = bearing(ship.at, target.at), _WINDING_UP + TUMBLE + READING
    if on.close_in(f"{ship.name} rams {target.name}", ship, target):
        on.close_ups.look_at([ship.at, target.at], [ship, target], _CLOSING_IN + 0.1)
    run_up = (ship.at, ahead(ship.at, course, 0 if on.calm else -0.45))
    on.effects.fly(Flight(ship.id, run_up, ship.heading, course, steers=False, stays=True), seconds * 0.8)
    if not on.calm:
        on.effects.show(Burn(on.effects, ship, (0.05, 0.7)), seconds + 0.05, layer=UNDER_SHIPS)
    on.sound("charge")
    return Animation(before=_WINDING_UP, focus=(ship.at, target.at))


def charge(event: ev.Contested, on: AnimationContext) -> Animation:
    """It starts once the dice are read, and ends in the crunch."""
    ship, target = on.state.ship(event.ship), on.ship(event.target)
    course, wait = bearing(ship.at, target.at), TUMBLE + READING
    # Bases touch before hulls do.
    end = ahead(point_of_impact(ship, target), course, 0.4 * target.radius)
    seconds = min(0.5, 0.22 + 0.03 * math.dist(ship.at, end))

    def set_off() -> None:
        run = (on.ship(ship.id).at, end)
        on.effects.fly(
            Flight(ship.id, run, course, course, steers=False, stays=True, ease=_gathering), seconds
        )

    def crunch() -> None:
        # It has arrived, though frames may have set it off a little late.
        on.effects.fly(Flight(ship.id, (end, ahead(end, course, 0.1)), course, course, stays=True), _HIT_STOP)
        _crunch(on, ship, target, ahead(end, course, ship.radius))

    on.effects.later(set_off, wait - _A_FRAME)
    on.effects.later(crunch, wait + seconds)
    # The camera sets off later still, or it would leave the ship behind.
    beyond = ahead(target.at, course, target.radius + ship.radius)
    look = partial(on.close_ups.look_at, [end, beyond], [ship], seconds * 0.7 + 0.15)
    on.effects.later(look, wait + seconds * 0.3)
    if not on.calm:
        on.effects.show(Burn(on.effects, ship, (0.7, 2.4)), seconds, wait, UNDER_SHIPS)
        on.effects.show(Burn(on.effects, ship, (2.0, 0.0)), 0.5, wait + seconds, UNDER_SHIPS)
    return Animation(before=wait + seconds, after=_HIT_STOP, shake=1.7)


def _gathering(progress: float) -> float:
    return progress * progress * (0.6 + 0.4 * progress)


def _crunch(on: AnimationContext, ship: Ship, target: Ship, at: Point) -> None:
    course, size = bearing(ship.at, target.at), ship.radius + target.radius
    on.play("ram")
    if on.calm:
        on.effects.show(Sparks(at, 1.6, theme.FIRE, 5), 0.5)
        return
    on.effects.show(HullLight(on.ships, target.id, theme.WHITE), _HIT_STOP)
    on.effects.show(Flash(at, 1 + size, theme.FIRE), 0.4)
    for turn in (-75, 75):
        on.effects.show(Embers(at, 2.2 + size, course + turn, 38, 22), 0.9)
    if not on.is_doomed(target):
        knock = (target.at, ahead(target.at, course, 0.45 * ship.radius / size), target.at)
        heading = target.heading
        on.effects.fly(Flight(target.id, knock, heading, heading, steers=False, ease=ease_out, rock=16), 0.9)


def drive_through(event: ev.RamEnded, on: AnimationContext) -> Animation:
    ship, seconds = on.ship(event.ship), 0.7 if on.close_ups.is_on else 0.35
    on.effects.fly(Flight(ship.id, (ship.at, event.at), ship.heading, event.heading, steers=False), seconds)
    if not on.calm:
        on.effects.show(Burn(on.effects, ship, (0.9, 0.0)), seconds + 0.2, layer=UNDER_SHIPS)
        for share in (0.25, 0.45, 0.65):
            scrape = ahead(between(ship.at, event.at, share), event.heading, ship.radius * 0.5)
            on.effects.show(Embers(scrape, 1.5 + share, event.heading + 180, 80, 9), 0.5, seconds * share)
    return Animation(after=seconds + 0.25 * on.close_ups.is_on)


def close_in_on_kill(event: ev.Contested, on: AnimationContext) -> None:
    """Not before the dice have settled, which would give them away."""
    shooter, target = on.ship(event.ship), on.ship(event.target)

    def close_in() -> None:
        if on.close_in(f"{shooter.name} fires at {target.name}", shooter, target):
            on.effects.dismiss(Toss)
            on.close_ups.show_dice(on.throws(event), settled=True)
            on.close_ups.look_at([target.at], [target], _CLOSING_IN)

    on.effects.later(close_in, TUMBLE)


def kill(event: ev.Destroyed, on: AnimationContext) -> Animation:
    """Fires run along the hull before it goes, unless a ram has cut it in two."""
    ship, attack = on.ship(event.ship), on.attack
    is_rammed = bool(attack and attack.kind == "ram")
    was_close, title = on.close_ups.is_on, f"{ship.name} is destroyed"
    if not ship.on_table or not on.close_in(title, ship):
        break_up(event, on)
        return Animation(after=0.3, focus=(ship.at,) * ship.on_table, shake=0.6 + ship.radius / 3)
    if not (was_close and attack and ship.id in (attack.ship, attack.target)):
        on.close_ups.look_at([ship.at], [ship], _CLOSING_IN)
    wait = 0 if is_rammed else 0.25 if was_close else _CLOSING_IN
    for index, along in enumerate((0.55, -0.6, 0.1) if wait else ()):
        at = ahead(ship.at, ship.heading + 14 * index, along * ship.radius)
        on.effects.show(Fireball(at, 0.3 + ship.radius * 0.5, index), 0.45, wait * index / 3)
    on.sound("hit")
    on.effects.now_or_later(partial(break_up, event, on), wait)
    goes_on = any(isinstance(each, ev.RamEnded | ev.Destroyed | ev.Blasted) for each in on.coming)
    return Animation(before=wait, after=0.12 if goes_on else 0.75, shake=1.2 + ship.radius / 3)


def break_up(event: ev.Destroyed, on: AnimationContext, *, is_brief: bool = False) -> None:
    ship = on.ship(event.ship)
    on.effects.land(ship.id)
    on.play("explosion")
    if on.calm:
        on.ripple(ship, theme.FIRE)
        return
    lying = on.state.ship(ship.id)
    wreck = replace(lying, at=event.at or on.state.ship(lying.carrier or lying.id).at)
    seconds = 0.9 if is_brief else _BREAKING
    # The fire is behind the pieces, which would be lost in it.
    on.effects.show(Fireball(ship.at, ship.radius * 1.7 + 0.9, ship.cost), seconds * 0.55, layer=UNDER_SHIPS)
    on.effects.show(BreakUp(on.wrecks, wreck, Pose(ship.at, ship.heading)), seconds, layer=UNDER_SHIPS)
    if not is_brief:
        on.effects.show(Flash(ship.at, 2.2 + 2 * ship.radius, theme.rgb(ship.faction.style.glow)), 0.8)
        on.effects.show(Embers(ship.at, 2 + 2 * ship.radius, ship.heading), 1.3)
        on.sound("breakup", 0.1)


def grapple(event: ev.Attached, on: AnimationContext) -> Animation:
    ship, host = on.ship(event.ship), on.ship(event.host)
    if host.side != ship.side and on.close_in(f"{ship.name} grapples {host.name}", ship, host):
        on.close_ups.look_at([ship.at, host.at], [ship, host], _CLOSING_IN)
    wait = 0.25 * on.close_ups.is_on
    on.effects.show(Grapples(ship, host), _GRAPPLING, wait)
    on.sound("attach", wait + 0.1)
    haul = Flight(ship.id, (ship.at, event.at), ship.heading, ship.heading, steers=False)
    on.effects.later(partial(on.effects.fly, haul, _REELING_IN), wait + _GRAPPLING)
    return Animation(before=wait + _GRAPPLING, after=_REELING_IN, focus=(ship.at, host.at))


def board(event: ev.AttackMade, on: AnimationContext) -> Animation:
    ship, target = on.ship(event.ship), on.ship(event.target)
    if on.close_in(f"{ship.name} boards {target.name}", ship, target):
        on.close_ups.look_at([ship.at, target.at], [ship, target], _CLOSING_IN)
    if not on.calm:
        on.effects.show(Boarders(ship, target, (on.colour(ship.player), on.colour(target.player))), 0.85)
    on.sound("boarding")
    return Animation(before=0.2, focus=(ship.at, target.at))


def repel(target: Ship, on: AnimationContext, delay: float) -> None:
    def announce() -> None:
        on.close_ups.title = f"{target.name} repels the boarders", on.colour(target.player)
        on.ripple(target, on.colour(target.player))

    on.effects.later(announce, delay)
    on.sound("shield", delay)
    if not on.close_ups.is_on:
        on.say(target, "Repelled", theme.MUTED, delay)


def capture(event: ev.Captured, on: AnimationContext) -> Animation:
    ship, colour = on.ship(event.ship), on.colour(event.player)
    way = bearing(ship.at, on.ship(on.attack.ship).at) if on.attack else ship.heading
    wait = 0 if on.calm else _CHANGING_COLOURS
    if ship.on_table and on.close_in(f"{ship.name} is captured", ship):
        on.close_ups.title = on.close_ups.title[0], colour
        on.close_ups.look_at([ship.at], [ship], _CLOSING_IN)
    else:
        on.say(ship, "Captured", colour)
    if on.calm:
        on.ripple(ship, colour)
    else:
        on.effects.show(HullLight(on.ships, ship.id, colour, way + 180), wait * 1.7)
        on.effects.show(NewRim(ship, way, colour), wait)
        on.effects.show(Flash(ship.at, 1.6 + 1.5 * ship.radius, colour), 0.7, wait)
    on.sound("capture", wait / 2)
    return Animation(before=wait, after=0.55, focus=(ship.at,))
