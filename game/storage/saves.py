"""The save format: versioned JSON with all the content in use, the seed and the events."""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import AwareDatetime, Field, ValidationError

from game.core.errors import ContentError, OrtusError
from game.core.model import Model
from game.packs.files import FIRST_FORMAT, check_format, read_bytes
from game.packs.problems import file_error
from game.packs.schema import Name, Player, Prose
from game.storage.atomic import StorageError, write_atomically

if TYPE_CHECKING:
    from game.storage.saved_games import Game, GamesAsJson

SAVE_FORMAT = 3
"""Each only adds keys and events, so an earlier one needs no converting."""
MAX_SAVE_BYTES = 200_000_000
BRANCH_MARK = "+"
_KIND = "ortus-save"
_SKIMMED_BYTES = 4096

Occasion = Literal["manual", "auto", "exit"]


class Summary(Model):
    """What a list of saves shows, readable without replaying anything."""

    game_id: str
    """A game that split from another has that game's id, then BRANCH_MARK and one of its own."""
    occasion: Occasion
    name: Name
    players: Prose
    status: Prose
    finished: bool
    has_battle: bool = True
    """Only a battle that is no part of a campaign can be replayed, or hosted."""
    guests: dict[Player, Name] = Field(default_factory=dict)
    """In a LAN battle, who had each guest's seat."""
    saved_at: AwareDatetime
    thumbnail_png_base64: str = ""

    @property
    def is_branch(self) -> bool:
        return BRANCH_MARK in self.game_id


def _checksum(contents: object) -> str:
    """Of the data and not the bytes, so that a save survives being reformatted."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


def _damaged(path: Path, cause: str) -> ContentError:
    return file_error(path, f"is damaged ({cause}). It has been left as it is.")


def write_save(
    path: Path, summary: Summary, games: Sequence["Game"], as_json: "GamesAsJson | None" = None
) -> None:
    """`games` is a stack: the last one is being played. Pass the same `as_json` to save them again."""
    from game.storage.saved_games import GamesAsJson  # the menu lists saves without loading any rules

    compact, in_order = (as_json or GamesAsJson()).of(games)
    about = summary.model_dump(mode="json")
    # What _checksum gives, without encoding the games again.
    checksum = hashlib.sha256(b'{"games": ')
    for piece in (*in_order, f', "summary": {json.dumps(about, sort_keys=True)}}}'.encode()):
        checksum.update(piece)
    head = {"kind": _KIND, "format": SAVE_FORMAT, "checksum": checksum.hexdigest(), "summary": about}
    opening = f'{json.dumps(head, separators=(",", ":")).removesuffix("}")},"games":'
    data = b"".join((opening.encode(), *compact, b"}"))
    if len(data) > MAX_SAVE_BYTES:
        raise StorageError(f"{path}: would be larger than the limit of {MAX_SAVE_BYTES // 1_000_000} MB")
    write_atomically(path, data)


def _read_contents(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(read_bytes(path, MAX_SAVE_BYTES))
    except (ValueError, RecursionError) as error:
        raise _damaged(path, "it is cut short, or is not a save at all") from error
    if not isinstance(document, dict) or document.get("kind") != _KIND:
        raise file_error(path, "is not an Ortus save, or is damaged. It has been left as it is.")
    check_format(document, SAVE_FORMAT, path)
    contents = {key: document.get(key) for key in ("summary", "games")}
    if document.get("format", FIRST_FORMAT) not in range(FIRST_FORMAT, SAVE_FORMAT + 1):
        raise _damaged(path, "its format is not one that Ortus has ever written")
    if document.get("checksum") != _checksum(contents):
        raise _damaged(path, "its contents do not match its checksum")
    return contents


def read_summary(path: Path) -> Summary:
    try:
        return Summary.model_validate(_read_contents(path)["summary"])
    except ValidationError as error:
        raise _damaged(path, "its summary is malformed") from error


def skim_summary(path: Path) -> Summary | None:
    """Quickly, from the start of the file: it may have no thumbnail, and the save may still be damaged."""
    with contextlib.suppress(OSError, ValidationError):
        with path.open("rb", buffering=0) as file:
            start = file.read(_SKIMMED_BYTES)
        about, is_whole, _ = start.partition(b',"summary":')[2].partition(b',"thumbnail_png_base64":')
        if is_whole:
            return Summary.model_validate_json(about + b"}")
    try:
        return read_summary(path)  # it may only have been reformatted
    except ContentError:
        return None


def read_save(path: Path) -> tuple[Summary, list["Game"]]:
    from game.storage.saved_games import MissingPartError, from_data

    contents = _read_contents(path)
    try:
        return Summary.model_validate(contents["summary"]), from_data(contents["games"])
    except MissingPartError as error:
        raise _damaged(path, str(error)) from error
    except (ValueError, LookupError, OrtusError) as error:
        raise _damaged(path, "its record does not make a game") from error
