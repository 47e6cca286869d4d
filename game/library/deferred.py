"""Content that is read when it is first asked for."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from typing import TypeVar

T = TypeVar("T")


class Deferred(MutableMapping[str, T]):
    """Its keys are known at once, and listing them reads nothing."""

    def __init__(self, keys: Iterable[str], read: Callable[[str], T]) -> None:
        self._items: dict[str, T | None] = dict.fromkeys(keys)
        self._read = read

    def __getitem__(self, key: str) -> T:
        if (item := self._items[key]) is None:
            item = self._items[key] = self._read(key)
        return item

    def __setitem__(self, key: str, item: T) -> None:
        self._items[key] = item

    def __delitem__(self, key: str) -> None:
        del self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)
