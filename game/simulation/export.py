"""Results as JSON and CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from game.battle.content.faction import Faction
from game.simulation.rates import Rate
from game.simulation.series import Series

if TYPE_CHECKING:
    from game.simulation.handicap import Handicap
    from game.simulation.head_starts import HeadStarts
    from game.simulation.matrix import Matrix
    from game.simulation.playtest import Playtest
    from game.simulation.pricing import Pricing

Json = dict[str, object]
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_ENTRY_COLUMNS = ("faction", "fleet", "points", "ai", "seat", "score", "won")


def rate_json(rate: Rate) -> Json:
    return {
        "wins": rate.wins,
        "decided": rate.games,
        "rate": None if rate.share is None else round(rate.share, 4),
        "interval": [round(bound, 4) for bound in rate.interval],
    }


def series_json(series: Series) -> Json:
    matchup = series.matchup
    setup = matchup.setups[0]
    return {
        "games": len(series.results),
        "wins": [rate.wins for rate in series.rates],
        "draws": series.draws,
        "unfinished": series.unfinished,
        "map": setup.table.name,
        "fixed_seats": len(matchup.setups) == 1,
        "entries": [
            {
                "faction": seat.faction.id,
                "fleet": seat.fleet.name,
                "points": seat.fleet.cost(setup.ruleset),
                "head_start": seat.head_start,
                "ai": entry.player,
                **rate_json(rate),
            }
            for entry, seat, rate in zip(matchup.entries, setup.seats, series.rates, strict=True)
        ],
        "first_seat": rate_json(series.first_seat),
        "first_mover": rate_json(series.first_mover),
    }


def matrix_json(matrix: "Matrix") -> Json:
    overall = [matrix.overall(faction) for faction in matrix.factions]
    return {
        "games": sum(len(series.results) for series in matrix.series),
        "wins": [rate.wins for rate in overall],
        "draws": sum(series.draws for series in matrix.series),
        "factions": [faction.id for faction in matrix.factions],
        "overall": [rate_json(rate) for rate in overall],
        "matrix": [
            [rate_json(rate) if (rate := matrix.rate(row, column)) else None for column in matrix.factions]
            for row in matrix.factions
        ],
        "pairings": [series_json(series) for series in matrix.series],
    }


def _fair_points_json(factions: Iterable[Faction], batch: Sequence[Series]) -> Json:
    return {
        "games": sum(len(series.results) for series in batch),
        "draws": sum(series.draws for series in batch),
        "fair_points": {faction.id: faction.fair_points for faction in factions},
    }


def handicap_json(handicap: "Handicap") -> Json:
    return _fair_points_json(handicap.factions, handicap.series)


def head_starts_json(found: "HeadStarts") -> Json:
    return {
        **_fair_points_json((each.faction for each in found.figures), found.series),
        "head_start": {each.faction.id: each.points for each in found.figures},
        "give_or_take": {each.faction.id: each.doubt for each in found.figures},
    }


def pricing_json(pricing: "Pricing") -> Json:
    fair = pricing.fair
    return {
        "games": sum(len(series.results) for series in pricing.series),
        "design": pricing.design.key,
        "present_price": pricing.present,
        "price": fair and round(fair.points),
        "interval": fair and [round(fair.low), round(fair.high)],
    }


def playtest_json(playtest: "Playtest") -> Json:
    rate = rate_json(playtest.rate)
    return {
        "games": len(playtest.runs),
        "wins": [playtest.rate.wins],
        "draws": 0,
        "losses": sum(playtest.causes_of_loss.values()),
        "stuck": len(playtest.stuck),
        "rate": rate["rate"],
        "interval": rate["interval"],
        "endings": playtest.endings,
        "causes_of_loss": playtest.causes_of_loss,
        "stuck_runs": [{"seed": run.seed, "place": run.place, "cause": run.cause} for run in playtest.stuck],
        "length": {name: spread._asdict() for name, spread in playtest.length.items()},
        "new_in_a_second_run": playtest.new_in_a_second_run,
        "went_without": playtest.went_without,
        "unreached": playtest.unreached,
        "adventure": playtest.script.id,
        "ai": playtest.style,
    }


def as_text(name: str) -> str:
    """A spreadsheet would run a modder's name that starts like a formula."""
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) else name


def _rows(series: Series) -> Iterator[list[object]]:
    matchup = series.matchup
    first = matchup.setups[0]
    fielded = [
        (
            as_text(seat.faction.id),
            as_text(seat.fleet.name),
            seat.fleet.cost(first.ruleset),
            as_text(entry.player),
        )
        for entry, seat in zip(matchup.entries, first.seats, strict=True)
    ]
    for game, result in enumerate(series.results):
        row: list[object] = [result.seed, result.ending, result.rounds, result.first_mover]
        for entry, seat in sorted((matchup.entry_in(seat, game), seat) for seat in first.players):
            row += [*fielded[entry], seat, result.scores[seat - 1], int(seat in result.winners)]
        yield row


def games_csv(batch: Sequence[Series]) -> str:
    """A row for each game. Entries are lettered in the order given."""
    letters = "abcd"[: len(batch[0].matchup.entries)]
    text = io.StringIO()
    writer = csv.writer(text)
    entry_columns = [f"{letter}_{column}" for letter in letters for column in _ENTRY_COLUMNS]
    writer.writerow(["game", "seed", "ending", "rounds", "first_seat_to_move", *entry_columns])
    rows = (row for series in batch for row in _rows(series))
    writer.writerows([number, *row] for number, row in enumerate(rows, 1))
    return text.getvalue()


def runs_csv(playtest: "Playtest") -> str:
    """A row for each run of an adventure."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["game", "seed", "result", "ending", "cause", "place", "commands", "hours", "scenes"])
    for number, run in enumerate(playtest.runs, 1):
        result = "won" if run.won else "lost" if run.ending else "stuck"
        words = map(as_text, (run.ending or "", run.cause, run.place))
        writer.writerow(
            [number, run.seed, result, *words, run.commands, round(run.hours, 2), len(run.scenes)]
        )
    return text.getvalue()
