"""Reading all the TOML files of a folder as one document."""

from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.core.errors import ContentError
from game.packs.files import FIRST_FORMAT, MAX_TOML_DEPTH, check_format, list_folder, read_bytes, read_toml
from game.packs.problems import KeyPath, Problem, file_error
from game.packs.schema import as_id
from game.packs.validation_messages import validation_problems

MAX_FILES = 200
MAX_BYTES = 8_000_000
M = TypeVar("M", bound=BaseModel)


def _is_too_deep(document: dict[str, Any]) -> bool:
    level: list[Any] = [document]
    for _ in range(MAX_TOML_DEPTH):
        inside = (item for each in level for item in (each.values() if isinstance(each, dict) else each))
        level = [item for item in inside if isinstance(item, dict | list)]
    return bool(level)


class TomlFolder:
    """Files may share a table, such as `scenes`, but not an entry of it."""

    def __init__(self, folder: Path, newest_format: int) -> None:
        self.path = folder
        self.data: dict[str, Any] = {}
        self._sources: dict[tuple[str, ...], Path] = {}
        files = [path for path in list_folder(folder) if path.suffix.lower() == ".toml"]
        if not 0 < len(files) <= MAX_FILES:
            raise file_error(folder, f"has {len(files)} TOML files, and needs 1 to {MAX_FILES}")
        if any(size > MAX_BYTES for size in accumulate(len(read_bytes(path)) for path in files)):
            raise file_error(folder, f"has more than the limit of {MAX_BYTES // 1_000_000} MB of TOML")
        for path in files:
            document = read_toml(path)
            if _is_too_deep(document):
                raise file_error(path, f"has tables more than {MAX_TOML_DEPTH} deep, which is the limit")
            check_format(document, newest_format, path)
            self._merge(document, path)
        self.data.setdefault("format", FIRST_FORMAT)
        self.data.setdefault("id", as_id(folder.name))

    def _merge(self, document: dict[str, Any], path: Path) -> None:
        for key, value in document.items():
            is_table = isinstance(value, dict) and isinstance(self.data.get(key, {}), dict)
            for entry in [(key, as_id(name)) for name in value] if is_table else [(key,)]:
                if entry in self._sources and key != "format":
                    raise file_error(path, f"`{'.'.join(entry)}` is also in {self._sources[entry].name}")
                self._sources[entry] = path
            self._sources.setdefault((key,), path)
            self.data[key] = self.data.get(key, {}) | value if is_table else value

    def file_of(self, key: KeyPath) -> Path:
        """The folder itself, if no file holds the key."""
        entry = tuple(
            as_id(step) if number else step for number, step in enumerate(key[:2]) if isinstance(step, str)
        )
        return self._sources.get(entry) or self._sources.get(entry[:1], self.path)

    def placed(self, problem: Problem) -> Problem:
        return problem.within(self.file_of((*problem.key, *filter(None, [problem.unknown_key]))))

    def read(self, model: type[M], *, whole: bool = True) -> M:
        data = {key: value for key, value in self.data.items() if whole or key in model.model_fields}
        try:
            return model.model_validate(data)
        except ValidationError as error:
            raise ContentError(*map(self.placed, validation_problems(error))) from error
