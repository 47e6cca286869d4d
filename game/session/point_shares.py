"""What each seat may spend. Fair points are scaled to a player's own fleet, so that it is never cut down."""

from dataclasses import dataclass

from game.battle.content.faction import Faction

_FULL = 0.9
"""A fleet that spends this much of its points was built for a battle of this size."""


@dataclass(frozen=True)
class Share:
    equal: int
    fair: int
    """The same as `equal`, unless the battle is at fair points."""
    brought: int = 0
    """What the player's own fleet costs, if they have one."""

    @staticmethod
    def of(points: int, faction: Faction, brought: int, *, is_fair: bool) -> "Share":
        return Share(points, faction.points_for(points) if is_fair else points, brought)

    @property
    def fits(self) -> bool:
        """A fleet may have been built to the battle's points, or to its faction's share of them."""
        return 0 < self.brought <= max(self.equal, self.fair)

    @property
    def is_full(self) -> bool:
        return self.fits and self.brought >= _FULL * min(self.equal, self.fair)


def fair_limits(shares: list[Share]) -> list[int]:
    if not any(share.is_full for share in shares):
        return [share.fair for share in shares]
    scale = max(share.brought / share.fair for share in shares if share.fits)
    return [max(1, round(scale * share.fair)) for share in shares]
