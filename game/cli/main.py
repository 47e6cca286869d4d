"""The ortus command. Exit 0 on success, 1 for bad content, files or moves, and 2 for bad usage."""

import io
import sys
from typing import TYPE_CHECKING

from game.core.errors import OrtusError
from game.core.signals import exit_for, when_told_to_stop

if TYPE_CHECKING:
    import typer


def _program(*, with_commands: bool) -> "typer.Typer":
    import typer  # not at the top, where Ctrl-C would still give a traceback

    from game.cli import window

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(window.menu)
    if with_commands:
        from game.cli import lan, mod, reports, simulate  # a bare `ortus` opens sooner without these

        windows = (window.play, window.adventure, window.load, window.replay, lan.host, lan.join)
        for command in (*windows, reports.odds, reports.cost, reports.case, simulate.simulate):
            app.command()(command)
        app.add_typer(mod.commands, name="mod")
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a redirected Windows console has no inch mark
    with when_told_to_stop(exit_for):
        from game.cli.terminal import say

        try:
            app = _program(with_commands=bool(sys.argv[1:] if arguments is None else arguments))
            app(arguments, prog_name="ortus")
        except OrtusError as error:
            say(f"ortus: {error}", err=True)
            raise SystemExit(1) from error
