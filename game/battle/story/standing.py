"""How each side stands, kept up to date one ship at a time, so that an armada's log is quick to read."""

from collections import Counter
from collections.abc import Iterable

from game.battle.content.scenario import ShipGoal
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holds, touches, weight_in


def strength_of(ship: Ship, hull: int | None = None) -> int:
    """Half its cost for being able to fight at all, and the other half by what is left of its hull."""
    hull = ship.hull if hull is None else hull
    return round(ship.cost * (1 + hull / ship.spec.hull) / 2) if hull else 0


class Standing:
    def __init__(self, state: BattleState) -> None:
        setup = self._setup = state.setup
        self.strength: Counter[int] = Counter()
        """By side. A ship that leaves or is withdrawn keeps what it had."""
        self.at_stake: Counter[int] = Counter()
        """The same for the ships that decide an objective, each priced as its whole fleet."""
        self.prizes: Counter[int] = Counter()
        """What the prizes that a side holds would score."""
        self._beacons = {zone.name: (zone, hold) for hold in holds(state) for zone in setup.zones_for(hold)}
        self._present: dict[str, dict[str, Ship]] = {name: {} for name in self._beacons}
        self._presence: dict[str, Counter[int]] = {name: Counter() for name in self._beacons}
        self._decisive = {goal.ship for goal in setup.objectives if isinstance(goal, ShipGoal)}
        self._fleet_costs = [seat.fleet.fielded(setup.ruleset).cost(setup.ruleset) for seat in setup.seats]
        self._counted: dict[str, Ship] = {}

    @property
    def beacons(self) -> list[str]:
        return list(self._beacons)

    def sides_at(self, beacon: str) -> set[int]:
        return set(+self._presence[beacon])

    def holder_of(self, beacon: str) -> int | None:
        (side, most), (_, next_most), *_ = [*self._presence[beacon].most_common(2), (0, 0), (0, 0)]
        return side if most > next_most else None

    def shares_in(self, beacon: str, side: int) -> list[tuple[Ship, float]]:
        """The side's ships there, each with its part in holding it."""
        hold, total = self._beacons[beacon][1], self._presence[beacon][side]
        ships = [ship for ship in self._present[beacon].values() if ship.side == side]
        return [(ship, weight_in(hold, ship) / total) for ship in ships]

    def recount(self, ships: Iterable[Ship]) -> None:
        for ship in ships:
            if (was := self._counted.get(ship.id)) is not ship:
                if was:
                    self._count(was, -1)
                self._count(ship, 1)
                self._counted[ship.id] = ship

    def _count(self, ship: Ship, sign: int) -> None:
        setup = self._setup
        self.strength[ship.side] += sign * strength_of(ship)
        if ship.name in self._decisive:
            price = self._fleet_costs[ship.fielded_by - 1]
            self.at_stake[ship.side] += sign * round(price * ship.hull / ship.spec.hull)
        is_prize = ship.side != setup.side_of(ship.fielded_by) and (ship.in_play or ship.where == "left")
        if is_prize and setup.victory and setup.victory.ships_score:
            self.prizes[ship.side] += sign * ship.cost
        for name, (zone, hold) in self._beacons.items():
            present = self._present[name]
            if sign > 0 and ship.on_table and touches(ship, zone):
                present[ship.id] = ship
            elif not present.pop(ship.id, None):
                continue
            self._presence[name][ship.side] += sign * weight_in(hold, ship)
