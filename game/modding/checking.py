"""`ortus mod check`: read everything, run the pack's cases, and play a few games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from game.adventure.content.maps.reader import load_tile_map
from game.battle.content.maps.reader import load_table
from game.battle.content.table import Table
from game.cases.running import run_case
from game.cases.schema import Case
from game.core.errors import ContentError, OrtusError
from game.core.paths import data_root
from game.library.library import Library
from game.library.pack import Pack
from game.modding.listing import conflicts, replacements
from game.modding.map_warnings import warnings_about
from game.modding.smoke_games import Tally, smoke_games
from game.modding.validation import BrokenPackError, inspect, opened, problems_of
from game.packs.contents import pack_files
from game.packs.files import load_toml
from game.packs.problem_lines import pinned
from game.packs.problems import Problem, noting, problems_in
from game.packs.schema import MAX_PROBLEMS_SHOWN
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.fields import class_of

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


@dataclass
class Findings:
    pack: Pack | None = None
    table: Table | None = None
    """If a single battle map was checked."""
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Worth knowing, but not wrong."""
    cases: dict[str, bool] = field(default_factory=dict)
    """Whether each passed."""
    games: dict[str, Tally] = field(default_factory=dict)


def _seating_notes(table: Table) -> list[str]:
    if table.seats > 1:
        return []
    return [f"{table.name} is not offered for battles until it has `deploy` objects for players 1 and 2."]


def _doubts(path: Path) -> list[str]:
    return [f"In {path.name}, {doubt}" for doubt in islice(warnings_about(path), MAX_PROBLEMS_SHOWN)]


def _pack_of(path: Path) -> Path:
    """A map that is in no pack may link only to files beside it, or below."""
    return next(
        (up.parent for up in path.parents[:2] if up.name.lower() in ("maps", "adventures")), path.parent
    )


def check_map(source: Path) -> Findings:
    path, findings = Path(os.path.abspath(source)), Findings()  # noqa: PTH100 - a link keeps its name
    try:
        if any(class_of(node) == "spot" for node in read_document(path, "map").iter("object")):
            ground, _ = load_tile_map(path, [_pack_of(path)])
            findings.notes.append(f"It is a place for an adventure, {ground.width} × {ground.height} tiles.")
        else:
            findings.table = load_table(path, _pack_of(path))
            findings.notes += _seating_notes(findings.table)
        findings.notes += _doubts(path)
    except ContentError as error:
        findings.problems = pinned(problems_in(error), source.parent, path.parent)
    return findings


def _case_problems(path: Path, pack: Pack, library: Library) -> list[Problem]:
    problems: list[Problem] = []
    with noting(problems):
        if link := load_toml(Case, path).map:
            # `ortus case` trusts its file to name any map, and a stranger's pack is not trusted.
            with noting(problems, path, ("map",)):
                load_table(
                    LinkedFiles([pack.root, data_root() / "maps"]).follow(link, path), within=pack.root
                )
        if not problems:
            problems += [
                replace(each, file=path, key=("expect", *each.key))
                for each in run_case(path, library).differences
            ]
    return problems


def _is_a_case(path: Path, pack: Pack) -> bool:
    return path.suffix.lower() == ".toml" and path.relative_to(pack.root).parts[0].lower() == "cases"


def check_pack(source: Path, beneath: Sequence[Pack], games: int) -> Findings:
    """Games are played only if everything reads."""
    try:
        pack = opened(source)
    except BrokenPackError as error:
        return Findings(problems=error.problems)
    library, problems = inspect(pack, beneath)
    findings = Findings(pack, notes=replacements(pack))
    findings.notes += [str(each) for each in conflicts([*beneath, pack]) if pack in each.packs]
    if not (pack.files or problems):
        cause = "adds nothing; a faction, for one, is a .toml file in the folder `factions`"
        problems.append(Problem(source, (), cause))
    if not problems:
        findings.notes += [note for key in pack.ids("map") for note in _seating_notes(pack.table(key))]
        for smoke_game in smoke_games(library, pack) if games else ():
            try:
                findings.games[smoke_game.subject] = smoke_game.play(games)
            except OrtusError as error:
                problems.append(Problem(smoke_game.file, (), f"could not be played, as {error}"))
    files = pack_files(pack.root)
    for path in (each for each in files if each.suffix.lower() == ".tmx"):
        with suppress(ContentError):  # if the map is used, that is among the problems
            findings.notes += _doubts(path)
    for path in (each for each in files if _is_a_case(each, pack)):
        failures = _case_problems(path, pack, library)
        findings.cases[path.relative_to(pack.root).as_posix()] = not failures
        problems += failures
    findings.problems = problems_of(pack, problems)
    return findings
