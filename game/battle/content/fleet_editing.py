"""Changes to a fleet that keep it valid."""

import itertools
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.packs.schema import MAX_NAME_LENGTH, MAX_SHIPS, as_name


def _unused_names(names: Iterable[str], taken: set[str]) -> Iterator[str]:
    """The names in turn, then again with 2, 3 and so on. Each one given out is added to `taken`."""
    stems = list(names)
    for lap in itertools.count(1):
        for stem in stems:
            name = stem if lap == 1 else f"{stem[: MAX_NAME_LENGTH - 5].rstrip()} {lap}"
            if name not in taken:
                taken.add(name)
                yield name


@dataclass(frozen=True)
class FleetEditor:
    ruleset: Ruleset
    faction: Faction

    def _names(self, fleet: Fleet) -> Iterator[str]:
        return _unused_names(self.faction.ship_names or ("Ship",), {ship.name for ship in fleet.ships})

    def can_build(self, spec: Spec) -> bool:
        try:
            self.ruleset.check(spec)
        except ContentError:
            return False
        return bool(spec.design) or not self.faction.designs_only

    def has_place_for(self, ships: Sequence[FleetShip], spec: Spec) -> bool:
        """Whether one more such ship would keep within the limits."""
        if spec.design and spec.design.most < MAX_SHIPS:
            return sum(ship.spec.design_id == spec.design_id for ship in ships) < spec.design.most
        return len(ships) < MAX_SHIPS

    def fitted(self, pattern: Fleet) -> Fleet:
        """The part of a fleet that this ruleset and faction can build, as they would field it."""
        ships: list[FleetShip] = []
        for ship in pattern.bound_to(self.faction).ships:
            spec = self.ruleset.fielded(self.ruleset.buildable(ship.spec))
            if self.can_build(spec) and self.has_place_for(ships, spec):
                ships.append(ship.model_copy(update={"spec": spec}))
        return self.restow(pattern.with_ships(ships).fielded(self.ruleset))

    def staples(self, dice: Container[int] = ()) -> list[Spec]:
        """What makes up a fleet, the largest first. Of the optional classes, only those with these dice."""
        specs = [Spec(hull.die) for hull in self.ruleset.drawing_on(dice).classes]
        if self.faction.designs_only:
            specs = [Spec.of(design) for design in self.faction.designs if not design.optional]
        fielded = filter(self.can_build, map(self.ruleset.fielded, specs))
        return sorted(fielded, key=lambda spec: (-spec.die, -self.ruleset.cost(spec)))

    def _plain_hulls(self, pattern: Fleet) -> list[FleetShip]:
        dice = {ship.spec.die for ship in pattern.ships if not ship.spec.design_id}
        return [FleetShip(name=self.ruleset.hull_of(spec).name, spec=spec) for spec in self.staples(dice)]

    def _name_for(self, spec: Spec, names: Iterator[str], ships: Iterable[FleetShip]) -> str:
        """A hero bears its design's name."""
        if spec.design and spec.design.unique:
            return next(_unused_names([spec.design.name], {ship.name for ship in ships}))
        return next(names)

    def armoured(self, fleet: Fleet, points: int) -> Fleet:
        """Spend what is left on hardpoints, one a ship in each pass down the list. A design takes none."""
        rules, ships = self.ruleset, list(fleet.ships)
        left, before = points - fleet.cost(rules), None
        while left != before:
            before = left
            for index, ship in enumerate(ships):
                spec = rules.fielded(rules.buildable(replace(ship.spec, hardpoints=ship.spec.hardpoints + 1)))
                if 0 < (price := rules.cost(spec) - rules.cost(ship.spec)) <= left:
                    left -= price
                    ships[index] = ship.model_copy(update={"spec": spec})
        return fleet.with_ships(ships)

    def _room(self, fleet: Fleet) -> Counter[str]:
        """Cargo finds its carrier by name, so a carrier that shares its name holds nothing."""
        names = Counter(ship.name for ship in fleet.ships)
        return Counter(
            {
                ship.name: self.faction.capacity(ship.spec, self.ruleset)
                for ship in fleet.ships
                if names[ship.name] == 1
            }
        )

    def add(self, fleet: Fleet, spec: Spec) -> Fleet:
        if len(fleet.ships) >= MAX_SHIPS or not self.has_place_for(fleet.ships, spec):
            return fleet
        name = self._name_for(spec, self._names(fleet), fleet.ships)
        return fleet.with_ships([*fleet.ships, FleetShip(name=name, spec=self._buildable(spec))])

    def _buildable(self, spec: Spec) -> Spec:
        """A design is as the options field it, since a player cannot change its traits."""
        return (self.ruleset.fielded if spec.design else self.ruleset.buildable)(spec)

    def rebuild(self, fleet: Fleet, index: int, spec: Spec) -> Fleet:
        """As another class or design. A hero's name comes and goes with the hero."""
        ship, others = fleet.ships[index], [*fleet.ships[:index], *fleet.ships[index + 1 :]]
        had_its_name = ship.spec.design and ship.spec.design.unique and ship.name == ship.spec.design.name
        if had_its_name or (spec.design and spec.design.unique):
            fleet = self.rename(fleet, index, self._name_for(spec, self._names(fleet), others))
        return self.change(fleet, index, spec=spec)

    def copy(self, fleet: Fleet, index: int) -> Fleet:
        if len(fleet.ships) >= MAX_SHIPS or not self.has_place_for(fleet.ships, fleet.ships[index].spec):
            return fleet
        twin = fleet.ships[index].model_copy(update={"name": next(self._names(fleet))})
        if twin.aboard not in self.carriers_for(fleet, twin.model_copy(update={"aboard": None})):
            twin = twin.model_copy(update={"aboard": None})
        return fleet.with_ships([*fleet.ships[: index + 1], twin, *fleet.ships[index + 1 :]])

    def remove(self, fleet: Fleet, index: int) -> Fleet:
        rest = fleet.with_ships([*fleet.ships[:index], *fleet.ships[index + 1 :]])
        return self.restow(rest, {fleet.ships[index].name})

    def change(self, fleet: Fleet, index: int, **changes: object) -> Fleet:
        if "name" in changes:
            fleet = self.rename(fleet, index, str(changes.pop("name")))
        ships = list(fleet.ships)
        changed = ships[index].model_copy(update=changes)
        ships[index] = changed.model_copy(update={"spec": self._buildable(changed.spec)})
        return self.restow(fleet.with_ships(ships), {changed.name, changed.aboard})

    def rename(self, fleet: Fleet, index: int, name: str) -> Fleet:
        """Cargo finds its carrier by name, so a name that is taken gets a number."""
        old = fleet.ships[index]
        others = {ship.name for ship in (*fleet.ships[:index], *fleet.ships[index + 1 :])}
        new = next(_unused_names([as_name(name, old.name)], others))
        ships = [
            ship.model_copy(update={"aboard": new}) if ship.aboard == old.name else ship
            for ship in fleet.ships
        ]
        ships[index] = old.model_copy(update={"name": new})
        return fleet.with_ships(ships)

    def with_distinct_names(self, fleet: Fleet, taken: Iterable[str] = ()) -> Fleet:
        """Numbers any name that repeats, or that is already `taken` elsewhere."""
        seen = set(taken)
        used = seen | {ship.name for ship in fleet.ships}
        numbered = {ship.name: _unused_names([ship.name], used) for ship in fleet.ships}
        names = []
        for ship in fleet.ships:
            names.append(next(numbered[ship.name]) if ship.name in seen else ship.name)
            seen.add(ship.name)
        renamed = {ship.name: name for ship, name in zip(fleet.ships, names, strict=True)}
        return fleet.with_ships(
            [
                ship.model_copy(update={"name": name, "aboard": ship.aboard and renamed[ship.aboard]})
                for ship, name in zip(fleet.ships, names, strict=True)
            ]
        )

    def mended(self, fleet: Fleet) -> Fleet:
        """A ship that cannot be built takes the next class below, or else the smallest.

        Every ship stays, unless the faction builds only designs and has none left to give it.
        """
        ships: list[FleetShip] = []
        staples = self.staples({hull.die for hull in self.ruleset.classes})
        for ship in fleet.bound_to(self.faction).ships:
            spec = self._buildable(ship.spec)
            if not (self.can_build(spec) and self.has_place_for(ships, spec)):
                if not (spare := [each for each in staples if self.has_place_for(ships, each)]):
                    continue
                like = next((each for each in spare if each.die <= spec.die), spare[-1])
                plain = replace(spec, die=like.die, design_id="", design=None)
                spec = like if like.design or not spec.die else self.ruleset.buildable(plain)
            ships.append(ship.model_copy(update={"spec": spec}))
        return self.restow(fleet.with_ships(ships))

    def restow(self, fleet: Fleet, carriers: Container[str | None] | None = None) -> Fleet:
        """Put back on the table any ship that its carrier, if among `carriers`, can no longer hold."""
        room = self._room(fleet)
        ships = []
        for ship in fleet.ships:
            if carriers is not None and ship.aboard not in carriers:
                ships.append(ship)
            elif ship.aboard and room[ship.aboard] > 0 and ship.spec.die == self.ruleset.carriers.cargo_die:
                room[ship.aboard] -= 1
                ships.append(ship)
            else:
                ships.append(ship.model_copy(update={"aboard": None}))
        return fleet.with_ships(ships)

    def carriers_for(self, fleet: Fleet, ship: FleetShip) -> list[str]:
        if ship.spec.die != self.ruleset.carriers.cargo_die:
            return []
        loads = Counter(other.aboard for other in fleet.ships)
        return [name for name, room in self._room(fleet).items() if name == ship.aboard or loads[name] < room]

    def fill(self, fleet: Fleet, pattern: Fleet, points: int) -> Fleet:
        """Spend what is left on ships like the pattern's, and the small change on plain hulls."""
        ships, names = list(fleet.ships), self._names(fleet)
        # The options can make the ships that are already there dearer than they are written.
        left = points - max(fleet.cost(self.ruleset), fleet.fielded(self.ruleset).cost(self.ruleset))
        for models in (self.fitted(pattern).ships, self._plain_hulls(pattern)):
            before = -1
            while before < len(ships):
                before = len(ships)
                copies: dict[str | None, str] = {}
                for model in models:
                    cost = self.ruleset.cost(model.spec)
                    if cost <= left and len(ships) < MAX_SHIPS and self.has_place_for(ships, model.spec):
                        left -= cost
                        name = copies[model.name] = self._name_for(model.spec, names, ships)
                        ships.append(FleetShip(name=name, spec=model.spec, aboard=copies.get(model.aboard)))
        return self.restow(fleet.with_ships(ships))

    def stock(self, pattern: Fleet, points: int) -> Fleet:
        """A stock fleet, fitted to a battle's points and options."""
        fielded = self.fitted(pattern).model_copy(update={"points": points})
        begun = fielded if fielded.cost(self.ruleset) <= points else fielded.with_ships([])
        return self.armoured(self.fill(begun, pattern, points), points)

    def stock_of_size(self, pattern: Fleet, points: int, size: int) -> Fleet:
        """The pattern repeated to `size` ships, with the smallest hull wherever the points run short.

        None starts aboard, because a squadron order cannot launch.
        """
        cost, plain = self.ruleset.cost, self._plain_hulls(pattern)
        plentiful = [each.spec for each in plain if not each.spec.design or each.spec.design.most >= size]
        if not plentiful:
            return self.stock(pattern, points)
        smallest = min(reversed(plentiful), key=cost)
        empty = pattern.model_copy(update={"points": points, "ships": ()})
        models, names = itertools.cycle(self.fitted(pattern).ships or plain), self._names(empty)
        spare, ships = points - size * cost(smallest), list[FleetShip]()
        for model in itertools.islice(models, size):
            fits = cost(model.spec) - cost(smallest) <= spare and self.has_place_for(ships, model.spec)
            spec = model.spec if fits else smallest
            spare -= cost(spec) - cost(smallest)
            ships.append(FleetShip(name=self._name_for(spec, names, ships), spec=spec))
        return self.armoured(empty.with_ships(ships), points)
