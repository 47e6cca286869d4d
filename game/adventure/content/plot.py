"""The shape of a story: scenes that nothing opens, dead ends and loops."""

import graphlib
from collections.abc import Iterator

from game.adventure.content.adventure import DEATH, MADNESS, Adventure, Script
from game.adventure.content.drama import Drama
from game.adventure.content.fieldwork import Chase
from game.adventure.content.outcome import Outcome, Summons
from game.adventure.content.references import walk
from game.packs.problems import Problem, at_key

SECTIONS = ("places", "things", "creatures", "scenes", "chases", "endings")
Node = tuple[str, str]
"""A section of the script, and an id in it."""


def _closure(graph: dict[Node, set[Node]], starts: set[Node]) -> set[Node]:
    reached, frontier = set(starts), starts
    while frontier:
        frontier = {node for source in frontier for node in graph[source]} - reached
        reached |= frontier
    return reached


def own_leads(table: object) -> set[Node]:
    """Without those of the tables inside it."""
    named: list[tuple[str, str | None]] = []
    if isinstance(table, Summons):
        named = [("creatures", table.creature)]
    elif isinstance(table, Outcome):
        named = [
            ("scenes", table.goto),
            ("scenes", table.goto_each),
            ("endings", table.ending),
            ("chases", table.chase),
            *(("places", each.partition("/")[0]) for each in (table.travel, table.over) if each),
            *(("clues", key) for key in table.clue),
        ]
    elif isinstance(table, Drama):
        named = [("scenes", key) for key in table.breakdowns or ()]
    elif isinstance(table, Chase):
        named = [("scenes", key) for key in table.scenes]
    return {(section, key) for section, key in named if key}


def _leads(value: object) -> set[Node]:
    return {node for _, table in walk(value) for node in own_leads(table) if node[0] in SECTIONS}


def anywhere_in(script: Script) -> tuple[object, ...]:
    """The parts whose outcomes can happen in any place."""
    return (
        *(script.rescue, script.triggers, script.gear, script.powers, script.mental_attacks, script.drama),
        *(script.meters, script.deadlines, script.covers, script.drones, script.board),
    )


def _graph(adventure: Adventure) -> dict[Node, set[Node]]:
    """What can lead to what, were every condition met."""
    script = adventure.played
    graph = {
        (section, key): _leads(item) for section in SECTIONS for key, item in getattr(script, section).items()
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
    anywhere = _leads(anywhere_in(adventure.played))
    opening = {("places", script.start.split("/")[0]), ("endings", DEATH), ("endings", MADNESS)}
    reached = _closure(graph, opening | anywhere | _leads(script.opening))
    yield from (
        at_key((section, key), "nothing leads to it")
        for section, key in graph
        if (section, key) not in reached and key in getattr(script, section)
    )
    outcomes = [table for _, table in walk((script, adventure.rules)) if isinstance(table, Outcome)]
    entered = {each.partition("/")[0] for each in (script.start, *(one.travel or "" for one in outcomes))}
    only_flown = {each.over.partition("/")[0] for each in outcomes if each.over} - entered
    # A projector can wake, and a drone can land.
    for place in (key for key, each in script.places.items() if not each.layer and key not in only_flown):
        onward = _closure(graph, {("places", place), *anywhere})
        if not any(section == "endings" and key not in (DEATH, MADNESS) for section, key in onward):
            yield at_key(("places", place), "is a dead end: no ending can be reached from it")
    given = {clue for each in outcomes for clue in each.clue}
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
