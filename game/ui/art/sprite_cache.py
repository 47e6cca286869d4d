"""A store of generated art, made a little at a time so that frames keep coming."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.battle.content.table import Terrain
from game.ui.art.miniatures import render_hull, render_portrait
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.terrain import TerrainArt, render_terrain
from game.ui.kit.theme import Rgb

T = TypeVar("T")

_HULL_SIZES = (64, 128, 192, 256, 384, 512)
_TERRAIN_DETAILS = (6, 12, 24, 48, 96)
_FINEST_FAR_DETAIL = 24
_MOST_HULL_PIXELS = 2_500_000
_SECONDS_A_FRAME, _SECONDS_IN_A_HURRY = 0.006, 0.002
_LONG_PAINTING = 0.025


def visible_traits(spec: Spec) -> Spec:
    if spec.design_id:
        return spec
    return Spec(spec.die, boarding=spec.boarding, ram=spec.ram, carrier=spec.carrier)


class SpriteCache:
    def __init__(self) -> None:
        self.stand_ins = 0
        """How often this frame made do with a coarser or older picture."""
        self.screen_pixels = 1920 * 1080
        """What a frame can show, by which those who keep pictures for it size their stores."""
        self._spent = 0.0
        self._spent_before = 0.0
        self.is_zooming = False
        """Set for a frame in which the player is zooming, and which has no time for tidying up."""
        self._is_hurrying = False
        self._pictures: PixelLru[pygame.Surface] = PixelLru(_MOST_HULL_PIXELS, area_of)
        # Kept apart, so that a close look does not push out what the whole table needs.
        self._far_terrain: PixelLru[TerrainArt] = PixelLru(2_500_000, lambda art: area_of(art.surface))
        self._near_terrain: PixelLru[TerrainArt] = PixelLru(9_000_000, lambda art: area_of(art.surface))

    def forget_hulls(self) -> None:
        """The next battle is likely to be between other factions."""
        self._pictures.clear()

    def begin_frame(self) -> None:
        self._spent_before = 0 if self.has_painted_much else self._spent_before + self._spent
        self._spent, self.stand_ins, self.is_zooming = 0.0, 0, False

    @property
    def is_behind(self) -> bool:
        return self.stand_ins > 0

    @property
    def has_painted_much(self) -> bool:
        """Since this last held. Painting leaves tens of megabytes of freed working arrays."""
        return self._spent_before + self._spent > _LONG_PAINTING and not self.is_zooming

    def has_time(self, share: float = 1) -> bool:
        """If not, the caller is counted as making do, so another frame will follow."""
        has_time = self._spent <= share * (_SECONDS_IN_A_HURRY if self._is_hurrying else _SECONDS_A_FRAME)
        self.stand_ins += not has_time
        return has_time

    def may_paint(self) -> bool:
        """Whether there is time for a new picture, which takes longer than a hurried frame has."""
        self.stand_ins += self._is_hurrying
        return not self._is_hurrying and self.has_time()

    @contextmanager
    def hurrying(self, is_hurrying: bool) -> Iterator[None]:
        """For a view that will not last. It gets less time, and makes do with the pictures in store."""
        self._is_hurrying = is_hurrying
        try:
            yield
        finally:
            self._is_hurrying = False

    @contextmanager
    def working(self) -> Iterator[None]:
        started, spent = time.perf_counter(), self._spent
        yield
        self._spent = spent + time.perf_counter() - started

    def _timed(self, make: Callable[[], T]) -> T:
        with self.working():
            return make()

    def _best(
        self,
        store: Callable[[int], PixelLru[T]],
        key: Hashable,
        sizes: Sequence[int],
        wanted: float,
        make: Callable[[int], T],
    ) -> T:
        """The size that serves, if there is time to make it; else the finest in store, or the coarsest."""
        size = next((size for size in sizes if size >= wanted), sizes[-1])
        if found := store(size).get((key, size)):
            return found
        if not self.may_paint():
            if found := next(
                filter(None, (store(other).get((key, other)) for other in reversed(sizes))), None
            ):
                return found
            size = sizes[0]
        return store(size).keep((key, size), self._timed(lambda: make(size)))

    def hull(self, style: Style, spec: Spec, pixels: float) -> pygame.Surface:
        """At least this large when time allows, for the caller to scale."""
        spec = visible_traits(spec)
        return self._best(
            lambda _: self._pictures,
            (style, spec, spec.design),
            _HULL_SIZES,
            pixels,
            lambda size: render_hull(style, spec, size),
        )

    def _terrain(self, detail: int) -> PixelLru[TerrainArt]:
        return self._far_terrain if detail <= _FINEST_FAR_DETAIL else self._near_terrain

    def terrain_in_store(self, piece: Terrain, pixels_per_inch: float = 0) -> TerrainArt | None:
        """The coarsest that serves, or else the finest. Nothing is painted."""
        found = None
        for detail in _TERRAIN_DETAILS:
            found = self._terrain(detail).get((piece, detail)) or found
            if found and detail >= pixels_per_inch:
                break
        return found

    def terrain(self, piece: Terrain, pixels_per_inch: float) -> TerrainArt:
        return self._best(
            self._terrain,
            piece,
            _TERRAIN_DETAILS,
            # The finest detail is slow to paint and fills the store, so the one before is stretched further.
            pixels_per_inch * (0.75 if pixels_per_inch > _TERRAIN_DETAILS[-2] else 0.85),
            lambda detail: render_terrain(piece, detail),
        )

    def portrait(self, style: Style, spec: Spec, colour: Rgb, seat: int, pixels: int) -> pygame.Surface:
        """Blank for a frame or two, when many are asked for at once."""
        key = (style, visible_traits(spec), spec.design, colour, seat, pixels)
        if found := self._pictures.get(key):
            return found
        if not self.has_time(4):
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        return self._pictures.keep(
            key, self._timed(lambda: render_portrait(style, spec, colour, seat, pixels))
        )
