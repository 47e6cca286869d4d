"""The numbers of the rules, and what follows from them for a single ship."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.effect_conditions import EffectCondition
from game.battle.content.effects import Effect, Modifier
from game.battle.content.spec import MAX_HARDPOINTS, Spec
from game.core.errors import ContentError
from game.packs.schema import AnyCase, Content, Id, Inches, Name, Sides

MAX_CLASSES = 50
Factor = Annotated[float, Field(ge=0, le=100)]
STERN_SHOT = Modifier(
    kind="modifier",
    name="Stern shot",
    stat="roll",
    amount=1,
    when=EffectCondition(roll=("fire",), role="attack", other_arc=("stern",)),
)


class HullClass(Content):
    die: Sides
    name: Name
    move: Inches
    range: Inches
    radius: float = Field(ge=0.1, le=10)
    """Of the base, in inches."""


class AddedClass(HullClass):
    """A class in a file of its own. It joins every ruleset, in place of any class with its die."""

    format: Literal[1] = 1

    @property
    def id(self) -> str:
        return f"d{self.die}"


class Options(Content):
    all_elite: bool = True
    elite: bool = True
    hardpoints: bool = True
    boarding: bool = True
    ramming: bool = True
    carriers: bool = True
    elite_defence_dice: Literal[1, 2] = 2
    ram_tie_hurts: Annotated[Literal["neither", "both"], AnyCase] = "neither"
    order_of_play: Annotated[Literal["whole_fleets", "alternating"], AnyCase] = "whole_fleets"
    """Each player moves their whole fleet in turn, or players take turns to activate one ship."""
    stern_shots: bool = False
    """A shot into a ship's stern gets +1."""

    @property
    def alternates(self) -> bool:
        return self.order_of_play == "alternating"

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Those that every ship has."""
        return (STERN_SHOT,) if self.stern_shots else ()


class Costs(Content):
    elite: float = Field(ge=1, le=100)
    boarding: float = Field(ge=1, le=100)
    ram: float = Field(ge=1, le=100)
    hardpoint: Factor
    carrier: Factor
    elite_ram: Factor | None = None
    """For a ram, Elite adds this many times the die. Without it, Elite multiplies as for any ship."""


class Reach(Content):
    attach: Inches
    dock: Inches
    ram_moves: Factor
    ram_arc: float = Field(ge=0, le=180)


class Carriers(Content):
    smallest_die: Sides
    cargo_die: Sides
    capacity: Factor


@dataclass(frozen=True)
class CostStep:
    label: str
    change: str
    total: int


class Ruleset(Content):
    format: Literal[1] = 1
    id: Id
    name: Name
    options: Options = Options()
    costs: Costs
    reach: Reach
    carriers: Carriers
    classes: tuple[HullClass, ...] = Field(min_length=1, max_length=MAX_CLASSES)

    @model_validator(mode="after")
    def _check_classes(self) -> Self:
        if len({hull.die for hull in self.classes}) < len(self.classes):
            raise ValueError("two classes have the same die")
        if self.carriers.cargo_die >= self.carriers.smallest_die:
            raise ValueError("carriers.cargo_die must be smaller than carriers.smallest_die")
        return self

    def with_classes(self, added: Iterable[AddedClass]) -> Self:
        by_die = {hull.die: hull for hull in self.classes}
        by_die |= {hull.die: HullClass(**hull.model_dump(exclude={"format"})) for hull in added}
        if len(by_die) > MAX_CLASSES:
            raise ContentError(f"{self.name} would have more than the limit of {MAX_CLASSES} classes")
        return self.model_copy(update={"classes": tuple(by_die[die] for die in sorted(by_die))})

    def hull_class(self, die: int) -> HullClass:
        for hull in self.classes:
            if hull.die == die:
                return hull
        dice = ", ".join(f"d{hull.die}" for hull in self.classes)
        raise ContentError(f"no class of ship rolls a d{die}; the dice are {dice}")

    def check(self, spec: Spec) -> None:
        self.hull_class(spec.die)
        if spec.carrier and spec.die < self.carriers.smallest_die:
            raise ContentError(f"`{spec}`: a carrier must be d{self.carriers.smallest_die} or larger")

    def buildable(self, spec: Spec) -> Spec:
        """Without what the hull cannot take."""
        return replace(
            spec,
            hardpoints=max(0, min(spec.hardpoints, MAX_HARDPOINTS)) if spec.elite else 0,
            carrier=spec.carrier and spec.die >= self.carriers.smallest_die,
        )

    def fielded(self, spec: Spec) -> Spec:
        """The ship as this battle's options make it."""
        options = self.options
        elite = options.elite and (spec.elite or options.all_elite)
        return replace(
            spec,
            elite=elite,
            hardpoints=spec.hardpoints if elite and options.hardpoints else 0,
            boarding=spec.boarding and options.boarding,
            ram=spec.ram and options.ramming,
            carrier=spec.carrier and options.carriers,
        )

    def cost_steps(self, spec: Spec) -> list[CostStep]:
        """Multiplying comes before adding. A part of a point, which only a mod can cause, rounds up."""
        self.check(spec)
        total = float(spec.die)
        steps = [CostStep(f"d{spec.die} {self.hull_class(spec.die).name}", str(spec.die), spec.die)]
        adds_elite = spec.elite and spec.ram and self.costs.elite_ram is not None
        for present, label, factor in (
            (spec.elite and not adds_elite, "Elite", self.costs.elite),
            (spec.boarding, "Boarding party", self.costs.boarding),
            (spec.ram, "Ram", self.costs.ram),
        ):
            if present:
                total *= factor
                steps.append(CostStep(label, f"× {factor:g}", math.ceil(round(total, 6))))
        for label, extra in (
            ("Elite", spec.die * adds_elite * (self.costs.elite_ram or 0)),
            (f"Hardpoints ({spec.hardpoints})", spec.die * spec.hardpoints * self.costs.hardpoint),
            ("Carrier", spec.die * spec.carrier * self.costs.carrier),
        ):
            if extra:
                total += extra
                steps.append(CostStep(label, f"+ {extra:g}", math.ceil(round(total, 6))))
        return steps

    def cost(self, spec: Spec) -> int:
        return self.cost_steps(spec)[-1].total

    def base_capacity(self, spec: Spec) -> int:
        return int(spec.die * self.carriers.capacity) if spec.carrier else 0
