"""What the other players did since somebody's last go: kept as it is shown, and marked on the table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

import pygame

from game.battle.model import events as ev
from game.battle.model.state import BattleState
from game.core.plane import Point, ahead, bearing
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, hull_length
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

_ORDERS = (
    ev.Activated,
    ev.Moved,
    ev.AttackMade,
    ev.Attached,
    ev.Detached,
    ev.Docked,
    ev.Left,
    ev.Passed,
    ev.Beamed,
    ev.TokenLaid,
)
_MOST_IN_FULL, _MOST_LINES, _MOST_LABELS = 60, 300, 10
_MISSES = ("Missed", "Repelled")


@dataclass
class Strike:
    start: Point
    target: str
    told: bool = False


@dataclass
class Go:
    """An activation, or a turn."""

    player: int
    start: int
    """Its first event's place in the history."""
    has_orders: bool = False
    trails: list[tuple[Sequence[Point], float]] = field(default_factory=list)
    """Each with the radius of the base that left it."""
    strikes: list[Strike] = field(default_factory=list)
    fates: list[tuple[str, str]] = field(default_factory=list)
    """A ship, and a word for what befell it."""


class Recap:
    def __init__(self) -> None:
        self.history: list[ev.BattleEvent] = []
        self._goes: list[Go] = []

    def note(self, state: BattleState, event: ev.BattleEvent) -> None:
        """`state` is as it was just before the event."""
        if isinstance(event, ev.TurnBegan | ev.ActivationBegan):
            if self._goes and not self._goes[-1].has_orders:
                self._goes.pop()  # a go that only ends a round hides nothing from the next
            self._goes.append(Go(event.player, len(self.history)))
        elif self._goes:
            _add(self._goes[-1], state, event)
        self.history.append(event)

    def _others(self, people: Collection[int]) -> list[Go]:
        latest = self._goes[::-1]
        viewer = next((go.player for go in latest if go.player in people), latest[0].player if latest else 0)
        earlier = dropwhile(lambda go: go.player == viewer or not go.has_orders, latest)
        return list(takewhile(lambda go: go.player != viewer, earlier))[::-1]

    def span(self, people: Collection[int]) -> range:
        """The part of the history in which the others last played."""
        if not (goes := self._others(people)):
            return range(0)
        following = (go.start for go in self._goes if go.start > goes[-1].start)
        return range(goes[0].start, next(following, len(self.history)))

    def news(self, people: Collection[int]) -> list[Go]:
        """The others' goes, while a person whose go has come after them has yet to give an order."""
        if len(self._goes) < 2:
            return []
        before, now = self._goes[-2:]
        is_back = now.player in people and not now.has_orders and before.player != now.player
        return self._others(people) if is_back else []


def _add(go: Go, state: BattleState, event: ev.BattleEvent) -> None:
    go.has_orders |= isinstance(event, _ORDERS)
    if isinstance(event, ev.Moved):
        go.trails.append((event.path, state.ship(event.ship).radius))
    elif isinstance(event, ev.RamEnded | ev.Attached | ev.Dragged):
        ship = state.ship(event.ship)
        go.trails.append(((ship.at, event.at), ship.radius))
    elif isinstance(event, ev.AttackMade):
        go.strikes.append(Strike(state.ship(event.ship).at, event.target))
        go.fates.append((event.target, _MISSES[event.kind == "board"]))
    elif isinstance(event, ev.Damaged | ev.Destroyed | ev.Captured):
        go.fates.append((event.ship, "Hit" if isinstance(event, ev.Damaged) else event.event.title()))
        if go.strikes and go.strikes[-1].target == event.ship:
            go.strikes[-1].told = True


def draw_lines(pen: Pen, state: BattleState, goes: Sequence[Go], *, is_faint: bool) -> None:
    """An armada's are plain, and thinned out."""
    count = sum(len(go.trails) + len(go.strikes) for go in goes)
    is_crowd, stride = count > _MOST_IN_FULL, 1 + count // _MOST_LINES
    for go in goes:
        colour = dimmed(colour_of(state.setup, go.player), 0.45 if is_faint else 0.9)
        for path, radius in go.trails[::stride]:
            if is_crowd:
                pen.line(path, dimmed(colour, 0.45), 1)
            elif math.dist(path[0], path[-1]) > radius / 2:
                pen.line(path, dimmed(colour, 0.85), 2.5, "dotted")
                pen.ring(path[0], radius * 0.45, dimmed(colour, 0.8), 1.5)
        for strike in go.strikes[::stride]:
            target = state.ship(strike.target)
            way = bearing(target.at, strike.start)
            tip = ahead(target.at, way, target.radius + pen.inches(4))
            if is_crowd and strike.told:
                pen.line([strike.start, tip], colour, 1)
            elif not is_crowd and math.dist(strike.start, target.at) > target.radius:
                weight = 2 if strike.told else 1
                pen.line([strike.start, tip], colour, weight, "solid" if strike.told else "dashed")
                barbs = [ahead(tip, way + turn, pen.inches(11)) for turn in (-26, 26)]
                pen.line([barbs[0], tip, barbs[1]], colour, weight)


def label_fates(pen: Pen, state: BattleState, goes: Sequence[Go], *, is_swarm: bool) -> None:
    """In a big battle there is one line for them all, and a cross on each loss."""
    fates: dict[str, list[str]] = {}
    for ship_id, word in (fate for go in goes for fate in go.fates):
        fates.setdefault(ship_id, []).append(word)
    worst = {key: _worst(words) for key, words in fates.items()}
    if len(worst) > _MOST_LABELS:
        worst = {key: word for key, word in worst.items() if word not in _MISSES}
    if len(worst) > _MOST_LABELS or (is_swarm and worst):
        _sum_up(pen, state, worst)
        return
    for ship_id, word in worst.items():
        ship, hits = state.ship(ship_id), fates[ship_id].count("Hit")
        reach = hull_length(ship.radius) * 0.6
        spots = [
            ahead(ship.at, way, reach + pen.inches(16 if way % 180 else 40)) for way in (-90, 90, 0, 180)
        ]
        text = f"Hit ×{hits}" if word == "Hit" and hits > 1 else word
        if word == "Destroyed":
            text = f"{ship.name[:24]} destroyed"
            side = 2 * reach * pen.camera.ppi
            pen.taken.append(pygame.Rect(0, 0, side, side).move_to(center=pen.camera.to_screen(ship.at)))
        pen.label_later(text, spots, theme.MUTED if word in _MISSES else theme.BAD)


def _worst(words: list[str]) -> str:
    return next((word for word in ("Destroyed", "Captured", "Hit") if word in words), words[-1])


def _sum_up(pen: Pen, state: BattleState, fates: dict[str, str]) -> None:
    for ship in (state.ship(key) for key, word in fates.items() if word == "Destroyed"):
        for way in (45, 135):
            pen.line([ahead(ship.at, way, pen.inches(reach)) for reach in (-5, 5)], theme.BAD, 1.5)
    words = list(fates.values())
    counts = [
        f"{words.count(word)} {word.lower()}" for word in ("Hit", "Destroyed", "Captured") if word in words
    ]
    view = pen.camera.viewport
    top = pen.camera.to_table((view.centerx, view.top + pen.paint.length(16)))
    pen.label_later(f"Since your last turn: {' · '.join(counts) or 'no ship was hit'}", [top], theme.BAD)
