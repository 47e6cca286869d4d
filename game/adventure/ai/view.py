"""What a player knows at one moment: plain values, with no way back to the state or the script."""

from typing import Literal, NamedTuple

from game.adventure.content.board import Facts
from game.adventure.content.mind import PowerEffect
from game.adventure.content.tile_map import Tile
from game.adventure.model.commands import Response
from game.adventure.model.components import Stance
from game.adventure.model.grid import Area, Grid
from game.adventure.rules.outcome_preview import Stake

Stakes = tuple[Stake, ...]
ThingKind = Literal["door", "fixture", "person", "pickup", "trap", "area", "exit", "pile"]
_PRESSED, _LAST_MOMENT = 0.35, 0.1
"""Shares of a deadline's time."""


class Want(NamedTuple):
    """What a greyed choice or a shut door says that it needs."""

    kind: Literal["cover", "post"]
    name: str
    """The id of a cover, or the name of the thing at which to leave someone."""


class Item(NamedTuple):
    gear: str
    name: str
    uses: int | None
    feeds: str | None
    first_aid: bool
    reloads: bool
    """It is ammunition for a weapon in the same pack."""
    is_spare: bool
    """An empty weapon, or a second of something that never runs out."""
    effect: Stakes | None
    """What using it promises, if it can be used now."""


class Member(NamedTuple):
    key: str
    is_able: bool
    health: int
    most_health: int
    wounds: int
    sanity: int
    most_sanity: int
    projection: int
    stealth: int
    hours_without: dict[str, int]
    sleep_restores: bool
    room: int
    items: tuple[Item, ...]
    cover: str | None = None


class Need(NamedTuple):
    meal_hours: int
    weakens_after: int
    harms_after: int | None


class Lore(NamedTuple):
    """What the rulebook tells every player."""

    needs: dict[str, Need]
    short_rations: int
    sleep_hours: int
    search_reach: int
    overlook_steps: int


class Feature(NamedTuple):
    """A thing that has been found. A door is listed only while it is locked."""

    key: str
    name: str
    kind: ThingKind
    area: Area
    can_be_used: bool = True
    wants: frozenset[Want] = frozenset()


class Land(NamedTuple):
    place: str
    name: str
    grid: Grid
    """A blank one of the same size, for its geometry."""
    remembered: Area
    visible: Area
    ground: Area
    """Where feet could go, were nobody standing there."""
    clear: Area
    features: tuple[Feature, ...]
    is_dark: bool
    is_restful: bool
    seconds_a_step: int
    is_layer: bool = False
    """Of the Psychosphere."""


class Blow(NamedTuple):
    gear: str | None
    chance: float
    damage: float
    reach: int
    noise: int
    stuns: bool
    is_in_reach: bool
    hits_party: bool


class Figure(NamedTuple):
    """A creature in sight."""

    key: str
    kind: str
    tile: Tile
    mood: str
    is_hostile: bool
    is_dazed: bool
    is_fighting: bool
    bars_the_way: bool
    health: int
    watched: Area
    sneak: float
    takedown: float
    """0 if that cannot be tried."""
    menace: float
    """The health that an attack of its takes, on average. Given only at close quarters, like `blows`."""
    blows: tuple[Blow, ...]


class Spell(NamedTuple):
    """A power that an agent could use now."""

    power: str
    agent: str
    effect: PowerEffect
    cost: int
    chance: float
    reach: int
    amount: float
    targets: Area


class Option(NamedTuple):
    key: str
    agent: str | None
    """Who would take it first. If nobody, it is greyed."""
    chance: float | None
    """That somebody passes its check."""
    price: int
    """In sanity, for a power."""
    always: Stakes
    success: Stakes
    failure: Stakes
    is_riddle: bool
    answer: str
    """Empty until the clues give it away."""
    names_a_visited_place: bool
    extraordinary: Stakes = ()
    chance_to_excel: float = 0
    bystanders: tuple[tuple[str, Stakes], ...] = ()
    """What it does to each agent who has an opinion of it."""
    wants: frozenset[Want] = frozenset()

    @property
    def accuses(self) -> str | None:
        return next((each.subject for each in self.always if each.kind == "accusation"), None)


class Prompt(NamedTuple):
    key: str
    options: tuple[Option, ...]
    may_leave: bool
    is_meeting: bool


class Defence(NamedTuple):
    """Amounts are averages over the odds."""

    response: Response
    health_lost: float
    sanity_lost: float
    harm_done: float


class Turn(NamedTuple):
    step: Area
    run: Area
    flee: float
    is_held: bool
    can_recover: bool


class Gauge(NamedTuple):
    value: int
    most: int | None
    good: bool | None
    level: str
    is_lead: bool
    """Of the chase that is on."""


class TimeLeft(NamedTuple):
    """In seconds, of the nearest deadline that it would be a disaster to miss."""

    left: int
    whole: int


class Case(NamedTuple):
    suspects: tuple[str, ...]
    """Those who have not been accused."""
    facts: Facts
    may_accuse: bool
    """Straight from the board."""


class Others(NamedTuple):
    """Another group."""

    agents: tuple[str, ...]
    place: str
    tile: Tile
    is_projected: bool
    can_act: bool


class Team(NamedTuple):
    others: tuple[Others, ...] = ()
    may_part: bool = False
    may_join: bool = False


class Flight(NamedTuple):
    battery: int
    alert: Area
    """Where those in sight would see or hear the drone."""


class View(NamedTuple):
    lore: Lore
    land: Land
    party: tuple[Member, ...]
    actor: Member
    here: Tile
    seconds: int
    stance: Stance
    has_lamp: bool
    can_sleep: bool
    clues: tuple[str, ...]
    goals: dict[str, bool]
    """Whether each is done."""
    figures: tuple[Figure, ...]
    spells: tuple[Spell, ...]
    just_failed: bool
    """Whether the last command was a choice whose check failed."""
    defences: tuple[Defence, ...]
    prompt: Prompt | None
    turn: Turn | None
    gauges: dict[str, Gauge]
    time: TimeLeft | None
    case: Case | None
    team: Team
    flight: Flight | None

    @property
    def agents(self) -> frozenset[str]:
        return frozenset(member.key for member in self.party)

    @property
    def is_pressed(self) -> bool:
        return self.time is not None and self.time.left < _PRESSED * self.time.whole

    @property
    def is_last_moment(self) -> bool:
        return self.time is not None and self.time.left < _LAST_MOMENT * self.time.whole

    @property
    def spot(self) -> Area:
        return self.land.grid.bit(self.here)

    def member(self, key: str | None) -> Member:
        return next((each for each in self.party if each.key == key), self.actor)

    def stock(self, need: str) -> float:
        """Hours of full rations for each agent."""
        items = (item for member in self.party for item in member.items if item.feeds == need)
        return sum(1000 if item.uses is None else item.uses for item in items) / len(self.party)

    def hours_without(self, need: str) -> int:
        return max(member.hours_without[need] for member in self.party)
