"""Programs that mix every call at random, in every scenario."""

import dataclasses
from pathlib import Path
from random import Random

import pytest

import game

PACK = Path(__file__).parents[1] / "samples" / "release-1" / "home" / "mods" / "raiders"
SCENARIOS = [*(key for key in game.Content().scenarios if key != "armada"), "raid", "convoy"]


def is_plain(value):
    if dataclasses.is_dataclass(value):
        return type(value).__name__ in dir(game) and all(map(is_plain, vars(value).values()))
    if isinstance(value, tuple | list):
        return all(map(is_plain, value))
    return value is None or type(value).__name__ in ("str", "int", "float", "bool", "Fraction")


@pytest.mark.thorough
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_whatever_is_offered_is_legal_and_plain(scenario, tmp_path):
    battle, random = game.Battle(scenario, seed=1, content=game.Content([PACK])), Random(scenario)
    for _ in range(250):
        if battle.outcome:
            break
        legal, ship = battle.legal_commands(), random.choice(battle.ships)
        offers = [
            random.choice(legal),
            battle.suggest(random.choice(["random", "greedy", "cadet", "captain"])),
        ]
        offers += filter(None, [battle.route(ship.id, (random.uniform(-9, 60), random.uniform(-9, 60)))])
        odds = [battle.odds(each) for each in legal if isinstance(each, game.Fire | game.Ram | game.Board)]
        assert all(map(battle.is_legal, legal + offers))
        assert is_plain([offers, odds, battle.ships, battle.players, battle.table])
        battle.send(offers[1] if random.random() < 0.7 else random.choice(offers))
        if (luck := random.random()) < 0.05:
            battle.undo()
        elif luck < 0.07:
            battle.save(tmp_path / "game.json")
            before, battle = battle, game.Battle.load(tmp_path / "game.json")
            assert (battle.ships, battle.log) == (before.ships, before.log)
    assert battle.round > 0
