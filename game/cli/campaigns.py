"""`ortus simulate CAMPAIGN`."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, cycle
from pathlib import Path

from game.battle.ai.players import Level
from game.cli.progress import working
from game.cli.terminal import print_table, say, usage_error
from game.library.library import Library
from game.session.campaign_setup import Entrant, usual_factions
from game.simulation import campaign_export
from game.simulation.campaign_run import LONG_LIFE, CampaignSeries, Health, against_the_field, play_campaigns
from game.storage.atomic import write_atomically


def _print(batch: Sequence[CampaignSeries], *, is_chain: bool) -> None:
    results = [each for series in batch for each in series.results]
    health, first = Health.of(results), batch[0]
    if batch[1:]:
        rows: list[list[object]] = [[key, rate.wins, rate] for key, rate in against_the_field(batch).items()]
        print_table(["faction", "wins", "against the field"], rows, words=1)
    else:
        pairs = zip(first.entrants, first.rates, strict=True)
        rows = [[each.faction, each.computer, rate.wins, rate] for each, rate in pairs]
        print_table(["faction", "player", "wins", "win rate"], rows, words=2)
    stuck = [each for each in results if each.stuck]
    say(f"Campaigns: {len(results)}. Draws: {sum(series.draws for series in batch)}. Stuck: {len(stuck)}.")
    for each in stuck[:5]:
        say(f"  seed {each.seed}: {each.stuck}")
    if is_chain:
        endings = Counter(each.ending for each in results if each.ending).most_common()
        say(f"Endings: {', '.join(f'{title} ({count})' for title, count in endings)}.")
    else:
        say(f"The leader at half-time won {health.half_time_leader}.")
    say(f"Battles a player: {health.battles_each:g}. Withdrawals a campaign: {health.withdrawals:g}.")
    say(
        f"A prize fought for its captor in {health.prize_fought}, a ship was won back in {health.won_back}, "
        f"and a ship came through {LONG_LIFE} battles in {health.long_lived}."
    )
    say("Rates are of decided campaigns, with 95% intervals.")


def _fixtures(
    library: Library,
    key: str,
    factions: list[str],
    fleet_ids: list[str],
    levels: list[Level],
    *,
    matrix: bool,
) -> list[list[Entrant]]:
    fleets = [library.fleet_or_file(text) for text in fleet_ids]
    ids = [library.faction(each).id for each in factions or [fleet.faction for fleet in fleets]]
    if matrix:
        if len(ids) == 1:
            raise usage_error("a matrix needs at least two", "--factions")
        pairs = combinations(ids or library.factions, 2)
        return [[Entrant(each, computer=levels[0]) for each in pair] for pair in pairs]
    usual = usual_factions(library, library.campaign(key))
    ids = ids or [each for each, _ in zip(cycle(usual), range(max(len(usual), len(levels))))]
    chosen = zip(ids, cycle(levels), cycle(fleets or [None]))
    return [[Entrant(faction, computer=level, fleet=fleet) for faction, level, fleet in chosen]]


def simulate_campaign(
    library: Library,
    key: str,
    factions: list[str],
    fleets: list[str],
    levels: list[Level],
    *,
    games: int,
    seed: int,
    jobs: int | None,
    fixed_seats: bool,
    matrix: bool,
    csv: Path | None,
    as_json: bool,
) -> None:
    campaign = library.campaign(key)
    if campaign.is_chain and (factions or fleets or matrix or levels[1:]):
        raise usage_error(
            "a chain has one player, and its own fleet", "--factions, --fleets, --matrix or --ai"
        )
    fixtures = _fixtures(library, key, factions, fleets, levels, matrix=matrix)
    with working(len(fixtures) * games, jobs) as workers:
        batch = play_campaigns(library, key, fixtures, games, seed, workers, fixed_seats=fixed_seats)
    if csv:
        write_atomically(csv, campaign_export.campaigns_csv(batch))
    if as_json:
        report = campaign_export.matrix_json(batch) if matrix else campaign_export.series_json(batch[0])
        say(json.dumps({**report, "campaign": campaign.id, "seed": seed}))
    else:
        _print(batch, is_chain=campaign.is_chain)
