"""A scenario as its file, laid out as a person would write it."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit

from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec

_WIDTH = 118
_FIRST_KEYS = ("kind", "name", "look", "player", "text", "faction", "spec", "design")
_LAST_KEYS = ("ships", "at_least", "at_most")
_HEADINGS = ("table", "seats", "victory", "goals", "triggers", "links")


def _rank(key: str) -> int:
    return _FIRST_KEYS.index(key) - len(_FIRST_KEYS) if key in _FIRST_KEYS else key in _LAST_KEYS


def _plain(value: Any) -> Any:  # noqa: ANN401
    if isinstance(value, dict):
        if isinstance(text := value.get("spec"), str):
            spec = Spec.parse(text)
            if spec == Spec(0, design_id=spec.design_id):
                value = {"design": spec.design_id, **{key: value[key] for key in value if key != "spec"}}
        return {key: _plain(value[key]) for key in sorted(value, key=_rank)}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _pair(key: str, value: object, indent: str | None) -> str:
    return f"{tomlkit.key(key).as_string()} = {_written(value, indent)}"


def _written(value: object, indent: str | None) -> str:
    """With no `indent`, it stays on one line."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, item, indent) for key, item in value.items())} }}"
    if not isinstance(value, list):
        return str(tomlkit.item(value).as_string())  # type: ignore[call-overload, unused-ignore]
    items = [_written(each, None) for each in value]
    line = f"[{', '.join(items)}]"
    has_rows = len(value) > 1 and isinstance(value[0], Mapping)
    if indent is None or (len(indent + line) < _WIDTH - 14 and not has_rows):
        return line
    inner = f"{indent}  "
    if all(isinstance(each, Mapping) for each in value):
        items = [_written(each, inner) for each in value]
    else:
        items = _packed(items, _WIDTH - len(inner))
    return "[\n" + "".join(f"{inner}{item},\n" for item in items) + f"{indent}]"


def _packed(items: list[str], width: int) -> list[str]:
    lines = items[:1]
    for item in items[1:]:
        joined = f"{lines[-1]}, {item}"
        lines[-1:] = [joined] if len(joined) < width else [lines[-1], item]
    return lines


def _lines(table: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        line = prefix + _pair(key, value, "")
        if isinstance(value, Mapping) and len(line) > _WIDTH:
            yield from _lines(value, f"{prefix}{tomlkit.key(key).as_string()}.")
        elif isinstance(value, str) and len(line) > _WIDTH:
            name, _, quoted = line.partition(" = ")
            rows = textwrap.wrap(quoted[1:-1], _WIDTH - 3, break_long_words=False, break_on_hyphens=False)
            yield f'{name} = """\n' + " \\\n".join(rows) + '"""'
        else:
            yield line


def scenario_text(scenario: Scenario, *, with_id: bool = False) -> str:
    """Without the keys that have their defaults. The id is only needed if the file has another name."""
    data = scenario.model_dump(mode="json", exclude_defaults=True, exclude={"options"})
    if options := scenario.options.model_dump(exclude_unset=True):
        data["options"] = options
    if not with_id:
        del data["id"]
    data = _plain(data)
    parts = ["\n".join(_lines({key: value for key, value in data.items() if key not in _HEADINGS}))]
    for key in _HEADINGS:
        value = data.get(key, [])
        heading, tables = (f"[[{key}]]", value) if isinstance(value, list) else (f"[{key}]", [value])
        parts += ["\n".join([heading, *_lines(table)]) for table in tables]
    return "\n\n".join(parts) + "\n"
