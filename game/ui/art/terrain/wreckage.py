"""A drift of dead ships."""

import math

import numpy as np

from game.ui.art.noise import ROUGH, Field, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.dust import haze
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.fragments import EMBER, draw_girder, draw_hull_section, draw_plate
from game.ui.art.terrain.metalwork import Metalwork, paint_of

_BINNED_FRAGMENTS = ((1.35, 0.8, 0.075), (0.6, 0.28, 0.4), (0.24, 0.1, 1.5))
"""Largest and smallest size, and fragments to the square inch."""


def paint_wreckage(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    metal = rgb("#7d848e") if tint is None else mix(rgb("#7d848e"), tint, 0.6)
    unit = footprint.grain(1)
    area = footprint.area / unit**2
    sketch = Metalwork(canvas)
    for x, y, _ in footprint.spots(rng, round(area * 6)).tolist():
        size, heat = unit * rng.uniform(0.014, 0.034), rng.random()
        if heat > 0.9:
            sketch.disc((x, y), size, EMBER, 0, glow=1)
        else:
            sketch.disc((x, y), size, paint_of(metal, 0.5 + heat / 2), 0.1)

    sizes = [
        size * unit
        for largest, smallest, density in _BINNED_FRAGMENTS
        for size in np.linspace(largest, smallest, math.ceil(area * density)).tolist()
    ]
    for spot, size in reversed(footprint.scatter(rng, sizes, 0.82)):
        if size > 0.7 * unit:
            draw_hull_section(sketch, rng, spot, size, metal)
        elif size > 0.27 * unit and rng.random() < 0.35:
            draw_girder(sketch, rng, spot, size * 1.2, metal)
        else:
            draw_plate(sketch, rng, spot, size, metal)

    scorch = smoothstep(-0.4, 1.6, fractal(rng, canvas.x / (2 * unit), canvas.y / (2 * unit), ROUGH))
    fragments = sketch.lit(0.08 * unit, mix(rgb("#ffffff"), rgb("#6b5448"), scorch))
    return over(fragments, (mix(metal, rgb("#6e4a38"), 0.5), 0.24 * haze(canvas, footprint, rng)))
