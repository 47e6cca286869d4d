"""Number keys that stay where the player learned them."""


class Numbering:
    """Each thing keeps the number that it had when it was first offered."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._numbers

    def of(self, key: str) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)
