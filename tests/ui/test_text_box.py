"""Typing, selecting, the clipboard and input methods."""

import pygame
import pytest

from game.content.schema import MAX_NAME_LENGTH
from game.ui.dialogs import NamePrompt

CTRL = pygame.KMOD_LCTRL


@pytest.fixture
def names(hands):
    """What a prompt that opens with "Red Fleet" has accepted."""
    accepted = []
    hands.app.push(NamePrompt(hands.app, "Rename", "Red Fleet", "Rename", accepted.append))
    hands.app.draw()
    return accepted


def write(hands, text):
    hands.post(pygame.TEXTINPUT, text=text)


def editor(hands):
    return hands.app.scene.gui.editor


def after(hands, text):
    """The pixel that follows this much of the line."""
    hands.app.draw()
    area = editor(hands).area
    return area.x + 10 + hands.app.scene.gui.paint.width(text), area.centery


def test_keys_move_select_and_delete(hands, names):
    hands.key("left", "delete")
    write(hands, "B")
    hands.key("end", "backspace")
    assert editor(hands).text == "Bed Flee"
    hands.key("left", mod=CTRL, shift=True)
    hands.key("right", shift=True)
    assert editor(hands).selected == "lee"
    hands.key("right")
    hands.key("backspace", mod=CTRL)
    hands.type("pan")
    assert names == ["Bed pan"]


def test_the_mouse_places_the_caret_and_selects(hands, names):
    hands.drag(after(hands, "R"), after(hands, "Red F"))
    assert editor(hands).selected == "ed F"
    for clicks, selected in ((1, ""), (2, "Fleet"), (3, "Red Fleet")):
        hands.post(pygame.MOUSEBUTTONDOWN, pos=after(hands, "Red Fl"), button=1, clicks=clicks)
        assert editor(hands).selected == selected


@pytest.mark.parametrize("mod", [CTRL, pygame.KMOD_LGUI])
def test_copy_cut_paste_and_undo(hands, names, mod):
    hands.key("x", mod=mod)
    assert (editor(hands).text, pygame.scrap.get_text()) == ("", "Red Fleet")
    hands.key("v", "v", "a", "c", mod=mod)
    assert pygame.scrap.get_text() == "Red FleetRed Fleet"
    hands.key("z", mod=mod)
    assert editor(hands).text == "Red Fleet"


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("Zoë\n", "Zoë"),
        ("\ufeff192.0.2.7:5000\u200e\r\n", "192.0.2.7:5000"),
        ("Grey\u00a0Fleet\tof\nZoe\u0308", "Grey Fleet of Zoë"),
        (" " * 80 + "x" * 100_000, "x" * MAX_NAME_LENGTH),
        ("\u200b\n", "Red Fleet"),
    ],
    ids=["newline", "address", "spaces", "long", "nothing"],
)
def test_pasted_text_is_as_good_as_clean(hands, names, pasted, clean):
    pygame.scrap.put_text(pasted)
    hands.key("v", mod=CTRL)
    assert editor(hands).text == clean
    hands.key("return")
    assert names == [clean]


def test_an_input_method_keeps_its_keys_until_it_has_settled(hands, names):
    hands.post(pygame.TEXTEDITING, text="かん", start=2, length=0)
    hands.key("backspace", "escape", "return")
    assert (editor(hands).text, names) == ("Red Fleet", [])
    hands.type("艦")
    assert names == ["艦"]


def test_holding_enter_does_not_answer_the_prompt_that_it_opened(hands, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="z", player=2, spec="d6", at=[44,32]')
    hands.key("escape")
    hands.app.scene.gui.focus = "Save"
    for _ in range(3):
        hands.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert isinstance(hands.app.scene, NamePrompt)


def test_resizing_and_rescaling_keep_the_text_and_the_focus(hands, names):
    write(hands, "Half")
    before = editor(hands).area
    hands.resize((1920, 1080))
    hands.app.draw()
    hands.app.change_settings(interface_scale=150)
    hands.app.draw()
    assert editor(hands).area.size == (before.w * 1.5, before.h * 1.5)
    hands.type(" done")
    assert names == ["Half done"]


def test_text_input_is_on_only_in_a_text_box(launch, monkeypatch):
    system = {"is_on": True}
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: system.update(is_on=True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: system.update(is_on=False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: system.update(rect=rect))
    hands = launch()
    hands.press("Custom battle")
    assert not system["is_on"]
    hands.press("Name 1")
    for size in ((1280, 720), (1920, 1080)):
        hands.resize(size)
        field = hands.control("Name 1").rect
        assert system == {"is_on": True, "rect": hands.app.scene.gui.paint.pixels(field)}
    hands.key("escape")
    assert not system["is_on"]
