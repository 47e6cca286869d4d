"""Reasoning at the board, from the facts that are pinned on it."""

from game.adventure.ai.view import View
from game.adventure.content.board import CULPRIT, still_suspected


def likeliest(view: View) -> list[str]:
    """Of those who are not ruled out, the ones who are known to be most like the culprit."""
    if not (case := view.case):
        return []
    left = still_suspected(case.suspects, case.facts)
    traits = [trait for who, trait in case.facts if who == CULPRIT]
    matches = {key: sum((key, trait) in case.facts for trait in traits) for key in left}
    return [key for key in left if matches[key] == max(matches.values())]


def suspects_left(view: View) -> int:
    return len(still_suspected(view.case.suspects, view.case.facts)) if view.case else 0


def is_time_to_accuse(view: View) -> bool:
    return suspects_left(view) == 1 or (view.is_last_moment and suspects_left(view) > 0)
