"""Proofreading an adventure: first its ids and its maps' objects, and then its plot."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

from game.adventure.content.adventure import DEATH, MADNESS, Adventure
from game.adventure.content.condition import StoryCondition
from game.adventure.content.creation import faults
from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.mind import MentalAttack
from game.adventure.content.outcome import Outcome, Summons
from game.adventure.content.plot import plot_problems
from game.adventure.content.references import references, walk
from game.adventure.content.rulebook import HISTORY, Rulebook
from game.adventure.content.story import Choice, Clue, Ending, Goal
from game.adventure.content.tile_map import FLOOR, SCREEN, Marker, TileMap
from game.adventure.content.world import START
from game.packs.problems import KeyPath, Part, Problem, at_key
from game.packs.schema import suggestion

RULES = "rules"
"""The first step of the key of a problem that is in the rulebook, and not in the script."""
_AGENT_FIELDS = ("name", "profession", "homeland", "role", *HISTORY)


def _rulebook_ids(rules: Rulebook) -> dict[str, Collection[str]]:
    scores = [*rules.attributes, *rules.knowledges]
    return {
        "gear": rules.gear,
        "burden": rules.burdens,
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


def _unknown_id(where: KeyPath, kind: str, key: str, known: Collection[str]) -> Problem:
    hint = "nothing sets it; " if kind == "variable" else ""
    return at_key(where, f"unknown {kind} `{key}`; {hint}{suggestion(key, known)}")


def rulebook_problems(rules: Rulebook) -> list[Problem]:
    """Those that show without an adventure."""
    known = _rulebook_ids(rules)
    named = (each for where, table in walk(rules) for each in references(where, table) if each.kind in known)
    return [
        _unknown_id(each.where, each.kind, each.key, known[each.kind])
        for each in named
        if each.key not in known[each.kind]
    ] or [
        at_key(("builds", key), fault)
        for key, sheet in rules.builds.items()
        for fault in faults(sheet, rules)
    ]


class Checker:
    def __init__(self, adventure: Adventure, /, **beyond: Collection[str]) -> None:
        """`beyond` lists the ids of each `sprite`, `sound` and `adventure` that is on offer."""
        self._adventure, self._script = adventure, adventure.script
        self._tables = [*walk(adventure.script), *walk(adventure.rules, (RULES,))]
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
        return _rulebook_ids(rules) | {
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
        }

    def _unknown(
        self, where: KeyPath, kind: str, keys: Iterable[str], known: Collection[str] | None = None
    ) -> Iterator[Problem]:
        known = self._known[kind] if known is None else known
        return (_unknown_id(where, kind, key, known) for key in keys if key not in known)

    def _bad_placeholders(self, where: KeyPath, table: BaseModel) -> Iterator[Problem]:
        texts = [table.text] if isinstance(table, Outcome | Clue | Ending | Goal | MentalAttack) else []
        texts += [table.whisper, table.tip] if isinstance(table, Outcome) else []
        texts += [table.label, *table.answers] if isinstance(table, Choice) else []
        for source, field in (found for text in texts for found in PLACEHOLDER.findall(text.lower())):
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
        yield from self._unknown(("start",), "destination", [script.start])
        yield from (
            at_key(("places", key), "has a / in its id, which would name a spot")
            for key in script.places
            if "/" in key
        )
        yield from self._unknown(("kit",), "gear", script.kit)
        yield from self._unknown(("meters",), "variable", script.meters)
        for where, table in self._tables:
            for reference in references(where, table):
                yield from self._unknown(reference.where, reference.kind, [reference.key])
            yield from self._bad_placeholders(where, table)
            for secret, options in table.secret.items() if isinstance(table, StoryCondition) else ():
                yield from self._unknown(where, "option", options, script.secrets.get(secret, options))
        yield from (
            at_key(("secrets", key), "has no options")
            for key, options in script.secrets.items()
            if not options
        )
        yield from (
            at_key(("endings",), f"needs the ending `{key}`")
            for key in (DEATH, MADNESS)
            if key not in script.endings
        )
        for index, sheet in enumerate(script.replacements):
            yield from (
                at_key(("replacements", index), fault) for fault in faults(sheet, self._adventure.rules)
            )

    def _bad_marker(self, ground: TileMap, marker: Marker) -> Iterator[Problem]:
        yield from self._unknown((), marker.kind, [marker.name])
        creature = self._script.creatures.get(marker.name) if marker.kind == "creature" else None
        thing = self._script.things.get(marker.name) if marker.kind == "thing" else None
        on_floor = [ground.ground[y][x] in (FLOOR, SCREEN) for x, y in marker.tiles]
        must_stand = marker.kind == "spot" or (creature and not creature.phases)
        is_trodden = thing and thing.kind in ("door", "trap", "area")
        if (must_stand and not all(on_floor)) or (is_trodden and not any(on_floor)):
            yield Problem(None, (), f"`{marker.name}` is not on open floor")

    def _bad_markers(self, map_files: Mapping[str, Path]) -> Iterator[Problem]:
        for place, ground in self._adventure.maps.items():
            for marker in ground.markers:
                drawn = Part(f"object {marker.number}", str(marker.number))
                yield from (each.within(map_files[place], drawn) for each in self._bad_marker(ground, marker))

    def problems(self, map_files: Mapping[str, Path]) -> list[Problem]:
        """`map_files` are by place. The story's shape is judged only once every id is sound."""
        return [*self._bad_ids(), *self._bad_markers(map_files)] or list(plot_problems(self._adventure))
