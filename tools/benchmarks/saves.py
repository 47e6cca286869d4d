"""Saving with a full folder, and after each roll of a LAN battle."""

import os
import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from unittest import mock

from benchmarks.battles import armada, play_out, skirmish
from benchmarks.figure import Figure, milliseconds, percentile_95
from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.library.library import Library
from game.session.session import Session
from game.storage.save_folder import latest_unfinished, list_saves

_SAVES, _GAMES, _TURNS = 300, 15, 6


def _in_home(home: str, work: Callable[..., float], *arguments: object) -> float:
    with mock.patch.dict(os.environ, ORTUS_HOME=home):
        return work(*arguments)


def _fill(finished: Battle, count: int) -> float:
    return milliseconds(lambda: [Session([finished]).save_as(f"Game {number}") for number in range(count)])


def _mean_autosave(battle: Battle) -> float:
    """Over a short game, whose first autosaves push out those of the game before."""
    session = Session([battle])
    mean = statistics.mean(milliseconds(session.autosave) for _ in range(_TURNS))
    session.save_on_exit()
    assert not session.warnings
    return mean


def _rolls(library: Library) -> list[float]:
    """What each order that rolls costs the host beyond the rules, over a whole battle."""
    setup = armada(library, 250)
    session, unsaved = Session.start(setup, 1), Battle.start(setup, 1)
    session.guests[2] = "Guest"
    players = {player: make_player("captain", 1 + player) for player in setup.players}
    costs = []
    while not unsaved.outcome:
        command = players[unsaved.state.progress.to_act].choose(unsaved.state)
        extra = milliseconds(partial(session.send, command)) - milliseconds(partial(unsaved.send, command))
        if any(event.dice_rolled for event in unsaved.log.steps[-1]):
            costs.append(extra)
    assert not session.warnings
    return costs


def measure(library: Library) -> Iterator[Figure]:
    finished, _ = play_out(skirmish(library), "captain", 1)
    battle, _ = play_out(skirmish(library), "captain", 1, last_round=2)
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        _in_home(full, _fill, finished, _SAVES)
        # In turns, so that the disk's moods fall on both alike.
        pairs = [[_in_home(home, _mean_autosave, battle) for home in (empty, full)] for _ in range(_GAMES)]
        with_none, with_many = map(statistics.median, zip(*pairs, strict=True))
        yield Figure("an autosave, with no other saves in the folder", with_none, "ms")
        yield Figure(f"an autosave, with {_SAVES}", with_many, "ms")
        yield Figure(f"an autosave, {_SAVES} saves against none", with_many / with_none, "×", 1.25)
        for work, find in (("finding the game to continue", latest_unfinished), ("listing them", list_saves)):
            spent = statistics.median(_in_home(full, milliseconds, find) for _ in range(9))
            yield Figure(f"{work}, with {_SAVES} saves", spent, "ms")
    costs = _rolls(library)
    yield Figure("saving a LAN roll, 250 ships a side: mean", statistics.mean(costs), "ms")
    yield Figure("saving a LAN roll, 250 ships a side: 95th percentile", percentile_95(costs), "ms", 16.7)
