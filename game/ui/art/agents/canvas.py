"""A surface to model on: each stroke leaves colour, height and gloss, and `lighting` makes the picture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from game.ui.art.agents.shapes import Shape
from game.ui.art.noise import Field, Rng, mix, rgb, seeded, smoothstep

TILE = 100
_Window = tuple[slice, slice]


@dataclass(frozen=True)
class Material:
    colour: str
    mottle: str | None = None
    """A second colour, mixed in by the grain."""
    grain: tuple[float, float] = (12, 12)
    """The size of the mottling, across and down."""
    bump: float = 0.0
    gloss: float = 0.1
    glow: float = 0.0
    """1 ignores the light altogether."""
    tone: float = 1.0

    def toned(self, factor: float) -> "Material":
        return replace(self, tone=self.tone * float(factor))

    def crosswise(self) -> "Material":
        return replace(self, grain=self.grain[::-1])


class Canvas:
    """`pixels` is the side of one tile, and `size` counts tiles.

    A `seamless` canvas wraps round, and its variants agree along their edges, so any two fit together.
    """

    def __init__(
        self, pixels: int, seed: int, size: tuple[int, int] = (1, 1), variant: int = 0, seamless: bool = False
    ) -> None:
        self.pixels, self.size, self.variant, self.seamless = pixels, size, variant, seamless
        self.pitch = TILE / pixels
        self.rng = seeded(seed, variant, 1)
        self._seed = seed
        self._common = seeded(seed)
        self._noises: dict[tuple[float, float], Field] = {}
        self.x: Field = (np.arange(size[0] * pixels, dtype=np.float32)[None, :] + 0.5) * self.pitch
        self.y: Field = (np.arange(size[1] * pixels, dtype=np.float32)[:, None] + 0.5) * self.pitch
        shape = (self.y.size, self.x.size)
        self.colour: Field = np.zeros((3, *shape), np.float32)
        """Multiplied by `alpha`, as is `halo` by its own fourth channel."""
        self.halo: Field = np.zeros((4, *shape), np.float32)
        self.alpha: Field = np.zeros(shape, np.float32)
        self.height: Field = np.zeros(shape, np.float32)
        self.gloss: Field = np.zeros(shape, np.float32)
        self.emission: Field = np.zeros(shape, np.float32)

    def add(
        self,
        shape: Shape,
        material: Material | str,
        rise: float = 2,
        bevel: float = 1.5,
        *,
        base: float | None = None,
        rough: float = 0,
    ) -> None:
        """Lays a solid on what is there, or level at the height `base`.

        Its edge is rounded over `bevel` units, so a bevel as wide as the shape's radius makes a dome.
        """
        paint = Material(material) if isinstance(material, str) else material
        for window, depth in self._depths(shape, rough):
            cover = np.clip(depth / self.pitch + 0.5, 0, 1)
            slope = 1 - np.clip(depth / bevel, 0, 1)
            top = (self.height[window] if base is None else base) + rise * np.sqrt(1.02 - slope * slope)
            colour = rgb(paint.colour)
            if paint.mottle:
                grain = self.noise(*paint.grain)[window]
                colour = mix(colour, rgb(paint.mottle), np.clip(0.45 + 0.27 * grain, 0, 1))
                top += grain * paint.bump
            for layer, value in (
                (self.colour[:, *window], colour * paint.tone),
                (self.alpha[window], 1),
                (self.height[window], top),
                (self.gloss[window], paint.gloss),
                (self.emission[window], paint.glow),
            ):
                layer += (value - layer) * cover

    def stain(self, shape: Shape, colour: str, opacity: float = 1, soft: float = 0, rough: float = 0) -> None:
        """Flat paint, which also shows where nothing has been laid."""
        for window, depth in self._depths(shape, rough, soft):
            cover = smoothstep(-0.7, 0.7, depth / max(soft, self.pitch)) * opacity
            self.colour[:, *window] += (rgb(colour) - self.colour[:, *window]) * cover
            self.alpha[window] += (1 - self.alpha[window]) * cover

    def tint(self, colour: str, share: Field) -> None:
        """Recolours what has been laid, by a field from 0 to 1."""
        self.colour += (rgb(colour) * self.alpha - self.colour) * np.clip(share, 0, 1)

    def carve(self, shape: Shape, depth: float = 1, bevel: float = 1, darken: float = 0.35) -> None:
        """Sinks a groove or a hollow. A negative `depth` raises a swelling."""
        for window, inside in self._depths(shape, 0):
            share = smoothstep(-self.pitch / 2, bevel, inside)
            self.height[window] -= share * depth
            self.colour[:, *window] *= 1 - share * darken

    def shine(self, shape: Shape, colour: str, reach: float = 8, strength: float = 0.6) -> None:
        """A haze of light over the finished picture."""
        for window, depth in self._depths(shape, 0, reach):
            cover = np.clip(1 + depth / reach, 0, 1) ** 2.5 * strength
            self.halo[:3, *window] += (rgb(colour) - self.halo[:3, *window]) * cover
            self.halo[3, *window] += (1 - self.halo[3, *window]) * cover

    def noise(self, across: float, down: float | None = None) -> Field:
        """Mean 0 and deviation 1, with features up to about this size. It repeats from tile to tile."""
        key = (across, down or across)
        if key not in self._noises:
            field = self._spectrum(key, self.variant)
            if self.seamless and self.variant:
                inset = np.minimum(np.minimum(self.x, TILE - self.x), np.minimum(self.y, TILE - self.y))
                own = smoothstep(1, 22, inset)
                field = field * own + self._spectrum(key, 0) * np.sqrt(1 - own * own)
            self._noises[key] = np.tile(field, self.size[::-1])
        return self._noises[key]

    def scatter(self, count: int, margin: float = 12) -> Iterator[tuple[float, float, Rng]]:
        """About `count` by `count` places, each with its own dice. Variants share those near an edge."""
        step = TILE / count
        for slot in self._common.permutation(count * count).tolist():
            seed = int(self._common.integers(2**31))
            row, column = divmod(slot, count)
            inset = min(row, column, count - 1 - row, count - 1 - column) * step
            rng = seeded(seed, 0 if inset < margin else self.variant)
            yield (column + rng.random()) * step, (row + rng.random()) * step, rng

    def pick(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def _spectrum(self, size: tuple[float, float], variant: int) -> Field:
        rng = seeded(self._seed, variant, round(size[0] * 10), round(size[1] * 10))
        across = np.fft.rfftfreq(self.pixels, self.pitch) * size[0]
        down = np.fft.fftfreq(self.pixels, self.pitch)[:, None] * size[1]
        strength = (0.25 + across * across + down * down) ** -1.15
        strength[0, 0] = 0
        field = np.fft.irfft2(strength * np.exp(2j * np.pi * rng.random(strength.shape)), (self.pixels,) * 2)
        normalised: Field = (field / field.std()).astype(np.float32)
        return normalised

    def _depths(self, shape: Shape, rough: float, reach: float = 0) -> Iterator[tuple[_Window, Field]]:
        left, top, right, bottom = shape.grown(reach + 3 * rough + self.pitch).bounds
        # A shape that already spans the tile must not be laid again over itself.
        shifts_x = (-TILE, 0, TILE) if self.seamless and not (left < 0 and right > TILE) else (0,)
        shifts_y = (-TILE, 0, TILE) if self.seamless and not (top < 0 and bottom > TILE) else (0,)
        for across in shifts_x:
            for down in shifts_y:
                rows, columns = (
                    self._span(top + down, bottom + down),
                    self._span(left + across, right + across),
                )
                x, y = self.x[:, columns], self.y[rows]
                if x.size and y.size:
                    depth = shape.depth(x - across, y - down)
                    yield (rows, columns), depth + self.noise(14)[rows, columns] * rough if rough else depth

    def _span(self, low: float, high: float) -> slice:
        return slice(max(0, int(low / self.pitch)), max(0, int(high / self.pitch) + 1))
