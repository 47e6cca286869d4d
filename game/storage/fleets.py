"""The player's own fleets, as TOML that can be read, edited and shared."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.faction import NO_FACTION
from game.content.files import load_toml, validated
from game.content.fleet import Fleet
from game.content.library import Library
from game.core.errors import ContentError
from game.storage.atomic import write_atomically
from game.storage.folders import files_in, unused_path, user_folder
from game.storage.toml_text import toml_text


@dataclass(frozen=True)
class ShelvedFleet:
    path: Path
    fleet: Fleet | None
    problem: str = ""


def fleets_folder() -> Path:
    return user_folder() / "fleets"


def _read(path: Path, library: Library) -> Fleet:
    faction = load_toml(Fleet, path).faction
    if faction not in (*library.factions, NO_FACTION.id):
        raise ContentError(
            f"{path}: unknown faction `{faction}`. If a mod adds it, the fleet is back once that mod is on."
        )
    return library.read_fleet(path)


def list_fleets(library: Library) -> list[ShelvedFleet]:
    shelved = []
    for path in files_in(fleets_folder(), ".toml"):
        try:
            shelved.append(ShelvedFleet(path, _read(path, library)))
        except ContentError as error:
            shelved.append(ShelvedFleet(path, None, str(error)))
    return shelved


def _may_replace(path: Path) -> bool:
    try:
        load_toml(Fleet, path)
    except ContentError:
        return not os.path.lexists(path)
    return True


def save_fleet(fleet: Fleet, path: Path | None = None) -> Path:
    """Under a new name, if there is no path or its file cannot be read. Refuses one that would not load."""
    if path is None or not _may_replace(path):
        path = unused_path(fleets_folder(), fleet.name, ".toml")
    checked = validated(Fleet, fleet.model_dump(mode="json"), path)
    write_atomically(path, toml_text(checked.model_dump(mode="json", exclude_none=True)))
    return path
