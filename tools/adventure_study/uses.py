"""Where each knowledge and each of the book's items opens something."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from game.adventure.content.adventure import Script
from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.content.world import Thing
from game.library.library import Library

LISTED_ITEMS = (
    *("knife", "pepper-spray", "taser", "pistol", "shotgun", "submachine-gun", "explosive-drone", "bomb"),
    *("cellphone", "spy-camera", "first-aid-kit", "pliers", "rope", "duct-tape"),
)
KNOWLEDGE_PLACES, ITEM_PLACES = 4, 2
Place = tuple[str, ...]
"""An adventure, and one scene, thing or other entry of it."""


def _asked_for(condition: StoryCondition | None) -> Iterator[str]:
    if condition:
        yield from (*condition.item, *condition.score)
        yield from (key for each in condition.any_of for key in _asked_for(each))


def _opened_by(outcome: Outcome) -> Iterator[str]:
    """Words alone open nothing."""
    if isinstance(outcome, Thing):
        yield from filter(None, [outcome.key])
    if not outcome.changes_anything:
        return
    for condition in (outcome.when, outcome.actor, getattr(outcome, "needs", None)):
        yield from _asked_for(condition)
    if check := outcome.check:
        yield from filter(None, [check.knowledge])
        yield from (key for each in check.helps if each.bonus > 0 for key in _asked_for(each.when))


def uses_in(scripts: Iterable[Script]) -> defaultdict[str, set[Place]]:
    """By the id of a score or of gear. Several choices of one scene are one place."""
    uses: defaultdict[str, set[Place]] = defaultdict(set)
    for script in scripts:
        for where, table in walk(script):
            for key in _opened_by(table) if isinstance(table, Outcome) else ():
                uses[key].add((script.id, *map(str, where[:2])))
    return uses


def wanted(library: Library) -> dict[str, int]:
    knowledges = dict.fromkeys(library.catalog.rulebook().knowledges, KNOWLEDGE_PLACES)
    return knowledges | dict.fromkeys(LISTED_ITEMS, ITEM_PLACES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="count only in these adventures")
    parser.add_argument("--where", metavar="KEY", help="list the places of one knowledge or item")
    options, library = parser.parse_args(), Library()
    uses = uses_in(library.catalog.adventure(key).script for key in options.ids or library.catalog.ids)
    if options.where:
        print("\n".join(sorted(" ".join(place) for place in uses[options.where])))
        return
    least = {key: 1 if options.ids else places for key, places in wanted(library).items()}
    for key, places in least.items():
        spread = ", ".join(
            f"{name} {n}" for name, n in Counter(each[0] for each in sorted(uses[key])).items()
        )
        print(f"{key:22}{len(uses[key]):3}  {'SHORT' if len(uses[key]) < places else '':6}{spread}")
    sys.exit(any(len(uses[key]) < places for key, places in least.items()))
