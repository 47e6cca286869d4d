"""What the state, the commands and the events all speak of. Saves hold these."""

from typing import Literal

from pydantic import Field

from game.adventure.content.sheet import Recruit
from game.battle.content.spec import SpecText
from game.core.model import Model
from game.packs.schema import Id, Name

Fate = Literal["destroyed", "scrapped", "captured"]
"""`captured` is by a chain's enemy, who keeps no fleet."""


class Warship(Model):
    """A ship and its history."""

    id: str
    name: Name
    spec: SpecText
    """Read it through `CampaignState.spec_of`, which looks its design up."""
    faction: Id
    """Who built it. It keeps their look."""
    player: int
    """Who holds it, or held it last."""
    first_player: int | None
    """None for a prize from a chain's enemy."""
    damage: int = 0
    battles: int = 0
    """That it has come through."""
    experience: int = 0
    kills: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()
    traits: tuple[Id, ...] = ()
    promotions: int = 0
    """How many of its traits it earned by rank."""
    offers: tuple[Id, ...] = ()
    """The traits that it may now choose one of."""
    scars: tuple[Id, ...] = ()
    fitting: Id | None = None
    times_taken: int = 0
    heir_to: str | None = None
    """The id of the destroyed ship whose survivors were its first crew."""
    fate: Fate | None = None

    @property
    def is_prize(self) -> bool:
        return self.player != self.first_player


class Front(Model):
    """A battle that is to be fought. With neither a system nor a chapter, it is the finale."""

    players: tuple[int, ...]
    """By seat in the battle, so an attacker comes first."""
    system: Id | None = None
    chapter: Id | None = None

    @property
    def is_finale(self) -> bool:
        return not (self.system or self.chapter)


class Agent(Model):
    """As they came out of their last episode."""

    recruit: Recruit
    episodes: int = 0
    memories: dict[str, int] = Field(default_factory=dict)


class ShipReport(Model):
    ship: str | None
    """Its id in the campaign. None for a chain's enemy that was taken."""
    name: Name
    spec: SpecText
    faction: Id
    holder: int | None
    """The player who held it at the end, or when it was destroyed. None for a chain's enemy."""
    damage: int
    is_wreck: bool
    kills: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()
    taken_by: str | None = None
    sunk_by: str | None = None


class Result(Model):
    winner: int | None
    """A player. None for a draw, or where a chain's enemy won."""
    is_draw: bool = False
    scores: tuple[int, ...] = ()
    """By seat in the battle. Empty if the system was yielded."""
    withdrew: tuple[int, ...] = ()
    """Players."""


class BattleReport(Model):
    result: Result
    ships: tuple[ShipReport, ...]
