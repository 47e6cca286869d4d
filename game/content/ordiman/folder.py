"""Reading all the TOML files of a folder as one document."""

import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.content.files import check_format, describe_problem, list_folder, read_toml, real_problems
from game.content.schema import as_id
from game.core.errors import ContentError

MAX_FILES = 200
M = TypeVar("M", bound=BaseModel)


class TomlFolder:
    """Files may share a table, such as `scenes`, but not an entry of it."""

    def __init__(self, folder: Path, newest_format: int) -> None:
        self.path = folder
        self.data: dict[str, Any] = {}
        self._sources: dict[tuple[str, ...], Path] = {}
        files = [path for path in list_folder(folder) if path.suffix.lower() == ".toml"]
        if not 0 < len(files) <= MAX_FILES:
            raise ContentError(f"{folder}: has {len(files)} TOML files, and needs 1 to {MAX_FILES}")
        for path in files:
            document = read_toml(path)
            check_format(document, newest_format, path)
            self._merge(document, path)
        self.data.setdefault("id", as_id(folder.name))

    def _merge(self, document: dict[str, Any], path: Path) -> None:
        for key, value in document.items():
            is_table = isinstance(value, dict) and isinstance(self.data.get(key, {}), dict)
            for entry in [(key, as_id(name)) for name in value] if is_table else [(key,)]:
                if entry in self._sources and key != "format":
                    raise ContentError(f"{path}: `{'.'.join(entry)}` is also in {self._sources[entry].name}")
                self._sources[entry] = path
            self._sources.setdefault((key,), path)
            self.data[key] = self.data.get(key, {}) | value if is_table else value

    def file_of(self, where: str) -> Path:
        """The file that holds a key such as `scenes.gate.choices[0]`."""
        parts = tuple(re.split(r"[.\[:]", where))
        return (
            self._sources.get((parts[0], *map(as_id, parts[1:2])))
            or self._sources.get(parts[:1])
            or self.path
        )

    def read(self, model: type[M], *, whole: bool = True) -> M:
        data = {key: value for key, value in self.data.items() if whole or key in model.model_fields}
        try:
            return model.model_validate(data)
        except ValidationError as error:
            lines = (
                f"{self.file_of('.'.join(map(str, problem['loc'])))}: {describe_problem(problem)}"
                for problem in real_problems(error)
            )
            raise ContentError("\n".join(lines)) from error
