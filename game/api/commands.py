"""The commands that a program sends. Each mirrors one of the rules' own, and is checked as it is made."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

from pydantic import ValidationError

from game.api.arguments import malformed
from game.battle.model import commands as rules
from game.core.plane import Point
from game.packs.schema import MAX_PLAYERS

_SHIP, _POINT = "a ship's id", "a point in inches, like (10, 5.5)"
_WANTED = {
    **dict.fromkeys(("ship", "target", "heal", "phase"), _SHIP),
    **dict.fromkeys(("at", "to", "return_to"), _POINT),
    "heading": "a number of degrees",
    "via": f"a list of up to {rules.MAX_WAYPOINTS} points",
    "structure": "a structure's name",
    "player": f"a number from 1 to {MAX_PLAYERS}",
}


@dataclass(frozen=True)
class Command:
    """The base of every command."""

    _mirrors: ClassVar[type[rules.Command]]

    def __post_init__(self) -> None:
        for name, value in _values(for_the_rules(self), type(self)).items():
            object.__setattr__(self, name, value)  # as checked, so that equal commands compare equal


@dataclass(frozen=True)
class Place(Command):
    """Put a ship in its deployment zone, or shift one that is already there."""

    _mirrors = rules.Place
    ship: str
    at: Point
    heading: float | None = None


@dataclass(frozen=True)
class AutoPlace(Command):
    """Place the rest of the fleet."""

    _mirrors = rules.AutoPlace


@dataclass(frozen=True)
class Move(Command):
    """Fly straight, or by the waypoints in `via`. Also launches a carried ship, and slides a group."""

    _mirrors = rules.Move
    ship: str
    to: Point
    heading: float | None = None
    via: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Fire(Command):
    _mirrors = rules.Fire
    ship: str
    target: str


@dataclass(frozen=True)
class Ram(Command):
    _mirrors = rules.Ram
    ship: str
    target: str


@dataclass(frozen=True)
class Attach(Command):
    _mirrors = rules.Attach
    ship: str
    target: str


@dataclass(frozen=True)
class Board(Command):
    """The crew attack, once attached."""

    _mirrors = rules.Board
    ship: str
    target: str


@dataclass(frozen=True)
class Dock(Command):
    _mirrors = rules.Dock
    ship: str
    target: str


@dataclass(frozen=True)
class Beam(Command):
    """Use the ship's beam, such as a tractor beam, on another ship."""

    _mirrors = rules.Beam
    ship: str
    target: str


@dataclass(frozen=True)
class Lay(Command):
    """Lay the ship's token, such as a mine."""

    _mirrors = rules.Lay
    ship: str


@dataclass(frozen=True)
class Detach(Command):
    _mirrors = rules.Detach
    ship: str


@dataclass(frozen=True)
class Leave(Command):
    """Fly off the edge that the scenario names."""

    _mirrors = rules.Leave
    ship: str


@dataclass(frozen=True)
class Enter(Command):
    """Attach to a structure. The computer agent plays the episode inside, at once."""

    _mirrors = rules.Enter
    ship: str
    structure: str


@dataclass(frozen=True, kw_only=True)
class End(Command):
    """End deployment, an activation or the turn. The choices for abilities go with the end of a turn."""

    _mirrors = rules.End
    heal: str | None = None
    phase: str | None = None
    return_to: Point | None = None
    heading: float | None = None


@dataclass(frozen=True)
class Activate(Command):
    """With alternating activation, begin a ship's activation without giving it an order."""

    _mirrors = rules.Activate
    ship: str


@dataclass(frozen=True)
class Pass(Command):
    """With alternating activation, let the next player go first."""

    _mirrors = rules.Pass


@dataclass(frozen=True)
class Concede(Command):
    """By default, for the player to act."""

    _mirrors = rules.Concede
    player: int | None = None


_MIRRORS: dict[type, type[Command]] = {kind._mirrors: kind for kind in Command.__subclasses__()}


def _values(source: object, kind: type[Command]) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(kind)}


def for_the_rules(command: object) -> rules.Command:
    if not isinstance(command, Command) or not hasattr(command, "_mirrors"):
        raise malformed("the command", "one like game.End() or game.Fire(ship, target)", command)
    values = _values(command, _MIRRORS[command._mirrors])
    try:
        return command._mirrors(**values)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise malformed(f"{type(command).__name__}: {name}", _WANTED[name], values[name]) from None


def for_a_program(command: rules.Command) -> Command:
    kind = _MIRRORS[type(command)]
    return kind(**_values(command, kind))
