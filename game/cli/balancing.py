"""`ortus simulate` with `--matrix`, `--price` or `--handicap`."""

import math
from pathlib import Path

from game.battle.content.faction import Faction
from game.cli import standings
from game.cli.batch import Batch
from game.cli.progress import working
from game.cli.terminal import usage_error
from game.library.library import Library
from game.simulation import export
from game.simulation.handicap import PASSES, find_handicap, games_a_pass, pairings
from game.simulation.head_starts import even, find_head_starts
from game.simulation.matrix import play_matrix
from game.simulation.pricing import find_price, games_to_play
from game.simulation.series import Series


def report_matrix(batch: Batch, png: Path | None) -> tuple[Series, ...]:
    factions = batch.factions or list(batch.terms.library.factions.values())
    if len(factions) < 2:
        raise usage_error("a matrix needs at least two", "--factions")
    with working(math.comb(len(factions), 2) * batch.games, batch.jobs) as workers:
        matrix = play_matrix(batch.terms, factions, batch.levels[0], batch.games, batch.seed, workers)
    batch.report(matrix, export.matrix_json, standings.print_matrix)
    if png:
        from game.ui.heat_map import save_heat_map  # the other commands start faster without pygame

        save_heat_map(matrix, batch.terms, png)
    return matrix.series


def report_price(batch: Batch, text: str) -> tuple[Series, ...]:
    design = batch.terms.library.design(text)
    with working(games_to_play(batch.games), batch.jobs) as workers:
        pricing = find_price(batch.terms, design, batch.levels[0], batch.games, batch.seed, workers)
    batch.report(pricing, export.pricing_json, standings.print_pricing)
    return pricing.series


def report_handicap(batch: Batch) -> tuple[Series, ...]:
    """A modded faction is measured against the shipped ones only, whose values can be trusted."""
    library, shipped = batch.terms.library, Library().factions
    everyone = list(library.factions.values())
    modded = [each for each in everyone if each.id not in shipped] if batch.terms.has_head_starts else []
    free = batch.factions or modded or everyone
    fixed = [faction for key in shipped if (faction := library.faction(key)) not in free]
    return (_head_starts if batch.terms.has_head_starts else _fair_points)(batch, free, fixed)


def _head_starts(batch: Batch, free: list[Faction], fixed: list[Faction]) -> tuple[Series, ...]:
    with working(len(pairings(free, fixed)) * even(batch.games), batch.jobs) as workers:
        found = find_head_starts(batch.terms, free, fixed, batch.levels[0], batch.games, batch.seed, workers)
    batch.report(found, export.head_starts_json, standings.print_head_starts)
    return found.series


def _fair_points(batch: Batch, free: list[Faction], fixed: list[Faction]) -> tuple[Series, ...]:
    total = len(pairings(free, fixed)) * PASSES * games_a_pass(batch.games)
    with working(total, batch.jobs) as workers:
        handicap = find_handicap(batch.terms, free, fixed, batch.levels[0], batch.games, batch.seed, workers)
    batch.report(handicap, export.handicap_json, standings.print_handicap)
    return handicap.series
