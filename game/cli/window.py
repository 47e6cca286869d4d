"""The commands that open the window. Bad files are reported before it opens."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Mods
from game.content.library import Library
from game.play.lineup import scenario_setup
from game.play.session import Session

Save = Annotated[Path, typer.Argument(help="A save file.")]


def _open(library: Library, session: Session | None = None, *, as_replay: bool = False) -> None:
    from game.ui.launch import launch  # the reporting commands start faster without pygame

    launch(library, session, as_replay=as_replay)


def menu(context: typer.Context, mod: Mods = None) -> None:
    """Ortus: fleet battles of Ortus Novae: Space. With no command, opens the main menu."""
    if context.invoked_subcommand is None:
        _open(Library(mod or ()))
    elif mod:
        raise typer.BadParameter("give it after the command", param_hint="--mod")


def play(
    scenario: Annotated[str, typer.Argument(help="A scenario's id.")] = "skirmish",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice.")] = None,
    mod: Mods = None,
) -> None:
    """Go straight to a battle."""
    library = Library(mod or ())
    _open(library, Session.start(scenario_setup(library, library.scenario(scenario)), seed))


def load(save: Save, mod: Mods = None) -> None:
    """Resume a saved game."""
    _open(Library(mod or ()), Session.load(save))


def replay(save: Save, mod: Mods = None) -> None:
    """Watch a saved game from its start."""
    _open(Library(mod or ()), Session.load(save), as_replay=True)
