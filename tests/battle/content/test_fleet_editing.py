import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Options
from game.battle.content.spec import Spec
from game.packs.schema import MAX_SHIPS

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
    return FleetEditor(library.ruleset().model_copy(update=rules), library.faction(key))


def assert_valid(fleet_editor, fleet):
    assert Fleet.model_validate(fleet.model_dump()) == fleet
    fleet.check(fleet_editor.ruleset, fleet_editor.faction)
    assert len({ship.name for ship in fleet.ships}) == len(fleet.ships)


def edited(fleet_editor, fleet, action, number, spec, name):
    if action == "add" or not fleet.ships:
        return fleet_editor.add(fleet, spec)
    index = number % len(fleet.ships)
    if action == "refit":
        return fleet_editor.change(fleet, index, spec=spec)
    if action == "stow":
        return fleet_editor.change(fleet, index, aboard=name)
    if action == "rename":
        return fleet_editor.rename(fleet, index, name)
    return getattr(fleet_editor, action)(fleet, index)


@settings(max_examples=60)
@given(FACTIONS, st.lists(EDITS, max_size=12))
def test_any_edits_leave_a_valid_fleet(library, key, edits):
    fleet_editor = shipyard(library, key)
    fleet = library.stock_fleet(fleet_editor.faction)
    for edit in edits:
        fleet = edited(fleet_editor, fleet, *edit)
        assert_valid(fleet_editor, fleet)


@settings(max_examples=60)
@given(FACTIONS, OPTIONS, st.integers(1, 700))
def test_a_stock_fleet_spends_the_points_under_any_options(library, key, options, points):
    fleet_editor = shipyard(library, key, options=options)
    fleet = fleet_editor.stock(library.stock_fleet(fleet_editor.faction), points)
    assert_valid(fleet_editor, fleet)
    assert fleet == fleet.fielded(fleet_editor.ruleset)
    assert (
        0
        <= points - fleet.cost(fleet_editor.ruleset)
        < fleet_editor.ruleset.cost(fleet_editor.ruleset.fielded(Spec(4)))
    )


@settings(max_examples=40)
@given(OPTIONS, SPECS, st.integers(200, 400))
def test_filling_keeps_the_ships_and_stays_within_the_points(library, options, spec, points):
    fleet_editor = shipyard(library, "rowanian", options=options)
    begun = fleet_editor.add(Fleet(name="Mine", faction="rowanian"), spec)
    fleet = fleet_editor.fill(begun, library.fleet("rowanian"), points)
    assert_valid(fleet_editor, fleet)
    assert fleet.ships[0] == begun.ships[0]
    assert (
        max(fleet.cost(fleet_editor.ruleset), fleet.fielded(fleet_editor.ruleset).cost(fleet_editor.ruleset))
        <= points
    )


def test_a_stock_fleet_does_without_the_classes_that_a_ruleset_lacks(library):
    fleet_editor = shipyard(library, "rowanian", classes=library.ruleset().classes[:2])
    fleet = fleet_editor.stock(library.fleet("rowanian"), 200)
    assert_valid(fleet_editor, fleet)
    assert {ship.spec.die for ship in fleet.ships} == {4, 6}


def test_a_full_fleet_takes_no_more_ships(library):
    fleet_editor = shipyard(library, "none")
    full = fleet_editor.stock(Fleet(name="Horde", faction="none"), 100_000)
    assert len(full.ships) == MAX_SHIPS
    assert fleet_editor.add(full, Spec(4)) == fleet_editor.copy(full, 0) == full


def test_cargo_follows_its_carriers_new_name_and_lands_when_it_goes(library):
    fleet_editor, fleet = shipyard(library, "rowanian"), library.fleet("rowanian")
    carrier = next(index for index, ship in enumerate(fleet.ships) if ship.spec.carrier)
    aboard, taken = len(fleet.cargo_of(fleet.ships[carrier])), fleet.ships[carrier + 1].name
    renamed = fleet_editor.rename(fleet, carrier, taken)
    assert renamed.ships[carrier].name == f"{taken} 2"
    assert len(renamed.cargo_of(renamed.ships[carrier])) == aboard > 0
    assert not any(ship.aboard for ship in fleet_editor.remove(renamed, carrier).ships)


@pytest.mark.parametrize(("second", "offered"), [("Bay", ["Ark", "Bay"]), ("Ark", [])])
def test_only_a_carrier_with_a_name_of_its_own_takes_cargo(library, second, offered):
    fleet_editor, boat = shipyard(library, "none"), FleetShip(name="Boat", spec="d4")
    carriers = [FleetShip(name=name, spec="d8 carrier") for name in ("Ark", second)]
    fleet = Fleet(name="Mine", faction="none", ships=(*carriers, boat))
    assert fleet_editor.carriers_for(fleet, boat) == offered
    assert len(fleet_editor.carriers_for(fleet_editor.with_distinct_names(fleet), boat)) == 2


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
    fleet_editor = shipyard(library, key, options=options)
    fleet = fleet_editor.stock_of_size(library.stock_fleet(fleet_editor.faction), size * each, size)
    assert_valid(fleet_editor, fleet)
    assert len(fleet.ships) == size
    assert fleet.fielded(fleet_editor.ruleset).cost(fleet_editor.ruleset) <= size * each
