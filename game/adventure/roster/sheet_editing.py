"""Changes to a sheet. Each goes as far as the rules allow, so a legal sheet stays legal."""

from dataclasses import dataclass

from game.adventure.content.creation import random_sheet, room_taken, spent
from game.adventure.content.gear import Slot
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet


@dataclass(frozen=True)
class Budget:
    name: str
    scores: tuple[str, ...]
    points: int

    def left(self, sheet: Sheet) -> int:
        return self.points - spent(sheet, self.scores)


def budgets(rules: Rulebook) -> tuple[Budget, Budget]:
    return (
        Budget("Attributes", tuple(rules.attributes), rules.creation.attribute_points),
        Budget("Knowledges", tuple(rules.knowledges), rules.creation.knowledge_points),
    )


def unspent(sheet: Sheet, rules: Rulebook) -> int:
    return sum(budget.left(sheet) for budget in budgets(rules))


def blank_sheet(rules: Rulebook, seed: int) -> Sheet:
    """Someone with a name and a past, and nothing else yet."""
    return random_sheet(rules, seed).model_copy(update={"scores": {}, "gear": ()})


def with_build(sheet: Sheet, build: Sheet) -> Sheet:
    """The same person, with the build's training."""
    return sheet.model_copy(
        update={part: getattr(build, part) for part in ("profession", "role", "scores", "gear")}
    )


def highest_affordable(sheet: Sheet, rules: Rulebook, score: str) -> int:
    budget = next(budget for budget in budgets(rules) if score in budget.scores)
    return min(rules.creation.highest_score, sheet.scores.get(score, 0) + budget.left(sheet))


def with_score(sheet: Sheet, rules: Rulebook, score: str, points: int) -> Sheet:
    scores = sheet.scores | {score: max(0, min(points, highest_affordable(sheet, rules, score)))}
    in_order = {key: scores[key] for key in (*rules.attributes, *rules.knowledges) if scores.get(key)}
    return sheet.model_copy(update={"scores": in_order})


def with_weapon(sheet: Sheet, rules: Rulebook, slot: Slot, weapon: str | None) -> Sheet:
    others = tuple(key for key in sheet.gear if rules.gear[key].slot != slot)
    return sheet.model_copy(update={"gear": (weapon, *others) if weapon else others})


def backpack_room(sheet: Sheet, rules: Rulebook) -> int:
    return rules.creation.backpack - room_taken(sheet.gear, rules.gear)


def with_item(sheet: Sheet, rules: Rulebook, item: str, change: int) -> Sheet:
    """One more in the backpack, or one fewer."""
    gear = list(sheet.gear)
    if change > 0 and backpack_room(sheet, rules) > 0:
        gear.append(item)
    elif change < 0 and item in gear:
        gear.remove(item)
    return sheet.model_copy(update={"gear": tuple(gear)})
