"""The thin dust that shows how far a field of loose pieces reaches."""

from game.ui.art.noise import Field, Rng, fractal, smoothstep
from game.ui.art.terrain.canvas import Canvas
from game.ui.art.terrain.footprint import Footprint


def haze(canvas: Canvas, footprint: Footprint, rng: Rng) -> Field:
    """Density from 0 to 1, gone by a seventh of the greatest depth outside the edge."""
    size = footprint.grain(3.5)
    wisps = smoothstep(-2, 2, fractal(rng, canvas.x / size, canvas.y / size))
    inward = footprint.soft_depth(canvas, 0.05) / footprint.deepest
    return smoothstep(-0.14, 0.2, inward - 0.12 * (1 - wisps)) * (0.35 + 0.65 * wisps)
