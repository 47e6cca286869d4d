"""A faction: a name, an ability, a look and any designs of its own."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, Self

from pydantic import Field, ValidationInfo, field_validator

from game.battle.content.ability import Ability
from game.battle.content.design import Design
from game.battle.content.effects import Modifier, Stat
from game.battle.content.head_starts import MOST_HEAD_START, HeadStart, ShipHeadStarts
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.content.style import MAX_IMAGE_BYTES, Style
from game.core.errors import ContentError
from game.packs.schema import Content, Id, Name, Prose, as_design_id, excerpt, suggestion

MAX_DESIGNS = 100
LEAST_FAIR_POINTS = 10
MOST_FAIR_POINTS = 1000


def _seeded(designs: tuple[Design, ...]) -> tuple[Design, ...]:
    """Each gets a seed that no other of its die has. 0 is the plain hull's. Raises if they are too many."""
    if len(designs) > MAX_DESIGNS:
        raise ValueError(f"has more than the limit of {MAX_DESIGNS} designs")
    if sum(each.picture.size for each in designs if each.picture) > MAX_IMAGE_BYTES:
        raise ValueError(f"has more than the limit of {MAX_IMAGE_BYTES // 1_000_000} MB of designs' pictures")
    if twins := [key for key, count in Counter(each.id for each in designs).items() if count > 1]:
        raise ValueError(f"has two designs with the id `{twins[0]}`")
    taken, seeded = {(each.die, each.seed) for each in designs}, []
    for design in designs:
        seed = design.seed
        if seed is None:
            seed = next(seed for seed in range(1, MAX_DESIGNS + 1) if (design.die, seed) not in taken)
            taken.add((design.die, seed))
        seeded.append(design if seed == design.seed else design.changed(seed=seed))
    return tuple(seeded)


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
    ship_head_starts: ShipHeadStarts = ()
    """Added to the scenario's, for an ability that favours some ships."""
    first_move: int = Field(default=0, ge=0, le=MOST_HEAD_START)
    """What going first costs it in a mirror. In such a scenario, whoever does is paid both sides' mean."""
    designs_only: bool = False
    """Its fleets are made of its designs alone, with no plain hulls."""
    designs: tuple[Design, ...] = ()
    """Its own kinds of ship. Each may have a file in `designs/` instead."""

    @field_validator("designs", mode="before")
    @classmethod
    def _name_designs(cls, designs: object, info: ValidationInfo) -> object:
        """One that is written here is this faction's, and by default takes its id from its name."""
        if not isinstance(designs, list | tuple):
            return designs
        own = {"faction": info.data.get("id", "none")}
        return [
            {"id": as_design_id(str(each.get("name", ""))) or "design", **each, **own}
            if isinstance(each, dict)
            else each
            for each in designs
        ]

    @field_validator("designs")
    @classmethod
    def _seed_designs(cls, designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return _seeded(designs)

    def with_designs(self, added: Iterable[Design]) -> Self:
        """Each takes the place of any with its id."""
        by_id = {each.id: each for each in (*self.designs, *added)}
        try:
            return self.model_copy(update={"designs": _seeded(tuple(by_id.values()))})
        except ValueError as error:
            raise ContentError(f"{self.name} {error}") from error

    def design(self, key: str) -> Design:
        designs = {each.id: each for each in self.designs}
        if (key := as_design_id(key)) not in designs:
            raise ContentError(f"{self.name} has no design `{excerpt(key)}`; {suggestion(key, designs)}")
        return designs[key]

    def bound(self, spec: Spec) -> Spec:
        """With this faction's design of the id that it names, or with none if there is no such design."""
        if not spec.design_id:
            return spec
        design = next((each for each in self.designs if each.id == spec.design_id), None)
        if design == spec.design:
            return spec
        if design is None or (spec.die and not spec.design):
            return replace(spec, design=design)
        own = Spec.of(design)
        # Any traits that were written beside the id stay, for the rules to refuse.
        written = {key: value for key, value in vars(spec).items() if value and not spec.design}
        return replace(own, **written)

    def built(self, spec: Spec) -> Spec:
        """As `bound`, but an unknown design is an error."""
        if spec.design_id:
            self.design(spec.design_id)
        return self.bound(spec)

    def abilities_of(self, spec: Spec) -> list[Ability]:
        """Those of such a ship while this faction holds it."""
        return [spec.design.ability, self.ability] if spec.design and spec.design.ability else [self.ability]

    def points_for(self, points: int) -> int:
        """Its share of a battle's points under the handicap, to the nearest point."""
        return max(1, (points * self.fair_points + 50) // 100)

    def standing_bonus(self, spec: Spec, stat: Stat) -> int:
        """What abilities add whatever the position."""
        return sum(
            effect.amount
            for ability in self.abilities_of(spec)
            for effect in ability.own.get(stat, ())
            if isinstance(effect, Modifier)
            and effect.when.given <= {"die", "traits", "design"}
            and effect.when.fits(spec, damaged=False)
        )

    def capacity(self, spec: Spec, ruleset: Ruleset) -> int:
        return (
            max(0, ruleset.base_capacity(spec) + self.standing_bonus(spec, "capacity")) if spec.carrier else 0
        )


NO_FACTION = Faction(id="none", name="Unaligned")
