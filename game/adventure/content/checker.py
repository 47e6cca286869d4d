"""Proofreading an adventure: first its ids and its maps' objects, and then its plot."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

from game.adventure.content.adventure import DEATH, MADNESS, Adventure
from game.adventure.content.board import CULPRIT
from game.adventure.content.condition import StoryCondition
from game.adventure.content.creation import faults
from game.adventure.content.fields import AGENT_SOURCES, PLACEHOLDER
from game.adventure.content.mind import MentalAttack
from game.adventure.content.operation_checks import operation_problems
from game.adventure.content.outcome import Outcome, Summons
from game.adventure.content.plot import plot_problems
from game.adventure.content.proof import proof_problems
from game.adventure.content.references import references, walk
from game.adventure.content.rulebook import HISTORY, Rulebook
from game.adventure.content.scarring import BLOW_FIELDS, Origin
from game.adventure.content.story import Choice, Clue, Ending, Goal
from game.adventure.content.tile_map import FLOOR, SCREEN, Marker, TileMap
from game.adventure.content.voices import CUES, Line, Remark
from game.adventure.content.world import START, map_key
from game.packs.problems import KeyPath, Part, Problem, at_key
from game.packs.schema import suggestion

RULES = "rules"
"""The first step of the key of a problem that is in the rulebook, and not in the script."""
_AGENT_FIELDS = (
    "name",
    "first",
    "they",
    "them",
    "their",
    "profession",
    "homeland",
    "role",
    "cause",
    "cover",
    *HISTORY,
)


def _rulebook_ids(rules: Rulebook) -> dict[str, Collection[str]]:
    scores = [*rules.attributes, *rules.knowledges]
    return {
        "gear": rules.gear,
        "burden": rules.burdens,
        "scar": rules.burdens,
        "layer": rules.psychosphere.layers,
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
    hint = "nothing sets it; " if kind in ("variable", "deed") else ""
    return at_key(where, f"unknown {kind} `{key}`; {hint}{suggestion(key, known)}")


def rulebook_problems(rules: Rulebook) -> list[Problem]:
    """Those that show without an adventure."""
    known = _rulebook_ids(rules) | {"scene": rules.scenes}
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


def _spots(ground: TileMap) -> set[str]:
    return {marker.name for marker in ground.markers if marker.kind == "spot"}


class Checker:
    def __init__(self, adventure: Adventure, /, **beyond: Collection[str]) -> None:
        """`beyond` lists the ids of each `sprite`, `sound` and `adventure` that is on offer."""
        self._adventure, self._script = adventure, adventure.script
        self._tables = [*walk(adventure.script), *walk(adventure.rules, (RULES,))]
        self._outcomes = [table for _, table in self._tables if isinstance(table, Outcome)]
        self._known = self._ids() | beyond

    def _ids(self) -> dict[str, Collection[str]]:
        adventure, script, rules = self._adventure, self._script, self._adventure.rules
        tables = [table for _, table in self._tables]
        markers = [(place, marker) for place, ground in adventure.maps.items() for marker in ground.markers]
        spots = [(place, marker.name) for place, marker in markers if marker.kind == "spot"]
        arrivals = [(place, name) for place, name in spots if place in script.places]
        tags = [
            *(marker.tag for _, marker in markers),
            *(each.tag for each in tables if isinstance(each, Summons)),
        ]
        written = [name for each in self._outcomes for name in (*each.set, *each.unset, *each.add)]
        written += [name for each in self._outcomes for name in (*each.assign, *each.remember)]
        written += [chase.lead for chase in script.chases.values()]
        suspects = script.board.suspects if script.board else {}
        return _rulebook_ids(rules) | {
            "variable": {*script.variables, *written},
            "meter": script.meters,
            "deadline": script.deadlines,
            "cover": script.covers,
            "drone": script.drones,
            "chase": script.chases,
            "suspect": suspects,
            "suspect or culprit": [*suspects, CULPRIT] if suspects else [],
            "trait": script.board.traits if script.board else {},
            "gear": adventure.gear,
            "burden": adventure.burdens,
            "power": adventure.powers,
            "clue": script.clues,
            "scene": adventure.played.scenes,
            "person": script.people,
            "card": [card for deck in script.decks.values() for card in deck.cards],
            "deed": {deed for each in self._outcomes for deed in each.deed},
            "cue": {*script.remarks, *rules.remarks},
            "secret": script.secrets,
            "place": script.places,
            "thing": script.things,
            "creature": script.creatures,
            "ending": script.endings,
            "mental attack": script.mental_attacks,
            "creature or tag": {*script.creatures, *filter(None, tags)},
            "spot": {name for _, name in spots},
            "destination": {
                *(f"{place}/{name}" for place, name in arrivals),
                *(p for p, name in arrivals if name == START),
            },
        }

    def _unknown(
        self, where: KeyPath, kind: str, keys: Iterable[str], known: Collection[str] | None = None
    ) -> Iterator[Problem]:
        known = self._known[kind] if known is None else known
        return (_unknown_id(where, kind, key, known) for key in keys if key not in known)

    def _bad_placeholders(self, where: KeyPath, table: BaseModel) -> Iterator[Problem]:
        texts = (
            [table.text] if isinstance(table, Outcome | Clue | Ending | Goal | MentalAttack | Line) else []
        )
        texts += [table.thought] if isinstance(table, Remark) else []
        texts += [table.whisper, table.tip, table.born_of] if isinstance(table, Outcome) else []
        texts += [table.label, *table.answers] if isinstance(table, Choice) else []
        for source, field in (found for text in texts for found in PLACEHOLDER.findall(text.lower())):
            is_secret = source != "agent" and source in self._script.secrets and where[:1] != (RULES,)
            if source in AGENT_SOURCES and not is_secret:
                yield from self._unknown(where, "field of an agent", [field], _AGENT_FIELDS)
            elif source == "clock" and not is_secret:
                yield from self._unknown(where, "field of the clock", [field], ("time", "day"))
            elif source == "board" and not is_secret:
                fields = ("accused", CULPRIT) if self._script.board else ()
                yield from self._unknown(where, "field of the board", [field], fields)
            elif source == "scar" and not is_secret:
                yield from self._unknown(where, "scar", [field])
            elif source == "blow" and isinstance(table, Origin):
                yield from self._unknown(where, "field of a blow", [field], BLOW_FIELDS)
            elif source == "count":
                yield from self._unknown(where, "variable", [field])
            else:
                yield from self._unknown(where, "secret", [source])
                for option, own in self._script.secrets.get(source, {}).items():
                    yield from self._unknown(where, f"field of secrets.{source}.{option}:", [field], own)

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
                if (where[:1], reference.kind) != ((RULES,), "scene"):  # the rulebook's own check has those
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

    def _bad_pieces(self) -> Iterator[Problem]:
        script, maps = self._script, self._adventure.maps
        cues = {*CUES, *(cue for each in self._outcomes for cue in each.cue)}
        yield from self._unknown(("remarks",), "cue", script.remarks, cues)
        speakers = {each.speaker for each in self._outcomes}
        for key in (key for key in script.people if key not in speakers):
            yield at_key(("people", key), "is never a `speaker`, and so cannot be met")
        for card in (card for card, count in Counter(self._known["card"]).items() if count > 1):
            yield at_key(("decks",), f"the card `{card}` is listed twice")
        if (first := script.places.get(script.start.partition("/")[0])) and first.layer:
            yield at_key(("start",), "is in the Psychosphere, which leaves the bodies nowhere to lie")
        named = {script.start, *(to for each in self._outcomes for to in (each.travel, each.over) if to)}
        arrivals = {(to, spot or START) for to, _, spot in (each.partition("/") for each in named)}
        for key, place in script.places.items():
            for name in sorted({spot for to, spot in arrivals if to == place.instead_of} - _spots(maps[key])):
                cause = f"its map lacks the spot `{name}`, at which the party arrives in {place.instead_of}"
                yield at_key(("places", key), cause)
            for index, variant in enumerate(place.variants):
                for name in sorted(_spots(maps[key]) - _spots(maps[map_key(key, variant)])):
                    cause = f"the map {variant.map} lacks the spot `{name}`, which the place's own map has"
                    yield at_key(("places", key, "variants", index), cause)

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
        """`map_files` are by `map_key`. The story's shape is judged only once every id is sound."""
        found = [*self._bad_ids(), *self._bad_pieces(), *self._bad_markers(map_files)]
        found += operation_problems(self._script, self._tables)
        return found or list(plot_problems(self._adventure)) or list(proof_problems(self._adventure))
