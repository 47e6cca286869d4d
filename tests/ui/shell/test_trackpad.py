import pygame
import pytest
from screen_tour.scenario_editor import editor_of
from screen_tour.screens import SCREENS

from game.ui.shell import wheel


@pytest.fixture(autouse=True)
def as_on_macos(driver, monkeypatch):
    monkeypatch.setattr(wheel, "_SWIPE_POINTS", 10)
    yield
    pygame.key.set_mods(0)


def scroll(driver, x, y, whole=0, mod=0):
    """SDL adds the shares up, and gives `whole` when they come to a notch."""
    pygame.key.set_mods(mod)
    driver.post(pygame.MOUSEWHEEL, x=0, y=whole, precise_x=x, precise_y=y)


@pytest.fixture(params=["moving", "empty-scenario"])
def camera(request, driver):
    SCREENS[request.param](driver)
    driver.app.draw()
    camera = driver.battle.view.camera if request.param == "moving" else editor_of(driver).table.camera
    camera.show_table()
    driver.move(camera.viewport.center)
    return camera


def test_a_swipe_pans_the_table_to_its_end_and_a_wheel_then_zooms(driver, camera):
    x, y = camera.centre
    scroll(driver, 0, -0.3)
    scroll(driver, 0, -2.0, whole=-2)
    scroll(driver, 1.5, 0)
    assert (camera.level, camera.centre) == (0, pytest.approx((x + 15 / camera.zoom, y + 23 / camera.zoom)))
    driver.wait(0.5)
    driver.wheel(1)
    assert camera.level == 1


def test_a_pinch_or_a_smooth_wheel_zooms_and_shift_pans(driver, camera):
    for eighth in range(1, 9):
        scroll(driver, 0, 0.125, whole=eighth // 8)
    assert camera.level == 1
    before = camera.centre
    scroll(driver, 0, 1.0, whole=1, mod=pygame.KMOD_LSHIFT)
    assert (camera.level, camera.centre[1]) == (1, pytest.approx(before[1] - 48 / camera.zoom))
    for mod in (pygame.KMOD_LCTRL, pygame.KMOD_LGUI):
        scroll(driver, 0.1, 1.1, whole=1, mod=mod)
    assert camera.level == 3


@pytest.mark.parametrize("key", ["escape", "d"])
def test_a_swipe_looks_round_an_adventures_map_until_play_calls_the_view_back(driver, key):
    SCREENS["agent-exploring"](driver)
    driver.settle()
    screen = driver.adventure
    view = screen.board.view
    driver.move(view.area.center)
    driver.wait(2)
    (x, y), size = view.pixel((0, 0)), view.size
    scroll(driver, 6.1, 0)
    driver.move(view.area.center)
    driver.wait(2)
    driver.app.draw()
    assert (view.pixel((0, 0)), view.size) == (pytest.approx((x - 61, y), abs=1), size)
    driver.key(key)
    driver.wait(2)
    assert driver.app.scene is screen
    assert view.pixel((0, 0)) == pytest.approx((x, y), abs=size * (key == "d"))


def test_a_list_follows_the_fingers(driver):
    SCREENS["rules"](driver)
    driver.app.draw()
    page = max(driver.app.scene.gui.scrolls.values(), key=lambda each: each.content)
    driver.move(page.rect.center)
    before = page.offset
    scroll(driver, 0, -0.3)
    assert page.offset == pytest.approx(before + 3)
    driver.wait(0.5)
    driver.wheel(-1)
    assert page.offset == pytest.approx(before + 51)
