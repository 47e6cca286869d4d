"""An adventure's large pictures, read when they are first shown and kept only while they are recent."""

import io
from collections.abc import Mapping
from pathlib import Path

import pygame

from game.adventure.content.catalog import AdventureCatalog
from game.adventure.content.large_pictures import open_large_picture
from game.core.errors import ContentError
from game.ui.art.pixel_lru import PixelLru, area_of

_MOST_PIXELS = 6_000_000
_SHAPE = 16 / 9


class Gallery:
    """One that is missing or damaged is left out, since the game plays on without it."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = dict(files)
        self._kept: PixelLru[pygame.Surface] = PixelLru(_MOST_PIXELS, area_of)

    @classmethod
    def of(cls, catalog: AdventureCatalog, adventure: str) -> "Gallery":
        try:
            return cls(catalog.pictures(adventure))
        except ContentError:
            return cls({})

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def picture(self, name: str, width: int) -> pygame.Surface | None:
        """Cropped to 16:9, keeping its left side. It is shared: copy it before drawing on it."""
        if found := self._kept.get((name, width)):
            return found
        if name not in self._files:
            return None
        try:
            loaded = pygame.image.load(io.BytesIO(open_large_picture(self._files[name]).data))
        except (ContentError, pygame.error):
            del self._files[name]
            return None
        part = pygame.Rect(0, 0, loaded.height * _SHAPE + 1, loaded.width / _SHAPE + 1)
        part = part.clip(loaded.get_rect()).move_to(centery=loaded.height // 2)
        opaque = pygame.Surface(part.size)
        opaque.blit(loaded, area=part)
        scaled = pygame.transform.smoothscale(opaque, (width, max(1, round(width / _SHAPE))))
        return self._kept.keep((name, width), scaled)
