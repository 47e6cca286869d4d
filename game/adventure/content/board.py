"""The evidence board: suspects against traits, and what follows from the facts."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Ids
from game.adventure.content.outcome import Outcome
from game.packs.schema import Content, Id, Name, Prose

CULPRIT = "culprit"
"""In place of a suspect's id: whoever did it."""
MAX_SUSPECTS, MAX_TRAITS = 8, 12
Facts = Mapping[tuple[str, str], bool]
"""By suspect, or `CULPRIT`, and trait: whether they have it."""


class Trait(Content):
    name: Name
    has: Prose
    """To follow a name: "smokes"."""
    lacks: Prose


class Suspect(Content):
    name: Name
    text: Prose = ""
    has: Ids = ()
    sometimes: dict[Id, StoryCondition] = {}
    """Traits that depend on the seed."""
    accused: Outcome | None = None


class Finding(Content):
    """Whether they have the traits or lack them is looked up, so no clue can be at odds with the seed."""

    of: Ids = Field(default=(CULPRIT,), min_length=1)
    traits: Ids = Field(min_length=1)


class Board(Content):
    title: Name
    culprit: Id
    """A secret, whose options are suspects."""
    when: StoryCondition | None = None
    suspects: dict[Id, Suspect] = Field(min_length=2, max_length=MAX_SUSPECTS)
    traits: dict[Id, Trait] = Field(min_length=1, max_length=MAX_TRAITS)
    accuse_when: StoryCondition | None = None
    """When one may accuse straight from the board. By default only a choice can."""
    accusations: Annotated[int, Field(ge=1, le=MAX_SUSPECTS)] = 1
    right: Outcome | None = None
    wrong: Outcome | None = None


def still_suspected(suspects: Iterable[str], facts: Facts) -> list[str]:
    """Those who are not known to differ from the culprit."""
    marks = [(trait, has) for (who, trait), has in facts.items() if who == CULPRIT]
    return [key for key in suspects if all(facts.get((key, trait), has) == has for trait, has in marks)]
