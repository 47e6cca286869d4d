import pygame
import pytest
from screen_tour.input_driver import InputDriver
from screen_tour.positions import tour_library

from game.cases.running import run_case
from game.session.session import Session
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.starfield import Starfield
from game.ui.battle.screen import BattleScreen
from game.ui.battle.table.ground import Ground
from game.ui.menus.main_menu import MainMenu
from game.ui.screens import Screens
from game.ui.shell.main_loop import MainLoop


@pytest.fixture(scope="session")
def library():
    return tour_library()


class CoarseStudio(SpriteCache):
    """Fine art would be a third of these tests' time, and has tests of its own."""

    def _best(self, store, key, sizes, wanted, make):
        return super()._best(store, key, sizes[:1], wanted, make)

    def forget_hulls(self):
        pass


class HeadlessDriver(InputDriver):
    """Everything is drawn, but no pixel is kept until a test looks: copying them is most of a frame."""

    def post(self, kind, **details):
        self.app.window.get_surface().set_clip(0, 0, 1, 1)
        super().post(kind, **details)

    def look(self):
        self.app.window.get_surface().set_clip(None)
        return super().look()


@pytest.fixture(scope="session")
def art():
    """Generated art is slow to make and the same for every test."""
    return CoarseStudio(), Starfield(3)


@pytest.fixture
def launch(library, art, monkeypatch, home):
    monkeypatch.setattr("game.ui.menus.miniatures.photo_picker.usual_folders", lambda: {"Home": home})
    monkeypatch.setattr("game.ui.shell.app.release_free_pages", lambda: None)  # the next test wants them back
    opened = []

    def launch(size=(1280, 720)):
        app = MainLoop(library, Screens, size)
        app.sprite_cache, app.starfield = art
        pygame.event.clear()
        app.push(MainMenu(app))
        opened.append(HeadlessDriver(app))
        return opened[-1]

    yield launch
    for driver in opened:
        driver.app.scene.gui.stop_editing(keep=False)
        driver.close()


@pytest.fixture
def driver(launch):
    return launch()


@pytest.fixture
def position(driver, library, tmp_path):
    """Opens a written position on the battle screen, with animations off, and returns its battle."""

    def position(*ships, factions=("none", "none"), extra="", seed=0):
        rows = ",\n".join(f"{{ {ship} }}" for ship in ships)
        path = tmp_path / "position.toml"
        path.write_text(f"factions = {list(factions)}\nships = [{rows}]\n{extra}", encoding="utf-8")
        battle = run_case(path, library).battle
        battle.seed = seed
        driver.app.change_settings(animation="off", confirm_end_turn=False)
        driver.app.push(BattleScreen(driver.app, Session([battle])))
        return battle

    return position


@pytest.fixture
def no_ground(monkeypatch):
    """For tests that play a long time. The ground is a fifth of a frame, and no input depends on it."""
    monkeypatch.setattr(Ground, "draw", lambda *_: None)


@pytest.fixture
def fixed_dice(monkeypatch):
    """Battles started from the menus get seeds 1, 2, 3..."""
    seeds = iter(range(1, 100))
    monkeypatch.setattr("game.battle.game.new_seed", lambda: next(seeds))
