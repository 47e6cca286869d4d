"""The player's installed mods, and which of them are switched off."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.content.files import list_folder, read_text
from game.content.pack import Pack
from game.content.pack_files import is_litter, pack_files
from game.core.errors import ContentError
from game.storage.atomic import StorageError, write_atomically
from game.storage.folders import file_stem, unused_path, user_folder


def mods_folder() -> Path:
    return user_folder() / "mods"


def _switches_path() -> Path:
    return user_folder() / "mods-off.txt"


def mod_id(source: Path) -> str:
    """From the name of its folder or zip."""
    return file_stem(Path(os.path.abspath(source)).name.lower().removesuffix(".zip"))  # noqa: PTH100


def may_be_a_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 - Path.is_dir can raise


def installed_mods() -> list[Path]:
    """In the order that they load."""
    try:
        paths = list_folder(mods_folder())
    except ContentError:
        return []
    return sorted((path for path in paths if not is_litter(path.name) and may_be_a_pack(path)), key=mod_id)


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
    before = _read_switches()
    after = before - {mod_id(source)} if on else before | {mod_id(source)}
    if after != before:
        write_atomically(_switches_path(), "".join(f"{key}\n" for key in sorted(after)))


@contextmanager
def storing(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: could not be {verb}: {error.strerror}") from error


def remove_mod(source: Path) -> Path:
    """It may hold the only copy of someone's work, so it is moved and never deleted. Returns where to."""
    suffix = "" if source.is_dir() else source.suffix
    kept = unused_path(user_folder() / "removed-mods", mod_id(source), suffix)
    with storing(source, "removed"):
        kept.parent.mkdir(exist_ok=True)
        shutil.move(source, kept)
    return kept


def install_mod(pack: Pack) -> tuple[Path, list[Path]]:
    """Copies it in and switches it on. Returns where it is, and where any earlier copies have gone."""
    target = mods_folder() / mod_id(pack.root)
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with storing(target, "written"):
            draft.mkdir(parents=True)
            for path in pack_files(pack.root):
                copy = draft / path.relative_to(pack.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            earlier = [remove_mod(path) for path in installed_mods() if mod_id(path) == target.name]
            draft.rename(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    switch_mod(target, on=True)
    return target, earlier
