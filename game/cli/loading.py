"""Starting and stopping quickly."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

atexit.register(gc.freeze)  # or the collector goes through all that is left, just before the system frees it


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Modules and content last as long as the program, so the collector need never look through them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
