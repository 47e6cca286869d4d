"""One person's proportions and pose. Features are drawn face on, and `Sitter.place` fits them to these."""

import numpy as np

from game.ui.art.agents.people import Person
from game.ui.art.noise import Field, seeded, smoothstep

SHADE, LAMP, RIM, LINE = "#1c1226", "#fff0d2", "#9fd4e0", "#1a0e10"

_HEIGHTS = (-50, 15, 42.5, 55, 61, 72, 150)
"""Crown, eyes, nose, mouth and chin, and a fixed point beyond each end."""


class Sitter:
    def __init__(self, who: Person, strain: float) -> None:
        self.who, self.strain = who, strain
        self.rng = seeded(who.seed, 6)
        soft, vary = who.softness, self.vary
        self._width = 1.02 - 0.04 * soft + vary(0.05)
        self._jaw = 0.05 - 0.15 * soft + vary(0.07) + 0.05 * who.wear
        nose = 55 - 0.9 * soft + vary(1)
        mouth = nose + 6 - 0.5 * soft + vary(0.5)
        self._heights = (-50, 15, 42.5, nose, mouth, mouth + 11.3 - 1.4 * soft + vary(1), 150)
        self._turn = 3.4 + vary(1.1)
        self._tilt = vary(0.05)

    def vary(self, most: float) -> float:
        return float(self.rng.uniform(-most, most))

    def place(self, points: Field) -> Field:
        """Turns the head a little to the left, toward the lamp."""
        x, y = points.T
        front = np.maximum(1 - (x / 20) ** 2, 0) * smoothstep(6, 32, y)
        x = x * self._width * (1 + self._jaw * smoothstep(46, 66, y) * np.minimum(abs(x) / 14, 1))
        x, y = x - front * self._turn + 1, np.interp(y, _HEIGHTS, self._heights)
        return np.stack([x - (y - 66) * self._tilt, y + x * self._tilt], axis=1)
