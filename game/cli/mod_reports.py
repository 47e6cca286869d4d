"""What `ortus mod` prints, as text and as JSON."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.battle.content.table import Table
from game.cli.terminal import say
from game.library.pack import Pack
from game.modding.listing import ListedMod, contents
from game.modding.validation import BrokenPackError
from game.packs.problems import Problem, spelt
from game.storage.mods import mods_folder

if TYPE_CHECKING:
    from game.modding.adding_maps import AddedMap
    from game.modding.checking import Findings

Json = dict[str, object]


def typed(path: Path) -> str:
    """Double quotes are the kind that every system's shell takes."""
    return f'"{path}"' if set(str(path)) & set(" '&();") else str(path)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _problems_json(problems: Sequence[Problem]) -> list[Json]:
    return [
        {
            "file": each.file_in_pack or None,
            "line": each.line,
            "key": spelt(each.key) or None,
            "message": str(each.cause),
        }
        for each in problems
    ]


def _print_problems(problems: Sequence[Problem], ending: str = "") -> None:
    for problem in problems:
        say(problem, err=True)
    say(f"{_counted(len(problems), 'problem')}{ending}.", err=True)


@contextmanager
def refusing(verb: str, *, as_json: bool) -> Iterator[None]:
    try:
        yield
    except BrokenPackError as error:
        if as_json:
            say(json.dumps({"ok": False, "problems": _problems_json(error.problems)}))
        else:
            _print_problems(error.problems, f", so nothing was {verb}")
        raise typer.Exit(1) from error


def _summary(pack: Pack) -> str:
    return "; ".join(f"{kind} {', '.join(ids)}" for kind, ids in contents(pack).items())


def _print_table(table: Table) -> None:
    say(f"{table.name}: {table.width:g} × {table.height:g} inches")
    if painting := table.painting:
        size = sum(map(len, painting.pictures)) * 3 / 4 / 1_000_000
        layers, pictures = (
            _counted(len(painting.layers), "layer"),
            _counted(len(painting.pictures), "picture"),
        )
        say(f"  painted: {layers} from {pictures}, {size:.1f} MB")
    shapes = [
        *((f"{each.effect} {each.name}", each.shape) for each in table.terrain),
        *((f"deploy for player {each.player}", each.shape) for each in table.deployments),
        *((f"zone {each.name}", each.shape) for each in table.zones),
    ]
    for name, shape in shapes:
        left, top, right, bottom = (round(edge, 2) for edge in shape.bounds)
        say(f"  {name}: {shape.form} from {left:g}, {top:g} to {right:g}, {bottom:g}")


def print_findings(findings: "Findings") -> None:
    if findings.pack and findings.pack.files:
        say(f"{findings.pack.about.name}: {_summary(findings.pack)}")
    if findings.table:
        _print_table(findings.table)
    if findings.cases:
        say(f"Cases: {sum(findings.cases.values())} of {len(findings.cases)} passed.")
    for subject, tally in findings.games.items():
        say(f"Games with the {subject}: {', '.join(f'{count} {way}' for way, count in tally.items())}.")
    for note in findings.notes:
        say(f"Note: {note}")
    if findings.problems:
        _print_problems(findings.problems)
    else:
        say("No problems.")


def findings_json(findings: "Findings") -> Json:
    return {
        "ok": not findings.problems,
        "problems": _problems_json(findings.problems),
        "notes": findings.notes,
        "contents": contents(findings.pack) if findings.pack else {},
        "cases": findings.cases,
        "games": findings.games,
        "map": findings.table and findings.table.model_dump(mode="json", exclude={"painting"}),
    }


def print_added_map(added: "AddedMap") -> None:
    here = Path.cwd()
    for each in added.files:
        source = each.source.relative_to(here) if each.source.is_relative_to(here) else each.source
        say(f"Copied {source} to {each.path}" if each.is_new else f"Already there: {each.path}")
    for note in added.notes:
        say(f"Note: {note}")


def added_map_json(added: "AddedMap") -> Json:
    files = [
        {"source": str(each.source), "path": str(each.path), "copied": each.is_new} for each in added.files
    ]
    return {"ok": True, "path": files[-1]["path"], "files": files, "notes": added.notes}


def mod_json(mod: ListedMod) -> Json:
    return {
        "id": mod.id,
        **mod.about.model_dump(exclude={"format"}),
        "path": str(mod.source),
        "state": mod.state,
        "contents": contents(mod.pack) if mod.pack else {},
        "problems": _problems_json(mod.problems),
        "conflicts": [{"kind": each.kind, "id": each.id, "message": str(each)} for each in mod.conflicts],
    }


def listing_json(mods: Sequence[ListedMod]) -> Json:
    return {"folder": str(mods_folder()), "mods": list(map(mod_json, mods))}


def print_listing(mods: Sequence[ListedMod]) -> None:
    say(f"Mods are kept in {mods_folder()}" + ("" if mods else "\nNone is installed."))
    for mod in mods:
        title = " ".join(filter(None, (mod.about.name, mod.about.version)))
        say(f"\n{mod.id} ({mod.state}): {title}")
        details = [
            _summary(mod.pack) if mod.pack else "",
            *(each.brief for each in mod.problems),
            *mod.conflicts,
        ]
        for line in filter(None, details):
            say(f"  {line}")
