"""Whole runs of the ortus command, each beside another program's."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.figure import Figure, milliseconds
from game.library.library import Library

_CHECKOUT = Path(__file__).parents[2]
_RELEASE_1 = "95b5304"
_ORTUS = (sys.executable, "-m", "game")
_SIMULATE = (*_ORTUS, "simulate", "--games", "1", "--jobs", "1")
_IMPORTS = (sys.executable, "-c", "import typer; from pydantic import BaseModel")
"""pydantic loads next to nothing until a name is asked for."""
_WESNOTH_GAME = (
    "--nogui", "--multiplayer", "--controller", "1:ai", "--controller", "2:ai", "--turns", "8",
    "--exit-at-end",
)  # fmt: skip


def _run(*command: str, folder: Path = _CHECKOUT, **variables: str) -> None:
    # An installed copy is compiled, so this one is allowed to be too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run(command, check=True, capture_output=True, cwd=folder, env=environment | variables)


def _medians(programs: Mapping[str, Callable[[], None]], runs: int) -> dict[str, float]:
    """They take turns, after a first run each that fills the caches."""
    _, *rounds = [{name: milliseconds(run) for name, run in programs.items()} for _ in range(1 + runs)]
    return {name: statistics.median(times[name] for times in rounds) for name in programs}


def measure_cost(library: Library) -> Iterator[Figure]:
    times = _medians({"imports": partial(_run, *_IMPORTS), "cost": partial(_run, *_ORTUS, "cost", "d6")}, 15)
    yield Figure("importing typer and pydantic, whole process", times["imports"], "ms")
    yield Figure("ortus cost d6, whole process", times["cost"], "ms")
    yield Figure("ortus cost d6, against the imports", times["cost"] / times["imports"], "×", 2)


def _release_1(folder: Path) -> Callable[[], None] | None:
    """None if this copy has no history."""
    try:
        _run("git", "archive", "--output", str(folder / "release.zip"), _RELEASE_1)
    except (OSError, subprocess.CalledProcessError):
        return None
    shutil.unpack_archive(folder / "release.zip", folder / "release")
    return partial(_run, *_SIMULATE, folder=folder / "release")


def _wesnoth(folder: Path) -> Callable[[], None] | None:
    """A local game, with another seed each time. None if it is not installed."""
    if not (program := shutil.which("wesnoth") or shutil.which("wesnoth", path="/usr/games")):
        return None
    own_files, seeds = ("--userdata-dir", str(folder), "--userconfig-dir", str(folder)), count()
    return lambda: _run(
        program, *own_files, *_WESNOTH_GAME, "--rng-seed", str(next(seeds)), XDG_CACHE_HOME=str(folder)
    )


def measure_simulate(library: Library) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(prefix="ortus-") as scratch:
        programs = {
            "now": partial(_run, *_SIMULATE),
            "release 1": _release_1(Path(scratch)),
            "Wesnoth": _wesnoth(Path(scratch)),
        }
        times = _medians({name: run for name, run in programs.items() if run}, 7)
    yield Figure("ortus simulate, one game, whole process", times["now"], "ms")
    for name, work, limit in (("release 1", "the same", 2 / 3), ("Wesnoth", "eight turns", 0.5)):
        theirs = times.get(name)
        yield Figure(f"{name}, {work}", theirs, "ms")
        yield Figure(f"ortus simulate, against {name}", times["now"] / theirs if theirs else None, "×", limit)
