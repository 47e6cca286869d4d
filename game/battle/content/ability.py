"""A named set of effects."""

from functools import cached_property
from textwrap import shorten
from typing import ClassVar

from pydantic import Field, ValidationInfo, field_validator

from game.battle.content.effect_list import Effect, check_together, named
from game.battle.content.effect_text import sentences
from game.battle.content.effects import Aura, Topic
from game.packs.schema import Content, Name, Prose

_MOST_GENERATED_TEXT = 1000


class Ability(Content):
    """What sets a faction's ships apart."""

    OWNED: ClassVar[str] = "your {}s"

    name: Name
    """Shown in menus, and beside the dice."""
    effects: tuple[Effect, ...] = Field(default=(), max_length=50)
    """What it does."""
    text: Prose = Field(default="", validate_default=True)
    """The rule in your own words; by default, it is written from the effects."""

    @field_validator("effects")
    @classmethod
    def _check_and_name(cls, effects: tuple[Effect, ...], info: ValidationInfo) -> tuple[Effect, ...]:
        effects = tuple(named(each, info.data.get("name", "")) for each in effects)
        check_together(effects)
        return effects

    @field_validator("text")
    @classmethod
    def _default_text(cls, text: str, info: ValidationInfo) -> str:
        effects = info.data.get("effects", ())
        return text or shorten(" ".join(sentences(effects, cls.OWNED)), _MOST_GENERATED_TEXT, placeholder="…")

    @cached_property
    def own(self) -> dict[Topic, list[Effect]]:
        """The effects that are not auras."""
        own: dict[Topic, list[Effect]] = {}
        for effect in self.effects:
            if not effect.aura:
                own.setdefault(effect.topic, []).append(effect)
        return own

    @cached_property
    def auras(self) -> list[tuple[Effect, Aura]]:
        return [(effect, effect.aura) for effect in self.effects if effect.aura]
