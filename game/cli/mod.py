"""`ortus mod`: the modder's tools. Each imports what it needs as it runs, to keep other commands quick."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, Mods, library_with
from game.cli.plain_help import PlainCommand, PlainGroup
from game.cli.terminal import say, usage_error

commands = typer.Typer(help="Make, check, share and install packs.", no_args_is_help=True, cls=PlainGroup)
_command = partial(commands.command, cls=PlainCommand)

PackPath = Annotated[Path, typer.Argument(metavar="PATH", help="A pack's folder or zip.")]


@_command()
def new(
    name: Annotated[Path, typer.Argument(help="The folder to make, which names the faction.")],
    as_json: AsJson = False,
) -> None:
    """Write a working faction pack to start from."""
    from game.cli.mod_reports import typed
    from game.modding.new_pack import new_pack

    files = new_pack(name)
    if as_json:
        say(json.dumps({"path": str(name), "files": list(map(str, files))}))
        return
    say("\n".join(f"Wrote {path}" for path in files))
    say(f"\nSee it as you edit it:  ortus --mod {typed(name)}")
    say(f"Check and test it:      ortus mod check {typed(name)}")


@_command()
def check(
    path: Annotated[Path, typer.Argument(help="A pack's folder or zip, or a single map.")],
    games: Annotated[int, typer.Option(metavar="N", min=0, help="Games for each thing that it adds.")] = 2,
    as_json: AsJson = False,
    mod: Mods = None,
) -> None:
    """Report every problem, run the pack's cases, and play a few games."""
    from game.cli.mod_reports import findings_json, print_findings
    from game.modding.checking import MAP_SUFFIXES, check_map, check_pack

    if path.suffix.lower() in MAP_SUFFIXES:
        findings = check_map(path)
    else:
        findings = check_pack(path, library_with(mod, installed=False).mods, games)
    if as_json:
        say(json.dumps(findings_json(findings)))
    else:
        print_findings(findings)
    if findings.problems:
        raise typer.Exit(1)


@_command("add-map")
def add_map(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A Tiled map, anywhere.")],
    pack: Annotated[Path, typer.Argument(help="A pack's folder, which is made if need be.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="For the copy; by default its own.")
    ] = None,
    adventure: Annotated[
        str | None, typer.Option(metavar="ID", help="The adventure that it is a place in.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Copy a map into a pack, with its tilesets, templates and pictures."""
    from game.cli.mod_reports import added_map_json, print_added_map, refusing
    from game.modding import adding_maps

    with refusing("copied", as_json=as_json):
        added = adding_maps.add_map(path, pack, name, adventure)
    if as_json:
        say(json.dumps(added_map_json(added)))
    else:
        print_added_map(added)


@_command()
def install(path: PackPath, as_json: AsJson = False) -> None:
    """Copy a pack into your mods folder, and switch it on."""
    from game.cli.mod_reports import mod_json, refusing
    from game.modding import installing
    from game.modding.enabled_mods import library_of, wanted_mods
    from game.modding.listing import list_mods
    from game.modding.map_checks import map_faults
    from game.modding.validation import problems_of

    with refusing("installed", as_json=as_json):
        done = installing.install(path)
    listed = next(each for each in list_mods(library_of(wanted_mods())) if each.source == done.path)
    if as_json:
        say(json.dumps({"ok": True, **mod_json(listed), "replaced": list(map(str, done.earlier))}))
        return
    faults = problems_of(listed.pack, map_faults(listed.pack)) if listed.pack else []
    say(f"Installed {listed.about.name} in {done.path}")
    for line in (
        *(f"The copy that it replaces is kept in {each}" for each in done.earlier),
        *listed.conflicts,
        *(f"Note: {each.brief}" for each in faults),
    ):
        say(line)


@_command()
def pack(
    path: PackPath,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default NAME.zip, beside the pack."),
    ] = None,
    as_json: AsJson = False,
    mod: Mods = None,
) -> None:
    """Zip a pack for sharing, if it has no problems."""
    from game.cli.mod_reports import refusing
    from game.cli.outputs import writing
    from game.modding.map_checks import map_faults
    from game.modding.validation import BrokenPackError, opened, problems_of, sound_library
    from game.packs.zips import zipped
    from game.storage.atomic import write_atomically
    from game.storage.mods import mod_id

    with refusing("packed", as_json=as_json):
        found = opened(path)
        sound_library(found, library_with(mod, installed=False).mods)
        if faults := map_faults(found):
            raise BrokenPackError(*problems_of(found, faults))
    folder = path if path.name not in ("", "..") else path.resolve()
    output = output or folder.with_name(f"{found.root.name}.zip")
    if output.resolve() == path.resolve() or output.resolve().is_relative_to(found.root.resolve()):
        raise usage_error("name a file outside the pack", "--output")
    with writing(output):
        write_atomically(output, zipped(found.root, mod_id(found.root)))
        say(json.dumps({"ok": True, "path": str(output)}) if as_json else f"Wrote {output}")


@_command("list")
def list_command(as_json: AsJson = False, mod: Mods = None) -> None:
    """Show the installed mods: which are on, why any is broken, and where two clash."""
    from game.cli.mod_reports import listing_json, print_listing
    from game.modding.enabled_mods import library_of, wanted_mods
    from game.modding.listing import list_mods

    mods = list_mods(library_of(wanted_mods(mod or ())))
    if as_json:
        say(json.dumps(listing_json(mods)))
    else:
        print_listing(mods)


@_command()
def schemas(
    folder: Annotated[Path, typer.Argument(help="Where to write them.")] = Path("schemas"),
) -> None:
    """Write the JSON Schemas that give editors completion. `new` does this for you."""
    from game.modding.json_schemas import write_schemas

    say("\n".join(f"Wrote {path}" for path in write_schemas(folder)))
