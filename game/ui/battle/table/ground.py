"""What lies still: the sky, the map's painting, the terrain, the grid and the ruled edge."""

import copy
import math
from collections.abc import Callable, Hashable
from contextlib import nullcontext

import pygame
from pygame import FRect

from game.battle.content.table import Circle, Table
from game.ui.art.map_painting import art_of
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.starfield import Starfield
from game.ui.art.terrain import TerrainArt
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_TILE = 512
_LARGEST_KEPT = 1_000_000
"""Pixels. Only the visible part of a larger piece of terrain is scaled."""
_MOST_PAINTED_AT_ONCE = 24
"""Even the coarsest art takes milliseconds, so more pieces than this are plain shapes until there is time."""
_UNPAINTED = {"solid": (92, 88, 86), "cover": (44, 46, 60)}
_FRAMES_TO_SETTLE = 10
"""A zoom that has stood for this long is worth painting tiles for."""
_MOST_ROUGH_STRETCH = 2
_RULER_POINTS = 40
_PARALLAX_PIXELS_AN_INCH = 30
_EDGE: theme.Rgb = (86, 108, 146)
_GRID, _SIXTH_INCH = (130, 170, 255, 10), (130, 170, 255, 24)
_GRID_BAND = 4

_Place = tuple[int, int, Hashable]
"""Column, row and markings."""


def _stroke(size: tuple[int, int], ink: theme.Ink) -> pygame.Surface:
    stroke = pygame.Surface(size, pygame.SRCALPHA)
    stroke.fill(ink)
    return stroke


def _view_of(pen: Pen, markings: Hashable) -> object:
    camera = pen.camera
    return camera.centre, camera.ppi, camera.scale, tuple(camera.viewport), markings


class TerrainPainter:
    def __init__(self, table: Table, sprite_cache: SpriteCache) -> None:
        self._sprite_cache = sprite_cache
        self._pieces = [
            (piece, piece.shape.bounds)
            for piece in sorted(table.terrain, key=lambda piece: piece.effect == "solid")
            if piece.look != "none"
        ]
        self._painting = art_of(table.painting) if table.painting else None
        self._size = table.width, table.height
        self._scaled: PixelLru[pygame.Surface] = PixelLru(0, area_of)

    def forget_pictures(self) -> None:
        self._scaled.clear()

    def draw(self, pen: Pen, *, in_passing: bool = False, is_hurried: bool = False) -> None:
        """`in_passing` is for a zoom that will not last, which stretches whatever art there is.

        If it `is_hurried`, art of about the right size is not smoothed.
        """
        camera, sprite_cache = pen.camera, self._sprite_cache
        self._scaled.most_pixels = max(_LARGEST_KEPT, sprite_cache.screen_pixels * 2 // 3)
        if self._painting:
            whole = pygame.Rect(camera.origin, [round(side * camera.ppi) for side in self._size])
            draw = self._painting.sketch if in_passing or not sprite_cache.has_time() else self._painting.draw
            draw(pen.surface, whole, camera.ppi)
        for index, (piece, (left, top, right, bottom)) in enumerate(self._pieces):
            box = FRect(
                camera.to_screen((left, top)), ((right - left) * camera.ppi, (bottom - top) * camera.ppi)
            )
            if not box.scale_by(1.4).colliderect(camera.viewport):
                continue
            art = sprite_cache.terrain_in_store(piece, camera.ppi)
            if art and is_hurried and camera.ppi < art.pixels_per_inch * _MOST_ROUGH_STRETCH:
                self._draw_part(pen, art, pygame.transform.scale_by)
            elif art and in_passing:
                self._draw_piece(pen, index, art, is_kept=bool(camera.viewport.contains(box)))
            elif art or len(self._pieces) <= _MOST_PAINTED_AT_ONCE or sprite_cache.has_time():
                self._draw_piece(pen, index, sprite_cache.terrain(piece, camera.ppi))
            elif isinstance(piece.shape, Circle):
                pygame.draw.ellipse(pen.surface, _UNPAINTED[piece.effect], box)
            else:
                corners = [camera.to_screen(corner) for corner in piece.shape.outline]
                pygame.draw.polygon(pen.surface, _UNPAINTED[piece.effect], corners)

    def _draw_piece(self, pen: Pen, index: int, art: TerrainArt, *, is_kept: bool = True) -> None:
        factor = pen.camera.ppi / art.pixels_per_inch
        x, y = pen.camera.to_screen(art.origin)
        if (
            is_kept
            and pen.camera.ppi == pen.camera.goal_ppi
            and area_of(art.surface) * factor**2 <= _LARGEST_KEPT
        ):
            key: Hashable = (index, art.pixels_per_inch, pen.camera.ppi)
            size = max(1, round(art.surface.width * factor)), max(1, round(art.surface.height * factor))
            whole = self._scaled.get(key) or self._scaled.keep(
                key, pygame.transform.smoothscale(art.surface, size)
            )
            pen.surface.blit(whole, (math.floor(x + 0.5), math.floor(y + 0.5)))
        else:
            self._draw_part(pen, art, pygame.transform.smoothscale_by)

    def _draw_part(
        self, pen: Pen, art: TerrainArt, scaled: Callable[[pygame.Surface, float], pygame.Surface]
    ) -> None:
        """That which is in view."""
        view, factor = pen.camera.viewport, pen.camera.ppi / art.pixels_per_inch
        x, y = pen.camera.to_screen(art.origin)
        part = pygame.Rect(
            (view.x - x) / factor - 2, (view.y - y) / factor - 2, view.w / factor + 5, view.h / factor + 5
        )
        if part := part.clip(art.surface.get_rect()):
            image = scaled(art.surface.subsurface(part), factor)
            pen.surface.blit(image, (round(x + part.x * factor), round(y + part.y * factor)))


class Ground:
    """The sky slides at its own pace. The table over it is kept as tiles, so that panning only copies.

    Tiles take several frames' time to paint, so while the zoom changes the table is drawn without them.
    """

    def __init__(
        self, table: Table, starfield: Starfield, sprite_cache: SpriteCache, *, is_busy: bool = False
    ) -> None:
        """A busy table spends a screen's worth of memory on copying a still view faster than its tiles."""
        self._is_busy = is_busy
        self._table, self._starfield, self._sprite_cache = table, starfield, sprite_cache
        self._terrain = TerrainPainter(table, sprite_cache)
        self._tiles: PixelLru[pygame.Surface] = PixelLru(0, area_of)
        self._tiled_for: Hashable = None
        self._coarse: set[_Place] = set()
        self._last_ppi: float | None = None
        self._frames_to_wait = 0
        self._last_view: object = None
        self._still: pygame.Surface | None = None
        """The whole of a view, sky and all, while it stands without tiles or the table is busy."""
        self._still_view: object = None
        self._is_still_tiled = False
        self.is_hurried = False
        """Whether a busy table's zoom is changing. Until it settles, whatever can wait is left out."""

    def draw(self, pen: Pen, markings: Hashable, mark: Callable[[Pen], None]) -> None:
        """`mark` draws on the table, and is called again only when `markings` changes."""
        camera, view = pen.camera, pen.camera.viewport
        if self._last_ppi not in (None, camera.ppi):
            self._frames_to_wait = _FRAMES_TO_SETTLE
        self._last_ppi, self.is_hurried = camera.ppi, False
        if not camera.is_at_own_zoom:
            self._draw_in_passing(pen, markings, mark)
            return
        if self._tiled_for != (wanted := (camera.ppi, camera.scale, view.size)):
            if self._frames_to_wait:
                self._frames_to_wait -= 1
                self._sprite_cache.stand_ins += 1
                self._sprite_cache.is_zooming = True
                self.is_hurried = self._is_busy
                self._draw_in_passing(pen, markings, mark)
                return
            room = (view.w + 2 * _TILE) * (view.h + 2 * _TILE)
            self._tiles, self._tiled_for, self._coarse = PixelLru(room, area_of), wanted, set()
        this_view = _view_of(pen, markings)
        if self._still and self._is_still_tiled and this_view == self._still_view:
            pen.surface.blit(self._still, view)
            return
        left, top = camera.origin
        margin = 2 * pen.paint.length(_RULER_POINTS)
        whole = pygame.Rect(0, 0, self._table.width * camera.ppi, self._table.height * camera.ppi).inflate(
            margin, margin
        )
        seen = whole.clip(view.move(-left, -top))
        places = [
            (column, row, markings)
            for row in range(seen.top // _TILE, (seen.bottom - 1) // _TILE + 1)
            for column in range(seen.left // _TILE, (seen.right - 1) // _TILE + 1)
        ]
        tiles = [
            (self._tile(pen, place, mark), (left + place[0] * _TILE, top + place[1] * _TILE))
            for place in places
            if self._tiles.get(place) or self._sprite_cache.has_time()
        ]
        if len(tiles) == len(places):
            if not self._coarse:
                self._terrain.forget_pictures()  # the tiles have them
            self._draw_sky(pen)
            pen.surface.blits(tiles, False)
            if not self._is_busy:
                self._still = None
            elif this_view == self._last_view and self._coarse.isdisjoint(places):
                self._keep_still(pen, this_view, is_tiled=True)
            self._last_view = this_view
        else:
            self._draw_in_passing(pen, markings, mark)

    def _draw_sky(self, pen: Pen) -> None:
        (x, y), drift = pen.camera.centre, _PARALLAX_PIXELS_AN_INCH * pen.camera.scale
        self._starfield.draw(pen.surface.subsurface(pen.camera.viewport), (x * drift, y * drift))

    def _draw_in_passing(self, pen: Pen, markings: Hashable, mark: Callable[[Pen], None]) -> None:
        camera, stand_ins = pen.camera, self._sprite_cache.stand_ins
        view = _view_of(pen, markings)
        if self._still and view == self._still_view:
            pen.surface.blit(self._still, camera.viewport)
            return
        has_stood, self._last_view = view == self._last_view, view
        with self._sprite_cache.working() if has_stood else nullcontext():
            self._draw_sky(pen)
            self._paint(pen, mark, in_passing=True)
            if has_stood and self._sprite_cache.stand_ins == stand_ins:
                self._keep_still(pen, view, is_tiled=False)

    def _keep_still(self, pen: Pen, view: object, *, is_tiled: bool) -> None:
        viewport = pen.camera.viewport
        if not self._still or self._still.size != viewport.size:
            self._still = pygame.Surface(viewport.size)
        self._still.blit(pen.surface, (0, 0), viewport)
        self._still_view, self._is_still_tiled = view, is_tiled

    def _paint(self, pen: Pen, mark: Callable[[Pen], None], *, in_passing: bool = False) -> None:
        self._terrain.draw(pen, in_passing=in_passing, is_hurried=self.is_hurried)
        self._draw_edge(pen)
        mark(pen)
        if not self.is_hurried:
            self._draw_grid(pen)  # last, since pygame would let faint art take on its colour

    def _tile(self, pen: Pen, place: _Place, mark: Callable[[Pen], None]) -> pygame.Surface:
        """One painted with stand-in art is painted again when there is time."""
        found, sprite_cache = self._tiles.get(place), self._sprite_cache
        if found and (place not in self._coarse or not sprite_cache.has_time()):
            return found
        camera = copy.copy(pen.camera)
        camera.show_pixels(pygame.Rect(place[0] * _TILE, place[1] * _TILE, _TILE, _TILE))
        tile_pen = Pen(Painter(pygame.Surface((_TILE, _TILE), pygame.SRCALPHA), camera.scale), camera)
        with sprite_cache.working():
            stand_ins = sprite_cache.stand_ins
            self._paint(tile_pen, mark)
            tile_pen.surface.set_alpha(255, pygame.RLEACCEL)  # mostly empty, so runs copy quickly
            # SDL packs it into runs, a sixth of the size, only when it is first copied. The sky covers this.
            pen.surface.blit(tile_pen.surface, pen.camera.viewport, (0, 0, 1, 1))
        (self._coarse.add if sprite_cache.stand_ins > stand_ins else self._coarse.discard)(place)
        return self._tiles.keep(place, tile_pen.surface)

    def _draw_grid(self, pen: Pen) -> None:
        camera, table = pen.camera, self._table
        left, top = camera.origin
        area = pygame.Rect(left, top, table.width * camera.ppi, table.height * camera.ppi).clip(
            camera.viewport
        )
        # Upright lines go on in bands, since one tall line would touch every row of the screen's memory.
        band, rows = pygame.Surface((area.w, _GRID_BAND), pygame.SRCALPHA), []
        for stride, ink in ((1, _GRID), (6, _SIXTH_INCH))[camera.zoom < 11 :]:
            down, across = _stroke((1, _GRID_BAND), ink), _stroke((area.w, 1), ink)
            xs, ys = (
                [start + round(inch * camera.ppi) for inch in range(stride, math.ceil(side), stride)]
                for start, side in ((left, table.width), (top, table.height))
            )
            band.fblits([(down, (x - area.left, 0)) for x in xs if area.left <= x < area.right])
            rows += [(across, (0, y - area.top)) for y in ys if area.top <= y < area.bottom]
        if not pen.surface.get_masks()[3]:  # runs skip the gaps, but would not blend into a tile's alpha
            band.set_alpha(255, pygame.RLEACCEL)
        if area:
            pen.surface.subsurface(area).fblits([(band, (0, y)) for y in range(0, area.h, _GRID_BAND)] + rows)

    def _draw_edge(self, pen: Pen) -> None:
        camera, width, height = pen.camera, self._table.width, self._table.height
        (left, top), thin = camera.origin, pen.paint.length(1)
        frame = pygame.Rect(left, top, round(width * camera.ppi), round(height * camera.ppi))
        pygame.draw.rect(pen.surface, _EDGE, frame.inflate(2 * thin, 2 * thin), thin)
        near = camera.viewport.inflate([2 * pen.paint.length(_RULER_POINTS)] * 2)
        stride, numbered = 1 if camera.zoom >= 6 else 6, 6 * math.ceil(6 / camera.zoom)
        for is_across in (True, False):
            sides = (frame.top, frame.bottom) if is_across else (frame.left, frame.right)
            low, high = (near.top, near.bottom) if is_across else (near.left, near.right)
            if not any(low < side < high for side in sides):
                continue
            for inch in range(0, int(width if is_across else height) + 1, stride):
                at, tick = round(inch * camera.ppi), pen.paint.length(4 if inch % 6 else 8)
                if not (
                    near.left < left + at < near.right if is_across else near.top < top + at < near.bottom
                ):
                    continue
                for start in (top - tick, frame.bottom) if is_across else (left - tick, frame.right):
                    pygame.draw.rect(
                        pen.surface,
                        _EDGE,
                        (left + at, start, thin, tick) if is_across else (start, top + at, tick, thin),
                    )
                if 0 < inch < (width if is_across else height) and inch % numbered == 0:
                    x, y = camera.to_points((inch, pen.inches(10)) if is_across else (pen.inches(12), inch))
                    pen.paint.text(
                        str(inch), FRect(x - 20, y - 8, 40, 16), theme.CAPTION, theme.FAINT, "centre"
                    )
