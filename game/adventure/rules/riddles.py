"""Judging a typed answer as a game master would: kindly, but not so that a list of guesses passes."""

import re
from collections.abc import Iterator

from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.story import Choice, folded, spellings
from game.adventure.model.state import AdventureState
from game.adventure.rules.texts import filled

_SMALL_WORDS = frozenset(
    [
        "a",
        "an",
        "the",
        "this",
        "that",
        "it",
        "its",
        "is",
        "was",
        "are",
        "be",
        "must",
        "i",
        "we",
        "me",
        "my",
        "our",
        "your",
        "his",
        "her",
        "their",
        "of",
        "to",
        "at",
        "in",
        "on",
        "for",
        "with",
        "think",
        "say",
        "said",
        "guess",
        "choose",
        "pick",
        "take",
        "answer",
        "word",
        "called",
        "name",
        "please",
        "just",
        "ok",
        "okay",
        "well",
        "maybe",
        "surely",
    ]
)
_HEDGES = frozenset({"or", "and", "nor", "not", "no", "never", "isnt", "wasnt", "but", "except"})
_SHORTEST_STEM = 3
_LISTED = re.compile(r"(\w+)(?=,| or )|(?<= or )(?:the |an? )?(\w+)")
"""The candidates in "left, middle or the right?"."""


def bare(answer: str) -> str:
    """Without case, accents, spaces, punctuation or a leading article."""
    return min(spellings(answer), key=len, default="")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’`ʼ]", "", re.sub(r"['’`ʼ]s\b", "", folded(text))))


def _forms(word: str) -> set[str]:
    """With whatever it could be the plural or possessive of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
    stems = {word.removesuffix(end) + stem for end, stem in endings if word.endswith(end)}
    return {word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM and stem[-1].isalpha())}


def _is_same(a: str, b: str) -> bool:
    return a in _forms(b) or b in _forms(a)


def _rivals(state: AdventureState, choice: Choice) -> Iterator[str]:
    """The words of what would have been right with another seed, and of what the label offers."""
    for answer in choice.answers:
        for source, field in PLACEHOLDER.findall(answer.lower()):
            for option in state.script.secrets.get(source, {}).values():
                yield from _words(option.get(field, ""))
    for found in _LISTED.findall(label := folded(choice.label)):
        yield from filter(None, found if " or " in label else ())


def _leftovers(typed: list[str], answer: str) -> Iterator[list[str]]:
    """The other words, for each run of words that spells the answer."""
    wanted = spellings(answer) | spellings(" ".join(_words(answer)))
    for start in range(len(typed)):
        for end in range(start + 1, len(typed) + 1):
            if any(_is_same("".join(typed[start:end]), each) for each in wanted):
                yield typed[:start] + typed[end:]


def _telling(text: str) -> set[str]:
    return set(_words(text)) - _SMALL_WORDS - _HEDGES


def is_several(state: AdventureState, typed: str, choice: Choice) -> bool:
    """Whether it has more words than any answer could. It goes by no seed's answer, so it gives none away."""

    def longest(found: re.Match[str]) -> str:
        source, field = map(str.lower, found.groups())
        options = [each.get(field, "") for each in state.script.secrets.get(source, {}).values()]
        return max(options, key=lambda text: len(_words(text)), default=filled(state, found[0]))

    most = max(len(_words(PLACEHOLDER.sub(longest, answer))) for answer in choice.answers)
    return len(_telling(typed) - set(_words(choice.label))) > most


def is_right(state: AdventureState, typed: str, choice: Choice) -> bool:
    answers = [filled(state, answer) for answer in choice.answers]
    if any(spellings(typed) & spellings(answer) for answer in answers):
        return True
    own, rivals = {word for answer in answers for word in _words(answer)}, set(_rivals(state, choice))
    asked = set(_words(choice.label))

    def is_padding(rest: list[str], answer: str) -> bool:
        if any(word in _HEDGES or (word not in _words(answer) and not word.isalpha()) for word in rest):
            return False
        if len(bare(answer)) == 1 and any(len(word) == 1 for word in rest):
            return False
        others = [word for word in rest if word not in _SMALL_WORDS and word not in own]
        is_rival = any(_is_same(word, rival) for word in others for rival in rivals)
        return not is_rival and set(others) <= asked

    words = _words(typed)
    return any(is_padding(rest, answer) for answer in answers for rest in _leftovers(words, answer))
