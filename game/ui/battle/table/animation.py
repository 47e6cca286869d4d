"""What an animation is made of: its timing, and the dice, shots and words that it can show."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.plane import Point, ahead, bearing
from game.ui.battle.table.dice_animation import Throw, Toss
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visual_drawing import Callout, Ripple, Shield
from game.ui.battle.table.visuals import Pose, Visuals
from game.ui.battle.table.weapons import Shot
from game.ui.kit import theme
from game.ui.shell.event_player import Timing

TUMBLE = 0.55
SHOT = 0.42
_DICE_STAY = 2.3
_ABOVE_SHIPS, ABOVE_ALL = 1, 2


@dataclass(frozen=True)
class Animation(Timing):
    focus: Point | None = None
    shake: float = 0


@dataclass(frozen=True)
class AnimationContext:
    """What an event is animated with. The state is the one just before it."""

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
        self.effects.show(Callout(ship.at, text, colour, rise=-6), 1.3, delay, ABOVE_ALL)

    def ripple(self, ship: Ship, colour: theme.Rgb, *, inward: bool = False) -> None:
        radii = (ship.radius + 1.6, ship.radius * 0.4) if inward else (ship.radius, ship.radius + 1.6)
        self.effects.show(Ripple(ship.at, *radii, colour), 0.7)

    def deflect(self, ship: Ship, delay: float = 0) -> None:
        for facing in (0, 120, 240):
            shield = Shield(ship.at, ship.radius + 0.2, facing, theme.rgb(ship.faction.style.glow))
            self.effects.show(shield, 0.7, delay)
        self.sound("shield", delay)

    def toss(self, throw: Throw, ship: Ship, side: int = -1) -> None:
        toss = Toss(throw, ship.at, ship.radius, side, 0 if self.calm else TUMBLE / _DICE_STAY)
        self.effects.show(toss, _DICE_STAY, layer=_ABOVE_SHIPS)

    def clear_dice(self) -> None:
        self.effects.dismiss(Toss)
        self.sound("dice")

    def shoot(self, shooter: Ship, end: Point, delay: float) -> None:
        style = shooter.faction.style
        muzzle = ahead(shooter.at, bearing(shooter.at, end), shooter.radius * 0.6)
        self.effects.show(
            Shot(None if self.calm else style.weapon, muzzle, end, theme.rgb(style.glow)), SHOT, delay
        )
        self.sound(style.weapon, delay)
