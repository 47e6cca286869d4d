"""Making an agent: the budgets, what fits in a backpack, and a random sheet."""

import random
from collections.abc import Iterable, Mapping

from game.adventure.content.gear import SLOTS, Gear
from game.adventure.content.rulebook import HISTORY, Rulebook
from game.adventure.content.sheet import History, Sheet
from game.packs.schema import suggestion

_RANDOM_AGES = (24, 62)
_RANDOM_ITEMS = 5
_RANDOM_LUMP = 5


def spent(sheet: Sheet, scores: Iterable[str]) -> int:
    return sum(sheet.scores.get(score, 0) for score in scores)


def room_taken(carried: Iterable[str], gear: Mapping[str, Gear]) -> int:
    """The first weapon of each slot is worn, and takes none."""
    items = [gear[key] for key in carried if not gear[key].story]
    return len(items) - len({item.slot for item in items} - {None})


def faults(sheet: Sheet, rules: Rulebook) -> list[str]:
    """Why a sheet is not legal. Points may be left unspent."""
    limits, found = rules.creation, []
    named: list[tuple[str, str, Iterable[str]]] = [
        *(("score", score, rules.attributes | rules.knowledges) for score in sheet.scores),
        *((part, getattr(sheet.history, part), rules.history[part]) for part in HISTORY),
        ("role", sheet.role, rules.roles),
        *(("gear", key, [key for key, item in rules.gear.items() if item.issued]) for key in sheet.gear),
    ]
    if unknown := [
        f"unknown {kind} `{key}`; {suggestion(key, known)}" for kind, key, known in named if key not in known
    ]:
        return unknown
    for score, points in sheet.scores.items():
        if points > limits.highest_score:
            found.append(f"{rules.score_name(score)} is {points}; the most is {limits.highest_score}")
    for kind, scores, budget in (
        ("attributes", rules.attributes, limits.attribute_points),
        ("knowledges", rules.knowledges, limits.knowledge_points),
    ):
        if (points := spent(sheet, scores)) > budget:
            found.append(f"{points} points are spent on {kind}; there are {budget}")
    for slot in SLOTS:
        if sum(rules.gear[key].slot == slot for key in sheet.gear) > 1:
            found.append(f"an agent starts with one {slot} weapon at most")
    if (room := room_taken(sheet.gear, rules.gear)) > limits.backpack:
        found.append(f"the backpack has {room} items; it holds {limits.backpack}")
    return found


def _spread(chance: random.Random, scores: Iterable[str], points: int, highest: int) -> dict[str, int]:
    """In lumps, so that an agent is good at some things."""
    given = dict.fromkeys(scores, 0)
    while points and (unfilled := [score for score, value in given.items() if value < highest]):
        score = chance.choice(unfilled)
        lump = min(points, highest - given[score], chance.randint(1, _RANDOM_LUMP))
        given[score] += lump
        points -= lump
    return {score: value for score, value in given.items() if value}


def random_sheet(rules: Rulebook, seed: int) -> Sheet:
    chance, limits = random.Random(seed), rules.creation
    sex = chance.choice(list(limits.given_names))
    issued = {key: item for key, item in rules.gear.items() if item.issued}
    racks = [[key for key, item in issued.items() if item.slot == slot] for slot in SLOTS]
    items = [key for key, item in issued.items() if not item.slot]
    return Sheet(
        name=f"{chance.choice(limits.given_names[sex])} {chance.choice(limits.family_names)}",
        profession=chance.choice(limits.professions),
        homeland=chance.choice(limits.homelands),
        age=chance.randint(*_RANDOM_AGES),
        sex=sex,
        face=chance.randrange(10_000),
        history=History(**{part: chance.choice(list(rules.history[part])) for part in HISTORY}),
        role=chance.choice(list(rules.roles)),
        scores=_spread(chance, rules.attributes, limits.attribute_points, limits.highest_score)
        | _spread(chance, rules.knowledges, limits.knowledge_points, limits.highest_score),
        gear=(
            *(chance.choice(rack) for rack in racks if rack),
            *chance.sample(items, min(len(items), _RANDOM_ITEMS, limits.backpack)),
        ),
    )
