"""Errors that are meant for a player's eyes."""


class OrtusError(Exception):
    """Something a user can put right. The text is a whole, plain message."""


class ContentError(OrtusError):
    """A file or a typed value is malformed, as opposed to a move that is illegal."""


class RefusalError(OrtusError):
    """A well-formed command that the rules refuse. Nothing has changed."""
