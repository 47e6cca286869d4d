"""Win rates, and how far they can be trusted."""

import math
from dataclasses import dataclass
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    wins: int
    games: int

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.wins + other.wins, self.games + other.games)

    def __str__(self) -> str:
        if self.share is None:
            return "no decided games"
        low, high = self.interval
        return f"{self.share:.1%} ({100 * low:.1f}-{100 * high:.1f})"

    @property
    def share(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds up for few games and for rates near 0 or 1."""
        if not self.games:
            return 0.0, 1.0
        middle = self.wins + Z_95**2 / 2
        spread = Z_95 * math.sqrt(self.wins * (self.games - self.wins) / self.games + Z_95**2 / 4)
        weight = self.games + Z_95**2
        return max(0.0, (middle - spread) / weight), min(1.0, (middle + spread) / weight)
