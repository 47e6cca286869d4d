"""The shape of a story: scenes that nothing opens, dead ends and loops."""

import graphlib
from collections.abc import Iterator

from game.adventure.content.adventure import DEATH, MADNESS, Adventure, Script
from game.adventure.content.drama import Drama
from game.adventure.content.outcome import Outcome, Summons
from game.adventure.content.references import walk
from game.packs.problems import Problem, at_key

_Node = tuple[str, str]
"""A section of the script, and an id in it."""


def _closure(graph: dict[_Node, set[_Node]], starts: set[_Node]) -> set[_Node]:
    reached, frontier = set(starts), starts
    while frontier:
        frontier = {node for source in frontier for node in graph[source]} - reached
        reached |= frontier
    return reached


def _leads(value: object) -> set[_Node]:
    found: set[_Node] = set()
    for _, table in walk(value):
        if isinstance(table, Summons):
            found.add(("creatures", table.creature))
        elif isinstance(table, Outcome):
            named = {
                "scenes": table.goto,
                "endings": table.ending,
                "places": (table.travel or "").split("/")[0],
            }
            found |= {(section, key) for section, key in named.items() if key}
        elif isinstance(table, Drama):
            found |= {("scenes", key) for key in table.breakdowns or ()}
    return found


def _graph(adventure: Adventure) -> dict[_Node, set[_Node]]:
    """What can lead to what, were every condition met."""
    script = adventure.played
    graph = {
        (section, key): _leads(item)
        for section in ("places", "things", "creatures", "scenes", "endings")
        for key, item in getattr(script, section).items()
    }
    for key, ground in adventure.maps.items():
        graph["places", key.partition("/")[0]] |= {
            (f"{each.kind}s", each.name) for each in ground.markers if each.kind != "spot"
        }
    for key, place in script.places.items():
        if place.instead_of:
            graph["places", place.instead_of].add(("places", key))
    return graph


def plot_problems(adventure: Adventure) -> Iterator[Problem]:
    script, graph = adventure.script, _graph(adventure)
    anywhere = _leads((script.rescue, script.triggers, script.gear, script.powers, script.mental_attacks))
    anywhere |= _leads(adventure.played.drama)
    opening = {("places", script.start.split("/")[0]), ("endings", DEATH), ("endings", MADNESS)}
    reached = _closure(graph, opening | anywhere | _leads(script.opening))
    yield from (
        at_key((section, key), "nothing leads to it")
        for section, key in graph
        if (section, key) not in reached and key in getattr(script, section)
    )
    for place in (key for key, each in script.places.items() if not each.layer):  # a projector can wake
        onward = _closure(graph, {("places", place), *anywhere})
        if not any(section == "endings" and key not in (DEATH, MADNESS) for section, key in onward):
            yield at_key(("places", place), "is a dead end: no ending can be reached from it")
    given = {
        clue
        for _, table in walk((script, adventure.rules))
        if isinstance(table, Outcome)
        for clue in table.clue
    }
    yield from (at_key(("clues", clue), "nothing gives it") for clue in script.clues if clue not in given)
    yield from _loops(script)


def _loops(script: Script) -> Iterator[Problem]:
    scenes = script.scenes
    for key, scene in scenes.items():
        if not scene.leave and scene.choices and all(each.stay or each.goto == key for each in scene.choices):
            ways_out = {node for each in scene.choices for node in _leads(each)} - {("scenes", key)}
            if not ways_out and not all(each.once for each in scene.choices):
                yield at_key(
                    ("scenes", key), "is a dead end: it cannot be left, and every choice stays in it"
                )
    at_once = {
        key: [scene.goto] for key, scene in scenes.items() if scene.goto not in (None, key) and not scene.when
    }
    try:
        graphlib.TopologicalSorter(at_once).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
        yield at_key(
            ("scenes", cycle[0]), f"scenes open one another without end: {' > '.join(reversed(cycle))}"
        )
