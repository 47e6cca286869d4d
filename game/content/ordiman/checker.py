"""Proofreading an adventure: unknown ids, scenes that nothing opens, and dead ends."""

import graphlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from game.content.ordiman.adventure import DEATH, MADNESS, Adventure
from game.content.ordiman.condition import Condition
from game.content.ordiman.creation import faults
from game.content.ordiman.fields import PLACEHOLDER
from game.content.ordiman.outcome import Outcome, Summons
from game.content.ordiman.references import references, walk
from game.content.ordiman.rulebook import HISTORY
from game.content.ordiman.story import Choice, Clue, Ending, Goal
from game.content.ordiman.tile_map import FLOOR, SCREEN
from game.content.ordiman.world import START
from game.content.schema import suggestion

_AGENT_FIELDS = ("name", "profession", "homeland", "role", *HISTORY)
_Node = tuple[str, str]
"""A section of the script, and an id in it."""


@dataclass(frozen=True)
class Problem:
    where: str
    cause: str


class Checker:
    def __init__(self, adventure: Adventure, /, **beyond: Collection[str]) -> None:
        """`beyond` lists the ids of each `sprite`, `sound` and `adventure` that is on offer."""
        self._adventure, self._script = adventure, adventure.script
        self._tables = [*walk(adventure.script), *walk(adventure.rules, "rules")]
        self._known = self._ids() | beyond

    def _ids(self) -> dict[str, Collection[str]]:
        adventure, script, rules = self._adventure, self._script, self._adventure.rules
        tables = [table for _, table in self._tables]
        markers = [(place, marker) for place, ground in adventure.maps.items() for marker in ground.markers]
        spots = [(place, marker.name) for place, marker in markers if marker.kind == "spot"]
        tags = [
            *(marker.tag for _, marker in markers),
            *(each.tag for each in tables if isinstance(each, Summons)),
        ]
        written = [
            name
            for each in tables
            if isinstance(each, Outcome)
            for name in (*each.set, *each.unset, *each.add)
        ]
        scores = [*rules.attributes, *rules.knowledges]
        return {
            "variable": {*script.variables, *written},
            "gear": adventure.gear,
            "burden": adventure.burdens,
            "power": adventure.powers,
            "clue": script.clues,
            "scene": script.scenes,
            "secret": script.secrets,
            "place": script.places,
            "thing": script.things,
            "creature": script.creatures,
            "ending": script.endings,
            "mental attack": script.mental_attacks,
            "creature or tag": {*script.creatures, *filter(None, tags)},
            "spot": {name for _, name in spots},
            "destination": {
                *(f"{place}/{name}" for place, name in spots),
                *(p for p, name in spots if name == START),
            },
            "attribute": rules.attributes,
            "knowledge": rules.knowledges,
            "score": scores,
            "score or group": {*scores, *(each.group for each in rules.attributes.values())},
            "difficulty": rules.checks.difficulties,
            "role": rules.roles,
            "need": rules.body.needs,
            "rest": rules.body.rests,
            "horror": rules.sanity.horrors,
            "weapon damage": rules.combat.damage,
            "damage": {*rules.combat.damage, "stun", "mind"},
            **{part: rules.history[part] for part in HISTORY},
        }

    def _unknown(
        self, where: str, kind: str, keys: Iterable[str], known: Collection[str] | None = None
    ) -> Iterator[Problem]:
        known = self._known[kind] if known is None else known
        hint = "nothing sets it; " if kind == "variable" else ""
        for key in keys:
            if key not in known:
                yield Problem(where, f"unknown {kind} `{key}`; {hint}{suggestion(key, known)}")

    def _bad_placeholders(self, where: str, table: BaseModel) -> Iterator[Problem]:
        texts = [table.text] if isinstance(table, Outcome | Clue | Ending | Goal) else []
        texts += [table.whisper, table.tip] if isinstance(table, Outcome) else []
        texts += [table.label, *table.answers] if isinstance(table, Choice) else []
        for source, field in (found for text in texts for found in PLACEHOLDER.findall(text)):
            if source == "agent":
                yield from self._unknown(where, "field of an agent", [field], _AGENT_FIELDS)
            elif source == "count":
                yield from self._unknown(where, "variable", [field])
            else:
                yield from self._unknown(where, "secret", [source])
                for option, fields in self._script.secrets.get(source, {}).items():
                    yield from self._unknown(where, f"field of secrets.{source}.{option}:", [field], fields)

    def _bad_ids(self) -> Iterator[Problem]:
        script = self._script
        yield from self._unknown("start", "destination", [script.start])
        yield from self._unknown("kit", "gear", script.kit)
        yield from self._unknown("meters", "variable", script.meters)
        for where, table in self._tables:
            for reference in references(where, table):
                yield from self._unknown(reference.where, reference.kind, [reference.key])
            yield from self._bad_placeholders(where, table)
            for secret, options in table.secret.items() if isinstance(table, Condition) else ():
                yield from self._unknown(where, "option", options, script.secrets.get(secret, options))
        yield from (
            Problem(f"secrets.{key}", "has no options")
            for key, options in script.secrets.items()
            if not options
        )
        yield from (
            Problem("endings", f"needs the ending `{key}`")
            for key in (DEATH, MADNESS)
            if key not in script.endings
        )
        for index, sheet in enumerate(script.replacements):
            yield from (
                Problem(f"replacements[{index}]", fault) for fault in faults(sheet, self._adventure.rules)
            )

    def _bad_markers(self) -> Iterator[Problem]:
        for place, ground in self._adventure.maps.items():
            for marker in ground.markers:
                where = f"places.{place}: its map's object {marker.number}"
                yield from self._unknown(where, marker.kind, [marker.name])
                creature = self._script.creatures.get(marker.name) if marker.kind == "creature" else None
                must_stand = marker.kind == "spot" or (creature and not creature.phases)
                if must_stand and any(ground.ground[y][x] not in (FLOOR, SCREEN) for x, y in marker.tiles):
                    yield Problem(where, f"`{marker.name}` is not on open floor")

    def _leads(self, value: object) -> set[_Node]:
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
        return found

    def _graph(self) -> dict[_Node, set[_Node]]:
        """What can lead to what, were every condition met."""
        script = self._script
        graph = {
            (section, key): self._leads(item)
            for section in ("places", "things", "creatures", "scenes", "endings")
            for key, item in getattr(script, section).items()
        }
        for place, ground in self._adventure.maps.items():
            graph["places", place] |= {
                (f"{each.kind}s", each.name) for each in ground.markers if each.kind != "spot"
            }
        return graph

    def _bad_structure(self) -> Iterator[Problem]:
        script, graph = self._script, self._graph()
        anywhere = self._leads(
            (script.rescue, script.triggers, script.gear, script.powers, script.mental_attacks)
        )
        opening = {("places", script.start.split("/")[0]), ("endings", DEATH), ("endings", MADNESS)}
        reached = _closure(graph, opening | anywhere | self._leads(script.opening))
        yield from (Problem(".".join(node), "nothing leads to it") for node in graph if node not in reached)
        for place in script.places:
            onward = _closure(graph, {("places", place), *anywhere})
            if not any(section == "endings" and key not in (DEATH, MADNESS) for section, key in onward):
                yield Problem(f"places.{place}", "is a dead end: no ending can be reached from it")
        given = {clue for _, table in self._tables if isinstance(table, Outcome) for clue in table.clue}
        yield from (
            Problem(f"clues.{clue}", "nothing gives it") for clue in script.clues if clue not in given
        )
        yield from self._loops()

    def _loops(self) -> Iterator[Problem]:
        scenes = self._script.scenes
        for key, scene in scenes.items():
            if (
                not scene.leave
                and scene.choices
                and all(each.stay or each.goto == key for each in scene.choices)
            ):
                ways_out = {node for each in scene.choices for node in self._leads(each)} - {("scenes", key)}
                if not ways_out and not all(each.once for each in scene.choices):
                    yield Problem(
                        f"scenes.{key}", "is a dead end: it cannot be left, and every choice stays in it"
                    )
        at_once = {
            key: [scene.goto]
            for key, scene in scenes.items()
            if scene.goto not in (None, key) and not scene.when
        }
        try:
            graphlib.TopologicalSorter(at_once).prepare()
        except graphlib.CycleError as error:
            cycle = error.args[1]
            yield Problem(
                f"scenes.{cycle[0]}", f"scenes open one another without end: {' > '.join(reversed(cycle))}"
            )

    def problems(self) -> list[Problem]:
        """The story's shape is judged only once every id is sound."""
        return [*self._bad_ids(), *self._bad_markers()] or list(self._bad_structure())


def _closure(graph: dict[_Node, set[_Node]], starts: set[_Node]) -> set[_Node]:
    reached, frontier = set(starts), starts
    while frontier:
        frontier = {node for source in frontier for node in graph[source]} - reached
        reached |= frontier
    return reached
