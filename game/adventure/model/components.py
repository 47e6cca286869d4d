"""What agents, creatures and things are made of. All are frozen, and events carry their new values."""

from typing import Literal

from pydantic import Field

from game.adventure.content.sheet import Sheet
from game.adventure.content.tile_map import Tile
from game.core.model import Model

Fate = Literal["death", "madness"]


class Position(Model):
    tile: Tile
    facing: int = 90


class Health(Model):
    points: int
    most: int
    wounds: int = 0
    """Those that have had no first aid."""


class Status(Model):
    """In a fight."""

    stunned: bool = False
    reeling: bool = False
    """Has lost a turn to a stun, and has not had one since."""
    down: bool = False
    held_by: str | None = None
    disarmed: bool = False


class Agent(Model):
    recruit: str
    sheet: Sheet
    scars: tuple[str, ...] = ()
    eased: tuple[str, ...] = ()
    scar_stories: dict[str, str] = Field(default_factory=dict)
    cover: str | None = None
    projection_gained: int = 0
    fate: Fate | None = None
    cause: str = ""


class Mind(Model):
    sanity: int
    lowest: int
    critical_since: int | None = None


class Body(Model):
    """Times are seconds on the adventure's clock."""

    last_met: dict[str, int]
    """By need."""
    afflictions: dict[str, int | None]
    """Until when."""
    last_recovered: int | None = None


class Carried(Model):
    gear: str
    uses: int | None = None


class Inventory(Model):
    """An agent's gear, or a pile on the floor."""

    items: tuple[Carried, ...] = ()


class Beast(Model):
    kind: str
    tag: str | None = None
    route: tuple[Tile, ...]
    """Its post, or the corners of its patrol."""
    facing: int = 90


class Mood(Model):
    """Times are counted in steps."""

    state: Literal["calm", "searching", "hunting", "defeated", "gone"] = "calm"
    goal: Tile | None = None
    until: int = 0
    """When it gives up a search, or rises again."""
    leg: int = 0
    dazed_until: int = 0
    overlooks_until: int = 0
    fled_until: int = 0
    """While the party has a head start on it."""
    pacified: bool = False
    revealed: bool = False
    """A lurker has been noticed."""
    met: bool = False


class Prop(Model):
    thing: str
    tiles: tuple[Tile, ...]
    is_open: bool = False
    is_unlocked: bool = False
    is_found: bool = True
    is_gone: bool = False


class Stance(Model):
    sneaking: bool = False
    lamp: bool = False
    short_rations: bool = False


class Fight(Model):
    order: tuple[str, ...]
    turn: int = 0
    round: int = 1
    begun: bool = False
    """Whether the turn's opening, such as shaking off a stun, is over."""
    stepped: bool = False
    countered: tuple[str, ...] = ()

    @property
    def current(self) -> str:
        return self.order[self.turn]


class Threat(Model):
    """An attack that waits for its target's choice."""

    target: str
    source: str | None = None
    mental_attack: str | None = None


class Split(Model):
    """Some of the party are out of their bodies, or one is flying a drone, and the rest wait."""

    place: str
    positions: dict[str, Position]
    """Where everyone was left in that place, in marching order."""
    waiting: tuple[str, ...]
    drone: str | None = None


class Group(Model):
    """Agents who have parted from the party, and wait for their turn to be it."""

    place: str
    agents: tuple[str, ...]
    split: Split | None = None


class Pursuit(Model):
    chase: str
    legs: tuple[str, ...] = ()
    """So far, with the one that is being run."""


class OpenScene(Model):
    scene: str
    actor: str
    """Its focus."""
    subject: str | None = None
    is_resumed: bool = False
    """Of one that is queued: it has been told already."""
