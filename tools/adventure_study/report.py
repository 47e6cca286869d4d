"""The command line of tools/rate_adventures.py, and what it prints."""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean, median

from adventure_study import measures
from adventure_study.measures import Played
from game.adventure.content.adventure import Adventure, Script
from game.adventure.content.fields import MAX_AGENTS
from game.core.errors import OrtusError
from game.library.library import Library
from game.simulation.rates import Rate
from game.simulation.workers import Workers


def _listed(counts: Counter[str], most: int | None = None) -> str:
    return ", ".join(f"{key} {count}" for key, count in counts.most_common(most)) or "none"


def _print_size(size: int, played: Played) -> None:
    results = [result for _, result in played]
    stuck = [(party, each) for party, each in played if not each.ending]
    rate = Rate(sum(each.won for each in results), len(results))
    print(f"Party of {size}: escapes {rate}; stuck {len(stuck)}")
    for party, runs in measures.by_party(played).items():
        print(f"  {sum(each.won for each in runs)}/{len(runs)} {'+'.join(party)}")
    print(f"  endings: {_listed(Counter(each.ending for each in results if each.ending))}")
    print(f"  lost to: {_listed(Counter(each.cause for each in results if each.ending and not each.won), 6)}")
    commands, hours = median(each.commands for each in results), median(each.hours for each in results)
    print(f"  median: {commands:g} commands, {hours:.0f} h")
    for party, each in stuck:
        print(f"  stuck: {'+'.join(party)}, game seed {each.seed}, in {each.place}: {each.cause}")


def _print_variety(script: Script, played: Played) -> None:
    results = [result for _, result in played]
    new = ", ".join(f"{share:.0%} of {kind}" for kind, share in measures.second_runs(played).items())
    print(f"New in the same party's next win: {new or 'no party won twice'}")
    of_need = measures.scenes_of_need(script)
    weighs = mean(each.need_stage > 0 for each in results)
    worsens = mean(each.need_stage > 1 for each in results)
    opens = mean(bool(each.scenes & of_need) for each in results)
    print(f"Runs in which a need weighs: {weighs:.0%}; worsens: {worsens:.0%}; opens a scene: {opens:.0%}")
    for kind in ("scenes", "choices", "places", "endings"):
        for build, seen in measures.exclusives(played, kind).items():
            print(f"Only {build}: {len(seen)} {kind}" + (f" ({_listed(seen, 8)})" if seen else ""))
    unseen = script.scenes.keys() - {key for each in results for key in each.scenes}
    print(f"Scenes that no run saw: {', '.join(sorted(unseen)) or 'none'}")


def _print_checks(script: Script) -> None:
    checks = list(measures.checks(script))
    plain = [name for name, gains in checks if not gains]
    print(f"Checks whose extraordinary outcome is a real gain: {len(checks) - len(plain)} of {len(checks)}")
    print(f"  without: {', '.join(plain) or 'none'}")


def _rate(adventure: Adventure, sizes: list[int], seeds: int, seed: int, workers: Workers) -> None:
    print(f"\n{adventure.script.title}")
    _print_checks(adventure.script)
    played: Played = []
    for size in sizes if seeds else ():
        runs = measures.play(adventure, size, seeds, seed, workers)
        _print_size(size, runs)
        played += runs
    if played:
        _print_variety(adventure.script, played)


def _sizes(text: str) -> list[int]:
    sizes = [int(each) for each in text.split(",")]
    if not all(1 <= size <= MAX_AGENTS for size in sizes):
        raise argparse.ArgumentTypeError(f"a party has 1 to {MAX_AGENTS} agents")
    return sizes


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure adventures, with the example builds in rotation.")
    parser.add_argument("ids", nargs="*", default=["simulation", "true-ordiman"])
    parser.add_argument("--seeds", type=int, default=200, help="games for each size; 0 only reads the script")
    parser.add_argument("--sizes", type=_sizes, default=[1, 2, 4])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--mod", type=Path, action="append", default=[])
    options = parser.parse_args(arguments)
    try:
        catalog = Library(options.mod).catalog
        with Workers(options.jobs) as workers:
            for key in options.ids:
                _rate(catalog.adventure(key), options.sizes, options.seeds, options.seed, workers)
    except OrtusError as error:
        parser.exit(1, f"{error}\n")
