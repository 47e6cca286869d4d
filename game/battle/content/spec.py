"""A ship's design, written as a die and its traits: "d10 elite hardpoints=3 boarding ram carrier"."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import PlainSerializer, PlainValidator

from game.core.errors import ContentError
from game.packs.schema import excerpt, suggestion

MAX_HARDPOINTS = 999
TRAITS = ("elite", "boarding", "ram", "carrier")


@dataclass(frozen=True)
class Spec:
    die: int
    elite: bool = False
    hardpoints: int = 0
    boarding: bool = False
    ram: bool = False
    carrier: bool = False

    @property
    def hull(self) -> int:
        """The points of damage that destroy a new ship."""
        return 1 + self.elite + self.hardpoints

    def __str__(self) -> str:
        words = [f"d{self.die}", *(trait for trait in TRAITS if getattr(self, trait))]
        if self.hardpoints:
            words.insert(2, f"hardpoints={self.hardpoints}")
        return " ".join(words)

    @classmethod
    def parse(cls, text: str) -> Self:
        found: dict[str, int] = {}
        # Pasted text brings marks that take no room. Spaces of every kind are already spaces to split().
        text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        joined = "=".join(part.strip() for part in text.lower().split("="))
        for word in joined.replace(",", " ").split():
            key, value = _read_word(word)
            if key in found:
                raise ContentError(f"`{excerpt(text)}` gives its {key} twice")
            found[key] = value
        if "die" not in found:
            raise ContentError(f"`{excerpt(text)}` has no die; write it like `d8 elite`")
        if found.get("hardpoints") and "elite" not in found:
            raise ContentError(f"`{excerpt(text)}`: only Elite ships have hardpoints; add `elite`")
        traits = {trait: trait in found for trait in TRAITS}
        return cls(die=found["die"], hardpoints=found.get("hardpoints", 0), **traits)


def _read_word(word: str) -> tuple[str, int]:
    if word in TRAITS:
        return word, 1
    if die := re.fullmatch(r"d([0-9]{1,3})", word):
        return "die", int(die[1])
    if word.startswith("hardpoint"):
        count = re.fullmatch(r"hardpoints?=([0-9]{1,9})", word)
        if not count or int(count[1]) > MAX_HARDPOINTS:
            raise ContentError(f"`{excerpt(word)}`: write `hardpoints=N`, with N from 0 to {MAX_HARDPOINTS}")
        return "hardpoints", int(count[1])
    raise ContentError(f"unknown word `{excerpt(word)}`; {suggestion(word, (*TRAITS, 'hardpoints=N'))}")


def _validate(value: object) -> Spec:
    if isinstance(value, Spec):
        return value
    if not isinstance(value, str):
        raise ValueError('write the ship as text, like "d8 elite"')
    try:
        return Spec.parse(value)
    except ContentError as error:
        raise ValueError(str(error)) from error


SpecText = Annotated[
    Spec, PlainValidator(_validate, json_schema_input_type=str), PlainSerializer(str, return_type=str)
]
