"""The edge of a gas giant too large for the table."""

import numpy as np

from game.ui.art.noise import ROUGH, Field, fractal, mix, ramp, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.curve import circle_of
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import SUN

_CLOUD = rgb("#d8b478")
_AIR = rgb("#bcd6f2")
_NIGHT = rgb((0.1, 0.115, 0.17))
HALO = 0.14
"""As a share of the piece's greatest depth."""


def paint_limb(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng, tint = seeded(seed), _CLOUD if tint is None else tint
    (left, top), radius = circle_of(footprint)
    x, y = (canvas.x - left) / radius, (canvas.y - top) / radius
    out = np.sqrt(x * x + y * y)
    z = np.sqrt(np.maximum(1 - out * out, 0))

    north, east = 0.9 * y + 0.2 * x - 0.38 * z, x / (1 + z)
    eddies = fractal(rng, east * 7, north * 9)
    bands = fractal(rng, east * 0.04, (north + 0.0022 * eddies) * 3.2, ROUGH) + 0.07 * eddies
    shades = [tint**2 * 0.66, tint**1.4 * 0.88, tint, mix(tint, rgb("#fff3df"), 0.6)]
    clouds = ramp(0.56 + 0.2 * bands, shades)

    daylight = 1.25 * x * SUN[0] + 0.55 * y * SUN[1] + 0.4 * z * SUN[2]
    day = smoothstep(-0.12, 0.75, daylight)
    colour: Field = clouds * (mix(rgb((1.0, 0.72, 0.55)), rgb((0.95, 0.93, 0.9)), day) * day + _NIGHT)
    air = mix(tint, _AIR, 0.6) * (0.25 + 0.75 * day)
    colour = mix(colour, air, 0.8 * (1 - z) ** 7)

    # Only the curved edge has air above it; where the table cuts the planet off, there is none.
    reach = footprint.deepest * HALO
    depth = footprint.depth(canvas, reach)
    altitude = np.clip(-depth / reach, 0, 1)
    halo = (0.5 * np.exp(-altitude * 6) + 0.25) * (1 - altitude) ** 2 * smoothstep(0.985, 0.998, out)
    return over((colour, canvas.coverage(depth)), (air, halo))
