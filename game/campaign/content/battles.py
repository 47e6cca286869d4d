"""The kinds of battle in a sector, and the terrain that they are fought in."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from game.battle.content.design import Design
from game.battle.content.scenario import Objective, Victory
from game.battle.content.scenario_placement import Area, WrittenTable
from game.battle.content.script import MAX_LISTED, ScriptTrigger, Sentence
from game.battle.content.table import Look
from game.campaign.content.rewards import Amount, Count, Percent
from game.packs.schema import AnyCase, Colour, Content, Id, Name, Points, Prose, as_design_id

Triggers = Annotated[tuple[ScriptTrigger, ...], Field(max_length=MAX_LISTED)]
Radius = Annotated[float, Field(ge=0.3, le=10)]


class Omen(Content):
    """What a loud signal adds to a battle."""

    signal: Count
    """From this strength on."""
    text: Prose
    """Added to the briefing."""
    objectives: tuple[Objective, ...] = Field(default=(), max_length=5)
    triggers: Triggers = ()
    closing: Prose = ""
    """In the finale, it takes the place of the finale's own, and of a quieter omen's."""


class _Battle(Content):
    name: Name
    briefing: Prose = ""
    points: Points | None = None
    """For each line-up; by default, the sector's scenario's."""
    most_ships: int | None = Field(default=None, ge=1, le=20)
    """The same."""
    victory: Victory | None = None
    """The same."""
    triggers: Triggers = ()
    designs: tuple[Design, ...] = Field(default=(), max_length=10)
    """For ships that the triggers bring, which leave again after the battle."""
    omens: tuple[Omen, ...] = Field(default=(), max_length=5)

    @field_validator("designs", mode="before")
    @classmethod
    def _name_designs(cls, designs: object) -> object:
        if not isinstance(designs, list | tuple):
            return designs
        return [
            {"id": as_design_id(str(each.get("name", ""))) or "design", "faction": "none", **each}
            if isinstance(each, dict)
            else each
            for each in designs
        ]


class BattleKind(_Battle):
    """Player 1 attacks, and player 2 defends."""

    table: WrittenTable
    """Each system adds its own terrain."""
    keep_clear: tuple[Area, ...] = Field(default=(), max_length=10)
    """Of solid terrain, besides the zones and where the fleets deploy."""
    head_start: Amount = 0
    """The attacker's. A negative one is the defender's."""


class Returned(Content):
    """Destroyed ships that come back to fight in the finale."""

    share: Percent
    """Of the points of all that a player has had destroyed. The most experienced that fit come back."""
    for_handicap: Count = 0
    """The percentage of its handicap that is added, since no head start helps a fleet that is wiped out."""
    most: int = Field(default=4, ge=1, le=10)
    """For each player."""
    round: int = Field(default=3, ge=1, le=1000)
    zone: Name
    """Where they appear."""
    text: Sentence
    """Said as they do."""


class Finale(_Battle):
    """Everyone fights in it, and its winner wins the war."""

    tables: tuple[WrittenTable, WrittenTable, WrittenTable]
    """For two, three and four players."""
    closing: Prose = ""
    """Told as the war ends."""
    links_of: Id | None = None
    """A scenario whose links to episodes it has."""
    head_start_for_renown: Count = 5
    """For each point above the player with the least."""
    renown_in_full: Count = 10
    """A point beyond these gives 1, so that the map still matters and the side behind can still win."""
    renown_for_an_ally: int = Field(default=4, ge=1, le=1000)
    """So many points above the player with the least bring a free ship, with the militia's hull."""
    most_allies: int = Field(default=3, ge=0, le=5)
    returned: Returned | None = None

    @model_validator(mode="after")
    def _check_the_zone(self) -> Self:
        for players, table in enumerate(self.tables, 2):
            if self.returned and self.returned.zone not in (each.name for each in table.zones):
                raise ValueError(
                    f"`returned` names the zone `{self.returned.zone}`, which the table for {players} lacks"
                )
        return self

    def closing_at(self, signal: int) -> str:
        heard = sorted(
            (omen.signal, omen.closing) for omen in self.omens if omen.closing and omen.signal <= signal
        )
        return heard[-1][1] if heard else self.closing

    def head_start_for(self, lead: int) -> int:
        in_full = min(lead, self.renown_in_full)
        return self.head_start_for_renown * in_full + min(1, self.head_start_for_renown) * (lead - in_full)


class Feature(Content):
    """Placed in pairs, opposite each other."""

    name: Name
    look: Annotated[Look, AnyCase]
    radius: tuple[Radius, Radius]
    """The least and the most."""
    pairs: int = Field(default=1, ge=1, le=5)
    colour: Colour | None = None

    @model_validator(mode="after")
    def _check_radius(self) -> Self:
        if self.radius[0] > self.radius[1]:
            raise ValueError("give the smaller `radius` first")
        return self


class TerrainKind(Content):
    name: Name
    features: tuple[Feature, ...] = Field(default=(), max_length=5)
