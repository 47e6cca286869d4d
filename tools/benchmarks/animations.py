"""How long a computer's activation takes to watch, and the frames of close-ups and volleys."""

import statistics
import time
from collections.abc import Iterator

from screen_tour.film import clash_between
from screen_tour.input_driver import InputDriver

from benchmarks.battles import melee
from benchmarks.figure import Figure, percentile_95
from benchmarks.frames import open_battle
from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model.events import Activated
from game.library.library import Library

_FRAME = 1 / 60
_CLASHES_DRAWN = 1


def _frame(driver: InputDriver, *, is_drawn: bool = True) -> float:
    started = time.perf_counter()
    driver.app.advance(_FRAME)
    if is_drawn:
        driver.app.draw(_FRAME)
        driver.app.window.flip()
    return (time.perf_counter() - started) * 1000


def _watch_clash(driver: InputDriver, *, is_drawn: bool) -> tuple[float, int, list[float]]:
    """A captain gives seat 1's orders. Returns seat 2's seconds and activations, and close-up frames."""
    screen, captain, seconds, close = driver.battle, make_player("captain", 1), 0.0, []
    playback, state = screen.view.playback, screen.controller.state
    is_theirs, activations, seen = False, 0, 0
    while not playback.state.progress.outcome:
        if not (playback.is_behind or state.progress.outcome or screen.controller.is_watching):
            screen.controller.send(captain.choose(state))
        is_close = playback.close_ups.is_showing
        spent = _frame(driver, is_drawn=is_drawn and is_close)
        close += [spent] * (is_drawn and is_close)
        progress = playback.state.progress
        # A close-up that is still drawing back belongs to the activation that it showed.
        is_theirs = is_theirs if is_close else progress.stage == "turn" and progress.to_act == 2
        seconds += _FRAME * is_theirs
        shown, seen = playback.recap.history[seen:], len(playback.recap.history)
        activations += sum(isinstance(each, Activated) and progress.to_act == 2 for each in shown)
    return seconds, activations, close


def measure(library: Library) -> Iterator[Figure]:
    factions, app, watched = list(library.factions), None, []
    for number, faction in enumerate(factions):
        setup = clash_between(library, factions[number - 1], faction)
        setup = setup.with_seat(1, computer=None).with_seat(2, computer="captain")
        driver = open_battle(library, Battle.start(setup, number), app)
        app = driver.app
        watched.append(_watch_clash(driver, is_drawn=number < _CLASHES_DRAWN))
    seconds, activations = sum(each[0] for each in watched), sum(each[1] for each in watched)
    close = [frame for each in watched for frame in each[2]]
    yield Figure(
        f"Clash, a computer's activation to watch: mean of {activations}", seconds / activations, "s", 2.5
    )
    yield Figure("Clash, close-up: median frame", statistics.median(close), "ms")
    yield Figure("Clash, close-up: 95th percentile frame", percentile_95(close), "ms", 33)

    driver = open_battle(library, melee(library, 500), app)
    screen, volley = driver.battle, []
    screen.computer.toggle_hand_over()
    while screen.controller.is_computer_playing or not screen.view.playback.is_resting:
        volley.append(_frame(driver))
    yield Figure("500 ships, a computer's turn: 95th percentile frame", percentile_95(volley), "ms")
