"""Everything that is settled before a campaign begins. A save holds all of it."""

import json
from functools import cached_property

from pydantic import Field

from game.battle.content.faction import Faction
from game.battle.content.head_starts import ShipHeadStarts
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import ComputerLevel, Victory
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.script import Arrive
from game.battle.content.structure_link import Link
from game.battle.model.setup import Setup
from game.campaign.content.campaign import Campaign
from game.campaign.content.rewards import Boon
from game.campaign.content.sector import Sector
from game.core.model import Model
from game.packs.schema import MAX_PLAYERS, Colour, Id, Name


class Commander(Model):
    name: Name
    colour: Colour
    faction: Id
    computer: ComputerLevel | None = None
    """Who fights its battles, if a person does not have the seat."""
    ships: tuple[WrittenShip, ...]
    """The fleet that it begins with."""
    fitted: dict[int, int] = Field(default_factory=dict)
    """By rival: that fleet's own head start in the scenario, less what its faction and hulls add up to."""
    handicap: int = 0
    """How much more head start that fleet has there than the strongest in this war."""


class Limits(Model):
    """On a line-up."""

    points: int
    ships: int


class ChapterBattle(Model):
    setup: Setup
    limits: Limits


class PackedEpisode(Model):
    title: Name
    text: str = Field(repr=False)
    """The adventure as JSON, without its pictures. Only `session` reads it."""
    images: tuple[str, ...]


class CampaignSetup(Model):
    """Players count from 1."""

    campaign: Campaign
    commanders: tuple[Commander, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    factions: dict[Id, Faction]
    """All that could have built a ship in this war."""
    ruleset: Ruleset
    limits: Limits
    victory: Victory
    ship_head_starts: ShipHeadStarts | None = None
    """None where the scenario does not even fleets out by head starts."""
    sector: Sector | None = None
    links: tuple[Link, ...] = ()
    """The finale's."""
    chapters: dict[Id, ChapterBattle] = Field(default_factory=dict)
    episodes: dict[Id, PackedEpisode] = Field(default_factory=dict)
    images: dict[str, str] = Field(default_factory=dict, repr=False)
    """The episodes share these, as most have the same tiles."""

    @property
    def title(self) -> str:
        return self.campaign.name

    @property
    def players(self) -> range:
        return range(1, len(self.commanders) + 1)

    def commander(self, player: int) -> Commander:
        return self.commanders[player - 1]

    def faction_of(self, player: int) -> Faction:
        return self.factions[self.commander(player).faction]

    def map_trait(self, player: int) -> Boon | None:
        return self.campaign.trait_of(self.commander(player).faction)

    def episode_json(self, key: str) -> str:
        """Whole, as a battle's set-up holds one."""
        episode = self.episodes[key]
        images = json.dumps({each: self.images[each] for each in episode.images})
        return f'{episode.text.removesuffix("}")},"images":{images}}}'

    @cached_property
    def reserved_names(self) -> set[str]:
        """Of the ships that a sector's battles bring."""
        campaign = self.campaign
        battles = [*campaign.battles.values(), *filter(None, [campaign.finale])]
        scripts = [each.triggers for each in battles] + [o.triggers for each in battles for o in each.omens]
        actions = (action for triggers in scripts for trigger in triggers for action in trigger.then)
        return {ship.name for each in actions if isinstance(each, Arrive) for ship in each.ships}
