"""The ortus command. Exit 0 on success, 1 for bad content, files or moves, and 2 for bad usage."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from game.cli.loading import loading_for_good
from game.core.errors import OrtusError
from game.core.signals import exit_for, when_told_to_stop

if TYPE_CHECKING:
    import typer

_FIRST_WORDS = {
    "play", "adventure", "load", "replay", "host", "join", "cost", "odds", "case", "simulate", "mod",
    "--version",
}  # fmt: skip


def _commands(wanted: Callable[..., bool]) -> Iterator[Callable[..., None]]:
    if wanted("play", "adventure", "load", "replay"):
        from game.cli import window

        yield from (window.play, window.adventure, window.load, window.replay)
    if wanted("host", "join"):
        from game.cli import lan

        yield from (lan.host, lan.join)
    if wanted("cost"):
        from game.cli import cost

        yield cost.cost
    if wanted("odds", "case"):
        from game.cli import reports

        yield from (reports.odds, reports.case)
    if wanted("simulate"):
        from game.cli import simulate

        yield simulate.simulate


def _program(arguments: list[str]) -> "typer.Typer":
    """It imports only the command that is named. Help and a mistyped name need them all."""
    import typer  # not at the top, where Ctrl-C would still give a traceback

    from game.cli import window
    from game.cli.plain_help import PlainCommand, PlainGroup

    def wanted(*names: str) -> bool:
        return bool(arguments) and (arguments[0] in names or arguments[0] not in _FIRST_WORDS)

    app = typer.Typer(cls=PlainGroup, add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(window.menu)
    for command in _commands(wanted):
        app.command(cls=PlainCommand)(command)
    if wanted("mod"):
        from game.cli import mod

        app.add_typer(mod.commands, name="mod")
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a redirected Windows console has no inch mark
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package's metadata
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no array of ours is large enough to share out
    with when_told_to_stop(exit_for):
        with loading_for_good():
            from game.cli.terminal import say

            app = _program(sys.argv[1:] if arguments is None else arguments)
        try:
            app(arguments, prog_name="ortus")
        except OrtusError as error:
            say(f"ortus: {error}", err=True)
            raise SystemExit(1) from error
