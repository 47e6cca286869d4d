"""Caches of pictures as large as the window, which are not worth keeping once their game has been closed."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

_Painter = TypeVar("_Painter", bound=Callable[..., object])
_clearers: list[Callable[[], None]] = []


def passing_cache(maxsize: int) -> Callable[[_Painter], _Painter]:
    def cached(paint: _Painter) -> _Painter:
        kept = lru_cache(maxsize)(paint)
        _clearers.append(kept.cache_clear)
        return cast(_Painter, kept)

    return cached


def clear_passing_caches() -> None:
    for clear in _clearers:
        clear()
