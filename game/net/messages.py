"""All that host and guest say to each other, as JSON. Nothing here has a place for the seed."""

from importlib.metadata import version
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from game.battle.content.design import MAX_HARDPOINTS, Design
from game.battle.content.effect_conditions import Trait
from game.battle.content.faction import MAX_DESIGNS, Faction
from game.battle.content.fleet import Fleet
from game.battle.content.painting import Painting
from game.battle.content.spec import SpecText
from game.battle.content.style import Picture
from game.battle.content.table import Table
from game.battle.game import Step
from game.battle.model.commands import WrittenCommand
from game.battle.model.setup import Computer, Setup
from game.core.model import Model
from game.packs.schema import MAX_SHIPS, Colour, DesignId, Id, Name, Player, Sides
from game.storage.lan_keys import MAX_HELD_KEYS, Place, Secret

VERSION = f"{version('ortus-wargame')}/6"
"""Raise the number after the stroke with any change to these messages, to what they hold, or to a rule."""
DISMISSED = 4000
"""A connection closed with this code has a sentence for the player as its reason, in every version."""
PUT_OFF = 4001
"""The same, but the guest should keep trying."""
REMOVED = "The host has removed you from this game."
STILL_HERE = "You are still in this game, in another window or on a connection that has yet to time out."


class Hello(BaseModel):
    """A guest's first words. It ignores unknown keys, so that any version can be told that it differs."""

    version: str = Field(max_length=30, pattern=r"^[!-~]+$")
    code: str = Field(default="", max_length=100)
    name: Name = "Guest"
    token: str = Field(default="", max_length=100)
    """One for each window, which may take the place of its own connection before that has timed out."""
    called: Place = ""
    proofs: tuple[Secret, ...] = Field(default=(), max_length=MAX_HELD_KEYS + 1)
    """One for each key that the guest has under this name. A key that the host knows stands for the code."""


class OwnDesign(Model):
    """One that the host may lack. It has no place for anything that the host's rules could not price."""

    id: DesignId
    name: Name
    die: Sides
    elite: bool = True
    traits: tuple[Trait, ...] = Field(default=(), max_length=4)
    hardpoints: int = Field(default=0, ge=0, le=MAX_HARDPOINTS)
    picture: Picture | None = None
    has_own_rules: bool = False
    """Such a design is refused, since it would not be the ship that the guest chose."""


class GuestChoices(Model):
    """All of a guest's choices in the lobby."""

    say: Literal["choices"] = "choices"
    plays: bool = True
    faction: Id | None = None
    fleet: Fleet | None = None
    """Their own."""
    designs: tuple[OwnDesign, ...] | None = Field(default=None, max_length=MAX_DESIGNS)
    """Of that fleet. Without it, they are those last sent on this connection."""
    named_fleet: Id | None = None
    """One of the lobby's. Without either, the faction's default."""
    is_ready: bool = False


class Order(Model):
    """Commands that one undo takes back. `seen` is the last revision of the battle that the guest had."""

    say: Literal["order"] = "order"
    seen: int
    commands: tuple[WrittenCommand, ...] = Field(min_length=1, max_length=MAX_SHIPS)


class Undo(Model):
    say: Literal["undo"] = "undo"
    seen: int


class Holder(Model):
    """Who has a seat."""

    kind: Literal["host", "guest", "computer", "script"]
    guest: str = ""
    """Empty while a guest's seat is open."""
    level: Computer | None = None


HOST, OPEN = Holder(kind="host"), Holder(kind="guest")


class SeatCard(Model):
    name: Name
    colour: Colour
    team: Player
    faction: Id
    faction_name: Name
    fleet_name: Name
    plan: str = ""
    ships: tuple[SpecText, ...]
    ship_names: tuple[Name, ...]
    cost: int
    limit: int | None


class NamedFleet(Model):
    id: Id
    faction: Id
    name: Name


class Lobby(Model):
    title: str
    terms: tuple[str, ...]
    table: Table
    seats: tuple[SeatCard, ...]
    fairness: str = ""
    """What it does in this battle, in words."""
    guests_bring_fleets: bool = False
    named_fleets: tuple[NamedFleet, ...] = ()
    """Each faction's default comes before its others."""
    is_saved: bool = False
    problem: str = ""
    """What stops the battle from starting, whoever is present."""


class Room(Model):
    say: Literal["room"] = "room"
    holders: tuple[Holder, ...]
    present: tuple[Name, ...]
    """The guests who are connected."""
    ready: tuple[Name, ...] = ()
    lobby: Lobby | None = None
    """Until the battle begins. It is sent without what `RoomPainting` and `RoomDesigns` hold."""

    def seats_of(self, guest: str) -> list[int]:
        return [player for player, holder in enumerate(self.holders, 1) if holder.guest == guest]

    @property
    def watchers(self) -> list[str]:
        return [guest for guest in self.present if not self.seats_of(guest)]

    def is_empty(self, player: int) -> bool:
        holder = self.holders[player - 1]
        return holder.kind == "guest" and holder.guest not in self.present

    @property
    def obstacle(self) -> str:
        """Why the host cannot start yet."""
        if not self.lobby or self.lobby.problem:
            return self.lobby.problem if self.lobby else "The battle has begun."
        for player, holder in enumerate(self.holders, 1):
            if self.is_empty(player):
                return f"Waiting for {holder.guest or 'a guest'} to take seat {player}."
            if holder.guest and self.lobby.guests_bring_fleets and holder.guest not in self.ready:
                return f"Waiting for {holder.guest} to be ready."
        return ""


class RoomPainting(Model):
    """For each room that follows."""

    say: Literal["painting"] = "painting"
    painting: Painting | None = None


class RoomDesigns(Model):
    """Those in the seats that the offered factions lack, for each room that follows."""

    say: Literal["designs"] = "designs"
    designs: tuple[Design, ...] = ()


class Welcome(Model):
    say: Literal["welcome"] = "welcome"
    name: Name
    """As the host knows the guest: a seat kept for Zoë is also zoë's."""
    mark: str
    secret: Secret | None = Field(default=None, repr=False)
    """A new key, which is sent only this once."""


class Waiting(Model):
    """The guest is told nothing more until the host says yes."""

    say: Literal["waiting"] = "waiting"
    number: int = Field(ge=0, lt=10_000)


class Offer(Model):
    """The factions that a guest may pick, the host's mods included."""

    say: Literal["offer"] = "offer"
    factions: tuple[Faction, ...]


class Began(Model):
    """The whole battle so far, with all its content."""

    say: Literal["began"] = "began"
    number: int
    """Another for each rematch, and each time that the battle is hosted."""
    revision: int
    setup: Setup
    steps: tuple[Step, ...]


class Happened(Model):
    """The log is its first `kept` steps, and then these. An undo keeps fewer than there were."""

    say: Literal["happened"] = "happened"
    revision: int
    kept: int = Field(ge=0)
    steps: tuple[Step, ...]


class Answer(Model):
    """Follows whatever an order or an undo caused, and any choice that is refused."""

    say: Literal["answer"] = "answer"
    refusal: str = ""


Request = GuestChoices | Order | Undo
Report = Welcome | Waiting | Room | RoomPainting | RoomDesigns | Offer | Began | Happened | Answer
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="say")])
REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="say")])
