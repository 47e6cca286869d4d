"""Changing the values in a TOML text, and leaving its comments and layout as they are."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Trivia, Whitespace

from game.packs.schema import as_id
from game.storage.merging import is_table_list, origins

Data = Mapping[str, Any]
_BETWEEN_ROWS = re.compile(r"(?:[\s,]|#.*)*")
_NEW_LINE = "\n  "


@dataclass(frozen=True)
class _Row:
    above: str
    """From the end of the line before."""
    text: str
    beside: str = ""


def _inline(value: object) -> str:
    if isinstance(value, Item) and not isinstance(value, Table):
        return value.as_string()
    if isinstance(value, Mapping):
        pairs = (f"{tomlkit.key(key).as_string()} = {_inline(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())  # type: ignore[call-overload, unused-ignore]


def _rows_of(array: Array) -> tuple[list[_Row], bool]:
    """The two brackets are the first and last. Also whether a comma follows the last value."""
    text, rows, at, has_comma = array.as_string(), [_Row("", "[")], 1, False
    for value in (*map(_inline, array), "]"):
        gap = _BETWEEN_ROWS.match(text, at)[0]  # type: ignore[index]
        at += len(gap) + len(value)
        bare = re.sub(r"(#.*)|[ \t]*,", r"\1", gap)
        beside, end, above = bare.partition("\n") if "\n" in bare else ("", "", bare)
        rows[-1:] = [replace(rows[-1], beside=beside), _Row(end + above, value)]
        has_comma = bare != gap
    return rows, has_comma


def _amended_array(array: Array, before: Sequence[Any], after: Sequence[Any]) -> Item:
    """tomlkit's own insertions can leave out a comma, and part a row from the comment above it."""
    (opening, *old, closing), has_comma = _rows_of(array)
    if is_table_list(after) and len(after) > len(old) and "\n" not in array.as_string():
        old = [replace(row, above=_NEW_LINE) for row in old]
        closing, has_comma = _Row("\n", "]"), True
    indents = ["\n" + row.above.rpartition("\n")[2] for row in old if "\n" in row.above]
    new_line = indents[-1] if indents else _NEW_LINE
    usual = new_line if indents or (not old and "\n" in closing.above) else " "
    places = origins(before, after)
    kept, headings = set(places), ""
    lines = [*old, closing]
    for place, row in enumerate(lines):  # a comment on a line of its own outlasts the row below it
        if place in kept or row is closing:
            above = row.above if "\n" in row.above or not headings else new_line
            lines[place], headings = replace(row, above=headings + above), ""
        elif "#" in row.above:
            headings += row.above.rpartition("\n")[0]
    rows = [opening]
    for origin, value in zip(places, after, strict=True):
        row = _Row(usual, _inline(value)) if origin is None else lines[origin]
        if origin is not None and value != before[origin]:
            row = replace(row, text=_inline(_amended_value(array[origin], before[origin], value)))
        if "\n" not in row.above:
            first = old[0].above.rpartition("#")[2] if old and "#" not in old[0].above else ""
            row = replace(row, above=new_line if rows[-1].beside else " " if rows[1:] else first)
        rows.append(row)
    end = "\n" * (bool(rows[-1].beside) and "\n" not in lines[-1].above) + lines[-1].above
    commas = ["", *[","] * (len(after) - 1), "," * has_comma]
    text = "".join(
        row.above + row.text + comma + row.beside for row, comma in zip(rows, commas, strict=False)
    )
    return tomlkit.value(f"{text}{end}]")


def _take_closing_lines(table: Table) -> list[Item]:
    """tomlkit counts the comments above a heading as the end of the table before it."""
    body, lines = table.value.body, list[Item]()
    while body and isinstance(body[-1][1], Comment | Whitespace):
        lines.insert(0, body.pop()[1])
    return lines


def _amended_tables(tables: AoT, before: Sequence[Any], after: Sequence[Any]) -> tuple[AoT, str]:
    """For a list written as [[ships]]. Also returns the lines that follow it."""
    places = origins(before, after)
    kept, above, waiting = set(places), {}, ""
    for place, table in enumerate(tables):
        if place in kept:
            above[place], waiting = waiting + table.trivia.indent, ""
        lines = "".join(line.as_string() for line in _take_closing_lines(table))
        waiting = waiting + lines if "#" in waiting else lines
    rows = []
    for origin, value in zip(places, after, strict=True):
        table = tomlkit.table() if origin is None else tables[origin]
        _amend_table(table, {} if origin is None else before[origin], value)
        table.trivia.indent = "\n" if origin is None else above[origin]
        rows.append(table)
    return AoT(rows, name=tables.name, parsed=True), waiting


def _amended_value(written: object, before: object, after: Any) -> object:  # noqa: ANN401
    if isinstance(written, InlineTable) and isinstance(before, Mapping):
        spelt = {as_id(key): key for key in written}
        values = dict(written)
        for key in [key for key in {**before, **after} if before.get(key) != after.get(key)]:
            name = key if key in written else spelt.get(key, key)
            if key in after:
                values[name] = _amended_value(written.get(name), before.get(key), after[key])
            else:
                values.pop(name, None)
        if values.keys() != written.keys():
            return tomlkit.value(_inline(values))
        written.update({name: value for name, value in values.items() if value is not written[name]})
        return written
    if isinstance(after, list | tuple):
        if isinstance(written, Array) and isinstance(before, list | tuple):
            return _amended_array(written, before, after)
        return _amended_array(tomlkit.array(), (), after)
    return tomlkit.value(_inline(after))


def _remove(table: Any, key: str) -> None:  # noqa: ANN401
    """The comment beside it stays, on a line of its own."""
    container = table.value if isinstance(table, Table) else table
    body = getattr(container, "body", [])
    remarks = {at: item.trivia for at, (name, item) in enumerate(body) if name == key and item.trivia.comment}
    del table[key]
    for at, trivia in remarks.items():
        body[at] = (None, Comment(Trivia(trivia.indent, comment=trivia.comment)))


def _amend_table(table: Any, before: Data, after: Data) -> None:  # noqa: ANN401
    spelt = {as_id(key): key for key in table}
    closing = _take_closing_lines(table) if isinstance(table, Table) else []
    for key in [key for key in {**after, **before} if before.get(key) != after.get(key)]:
        name = key if key in table else spelt.get(key, key)
        written, old, new = table.get(name), before.get(key), after.get(key)
        if new is None:
            if name in table:
                _remove(table, name)
        elif isinstance(new, Mapping) and written is None:
            _amend_table(fresh := tomlkit.table(is_super_table=False), {}, new)
            table[name] = fresh
        elif isinstance(new, Mapping) and not isinstance(written, InlineTable):
            _amend_table(written, old or {}, new)
        elif isinstance(written, AoT):
            tables, following = _amended_tables(written, old or (), new)
            written.body[:] = tables.body
            if tables:
                tables[-1].value.body.append((None, Whitespace(following)))
            else:
                del table[name]
                table.add(Whitespace(following))
                table[name] = []
        else:
            table[name] = _amended_value(written, old, new)
    if closing:
        table.value.body.extend((None, line) for line in closing)


def _first_heading(document: TOMLDocument) -> int:
    body = enumerate(document.body)
    headings = (
        at for at, (key, item) in body if isinstance(item, Table | AoT) and key and not key.is_dotted()
    )
    return next(headings, len(document.body))


def _amend_document(document: TOMLDocument, before: Data, after: Data) -> None:
    """tomlkit would put a new key between the first heading and the comment above it."""
    body, first = document.body, _first_heading(document)
    heading, lines = body[first][1] if first < len(body) else None, ""
    if isinstance(heading, AoT):
        heading = heading[0]
    for at in reversed(range(first)) if isinstance(heading, Table) and not heading.is_super_table() else ():
        if not isinstance(body[at][1], Comment | Whitespace):
            break
        lines, body[at] = body[at][1].as_string() + lines, (None, Null())
    _amend_table(document, before, after)
    if lines:
        first = _first_heading(document)
        for _, item in body[first : first + 1]:
            for table in item.body[:1] if isinstance(item, AoT) else [item]:
                table.trivia.indent = table.trivia.indent.removeprefix("\n")
        body.insert(first, (None, Whitespace(lines)))


def amended(text: str, before: Data, after: Data) -> str:
    """`before` is what the text means, with its defaults filled in. Only what differs in `after` is written.

    What is new is laid out as people write it, with one ship or command to a line.
    """
    plain = text.removeprefix("\ufeff").replace("\r\n", "\n")
    document = tomlkit.parse(plain + "\n" * (plain[-1:] not in "\n"))
    _amend_document(document, before, after)
    mark = "\ufeff" * text.startswith("\ufeff")
    return mark + document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")
