"""What counters, splash, beams and tokens look and sound like."""

from game.battle.model import events as ev
from game.ui.battle.table.animation import Animation, AnimationContext
from game.ui.battle.table.call_outs import Beside, Callout
from game.ui.battle.table.systems import COUNTER_COLOURS
from game.ui.battle.table.visual_drawing import Ripple, Sparks
from game.ui.battle.table.visuals import WORDS, Flight
from game.ui.battle.table.weapons import Shot
from game.ui.kit import theme

SystemEvent = (
    ev.Counted | ev.Splashed | ev.Beamed | ev.Dragged | ev.TokenLaid | ev.TokenSprung | ev.TokenRemoved
)

_BEAM = 0.6


def _counted(event: ev.Counted, on: AnimationContext) -> Animation:
    """It never holds play up, since a whole fleet may recharge at once."""
    ship = on.ship(event.ship)
    if ship.on_table and (carried := ship.carried(event.counter)):
        change = event.value - carried.value
        words = f"{change:+}" if carried.counter.most > 1 else "on" if change > 0 else "off"
        on.say(ship, f"{event.counter[:24]} {words}", COUNTER_COLOURS[carried.counter.icon])
    return Animation()


def _splashed(event: ev.Splashed, on: AnimationContext) -> Animation:
    ship = on.ship(event.ship)
    on.effects.show(Ripple(ship.at, ship.radius, ship.radius + event.reach, theme.FIRE), 0.7)
    on.effects.show(Sparks(ship.at, ship.radius + event.reach, theme.FIRE, ship.cost), 0.6)
    on.say(ship, event.name, theme.FIRE)
    on.sound("hit")
    return Animation(before=0.4, focus=(ship.at,), shake=0.3)


def _beamed(event: ev.Beamed, on: AnimationContext) -> Animation:
    ship, target = on.ship(event.ship), on.ship(event.target)
    glow = theme.rgb(ship.faction.style.glow)
    on.effects.show(Shot(None if on.calm else "stream", ship.at, target.at, glow), _BEAM)
    on.ripple(target, glow, inward=True)
    on.say(ship, event.name, glow)
    on.sound("power")
    return Animation(before=_BEAM, focus=(ship.at, target.at))


def _dragged(event: ev.Dragged, on: AnimationContext) -> Animation:
    ship = on.state.ship(event.ship)
    on.effects.fly(Flight(ship.id, (ship.at, event.at), ship.heading, ship.heading, steers=False), 0.5)
    on.sound("move")
    return Animation(after=0.5, focus=(event.at,))


def _laid(event: ev.TokenLaid, on: AnimationContext) -> Animation:
    on.effects.show(Ripple(event.at, 0.2, 1.5, on.colour(event.player)), 0.6)
    on.effects.show(Callout(Beside((event.at, 0.6)), event.name, on.colour(event.player)), 1.3, layer=WORDS)
    on.sound("dock")
    return Animation(after=0.35, focus=(event.at,))


def _sprung(event: ev.TokenSprung, on: AnimationContext) -> Animation:
    token, ship = on.state.progress.tokens[event.token], on.ship(event.ship)
    colour = on.colour(token.player)
    on.effects.show(Shot(None if on.calm else "shell", token.at, ship.at, colour), 0.35)
    on.effects.show(Ripple(token.at, 0.2, on.state.token_kind(token).within, colour), 0.6)
    on.say(ship, token.name, colour)
    on.sound("clang")
    return Animation(before=0.45, focus=(token.at, ship.at))


def animate(event: SystemEvent, on: AnimationContext) -> Animation:
    match event.event:
        case "counted":
            return _counted(event, on)
        case "splashed":
            return _splashed(event, on)
        case "beamed":
            return _beamed(event, on)
        case "dragged":
            return _dragged(event, on)
        case "token_laid":
            return _laid(event, on)
        case "token_sprung":
            return _sprung(event, on)
        case "token_removed":
            return Animation()
