"""What each event looks and sounds like."""

import math
from dataclasses import replace
from typing import assert_never

from game.battle.model import events as ev
from game.core.plane import ahead, bearing, path_length, shifted
from game.ui.battle.table import moments, system_animations
from game.ui.battle.table.animation import READING, SHOT, Animation, AnimationContext
from game.ui.battle.table.call_outs import Beside, Callout
from game.ui.battle.table.dice_animation import TUMBLE, Throw, Toss
from game.ui.battle.table.moment_drawing import HullLight
from game.ui.battle.table.structures import WAY_IN
from game.ui.battle.table.visual_drawing import Banner, Fireball, Ripple, Shield, Sparks
from game.ui.battle.table.visuals import ABOVE_ALL, WORDS, Flight
from game.ui.battle.table.weapons import Shot
from game.ui.kit import theme

_LASH = 0.6


def _turn(event: ev.TurnBegan | ev.DeploymentBegan, on: AnimationContext) -> Animation:
    setup = on.state.setup
    is_optional = setup.starts_deployed and setup.seat(event.player).is_person
    note = "Rearrange if you like" if is_optional else "Deployment"
    if isinstance(event, ev.TurnBegan):
        note = "Last round" if event.round == setup.rounds else f"Round {event.round}"
    on.effects.dismiss(Banner)
    on.effects.show(
        Banner(setup.seat(event.player).name, note, on.colour(event.player)), 1.4, layer=ABOVE_ALL
    )
    on.sound("turn")
    return Animation()


def _round(event: ev.RoundBegan, on: AnimationContext) -> Animation:
    setup = on.state.setup
    first = setup.seat(event.order[0])
    title = "Last round" if event.round == setup.rounds else f"Round {event.round}"
    on.effects.dismiss(Banner)
    banner = Banner(title, f"{first.name[:24]} goes first", on.colour(event.order[0]))
    on.effects.show(banner, 1.3, layer=ABOVE_ALL)
    on.sound("turn")
    return Animation(after=0 if first.is_person else 0.8)


def _activation_began(event: ev.ActivationBegan, on: AnimationContext) -> Animation:
    if not on.is_watched:
        on.sound("select")
    return Animation()


def _activated(event: ev.Activated, on: AnimationContext) -> Animation:
    """The eye is led to the other side's ship before it moves. A person's own order never waits."""
    ship = on.ship(event.ship)
    if not on.is_watched:
        return Animation()
    on.ripple(ship, on.colour(ship.player), inward=True)
    on.sound("click")
    return Animation(after=0.25, focus=(ship.at,))


def _passed(event: ev.Passed, on: AnimationContext) -> Animation:
    setup = on.state.setup
    top = Beside(((setup.table.centre[0], 0), 0), way=90)
    words = Callout(top, f"{setup.seat(event.player).name} passes", on.colour(event.player))
    on.effects.show(words, 1.6, layer=WORDS)
    on.sound("page")
    return Animation(after=0.3)


def _placed(event: ev.Placed, on: AnimationContext) -> Animation:
    ship = replace(on.ship(event.ship), at=event.at)
    if event.cause == "deployed":
        return Animation()
    on.ripple(ship, theme.rgb(ship.faction.style.glow), inward=True)
    jumps_in = event.cause in ("returned", "arrived")
    on.sound("phase" if jumps_in else "dock")
    return Animation(before=0.35 if jumps_in else 0, focus=(event.at,))


def _moved(event: ev.Moved, on: AnimationContext) -> Animation:
    ship, seconds = on.state.ship(event.ship), min(0.6, 0.25 + 0.04 * path_length(event.path))
    on.effects.fly(Flight(ship.id, event.path, ship.heading, event.heading, steers=not event.towed), seconds)
    for other in map(on.state.ship, event.towed):
        track = [shifted(other.at, event.path[0], point) for point in event.path]
        on.effects.fly(Flight(other.id, track, other.heading, other.heading, steers=False), seconds)
    on.sound("move")
    return Animation(after=seconds, focus=event.path if on.is_watched else event.path[-1:])


def _attack(event: ev.AttackMade, on: AnimationContext) -> Animation:
    on.effects.dismiss(Toss)
    if event.kind == "fire":
        return Animation(focus=(on.ship(event.ship).at, on.ship(event.target).at))
    return moments.wind_up(event, on) if event.kind == "ram" else moments.board(event, on)


def _cover(event: ev.CoverRolled, on: AnimationContext) -> Animation:
    shooter, target = on.ship(event.shooter), on.ship(event.ship)
    on.sound("dice")
    on.toss(
        Throw(6, (event.face,), theme.MUTED, "gets through" if event.struck == event.ship else "strays"),
        target,
    )
    if event.struck is not None:
        return Animation(before=TUMBLE)
    wide = ahead(shooter.at, bearing(shooter.at, target.at) + 11, math.dist(shooter.at, target.at) * 0.8)
    on.shoot(shooter, wide, TUMBLE + READING)
    on.effects.show(Sparks(wide, 1, theme.MUTED, event.face), 0.5, TUMBLE + READING + SHOT)
    return Animation(before=TUMBLE + READING + SHOT)


def _contest(event: ev.Contested, on: AnimationContext) -> Animation:
    ship, target, wait = on.ship(event.ship), on.ship(event.target), TUMBLE + READING
    on.sound("dice")
    if on.close_ups.is_on:
        on.close_ups.show_dice(on.throws(event))
    else:
        for roller, throw in on.throws(event):
            on.toss(throw, roller)
    if event.kind == "ram":
        return moments.charge(event, on)
    if event.kind == "board":
        if event.result != "win":
            moments.repel(target, on, wait)
        return Animation(before=wait, after=0 if event.result == "win" else 0.45)
    facing, hit = bearing(target.at, ship.at), event.result == "win"
    on.shoot(ship, target.at if hit else ahead(target.at, facing, target.radius + 0.2), wait)
    if not hit:
        shield = Shield(target.at, target.radius + 0.2, facing, on.colour(target.player))
        on.effects.show(shield, 0.6, wait + SHOT - 0.1)
        on.sound("shield", wait + SHOT - 0.1)
    elif on.is_doomed(target) and not any(isinstance(each, ev.ChanceRolled) for each in on.coming[:1]):
        moments.close_in_on_kill(event, on)
    return Animation(before=wait + SHOT)


def _chance(event: ev.ChanceRolled, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.sound("dice")
    on.toss(
        Throw(event.sides, (event.face,), theme.GOLD, f"{event.name}: {'yes' if event.success else 'no'}"),
        ship,
    )
    if event.purpose == "save" and event.success:
        on.deflect(ship, TUMBLE)
    return Animation(before=TUMBLE + 2 * READING, focus=(ship.at,))


def _triggered(event: ev.Triggered, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.say(ship, event.name, theme.GOLD)
    if event.purpose == "save":
        on.deflect(ship)
    return Animation(before=0.6, focus=(ship.at,))


def _blasted(event: ev.Blasted, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    reach, glow = ship.radius + event.reach, theme.rgb(ship.faction.style.glow)
    on.effects.dismiss(Toss)
    on.effects.show(Ripple(ship.at, ship.radius, reach, glow), 0.9)
    on.effects.show(Sparks(ship.at, reach, glow, ship.cost), 0.7)
    on.say(ship, event.name, glow)
    on.sound("explosion")
    return Animation(before=0.5, focus=(ship.at,), shake=0.8)


def _damaged(event: ev.Damaged, on: AnimationContext) -> Animation:
    if event.dice == 0 or not on.state.ship(event.ship).on_table:
        return Animation()
    ship = on.ship(event.ship)
    on.effects.show(Sparks(ship.at, ship.radius + 1.1, theme.FIRE, ship.hull), 0.6)
    if not on.calm:
        on.effects.show(Fireball(ship.at, ship.radius * 0.8 + 0.5, ship.hull), 0.5)
        on.effects.show(HullLight(on.ships, ship.id, theme.FIRE), 0.25)
    on.say(ship, "Hardpoint lost" if event.dice == ship.dice else "Elite die lost", theme.BAD)
    on.sound("hit")
    return Animation(after=0.05 if on.coming else 0.25, shake=0.3)


def _episode_opened(event: ev.EpisodeOpened, on: AnimationContext) -> Animation:
    ship = on.state.ship(event.ship)
    on.effects.fly(Flight(ship.id, (ship.at, event.at), ship.heading, ship.heading, steers=False), 0.35)
    on.sound("attach", 0.2)
    return Animation(after=0.4, focus=(event.at,))


def _episode_ended(event: ev.EpisodeEnded, on: AnimationContext) -> Animation:
    if event.ending is None:
        return Animation()
    at = on.state.setup.structure(event.structure).shape.nearest(on.ship(event.ship).at)
    on.effects.show(Ripple(at, 0.5, 7, WAY_IN), 1.2)
    on.sound("phase")
    return Animation(after=0.9, focus=(at,))


def _lashed(event: ev.Lashed, on: AnimationContext) -> Animation:
    ship, shape = on.ship(event.ship), on.state.setup.structure(event.structure).shape
    on.effects.show(Shot(None if on.calm else "arc", shape.nearest(ship.at), ship.at, WAY_IN), _LASH)
    on.sound("arc")
    return Animation(before=_LASH, focus=(ship.at,))


def _repaired(event: ev.Repaired, on: AnimationContext) -> Animation:
    on.ripple(on.ship(event.ship), theme.GOOD, inward=True)
    on.say(on.ship(event.ship), "Repaired", theme.GOOD)
    on.sound("repair")
    return Animation(after=0.5)


def _phased(event: ev.PhasedOut, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.ripple(ship, theme.rgb(ship.faction.style.glow), inward=True)
    on.sound("phase")
    return Animation(before=0.35, after=0.2, focus=(ship.at,))


def _departing(event: ev.Docked | ev.Left, on: AnimationContext) -> Animation:
    ship = on.state.ship(event.ship)
    end = event.at if isinstance(event, ev.Left) else on.state.ship(event.carrier).at
    on.effects.fly(Flight(ship.id, (ship.at, end), ship.heading, bearing(ship.at, end)), 0.35)
    on.sound("dock" if isinstance(event, ev.Docked) else "move")
    return Animation(before=0.33)


def _detached(event: ev.Detached, on: AnimationContext) -> Animation:
    on.sound("dock")
    return Animation()


def _scored(event: ev.Scored, on: AnimationContext) -> Animation:
    if event.source in ("head_start", "first_move"):
        return Animation()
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
        on.say(on.ship(event.subject), f"{event.points:+}", colour)
        return Animation()
    on.effects.show(Callout(Beside((at, 0.9)), f"{event.points:+}", colour), 1.5, layer=WORDS)
    # Every side's beacons score together as a round ends, so each gets a moment.
    return Animation(after=0.35 if event.source == "zone" and setup.ruleset.options.alternates else 0)


def _said(event: ev.Said | ev.StepBegan, on: AnimationContext) -> Animation:
    on.sound("select")
    return Animation()


def _ended(event: ev.BattleEnded, on: AnimationContext) -> Animation:
    on.sound("victory", 0.5)
    return Animation(before=1.0)


def animation_of(event: ev.BattleEvent, on: AnimationContext) -> Animation:  # noqa: C901
    match event.event:
        case "turn_began" | "deployment_began":
            return _turn(event, on)
        case "round_began":
            return _round(event, on)
        case "activation_began":
            return _activation_began(event, on)
        case "activated":
            return _activated(event, on)
        case "passed":
            return _passed(event, on)
        case "placed":
            return _placed(event, on)
        case "moved":
            return _moved(event, on)
        case "attack_made":
            return _attack(event, on)
        case "cover_rolled":
            return _cover(event, on)
        case "contested":
            return _contest(event, on)
        case "chance_rolled":
            return _chance(event, on)
        case "triggered":
            return _triggered(event, on)
        case "blasted":
            return _blasted(event, on)
        case "damaged":
            return _damaged(event, on)
        case "destroyed":
            return moments.kill(event, on)
        case "ram_ended":
            return moments.drive_through(event, on)
        case "attached":
            return moments.grapple(event, on)
        case "episode_opened":
            return _episode_opened(event, on)
        case "episode_ended":
            return _episode_ended(event, on)
        case "lashed":
            return _lashed(event, on)
        case "captured":
            return moments.capture(event, on)
        case "repaired":
            return _repaired(event, on)
        case "phased_out":
            return _phased(event, on)
        case "docked" | "left":
            return _departing(event, on)
        case "detached":
            return _detached(event, on)
        case "scored":
            return _scored(event, on)
        case "said" | "step_began":
            return _said(event, on)
        case "counted" | "splashed" | "beamed" | "dragged" | "token_laid" | "token_sprung" | "token_removed":
            return system_animations.animate(event, on)
        case "battle_ended":
            return _ended(event, on)
        # These have no motion or sound.
        case "ship_added" | "order_rolled" | "return_awaited" | "traded" | "removed" | "deeds_set":
            return Animation()
        case "turn_ended" | "withdrew" | "referee_acted" | "trigger_fired" | "woke" | "dice_fixed":
            return Animation()
        case _:
            assert_never(event)
