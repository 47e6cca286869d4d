"""The orders that a ship can be given, as players and their files know them.

Keys and scripts read this as the menu starts, so it imports no rule. Each order's `OrderRule` stands beside
its plan, in `rules/`.
"""

from typing import Literal, NamedTuple

Target = Literal["spot", "heading", "ship", "structure", "nothing"]


class OrderKind(NamedTuple):
    verb: str
    """One word: `do` in a case file or a script, and the id of its key in the settings file."""
    target: Target
    phrase: str = ""
    """As in "Cannot fire at Lance", and "The captain would have Lance detach"."""
    key: str = ""
    """The default on a US keyboard. With none, it has no button either."""
    key_label: str = ""
    """In Settings, if the button's label does not say enough."""
    icon: str = "move"
    colour: Literal["move", "fire", "ram", "board"] = "move"
    tip: str = ""
    """On its button."""
    hint: str = ""
    """At the foot of the screen, while it is being aimed."""
    note: str = ""
    """On the card of a target that it can be given."""
    on_lan: bool = True

    @property
    def label(self) -> str:
        return self.verb.capitalize()


_KINDS = (
    OrderKind("move", "spot"),
    # Sent as a move to where the ship already is.
    OrderKind(
        "turn",
        "heading",
        key="v",
        key_label="Turn on the spot",
        icon="turn",
        tip="Turn on the spot, using its move",
        hint="Point where it should face, and click. This uses its move.",
    ),
    OrderKind(
        "fire",
        "ship",
        phrase="fire at",
        key="f",
        key_label="Fire, or fire at will",
        icon="fire",
        colour="fire",
        tip="Fire at an enemy in range",
        hint="Click an enemy to fire at it.",
    ),
    OrderKind(
        "ram",
        "ship",
        phrase="ram",
        key="r",
        icon="ram",
        colour="ram",
        tip="Charge an enemy ahead, using its move and attack",
        hint="Click an enemy ahead to ram it.",
        note="If it survives, it ends where the ghost is.",
    ),
    OrderKind(
        "board",
        "ship",
        phrase="board",
        key="g",
        icon="board",
        colour="board",
        tip="Attach to an enemy and try to capture it",
        hint="Click an enemy to attach to it and send the crew across.",
    ),
    OrderKind(
        "attach",
        "ship",
        phrase="attach to",
        key="h",
        icon="attach",
        colour="board",
        tip="Attach to any ship, with no crew attack yet",
        hint="Click any ship nearby to attach to it, with no crew attack yet.",
        note="Uses its attack. The two then move as one, and each is the other's cover.",
    ),
    OrderKind(
        "detach",
        "nothing",
        phrase="detach",
        key="x",
        icon="detach",
        tip="Let go of its host, before it moves",
    ),
    OrderKind(
        "dock",
        "ship",
        phrase="dock with",
        key="k",
        icon="dock",
        tip="Go aboard one of your carriers",
        hint="Click one of your carriers.",
        note="Ends this ship's turn. Aboard, it cannot be hit.",
    ),
    # The buttons of these two bear the names of the ship's own effects.
    OrderKind(
        "beam",
        "ship",
        phrase="use its beam on",
        key="[",
        key_label="Use a beam",
        icon="beam",
        tip="Use it on a ship in reach",
        hint="Click a marked ship to use the beam on it.",
    ),
    OrderKind(
        "lay",
        "nothing",
        phrase="lay a token",
        key="]",
        key_label="Lay a token",
        icon="lay",
        tip="Lay one now",
    ),
    OrderKind(
        "leave",
        "nothing",
        phrase="leave",
        key="j",
        key_label="Leave the table",
        icon="leave",
        tip="Fly off your side's edge of the table",
    ),
    # Given with Attach's button and key. Its episode is played at one screen.
    OrderKind(
        "enter",
        "structure",
        phrase="attach to",
        tip="Attach to the structure, and send an agent in",
        note="Ends this ship's turn, and cannot be undone. The battle waits while an agent goes in.",
        on_lan=False,
    ),
)
ORDERS = {kind.verb: kind for kind in _KINDS}
BUTTON_ORDERS = {verb: kind for verb, kind in ORDERS.items() if kind.key}
"""Those with a button and a key."""
