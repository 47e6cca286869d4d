"""What lies still: the sky, the grid, the ruled edge and the terrain."""

import math

import pygame
from pygame import FRect

from game.content.table import Table
from game.ui.art.starfield import Starfield
from game.ui.art.studio import Recent, Studio, area_of
from game.ui.art.terrain import TerrainArt
from game.ui.kit import theme
from game.ui.table.pen import Pen

_LARGEST_KEPT = 3_000_000
"""Pixels. Only the visible part of a larger piece is scaled."""
_EDGE: theme.Rgb = (86, 108, 146)


class Ground:
    def __init__(self, table: Table, starfield: Starfield, studio: Studio) -> None:
        self._table, self._starfield, self._studio = table, starfield, studio
        self._scaled: Recent[pygame.Surface] = Recent(12_000_000, area_of)
        self._picture: pygame.Surface | None = None
        self._pictured: object = None

    def draw(self, pen: Pen) -> None:
        camera = pen.camera
        view = (camera.centre, camera.ppi, tuple(camera.viewport), camera.scale)
        if self._picture and self._pictured == view:
            pen.surface.blit(self._picture, camera.viewport)
            return
        window = pen.surface.subsurface(camera.viewport)
        self._starfield.draw(
            window, (camera.centre[0] * 30 * camera.scale, camera.centre[1] * 30 * camera.scale)
        )
        self._draw_grid(pen)
        self.draw_terrain(pen)
        self._draw_edge(pen)
        self._picture, self._pictured = window.copy(), None if self._studio.is_behind else view

    def _draw_grid(self, pen: Pen) -> None:
        camera, table = pen.camera, self._table
        left, top = camera.to_screen((0, 0))
        area = pygame.Rect(left, top, table.width * camera.ppi, table.height * camera.ppi).clip(
            camera.viewport
        )
        stride = 1 if camera.zoom >= 11 else 6

        def brighten(line: pygame.Rect, inch: int) -> None:
            if line := line.clip(area):
                pen.surface.fill((4, 6, 9) if inch % 6 else (10, 14, 21), line, pygame.BLEND_RGB_ADD)

        for inch in range(stride, math.ceil(table.width), stride):
            brighten(pygame.Rect(round(left + inch * camera.ppi), area.top, 1, area.h), inch)
        for inch in range(stride, math.ceil(table.height), stride):
            brighten(pygame.Rect(area.left, round(top + inch * camera.ppi), area.w, 1), inch)

    def draw_terrain(self, pen: Pen) -> None:
        camera = pen.camera
        for index, piece in sorted(
            enumerate(self._table.terrain), key=lambda entry: entry[1].effect == "solid"
        ):
            left, top, right, bottom = piece.shape.bounds
            box = FRect(
                camera.to_screen((left, top)), ((right - left) * camera.ppi, (bottom - top) * camera.ppi)
            )
            if box.scale_by(1.4).colliderect(camera.viewport):
                self._draw_piece(pen, index, self._studio.terrain(piece, camera.ppi))

    def _draw_piece(self, pen: Pen, index: int, art: TerrainArt) -> None:
        factor = pen.camera.ppi / art.pixels_per_inch
        x, y = pen.camera.to_screen(art.origin)
        if area_of(art.surface) * factor**2 <= _LARGEST_KEPT:
            key = (index, art.pixels_per_inch, pen.camera.ppi)
            size = max(1, round(art.surface.width * factor)), max(1, round(art.surface.height * factor))
            image = self._scaled.get(key) or self._scaled.keep(
                key, pygame.transform.smoothscale(art.surface, size)
            )
            pen.surface.blit(image, (round(x), round(y)))
            return
        view = pen.camera.viewport
        part = pygame.Rect(
            (view.x - x) / factor - 1, (view.y - y) / factor - 1, view.w / factor + 3, view.h / factor + 3
        )
        if part := part.clip(art.surface.get_rect()):
            image = pygame.transform.smoothscale_by(art.surface.subsurface(part), factor)
            pen.surface.blit(image, (round(x + part.x * factor), round(y + part.y * factor)))

    def _draw_edge(self, pen: Pen) -> None:
        width, height = self._table.width, self._table.height
        pen.line([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], _EDGE, 1)
        stride = 1 if pen.camera.zoom >= 6 else 6
        numbered = 6 * math.ceil(6 / pen.camera.zoom)
        for along, is_across in ((width, True), (height, False)):
            for inch in range(0, int(along) + 1, stride):
                tick = pen.inches(3 if inch % 6 else 7)
                for near, far in (
                    (0.0, -tick),
                    (height, height + tick) if is_across else (width, width + tick),
                ):
                    pen.line(
                        [(inch, near), (inch, far)] if is_across else [(near, inch), (far, inch)], _EDGE, 1
                    )
                if inch and inch % numbered == 0:
                    x, y = pen.camera.to_points(
                        (inch, -pen.inches(15)) if is_across else (-pen.inches(17), inch)
                    )
                    pen.paint.text(
                        str(inch), FRect(x - 20, y - 8, 40, 16), theme.CAPTION, theme.FAINT, "centre"
                    )
