"""TOML laid out as people write it, with one ship or command to a line."""

from collections.abc import Mapping

import tomlkit


def _inline(value: object) -> str:
    """tomlkit's own inline tables have no spaces in some of its versions."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, _inline(item)) for key, item in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())  # type: ignore[call-overload, unused-ignore]


def _pair(key: str, text: str) -> str:
    return f"{tomlkit.key(key).as_string()} = {text}"


def _line(key: str, value: object) -> str:
    if isinstance(value, list | tuple) and value and isinstance(value[0], Mapping):
        return _pair(key, "".join(["[\n", *(f"  {_inline(row)},\n" for row in value), "]\n"]))
    return _pair(key, f"{_inline(value)}\n")


def toml_text(data: Mapping[str, object], within: str = "") -> str:
    lines = [_line(key, value) for key, value in data.items() if not isinstance(value, Mapping)]
    for name, table in data.items():
        if isinstance(table, Mapping):
            heading = within + tomlkit.key(name).as_string()
            lines += [f"\n[{heading}]\n", toml_text(table, f"{heading}.")]
    return "".join(lines)
