"""The map, with the pointer and the menus that open on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.agent.grid import steps_between
from game.agent.rules import sight, things
from game.ui.agent import menus, signs
from game.ui.agent.distortion import Distortion
from game.ui.agent.guide import Guide
from game.ui.agent.intent import Intent, intent_at, usable
from game.ui.agent.lines import draw_roll
from game.ui.agent.map_view import MapView
from game.ui.agent.pictures import Pictures
from game.ui.agent.pointer import Pointer
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset


class Board:
    def __init__(self, guide: Guide, pictures: Pictures) -> None:
        self._guide = guide
        self.view = MapView(guide.stage, pictures)
        self.pointer = Pointer(self.view)
        self._make_menu: Callable[[], menus.Menu] | None = None

    @property
    def menu(self) -> menus.Menu | None:
        guide = self._guide
        if guide.stage.is_behind or guide.is_reading:
            return None
        if guide.state.threats:
            return menus.threat_menu(guide)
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
        self._guide.errand, self._make_menu = None, make_menu

    def open_powers(self) -> None:
        self._open(partial(menus.powers_menu, self._guide))

    def _open_creature(self, creature: str) -> None:
        self._open(partial(menus.creature_menu, self._guide, creature))

    def intent(self, *, prefers_use: bool = False) -> Intent | None:
        guide, tile = self._guide, self.pointer.tile
        if (
            tile is None
            or self._make_menu
            or guide.stage.is_behind
            or guide.state.mode not in ("explore", "fight")
        ):
            return None
        return intent_at(guide, tile, self._open_creature, prefers_use=prefers_use)

    def click(self, *, prefers_use: bool = False) -> None:
        intent = self.intent(prefers_use=prefers_use)
        if self.close_menu() or not intent:
            return
        if intent.act:
            intent.act()
            if not self._make_menu:
                self.pointer.let_go()
        elif intent.notes:
            self._guide.app.toast(intent.notes[-1])

    def use_nearest(self) -> None:
        """Doors come last, since one is nearly always at hand."""
        state, self._guide.aiming = self._guide.state, None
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
            self._guide.app.toast("There is nothing within reach.")

    def draw(self, gui: Gui, rect: FRect, distortion: Distortion, clock: float, *, is_covered: bool) -> None:
        guide, view, paint = self._guide, self.view, gui.paint
        stage = guide.stage
        with paint.clipped(rect):
            view.draw_ground(paint, rect)
            signs.draw_ground_signs(paint.surface, view, guide.aiming)
            view.draw_figures(paint.surface)
            distortion.apply(paint.surface, view, clock)
            signs.draw_badges(paint, view)
            if shade := max(stage.darkness, 0.45 * is_covered):
                paint.surface.fill(
                    [round(255 * (1 - shade))] * 3, view.area, special_flags=pygame.BLEND_RGB_MULT
                )
            signs.draw_flashes(paint, view)
            if not is_covered and not guide.errand and (intent := self.intent()):
                signs.draw_intent(paint, view, intent)
        paint.box(inset(rect, -1), None, theme.BORDER, radius=2)
        if is_covered:
            return
        if stage.roll:
            draw_roll(paint, rect, stage.roll, stage.roll_age)
        elif guide.aiming or guide.tip:
            self._draw_tip(gui, rect)

    def _draw_tip(self, gui: Gui, within: FRect) -> None:
        guide, paint = self._guide, gui.paint
        text = (
            f"{guide.state.adventure.powers[guide.aiming].name}: pick a framed tile."
            if guide.aiming
            else guide.tip
        )
        width = min(520, within.w - 24, max(map(paint.width, text.splitlines())) + 96)
        box = FRect(
            within.centerx - width / 2,
            within.y + 10,
            width,
            max(40, min(200, paint.height(text, width - 92) + 18)),
        )
        state = guide.stage.state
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
            partial(setattr, guide, *(("aiming", None) if guide.aiming else ("tip", ""))),
        )
        paint.paragraph(text, room.rest, may_cut=True)
