"""The map, with the pointer and the menus that open on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.adventure.model.grid import steps_between
from game.adventure.rules import sight, things
from game.ui.adventure import palette
from game.ui.adventure.overlay import drone_view, look, map_overlays, menus, teams
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.intent import Intent, intent_at, usable
from game.ui.adventure.overlay.map_view import MapView
from game.ui.adventure.overlay.pointer import Pointer
from game.ui.adventure.pictures import Pictures
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset


class MapPanel:
    def __init__(self, controller: AdventureController, pictures: Pictures) -> None:
        self._controller = controller
        self.view = MapView(controller.playback, pictures, controller.gallery)
        self.pointer = Pointer(self.view)
        self._make_menu: Callable[[], menus.Menu] | None = None

    @property
    def menu(self) -> menus.Menu | None:
        controller = self._controller
        if controller.playback.is_behind or controller.playback.is_staged:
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
        if not self._controller.state.flying:
            self._open(partial(menus.powers_menu, self._controller))

    def open_team(self) -> None:
        if teams.has_teams(self._controller.state):
            self._open(partial(teams.team_menu, self._controller))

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
        if state.flying:
            self._controller.app.toast("A drone touches nothing.")
        elif near:
            self.pointer.point_at(min(near)[2])
            self.click(prefers_use=True)
        else:
            self._controller.app.toast("There is nothing within reach.")

    def draw(self, gui: Gui, distortion: Distortion, clock: float) -> None:
        controller, view, paint = self._controller, self.view, gui.paint
        view.draw_ground(paint, paint.bounds)
        if controller.playback.state.flying:
            drone_view.film(paint)
        drone_view.draw_rounds(paint, view)
        map_overlays.draw_ground_signs(paint.surface, view, controller.aiming)
        view.draw_figures(paint.surface)
        distortion.apply(paint.surface, view, clock)
        map_overlays.draw_badges(paint, view)
        view.draw_air(paint.surface, 0 if distortion.is_still else clock)
        drone_view.draw_viewfinder(paint, view, 0 if distortion.is_still else clock)
        if shade := controller.playback.darkness:
            paint.surface.fill([round(255 * (1 - shade))] * 3, special_flags=pygame.BLEND_RGB_MULT)

    def draw_marks(self, gui: Gui) -> None:
        """Over the controls, which they may be near."""
        controller = self._controller
        map_overlays.draw_flashes(gui.paint, self.view)
        if not controller.auto_walk and (intent := self.intent()):
            map_overlays.draw_intent(gui.paint, self.view, intent)

    def draw_tip(self, gui: Gui, within: FRect) -> None:
        controller, paint, aiming = self._controller, gui.paint, self._controller.aiming
        text = (
            f"{controller.state.adventure.powers[aiming].name}: pick a framed tile."
            if aiming
            else controller.tip
        )
        if not text or controller.playback.is_behind:
            return
        box = Space(within).top(min(within.h, paint.height(text, within.w - 52, palette.LOG) + 20))
        look.card(paint, box)
        gui.block(box)
        room = Space(inset(box, 12, 10), gap=4)
        dismiss = partial(setattr, controller, *(("aiming", None) if aiming else ("tip", "")))
        close = FRect(room.right(24).x + 4, box.y + 7, 26, 26)
        look.tool(gui, Control("Dismiss", close, dismiss, tip="Dismiss"), "close")
        paint.paragraph(text, room.rest, palette.LOG, palette.BRASS, may_cut=True)
