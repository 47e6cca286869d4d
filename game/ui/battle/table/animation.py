"""What an animation is made of: its timing, and the dice, shots and words that it can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.battle.model import events as ev
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.ramming import point_of_impact
from game.core.plane import Point, ahead, bearing
from game.ui.battle.table.call_outs import Beside, Callout, Disc
from game.ui.battle.table.close_ups import CloseUps
from game.ui.battle.table.dice_animation import TUMBLE, Throw, Toss
from game.ui.battle.table.pieces import HULL_FORWARD, colour_of, hull_length
from game.ui.battle.table.ship_layer import ShipLayer
from game.ui.battle.table.visual_drawing import Ripple, Shield
from game.ui.battle.table.visuals import WORDS, Pose, Visuals
from game.ui.battle.table.weapons import Shot
from game.ui.battle.table.wrecks import Wrecks
from game.ui.kit import theme
from game.ui.shell.event_player import Timing

READING = 0.15
SHOT = 0.33
_DICE_STAY = 1.9
_ALWAYS_AFTERMATH = (
    ev.CoverRolled,
    ev.Contested,
    ev.Blasted,
    ev.Counted,
    ev.Splashed,
    ev.Damaged,
    ev.Destroyed,
    ev.RamEnded,
    ev.Captured,
)


def is_aftermath(event: ev.BattleEvent) -> bool:
    """Whether it can be part of the attack before it."""
    if isinstance(event, ev.ChanceRolled | ev.Triggered):
        return event.purpose not in ("repair", "phase", "beam", "token")
    if isinstance(event, ev.Scored):
        return event.source == "wreck"
    return isinstance(event, _ALWAYS_AFTERMATH) or (isinstance(event, ev.Placed) and event.cause == "escaped")


def _disc(ship: Ship) -> Disc:
    return ship.at, hull_length(ship.radius) / 2 + HULL_FORWARD


@dataclass(frozen=True)
class Animation(Timing):
    focus: Sequence[Point] = ()
    """What should be in view."""
    shake: float = 0


@dataclass(frozen=True)
class AnimationContext:
    """What an event is animated with. The state is the one just before it."""

    state: BattleState
    effects: Visuals
    ships: ShipLayer
    wrecks: Wrecks
    close_ups: CloseUps
    play: Callable[[str], object]
    calm: bool
    """Reduced motion: no shake, flash, tumbling or close-up."""
    is_watched: bool
    """Whether the order is not that of someone at this screen."""
    attack: ev.AttackMade | None = None
    """The one that the event is part of."""
    coming: Sequence[ev.BattleEvent] = ()
    """The rest of it."""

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

    def is_doomed(self, ship: Ship) -> bool:
        return any(isinstance(event, ev.Destroyed) and event.ship == ship.id for event in self.coming)

    def close_in(self, title: str, *ships: Ship) -> bool:
        """Returns whether this moment has a close-up. The title takes the first ship's colour."""
        if self.calm or not self.close_ups.begin(self.state, ships):
            return False
        self.close_ups.title = title, self.colour(ships[0].player)
        return True

    def beside(self, ship: Ship) -> Beside:
        """On the side away from the other ship in the attack, and off a ram's run."""
        if not self.attack:
            return Beside(_disc(ship))
        attacker, target = self.state.ship(self.attack.ship), self.state.ship(self.attack.target)
        concerned = [_disc(attacker), _disc(target)]
        if self.attack.kind == "ram":
            stops = [event.at for event in self.coming if isinstance(event, ev.RamEnded)]
            concerned += [(at, concerned[0][1]) for at in (point_of_impact(attacker, target), *stops)]
        other = target if ship.id == attacker.id else attacker
        return Beside(_disc(ship), concerned, -90 if ship.at[1] <= other.at[1] else 90)

    def say(self, ship: Ship, text: str, colour: theme.Rgb, delay: float = 0) -> None:
        self.effects.show(Callout(self.beside(ship), text, colour), 1.3, delay, WORDS)

    def ripple(self, ship: Ship, colour: theme.Rgb, *, inward: bool = False) -> None:
        radii = (ship.radius + 1.6, ship.radius * 0.4) if inward else (ship.radius, ship.radius + 1.6)
        self.effects.show(Ripple(ship.at, *radii, colour), 0.7)

    def deflect(self, ship: Ship, delay: float = 0) -> None:
        for facing in (0, 120, 240):
            shield = Shield(ship.at, ship.radius + 0.2, facing, theme.rgb(ship.faction.style.glow))
            self.effects.show(shield, 0.7, delay)
        self.sound("shield", delay)

    def toss(self, throw: Throw, ship: Ship) -> None:
        toss = Toss(throw, self.beside(ship), 0 if self.calm else TUMBLE / _DICE_STAY)
        self.effects.show(toss, _DICE_STAY, layer=WORDS)

    def throws(self, event: ev.Contested) -> list[tuple[Ship, Throw]]:
        """From left to right, as the ships stand."""
        rolls = (self.ship(event.ship), event.attack), (self.ship(event.target), event.defence)
        throws = [(ship, Throw.of(roll, self.colour(ship.player))) for ship, roll in rolls]
        return sorted(throws, key=lambda each: each[0].at)

    def shoot(self, shooter: Ship, end: Point, delay: float) -> None:
        style = shooter.faction.style
        muzzle = ahead(shooter.at, bearing(shooter.at, end), shooter.radius * 0.6)
        self.effects.show(
            Shot(None if self.calm else style.weapon, muzzle, end, theme.rgb(style.glow)), SHOT, delay
        )
        self.sound(style.weapon, delay)
