"""Things that grow, hang and stare."""

import math

import numpy as np

from artwork.ink.picture import Picture
from game.ui.art.ink.paths import Frame, Path, Point, spline
from game.ui.art.ink.shapes import Shape, blob, oval, stroke, strokes
from game.ui.art.noise import Field


def branches(
    p: Picture, root: Point, angle: float, length: float, radius: float, forks: int = 4, curl: float = 22
) -> Shape:
    """Veins, roots, cracks or a bare tree. `angle` is clockwise from the right, so -90 is up."""
    paths = []

    def grow(x: float, y: float, heading: float, long: float, thick: float, left: int) -> None:
        rows = [(x, y, thick)]
        for step in range(1, 5):
            heading += p.rng.normal(0, curl)
            x, y = (
                x + math.cos(math.radians(heading)) * long / 4,
                y + math.sin(math.radians(heading)) * long / 4,
            )
            rows.append((x, y, thick * (1 - step * (0.09 if left else 0.23))))
        paths.append(rows)
        if left:
            grow(x, y, heading, long * 0.75, thick * 0.64, left - 1)
            fork = rows[p.rng.integers(1, 4)]
            grow(*fork[:2], heading + p.rng.choice((-42, 42)), long * 0.7, thick * 0.5, left - 1)

    grow(*root, angle, length * 0.36, radius, forks)
    return strokes(paths, rough=0, taper=False)


def _along(p: Picture, path: Path, count: int) -> Field:
    rows = spline(path, step=2)
    return rows[np.sort(p.rng.integers(len(rows), size=count))]


def drips(p: Picture, edge: Path, count: int, length: float, radius: float = 2.5) -> Shape:
    """Threads of something thick that hang from an edge, each ending in a drop."""
    paths = []
    for x, y, _ in _along(p, edge, count):
        long, r = length * (0.12 + p.rng.random() ** 2) + radius * 6, radius * p.rng.uniform(0.5, 1.2)
        profile = ((-2, 2.4), (long * 0.15, 0.9), (long - r * 5, 0.35), (long - r * 1.5, 1), (long, 0.1))
        paths.append([(x, y + down, r * wide) for down, wide in profile])
    return strokes(paths, rough=0.3, taper=False)


def strands(p: Picture, start: Path, end: Path, count: int, radius: float = 3, sag: float = 30) -> Shape:
    """Sinew, web or cable, slung between two edges and thinnest in the middle."""
    paths = []
    for a, b in zip(_along(p, start, count), _along(p, end, count), strict=True):
        r, drop = radius * p.rng.uniform(0.3, 1.3), sag * p.rng.uniform(0.2, 1.4)
        profile = ((0, 2.4), (0.12, 1), (0.5, 0.45), (0.88, 1), (1, 2.4))
        paths.append(
            [(*np.add((a + (b - a) * t)[:2], (0, drop * 4 * t * (1 - t))), r * wide) for t, wide in profile]
        )
    return strokes(paths, taper=False)


def teeth(p: Picture, gum: Path, count: int, length: float, blunt: bool = False) -> Shape:
    """A crooked row. Along a gum drawn left to right they hang down, and right to left they stand up."""
    rows = spline(gum, step=1)[:, :2]
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(rows, axis=0).T))])
    half = along[-1] / count * 0.44
    profile = (
        ((0, 0.8), (0.5, 1), (0.9, 0.85), (1, 0.4)) if blunt else ((0, 1), (0.35, 0.9), (0.7, 0.5), (1, 0.03))
    )
    paths = []
    for share in (np.arange(count) + 0.5) / count:
        index = int(np.searchsorted(along, share * along[-1]).clip(1, len(rows) - 1))
        dx, dy = rows[index] - rows[index - 1]
        angle = math.atan2(dx, -dy) + p.rng.normal(0, 0.07 if blunt else 0.13)
        long = (
            length * (0.55 + 0.45 * math.sin(share * math.pi)) * p.rng.uniform(0.85 if blunt else 0.55, 1.15)
        )
        x, y = rows[index]
        paths.append(
            [(x + math.cos(angle) * long * t, y + math.sin(angle) * long * t, half * r) for t, r in profile]
        )
    return strokes(paths, rough=0, taper=False)


def eye(
    p: Picture,
    x: float,
    y: float,
    radius: float,
    iris: str = "#6a5a20",
    look: Point = (0, 0),
    opening: float = 0.55,
    turn: float = 0,
    bright: float = 0.8,
) -> None:
    """A wet human eye, sunk in whatever is behind it. `look` runs from -1 to 1."""
    at, o = Frame(x, y, radius, turn), opening
    lids = blob(at(f"-1,0.08! -0.45,{-o * 0.85} 0.3,{-o * 0.9} 1,0! 0.4,{o * 0.7} -0.4,{o * 0.7}"), 0)
    p.fill(oval(x, y, radius * 1.25, radius * (o + 0.3), turn).soft(radius * 0.16), "#080204", 0.85)
    p.fill(lids, "#4a1414")
    p.fill(oval(x, y + radius * 0.1, radius * 0.75, radius * o, turn).soft(radius * 0.13) & lids, "#e4d4b8")
    if radius > 30:
        for side in (-1, 1, -1, 1):
            vein = branches(p, at.point(side, 0), turn + 90 + side * 90, radius * 0.8, radius / 60, 3)
            p.fill(vein & lids, "#8a1818", 0.7)
    cx, cy = at.point(look[0] * 0.4, look[1] * 0.25 - 0.05)
    p.fill(oval(cx, cy, radius * 0.42) & lids, "#100808")
    p.fill(oval(cx, cy, radius * 0.36) & lids, iris)
    fibres = [Frame(cx, cy, radius, angle)("0.1,0 0.38,0") for angle in p.rng.uniform(0, 360, 40)]
    p.fill(strokes(fibres, 0.012, 0) & lids, "#000000", 0.4)
    p.fill(oval(cx, cy, radius * 0.16) & lids)
    p.fill(
        stroke(at(f"-1,0 -0.45,{-o * 0.85} 0.3,{-o * 0.9} 1,0"), 0.2, 0).soft(radius * 0.06) & lids,
        opacity=0.9,
    )
    p.fill(lids, opacity=1 - bright)
    p.add(oval(cx - radius * 0.16, cy - radius * 0.1, radius * 0.07, radius * 0.05) & lids, "#ffffff", bright)
