"""Drafts, their text and their packs."""

import tomllib

import pytest

from game.battle.content.scenario import Scenario, listed
from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model.commands import RefereeAdd, RefereeAlter
from game.core.errors import ContentError
from game.library.library import Library
from game.modding.checking import check_pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.modding.scenario_editing import areas, goals, ships
from game.modding.scenario_editing.beginnings import draft_of_position, draft_of_scenario, empty_draft
from game.modding.scenario_editing.draft import rounded
from game.modding.scenario_editing.saving import WouldReplaceError, replaced_folder, save_scenario
from game.modding.scenario_editing.ships import ShipKey
from game.modding.scenario_editing.text import scenario_text
from game.session.build_setup import scenario_setup
from game.storage.atomic import write_atomically
from game.storage.mods import mods_folder

CRUISER = Spec(8, elite=True)
STOCK = listed(Library().scenarios, lessons=False)


def installed():
    library = library_of(wanted_mods())
    assert library.left_out == {}
    return library


def duel(library, name="Duel"):
    draft = empty_draft(library).changed(name=name)
    return ships.add_ship(ships.add_ship(draft, 1, CRUISER, (4, 12), 0), 2, CRUISER, (30, 12), 180)


def with_piece(draft, kind, at):
    area = areas.new_area(draft, kind, at)
    return areas.add_area(draft, area), areas.piece_of(area)


def standing(state):
    return {
        ship.name: (ship.player, ship.spec, ship.hull, ship.where, ship.on_table and rounded(ship.at, 2))
        for ship in state.ships
        if ship.in_play
    }


@pytest.mark.parametrize("scenario", STOCK, ids=lambda each: each.id)
def test_a_stock_scenario_reads_back_the_same_from_its_text(scenario):
    text = scenario_text(scenario)
    read = Scenario.model_validate({"id": scenario.id, **tomllib.loads(text)})
    assert (read, read.options.model_fields_set) == (scenario, scenario.options.model_fields_set)


@pytest.mark.parametrize("scenario", [each for each in STOCK if each.points < 1000], ids=lambda each: each.id)
def test_a_stock_scenario_and_its_opening_position_are_sound_drafts_of_the_same_table(library, scenario):
    setup = scenario_setup(library, scenario)
    state = Battle.start(setup, 1).state
    for draft in (draft_of_scenario(library, scenario), draft_of_position(library, state)):
        assert (draft.problem, draft.scenario.map) == ("", scenario.map)
        again = draft.setup()
        assert (again.table.terrain, again.table.zones) == (setup.table.terrain, setup.table.zones)
        assert (again.ruleset, again.victory, again.links) == (setup.ruleset, setup.victory, setup.links)
        assert len(again.ship_names) == len(setup.ship_names)


def test_the_file_reads_as_if_written_by_hand(library):
    draft = duel(library).with_seat(1, faction="kyklos").with_seat(2, faction="krybix")
    draft = ships.rename_ship(ships.rename_ship(draft, ShipKey(1, 0), "Envoy"), ShipKey(2, 0), "Picket")
    draft = goals.add_wave(goals.add_goal(with_piece(draft, "zone", (20, 5.04))[0], "reach"), 2, CRUISER)
    late = draft.faction(2).ship_names[0]
    assert scenario_text(draft.scenario) == (
        f"""name = "Duel"
first = 1

[table]
width = 36
height = 24
zones = [{{ name = "Beacon", at = [20, 5], radius = 2.5 }}]

[[seats]]
faction = "kyklos"
ships = [{{ name = "Envoy", spec = "d8 elite", at = [4, 12], heading = 0 }}]

[[seats]]
faction = "krybix"
computer = "captain"
ships = [{{ name = "Picket", spec = "d8 elite", at = [30, 12], heading = 180 }}]

[victory]
rounds = 8
objectives = [{{ kind = "reach", player = 1, zone = "Beacon" }}]

[[triggers]]
when = [{{ kind = "round", at_least = 2 }}]
then = [{{ kind = "arrive", player = 2, edge = "right", ships = [{{ name = "{late}", spec = "d8 elite" }}] }}]
"""
    )


def test_a_referees_position_is_played_as_it_stood(library):
    battle = Battle.start(scenario_setup(library, library.scenario("queens-ransom")), 1)
    battle.send(RefereeAdd(player=2, spec=Spec(6), at=(15.123, 11.456), heading=33))
    battle.send(RefereeAlter(do="referee_damage", ship="b0001"))
    battle.send(RefereeAlter(do="referee_remove", ship="b0002"))
    saved = save_scenario(draft_of_position(library, battle.state), "Mine")
    library = installed()
    again = Battle.start(scenario_setup(library, library.scenario(saved.id)), 1)
    assert standing(again.state) == standing(battle.state)


@pytest.mark.parametrize("key", Library().map_ids)
def test_every_piece_of_a_map_can_be_moved_and_removed(library, key):
    draft = areas.change_map(duel(library), key)
    for piece in areas.movable_pieces(draft)[::3]:
        area = areas.area_of(draft, piece)
        moved = area.model_copy(update={"at": (area.at[0] + 1, area.at[1])})
        table = areas.change_piece(draft, piece, moved).setup().table
        left, top, right, bottom = piece.shape.bounds
        wanted = pytest.approx((left + 1, top, right + 1, bottom), abs=0.01)
        assert wanted in [each.shape.bounds for each in (*table.terrain, *table.zones)]
        table = areas.remove_piece(draft, piece).setup().table
        assert piece not in (*table.terrain, *table.zones)
        assert len(table.terrain + table.zones) == len(draft.table.terrain + draft.table.zones) - 1


def test_ships_make_way_for_terrain_and_a_new_ship_for_the_old(library):
    draft = with_piece(duel(library), "planet", (4, 12))[0]
    draft = ships.add_ship(draft, 1, CRUISER, (30, 12), 0)
    assert (draft.problem, draft.ships_of(2)[0].at) == ("", (30, 12))
    assert draft.ships_of(1)[0].at != (4, 12)


def test_goals_follow_a_new_name_and_go_with_what_they_name(library):
    draft, zone = with_piece(duel(library), "zone", (20, 5))
    draft = goals.add_wave(goals.add_goal(goals.add_goal(draft, "destroy"), "reach"), 2, CRUISER)
    draft = goals.change_wave(draft, goals.waves_of(draft)[0], edge=None, zone="Beacon")
    draft = ships.rename_ship(draft, ShipKey(2, 0), "Prey")
    area = areas.area_of(draft, zone).model_copy(update={"name": "Gate"})
    draft = areas.change_piece(draft, zone, area)
    destroy, reach = draft.scenario.victory.objectives
    assert (destroy.ship, reach.zone, goals.waves_of(draft)[0].arrival.zone) == ("Prey", "Gate", "Gate")
    draft = areas.remove_piece(draft, areas.piece_of(area))
    assert (draft.scenario.victory.objectives, draft.scenario.triggers) == ((destroy,), ())
    with pytest.raises(ContentError, match="Another ship is called Prey"):
        ships.rename_ship(draft, ShipKey(1, 0), "Prey")


def test_cargo_is_set_down_when_its_carrier_can_no_longer_hold_it(library):
    draft = ships.change_ship(duel(library), ShipKey(1, 0), spec=Spec(12, elite=True, carrier=True))
    draft, boat = ships.add_ship(draft, 1, Spec(4, elite=True), (9, 9), 0), ShipKey(1, 1)
    draft = ships.stow_ship(draft, boat, ships.carriers_for(draft, boat)[0])
    assert Battle.start(draft.setup(), 1).state.ship("a0002").where == "aboard"
    for changed in (
        ships.change_ship(draft, ShipKey(1, 0), spec=CRUISER),
        ships.remove_ship(draft, ShipKey(1, 0)),
    ):
        assert (changed.problem, changed.ships_of(1)[-1].aboard) == ("", None)


def test_what_could_not_be_played_is_not_saved(library):
    won = goals.add_goal(with_piece(duel(library), "zone", (4, 12))[0], "reach")
    endless = goals.add_goal(duel(library), "survive").with_part("victory", rounds=None)
    for draft, words in (
        (empty_draft(library), "no ships"),
        (won, "over as it began"),
        (endless, "a last round"),
    ):
        with pytest.raises(ContentError, match=words):
            save_scenario(draft, "Mine")
    assert not mods_folder().exists()


@pytest.mark.parametrize("name", ["../../up", 'A "b" \\ #c', "CON", "艦隊, 🚀", "???", "Skirmish", "W" * 60])
def test_any_name_stays_text_and_replaces_nothing(library, name):
    briefing = f'{name} """ \\u0041 \\ ' * 12 + '"'
    saved = save_scenario(
        ships.rename_ship(duel(library, name), ShipKey(1, 0), name).changed(briefing=briefing), name
    )
    assert saved.path.parent.parent.parent == mods_folder()
    assert saved.id not in library.scenarios
    read = (now := installed()).scenario(saved.id)
    assert (read.name, read.seats[0].ships[0].name, now.mods[0].about.name, read.briefing) == (
        *[name] * 3,
        briefing,
    )


def test_a_namesake_is_replaced_only_when_asked_and_is_kept(library):
    first = save_scenario(duel(library), "Mine")
    write_atomically(first.path, text := "# Notes of my own\n" + first.path.read_text())
    library = installed()
    draft, pack = duel(library).changed(briefing="New."), library.mods[0]
    with pytest.raises(WouldReplaceError):
        save_scenario(draft, pack)
    assert save_scenario(draft, pack, as_copy=True).path.name == "duel-2.toml"
    assert save_scenario(draft, "Mine").source.name == "mine-2"
    assert first.path.read_text() == text
    assert save_scenario(draft, pack, replacing=True).path == first.path
    assert "New." in first.path.read_text()
    assert [path.read_text() for path in replaced_folder().iterdir()] == [text]


def mod(name, files):
    for path, text in files.items():
        write_atomically(mods_folder() / name / path, text)


def test_the_pack_requires_just_the_mods_that_are_used_and_passes_the_check():
    mod("heroes", {"designs/ace.toml": 'name = "Ace"\nfaction = "kyklos"\ndie = "d10"\nmove = 11'})
    mod("raiders", {"factions/raiders.toml": 'name = "Raiders"'})
    mod("unused", {"factions/idle.toml": 'name = "Idle"'})
    mod(
        "mine",
        {"pack.toml": '# Mine\nname = "Mine"\nrequires = ["Raiders"]\n', "factions/own.toml": 'name = "O"'},
    )
    library = installed()
    draft = ships.change_faction(ships.change_faction(duel(library), 1, "kyklos"), 2, "raiders")
    draft = ships.add_ship(draft, 1, draft.choices(1).kinds["ace"], (6, 6), 0)
    old = save_scenario(draft, next(pack for pack in library.mods if pack.about.name == "Mine"))
    assert (
        old.source / "pack.toml"
    ).read_text() == '# Mine\nname = "Mine"\nrequires = ["Raiders", "heroes"]\n'
    assert 'design = "ace"' in old.path.read_text()
    new = save_scenario(draft.changed(name="Other"), "New")
    assert (new.source / "pack.toml").read_text() == 'name = "New"\nrequires = ["heroes", "raiders"]\n'
    library = installed()
    assert (
        scenario_setup(library, library.scenario(new.id)).seats == draft.changed(name="Other").setup().seats
    )
    assert (
        check_pack(new.source, [pack for pack in library.mods if pack.source != new.source], 1).problems == []
    )


def test_a_pack_that_would_change_the_scenario_or_require_itself_is_refused():
    mod("a-slow", {"designs/ace.toml": 'name = "Ace"\nfaction = "kyklos"\ndie = "d8"\nmove = 1'})
    mod("b-fast", {"designs/ace.toml": 'name = "Ace"\nfaction = "kyklos"\ndie = "d8"\nmove = 11'})
    for words in ("its own version", "itself requires this pack"):
        library = installed()
        draft = ships.change_faction(duel(library), 1, "kyklos")
        draft = ships.add_ship(draft, 1, draft.choices(1).kinds["ace"], (6, 6), 0)
        with pytest.raises(ContentError, match=words):
            save_scenario(draft, library.mods[0])
        mod("b-fast", {"pack.toml": 'requires = ["a-slow"]'})
