"""The rated scenarios. Seeds are searched, since pinned ones go stale when the computer's play changes."""

from itertools import cycle, islice

import pytest
from balance_study.scenarios import rated, without_ability

from game.battle.scripting.conditions import stars_of
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.simulation.match import Match, fight
from tests.sweeps import sweep

SCENARIOS = rated(Library())
IDS = [each.id for each in SCENARIOS]
QUICKEST = ("silent-fleet", "what-was-buried", "queens-ransom")
MOST_GAMES = 300


def games(setup, *pairings):
    for seed, levels in enumerate(islice(cycle(pairings), MOST_GAMES)):
        yield fight(Match(setup, levels, seed))


def still_wanted(wanted, battles, seen_in):
    for battle in battles:
        wanted -= seen_in(battle)
        if not wanted:
            break
    return wanted


def winner(battle):
    return {battle.outcome and battle.outcome.winner}


def test_each_faction_stars_once_with_a_fleet_of_its_own(library):
    assert sorted(each.seats[0].faction for each in SCENARIOS) == sorted(library.factions)
    for scenario in SCENARIOS:
        assert scenario.briefing
        assert all(seat.closing.win and seat.closing.loss for seat in scenario.seats)
        assert all(seat.ships and not seat.passive for seat in scenario.seats)
        assert any(action.kind == "arrive" for trigger in scenario.triggers for action in trigger.then)
        for player in (1, 2):
            assert sorted(goal.star for goal in scenario.goals if goal.player == player) == [
                False,
                True,
                True,
            ]


def test_between_them_they_use_every_way_to_win():
    victories = [each.victory for each in SCENARIOS]
    kinds = {objective.kind for victory in victories for objective in victory.objectives}
    assert kinds == {"hold", "destroy", "capture", "protect", "leave", "survive"}
    assert any(victory.rounds and victory.ships_score for victory in victories)
    assert any(not victory.rounds and not victory.objectives for victory in victories)


def test_without_its_ability_a_carrier_leaves_behind_what_no_longer_fits(library):
    seat = scenario_setup(library, without_ability(library, library.scenario("queens-ransom"))).seat(1)
    assert not seat.faction.ability.effects
    assert sum(bool(ship.aboard) for ship in seat.fleet.ships) == 4


@pytest.mark.parametrize("key", sweep(IDS, QUICKEST))
def test_the_computer_wins_it_from_either_side(library, key):
    setup = scenario_setup(library, library.scenario(key))
    assert not still_wanted({1}, games(setup, ("cadet", "random")), winner)
    assert not still_wanted({2}, games(setup, ("random", "cadet")), winner)


@pytest.mark.thorough
@pytest.mark.parametrize("key", IDS)
def test_a_captain_earns_three_stars_on_either_side_against_another(library, key):
    def perfect(battle):
        return {side for side in (1, 2) if all(stars_of(battle.state, side))}

    setup = scenario_setup(library, library.scenario(key))
    assert not still_wanted({1, 2}, games(setup, ("captain", "captain")), perfect)


@pytest.mark.thorough
@pytest.mark.parametrize("key", IDS)
def test_every_trigger_fires_in_some_game(library, key):
    """Some wait for a blunder, such as the greedy player's shooting of a ship that it should capture."""
    setup = scenario_setup(library, library.scenario(key))
    battles = games(setup, ("captain", "captain"), ("greedy", "random"), ("greedy", "captain"))
    triggers = set(range(len(setup.script.triggers)))
    assert not still_wanted(triggers, battles, lambda battle: set(battle.state.progress.record.firings))
