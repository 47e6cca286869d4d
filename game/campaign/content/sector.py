"""A sector: what a file says of it, and the systems and lanes that a seed makes of that."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.table import Table
from game.campaign.content.rewards import Amount, Boon, Count, Percent, Perks, Reward
from game.core.model import Model
from game.core.plane import Point
from game.packs.schema import AnyCase, Content, Id, Name, Prose

MOST_SYSTEMS = 40
MOST_SEASONS = 30
Size = Annotated[int, Field(ge=8, le=MOST_SYSTEMS)]
Placement = Literal["home", "beside_home", "near_home", "crossroads", "between", "anywhere"]


class SectorRules(Content):
    scenario: Id = "clash"
    """Gives the battles their rules, points and head starts, and the players their first fleets."""
    seasons: int = Field(default=7, ge=1, le=MOST_SEASONS)
    """Before the finale."""
    sizes: tuple[tuple[Size, Size], tuple[Size, Size], tuple[Size, Size]] = ((12, 14), (15, 17), (18, 18))
    """The fewest and the most systems, for two, three and four players."""
    names: tuple[Name, ...] = Field(default=(), max_length=500)
    """For the systems."""
    victory_renown: Count = 1
    upset_renown: Count = 1
    """More for an underdog, who is a player with less renown than the enemy."""
    won_back_renown: Count = 1
    """For each ship that is won back."""
    relief: Count = 2
    """Supplies each season, for each point of renown behind the leader."""
    most_relief: Count = 16
    subsidy: Percent = 15
    """Of a player's handicap, paid in supplies each season. A head start does not make up for lost ships."""
    fort_head_start: Count = 25
    trait_head_start: Count = 2
    """For each trait that a line-up has fewer than the one with most."""

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        if any(least > most for least, most in self.sizes):
            raise ValueError("in `sizes`, give the smaller number first")
        return self


class FactionTrait(Boon):
    head_start: Amount = 0
    """Added to its first fleet's, for an ability that is worth less, or more, in a war than in one battle."""


class SystemKind(Content):
    name: Name
    text: Prose = ""
    place: Annotated[Placement, AnyCase] = "anywhere"
    """Each player has a `home`, holds one `beside_home` and has one `near_home`. Others fill the rest."""
    count: int = Field(default=2, ge=1, le=10)
    """Of a kind at `crossroads`, or `between` the homes."""
    perks: Perks = Perks()
    battles: tuple[Id, ...] = Field(min_length=1, max_length=10)
    """Each system of this kind has one of these."""


class Signal(Content):
    """Heard as a season begins."""

    text: Prose
    everyone: Reward = Reward()
    last: Reward = Reward()
    """For the player with the least renown, if only one has."""


class EpisodeEnding(Reward):
    text: Prose = ""
    """For the chronicle; by default, the ending's title."""
    remember: dict[Id, Annotated[int, Field(ge=-1000, le=1000)]] = Field(default={}, max_length=10)
    """Added to variables that the agent brings to later episodes."""


class Episode(Content):
    at: tuple[Id, ...] = Field(min_length=1, max_length=10)
    """The kinds of system where it may be found."""
    text: Prose = ""
    """What is known of it from outside, and what might be won."""
    endings: dict[Id, EpisodeEnding] = Field(default={}, max_length=100)
    """One that is left out changes nothing."""


class System(Model):
    id: Id
    name: Name
    at: Point
    """In a map that is 160 wide and 100 high."""
    kind: Id
    battle: Id
    terrain: Id
    table: Table
    episode: Id | None = None
    first_holder: int | None = None
    art_seed: int = 0
    """For its picture."""


class Sector(Model):
    systems: dict[Id, System]
    lanes: tuple[tuple[Id, Id], ...]
    homes: tuple[Id, ...]
    """By player."""

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        return neighbours_by(self.systems, self.lanes)


def neighbours_by(systems: Iterable[str], lanes: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    neighbours: dict[str, list[str]] = {key: [] for key in systems}
    for one, other in lanes:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def lanes_from(
    neighbours: dict[str, list[str]], starts: Iterable[str], is_open: Callable[[str], bool] = lambda _: True
) -> dict[str, int]:
    """How many lanes away each system is that can be reached, nearest first."""
    distances = dict.fromkeys(starts, 0)
    queue = list(distances)
    for here in queue:
        for there in neighbours[here]:
            if there not in distances and is_open(there):
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances
