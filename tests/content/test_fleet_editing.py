import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.fleet import Fleet, FleetShip
from game.content.fleet_editing import Shipyard
from game.content.ruleset import Options
from game.content.schema import MAX_SHIPS
from game.content.spec import Spec

SWITCHES = ("all_elite", "elite", "hardpoints", "boarding", "ramming", "carriers")
OPTIONS = st.builds(Options, **dict.fromkeys(SWITCHES, st.booleans()))
FACTIONS = st.sampled_from(["rowanian", "cygnan", "gnarian", "none"])
SPECS = st.builds(
    Spec, st.sampled_from([4, 6, 8, 20]), st.booleans(), st.integers(-1, 2), *[st.booleans()] * 3
)
NAMES = st.sampled_from(["", " ", "Last Hearth", "Mother Reef", " USS\n<Nova> ", "x" * 100])
EDITS = st.tuples(
    st.sampled_from(["add", "copy", "remove", "refit", "rename", "stow"]), st.integers(0, 30), SPECS, NAMES
)


def shipyard(library, key, **rules):
    return Shipyard(library.ruleset().model_copy(update=rules), library.faction(key))


def assert_valid(yard, fleet):
    assert Fleet.model_validate(fleet.model_dump()) == fleet
    fleet.check(yard.ruleset, yard.faction)
    assert len({ship.name for ship in fleet.ships}) == len(fleet.ships)


def edited(yard, fleet, action, number, spec, name):
    if action == "add" or not fleet.ships:
        return yard.add(fleet, spec)
    index = number % len(fleet.ships)
    if action == "refit":
        return yard.change(fleet, index, spec=spec)
    if action == "stow":
        return yard.change(fleet, index, aboard=name)
    if action == "rename":
        return yard.rename(fleet, index, name)
    return getattr(yard, action)(fleet, index)


@settings(max_examples=60)
@given(FACTIONS, st.lists(EDITS, max_size=12))
def test_any_edits_leave_a_valid_fleet(library, key, edits):
    yard = shipyard(library, key)
    fleet = library.stock_fleet(yard.faction)
    for edit in edits:
        fleet = edited(yard, fleet, *edit)
        assert_valid(yard, fleet)


@settings(max_examples=60)
@given(FACTIONS, OPTIONS, st.integers(1, 700))
def test_a_stock_fleet_spends_the_points_under_any_options(library, key, options, points):
    yard = shipyard(library, key, options=options)
    fleet = yard.stock(library.stock_fleet(yard.faction), points)
    assert_valid(yard, fleet)
    assert fleet == fleet.fielded(yard.ruleset)
    assert 0 <= points - fleet.cost(yard.ruleset) < yard.ruleset.cost(yard.ruleset.fielded(Spec(4)))


@settings(max_examples=40)
@given(OPTIONS, SPECS, st.integers(200, 400))
def test_filling_keeps_the_ships_and_stays_within_the_points(library, options, spec, points):
    yard = shipyard(library, "rowanian", options=options)
    begun = yard.add(Fleet(name="Mine", faction="rowanian"), spec)
    fleet = yard.fill(begun, library.fleet("rowanian"), points)
    assert_valid(yard, fleet)
    assert fleet.ships[0] == begun.ships[0]
    assert max(fleet.cost(yard.ruleset), fleet.fielded(yard.ruleset).cost(yard.ruleset)) <= points


def test_a_stock_fleet_does_without_the_classes_that_a_ruleset_lacks(library):
    yard = shipyard(library, "rowanian", classes=library.ruleset().classes[:2])
    fleet = yard.stock(library.fleet("rowanian"), 200)
    assert_valid(yard, fleet)
    assert {ship.spec.die for ship in fleet.ships} == {4, 6}


def test_a_full_fleet_takes_no_more_ships(library):
    yard = shipyard(library, "none")
    full = yard.stock(Fleet(name="Horde", faction="none"), 100_000)
    assert len(full.ships) == MAX_SHIPS
    assert yard.add(full, Spec(4)) == yard.copy(full, 0) == full


def test_cargo_follows_its_carriers_new_name_and_lands_when_it_goes(library):
    yard, fleet = shipyard(library, "rowanian"), library.fleet("rowanian")
    carrier = next(index for index, ship in enumerate(fleet.ships) if ship.spec.carrier)
    aboard, taken = len(fleet.cargo_of(fleet.ships[carrier])), fleet.ships[carrier + 1].name
    renamed = yard.rename(fleet, carrier, taken)
    assert renamed.ships[carrier].name == f"{taken} 2"
    assert len(renamed.cargo_of(renamed.ships[carrier])) == aboard > 0
    assert not any(ship.aboard for ship in yard.remove(renamed, carrier).ships)


@pytest.mark.parametrize(("second", "offered"), [("Bay", ["Ark", "Bay"]), ("Ark", [])])
def test_only_a_carrier_with_a_name_of_its_own_takes_cargo(library, second, offered):
    yard, boat = shipyard(library, "none"), FleetShip(name="Boat", spec="d4")
    carriers = [FleetShip(name=name, spec="d8 carrier") for name in ("Ark", second)]
    fleet = Fleet(name="Mine", faction="none", ships=(*carriers, boat))
    assert yard.carriers_for(fleet, boat) == offered
    assert len(yard.carriers_for(yard.with_distinct_names(fleet), boat)) == 2


@pytest.mark.parametrize(
    ("points", "specs"), [(23, ["d8 elite"]), (35, ["d8 elite", "d6 elite hardpoints=1"])]
)
def test_small_change_buys_hardpoints(library, points, specs):
    ships = (FleetShip(name="A", spec="d8 elite"), FleetShip(name="B", spec="d6 elite"))
    fleet = shipyard(library, "none").stock(Fleet(name="Pair", faction="none", ships=ships), points)
    assert [str(ship.spec) for ship in fleet.ships] == specs


@settings(max_examples=40)
@given(FACTIONS, OPTIONS, st.integers(1, 40), st.integers(8, 40))
def test_a_fleet_of_a_given_size_has_that_many_ships_within_the_points(library, key, options, size, each):
    yard = shipyard(library, key, options=options)
    fleet = yard.stock_of_size(library.stock_fleet(yard.faction), size * each, size)
    assert_valid(yard, fleet)
    assert len(fleet.ships) == size
    assert fleet.fielded(yard.ruleset).cost(yard.ruleset) <= size * each
