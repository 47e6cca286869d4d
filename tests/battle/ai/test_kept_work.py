"""What is kept from one command or activation to the next agrees with working it out afresh."""

from pathlib import Path

import numpy as np
import pytest

from game.battle.ai import planning_player
from game.battle.ai.difficulty import CAPTAIN
from game.battle.ai.new_plan import empty_plan
from game.battle.ai.player import finished
from game.battle.ai.players import make_player
from game.battle.ai.turn_planner import Stance, TurnPlanner
from game.battle.game import Battle
from game.battle.model.apply import apply
from game.battle.model.commands import AutoPlace, End
from game.battle.model.state import BattleState
from game.library.library import Library
from game.simulation.matchup import Terms
from tests.battle.ai.playing import drafted, played
from tests.sweeps import sweep

PAIRS = [("asenite", "cygnan"), ("rowanian", "krybix"), ("glyphpath", "gnarian"), ("fathom", "kin")]
READINGS = (
    "at", "bow", "side", "on_table", "hostile", "attached", "rams", "waiting", "move", "range", "hull",
    "next_hit", "capture", "settled_code", "blast", "shots", "thrift", "shield_worth",
)  # fmt: skip


def setup_of(scenario, *factions):
    library = Library([Path(__file__).parents[3] / "docs" / "lantern-deep"] if "kin" in factions else [])
    terms = Terms(library, library.scenario(scenario))
    return terms.matchup(terms.entries([library.faction(key) for key in factions])).setups[0]


def sight(arrays):
    enemies = arrays.hostile.nonzero()[0]
    offsets = arrays.at - arrays.at[enemies, None]
    return arrays.terrain_between(enemies, offsets, abs(offsets)).tolist()


@pytest.mark.parametrize("pair", sweep(PAIRS, PAIRS[:1]), ids="-".join)
@pytest.mark.parametrize("scenario", ["clash", "skirmish"])
def test_arrays_from_the_last_plan_are_as_good_as_new(monkeypatch, scenario, pair):
    reused = []

    def checked_plan(state, difficulty, random, earlier):
        plan = yield from empty_plan(state, difficulty, random, earlier)
        kept, fresh = plan.arrays, finished(empty_plan(state, difficulty, random)).arrays
        rows = [row for row, ship in enumerate(state.ships) if ship.in_play]
        for name in READINGS:
            assert np.array_equal(getattr(kept, name)[..., rows], getattr(fresh, name)[..., rows]), name
        assert (kept.worth, sight(kept)) == (fresh.worth, sight(fresh))
        reused.append(kept is earlier)
        return plan

    monkeypatch.setattr(planning_player, "empty_plan", checked_plan)
    played(setup_of(scenario, *pair), ["captain", "captain"], 1)
    assert reused.count(False) == 2 < len(reused)


def test_a_player_that_is_asked_about_both_sides_answers_as_two_would():
    battle = Battle.start(setup_of("clash", "cygnan", "kyklos"), 1)
    both, own = make_player("captain", 0), [make_player("captain", 0) for _ in range(2)]
    while not battle.outcome:
        command = both.choose(battle.state)
        assert command == own[battle.state.progress.to_act - 1].choose(battle.state)
        battle.send(command)


def test_fleets_follow_every_event():
    battle = played(setup_of("clash", "rowanian", "krybix"), ["captain", "captain"], 1)
    state = BattleState(battle.setup)
    assert {"captured", "destroyed"} <= {event.event for event in battle.log}
    for event in battle.log:
        apply(state, event)
        fleets = [state.ships_of(player) for player in (1, 2)]
        assert list(state.ships) == [state.ship(ship.id) for ship in state.ships]
        assert fleets == [
            [ship for ship in state.ships if ship.player == player and ship.in_play] for player in (1, 2)
        ]


def test_the_best_free_spot_in_a_crowd_is_the_best_of_all_that_are_free(library):
    battle = Battle.start(drafted(library, "kyklos", "cygnan", points=700), 1)
    while battle.state.progress.stage == "deploy":
        battle.send(AutoPlace())
        battle.send(End())
    random = np.random.default_rng(0)
    planner = TurnPlanner(plan := finished(empty_plan(battle.state, CAPTAIN, random)))
    finished(planner.draft(Stance()))
    arrays, second_choices = plan.arrays, 0
    for row in filter(arrays.on_table.__getitem__, planner.fleet()):
        plan.withdraw(row)
        options, ends = planner.options[row], planner.options[row].candidates.ends
        others = np.arange(len(arrays.at)) != row
        taken = np.zeros(len(ends), bool)
        for at, rows in ((arrays.at, arrays.on_table & others), (plan.at, plan.at != arrays.at)):
            taken |= (abs(ends[:, None] - at[rows]) < arrays.radius[rows] + arrays.radius[row]).any(axis=1)
        taken[0] = False
        values = random.random(len(ends)) + taken
        assert options.best_free(values, plan.at) == np.where(taken, -1, values).argmax()
        second_choices += taken.sum() > 12
    assert second_choices
