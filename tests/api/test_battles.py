import copy
import dataclasses
import pickle
from fractions import Fraction

import pytest

import game
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.simulation.match import fight
from game.simulation.matchup import Terms
from tests.packs.packs import write_pack
from tests.session import hulk

DUEL = """name = "Duel"
first = 1
options = { all_elite = false }
victory = { rounds = 3 }
[table]
width = 30
height = 20
terrain = [
  { name = "Dust", look = "nebula", at = [10, 4], radius = 1 },
  { name = "Rock", look = "rock", at = [7, 15], size = [2, 2] },
]
[[seats]]
faction = "none"
ships = [
  { name = "Gun", spec = "d4", at = [6, 4], heading = 0 },
  { name = "Horn", spec = "d6 ram", at = [4, 15], heading = 0 },
]
[[seats]]
faction = "none"
ships = [{ name = "Mark", spec = "d10", at = [13, 4] }]
"""
SHOT = game.Fire("a0001", "b0001")


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    hulk.salvage(folder)
    return game.Content([write_pack(folder, {"scenarios/duel.toml": DUEL})])


@pytest.fixture
def duel(content):
    return game.Battle("duel", seed=1, content=content)


def test_the_position_is_given_as_plain_values(duel, content):
    assert {"duel", "skirmish"} <= set(content.scenarios) - {"lesson-moving"} == set(content.scenarios)
    assert (duel.stage, duel.round, duel.last_round, duel.to_act, duel.outcome) == ("turn", 1, 3, 1, None)
    assert dataclasses.astuple(duel.players[1]) == (2, "Player 2", 2, "none", 0, 0)
    assert dataclasses.astuple(duel.ship("a0002")) == (
        *("a0002", "Horn", 1, 1, "d6 ram", None, 12, 1, "table", (4, 15), 0, 0.5, 8, 8),
        *(False, False, None, None, 1, (), 6, ("ram",), 0),
    )
    dust, rock = duel.table.areas
    assert (dust.kind, dust.name, dust.centre, dust.radius) == ("cover", "Dust", (10, 4), 1)
    assert (rock.kind, rock.radius, set(rock.outline)) == (
        "solid",
        None,
        {(6, 14), (8, 14), (8, 16), (6, 16)},
    )


def test_odds_allow_for_cover(duel):
    assert duel.legal_commands() == [SHOT, game.End()]
    assert duel.legal_commands("a0001") == [SHOT]
    assert dataclasses.astuple(duel.odds(SHOT)) == tuple(
        map(Fraction, ["3/20", "1/10", "3/4", "3/40", "3/40", 0, 0])
    )


def test_a_route_goes_round_terrain_and_can_be_taken_back(duel):
    straight, before = game.Move("a0002", (10, 15)), duel.ships
    assert (duel.why_not(straight).reason, duel.is_legal(straight)) == ("blocked", False)
    duel.send(duel.route("a0002", (10, 15)))
    assert (duel.ship("a0002").at, duel.ship("a0002").has_moved) == ((10, 15), True)
    assert duel.route("a0002", (11, 15)) is None
    assert duel.log[-1].startswith("Horn moves")
    assert (duel.undo(), duel.ships) == (True, before)
    duel.send(SHOT)
    assert not duel.undo()


def test_an_illegal_command_says_why_and_changes_nothing(duel):
    before = duel.ships, duel.log
    for attempt in (duel.send, duel.odds):
        with pytest.raises(game.IllegalCommandError, match="Mark belongs to Player 2") as refusal:
            attempt(game.Fire("b0001", "a0001"))
        assert refusal.value.reason == "not_yours"
    assert (duel.ships, duel.log) == before


def test_a_finished_battle_has_an_outcome_and_nothing_to_do(duel):
    duel.send(game.Concede())
    assert (duel.outcome.winners, duel.outcome.reason, duel.legal_commands()) == ((2,), "last_standing", [])
    with pytest.raises(game.IllegalCommandError, match="over"):
        duel.suggest()


def test_a_copy_has_its_own_dice_but_a_save_or_a_pickle_keeps_them(duel, tmp_path):
    duel.suggest()
    duel.save(tmp_path / "duel.json")
    twins = [game.Battle.load(tmp_path / "duel.json"), pickle.loads(pickle.dumps(duel)), copy.copy(duel)]
    others = [duel.copy(seed=seed) for seed in range(2, 8)]
    for battle in (duel, *twins, *others):
        battle.send(SHOT)
    assert {battle.log for battle in twins} == {duel.log}
    assert len({battle.log for battle in others}) > 2
    assert Session.load(tmp_path / "duel.json").title == "Duel"


@pytest.mark.thorough
def test_suggestions_play_the_game_that_simulate_does(library):
    battle = game.Battle(factions=["cygnan", "asenite"], points=24, map="widows-crossing", seed=3)
    while not battle.outcome:
        battle.send(battle.suggest("random"))
    terms = Terms(library, library.scenario("skirmish"), "widows-crossing", 24)
    entries = terms.entries([library.faction("cygnan"), library.faction("asenite")], levels=["random"])
    assert battle._battle.log.steps == fight(terms.matchup(entries).match(0, 3)).log.steps


def test_the_last_legal_command_brings_a_phased_ship_back(library):
    phasing = next(key for key, each in library.factions.items() if "phase" in each.ability.own)
    battle, ends = game.Battle(factions=[phasing] * 2, points=24, seed=1), []
    while battle.round < 3:
        legal = battle.legal_commands()
        ends.append(next((each for each in legal if getattr(each, "phase", None)), legal[-1]))
        battle.send(ends[-1])
    assert any(getattr(each, "return_to", None) for each in ends)


def test_entering_a_structure_plays_its_episode(content):
    battle = game.Battle("salvage", seed=1, content=content)
    while (enter := game.Enter("a0001", "Hulk")) not in battle.legal_commands():
        assert not battle.outcome
        battle.send(battle.route("a0001", (16, 3)) or battle.legal_commands()[-1])
    battle.send(enter)
    assert battle.players[0].score == 40
    assert battle.is_legal(game.End())


def test_what_needs_the_window_is_refused_plainly(library, tmp_path):
    lesson = Session.start(scenario_setup(library, library.scenario("lesson-moving")))
    waiting = Session([hulk.alongside(hulk.salvage(tmp_path / "mod"))])
    waiting.battle.send(hulk.ENTER)
    for session in (lesson, waiting):
        with pytest.raises(game.ContentError, match="needs the window"):
            game.Battle.load(session.save_as("Mine"))


def test_a_fleet_comes_from_its_file_with_its_faction(tmp_path):
    fleet = 'name = "Mine"\nfaction = "krybix"\nships = [{ name = "Solo", spec = "d8 elite" }]'
    battle = game.Battle(fleets=[write_pack(tmp_path, {"mine.toml": fleet}) / "mine.toml", "cygnan"])
    assert [player.faction for player in battle.players] == ["krybix", "cygnan"]
    assert [(ship.name, ship.at) for ship in battle.ships if ship.player == 1] == [("Solo", None)]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("game.Battle('skirmsh')", "did you mean `skirmish`"),
        ("game.Battle(3)", "scenario should be an id"),
        ("game.Battle('lesson-moving')", "needs the window"),
        ("game.Battle('last-orchard', points=10)", "sets its own"),
        ("game.Battle(factions='kyklos,cygnan')", "should be a list"),
        ("game.Battle(factions=['kyklos'])", "2 to 4 players"),
        ("game.Battle(factions=['none'] * 3, fleets=['kyklos'] * 2)", "one entry for each"),
        ("game.Battle(fleets=['kyklos', None])", "an id or a path"),
        ("game.Battle(map='')", "unknown map"),
        ("game.Battle(points=0)", "from 1 to"),
        pytest.param("game.Battle(points=5000)", "does not fit", marks=pytest.mark.thorough),
        ("game.Battle(seed='one')", "a whole number"),
        ("game.Battle(content='mod')", "a game.Content"),
        ("game.Battle.load('nowhere.json')", "cannot be read"),
        ("game.Content(['nowhere'])", "nowhere: cannot be read"),
        ("game.Fire(*duel.ships[:2])", "Fire: ship should be a ship's id"),
        ("game.Move('a0001', 1, 2)", "Move: to should be a point"),
        ("game.Move('a0001', (float('nan'), 2))", "Move: to should be a point"),
        ("duel.send(game.End)", r"one like game.End\(\)"),
        ("duel.is_legal('end')", "the command should be"),
        ("duel.ship('Gun')", "its id is `a0001`"),
        ("duel.odds(game.End())", "a Fire, a Ram, a Board, a Beam or a Move"),
        ("duel.suggest('captian')", "did you mean `captain`"),
        ("duel.save(None)", "should be a path"),
    ],
)
def test_a_mistake_is_named(duel, mistake, cause):
    with pytest.raises(game.ContentError, match=cause):
        eval(mistake)


def test_a_save_that_cannot_be_written_is_a_storage_error(duel, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(game.StorageError, match="could not be written"):
        duel.save(".")
