"""What agents say of their own accord, and what is said of them at the end."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import OneOrMore, Passage
from game.packs.schema import Content, Name

Cue = Literal["arrival", "horror", "wound", "failure", "triumph", "clue", "need", "sleep", "escape", "waking"]
CUES: tuple[Cue, ...] = get_args(Cue)
"""Those that the rules give. An outcome may give others."""


class Line(Content):
    when: StoryCondition | None = None
    text: Annotated[Passage, Field(min_length=1)]


class Remark(Line):
    """The words alone: the screen says who speaks them."""

    thought: Passage = ""
    """In place of the text, when it is the actor's own history that speaks."""


class FateLine(Line):
    also: bool = False
    """It is added to the first that holds, and does not compete with it."""


Remarks = Annotated[tuple[Remark, ...], OneOrMore]
Fates = Annotated[tuple[FateLine, ...], OneOrMore]


class Person(Content):
    name: Name
    fates: Fates = ()
