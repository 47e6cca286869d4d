"""The secrets by which a host knows its guests again. They are kept apart from saves, which people share."""

import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from game.core.model import Model
from game.packs.files import check_format, read_text
from game.packs.problems import file_error
from game.packs.schema import Name
from game.storage.atomic import StorageError, write_atomically
from game.storage.folders import user_folder
from game.storage.updating import locked

KEYS_FORMAT = 1
MAX_HELD_KEYS = MAX_BATTLES = 100
MAX_GIVEN_KEYS = 40
"""For one battle. With these limits neither file can outgrow what `read_text` takes."""

Secret = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Place = Annotated[str, Field(max_length=100, pattern=r"^[!-~]*$")]
"""A numeric address and a port."""


class HeldKey(Model):
    """A guest's copy."""

    secret: Secret = Field(repr=False)
    name: Name
    address: str = Field(max_length=300)
    title: Name
    plays: bool = True
    is_offered: bool = True
    """Whether the LAN screen offers to rejoin with it."""


class GivenKey(Model):
    """The host's copy."""

    secret: Secret = Field(repr=False)
    name: Name
    has_sat: bool = False
    """Only a key that has had a seat is good for one."""
    forwarded_from: Place = ""
    """Where the guest calls, if a router or a tunnel stands between."""


class BattleKeys(Model):
    keys: tuple[GivenKey, ...] = ()
    has_removed: bool = False
    """Whether the host has removed anyone."""
    address: Place = ""
    """Where the host listened."""


class _GuestFile(Model):
    format: Literal[1] = 1
    keys: tuple[HeldKey, ...] = ()
    """The latest last."""


class _HostFile(Model):
    format: Literal[1] = 1
    battles: dict[str, BattleKeys] = Field(default_factory=dict)
    """The latest last."""


F = TypeVar("F", _GuestFile, _HostFile)


def held_keys_path() -> Path:
    return user_folder() / "lan" / "guest-keys.json"


def given_keys_path() -> Path:
    return user_folder() / "lan" / "host-keys.json"


def _read(model: type[F], path: Path) -> F:
    if not os.path.lexists(path):
        return model()
    try:
        data = json.loads(read_text(path))
        check_format(data if isinstance(data, dict) else {}, KEYS_FORMAT, path)
        return model.model_validate(data)
    except (ValueError, RecursionError) as error:  # whose words could quote a secret
        raise file_error(path, "is damaged. Delete it, and Ortus will start another.") from error


def _write(path: Path, contents: Model) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.chmod(0o700)  # first, so that the file is at no moment open to others
        write_atomically(path, contents.model_dump_json(indent=1))
        path.chmod(0o600)
    except OSError as error:
        raise StorageError(f"{path}: could not be written: {error.strerror}") from error


def held_keys(path: Path) -> list[HeldKey]:
    """The latest first."""
    return list(reversed(_read(_GuestFile, path).keys))


def change_held_keys(path: Path, change: Callable[[list[HeldKey]], list[HeldKey]]) -> None:
    with locked():
        _write(path, _GuestFile(keys=tuple(reversed(change(held_keys(path))[:MAX_HELD_KEYS]))))


def _entry(game_id: str) -> str:
    """A shared save's id may be any text, of any length."""
    return hashlib.sha256(game_id.encode(errors="replace")).hexdigest()


def battle_keys(game_id: str) -> BattleKeys:
    return _read(_HostFile, given_keys_path()).battles.get(_entry(game_id), BattleKeys())


def change_battle_keys(game_id: str, before: BattleKeys, after: BattleKeys) -> None:
    """Writes only the difference, since another window may be hosting the same battle."""
    with locked():
        battles = dict(_read(_HostFile, given_keys_path()).battles)
        found = battles.pop(_entry(game_id), before)
        new = [key for key in after.keys if key not in before.keys]
        old = {key.name.casefold() for key in (*new, *(set(before.keys) - set(after.keys)))}
        keys = [key for key in found.keys if key.name.casefold() not in old] + new
        battles[_entry(game_id)] = BattleKeys(
            keys=tuple(sorted(keys, key=lambda key: key.has_sat)[-MAX_GIVEN_KEYS:]),
            has_removed=found.has_removed or after.has_removed,
            address=after.address,
        )
        _write(given_keys_path(), _HostFile(battles=dict(list(battles.items())[-MAX_BATTLES:])))
