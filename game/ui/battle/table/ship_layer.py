"""Every ship and wreck on the table, laid out once and then copied each frame."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import readiness
from game.core.plane import Point, ahead, bearing
from game.ui.art.blasts import debris
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.badges import Mark, mark_image
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import HULL_FORWARD, Figure, Look, Miniatures, hull_length
from game.ui.battle.table.rim import (
    Neighbour,
    Placed,
    Rim,
    can_do,
    furthest_out,
    mark_size,
    place_marks,
    rim_of,
)
from game.ui.battle.table.visual_drawing import shine
from game.ui.battle.table.visuals import Pose
from game.ui.kit import theme

_NAMES_FROM = 60
"""Points to the inch."""
_MOST_ARRANGED = 150
"""With more in view than this, marks keep inside their bases, which saves looking for neighbours."""
_NEAR = 0.5
"""Inches beyond its base that a ship's hull or marks could reach."""
_SWARM_STAR = 10

_debris = lru_cache(maxsize=32)(debris)


@dataclass(slots=True)
class _Piece:
    """Positions are in pixels from the table's corner."""

    ship: Ship
    look: Look
    to_do: tuple[str, ...]
    figure: Figure
    rim: Rim | None = None
    base: pygame.Surface | None = None
    hull: pygame.Surface | None = None
    marks: tuple[Placed, ...] = ()
    """From its centre."""
    heading: float = 0
    made_for: object = None
    x: int = 0
    y: int = 0

    def square(self, reach: float) -> pygame.Rect:
        return pygame.Rect(self.x - reach, self.y - reach, 2 * reach, 2 * reach)


class ShipLayer:
    """Bases lie under every hull, small hulls over large ones, and marks over all."""

    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._pieces: dict[str, _Piece] = {}
        self._wrecks: list[tuple[int, Ship]] = []
        self._listed_for: tuple[object, ...] | None = None
        self._listed_ships: tuple[Ship, ...] = ()
        self._laid_for: object = None
        self._laid_area = pygame.Rect(0, 0, 0, 0)
        self._blits: list[Placed] = []
        self._marks: list[Placed] = []
        self._shown: list[_Piece] = []
        self._taken: list[pygame.Rect] = []
        self._boarders: list[_Piece] = []

    def draw(
        self, pen: Pen, state: BattleState, poses: Mapping[str, Pose], selected: Collection[str]
    ) -> None:
        camera, (left, top) = pen.camera, pen.camera.origin
        view, progress = camera.viewport.move(-left, -top), state.progress
        turn = (progress.stage, progress.to_act, progress.active, len(progress.finished), selected)
        if state.ships is not self._listed_ships or turn != self._listed_for:
            self._list_pieces(state, frozenset(selected))
            self._listed_ships, self._listed_for, self._laid_for = state.ships, turn, None
        if poses or self._laid_for != (camera.ppi, camera.scale) or not self._laid_area.contains(view):
            stand_ins = self._sprite_cache.stand_ins
            self._laid_area = view.inflate(view.w // 4, view.h // 4)
            self._lay_out(pen, state, poses)
            is_final = not poses and self._sprite_cache.stand_ins == stand_ins
            self._laid_for = (camera.ppi, camera.scale) if is_final else None
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._blits])
        for piece in self._boarders:
            self._draw_tether(pen, piece.ship, state.ship(piece.ship.host or ""), poses)
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._marks])
        pen.taken += [rect.move(left, top) for rect in self._taken]
        if camera.zoom >= _NAMES_FROM:
            self._name_ships(pen, state, poses)

    def _list_pieces(self, state: BattleState, selected: frozenset[str]) -> None:
        """What each ship shows, whatever the camera does."""
        ready, pieces = readiness(state), {}
        acting = state.progress.to_act if state.progress.stage == "turn" and not ready else None
        for ship in sorted((each for each in state.ships if each.on_table), key=lambda each: -each.radius):
            standing = ready.get(ship.id)
            to_do = can_do(state, ship, standing)
            is_spent = standing == "acted" or (ship.player == acting and not to_do)
            look: Look = "selected" if ship.id in selected else "acted" if is_spent else "plain"
            piece = old = self._pieces.get(ship.id)
            if piece is None or piece.ship is not ship or (piece.look, piece.to_do) != (look, to_do):
                piece = _Piece(ship, look, to_do, Figure.of(ship))
                piece.base, piece.hull = (old.base, old.hull) if old else (None, None)
            pieces[ship.id] = piece
        self._pieces = pieces
        self._wrecks = [
            (number, ship) for number, ship in enumerate(state.ships) if ship.where == "destroyed"
        ]

    def _lay_out(self, pen: Pen, state: BattleState, poses: Mapping[str, Pose]) -> None:
        ppi, is_swarm = pen.camera.ppi, self._miniatures.is_swarm(pen.camera.zoom)
        area, shown = self._laid_area.inflate(4 * ppi, 4 * ppi), []
        for key, piece in self._pieces.items():
            x, y = poses[key].at if key in poses else piece.ship.at
            if area.collidepoint(x := round(x * ppi), y := round(y * ppi)):
                piece.x, piece.y = x, y
                shown.append(piece)
        if poses:
            shown.sort(key=lambda each: each.ship.id in poses)
        self._shown, self._boarders = shown, [piece for piece in shown if piece.ship.host]
        is_crowded = is_swarm or len(shown) > _MOST_ARRANGED
        near = [None] * len(shown) if is_crowded else _neighbours(shown, ppi)
        self._make_all(pen, state, poses, near)
        bases = [_centred(base, each.x, each.y) for each in shown if (base := each.base) and not is_swarm]
        hulls = [
            _centred(hull, *(_drawn_back(each, neighbours, ppi) if neighbours else (each.x, each.y)))
            for each, neighbours in zip(shown, near, strict=True)
            if (hull := each.hull)
        ]
        self._blits = self._wrecks_in(area, ppi) + bases + hulls
        self._marks = [(image, (each.x + x, each.y + y)) for each in shown for image, (x, y) in each.marks]
        self._taken = [pygame.Rect(corner, image.size) for image, corner in hulls]
        if not is_crowded:
            self._taken += [piece.square(piece.ship.radius * ppi + 3) for piece in shown]
            self._taken += [pygame.Rect(corner, image.size) for image, corner in self._marks]

    def _wrecks_in(self, area: pygame.Rect, ppi: float) -> list[Placed]:
        return [
            _centred(_debris(max(4, round(ship.radius * 3 * ppi)), number % 3), *spot)
            for number, ship in self._wrecks
            if area.collidepoint(spot := (round(ship.at[0] * ppi), round(ship.at[1] * ppi)))
        ]

    def _make_all(
        self,
        pen: Pen,
        state: BattleState,
        poses: Mapping[str, Pose],
        near: Sequence[tuple[Neighbour, ...] | None],
    ) -> None:
        """When the frame's time is up, ships keep their old sprites for now. A crowd is not even asked."""
        sprite_cache, zoom, has_time = self._sprite_cache, (pen.camera.ppi, pen.camera.scale), True
        for piece, neighbours in zip(self._shown, near, strict=True):
            pose = poses.get(piece.ship.id)
            if piece.made_for == (wanted := (zoom, pose, neighbours)):
                continue
            if neighbours is None and piece.hull and not (has_time := has_time and sprite_cache.has_time()):
                continue
            stand_ins, piece.heading = sprite_cache.stand_ins, (pose or piece.ship).heading
            with sprite_cache.working():
                self._make(pen, state, piece, neighbours)
            piece.made_for = wanted if sprite_cache.stand_ins == stand_ins else None

    def _make(
        self, pen: Pen, state: BattleState, piece: _Piece, neighbours: tuple[Neighbour, ...] | None
    ) -> None:
        ship, ppi, zoom = piece.ship, pen.camera.ppi, pen.camera.zoom
        piece.base, piece.hull = self._miniatures.layers(
            piece.figure, piece.heading, ppi, zoom, piece.look, (piece.base, piece.hull)
        )
        if piece.base:
            piece.rim = piece.rim or rim_of(state, ship, piece.to_do)
            size = pen.paint.length(mark_size(ship.radius, zoom))
            piece.marks = place_marks(piece.rim, ship.radius * ppi, piece.heading, size, neighbours)
        elif ship.name in state.setup.named_ships:
            star = mark_image(Mark.named("star"), pen.paint.length(_SWARM_STAR))
            piece.marks = (_centred(star, 0, -round(ship.radius * ppi) - star.height // 3),)
        else:
            piece.marks = ()

    def _draw_tether(self, pen: Pen, ship: Ship, host: Ship, poses: Mapping[str, Pose]) -> None:
        start, end = _drawn_at(ship, poses), _drawn_at(host, poses)
        across = bearing(start, end) + 90
        for side in (-1, 1):
            ends = [
                ahead(start, across, side * ship.radius * 0.45),
                ahead(end, across, side * host.radius * 0.55),
            ]
            pen.line(ends, theme.BOARD, 1.5)
            shine(pen, ends[1], 0.22, theme.BOARD)

    def _name_ships(self, pen: Pen, state: BattleState, poses: Mapping[str, Pose]) -> None:
        for ship in (piece.ship for piece in self._shown):
            (x, y), aboard = _drawn_at(ship, poses), len(state.cargo_of(ship))
            clears = (ship.radius + pen.inches(24), hull_length(ship.radius) * 0.62 + pen.inches(16))
            text = ship.name[:24] + (f" · {aboard} aboard" if aboard else "")
            spots = [(x, y + way * clear) for clear in clears for way in (-1, 1)]
            pen.label_later(text, spots, theme.MUTED, if_room=True)


def _centred(image: pygame.Surface, x: int, y: int) -> Placed:
    return image, (x - image.width // 2, y - image.height // 2)


def _drawn_back(piece: _Piece, neighbours: Sequence[Neighbour], ppi: float) -> tuple[int, int]:
    """A hull draws back from a ship that is dead ahead, so that two bows in contact do not cross."""
    bow = (hull_length(piece.ship.radius) / 2 + HULL_FORWARD) * ppi
    back = min(bow - furthest_out(bow, piece.heading, 0, neighbours), 2 * HULL_FORWARD * ppi)
    x, y = ahead((piece.x, piece.y), piece.heading, -back)
    return round(x), round(y)


def _neighbours(pieces: Sequence[_Piece], ppi: float) -> list[tuple[Neighbour, ...]]:
    reaches = [each.square((each.ship.radius + _NEAR) * ppi) for each in pieces]
    return [
        tuple(
            _neighbour(piece, pieces[other], ppi) for other in reach.collidelistall(reaches) if other != index
        )
        for index, (piece, reach) in enumerate(zip(pieces, reaches, strict=True))
    ]


def _neighbour(piece: _Piece, other: _Piece, ppi: float) -> Neighbour:
    """A ship in flight may pass over another, which counts as touching it."""
    here, there, radius = (piece.x, piece.y), (other.x, other.y), piece.ship.radius * ppi
    gap = max(0, math.dist(here, there) - radius - other.ship.radius * ppi)
    return Neighbour(bearing(here, there), radius + gap / 2)


def _drawn_at(ship: Ship, poses: Mapping[str, Pose]) -> Point:
    return poses[ship.id].at if ship.id in poses else ship.at
