import pytest
from pydantic import ValidationError

from game.battle.content.faction import Faction
from game.battle.game import Battle
from game.battle.model.commands import AutoPlace, End, Fire, Move, Proceed, Ram
from game.battle.model.events import Contested, DeploymentBegan
from game.battle.model.refusal import IllegalCommandError
from game.battle.scripting.conditions import stars_of
from game.core.dice import ScriptedDice
from game.core.errors import ContentError
from game.modding.validation import scenario_problems
from game.session.build_setup import scenario_setup
from game.session.record_progress import record_result
from game.session.session import Session
from game.simulation.match import Match, fight
from game.simulation.matchup import Terms
from game.storage.progress import achievements, progress_path, record_stars
from tests.battle.scripting.scripts import DUEL, manual, scenario_of, started, trigger

SAY = '{ kind = "say", text = "Now" }'
WAVE = '{ kind = "arrive", player = 2, ships = [{ name = "Doe", spec = "d4", at = [13, 10] }] }'
PASSIVE = DUEL.replace('"none",', '"none", passive = true, computer = "cadet",')
ANT, BEE, COW = "a0001", "b0001", "b0002"


def test_placed_ships_start_where_and_as_they_are_written(library):
    state = started(library, DUEL).state
    ant, bee = state.ship(ANT), state.ship(BEE)
    assert (state.progress.stage, state.progress.round, state.progress.to_act) == ("turn", 1, 1)
    assert (ant.at, ant.dice, ant.hardpoints, bee.dice) == ((5, 10), 2, 0, 1)


def test_only_a_seat_that_is_not_placed_deploys(library):
    text = DUEL.replace(", at = [5, 10]", "").replace("first = 1", "first = 2")
    battle = started(
        library, text.replace("zones", "deploy = [{ player = 1, at = [3, 3], radius = 3 }], zones")
    )
    battle.send(AutoPlace())
    battle.send(End())
    assert [event.player for event in battle.log if isinstance(event, DeploymentBegan)] == [1]
    assert (battle.state.progress.round, battle.state.progress.to_act) == (1, 2)


@pytest.mark.parametrize(
    ("when", "commands"),
    [
        ('kind = "ships", player = 1, zone = "Gate"', 1),
        ('kind = "held", player = 1', 1),
        ('kind = "ships", near = "Bee", player = 1', 1),
        ('kind = "done", what = "move", ship = "Ant"', 1),
        ('kind = "done", what = "destroy", ship = "Ant", target = "Bee", by = "fire"', 2),
        ('kind = "ships", player = 2, at_most = 1', 2),
        ('kind = "lead", player = 2, at_most = -6', 2),
        ('kind = "turn", player = 2', 3),
        ('kind = "any", of = [{ kind = "round", at_least = 2 }, { kind = "score", player = 2 }]', 4),
        ('kind = "done", what = "hit", by = "ram"', None),
        ('kind = "done", what = "ability"', None),
    ],
)
def test_a_trigger_fires_after_the_command_that_makes_its_condition_hold(library, when, commands):
    battle, fired = started(library, DUEL + trigger(SAY, f"{{ {when} }}")), []
    for command in (Move(ship=ANT, to=(9, 10)), Fire(ship=ANT, target=BEE), End(), End()):
        battle.send(command, ScriptedDice([8, 8, 1]))
        fired.append(len(battle.state.progress.record.said))
    assert fired == [int(commands is not None and sent >= commands) for sent in range(1, 5)]


def test_a_trade_counts_as_the_ability_and_undo_takes_it_back(library):
    battle = started(library, DUEL + trigger(SAY, '{ kind = "done", what = "ability", at_least = 2 }'))
    battle.send(Move(ship=ANT, to=(5, 2)))
    assert [done.what for done in battle.state.progress.record.done] == ["ability", "move"]
    assert battle.undo()
    assert not battle.state.progress.record.done


@pytest.mark.parametrize(
    ("effect", "command"),
    [
        ({"kind": "modifier", "stat": "dice", "amount": 1}, Fire(ship=ANT, target=BEE)),
        ({"kind": "modifier", "stat": "reroll", "amount": 1}, Fire(ship=ANT, target=BEE)),
        ({"kind": "trigger", "on": "damage_dealt", "do": "extra_damage"}, Fire(ship=ANT, target=COW)),
        ({"kind": "trigger", "on": "turn_end", "do": "repair"}, End(heal=ANT)),
    ],
)
def test_a_mods_ability_counts_though_it_adds_no_points_and_rolls_no_die(library, effect, command):
    faction = Faction(id="odd", name="Odd", ability={"name": "Odd", "effects": [effect]})
    setup = scenario_setup(library, scenario_of(DUEL.replace("[16, 12]", "[12, 13]")))
    battle = Battle.start(setup.with_seat(1, faction=faction), seed=1)
    battle.send(command, ScriptedDice([8, 8, 2, 2]))
    assert [done.ship for done in battle.state.progress.record.done if done.what == "ability"] == ["Ant"]


def test_a_repeating_trigger_fires_once_a_turn_and_numbers_its_ships(library):
    battle = started(library, DUEL + trigger(WAVE, more="times = 2"))
    for _ in range(3):
        battle.send(End())
    doe, second = battle.state.ships_of(2)[2:]
    assert (doe.name, second.name) == ("Doe", "Doe 2")
    assert doe.gap_to(battle.state.ship(BEE)) == pytest.approx(0, abs=1e-3)


def test_help_arrives_before_the_verdict(library):
    wipe = trigger('{ kind = "damage", player = 2, amount = 5 }')
    assert started(library, DUEL + wipe).outcome.winner == 1
    assert not started(
        library, DUEL + trigger(WAVE, '{ kind = "ships", player = 2, at_most = 0 }') + wipe
    ).outcome


def test_actions_repair_score_change_sides_remove_and_decide(library):
    actions = """
        { kind = "repair", damaged = true }, { kind = "score", player = 2, points = -5, reason = "Late" },
        { kind = "defect", named = ["Cow"], to_player = 1 }, { kind = "remove", die = "d6" },
        { kind = "lose", player = 1, text = "A trick." }, { kind = "damage" }"""
    state = started(library, DUEL + trigger(WAVE) + trigger(actions)).state
    assert (state.ship(ANT).hull, state.ship(COW).player, state.ship(BEE).where) == (3, 1, "withdrawn")
    assert (state.progress.scores[2], state.progress.outcome.winner) == (-5, 2)


def test_fixed_dice_come_first_fit_the_die_and_outlast_a_save(library):
    session = Session([started(library, DUEL + trigger('{ kind = "dice", faces = [2, 99, 1] }'))])
    loaded = Session.load(session.save_as("Duel"))
    assert loaded.battle.state == session.battle.state
    (roll,) = (event for event in loaded.send(Ram(ship=ANT, target=BEE)) if isinstance(event, Contested))
    assert (roll.attack.faces, roll.defence.faces) == ((2, 8), (1,))


def test_a_passive_seat_does_only_as_ordered_until_it_is_woken(library):
    order = '{ kind = "order", do = "move", ship = "Cow", to = [16, 0] }'
    script = trigger(order, more="times = 9") + trigger(
        '{ kind = "wake", player = 2 }', '{ kind = "round", at_least = 2 }'
    )
    battle = started(library, PASSIVE + script)
    battle.send(End())
    assert (battle.state.progress.to_act, battle.state.ship(COW).at) == (1, pytest.approx((16, 7)))
    battle.send(End())
    assert battle.state.progress.to_act == 2


def test_a_lesson_refuses_what_its_step_does_not_ask_for(library):
    battle = started(library, manual()["first-shot"])
    battle.send(Proceed())
    for wrong in (End(), Proceed(), Move(ship=ANT, to=(7.9, 7))):
        with pytest.raises(IllegalCommandError, match=r"Not yet\. Fly to the gold circle"):
            battle.send(wrong)
    battle.send(Move(ship=ANT, to=(8.1, 7)))
    battle.send(Fire(ship=ANT, target=BEE))
    assert battle.outcome.text == "The lesson is complete."


def test_the_best_stars_of_a_person_are_kept(library):
    goals = "".join(
        f'[[goals]]\ntext = "A star"\nstar = true\nwhen = [{{ kind = "round", at_most = {most} }}]\n'
        for most in (0, 1)
    )
    text = DUEL + goals + trigger('{ kind = "win", player = 1, text = "Done." }')
    record_result(started(library, text.replace('"kyklos",', '"kyklos", computer = "cadet",')))
    assert achievements().stars == {}
    battle = started(library, text)
    record_result(battle)
    record_stars("test", 1)
    assert (stars_of(battle.state, 1), achievements().stars) == ([True, False, True], {"test": 2})


def test_progress_from_a_newer_version_is_not_written_over(home):
    home.mkdir()
    progress_path().write_text("format = 2\n")
    with pytest.raises(ContentError, match="newer version"):
        record_stars("test", 1)
    assert (achievements().stars, progress_path().read_text()) == ({}, "format = 2\n")


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        (
            DUEL
            + trigger(
                '{ kind = "repair", named = ["Cwo", "Bee"] }', '{ kind = "held", player = 3, zone = "gat" }'
            ),
            [
                "triggers[0].when[0].player: player 3 has no seat; there are 2",
                "triggers[0].when[0].zone: unknown zone `gat`; did you mean `Gate`?",
                "triggers[0].then[0].named: unknown ship `Cwo`; did you mean `Cow`?",
            ],
        ),
        (
            DUEL + trigger(SAY, '{ kind = "trigger", trigger = "alram" }', 'id = "alarm"'),
            ["triggers[0].when[0].trigger: unknown trigger `alram`; did you mean `alarm`?"],
        ),
        (DUEL.replace("damage = 1", "damage = 3"), ["seats[0].ships[0].damage: 3 would destroy Ant"]),
        (
            DUEL.replace("[16, 12]", "[13, 11]"),
            ["seats[1].ships[1].at: Cow would overlap Bee (seats[1].ships[0])"],
        ),
        (
            DUEL + 3 * trigger(WAVE, more="times = 1000"),
            ["triggers: 3000 ships could arrive, and the limit is 2000"],
        ),
        (
            manual()["first-shot"].replace("[17, 7]", "[25, 7]"),
            ["steps[2].order: cannot be given: 14.9″ away; its fire reaches 9″"],
        ),
    ],
    ids=["names", "trigger", "damage", "overlap", "arrivals", "order"],
)
def test_every_problem_is_reported_with_its_key(library, text, problems):
    assert list(map(str, scenario_problems(library, scenario_of(text)))) == problems


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (201 * trigger(SAY), "at most 200"),
        (trigger('{ kind = "order", do = "fire", ship = "Ant" }'), "`fire` needs `target`"),
        (trigger('{ kind = "order", do = "end" }'), "cannot end a turn"),
        (3 * '[[goals]]\ntext = "A"\nstar = true\nwhen = [{ kind = "round" }]\n', "at most 2 goals"),
    ],
    ids=["triggers", "target", "end", "stars"],
)
def test_a_malformed_script_is_refused(script, cause):
    with pytest.raises(ValidationError, match=cause):
        scenario_of(DUEL + script)


def test_the_manuals_examples_are_sound_and_the_computer_plays_them(library):
    examples = {key: scenario_of(text, key) for key, text in manual().items()}
    assert {key: scenario_problems(library, each) for key, each in examples.items()} == {
        "raid": [],
        "convoy": [],
        "first-shot": [],
    }
    terms = Terms(library, examples["convoy"])
    battle = fight(terms.matchup(terms.entries()).match(game=1, seed=1))
    assert battle.outcome
    assert battle.state.named("Ambusher")
    assert Battle(battle.setup, battle.seed, battle.log.steps).state == battle.state
    lesson = Match(scenario_setup(library, examples["first-shot"]), ("random", "random"), seed=1)
    assert fight(lesson).outcome.winner == 1
    with pytest.raises(ContentError, match="sets its own map, factions"):
        terms.matchup(terms.entries([library.faction("gnarian")] * 2))
