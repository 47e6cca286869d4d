"""A campaign's file: a generated sector, or a chain of scenarios."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from game.campaign.content.battles import BattleKind, Finale, TerrainKind
from game.campaign.content.rewards import Count, Reward
from game.campaign.content.sector import MOST_SEASONS, Episode, FactionTrait, SectorRules, Signal, SystemKind
from game.campaign.content.ships import Refit, ShipRules, Trait
from game.packs.schema import AnyCase, Content, Id, Name, Prose

MOST_OF_A_KIND = 50
MOST_CHAPTERS = 30
MOST_EPISODES = 12


class Chapter(Content):
    """One battle of a chain. Each way on names another chapter, or an ending."""

    scenario: Id
    """The carried fleet takes its first seat."""
    text: Prose = ""
    """Told before the line-up is chosen."""
    reward: Reward = Reward()
    """Given as the chapter begins."""
    win: Id
    loss: Id
    draw: Id | None = None
    """By default, as for a loss."""


class ChainEnding(Content):
    title: Name
    text: Prose = ""
    won: bool = False


class Campaign(Content):
    """A war of many battles."""

    format: Literal[1] = 1
    """The version of the file format."""
    id: Id
    """By default, the file's name."""
    name: Name
    summary: Prose = ""
    kind: Annotated[Literal["sector", "chain"], AnyCase]
    like: Id | None = None
    """Another campaign, which supplies every key and table that this one leaves out."""
    supplies: Count = 0
    """What each player begins with."""
    ships: ShipRules = ShipRules()
    traits: dict[Id, Trait] = Field(default={}, max_length=MOST_OF_A_KIND)
    """What veterans choose from. The computer prefers those that come first."""
    scars: dict[Id, Trait] = Field(default={}, max_length=MOST_OF_A_KIND)
    refits: dict[Id, Refit] = Field(default={}, max_length=12)

    sector: SectorRules = SectorRules()
    factions: dict[Id, FactionTrait] = Field(default={}, max_length=200)
    """Each faction's trait on the map."""
    other_factions: FactionTrait | None = None
    """The trait of a faction that is not listed."""
    systems: dict[Id, SystemKind] = Field(default={}, max_length=12)
    battles: dict[Id, BattleKind] = Field(default={}, max_length=20)
    terrains: dict[Id, TerrainKind] = Field(default={}, max_length=20)
    signals: tuple[Signal, ...] = Field(default=(), max_length=MOST_SEASONS + 1)
    """One for each season, and then one for the finale."""
    episodes: dict[Id, Episode] = Field(default={}, max_length=MOST_EPISODES)
    """By the adventure's id."""
    finale: Finale | None = None

    chapters: dict[Id, Chapter] = Field(default={}, max_length=MOST_CHAPTERS)
    """A chain begins with the first."""
    endings: dict[Id, ChainEnding] = Field(default={}, max_length=MOST_CHAPTERS)

    def trait_of(self, faction: str) -> FactionTrait | None:
        return self.factions.get(faction, self.other_factions)

    @property
    def is_chain(self) -> bool:
        return self.kind == "chain"

    def over(self, base: "Campaign") -> Self:
        """Key by key in `ships` and `sector`, and id by id in a table of ids."""
        own = self.model_fields_set
        kinds = SECTOR_KEYS if self.is_chain else CHAIN_KEYS
        values: dict[str, Any] = {key: value for key, value in base if key not in (*kinds, "summary")}
        for key in own:
            mine, theirs = getattr(self, key), values.get(key)
            if isinstance(mine, dict) and theirs and key not in CHAIN_KEYS:
                mine = theirs | mine
            elif isinstance(theirs, ShipRules | SectorRules):
                mine = theirs.model_copy(update={each: getattr(mine, each) for each in mine.model_fields_set})
            values[key] = mine
        return self.model_validate(values)


SECTOR_KEYS = (
    "sector",
    "factions",
    "other_factions",
    "systems",
    "battles",
    "terrains",
    "signals",
    "episodes",
    "finale",
)
CHAIN_KEYS = ("chapters", "endings")
