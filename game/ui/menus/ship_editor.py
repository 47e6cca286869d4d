"""The builder's panels for one ship: its class or design and its traits, and its cost step by step."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.battle.content.design import Design
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.geometry.measure import inches
from game.battle.model.setup import SEAT_COLOURS
from game.battle.text import ship_text
from game.core.errors import ContentError
from game.core.wording import counted
from game.ui.art.dice import die_image
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset

BASE_COLOUR = theme.rgb(SEAT_COLOURS[0])
_CLASSES_ACROSS, _CLASS_HEIGHT = 7, 76
_DESIGNS_ACROSS, _DESIGN_HEIGHT = 2, 48
_ROOM_FOR_DESIGNS = 260
"""The height below which they get one line, so that the ship can still be seen."""
_FIXED = "A design's traits are fixed."


def trait_tips(ruleset: Ruleset) -> dict[str, str]:
    carriers = ruleset.carriers
    return {
        "elite": "Rolls two dice and keeps the higher, until its first damage.",
        "boarding": f"Attaches to a ship within {inches(ruleset.reach.attach)}, and may capture it.",
        "ram": "Charges a ship ahead, adding two dice together.",
        "carrier": f"Holds d{carriers.cargo_die} ships. For d{carriers.smallest_die} and larger.",
    }


@dataclass(frozen=True)
class ShipEditor:
    sprite_cache: SpriteCache
    fleet_editor: FleetEditor
    fleet: Fleet
    index: int
    use: Callable[[Fleet], object]
    """Takes the changed fleet."""
    refuse: Callable[[str], object]
    """Takes the reason."""

    def _change(self, **changes: Any) -> None:  # noqa: ANN401
        spec = replace(self.fleet.ships[self.index].spec, design_id="", design=None, **changes)
        self._rebuild(spec)

    def _rebuild(self, spec: Spec) -> None:
        self.use(self.fleet_editor.rebuild(self.fleet, self.index, spec))

    def _choose_class(self, die: int) -> None:
        """A design's traits go with it."""
        if self.fleet.ships[self.index].spec.design_id:
            self._rebuild(self.fleet_editor.ruleset.fielded(Spec(die)))
        else:
            self._change(die=die)

    def draw_build(self, gui: Gui, room: Space) -> None:
        ship, fleet_editor = self.fleet.ships[self.index], self.fleet_editor
        paint, spec, faction = gui.paint, ship.spec, fleet_editor.faction
        counts, traits = room.bottom(35, gap=10), room.bottom(30, gap=10)
        if not faction.designs_only:
            has_more = len(fleet_editor.ruleset.classes) > _CLASSES_ACROSS
            self._draw_classes(gui, room.bottom(_CLASS_HEIGHT + has_more * (_CLASS_HEIGHT + 4), gap=10))
        if faction.designs:
            lines = min(math.ceil(len(faction.designs) / _DESIGNS_ACROSS), 3 if faction.designs_only else 2)
            lines = 1 if room.rest.h < _ROOM_FOR_DESIGNS else lines
            self._draw_designs(gui, room.bottom(lines * (_DESIGN_HEIGHT + 4) - 4, gap=6))
        widgets.text_field(
            gui,
            room.top(35),
            "Ship name",
            ship.name,
            lambda text: self.use(fleet_editor.rename(self.fleet, self.index, text)),
        )
        if spec.design and (notes := ship_text.design_notes(spec.design)):
            widgets.notes(gui, f"design {spec.design_id} notes", room.right(room.rest.w * 0.52), notes)
        pixels = paint.length(max(8, min(room.rest.size) - 6))
        paint.image(self.sprite_cache.portrait(faction.style, spec, BASE_COLOUR, 0, pixels), room.rest.center)
        self._draw_traits(gui, traits)
        self._draw_counts(gui, counts)

    def _draw_traits(self, gui: Gui, rect: FRect) -> None:
        spec, ruleset = self.fleet.ships[self.index].spec, self.fleet_editor.ruleset
        for (trait, tip), place in zip(trait_tips(ruleset).items(), columns(rect, 4), strict=True):
            allowed = trait != "carrier" or spec.die >= ruleset.carriers.smallest_die
            widgets.toggle(
                gui,
                place,
                trait.title(),
                getattr(spec, trait),
                partial(lambda key, on: self._change(**{key: on}), trait),
                enabled=(allowed or getattr(spec, trait)) and not spec.design_id,
                tip=f"{tip} {_FIXED}" if spec.design_id else tip,
            )

    def _draw_counts(self, gui: Gui, rect: FRect) -> None:
        ship, fleet_editor = self.fleet.ships[self.index], self.fleet_editor
        spec, (hardpoints, aboard) = ship.spec, columns(rect, 2)
        widgets.stepper(
            gui,
            hardpoints,
            "Hardpoints",
            counted(spec.hardpoints, "hardpoint"),
            lambda by: self._change(hardpoints=spec.hardpoints + by),
            enabled=spec.elite and not spec.design_id,
            tip=f"Each absorbs one point of damage. {_FIXED if spec.design_id else 'Elite ships only.'}",
        )
        berths: list[tuple[str | None, str]] = [(None, "Starts on the table")]
        carriers = dict.fromkeys((*fleet_editor.carriers_for(self.fleet, ship), ship.aboard))
        berths += [(name, f"Aboard {name}") for name in carriers if name]
        widgets.choice(
            gui,
            aboard,
            "Aboard",
            berths,
            ship.aboard,
            lambda to: self.use(fleet_editor.change(self.fleet, self.index, aboard=to)),
            enabled=len(berths) > 1,
            tip=f"A d{fleet_editor.ruleset.carriers.cargo_die} ship may start aboard a carrier with room.",
        )

    def _draw_classes(self, gui: Gui, rect: FRect) -> None:
        paint, classes, spec = gui.paint, self.fleet_editor.ruleset.classes, self.fleet.ships[self.index].spec
        across = min(len(classes), _CLASSES_ACROSS)
        style = theme.SMALL if across < _CLASSES_ACROSS else replace(theme.SMALL, size=10)
        lines = [classes[first : first + across] for first in range(0, len(classes), across)]
        for line, row in widgets.rows(gui, "classes", rect, lines, _CLASS_HEIGHT):
            for hull, place in zip(line, columns(row, across, gap=4), strict=False):
                is_chosen = hull.die == spec.die and not spec.design_id
                widgets.tile(
                    gui, place, f"d{hull.die}", partial(self._choose_class, hull.die), chosen=is_chosen
                )
                cell = Space(inset(place, 1, 6), gap=0)
                ink = theme.TEXT if is_chosen else theme.MUTED
                paint.text(hull.name, cell.bottom(18), style, ink, "centre", may_cut=True)
                paint.image(
                    die_image(hull.die, theme.GOLD if is_chosen else theme.MUTED, paint.length(40), hull.die),
                    cell.rest.center,
                )

    def _draw_designs(self, gui: Gui, rect: FRect) -> None:
        # Those with a photo would otherwise be out of sight, below the faction's own.
        designs = sorted(
            self.fleet_editor.faction.designs, key=lambda each: not (each.optional and each.picture)
        )
        lines = [
            designs[first : first + _DESIGNS_ACROSS] for first in range(0, len(designs), _DESIGNS_ACROSS)
        ]
        for line, row in widgets.rows(gui, "designs", rect, lines, _DESIGN_HEIGHT):
            for design, place in zip(line, columns(row, len(lines[0]), gap=4), strict=False):
                self._draw_design(gui, place, design)

    def _draw_design(self, gui: Gui, rect: FRect, design: Design) -> None:
        paint, fleet_editor, ships = gui.paint, self.fleet_editor, self.fleet.ships
        spec = fleet_editor.ruleset.fielded(Spec.of(design))
        is_chosen, obstacle = ships[self.index].spec.design_id == design.id, ""
        if not fleet_editor.can_build(spec):
            obstacle = f"{design.name} does not suit these rules."
        elif not (is_chosen or fleet_editor.has_place_for(ships, spec)):
            obstacle = f"A fleet may have only {design.most} of {design.name}."

        def choose() -> None:
            if obstacle:
                self.refuse(obstacle)
            elif not is_chosen:
                self._rebuild(spec)

        widgets.tile(gui, rect, f"design {design.id}", choose, chosen=is_chosen, tip=obstacle or design.text)
        cell, side = Space(inset(rect, 6, 5), gap=6), _DESIGN_HEIGHT - 8
        picture = self.sprite_cache.portrait(
            fleet_editor.faction.style, spec, BASE_COLOUR, 0, paint.length(side)
        )
        paint.image(picture, cell.left(side).center)
        price = [f"{fleet_editor.ruleset.cost(spec)} points"] if fleet_editor.can_build(spec) else []
        facts = " · ".join([f"d{design.die}", *price, *ship_text.design_labels(design)])
        ink = theme.FAINT if obstacle else theme.TEXT
        paint.text(design.name, cell.top(19, gap=0), theme.SMALL_STRONG, ink, may_cut=True)
        paint.text(facts, cell.rest, theme.SMALL, theme.FAINT if obstacle else theme.MUTED, may_cut=True)

    def draw_cost(self, gui: Gui, room: Space) -> None:
        spec = self.fleet.ships[self.index].spec
        paint, ruleset, faction = gui.paint, self.fleet_editor.ruleset, self.fleet_editor.faction
        try:
            steps = ruleset.cost_steps(spec)
        except ContentError as error:
            paint.paragraph(f"It has no cost: {error}.", room.top(120), colour=theme.BAD, may_cut=True)
            return
        for number, step in enumerate(steps):
            row = Space(room.top(24, gap=0))
            paint.text(str(step.total), row.right(48), theme.STRONG, align="right", may_cut=True)
            paint.text(
                step.change if number else "", row.right(56), colour=theme.GOLD, align="right", may_cut=True
            )
            paint.text(step.label, row.rest, may_cut=True)
        room.top(0, gap=6)
        paint.fill(room.top(1, gap=4), theme.BORDER)
        paint.text(f"{ruleset.cost(spec)} points", room.top(30, gap=4), theme.HEADING, theme.GOLD, "right")
        if (fielded := ruleset.fielded(spec)) != spec:
            note = f"It costs {ruleset.cost(fielded)} when all ships are Elite, as they are by default."
            paint.paragraph(note, room.top(2 * theme.SMALL.leading), theme.SMALL, theme.FIRE)
        hull = ruleset.hull_of(spec)
        facts = {
            "Move": inches(hull.move + faction.standing_bonus(spec, "move")),
            "Range": inches(hull.range + faction.standing_bonus(spec, "range")),
            "Damage to destroy it": str(spec.hull),
        }
        if spec.carrier:
            aboard = len(self.fleet.cargo_of(self.fleet.ships[self.index]))
            facts["Ships aboard"] = f"{aboard} of {faction.capacity(spec, ruleset)}"
        for label, value in facts.items():
            paint.text(
                value, widgets.labelled(gui, room.top(24, gap=0), label, 80), theme.STRONG, align="right"
            )
