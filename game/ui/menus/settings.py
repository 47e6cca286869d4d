"""Display, animation, sound and keys."""

from functools import partial

import pygame
from pygame import FRect

from game.core.errors import OrtusError
from game.storage.settings import Settings, load_settings
from game.ui.adventure.content_notice import horror_toggle
from game.ui.kit import keyboard, theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell import keys
from game.ui.shell.app import App
from game.ui.shell.page import Page, section
from game.ui.shell.window import density, scale_in

_SCALES = (None, 100, 125, 150, 175, 200)
_MODES: dict[keys.Mode, str] = {"battle": "Fleet battles", "agent": "Agent mode"}
_KEY_ROW = 36
_FIXED_KEYS = (
    "Always: Enter clicks, Space skips ahead, Esc goes back, Tab walks the buttons, the Page keys scroll. "
    "Shift adds to a selection, and makes the pointer's steps fine. Ctrl or Cmd with {z} undoes, with {s} "
    "saves, and with {q} quits."
)


class SettingsScreen(Page):
    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rebinding: str | None = None
        self._mode: keys.Mode = "battle"

    @property
    def question(self) -> object:
        return self._rebinding

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _as_stored(self) -> Settings:
        """Another window may have rebound keys since this one read them."""
        try:
            return self.app.settings if self.app.settings_problem else load_settings()
        except OrtusError:
            return self.app.settings

    def intercept(self, event: pygame.Event) -> bool:
        action = self._rebinding
        if action is None or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.KEYDOWN and event.key in keyboard.MODIFIER_KEYS:
            return True  # on its way to a key, such as a digit on AZERTY
        self._rebinding = None
        name = keyboard.key_name(event) if event.type == pygame.KEYDOWN else "escape"
        if name and name not in keys.RESERVED:
            current = self._as_stored()
            before = keys.bindings(current)
            self._set("keys", keys.rebound(current, action, name))
            if moved := [
                f"{keys.ACTIONS[other][0]} is now {keys.shortcut(self.app.settings, other)}."
                for other, key in keys.bindings(self.app.settings).items()
                if other != action and key != before[other]
            ]:
                self.app.toast(" ".join(moved))
        elif not name:
            self.app.toast("That key only accents the next one, so it cannot be used.")
        elif name != "escape":
            self.app.toast("That key works the menus, so it cannot be used.")
        return True

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = Space(body, gap=12)
        left = Space(room.left(430), gap=12)
        self._draw_display(gui, section(gui, left.top(162), "Display"))
        self._draw_play(gui, section(gui, left.top(212), "Play"))
        self._draw_sound(gui, section(gui, left.top(134), "Sound"))
        if problem := self.app.settings_problem:
            gui.paint.paragraph(
                f"Changes are not being kept. {problem}", left.rest, theme.SMALL, theme.BAD, may_cut=True
            )
        self._draw_keys(gui, section(gui, room.rest))

    def _draw_display(self, gui: Gui, room: Space) -> None:
        app, settings = self.app, self.app.settings
        scales = [
            (scale, f"{scale}%" if scale else "Automatic")
            for scale in dict.fromkeys((*_SCALES, settings.interface_scale))
        ]
        place = widgets.labelled(gui, room.top(35, gap=4), "Interface scale", 200)
        widgets.choice(
            gui,
            place,
            "Interface scale",
            scales,
            settings.interface_scale,
            partial(self._set, "interface_scale"),
        )
        now, most = (scale / density(app.window) for scale in (app.scale, scale_in(app.window, _SCALES[-1])))
        note = f"Now {now:.0%}. This window has room for {most:.0%}."
        gui.paint.text(note, room.top(22, gap=14), theme.SMALL, theme.MUTED, "right")
        widgets.toggle(gui, room.top(30), "Fullscreen", settings.fullscreen, partial(self._set, "fullscreen"))

    def _draw_play(self, gui: Gui, room: Space) -> None:
        settings = self.app.settings
        speeds = [("normal", "Normal"), ("fast", "Fast"), ("off", "Off")]
        place = widgets.labelled(gui, room.top(35, gap=14), "Animations", 200)
        widgets.choice(gui, place, "Animations", speeds, settings.animation, partial(self._set, "animation"))
        tip = "No shaking, flashes, tumbling dice or gliding camera"
        widgets.toggle(
            gui,
            room.top(30),
            "Reduced motion",
            settings.reduced_motion,
            partial(self._set, "reduced_motion"),
            tip=tip,
        )
        label = "Ask before ending a turn too soon"
        widgets.toggle(
            gui, room.top(30), label, settings.confirm_end_turn, partial(self._set, "confirm_end_turn")
        )
        horror_toggle(gui, room.top(30), self.app)

    def _draw_sound(self, gui: Gui, room: Space) -> None:
        for label, name in (("Effects", "effects_volume"), ("Music", "music_volume")):
            row, volume = (
                Space(widgets.labelled(gui, room.top(35), label, 280)),
                getattr(self.app.settings, name),
            )
            gui.paint.text(f"{volume}%", row.right(46), align="right")
            widgets.slider(gui, row.rest, label, volume // 5, 20, partial(self._set_volume, name))

    def _set_volume(self, name: str, notches: int) -> None:
        if 5 * notches != getattr(self.app.settings, name):
            self._set(name, 5 * notches)
            self.app.audio.play("select")

    def _draw_keys(self, gui: Gui, room: Space) -> None:
        footer = Space(room.bottom(52), gap=16)
        heading = Space(room.top(28, gap=6))
        for (mode, name), place in zip(_MODES.items(), columns(heading.right(256), len(_MODES)), strict=True):
            look: widgets.Look = "chosen" if mode == self._mode else "quiet"
            show = partial(setattr, self, "_mode", mode)
            widgets.button(gui, place, name, show, look=look, style=theme.SMALL_STRONG)
        gui.paint.caption("Keys", heading.rest, theme.GOLD)
        actions = [action for action in keys.ACTIONS if self._mode in keys.modes_of(action)]
        half = -(-len(actions) // 2)
        for column, some in zip(columns(room.rest, 2, gap=28), (actions[:half], actions[half:]), strict=True):
            rows = Space(column, gap=0)
            for action in some:
                place = widgets.labelled(
                    gui, inset(rows.top(min(_KEY_ROW, column.h / half)), 0, 2), keys.ACTIONS[action][0], 124
                )
                is_waiting = action == self._rebinding
                label = "Press a key" if is_waiting else keys.shortcut(self.app.settings, action)[:14]
                wait = partial(setattr, self, "_rebinding", action)
                widgets.button(
                    gui,
                    place,
                    label,
                    wait,
                    look="chosen" if is_waiting else "plain",
                    key=f"key {action}",
                    style=theme.SMALL_STRONG,
                )
        widgets.button(
            gui,
            inset(footer.right(124), 0, 8),
            "Reset keys",
            partial(self._set, "keys", {}),
            look="quiet",
            enabled=bool(self.app.settings.keys),
        )
        chords = {name: keyboard.layout().label(name) for name in keys.CHORDS}
        gui.paint.paragraph(_FIXED_KEYS.format(**chords), footer.rest, theme.SMALL, theme.MUTED)
