"""The points that make up for going first."""

import pytest

from game.battle.game import Battle
from game.battle.model.commands import End
from game.battle.model.events import Scored
from game.battle.text.victory_text import goal_lines
from game.library.library import Library
from game.simulation.matchup import Entry, Terms
from tests.packs.packs import write_pack

SCENARIO = """
name = "Duel"
map = "three-lanterns"
points = 30
fairness = "head_start"
starts_deployed = true
seats = [{ faction = "red" }, { faction = "blue" }]
options = { order_of_play = "alternating" }
victory = { rounds = 2 }
"""


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    files = {
        "scenarios/duel.toml": SCENARIO,
        "factions/red.toml": 'name = "Red"\nfirst_move = 11',
        "factions/blue.toml": 'name = "Blue"\nfirst_move = 3',
    }
    library = Library([write_pack(tmp_path_factory.mktemp("mod"), files)])

    def setup(**terms):
        entries = [Entry(library.faction(key)) for key in ("red", "blue")]
        return Terms(library, library.scenario("duel"), **terms).matchup(entries).setups[0]

    return setup


def left_alone(setup, seed):
    battle = Battle.start(setup, seed)
    first = battle.state.progress.order[0]
    while not battle.outcome:
        assert not battle.state.progress.scores.total()
        battle.send(End())
    return battle, first


def test_whoever_goes_first_scores_the_factions_mean_after_the_last_round(duel):
    firsts = set()
    for seed in range(6):
        battle, first = left_alone(duel(), seed)
        scored = [each for step in battle.log.steps for each in step if isinstance(each, Scored)]
        assert [(each.side, each.points) for each in scored] == [(first, 7)]
        assert battle.outcome.winner == first
        firsts.add(first)
    assert firsts == {1, 2}
    assert "Whoever goes first in round 1 adds 7 after the last round." in goal_lines(duel())


def test_with_equal_points_going_first_scores_nothing(duel):
    battle, _ = left_alone(duel(equal_points=True), 1)
    assert battle.outcome.winner is None
