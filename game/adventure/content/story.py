"""Scenes, and what else an adventure tells."""

import unicodedata
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.board import Finding
from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import PLACEHOLDER, Count, Ids, OneOrMore, Passage, Portrayed, Quantity
from game.adventure.content.outcome import Outcome
from game.adventure.content.voices import Fates, Remark
from game.packs.schema import MAX_NAME_LENGTH, AnyCase, Content, Id, Name, Prose

# Unicode does not take these apart into a letter and an accent.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def folded(text: str) -> str:
    """Without case or accents."""
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(each for each in parts if not unicodedata.combining(each))


def spellings(answer: str) -> set[str]:
    """Its letters and digits, without case or accents: with any leading article, and without."""
    words = folded(answer).split()
    forms = [words, words[1:]] if words and words[0] in ("a", "an", "the") else [words]
    return {"".join(filter(str.isalnum, "".join(form))) for form in forms} - {""}


Takers = Annotated[Literal["anyone", "focus", "others"], AnyCase]
"""Who may take a choice. The focus is the agent to whom the scene opened."""


class Opinion(Remark):
    then: Outcome | None = None
    """What taking the choice does to whoever holds it, in place of the rulebook's price or reward."""


class Choice(Outcome):
    """`when` hides it, and `needs` shows it greyed, with the reason."""

    id: Id
    label: Prose
    needs: StoryCondition | None = None
    by: Takers | None = None
    """By default, as the scene says."""
    objects: Annotated[tuple[Opinion, ...], OneOrMore] = ()
    approves: Annotated[tuple[Opinion, ...], OneOrMore] = ()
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
    portrays: Portrayed | None = None
    by: Takers | None = None
    """By default anyone, unless the scene picks its `actor`."""
    choices: tuple[Choice, ...] = ()
    leave: bool = True
    """Whether the party may walk away without choosing."""

    @property
    def has_focus(self) -> bool:
        """Whether it matters, beyond its opening, to whom it opened."""
        return bool(
            self.actor or self.by or self.portrays == "focus" or any(each.by for each in self.choices)
        )

    def takers(self, choice: Choice) -> Takers:
        return choice.by or self.by or ("focus" if self.actor else "anyone")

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


class Deck(Content):
    cards: Ids = Field(min_length=2)
    draw: Annotated[int, Field(ge=1)] = 1

    @model_validator(mode="after")
    def _has_enough_cards(self) -> Self:
        if self.draw > len(self.cards):
            raise ValueError(f"cannot draw {self.draw} of {len(self.cards)} cards")
        return self


class Clue(Content):
    title: Name
    text: Passage
    shows: Annotated[tuple[Finding, ...], OneOrMore] = ()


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
    fates: Fates = ()
    remember: dict[Id, Quantity] = {}

    @model_validator(mode="after")
    def _epilogue_only_tells(self) -> Self:
        for part in self.epilogue:
            if extra := part.model_dump(exclude={"when", "text", "remember"}, exclude_defaults=True):
                raise ValueError(
                    f"an epilogue has only `when`, `text` and `remember`, and not `{next(iter(extra))}`"
                )
        return self
