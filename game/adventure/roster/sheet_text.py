"""A sheet in words, for the screen and the printed page alike."""

from collections import Counter
from collections.abc import Iterable

from game.adventure.content.gear import Gear
from game.adventure.content.mind import Burden
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet


def biography(sheet: Sheet) -> str:
    return f"{sheet.profession} · {sheet.sex}, {sheet.age} · {sheet.homeland}"


def carried(sheet: Sheet, rules: Rulebook) -> list[tuple[str, Gear]]:
    """Each kind once, named like "Rope ×2"."""
    counts = [(rules.gear[key], count) for key, count in Counter(sheet.gear).items()]
    return [(item.name + f" ×{count}" * (count > 1), item) for item, count in counts]


def gear_facts(item: Gear, rules: Rulebook) -> str:
    if not (weapon := item.weapon):
        return item.text
    facts = (
        rules.combat.damage[weapon.damage] if weapon.damage else "",
        "Stuns" if weapon.stuns else "",
        f"reach {weapon.reach}" if weapon.reach > 1 else "close up",
        f"blast {weapon.blast}" if weapon.blast else "",
        f"{item.uses} shots" if item.uses and item.uses > 1 else "",
    )
    return " · ".join(filter(None, facts))


def _effects(scar: Burden, rules: Rulebook) -> str:
    names = {key: score.name for key, score in (rules.attributes | rules.knowledges).items()}
    effects = [
        *(f"{change:+} {names.get(key, key)}" for key, change in scar.scores.items()),
        *(f"{change:+} to {names.get(key, key)} checks" for key, change in scar.checks.items()),
        *(f"barred from {theme} adventures" for theme in scar.bars),
    ]
    where = " in the dark" if scar.in_the_dark else ""
    return f"{scar.text} ({', '.join(effects)}{where})".strip() if effects else scar.text


def scar_lines(scars: Iterable[str], rules: Rulebook) -> list[tuple[str, str]]:
    """Names, and what each does."""
    return [
        (scar.name, _effects(scar, rules))
        if (scar := rules.burdens.get(key))
        else (key, "Not in the standard rules. It counts only in an adventure that knows it.")
        for key in dict.fromkeys(scars)
    ]
