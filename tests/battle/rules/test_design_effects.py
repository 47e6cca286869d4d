import numpy as np
import pytest

from game.battle.ai.situation import Situation
from game.battle.content.faction import Faction
from game.battle.rules.abilities import triggers
from game.battle.rules.contest import contest
from tests.battle.ai.test_attack_odds import arrays_of
from tests.battle.example_factions import modifier
from tests.battle.positions import command, position, ship


def builders(*effects, key="builders"):
    designs = [
        {"name": "Ace", "die": 8, "ability": {"name": "Aim", "effects": effects}},
        {"name": "Tub", "die": 8},
    ]
    return Faction(
        id=key, name=key, ability={"name": "Drill", "effects": [modifier("roll", 1)]}, designs=designs
    )


def bonus(battle, key, target):
    state = battle.state
    return contest(state, "fire", state.ship(key), state.ship(target)).attack.pool.bonus


def test_a_designs_effects_are_its_own_ships_alone_and_the_computer_has_their_odds():
    battle = position(
        ship("a", 1, "design=ace", (10, 10)),
        ship("b", 1, "design=tub", (10, 13)),
        ship("c", 1, "d8 elite", (10, 16)),
        ship("d", 2, "design=ace", (15, 10)),
        factions=(builders(modifier("roll", 2)), builders(modifier("roll", 4), key="rivals")),
    )
    assert [bonus(battle, *pair) for pair in ("ad", "bd", "cd", "da")] == [3, 1, 1, 5]
    state, arrays = battle.state, arrays_of(battle.state)
    for row in range(3):
        exact = contest(state, "fire", state.ships[row], state.ship("d")).odds.win
        assert Situation(arrays, row).attack("fire", np.array([3])).lands.item() == pytest.approx(
            float(exact)
        )


def test_a_prize_keeps_its_designs_effects_and_its_aura_changes_sides():
    rally = modifier("roll", 10) | {"aura": {"ships": "friends", "within": 3}}
    battle = position(
        ship("a", 2, "design=ace", (10, 10), fielded_by=1),
        ship("b", 1, "d8", (10, 13)),
        ship("c", 2, "d8", (13, 10)),
        factions=(builders(modifier("roll", 2), rally), "none"),
    )
    assert [bonus(battle, *pair) for pair in ("ab", "bc", "cb")] == [2, 1, 10]


def test_a_design_is_in_play_only_once_a_ship_is_built_to_it():
    phase = {"kind": "trigger", "on": "turn_end", "do": "phase"}
    battle = position(
        ship("a", 1, "d8", (10, 10)), ship("b", 2, "d8", (20, 10)), factions=(builders(phase), "none")
    )
    assert "phase" not in battle.state.topics
    battle.send(command("referee_add", player=1, spec="design=ace", at=(5, 5)))
    assert [len(triggers(battle.state, player, "phase")) for player in (1, 2)] == [1, 0]
    assert "phase" in battle.state.copy().topics
