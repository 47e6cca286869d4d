import multiprocessing
import os
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.battle.content.scenario import Victory
from game.battle.model.commands import AutoPlace, End, Fire, RefereeAlter
from game.core.errors import OrtusError
from game.library.library import Library
from game.simulation import match
from game.simulation.match import ROUND_CAP, EndlessTurnError, RefusedCommandError, Result
from game.simulation.matchup import Terms
from game.simulation.rates import Rate
from game.simulation.series import Series
from game.simulation.workers import Workers
from tests.packs.packs import write_pack

HUNT = """name = "Hunt"
map = "shattered-belt"
seats = [{ faction = "gnarian" }, { faction = "kyklos", fleet = "kyklos" }]
victory.objectives = [{ kind = "destroy", player = 1, ship = "Concord" }]
"""


@pytest.fixture
def terms(library):
    return Terms(library, library.scenario("skirmish"), points=24)


def matchup_of(terms, *factions, levels=()):
    return terms.matchup(terms.entries([terms.library.faction(key) for key in factions], levels=levels))


def seating(game):
    return [(seat.faction.id, level) for seat, level in zip(game.setup.seats, game.levels, strict=True)]


def test_each_entry_takes_each_seat_with_its_own_player(terms):
    entries = [("kyklos", "random"), ("cygnan", "greedy"), ("krybix", "cadet")]
    factions, levels = zip(*entries, strict=True)
    matchup = matchup_of(terms, *factions, levels=levels)
    assert matchup.setups[0].table.seats == 3
    for game in range(4):
        assert seating(matchup.match(game, 0)) == entries[game % 3 :] + entries[: game % 3]
    assert (
        seating(matchup_of(replace(terms, fixed_seats=True), *factions, levels=levels).match(1, 0)) == entries
    )


def test_a_fleet_with_a_named_ship_keeps_its_seat(tmp_path):
    library = Library([write_pack(tmp_path, {"scenarios/hunt.toml": HUNT})])
    matchup = matchup_of(Terms(library, library.scenario("hunt")), "cygnan", "krybix")
    assert [seat.fleet.faction for seat in matchup.match(1, 0).setup.seats] == ["cygnan", "kyklos"]


def test_wins_go_to_entries_and_not_to_seats(terms):
    games = [((1,), 1), ((2,), 1), ((1,), 2), ((1,), 2), ((), 1)]
    results = tuple(Result(0, winners, first, (0, 0), 8, "score") for winners, first in games)
    series = Series(matchup_of(terms, "kyklos", "cygnan"), results)
    assert series.rates == [Rate(3, 4), Rate(1, 4)]
    assert (series.draws, series.first_seat, series.first_mover) == (1, Rate(3, 4), Rate(1, 4))


def play_with(monkeypatch, terms, order):
    def choose(state):
        if state.progress.stage != "deploy":
            return order
        waiting = any(ship.where == "reserve" for ship in state.ships_of(state.progress.to_act))
        return AutoPlace() if waiting else End()

    monkeypatch.setattr(match, "make_player", lambda level, seed: SimpleNamespace(choose=choose))
    endless = replace(terms, scenario=terms.scenario.model_copy(update={"victory": Victory()}))
    return match.play(matchup_of(endless).match(0, 77))


def test_a_battle_with_no_round_limit_is_stopped(monkeypatch, terms):
    result = play_with(monkeypatch, terms, End())
    assert (result.ending, result.rounds, result.winners) == ("unfinished", ROUND_CAP, ())


@pytest.mark.parametrize(
    ("order", "error"),
    [
        (Fire(ship="a0001", target="a0001"), RefusedCommandError),
        (RefereeAlter(do="referee_ready", ship="a0001"), EndlessTurnError),
    ],
)
def test_a_faulty_player_is_reported_with_the_seed(monkeypatch, terms, order, error):
    with pytest.raises(error, match="seed 77"):
        play_with(monkeypatch, terms, order)


def test_an_interrupt_ends_workers_that_are_still_busy():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Workers(2, interrupt) as workers:
        list(workers.map(time.sleep, [0, 600, 600]))
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(OrtusError, match="worker"), Workers(2) as workers:
        list(workers.map(os._exit, [1]))
