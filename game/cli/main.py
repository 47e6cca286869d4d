"""The ortus command. Exit 0 on success, 1 for bad content, files or moves, and 2 for bad usage."""

import io
import sys

import typer

from game.cli import window
from game.core.errors import OrtusError


def _program(*, with_commands: bool) -> typer.Typer:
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
    try:
        app = _program(with_commands=bool(sys.argv[1:] if arguments is None else arguments))
        app(arguments, prog_name="ortus")
    except OrtusError as error:
        typer.echo(f"ortus: {error}", err=True)
        raise SystemExit(1) from error
