"""The numbers, classes and custom properties written on Tiled's elements."""

import re
from collections.abc import Collection
from xml.etree.ElementTree import Element

from game.core.errors import ContentError

LARGEST_NUMBER = 2**32
"""Admits every tile ID with its flip flags, and keeps arithmetic on pixels finite."""

COMPOUND_TYPES = ("class", "list")


def parse_number(text: str, name: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise ContentError(f"`{name}` is not a number (found {text[:40]!r})") from None
    if not abs(value) < LARGEST_NUMBER:
        raise ContentError(f"`{name}` is out of range (found {text[:40]!r})")
    return value


def number(node: Element, name: str) -> float:
    """Tiled leaves out an attribute that is 0."""
    return parse_number(node.get(name, "0"), name)


def opacity(node: Element) -> float:
    return min(1.0, max(0.0, parse_number(node.get("opacity", "1"), "opacity")))


def colour(node: Element, name: str) -> tuple[int, int, int, int] | None:
    """Red, green, blue and alpha, from #RRGGBB or #AARRGGBB. The # is optional."""
    if not (text := node.get(name, "").strip()):
        return None
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ContentError(f"`{name}` is not a colour (found {text[:40]!r})")
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def class_of(node: Element) -> str:
    """Tiled 1.9 writes `class`; versions before and after it write `type`."""
    return (node.get("type") or node.get("class") or "").strip().lower()


def is_hidden(node: Element) -> bool:
    return node.get("visible") == "0"


def is_on(node: Element, name: str) -> bool:
    return node.get(name, "0") != "0"


def properties(node: Element, wanted: Collection[str]) -> dict[str, str]:
    """The text of the wanted custom properties, whose names may be in any letter case."""
    found = {}
    for entry in node.iterfind("properties/property"):
        name = entry.get("name", "").strip().lower()
        if name not in wanted:
            continue
        if entry.get("type") in COMPOUND_TYPES:
            raise ContentError(f"the property `{name}` is a {entry.get('type')}; make it a single value")
        found[name] = entry.get("value", entry.text or "").strip()
    return found


def without_alpha(text: str) -> str:
    """Tiled writes #AARRGGBB."""
    return re.sub(r"^#[0-9a-fA-F]{2}(?=[0-9a-fA-F]{6}$)", "#", text)
