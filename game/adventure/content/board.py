"""The evidence board: suspects against traits, and what follows from the facts."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Ids
from game.adventure.content.outcome import Outcome
from game.packs.schema import Content, Id, Name, Prose

CULPRIT = "culprit"
"""In place of a suspect's id: whoever did it."""
MAX_SUSPECTS, MAX_TRAITS = 8, 12
DRAWN_KEYS = frozenset({"secret", "drawn", "not_drawn"})
SEEDED_KEYS = DRAWN_KEYS | {"trait", "no_trait"}
"""Those of a condition that the seed alone decides."""
LIST_KEYS = frozenset({"any_of", "none_of"})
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


@dataclass(frozen=True)
class Draw:
    """What a seed has settled."""

    board: Board | None
    secrets: Mapping[str, str]
    cards: Collection[str]

    @property
    def culprit(self) -> str:
        return self.secrets[self.board.culprit] if self.board else ""

    def has(self, who: str, trait: str) -> bool:
        assert self.board is not None, "the loader checks whatever asks"
        suspect = self.board.suspects[self.culprit if who == CULPRIT else who]
        return trait in suspect.has or (
            trait in suspect.sometimes and bool(self.judge(suspect.sometimes[trait]))
        )

    def judge(self, wanted: StoryCondition) -> bool | None:
        """None if it depends on how the game is played."""
        options = [self.judge(each) for each in wanted.any_of]
        bars = [self.judge(each) for each in wanted.none_of]
        if not (
            all(self.secrets[key] in among for key, among in wanted.secret.items())
            and all(card in self.cards for card in wanted.drawn)
            and not any(card in self.cards for card in wanted.not_drawn)
            and all(self.has(who, each) for who, traits in wanted.trait.items() for each in traits)
            and not any(self.has(who, each) for who, traits in wanted.no_trait.items() for each in traits)
            and set(options) != {False}
            and True not in bars
        ):
            return False
        is_open = wanted.given - SEEDED_KEYS - LIST_KEYS or None in bars or (options and True not in options)
        return None if is_open else True


def still_suspected(suspects: Iterable[str], facts: Facts) -> list[str]:
    """Those who are not known to differ from the culprit."""
    marks = [(trait, has) for (who, trait), has in facts.items() if who == CULPRIT]
    return [key for key in suspects if all(facts.get((key, trait), has) == has for trait, has in marks)]
