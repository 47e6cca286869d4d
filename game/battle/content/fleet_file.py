"""A fleet as its file has it, where one row may stand for several ships."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import count, islice
from typing import Any, Literal, Self

from pydantic import Field, model_serializer, model_validator

from game.battle.content.design import Design
from game.battle.content.fleet import Fleet, FleetHeading, FleetShip, UsedMod, check_carriers_are_named
from game.battle.content.spec import ONE_OR_THE_OTHER, Spec, SpecText
from game.packs.schema import MAX_NAME_LENGTH, MAX_SHIPS, Content, DesignId, Name, as_name


class FleetRow(Content):
    name: Name | None = None
    """By default, its hero's name or its design's id. Several ships are numbered."""
    spec: SpecText | None = None
    """A die and its traits, like "d8 elite ram"."""
    design: DesignId | None = None
    """One of the faction's designs, in place of `spec`."""
    count: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """How many there are; by default, one."""
    aboard: Name | None = None
    """The carrier that it starts in."""

    @model_validator(mode="after")
    def _check_one_build(self) -> Self:
        if self.spec and self.design:
            raise ValueError(ONE_OR_THE_OTHER)
        if not (self.spec or self.design):
            raise ValueError('needs a `spec`, like "d8 elite", or a `design`')
        return self

    @classmethod
    def of(cls, ship: FleetShip) -> "FleetRow":
        """A design goes by its id alone, so that the fleet follows any change to it."""
        key = ship.spec.design_id or None
        return cls.model_construct(
            name=ship.name, spec=None if key else ship.spec, design=key, aboard=ship.aboard
        )

    @property
    def build(self) -> Spec:
        return self.spec or Spec(0, design_id=self.design or "")

    @property
    def stem(self) -> str:
        return self.name or as_name(self.build.design_id.replace("-", " ").title(), "Ship")


def _ships_of(rows: Sequence[FleetRow]) -> list[list[FleetShip]]:
    """Row by row. A name that is made up is one that no other ship has."""
    stems = Counter(row.stem for row in rows)

    def is_as_written(row: FleetRow) -> bool:
        return (row.count or 1) == 1 and bool(row.name or stems[row.stem] == 1)

    taken = {row.stem for row in rows if is_as_written(row)}
    numbers = {stem[: MAX_NAME_LENGTH - 5].rstrip(): count(1) for stem in stems}
    ships = []
    for row in rows:
        stem = row.stem[: MAX_NAME_LENGTH - 5].rstrip()
        unused = (name for number in numbers[stem] if (name := f"{stem} {number}") not in taken)
        names = [row.stem] if is_as_written(row) else islice(unused, row.count or 1)
        ships.append([FleetShip(name=name, spec=row.build, aboard=row.aboard) for name in names])
    return ships


def _rows_for(ships: Sequence[FleetShip], earlier: Sequence[FleetRow]) -> list[FleetRow]:
    """An `earlier` row stays for as long as its ships are unchanged and together."""
    single, rows, at = [FleetRow.of(ship) for ship in ships], [], 0
    runs = {
        run[0].name: (row, [FleetRow.of(ship) for ship in run])
        for row, run in zip(earlier, _ships_of(earlier), strict=True)
    }
    while at < len(single):
        row, run = runs.get(ships[at].name, (single[at], []))
        is_kept = run and single[at : at + len(run)] == run
        rows.append(row if is_kept else single[at])
        at += len(run) if is_kept else 1
    # Writing one row out can renumber another.
    return rows if [FleetRow.of(ship) for run in _ships_of(rows) for ship in run] == single else single


class FleetFile(FleetHeading):
    format: Literal[1, 2, 3] = 3
    """The builder writes 2 if the file has `mods`, and 3 if it has a `design` or a `count`."""
    ships: tuple[FleetRow, ...] = Field(default=(), max_length=MAX_SHIPS)
    mods: tuple[UsedMod, ...] = Field(default=(), max_length=100)
    """Those that it was built with, to name if it stops working."""

    @model_validator(mode="after")
    def _check_ships(self) -> Self:
        if (total := sum(row.count or 1 for row in self.ships)) > MAX_SHIPS:
            raise ValueError(f"has {total} ships, and the limit is {MAX_SHIPS}")
        check_carriers_are_named(self.fleet.ships)
        return self

    @model_serializer(mode="wrap")
    def _without_empty_mods(self, usual: Callable[[Self], dict[str, Any]]) -> dict[str, Any]:
        return {key: value for key, value in usual(self).items() if key != "mods" or value}

    @classmethod
    def of(
        cls, fleet: Fleet, mods: tuple[UsedMod, ...] = (), earlier: Sequence[FleetRow] = ()
    ) -> "FleetFile":
        """In the first format that can hold it, so that as many releases as possible read it."""
        rows = tuple(_rows_for(fleet.ships, earlier))
        is_newest = any(row.build.design_id or row.count or not row.name for row in rows)
        values: dict[str, Any] = dict(fleet) | {"format": 3 if is_newest else 2 if mods else 1}
        values |= {"ships": rows, "mods": mods}
        return cls.model_construct(**values)

    def with_heroes_named(self, designs: Iterable[Design]) -> "FleetFile":
        """A hero's row with no name takes the hero's, unless another row has that."""
        rows, heroes = self.ships, {each.id: each.name for each in designs if each.unique}
        for index, row in enumerate(self.ships):
            if row.name or not (name := heroes.get(row.build.design_id)):
                continue
            stems = [each.stem for each in rows]
            if name not in stems and stems.count(row.stem) == 1:
                rows = tuple(
                    each.model_copy(update={"aboard": name}) if each.aboard == row.stem else each
                    for each in (*rows[:index], row.model_copy(update={"name": name}), *rows[index + 1 :])
                )
        return self if rows is self.ships else self.model_copy(update={"ships": rows})

    @property
    def offered_fleet(self) -> Fleet:
        """With its place in a pack's lists. Its designs are not yet looked up."""
        heading = {key: getattr(self, key) for key in FleetHeading.model_fields}
        heading |= {"format": 1, "ships": tuple(ship for run in _ships_of(self.ships) for ship in run)}
        return Fleet.model_construct(**heading)

    @property
    def fleet(self) -> Fleet:
        return self.offered_fleet.players_copy

    @property
    def rows_of_ships(self) -> list[int]:
        """For each ship, the row that it comes from."""
        return [index for index, row in enumerate(self.ships) for _ in range(row.count or 1)]
