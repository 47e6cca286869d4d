"""All that is wrong or doubtful in one map, alone or in a pack."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from game.adventure.content.maps.reader import load_tile_map
from game.battle.content.maps.reader import MapReading, read_map
from game.battle.content.table import Table
from game.core.errors import ContentError
from game.library.pack import Pack
from game.modding.map_warnings import off_the_table, warnings_about
from game.packs.problems import Problem, noting
from game.packs.schema import MAX_PROBLEMS_SHOWN
from game.packs.tiled.documents import map_links, read_document
from game.packs.tiled.fields import class_of
from game.packs.tiled.links import files_named_by


@dataclass
class MapFindings:
    table: Table | None = None
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def is_a_place(path: Path) -> bool:
    """For an adventure, which needs a spot to arrive at."""
    return any(class_of(node) == "spot" for node in read_document(path, "map").iter("object"))


def _problems(path: Path, reading: MapReading) -> list[Problem]:
    return [*reading.faults, *(each.within(path) for each in off_the_table(reading))]


def map_faults(pack: Pack) -> list[Problem]:
    """What is wrong with a pack's battle maps, but does not stop them from loading."""
    problems = []
    for path in (pack.files["map", key] for key in pack.ids("map")):
        with suppress(ContentError):
            problems += _problems(path, read_map(path, pack.root))
    return problems


def _unused_and_missing(path: Path, within: Path | None, problems: list[Problem]) -> Iterator[str]:
    told = {cause.file for problem in problems for cause in problem.causes}
    for file in files_named_by(path, map_links([within] if within else None)):
        if file not in told and not os.path.exists(file):  # noqa: PTH110 - Path.exists raises on a long name
            yield f"{file.name} is missing, though nothing that shows uses it"


def examine_map(path: Path, within: Path | None, *, as_place: bool) -> MapFindings:
    """With no folder to stay `within`, its links lead wherever they would in Tiled."""
    found, reading = MapFindings(), None
    folders = [within] if within else None
    with noting(found.problems):
        if as_place:
            ground, _ = load_tile_map(path, folders)
            if within is None:
                found.notes.append(f"It is a place for an adventure, {ground.width} × {ground.height} tiles.")
        else:
            reading = read_map(path, within)
            found.table, found.problems[:] = reading.table, _problems(path, reading)
            if reading.table.seats < 2:
                found.notes.append(
                    f"{reading.table.name} is not offered for battles until it has `deploy` objects for "
                    "players 1 and 2."
                )
        doubts = [
            *islice(warnings_about(path, map_links(folders), reading), MAX_PROBLEMS_SHOWN),
            *_unused_and_missing(path, within, found.problems),
        ]
        found.notes += [f"In {path.name}, {doubt}" for doubt in doubts]
    return found


def note_on_outside_files(path: Path) -> list[str]:
    """For a lone map that would not find its files if it were installed as it stands."""
    pack = next(
        (up.parent for up in path.parents[:2] if up.name.lower() in ("maps", "adventures")), path.parent
    )
    links = map_links(None)
    homes = [Path(os.path.realpath(folder)) for folder in (pack, links.stock) if folder]
    outside = [
        file.name
        for file in files_named_by(path, links)
        if os.path.exists(file) and not any(map(file.is_relative_to, homes))  # noqa: PTH110
    ]
    if not outside:
        return []
    names = ", ".join(outside[:5]) + (f" and {len(outside) - 5} more" if outside[5:] else "")
    return [f"It uses files outside {pack}: {names}. `ortus mod add-map` copies it into a pack with them."]
