"""A store of pictures that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

T = TypeVar("T")


class PixelLru(Generic[T]):
    """Keeps the most recently used pictures, up to a total number of pixels."""

    def __init__(self, most_pixels: int, pixels_of: Callable[[T], int]) -> None:
        self._items: OrderedDict[Hashable, T] = OrderedDict()
        self.most_pixels, self._used = most_pixels, 0
        self._pixels_of = pixels_of

    def get(self, key: Hashable) -> T | None:
        item = self._items.get(key)
        if item is not None:
            self._items.move_to_end(key)
        return item

    def clear(self) -> None:
        self._items.clear()
        self._used = 0

    def keep(self, key: Hashable, item: T) -> T:
        if (old := self._items.pop(key, None)) is not None:
            self._used -= self._pixels_of(old)
        self._items[key] = item
        self._used += self._pixels_of(item)
        while self._used > self.most_pixels and len(self._items) > 1:
            self._used -= self._pixels_of(self._items.popitem(last=False)[1])
        return item


def area_of(surface: pygame.Surface) -> int:
    return surface.width * surface.height
