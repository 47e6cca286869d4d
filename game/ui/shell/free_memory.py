"""Giving back memory that is no longer in use."""

import ctypes
import gc
import sys

from game.ui.kit.lettering import forget_text
from game.ui.kit.passing_cache import clear_passing_caches


def release_free_pages() -> None:
    """glibc keeps freed pages that lie between live ones, and a battle's art leaves about 30 MB of them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def reclaim_memory() -> None:
    """For when a battle or an adventure has been closed."""
    forget_text()
    clear_passing_caches()
    # A scene's controls refer back to it, and the collector, which cannot see pixels, is in no hurry.
    gc.collect()
    release_free_pages()
