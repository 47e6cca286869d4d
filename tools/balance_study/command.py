"""Measure the game's balance, and print it as Markdown. Exits 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from balance_study.clash import ClashStudy
from balance_study.report import Finding
from balance_study.soak import soak
from balance_study.strength import strength
from balance_study.targets import Study
from game.library.library import Library
from game.simulation.matchup import Terms

_GAMES = {
    "clash": 400,
    "clash-fleets": 240,
    "clash-mirrors": 400,
    "clash-kinds": 100,
    "clash-strength": 40,
    "strength": 58,
    "mirrors": 100,
    "classes": 80,
    "equal": 40,
    "fair": 400,
    "soak": 1000,
}
"""For each pairing or fleet, but in all for the soak."""
_SEED = 2027


def _positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(_GAMES)}; all by default")
    parser.add_argument("--games", type=_positive, help="for each pairing, or in all for the soak")
    parser.add_argument("--seed", type=int, default=_SEED)
    parser.add_argument("--jobs", type=_positive, help="processes; by default, one a core")
    parser.add_argument("--images", type=Path, metavar="DIR", help="where to write the heat maps")
    arguments = parser.parse_args(words)
    if unknown := set(arguments.parts) - set(_GAMES):
        parser.error(f"unknown part {min(unknown)}")
    library = Library()
    study = Study(
        Terms(library, library.scenario("skirmish")), arguments.seed, arguments.jobs, arguments.images
    )
    clash = ClashStudy(library, arguments.seed, arguments.jobs)
    measures: dict[str, Callable[[int], Finding]] = {
        "clash": clash.pairings,
        "clash-fleets": clash.fleets,
        "clash-mirrors": clash.mirrors,
        "clash-kinds": clash.kinds,
        "clash-strength": clash.strength,
        "strength": lambda games: strength(study, games),
        "mirrors": study.mirrors,
        "classes": study.classes,
        "equal": study.equal,
        "fair": study.fair,
        "soak": lambda games: soak(library, games, arguments.seed, arguments.jobs),
    }
    has_missed = False
    for part in arguments.parts or _GAMES:
        finding = measures[part](arguments.games or _GAMES[part])
        misses = "".join(f"\n- Missed: {miss}" for miss in finding.misses)
        print(f"## {part}\n\n{finding.text}\n{misses}\n", flush=True)
        has_missed |= bool(finding.misses)
    if has_missed:
        sys.exit(1)
