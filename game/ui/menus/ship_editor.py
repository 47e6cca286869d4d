"""The builder's panels for one ship: its design, and its cost step by step."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.geometry.measure import inches
from game.battle.model.setup import SEAT_COLOURS
from game.core.errors import ContentError
from game.core.wording import counted
from game.ui.art.dice import die_image
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset

BASE_COLOUR = theme.rgb(SEAT_COLOURS[0])
_CLASSES_ACROSS, _CLASS_HEIGHT = 7, 76


@dataclass(frozen=True)
class ShipEditor:
    sprite_cache: SpriteCache
    fleet_editor: FleetEditor
    fleet: Fleet
    index: int
    use: Callable[[Fleet], object]
    """Takes the changed fleet."""

    def _redesign(self, **changes: Any) -> None:  # noqa: ANN401
        spec = self.fleet_editor.ruleset.buildable(replace(self.fleet.ships[self.index].spec, **changes))
        self.use(self.fleet_editor.change(self.fleet, self.index, spec=spec))

    def draw_design(self, gui: Gui, room: Space) -> None:
        ship = self.fleet.ships[self.index]
        paint, spec, fleet_editor, ruleset = (
            gui.paint,
            ship.spec,
            self.fleet_editor,
            self.fleet_editor.ruleset,
        )
        counts, traits = room.bottom(35, gap=10), room.bottom(30, gap=10)
        has_more = len(ruleset.classes) > _CLASSES_ACROSS
        dice = room.bottom(_CLASS_HEIGHT + has_more * (_CLASS_HEIGHT + 4), gap=10)
        name = room.top(35)
        paint.image(
            self.sprite_cache.portrait(
                fleet_editor.faction.style, spec, BASE_COLOUR, 0, paint.length(min(room.rest.size) - 6)
            ),
            room.rest.center,
        )
        widgets.text_field(
            gui,
            name,
            "Ship name",
            ship.name,
            lambda text: self.use(fleet_editor.rename(self.fleet, self.index, text)),
        )
        self._draw_classes(gui, dice)
        for (trait, tip), place in zip(self._trait_tips().items(), columns(traits, 4), strict=True):
            allowed = getattr(ruleset.buildable(replace(spec, **{trait: True})), trait)
            widgets.toggle(
                gui,
                place,
                trait.title(),
                getattr(spec, trait),
                partial(lambda key, on: self._redesign(**{key: on}), trait),
                enabled=allowed or getattr(spec, trait),
                tip=tip,
            )
        hardpoints, aboard = columns(counts, 2)
        widgets.stepper(
            gui,
            hardpoints,
            "Hardpoints",
            counted(spec.hardpoints, "hardpoint"),
            lambda by: self._redesign(hardpoints=spec.hardpoints + by),
            enabled=spec.elite,
            tip="Each absorbs one point of damage. Elite ships only.",
        )
        berths: list[tuple[str | None, str]] = [(None, "Starts on the table")]
        carriers = dict.fromkeys((*fleet_editor.carriers_for(self.fleet, ship), ship.aboard))
        berths += [(name, f"Aboard {name}") for name in carriers if name]
        tip = f"A d{ruleset.carriers.cargo_die} ship may start aboard a carrier with room."
        widgets.choice(
            gui,
            aboard,
            "Aboard",
            berths,
            ship.aboard,
            lambda to: self.use(fleet_editor.change(self.fleet, self.index, aboard=to)),
            enabled=len(berths) > 1,
            tip=tip,
        )

    def _draw_classes(self, gui: Gui, rect: FRect) -> None:
        paint, classes, chosen = (
            gui.paint,
            self.fleet_editor.ruleset.classes,
            self.fleet.ships[self.index].spec.die,
        )
        across = min(len(classes), _CLASSES_ACROSS)
        style = theme.SMALL if across < _CLASSES_ACROSS else replace(theme.SMALL, size=10)
        lines = [classes[first : first + across] for first in range(0, len(classes), across)]
        for line, row in widgets.rows(gui, "classes", rect, lines, _CLASS_HEIGHT):
            for hull, place in zip(line, columns(row, across, gap=4), strict=False):
                is_chosen = hull.die == chosen
                widgets.tile(
                    gui, place, f"d{hull.die}", partial(self._redesign, die=hull.die), chosen=is_chosen
                )
                cell = Space(inset(place, 1, 6), gap=0)
                ink = theme.TEXT if is_chosen else theme.MUTED
                paint.text(hull.name, cell.bottom(18), style, ink, "centre", may_cut=True)
                paint.image(
                    die_image(hull.die, theme.GOLD if is_chosen else theme.MUTED, paint.length(40), hull.die),
                    cell.rest.center,
                )

    def _trait_tips(self) -> dict[str, str]:
        carriers, reach = self.fleet_editor.ruleset.carriers, inches(self.fleet_editor.ruleset.reach.attach)
        return {
            "elite": "Rolls two dice and keeps the higher, until its first damage.",
            "boarding": f"Attaches to a ship within {reach}, and may capture it.",
            "ram": "Charges a ship ahead, adding two dice together.",
            "carrier": f"Holds d{carriers.cargo_die} ships. For d{carriers.smallest_die} and larger.",
        }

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
        hull = ruleset.hull_class(spec.die)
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
