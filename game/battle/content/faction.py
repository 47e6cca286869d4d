"""A faction: a name, an ability and a look."""

from functools import cached_property
from itertools import combinations
from textwrap import shorten
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from game.battle.content.effect_text import sentences
from game.battle.content.effects import Aura, Effect, EffectTrigger, Modifier, Stat, Topic
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.packs.schema import Content, Id, Name, Prose

LEAST_FAIR_POINTS = 10
MOST_FAIR_POINTS = 1000
MOST_HEAD_START = 1000
_MOST_GENERATED_TEXT = 1000

HeadStart = Annotated[int, Field(ge=-MOST_HEAD_START, le=MOST_HEAD_START)]


class Ability(Content):
    """What sets a faction's ships apart."""

    name: Name
    """Shown in menus, and beside the dice."""
    effects: tuple[Effect, ...] = Field(default=(), max_length=50)
    """What it does."""
    text: Prose = Field(default="", validate_default=True)
    """The rule in your own words; by default, it is written from the effects."""

    @field_validator("effects")
    @classmethod
    def _check_and_name(cls, effects: tuple[Effect, ...], info: ValidationInfo) -> tuple[Effect, ...]:
        triggers = [(index, each) for index, each in enumerate(effects) if isinstance(each, EffectTrigger)]
        for (first, earlier), (second, later) in combinations(triggers, 2):
            if earlier.shadows(later):
                raise ValueError(
                    f"effects[{second}] could never act, because effects[{first}] comes first and holds "
                    f"whenever it does; put the narrower `{later.do}` first"
                )
        name = info.data.get("name", "")
        return tuple(each if each.name else each.model_copy(update={"name": name}) for each in effects)

    @field_validator("text")
    @classmethod
    def _default_text(cls, text: str, info: ValidationInfo) -> str:
        effects = info.data.get("effects", ())
        return text or shorten(" ".join(sentences(effects)), _MOST_GENERATED_TEXT, placeholder="…")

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


class Faction(Content):
    """A people, with one ability and one look."""

    format: Literal[1] = 1
    """The version of the file format."""
    id: Id
    """What fleets, scenarios and the command line call it; by default, the file's name."""
    name: Name
    """What players see."""
    lore: Prose = ""
    """Who they are, for the faction guide."""
    advice: Prose = ""
    """How to play them."""
    ship_names: tuple[Name, ...] = ()
    """Given to new ships, in order."""
    ability: Ability = Ability(name="No ability")
    """What sets its ships apart."""
    style: Style = Style()
    """How its ships look."""
    fair_points: int = Field(default=100, ge=LEAST_FAIR_POINTS, le=MOST_FAIR_POINTS)
    """The percentage of a battle's points that it gets when the handicap is on."""
    head_start: HeadStart = 0
    """Its starting score where a scenario evens factions out that way. Only the difference counts."""

    def points_for(self, points: int) -> int:
        """Its share of a battle's points under the handicap, to the nearest point."""
        return max(1, (points * self.fair_points + 50) // 100)

    def standing_bonus(self, spec: Spec, stat: Stat) -> int:
        """What the ability adds whatever the position."""
        return sum(
            effect.amount
            for effect in self.ability.own.get(stat, ())
            if isinstance(effect, Modifier)
            and effect.when.given <= {"die", "traits"}
            and effect.when.fits(spec, damaged=False)
        )

    def capacity(self, spec: Spec, ruleset: Ruleset) -> int:
        return (
            max(0, ruleset.base_capacity(spec) + self.standing_bonus(spec, "capacity")) if spec.carrier else 0
        )


NO_FACTION = Faction(id="none", name="Unaligned")
