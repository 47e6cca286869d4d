"""What each ship did, and which were taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.battle.content.scenario import Escape
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.victory import escaped
from game.battle.story.moments import Moment


@dataclass
class Record:
    """A ship's service with one side: a prize may have two."""

    ship: Ship
    """In that side's colours."""
    merit: float = 0
    """In points: the strength that it took from enemies, twice over for a capture, and its share of what
    beacons paid. Harm to friends counts against it."""
    hits: int = 0
    wrecks: list[Ship] = field(default_factory=list)
    prizes: list[Ship] = field(default_factory=list)
    beacon_points: float = 0
    attacks_withstood: int = 0
    has_escaped: bool = False
    """By an edge that wins the battle."""
    lost_in: int | None = None
    """The round in which it was destroyed or captured."""
    was_captured: bool = False


@dataclass(frozen=True)
class Prize:
    ship: Ship
    """As the battle ended."""
    taken_by: Ship | None
    round: int


def service_records(moments: Sequence[Moment], state: BattleState) -> list[Record]:
    """The best first."""
    records: dict[tuple[str, int], Record] = {}

    def record_of(ship: Ship) -> Record:
        return records.setdefault((ship.id, ship.side), Record(ship))

    for moment in moments:
        if moment.target and moment.contest and moment.contest.result != "win":
            record_of(moment.target).attacks_withstood += 1
        for ship, points in moment.holders:
            record_of(ship).beacon_points += points
            record_of(ship).merit += points
        for blow in moment.blows:
            if blow.effect != "hit":
                loser = record_of(blow.victim)
                loser.lost_in, loser.was_captured = moment.round, blow.effect == "prize"
            if blow.by is None:
                continue
            record = record_of(blow.by)
            if blow.by.side == blow.victim.side:
                record.merit -= blow.worth
            elif blow.effect == "hit":
                record.hits += 1
                record.merit += blow.worth
            elif blow.effect == "wreck":
                record.wrecks.append(blow.victim)
                record.merit += blow.worth
            else:
                record.prizes.append(blow.victim)
                record.merit += 2 * blow.worth
    for goal in state.setup.objectives:
        for ship in escaped(state, goal) if isinstance(goal, Escape) else ():
            record = record_of(ship)
            record.has_escaped = True
            # The ship that had to get away has done as much as a fleet.
            is_named = ship.name in state.setup.named_ships
            record.merit += max(moments[0].strength.values()) if is_named else ship.cost
    return sorted(records.values(), key=lambda record: -record.merit)


def prizes_held(moments: Sequence[Moment], state: BattleState) -> list[Prize]:
    """The dearest first. A ship that was aboard a prize was taken with it."""
    takings = {
        blow.victim.id: (blow.by, moment.round)
        for moment in moments
        for blow in moment.blows
        if blow.effect == "prize"
    }
    held = [
        Prize(ship, *takings.get(ship.id) or takings.get(ship.carrier or "", (None, 0)))
        for ship in state.ships
        if ship.side != state.setup.side_of(ship.fielded_by) and (ship.in_play or ship.where == "left")
    ]
    return sorted(held, key=lambda prize: -prize.ship.cost)
