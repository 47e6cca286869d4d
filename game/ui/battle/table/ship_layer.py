"""Every ship and wreck on the table, laid out once and then copied each frame."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import Readiness, readiness
from game.core.plane import Point, ahead, bearing
from game.ui.art.blasts import debris
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.badges import badge, traits_of
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Look, Miniatures, colour_of
from game.ui.battle.table.visual_drawing import shine
from game.ui.battle.table.visuals import Pose
from game.ui.kit import theme
from game.ui.kit.layout import least_covering

# Zooms, in points to the inch, at which more is written beside each ship.
BADGES_FROM, _NUMBERS_FROM, _NAMES_FROM = 10, 25, 48
_MOST_ARRANGED = 150
"""With more in view than this, badges sit below their ships whatever they cover."""

READINESS_ICONS: dict[Readiness | None, tuple[str, ...]] = {"waiting": ("play",), "acted": ("check",)}

_debris = lru_cache(maxsize=32)(debris)
_Blit = tuple[pygame.Surface, tuple[int, int]]


def still_to_do(state: BattleState, ship: Ship) -> tuple[str, ...]:
    """Icon names."""
    if state.progress.stage != "turn" or ship.player != state.progress.to_act:
        return ()
    if state.ruleset.options.alternates and ship.id != state.progress.active:
        return ()
    return tuple(name for name, deed in (("move", "moved"), ("fire", "attacked")) if deed not in ship.deeds)


@dataclass(slots=True)
class _Piece:
    """Positions are in pixels from the table's corner."""

    ship: Ship
    sprite: pygame.Surface
    badge: pygame.Surface | None = None
    made_for: object = None
    x: int = 0
    y: int = 0
    radius: int = 0

    @property
    def base(self) -> pygame.Rect:
        return pygame.Rect(self.x - self.radius, self.y - self.radius, 2 * self.radius, 2 * self.radius)


class ShipLayer:
    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._pieces: dict[str, _Piece] = {}
        self._laid_for: tuple[object, ...] | None = None
        self._laid_ships: tuple[Ship, ...] = ()
        self._laid_area = pygame.Rect(0, 0, 0, 0)
        self._blits: list[_Blit] = []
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
        pen.taken += [rect.move(left, top) for rect in self._taken]
        for piece in self._boarders:
            self._draw_tether(pen, piece.ship, state.ship(piece.ship.host or ""), poses)
        if camera.zoom >= _NAMES_FROM:
            self._name_ships(pen, state, poses)

    def _lay_out(
        self, pen: Pen, state: BattleState, poses: Mapping[str, Pose], selected: frozenset[str]
    ) -> None:
        ppi = pen.camera.ppi
        area = self._laid_area.inflate(6 * ppi, 6 * ppi)
        wrecks: list[_Blit] = []
        self._shown, ready = [], readiness(state)
        for number, ship in enumerate(state.ships):
            pose = poses.get(ship.id)
            at = pose.at if pose else ship.at
            x, y = round(at[0] * ppi), round(at[1] * ppi)
            if ship.where == "table" and area.collidepoint(x, y):
                standing = ready.get(ship.id)
                look: Look = (
                    "selected" if ship.id in selected else "acted" if standing == "acted" else "plain"
                )
                icons = READINESS_ICONS.get(standing) or still_to_do(state, ship)
                if state.ruleset.options.alternates:
                    icons = traits_of(ship.spec) + icons
                wanted = (ppi, pen.paint.scale, pose, look, icons)
                piece = self._pieces.get(ship.id)
                if piece is None or piece.ship is not ship or piece.made_for != wanted:
                    stand_ins = self._sprite_cache.stand_ins
                    piece = self._make(pen, state, ship, piece, pose, look, icons)
                    piece.made_for = wanted if self._sprite_cache.stand_ins == stand_ins else None
                piece.x, piece.y, piece.radius = x, y, round(ship.radius * ppi)
                self._shown.append(piece)
            elif ship.where == "destroyed" and area.collidepoint(x, y):
                wreck = _debris(max(4, round(ship.radius * 3 * ppi)), number % 3)
                wrecks.append((wreck, (x - wreck.width // 2, y - wreck.height // 2)))
        hulls = [
            (each.sprite, (each.x - each.sprite.width // 2, each.y - each.sprite.height // 2))
            for each in self._shown
        ]
        self._boarders = [piece for piece in self._shown if piece.ship.host]
        left, top = pen.camera.origin
        plates = [rect.move(-left, -top) for rect in pen.taken]
        self._blits = wrecks + hulls + self._arrange_badges(pen.paint.length(2), plates)

    def _make(
        self,
        pen: Pen,
        state: BattleState,
        ship: Ship,
        old: _Piece | None,
        pose: Pose | None,
        look: Look,
        icons: tuple[str, ...],
    ) -> _Piece:
        """When the frame's time is up, a ship keeps its old sprite for now."""
        zoom, heading = pen.camera.zoom, pose.heading if pose else ship.heading
        sprite = self._miniatures.of(ship, heading, pen.camera.ppi, look, old.sprite if old else None)
        piece = self._pieces[ship.id] = _Piece(ship, sprite)
        is_named = ship.name in state.setup.named_ships
        if zoom >= BADGES_FROM or ship.is_damaged or is_named:
            size = pen.paint.length(
                15 if zoom >= _NUMBERS_FROM else min(11, max(8, zoom / 2.2)) if zoom >= BADGES_FROM else 5
            )
            ready = ("star",) * is_named + (icons if zoom >= BADGES_FROM else ())
            piece.badge = badge(
                ship.spec,
                ship.dice,
                ship.hardpoints,
                colour_of(state.setup, ship.player),
                size,
                ready,
                seat=ship.player,
            )
        return piece

    def _arrange_badges(self, gap: int, plates: list[pygame.Rect]) -> list[_Blit]:
        """Each goes below its ship, or on whichever side covers least."""
        if len(self._shown) > _MOST_ARRANGED:
            self._taken = []
            return [
                (each.badge, (each.x - each.badge.width // 2, each.y + each.radius + gap))
                for each in self._shown
                if each.badge
            ]
        self._taken = [piece.base for piece in self._shown]
        taken = [*self._taken, *plates]
        blits = []
        for piece in self._shown:
            if piece.badge:
                around, get_rect = piece.base.inflate(2 * gap, 2 * gap), piece.badge.get_rect
                sides = [get_rect(midtop=around.midbottom), get_rect(midbottom=around.midtop)]
                sides += [get_rect(midleft=around.midright), get_rect(midright=around.midleft)]
                taken.append(least_covering(sides, taken))
                self._taken.append(taken[-1])
                blits.append((piece.badge, taken[-1].topleft))
        return blits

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
            (x, y), aboard, clear = (
                _drawn_at(ship, poses),
                len(state.cargo_of(ship)),
                ship.radius + pen.inches(13),
            )
            text = ship.name[:24] + (f" · {aboard} aboard" if aboard else "")
            pen.label_later(
                text,
                [(x, y - clear), (x, y + clear), (x, y + clear + pen.inches(21))],
                theme.MUTED,
                if_room=True,
            )


def _drawn_at(ship: Ship, poses: Mapping[str, Pose]) -> Point:
    return poses[ship.id].at if ship.id in poses else ship.at
