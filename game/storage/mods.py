"""The player's installed mods, and which of them are switched off."""

import errno
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import ContentError
from game.packs.contents import is_litter, pack_files
from game.packs.files import file_stem, list_folder, read_text
from game.packs.windows_files import cause_of
from game.storage.atomic import StorageError, rename
from game.storage.folders import unused_path, user_folder
from game.storage.updating import locked, update_text, with_line

if TYPE_CHECKING:
    from game.library.pack import Pack


def mods_folder() -> Path:
    return user_folder() / "mods"


def _removed_folder() -> Path:
    return user_folder() / "removed-mods"


def _switches_path() -> Path:
    return user_folder() / "mods-off.txt"


def mod_id(source: Path) -> str:
    """From the name of its folder or zip."""
    return file_stem(Path(os.path.abspath(source)).name.lower().removesuffix(".zip"))  # noqa: PTH100


def may_be_a_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 - Path.is_dir can raise


def _packs_in(folder: Path) -> list[Path]:
    try:
        paths = list_folder(folder)
    except ContentError:
        return []
    return sorted((path for path in paths if not is_litter(path.name) and may_be_a_pack(path)), key=mod_id)


def installed_mods() -> list[Path]:
    """In the order that they load."""
    return _packs_in(mods_folder())


def removed_mods() -> list[Path]:
    return _packs_in(_removed_folder())


def _read_switches() -> set[str]:
    path = _switches_path()
    return set(read_text(path).lower().split()) if os.path.lexists(path) else set()


def switched_off() -> set[str]:
    """A list that cannot be read shows as empty. The next attempt to change it says why."""
    try:
        return _read_switches()
    except ContentError:
        return set()


def switch_mod(source: Path, *, on: bool) -> None:
    key = mod_id(source)

    def change(text: str) -> str:
        if on:
            return re.sub(rf"(?i)(?<![^\s\ufeff]){re.escape(key)}(?!\S)\s*", "", text)
        return text if key in _read_switches() else with_line(text, key)

    update_text(_switches_path(), change)


@contextmanager
def storing(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: could not be {verb}: {cause_of(error)}") from error


def _move(source: Path, to: Path) -> None:
    """`shutil.move` copies and deletes after any refusal, which would leave half of a folder in use."""
    try:
        rename(source, to)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(source, to)


def remove_mod(source: Path) -> Path:
    """It may hold the only copy of someone's work, so it is moved and never deleted. Returns where to."""
    suffix = "" if source.is_dir() else source.suffix
    with locked(), storing(source, "removed"):
        kept = unused_path(_removed_folder(), mod_id(source), suffix)
        kept.parent.mkdir(exist_ok=True)
        _move(source, kept)
    return kept


def _take_place(draft: Path, target: Path) -> list[Path]:
    """If the new copy cannot go in, the earlier ones come back."""
    earlier = []
    with ExitStack() as undoing:
        for path in installed_mods():
            if mod_id(path) == target.name:
                earlier.append(remove_mod(path))
                undoing.callback(_move, earlier[-1], path)
        rename(draft, target)
        undoing.pop_all()
    return earlier


def install_mod(pack: "Pack", key: str) -> tuple[Path, list[Path]]:
    """Copies it in and switches it on. Returns where it is, and where any earlier copies have gone."""
    target = mods_folder() / key
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with storing(target, "written"):
            draft.mkdir(parents=True)
            for path in pack_files(pack.root):
                copy = draft / path.relative_to(pack.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            with locked():
                earlier = _take_place(draft, target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    switch_mod(target, on=True)
    return target, earlier
