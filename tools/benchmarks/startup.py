"""From a new process to a menu on screen."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure, milliseconds
from game.library.library import Library
from game.modding.new_pack import new_pack

_RUNS = 7
# Both leave at once, so that neither is charged for shutting down.
_IMPORTS = """
import os, esper, markdown_it, numpy, platformdirs, pygame, pymunk, pytmx
import rich.console, tomlkit, typer
from pydantic import BaseModel
os._exit(0)
"""
_TO_MENU = """
import os
from game.cli.main import main
from game.ui.shell.main_loop import MainLoop

def first_frame(app):
    app.advance(0)
    app.draw()
    app.window.flip()
    while {wait} and app.sprite_cache.is_behind:
        app.draw()
    os._exit(0 if app.scene.gui.controls and len(app.library.mods) == {mods} else 1)

MainLoop.run = first_frame
main([])
"""


def _run(code: str, **variables: str) -> float:
    # An installed copy is compiled, so this one is allowed to be too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", code]
    return milliseconds(
        lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment | variables)
    )


def measure(library: Library) -> Iterator[Figure]:
    programs = (_IMPORTS, _TO_MENU.format(wait=False, mods=0), _TO_MENU.format(wait=True, mods=0))
    _, *runs = [[_run(program) for program in programs] for _ in range(1 + _RUNS)]
    imports, menu, painted = (statistics.median(times) for times in zip(*runs, strict=True))
    yield Figure("importing our dependencies", imports, "ms")
    yield Figure("start to a usable menu", menu, "ms", 1000)
    yield Figure("start to a usable menu, against the imports", menu / imports, "×", 2)
    yield Figure("start to the menu with all its art", painted, "ms")


def measure_with_mods(library: Library) -> Iterator[Figure]:
    """Each mod is the faction that `ortus mod new` writes."""
    with tempfile.TemporaryDirectory(prefix="ortus-") as scratch:
        homes = {mods: Path(scratch, str(mods)) for mods in (8, 80)}
        for mods, home in homes.items():
            for number in range(mods):
                new_pack(home / "mods" / f"mod-{number}")
        _, *runs = [
            [
                _run(_TO_MENU.format(wait=False, mods=mods), ORTUS_HOME=str(home))
                for mods, home in homes.items()
            ]
            for _ in range(1 + _RUNS)
        ]
    few, many = (statistics.median(times) for times in zip(*runs, strict=True))
    yield Figure("start to a usable menu, 8 mods", few, "ms")
    yield Figure("start to a usable menu, 80 mods", many, "ms")
    yield Figure("start to a usable menu, 80 mods against 8", many / few, "×", 3)
