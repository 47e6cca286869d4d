"""The first screen."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import pygame
from pygame import FRect

from game.battle.content.spec import Spec
from game.battle.content.table import Circle, Terrain
from game.storage.chains import unfinished_chains
from game.storage.notices import dismiss_notice, unread_notices
from game.storage.progress import decline_lessons
from game.storage.save_folder import latest_unfinished
from game.storage.saves import BRANCH_MARK
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import App, Scene
from game.ui.shell.first_steps import Offer, next_offer

_PLANET = Terrain(
    name="Planet",
    effect="solid",
    look="planet",
    shape=Circle(centre=(0, 0), radius=8),
    colour="#4f8fd0",
    seed=6,
)
_CAST = (
    # Which faction, which class (from the largest), place as a share of the window, size in points, heading.
    (0, 5, (0.475, 0.30), 60, -20),
    (0, 4, (0.50, 0.83), 95, -20),
    (0, 3, (0.51, 0.47), 130, -20),
    (0, 1, (0.625, 0.65), 330, -20),
    (1, 5, (0.73, 0.13), 50, 160),
    (1, 4, (0.945, 0.42), 75, 160),
    (1, 0, (0.855, 0.22), 230, 160),
)


@dataclass(frozen=True)
class _Unfinished:
    played_at: datetime
    tip: str
    open: Action


def _last_played(app: App) -> _Unfinished | None:
    """A saved game, or a chain that waits at its base."""
    save = latest_unfinished()
    summary = save.summary if save else None
    found = [
        _Unfinished(each.played_at, f"{each.title}\nAt the base", partial(app.open.base, each.chain))
        for each in unfinished_chains()
        if each.chain in app.library.chain_folders
        and not (summary and summary.game_id.partition(BRANCH_MARK)[0] == each.under_way)
    ]
    if save and summary:
        tip = f"{summary.players}\n{summary.status}"
        found.append(_Unfinished(summary.saved_at, tip, partial(app.open.saved_game, save.path)))
    return max(found, key=lambda each: each.played_at, default=None)


class MainMenu(Scene):
    music = "menu"
    follows_mods = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: _Unfinished | None = None
        self._notices: list[str] = []
        self._offered: Offer | None = None
        self._scenery: PixelLru[pygame.Surface] = PixelLru(1, area_of)

    def resume(self) -> None:
        self._latest = _last_played(self.app)
        self._notices = unread_notices()
        self._offered = None if self._latest else next_offer(self.app)

    def library_changed(self) -> None:
        self._scenery = PixelLru(1, area_of)
        self.resume()

    def _continue(self) -> None:
        self.resume()  # another window may have played on since this menu opened, and pruned that save
        if self._latest:
            self._latest.open()

    def _decline(self) -> None:
        self._offered = None
        decline_lessons()

    def _draw_offer(self, gui: Gui, corner: tuple[float, float], offer: Offer) -> None:
        box = FRect(corner, (400, min(100, gui.paint.height(offer.text, 360)) + 136))
        gui.panel(box, theme.PANEL, theme.GOLD)
        room = Space(inset(box, 20, 16), gap=4)
        gui.paint.caption(offer.caption, room.top(16), theme.GOLD)
        gui.paint.text(offer.title, room.top(28), theme.HEADING, may_cut=True)
        buttons = Space(room.bottom(40))
        gui.paint.paragraph(offer.text, room.rest, colour=theme.MUTED, may_cut=True)
        decline = buttons.right(100)
        widgets.button(gui, buttons.rest, offer.button, offer.start, look="primary", style=theme.SUBHEADING)
        widgets.button(gui, decline, "Not now", self._decline, look="quiet")

    def _dismiss(self) -> None:
        dismiss_notice(self._notices.pop(0))

    def _draw_notice(self, gui: Gui, corner: tuple[float, float]) -> None:
        text = self._notices[0]
        box = FRect(corner, (440, min(300, gui.paint.height(text, 400)) + 104))
        gui.panel(box, theme.PANEL, theme.GOLD)
        room = Space(inset(box, 20, 16), gap=8)
        gui.paint.caption("About your files", room.top(16), theme.GOLD)
        widgets.button(gui, Space(room.bottom(36)).right(100), "Got it", self._dismiss)
        gui.paint.paragraph(text, room.rest, may_cut=True)

    def back(self) -> None:
        """There is nothing behind the main menu."""

    def _paint_scenery(self, paint: Painter) -> None:
        sprite_cache, bounds = self.app.sprite_cache, paint.bounds
        with sprite_cache.working():
            self.app.starfield.draw(paint.surface, (0, 0))
        # Making the sky uses up the very first frame, so the buttons show before the rest is painted.
        if not sprite_cache.has_time(4):
            return
        art = sprite_cache.terrain(_PLANET, 48)
        side = paint.length(bounds.h * 1.15)
        paint.image(
            pygame.transform.smoothscale(art.surface, (side, side)), (bounds.w * 0.87, bounds.h * 0.97)
        )
        factions = [
            self.app.library.faction(seat.faction) for seat in self.app.library.scenario("skirmish").seats
        ]
        classes = sorted(self.app.library.ruleset().classes, key=lambda hull: -hull.die)
        for side, rank, (x, y), size, heading in _CAST:
            pixels = paint.length(size * bounds.h / 720)
            hull = sprite_cache.hull(
                factions[side].style, Spec(classes[rank % len(classes)].die), pixels * 1.3
            )
            turned = pygame.transform.rotozoom(hull, -heading, 1)
            paint.image(
                pygame.transform.smoothscale_by(turned, pixels / hull.width), (bounds.w * x, bounds.h * y)
            )

    def draw(self, gui: Gui) -> None:
        app, paint = self.app, gui.paint
        if scenery := self._scenery.get(paint.surface.size):
            paint.surface.blit(scenery)
        else:
            self._paint_scenery(paint)
            if not app.sprite_cache.is_behind:
                self._scenery.keep(paint.surface.size, paint.surface.copy())
        room = Space(FRect(paint.bounds.w * 0.07, paint.bounds.centery - 325, 340, 600))
        paint.text("ORTUS", room.top(100, gap=0), theme.LOGO)
        paint.fill(FRect(room.rest.x + 4, room.top(2, gap=12).y, 64, 2), theme.GOLD)
        paint.text(
            "Warring star empires, and the horror beneath",
            room.top(22, gap=18).move(4, 0),
            colour=theme.MUTED,
        )
        latest = self._latest
        if latest:
            widgets.button(
                gui,
                room.top(46),
                "Continue",
                self._continue,
                look="primary",
                style=theme.HEADING,
                tip=latest.tip,
            )
        corner = room.rest.right + 28, paint.bounds.centery - 336
        if self._notices:
            self._draw_notice(gui, corner)
        elif self._offered:
            self._draw_offer(gui, corner, self._offered)
        look: widgets.Look = "plain" if latest or self._offered else "primary"
        paint.caption("Command a fleet", room.top(24, gap=2).move(4, 0), theme.FAINT)
        quick, campaign = columns(room.top(46), 2)
        widgets.button(gui, quick, "Quick battle", app.open.quick_battle, look=look, style=theme.HEADING)
        widgets.button(gui, campaign, "Campaign", app.open.campaigns, style=theme.HEADING)
        custom, scenarios = columns(room.top(42), 2)
        widgets.button(gui, custom, "Custom battle", app.open.custom_battle, style=theme.SUBHEADING)
        widgets.button(gui, scenarios, "Scenarios", app.open.scenarios, style=theme.SUBHEADING)
        lan, builder = columns(room.top(42), 2)
        widgets.button(gui, lan, "LAN game", app.open.lan_menu, style=theme.SUBHEADING)
        widgets.button(gui, builder, "Fleet builder", app.open.fleets, style=theme.SUBHEADING)
        widgets.button(gui, room.top(36, gap=10), "Learn to play", app.open.lessons, style=theme.SUBHEADING)
        paint.caption("Lead the agents of Ordo Lux", room.top(24, gap=2).move(4, 0), theme.FAINT)
        adventures, agents = columns(room.top(46, gap=22), 2)
        widgets.button(gui, adventures, "Adventures", app.open.adventures, style=theme.HEADING)
        widgets.button(gui, agents, "Agents", app.open.agents, style=theme.HEADING)
        saves, mods = columns(room.top(36), 2)
        widgets.button(gui, saves, "Saves and replays", app.open.saves, look="quiet")
        widgets.button(gui, mods, "Mods", app.open.mods, look="quiet")
        first, second = (columns(half, 2) for half in columns(room.top(36), 2))
        widgets.button(gui, first[0], "Rules", app.open.rules, look="quiet")
        widgets.button(gui, first[1], "Factions", app.open.factions, look="quiet")
        widgets.button(gui, second[0], "Settings", app.open.settings, look="quiet")
        widgets.button(gui, second[1], "Quit", app.quit, look="quiet")
        credit = "An unofficial implementation of Ortus Novae: Space, by Punkinfigs."
        paint.text(credit, FRect(room.rest.x, paint.bounds.bottom - 40, 440, 20), theme.SMALL, theme.FAINT)
