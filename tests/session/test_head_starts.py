"""Starting scores: from a named fleet's own figure, or from its faction and its ships."""

import pytest

from game.battle.content.fleet import Fleet, FleetShip
from game.library.library import Library
from game.simulation.matchup import Entry, Terms
from tests.packs.packs import write_pack

SCENARIO = """
name = "Duel"
map = "three-lanterns"
fairness = "head_start"
ship_head_starts = [
  { die = "d8", hull = 1, ram = 10, boarding = 100, hardpoint = 3, carrier = 40 },
  { die = "d6", hull = 7 },
]
seats = [{ faction = "red" }, { faction = "blue" }]
victory = { rounds = 5 }
"""


def named(faction, spec, more):
    ships = f'ships = [{{ name = "A", spec = "{spec}" }}]'
    return f'name = "Named"\nfaction = "{faction}"\nscenario = "duel"\n{more}\n{ships}'


@pytest.fixture(scope="module")
def starts(tmp_path_factory):
    against = 'head_start = 50\nhead_start_against = [{ fleet = "blue-duel", add = -20 }]'
    files = {
        "scenarios/duel.toml": SCENARIO,
        "factions/red.toml": 'name = "Red"\nhead_start = 2\nship_head_starts = [{ die = "d6", hull = -4 }]',
        "factions/blue.toml": 'name = "Blue"',
        "fleets/red-duel.toml": named("red", "d20", against),
        "fleets/blue-duel.toml": named("blue", "d20", "head_start = 5"),
    }
    library = Library([write_pack(tmp_path_factory.mktemp("mod"), files)])

    def entry(faction, specs):
        ships = tuple(FleetShip(name=f"S{number}", spec=spec) for number, spec in enumerate(specs))
        return Entry(library.faction(faction), Fleet(name="Own", faction=faction, ships=ships))

    def of(red, blue):
        matchup = Terms(library, library.scenario("duel")).matchup([entry("red", red), entry("blue", blue)])
        return [seat.head_start for seat in matchup.setups[0].seats]

    return of


@pytest.mark.parametrize(
    ("ships", "start"),
    [
        (["d10 ram"], 2),
        (["d8", "d8"], 4),
        (["d8 elite ram hardpoints=2"], 19),
        (["d8 boarding carrier"], 143),
        (["d6", "d6 ram"], 8),
    ],
)
def test_a_fleet_of_ones_own_starts_on_its_factions_figure_and_its_ships(starts, ships, start):
    assert starts(ships, ["d10"]) == [start, 0]


def test_a_figure_against_a_named_fleet_counts_against_that_fleet_alone(starts):
    assert starts(["d20"], ["d20"]) == [25, 0]
    assert starts(["d20"], ["d10"]) == [50, 0]
