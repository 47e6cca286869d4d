"""Which files a pack holds, and the limits on them. Folders and zips are held to the same rules."""

import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from game.core.errors import ContentError
from game.packs.files import list_folder
from game.packs.problems import file_error
from game.packs.schema import as_id, excerpt

MANIFEST = "pack.toml"
PACK_FOLDERS = (
    "factions",
    "designs",
    "classes",
    "rulesets",
    "fleets",
    "maps",
    "scenarios",
    "campaigns",
    "adventures",
    "chains",
    "agent-rules",
)
MAX_FILES = 5000
MAX_BYTES = 200_000_000
MAX_TEXT_BYTES = 20_000_000
"""Of the files that are parsed, which is slow."""
MAX_DEPTH = 12
_TEXT_SUFFIXES = (".toml", ".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")
_NOT_IN_NAMES = {*'<>:"|?*\\', *map(chr, range(32)), *map(chr, range(0xD800, 0xE000))}


def is_litter(name: str) -> bool:
    """What systems and editors leave beside people's files."""
    return name.startswith(".") or name.endswith("~") or name.lower() in _LITTER


def folders_of(root: Path) -> dict[str, Path]:
    """In any letter case, so that a pack made on Windows is the same pack on Linux."""
    return {name: path for path in list_folder(root) if (name := path.name.lower()) in PACK_FOLDERS}


def find_root(folder: Path, source: Path) -> Path:
    """The folder itself, or the one inside it that is a pack, as zipping and unzipping tend to leave it."""
    if folders_of(folder):
        return folder
    inside = [path for path in list_folder(folder) if not is_litter(path.name) and _is_real_folder(path)]
    roots = [path for path in inside if folders_of(path)]
    if len(roots) > 1:
        raise file_error(source, f"holds {len(roots)} packs; give one at a time, such as {roots[0].name}")
    if not roots:
        raise file_error(
            source,
            f"is not a pack, which is a folder or a zip with any of the folders {', '.join(PACK_FOLDERS)}",
        )
    return roots[0]


def _is_real_folder(path: Path) -> bool:
    return os.path.isdir(path) and not path.is_symlink()  # noqa: PTH112 - Path.is_dir raises if it is locked


def check_limits(source: Path, sizes: Mapping[PurePosixPath, int]) -> None:
    """`sizes` has each file, by its name inside the pack."""
    if len(sizes) > MAX_FILES:
        raise file_error(source, f"has more than the limit of {MAX_FILES} files")
    if sum(sizes.values()) > MAX_BYTES:
        raise file_error(source, f"is larger than the limit of {MAX_BYTES // 1_000_000} MB, unpacked")
    if sum(size for name, size in sizes.items() if name.suffix.lower() in _TEXT_SUFFIXES) > MAX_TEXT_BYTES:
        raise file_error(
            source, f"has more than the limit of {MAX_TEXT_BYTES // 1_000_000} MB of TOML and Tiled files"
        )
    spellings: dict[str, PurePosixPath] = {}
    for name in sizes:
        if len(name.parts) > MAX_DEPTH:
            raise file_error(source, f"has folders more than {MAX_DEPTH} deep, which is the limit")
        if odd := _NOT_IN_NAMES.intersection(str(name)):
            raise file_error(
                source, f"{excerpt(str(name))!r} has {min(odd)!r} in its name, which Windows forbids"
            )
        for path in (name, *name.parents):
            if (first := spellings.setdefault(as_id(str(path)), path)) != path:
                raise file_error(source, f"`{first}` and `{path}` are the same name to Ortus; rename one")


def _entries(root: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """Links are not followed."""
    pending, count = [root], 0
    while pending:
        for path in list_folder(pending.pop()):
            if is_litter(path.name):
                continue
            if (count := count + 1) > 2 * MAX_FILES:
                raise file_error(root, f"has more than the limit of {MAX_FILES} files")
            try:
                status = path.lstat()
            except OSError as error:
                raise file_error(path, f"cannot be read: {error.strerror}") from error
            if stat.S_ISDIR(status.st_mode):
                pending.append(path)
            else:
                yield path, status


def pack_files(root: Path) -> list[Path]:
    """Raises unless every one is a plain file, within the limits."""
    sizes = {}
    for path, status in _entries(root):
        if not stat.S_ISREG(status.st_mode):
            raise file_error(
                path, "is a link or a device, which could lead outside the pack; put a copy in its place"
            )
        sizes[PurePosixPath(*path.relative_to(root).parts)] = status.st_size
    check_limits(root, sizes)
    return sorted(root / name for name in sizes)


def stamp(source: Path) -> object:
    """Differs after any change to a file, or to the files of a folder."""
    try:
        entries = _entries(source) if source.is_dir() else [(source, source.stat())]
        return [(path, status.st_mtime_ns, status.st_size) for path, status in entries]
    except (OSError, ContentError) as error:
        return str(error)
