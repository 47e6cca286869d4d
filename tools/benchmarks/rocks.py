"""Routes among scattered rocks, from a ship just selected on a table never steered on before."""

import math
import statistics
from collections.abc import Callable, Iterator
from random import Random

from benchmarks.figure import Figure, milliseconds
from game.battle.content.scenario import Scenario
from game.battle.content.scenario_placement import WrittenTerrain
from game.battle.content.table import Terrain
from game.battle.game import Battle
from game.battle.model.state import BattleState
from game.battle.rules.steering import MoveSolver
from game.core.plane import Point, ahead
from game.library.library import Library
from game.session.build_setup import scenario_setup

_START, _NEAR, _PICKET = (22.0, 18.0), (30.0, 19.0), (1.0, 1.0)
_FIELDS = 6


def _rock(at: Point, width: float, height: float | None = None) -> Terrain:
    """Round, unless it has a height."""
    form = {"size": (width, height)} if height else {"radius": width / 2}
    return WrittenTerrain.model_validate({"name": "Rock", "look": "rock", "at": at, **form}).piece


_CASES: dict[str, tuple[Point, list[Terrain]]] = {
    "behind a rock": (_NEAR, [_rock((26, 18.5), 1)]),
    "far away": ((46, 33), [_rock((26, 20.5), 1)]),
    "inside a rock": (_NEAR, [_rock((26, 18.5), 1), _rock(_NEAR, 3)]),
    "walled in": (_NEAR, [_rock(ahead(_NEAR, 30 * step, 2.5), 1) for step in range(12)]),
    "behind a long wall": (_NEAR, [_rock((26, 18), 0.5, 16)]),
    "behind a wall with no end": (_NEAR, [_rock((26, 18), 0.5, 36)]),
}
"""The goal, and the rocks that make it hard."""


def rock_field(library: Library, rocks: int, seed: int, case: str) -> BattleState:
    """Round rocks for an even seed, and square for an odd. They cover about as much at any number."""
    (goal, fixed), scatter, width = _CASES[case], Random(seed), 10 / math.sqrt(rocks)
    terrain = list(fixed)
    while len(terrain) < rocks:
        at = scatter.uniform(0, 48), scatter.uniform(0, 36)
        if all(math.dist(at, kept) > width + 0.6 for kept in (_START, goal, _PICKET)):
            terrain.append(_rock(at, width, width if seed % 2 else None))
    seats = [
        {"faction": "kyklos", "ships": [{"name": "Scout", "spec": "d4 elite", "at": _START}]},
        {"faction": "krybix", "ships": [{"name": "Picket", "spec": "d6 elite", "at": _PICKET}]},
    ]
    scenario = Scenario.model_validate(
        {"id": "rocks", "name": "Rocks", "first": 1, "table": {"width": 48, "height": 36}, "seats": seats}
    )
    setup = scenario_setup(library, scenario)
    table = setup.table.model_copy(update={"terrain": tuple(terrain)})
    return Battle.start(setup.model_copy(update={"table": table}), seed).state


def _steering(state: BattleState, goal: Point) -> Callable[[], object]:
    return lambda: MoveSolver(state, state.ships_of(1)[0].id).towards(goal)


def measure(library: Library) -> Iterator[Figure]:
    for rocks, limit in ((100, 16), (1000, 200)):
        slowest = 0.0
        for case, (goal, _) in _CASES.items():
            fields = (rock_field(library, rocks, seed, case) for seed in range(_FIELDS))
            times = [milliseconds(_steering(state, goal)) for state in fields]
            slowest = max(slowest, *times)
            yield Figure(f"first route, {rocks:,} rocks, goal {case}", statistics.median(times), "ms", limit)
        yield Figure(f"first route, {rocks:,} rocks, the slowest of them all", slowest, "ms", limit)
