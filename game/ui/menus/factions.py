"""The faction guide."""

from collections import Counter
from functools import partial

import pygame
from pygame import FRect

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.battle.text import ship_text
from game.core.wording import counted
from game.session.open_battles import open_battles
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App
from game.ui.shell.page import Page, section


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
                self._portrait(faction, classes[len(classes) // 2].die, paint.length(64)),
                card.left(64).center,
            )
            paint.text(faction.name, card.top(24, gap=0), theme.STRONG, may_cut=True)
            paint.text(faction.ability.name, card.rest, theme.SMALL, theme.MUTED, may_cut=True)
        self._draw_faction(gui, section(gui, room.rest, padding=24))

    def _portrait(self, faction: Faction, die: int, pixels: int) -> pygame.Surface:
        return self.app.sprite_cache.portrait(
            faction.style, Spec(die), theme.mix(theme.rgb(faction.style.glow), theme.SPACE, 0.35), 0, pixels
        )

    def _draw_faction(self, gui: Gui, room: Space) -> None:
        paint, faction, ruleset = gui.paint, self.faction, self.app.library.ruleset()
        paint.text(faction.name, room.top(38, gap=6), theme.TITLE, may_cut=True)
        paint.paragraph(
            faction.lore, room.top(3 * theme.BODY.leading, gap=0), colour=theme.MUTED, may_cut=True
        )
        hulls_area = room.top(room.rest.h - 290, gap=16)
        labels = Space(hulls_area).bottom(40)
        # Drawn in proportion, but gently, so that the smallest is still worth looking at.
        sizes = [hull.radius**0.6 for hull in ruleset.classes]
        unit = min((hulls_area.w - 8 * len(sizes)) / sum(sizes), (hulls_area.h - 44) / max(sizes))
        row = Space(hulls_area, gap=(hulls_area.w - unit * sum(sizes)) / max(1, len(sizes) - 1))
        for hull, size in zip(ruleset.classes, sizes, strict=True):
            place = row.left(size * unit)
            paint.image(
                self._portrait(faction, hull.die, paint.length(place.w)),
                (place.centerx, (place.y + labels.y) / 2),
            )
            paint.text(
                f"d{hull.die}",
                FRect(place.x, labels.y, place.w, 20),
                theme.SUBHEADING,
                align="centre",
                may_cut=True,
            )
            paint.text(
                hull.name,
                FRect(place.x, labels.y + 20, place.w, 18),
                theme.SMALL,
                theme.MUTED,
                "centre",
                may_cut=True,
            )
        left, right = columns(room.rest, 2, gap=24)
        sections = [*ship_text.ability_notes(faction.ability), ("How to play them", faction.advice)]
        widgets.notes(gui, f"{faction.id} ability", left, [each for each in sections if each[1]])
        widgets.notes(gui, f"{faction.id} fleet", right, self._fleet_notes())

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
            " ".join(
                [f"{count} × d{spec.die}".removeprefix("1 × "), *map(str.lower, ship_text.fittings(spec))]
            )
            + (f" with {counted(spec.hardpoints, 'hardpoint')}" if spec.hardpoints else "")
            for spec, count in counts.items()
        )
