import pytest

from game.session.session import Session
from game.ui.kit.painter import Painter


@pytest.fixture
def open_game(driver, monkeypatch):
    monkeypatch.setattr("game.ui.menus.main_menu.MainMenu._paint_scenery", lambda *_: None)

    def open_game(game):
        driver.app.open.game(Session([game]))
        driver.settle()
        return driver.adventure

    return open_game


@pytest.fixture
def drawn(driver, monkeypatch):
    """The first argument of each call of one of the painter's methods, in a frame."""

    def drawn(method):
        calls = []
        with monkeypatch.context() as patch:
            patch.setattr(Painter, method, lambda _, first, *a, **k: calls.append(first))
            driver.app.draw()
        return calls

    return drawn
