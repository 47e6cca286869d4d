from dataclasses import replace

import pytest

from game.battle.content.spec import Spec
from game.library.library import Library
from game.session.setup_draft import SetupDraft
from game.ui.menus.display_case import FleetOnShow, exhibits
from tests.packs.packs import FACTION, write_pack
from tests.ui.test_every_screen import check_layout


def on_show(library, specs):
    fleet = FleetOnShow.of(SetupDraft.opening(library), 0)
    return replace(fleet, ships=[(f"Ship {number}", spec) for number, spec in enumerate(specs)])


def miniatures(driver):
    driver.app.draw()
    keys = [control.key.split() for control in driver.app.scene.gui.controls]
    return [int(key[1]) for key in keys if key[0] == "miniature"]


def test_ships_are_named_while_there_is_room_and_then_counted_by_what_they_share(library):
    fleet = on_show(library, [Spec(4), Spec(4), Spec(4, ram=True), Spec(12, elite=True)])
    small = library.ruleset().hull_class(4).name
    assert [each.label for each in exhibits(fleet, 4)[0]] == ["Ship 3", "Ship 0", "Ship 1", "Ship 2"]
    assert [each.label for each in exhibits(fleet, 3)[0]] == ["Ship 3", f"2 × {small}", "Ship 2"]
    shown, rest = exhibits(fleet, 2)
    assert (shown[1].label, shown[1].spec, len(rest)) == (f"3 × {small}", Spec(4), 2)


def test_a_design_is_counted_apart_from_plain_ships_of_its_die_while_there_is_room(library):
    design = next(design for faction in library.factions.values() for design in faction.designs)
    fleet = on_show(library, [Spec.of(design)] * 2 + [Spec(design.die)] * 2)
    assert f"2 × {design.name}" in [each.label for each in exhibits(fleet, 2)[0]]
    assert [each.label for each in exhibits(fleet, 1)[0]] == ["4 ships"]


def test_quick_battle_shows_every_ship_of_both_fleets(driver):
    driver.press("Quick battle")
    fleets = driver.app.scene.draft.review().fleets
    assert miniatures(driver) == [seat for seat, fleet in enumerate(fleets) for _ in fleet.ships]


def test_with_four_seats_the_fleet_being_chosen_is_shown_by_mouse_or_keyboard(driver):
    driver.press("Custom battle", "Add a player", "Add a player", "Fleet 4 right")
    assert set(miniatures(driver)) == {3}
    driver.move((0, 0))
    assert not miniatures(driver)
    driver.app.scene.gui.focus = "Faction 2"
    assert set(miniatures(driver)) == {1}


@pytest.mark.usefixtures("fixed_dice")
def test_every_faction_of_a_large_mod_can_be_reached(driver, tmp_path):
    files = {f"factions/raiders-{number}.toml": FACTION for number in range(6)}
    driver.app.use_library(library := Library([write_pack(tmp_path / "mod", files)]))
    driver.press("Quick battle")
    seen = set()
    for _ in library.factions:
        driver.press("Next faction for seat 1")
        seen.add(chosen := driver.app.scene.draft.seats[0].faction.id)
        assert driver.control(f"1 {chosen}")
    assert seen == set(library.factions)
    check_layout(driver)
