"""What happened. These are the save format, so a released name or field never changes meaning."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from game.battle.content.spec import SpecText
from game.campaign.content.rewards import Boon
from game.campaign.model.records import Agent, Fate, Front, Result, Warship
from game.core.eventlog import Event
from game.packs.schema import Name


class Milestone(Event):
    is_barrier: ClassVar[bool] = True
    is_milestone: ClassVar[bool] = True


class ShipEvent(Event):
    ship: str


class Rolled(Event):
    """A die for a choice that is not shown as one."""

    event: Literal["rolled"] = "rolled"
    face: int

    @property
    def dice_rolled(self) -> int:
        return 1


class SeasonBegan(Milestone):
    """A chain's chapters count as seasons, and so does the finale."""

    event: Literal["season_began"] = "season_began"
    season: int
    order: tuple[int, ...] = ()
    attackers: tuple[int, ...] = ()
    chapter: str | None = None


class SignalChanged(Event):
    event: Literal["signal_changed"] = "signal_changed"
    amount: int
    text: str = ""


class TurnBegan(Milestone):
    event: Literal["turn_began"] = "turn_began"
    player: int


class SuppliesChanged(Event):
    event: Literal["supplies_changed"] = "supplies_changed"
    player: int
    amount: int
    cause: Literal["start", "income", "relief", "replacement", "ransom", "yard", "reward"]


class RenownChanged(Event):
    event: Literal["renown_changed"] = "renown_changed"
    player: int
    amount: int
    cause: Literal["victory", "upset", "won_back", "holdings", "reward"]


class BoonGained(Event):
    event: Literal["boon_gained"] = "boon_gained"
    player: int
    boon: Boon


class SystemTaken(Event):
    event: Literal["system_taken"] = "system_taken"
    system: str
    player: int
    cause: Literal["start", "claimed", "won"]


class Fortified(Event):
    event: Literal["fortified"] = "fortified"
    system: str
    player: int


class FrontOpened(Event):
    event: Literal["front_opened"] = "front_opened"
    front: Front


class MusterBegan(Milestone):
    """For the first front."""

    event: Literal["muster_began"] = "muster_began"
    player: int


class Mustered(Event):
    event: Literal["mustered"] = "mustered"
    player: int
    ships: tuple[str, ...]


class BattleBegan(Milestone):
    event: Literal["battle_began"] = "battle_began"


class BattleEnded(Milestone):
    """Heads the events of what it did to the ships and the map."""

    event: Literal["battle_ended"] = "battle_ended"
    front: Front
    result: Result


class ShipJoined(Event):
    event: Literal["ship_joined"] = "ship_joined"
    ship: Warship
    cause: Literal["start", "built", "found", "prize"]


class Served(ShipEvent):
    """Its part in a battle."""

    event: Literal["served"] = "served"
    survived: bool
    kills: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()


class ExperienceGained(ShipEvent):
    event: Literal["experience_gained"] = "experience_gained"
    amount: int


class DamageSet(ShipEvent):
    event: Literal["damage_set"] = "damage_set"
    damage: int
    cause: Literal["battle", "repaired", "mended", "struck"]


class ShipTaken(ShipEvent):
    event: Literal["ship_taken"] = "ship_taken"
    player: int
    taken_from: int
    by: str | None = None
    """The name of the ship that boarded it."""


class Ransomed(ShipEvent):
    """It was boarded, and goes home because its captor has no crew to spare."""

    event: Literal["ransomed"] = "ransomed"
    captor: int
    by: str | None = None
    """The name of the ship that boarded it."""


class WreckRolled(ShipEvent):
    event: Literal["wreck_rolled"] = "wreck_rolled"
    face: int
    needed: int

    @property
    def dice_rolled(self) -> int:
        return 1


class Scarred(ShipEvent):
    event: Literal["scarred"] = "scarred"
    scar: str


class Overhauled(ShipEvent):
    event: Literal["overhauled"] = "overhauled"
    scar: str
    """That it no longer has."""


class ShipLost(ShipEvent):
    event: Literal["ship_lost"] = "ship_lost"
    fate: Fate
    by: str | None = None


class PromotionOffered(ShipEvent):
    event: Literal["promotion_offered"] = "promotion_offered"
    traits: tuple[str, ...]


class TraitGained(ShipEvent):
    event: Literal["trait_gained"] = "trait_gained"
    trait: str
    is_promotion: bool


class Refitted(ShipEvent):
    event: Literal["refitted"] = "refitted"
    refit: str
    spec: SpecText
    fitting: str | None


class Renamed(ShipEvent):
    event: Literal["renamed"] = "renamed"
    name: Name
    was: Name


class EpisodeOpened(Event):
    event: Literal["episode_opened"] = "episode_opened"
    system: str
    player: int


class EpisodeEnded(Milestone):
    """Heads the events of its reward."""

    event: Literal["episode_ended"] = "episode_ended"
    system: str
    player: int
    ending: str | None
    text: str
    agent_name: str | None
    agent: Agent | None
    """The player's agent from now on."""
    is_lost: bool = False


class WarEnded(Milestone):
    event: Literal["war_ended"] = "war_ended"
    winner: int | None
    title: str
    text: str


CampaignEvent = Annotated[
    Rolled
    | SeasonBegan
    | SignalChanged
    | TurnBegan
    | SuppliesChanged
    | RenownChanged
    | BoonGained
    | SystemTaken
    | Fortified
    | FrontOpened
    | MusterBegan
    | Mustered
    | BattleBegan
    | BattleEnded
    | ShipJoined
    | Served
    | ExperienceGained
    | DamageSet
    | ShipTaken
    | Ransomed
    | WreckRolled
    | Scarred
    | Overhauled
    | ShipLost
    | PromotionOffered
    | TraitGained
    | Refitted
    | Renamed
    | EpisodeOpened
    | EpisodeEnded
    | WarEnded,
    Field(discriminator="event"),
]
