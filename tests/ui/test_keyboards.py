"""Modifiers and layouts. The layouts are as SDL reports them under X11."""

from pathlib import Path

import pygame
import pytest

from game.content.files import load_toml
from game.storage.settings import Settings
from game.ui import keys
from game.ui.kit import keyboard
from tests.agent.kit import play, recruit
from tests.ui.test_double_presses import DUEL, ROOM, STORY, turns_begun
from tests.ui.test_overlay import opened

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
def switch(hands, monkeypatch):
    def switch(name):
        pairs = zip(ROWS["us"], ROWS[name], strict=True)
        typed = {PLACES[us]: letter for us, letter in pairs if letter != " "}
        monkeypatch.setattr(keyboard, "read_keymap", lambda: typed)
        hands.post(pygame.KEYMAPCHANGED)

    yield switch
    keyboard.layout.cache_clear()


def labels(hands, *actions):
    return " ".join(keys.shortcut(hands.app.settings, action) for action in actions)


def action_at(hands, us_name, mode="battle"):
    place = PLACES[us_name]
    key = ord(keyboard.layout().typed[place])
    return keys.action_for(hands.app.settings, pygame.Event(pygame.KEYDOWN, key=key, scancode=place), mode)


def test_the_keymap_is_read_from_sdl(hands):
    assert keyboard.read_keymap() == keyboard.US_PLACES


@pytest.mark.parametrize("name", ROWS)
def test_every_action_has_a_key_of_its_own_and_panning_is_a_cluster(hands, switch, name):
    switch(name)
    for mode in ("battle", "agent"):
        found = [
            action_at(hands, us, mode) for us, place in PLACES.items() if place in keyboard.layout().typed
        ]
        wanted = [
            each for each, (_, key) in keys.ACTIONS.items() if len(key) == 1 and mode in keys.modes_of(each)
        ]
        assert sorted(filter(None, found)) == sorted(wanted)
        assert [action_at(hands, us, mode) for us in "wasd"] == [
            "pan_up",
            "pan_left",
            "pan_down",
            "pan_right",
        ]
        assert not any(action_at(hands, us, mode) for us in "1234567890")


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
def test_keys_are_shown_as_the_keyboard_labels_them(hands, switch, name, shown):
    switch(name)
    actions = "pan_up pan_left end_turn undo tape minimap zoom_in zoom_out turn_left turn_right"
    assert labels(hands, *actions.split()) == shown


def test_the_screen_follows_a_change_of_layout(hands, position, switch):
    battle = position(*DUEL)
    assert hands.control("End turn").tip == "Key: E"
    switch("ru")
    assert hands.control("End turn").tip == "Key: У"
    hands.key("у")
    assert turns_begun(battle) == 1


@pytest.mark.parametrize("name", ["us", "ru", "de", "fr"])
def test_keys_rebound_with_the_first_release_stay(hands, switch, name):
    (path,) = (Path(__file__).parents[1] / "samples" / "release-1").rglob("settings.toml")
    hands.app.change_settings(keys=load_toml(Settings, path).keys)
    switch(name)
    assert action_at(hands, "u") == "undo"
    assert labels(hands, "agent_lamp") == "F3"


@pytest.mark.parametrize(
    ("name", "chosen", "place"), [("ru", "у", "e"), ("de", "ü", "["), ("de", "y", "z"), ("fr", "z", "w")]
)
def test_a_key_stored_by_what_it_types_stays_and_leaves_no_action_without(hands, switch, name, chosen, place):
    switch(name)
    hands.app.change_settings(keys={"fire": chosen})
    assert action_at(hands, place) == "fire"
    bound = [
        key for action, key in keys.bindings(hands.app.settings).items() if "battle" in keys.modes_of(action)
    ]
    assert all(bound)
    assert len(set(bound)) == len(bound)


def test_a_key_rebound_in_one_alphabet_works_in_the_other(hands, switch):
    hands.app.change_settings(keys={"hint": "ü"})
    switch("ru")
    hands.press("Settings", "key fire")
    hands.key("г")
    assert hands.app.settings.keys == {"hint": "ü", "fire": "u"}
    assert labels(hands, "fire", "hint") == "Г Ш"
    switch("de")
    assert labels(hands, "fire", "hint") == "U Ü"


def test_undo_can_be_put_back_on_z_on_a_french_keyboard(hands, switch):
    switch("fr")
    hands.press("Settings", "key undo")
    hands.key("z")
    assert labels(hands, "undo", "pan_up") == "Z W"


@pytest.mark.parametrize(
    ("name", "key", "shift"),
    [("fr", "2", False), ("fr", "2", True), ("lt", "č", False), ("us", "[2]", False)],
)
def test_a_number_picks_a_choice(hands, switch, name, key, shift):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(hands, game)
    switch(name)
    hands.key("f")
    hands.settle()
    hands.key(key, shift=shift)
    assert game.state.scene.scene == "second"


def test_the_keypad_zooms_unless_its_key_was_given_away(hands, position):
    battle = position(*DUEL)
    hands.app.draw()
    camera = hands.battle.view.camera
    level = camera.level
    hands.key("[+]", "[+]", "[-]")
    assert camera.level == level + 1
    hands.app.change_settings(keys={"end_turn": "[+]"})
    hands.key("[+]")
    assert (camera.level, turns_begun(battle)) == (level + 1, 1)


@pytest.mark.parametrize(
    "mod",
    [*COMMANDS, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LCTRL | pygame.KMOD_RALT],
)
def test_no_plain_key_acts_under_a_modifier(hands, position, mod):
    battle = position(*DUEL)
    hands.key("e", "n", "escape", "tab", mod=mod)
    assert (turns_begun(battle), hands.battle.commander.selection, hands.battle.gui.focus) == (0, (), None)
    assert hands.app.scene is hands.battle


def test_the_locks_are_not_modifiers_and_a_modifier_that_was_bound_stays(hands, position):
    battle = position(*DUEL)
    hands.key("e", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    hands.app.change_settings(keys={"end_turn": "right ctrl"})
    hands.key("right ctrl", mod=pygame.KMOD_RCTRL)
    assert turns_begun(battle) == 2


def test_altgr_and_q_does_not_quit(hands):
    hands.key("q", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert hands.app.running


@pytest.mark.parametrize("mod", COMMANDS)
@pytest.mark.parametrize(("name", "letters"), [("us", "zsq"), ("ru", "яый"), ("de", "zsq"), ("fr", "zsq")])
def test_undo_save_and_quit_in_a_battle(hands, position, switch, mod, name, letters):
    battle, (undo, save, leave) = position(*DUEL), letters
    switch(name)
    hands.tap("a", (13, 10))
    hands.key(undo, mod=mod, shift=True)
    assert battle.state.ship("a").at != (10, 10)
    hands.key(undo, mod=mod)
    assert battle.state.ship("a").at == (10, 10)
    hands.key(save, mod=mod)
    hands.type("Kept")
    assert "Saved as kept" in hands.app.toast_text
    hands.key(leave, mod=mod)
    assert not hands.app.running


def test_undo_and_save_in_an_adventure_and_from_its_menu(hands):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(hands, game)
    steps = len(game.log.steps)
    hands.key("c")
    assert len(game.log.steps) == steps + 1
    hands.key("z", mod=pygame.KMOD_LCTRL)
    assert len(game.log.steps) == steps
    hands.key("escape")
    hands.key("s", mod=pygame.KMOD_LCTRL)
    hands.type("Kept")
    assert "Saved as kept" in hands.app.toast_text


def test_undo_save_and_quit_in_the_fleet_builder(hands):
    hands.press("Fleet builder", "stock rowanian", "ship 0")
    builder = hands.app.scene
    whole = builder.fleet
    hands.press("Remove")
    hands.key("z", mod=pygame.KMOD_LCTRL)
    assert builder.fleet == whole
    hands.press("ship 0", "Remove")
    hands.key("q", mod=pygame.KMOD_LCTRL)
    hands.press("Keep editing")
    hands.key("s", mod=pygame.KMOD_LCTRL)
    assert (builder.unsaved, hands.app.toast_text, hands.app.running) == (None, "Saved.", True)
