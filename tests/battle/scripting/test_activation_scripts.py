"""Scripts and passive seats, with alternating activation."""

import pytest

from game.battle.model.commands import End, Move, Pass
from game.battle.model.refusal import IllegalCommandError
from game.battle.scripting.lessons import set_command
from tests.battle.scripting.scripts import DUEL, started, trigger

ALTERNATING = DUEL.replace("all_elite = false", 'all_elite = false, order_of_play = "alternating"')
PASSIVE = ALTERNATING.replace('"none",', '"none", passive = true,')
THEIR_TURN = '{ kind = "turn", player = 2 }'
BEE = '{ kind = "order", do = "move", ship = "Bee", to = [13, 8] }'
COW = '{ kind = "order", do = "move", ship = "Cow", to = [16, 14] }'


def places(battle):
    return [battle.state.named(name).at for name in ("Bee", "Cow")]


def test_a_passive_seat_with_no_orders_sits_the_round_out(library):
    battle = started(library, PASSIVE)
    for number in (2, 3):
        battle.send(End())
        assert (battle.state.progress.round, battle.state.progress.to_act) == (number, 1)


def test_a_passive_seat_ends_only_the_activation_that_it_was_given(library):
    battle = started(library, PASSIVE + trigger(BEE, THEIR_TURN))
    battle.send(Pass())
    progress = battle.state.progress
    assert (progress.round, progress.to_act, progress.finished) == (1, 1, set())
    assert places(battle) == [(13, 8), (16, 12)]


def test_a_script_orders_several_passive_ships_one_after_another(library):
    battle = started(library, PASSIVE + trigger(f"{BEE}, {COW}", THEIR_TURN))
    battle.send(Pass())
    assert (places(battle), battle.state.progress.finished) == ([(13, 8), (16, 14)], {2})


def test_a_script_gives_a_player_no_second_activation(library):
    battle = started(library, ALTERNATING + trigger(f"{BEE}, {COW}", THEIR_TURN))
    battle.send(Pass())
    assert places(battle) == [(13, 8), (16, 12)]


def test_a_trigger_fires_once_in_all_of_a_players_activations_in_a_round(library):
    say = trigger('{ kind = "say", text = "Now" }', THEIR_TURN, "times = 9")
    battle = started(library, ALTERNATING + say)
    for order in (Pass(), Move(ship="b0001", to=(13, 8)), End(), End()):
        battle.send(order)
    assert (battle.state.progress.to_act, len(battle.state.progress.record.said)) == (2, 1)


def test_a_script_can_order_a_pass(library):
    battle = started(library, ALTERNATING + trigger('{ kind = "order", do = "pass" }'))
    assert (battle.state.progress.to_act, battle.state.progress.finished) == (2, set())


def test_a_lesson_can_ask_for_a_pass(library):
    battle = started(library, PASSIVE + '[[steps]]\nsay = "Wait."\ntask = "Pass."\norder = { do = "pass" }\n')
    with pytest.raises(IllegalCommandError, match="Not yet"):
        battle.send(End())
    assert set_command(battle.state) == Pass()
    battle.send(Pass())
    assert battle.outcome.winner == 1


def test_play_goes_on_when_the_active_ship_defects(library):
    when = '{ kind = "done", what = "move", ship = "Bee" }'
    battle = started(
        library, ALTERNATING + trigger('{ kind = "defect", named = ["Bee"], to_player = 1 }', when)
    )
    for order in (Pass(), Move(ship="b0001", to=(13, 8)), End(), End()):
        battle.send(order)
    assert (battle.state.progress.round, battle.state.progress.to_act) == (1, 2)
