"""Each frame: events go to the scene on top, which is then updated and drawn."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.core.errors import OrtusError
from game.library.library import Library
from game.packs.pictures import PHOTO_SUFFIXES
from game.storage.mods import may_be_a_pack
from game.ui.kit import keyboard, theme
from game.ui.kit.layout import centred
from game.ui.kit.painter import Painter
from game.ui.kit.text_input import TextInput
from game.ui.shell.app import NOTICE_MARGIN, App, Scene
from game.ui.shell.dialogs import Message
from game.ui.shell.free_memory import reclaim_memory, release_free_pages
from game.ui.shell.keys import CHORDS, action_for
from game.ui.shell.mod_messages import install_mod
from game.ui.shell.navigation import Navigation
from game.ui.shell.presses import Presses
from game.ui.shell.wheel import Wheel
from game.ui.shell.window import density, in_pixels, keep_legible

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_POLL_SECONDS = 0.5
_COMMITTING = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class MainLoop(App):
    def __init__(
        self, library: Library, screens: Callable[[App], Navigation], size: tuple[int, int] | None = None
    ) -> None:
        super().__init__(library, screens, size)
        self._text_input = TextInput()
        self.presses = Presses(self)
        self._wheel = Wheel()
        self._since_poll = 0.0
        self._heavy_scenes: set[Scene] = set()

    def close(self) -> None:
        for scene in self.scenes:
            if scene.connection:
                scene.connection.pump()  # the last order may not have gone out yet
                scene.connection.close()
        self.window.destroy()

    def refresh(self) -> None:
        """Two presses within one frame must not act on the same picture."""
        if self._controls_are_stale:
            self.draw()

    def handle(self, event: pygame.Event) -> None:
        event = self._wheel.read(in_pixels(event, self.window))
        is_committing = event.type in _COMMITTING
        if is_committing:
            self.refresh()
            self._watch(is_own=False)
            self._controls_are_stale = True
            self.changes += 1
        if not self.presses.admits(event):
            return
        try:
            self._route(event)
        except OrtusError as error:
            self.push(Message(self, "That did not work", str(error)))
        if is_committing:
            self._watch(is_own=True)

    def _route(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYMAPCHANGED:
            keyboard.layout.cache_clear()
            self._backdrop = None
            self.changes += 1
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            keep_legible(self.window)
        action = CHORDS.get(keyboard.chord(event) or "")
        editor = self.scene.gui.editor
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or action == "quit":
            self.scene.gui.stop_editing(keep=True)
            self.quit()
        elif event.type == pygame.DROPFILE and may_be_a_pack(Path(event.file)):
            install_mod(self, Path(event.file))
        elif event.type == pygame.DROPFILE and Path(event.file).suffix.lower() in PHOTO_SUFFIXES:
            self._take_photo(Path(event.file))
        elif action and not (editor and action == "undo"):
            self.scene.act(action)
        elif event.type == pygame.KEYDOWN and keyboard.is_modified(event):
            if editor:
                editor.handle(event)
        elif not self.scene.intercept(event):
            self._dispatch(event)

    def _take_photo(self, path: Path) -> None:
        self.scene.gui.stop_editing(keep=True)
        if any(scene.is_heavy for scene in self.scenes):
            self.toast("To make a miniature of that photo, leave this game and drop it again.")
        else:
            self.open.new_miniature(path)

    def _watch(self, *, is_own: bool) -> None:
        self.presses.watch(is_own=is_own)
        self._text_input.follow(self.scene.gui.editor, density(self.window))

    def _dispatch(self, event: pygame.Event) -> None:
        scene = self.scene
        if scene.gui.handle(event) or scene is not self.scene:
            return
        if event.type == pygame.KEYDOWN and action_for(self.settings, event) == "fullscreen":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        else:
            scene.handle(event)

    def draw(self, seconds: float = 0) -> None:
        surface = self.window.get_surface()
        self.sprite_cache.begin_frame()
        self.sprite_cache.screen_pixels = surface.width * surface.height
        paint, scene = Painter(surface, self.scale), self.scene
        if scene.is_overlay:
            self._draw_backdrop(surface)
        scene.gui.begin(paint)
        scene.draw(scene.gui)
        scene.gui.finish(seconds)
        self._watch(is_own=False)
        self.presses.guard.watch_spot(scene.gui.mouse, scene.thing_at)
        if self.mods.problems and scene.follows_mods:
            first, *others = self.mods.problems
            more = f", and {len(others)} more that Mods lists" if others else ""
            self._draw_notice(
                paint, f"The mod was not reloaded, for this problem{more}:\n{first.brief}", theme.BAD
            )
        elif self._toast_left > 0:
            self._draw_notice(paint, self.toast_text, theme.GOLD)
        self._controls_are_stale = False
        if self.sprite_cache.has_painted_much:
            release_free_pages()

    def _draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._backdrop is None or self._backdrop.size != surface.size:
            beneath = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
            beneath.gui.begin(Painter(surface, self.scale))
            beneath.draw(beneath.gui)
            surface.fill((88, 92, 104), special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = None if self.sprite_cache.is_behind else surface.copy()  # keep no unfinished art
        else:
            surface.blit(self._backdrop)

    def _draw_notice(self, paint: Painter, text: str, edge: theme.Rgb) -> None:
        box = self.scene.notice_box(paint, text)
        width = box.w - 2 * NOTICE_MARGIN
        paint.box(box, theme.RAISED, edge, radius=8)
        paint.paragraph(text, centred(box, width, paint.height(text, width)), align="centre")

    def _pass_time(self, seconds: float) -> None:
        self.presses.guard.pass_time(seconds)
        self._wheel.pass_time(seconds)

    def advance(self, seconds: float) -> None:
        """Everything in a frame but the drawing."""
        self._pass_time(seconds)
        for event in pygame.event.get():
            if self.running:
                self.handle(event)
        self._reclaim_closed_scenes()
        self._toast_left -= seconds
        self._controls_are_stale |= self.scene.is_moving
        self._poll(seconds)
        self._serve_connection()
        self.scene.update(seconds)
        self._watch(is_own=False)

    def _serve_connection(self) -> bool:
        scene = next((scene for scene in reversed(self.scenes) if scene.connection), None)
        if not (scene and scene.connection and scene.connection.pump()):
            return False
        self.changes += 1
        self._controls_are_stale = True
        scene.connection_changed()
        return True

    def _poll(self, seconds: float) -> bool:
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS:
            return False
        self._since_poll = 0
        return self.scene.poll()

    def _reclaim_closed_scenes(self) -> None:
        """Not as a scene closes, since its own handler is still running then."""
        heavy = {scene for scene in self.scenes if scene.is_heavy}
        has_closed, self._heavy_scenes = not heavy >= self._heavy_scenes, heavy
        if has_closed:
            self.sprite_cache.forget_hulls()
            reclaim_memory()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            seconds = min(_LONGEST_FRAME, clock.tick(_FRAMES_A_SECOND) / 1000)
            self.advance(seconds)
            self.draw(seconds)
            self.window.flip()
            self._sleep_while_idle(clock)

    def _sleep_while_idle(self, clock: pygame.Clock) -> None:
        scene = self.scene
        while self.running and not (
            scene.is_moving or scene.gui.editor or self._toast_left > 0 or self.sprite_cache.is_behind
        ):
            # event.wait() polls a thousand times a second, which costs several times more than this.
            if pygame.event.peek():
                return
            seconds = clock.tick(_FRAMES_A_SECOND) / 1000
            self._pass_time(min(_LONGEST_FRAME, seconds))
            if self._poll(seconds) or self._serve_connection():
                return
