"""`ortus mod check`: read everything, run the pack's cases, and play a few games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.battle.content.maps.reader import read_map
from game.battle.content.table import Table
from game.cases.running import run_case
from game.cases.schema import Case
from game.core.errors import ContentError, OrtusError
from game.core.paths import data_root
from game.library.library import Library
from game.library.pack import Pack
from game.modding.campaign_checks import campaign_notes, campaign_problems
from game.modding.chain_checks import chain_problems
from game.modding.listing import conflicts, replacements
from game.modding.map_checks import MapFindings, examine_map, is_a_place, note_on_outside_files
from game.modding.pack_doubts import name_notes, pack_notes
from game.modding.smoke_games import Tally, smoke_games
from game.modding.validation import BrokenPackError, inspect, opened, problems_of
from game.packs.contents import pack_files
from game.packs.files import load_toml
from game.packs.problem_lines import pinned
from game.packs.problems import Problem, noting, problems_in
from game.packs.tiled.documents import LinkedFiles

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


def check_map(source: Path) -> Findings:
    """As Tiled would open it, wherever its files lie."""
    path = Path(os.path.abspath(source))  # noqa: PTH100 - a link keeps its name
    try:
        found = examine_map(path, None, as_place=is_a_place(path))
    except ContentError as error:
        found = MapFindings(problems=problems_in(error))
    problems = pinned(found.problems, source.parent, path.parent)
    return Findings(table=found.table, problems=problems, notes=found.notes + note_on_outside_files(path))


def _case_problems(path: Path, pack: Pack, library: Library) -> list[Problem]:
    problems: list[Problem] = []
    with noting(problems):
        if link := load_toml(Case, path).map:
            # `ortus case` trusts its file to name any map, and a stranger's pack is not trusted.
            with noting(problems, path, ("map",)):
                map_path = LinkedFiles([pack.root, data_root() / "maps"]).follow(link, path)
                problems += read_map(map_path, within=pack.root).faults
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
    findings.notes += [*pack_notes(library, pack), *name_notes(pack)]
    if pack in library.mods:
        findings.notes += campaign_notes(library, pack)
        problems += campaign_problems(library, pack)
        problems += [each for each in chain_problems(library, pack) if each not in problems]
    if not (pack.files or problems):
        cause = "adds nothing; a faction, for one, is a .toml file in the folder `factions`"
        problems.append(Problem(source, (), cause))
    if not problems:
        for smoke_game in smoke_games(library, pack) if games else ():
            try:
                findings.games[smoke_game.subject] = smoke_game.play(games)
            except OrtusError as error:
                problems.append(Problem(smoke_game.file, (), f"could not be played, as {error}"))
    files = pack_files(pack.root)
    tables = {pack.files["map", key] for key in pack.ids("map")}
    for path in (each for each in files if each.suffix.lower() in (".tmx", ".tmj")):
        with suppress(ContentError):  # if the map is used, that is among the problems
            found = examine_map(path, pack.root, as_place=path not in tables and is_a_place(path))
            if path in tables or found.table is None:
                findings.notes += found.notes
            if path in tables:
                problems += found.problems
    for path in (each for each in files if _is_a_case(each, pack)):
        failures = _case_problems(path, pack, library)
        findings.cases[path.relative_to(pack.root).as_posix()] = not failures
        problems += failures
    findings.problems = problems_of(pack, problems)
    return findings
