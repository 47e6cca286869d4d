"""A screen built round the table, with its camera, minimap and scale bar: a battle or a replay."""

from functools import partial

import pygame
from pygame import FRect

from game.battle.model.setup import Setup
from game.core.plane import Point
from game.ui.battle.table.log_panel import LogPanel
from game.ui.battle.table.minimap import picture_with_ships
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.round_tabs import RoundTabs
from game.ui.battle.table.scoreboard import draw_round, draw_scores
from game.ui.battle.table.view import TableView
from game.ui.battle.table.visual_drawing import BAR_HEIGHT
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell import keys
from game.ui.shell.app import App, Scene

_FOOTER, _SIDE = 28, 240
_SCALE_BAR_ROOM = 130
_MINIMAP = (176, 132)
_PAN_POINTS_A_SECOND = 750
_PANS = {"pan_left": (-1, 0), "pan_right": (1, 0), "pan_up": (0, -1), "pan_down": (0, 1)}
_SCALE_BAR_INCHES = (1, 2, 3, 6, 12, 24, 48, 96, 192)
_SPEEDS = {"normal": "fast", "fast": "off", "off": "normal"}


class TableScene(Scene):
    music = "battle"
    is_heavy = True
    has_recap = True

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self.view = TableView(setup, app.starfield, app.sprite_cache, app.audio.play)
        self.log_panel = LogPanel(self.view.playback)
        self._is_minimap_lit = False
        self.shows_minimap: bool | None = None
        """Until the player chooses, it shows whenever the view is zoomed in."""
        self._pans: set[str] = set()
        self._grabbed: Point | None = None
        self._has_dragged = False
        self._unfinished_drawings = 0
        self._tabs = RoundTabs(self.view.playback.state)
        self._minimap: tuple[object, pygame.Surface] | None = None

    @property
    def is_moving(self) -> bool:
        return self.view.playback.is_moving or self.view.camera.is_gliding or bool(self._pans)

    @property
    def is_dragged(self) -> bool:
        """Whether the mouse is panning the table, and so points at nothing."""
        return self._grabbed is not None and self._has_dragged

    def is_harmless(self, press: pygame.Event) -> bool:
        return (
            super().is_harmless(press)
            or getattr(press, "button", None) == pygame.BUTTON_RIGHT
            or keys.is_harmless(self.app.settings, press, self.gui.offered_at(self.gui.mouse), "battle")
        )

    def resume(self) -> None:
        self._pans.clear()
        self._grabbed = None
        self._follow_settings()

    def _follow_settings(self) -> None:
        self.view.playback.animation = self.app.settings.animation
        self.view.playback.calm = self.app.settings.reduced_motion

    def poll(self) -> bool:
        return self.view.age_labels() | super().poll()

    def shortcut(self, action: str) -> str:
        return keys.shortcut(self.app.settings, action)

    def update(self, seconds: float) -> None:
        camera = self.view.camera
        for dx, dy in map(_PANS.__getitem__, self._pans):
            stride = _PAN_POINTS_A_SECOND * camera.scale * seconds
            camera.pan(dx * stride, dy * stride)
        self.view.playback.update(seconds)

    def handle(self, event: pygame.Event) -> None:
        action = keys.action_for(self.app.settings, event)
        if event.type == pygame.KEYUP:
            self._pans.discard(action or "")
        elif event.type == pygame.KEYDOWN and action:
            self.act(action, shifted=bool(event.mod & pygame.KMOD_SHIFT))
        elif event.type == pygame.MOUSEWHEEL:
            self.view.camera.follow_wheel(event, self.gui.mouse)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.resume()
        elif not self._handle_dragging(event):
            super().handle(event)

    def _handle_dragging(self, event: pygame.Event) -> bool:
        is_pan_button = getattr(event, "button", None) in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
        if event.type == pygame.MOUSEBUTTONDOWN and is_pan_button:
            self._grabbed, self._has_dragged = event.pos, False
        elif event.type == pygame.MOUSEMOTION and self._grabbed:
            dx, dy = self._grabbed[0] - event.pos[0], self._grabbed[1] - event.pos[1]
            if self._has_dragged or abs(dx) + abs(dy) > 4:
                self.view.camera.pan(dx, dy)
                self._grabbed, self._has_dragged = event.pos, True
        elif event.type == pygame.MOUSEBUTTONUP and is_pan_button and self._grabbed:
            self._grabbed = None
            if event.button == pygame.BUTTON_RIGHT and not self._has_dragged:
                self.right_click()
        else:
            return False
        return True

    def right_click(self) -> None:
        """One that did not pan."""

    def act(self, action: str, *, shifted: bool = False) -> None:
        if action in _PANS:
            self._pans.add(action)
        elif action in ("zoom_in", "zoom_out"):
            self.view.camera.zoom_at(self.zoom_centre(), 1 if action == "zoom_in" else -1)
        elif action == "fit":
            self.view.show_fleets_or_table()
        elif action == "recap" and self.has_recap:
            self._replay_others()
        elif action == "minimap":
            self.shows_minimap = not self._minimap_is_shown
        elif action == "speed":
            self.app.change_settings(animation=_SPEEDS[self.app.settings.animation])
            self._follow_settings()
            self.app.toast(f"Animations: {self.app.settings.animation}")

    def _replay_others(self) -> None:
        playback = self.view.playback
        was_replaying = playback.is_replaying
        playback.skip()
        if not playback.can_replay:
            self.app.toast("There is nothing to replay yet.")
        elif not was_replaying:
            playback.replay_others()

    def zoom_centre(self) -> Point:
        return self.view.camera.viewport.center

    @property
    def _minimap_is_shown(self) -> bool:
        return self.view.camera.level > 1 if self.shows_minimap is None else self.shows_minimap

    def draw(self, gui: Gui) -> None:
        paint, room = gui.paint, Space(gui.paint.bounds, gap=0)
        bar, side, footer = room.top(BAR_HEIGHT), room.right(_SIDE), room.bottom(_FOOTER)
        self.draw_toolbar(gui, room)
        self.view.camera.look_through(paint.pixels(room.rest), paint.scale)
        pen = Pen(paint, self.view.camera)
        version = self.panel_version()
        gui.unchanged("side", version, (side,), lambda: self._draw_side_panel(gui, side))
        if not self.view.is_hurried:
            self._is_minimap_lit = self._minimap_is_shown
        # Apart, since zooming lights the minimap's button, and a fleet's list is slow to draw.
        gui.unchanged(
            "bars",
            (version, self._is_minimap_lit),
            (bar, footer),
            lambda: self._draw_bars(gui, bar, footer),
        )
        if self._minimap_is_shown:
            pen.taken.append(paint.pixels(self._minimap_frame(pen)))
        with paint.clipped(room.rest):
            self.draw_table(pen)
        self._draw_scale_bar(pen, Space(footer).right(_SCALE_BAR_ROOM))
        if self.view.playback.is_replaying:
            self._mark_as_replay(pen)
        if self._minimap_is_shown and not self.view.playback.close_ups.is_showing:
            self._draw_minimap(gui, pen)
        self.draw_over_table(gui, pen)

    def panel_version(self) -> tuple[object, ...]:
        """Changes whenever the panels might."""
        playback = self.view.playback
        return (
            self.app.changes,
            self._unfinished_drawings,
            playback.version,
            playback.is_behind,
            playback.is_replaying,
        )

    @property
    def bot_name(self) -> str:
        return ""

    def _draw_side_panel(self, gui: Gui, side: FRect) -> None:
        gui.paint.fill(side, theme.SOLID_PANEL)
        gui.paint.fill(FRect(side.x, side.y, 1, side.h), theme.BORDER)
        column = Space(inset(side, 8))
        draw_scores(gui, column, self.view.playback.state, self.bot_name)
        self.draw_side(gui, column.rest)
        self._unfinished_drawings += self.app.sprite_cache.is_behind

    def _draw_bars(self, gui: Gui, bar: FRect, footer: FRect) -> None:
        for panel, edge in ((bar, bar.bottom - 1), (footer, footer.y)):
            gui.paint.fill(panel, theme.SOLID_PANEL)
            gui.paint.fill(FRect(0, edge, panel.w, 1), theme.BORDER)
        state = self.view.playback.state
        tools = Space(inset(footer, 4, 2).move(0, 0.5), gap=3)
        tools.right(_SCALE_BAR_ROOM)
        self._draw_view_buttons(gui, tools)
        self.draw_footer(gui, tools)
        top = Space(inset(bar, 8, 1))
        self.draw_bar_buttons(gui, top)
        draw_round(gui, top, state)
        # While a round's points are being added, they would count both as scored and as yet to come.
        if state.progress.turn_of not in state.progress.finished or state.progress.outcome:
            self._tabs = RoundTabs(state)
        self._tabs.draw(gui.paint, top.rest)

    def draw_toolbar(self, gui: Gui, room: Space) -> None:
        """May take a strip from the table's room."""

    def draw_table(self, pen: Pen) -> None:
        self.view.draw_ground(pen)
        self.view.draw_ships(pen)
        self.view.draw_effects(pen)

    def draw_side(self, gui: Gui, rect: FRect) -> None:
        raise NotImplementedError

    def draw_footer(self, gui: Gui, room: Space) -> None:
        raise NotImplementedError

    def draw_bar_buttons(self, gui: Gui, room: Space) -> None:
        raise NotImplementedError

    def draw_over_table(self, gui: Gui, pen: Pen) -> None:
        """Cards, drawn last."""

    def _draw_view_buttons(self, gui: Gui, room: Space) -> None:
        for action, icon, is_on in (
            ("zoom_out", "minus", False),
            ("zoom_in", "plus", False),
            ("fit", "fit", False),
            ("minimap", "map", self._minimap_is_shown),
            ("speed", "speed", self.app.settings.animation != "normal"),
            *[("recap", "first", self.view.playback.is_replaying)] * self.has_recap,
        ):
            name = keys.ACTIONS[action][0]
            widgets.icon_button(
                gui,
                room.left(28),
                icon,
                name,
                partial(self.act, action),
                chosen=is_on,
                shortcut=self.shortcut(action),
            )

    def _mark_as_replay(self, pen: Pen) -> None:
        paint, text = pen.paint, "Replay · Space skips"
        pygame.draw.rect(paint.surface, theme.GOLD, pen.camera.viewport, paint.length(2))
        tab = FRect(pen.bounds.topleft, (paint.width(text, theme.SMALL_STRONG) + 16, 20))
        paint.fill(tab, theme.GOLD)
        paint.text(text, tab, theme.SMALL_STRONG, theme.SPACE, "centre")

    def _draw_scale_bar(self, pen: Pen, place: FRect) -> None:
        paint, zoom = pen.paint, pen.camera.zoom
        fitting = [inches for inches in _SCALE_BAR_INCHES if inches * zoom <= place.w - 34]
        length = max(fitting, default=_SCALE_BAR_INCHES[0])
        bar = FRect(place.right - 34 - length * zoom, place.centery + 3, length * zoom, 1)
        for part in (bar, FRect(bar.x, bar.y - 5, 1, 5), FRect(bar.right - 1, bar.y - 5, 1, 5)):
            paint.fill(part, theme.MUTED)
        paint.text(f"{length}″", FRect(bar.right + 6, bar.y - 11, 28, 16), theme.SMALL_STRONG, theme.MUTED)

    def _minimap_frame(self, pen: Pen) -> FRect:
        table = self.view.setup.table
        frame = FRect(0, 0, table.width, table.height).fit(FRect((0, 0), _MINIMAP))
        return frame.move_to(bottomright=(pen.bounds.right - 10, pen.bounds.bottom - 10))

    def _draw_minimap(self, gui: Gui, pen: Pen) -> None:
        paint, camera, table = gui.paint, pen.camera, self.view.setup.table
        size, sprite_cache = (paint.length(_MINIMAP[0]), paint.length(_MINIMAP[1])), self.app.sprite_cache
        if self._minimap is None or self._minimap[0] != (self.view.playback.version, size):
            stand_ins = sprite_cache.stand_ins
            image = picture_with_ships(self.view.playback.state, size, sprite_cache)
            self._minimap = (
                (self.view.playback.version, size) if sprite_cache.stand_ins == stand_ins else None,
                image,
            )
        image, frame = self._minimap[1], self._minimap_frame(pen)
        zoom = frame.w / table.width

        def look(point: Point) -> None:
            camera.look_at(((point[0] - frame.x) / zoom, (point[1] - frame.y) / zoom))

        gui.add(Control("minimap", frame, drag=look, focusable=False))
        paint.image(image, frame.center)
        left, top = camera.to_table(camera.viewport.topleft)
        seen = FRect(
            frame.x + left * zoom,
            frame.y + top * zoom,
            camera.viewport.w / camera.ppi * zoom,
            camera.viewport.h / camera.ppi * zoom,
        )
        pygame.draw.rect(paint.surface, theme.TEXT, paint.pixels(seen.clip(frame)), paint.length(1))
