"""`ortus cost`. Scripts call it in loops, so it loads no more than the answer needs."""

import json
from typing import Annotated

import typer

from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.cli.options import SPEC_HELP, AsJson, Mods, library_with
from game.cli.terminal import say
from game.core.paths import data_root
from game.packs.files import load_toml
from game.storage.mods import installed_mods


def cost(
    spec: Annotated[list[str], typer.Argument(help=SPEC_HELP)],
    faction: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose design it is, if several have its id.")
    ] = None,
    as_json: AsJson = False,
    mod: Mods = None,
) -> None:
    """The points that a ship costs."""
    built = Spec.parse(" ".join(spec))
    if built.design_id or mod or installed_mods():
        library = library_with(mod)
        ruleset = library.ruleset()
        if built.design_id:
            design = library.design(f"{faction}/{built.design_id}" if faction else built.design_id)
            built = library.faction(design.faction).built(built)
    else:
        ruleset = load_toml(Ruleset, data_root() / "assets/rulesets/standard.toml", id="standard")
    points = ruleset.cost(built)
    say(json.dumps({"spec": str(built), "points": points}) if as_json else points)
