"""Errors that are meant for a player's eyes."""

import re

# Control characters but the newline, and those that reorder or break a line.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def spelt_out(text: str) -> str:
    """With each character that a terminal would obey written as its code, such as `\\x1b`."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


class OrtusError(Exception):
    """Something a user can put right. The text is a whole, plain message."""

    def __str__(self) -> str:
        """It may quote a stranger's file, and any program may print it."""
        return spelt_out(super().__str__())


class ContentError(OrtusError):
    """A file or a typed value is malformed, as opposed to a move that is illegal.

    Its arguments are plain text or `packs.problems.Problem`s, and each is a line of the message.
    """

    def __str__(self) -> str:
        return spelt_out("\n".join(map(str, self.args)))


class RefusalError(OrtusError):
    """A well-formed command that the rules refuse. Nothing has changed."""
