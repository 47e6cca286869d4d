"""Reading a finished battle's log for what it did to each ship of the campaign."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.arrivals import ship_id
from game.campaign.model.records import BattleReport, Result, ShipReport
from game.campaign.model.state import CampaignState


@dataclass
class _Deeds:
    kills: list[str] = field(default_factory=list)
    prizes: list[str] = field(default_factory=list)
    taken_by: str | None = None
    sunk_by: str | None = None
    left_to: int | None = None
    """The seat whose boarder had hold of it when its fleet withdrew."""


def campaign_ids(state: CampaignState) -> dict[str, str]:
    """Of the ships in the line-ups, by their ids in the battle."""
    return {
        ship_id(seat, number): key
        for seat, player in enumerate(state.fronts[0].players, 1)
        for number, key in enumerate(state.lineups[player], 1)
    }


def captor_of(battle: BattleState, ship: Ship) -> Ship | None:
    """The enemy boarder that would keep it, were its fleet to withdraw."""
    return next(
        (each for each in battle.attached_to(ship) if each.host == ship.id and each.side != ship.side), None
    )


def _read(battle: BattleState, events: Iterable[ev.BattleEvent]) -> defaultdict[str, _Deeds]:
    """Applies the events to `battle`."""
    deeds: defaultdict[str, _Deeds] = defaultdict(_Deeds)
    fighters: list[str] = []

    def take(boarder: Ship, prize: Ship) -> None:
        deeds[boarder.id].prizes.append(prize.name)
        deeds[prize.id].taken_by = boarder.name

    for event in events:
        if isinstance(event, ev.AttackMade):
            fighters = [event.ship, event.target]
        elif event.is_barrier:
            fighters = []
        if isinstance(event, ev.Destroyed | ev.Captured):
            victim = battle.ship(event.ship)
            enemy = next((each for each in map(battle.ship, fighters) if each.side != victim.side), None)
            if enemy and isinstance(event, ev.Captured):
                take(enemy, victim)
            elif enemy:
                deeds[enemy.id].kills.append(victim.name)
                deeds[victim.id].sunk_by = enemy.name
        for ship in battle.ships_of(event.player) if isinstance(event, ev.Withdrew) else ():
            if boarder := captor_of(battle, ship):
                take(boarder, ship)
                deeds[ship.id].left_to = boarder.player
        apply(battle, event)
    return deeds


def report_of(state: CampaignState, setup: Setup, events: Iterable[ev.BattleEvent]) -> BattleReport:
    battle, events = BattleState(setup), list(events)
    deeds, ids, front = _read(battle, events), campaign_ids(state), state.fronts[0]
    players = dict(enumerate(front.players, 1))
    ships = []
    for ship in battle.ships:
        done = deeds[ship.id]
        holder, is_wreck = players.get(done.left_to or ship.player), ship.where == "destroyed"
        is_new_prize = holder and not is_wreck and setup.side_of(ship.fielded_by) != setup.side_of(1)
        if ship.id in ids or (front.chapter and is_new_prize):
            ships.append(
                ShipReport(
                    ship=ids.get(ship.id),
                    name=ship.name,
                    spec=ship.spec,
                    faction=setup.seat(ship.fielded_by).faction.id,
                    holder=holder,
                    damage=ship.spec.hull - ship.hull,
                    is_wreck=is_wreck,
                    kills=tuple(done.kills),
                    prizes=tuple(dict.fromkeys(done.prizes)),
                    taken_by=done.taken_by,
                    sunk_by=done.sunk_by,
                )
            )
    side = battle.progress.outcome and battle.progress.outcome.winner
    conceded = [each.player for each in events if isinstance(each, ev.Withdrew) and each.cause == "conceded"]
    result = Result(
        winner=next((player for seat, player in players.items() if setup.side_of(seat) == side), None),
        is_draw=not side,
        scores=tuple(battle.progress.scores[seat.team] for seat in setup.seats),
        withdrew=tuple(players[seat] for seat in conceded if seat in players),
    )
    return BattleReport(result=result, ships=tuple(ships))
