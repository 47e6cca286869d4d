"""Computer games on the same terms, played and reported."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import cycle
from typing import TypeVar

from game.battle.ai.players import Level
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.cli import standings
from game.cli.loading import loading_for_good
from game.cli.progress import working
from game.cli.terminal import say
from game.session.bots import Bot
from game.simulation import export
from game.simulation.matchup import Terms
from game.simulation.series import Series, play_series

T = TypeVar("T")


@dataclass(frozen=True)
class Batch:
    terms: Terms
    factions: list[Faction]
    levels: list[Level]
    games: int
    seed: int
    jobs: int | None
    as_json: bool

    def report(self, found: T, to_json: Callable[[T], export.Json], print_out: Callable[[T], None]) -> None:
        if self.as_json:
            say(json.dumps({**to_json(found), "scenario": self.terms.scenario.id, "seed": self.seed}))
        else:
            print_out(found)

    def series(self, fleets: list[Fleet], bots: list[Bot | None]) -> tuple[Series, ...]:
        with loading_for_good():
            entries = self.terms.entries(self.factions, fleets, self.levels)
            matchup = self.terms.matchup(
                [replace(entry, bot=bot) for entry, bot in zip(entries, cycle(bots))]
            )
        with working(self.games, self.jobs) as workers:
            (series,) = play_series([matchup], self.games, self.seed, workers)
        self.report(series, export.series_json, standings.print_series)
        return (series,)
