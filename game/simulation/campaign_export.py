"""Campaigns' results as JSON and CSV."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from game.simulation.campaign_run import CampaignSeries, Health, against_the_field
from game.simulation.export import Json, as_text, rate_json


def _totals(batch: Sequence[CampaignSeries]) -> Json:
    results = [each for series in batch for each in series.results]
    health = Health.of(results)
    return {
        "games": len(results),
        "draws": sum(series.draws for series in batch),
        "stuck": sum(bool(each.stuck) for each in results),
        "stuck_runs": [{"seed": each.seed, "cause": each.stuck} for each in results if each.stuck],
        **vars(health),
        "half_time_leader": rate_json(health.half_time_leader),
    }


def series_json(series: CampaignSeries) -> Json:
    pairs = zip(series.entrants, series.rates, strict=True)
    return {
        **_totals([series]),
        "wins": [rate.wins for rate in series.rates],
        "entries": [
            {"faction": each.faction, "ai": each.computer, **rate_json(rate)} for each, rate in pairs
        ],
        "endings": dict(Counter(each.ending for each in series.results if each.ending)),
    }


def matrix_json(batch: Sequence[CampaignSeries]) -> Json:
    field = against_the_field(batch)
    return {
        **_totals(batch),
        "factions": list(field),
        "wins": [rate.wins for rate in field.values()],
        "against_the_field": {key: rate_json(rate) for key, rate in field.items()},
        "pairings": [series_json(series) for series in batch],
    }


def campaigns_csv(batch: Sequence[CampaignSeries]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    columns = ("battles_each", "withdrawals", "prize_fought", "won_back", "longest_life")
    writer.writerow(["seed", "factions", "winner", "half_time_leader", "ending", "stuck", *columns])
    for series in batch:
        factions = as_text(",".join(each.faction for each in series.entrants))
        for each in series.results:
            places = ["" if entry is None else entry + 1 for entry in (each.winner, each.half_time_leader)]
            figures = [getattr(each, column) + 0 for column in columns]
            writer.writerow(
                [each.seed, factions, *places, as_text(each.ending), as_text(each.stuck), *figures]
            )
    return text.getvalue()
