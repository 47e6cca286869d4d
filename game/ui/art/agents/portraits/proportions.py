"""One person's proportions and pose. Features are drawn face on, and `place` fits them to these."""

import math

import numpy as np

from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits.moods import Mood
from game.ui.art.noise import Field, seeded

SHADE, LAMP, RIM, LINE = "#170f1e", "#fff0d2", "#9fd4e0", "#1a0e10"

_HEIGHTS = (-50, 15, 42.5, 55, 61, 72, 150)
"""Crown, eyes, nose, mouth and chin, and a fixed point beyond each end."""
_FRONTS = (0, 0.35, 1, 1, 1, 0.75, 0)
"""How far each of these moves when the head turns."""


class Proportions:
    def __init__(self, who: Person, mood: Mood) -> None:
        self.who, self.mood, self.strain = who, mood, mood.strain
        self.rng = seeded(who.seed, 6)
        self._features = seeded(who.seed, 6)
        soft, vary = who.softness, self.vary
        width = 1.01 - 0.03 * soft + vary(0.055) + 0.05 * who.weight
        jaw = -0.02 - 0.08 * soft + vary(0.1) + 0.04 * who.wear + 0.13 * who.weight
        cheeks = vary(0.04) + 0.03 * who.weight
        nose = 54.8 - 0.9 * soft + vary(1.9) - 1.5 * who.childishness
        mouth = nose + 6 - 0.5 * soft + vary(0.7) - who.childishness
        chin = mouth + 11.3 - 1.4 * soft + vary(1.6) + 3.5 * mood.gape - 2 * who.childishness
        self._heights = (-50, 15, 42.5 + 2.5 * who.childishness, nose, mouth, chin, 150)
        self._widths = width * np.array([1, 1, 1, 1 + cheeks + jaw * 0.4, 1 + cheeks / 2 + jaw, 1 + jaw, 1])
        self._turn = 3.6 + vary(2.6)
        self._tilt = vary(0.09) + math.radians(mood.tilt)
        self.nose_width, self.nose_jut = 1.04 - 0.18 * soft + vary(0.28), 1.5 + vary(1)

    def vary(self, most: float) -> float:
        """The next of this person's own measures, which no haircut or mood disturbs."""
        return float(self._features.uniform(-most, most))

    def place(self, points: Field) -> Field:
        """Turns the head a little to the left, toward the lamp."""
        x, y = points.T
        turn = np.maximum(1 - x * x / 400, 0) * np.interp(y, _HEIGHTS, _FRONTS) * self._turn
        x, y = x * np.interp(y, _HEIGHTS, self._widths) - turn + 1, np.interp(y, _HEIGHTS, self._heights) - 66
        cos, sin = math.cos(self._tilt), math.sin(self._tilt)
        return np.array([x * cos - y * sin, 66 + y * cos + x * sin]).T

    def place_nose(self, points: Field) -> Field:
        x, y = points.T
        ridge = np.clip(1 - abs(x) / 4.5, 0, 1) * np.interp(y, (41, 52.5, 56), (0, 1, 0.2))
        return self.place(np.stack([x * self.nose_width - ridge * self.nose_jut, y], axis=1))

    def place_body(self, points: Field) -> Field:
        x, y = points.T
        broad = 1.02 - 0.17 * self.who.softness + 0.09 * self.who.weight - 0.2 * self.who.childishness
        return np.stack([x * broad + 2 - np.clip(y - 72, 0, 30) * 0.1, y], axis=1)
