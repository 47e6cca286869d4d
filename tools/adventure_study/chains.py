"""Whole chains, played by the computer agent."""

import argparse
import sys
from pathlib import Path

from game.adventure.content.fields import MAX_AGENTS
from game.core.errors import OrtusError
from game.library.library import Library
from game.simulation.chain_run import ChainResult, play


def _tell(seed: int, result: ChainResult, *, has_prose: bool) -> None:
    print(f"Seed {seed}" + f": STUCK in {result.stuck}" * bool(result.stuck))
    for page in result.pages if has_prose else ():
        print(f"\n## {page.title}\n{page.text}\n")
    for report in result.progress.reports:
        print(
            f"  {report.adventure}: {report.ending}, {'won' if report.won else 'lost'}; spent {report.spent}"
        )
        print("".join(f"    {note}\n" for note in report.notes), end="")
    print(f"  remembered: {result.progress.memory}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("id")
    parser.add_argument("--seeds", type=int, default=1, help="how many playings")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--size", type=int, default=3, choices=range(1, MAX_AGENTS + 1), help="of a team")
    parser.add_argument("--sequels", type=int, default=1, help="tries at what follows the operations")
    parser.add_argument("--prose", action="store_true", help="print every briefing and debrief")
    parser.add_argument("--mod", type=Path, action="append", default=[])
    options, is_stuck = parser.parse_args(), False
    try:
        library = Library(options.mod)
        for seed in range(options.seed, options.seed + options.seeds):
            result = play(library, options.id, seed, size=options.size, sequels=options.sequels)
            _tell(seed, result, has_prose=options.prose)
            is_stuck |= bool(result.stuck)
    except OrtusError as error:
        sys.exit(str(error))
    sys.exit(is_stuck)
