"""Many runs of one adventure, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from game.adventure.ai.players import Style
from game.adventure.content.adventure import Script
from game.adventure.model.setup import Briefing
from game.core.dice import derived_seed
from game.simulation.adventure_run import AdventureResult, AdventureRun, run
from game.simulation.rates import Rate
from game.simulation.workers import Workers


class Spread(NamedTuple):
    least: float
    median: float
    most: float


def novelty(pairs: Iterable[tuple[AdventureResult, AdventureResult]]) -> dict[str, float]:
    """The mean share of what the second of a pair saw that the first did not.

    Only pairs of wins count, since anything is new after an early death.
    """
    shares = defaultdict(list)
    for first, second in pairs:
        for kind in ("places", "encounters", "scenes") if first.won and second.won else ():
            if seen := getattr(second, kind):
                shares[kind].append(len(seen - getattr(first, kind)) / len(seen))
    return {kind: round(mean(found), 3) for kind, found in shares.items()}


@dataclass(frozen=True)
class Playtest:
    """A run that stuck is neither won nor lost, and has no ending or length."""

    script: Script
    style: Style
    runs: tuple[AdventureResult, ...]

    @property
    def finished(self) -> list[AdventureResult]:
        return [each for each in self.runs if each.ending]

    @property
    def stuck(self) -> list[AdventureResult]:
        return [each for each in self.runs if not each.ending]

    @property
    def rate(self) -> Rate:
        """Of all the runs, so that sticking never flatters it."""
        return Rate(sum(each.won for each in self.runs), len(self.runs))

    @property
    def endings(self) -> dict[str, int]:
        return dict(Counter(each.ending for each in self.runs if each.ending).most_common())

    @property
    def causes_of_loss(self) -> dict[str, int]:
        return dict(Counter(each.cause for each in self.finished if not each.won).most_common())

    @property
    def length(self) -> dict[str, Spread]:
        measures: dict[str, list[float]] = {
            "commands": [each.commands for each in self.finished],
            "hours": [each.hours for each in self.finished],
            "scenes": [len(each.scenes) for each in self.finished],
        }
        return {
            name: Spread(*(round(summary(values), 1) for summary in (min, median, max)))
            for name, values in measures.items()
            if values
        }

    @property
    def new_in_a_second_run(self) -> dict[str, float]:
        return novelty(pairwise(each for each in self.runs if each.won))

    @property
    def went_without(self) -> int:
        """Runs in which hunger, thirst or tiredness came to weigh on someone."""
        return sum(each.need_stage > 0 for each in self.runs)

    @property
    def unreached(self) -> dict[str, list[str]]:
        """The choices of a scene that was never opened are not listed as well."""
        scenes = {scene for each in self.runs for scene in each.scenes}
        taken = {choice for each in self.runs for choice in each.choices}
        offered = (
            f"{key}/{choice.id}"
            for key, scene in self.script.scenes.items()
            if key in scenes
            for choice in scene.choices
        )
        return {
            "scenes": [key for key in self.script.scenes if key not in scenes],
            "choices": [key for key in offered if key not in taken],
            "endings": [key for key in self.script.endings if key not in self.endings],
        }


def playtest(briefing: Briefing, style: Style, games: int, seed: int, workers: Workers) -> Playtest:
    """A run's dice depend on the seed and its place in the batch alone."""
    adventure_runs = (AdventureRun(briefing, style, derived_seed(seed, game)) for game in range(games))
    return Playtest(briefing.adventure.script, style, tuple(workers.map(run, adventure_runs)))
