"""Which keys and clicks count: not a held key's repeats, nor those that come too soon."""

import pygame

from game.ui.kit import keyboard
from game.ui.shell.app import App
from game.ui.shell.keys import action_for
from game.ui.shell.press_guard import PressGuard


class Presses:
    def __init__(self, app: App) -> None:
        self._app = app
        self.guard = PressGuard()
        self._keys_down: set[int] = set()
        self._is_button_down = False

    def admits(self, event: pygame.Event) -> bool:
        return not (self._is_unwanted_repeat(event) or self._is_too_soon(event))

    def watch(self, *, is_own: bool) -> None:
        """Call whenever the screen may have changed. A click that began before the change is void."""
        scenes = self._app.scenes
        if self.guard.watch_screen(scenes, scenes[-1].question, is_own=is_own) and self._is_button_down:
            for scene in scenes:
                scene.let_go()

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """Holding a key steers and types, but must not end turn after turn."""
        if event.type == pygame.KEYUP:
            self._keys_down.discard(event.scancode or event.key)
        if event.type != pygame.KEYDOWN:
            return False
        is_repeat = (event.scancode or event.key) in self._keys_down
        self._keys_down.add(event.scancode or event.key)
        if editor := self._app.scene.gui.editor:
            return is_repeat and (editor.is_closed_by(event) or keyboard.chord(event) == "s")
        action = action_for(self._app.settings, event) or ""
        repeats = action.startswith(("cursor_", "turn_", "zoom_")) or event.key in (
            pygame.K_PAGEUP,
            pygame.K_PAGEDOWN,
        )
        return is_repeat and (not repeats or keyboard.is_modified(event))

    def _is_too_soon(self, event: pygame.Event) -> bool:
        scene, is_left = self._app.scene, getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEWHEEL:
            self.guard.forget_spot()
        elif event.type == pygame.MOUSEBUTTONUP and is_left:
            self._is_button_down = False
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._is_button_down |= is_left
            spot = scene.gui.mouse = scene.gui.paint.points(event.pos)
            self.guard.watch_spot(spot, scene.thing_at)
            return not (scene.is_harmless(event) or self.guard.admits(spot))
        elif event.type == pygame.KEYDOWN:
            return not (
                keyboard.is_modified(event) or scene.is_harmless(event) or self.guard.admits(event.key)
            )
        return False
