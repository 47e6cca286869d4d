"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.terminal import say
from game.core.errors import ContentError

if TYPE_CHECKING:
    from game.library.library import Library
    from game.session.bots import Bot

SPEC_HELP = 'A die and its traits, like "d10 elite hardpoints=3 boarding ram carrier"; or design=ID.'
Mods = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="PATH", help="Load a pack's folder or zip for this run.")
]
EqualPoints = Annotated[
    bool, typer.Option("--equal-points", help="Give no head starts, in a scenario that has them.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def bot_in(file: str) -> "Bot":
    """The only way that one is made, so that nothing but a typed argument can name code to run."""
    from game.api.bots import BotFile

    return BotFile.checked(file)


def library_with(mods: Mods, *, installed: bool = True) -> "Library":
    """A fault in a mod that was asked for is an error. An installed one is left out, with a warning."""
    from game.modding.enabled_mods import library_of, wanted_mods

    given = mods or []
    library = library_of(wanted_mods(given) if installed else given)
    if problems := [problem for source in given for problem in library.left_out.get(source, ())]:
        raise ContentError("\n".join(map(str, problems)))
    for source, (first, *_) in library.left_out.items():
        say(f"ortus: the mod {source.name} is switched off: {first.brief}", err=True)
    if len(library.mods) > 1:
        from game.modding.listing import conflicts

        for conflict in conflicts(library.mods):
            say(f"ortus: {conflict}", err=True)
    return library
