"""The marks of pen, brush and paper, as fields that can be read anywhere."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from game.ui.art.ink.shapes import Box, grid, resized
from game.ui.art.noise import CLOUDY, Field, fractal, seeded

_TILE = 640


def clouds(box: Box, size: float, seed: int = 0, stretch: float = 1, falloff: float = CLOUDY) -> Field:
    """Noise of deviation 1, in features `size` pixels tall and `stretch` times as wide."""
    step = max(1, int(min(size, size * stretch) / 45))
    x, y = grid(box)
    field = fractal(seeded(seed), x[:, ::step] / (size * stretch), y[::step] / size, falloff)
    return field if step == 1 else resized(field, x.size, y.size)


def hatching(box: Box, height: Field | float = 0, spacing: float = 4.6) -> Field:
    """Slanting pen lines from -1 to 1, which bend over a volume as an engraver's do."""
    x, y = grid(box)
    dabs = brushwork(box)
    return np.sin((x * 0.62 + y * 0.78 + height * 0.7) * (6.283 / spacing) + dabs * 2.2)


def brushwork(box: Box) -> Field:
    """Overlapping dabs of a dry brush, from -1 to 1."""
    rows, columns = np.arange(box[1], box[3]) % _TILE, np.arange(box[0], box[2]) % _TILE
    return _dabs().take(rows, 0).take(columns, 1)


@cache
def _dabs() -> Field:
    rng, count = seeded(5), 5000
    image = Image.new("L", (_TILE, _TILE), 128)
    pen = ImageDraw.Draw(image)
    angles, lengths = rng.normal(-0.75, 0.35, count), rng.uniform(5, 24, count)
    dabs = np.stack(
        [*rng.uniform(0, _TILE, (2, count)), np.cos(angles) * lengths, np.sin(angles) * lengths], 1
    )
    for index, (x, y, dx, dy) in enumerate(dabs.tolist()):
        half = 7 - 6 * index / count
        pen.polygon(
            [x - dx, y - dy, x - half, y - half, x + dx, y + dy, x + half, y + half], index * 97 % 256
        )
    return np.asarray(image, np.float32) / 127.5 - 1
