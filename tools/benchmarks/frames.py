"""Frame times at 1080p, from input event to flip."""

import math
import statistics
import threading
import time
from collections.abc import Callable, Iterator

import pygame
from tour.hands import Hands

from benchmarks.battles import melee
from benchmarks.figure import Figure, milliseconds, percentile_95
from game.battle import legality
from game.battle.battle import Battle
from game.content.library import Library
from game.play.session import Session
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.kit import theme
from game.ui.table.looks import Fireball, Sparks
from game.ui.table.weapons import Shot

_FRAMES = 300
_FRAME = 1 / 60


def open_battle(library: Library, battle: Battle, app: App | None = None) -> Hands:
    app = app or App(library, (1920, 1080))
    app.scenes.clear()
    app.push(BattleScreen(app, Session([battle])))
    hands = Hands(app)
    hands.settle()
    hands.look()
    return hands


def _frame(app: App) -> None:
    app.advance(_FRAME)
    app.draw(_FRAME)
    app.window.flip()


def _with_effects(hands: Hands, nudge: Callable[[int], object]) -> list[float]:
    """A shot and an explosion begin every half second, so that some are always playing."""
    view, times = hands.battle.view, []
    ships = view.stage.state.ships
    for frame in range(_FRAMES):
        if frame % 30 == 0:
            shooter, target = ships[frame % len(ships)], ships[-1 - frame % len(ships)]
            view.stage.effects.show(
                Shot(shooter.faction.style.weapon, shooter.at, target.at, theme.FIRE), 0.42
            )
            view.stage.effects.show(Fireball(target.at, 3, frame), 1.0)
            view.stage.effects.show(Sparks(target.at, 3, theme.FIRE, frame), 0.9)
        started = time.perf_counter()
        nudge(frame)
        _frame(hands.app)
        times.append((time.perf_counter() - started) * 1000)
    return times


def _panning(hands: Hands) -> list[float]:
    """Round a small circle, so that every ship stays in view."""
    x, y = hands.battle.view.camera.viewport.center
    hands.move((x, y))
    hands.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    times = _with_effects(
        hands, lambda n: hands.move((x + round(28 * math.sin(n / 4)), y + round(28 * math.cos(n / 4))))
    )
    hands.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    return times


def _zooming(hands: Hands) -> list[float]:
    """Ten notches a second: eight in, then eight out."""
    return _with_effects(hands, lambda n: hands.wheel(1 if n // 48 % 2 == 0 else -1) if n % 6 == 0 else None)


def _bare_loop(hands: Hands) -> list[float]:
    view, window = hands.battle.view, hands.app.window
    surface = window.get_surface()
    background = surface.copy()
    sprites = [
        (
            view.miniatures.sprite(ship.spec, ship.player, ship.player, ship.heading, view.camera.ppi),
            view.camera.to_screen(ship.at),
        )
        for ship in view.stage.state.ships
    ]

    def frame() -> None:
        surface.blit(background)
        for sprite, at in sprites:
            surface.blit(sprite, at)
        window.flip()

    return [milliseconds(frame) for _ in range(_FRAMES)]


def _hovering(hands: Hands) -> tuple[list[float], int]:
    """Frames in which the pointer lands on a new target, and how many of them lacked its odds."""
    screen, times, late = hands.battle, [], 0
    state = screen.commander.state
    for ship in state.ships_of(state.progress.to_act)[::6]:
        screen.commander.select(ship.id)
        _frame(hands.app)
        for shot in [command for command in legality.aimed_commands(state, ship) if command.do == "fire"][:4]:
            pixel, started = screen.view.camera.to_screen(state.ship(shot.target).at), time.perf_counter()
            hands.move(pixel)
            _frame(hands.app)
            times.append((time.perf_counter() - started) * 1000)
            late += not ((intent := screen.pointing.intent) and intent.card and intent.card.chances)
    return times, late


def _idle_share(hands: Hands) -> float:
    hands.battle.commander.select()
    hands.settle()
    hands.look()
    threading.Timer(4, hands.app.stop).start()
    started, used = time.perf_counter(), time.process_time()
    hands.app.run()
    return 100 * (time.process_time() - used) / (time.perf_counter() - started)


def measure(library: Library) -> Iterator[Figure]:
    hands = open_battle(library, melee(library, 500))
    panning, bare = _panning(hands), statistics.median(_bare_loop(hands))
    yield Figure("500 ships, panning: 95th percentile frame", percentile_95(panning), "ms", 16)
    yield Figure("500 ships, panning: median frame", statistics.median(panning), "ms")
    yield Figure("500 sprites, bare loop: median frame", bare, "ms")
    yield Figure(
        "500 ships, panning: median against the bare loop", statistics.median(panning) / bare, "×", 3
    )
    hovering, late = _hovering(hands)
    yield Figure(
        "500 ships, hover to odds and rings: 95th percentile frame", percentile_95(hovering), "ms", 16
    )
    yield Figure(f"500 ships, hovers of {len(hovering)} whose odds missed the frame", late, "", 0)
    yield Figure("500 ships, idle: share of a core", _idle_share(hands), "%", 5)
    hands = open_battle(library, melee(library, 2000), hands.app)
    yield Figure("2,000 ships, panning: 95th percentile frame", percentile_95(_panning(hands)), "ms", 33)
    yield Figure("2,000 sprites, bare loop: median frame", statistics.median(_bare_loop(hands)), "ms")
    yield Figure("2,000 ships, zooming: 95th percentile frame", percentile_95(_zooming(hands)), "ms", 33)


def exercise(hands: Hands) -> None:
    """Pan and zoom, to fill every store of pictures."""
    _panning(hands)
    _zooming(hands)
