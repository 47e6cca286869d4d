"""Proving that, whatever the seed draws, the evidence that can be found leaves one suspect."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, product
from math import comb, prod

from pydantic import BaseModel

from game.adventure.content.adventure import Adventure, Script
from game.adventure.content.board import DRAWN_KEYS, LIST_KEYS, SEEDED_KEYS, Board, Draw, still_suspected
from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.plot import SECTIONS, Node, anywhere_in, own_leads
from game.adventure.content.references import walk
from game.adventure.content.story import Choice
from game.adventure.content.world import Creature, map_key
from game.packs.problems import Problem, at_key

MAX_DRAWS = 5000
_START: Node = ("", "")
_Guard = tuple[StoryCondition, bool]
"""A condition, and what it must come to."""
_Edge = tuple[Node, Node, tuple[_Guard, ...]]


def _asks(value: object) -> set[str]:
    return {key for _, each in walk(value) if isinstance(each, StoryCondition) for key in each.given}


def asks_only_the_seed(condition: StoryCondition) -> bool:
    return _asks(condition) <= DRAWN_KEYS | LIST_KEYS


def _guards(conditions: Iterable[StoryCondition | None], *, must: bool) -> tuple[_Guard, ...]:
    return tuple((each, must) for each in conditions if each and _asks(each) & SEEDED_KEYS)


def _edges(source: Node, value: object, guards: tuple[_Guard, ...] = ()) -> Iterator[_Edge]:
    if isinstance(value, Mapping):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for item in value:
            yield from _edges(source, item, guards)
    elif isinstance(value, BaseModel) and not isinstance(value, StoryCondition):
        own = [value.when] if isinstance(value, Outcome | Creature) else []
        guards += _guards([*own, value.needs] if isinstance(value, Choice) else own, must=True)
        yield from ((source, target, guards) for target in own_leads(value))
        for key, item in value:
            if key == "first_of":
                for index, part in enumerate(item):
                    earlier = (each.when for each in item[:index] if not each.actor)
                    yield from _edges(source, part, guards + _guards(earlier, must=False))
            elif item:
                yield from _edges(source, item, guards)


def _story_edges(adventure: Adventure) -> Iterator[_Edge]:
    script = adventure.played
    yield _START, ("places", script.start.partition("/")[0]), ()
    yield from _edges(_START, (script.opening, *anywhere_in(script)))
    for section in SECTIONS:
        for key, item in getattr(script, section).items():
            yield from _edges((section, key), item)
    for key, place in script.places.items():
        if place.instead_of:
            yield ("places", place.instead_of), ("places", key), _guards([place.when], must=True)
        for index, variant in enumerate((*place.variants, None)):
            guards = _guards((each.when for each in place.variants[:index]), must=False)
            guards += _guards([variant.when if variant else None], must=True)
            for marker in adventure.maps[map_key(key, variant)].markers:
                yield ("places", key), (f"{marker.kind}s", marker.name), guards


def _reached(edges: Iterable[tuple[Node, Node]], starts: set[Node]) -> set[Node]:
    onward = defaultdict(set)
    for source, target in edges:
        onward[source].add(target)
    reached, frontier = set(starts), starts
    while frontier:
        frontier = {node for source in frontier for node in onward[source]} - reached
        reached |= frontier
    return reached


def _findable(edges: Iterable[_Edge], draw: Draw) -> set[str]:
    open_ways = (
        (source, target)
        for source, target, guards in edges
        if not guards or all(draw.judge(each) in (must, None) for each, must in guards)
    )
    return {key for section, key in _reached(open_ways, {_START}) if section == "clues"}


def findable_clues(adventure: Adventure, draw: Draw) -> set[str]:
    """Those that the draw does not put out of reach."""
    return _findable(_story_edges(adventure), draw)


def _bearing(script: Script, board: Board, edges: list[_Edge]) -> tuple[list[str], list[str]]:
    """The secrets and decks that the proof depends on."""
    asked = (*(guards for *_, guards in edges), *(each.sometimes for each in board.suspects.values()))
    conditions = [each for _, each in walk(asked) if isinstance(each, StoryCondition)]
    cards = {card for each in conditions for card in (*each.drawn, *each.not_drawn)}
    secrets = {board.culprit, *(key for each in conditions for key in each.secret)}
    return sorted(secrets), [key for key, deck in script.decks.items() if cards & set(deck.cards)]


def proof_problems(adventure: Adventure) -> Iterator[Problem]:
    script, board = adventure.script, adventure.script.board
    if board is None:
        return
    evidence = {("clues", key) for key, clue in script.clues.items() if clue.shows}
    edges = list(_story_edges(adventure))
    on_the_way = _reached(((target, source) for source, target, _ in edges), evidence)
    edges = [each for each in edges if each[1] in on_the_way]
    secrets, deck_ids = _bearing(script, board, edges)
    decks = [script.decks[key] for key in deck_ids]
    count = prod(len(script.secrets[key]) for key in secrets)
    if (count := count * prod(comb(len(deck.cards), deck.draw) for deck in decks)) > MAX_DRAWS:
        cause = f"the evidence depends on {count:,} draws of {', '.join(secrets + deck_ids)}"
        yield at_key(("board",), f"{cause}, and the limit is {MAX_DRAWS:,}")
        return
    hands = [sum(each, ()) for each in product(*(combinations(deck.cards, deck.draw) for deck in decks))]
    for options, cards in product(product(*(script.secrets[key] for key in secrets)), hands):
        draw = Draw(board, dict(zip(secrets, options, strict=True)), cards)
        facts = {
            (who, trait): draw.has(who, trait)
            for key in _findable(edges, draw)
            for finding in script.clues[key].shows
            for who, trait in product(finding.of, finding.traits)
        }
        if len(left := still_suspected(board.suspects, facts)) > 1:
            drawn = ", ".join([*(f"{key} = {option}" for key, option in draw.secrets.items()), *cards])
            yield at_key(
                ("board",), f"when the seed draws {drawn}, all the evidence leaves {' and '.join(left)}"
            )
            return
