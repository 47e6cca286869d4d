"""One thing that a player may pick, with its odds and its stakes."""

from dataclasses import dataclass, field
from fractions import Fraction

from game.adventure.model.rolls import RESULTS, Attempt
from game.adventure.model.state import AdventureState
from game.adventure.rules.attacks import Exchange
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import difficulty, modifiers, short_name
from game.ui.kit import theme
from game.ui.kit.gui import Action

_IN_WORDS = (
    (0.95, "Almost certain"),
    (0.75, "Likely"),
    (0.55, "Better than even"),
    (0.45, "Even odds"),
    (0.25, "Unlikely"),
    (0.001, "A long shot"),
    (0, "Hopeless"),
)


@dataclass(frozen=True)
class Chance:
    name: str
    share: Fraction
    colour: theme.Rgb
    stakes: str = ""


@dataclass(frozen=True)
class Opinion:
    agent: str
    text: str
    objects: bool


@dataclass
class Option:
    label: str
    notes: list[str] = field(default_factory=list)
    """With `chances`, these are shown only while it is pointed at."""
    chances: list[Chance] = field(default_factory=list)
    odds: Fraction | None = None
    """That it goes well."""
    hints: list[str] = field(default_factory=list)
    opinions: list[Opinion] = field(default_factory=list)
    press: Action | None = None
    reason: str = ""
    """Why it cannot be picked."""
    warning: str = ""
    key: str = ""
    number: int | None = None


def in_words(odds: Fraction) -> str:
    return next(words for least, words in _IN_WORDS if odds >= least)


def tested(state: AdventureState, label: str, attempt: Attempt, *notes: str) -> Option:
    roll = f"{short_name(state, attempt.who)} rolls against {difficulty(attempt)}, with {modifiers(attempt)}."
    chances = [
        Chance(result.capitalize(), getattr(attempt.odds, result), palette.RESULTS[result])
        for result in RESULTS
    ]
    return Option(label, [*notes, roll], chances, attempt.odds.passing)


def exchanged(label: str, notes: list[str], rolls: Exchange, *, is_ours: bool) -> Option:
    hit = rolls.chance("hit")
    chances = [
        Chance("Hit" if is_ours else "You are hit", hit, palette.GOOD if is_ours else palette.BAD),
        Chance(
            "Parried" if rolls.is_counter else "Dodged",
            rolls.chance("stopped"),
            palette.MUTED if is_ours else palette.GOOD,
        ),
        Chance("Countered", rolls.chance("countered"), palette.BAD if is_ours else palette.BRASS),
    ]
    return Option(label, notes, chances if rolls.is_counter else chances[:2], hit if is_ours else 1 - hit)
