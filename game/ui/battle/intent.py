"""Where the player points, and what a click there would do."""

from dataclasses import dataclass, field

from game.battle.content.spec import Spec
from game.battle.content.table import Terrain
from game.battle.model.ship import Ship
from game.core.plane import Point
from game.ui.battle.cards import Card
from game.ui.kit import theme
from game.ui.kit.gui import Action


@dataclass(frozen=True)
class Pointer:
    """From the mouse or the keyboard, in inches."""

    at: Point
    ship_id: str | None = None
    heading: float | None = None
    """Set by dragging, or with the turning keys."""
    is_exact: bool = False
    """The keyboard's goes just where it is put, and snaps to nothing."""


@dataclass(frozen=True)
class Ghost:
    spec: Spec
    built_by: int
    player: int
    at: Point
    heading: float
    fits: bool = True

    @classmethod
    def of(cls, ship: Ship, at: Point, heading: float | None = None, *, fits: bool = True) -> "Ghost":
        return cls(
            ship.spec, ship.fielded_by, ship.player, at, ship.heading if heading is None else heading, fits
        )


@dataclass
class Intent:
    act: Action | None = None
    refusal: str = ""
    """Said aloud if the player clicks anyway."""
    selects: Ship | None = None
    card: Card | None = None
    ghosts: list[Ghost] = field(default_factory=list)
    label: str = ""
    """Written by the first ghost, or at the end of the path."""
    path: tuple[Point, ...] = ()
    range: float = 0
    """How far the first ghost could fire, from its centre."""
    gunner: Ship | None = None
    """The ship as it would then stand, for its arcs and minimum range."""
    reach_of: Ship | None = None
    """An enemy whose reach is shaded."""
    adjust: Action | None = None
    """Keeps the target, and lets the player choose the spot to attack from."""
    offer: tuple[Ghost, str] | None = None
    """A better spot to attack from, and its label."""
    aims: list[tuple[Ship, Ship, theme.Rgb]] = field(default_factory=list)
    targets: list[Ship] = field(default_factory=list)
    threats: list[Ship] = field(default_factory=list)
    later: list[Ship] = field(default_factory=list)
    """The threats that act no more in this round."""
    gains: list[tuple[Ship, str]] = field(default_factory=list)
    """Targets, with what a shot at each would get from the way that it faces."""
    astern: list[Ship] = field(default_factory=list)
    """The threats that would stand in the first ghost's stern arc."""
    moved: list[Ship] = field(default_factory=list)
    """Ships as they would then stand, for the beacons to count."""
    auras: list[Ship] = field(default_factory=list)
    """Ships whose auras are picked out."""
    terrain: list[Terrain] = field(default_factory=list)
    is_turnable: bool = False
    """Whether dragging sets a heading."""
    acts_on_press: bool = False
