"""Ships and abilities in words."""

from game.battle.content.ability import Ability
from game.battle.content.design import Design
from game.battle.content.effect_text import sentences
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.model.ship import Ship
from game.battle.rules.damage import damaged


def class_name(spec: Spec, ruleset: Ruleset) -> str:
    return f"{'Elite ' if spec.elite else ''}{ruleset.hull_of(spec).name}"


def fittings(spec: Spec) -> list[str]:
    named = (("Boarding", spec.boarding), ("Ram", spec.ram), ("Carrier", spec.carrier))
    return [name for name, present in named if present]


def design_line(spec: Spec, ruleset: Ruleset) -> str:
    return " · ".join([class_name(spec, ruleset), *fittings(spec)])


def design_labels(design: Design) -> list[str]:
    """Like ["Hero", "House"]."""
    number = "Hero" if design.unique else f"Up to {design.limit}" if design.limit else ""
    return list(filter(None, (number, "House" * design.house)))


def design_notes(design: Design) -> list[tuple[str, str]]:
    """Headed paragraphs: what it is, and its ability."""
    about = [(design.name, design.text)] if design.text else []
    return about + ([(design.ability.name, design.ability.text)] if design.ability else [])


def ability_notes(ability: Ability) -> list[tuple[str, str]]:
    """Its author's words, and then the effects as the rules read them."""
    rules = list(sentences(ability.effects))
    if " ".join(rules) == ability.text:
        return [(ability.name, "\n".join(rules))]
    lines = [
        f"• {sentence}" if effect.name == ability.name else f"• {effect.name}: {sentence}"
        for effect, sentence in zip(ability.effects, rules, strict=True)
    ]
    return [(ability.name, ability.text), ("To the letter", "\n".join(lines))]


def harm(ship: Ship, points: int) -> str:
    """What this much damage would do to a ship, like "loses its Elite die"."""
    if points >= ship.hull:
        return "is destroyed"
    left = damaged(ship, points)
    pips = ship.hardpoints - left.hardpoints
    lost = ["a hardpoint" if pips == 1 else f"{pips} hardpoints"] * (pips > 0) + ["its Elite die"] * (
        left.dice < ship.dice
    )
    return f"loses {' and '.join(lost)}" if lost else "is unharmed"
