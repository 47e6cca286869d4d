"""Putting together two sets of changes to the same data."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any


class ConflictError(Exception):
    """Both changed the same thing, and not in the same way."""


def is_table_list(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(row, Mapping) for row in value)


def _name(row: object) -> object:
    return row.get("name") if isinstance(row, Mapping) else None


def origins(before: Sequence[Any], after: Sequence[Any]) -> list[int | None]:
    """Where each row of `after` was in `before`: the same row, or its namesake, or the table in its place."""
    found: list[int | None] = [None] * len(after)
    unclaimed = set(range(len(before)))
    marks: tuple[Callable[[Any], object], ...] = (repr, _name)
    for mark in marks:
        places: dict[object, deque[int]] = defaultdict(deque)
        for place in sorted(unclaimed):
            places[mark(before[place])].append(place)
        for index, row in enumerate(after):
            if found[index] is None and (key := mark(row)) and places[key]:
                found[index] = place = places[key].popleft()
                unclaimed.remove(place)
    following = 0
    for index, row in enumerate(after):
        if found[index] is None and following in unclaimed and isinstance(row, Mapping):
            found[index] = following
            unclaimed.remove(following)
        if (origin := found[index]) is not None:
            following = origin + 1
    return found


def _either(base: Any, mine: Any, theirs: Any) -> Any:  # noqa: ANN401
    if base not in (mine, theirs) and mine != theirs:
        raise ConflictError
    return theirs if mine == base else mine


def _merged_rows(base: Sequence[Any], mine: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
    """In their order. A row is one thing, and None stands for one that was removed."""
    my_rows, their_rows = (list(zip(origins(base, rows), rows, strict=True)) for rows in (mine, theirs))
    my_versions, their_versions = dict(my_rows), dict(their_rows)
    kept = [_either(row, my_versions.get(at), their_versions.get(at)) for at, row in enumerate(base)]
    their_additions = {_name(row): row for origin, row in their_rows if origin is None}
    added_after: dict[int | None, list[Any]] = defaultdict(list)
    last = -1
    for origin, row in my_rows:
        if origin is not None:
            last = origin if origin in their_versions else last
        elif _name(row) in their_additions:
            _either(None, row, their_additions[_name(row)])
        else:
            added_after[last].append(row)
    rows = added_after[-1]
    for origin, row in their_rows:
        rows += [row if origin is None else kept[origin], *added_after[origin]]
    return [row for row in rows if row is not None]


def merged(base: Any, mine: Any, theirs: Any) -> Any:  # noqa: ANN401
    """`mine` and `theirs` each began as `base`. Tables merge key by key, and lists of tables row by row."""
    if base in (mine, theirs) or mine == theirs:
        return _either(base, mine, theirs)
    if all(isinstance(each, Mapping) for each in (base, mine, theirs)):
        values = {key: merged(base.get(key), mine.get(key), theirs.get(key)) for key in {**theirs, **mine}}
        return {key: value for key, value in values.items() if value is not None}
    if is_table_list(mine) or is_table_list(theirs):
        return _merged_rows(base, mine, theirs)
    raise ConflictError
