"""Items and weapons."""

from typing import Annotated, Literal

from game.adventure.content.fields import Count, Tiles
from game.adventure.content.outcome import Outcome
from game.packs.schema import AnyCase, Content, Id, Name, Prose

Slot = Literal["long", "short", "melee"]
SLOTS: tuple[Slot, ...] = ("long", "short", "melee")


class Weapon(Content):
    attribute: Id = "strength"
    knowledge: Id = "self-defense"
    damage: Id | None = None
    """One of the rulebook's kinds of damage."""
    reach: Tiles = 1
    blast: Tiles = 0
    stuns: bool = False
    noise: Tiles = 3
    sound: Id = "blow"


class Gear(Content):
    name: Name
    text: Prose = ""
    slot: Annotated[Slot | None, AnyCase] = None
    """The first weapon of each slot takes no room in the backpack."""
    weapon: Weapon | None = None
    uses: Count | None = None
    """Shots, doses, or hours of food or water. By default it never runs out."""
    refills: Id | None = None
    """It is ammunition: its uses go into that weapon."""
    feeds: Id | None = None
    light: Tiles = 0
    first_aid: bool = False
    use: Outcome | None = None
    story: bool = False
    """Takes no room, cannot be dropped, and stays with the party."""
    issued: bool = False
    """Offered when an agent is made."""
    sprite: Id = "bundle"
