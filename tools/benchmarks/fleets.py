"""Work that must keep in step with the number of ships."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.battles import armada, melee
from benchmarks.figure import Figure, milliseconds
from game.api.choices import all_choices
from game.api.commands import for_a_program
from game.battle.game import Battle
from game.battle.model.commands import AutoPlace, End
from game.library.library import Library

_SIZES, _RUNS = (200, 2000), 5


def _deploy(battle: Battle) -> None:
    while battle.state.progress.stage == "deploy":
        battle.send(AutoPlace())
        battle.send(End())


def _deployment(library: Library, ships: int) -> float:
    battles = (Battle.start(armada(library, ships // 2), 1) for _ in range(_RUNS))
    return statistics.median(milliseconds(partial(_deploy, battle)) for battle in battles)


def _lined_up(library: Library, ships: int) -> Battle:
    """Out of range, and of a faction that offers one command for each ship: to phase it out."""
    setup, phasing = armada(library, ships // 2), library.faction("krybix")
    seats = tuple(seat.model_copy(update={"faction": phasing}) for seat in setup.seats)
    battle = Battle.start(setup.model_copy(update={"seats": seats}), 1)
    _deploy(battle)
    return battle


def _listing(battle: Battle) -> tuple[int, float]:
    """How many commands `legal_commands()` returns, and the milliseconds that it takes."""

    def listed() -> int:
        return len([for_a_program(choice) for choice in all_choices(battle.state)])

    return listed(), statistics.median(milliseconds(listed) for _ in range(_RUNS))


def measure(library: Library) -> Iterator[Figure]:
    few, many = times = [_deployment(library, ships) for ships in _SIZES]
    for ships, spent in zip(_SIZES, times, strict=True):
        yield Figure(f"automatic deployment, {ships:,} ships", spent, "ms")
    yield Figure("automatic deployment, 2,000 ships against 200", many / few, "×", 15)

    positions: dict[str, Callable[[Library, int], Battle]] = {"lined up": _lined_up, "in a melee": melee}
    for name, position in positions.items():
        each = []
        for ships in _SIZES:
            commands, spent = _listing(position(library, ships))
            each.append(spent / commands)
            yield Figure(f"legal_commands(), {ships:,} ships {name}: {commands:,} of them", spent, "ms")
        yield Figure(f"legal_commands() {name}, a command: 2,000 against 200", each[1] / each[0], "×", 1.5)
