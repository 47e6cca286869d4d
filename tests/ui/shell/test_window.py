"""Small laptops, and displays with several pixels to a point."""

import subprocess
from types import SimpleNamespace

import pygame
import pytest

from game.storage.mods import mods_folder
from game.ui.shell import window
from game.ui.shell.dialogs import Message


class DenseWindow:
    """As SDL gives it on Retina, or on Windows above 100%."""

    def __init__(self, pixels, density):
        self.size, self.minimum_size = tuple(round(side / density) for side in pixels), (0, 0)
        self._surface = pygame.Surface(pixels)

    def get_surface(self):
        return self._surface


@pytest.mark.parametrize(
    ("pixels", "density", "percent", "scale"),
    [
        ((1366, 697), 1, None, 0.95),
        ((1366, 679), 1.25, None, 0.9),
        ((1920, 974), 1.5, None, 1.35),
        ((1920, 974), 1.5, 200, 1.35),
        ((1920, 991), 1.25, None, 1.25),
        ((2880, 1590), 2, None, 2),
        ((2880, 1590), 2, 100, 2),
        ((4352, 2448), 2, None, 2.5),
    ],
)
def test_the_interface_is_the_systems_size_as_far_as_it_fits(pixels, density, percent, scale):
    dense = DenseWindow(pixels, density)
    assert window.scale_in(dense, percent) == scale
    window.keep_legible(dense)
    assert all(least <= side for least, side in zip(dense.minimum_size, dense.size, strict=True))


@pytest.mark.parametrize(
    ("system", "reported", "density", "points", "is_maximised"),
    [
        ("linux", (1366, 768), 1, (1161, 653), True),
        ("linux", (1920, 1080), 1, (1632, 918), False),
        ("win32", (1920, 1080), 1.5, (1088, 612), True),
        ("win32", (1920, 1080), 1.25, (1306, 734), False),
        ("darwin", (1728, 1117), 2, (1469, 949), False),
    ],
)
def test_the_first_window_leaves_room_for_the_systems_bars(
    monkeypatch, system, reported, density, points, is_maximised
):
    maximised = []

    class Window(pygame.Window):
        def maximize(self):
            maximised.append(self)

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [reported])
    monkeypatch.setattr(window, "density", lambda _: density)
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform=system))
    opened = window.open_window(None)
    size = opened.size
    opened.destroy()
    assert (size, bool(maximised)) == (points, is_maximised)


@pytest.mark.parametrize(("pixels", "density"), [((1920, 974), 1.5), ((2560, 1440), 2)])
def test_a_click_lands_on_what_is_drawn_under_it(driver, monkeypatch, pixels, density):
    app = driver.app
    with monkeypatch.context() as patch:
        patch.setattr(app, "window", DenseWindow(pixels, density))
        x, y = driver.control("Settings").rect.center
        driver.click((round(x * app.scale / density), round(y * app.scale / density)))
        assert app.scene.title == "Settings"
        moved = window.in_pixels(pygame.Event(pygame.MOUSEMOTION, pos=(100, 20), rel=(-4, 2)), app.window)
        assert (moved.pos, moved.rel) == ((100 * density, 20 * density), (-4 * density, 2 * density))


@pytest.mark.parametrize(
    ("system", "program"), [("darwin", ["open"]), ("linux", ["xdg-open"]), ("win32", [])]
)
def test_the_mods_folder_opens_in_the_file_manager(driver, monkeypatch, system, program):
    started = []
    monkeypatch.setattr("game.ui.shell.desktop.sys", SimpleNamespace(platform=system))
    monkeypatch.setattr("os.startfile", lambda path: started.append([path]), raising=False)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    driver.press("Mods", "Open the folder")
    assert started == [[*program, str(mods_folder())]]


def test_with_no_file_manager_the_folder_is_named(driver, monkeypatch):
    monkeypatch.setattr("game.ui.shell.desktop.sys", SimpleNamespace(platform="linux"))
    monkeypatch.setenv("PATH", "")
    driver.press("Mods", "Open the folder")
    assert isinstance(driver.app.scene, Message)
