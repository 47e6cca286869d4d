"""What must hold for every computer player, whatever it chooses."""

import os
import subprocess
import sys
from itertools import cycle, islice
from random import Random

import pytest

from game.battle.ai.players import LEVELS, make_player
from game.battle.game import Battle
from game.battle.model.commands import End, RefereeAdd, RefereeAlter, RefereeMove
from game.battle.rules import legality
from game.library.library import Library
from game.session.setup_draft import GOALS
from tests.battle.ai.playing import drafted, played, turn
from tests.battle.positions import position, ship
from tests.battle.random_games import random_setup
from tests.sweeps import sweep

FACTIONS = sorted(set(Library().factions) - {"none"})
MAPS = sorted(Library().map_ids)


def in_the_thick(library):
    """A battle at the start of a turn with attacks to make."""
    battle = Battle.start(drafted(library, "rowanian", "krybix", points=120), 1)
    while battle.state.progress.round < 3:
        turn(battle, "greedy")
    return battle


@pytest.mark.parametrize("map_id", sweep(MAPS, ["ember-shroud", "keel-yards", "three-crowns"]))
def test_every_map_goal_and_faction_is_played_to_the_end(library, map_id):
    index, seats = MAPS.index(map_id), library.table(map_id).seats
    factions = islice(cycle(FACTIONS), index, index + seats)
    goal, teams = list(GOALS)[index % len(GOALS)], (1, 2, 1, 2) if seats == 4 else ()
    setup = drafted(library, *factions, goal=goal, map_id=map_id, points=80, teams=teams)
    assert played(setup, ["captain", "cadet", "greedy", "captain"][:seats], index).outcome


@pytest.mark.parametrize("seed", sweep(range(len(FACTIONS)), [1, 4]))
def test_fleets_of_boarders_rams_and_carriers_are_played_to_the_end(library, seed):
    factions = [library.faction(FACTIONS[seed - back]) for back in (0, 3)]
    setup = random_setup(library, Random(seed), library.table("keel-yards"), factions, (1, 2), rounds=5)
    assert played(setup, ["admiral" if seed < 2 else "captain", "captain"], seed).outcome


def test_a_battle_with_no_last_round_is_fought_out(library):
    setup = drafted(library, "kyklos", "kyklos", map_id="giants-shadow", points=80, rounds=None)
    assert played(setup, ["captain", "captain"], 0).outcome.reason == "last_standing"


@pytest.mark.parametrize("yardstick", sweep(["random", "greedy"], ["greedy"]))
def test_the_captain_beats_a_yardstick(library, yardstick):
    setup = drafted(library, "glyphpath", "glyphpath")
    assert played(setup, ["captain", yardstick], 1).outcome.winner == 1
    assert played(setup, [yardstick, "captain"], 2).outcome.winner == 2


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_pauses_and_changes_nothing(library, level):
    battle = in_the_thick(library)
    player, command, pauses = make_player(level, 0), None, 0
    while not isinstance(command, End):
        before, thought, command = battle.state.copy(), player.think(battle.state), None
        while command is None:
            try:
                next(thought)
                pauses += 1
            except StopIteration as done:
                command = done.value
        assert battle.state == before
        battle.send(command)
    assert pauses


def test_the_dice_to_come_make_no_difference(library):
    battle = in_the_thick(library)
    other = Battle(battle.setup, battle.seed + 1, battle.log.steps)
    assert make_player("admiral", 0).choose(battle.state) == make_player("admiral", 0).choose(other.state)


@pytest.mark.thorough
def test_a_seed_repeats_whatever_the_hash_seed():
    script = (
        "from game.library.library import Library; from tests.battle.ai.playing import drafted, played;"
        "setup = drafted(Library(), 'rowanian', 'krybix', points=60, rounds=3);"
        "print(list(played(setup, ['admiral', 'cadet'], 5).log))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert b"battle_ended" in first
    assert first == second


def test_a_command_that_was_not_sent_is_offered_again(library):
    battle, player = in_the_thick(library), make_player("captain", 0)
    assert player.choose(battle.state) == player.choose(battle.state)


def test_an_undone_move_is_offered_again():
    battle = position(ship("a", 1, "d12 elite", (10, 18)), ship("b", 2, "d6", (24, 18)))
    player = make_player("captain", 0)
    move = player.choose(battle.state)
    battle.send(move)
    assert player.choose(battle.state).do == "fire"
    assert battle.undo()
    assert player.choose(battle.state) == move


@pytest.mark.parametrize(
    ("act", "target"),
    [
        (RefereeAlter(do="referee_remove", ship="b"), None),
        (RefereeMove(ship="b", to=(45, 30)), None),
        (RefereeAdd(player=2, spec="d8 ram", at=(14, 22)), "new"),
    ],
)
def test_a_referee_is_noticed(act, target):
    battle = position(ship("a", 1, "d12 elite", (10, 18)), ship("b", 2, "d6", (24, 18)))
    player = make_player("captain", 0)
    battle.send(player.choose(battle.state))
    battle.send(act)
    command = player.choose(battle.state)
    if target:
        assert command.target not in ("a", "b")
    else:
        assert command == End()


@pytest.mark.parametrize("level", ["captain", "admiral"])
def test_a_turn_survives_dropped_thoughts_and_another_hand(library, level):
    battle, random = in_the_thick(library), Random(0)
    player, meddler = make_player(level, 0), make_player("random", 0)
    while battle.state.progress.round < 5 and not battle.outcome:
        if random.random() < 0.2:
            next(player.think(battle.state), None)
        command = player.choose(battle.state)
        assert legality.is_legal(battle.state, command)
        battle.send(meddler.choose(battle.state) if random.random() < 0.2 else command)


def test_deployment_leaves_ships_placed_by_hand_alone(library):
    battle = Battle.start(drafted(library, "glyphpath", "glyphpath"), 0)
    battle.send(make_player("greedy", 0).choose(battle.state))
    assert turn(battle) == [End()]


def test_deployment_spreads_towards_the_beacons(library):
    battle = Battle.start(drafted(library, "asenite", "asenite"), 0)
    player = battle.state.progress.to_act
    turn(battle)
    heights = [each.at[1] for each in battle.state.ships_of(player)]
    assert min(heights) < 10 or max(heights) > 26


@pytest.mark.parametrize("level", ["cadet", "captain"])
def test_a_move_bends_only_where_the_straight_way_is_barred(library, level):
    battle = Battle.start(drafted(library, "cygnan", "kyklos", map_id="keel-yards", points=120), 1)
    player, bends = make_player(level, 0), []
    while not battle.outcome:
        command = player.choose(battle.state)
        if command.do == "move" and command.via:
            bends.append(legality.is_legal(battle.state, command.model_copy(update={"via": ()})))
        battle.send(command)
    assert bends and not any(bends)
