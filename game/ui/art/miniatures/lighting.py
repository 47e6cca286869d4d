"""Paints and lights a relief. The lamp is nearly overhead, so a sprite looks right at any heading."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.battle.content.style import Style
from game.ui.art.miniatures.height_map import HeightMap
from game.ui.art.miniatures.model import Paint
from game.ui.art.miniatures.pixels import Grid, axis, haze, rgb, saturate
from game.ui.art.miniatures.textures import look_up

_LAMP = (0.24, -0.50, 0.83)
_NORMALS = 256
_SKIN_DEPTH = 0.004
_BATCH = 16_384
"""Pixels lit at once. Each needs some forty working numbers, so a large hull is done in parts."""
_SHADE_TINT = np.array([0.92, 0.96, 1.14], np.float32)[:, None]


@dataclass(frozen=True)
class Finish:
    """How a family's hull takes the light, each from 0 to 1."""

    gloss: float = 0.3
    mirror: float = 0.0
    edge_highlight: float = 0.3


def _palette(style: Style) -> Grid:
    hull, trim, accent, glow = (rgb(colour) for colour in (style.hull, style.trim, style.accent, style.glow))
    colours = {
        Paint.HULL: hull,
        Paint.TRIM: trim,
        Paint.ACCENT: accent,
        Paint.DARK: trim * 0.36 + 0.03,
        Paint.STEEL: hull * 0.25 + 0.58,
        Paint.GLASS: accent * 0.9,
        Paint.GLOW: glow * 0.3,
        Paint.EMBER: glow * 0.12,
    }
    return np.array([np.zeros(3), *(colours[paint] for paint in Paint)], np.float32).T.copy()


def _by_paint(default: float, special: dict[Paint, float]) -> Grid:
    return np.array([0, *(special.get(paint, default) for paint in Paint)], np.float32)


@cache
def _lit_sphere(mirror: float) -> tuple[Grid, Grid]:
    """Diffuse and specular light for every normal, so that lighting a pixel is one look-up."""
    x, y = axis(_NORMALS)[None, :], axis(_NORMALS)[:, None]
    z = np.sqrt(saturate(1 - x * x - y * y))
    facing = saturate(x * _LAMP[0] + y * _LAMP[1] + z * _LAMP[2])
    bounce = saturate(-0.3 * x + 0.95 * y - 0.35)
    matt = 0.27 + 0.94 * facing**1.5 + 0.26 * bounce
    # Polished metal shows a bright sky, a dark horizon and a lit floor.
    chrome = np.interp(
        facing, (0, 0.2, 0.42, 0.6, 0.7, 0.76, 0.9, 1), (0.8, 1.05, 0.6, 0.26, 0.22, 0.95, 0.78, 1.15)
    )
    glint = saturate(x * 0.2 - y * 0.42 + z * 0.885)
    specular = 0.7 * glint**70 + 0.3 * glint**12 + 0.35 * bounce**2
    diffuse = matt * (1 - mirror) + chrome * mirror
    return diffuse.astype(np.float32).ravel(), specular.astype(np.float32).ravel()


def light(height_map: HeightMap, style: Style, finish: Finish) -> tuple[Grid, Grid]:
    """The hull's colour, and how brightly each pixel glows. Both are zero off the hull."""
    rows, columns = height_map.height.shape
    covered = np.flatnonzero(height_map.paint > 0)
    skin = look_up(height_map.texel.take(covered))
    embossed = height_map.height.ravel().copy()
    embossed[covered] += (skin[0] - 1) * _SKIN_DEPTH
    smoothed = haze(height_map.height, 0.08 / height_map.pitch)
    image = np.zeros((4, rows * columns), np.float32)
    for first in range(0, covered.size, _BATCH):
        batch = slice(first, first + _BATCH)
        colour, emission = _shade(
            height_map, covered[batch], skin[:, batch], embossed, smoothed, style, finish
        )
        for plane, values in zip(image, (*colour, emission), strict=True):
            plane[covered[batch]] = values
    return image[:3].reshape(3, rows, columns), image[3].reshape(rows, columns)


def _shade(
    height_map: HeightMap,
    covered: NDArray[np.intp],
    skin: Grid,
    embossed: Grid,
    smoothed: Grid,
    style: Style,
    finish: Finish,
) -> tuple[Grid, Grid]:
    """`embossed` is the relief's height with its skin pressed in, and `smoothed` is that height blurred."""
    tone, ink, lamps = skin
    paint, height = height_map.paint.take(covered).astype(np.intp), height_map.height.take(covered)
    columns = height_map.height.shape[1]

    def nearby(right: int, down: int, source: Grid = height_map.height) -> Grid:
        return source.take(covered + (down * columns + right), mode="clip")

    slope_x = (nearby(-1, 0, embossed) - nearby(1, 0, embossed)) / (2 * height_map.pitch)
    slope_y = (nearby(0, -1, embossed) - nearby(0, 1, embossed)) / (2 * height_map.pitch)
    middle = _NORMALS / 2
    to_unit = (middle - 0.01) / np.sqrt(1 + slope_x * slope_x + slope_y * slope_y)
    normal = (slope_y * to_unit + middle).astype(np.intp) * _NORMALS + (slope_x * to_unit + middle).astype(
        np.intp
    )
    diffuse, specular = (table.take(normal) for table in _lit_sphere(finish.mirror))

    step = max(1, round(0.009 / height_map.pitch))
    around = nearby(step, 0) + nearby(-step, 0) + nearby(0, step) + nearby(0, -step)
    convexity = (4 * height - around) / (step * height_map.pitch)
    hollow = smoothed.take(covered) - height
    shadow = np.zeros_like(height)
    for distance in (0.014, 0.03, 0.05):
        reach = distance / height_map.pitch
        blocker = nearby(round(reach * 0.43), -round(reach * 0.9))
        shadow += saturate((blocker - height - distance * 1.1) * 50)
    openness = (
        (1 - 0.17 * shadow) * (1 - 0.5 * saturate(hollow * 22)) * (1 - 0.4 * saturate(-convexity * 0.5))
    )

    palette = _palette(style)
    albedo = palette.take(paint, axis=1)
    albedo += (palette[:, Paint.ACCENT, None] - albedo) * ink
    brightness = diffuse * openness * tone
    # Shade deepens a colour as well as darkening it, as a painter's wash does.
    hue = albedo / (albedo.max(axis=0) + 1e-3)
    colour = albedo * brightness * (1 + (hue * _SHADE_TINT - 1) * saturate(1 - brightness) * 0.8)
    gloss = _by_paint(finish.gloss, {Paint.STEEL: 0.6, Paint.GLASS: 1.1, Paint.DARK: 0.15}).take(paint)
    sheen = (specular * gloss + saturate(convexity - 0.3) * finish.edge_highlight) * openness * tone
    colour += sheen * (0.55 + 0.45 * albedo)

    emission = _by_paint(0, {Paint.GLOW: 1, Paint.EMBER: 0.6, Paint.GLASS: 0.08}).take(paint)
    emission = np.maximum(emission * tone * (0.6 + 0.4 * diffuse), lamps)
    colour += (rgb(style.glow)[:, None] * 1.25 + 0.04 - colour) * saturate(emission)
    return saturate(colour), emission
