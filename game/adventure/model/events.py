"""Facts about an adventure. Each holds its results, so applying it runs no rule."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from game.adventure.content.tile_map import Tile
from game.adventure.model.components import (
    Agent,
    Beast,
    Body,
    Fate,
    Fight,
    Group,
    Health,
    Inventory,
    Mind,
    Mood,
    OpenScene,
    Position,
    Prop,
    Pursuit,
    Split,
    Stance,
    Status,
    Threat,
)
from game.adventure.model.rolls import Attempt, Result, Roller, Verdict
from game.core.eventlog import Event
from game.core.model import Model

Voice = Literal["story", "whisper", "tip", "note", "choice", "remark", "thought"]


class Revelation(Event):
    is_barrier: ClassVar[bool] = True


class Began(Revelation):
    event: Literal["began"] = "began"
    secrets: dict[str, str]


class Glimpsed(Revelation):
    """Closes a step in which the players learned something that no other event tells of."""

    event: Literal["glimpsed"] = "glimpsed"


class DiceRolled(Event):
    """Closes a step that rolled any."""

    event: Literal["dice"] = "dice"
    count: int
    unnoticed: bool = False
    """All were for secret checks that failed. To stop undo here would show that something is hidden."""

    @property
    def dice_rolled(self) -> int:
        return 0 if self.unnoticed else self.count


class AgentJoined(Revelation):
    event: Literal["joined"] = "joined"
    id: str
    agent: Agent
    health: Health
    mind: Mind
    body: Body
    pack: Inventory
    position: Position


class AgentLost(Revelation):
    event: Literal["lost"] = "lost"
    id: str
    fate: Fate
    cause: str


class LeaderChanged(Event):
    event: Literal["leader"] = "leader"
    id: str


class PlaceEntered(Revelation):
    is_milestone: ClassVar[bool] = True
    event: Literal["place"] = "place"
    place: str
    is_crossing: bool = True
    """If not, only the view has moved: to another group, or with a drone."""


class ThingPlaced(Event):
    """Or changed."""

    event: Literal["thing"] = "thing"
    id: str
    prop: Prop


class PilePlaced(Event):
    event: Literal["pile"] = "pile"
    id: str
    at: Tile
    pack: Inventory


class CreaturePlaced(Revelation):
    event: Literal["creature"] = "creature"
    id: str
    beast: Beast
    health: Health


class Moved(Event):
    event: Literal["moved"] = "moved"
    id: str
    to: Tile
    facing: int
    via: tuple[Tile, ...] = ()


class MoodChanged(Event):
    event: Literal["mood"] = "mood"
    id: str
    mood: Mood


class GroundSeen(Revelation):
    event: Literal["seen"] = "seen"
    tiles: tuple[Tile, ...]


class TimePassed(Event):
    event: Literal["time"] = "time"
    seconds: int
    steps: int = 0


class StanceChanged(Event):
    event: Literal["stance"] = "stance"
    stance: Stance


class Told(Revelation):
    event: Literal["told"] = "told"
    text: str
    voice: Voice = "note"
    speaker: str | None = None
    """The agent who makes a remark or has a thought, or else the id of a person."""
    about: str = ""
    """The part of an agent that speaks, such as "Drowning"."""


class PowerUsed(Event):
    event: Literal["power"] = "power"
    id: str
    power: str
    at: Tile | None = None


class Scarred(Revelation):
    event: Literal["scar"] = "scar"
    id: str
    scar: str
    story: str = ""
    """What it was born of."""


class PartySplit(Revelation):
    """Or, with none, whole again."""

    event: Literal["split"] = "split"
    split: Split | None


class Regrouped(Revelation):
    event: Literal["groups"] = "groups"
    party: tuple[str, ...]
    split: Split | None = None
    groups: tuple[Group, ...]


class CoverChanged(Revelation):
    event: Literal["cover"] = "cover"
    id: str
    cover: str | None


class ChaseChanged(Revelation):
    event: Literal["chase"] = "chase"
    chase: Pursuit | None


class Sounded(Event):
    event: Literal["sound"] = "sound"
    sound: str


class VariableSet(Event):
    event: Literal["variable"] = "variable"
    name: str
    value: int
    is_remembered: bool = False


class Marked(Event):
    """The game master's own notes: who has tried what, and what has already happened once."""

    event: Literal["mark"] = "mark"
    key: str
    value: int | None = 1


class ClueFound(Revelation):
    event: Literal["clue"] = "clue"
    clue: str


class InventoryChanged(Event):
    event: Literal["pack"] = "pack"
    id: str
    pack: Inventory


class HealthChanged(Revelation):
    event: Literal["health"] = "health"
    id: str
    health: Health
    change: int
    cause: str
    faces: tuple[int, ...] = ()
    resisted: int = 0


class SanityChanged(Revelation):
    event: Literal["sanity"] = "sanity"
    id: str
    mind: Mind
    change: int
    cause: str
    faces: tuple[int, ...] = ()
    horror: str | None = None
    """The kind of sanity check that it followed."""


class ProjectionGained(Revelation):
    event: Literal["projection"] = "projection"
    id: str
    points: int


class BodyChanged(Event):
    event: Literal["body"] = "body"
    id: str
    body: Body


class StatusChanged(Event):
    event: Literal["status"] = "status"
    id: str
    status: Status


class Checked(Event):
    event: Literal["check"] = "check"
    purpose: str
    attempt: Attempt
    faces: tuple[int, int]
    result: Result
    unnoticed: bool = False
    """The players are not shown it, since they would learn that there was something to find."""


class Opposed(Event):
    event: Literal["opposed"] = "opposed"
    purpose: str
    attacker: Roller
    defender: Roller
    faces: tuple[int, int]
    result: Verdict


class SceneChanged(Revelation):
    event: Literal["scene"] = "scene"
    scene: OpenScene | None


class ScenesQueued(Revelation):
    event: Literal["queued"] = "queued"
    scenes: tuple[OpenScene, ...]


class FightChanged(Revelation):
    event: Literal["fight"] = "fight"
    fight: Fight | None


class ThreatsChanged(Revelation):
    event: Literal["threats"] = "threats"
    threats: tuple[Threat, ...]


class Epitaph(Model):
    who: str
    """An agent, or the id of a person."""
    name: str
    text: str


class Ended(Revelation):
    event: Literal["ended"] = "ended"
    ending: str
    won: bool
    text: str
    fates: tuple[Epitaph, ...] = ()


AdventureEvent = Annotated[
    Began
    | Glimpsed
    | DiceRolled
    | AgentJoined
    | AgentLost
    | LeaderChanged
    | PlaceEntered
    | ThingPlaced
    | PilePlaced
    | CreaturePlaced
    | Moved
    | MoodChanged
    | GroundSeen
    | TimePassed
    | StanceChanged
    | Told
    | PowerUsed
    | Scarred
    | PartySplit
    | Regrouped
    | CoverChanged
    | ChaseChanged
    | Sounded
    | VariableSet
    | Marked
    | ClueFound
    | InventoryChanged
    | HealthChanged
    | SanityChanged
    | ProjectionGained
    | BodyChanged
    | StatusChanged
    | Checked
    | Opposed
    | SceneChanged
    | ScenesQueued
    | FightChanged
    | ThreatsChanged
    | Ended,
    Field(discriminator="event"),
]
