"""An adventure's large pictures. They are found by name and stay in their pack, so no save holds them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.packs.files import files_by_id
from game.packs.pictures import Picture, open_picture
from game.packs.problems import Problem, file_error, noting

MAX_PICTURES = 400
MAX_BYTES = 2_000_000
LONGEST_SIDE = 2560
_SUFFIXES = (".png", ".jpeg", ".jpg", ".webp")


def picture_files(folders: Iterable[Path]) -> dict[str, Path]:
    """By name, such as `place-vault`. A later folder's picture replaces an earlier one's."""
    files: dict[str, Path] = {}
    for folder in filter(Path.is_dir, folders):
        for suffix in _SUFFIXES:
            files |= files_by_id(folder, suffix)
        if len(files) > MAX_PICTURES:
            raise file_error(folder, f"has more than the limit of {MAX_PICTURES} pictures")
    return files


def open_large_picture(path: Path) -> Picture:
    return open_picture(path, most_bytes=MAX_BYTES, longest_side=LONGEST_SIDE)


def picture_problems(files: Mapping[str, Path]) -> Iterator[Problem]:
    """Those that cannot be shown. A game plays on without them."""
    for path in files.values():
        problems: list[Problem] = []
        with noting(problems, path):
            open_large_picture(path)
        yield from problems
