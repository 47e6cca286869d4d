"""The computer players, whole headless games, and saving one."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from screen_tour.positions import draft_of

from benchmarks.battles import armada, play_out, skirmish
from benchmarks.figure import Figure, milliseconds
from game.library.library import Library
from game.session.session import Session

_GAMES, _ADMIRAL_GAMES = 21, 3
_EXAMPLE_PACK = Path(__file__).parents[2] / "docs" / "example-pack"


def _modded_ratio(stock: Library) -> float:
    """CPU time. Each stock faction meets the next, and then one of the example pack's."""
    library, names = Library([_EXAMPLE_PACK]), list(stock.factions)
    modded = [name for name in library.factions if name not in names]
    seconds = [0.0, 0.0]
    for seed, name in enumerate(names):
        for index, rival in enumerate((names[(seed + 1) % len(names)], modded[seed % len(modded)])):
            setup, started = draft_of(library, name, rival).setup(), time.process_time()
            play_out(setup, "captain", seed)
            seconds[index] += time.process_time() - started
    return seconds[1] / seconds[0]


def measure(library: Library) -> Iterator[Figure]:
    setups = [skirmish(library, number) for number in range(_GAMES)]
    turns = [turn for seed, setup in enumerate(setups) for turn in play_out(setup, "captain", seed)[1]]
    yield Figure("skirmish with a modded faction, against one without", _modded_ratio(library), "×", 1.5)
    yield Figure("captain's turn, 200 points: mean thought", statistics.mean(turns), "ms", 25)
    turns = [turn for seed in range(_ADMIRAL_GAMES) for turn in play_out(setups[seed], "admiral", seed)[1]]
    yield Figure("admiral's turn, 200 points: longest thought", max(turns), "ms", 2000)

    small = [turn for seed in range(3) for turn in play_out(armada(library, 25), "captain", seed)[1]]
    battle, large = play_out(armada(library, 250), "captain", 1)
    yield Figure("captain's turn, 25 ships a side: mean thought", statistics.mean(small), "ms")
    yield Figure("captain's turn, 250 ships a side: mean thought", statistics.mean(large), "ms")
    yield Figure("captain's turn, 250 ships a side: longest thought", max(large), "ms", 2000)
    yield Figure(
        "captain's turn, 250 ships against 25", statistics.mean(large) / statistics.mean(small), "×", 15
    )

    events = sum(map(len, battle.log.steps))
    path = Session([battle]).save_as("warm")
    yield Figure(
        f"save a finished 500-ship battle of {events:,} events",
        statistics.median(milliseconds(lambda: Session([battle]).save_as("timed")) for _ in range(3)),
        "ms",
        1000,
    )
    yield Figure(
        "load it", statistics.median(milliseconds(lambda: Session.load(path)) for _ in range(3)), "ms", 1000
    )
