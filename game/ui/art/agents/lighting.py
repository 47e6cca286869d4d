"""Lights a canvas from the upper left, and shrinks it to a picture."""

from typing import Literal

import numpy as np
import pygame

from game.ui.art.agents.canvas import Canvas
from game.ui.art.miniatures.pixels import shrink, to_surface
from game.ui.art.noise import Field, blur, mix, rgb, smoothstep

_COOL_SHADE = rgb((0.9, 0.94, 1.12))
_SIDE_PER_HEIGHT = 0.36


def picture(
    canvas: Canvas, pixels: int, quarter_turns: int = 0, overhead: bool = False, inked: bool = False
) -> pygame.Surface:
    """`pixels`, the side of a tile, must divide the canvas's. The model is turned clockwise under the lamp.

    Solids show a little of their near side, except `overhead`, which suits a picture that will be rotated.
    An `inked` picture has a dark outline, to part it from any floor.
    """
    colour, alpha, height, gloss, emission, halo = (
        np.rot90(layer, -quarter_turns, (-2, -1))
        for layer in (canvas.colour, canvas.alpha, canvas.height, canvas.gloss, canvas.emission, canvas.halo)
    )
    relief = _Relief(height, canvas.pitch, "wrap" if canvas.seamless else "edge")
    diffuse, glint = relief.lit()
    lit: Field = colour * diffuse * (1 + (_COOL_SHADE - 1) * np.clip(1 - diffuse, 0, 1) * 1.5)
    lit += glint * gloss * (0.65 * alpha + 0.5 * colour)
    lit = mix(lit, colour, emission)
    if alpha.min() < 0.5:
        if not overhead:
            lit, alpha = relief.with_sides(lit, colour, alpha)
        if inked:
            solid = smoothstep(0.85, 1, alpha) * (height > 0.05)
            alpha = alpha + (1 - alpha) * 0.9 * smoothstep(0.02, 0.2, blur(solid, 1 / canvas.pitch))
        alpha = alpha + (1 - alpha) * relief.ground_shadow(0 if overhead else 3)
    lit = lit * (1 - halo[3]) + halo[:3]
    alpha = alpha + (1 - alpha) * halo[3]
    factor = canvas.pixels // pixels
    return to_surface(shrink(np.clip(lit, 0, 1), factor), shrink(alpha, factor))


class _Relief:
    def __init__(self, height: Field, pitch: float, beyond: Literal["wrap", "edge"]) -> None:
        self.height, self.pitch = height, pitch
        self._margin = round(14 / pitch) + 1
        self._padded = np.pad(height, self._margin, mode=beyond)

    def nearby(self, right: int, down: int, padded: Field | None = None) -> Field:
        rows, columns = self.height.shape
        top, left = self._margin + down, self._margin + right
        return (self._padded if padded is None else padded)[top : top + rows, left : left + columns]

    def lit(self) -> tuple[Field, Field]:
        """The light that each point scatters, 1 on open level ground, and the light that it mirrors."""
        x = (self.nearby(-1, 0) - self.nearby(1, 0)) / (2 * self.pitch)
        y = (self.nearby(0, -1) - self.nearby(0, 1)) / (2 * self.pitch)
        z = 1 / np.sqrt(1 + x * x + y * y)
        facing = np.clip((0.74 - 0.42 * x - 0.53 * y) * z, 0, 1)
        glint = np.clip((0.9 - 0.27 * x - 0.34 * y) * z, 0, 1)
        hollow = self.nearby(0, 0, blur(self._padded, 2.2 / self.pitch)) - self.height
        shadow = np.zeros_like(self.height)
        for distance in (1.0, 2.0, 3.2, 4.6):
            step = round(distance / self.pitch)
            shadow += np.clip((self.nearby(-step, -step) - self.height - distance * 1.3) * 0.7, 0, 1)
        openness = (1 - 0.09 * shadow) * (1 - 0.4 * np.clip(hollow * 0.4, 0, 1))
        return (0.4 + 0.81 * facing) * openness, (0.85 * glint**70 + 0.22 * glint**14) * openness

    def with_sides(self, lit: Field, colour: Field, alpha: Field) -> tuple[Field, Field]:
        source = np.concatenate([colour, alpha[None]])
        result = np.concatenate([lit, alpha[None]])
        for step in range(2, self._margin):
            drop = self.nearby(0, -step) - self.height
            cover = np.clip(drop * _SIDE_PER_HEIGHT / self.pitch - step, 0, 1)[step:]
            side = source[:, :-step].copy()
            side[:3] *= 0.58 - 0.02 * step * self.pitch
            result[:, step:] = mix(result[:, step:], side, cover * (side[3] > 0.9))
        return result[:3], result[3]

    def ground_shadow(self, offset: float) -> Field:
        solid = smoothstep(0.5, 5, self._padded)
        step = round(offset / self.pitch)
        contact = self.nearby(0, 0, blur(solid, 1.1 / self.pitch))
        cast = self.nearby(-step, -round(step * 1.7), blur(solid, 2.8 / self.pitch))
        rows, columns = self.height.shape
        # A shadow fades before the picture's edge, which would otherwise cut it square.
        x, y = np.arange(columns, dtype=np.float32), np.arange(rows, dtype=np.float32)[:, None]
        inset = np.minimum(np.minimum(x, columns - 1 - x), np.minimum(y, rows - 1 - y)) * self.pitch
        shadow: Field = np.clip(contact * 0.7 + cast * 0.6 * smoothstep(-1, 4, inset), 0, 0.85)
        return shadow
