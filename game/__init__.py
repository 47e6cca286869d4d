"""Ortus: a client for the tabletop starship game Ortus Novae: Space.

`__version__` and the names in `__all__` are the public API (docs/api.md). Every submodule is internal.
"""

# ruff: noqa: F405

import os
from typing import TYPE_CHECKING

# pytmx imports pygame, whose banner would spoil --json output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__all__ = [
    "Activate", "Area", "Attach", "AutoPlace", "Battle", "Beam", "Board", "Command", "Concede", "Content",
    "ContentError", "Detach", "Dock", "End", "Enter", "Event", "Fire", "IllegalCommandError", "Lay", "Leave",
    "Move", "Objective", "Odds", "OrtusError", "Outcome", "Pass", "Place", "Player", "Ram", "Ship",
    "StorageError", "Table", "Token",
]  # fmt: skip

if TYPE_CHECKING:
    from game.api import *  # noqa: F403

    __version__: str
else:

    def __getattr__(name: str) -> object:
        """The rules load when a name is first used, so that the menu and `ortus --help` start quickly."""
        if name == "__version__":
            from importlib.metadata import version

            return version("ortus-wargame")
        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__
