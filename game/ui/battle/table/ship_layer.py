"""Every ship and wreck on the table, laid out once and then copied each frame."""

import math
from collections.abc import Collection, Mapping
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
    base: pygame.Surface | None
    hull: pygame.Surface
    rim: Rim | None
    heading: float
    made_for: object = None
    x: int = 0
    y: int = 0
    neighbours: tuple[Neighbour, ...] | None = None

    def placed(self, image: pygame.Surface) -> Placed:
        return image, (self.x - image.width // 2, self.y - image.height // 2)

    def placed_hull(self, ppi: float) -> Placed:
        """It draws back from a ship that is dead ahead, so that two bows in contact do not cross."""
        image, (x, y) = self.placed(self.hull)
        if not self.neighbours:
            return image, (x, y)
        bow = (hull_length(self.ship.radius) / 2 + HULL_FORWARD) * ppi
        room = furthest_out(bow, self.heading, 0, self.neighbours)
        dx, dy = ahead((0, 0), self.heading, -min(bow - room, 2 * HULL_FORWARD * ppi))
        return image, (x + round(dx), y + round(dy))

    def square(self, reach: float) -> pygame.Rect:
        return pygame.Rect(self.x - reach, self.y - reach, 2 * reach, 2 * reach)


class ShipLayer:
    """Bases lie under every hull, small hulls over large ones, and marks over all."""

    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._pieces: dict[str, _Piece] = {}
        self._laid_for: tuple[object, ...] | None = None
        self._laid_ships: tuple[Ship, ...] = ()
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
        view = camera.viewport.move(-left, -top)
        progress = state.progress
        turn = (progress.stage, progress.to_act, progress.active, len(progress.finished))
        wanted = (camera.ppi, camera.scale, turn, selected)
        if (
            poses
            or state.ships is not self._laid_ships
            or wanted != self._laid_for
            or not self._laid_area.contains(view)
        ):
            stand_ins = self._sprite_cache.stand_ins
            self._laid_area = view.inflate(view.w // 2, view.h // 2)
            self._lay_out(pen, state, poses, frozenset(selected))
            self._laid_ships, self._laid_for = (
                state.ships,
                None if poses or self._sprite_cache.stand_ins > stand_ins else wanted,
            )
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._blits])
        for piece in self._boarders:
            self._draw_tether(pen, piece.ship, state.ship(piece.ship.host or ""), poses)
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._marks])
        pen.taken += [rect.move(left, top) for rect in self._taken]
        if camera.zoom >= _NAMES_FROM:
            self._name_ships(pen, state, poses)

    def _lay_out(
        self, pen: Pen, state: BattleState, poses: Mapping[str, Pose], selected: frozenset[str]
    ) -> None:
        ppi, scale = pen.camera.ppi, pen.paint.scale
        area, is_swarm = self._laid_area.inflate(6 * ppi, 6 * ppi), self._miniatures.is_swarm(pen.camera.zoom)
        wrecks: list[Placed] = []
        shown, ready = [], readiness(state)
        acting = state.progress.to_act if state.progress.stage == "turn" and not ready else None
        for number, ship in enumerate(state.ships):
            pose = poses.get(ship.id)
            at = pose.at if pose else ship.at
            x, y = round(at[0] * ppi), round(at[1] * ppi)
            if ship.where == "table" and area.collidepoint(x, y):
                standing = ready.get(ship.id)
                to_do = can_do(state, ship, standing)
                is_spent = standing == "acted" or (ship.player == acting and not to_do)
                look: Look = "selected" if ship.id in selected else "acted" if is_spent else "plain"
                wanted = (ppi, scale, pose, look, to_do)
                piece = self._pieces.get(ship.id)
                if piece is None or piece.ship is not ship or piece.made_for != wanted:
                    stand_ins = self._sprite_cache.stand_ins
                    rim = None if is_swarm else rim_of(state, ship, to_do)
                    piece = self._make(pen, ship, pose.heading if pose else ship.heading, look, rim)
                    piece.made_for = wanted if self._sprite_cache.stand_ins == stand_ins else None
                piece.x, piece.y = x, y
                shown.append(piece)
            elif ship.where == "destroyed" and area.collidepoint(x, y):
                wreck = _debris(max(4, round(ship.radius * 3 * ppi)), number % 3)
                wrecks.append((wreck, (x - wreck.width // 2, y - wreck.height // 2)))
        self._shown = shown = sorted(shown, key=lambda each: (each.ship.id in poses, -each.ship.radius))
        self._boarders = [piece for piece in shown if piece.ship.host]
        self._find_neighbours(pen, is_crowded=is_swarm or len(shown) > _MOST_ARRANGED)
        bases = [piece.placed(piece.base) for piece in shown if piece.base]
        self._blits = wrecks + bases + [piece.placed_hull(ppi) for piece in shown]
        self._marks = self._stars(pen, state) if is_swarm else self._rim_marks(pen)
        self._taken = [
            piece.square(piece.ship.radius * ppi + 3).union(piece.hull.get_rect(center=(piece.x, piece.y)))
            for piece in shown
        ]
        if len(shown) <= _MOST_ARRANGED:
            self._taken += [image.get_rect(topleft=corner) for image, corner in self._marks]

    def _make(self, pen: Pen, ship: Ship, heading: float, look: Look, rim: Rim | None) -> _Piece:
        """When the frame's time is up, a ship keeps its old sprites for now."""
        old, camera = self._pieces.get(ship.id), pen.camera
        stand_ins = (old.base, old.hull) if old else (None, None)
        base, hull = self._miniatures.layers(
            Figure.of(ship), heading, camera.ppi, camera.zoom, look, stand_ins
        )
        piece = self._pieces[ship.id] = _Piece(ship, base, hull, rim, heading)
        return piece

    def _stars(self, pen: Pen, state: BattleState) -> list[Placed]:
        """The one mark that a swarm keeps."""
        star, named = mark_image(Mark.named("star"), pen.paint.length(_SWARM_STAR)), state.setup.named_ships
        return [
            (star, (piece.x - star.width // 2, piece.y - star.height - piece.hull.height // 4))
            for piece in (self._shown if named else ())
            if piece.ship.name in named
        ]

    def _find_neighbours(self, pen: Pen, *, is_crowded: bool) -> None:
        ppi, shown = pen.camera.ppi, self._shown
        reaches = [] if is_crowded else [each.square((each.ship.radius + _NEAR) * ppi) for each in shown]
        for index, piece in enumerate(shown):
            piece.neighbours = None
            if reaches:
                near = (shown[other] for other in reaches[index].collidelistall(reaches) if other != index)
                piece.neighbours = tuple(_neighbour(piece, other, ppi) for other in near)

    def _rim_marks(self, pen: Pen) -> list[Placed]:
        ppi, radii = pen.camera.ppi, {piece.ship.radius for piece in self._shown}
        sizes = {radius: pen.paint.length(mark_size(radius, pen.camera.zoom)) for radius in radii}
        return [
            (image, (piece.x + x, piece.y + y))
            for piece in self._shown
            if piece.rim
            for image, (x, y) in place_marks(
                piece.rim, piece.ship.radius * ppi, piece.heading, sizes[piece.ship.radius], piece.neighbours
            )
        ]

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


def _neighbour(piece: _Piece, other: _Piece, ppi: float) -> Neighbour:
    """A ship in flight may pass over another, which counts as touching it."""
    here, there, radius = (piece.x, piece.y), (other.x, other.y), piece.ship.radius * ppi
    gap = max(0, math.dist(here, there) - radius - other.ship.radius * ppi)
    return Neighbour(bearing(here, there), radius + gap / 2)


def _drawn_at(ship: Ship, poses: Mapping[str, Pose]) -> Point:
    return poses[ship.id].at if ship.id in poses else ship.at
