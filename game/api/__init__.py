"""What `import game` offers, as docs/api.md describes it. It may grow, and never changes or shrinks.

Only plain values and this package's own types cross it, so that everything behind it stays free to change.
"""

from game.api.battle import Battle
from game.api.commands import (
    Activate,
    Attach,
    AutoPlace,
    Beam,
    Board,
    Command,
    Concede,
    Detach,
    Dock,
    End,
    Enter,
    Fire,
    Lay,
    Leave,
    Move,
    Pass,
    Place,
    Ram,
)
from game.api.content import Content
from game.api.events import Event
from game.api.snapshots import Area, Objective, Odds, Outcome, Player, Ship, Table, Token
from game.battle.model.refusal import IllegalCommandError
from game.core.errors import ContentError, OrtusError
from game.storage.atomic import StorageError

__all__ = [
    "Activate", "Area", "Attach", "AutoPlace", "Battle", "Beam", "Board", "Command", "Concede", "Content",
    "ContentError", "Detach", "Dock", "End", "Enter", "Event", "Fire", "IllegalCommandError", "Lay", "Leave",
    "Move", "Objective", "Odds", "OrtusError", "Outcome", "Pass", "Place", "Player", "Ram", "Ship",
    "StorageError", "Table", "Token",
]  # fmt: skip
