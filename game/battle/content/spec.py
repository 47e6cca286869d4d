"""How a ship is built: a die and its traits, like "d10 elite hardpoints=3 ram", or "design=corsair"."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import Field, GetPydanticSchema, model_validator
from pydantic_core import core_schema

from game.battle.content.design import MAX_HARDPOINTS, Design
from game.core.errors import ContentError
from game.packs.schema import MAX_NAME_LENGTH, Content, DesignId, as_design_id, excerpt, suggestion

TRAITS = ("elite", "boarding", "ram", "carrier")
ONE_OR_THE_OTHER = "give `design` or `spec`, not both: a design has its own die and traits"


@dataclass(frozen=True)
class Spec:
    die: int
    elite: bool = False
    hardpoints: int = 0
    boarding: bool = False
    ram: bool = False
    carrier: bool = False
    design_id: str = ""
    design: Design | None = field(default=None, compare=False, repr=False)
    """Text holds only the id. `Faction.bound` looks it up, and fills in a die that is 0 for want of it."""

    @classmethod
    def of(cls, design: Design) -> Self:
        traits = {trait: trait in design.traits for trait in TRAITS} | {"elite": design.elite}
        return cls(design.die, hardpoints=design.hardpoints, design_id=design.id, design=design, **traits)

    def is_of(self, designs: tuple[str, ...]) -> bool:
        """Each is an id, or a design's `key`."""
        design = self.design
        return design is not None and (
            design.key in designs or self.design_id in designs or design.based_on in designs
        )

    @property
    def hull(self) -> int:
        """The points of damage that destroy a new ship."""
        return 1 + self.elite + self.hardpoints

    def __str__(self) -> str:
        words = [f"d{self.die}", *(trait for trait in TRAITS if getattr(self, trait))]
        if self.hardpoints:
            words.insert(2, f"hardpoints={self.hardpoints}")
        if self.design_id:
            words = [*words[not self.die :], f"design={self.design_id}"]
        return " ".join(words)

    @classmethod
    def parse(cls, text: str) -> Self:
        found: dict[str, Any] = {}
        # Pasted text brings marks that take no room. Spaces of every kind are already spaces to split().
        text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        joined = "=".join(part.strip() for part in text.lower().split("="))
        for word in joined.replace(",", " ").split():
            key, value = _read_word(word)
            if key in found:
                raise ContentError(f"`{excerpt(text)}` gives its {key} twice")
            found[key] = value
        if not found.keys() & {"die", "design"}:
            raise ContentError(f"`{excerpt(text)}` has no die; write it like `d8 elite`")
        if found.get("hardpoints") and not found.keys() & {"elite", "design"}:
            raise ContentError(f"`{excerpt(text)}`: only Elite ships have hardpoints; add `elite`")
        traits: dict[str, Any] = {trait: trait in found for trait in TRAITS}
        return cls(
            found.get("die", 0),
            hardpoints=found.get("hardpoints", 0),
            design_id=found.get("design", ""),
            **traits,
        )


def _read_word(word: str) -> tuple[str, int | str]:
    if word in TRAITS:
        return word, 1
    if die := re.fullmatch(r"d([0-9]{1,3})", word):
        return "die", int(die[1])
    if word.startswith("design=") and (key := as_design_id(word.removeprefix("design="))):
        return "design", key[:MAX_NAME_LENGTH]
    if word.startswith("hardpoint"):
        count = re.fullmatch(r"hardpoints?=([0-9]{1,9})", word)
        if not count or int(count[1]) > MAX_HARDPOINTS:
            raise ContentError(f"`{excerpt(word)}`: write `hardpoints=N`, with N from 0 to {MAX_HARDPOINTS}")
        return "hardpoints", int(count[1])
    known = (*TRAITS, "hardpoints=N", "design=ID", "a die such as d8")
    raise ContentError(f"unknown word `{excerpt(word)}`; {suggestion(word, known)}")


def _validate(value: object) -> Spec:
    if isinstance(value, Spec):
        return value
    if not isinstance(value, str):
        raise ValueError('write the ship as text, like "d8 elite"')
    try:
        return Spec.parse(value)
    except ContentError as error:
        raise ValueError(str(error)) from error


_AS_TEXT = core_schema.no_info_plain_validator_function(
    _validate,
    json_schema_input_schema=core_schema.str_schema(),
    serialization=core_schema.to_string_ser_schema(when_used="always"),
)
SpecText = Annotated[Spec, GetPydanticSchema(lambda *_: _AS_TEXT.copy())]


class TakesDesign(Content):
    """A table with a `spec`, for which a file may write `design = "corsair"` instead."""

    design: DesignId | None = Field(default=None, exclude=True)
    """One of its faction's designs, in place of `spec`."""

    @model_validator(mode="before")
    @classmethod
    def _design_as_spec(cls, data: Any) -> Any:  # noqa: ANN401
        if not isinstance(data, dict) or data.get("design") is None:
            return data
        if "spec" in data:
            raise ValueError(ONE_OR_THE_OTHER)
        key = as_design_id(str(data["design"]))
        rest = {**data, "design": None} if key and isinstance(data["design"], str) else data
        return {**rest, "spec": Spec(0, design_id=key)}
