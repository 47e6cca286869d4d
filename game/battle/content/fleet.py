"""A list of ships, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from game.battle.content.faction import Faction
from game.battle.content.head_starts import HeadStart, HeadStartAgainst
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import SpecText, TakesDesign
from game.core.errors import ContentError
from game.packs.schema import MAX_SHIPS, Content, Id, Name, Points, Prose, suggestion


class FleetShip(TakesDesign):
    name: Name
    spec: SpecText
    aboard: Name | None = None

    def bound_to(self, faction: Faction) -> Self:
        return self.model_copy(update={"spec": faction.bound(self.spec)}) if self.spec.design_id else self


class UsedMod(Content):
    id: Id
    name: Name
    version: Name | None = None


def check_carriers_are_named(ships: Sequence[FleetShip]) -> None:
    names = Counter(ship.name for ship in ships)
    for ship in ships:
        if ship.aboard is None or names[ship.aboard] == 1:
            continue
        if names[ship.aboard]:
            raise ValueError(f"{ship.name} is aboard `{ship.aboard}`, but several ships have that name")
        raise ValueError(f"{ship.name} is aboard unknown `{ship.aboard}`; {suggestion(ship.aboard, names)}")


class FleetHeading(Content):
    """All that a fleet and its file have in common."""

    format: int
    name: Name
    faction: Id
    points: Points = 200
    """The size of battle it was built for."""
    # These four place a pack's fleet in the lists. A save or a player's copy has no use for them.
    scenario: Id | None = Field(default=None, exclude=True)
    """The one that it is offered for. The faction's default there has the id `FACTION-SCENARIO`."""
    plan: Prose = Field(default="", exclude=True)
    """How to play it, in a line."""
    head_start: HeadStart | None = Field(default=None, exclude=True)
    """In that scenario, in place of its faction's."""
    head_start_against: tuple[HeadStartAgainst, ...] = Field(default=(), max_length=1000, exclude=True)
    """Added to that, against other named fleets."""


class Fleet(FleetHeading):
    """As it is in play, and so in a save: with an entry for each ship."""

    format: Literal[1] = 1
    ships: tuple[FleetShip, ...] = Field(default=(), max_length=MAX_SHIPS)

    @model_validator(mode="after")
    def _check_carriers(self) -> Self:
        check_carriers_are_named(self.ships)
        return self

    def bound_to(self, faction: Faction) -> Self:
        """With that faction's designs in the specs that name one."""
        if not any(ship.spec.design_id for ship in self.ships):
            return self
        return self.with_ships([ship.bound_to(faction) for ship in self.ships])

    def with_ships(self, ships: tuple[FleetShip, ...] | list[FleetShip]) -> Self:
        return self.model_copy(update={"ships": tuple(ships)})

    @property
    def players_copy(self) -> "Fleet":
        """All that a player's own file keeps of it."""
        return Fleet.model_construct(
            format=1, name=self.name, faction=self.faction, points=self.points, ships=self.ships
        )

    def cost(self, ruleset: Ruleset) -> int:
        return sum(ruleset.cost(ship.spec) for ship in self.ships)

    def cargo_of(self, carrier: FleetShip) -> list[FleetShip]:
        return [ship for ship in self.ships if ship.aboard == carrier.name]

    def fielded(self, ruleset: Ruleset) -> Self:
        """The fleet as a battle's options make it."""
        return self.with_ships(
            [
                FleetShip(
                    name=ship.name,
                    spec=ruleset.fielded(ship.spec),
                    aboard=ship.aboard if ruleset.options.carriers else None,
                )
                for ship in self.ships
            ]
        )

    def faults(self, ruleset: Ruleset, faction: Faction | None) -> Iterator[tuple[int, str]]:
        """Each with its ship's place in the list. With no faction, a carrier's room is not known."""
        loads, built = Counter(ship.aboard for ship in self.ships), Counter[str]()
        for index, ship in enumerate(self.ships):
            spec = ship.spec
            try:
                spec = faction.built(spec) if faction else spec
                ruleset.check(spec)
            except ContentError as error:
                yield index, f"{ship.name}: {error}"
            if design := spec.design:
                built[design.id] += 1
                if built[design.id] > design.most:
                    yield index, f"{ship.name}: a fleet may have only {design.most} of {design.name}"
            elif spec.design_id:
                continue  # nothing else is known of it
            elif faction and faction.designs_only:
                yield index, f"{ship.name}: {faction.name} builds only its own designs"
            if ship.aboard and spec.die != ruleset.carriers.cargo_die:
                yield index, f"{ship.name}: only d{ruleset.carriers.cargo_die} ships can be carried"
            if faction and (load := loads[ship.name]) > (capacity := faction.capacity(spec, ruleset)):
                room = f"holds {capacity}" if spec.carrier else "is not a carrier"
                yield index, f"{ship.name} has {load} aboard, but {room}"

    def check(self, ruleset: Ruleset, faction: Faction) -> None:
        for _, fault in self.faults(ruleset, faction):
            raise ContentError(fault)
