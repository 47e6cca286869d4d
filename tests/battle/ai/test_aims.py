"""The computer reads the triggers and goals that decide a battle."""

import math

import pytest

from game.battle.ai.aims import Aims
from game.battle.model.commands import End
from game.battle.rules.scoring import holder_of, touches
from tests.battle.ai.playing import Ones, orders, turn
from tests.battle.scripting.scripts import started, trigger

WIN, LOSE = '{ kind = "win", player = 1, text = "Won." }', '{ kind = "lose", player = 1, text = "Lost." }'
THEY_WIN = WIN.replace("1", "2")
SCORE = '{ kind = "score", player = 1, points = 30, reason = "Salvage" }'
IN_GATE = '{ kind = "ships", player = 1, zone = "Gate" }'
FAR = ('"Bee", spec = "d6", at = [38, 20]',)
PAIR = ('"Plum", spec = "d6", at = [24, 13]', '"Tough", spec = "d10 elite", at = [24, 17]')
BOTH_ORDERS = pytest.mark.parametrize("order", ["whole_fleets", "alternating"])


def position(library, script, ours=('"Ant", spec = "d8", at = [20, 15]',), theirs=FAR, **more):
    seats = (", ".join(f"{{ name = {ship} }}" for ship in ships) for ships in (ours, theirs))
    gate = more.get("gate", "at = [5, 4], radius = 0.6")
    text = f"""name = "Test"\nfirst = 1
options = {{ all_elite = false, order_of_play = "{more.get("order", "whole_fleets")}" }}
table = {{ width = 40, height = 30, zones = [{{ name = "Gate", {gate} }}] }}
seats = [{", ".join(f'{{ faction = "none", ships = [{ships}] }}' for ships in seats)}]
"""
    return started(library, text + script)


def played_alone(battle, rounds, level="captain"):
    """The other side stands still."""
    while not battle.outcome and battle.state.progress.round <= rounds:
        if battle.state.progress.to_act == 1:
            turn(battle, level, Ones())
        else:
            battle.send(End())
    return battle


def is_at_gate(battle, name="Ant"):
    return touches(battle.state.named(name), battle.setup.table.zones[0])


def targets(battle, do="fire"):
    return [battle.state.ship(each.target).name for each in orders(turn(battle, dice=Ones()), do)]


@BOTH_ORDERS
@pytest.mark.parametrize(
    "script",
    [
        trigger(WIN, IN_GATE),
        trigger(LOSE.replace("1", "2"), IN_GATE),
        trigger(SCORE, IN_GATE),
        trigger(WIN, '{ kind = "held", player = 1, zone = "Gate" }'),
        trigger(WIN, f'{{ kind = "any", of = [{IN_GATE}, {{ kind = "round", at_least = 30 }}] }}'),
        trigger("", IN_GATE, 'id = "in"') + trigger(WIN, '{ kind = "trigger", trigger = "in" }'),
        trigger(LOSE, '{ kind = "round", at_least = 9 }, ' + IN_GATE.replace(" }", ", at_most = 0 }")),
        trigger(WIN, '{ kind = "score", player = 1, at_least = 50 }')
        + '[victory]\nobjectives = [{ kind = "hold" }]',
        f'[[goals]]\ntext = "Go."\nwhen = [{IN_GATE}]',
        '[victory]\nobjectives = [{ kind = "reach", player = 1, zone = "Gate" }]',
    ],
)
def test_it_turns_its_back_on_the_enemy_to_reach_a_small_zone(library, script, order):
    battle, reached = position(library, script, order=order), False
    for rounds in range(1, 6):
        reached = reached or is_at_gate(played_alone(battle, rounds))
    assert reached


@pytest.mark.parametrize("script", ["", trigger('{ kind = "say", text = "Hello." }', IN_GATE)])
def test_a_zone_that_decides_nothing_draws_nobody(library, script):
    assert played_alone(position(library, script), 2).state.named("Ant").at[0] > 20


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_the_named_ship_goes_and_stays_while_the_rest_fight(library, level):
    when = '{ kind = "round", at_least = 6 }, { kind = "ships", named = ["Envoy"], zone = "Gate" }'
    ours = ('"Ant", spec = "d8", at = [12, 10]', '"Envoy", spec = "d8", at = [20, 15]')
    battle = played_alone(position(library, trigger(WIN, when), ours), 6, level)
    assert battle.outcome.text == "Won."
    assert battle.state.named("Ant").at[0] > 20


def test_it_keeps_out_of_a_zone_that_would_lose(library):
    gate = "at = [31, 15], size = [18, 30]"
    assert is_at_gate(played_alone(position(library, "", gate=gate), 3))
    assert not played_alone(position(library, trigger(LOSE, IN_GATE), gate=gate), 3).outcome


def test_it_comes_alongside_a_ship(library):
    when = '{ kind = "ships", named = ["Ant"], near = "Hulk", within = 1.5 }'
    theirs = (*FAR, '"Hulk", spec = "d20", at = [6, 25]')
    assert played_alone(position(library, trigger(WIN, when), theirs=theirs), 4).outcome.winner == 1


def test_it_contests_a_zone_that_the_enemy_must_hold(library):
    script = trigger(THEY_WIN, '{ kind = "held", player = 2 }, { kind = "round", at_least = 3 }')
    for text, holder in ((script, None), ("", 2)):
        battle = position(
            library, text, theirs=('"Bee", spec = "d20", at = [29, 15]',), gate="at = [29, 15], radius = 2"
        )
        assert holder_of(played_alone(battle, 2).state, battle.setup.table.zones[0]) == holder


@BOTH_ORDERS
@pytest.mark.parametrize(
    ("script", "target"),
    [
        ("", "Plum"),
        (trigger(WIN, '{ kind = "ships", named = ["Tough"], state = "destroyed" }'), "Tough"),
        (trigger(WIN, '{ kind = "ships", named = ["Tough"], at_most = 0 }'), "Tough"),
        (trigger(WIN, '{ kind = "ships", named = ["Tough"], damaged = true }'), "Tough"),
        (trigger(WIN, '{ kind = "done", what = "destroy", target = "Tough" }'), "Tough"),
        (trigger(SCORE, '{ kind = "done", what = "hit", player = 1, target = "Tough" }'), "Tough"),
        (trigger(LOSE, '{ kind = "ships", named = ["Plum"], state = "destroyed" }'), "Tough"),
        (trigger(THEY_WIN, '{ kind = "ships", named = ["Tough"], zone = "Gate" }'), "Tough"),
        (
            trigger(THEY_WIN, '{ kind = "ships", named = ["Tough"] }, { kind = "round", at_least = 5 }'),
            "Tough",
        ),
        ('[victory]\nobjectives = [{ kind = "reach", player = 2, zone = "Gate", ship = "Tough" }]', "Tough"),
        (
            trigger(
                WIN, '{ kind = "ships", named = ["Tough"], at_most = 0 }, { kind = "round", at_most = 0 }'
            ),
            "Plum",
        ),
    ],
)
def test_it_shoots_the_ship_that_matters(library, script, target, order):
    assert targets(position(library, script, theirs=PAIR, order=order)) == [target]


@pytest.mark.parametrize(
    ("when", "target"),
    [
        ('{ kind = "round", at_least = 9 }', "Tough"),
        ('{ kind = "ships", named = ["Plum"], player = 1 }', "Plum"),
        ('{ kind = "done", what = "capture", target = "Plum" }', "Plum"),
        ('{ kind = "done", what = "attach", player = 1, target = "Plum" }', "Plum"),
    ],
)
def test_it_boards_the_ship_that_matters(library, when, target):
    battle = position(library, trigger(WIN, when), ('"Ant", spec = "d8 boarding", at = [20, 15]',), PAIR)
    attacks = [each for each in turn(battle, dice=Ones()) if hasattr(each, "target")]
    assert battle.state.ship(attacks[0].target).name == target
    assert attacks[0].do == "attach"


def test_it_keeps_a_ship_that_must_not_be_lost_out_of_danger(library):
    script = (
        trigger(LOSE, '{ kind = "ships", named = ["Ant"], state = "destroyed" }') + "[victory]\nrounds = 2"
    )
    gaps = []
    for text in (script, "[victory]\nrounds = 2"):
        ours, theirs = ('"Ant", spec = "d10", at = [14, 15]',), ('"Bee", spec = "d6", at = [27, 15]',)
        turn(battle := position(library, text, ours, theirs), dice=Ones())
        gaps.append(math.dist(battle.state.named("Ant").at, (27, 15)))
    assert gaps[0] > gaps[1] + 3


def test_a_ship_that_a_trigger_wants_gone_leaves_though_the_objective_names_another(library):
    ours = ('"Ant", spec = "d8", at = [3, 15]', '"Envoy", spec = "d8", at = [30, 5]')
    script = trigger(SCORE, '{ kind = "ships", named = ["Ant"], state = "left" }')
    script += '[victory]\nobjectives = [{ kind = "leave", player = 1, edge = "left", ship = "Envoy" }]'
    assert played_alone(position(library, script, ours), 1).state.progress.scores[1] == 30


def test_only_the_side_that_a_deadline_runs_against_hurries(library):
    late = '{ kind = "round", at_least = 5 }'
    assert [Aims(position(library, trigger(then, late)).state).is_pressed for then in (LOSE, WIN)] == [
        True,
        False,
    ]


def test_it_leaves_a_hidden_goal_a_rivals_star_and_a_spent_trigger_alone(library):
    goal = f'[[goals]]\ntext = "Go."\nwhen = [{IN_GATE}]\n'
    scripts = (goal, goal + 'shown = [{ kind = "round", at_least = 3 }]', goal + "player = 2\nstar = true")
    assert [len(Aims(position(library, each).state).errands) for each in scripts] == [1, 0, 0]
    assert not Aims(
        position(library, trigger(SCORE, IN_GATE), gate="at = [20, 15], radius = 1").state
    ).errands
