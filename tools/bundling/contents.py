"""What goes into the build, and what is left out."""

import re
import tomllib
from importlib import import_module
from pathlib import Path

from environment import ROOT

from game.core.model import Model

REPLACEABLE = ("pygame", "pytmx", "zeroconf")
"""Under the LGPL, so they stay ordinary files that a player can replace."""

FOR_BOTS = [
    "bisect", "collections", "copy", "csv", "dataclasses", "fractions", "functools", "heapq", "itertools",
    "json", "logging", "math", "pickle", "random", "statistics",
]  # fmt: skip
"""Carried whether or not the game uses them."""

UNUSED_MODULES = [
    "PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt",
    "pygame._camera", "pygame.camera", "pygame.midi", "pygame.pypm",
    "numpy.f2py", "numpy.testing", "pydantic.mypy", "pydantic.v1",
    "cffi", "pycparser", "pip", "pkg_resources", "setuptools", "_distutils_hack",
    "_uuid", "curses", "_curses", "doctest", "pdb", "pydoc", "pydoc_data", "sqlite3", "tkinter", "unittest",
    "readline",  # it links a library under the GPL
]  # fmt: skip

# Every system has these. An older libstdc++ than the system's would stop its graphics driver from loading.
_SYSTEM_LIBRARY = re.compile(
    r"(libstdc\+\+|libgcc_s|libz)\.so\.\d+|ucrtbase\.dll|api-ms-win-.*", re.IGNORECASE
)


def is_the_systems(library: str) -> bool:
    return bool(_SYSTEM_LIBRARY.fullmatch(Path(library).name))


def is_unused_lexer(module: str) -> bool:
    """rich imports pygments, but the game has it colour no code."""
    return module.startswith("pygments.lexers.") and module != "pygments.lexers._mapping"


def game_modules() -> list[str]:
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def modules_read_as_source() -> set[str]:
    """The JSON Schemas take each field's description from its model's source."""
    import_module("game.modding.json_schemas")
    models: list[type[Model]] = [Model]
    for model in models:
        models += model.__subclasses__()
    return {model.__module__ for model in models}


def data_files() -> list[tuple[str, str]]:
    """All that a wheel carries, each with the folder that it goes into."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in carried.items()
    ]
