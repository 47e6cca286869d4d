"""Typing, selecting, the clipboard and input methods."""

import pygame
import pytest

from game.packs.schema import MAX_NAME_LENGTH
from game.ui.shell.dialogs import NamePrompt

CTRL = pygame.KMOD_LCTRL


@pytest.fixture
def names(driver):
    """What a prompt that opens with "Red Fleet" has accepted."""
    accepted = []
    driver.app.push(NamePrompt(driver.app, "Rename", "Red Fleet", "Rename", accepted.append))
    driver.app.draw()
    return accepted


def write(driver, text):
    driver.post(pygame.TEXTINPUT, text=text)


def editor(driver):
    return driver.app.scene.gui.editor


def after(driver, text):
    """The pixel that follows this much of the line."""
    driver.app.draw()
    area = editor(driver).area
    return area.x + 10 + driver.app.scene.gui.paint.width(text), area.centery


def test_keys_move_select_and_delete(driver, names):
    driver.key("left", "delete")
    write(driver, "B")
    driver.key("end", "backspace")
    assert editor(driver).text == "Bed Flee"
    driver.key("left", mod=CTRL, shift=True)
    driver.key("right", shift=True)
    assert editor(driver).selected == "lee"
    driver.key("right")
    driver.key("backspace", mod=CTRL)
    driver.type("pan")
    assert names == ["Bed pan"]


def test_the_mouse_places_the_caret_and_selects(driver, names):
    driver.drag(after(driver, "R"), after(driver, "Red F"))
    assert editor(driver).selected == "ed F"
    for clicks, selected in ((1, ""), (2, "Fleet"), (3, "Red Fleet")):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=after(driver, "Red Fl"), button=1, clicks=clicks)
        assert editor(driver).selected == selected


@pytest.mark.parametrize("mod", [CTRL, pygame.KMOD_LGUI])
def test_copy_cut_paste_and_undo(driver, names, mod):
    driver.key("x", mod=mod)
    assert (editor(driver).text, pygame.scrap.get_text()) == ("", "Red Fleet")
    driver.key("v", "v", "a", "c", mod=mod)
    assert pygame.scrap.get_text() == "Red FleetRed Fleet"
    driver.key("z", mod=mod)
    assert editor(driver).text == "Red Fleet"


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
def test_pasted_text_is_as_good_as_clean(driver, names, pasted, clean):
    pygame.scrap.put_text(pasted)
    driver.key("v", mod=CTRL)
    assert editor(driver).text == clean
    driver.key("return")
    assert names == [clean]


def test_an_input_method_keeps_its_keys_until_it_has_settled(driver, names):
    driver.post(pygame.TEXTEDITING, text="かん", start=2, length=0)
    driver.key("backspace", "escape", "return")
    assert (editor(driver).text, names) == ("Red Fleet", [])
    driver.type("艦")
    assert names == ["艦"]


def test_holding_enter_does_not_answer_the_prompt_that_it_opened(driver, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="z", player=2, spec="d6", at=[44,32]')
    driver.key("escape")
    driver.app.scene.gui.focus = "Save"
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert isinstance(driver.app.scene, NamePrompt)


def test_resizing_and_rescaling_keep_the_text_and_the_focus(driver, names):
    write(driver, "Half")
    before = editor(driver).area
    driver.resize((1920, 1080))
    driver.app.draw()
    driver.app.change_settings(interface_scale=150)
    driver.app.draw()
    assert editor(driver).area.size == (before.w * 1.5, before.h * 1.5)
    driver.type(" done")
    assert names == ["Half done"]


def test_text_input_is_on_only_in_a_text_box(launch, monkeypatch):
    system = {"is_on": True}
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: system.update(is_on=True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: system.update(is_on=False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: system.update(rect=rect))
    driver = launch()
    driver.press("Custom battle")
    assert not system["is_on"]
    driver.press("Name 1")
    for size in ((1280, 720), (1920, 1080)):
        driver.resize(size)
        field = driver.control("Name 1").rect
        assert system == {"is_on": True, "rect": driver.app.scene.gui.paint.pixels(field)}
    driver.key("escape")
    assert not system["is_on"]
