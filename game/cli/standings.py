"""A simulation on the terminal."""

from typing import TYPE_CHECKING

from game.cli.terminal import print_table, say
from game.simulation.match import ROUND_CAP
from game.simulation.rates import Rate
from game.simulation.series import Series

if TYPE_CHECKING:
    from game.simulation.handicap import Handicap
    from game.simulation.head_starts import HeadStarts
    from game.simulation.matrix import Matrix
    from game.simulation.pricing import Pricing

_KEY = "Rates are of decided games, with 95% intervals."


def _print_totals(batch: tuple[Series, ...]) -> None:
    games, draws = sum(len(series.results) for series in batch), sum(series.draws for series in batch)
    table = batch[0].matchup.setups[0].table
    say(f"Games on {table.name}: {games}. Draws: {draws}.")
    if unfinished := sum(series.unfinished for series in batch):
        say(f"Draws that were stopped after {ROUND_CAP} rounds: {unfinished}.")


def print_series(series: Series) -> None:
    setup = series.matchup.setups[0]
    rows: list[list[object]] = [
        [seat.faction.id, seat.fleet.name, entry.player, seat.fleet.cost(setup.ruleset), rate.wins, rate]
        for entry, seat, rate in zip(series.matchup.entries, setup.seats, series.rates, strict=True)
    ]
    print_table(["faction", "fleet", "player", "points", "wins", "win rate"], rows, words=3)
    if any(seat.head_start for seat in setup.seats):
        say(f"Head starts, in that order: {', '.join(str(seat.head_start) for seat in setup.seats)}.")
    _print_totals((series,))
    say(f"Seat 1 won {series.first_seat}; the first to move won {series.first_mover}.")
    say(_KEY)


def _cell(rate: Rate | None) -> str:
    return "-" if rate is None or rate.share is None else f"{rate.share:.0%}"


def print_matrix(matrix: "Matrix") -> None:
    numbered = list(enumerate(matrix.factions, 1))
    rows: list[list[object]] = [
        [
            f"{number} {faction.id}",
            *(_cell(matrix.rate(faction, other)) for other in matrix.factions),
            matrix.overall(faction),
        ]
        for number, faction in numbered
    ]
    print_table(["wins against", *(str(number) for number, _ in numbered), "all"], rows, words=1)
    _print_totals(matrix.series)
    margin = max(
        abs(bound - (series.rates[0].share or 0))
        for series in matrix.series
        for bound in series.rates[0].interval
    )
    say(f"{_KEY} A pairing's reaches at most {100 * margin:.0f} points either way.")


def print_handicap(handicap: "Handicap") -> None:
    _print_totals(handicap.series)
    say("Paste each line into the faction's file, above [ability]. Check with --matrix --fair-points.")
    for faction in handicap.factions:
        say(f"fair_points = {faction.fair_points}  # {faction.id}")


def print_pricing(pricing: "Pricing") -> None:
    _print_totals(pricing.series)
    design, fair = pricing.design, pricing.fair
    say(f"{design.name} now costs {pricing.present}.")
    if fair is None:
        say("These games are too few to tell a fair price from luck. Give more --games.")
        return
    say(f"price = {fair.points:.0f}  # {design.key}; 95% sure to be from {fair.low:.0f} to {fair.high:.0f}")
    say(
        "Four times the --games halves the doubt. The price holds for this scenario and this computer player."
    )


def print_head_starts(found: "HeadStarts") -> None:
    _print_totals(found.series)
    say("Put each line in the file that it names, above any [table], in place of any `head_start` there.")
    for each in found.figures:
        file = f"the fleet {each.fleet}" if each.fleet else f"the faction {each.faction.id}"
        say(f"head_start = {each.points}  # {file}; give or take {each.doubt}")
    say("Four times the --games halves the doubt. Check with --matrix and another --seed.")
