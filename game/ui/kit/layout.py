"""Cutting rectangles into smaller ones, and placing them."""

from collections.abc import Sequence

from pygame import FRect, Rect


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def centred(within: FRect, width: float, height: float) -> FRect:
    return FRect(within.centerx - width / 2, within.centery - height / 2, width, height)


def covered(area: Rect, taken: Sequence[Rect]) -> int:
    overlaps = (area.clip(taken[index]) for index in area.collidelistall(taken))
    return sum(overlap.w * overlap.h for overlap in overlaps)


def least_covering(areas: Sequence[Rect], taken: Sequence[Rect]) -> Rect:
    return areas[0] if areas[0].collidelist(taken) < 0 else min(areas, key=lambda area: covered(area, taken))


class Space:
    """Room that shrinks as strips are taken from its sides."""

    def __init__(self, rect: FRect, gap: float = 8) -> None:
        self.rest = rect.copy()
        self._gap = gap

    def _used(self, size: float, gap: float | None) -> float:
        return size + (self._gap if gap is None else gap)

    def top(self, height: float, gap: float | None = None) -> FRect:
        strip = FRect(self.rest.x, self.rest.y, self.rest.w, height)
        self.rest.y += self._used(height, gap)
        self.rest.h -= self._used(height, gap)
        return strip

    def bottom(self, height: float, gap: float | None = None) -> FRect:
        strip = FRect(self.rest.x, self.rest.bottom - height, self.rest.w, height)
        self.rest.h -= self._used(height, gap)
        return strip

    def left(self, width: float, gap: float | None = None) -> FRect:
        strip = FRect(self.rest.x, self.rest.y, width, self.rest.h)
        self.rest.x += self._used(width, gap)
        self.rest.w -= self._used(width, gap)
        return strip

    def right(self, width: float, gap: float | None = None) -> FRect:
        strip = FRect(self.rest.right - width, self.rest.y, width, self.rest.h)
        self.rest.w -= self._used(width, gap)
        return strip
