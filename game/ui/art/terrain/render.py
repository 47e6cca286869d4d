"""Choose a piece's painter and the resolution it works at."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from game.battle.content.table import Look, Terrain
from game.core.plane import Point
from game.ui.art.noise import Field, rgb, to_surface
from game.ui.art.terrain.asteroids import paint_asteroids
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.gas_giant import HALO, paint_limb
from game.ui.art.terrain.nebula import paint_nebula
from game.ui.art.terrain.planet import paint_planet
from game.ui.art.terrain.ring import paint_airlock, paint_ring
from game.ui.art.terrain.rock import paint_rock
from game.ui.art.terrain.station import paint_station
from game.ui.art.terrain.wreckage import paint_wreckage

MAX_SURFACE_SIDE = 4096
_MOST_PAINTED_PIXELS = 600_000
_LEAST_PAINTED_SIDE = 8
_EDGE_COLOUR = "#d8dce8"
_DOTS_APART, _DOT_RADIUS = 0.36, 0.04
"""Inches."""

_Painter = Callable[[Canvas, Footprint, int, Field | None], Picture]

_PAINTERS: dict[Look, tuple[_Painter, float]] = {
    # Each with how far it spills past the outline, as a share of the piece's greatest depth.
    "planet": (paint_planet, 0.14),
    "station": (paint_station, 0.02),
    "rock": (paint_rock, 0.02),
    "asteroids": (paint_asteroids, 0.15),
    "nebula": (paint_nebula, 0.3),
    "wreckage": (paint_wreckage, 0.15),
    "limb": (paint_limb, HALO),
    "ring": (paint_ring, 0.02),
    "airlock": (paint_airlock, 0.02),
}


@dataclass(frozen=True)
class TerrainArt:
    surface: pygame.Surface
    origin: Point
    """The table position of the surface's top-left corner, in inches."""
    pixels_per_inch: float
    """As asked, unless that would have made the surface wider or taller than MAX_SURFACE_SIDE."""


def render_terrain(piece: Terrain, pixels_per_inch: float) -> TerrainArt:
    paint, spill = _PAINTERS[piece.look]
    footprint = Footprint(piece.shape)
    margin = spill * footprint.deepest + 0.02
    width, height = footprint.width + 2 * margin, footprint.height + 2 * margin
    pixels_per_inch = min(pixels_per_inch, (MAX_SURFACE_SIDE - 1) / max(width, height))
    size = math.ceil(width * pixels_per_inch), math.ceil(height * pixels_per_inch)

    zoom = _painting_zoom(size, pixels_per_inch)
    columns, rows = (max(2, round(side * zoom)) for side in size)
    canvas = Canvas(-width / 2, -height / 2, pixels_per_inch * zoom, columns, rows)
    tint = rgb(piece.colour) if piece.colour else None
    picture = paint(canvas, footprint, piece.seed, tint)
    if piece.effect == "cover":
        picture = over((rgb(_EDGE_COLOUR), _dotted_edge(canvas, piece, footprint.middle)), picture)
    surface = to_surface(*picture)
    if surface.size != size:
        surface = pygame.transform.smoothscale(surface, size)
    x, y = footprint.middle
    return TerrainArt(surface, (x - width / 2, y - height / 2), pixels_per_inch)


def _dotted_edge(canvas: Canvas, piece: Terrain, middle: Point) -> Field:
    """Cover is dim and has no edge of its own, so without its colour it would be lost in the sky."""
    corners = np.array([*piece.shape.outline, piece.shape.outline[0]]) - middle
    along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    places = np.linspace(0, along[-1], max(8, round(along[-1] / _DOTS_APART)), endpoint=False)
    dots = canvas.blank()
    for spot in zip(*(np.interp(places, along, side).tolist() for side in corners.T), strict=True):
        window, x, y = canvas.window(spot, _DOT_RADIUS)
        dots[window] = np.maximum(dots[window], 0.7 * canvas.coverage(_DOT_RADIUS - np.hypot(x, y)))
    return dots


def _painting_zoom(size: tuple[int, int], pixels_per_inch: float) -> float:
    """Thumbnails are painted large, so that fine detail averages out, and huge pieces small."""
    wanted = max(2 if pixels_per_inch < 20 else 1, math.ceil(_LEAST_PAINTED_SIDE / max(size)))
    return min(wanted, math.sqrt(_MOST_PAINTED_PIXELS / (size[0] * size[1])))
