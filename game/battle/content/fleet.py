"""A list of ships, as a player writes or builds it."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.battle.content.faction import Faction, HeadStart
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import SpecText
from game.core.errors import ContentError
from game.packs.schema import MAX_SHIPS, Content, Id, Name, Points, Prose, suggestion


class FleetShip(Content):
    name: Name
    spec: SpecText
    aboard: Name | None = None


class UsedMod(Content):
    id: Id
    name: Name
    version: Name | None = None


class Fleet(Content):
    format: Annotated[Literal[1, 2], AfterValidator(lambda _: 1)] = Field(default=2, validate_default=True)
    """2 if the file has `mods`."""
    name: Name
    faction: Id
    points: Points = 200
    """The size of battle it was built for."""
    ships: tuple[FleetShip, ...] = Field(default=(), max_length=MAX_SHIPS)
    # These three place a pack's fleet in the lists. A save or a player's copy has no use for them.
    scenario: Id | None = Field(default=None, exclude=True)
    """The one that it is offered for. The faction's default there has the id `FACTION-SCENARIO`."""
    plan: Prose = Field(default="", exclude=True)
    """How to play it, in a line."""
    head_start: HeadStart | None = Field(default=None, exclude=True)
    """In that scenario, in place of its faction's."""
    # Only a FleetFile keeps them. In play, and so in a save, a fleet has none and is format 1.
    mods: Annotated[tuple[UsedMod, ...], AfterValidator(lambda _: ())] = Field(default=(), exclude=True)
    """Those that it was built with, as the fleet builder notes them."""

    @model_validator(mode="after")
    def _check_carriers_are_named(self) -> Self:
        names = Counter(ship.name for ship in self.ships)
        for ship in self.ships:
            if ship.aboard is None or names[ship.aboard] == 1:
                continue
            if names[ship.aboard]:
                raise ValueError(f"{ship.name} is aboard `{ship.aboard}`, but several ships have that name")
            raise ValueError(
                f"{ship.name} is aboard unknown `{ship.aboard}`; {suggestion(ship.aboard, names)}"
            )
        return self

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
        loads = Counter(ship.aboard for ship in self.ships)
        for index, ship in enumerate(self.ships):
            try:
                ruleset.check(ship.spec)
            except ContentError as error:
                yield index, f"{ship.name}: {error}"
            if ship.aboard and ship.spec.die != ruleset.carriers.cargo_die:
                yield index, f"{ship.name}: only d{ruleset.carriers.cargo_die} ships can be carried"
            if faction and (load := loads[ship.name]) > (capacity := faction.capacity(ship.spec, ruleset)):
                room = f"holds {capacity}" if ship.spec.carrier else "is not a carrier"
                yield index, f"{ship.name} has {load} aboard, but {room}"

    def check(self, ruleset: Ruleset, faction: Faction) -> None:
        for _, fault in self.faults(ruleset, faction):
            raise ContentError(fault)


class FleetFile(Fleet):
    """A player's fleet, with the mods to name if it stops working."""

    format: Literal[1, 2] = 2
    mods: tuple[UsedMod, ...] | None = Field(default=None, max_length=100)  # type: ignore[assignment]

    @staticmethod
    def of(fleet: Fleet, mods: tuple[UsedMod, ...]) -> "FleetFile":
        """One that needs no mod stays in the format that every release reads."""
        values: dict[str, Any] = dict(fleet) | {"format": 2 if mods else 1, "mods": mods or None}
        return FleetFile.model_construct(**values)

    @property
    def fleet(self) -> Fleet:
        return Fleet(name=self.name, faction=self.faction, points=self.points, ships=self.ships)
