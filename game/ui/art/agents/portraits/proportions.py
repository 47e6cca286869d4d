"""One person's proportions and pose. Features are drawn face on, and `place` fits them to these."""

import numpy as np

from game.ui.art.agents.people import Person
from game.ui.art.noise import Field, seeded

SHADE, LAMP, RIM, LINE = "#170f1e", "#fff0d2", "#9fd4e0", "#1a0e10"

_HEIGHTS = (-50, 15, 42.5, 55, 61, 72, 150)
"""Crown, eyes, nose, mouth and chin, and a fixed point beyond each end."""
_FRONTS = (0, 0.35, 1, 1, 1, 0.75, 0)
"""How far each of these moves when the head turns."""


class Proportions:
    def __init__(self, who: Person, strain: float) -> None:
        self.who, self.strain = who, strain
        self.rng = seeded(who.seed, 6)
        soft, vary = who.softness, self.vary
        width = 1.01 - 0.03 * soft + vary(0.055)
        jaw = -0.02 - 0.08 * soft + vary(0.08) + 0.04 * who.wear
        cheeks = vary(0.03)
        nose = 54.8 - 0.9 * soft + vary(1.4)
        mouth = nose + 6 - 0.5 * soft + vary(0.5)
        self._heights = (-50, 15, 42.5, nose, mouth, mouth + 11.3 - 1.4 * soft + vary(1), 150)
        self._widths = width * np.array([1, 1, 1, 1 + cheeks + jaw * 0.4, 1 + cheeks / 2 + jaw, 1 + jaw, 1])
        self._turn = 3.9 + vary(1.3)
        self._tilt = vary(0.07)

    def vary(self, most: float) -> float:
        return float(self.rng.uniform(-most, most))

    def place(self, points: Field) -> Field:
        """Turns the head a little to the left, toward the lamp."""
        x, y = points.T
        turn = np.maximum(1 - x * x / 400, 0) * np.interp(y, _HEIGHTS, _FRONTS) * self._turn
        x, y = x * np.interp(y, _HEIGHTS, self._widths) - turn + 1, np.interp(y, _HEIGHTS, self._heights)
        return np.array([x - (y - 66) * self._tilt, y + x * self._tilt]).T
