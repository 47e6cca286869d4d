"""The faction guide."""

from collections import Counter
from functools import partial

import pygame
from pygame import FRect

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.battle.geometry.measure import inches
from game.battle.text import ship_text
from game.core.wording import counted
from game.session.open_battles import open_battles
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App
from game.ui.shell.page import Page, section

_MOST_HULLS = 10


class FactionGuide(Page):
    title = "Factions"
    follows_mods = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._factions = self._listed()
        self.faction = self._factions[0]

    def _listed(self) -> list[Faction]:
        """Those from mods come first, where their makers can see them."""
        modded = {key for pack in self.app.library.mods for key in pack.factions}
        return sorted(self.app.library.factions.values(), key=lambda faction: faction.id not in modded)

    def library_changed(self) -> None:
        """Turns to a faction that has changed, unless the one on show has."""
        before, self._factions = self._factions, self._listed()
        self.faction = max(self._factions, key=lambda each: (each not in before, each.id == self.faction.id))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        paint, room, library = gui.paint, Space(body, gap=12), self.app.library
        listing, classes = section(gui, room.left(300), padding=12), library.ruleset().classes
        for faction, row in widgets.rows(gui, "factions", listing.rest, self._factions, 80, gap=6):
            widgets.tile(
                gui,
                row,
                faction.name,
                partial(setattr, self, "faction", faction),
                chosen=faction is self.faction,
            )
            card = Space(inset(row, 8, 18), gap=10)
            paint.image(
                self._portrait(faction, Spec(classes[len(classes) // 2].die), paint.length(64)),
                card.left(64).center,
            )
            paint.text(faction.name, card.top(24, gap=0), theme.STRONG, may_cut=True)
            paint.text(faction.ability.name, card.rest, theme.SMALL, theme.MUTED, may_cut=True)
        self._draw_faction(gui, section(gui, room.rest, padding=24))

    def _portrait(self, faction: Faction, spec: Spec, pixels: int) -> pygame.Surface:
        return self.app.sprite_cache.portrait(
            faction.style, spec, theme.mix(theme.rgb(faction.style.glow), theme.SPACE, 0.35), 0, pixels
        )

    def _draw_faction(self, gui: Gui, room: Space) -> None:
        paint, faction = gui.paint, self.faction
        paint.text(faction.name, room.top(38, gap=6), theme.TITLE, may_cut=True)
        paint.paragraph(
            faction.lore, room.top(3 * theme.BODY.leading, gap=0), colour=theme.MUTED, may_cut=True
        )
        hulls_area = room.top(room.rest.h - 290, gap=16)
        self._draw_hulls(gui, hulls_area)
        left, right = columns(room.rest, 2, gap=24)
        sections = [*ship_text.ability_notes(faction.ability), ("How to play them", faction.advice)]
        sections += map(self._design_note, self._designs)
        widgets.notes(gui, f"{faction.id} ability", left, [each for each in sections if each[1]])
        widgets.notes(gui, f"{faction.id} fleet", right, self._fleet_notes())

    @property
    def _designs(self) -> list[Spec]:
        fleet_editor = FleetEditor(self.app.library.ruleset(), self.faction)
        specs = (fleet_editor.ruleset.fielded(Spec.of(design)) for design in self.faction.designs)
        return list(filter(fleet_editor.can_build, specs))

    def _draw_hulls(self, gui: Gui, rect: FRect) -> None:
        """Its designs, after as many plain hulls as there is room for."""
        paint, faction, ruleset = gui.paint, self.faction, self.app.library.ruleset()
        designs = self._designs[:_MOST_HULLS]
        plain = [] if faction.designs_only else [Spec(hull.die) for hull in ruleset.classes]
        specs = [*(plain[: _MOST_HULLS - len(designs)] if designs else plain), *designs]
        if not specs:
            return
        labels = Space(rect).bottom(40)
        # Drawn in proportion, but gently, so that the smallest is still worth looking at.
        sizes = [ruleset.hull_of(spec).radius ** 0.6 for spec in specs]
        unit = min((rect.w - 8 * len(sizes)) / sum(sizes), (rect.h - 44) / max(sizes))
        row = Space(rect, gap=(rect.w - unit * sum(sizes)) / max(1, len(sizes) - 1))
        for spec, size in zip(specs, sizes, strict=True):
            place = row.left(size * unit)
            picture = self._portrait(faction, spec, paint.length(place.w))
            paint.image(picture, (place.centerx, (place.y + labels.y) / 2))
            label = Space(FRect(place.x, labels.y, place.w, 38), gap=0)
            paint.text(f"d{spec.die}", label.top(20), theme.SUBHEADING, align="centre", may_cut=True)
            ink = theme.GOLD if spec.design else theme.MUTED
            paint.text(ruleset.hull_of(spec).name, label.rest, theme.SMALL, ink, "centre", may_cut=True)

    def _design_note(self, spec: Spec) -> tuple[str, str]:
        ruleset, design = self.app.library.ruleset(), self.faction.design(spec.design_id)
        hull = ruleset.hull_of(spec)
        figures = (
            f"{_plain_words(spec)}, move {inches(hull.move)}, range {inches(hull.range)}, "
            f"{counted(ruleset.cost(spec), 'point')}."
        )
        rule = f"{design.ability.name}: {design.ability.text}" if design.ability else ""
        heading = " · ".join([design.name, *ship_text.design_labels(design)])
        return heading, "\n".join(filter(None, (design.text, figures, rule)))

    def _fleet_notes(self) -> list[tuple[str, str]]:
        library, faction = self.app.library, self.faction
        stock = library.stock_fleet(faction)
        notes = [
            (f"{battle.name} fleet: {fleet.name}", f"{fleet.plan}\n{self._ships_in_words(fleet)}".strip())
            for battle in open_battles(library)
            for fleet in library.named_fleets(faction, battle).values()
        ]
        return [*notes, (f"Stock fleet: {stock.name}", self._ships_in_words(stock))]

    def _ships_in_words(self, fleet: Fleet) -> str:
        ships = FleetEditor(self.app.library.ruleset(), self.faction).fitted(fleet).ships
        counts = Counter(sorted((ship.spec for ship in ships), key=lambda spec: -spec.die))
        return ", ".join(
            f"{count} × {spec.design.name if spec.design else _plain_words(spec)}".removeprefix("1 × ")
            for spec, count in counts.items()
        )


def _plain_words(spec: Spec) -> str:
    armour = [f"with {counted(spec.hardpoints, 'hardpoint')}"] if spec.hardpoints else []
    return " ".join([f"d{spec.die}", *map(str.lower, ship_text.fittings(spec)), *armour])
