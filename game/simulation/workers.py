"""Spreading games over the cores."""

import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import ModuleType
from typing import Self, TypeVar

from game.core.errors import OrtusError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_MOST_JOBS_ON_WINDOWS = 61
_QUEUED_PER_JOB = 16
_OBJECTS_A_COLLECTION = 20_000
"""With no frame to hold up, the collector can run seldom. Most of a game's objects are gone by then."""


def core_count() -> int:
    """Those that this process may use, where the system says."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _begin_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # that is for the parent
    gc.set_threshold(_OBJECTS_A_COLLECTION)


@contextmanager
def script_hidden() -> Iterator[None]:
    """A new worker would first run the script that started us, such as tools/play.py, all over again."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


class Workers:
    """Use in a `with` block. One job works in this process."""

    def __init__(self, jobs: int | None = None, on_done: Callable[[], object] = lambda: None) -> None:
        self._jobs = jobs or core_count()
        if os.name == "nt":
            self._jobs = min(self._jobs, _MOST_JOBS_ON_WINDOWS)
        self._on_done = on_done
        self._pool: ProcessPoolExecutor | None = None
        self._bystanders = set(multiprocessing.active_children())
        self._usual_threshold = gc.get_threshold()

    def __enter__(self) -> Self:
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        if self._jobs > 1:
            # Spawning everywhere: forking is unsafe beside the progress bar's thread.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._jobs, context, _begin_worker)
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        gc.set_threshold(*self._usual_threshold)
        if not self._pool:
            return
        if failure:  # shutting down would wait for the games in hand, and an armada takes minutes
            for worker in set(multiprocessing.active_children()) - self._bystanders:
                worker.terminate()
        self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        """In the order of the tasks, whichever finishes first."""
        for answer in self._pooled(self._pool, work, tasks) if self._pool else map(work, tasks):
            self._on_done()
            yield answer

    def _pooled(
        self, pool: ProcessPoolExecutor, work: Callable[[Task], Answer], tasks: Iterable[Task]
    ) -> Iterator[Answer]:
        queued: deque[Future[Answer]] = deque()
        try:
            for task in tasks:
                with script_hidden():
                    queued.append(pool.submit(work, task))
                if len(queued) >= _QUEUED_PER_JOB * self._jobs:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except BrokenProcessPool as error:
            raise OrtusError("a worker was killed, perhaps for lack of memory; try fewer --jobs") from error
