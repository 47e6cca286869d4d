"""The map, with the pointer and the menus that open on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.adventure.model.grid import steps_between
from game.adventure.rules import sight, things
from game.ui.adventure.overlay import map_overlays, menus
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.intent import Intent, intent_at, usable
from game.ui.adventure.overlay.lines import draw_roll
from game.ui.adventure.overlay.map_view import MapView
from game.ui.adventure.overlay.pointer import Pointer
from game.ui.adventure.pictures import Pictures
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset


class MapPanel:
    def __init__(self, controller: AdventureController, pictures: Pictures) -> None:
        self._controller = controller
        self.view = MapView(controller.playback, pictures)
        self.pointer = Pointer(self.view)
        self._make_menu: Callable[[], menus.Menu] | None = None

    @property
    def menu(self) -> menus.Menu | None:
        controller = self._controller
        if controller.playback.is_behind or controller.is_reading:
            return None
        if controller.state.threats:
            return menus.threat_menu(controller)
        if not self._make_menu:
            return None
        menu = self._make_menu()
        return replace(
            menu, options=[replace(each, press=partial(self._pick, each.press)) for each in menu.options]
        )

    @property
    def has_opened_menu(self) -> bool:
        return self._make_menu is not None

    def _pick(self, press: Action | None) -> None:
        self.close_menu()
        self.pointer.let_go()
        if press:
            press()

    def close_menu(self) -> bool:
        was_open, self._make_menu = self.has_opened_menu, None
        return was_open

    def _open(self, make_menu: Callable[[], menus.Menu]) -> None:
        self._controller.auto_walk, self._make_menu = None, make_menu

    def open_powers(self) -> None:
        self._open(partial(menus.powers_menu, self._controller))

    def _open_creature(self, creature: str) -> None:
        self._open(partial(menus.creature_menu, self._controller, creature))

    def intent(self, *, prefers_use: bool = False) -> Intent | None:
        controller, tile = self._controller, self.pointer.tile
        if (
            tile is None
            or self._make_menu
            or controller.playback.is_behind
            or controller.state.mode not in ("explore", "fight")
        ):
            return None
        return intent_at(controller, tile, self._open_creature, prefers_use=prefers_use)

    def click(self, *, prefers_use: bool = False) -> None:
        intent = self.intent(prefers_use=prefers_use)
        if self.close_menu() or not intent:
            return
        if intent.act:
            intent.act()
            if not self._make_menu:
                self.pointer.let_go()
        elif intent.notes:
            self._controller.app.toast(intent.notes[-1])

    def use_nearest(self) -> None:
        """Doors come last, since one is nearly always at hand."""
        state, self._controller.aiming = self._controller.state, None
        here, piles = state.tile(state.to_act), sight.piles(state)
        near = [
            (key not in piles and state.thing(key).kind == "door", steps_between(here, tile), tile)
            for key, tiles in usable(state).items()
            for tile in tiles
            if things.within_reach(state, key) & state.grid.bit(here)
        ]
        if near:
            self.pointer.point_at(min(near)[2])
            self.click(prefers_use=True)
        else:
            self._controller.app.toast("There is nothing within reach.")

    def draw(self, gui: Gui, rect: FRect, distortion: Distortion, clock: float, *, is_covered: bool) -> None:
        controller, view, paint = self._controller, self.view, gui.paint
        playback = controller.playback
        with paint.clipped(rect):
            view.draw_ground(paint, rect)
            map_overlays.draw_ground_signs(paint.surface, view, controller.aiming)
            view.draw_figures(paint.surface)
            distortion.apply(paint.surface, view, clock)
            map_overlays.draw_badges(paint, view)
            if shade := max(playback.darkness, 0.45 * is_covered):
                paint.surface.fill(
                    [round(255 * (1 - shade))] * 3, view.area, special_flags=pygame.BLEND_RGB_MULT
                )
            map_overlays.draw_flashes(paint, view)
            if not is_covered and not controller.auto_walk and (intent := self.intent()):
                map_overlays.draw_intent(paint, view, intent)
        paint.box(inset(rect, -1), None, theme.BORDER, radius=2)
        if is_covered:
            return
        if playback.roll:
            draw_roll(paint, rect, playback.roll, playback.roll_age)
        elif controller.aiming or controller.tip:
            self._draw_tip(gui, rect)

    def _draw_tip(self, gui: Gui, within: FRect) -> None:
        controller, paint = self._controller, gui.paint
        text = (
            f"{controller.state.adventure.powers[controller.aiming].name}: pick a framed tile."
            if controller.aiming
            else controller.tip
        )
        width = min(520, within.w - 24, max(map(paint.width, text.splitlines())) + 96)
        box = FRect(
            within.centerx - width / 2,
            within.y + 10,
            width,
            max(40, min(200, paint.height(text, width - 92) + 18)),
        )
        state = controller.playback.state
        rows = [state.tile(key)[1] for key in sight.seen_standing(state)]
        if rows and min(rows) < state.tile(state.to_act)[1]:  # keep clear of whatever it warns of
            box.bottom = within.bottom - 10
        gui.panel(box, theme.PANEL, theme.GOLD)
        room = Space(inset(box, 12, 9))
        paint.icon("hint", room.left(20).center, theme.GOLD, 18)
        close = FRect(room.right(28).x, box.centery - 14, 28, 28)
        widgets.icon_button(
            gui,
            close,
            "close",
            "Dismiss",
            partial(setattr, controller, *(("aiming", None) if controller.aiming else ("tip", ""))),
        )
        paint.paragraph(text, room.rest, may_cut=True)
