"""How far the player has come in each chain, one TOML file for each."""

import contextlib
import os
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from game.chain.progress import Progress
from game.core.errors import ContentError
from game.packs.files import file_stem, load_toml, read_bytes
from game.packs.problems import file_error
from game.storage.atomic import write_atomically
from game.storage.folders import files_in, user_folder
from game.storage.updating import locked, toml_of, update_toml, write_new


def _folder() -> Path:
    return user_folder() / "chains"


def progress_path(chain: str) -> Path:
    return _folder() / f"{file_stem(chain)}.toml"


def read_progress(chain: str) -> Progress | None:
    """None if it has not been begun."""
    if not os.path.lexists(path := progress_path(chain)):
        return None
    progress = load_toml(Progress, path)
    if progress.chain != chain:
        raise file_error(path, f"is the progress of `{progress.chain}`, and not of `{chain}`")
    return progress


def begin(progress: Progress) -> None:
    """An earlier playing is set aside whole, even if it cannot be read."""
    with locked():
        if os.path.lexists(path := progress_path(progress.chain)):
            write_new(_folder() / "earlier", progress.chain, ".toml", read_bytes(path))
        write_atomically(path, toml_of(progress, path))


def update_progress(chain: str, change: Callable[[Progress], Progress]) -> Progress:
    def stamped(now: Progress) -> Progress:
        after = change(now)
        return after if after == now else after.model_copy(update={"played_at": datetime.now(UTC)})

    return update_toml(progress_path(chain), lambda path: load_toml(Progress, path), stamped)


def unfinished_chains() -> list[Progress]:
    """The one last played comes first. A file that cannot be read is reported where its chain is listed."""
    found = []
    for path in files_in(_folder(), ".toml"):
        with contextlib.suppress(ContentError):
            progress = load_toml(Progress, path)
            found += [progress] if path == progress_path(progress.chain) and not progress.is_over else []
    return sorted(found, key=lambda each: each.played_at, reverse=True)
