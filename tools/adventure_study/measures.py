"""Playing an adventure with the example builds in turn, and what the runs and the script show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from game.adventure.content.adventure import Adventure, Script
from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.core.dice import derived_seed
from game.packs.problems import NamedIndex
from game.simulation.adventure_run import AdventureResult, AdventureRun, briefing_for, run
from game.simulation.playtest import novelty
from game.simulation.workers import Workers

Party = tuple[str, ...]
Played = list[tuple[Party, AdventureResult]]
_GAINS = frozenset(
    [
        "set",
        "unset",
        "add",
        "give",
        "give_each",
        "clue",
        "deed",
        "projection",
        "heal",
        "calm",
        "feed",
        "relieve",
        "open",
        "reveal",
        "remove",
        "dismiss",
        "pacify",
        "sleep",
        "travel",
        "goto",
        "ending",
    ]
)


def parties(builds: Sequence[str], size: int) -> list[Party]:
    """Every choice of so many builds; or where there is just one, each build in the lead."""
    if size < len(builds):
        return list(combinations(builds, size))
    return [tuple(builds[(first + n) % len(builds)] for n in range(size)) for first in range(len(builds))]


def play(adventure: Adventure, size: int, seeds: int, seed: int, workers: Workers) -> Played:
    rota = parties(list(adventure.rules.builds), size)
    briefings = {party: briefing_for(adventure, party) for party in rota}
    turns = [rota[game % len(rota)] for game in range(seeds)]
    runs = (
        AdventureRun(briefings[party], "careful", derived_seed(seed, game))
        for game, party in enumerate(turns)
    )
    return list(zip(turns, workers.map(run, runs), strict=True))


def by_party(played: Played) -> dict[Party, list[AdventureResult]]:
    results = defaultdict(list)
    for party, result in played:
        results[party].append(result)
    return results


def second_runs(played: Played) -> dict[str, float]:
    """Each win against the same party's win before it."""
    wins = ([each for each in results if each.won] for results in by_party(played).values())
    return novelty(pair for results in wins for pair in pairwise(results))


def _seen(result: AdventureResult, kind: str) -> frozenset[str]:
    return frozenset(filter(None, [result.ending])) if kind == "endings" else getattr(result, kind)


def exclusives(played: Played, kind: str) -> dict[str, Counter[str]]:
    """By build: in how many lone runs it saw each thing that no other build's lone runs did."""
    counts = {
        party[0]: Counter(key for each in results for key in _seen(each, kind))
        for party, results in by_party(played).items()
        if len(party) == 1
    }
    builds_that_saw = Counter(key for seen in counts.values() for key in seen)
    return {
        build: Counter({key: runs for key, runs in seen.items() if builds_that_saw[key] == 1})
        for build, seen in counts.items()
    }


def _asks_after_needs(value: object) -> bool:
    return any(
        isinstance(each, StoryCondition) and (each.without or each.supplies_below) for _, each in walk(value)
    )


def scenes_of_need(script: Script) -> set[str]:
    """Those that only hunger, thirst, tiredness or short supplies open."""
    gated = [
        each
        for _, each in walk(script)
        if isinstance(each, Outcome) and _asks_after_needs((each.when, each.actor))
    ]
    return {part.goto for each in gated for part in each.parts() if part.goto} | {
        key for key, scene in script.scenes.items() if _asks_after_needs((scene.when, scene.actor))
    }


def checks(script: Script) -> Iterator[tuple[str, bool]]:
    """Where each is, and whether its own extraordinary outcome gains more than words."""
    for where, table in walk(script):
        if isinstance(table, Outcome) and table.check:
            parts = table.extraordinary.parts() if table.extraordinary else ()
            name = ".".join(str(step.id if isinstance(step, NamedIndex) else step) for step in where)
            yield name, any(part.given & _GAINS for part in parts)
