"""Resident memory, with the window at 1080p."""

from collections.abc import Iterator

import psutil

from benchmarks.battles import melee, skirmish
from benchmarks.figure import Figure
from benchmarks.frames import exercise, open_battle
from game.battle.game import Battle
from game.library.library import Library
from game.session.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.menus.main_menu import MainMenu
from game.ui.screens import Screens
from game.ui.shell.main_loop import MainLoop

_BATTLES = 20


def _megabytes() -> float:
    return float(psutil.Process().memory_info().rss) / 1e6


def _watch_battle(library: Library, app: MainLoop, number: int) -> float:
    """Two captains play on the real screen, drawn at a low rate. Returns the most memory seen."""
    setup = skirmish(library, number).with_computer(1, "captain").with_computer(2, "captain")
    battle = Battle.start(setup, number)
    app.scenes[:] = [BattleScreen(app, Session([battle]))]
    most = 0.0
    while not app.scene.is_overlay:
        app.advance(0.33)
        app.draw()
        most = max(most, _megabytes())
    return most


def measure_skirmishes(library: Library) -> Iterator[Figure]:
    app = MainLoop(library, Screens, (1920, 1080))
    app.change_settings(animation="fast")
    peaks = [_watch_battle(library, app, number) for number in range(_BATTLES)]
    yield Figure("memory, one skirmish", peaks[0], "MB", 200)
    yield Figure(f"memory, the most in {_BATTLES} skirmishes", max(peaks), "MB", 200)
    yield Figure("memory, growth from battles 6–10 to 16–20", max(peaks[-5:]) - max(peaks[5:10]), "MB", 10)
    app.scenes[:] = [MainMenu(app)]
    app.advance(0)
    app.draw()
    while app.sprite_cache.is_behind:
        app.draw()
    app.go_home()  # in play the menu is painted long before, so what painting leaves is not counted
    yield Figure("memory, back at the menu after them", _megabytes(), "MB")


def measure_armada(library: Library) -> Iterator[Figure]:
    driver = open_battle(library, melee(library, 2000))
    exercise(driver)
    yield Figure("memory, 2,000 ships after panning and zooming", _megabytes(), "MB", 400)
