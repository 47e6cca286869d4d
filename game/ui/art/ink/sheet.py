"""The sheet that shapes are painted on, from back to front."""

from collections.abc import Sequence

import numpy as np

from game.ui.art.ink.shading import Light, Stuff, shade
from game.ui.art.ink.shapes import Box, Shape, overlap, window
from game.ui.art.noise import Field, mix, rgb


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.box: Box = (0, 0, width, height)
        self.pixels: Field = np.zeros((3, height, width), np.float32)
        self.lights: list[Light] = []
        self.ambient = "#14141a"
        """The light that reaches the shadows."""

    def light(
        self, x: float, y: float, z: float, colour: str, power: float = 1.5, reach: float = 500
    ) -> Light:
        """Lights whatever is painted from now on."""
        self.lights.append(Light(x, y, z, colour, power, reach))
        return self.lights[-1]

    def paint(
        self,
        shape: Shape,
        stuff: Stuff,
        opacity: float = 1,
        shadow: float = 0,
        lights: Sequence[Light] | None = None,
    ) -> None:
        """A lit volume. `shadow` darkens what lies behind it, for so many pixels round."""
        if shadow:
            self.fill(shape.soft(shadow).moved(0, shadow * 0.7), "#000000", 0.85)
        box = overlap(shape.box, self.box)
        if box and min(box[2] - box[0], box[3] - box[1]) > 1:
            height = shape.height[window(box, shape.box)]
            lit = shade(box, height, stuff, self.lights if lights is None else lights, rgb(self.ambient))
            self.lay(box, lit, shape.alpha_in(box) * opacity)

    def fill(self, shape: Shape, colour: str = "#030204", opacity: float = 1) -> None:
        """Flat colour that ignores the lights: ink, silhouettes, lit windows."""
        if box := overlap(shape.box, self.box):
            self.lay(box, rgb(colour), shape.alpha_in(box) * opacity)

    def tint(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        """A stain that keeps the shading beneath it: blood, stripes, lips."""
        if box := overlap(shape.box, self.box):
            self.under(box)[:] *= 1 + (rgb(colour) - 1) * (shape.alpha_in(box) * opacity)

    def add(self, shape: Shape, colour: str, power: float = 1) -> None:
        """Light added inside a shape."""
        if box := overlap(shape.box, self.box):
            self.under(box)[:] += rgb(colour) * (shape.alpha_in(box) * power)

    def lay(self, box: Box, colour: Field, alpha: Field) -> None:
        under = self.under(box)
        under[:] = mix(under, colour, alpha)

    def under(self, box: Box) -> Field:
        return self.pixels[:, box[1] : box[3], box[0] : box[2]]
