"""Showing how far a simulation has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from game.simulation.workers import Workers, core_count


@contextmanager
def _bar(games: int) -> Iterator[Callable[[], None]]:
    """Gives what to call as each game ends."""
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeRemainingColumn(elapsed_when_finished=True),
    )
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)


@contextmanager
def working(games: int, jobs: int | None) -> Iterator[Workers]:
    """Workers, with a progress bar on standard error if that is a terminal."""
    is_watched = sys.stderr and sys.stderr.isatty()
    with (
        _bar(games) if is_watched else nullcontext(lambda: None) as advance,
        Workers(min(jobs or core_count(), games), advance) as workers,
    ):
        yield workers
