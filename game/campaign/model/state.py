"""A campaign as it stands. Only `apply` changes it, and it never holds the seed."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from game.battle.content.spec import Spec
from game.campaign.content.campaign import Campaign
from game.campaign.content.rewards import Boon
from game.campaign.content.sector import Sector, System, SystemKind
from game.campaign.model.events import WarEnded
from game.campaign.model.records import Agent, Front, Warship
from game.campaign.model.setup import CampaignSetup

Stage = Literal["turn", "episode", "muster", "battle", "over"]
_NO_SECTOR = Sector.model_construct(systems={}, lanes=(), homes=())


@dataclass
class CampaignState:
    setup: CampaignSetup = field(repr=False)
    stage: Stage = "turn"
    season: int = 0
    chapter: str | None = None
    signal: int = 0
    order: tuple[int, ...] = ()
    attackers: tuple[int, ...] = ()
    """Who must attack this season."""
    to_act: int = 1
    has_made_expedition: bool = False
    supplies: Counter[int] = field(default_factory=Counter)
    earned_renown: Counter[int] = field(default_factory=Counter)
    """`rules.holdings.renown` adds the systems."""
    boons: dict[int, tuple[Boon, ...]] = field(default_factory=dict)
    holders: dict[str, int] = field(default_factory=dict)
    forts: set[str] = field(default_factory=set)
    ships: dict[str, Warship] = field(default_factory=dict)
    """All that ever served, in the order that they joined."""
    colours: dict[str, int] = field(default_factory=dict)
    """For each veteran, the number of its own colours."""
    fronts: list[Front] = field(default_factory=list)
    """Still to be fought this season, the next one first."""
    lineups: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For the next battle, by player."""
    attacks_made: Counter[int] = field(default_factory=Counter)
    battles: list[Front] = field(default_factory=list)
    """Those that are over."""
    exploring: str | None = None
    explored: set[tuple[int, str]] = field(default_factory=set)
    """Player and system."""
    agents: dict[int, Agent] = field(default_factory=dict)
    dice_rolled: int = 0
    outcome: WarEnded | None = None

    @property
    def campaign(self) -> Campaign:
        return self.setup.campaign

    @property
    def sector(self) -> Sector:
        """A chain's has no systems."""
        return self.setup.sector or _NO_SECTOR

    @property
    def is_finale(self) -> bool:
        return not self.campaign.is_chain and self.season > self.campaign.sector.seasons

    def system(self, key: str) -> System:
        return self.sector.systems[key]

    def kind_of(self, system: str) -> SystemKind:
        return self.campaign.systems[self.system(system).kind]

    def name_of(self, player: int) -> str:
        return self.setup.commander(player).name

    def fleet(self, player: int) -> list[Warship]:
        return [ship for ship in self.ships.values() if ship.player == player and not ship.fate]

    def battles_of(self, player: int) -> int:
        return sum(player in front.players for front in self.battles)

    def spec_of(self, ship: Warship) -> Spec:
        return self.setup.ruleset.fielded(self.setup.factions[ship.faction].bound(ship.spec))

    def points_of(self, ship: Warship) -> int:
        return self.setup.ruleset.cost(self.spec_of(ship))
