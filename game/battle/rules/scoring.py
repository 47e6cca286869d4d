"""Points for zones, wrecks and prizes."""

import math
from collections import Counter
from collections.abc import Mapping

from game.battle.content.scenario import Hold
from game.battle.content.table import Zone
from game.battle.geometry.measure import within
from game.battle.model.events import Scored
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState


def _ships_score(state: BattleState) -> bool:
    return bool(state.setup.victory and state.setup.victory.ships_score)


def _claimant(state: BattleState, ship: Ship, *later_claims: int | None) -> int | None:
    """The first player with a claim, the holder before all others, whose side did not field the ship."""
    side_of = state.setup.side_of
    claims = (ship.player, *later_claims)
    return next((player for player in claims if player and side_of(player) != side_of(ship.fielded_by)), None)


def _award(state: BattleState, ship: Ship, player: int | None) -> list[Scored]:
    if player is None or not _ships_score(state):
        return []
    return [Scored(side=state.setup.side_of(player), points=ship.cost, source="wreck", subject=ship.id)]


def score_wreck(state: BattleState, ship: Ship) -> list[Scored]:
    return _award(state, ship, _claimant(state, ship, ship.blame))


def score_lost_cargo(state: BattleState, ship: Ship, carrier: Ship, sunk_by: int | None) -> list[Scored]:
    """With its carrier; or, if that side fielded the cargo, for whoever destroyed the carrier."""
    return _award(state, ship, _claimant(state, ship, _claimant(state, carrier, carrier.blame), sunk_by))


def _scoring_prizes(state: BattleState) -> list[Ship]:
    return [
        ship
        for ship in state.ships
        if ship.player != ship.fielded_by
        and (ship.in_play or ship.where == "left")
        and ship.side != state.setup.side_of(ship.fielded_by)
        and _ships_score(state)
    ]


def score_prizes(state: BattleState) -> list[Scored]:
    """What the prizes now held would score if the battle ended."""
    prizes = _scoring_prizes(state)
    return [Scored(side=ship.side, points=ship.cost, source="prize", subject=ship.id) for ship in prizes]


def score_first_move(state: BattleState) -> list[Scored]:
    """Paid last, so that it changes neither the order of play nor when a lead is decisive."""
    setup, player = state.setup, state.progress.first_mover
    if not setup.first_move:
        return []
    name = setup.seat(player).name
    return [Scored(side=setup.side_of(player), points=setup.first_move, source="first_move", subject=name)]


def with_prizes(state: BattleState, scores: Mapping[int, int]) -> Counter[int]:
    totals = Counter(scores)
    for prize in _scoring_prizes(state):
        totals[prize.side] += prize.cost
    return totals


def lead_of(state: BattleState, side: int) -> int:
    """Over the best rival."""
    scores = state.progress.scores
    return scores[side] - max((scores[rival] for rival in state.setup.sides if rival != side), default=0)


def touches(ship: Ship, zone: Zone) -> bool:
    return within(-zone.shape.depth(ship.at), ship.radius)


def weight_in(hold: Hold | None, ship: Ship) -> int:
    return ship.spec.die if hold and hold.count == "dice" else 1


def presence(state: BattleState, zone: Zone, hold: Hold | None = None) -> Counter[int]:
    """What each side's bases that touch the zone count for, by default as the zone's own objective counts."""
    hold = hold or next((each for each in holds(state) if zone.name in each.zones or not each.zones), None)
    left, top, right, bottom = zone.shape.bounds
    middle, size = ((left + right) / 2, (top + bottom) / 2), (right - left + bottom - top) / 2
    counts: Counter[int] = Counter()
    for ship in state.ships:
        if math.dist(ship.at, middle) <= size + ship.radius and ship.on_table and touches(ship, zone):
            counts[ship.side] += weight_in(hold, ship)
    return counts


def holder_of(state: BattleState, zone: Zone, hold: Hold | None = None) -> int | None:
    """The side that counts for more there than any other."""
    counts = presence(state, zone, hold).most_common()
    return counts[0][0] if len(counts) == 1 or (counts and counts[0][1] > counts[1][1]) else None


def holds(state: BattleState) -> list[Hold]:
    return [objective for objective in state.setup.objectives if isinstance(objective, Hold)]


def score_zones(state: BattleState, side: int) -> list[Scored]:
    return [
        Scored(side=side, points=hold.points, source="zone", subject=zone.name)
        for hold in holds(state)
        if state.progress.round >= hold.from_round
        for zone in state.setup.zones_for(hold)
        if holder_of(state, zone, hold) == side
    ]
