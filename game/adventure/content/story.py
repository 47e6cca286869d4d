"""Scenes, and what else an adventure tells."""

import unicodedata
from typing import Annotated, Self

from pydantic import model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import PLACEHOLDER, Count, Ids, OneOrMore, Passage
from game.adventure.content.outcome import Outcome
from game.packs.schema import MAX_NAME_LENGTH, Content, Id, Name, Prose

# Unicode does not take these apart into a letter and an accent.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def spellings(answer: str) -> set[str]:
    """Its letters and digits, without case or accents: with any leading article, and without."""
    words = unicodedata.normalize("NFKD", answer).casefold().translate(_STROKED).split()
    forms = [words, words[1:]] if words and words[0] in ("a", "an", "the") else [words]
    return {"".join(filter(str.isalnum, "".join(form))) for form in forms} - {""}


class Choice(Outcome):
    """`when` hides it, and `needs` shows it greyed, with the reason."""

    id: Id
    label: Prose
    needs: StoryCondition | None = None
    power: Id | None = None
    """Whose price is paid."""
    once: bool = False
    again: bool = False
    """Whether an agent who failed its check may try again at once."""
    stay: bool = False
    """Whether the scene stays open afterwards."""
    answers: Annotated[tuple[Prose, ...], OneOrMore] = ()
    """Makes it a riddle: a typed answer leads to `success` or `failure`."""
    solved_by: Ids = ()
    """The clues that give the answer away."""

    @property
    def is_tested(self) -> bool:
        return self.check is not None or bool(self.answers)

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if self.answers and self.check:
            raise ValueError("a choice has `answers` or a `check`, and not both")
        if not all(map(spellings, self.answers)):
            raise ValueError("an answer needs a letter or a digit, since nothing else is compared")
        if any(
            len(min(spellings(PLACEHOLDER.sub("x", each)), key=len)) > MAX_NAME_LENGTH
            for each in self.answers
        ):
            raise ValueError(f"an answer has at most {MAX_NAME_LENGTH} letters, since no more can be typed")
        return self


class Scene(Outcome):
    title: Name
    picture: Id | None = None
    """A sprite. By default, that of whatever opened the scene."""
    choices: tuple[Choice, ...] = ()
    leave: bool = True
    """Whether the party may walk away without choosing."""

    @model_validator(mode="after")
    def _choices_differ(self) -> Self:
        ids = [choice.id for choice in self.choices]
        if twice := next((each for each in ids if ids.count(each) > 1), None):
            raise ValueError(f"two choices have the id `{twice}`")
        return self


class StoryTrigger(Outcome):
    """Happens as soon as its `when` holds and the party is free."""

    every_minutes: Count | None = None
    """By default it happens once."""


class Clue(Content):
    title: Name
    text: Passage


class Goal(Content):
    text: Prose
    when: StoryCondition | None = None
    done: StoryCondition | None = None


class Ending(Content):
    title: Name
    text: Passage
    won: bool = False
    fatal: bool = False
    """Whether those still in play are lost too."""
    lift_sanity: Count = 0
    next: Id | None = None
    """An adventure that the survivors may go straight on to."""
    epilogue: tuple[Outcome, ...] = ()
    """Texts that are added when their `when` holds."""

    @model_validator(mode="after")
    def _epilogue_only_tells(self) -> Self:
        for part in self.epilogue:
            if extra := part.model_dump(exclude={"when", "text"}, exclude_defaults=True):
                raise ValueError(f"an epilogue has only `when` and `text`, and not `{next(iter(extra))}`")
        return self
