"""The way ahead in a chase, rushing past: a road by night, or a long passage."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Vector2

from game.ui.adventure.overlay.surroundings import glow
from game.ui.art.noise import ROUGH, Field, fractal, mix, rgb, seeded, smoothstep, to_surface
from game.ui.kit import theme

_VANISHING = Vector2(0.31, 0.5)
"""Of the window."""
_DARK = (0.5, 0.63)
"""Of the window's width: between these the picture fades out, for the prose."""
_PAINTED_WIDTH = 800
_STREAKS = 34
_CEILING = 2.5
_SILHOUETTE = (9, 8, 12)


@dataclass(frozen=True)
class Road:
    """A point of it has a `side`, from -1 to 1 between the verges, and a `nearness`, 0 at the horizon."""

    size: tuple[int, int]
    is_on_foot: bool
    seed: int

    @property
    def _half_width(self) -> float:
        return 0.52 if self.is_on_foot else 0.95

    @property
    def _bend(self) -> float:
        return 0 if self.is_on_foot else (0.2, -0.16, 0.05, -0.24, 0.26)[self.seed % 5]

    def point(self, side: float, nearness: float, height: float = 0) -> Vector2:
        """At a `height` of 1 it is level with the eye."""
        across = side * nearness * self._half_width + self._bend * max(0, 1 - nearness) ** 6
        down = nearness * (1 - height) / 2
        return Vector2(self.size).elementwise() * _VANISHING + Vector2(across, down) * self.size[1]

    def _highway(self, x: Field, y: Field) -> Field:
        rng, near = seeded(self.seed), np.maximum(2 * y, 1e-3)
        side = (x - self._bend * np.maximum(0, 1 - near) ** 6) / (near * self._half_width)
        dusk = np.exp(np.minimum(y, 0) * 7) * (0.45 + 0.55 * np.exp(-(((x - self._bend) * 1.5) ** 2)))
        sky = mix(rgb("#060916"), rgb("#a8583e"), dusk**2) + rgb("#1a1c3a") * dusk
        sky = sky * (1 + 0.16 * fractal(rng, x * 1.2, y * 9))
        for height, colour in ((0.05, "#231a2c"), (0.02, "#0d0b14")):
            ridge = -height * (1 + 0.45 * fractal(rng, x * 2.2, 0 * x)) - 0.05 * np.abs(x - self._bend)
            sky = mix(sky, rgb(colour), smoothstep(-0.002, 0.002, y - ridge))
        streaked = 1 + 0.16 * fractal(rng, np.clip(side, -30, 30) * 2.5, near * 0.25, ROUGH)
        ground = mix(rgb("#77736f"), rgb("#8a6844"), smoothstep(1.04, 1.12, np.abs(side))) * streaked
        ground = mix(ground, rgb("#fff4dc"), smoothstep(0.028, 0.012, np.abs(np.abs(side) - 0.96)))
        beams = np.exp(-((side * 0.72) ** 2)) * smoothstep(0.02, 0.4, near) * smoothstep(1.2, 0.45, near)
        ground = ground * (rgb((0.13, 0.12, 0.18)) + rgb((0.8, 0.74, 0.58)) * beams)
        view = mix(sky, ground, smoothstep(-0.002, 0.004, y))
        bonnet = y - 0.385 - 0.11 * x**2
        shine = rgb("#050507") + rgb("#40342e") * np.exp(-np.abs(bonnet) * 130)
        return mix(view, shine, smoothstep(-0.002, 0.002, bonnet))

    def _passage(self, x: Field, y: Field) -> Field:
        rng, wall = seeded(self.seed), np.abs(x) / self._half_width
        floor = np.maximum(2 * y, -2 * y / (_CEILING - 1))
        near = np.maximum(np.maximum(floor, wall), 1e-3)
        along = np.where(floor > wall, x / near, y / near)
        streaked = 1 + 0.2 * fractal(rng, np.clip(along, -9, 9) * 5, near * 0.3, ROUGH)
        wet = rgb("#c89858") * np.exp(-((x / near * 5) ** 2)) * 0.4
        stone = mix(rgb("#3a3438"), rgb("#262a32") + wet, smoothstep(-0.01, 0.01, floor - wall)) * streaked
        view = stone * (1 - 0.5 * smoothstep(0.3, 1.1, near)) * (1 - 0.55 * ((y < 0) & (floor > wall)))
        return mix(view, rgb("#c8a878"), 0.75 * np.exp(-np.hypot(x, y * 0.6) * 13))

    def painted(self) -> pygame.Surface:
        shape = self.size[0] / self.size[1]
        across = np.linspace(0, 1, _PAINTED_WIDTH, dtype=np.float32)[None, :]
        down = np.linspace(0, 1, round(_PAINTED_WIDTH / shape), dtype=np.float32)[:, None]
        x, y = np.broadcast_arrays((across - _VANISHING[0]) * shape, down - _VANISHING[1])
        view = (self._passage if self.is_on_foot else self._highway)(x, y)
        light = (1 - 0.92 * smoothstep(*_DARK, across)) * (1 - 0.5 * smoothstep(0.8, 1, down))
        return pygame.transform.smoothscale(to_surface(view * light), self.size)


_painted = lru_cache(maxsize=1)(Road.painted)


def _lit(surface: pygame.Surface, colour: theme.Rgb, at: Vector2, strength: float) -> theme.Rgb:
    """It comes out of whatever is behind it, and goes back into the dark by the prose."""
    x, y = (min(max(0, round(each)), side - 1) for each, side in zip(at, surface.size, strict=True))
    behind, clear = surface.get_at((x, y)), (_DARK[1] - 0.03 - at.x / surface.width) / (_DARK[1] - _DARK[0])
    return theme.mix((behind.r, behind.g, behind.b), colour, min(1, strength) * min(1, max(0, clear)))


def _passing(travelled: float, apart: float, count: int) -> list[tuple[int, float]]:
    """Things that stand so far apart: the number of each, and its distance. The farthest come first."""
    first = math.floor(travelled / apart) + 1
    return [(each, 0.7 + each * apart - travelled) for each in reversed(range(first, first + count))]


def _patch(surface: pygame.Surface, corners: list[Vector2], colour: theme.Rgb, strength: float) -> None:
    ink = _lit(surface, colour, (corners[0] + corners[2]) / 2, strength)
    pygame.draw.polygon(surface, ink, corners)
    pygame.draw.aalines(surface, ink, True, corners)


def _draw_roadside(surface: pygame.Surface, road: Road, travelled: float) -> None:
    for _, far in _passing(travelled, 2.4, 9):
        ends = 1 / (far + 1.1), min(0.76, 1 / far)
        if ends[0] < ends[1]:
            corners = [
                road.point(side * 0.022, ends[end]) for side, end in ((-1, 0), (1, 0), (1, 1), (-1, 1))
            ]
            _patch(surface, corners, (255, 222, 130), 4 / far)
    for _, far in _passing(travelled, 3.1, 8):
        for side, colour in ((-1.25, (255, 240, 220)), (1.25, (255, 70, 50))):
            top, trail = road.point(side, 1 / far, 0.5), road.point(side, 1 / (far + 0.9), 0.5)
            weight = max(1, round(road.size[1] / far / 70))
            post = _lit(surface, (120, 112, 100), top, 3 / far)
            pygame.draw.line(surface, post, road.point(side, 1 / far), top, weight)
            pygame.draw.aaline(surface, _lit(surface, colour, top, 7 / far), top, trail, weight)
    for _, far in _passing(travelled, 9, 3):
        foot, top, arm = (road.point(side, 1 / far, up) for side, up in ((-1.9, 0), (-1.9, 5), (-1.3, 5)))
        pygame.draw.lines(surface, (6, 5, 9), False, [foot, top, arm], max(1, round(road.size[1] / far / 30)))


def _draw_walls(surface: pygame.Surface, road: Road, travelled: float) -> None:
    for number, far in _passing(travelled, 1.1, 12):
        chance = Random(number)
        for side in (-1, 1):
            panes = [(0, 1.6, (8, 9, 14)), *[(1.0, 1.5, (214, 160, 84))] * (chance.random() < 0.4)]
            for low, high, colour in panes:
                spans = ((far, low), (far + 0.5, low), (far + 0.5, high), (far, high))
                corners = [road.point(side, 1 / away, up) for away, up in spans]
                _patch(surface, corners, colour, min(0.8, 2.6 / far))
    for _, far in _passing(travelled, 2.2, 5):
        lamp = glow(max(4, round(road.size[1] / far / 24) * 8), (200, 150, 80), 1.5)
        where = lamp.get_rect(center=road.point(0, 1 / far, _CEILING - 0.2))
        surface.blit(lamp, where, special_flags=pygame.BLEND_RGB_ADD)


def draw_fugitive(surface: pygame.Surface, road: Road, nearness: float, clock: float) -> None:
    """Someone in a long coat, from behind, running toward the light."""
    stride, foot = math.sin(clock * 11), road.point(0.18 * math.sin(clock * 0.9), nearness)
    tall, sway = road.size[1] * nearness * 0.66, 0.018 * stride

    def at(across: float, up: float) -> Vector2:
        return foot + Vector2(across, -up - 0.025 * abs(stride)) * tall

    def fill(*corners: tuple[float, float]) -> None:
        points = [at(*corner) for corner in corners]
        pygame.draw.polygon(surface, _SILHOUETTE, points)
        pygame.draw.aalines(surface, _SILHOUETTE, True, points)

    for side in (-1, 1):
        kick = max(0, side * stride)
        heel, hand = 0.24 * kick, 0.6 - 0.09 * side * stride
        fill(
            (side * 0.01, 0.46),
            (side * 0.11, 0.46),
            (side * 0.09, heel + 0.05),
            (side * 0.1, heel),
            (side * 0.035, heel),
        )
        shoulder, elbow = side * 0.125 + sway, side * (0.2 + 0.03 * kick)
        fill(
            (shoulder, 0.82),
            (elbow, hand + 0.03),
            (elbow - side * 0.04, hand - 0.07),
            (shoulder - side * 0.03, 0.72),
        )
        flap = side * (0.17 + 0.03 * math.sin(clock * 17 + side))
        fill(
            (sway, 0.88),
            (shoulder, 0.82),
            (side * 0.1, 0.58),
            (flap, 0.33 + 0.06 * kick),
            (side * 0.02, 0.34),
            (0, 0.45),
        )
    pygame.draw.aacircle(surface, _SILHOUETTE, at(sway * 1.4, 0.92), tall * 0.062)


def draw_streaks(surface: pygame.Surface, clock: float) -> None:
    """Dust, flying out from the vanishing point. It also makes a painted picture move."""
    centre, chance = Vector2(surface.size).elementwise() * _VANISHING, Random(0)
    for _ in range(_STREAKS):
        laps, out = divmod(chance.random() + clock * chance.uniform(1.4, 2.4), 1)
        way = Vector2(surface.height * 0.75, 0).rotate(chance.uniform(0, 360) + 137 * laps)
        start, end = (centre + way * (0.22 + share**2) for share in (out * 0.8, out))
        if end.x < surface.width * _DARK[0]:
            pygame.draw.aaline(surface, _lit(surface, (255, 236, 200), start, 0.34 * out), start, end)


def draw_road(surface: pygame.Surface, road: Road, clock: float) -> None:
    surface.blit(_painted(road))
    if road.is_on_foot:
        _draw_walls(surface, road, clock * 5)
    else:
        _draw_roadside(surface, road, clock * 19)
    stride = abs(math.sin(clock * 9)) * 0.012 if road.is_on_foot else abs(math.sin(clock * 31)) * 0.002
    surface.scroll(0, round(stride * surface.height))
