"""Squadron orders and move previews must agree with the rules that they summarise."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from screen_tour.positions import draft_of, played

from game.battle.game import Battle
from game.battle.model.commands import Fire
from game.battle.preview.move_preview import preview_move
from game.battle.preview.squadron import Formation, volley, volley_damage
from game.battle.rules import legality
from game.battle.rules.movement import plan_move
from game.battle.rules.steering import MoveSolver
from game.cases.running import run_case
from game.core.dice import OutOfDiceError, ScriptedDice
from tests.sweeps import sweep


@pytest.mark.parametrize("defence_dice", sweep([1, 2], [1]))
def test_volley_odds_equal_every_throw_through_the_resolver(library, tmp_path, defence_dice):
    path = tmp_path / "volley.toml"
    path.write_text(
        f"options.elite_defence_dice = {defence_dice}\n"
        'factions = ["none", "none"]\nships = [\n'
        '{ id = "a", player = 1, spec = "d4", at = [10, 10] },\n'
        '{ id = "b", player = 1, spec = "d6", at = [10, 12] },\n'
        '{ id = "t", player = 2, spec = "d4 elite", at = [15, 10] }]'
    )
    start = run_case(path, library).battle
    target = start.state.ship("t")
    plans = volley(start.state, start.state.ships_of(1), target)
    assert [plan.aimed.attack.ship.id for plan in plans] == ["b", "a"]

    totals, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, share = waiting.pop()
        battle, dice = Battle(start.setup, 0, start.log.steps), ScriptedDice(faces)
        try:
            for shooter in "ba":
                battle.send(Fire(ship=shooter, target="t"), dice)
        except OutOfDiceError as need:
            waiting += [((*faces, face), share / need.sides) for face in range(1, need.sides + 1)]
        else:
            totals[2 - battle.state.ship("t").hull] += share
    assert volley_damage(start.state, plans, target) == totals


@pytest.mark.parametrize(("first", "second"), [("kyklos", "rowanian"), ("cygnan", "asenite")])
def test_a_ghost_marks_exactly_the_enemies_that_it_can_then_fire_at(library, first, second):
    battle, chance, marked = played(draft_of(library, first, second), 2, until_round=3).battle, Random(1), 0
    for ship in battle.state.ships_of(battle.state.progress.to_act) * 4:
        move = MoveSolver(battle.state, ship.id).towards((chance.uniform(12, 36), chance.uniform(6, 30)))
        if move is None:
            continue
        promised = {each.id for each in preview_move(battle.state, plan_move(battle.state, move)).targets}
        battle.send(move)
        shots = legality.aimed_commands(battle.state, battle.state.ship(ship.id))
        assert promised == {shot.target for shot in shots if shot.do == "fire"}
        marked += len(promised)
        battle.undo()
    assert marked > 10


@pytest.mark.parametrize("goal", [(24, 18), (16, 11), (0, 0), (47, 35)])
def test_a_formation_s_moves_are_all_legal_and_trade_nothing(library, goal):
    battle = played(draft_of(library, "kyklos", "kyklos"), 3, until_round=2).battle
    moves = Formation(battle.state, battle.state.ships_of(battle.state.progress.to_act)).moves(goal)
    assert len(moves) >= 6
    assert {event.event for move in moves for event in battle.send(move)} == {"moved"}
