"""TOML laid out as people write it, with one ship or command to a line."""

from collections.abc import Mapping

import tomlkit


def toml_text(data: Mapping[str, object]) -> str:
    document = tomlkit.document()
    for key, value in data.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rows = tomlkit.array().multiline(True)
            for row in value:
                table = tomlkit.inline_table()
                table.update(row)
                rows.append(table)
            document[key] = rows
        else:
            document[key] = value
    return tomlkit.dumps(document)
