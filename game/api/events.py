"""What has happened, as plain values. The rules' own events are free to change behind these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle.game import Step
from game.battle.model import events as rules
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.core.eventlog import steps_in_common
from game.core.plane import Point


@dataclass(frozen=True, kw_only=True)
class Event:
    kind: str
    round: int
    side: int
    player: int | None = None
    ship: str | None = None
    target: str | None = None
    at: Point | None = None
    amount: int | None = None
    result: str | None = None
    area: str | None = None


_ATTACKS = {"fire": "fired", "ram": "rammed", "board": "boarded"}
_OF_A_SHIP = {
    "placed": "placed",
    "moved": "moved",
    "dragged": "moved",
    "ram_ended": "moved",
    "beamed": "beamed",
    "contested": "rolled",
    "damaged": "damaged",
    "repaired": "repaired",
    "destroyed": "destroyed",
    "captured": "captured",
    "attached": "attached",
    "detached": "detached",
    "docked": "docked",
    "phased_out": "phased",
    "left": "left",
}


def _target(event: rules.BattleEvent) -> str | None:
    if isinstance(event, rules.AttackMade | rules.Contested | rules.Beamed):
        return event.target
    if isinstance(event, rules.Attached | rules.Detached):
        return event.host
    return event.carrier if isinstance(event, rules.Docked) else None


def _of_a_side(state: BattleState, event: rules.BattleEvent) -> Event | None:
    now = state.progress.round
    if isinstance(event, rules.Scored):
        ship = event.subject if event.source in ("wreck", "prize") else None
        area = event.subject if event.source == "zone" else None
        return Event(kind="scored", round=now, side=event.side, amount=event.points, ship=ship, area=area)
    if isinstance(event, rules.Withdrew | rules.TokenLaid):
        told = Event(kind="withdrew", round=now, side=state.setup.side_of(event.player), player=event.player)
        if isinstance(event, rules.TokenLaid):
            return replace(told, kind="laid", ship=event.ship, at=event.at)
        return told
    return None


def _applied(state: BattleState, event: rules.BattleEvent) -> Event | None:
    kind = _ATTACKS[event.kind] if isinstance(event, rules.AttackMade) else _OF_A_SHIP.get(event.event)
    if not (kind and isinstance(event, rules.ShipEvent)):
        apply(state, event)
        return _of_a_side(state, event)
    before = state.ship(event.ship)
    apply(state, event)
    ship = state.ship(event.ship)
    return Event(
        kind=kind,
        round=state.progress.round,
        side=ship.side,
        player=ship.player,
        ship=ship.id,
        target=_target(event),
        at=ship.at if ship.on_table or before.on_table else None,
        amount=abs(ship.hull - before.hull) if kind in ("damaged", "repaired") else None,
        result=event.result if isinstance(event, rules.Contested) else None,
    )


class EventReader:
    """Reads only what is new, since a bot may ask before every command."""

    def __init__(self, setup: Setup) -> None:
        self._state = BattleState(setup)
        self._steps: list[Step] = []
        self._events: list[Event] = []

    def read(self, steps: Sequence[Step]) -> tuple[Event, ...]:
        if steps_in_common(self._steps, steps) < len(self._steps):
            self._state, self._steps, self._events = BattleState(self._state.setup), [], []
        for step in steps[len(self._steps) :]:
            self._events += filter(None, (_applied(self._state, event) for event in step))
            self._steps.append(step)
        return tuple(self._events)
