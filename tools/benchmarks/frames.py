"""Frame times at 1080p, from input event to flip."""

import math
import statistics
import threading
import time
from collections.abc import Callable, Iterator

import pygame
from screen_tour.input_driver import InputDriver

from benchmarks.battles import melee
from benchmarks.figure import Figure, milliseconds, percentile_95
from game.battle.game import Battle
from game.battle.rules import legality
from game.library.library import Library
from game.session.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.battle.table import pieces
from game.ui.battle.table.visual_drawing import Fireball, Sparks
from game.ui.battle.table.weapons import Shot
from game.ui.kit import theme
from game.ui.screens import Screens
from game.ui.shell.main_loop import MainLoop

_FRAMES = 300
_FRAME = 1 / 60
_NOTCHES = 8


def open_battle(library: Library, battle: Battle, app: MainLoop | None = None) -> InputDriver:
    app = app or MainLoop(library, Screens, (1920, 1080))
    app.scenes.clear()
    app.push(BattleScreen(app, Session([battle])))
    driver = InputDriver(app)
    driver.settle()
    driver.look()
    return driver


def _frame(app: MainLoop) -> None:
    app.advance(_FRAME)
    app.draw(_FRAME)
    app.window.flip()


def _with_effects(driver: InputDriver, nudge: Callable[[int], object]) -> list[float]:
    """A shot and an explosion begin every half second, so that some are always playing."""
    view, times = driver.battle.view, []
    ships, views = view.playback.state.ships, set()
    for frame in range(_FRAMES):
        if frame % 30 == 0:
            shooter, target = ships[frame % len(ships)], ships[-1 - frame % len(ships)]
            view.playback.effects.show(
                Shot(shooter.faction.style.weapon, shooter.at, target.at, theme.FIRE), 0.42
            )
            view.playback.effects.show(Fireball(target.at, 3, frame), 1.0)
            view.playback.effects.show(Sparks(target.at, 3, theme.FIRE, frame), 0.9)
        started = time.perf_counter()
        nudge(frame)
        _frame(driver.app)
        times.append((time.perf_counter() - started) * 1000)
        views.add((view.camera.centre, view.camera.level))
    if len(views) == 1:
        raise RuntimeError("the camera never moved")
    return times


def _panning(driver: InputDriver) -> list[float]:
    """Round a small circle, so that every ship stays in view."""
    x, y = driver.battle.view.camera.viewport.center
    driver.move((x, y))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    times = _with_effects(
        driver, lambda n: driver.move((x + round(28 * math.sin(n / 4)), y + round(28 * math.cos(n / 4))))
    )
    driver.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    return times


def _zooming(driver: InputDriver) -> list[float]:
    """Ten notches a second: eight in, then eight out."""
    camera, levels = driver.battle.view.camera, set()

    def turn_wheel(frame: int) -> None:
        levels.add(camera.level)
        if frame % 6 == 0:
            driver.wheel(1 if frame // (6 * _NOTCHES) % 2 == 0 else -1)

    times = _with_effects(driver, turn_wheel)
    if len(levels) <= _NOTCHES:
        raise RuntimeError(f"the table showed only {len(levels)} steps of zoom")
    return times


def _bare_loop(driver: InputDriver) -> list[float]:
    view, window = driver.battle.view, driver.app.window
    surface = window.get_surface()
    background = surface.copy()
    camera = view.camera
    sprites = [
        (sprite, camera.to_screen(ship.at))
        for ship in view.playback.state.ships
        for sprite in view.miniatures.layers(pieces.Figure.of(ship), ship.heading, camera.ppi, camera.zoom)
        if sprite
    ]

    def frame() -> None:
        surface.blit(background)
        for sprite, at in sprites:
            surface.blit(sprite, at)
        window.flip()

    return [milliseconds(frame) for _ in range(_FRAMES)]


def _hovering(driver: InputDriver) -> tuple[list[float], int]:
    """Frames in which the pointer lands on a new target, and how many of them lacked its odds."""
    screen, times, late = driver.battle, [], 0
    state = screen.controller.state
    for ship in state.ships_of(state.progress.to_act)[::6]:
        screen.controller.select(ship.id)
        _frame(driver.app)
        shots = [command for command in legality.aimed_commands(state, ship) if command.do == "fire"]
        for target in [*(state.ship(shot.target) for shot in shots[:4]), *screen.controller.tool.further[:2]]:
            pixel, started = screen.view.camera.to_screen(target.at), time.perf_counter()
            driver.move(pixel)
            _frame(driver.app)
            times.append((time.perf_counter() - started) * 1000)
            late += not ((intent := screen.pointing.intent) and intent.card and intent.card.chances)
    return times, late


def _idle_share(driver: InputDriver) -> float:
    driver.battle.controller.select()
    driver.settle()
    driver.look()
    threading.Timer(4, driver.app.stop).start()
    started, used = time.perf_counter(), time.process_time()
    driver.app.run()
    driver.app.running = True  # a stopped window takes no input, and the next table would stand still
    return 100 * (time.process_time() - used) / (time.perf_counter() - started)


def measure(library: Library) -> Iterator[Figure]:
    driver = open_battle(library, melee(library, 500))
    panning, bare = _panning(driver), statistics.median(_bare_loop(driver))
    yield Figure("500 ships, panning: 95th percentile frame", percentile_95(panning), "ms", 16)
    yield Figure("500 ships, panning: median frame", statistics.median(panning), "ms")
    yield Figure("500 sprites, bare loop: median frame", bare, "ms")
    yield Figure(
        "500 ships, panning: median against the bare loop", statistics.median(panning) / bare, "×", 3
    )
    hovering, late = _hovering(driver)
    yield Figure(
        "500 ships, hover to odds and rings: 95th percentile frame", percentile_95(hovering), "ms", 16
    )
    yield Figure(f"500 ships, hovers of {len(hovering)} whose odds missed the frame", late, "", 0)
    yield Figure("500 ships, idle: share of a core", _idle_share(driver), "%", 5)
    driver = open_battle(library, melee(library, 2000), driver.app)
    yield Figure("2,000 ships, panning: 95th percentile frame", percentile_95(_panning(driver)), "ms", 33)
    bare, zooming = statistics.median(_bare_loop(driver)), _zooming(driver)
    yield Figure("2,000 sprites, bare loop: median frame", bare, "ms")
    yield Figure("2,000 ships, zooming: 95th percentile frame", percentile_95(zooming), "ms", 33)
    yield Figure("2,000 ships, zooming: median frame", statistics.median(zooming), "ms")
    yield Figure(
        "2,000 ships, zooming: 95th percentile against the bare loop", percentile_95(zooming) / bare, "×", 1.6
    )


def exercise(driver: InputDriver) -> None:
    """Pan and zoom, to fill every store of pictures."""
    _panning(driver)
    _zooming(driver)
