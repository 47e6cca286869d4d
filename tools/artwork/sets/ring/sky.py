"""Saturn and the stars, and the windows that they are seen through."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Point, box, disc, floor, line, sprite, tile
from artwork.materials import lamp
from artwork.motifs import rivets
from artwork.sets.ring.metals import ALLOY, GUNMETAL, HULL
from game.ui.art.noise import Field, mix, rgb, seeded, smoothstep

_SPACE = lamp("#05060c")
_OPENING = 0.42
"""The sine of the angle at which the rings are seen."""
_SUN = (-0.62, -0.5, 0.6)
_RING_RADII = (1.22, 1.25, 1.5, 1.54, 1.75, 1.93, 1.96, 2.02, 2.04, 2.19, 2.205, 2.22, 2.26, 2.28)
_RING_COVER = (0, 0.2, 0.34, 0.8, 0.97, 0.92, 0.08, 0.1, 0.72, 0.62, 0.1, 0.6, 0.55, 0)


def _stripes(along: Field, count: int) -> Field:
    """From 0 to 1, in `count` uneven bands between -1 and 3."""
    return np.interp(along, np.linspace(-1, 3, count), seeded(count).random(count)).astype(np.float32)


def _ring_cover(reach: Field) -> Field:
    cover: Field = np.interp(reach, _RING_RADII, _RING_COVER).astype(np.float32)
    return cover * (0.78 + 0.22 * _stripes(reach, 420))


def _lay(c: Canvas, colour: Field, cover: Field) -> None:
    c.colour += (colour - c.colour) * cover
    c.alpha += (1 - c.alpha) * cover
    c.emission += (1 - c.emission) * cover


def _planet(c: Canvas, at: Point, radius: float, roll: float) -> None:
    cos, sin = float(np.cos(np.radians(roll))), float(np.sin(np.radians(roll)))
    u, v = (c.x - at[0]) / radius, (c.y - at[1]) / radius
    x, y = u * cos + v * sin, v * cos - u * sin
    lean = (1 - _OPENING**2) ** 0.5
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    north, toward = z * _OPENING - y * lean, z * lean + y * _OPENING
    band = north + 0.004 * c.noise(90, 20)
    clouds = mix(rgb("#c39a5e"), rgb("#f4e2b4"), 0.65 * _stripes(band, 46) + 0.35 * _stripes(band, 190))
    corner = (np.arctan2(toward, x) % (np.pi / 3)) - np.pi / 6
    from_pole = np.hypot(x, toward) * np.cos(corner) + (north < 0)
    clouds = mix(clouds, rgb("#8c9488"), 0.6 * smoothstep(0.62, 0.3, from_pole))
    clouds = mix(clouds, rgb("#4c6672"), 0.8 * smoothstep(0.27, 0.24, from_pole))
    to_rings = -north / (_SUN[2] * _OPENING - _SUN[1] * lean)
    shadowed = np.hypot(x + to_rings * _SUN[0], toward + to_rings * (_SUN[2] * lean + _SUN[1] * _OPENING))
    day = smoothstep(-0.12, 0.75, x * _SUN[0] + y * _SUN[1] + z * _SUN[2])
    day *= 1 - 0.8 * _ring_cover(shadowed) * (to_rings > 0)
    globe = np.clip((1 - np.hypot(x, y)) * radius / c.pitch / 2, 0, 1)
    _lay(c, clouds * (0.1 + 0.9 * day), globe)

    depth = y / _OPENING * lean
    reach, sunward = np.hypot(x, y / _OPENING), x * _SUN[0] + y * _SUN[1] + depth * _SUN[2]
    night = smoothstep(1.03, 0.97, reach * reach - sunward * sunward) * (sunward < 0)
    ice = mix(rgb("#a8967c"), rgb("#f0e4cc"), _stripes(reach, 120)) * (1 - 0.9 * night)
    _lay(c, ice, _ring_cover(reach) * (1 - globe * (y < 0)))


def _stars(c: Canvas, count: int) -> None:
    c.add(EVERYWHERE, _SPACE, 0)
    for _ in range(count):
        at = c.pick(3, c.size[0] * 100 - 3), c.pick(3, c.size[1] * 100 - 3)
        c.stain(disc(*at, 0.6 + 1.3 * c.pick(0, 1) ** 4), "#e4ecff", c.pick(0.35, 1))


def _frame(c: Canvas, panes: int, bar: float) -> None:
    wide, high = c.size[0] * 100, c.size[1] * 100
    for pane in range(1, panes):
        c.add(line([(wide * pane / panes, 0), (wide * pane / panes, high)], bar), GUNMETAL, 3, 2, base=0)
    c.add(box(-9, -9, wide + 9, high + 9) - box(13, 13, wide - 13, high - 13, 40), GUNMETAL, 4, 3, base=0)
    c.add(box(13, 13, wide - 13, high - 13, 40).outline(3), ALLOY, 2, 1.5, base=4)
    rivets(c, [(x, y) for x in range(50, wide, 50) for y in (6, high - 6)], ALLOY, 2.2)


@floor(8, kind="obstacle")
def stars(c: Canvas) -> None:
    _stars(c, 2 + c.variant % 4)


@tile(size=(16, 9))
def glass_floor(c: Canvas) -> None:
    _stars(c, 420)
    _planet(c, (800, 450), 335, -13)
    _frame(c, 1, 0)


@tile("obstacle", size=(6, 2), light=(4, "#f0dca8"))
def port(c: Canvas) -> None:
    _stars(c, 60)
    _planet(c, (390, 118), 150, -9)
    _frame(c, 3, 7)
    c.add(box(-9, -9, 609, 5), HULL, 1, base=5)


@tile("obstacle", size=(7, 4))
def far_saturn(c: Canvas) -> None:
    _stars(c, 90)
    _planet(c, (350, 200), 150, 16)


@sprite()
def saturn(c: Canvas) -> None:
    _planet(c, (50, 50), 23, -28)
