from itertools import product

import pytest

from game.battle.content.ruleset import Options, Ruleset
from game.battle.content.spec import Spec
from game.core.errors import ContentError

EVERYTHING = "d8 elite hardpoints=2 boarding ram carrier"


@pytest.mark.parametrize(
    ("spec", "points"),
    [
        ("d6 boarding", 9),
        ("d8 ram", 16),
        ("d10 elite hardpoints=3", 50),
        ("d8 elite boarding ram hardpoints=2", 48),
        ("d8 elite ram", 24),
        ("d8 elite boarding", 24),
        ("d12 carrier", 24),
        (EVERYTHING, 56),
    ],
)
def test_worked_costs(library, spec, points):
    assert library.ruleset().cost(Spec.parse(spec)) == points


def test_every_design_follows_the_formula(library):
    for die, elite, boarding, ram, carrier, hardpoints in product(
        (4, 6, 8, 10, 12, 20), *[(False, True)] * 4, (0, 1, 7)
    ):
        if (hardpoints and not elite) or (carrier and die < 8):
            continue
        multiplied = die * (2 if elite and not ram else 1) * (1.5 if boarding else 1) * (2 if ram else 1)
        spec = Spec(die, elite, hardpoints, boarding, ram, carrier)
        assert library.ruleset().cost(spec) == multiplied + die * ((elite and ram) + hardpoints + carrier)


@pytest.mark.parametrize(
    ("options", "spec", "points"),
    [
        ({}, "d6", 12),
        ({"all_elite": False}, "d6", 6),
        ({"elite": False}, EVERYTHING, 32),
        ({"hardpoints": False}, EVERYTHING, 40),
        ({"boarding": False}, EVERYTHING, 48),
        ({"ramming": False}, EVERYTHING, 48),
        ({"carriers": False}, EVERYTHING, 48),
    ],
)
def test_options_change_what_is_paid_for(library, options, spec, points):
    ruleset = library.ruleset().model_copy(update={"options": Options(**options)})
    assert ruleset.cost(ruleset.fielded(Spec.parse(spec))) == points


def test_a_ruleset_that_does_not_ask_for_the_cheaper_ram_keeps_its_price(library):
    written = library.ruleset().model_dump()
    del written["costs"]["elite_ram"]
    assert Ruleset.model_validate(written).cost(Spec.parse("d8 elite ram")) == 32


def test_a_fraction_of_a_point_rounds_up(library):
    standard = library.ruleset()
    ruleset = standard.model_copy(update={"costs": standard.costs.model_copy(update={"elite": 1.1})})
    assert [ruleset.cost(Spec(die, elite=True)) for die in (4, 10)] == [5, 11]


@pytest.mark.parametrize("spec", ["d6 carrier", "d8 hardpoints=1", "d7"])
def test_an_impossible_design_has_no_cost(library, spec):
    with pytest.raises(ContentError):
        library.ruleset().cost(Spec.parse(spec))
