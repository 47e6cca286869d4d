"""Giving back the memory of a battle that has been closed."""

import ctypes
import gc
import sys

from game.ui.kit.lettering import forget_text


def reclaim_memory() -> None:
    forget_text()
    # A scene's controls refer back to it, and the collector, which cannot see pixels, is in no hurry.
    gc.collect()
    # glibc keeps freed pages that lie between live ones, and making art leaves many.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
