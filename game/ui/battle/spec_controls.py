"""The controls that choose a ship's class or design, and its traits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.battle.content.ship_choices import ShipChoices
from game.battle.content.spec import TRAITS, Spec
from game.core.wording import counted
from game.ui.kit import widgets
from game.ui.kit.gui import Gui


def draw_spec_controls(
    gui: Gui,
    places: Sequence[FRect],
    choices: ShipChoices,
    spec: Spec,
    change: Callable[[Spec], object],
    *,
    follows_options: bool = False,
) -> None:
    """`places` are for the class, the hardpoints and each trait. A referee need not follow the options."""
    ruleset = choices.ruleset

    def rebuilt(key: str, value: Any) -> Spec:  # noqa: ANN401
        return ruleset.buildable(replace(spec, **{key: value}))

    def rebuild(key: str, value: object) -> None:
        change(rebuilt(key, value))

    def may_set(key: str, value: object) -> bool:
        wanted = rebuilt(key, value)
        return bool(getattr(ruleset.fielded(wanted) if follows_options else wanted, key) == value)

    kinds = [(key, f"d{each.die} {ruleset.hull_of(each).name}") for key, each in choices.kinds.items()]
    chosen = spec.design_id or spec.die
    widgets.choice(gui, places[0], "Class", kinds, chosen, lambda kind: change(choices.as_kind(spec, kind)))
    counts = [(count, counted(count, "hardpoint")) for count in sorted({*range(10), spec.hardpoints})]
    widgets.choice(
        gui,
        places[1],
        "Hardpoints",
        counts,
        spec.hardpoints,
        partial(rebuild, "hardpoints"),
        enabled=not spec.design_id and may_set("hardpoints", 1),
    )
    for trait, place in zip(TRAITS, places[2:], strict=True):
        is_on = getattr(spec, trait)
        is_free = not spec.design_id and may_set(trait, not is_on)
        widgets.toggle(gui, place, trait.title(), is_on, partial(rebuild, trait), enabled=is_free)
