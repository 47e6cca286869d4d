"""Finds the sets, and the pieces in each."""

import importlib
import pkgutil

from artwork import sets
from artwork.pieces import Face, Sprite, Tile


def set_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(sets.__path__))


def pieces_of(name: str) -> list[Tile | Sprite | Face]:
    root = importlib.import_module(f"{sets.__name__}.{name}")
    inner = pkgutil.iter_modules(getattr(root, "__path__", []), f"{root.__name__}.")
    modules = [root, *(importlib.import_module(module.name) for module in inner)]
    found = (value for module in modules for value in vars(module).values())
    return list(dict.fromkeys(value for value in found if isinstance(value, Tile | Sprite | Face)))
