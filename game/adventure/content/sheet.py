"""An agent's character sheet."""

from typing import Annotated

from pydantic import Field

from game.adventure.content.fields import Count, Ids
from game.packs.schema import Content, Id, Name, Prose


class History(Content):
    origin: Id
    motivation: Id
    trauma: Id
    belief: Id
    notes: Prose = ""


class Sheet(Content):
    name: Name
    profession: Name
    homeland: Name
    age: Annotated[int, Field(ge=16, le=120)]
    sex: Name
    face: Annotated[int, Field(ge=0, le=2**31)] = 0
    """Seeds the portrait."""
    history: History
    role: Id
    scores: dict[Id, Count] = {}
    """Attributes and knowledges. One that is left out is 0."""
    gear: Ids = Field(default=(), max_length=100)


class Recruit(Content):
    """An agent, as they enter an adventure."""

    id: Id
    sheet: Sheet
    health: Count | None = None
    """By default, full."""
    sanity: Count | None = None
    scars: Ids = ()
    scar_stories: dict[Id, str] = {}
    """What each was born of."""
    eased: Ids = ()
    """Those of the scars that treatment has eased."""
