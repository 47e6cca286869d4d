"""Impact craters, for moons and rocks."""

import numpy as np

from game.ui.art.noise import Field, Rng, smoothstep
from game.ui.art.terrain.canvas import Canvas
from game.ui.art.terrain.footprint import Footprint


def craters(canvas: Canvas, footprint: Footprint, rng: Rng, dome: Field, warp: Field, count: int) -> Field:
    """Heights of bowls and rims. They are foreshortened where `dome` slopes, and bent by `warp`."""
    height = canvas.blank()
    largest = footprint.deepest * 0.27
    radii = (largest * (1 + np.arange(count) * 0.55) ** -0.62).tolist()
    for spot, radius in footprint.scatter(rng, radii, 0.9):
        sharpness = rng.uniform(0.45, 1)
        window, x, y = canvas.window(spot, radius * 1.7)
        if not x.size or not y.size:
            continue
        rise = dome[window] - dome[window][np.abs(y).argmin(), np.abs(x).argmin()]
        reach = np.sqrt(x * x + y * y + rise * rise) / radius + 0.045 * warp[window]
        bowl = smoothstep(0.3, 1.05, reach) ** 1.5 - 0.72
        height[window] += radius * 0.3 * sharpness * bowl * smoothstep(1.6, 0.9, reach)
    return height
