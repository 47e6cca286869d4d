"""How far one playing of a chain has come. The main menu reads it, so it imports no rules."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from game.packs.schema import Content, Id, Name, Prose

Tally = dict[Id, Annotated[int, Field(ge=0)]]


class Report(Content):
    """One adventure, as it first ended."""

    adventure: Id
    ending: Id
    title: Name
    """The ending's."""
    won: bool
    game: Prose
    """The id of the saved game in which it did."""
    returned: tuple[Name, ...] = ()
    lost: tuple[Name, ...] = ()
    spent: Tally = {}
    found: Tally = {}
    notes: tuple[Prose, ...] = ()
    """What it meant for the roster."""


class Progress(Content):
    format: Literal[1] = 1
    title: Name
    chain: Id
    run: Id
    seed: Name
    played_at: AwareDatetime
    is_over: bool = False
    is_briefed: bool = False
    """The last debrief and the next briefing have been read."""
    under_way: Prose = ""
    """The id of the saved game of the team that is out."""
    team: tuple[Id, ...] = ()
    held: tuple[Id, ...] = ()
    """Agents who have paid a toll. No adventure outside the chain rests or treats them."""
    memory: dict[Id, int] = {}
    stores: Tally = {}
    part_used: Tally = {}
    """Doses and hours that do not yet make up a whole item."""
    kits: dict[Id, tuple[Id, ...]] = {}
    """By agent: what the player has drawn for them."""
    reports: tuple[Report, ...] = ()
