"""Every ship on the table, laid out once and then copied each frame."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import readiness
from game.core.plane import Point, ahead, bearing
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.crowd import Crowd
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import HULL_FORWARD, Figure, Look, Miniatures, hull_length
from game.ui.battle.table.rim import Neighbour, Placed, can_do, furthest_out
from game.ui.battle.table.shown_ship import ShownShip
from game.ui.battle.table.systems import is_cloaked
from game.ui.battle.table.visual_drawing import shine
from game.ui.battle.table.visuals import Pose
from game.ui.kit import theme

_NAMES_FROM = 60
"""Points to the inch."""
_MOST_ARRANGED = 150
"""With more in view than this, they are drawn as a crowd."""
_NEAR = 0.5
"""Inches beyond its base that a ship's hull or marks could reach."""


class ShipLayer:
    """Bases lie under every hull, small hulls over large ones, and marks over all."""

    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._pieces: dict[str, ShownShip] = {}
        self._listed_for: tuple[object, ...] | None = None
        self._listed_ships: tuple[Ship, ...] = ()
        self._laid_for: object = None
        self._laid_area = pygame.Rect(0, 0, 0, 0)
        self._blits: list[Placed] = []
        self._marks: list[Placed] = []
        self._shown: list[ShownShip] = []
        self._taken: list[pygame.Rect] = []
        self._boarders: list[Ship] = []
        self._crowd = Crowd(miniatures, sprite_cache)
        self._is_mustered = False
        self._is_crowded = False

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
        if self._is_crowded:
            self._crowd.draw_ships(pen, poses)
        else:
            pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._blits])
        near = self._laid_area.inflate(4 * camera.ppi, 4 * camera.ppi)
        for ship in self._boarders:
            if near.collidepoint([side * camera.ppi for side in _drawn_at(ship, poses)]):
                self._draw_tether(pen, ship, state.ship(ship.host or ""), poses)
        if self._is_crowded:
            self._crowd.draw_marks(pen, state, poses)
        else:
            pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._marks])
            pen.taken += [rect.move(left, top) for rect in self._taken]
        if camera.zoom >= _NAMES_FROM and camera.is_at_own_zoom:
            self._name_ships(pen, state, poses)

    def draw_bases_again(self, pen: Pen, ship_ids: Collection[str]) -> None:
        """Over whatever has been drawn since."""
        bases = [base for each in self._shown if each.ship.id in ship_ids and (base := each.laid[0])]
        left, top = pen.camera.origin
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in bases])

    def draw_hulls_again(
        self, pen: Pen, state: BattleState, poses: Mapping[str, Pose], ship_ids: Collection[str]
    ) -> None:
        """With their marks and tethers."""
        pieces, (left, top) = [each for each in self._shown if each.ship.id in ship_ids], pen.camera.origin
        parts = [hull for each in pieces if (hull := each.laid[1])]
        parts += [(image, (each.x + x, each.y + y)) for each in pieces for image, (x, y) in each.marks]
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in parts])
        for ship in (each.ship for each in pieces if each.ship.host in ship_ids):
            self._draw_tether(pen, ship, state.ship(ship.host or ""), poses)

    def hull_of(self, pen: Pen, ship_id: str) -> Placed | None:
        """Its picture as last drawn, and where on the screen."""
        piece, (left, top) = self._pieces.get(ship_id), pen.camera.origin
        if self._is_crowded or not piece or not (hull := piece.laid[1]):
            return None
        return hull[0], (left + hull[1][0], top + hull[1][1])

    def _list_pieces(self, state: BattleState, selected: frozenset[str]) -> None:
        """What each ship shows, whatever the camera does."""
        ready, pieces = readiness(state), {}
        acting = state.progress.to_act if state.progress.stage == "turn" and not ready else None
        for ship in sorted((each for each in state.ships if each.on_table), key=lambda each: -each.radius):
            standing = ready.get(ship.id)
            to_do = can_do(state, ship, standing)
            is_spent = standing == "acted" or (ship.player == acting and not to_do)
            look: Look = "selected" if ship.id in selected else "acted" if is_spent else "plain"
            look = "ghost" if look != "selected" and ship.counters and is_cloaked(ship) else look
            piece = old = self._pieces.get(ship.id)
            if piece is None or piece.ship is not ship or (piece.look, piece.to_do) != (look, to_do):
                piece = ShownShip(ship, look, to_do, Figure.of(ship))
                piece.base, piece.hull, piece.ppi = (old.base, old.hull, old.ppi) if old else (None, None, 0)
                piece.marks, piece.marks_ppi = (old.marks, old.marks_ppi) if old else ((), 0)
            pieces[ship.id] = piece
        self._pieces, self._is_mustered = pieces, False
        self._boarders = [each.ship for each in pieces.values() if each.ship.host]

    def _lay_out(self, pen: Pen, state: BattleState, poses: Mapping[str, Pose]) -> None:
        ppi, is_swarm = pen.camera.ppi, self._miniatures.is_swarm(pen.camera.zoom)
        area, was_crowded = self._laid_area.inflate(4 * ppi, 4 * ppi), self._is_crowded
        may_be_crowded = is_swarm or was_crowded or len(self._pieces) > _MOST_ARRANGED
        if may_be_crowded and not self._is_mustered:
            self._crowd.muster(state, self._pieces.values())
            self._is_mustered = True
        self._is_crowded = is_swarm or (
            may_be_crowded and self._crowd.count_within(area, ppi) > _MOST_ARRANGED
        )
        if self._is_crowded:
            self._shown = []
            return
        self._shown = shown = self._place(area, ppi, poses)
        if may_be_crowded:
            self._crowd.lend_sprites(shown)
        for each, neighbours in zip(shown, _neighbours(shown, ppi), strict=True):
            self._make(pen, state, each, poses.get(each.ship.id), neighbours)
            spots = (each.base, (each.x, each.y)), (each.hull, _drawn_back(each, neighbours, ppi))
            laid = [_centred(_fitted(image, each, ppi), *at) if image else None for image, at in spots]
            each.laid = laid[0], laid[1]
        bases, hulls = ([part for each in shown if (part := each.laid[layer])] for layer in (0, 1))
        self._blits = bases + hulls
        self._marks = [(image, (each.x + x, each.y + y)) for each in shown for image, (x, y) in each.marks]
        self._taken = [pygame.Rect(corner, image.size) for image, corner in hulls]
        self._taken += [piece.square(piece.ship.radius * ppi + 3) for piece in shown]
        self._taken += [pygame.Rect(corner, image.size) for image, corner in self._marks]

    def _place(self, area: pygame.Rect, ppi: float, poses: Mapping[str, Pose]) -> list[ShownShip]:
        shown = []
        for key, piece in self._pieces.items():
            x, y = poses[key].at if key in poses else piece.ship.at
            if area.collidepoint(x := round(x * ppi), y := round(y * ppi)):
                piece.x, piece.y = x, y
                shown.append(piece)
        return sorted(shown, key=lambda each: each.ship.id in poses)

    def _make(
        self,
        pen: Pen,
        state: BattleState,
        piece: ShownShip,
        pose: Pose | None,
        neighbours: tuple[Neighbour, ...],
    ) -> None:
        """When the frame's time is up, a ship keeps its old sprites for now."""
        camera, sprite_cache = pen.camera, self._sprite_cache
        if piece.made_for == (wanted := (camera.ppi, camera.scale, pose, neighbours)):
            return
        stand_ins, piece.heading = sprite_cache.stand_ins, (pose or piece.ship).heading
        # While the zoom glides, sprites are made for its closer end, and shrunk in each frame.
        made_at = camera.ppi if camera.ppi == camera.goal_ppi else max(camera.goal_ppi, piece.ppi)
        with sprite_cache.working():
            if made_at == piece.ppi or not piece.hull or sprite_cache.has_time():
                old = (piece.base, piece.hull) if made_at == piece.ppi else (None, None)
                piece.base, piece.hull = self._miniatures.layers(
                    piece.figure, piece.heading, made_at, made_at / camera.scale, piece.look, old
                )
                piece.ppi = made_at
            if piece.base:
                piece.place_marks(pen, state, neighbours)
            else:
                piece.marks = ()
        piece.made_for = wanted if sprite_cache.stand_ins == stand_ins else None

    def _draw_tether(self, pen: Pen, ship: Ship, host: Ship, poses: Mapping[str, Pose]) -> None:
        for ends in tethers(
            replace(ship, at=_drawn_at(ship, poses)), replace(host, at=_drawn_at(host, poses))
        ):
            pen.line(ends, theme.BOARD, max(1.5, pen.camera.zoom / 40))
            shine(pen, ends[1], 0.22, theme.BOARD)

    def _name_ships(self, pen: Pen, state: BattleState, poses: Mapping[str, Pose]) -> None:
        for ship in (piece.ship for piece in (self._crowd.shown if self._is_crowded else self._shown)):
            (x, y), aboard = _drawn_at(ship, poses), len(state.cargo_of(ship))
            clears = (ship.radius + pen.inches(24), hull_length(ship.radius) * 0.62 + pen.inches(16))
            text = ship.name[:24] + (f" · {aboard} aboard" if aboard else "")
            spots = [(x, y + way * clear) for clear in clears for way in (-1, 1)]
            pen.label_later(text, spots, theme.MUTED, if_room=True)


def tethers(ship: Ship, host: Ship) -> list[tuple[Point, Point]]:
    across = bearing(ship.at, host.at) + 90
    return [
        (ahead(ship.at, across, side * ship.radius * 0.3), ahead(host.at, across, side * host.radius * 0.35))
        for side in (-1, 1)
    ]


def _centred(image: pygame.Surface, x: int, y: int) -> Placed:
    return image, (x - image.width // 2, y - image.height // 2)


def _fitted(sprite: pygame.Surface, piece: ShownShip, ppi: float) -> pygame.Surface:
    return sprite if piece.ppi == ppi else pygame.transform.smoothscale_by(sprite, ppi / piece.ppi)


def _drawn_back(piece: ShownShip, neighbours: Sequence[Neighbour], ppi: float) -> tuple[int, int]:
    """A hull draws back from a ship that is dead ahead, so that two bows in contact do not cross."""
    bow = (hull_length(piece.ship.radius) / 2 + HULL_FORWARD) * ppi
    back = min(bow - furthest_out(bow, piece.heading, 0, neighbours), 2 * HULL_FORWARD * ppi)
    x, y = ahead((piece.x, piece.y), piece.heading, -back)
    return round(x), round(y)


def _neighbours(pieces: Sequence[ShownShip], ppi: float) -> list[tuple[Neighbour, ...]]:
    reaches = [each.square((each.ship.radius + _NEAR) * ppi) for each in pieces]
    return [
        tuple(
            _neighbour(piece, pieces[other], ppi) for other in reach.collidelistall(reaches) if other != index
        )
        for index, (piece, reach) in enumerate(zip(pieces, reaches, strict=True))
    ]


def _neighbour(piece: ShownShip, other: ShownShip, ppi: float) -> Neighbour:
    """A ship in flight may pass over another, which counts as touching it."""
    here, there, radius = (piece.x, piece.y), (other.x, other.y), piece.ship.radius * ppi
    gap = max(0, math.dist(here, there) - radius - other.ship.radius * ppi)
    return Neighbour(bearing(here, there), radius + gap / 2)


def _drawn_at(ship: Ship, poses: Mapping[str, Pose]) -> Point:
    return poses[ship.id].at if ship.id in poses else ship.at
