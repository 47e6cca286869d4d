"""Powers, mental attacks, and the burdens that an agent may carry."""

from typing import Annotated, Literal, Self

from pydantic import Field

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Amount, Change, Count, Difficulty, Ids, Passage, Tiles
from game.adventure.content.outcome import Check, Outcome
from game.packs.schema import AnyCase, Colour, Content, Id, Name, Prose

PowerEffect = Literal[
    "story", "farsight", "veil", "mend", "blink", "unlock", "lure", "daze", "sway", "strike", "drain"
]
Look = Literal[
    "ripple", "eye", "veil", "mend", "fold", "unlock", "lure", "daze", "sway",
    "strike", "drain", "flame", "frost", "clock", "memory", "glyph", "project",
]  # fmt: skip


class Power(Content):
    name: Name
    text: Prose
    cost: Annotated[int, Field(ge=1, le=100)]
    """In sanity."""
    when: StoryCondition | None = None
    projection: Count = 0
    """The points that it takes."""
    psychosphere: bool = False
    """Whether it works only while the Psychosphere is open."""
    check: Check | None = None
    effect: Annotated[PowerEffect, AnyCase] = "story"
    look: Annotated[Look | None, AnyCase] = None
    """How the screen shows it. By default, as its effect."""
    colour: Colour | None = None
    reach: Tiles = 6
    amount: Amount = "1"
    """Damage or healing; or, for a veil or daze, how many steps it lasts."""
    after: Outcome | None = None


class MentalAttack(Content):
    name: Name
    text: Passage = ""
    difficulty: Difficulty = "moderate"
    loss: Amount = "1d6"
    reach: Tiles = 4
    lands: Outcome | None = None


class Burden(Content):
    name: Name
    text: Prose = ""
    checks: dict[Id, Change] = {}
    """Added to rolls, by attribute, knowledge or group of attributes."""
    scores: dict[Id, Change] = {}
    when: StoryCondition | None = None
    """It weighs only then."""
    in_the_dark: bool = False
    """It weighs only where there is no light."""
    hours: Count | None = None
    """How long an affliction lasts. By default, until it is relieved."""
    spoils_sleep: bool = False
    freezes: bool = False
    """Each turn of a fight takes a check to act at all."""
    bars: Ids = ()
    """Adventures with any of these themes cannot be joined."""

    def eased(self) -> Self:
        """With only what it has taught."""
        checks, scores = (
            {key: by for key, by in each.items() if by > 0} for each in (self.checks, self.scores)
        )
        harmless = {"checks": checks, "scores": scores, "spoils_sleep": False, "freezes": False, "bars": ()}
        return self.model_copy(update=harmless)
