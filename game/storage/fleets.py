"""The player's own fleets, as TOML that can be read, edited and shared."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.battle.content.fleet import Fleet, UsedMod
from game.battle.content.fleet_file import FleetFile
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.files import load_toml, validated
from game.packs.problems import (
    Problem,
    problems_in,
)
from game.storage.fleet_mods import ModFinder, can_field
from game.storage.folders import files_in, user_folder
from game.storage.merging import ConflictError, merged
from game.storage.updating import Saved, copy_name, data_of, locked, update_toml, write_new_toml


@dataclass(frozen=True)
class ListedFleet:
    path: Path
    fleet: Fleet | None
    """Only if it can be fielded."""
    problems: Sequence[Problem] = ()
    to_mend: Fleet | None = None
    """One that was read, but does not suit the rules and factions in play."""
    mods: tuple[UsedMod, ...] = ()

    @property
    def problem(self) -> str:
        return str(ContentError(*self.problems))


def fleets_folder() -> Path:
    return user_folder() / "fleets"


def read_fleet_file(path: Path) -> FleetFile:
    return load_toml(FleetFile, path)


def _listed(path: Path, library: Library, finder: ModFinder) -> ListedFleet:
    try:
        file = library.with_heroes_named(read_fleet_file(path))
    except ContentError as error:
        return ListedFleet(path, None, problems_in(error))
    try:
        fleet = library.bound(file.fleet) if can_field(library, file.fleet) else library.read_fleet(path)
        return ListedFleet(path, fleet, mods=file.mods)
    except ContentError as error:
        mods = finder.find(file.fleet, file.mods)
        lack = finder.explain(mods)
        problems = [Problem(None, (), lack)] if lack else problems_in(error)
        return ListedFleet(path, None, problems, file.fleet, mods)


def list_fleets(library: Library) -> list[ListedFleet]:
    finder = ModFinder(library)
    return [_listed(path, library, finder) for path in files_in(fleets_folder(), ".toml")]


def save_fleet(fleet: Fleet, mods: tuple[UsedMod, ...] = ()) -> Path:
    """In a new file. Refuses one that would not load."""
    return write_new_toml(fleets_folder(), fleet.name, FleetFile.of(fleet, mods))


def import_fleet(source: Path, library: Library) -> ListedFleet:
    """Copies a file in, if it can be fielded or lacks a mod that can be named."""
    listed = _listed(source, library, ModFinder(library))
    if not (listed.fleet or listed.mods):
        raise ContentError(*listed.problems)
    file = read_fleet_file(source)
    write_new_toml(fleets_folder(), file.name, file, like=(source, file))
    return listed


def save_edited_fleet(
    path: Path, opened: Fleet, edited: Fleet, mods_of: Callable[[Fleet], tuple[UsedMod, ...]]
) -> Saved[Fleet]:
    """Puts the changes made since it was `opened` into the fleet's file, as that is now."""

    def with_edits(now: FleetFile) -> FleetFile:
        now = now.with_heroes_named(ship.spec.design for ship in opened.ships if ship.spec.design)
        versions = (data_of(FleetFile.of(each)) for each in (opened, edited, now.fleet))
        fleet = validated(FleetFile, merged(*versions), path).fleet
        return FleetFile.of(fleet, mods_of(fleet), now.ships)

    validated(Fleet, edited.model_dump(), path)
    with locked():
        if not os.path.lexists(path):
            again = save_fleet(edited, mods_of(edited))
            return Saved(again, edited, f"{path.name} had been deleted. It is saved again, in {again.name}.")
        like = None
        try:
            like = path, read_fleet_file(path)
            return Saved(path, update_toml(path, read_fleet_file, with_edits).fleet)
        except (ConflictError, ContentError):
            copy = edited.model_copy(update={"name": copy_name(edited.name)})
        written = write_new_toml(
            fleets_folder(), copy.name, FleetFile.of(copy, mods_of(copy), like[1].ships if like else ()), like
        )
        return Saved.beside(path, written, copy, copy.name)
