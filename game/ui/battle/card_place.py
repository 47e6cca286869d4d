"""Keeping the card and the labels off what the player is deciding about."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import FRect

from game.battle.model.ship import Ship
from game.core.plane import Point, ahead, between
from game.ui.battle.card_drawing import card_size, draw_card_in
from game.ui.battle.intent import Intent, Pointer
from game.ui.battle.placing import clearest_place
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import hull_length
from game.ui.battle.table.view import TableView
from game.ui.battle.table.visual_drawing import dimmed

_MOST_CONCERNED, _MOST_PATH_STEPS = 30, 24
_FAR_POINTS = 120
"""A card further than half of this from its subject has a line back to it."""


def _square(pen: Pen, at: Point, radius: float, margin: float) -> FRect:
    across = 2 * (radius * pen.camera.zoom + margin)
    return FRect(pen.camera.to_points(at), (0, 0)).inflate(across, across)


def _along(pen: Pen, path: Sequence[Point]) -> Iterator[FRect]:
    for start, end in pairwise(path):
        steps = min(_MOST_PATH_STEPS, 1 + int(math.dist(start, end) * pen.camera.zoom / 14))
        ends = [_square(pen, between(start, end, step / steps), 0, 3) for step in range(steps + 1)]
        yield from (one.union(other) for one, other in pairwise(ends))


def _concerned(pen: Pen, view: TableView, intent: Intent, ships: Sequence[Ship]) -> list[FRect]:
    """The ships, ghosts and lines of the decision in hand."""
    aims, ghosts = intent.aims[:_MOST_CONCERNED], intent.ghosts[:_MOST_CONCERNED]
    ships = [*ships, *(ship for aim in aims for ship in aim[:2] if ship.on_table)]
    ships += [ship for blast in (intent.card.blasts if intent.card else ()) for ship in blast.caught]
    bases = [(ship.at, ship.radius) for ship in ships]
    ghosts += [intent.offer[0]] if intent.offer else []
    bases += [(ghost.at, view.setup.ruleset.hull_of(ghost.spec).radius) for ghost in ghosts]
    lines = [intent.path, *((shooter.at, target.at) for shooter, target, _ in aims)]
    squares = [_square(pen, at, hull_length(radius) / 2, 5) for at, radius in bases]
    if ghosts and view.playback.state.effects.mind_arcs:  # its heading's arrow
        radius = view.setup.ruleset.hull_of(ghosts[0].spec).radius
        squares.append(_square(pen, ahead(ghosts[0].at, ghosts[0].heading, radius + pen.inches(20)), 0, 13))
    return squares + [part for line in lines for part in _along(pen, line)]


class CardPlace:
    """An intent's card has first choice of place, and is drawn last. Labels then keep off it."""

    def __init__(self) -> None:
        self.box: FRect | None = None
        self._found_for: tuple[object, ...] = ()
        self._intent: Intent | None = None

    def reserve(
        self, pen: Pen, view: TableView, intent: Intent, pointer: Pointer, selected: Sequence[str]
    ) -> None:
        state = view.playback.state
        chosen = [state.ship(key) for key in selected[:_MOST_CONCERNED] if key in state]
        ships = [state.ship(ship.carrier or ship.id) for ship in chosen]
        subject = (
            intent.aims[0][1] if intent.aims else state.ship(pointer.ship_id) if pointer.ship_id else None
        )
        ships = [ship for ship in (*ships, subject) if ship and ship.on_table]
        concerned = [pen.paint.pixels(each) for each in _concerned(pen, view, intent, ships)]
        camera = pen.camera.origin, pen.camera.ppi, tuple(pen.bounds)
        beside = (
            _square(pen, subject.at, hull_length(subject.radius) / 2, 5)
            if subject
            else _square(pen, pointer.at, 0, 8)
        )
        if intent.card is None:
            self.box = None
        elif intent is not self._intent or camera != self._found_for:
            beacons = [
                pen.paint.pixels(_square(pen, zone.shape.centre, 0, 12)) for zone in view.setup.table.zones
            ]
            self.box = clearest_place(pen, card_size(pen.paint, intent.card), beside, concerned, beacons)
        self._intent, self._found_for = intent, camera
        pen.taken += concerned
        if self.box and intent.card:
            pen.taken.append(pen.paint.pixels(self.box))
            if not self.box.inflate(_FAR_POINTS, _FAR_POINTS).colliderect(beside):
                near = FRect(beside.center, (0, 0)).clamp(self.box).center
                ends = near, FRect(near, (0, 0)).clamp(beside).center
                line = [pen.camera.to_table((x * pen.paint.scale, y * pen.paint.scale)) for x, y in ends]
                pen.line(line, dimmed(intent.card.colour, 0.75), 1, "dotted")

    def draw(self, pen: Pen, intent: Intent | None) -> None:
        if intent and intent is self._intent and intent.card and self.box:
            draw_card_in(pen.paint, intent.card, self.box)
