"""The numbers of the rules, and what follows from them for a single ship."""

import math
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.battle.content.design import MAX_HARDPOINTS
from game.battle.content.effect_conditions import EffectCondition
from game.battle.content.effect_list import Effect
from game.battle.content.effects import Modifier
from game.battle.content.spec import TRAITS, Spec
from game.core.errors import ContentError
from game.packs.schema import AnyCase, Content, Id, Inches, Name, Sides

MAX_CLASSES = 50
Factor = Annotated[float, Field(ge=0, le=100)]


@cache
def _stern_shot() -> Modifier:
    """Made when it is first needed, since that builds the validators of an effect."""
    when = EffectCondition(roll=("fire",), role="attack", other_arc=("stern",))
    return Modifier(kind="modifier", name="Stern shot", stat="roll", amount=1, when=when)


class HullClass(Content):
    die: Sides
    name: Name
    move: Inches
    range: Inches
    radius: float = Field(ge=0.1, le=10)
    """Of the base, in inches."""


_designs_hull = lru_cache(maxsize=256)(HullClass)


class AddedClass(HullClass):
    """A class in a file of its own, which takes the place of any class with its die."""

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
        return (_stern_shot(),) if self.stern_shots else ()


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


class CostStep(NamedTuple):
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
    optional_dice: tuple[Sides, ...] = Field(default=(), max_length=MAX_CLASSES)
    """Classes that a player may choose, and that are never used to make up a fleet."""

    @model_validator(mode="after")
    def _check_classes(self) -> Self:
        if len({hull.die for hull in self.classes}) < len(self.classes):
            raise ValueError("two classes have the same die")
        if self.carriers.cargo_die >= self.carriers.smallest_die:
            raise ValueError("carriers.cargo_die must be smaller than carriers.smallest_die")
        return self

    def with_classes(self, added: Iterable[AddedClass]) -> Self:
        by_die = {hull.die: hull for hull in self.classes}
        given = {hull.die: HullClass(**hull.model_dump(exclude={"format"})) for hull in added}
        optional = tuple(sorted({*self.optional_dice, *(given.keys() - by_die.keys())}))
        by_die |= given
        if len(by_die) > MAX_CLASSES:
            raise ContentError(f"{self.name} would have more than the limit of {MAX_CLASSES} classes")
        classes = tuple(by_die[die] for die in sorted(by_die))
        return self.model_copy(update={"classes": classes, "optional_dice": optional})

    def drawing_on(self, dice: Container[int] = ()) -> Self:
        """For making up a fleet: of the optional classes, it has only those with these dice."""
        kept = tuple(hull for hull in self.classes if hull.die in dice or hull.die not in self.optional_dice)
        return self.model_copy(update={"classes": kept or self.classes, "optional_dice": ()})

    def hull_class(self, die: int) -> HullClass:
        for hull in self.classes:
            if hull.die == die:
                return hull
        dice = ", ".join(f"d{hull.die}" for hull in self.classes)
        raise ContentError(f"no class of ship rolls a d{die}; the dice are {dice}")

    def hull_of(self, spec: Spec) -> HullClass:
        """A design's own name and numbers, or else those of the class with the ship's die."""
        if (design := spec.design) is None:
            if spec.design_id:
                raise ContentError(f"the design `{spec.design_id}` is not one of its faction's")
            return self.hull_class(spec.die)
        figures = {key: getattr(design, key) for key in ("move", "range", "radius")}
        for key in [key for key, value in figures.items() if value is None]:
            try:
                figures[key] = getattr(self.hull_class(design.die), key)
            except ContentError as error:
                raise ContentError(
                    f"{design.name} needs its own move, range and radius, as {error}"
                ) from error
        return _designs_hull(die=design.die, name=design.name, **figures)

    def check(self, spec: Spec) -> None:
        self.hull_of(spec)
        if spec.design:
            own = Spec.of(spec.design)
            more = (key for key in ("hardpoints", *TRAITS[1:]) if getattr(spec, key) > getattr(own, key))
            if spec.die != own.die or any(more):
                built = replace(own, design_id="")
                raise ContentError(f"`{spec}`: {spec.design.name} is a {built}, and cannot be changed")
        if spec.carrier and spec.die < self.carriers.smallest_die:
            raise ContentError(f"`{spec}`: a carrier must be d{self.carriers.smallest_die} or larger")

    def buildable(self, spec: Spec) -> Spec:
        """Without what the hull cannot take."""
        if spec.design_id:
            return Spec.of(spec.design) if spec.design else spec
        return replace(
            spec,
            hardpoints=max(0, min(spec.hardpoints, MAX_HARDPOINTS)) if spec.elite else 0,
            carrier=spec.carrier and spec.die >= self.carriers.smallest_die,
        )

    def fielded(self, spec: Spec) -> Spec:
        """The ship as this battle's options make it."""
        options = self.options
        if spec.design:
            spec = replace(Spec.of(spec.design), elite=spec.elite or spec.design.elite)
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
        design, usual = spec.design, self._usual_steps(spec)
        if design is None or design.price is None:
            return usual
        # Where a battle's options give or take a trait, the price changes as the usual cost would.
        total = math.ceil(design.price * usual[-1].total / self._usual_steps(Spec.of(design))[-1].total)
        steps = [CostStep(design.name, str(design.price), design.price)]
        if total != design.price:
            steps.append(CostStep("The battle's options", f"{total - design.price:+}", total))
        return steps

    def _usual_steps(self, spec: Spec) -> list[CostStep]:
        total = float(spec.die)
        steps = [CostStep(f"d{spec.die} {self.hull_of(spec).name}", str(spec.die), spec.die)]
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
