"""The save format: versioned JSON with all the content in use, the seed and the events."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import AwareDatetime, Field, ValidationError

from game.content.files import check_format, read_bytes
from game.content.schema import Name, Player, Prose
from game.core.errors import ContentError, OrtusError
from game.core.model import Model
from game.storage.atomic import StorageError, write_atomically

if TYPE_CHECKING:
    from game.storage.saved_games import Game

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 200_000_000
_KIND = "ortus-save"

Occasion = Literal["manual", "auto", "exit"]


class Summary(Model):
    """What a list of saves shows, readable without replaying anything."""

    game_id: str
    occasion: Occasion
    name: Name
    players: Prose
    status: Prose
    finished: bool
    has_battle: bool = True
    """Only a battle can be replayed."""
    guests: dict[Player, Name] = Field(default_factory=dict)
    """In a LAN battle, who had each guest's seat."""
    saved_at: AwareDatetime
    thumbnail_png_base64: str = ""


def _checksum(contents: object) -> str:
    """Of the data and not the bytes, so that a save survives being reformatted."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


def _damaged(path: Path, cause: str) -> ContentError:
    return ContentError(f"{path}: is damaged ({cause}). It has been left as it is.")


def write_save(path: Path, summary: Summary, games: Sequence["Game"]) -> None:
    """`games` is a stack: the last one is being played."""
    from game.storage.saved_games import to_data  # the menu lists saves without loading any rules

    contents = {"summary": summary.model_dump(mode="json"), "games": to_data(games)}
    document = {"kind": _KIND, "format": SAVE_FORMAT, "checksum": _checksum(contents), **contents}
    text = json.dumps(document, separators=(",", ":"))
    if len(text) > MAX_SAVE_BYTES:
        raise StorageError(f"{path}: would be larger than the limit of {MAX_SAVE_BYTES // 1_000_000} MB")
    write_atomically(path, text)


def _read_contents(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(read_bytes(path, MAX_SAVE_BYTES))
    except (ValueError, RecursionError) as error:
        raise _damaged(path, "it is cut short, or is not a save at all") from error
    if not isinstance(document, dict) or document.get("kind") != _KIND:
        raise ContentError(f"{path}: is not an Ortus save, or is damaged. It has been left as it is.")
    check_format(document, SAVE_FORMAT, path)
    contents = {key: document.get(key) for key in ("summary", "games")}
    if document.get("format") != SAVE_FORMAT or document.get("checksum") != _checksum(contents):
        raise _damaged(path, "its contents do not match its checksum")
    return contents


def read_summary(path: Path) -> Summary:
    try:
        return Summary.model_validate(_read_contents(path)["summary"])
    except ValidationError as error:
        raise _damaged(path, "its summary is malformed") from error


def read_save(path: Path) -> tuple[Summary, list["Game"]]:
    from game.storage.saved_games import from_data

    contents = _read_contents(path)
    try:
        return Summary.model_validate(contents["summary"]), from_data(contents["games"])
    except (ValueError, LookupError, OrtusError) as error:
        raise _damaged(path, "its record does not make a game") from error
