"""pymunk spaces that are safe to hold until the program ends."""

import atexit
import ctypes
import weakref

import pymunk

_living: weakref.WeakSet[pymunk.Space] = weakref.WeakSet()


def new_space() -> pymunk.Space:
    _living.add(space := pymunk.Space())
    return space


@atexit.register
def _never_free_the_rest() -> None:
    """Freeing a space calls back into Python, which crashes once the interpreter is half shut down."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(list(_living)))
