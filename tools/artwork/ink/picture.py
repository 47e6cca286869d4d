"""The sheet of a large picture, and the air in it."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.ui.art.ink.paths import Point
from game.ui.art.ink.shapes import Shape, grid, overlap, polygons
from game.ui.art.ink.sheet import Sheet
from game.ui.art.ink.textures import clouds
from game.ui.art.noise import Field, blur, fractal, ramp, rgb, seeded, smoothstep

WIDTH, HEIGHT = 1280, 720


class Picture(Sheet):
    def __init__(self, seed: int) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.rng = seeded(seed)
        self.x, self.y = grid(self.box)

    def noise(self, size: float, stretch: float = 1) -> Field:
        """A fresh field over the whole sheet, of deviation 1."""
        return clouds(self.box, size, int(self.rng.integers(10**6)), stretch)

    def wash(
        self, *colours: str, top: float = 0, bottom: float = HEIGHT, within: Shape | None = None
    ) -> None:
        """A cloudy gradient down the sheet."""
        share = (self.y - top) / (bottom - top) + self.noise(260, 3) * 0.05
        self.lay(self.box, ramp(share, [rgb(colour) for colour in colours]), self._inside(within))

    def haze(
        self,
        x: float,
        y: float,
        radius: float,
        colour: str,
        power: float = 1,
        wide: float = 1,
        within: Shape | None = None,
    ) -> None:
        """A great patch of lit, smoky air."""
        off = ((self.x - x) / (radius * wide)) ** 2 + ((self.y - y) / radius) ** 2
        smoke = np.exp(-off * 1.6 + self.noise(280, 1.6) * 0.16)
        self.pixels += rgb(colour) * (smoke * power * self._inside(within))

    def glow(self, x: float, y: float, radius: float, colour: str, power: float = 1) -> None:
        """The halo of a lamp. It lights nothing: `light` does that."""
        reach = radius * 3
        if box := overlap((int(x - reach), int(y - reach), int(x + reach), int(y + reach)), self.box):
            across, down = grid(box)
            off = np.hypot(across - x, down - y) / radius
            self.under(box)[:] += rgb(colour) * (power / (1 + off * off * 7) * smoothstep(3, 0.8, off))

    def shine(self, shape: Shape, colour: str, halo: float = 12, power: float = 1) -> None:
        """A shape that gives off light."""
        self.add(shape.soft(halo), colour, power * 0.8)
        self.add(shape, colour, power)

    def fog(self, colour: str, density: float = 0.6, top: float | None = None, depth: float = 200) -> None:
        """A veil over all that is painted so far or, given `top`, a bank that thickens below it."""
        wisps = self.noise(130, 4)
        veil = (1 + wisps * 0.22) * density
        if top is not None:
            veil *= smoothstep(top, top + depth, self.y + wisps * depth * 0.16)
        self.lay(self.box, rgb(colour), veil.clip(0, 1))

    def shafts(self, source: Point, towards: Point, spread: float, colour: str, power: float = 0.5) -> None:
        """A streaked beam, `spread` degrees to either side, that dies away just past `towards`."""
        dx, dy = towards[0] - source[0], towards[1] - source[1]
        x, y = self.x - source[0], self.y - source[1]
        angle = np.degrees(np.arctan2(x * dy - y * dx, x * dx + y * dy))
        far = np.hypot(x, y) / math.hypot(dx, dy)
        streaks = (1 + 0.35 * fractal(self.rng, angle / min(spread, 25), far * 0.06)).clip(0)
        beam = smoothstep(spread, spread * 0.6, np.abs(angle)) * smoothstep(1.4, 0, far) * streaks
        self.pixels += rgb(colour) * (beam * power)

    def motes(
        self, x: float, y: float, radius: float, colour: str, count: int = 120, size: float = 1.3
    ) -> None:
        """Dust, sparks or snow."""
        places, sizes = (
            self.rng.normal((x, y), radius / 2, (count, 2)),
            self.rng.random(count) ** 3 * size + 0.3,
        )
        diamond = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
        self.add(polygons(at + diamond * r * 1.3 for at, r in zip(places, sizes, strict=True)), colour, 0.7)

    def cast(
        self, shape: Shape, ground: float, lean: float, length: float = 0.5, opacity: float = 0.8
    ) -> None:
        """The shadow of a shape that stands at y = `ground`: towards the viewer, or away if `length` < 0."""
        left, top = shape.box[:2]
        slant = lean / length
        to_shape = (1, -slant, slant * ground - left, 0, -1 / length, ground + ground / length - top)
        image = Image.fromarray(shape.alpha).transform(
            (WIDTH, HEIGHT), Image.Transform.AFFINE, to_shape, Image.Resampling.BILINEAR
        )
        self.pixels *= 1 - blur(np.asarray(image), 1) * opacity

    def water(
        self,
        level: float,
        colour: str = "#908888",
        ripple: float = 5,
        within: Shape | None = None,
        opacity: float = 1,
    ) -> None:
        """Mirrors what is painted above y = `level` in what lies below it."""
        below = (self.y - level).clip(0)
        waves = fractal(self.rng, (self.x - 400) / (90 + below * 1.5), np.log(below + 25) * 7)
        rows = (level - below + waves * ripple * (0.3 + below / 90)).clip(0, HEIGHT - 1).astype(int)
        columns = (self.x + waves * ripple).clip(0, WIDTH - 1).astype(int)
        mirror = self.pixels[:, rows, columns] * rgb(colour) * (1 + waves * 0.14)
        self.lay(self.box, mirror, below.clip(0, 1) * self._inside(within) * opacity)

    def defocus(self, radius: float) -> None:
        """Blurs all that is painted so far, to set it behind what comes next."""
        self.pixels = blur(self.pixels, radius)

    def lettering(self, text: str, x: float, y: float, size: float, turn: float = 0) -> Shape:
        """Words centred on a point, as a shape."""
        font = ImageFont.load_default(size)
        image = Image.new("L", (int(font.getlength(text) + size), int(size * 2)))
        middle = (image.width / 2, image.height / 2)
        ImageDraw.Draw(image).text(middle, text, 255, font, "mm", stroke_width=size / 40)
        image = image.rotate(-turn, Image.Resampling.BILINEAR, expand=True)
        return Shape(int(x - image.width / 2), int(y - image.height / 2), np.asarray(image, np.float32) / 255)

    def _inside(self, shape: Shape | None) -> Field:
        return np.ones((1, 1), np.float32) if shape is None else shape.alpha_in(self.box)
