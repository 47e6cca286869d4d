"""What is foreseen of a round's end is what then happens."""

import pytest

from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model.commands import End, RefereeAdd
from game.battle.preview.round_end import Lead, closing_lead, first_next_round
from game.battle.rules.scoring import holds
from game.battle.rules.victory import first_decisive_round
from game.battle.text.victory_text import outcome_line
from game.session.build_setup import scenario_setup


def idle_clash(library, starts, round_number):
    setup = scenario_setup(library, library.scenario("clash"))
    for player, start in enumerate(starts, 1):
        setup = setup.with_seat(player, head_start=start)
    battle = Battle.start(setup, 1)
    while battle.state.progress.round < round_number(setup):
        battle.send(End())
    return battle


def end_round(battle):
    number = battle.state.progress.round
    while battle.state.progress.round == number and not battle.outcome:
        battle.send(End())


def hold_a_beacon(battle, player):

    hold = holds(battle.state)[0]
    at = battle.setup.zones_for(hold)[0].shape.centre
    battle.send(RefereeAdd(player=player, spec=Spec(6), at=at, heading=0))
    return hold.points


@pytest.mark.parametrize("holder", [None, 1, 2])
@pytest.mark.parametrize("starts", [(0, 0), (1, 0), (0, 1)])
def test_the_side_foreseen_goes_first(library, starts, holder):
    battle = idle_clash(library, starts, lambda _: 1)
    if holder:
        hold_a_beacon(battle, holder)
    foreseen = first_next_round(battle.state)
    end_round(battle)
    assert foreseen == battle.state.progress.order[0]


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("has_beacon", [False, True])
@pytest.mark.parametrize("head_start", [0, 25])
def test_a_lead_is_foreseen_with_its_beacons_and_the_result_gives_it(library, side, has_beacon, head_start):
    needed = library.scenario("clash").victory.decisive_lead + head_start
    battle = idle_clash(library, [head_start * (each == side) for each in (1, 2)], first_decisive_round)
    battle.state.progress.scores[side] = needed - 1
    points = needed - 1 + (hold_a_beacon(battle, side) if has_beacon else 0)
    lead = closing_lead(battle.state)
    assert lead == Lead(side, points, needed)
    assert lead.is_decisive == has_beacon == (first_next_round(battle.state) is None)
    end_round(battle)
    assert bool(battle.outcome) == has_beacon
    assert outcome_line(battle.state).startswith(f"A decisive lead: {points} ahead") == has_beacon


def test_no_lead_is_shown_before_it_can_win(library):
    battle = idle_clash(library, (500, 0), lambda setup: first_decisive_round(setup) - 1)
    assert closing_lead(battle.state) is None


def test_any_lead_wins_the_last_round(library):
    battle = idle_clash(library, (0, 3), lambda setup: setup.rounds)
    assert (closing_lead(battle.state), first_next_round(battle.state)) == (Lead(2, 3, None), None)
    end_round(battle)
    assert outcome_line(battle.state) == "The highest score wins."


def test_a_head_start_alone_never_ends_the_battle_early(library):
    battle = idle_clash(library, (500, 0), first_decisive_round)
    end_round(battle)
    assert not battle.outcome
