"""Destroyed ships, breaking up and then lying where they were lost. A wreck is only a picture."""

import math
import zlib
from collections.abc import Collection
from dataclasses import dataclass

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.plane import between, turn_between
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache, visible_traits
from game.ui.art.wrecks import Shard, broken, draw_shards
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure, Miniatures, hull_length
from game.ui.battle.table.rim import Placed
from game.ui.battle.table.visual_drawing import ease_out
from game.ui.battle.table.visuals import Pose

_DETAILS = (16, 32, 64, 128)
"""Pixels to the inch."""
_WAYS_TO_BREAK = 3
_ANGLE_STEP = 20
_WIDTH = 1.7
"""In hull lengths."""
_MOST_MADE_AT_ONCE = 24


def _kind(ship: Ship) -> tuple[Figure, int]:
    figure = Figure(visible_traits(ship.spec), ship.fielded_by, ship.fielded_by)
    return figure, zlib.crc32(ship.id.encode()) % _WAYS_TO_BREAK


def _resting_heading(ship: Ship) -> int:
    return round(ship.heading / _ANGLE_STEP) * _ANGLE_STEP % 360


class Wrecks:
    """They follow from the state alone, so they are there after a load, an undo or joining late."""

    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._shards: PixelLru[list[Shard]] = PixelLru(
            600_000, lambda shards: sum(2 * area_of(shard.hot) for shard in shards)
        )
        self._pictures: PixelLru[pygame.Surface] = PixelLru(600_000, area_of)
        self._ships: tuple[Ship, ...] = ()
        self._lost: list[Ship] = []
        self._laid_for: object = None
        self._laid_area = pygame.Rect(0, 0, 0, 0)
        self._blits: list[Placed] = []

    def forget_pictures(self) -> None:
        self._shards.clear()
        self._pictures.clear()

    def shards(self, ship: Ship, ppi: float) -> tuple[list[Shard], float]:
        """And what to scale them by."""
        detail = next((each for each in _DETAILS if each >= ppi), _DETAILS[-1])
        figure, seed = _kind(ship)
        if (shards := self._shards.get((figure, seed, detail))) is None:
            stand_ins = self._sprite_cache.stand_ins
            shards = broken(self._miniatures.bare_hull(figure, detail), seed)
            if self._sprite_cache.stand_ins == stand_ins:
                self._shards.keep((figure, seed, detail), shards)
        return shards, ppi / detail

    def draw(self, pen: Pen, state: BattleState, breaking: Collection[str]) -> None:
        camera, (left, top) = pen.camera, pen.camera.origin
        view = camera.viewport.move(-left, -top)
        if state.ships is not self._ships:
            self._ships, self._lost = state.ships, [ship for ship in state.ships if ship.where == "destroyed"]
            self._laid_for = None
        if self._laid_for != (camera.ppi, breaking) or not self._laid_area.contains(view):
            stand_ins, self._laid_area = self._sprite_cache.stand_ins, view.inflate(view.w // 4, view.h // 4)
            self._lay_out(camera.ppi, breaking, is_kept=camera.ppi == camera.goal_ppi)
            self._laid_for = (camera.ppi, breaking) if self._sprite_cache.stand_ins == stand_ins else None
        pen.surface.fblits([(image, (left + x, top + y)) for image, (x, y) in self._blits])

    def _lay_out(self, ppi: float, breaking: Collection[str], *, is_kept: bool) -> None:
        area, sprite_cache = self._laid_area.inflate(4 * ppi, 4 * ppi), self._sprite_cache
        self._blits = []
        for ship in self._lost:
            x, y = round(ship.at[0] * ppi), round(ship.at[1] * ppi)
            if ship.id in breaking or not area.collidepoint(x, y):
                continue
            image = self._pictures.get(key := (_kind(ship), _resting_heading(ship), ppi))
            if not image and (len(self._blits) < _MOST_MADE_AT_ONCE or sprite_cache.has_time()):
                stand_ins = sprite_cache.stand_ins
                with sprite_cache.working():
                    image = self._picture(ship, ppi)
                if is_kept and sprite_cache.stand_ins == stand_ins:
                    self._pictures.keep(key, image)
            if image:
                self._blits.append((image, (x - image.width // 2, y - image.height // 2)))

    def _picture(self, ship: Ship, ppi: float) -> pygame.Surface:
        half = math.ceil(hull_length(ship.radius) * _WIDTH * ppi / 2) + 1
        image, (shards, scale) = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA), self.shards(ship, ppi)
        draw_shards(image, shards, (half, half), _resting_heading(ship), scale)
        return image


@dataclass(frozen=True)
class BreakUp:
    """It ends exactly as the wreck lies."""

    wrecks: Wrecks
    ship: Ship
    """Where its wreck will be."""
    start: Pose

    def draw(self, pen: Pen, progress: float) -> None:
        ship, start, apart = self.ship, self.start, ease_out(progress)
        centre = pen.camera.to_screen(between(start.at, ship.at, apart))
        heading = start.heading + turn_between(start.heading, _resting_heading(ship)) * apart
        shards, scale = self.wrecks.shards(ship, pen.camera.ppi)
        draw_shards(pen.surface, shards, centre, heading, scale, apart, min(1.0, 2.2 * (1 - progress)))
