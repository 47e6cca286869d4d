from collections import Counter

import pytest

from game.battle.content.faction import Faction
from game.battle.content.fleet_design import designed_fleet
from game.library.library import Library
from tests.packs.packs import CORVETTE, FACTION, write_pack


def designed(library, **effect):
    effects = [{"kind": "modifier", "stat": "roll", "amount": 1} | effect] if effect else []
    faction = Faction(id="a", name="A", ability={"name": "B", "effects": effects})
    fleet = designed_fleet(faction, library.ruleset())
    fleet.check(library.ruleset(), faction)
    assert 192 < fleet.cost(library.ruleset()) <= 200
    assert len({ship.spec.die for ship in fleet.ships}) >= 3
    return fleet.ships


@pytest.mark.parametrize(
    ("effect", "is_suited"),
    [
        ({"when": {"die": ["d20"]}}, lambda ship: ship.spec.die == 20),
        ({"when": {"die": ["d4"]}}, lambda ship: ship.spec.die == 4),
        ({"when": {"roll": ["ram"]}}, lambda ship: ship.spec.ram),
        ({"when": {"roll": ["board"]}}, lambda ship: ship.spec.boarding),
        ({"when": {"traits": ["carrier"]}}, lambda ship: ship.spec.carrier),
        ({"when": {"damaged": True}}, lambda ship: ship.spec.hardpoints),
        ({"stat": "capacity"}, lambda ship: ship.aboard),
        (
            {"amount": -1, "aura": {"ships": "enemies", "within": 3, "source": {"die": [12]}}},
            lambda ship: ship.spec.die == 12,
        ),
    ],
)
def test_a_generated_fleet_leans_to_what_the_ability_helps(library, effect, is_suited):
    with_it, without = (
        sum(bool(is_suited(ship)) for ship in designed(library, **each)) for each in (effect, {})
    )
    assert with_it > without


def test_it_shuns_a_class_that_the_ability_hinders(library):
    dice = [
        Counter(ship.spec.die for ship in designed(library, **each))
        for each in ({"amount": -1, "when": {"die": [8]}}, {})
    ]
    assert dice[0][8] < dice[1][8]


def test_a_faction_with_no_fleet_is_given_one_that_uses_the_packs_classes(tmp_path):
    library = Library([write_pack(tmp_path, {"factions/a.toml": FACTION, "classes/c.toml": CORVETTE})])
    assert library.fleet("a") == library.stock_fleet(library.faction("a"))
    assert 5 in {ship.spec.die for ship in library.fleet("a").ships}
