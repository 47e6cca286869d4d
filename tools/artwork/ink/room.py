"""Perspective. A spot is (right, up, away) in metres, and the floor is at up = 0."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from artwork.ink.picture import Picture
from game.ui.art.ink.paths import Point
from game.ui.art.ink.shapes import Shape, grid, overlap, polygons, window
from game.ui.art.noise import SMOOTH, Field, fractal, mix, rgb, seeded, smoothstep

Spot = tuple[float, float, float]
Span = tuple[float, float]
Pattern = Callable[[Field, Field], Field]
"""How bright a surface is at so many metres along and up it."""

_NEAREST = 0.15


def plaster(u: Field, v: Field) -> Field:
    """Stained, with damp running down it."""
    damp = smoothstep(0.3, 2, fractal(seeded(2), u * 1.3, v / 5))
    stained: Field = 0.9 + 0.09 * fractal(seeded(1), u / 2, v / 2) - 0.3 * damp
    return stained


def tiles(
    wide: float = 0.3, tall: float | None = None, chequer: float = 0, stagger: float = 0, joint: float = 0.012
) -> Pattern:
    def pattern(u: Field, v: Field) -> Field:
        high = tall or wide
        row = np.floor(v / high)
        along = u / wide + row * stagger
        column = np.floor(along)
        edge = np.minimum(
            (0.5 - np.abs(along - column - 0.5)) * wide, (0.5 - np.abs(v / high - row - 0.5)) * high
        )
        each: Field = 0.85 + 0.15 * np.sin(column * 12.9 + row * 78.2 + column * row * 3.7)
        each *= (0.25 + 0.75 * smoothstep(0, joint, edge)) * (1 - chequer * ((row + column) % 2))
        return plaster(u, v) * each

    return pattern


def bricks(size: float = 0.3) -> Pattern:
    return tiles(size, size / 2.6, stagger=0.5, joint=size / 16)


def planks(wide: float = 0.16) -> Pattern:
    boards = tiles(2.6, wide, stagger=0.37)
    return lambda u, v: boards(v, u)


def panels(size: float = 2) -> Pattern:
    return tiles(size, size * 0.6, stagger=0.5, joint=size / 50)


def veined(size: float = 1.5) -> Pattern:
    def pattern(u: Field, v: Field) -> Field:
        large, small = (
            np.abs(fractal(seeded(n), u * n / size / 2, v * n / size / 3, SMOOTH)) for n in (1, 3)
        )
        return (0.25 + 0.5 * smoothstep(0, 0.16, large) + large * 0.2) * (
            0.6 + 0.4 * smoothstep(0, 0.2, small)
        )

    return pattern


class Room:
    """A camera `eye` metres up at right = 0, away = 0. Its faces hide each other in any order.

    `vanish` is where the far distance is on the sheet, `turn` swings the camera right in degrees, and `fog`
    has swallowed most of what is `sight` metres off.
    """

    def __init__(
        self,
        p: Picture,
        vanish: Point = (420, 360),
        eye: float = 1.5,
        lens: float = 620,
        turn: float = 0,
        fog: str = "#000000",
        sight: float = 30,
    ) -> None:
        self.p, self.vanish, self.eye, self.lens, self.fog, self.sight = p, vanish, eye, lens, fog, sight
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        self._swing = np.array([(cos, 0, -sin), (0, 1, 0), (sin, 0, cos)])
        self._lamps: list[tuple[Field, Field, float]] = []
        self._depth = np.full(p.pixels.shape[1:], np.inf, np.float32)

    def at(self, right: float, up: float, away: float) -> Point:
        return self._project(self._seen((right, up, away)))

    def metre(self, away: float, right: float = 0) -> float:
        """How many pixels a metre covers there."""
        return float(self.lens / self._seen((right, 0, away))[2])

    def lamp(self, spot: Spot, colour: str, power: float = 1.5, reach: float = 3) -> None:
        """Lights the faces drawn from now on. Shapes are lit by the picture's own lights."""
        self._lamps.append((self._seen(spot), rgb(colour) * power, reach))

    def outline(self, corners: Sequence[Spot]) -> Shape:
        """A flat polygon as a shape: a window to fill, a pool of light to add."""
        seen = [self._seen(corner) for corner in corners]
        kept = []
        for a, b in zip(seen, seen[1:] + seen[:1], strict=True):
            if a[2] >= _NEAREST:
                kept.append(a)
            if (a[2] < _NEAREST) != (b[2] < _NEAREST):
                kept.append(a + (b - a) * (_NEAREST - a[2]) / (b[2] - a[2]))
        return polygons([[self._project(corner) for corner in kept] or [(-50, -50)] * 3])

    def pane(self, right: Span, up: Span, away: Span) -> Shape:
        """The outline of a rectangle, one of whose spans has no length."""
        return self.outline(_rectangle(right, up, away))

    def wall(
        self,
        right: Span,
        up: Span,
        away: Span,
        colour: str,
        pattern: Pattern | None = plaster,
        wet: float = 0,
        glow: float = 0,
    ) -> Shape:
        """A wall, floor or ceiling: a rectangle, one of whose spans has no length."""
        return self.face(_rectangle(right, up, away), colour, pattern, wet, glow)

    def box(self, right: Span, up: Span, away: Span, colour: str, pattern: Pattern | None = plaster) -> None:
        if not min(right) <= 0 <= max(right):
            side = min(right, key=abs)
            self.wall((side, side), up, away, colour, pattern)
        if not min(up) <= self.eye <= max(up):
            level = min(up, key=lambda height: abs(height - self.eye))
            self.wall(right, (level, level), away, colour, pattern)
        self.wall(right, up, (min(away), min(away)), colour, pattern)

    def hall(
        self,
        right: Span,
        tall: float,
        long: float,
        walls: str,
        floor: str,
        pattern: Pattern = plaster,
        flooring: Pattern = plaster,
        wet: float = 0,
    ) -> None:
        """A floor, a ceiling and three walls."""
        self.wall(right, (0, 0), (0, long), floor, flooring, wet)
        self.wall(right, (tall, tall), (0, long), walls)
        self.wall(right, (0, tall), (long, long), walls, pattern)
        for side in right:
            self.wall((side, side), (0, tall), (0, long), walls, pattern)

    def face(
        self,
        corners: Sequence[Spot],
        colour: str,
        pattern: Pattern | None = plaster,
        wet: float = 0,
        glow: float = 0,
    ) -> Shape:
        """Any flat polygon, lit by the lamps or, given `glow`, by itself. Returns what shows of it."""
        shape = self.outline(corners)
        box = overlap(shape.box, self.p.box)
        if not box:
            return shape
        first, second, last = (self._seen(corners[index]) for index in (0, 1, -1))
        along = (second - first) / np.linalg.norm(second - first)
        normal = np.cross(along, last - first)
        normal /= np.linalg.norm(normal) * (-1 if normal @ first > 0 else 1)
        alpha = shape.alpha_in(box)
        x, y = grid(box)
        dx, dy = np.broadcast_arrays((x - self.vanish[0]) / self.lens, (self.vanish[1] - y) / self.lens)
        nx, ny, nz = normal.tolist()
        depth = float(normal @ first) / np.minimum(dx * nx + dy * ny + nz, -1e-5)
        nearest = self._depth[window(box, self.p.box)]
        shown = (alpha > 0) & (depth < nearest * 1.002)
        alpha = np.where(np.isinf(nearest), (alpha * 2).clip(0, 1), alpha) * shown
        nearest[shown & (alpha > 0.9)] = depth[shown & (alpha > 0.9)]
        z = depth[shown]
        spots = np.stack([dx[shown] * z, dy[shown] * z, z])
        offsets = spots - first[:, None].astype(np.float32)
        u, v = (
            np.einsum("i,ij", axis.astype(np.float32), offsets) for axis in (along, np.cross(normal, along))
        )
        marks = pattern(u, v) if pattern else np.ones_like(u)
        light, gleam = (glow, 0) if glow else self._lit(spots, normal.astype(np.float32), wet, u, v)
        lit = (rgb(colour)[:, 0] * light + gleam) * marks
        lit = mix(lit, rgb(self.fog)[:, 0], 1 - np.exp(-((z / self.sight) ** 1.3) * (0.6 if glow else 1.6)))
        under = self.p.under(box)
        under[:, shown] = mix(under[:, shown], lit, alpha[shown])
        return Shape(*box[:2], alpha)

    def _lit(self, spots: Field, normal: Field, wet: float, u: Field, v: Field) -> tuple[Field, Field]:
        light = rgb(self.p.ambient)[:, 0] * np.ones_like(u)
        gleam = np.zeros_like(light)
        for spot, colour, reach in self._lamps:
            towards = spot[:, None].astype(np.float32) - spots
            far = np.sqrt((towards**2).sum(0)) + 1e-4
            towards /= far
            facing = np.einsum("i,ij", normal, towards).clip(0)
            light += colour[:, 0] * (facing**0.6 / (1 + (far / reach) ** 2.6))
            if wet:
                half = towards - spots / np.sqrt((spots**2).sum(0))
                mirror = np.einsum("i,ij", normal, half) / np.sqrt((half**2).sum(0))
                ripples = fractal(seeded(3), u / 1.2, v / 0.8) * 0.016
                gleam += colour[:, 0] * (
                    smoothstep(0.955, 1.02, mirror + ripples) ** 2 * wet / (1 + (far / reach / 2.5) ** 2)
                )
        return light, gleam

    def _seen(self, spot: Spot) -> Field:
        seen: Field = self._swing @ (spot[0], spot[1] - self.eye, spot[2])
        return seen

    def _project(self, seen: Field) -> Point:
        scale = self.lens / max(seen[2], _NEAREST)
        return float(self.vanish[0] + seen[0] * scale), float(self.vanish[1] - seen[1] * scale)


def _rectangle(right: Span, up: Span, away: Span) -> list[Spot]:
    (x0, x1), (y0, y1), (z0, z1) = right, up, away
    if y0 == y1:
        return [(x0, y0, z0), (x1, y0, z0), (x1, y0, z1), (x0, y0, z1)]
    return [(x0, y0, z0), (x1, y0, z1), (x1, y1, z1), (x0, y1, z0)]
