"""Why the rules say no."""

from enum import StrEnum, auto

from game.core.errors import RefusalError


class Reason(StrEnum):
    WRONG_TIME = auto()
    UNKNOWN_SHIP = auto()
    NOT_YOURS = auto()
    OFF_TABLE = auto()
    SPENT = auto()
    NOT_EQUIPPED = auto()
    BAD_TARGET = auto()
    TOO_FAR = auto()
    NOT_FACING = auto()
    BLOCKED = auto()
    NO_ROOM = auto()
    ATTACHED = auto()
    NOT_ATTACHED = auto()
    CHOICE_NEEDED = auto()
    FORBIDDEN = auto()


class IllegalCommandError(RefusalError):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can cross from a worker process."""
        return type(self), (self.reason, str(self))
