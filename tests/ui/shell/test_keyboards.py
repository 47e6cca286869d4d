"""Modifiers and layouts. The layouts are as SDL reports them under X11."""

from pathlib import Path

import pygame
import pytest

from game.packs.files import load_toml
from game.storage.settings import Settings
from game.ui.kit import keyboard
from game.ui.shell import keys
from tests.adventure.rules.kit import play, recruit
from tests.ui.adventure.test_overlay import opened
from tests.ui.shell.test_double_presses import DUEL, ROOM, STORY, turns_begun

pytestmark = pytest.mark.usefixtures("no_ground")
# Row by row. A space is a dead key.
ROWS = {
    "us": "`1234567890-= qwertyuiop[]\\ asdfghjkl;' zxcvbnm,./",
    "ru": "ё1234567890-= йцукенгшщзхъ\\ фывапролджэ ячсмитьбю.",
    "de": " 1234567890ß  qwertzuiopü+# asdfghjklöä yxcvbnm,.-",
    "fr": "²1234567890)= azertyuiop $* qsdfghjklmù wxcvbn,;:!",
    "dvorak": "`1234567890[] ',.pyfgcrl/=\\ aoeuidhtns- ;qjkxbmwvz",
    "colemak": "`1234567890-= qwfpgjluy;[]\\ arstdhneio' zxcvbkm,./",
    "lt": "`ąčęėįšųū90-ž qwertyuiop[]\\ asdfghjkl;' zxcvbnm,./",
    "il": ";1234567890-= /'קראטוןםפ][\\ שדגכעיחלךף, זסבהנמצתץ.",
}
PLACES = {name: place for place, name in keyboard.US_PLACES.items()}
COMMANDS = [pygame.KMOD_LCTRL, pygame.KMOD_LGUI]


@pytest.fixture
def switch(driver, monkeypatch):
    def switch(name):
        pairs = zip(ROWS["us"], ROWS[name], strict=True)
        typed = {PLACES[us]: letter for us, letter in pairs if letter != " "}
        monkeypatch.setattr(keyboard, "read_keymap", lambda: typed)
        driver.post(pygame.KEYMAPCHANGED)

    yield switch
    keyboard.layout.cache_clear()


def labels(driver, *actions):
    return " ".join(keys.shortcut(driver.app.settings, action) for action in actions)


def action_at(driver, us_name, mode="battle"):
    place = PLACES[us_name]
    key = ord(keyboard.layout().typed[place])
    return keys.action_for(driver.app.settings, pygame.Event(pygame.KEYDOWN, key=key, scancode=place), mode)


def test_the_keymap_is_read_from_sdl(driver):
    assert keyboard.read_keymap() == keyboard.US_PLACES


@pytest.mark.parametrize("name", ROWS)
def test_every_action_has_a_key_of_its_own_and_panning_is_a_cluster(driver, switch, name):
    switch(name)
    for mode in ("battle", "agent"):
        found = [
            action_at(driver, us, mode) for us, place in PLACES.items() if place in keyboard.layout().typed
        ]
        wanted = [
            each for each, (_, key) in keys.ACTIONS.items() if len(key) == 1 and mode in keys.modes_of(each)
        ]
        assert sorted(filter(None, found)) == sorted(wanted)
        assert [action_at(driver, us, mode) for us in "wasd"] == [
            "pan_up",
            "pan_left",
            "pan_down",
            "pan_right",
        ]
        assert not any(action_at(driver, us, mode) for us in "1234567890")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("us", "W A E Z Q M = - , ."),
        ("ru", "Ц Ф У Я Й Ь = - Б Ю"),
        ("de", "W A E Z Q M + - , ."),
        ("fr", "Z Q E W A M = ) ; :"),
        ("il", "' A E Z / M = - , ."),
    ],
)
def test_keys_are_shown_as_the_keyboard_labels_them(driver, switch, name, shown):
    switch(name)
    actions = "pan_up pan_left end_turn undo tape minimap zoom_in zoom_out turn_left turn_right"
    assert labels(driver, *actions.split()) == shown


def test_the_screen_follows_a_change_of_layout(driver, position, switch):
    battle = position(*DUEL)
    assert driver.control("End turn").tip == "Key: E"
    switch("ru")
    assert driver.control("End turn").tip == "Key: У"
    driver.key("у")
    assert turns_begun(battle) == 1


@pytest.mark.parametrize("name", ["us", "ru", "de", "fr"])
def test_keys_rebound_with_the_first_release_stay(driver, switch, name):
    (path,) = (Path(__file__).parents[2] / "samples" / "release-1").rglob("settings.toml")
    driver.app.change_settings(keys=load_toml(Settings, path).keys)
    switch(name)
    assert action_at(driver, "u") == "undo"
    assert labels(driver, "agent_lamp") == "F3"


@pytest.mark.parametrize(
    ("name", "chosen", "place"), [("ru", "у", "e"), ("de", "ü", "["), ("de", "y", "z"), ("fr", "z", "w")]
)
def test_a_key_stored_by_what_it_types_stays_and_leaves_no_action_without(
    driver, switch, name, chosen, place
):
    switch(name)
    driver.app.change_settings(keys={"fire": chosen})
    assert action_at(driver, place) == "fire"
    bound = [
        key for action, key in keys.bindings(driver.app.settings).items() if "battle" in keys.modes_of(action)
    ]
    assert all(bound)
    assert len(set(bound)) == len(bound)


def test_a_key_rebound_in_one_alphabet_works_in_the_other(driver, switch):
    driver.app.change_settings(keys={"hint": "ü"})
    switch("ru")
    driver.press("Settings", "key fire")
    driver.key("г")
    assert driver.app.settings.keys == {"hint": "ü", "fire": "u", "threats": "f"}
    assert labels(driver, "fire", "hint") == "Г Ш"
    switch("de")
    assert labels(driver, "fire", "hint") == "U Ü"


def test_undo_can_be_put_back_on_z_on_a_french_keyboard(driver, switch):
    switch("fr")
    driver.press("Settings", "key undo")
    driver.key("z")
    assert labels(driver, "undo", "pan_up") == "Z W"


@pytest.mark.parametrize(
    ("name", "key", "shift"),
    [("fr", "2", False), ("fr", "2", True), ("lt", "č", False), ("us", "[2]", False)],
)
def test_a_number_picks_a_choice(driver, switch, name, key, shift):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(driver, game)
    switch(name)
    driver.key("f")
    driver.settle()
    driver.key(key, shift=shift)
    assert game.state.scene.scene == "second"


def test_the_keypad_zooms_unless_its_key_was_given_away(driver, position):
    battle = position(*DUEL)
    driver.app.draw()
    camera = driver.battle.view.camera
    level = camera.level
    driver.key("[+]", "[+]", "[-]")
    assert camera.level == level + 1
    driver.app.change_settings(keys={"end_turn": "[+]"})
    driver.key("[+]")
    assert (camera.level, turns_begun(battle)) == (level + 1, 1)


@pytest.mark.parametrize(
    "mod",
    [*COMMANDS, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LCTRL | pygame.KMOD_RALT],
)
def test_no_plain_key_acts_under_a_modifier(driver, position, mod):
    battle = position(*DUEL)
    driver.key("e", "n", "escape", "tab", mod=mod)
    assert (turns_begun(battle), driver.battle.controller.selection, driver.battle.gui.focus) == (0, (), None)
    assert driver.app.scene is driver.battle


def test_the_locks_are_not_modifiers_and_a_modifier_that_was_bound_stays(driver, position):
    battle = position(*DUEL)
    driver.key("e", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    driver.app.change_settings(keys={"end_turn": "right ctrl"})
    driver.key("right ctrl", mod=pygame.KMOD_RCTRL)
    assert turns_begun(battle) == 2


def test_altgr_and_q_does_not_quit(driver):
    driver.key("q", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert driver.app.running


@pytest.mark.parametrize("mod", COMMANDS)
@pytest.mark.parametrize(("name", "letters"), [("us", "zsq"), ("ru", "яый"), ("de", "zsq"), ("fr", "zsq")])
def test_undo_save_and_quit_in_a_battle(driver, position, switch, mod, name, letters):
    battle, (undo, save, leave) = position(*DUEL), letters
    switch(name)
    driver.tap("a", (13, 10))
    driver.key(undo, mod=mod, shift=True)
    assert battle.state.ship("a").at != (10, 10)
    driver.key(undo, mod=mod)
    assert battle.state.ship("a").at == (10, 10)
    driver.key(save, mod=mod)
    driver.type("Kept")
    assert "Saved as kept" in driver.app.toast_text
    driver.key(leave, mod=mod)
    assert not driver.app.running


def test_undo_and_save_in_an_adventure_and_from_its_menu(driver):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(driver, game)
    steps = len(game.log.steps)
    driver.key("c")
    assert len(game.log.steps) == steps + 1
    driver.key("z", mod=pygame.KMOD_LCTRL)
    assert len(game.log.steps) == steps
    driver.key("escape")
    driver.key("s", mod=pygame.KMOD_LCTRL)
    driver.type("Kept")
    assert "Saved as kept" in driver.app.toast_text


def test_undo_save_and_quit_in_the_fleet_builder(driver):
    driver.press("Fleet builder", "shelf None", "stock rowanian", "ship 0")
    builder = driver.app.scene
    whole = builder.fleet
    driver.press("Remove")
    driver.key("z", mod=pygame.KMOD_LCTRL)
    assert builder.fleet == whole
    driver.press("ship 0", "Remove")
    driver.key("q", mod=pygame.KMOD_LCTRL)
    driver.press("Keep editing")
    driver.key("s", mod=pygame.KMOD_LCTRL)
    assert (builder.unsaved, driver.app.toast_text, driver.app.running) == (None, "Saved.", True)
