"""Who would score each beacon, as things stand or after a move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.content.scenario import Hold
from game.battle.content.table import Zone
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holds, presence, touches, weight_in


@dataclass(frozen=True)
class Tally:
    zone: Zone
    hold: Hold
    counts: Counter[int]
    """By side."""

    @property
    def leader(self) -> int | None:
        most = max(self.counts.values(), default=0)
        leaders = [side for side, count in self.counts.items() if count == most > 0]
        return leaders[0] if len(leaders) == 1 else None

    def after(self, state: BattleState, moved: Sequence[Ship]) -> "Tally":
        """`moved` are ships as they would then stand."""
        counts = self.counts.copy()
        for ship in moved:
            was = state.ship(ship.id)
            change = touches(ship, self.zone) - (was.on_table and touches(was, self.zone))
            counts[ship.side] += change * weight_in(self.hold, ship)
        return Tally(self.zone, self.hold, +counts)


def tallies(state: BattleState) -> list[Tally]:
    return [
        Tally(zone, hold, presence(state, zone, hold))
        for hold in holds(state)
        for zone in state.setup.zones_for(hold)
    ]


def next_payment(state: BattleState, zone: Zone) -> tuple[int, int]:
    """What all the objectives that name the zone pay, and the first round from now in which they do."""
    naming = [hold for hold in holds(state) if zone in state.setup.zones_for(hold)]
    first = max(state.progress.round, min(hold.from_round for hold in naming))
    return sum(hold.points for hold in naming if hold.from_round <= first), first


def points_due(state: BattleState) -> Counter[int]:
    """What each side would score for beacons if they were counted now."""
    due: Counter[int] = Counter()
    for tally in tallies(state):
        if tally.leader and state.progress.round >= tally.hold.from_round:
            due[tally.leader] += tally.hold.points
    return due
