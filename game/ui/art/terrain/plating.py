"""The panels and machinery that cover a station's decks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.core.plane import Point, edges
from game.ui.art.noise import Field, Rng
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.metalwork import Metalwork, Paint, paint_of

_WINDOW = (255, 214, 140)
_SOLAR_CELL = (44, 74, 128)
_ACCENT = (196, 128, 56)
_MOST_BAYS = 700


@dataclass(frozen=True)
class _Panel:
    """A rectangle on a turned grid, or on rings round the middle when there is no `heading`."""

    left: float
    top: float
    right: float
    bottom: float
    heading: float | None

    @property
    def size(self) -> tuple[float, float]:
        stretch = (self.top + self.bottom) / 2 if self.heading is None else 1
        return (self.right - self.left) * stretch, self.bottom - self.top

    def at(self, across: float, down: float) -> Point:
        u, v = self.left + (self.right - self.left) * across, self.top + (self.bottom - self.top) * down
        if self.heading is None:
            return v * math.cos(u), v * math.sin(u)
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return u * cos - v * sin, u * sin + v * cos

    def patch(self, left: float, top: float, right: float, bottom: float) -> list[Point]:
        """The corners of a part of the panel, given in shares of it."""
        stops = (left, (left + right) / 2, right) if self.heading is None else (left, right)
        return [self.at(stop, top) for stop in stops] + [self.at(stop, bottom) for stop in stops[::-1]]

    def halves(self, share: float) -> tuple["_Panel", "_Panel"]:
        left, top, right, bottom, heading = self.left, self.top, self.right, self.bottom, self.heading
        if self.size[0] > self.size[1] * 1.3:
            cut = left + (right - left) * share
            return _Panel(left, top, cut, bottom, heading), _Panel(cut, top, right, bottom, heading)
        cut = top + (bottom - top) * share
        return _Panel(left, top, right, cut, heading), _Panel(left, cut, right, bottom, heading)


def draw_plating(sketch: Metalwork, footprint: Footprint, rng: Rng, metal: Field, bay: float) -> None:
    """Cover the footprint in panels cut from bays about `bay` inches a side."""
    bay = max(bay, footprint.span / math.sqrt(_MOST_BAYS * 4))
    bays = _rings(footprint.radius, bay) if footprint.radius else _grid(footprint, bay)
    for whole in bays:
        if footprint.depth_at(whole.at(0.5, 0.5)) < -bay:
            continue
        for panel in _divided(whole, rng, 2):
            tone, height, kind = rng.uniform(0.84, 1.08), rng.uniform(0.3, 0.42), rng.random()
            gap_x, gap_y = (0.017 * bay / side for side in panel.size)
            sketch.polygon(panel.patch(gap_x, gap_y, 1 - gap_x, 1 - gap_y), paint_of(metal, tone), height)
            if footprint.depth_at(panel.at(0.5, 0.5)) > 0:
                _draw_fitting(sketch, panel, kind, bay, metal)


def _grid(footprint: Footprint, bay: float) -> Iterator[_Panel]:
    """Bays that run along the outline's longest edge."""
    start, end = max(edges(footprint.corners), key=lambda edge: math.dist(*edge))
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = np.array(footprint.corners).T
    u, v = x * math.cos(heading) + y * math.sin(heading), y * math.cos(heading) - x * math.sin(heading)
    for top, bottom in _spans(float(v.min()), float(v.max()), bay):
        for left, right in _spans(float(u.min()), float(u.max()), bay * 1.4):
            yield _Panel(left, top, right, bottom, heading)


def _rings(radius: float, bay: float) -> Iterator[_Panel]:
    for inner, outer in _spans(radius * 0.2, radius * 1.02, bay):
        for left, right in _spans(0, math.tau, min(0.5, bay * 1.3 / outer)):
            yield _Panel(left, inner, right, outer, None)


def _spans(first: float, last: float, length: float) -> list[tuple[float, float]]:
    count = max(1, round((last - first) / length))
    step = max(last - first, 1e-3) / count
    return [(first + index * step, first + (index + 1) * step) for index in range(count)]


def _divided(panel: _Panel, rng: Rng, cuts: int) -> Iterator[_Panel]:
    if cuts == 0 or rng.random() < 0.25:
        yield panel
        return
    for half in panel.halves((0.35, 0.5, 0.65)[rng.integers(3)]):
        yield from _divided(half, rng, cuts - 1)


def _draw_fitting(sketch: Metalwork, panel: _Panel, kind: float, bay: float, metal: Field) -> None:
    width, height = panel.size
    if kind < 0.16:
        sketch.polygon(panel.patch(0.1, 0.3, 0.9, 0.7), paint_of(metal, 0.3), 0.25)
        _draw_slats(sketch, panel, round(width / bay * 6), (0.44, 0.56), _WINDOW, 0.25, glow=1)
    elif kind < 0.26:
        sketch.polygon(panel.patch(0.12, 0.2, 0.88, 0.8), paint_of(metal, 0.3), 0.15)
        _draw_slats(sketch, panel, round(width / bay * 7), (0.2, 0.8), paint_of(metal, 0.8), 0.35)
    elif kind < 0.4:
        sketch.polygon(panel.patch(0.18, 0.2, 0.82, 0.8), paint_of(metal, 1.1), 0.75)
        sketch.polygon(panel.patch(0.3, 0.38, 0.55, 0.62), paint_of(metal, 0.7), 0.9)
    elif kind < 0.47:
        radius = min(width / 2, height) * 0.34
        for across in (0.3, 0.7):
            sketch.disc(panel.at(across, 0.5), radius, paint_of(metal, 0.9), 0.7)
            sketch.disc(panel.at(across, 0.5), radius * 0.6, paint_of(metal, 1.2), 0.9)
    elif kind < 0.54:
        sketch.polygon(panel.patch(0.1, 0.12, 0.9, 0.88), paint_of(metal, 0.5), 0.4)
        for rows in ((0.17, 0.46), (0.54, 0.83)):
            _draw_slats(sketch, panel, round(width / bay * 5), rows, _SOLAR_CELL, 0.42, fill=0.8)
    elif kind < 0.62:
        for down in (0.3, 0.5, 0.7):
            sketch.polygon(panel.patch(0.04, down - 0.04, 0.96, down + 0.04), paint_of(metal, 0.95), 0.6)
    elif kind < 0.66:
        sketch.polygon(panel.patch(0.1, 0.15, 0.9, 0.4), _ACCENT, 0.42)


def _draw_slats(
    sketch: Metalwork,
    panel: _Panel,
    count: int,
    rows: tuple[float, float],
    paint: Paint,
    height: float,
    glow: float = 0,
    fill: float = 0.42,
) -> None:
    pitch = 0.72 / max(count, 1)
    for index in range(count):
        left = 0.14 + pitch * (index + (1 - fill) / 2)
        sketch.polygon(panel.patch(left, rows[0], left + pitch * fill, rows[1]), paint, height, glow)
