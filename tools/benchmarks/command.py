"""Measure speed and memory against their targets. A missed target is reported, and is not an error."""

import argparse
import json
import multiprocessing
import os
import platform
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict

from game.library.library import Library  # isort: skip  (importing game first silences pygame's banner)

from benchmarks import (
    animations,
    computer_players,
    fleets,
    frames,
    memory,
    rocks,
    saves,
    startup,
    whole_commands,
    whole_games,
)
from benchmarks.figure import Figure

_GROUPS = {
    "frames": frames.measure,
    "animations": animations.measure,
    "startup": startup.measure,
    "mods": startup.measure_with_mods,
    "cost": whole_commands.measure_cost,
    "simulate": whole_commands.measure_simulate,
    "games": whole_games.measure_rates,
    "growth": whole_games.measure_growth,
    "rocks": rocks.measure,
    "fleets": fleets.measure,
    "saves": saves.measure,
    "thinking": computer_players.measure,
    "memory": memory.measure_skirmishes,
    "armada-memory": memory.measure_armada,
}


def _measure(group: str) -> list[Figure]:
    return list(_GROUPS[group](Library()))


def _row(figure: Figure) -> str:
    if figure.value is None:
        return f"{figure.work:<62}not measured"
    target = (
        "" if figure.limit is None else f"{'>=' if figure.is_minimum else '<='} {round(figure.limit, 2):g}"
    )
    verdict = {None: "", True: "holds", False: "MISSED"}[figure.holds]
    value = f"{figure.value:.{1 + (figure.value < 10)}f}"
    return f"{figure.work:<62}{value:>9} {figure.unit:<8}{target:<9}{verdict}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", nargs="+", choices=_GROUPS, default=list(_GROUPS))
    arguments = parser.parse_args()
    figures = []
    with tempfile.TemporaryDirectory(prefix="ortus-") as home:
        os.environ.update(ORTUS_HOME=home, SDL_AUDIODRIVER="dummy")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        for group in arguments.only:
            # A process for each group, so that none inherits another's memory or warm stores.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                measured = pool.submit(_measure, group).result()
            figures += measured
            if not arguments.json:
                print("\n".join(map(_row, measured)), flush=True)
    if arguments.json:
        machine = {
            "platform": platform.platform(),
            "python": platform.python_version(),
            "cores": os.cpu_count(),
        }
        print(
            json.dumps(
                {"machine": machine, "figures": [asdict(each) | {"holds": each.holds} for each in figures]},
                indent=1,
            )
        )
