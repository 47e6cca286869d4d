import threading

import pygame
import pytest
from PIL import Image
from screen_tour.miniatures import await_work, drop, fleet_offer, miniature_editor, miniatures, write_photo

from game.storage.fleets import list_fleets
from game.storage.miniatures import list_miniatures, miniatures_mod
from game.ui.menus.fleet_builder import FleetBuilder
from game.ui.menus.miniatures import photo_work
from game.ui.menus.miniatures.editor import MiniatureEditor
from tests.ui.test_every_screen import check_layout


def only_design(driver):
    [design] = list_miniatures(driver.app.library).values()
    return design


def cutout(driver):
    await_work(driver)
    return driver.app.scene.draft.work.cutout


def in_a_fleet(driver):
    miniature_editor(driver)
    driver.press("Ram", "Save", "fleet 0", "Save", "Back")
    return list_fleets(driver.app.library)[0].fleet


def test_a_dropped_photo_becomes_a_ship_in_a_legal_fleet(driver):
    original = (photo := write_photo("IMG_2041.JPG")).read_bytes()
    drop(driver, photo)
    driver.press("Name")
    driver.type('Zoë\'s "Kite" <2>')
    driver.press("Faction right", "Class right", "Ram", "Hardpoints right", "Save", "fleet 0", "Save")
    design, [listed] = only_design(driver), list_fleets(driver.app.library)
    assert (design.name, design.die, design.traits, design.hardpoints) == (
        'Zoë\'s "Kite" <2>',
        10,
        ("ram",),
        1,
    )
    assert design.faction == listed.fleet.faction == list(driver.app.library.factions)[1]
    assert listed.fleet.ships[-1].spec.design.picture == design.picture
    assert listed.fleet.cost(driver.app.library.ruleset()) <= listed.fleet.points
    assert photo.read_bytes() == original
    assert sorted(path.suffix for path in miniatures_mod().rglob("*.*")) == [".png", ".toml", ".toml"]


def test_a_photo_can_be_chosen_for_the_fleet_that_is_being_built(driver):
    write_photo()
    driver.press("Fleet builder", "New fleet", "Faction right", "Add")
    builder = driver.app.scene
    driver.press("Your miniatures", "Choose a photo", "photo red_kite.jpg")
    await_work(driver)
    driver.press("Save", "fleet 0")
    assert driver.app.scene is builder and isinstance(builder, FleetBuilder)
    assert [ship.spec.design_id for ship in builder.fleet.ships] == ["", only_design(driver).id]


def test_the_window_answers_while_a_photo_is_read(driver, monkeypatch):
    gate, read = threading.Event(), photo_work.read_photo
    monkeypatch.setattr(photo_work, "read_photo", lambda path: gate.wait(30) and read(path))
    driver.post(pygame.DROPFILE, file=str(write_photo()))
    driver.press("Ram")
    draft = driver.app.scene.draft
    gate.set()
    assert (draft.work, draft.design.traits) == (None, ("ram",))
    assert cutout(driver).alpha.getbbox() and driver.app.scene.draft.design.traits == ("ram",)


def test_the_tools_change_the_cut_out_and_a_stroke_is_undone_whole(driver):
    miniature_editor(driver)
    view, first = driver.app.scene.tools.view, cutout(driver)
    x, y = view.middle
    spot = tuple(map(int, view.in_photo((x, y))))
    driver.click((x, y - 100))
    assert cutout(driver).heading == 270
    driver.press("Erase")
    driver.drag((x - 30, y), (x + 30, y))
    assert (first.alpha.getpixel(spot), cutout(driver).alpha.getpixel(spot)) == (255, 0)
    driver.press("It has holes")
    assert cutout(driver).cut is not first.cut and cutout(driver).alpha.getpixel(spot) == 0
    driver.press("Patch")
    driver.click(view.on_screen((spot[0] + 0.5, spot[1] + 0.5)))
    assert cutout(driver).alpha.getpixel(spot) == 255
    driver.press("Undo", "Undo", "Undo")
    assert (cutout(driver).alpha, cutout(driver).heading) == (first.alpha, 270)


def test_a_photo_with_no_model_says_so_and_can_be_painted_by_keyboard(driver, tmp_path):
    Image.new("RGB", (400, 300), "white").save(tmp_path / "blank.jpg")
    drop(driver, tmp_path / "blank.jpg")
    assert "shows no model" in driver.app.scene.draft.work.problem
    assert not driver.control("Save").enabled
    check_layout(driver)
    driver.press("Keep")
    driver.app.scene.gui.focus = "Photo"
    driver.key("left", "space")
    assert cutout(driver).alpha.getbbox() and driver.control("Save").enabled


def test_a_file_that_cannot_be_read_leaves_only_a_message(driver, tmp_path):
    (path := tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    drop(driver, path)
    assert driver.app.scene.text.startswith("IMG_1.HEIC: is a HEIC photo")
    assert not any(isinstance(scene, MiniatureEditor) for scene in driver.app.scenes)


def test_editing_starts_from_the_photo_and_keeps_what_was_written_by_hand(driver):
    miniatures(driver)
    [(path, before)] = list_miniatures(driver.app.library).items()
    path.write_text(f"# mine\n{path.read_text()}move = 11\n")
    driver.wait(0.6)
    driver.press("edit red-kite.toml")
    assert cutout(driver).photo.size == (800, 600)
    driver.press("Turn the nose right", "Class left", "Save")
    after = only_design(driver)
    assert (after.move, after.die, path.read_text()[:6]) == (11, 6, "# mine")
    assert after.picture != before.picture
    assert len(list(path.parent.glob("*.png"))) == 1


@pytest.mark.parametrize(
    "presses", [("delete red-kite.toml", "Delete it"), ("edit red-kite.toml", "Faction right", "Save")]
)
def test_a_fleet_outlives_its_miniature(driver, presses):
    before = in_a_fleet(driver)
    driver.press(*presses)
    library = driver.app.library
    [listed] = list_fleets(library)
    assert (listed.fleet.ships[-1].name, str(listed.fleet.ships[-1].spec)) == ("Red Kite", "d8 elite ram")
    assert (listed.fleet.cost(library.ruleset()), listed.mods) == (before.cost(library.ruleset()), ())
    assert library.left_out == {}


def test_a_miniature_never_replaces_a_design_of_the_same_name(driver):
    designs = next(iter(driver.app.library.factions.values())).designs
    for _ in range(2):
        drop(driver, write_photo(f"{designs[0].id}.jpg"))
        driver.press("Save", "Not now")
    now = next(iter(driver.app.library.factions.values())).designs
    assert (now[: len(designs)], len(now)) == (designs, len(designs) + 2)


def test_a_photo_does_not_interrupt_a_battle(driver):
    fleet_offer(driver)
    driver.app.open.first_clash()
    battle = driver.app.scene
    driver.post(pygame.DROPFILE, file=str(write_photo()))
    assert driver.app.scene is battle and "leave this game" in driver.app.toast_text
