"""A model built up as a field of heights and seen from above, with x and y from -1 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Field = NDArray[np.float32]
Points = Sequence[Sequence[float]]
SIDES = (1, -1)


@dataclass(frozen=True)
class Paint:
    top: str
    edge: str
    gloss: float = 0.5
    glow: float = 0.0
    mottle: float = 0.12


def rgb(colour: str) -> Field:
    return np.array([part / 255 for part in ImageColor.getrgb(colour)], np.float32)


def blur(field: Field, radius: int) -> Field:
    """Three box blurs each way, which is nearly a Gaussian. Pillow's own takes only whole numbers."""
    width = 2 * radius + 1
    for _ in range(6):
        padded = np.pad(field, [(radius + 1, radius)] + [(0, 0)] * (field.ndim - 1), mode="edge")
        sums = padded.cumsum(0)
        field = ((sums[width:] - sums[:-width]) / width).swapaxes(0, 1)
    return field


def noise(size: tuple[int, int], cells: int, seed: int, octaves: int = 4) -> Field:
    """Smooth noise about 0, with so many of its largest bumps across the width."""
    random = np.random.default_rng(seed)
    total = np.zeros(size[::-1], np.float32)
    for octave in range(octaves):
        across = cells << octave
        grid = random.standard_normal((across * size[1] // size[0] + 1, across), np.float32)
        total += np.asarray(Image.fromarray(grid).resize(size, Image.Resampling.BICUBIC)) * 0.55 ** (
            octave + 1
        )
    return total


def curve(points: Points, steps: int) -> Field:
    """So many rows along a Catmull-Rom spline through the points."""
    given = np.array(points, np.float32)
    knots = np.vstack([2 * given[0] - given[1], given, 2 * given[-1] - given[-2]])
    along = np.linspace(0, len(given) - 1.0001, steps)
    t = (along % 1)[:, None]
    a, b, c, d = (knots[along.astype(int) + k] for k in range(4))
    return np.asarray(
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2, np.float32
    )


def around(x: float, y: float, radius: float, count: int, turn: float = 0) -> list[tuple[float, float]]:
    return [
        (x + radius * np.cos(a), y + radius * np.sin(a)) for a in turn + np.arange(count) * 2 * np.pi / count
    ]


class Relief:
    def __init__(self, size: int = 896, seed: int = 1) -> None:
        self._size = size
        self._axis = np.linspace(-1, 1, size, dtype=np.float32)
        self._height = np.full((size, size), -1, np.float32)
        self._colour = np.zeros((size, size, 3), np.float32)
        self._finish = np.zeros((size, size, 3), np.float32)
        self._grain = noise((size, size), size // 40, seed)

    def ball(self, x: float, y: float, radius: float, z: float, paint: Paint, tall: float = 1) -> None:
        rows, columns = (
            slice(max(self._pixel(at - radius), 0), max(self._pixel(at + radius) + 2, 0)) for at in (y, x)
        )
        inside = 1 - ((self._axis[columns] - x) ** 2 + (self._axis[rows, None] - y) ** 2) / radius**2
        dome = np.sqrt(inside.clip(0))
        self._raise((rows, columns), np.where(inside > 0, z + dome * radius * tall, -1), dome**3, paint)

    def stud(self, x: float, y: float, radius: float, paint: Paint, tall: float = 0.8) -> None:
        """A ball half sunk in whatever is there."""
        self.ball(x, y, radius, max(float(self._height[self._pixel(y), self._pixel(x)]), 0), paint, tall)

    def tube(self, spine: Points, z: float, paint: Paint, tall: float = 1, beads: int = 0) -> None:
        """A body through rows of x, y and radius. With `beads`, it shows as so many segments."""
        rough = curve(spine, 20)
        length = np.hypot(*np.diff(rough[:, :2], axis=0).T).sum()
        steps = beads or int(np.clip(12 * length / rough[:, 2].mean(), 8, 130 + 150 * length))
        for x, y, radius in curve(spine, steps):
            self.ball(x, y, max(radius, 0.004), z, paint, tall)

    def seam(self, line: Points, radius: float, paint: Paint, studs: int = 0) -> None:
        """A rib that lies on the surface or, with `studs`, a row of so many."""
        spots = curve(line, studs or 150)
        heights = [max(float(self._height[self._pixel(y), self._pixel(x)]), 0) for x, y in spots]
        for (x, y), z in zip(spots, heights, strict=True):
            self.ball(x, y, radius, z, paint, 0.8)

    def plate(
        self, outline: Points, z: float, paint: Paint, bevel: float = 0.012, smooth: bool = False
    ) -> None:
        corners = curve([*outline, outline[0]], 160) if smooth else np.array(outline)
        stencil = Image.new("F", (self._size, self._size))
        ImageDraw.Draw(stencil).polygon([(self._pixel(x), self._pixel(y)) for x, y in corners], 1)
        reach = max(round(bevel * self._size / 4), 1)
        left, top, right, bottom = stencil.getbbox() or (0, 0, 1, 1)
        window = slice(max(top - 1, 0), bottom + 1), slice(max(left - 1, 0), right + 1)
        inside = np.asarray(stencil)[window]
        dome = (blur(inside, reach) * 2 - 1).clip(0)
        self._raise(window, np.where(inside > 0, z + dome * bevel, -1), dome, paint)

    def picture(self, size: int) -> Image.Image:
        solid = (self._height > -1).astype(np.float32)
        gloss, glow, mottle = self._finish.transpose(2, 0, 1)
        height = self._height.clip(0)
        down, right = np.gradient(blur(height + self._grain * mottle * 0.012, 1) * self._size / 2)
        length = np.sqrt(1 + down**2 + right**2)
        lit = ((0.8 + 0.35 * right + 0.48 * down) / length).clip(0)
        shine = ((0.95 + 0.18 * right + 0.25 * down) / length).clip(0, 1) ** 45
        rim = ((0.1 - 0.55 * right - 0.75 * down) / length).clip(0) ** 3
        hollow = ((blur(height, self._size // 80) - height) * 13).clip(0, 0.7)
        light = (0.3 + 0.95 * lit) * (1 - hollow) * (1 + self._grain * mottle)
        colour = self._colour * (light * (1 - glow) + 1.1 * glow)[..., None]
        colour += (shine * gloss * 0.6)[..., None] + (rim * 0.22)[..., None] * rgb("#7fe0ff")
        halo = blur(self._colour * glow[..., None], self._size // 70) * 1.1
        alpha = np.maximum(solid, halo.max(2).clip(0, 1))
        colour = (colour * solid[..., None] + halo * (1 - 0.7 * glow[..., None])) / alpha.clip(0.001)[
            ..., None
        ]
        pixels = (np.dstack([colour, alpha]).clip(0, 1) * 255).astype(np.uint8)
        return Image.fromarray(pixels).resize((size, size), Image.Resampling.LANCZOS)

    def _pixel(self, at: float) -> int:
        return min(int((at + 1) / 2 * self._size), self._size - 1)

    def _raise(self, window: tuple[slice, slice], height: Field, middle: Field, paint: Paint) -> None:
        above = height > self._height[window]
        share = middle[above][:, None]
        self._height[window][above] = height[above]
        self._colour[window][above] = rgb(paint.top) * share + rgb(paint.edge) * (1 - share)
        self._finish[window][above] = paint.gloss, paint.glow, paint.mottle
