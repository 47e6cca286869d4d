"""The last pass, which makes every picture look like the work of one hand."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from artwork.ink.picture import HEIGHT, WIDTH, Picture
from game.ui.art.ink.shapes import resized
from game.ui.art.ink.textures import brushwork, hatching
from game.ui.art.noise import Field, blur, mix, ramp, rgb, smoothstep


@dataclass(frozen=True)
class Palette:
    """The colours from black to white that a picture is drawn towards, and by how much."""

    colours: str
    pull: float = 0.4


BLOOD = Palette("#050205 #561016 #b8452c #f0b078 #fff6e0")
AMBER = Palette("#050406 #46281c #a86c30 #ecc47c #fffae6")
SICK = Palette("#030505 #243428 #72844e #ccd294 #fbffe8")
ICE = Palette("#020408 #182c42 #4c7c98 #b0d4dc #f8ffff")
VOID = Palette("#040208 #2c1c4c #7858a4 #d0b0dc #fff6ff")
DAWN = Palette("#06060c #3c3850 #b08078 #f4cca0 #fffcf0", 0.3)

_TONES = 9


def finished(p: Picture, palette: Palette) -> Image.Image:
    pixels = p.pixels.clip(0)
    bright = blur((pixels[:, ::4, ::4] - 0.6).clip(0, 2), 6)
    pixels += np.stack([resized(channel, WIDTH, HEIGHT) for channel in bright]) * 0.45
    pixels += (pixels.max(0) - 1).clip(0) * 0.35
    pixels = np.where(pixels > 0.7, 0.7 + 0.3 * np.tanh((pixels - 0.7) / 0.3), pixels)
    pixels *= _vignette(p)
    value = pixels.max(0) * 0.5 + pixels.mean(0) * 0.5 + 1e-4
    painted = _in_flat_tones(p, value)
    pixels = mix(
        pixels * (painted / value), ramp(painted, [rgb(c) for c in palette.colours.split()]), palette.pull
    )
    pixels *= 1 + p.rng.standard_normal((HEIGHT, WIDTH), np.float32) * 0.018
    return Image.fromarray((pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8).transpose(1, 2, 0))


def _vignette(p: Picture) -> Field:
    ragged = p.noise(220)
    edges = smoothstep(1.55, 0.7, np.hypot((p.x - 440) / 560, (p.y - 360) / 400) + ragged * 0.04)
    return (0.3 + 0.7 * edges) * (0.14 + 0.86 * smoothstep(1060, 690, p.x + ragged * 14))


def _in_flat_tones(p: Picture, value: Field) -> Field:
    """Breaks smooth gradients into a few tones, which meet in brush marks and, in the dark, in hatching."""
    dark = smoothstep(0.42, 0.15, value)
    level = value**0.7 * _TONES + (brushwork(p.box) * 0.2 + hatching(p.box) * dark * 0.2) * smoothstep(
        0, 0.04, value
    )
    step = np.floor(level)
    flat = ((step + smoothstep(0.3, 0.7, level - step)).clip(0) / _TONES) ** (1 / 0.7)
    return mix(value, flat, 0.55)
