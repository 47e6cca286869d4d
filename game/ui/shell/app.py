"""The window, the stack of scenes and the frame loop."""

import os
from pathlib import Path

import pygame
from pygame import FRect

from game.core.errors import OrtusError
from game.library.library import Library
from game.storage.mods import may_be_a_pack
from game.storage.settings import Settings, load_settings, update_settings
from game.ui.art.dice import die_image
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.starfield import Starfield
from game.ui.kit import keyboard, theme
from game.ui.kit.layout import inset
from game.ui.kit.painter import Painter
from game.ui.kit.text_input import TextInput
from game.ui.shell.audio import Audio
from game.ui.shell.dialogs import Message
from game.ui.shell.free_memory import reclaim_memory, release_free_pages
from game.ui.shell.keys import CHORDS, action_for
from game.ui.shell.mod_watch import ModWatch
from game.ui.shell.presses import Presses
from game.ui.shell.scene import Scene

SMALLEST_WINDOW = (1280, 720)
_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_TOAST_SECONDS = 3.5
_POLL_SECONDS = 0.5
_COMMITTING = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST_WINDOW[0], round(width * 0.85)), max(SMALLEST_WINDOW[1], round(height * 0.85))


class App:
    def __init__(self, library: Library, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the window
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or it hides an input method's candidates
        pygame.display.init()
        pygame.key.set_repeat(350, 45)
        self.window = pygame.Window("Ortus", size or _first_size(), resizable=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(die_image(20, theme.GOLD, 64))
        self._text_input = TextInput()
        keyboard.layout.cache_clear()
        self.library = library
        self.presses = Presses(self)
        self.mods = ModWatch(self)
        self.audio = Audio()
        self.sprite_cache = SpriteCache()
        self.starfield = Starfield(seed=3)
        self.scenes: list[Scene] = []
        self.running = True
        self.settings = Settings()
        self.settings_problem = ""
        self.changes = 0
        """Counts clicks, keys and changes of scene, after any of which a kept picture may be out of date."""
        self.toast_text = ""
        self._toast_left = 0.0
        self._since_poll = 0.0
        self._quit_question: Scene | None = None
        self._backdrop: pygame.Surface | None = None
        self._controls_are_stale = True
        self._heavy_scenes: set[Scene] = set()
        try:
            self._use(load_settings())
        except OrtusError as error:
            self.settings_problem = str(error)
            self._use(self.settings)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def largest_scale(self) -> float:
        """Every layout fits the smallest window, so this is as far as the window has room."""
        width, height = self.window.get_surface().size
        return min(2.0, width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])

    @property
    def scale(self) -> float:
        chosen = self.settings.interface_scale
        wanted = chosen / 100 if chosen else max(1.0, self.window.get_surface().height // 216 / 4)
        return min(wanted, self.largest_scale)

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def go_home(self, then: Scene | None = None) -> None:
        """Back to the main menu, and perhaps straight on to another scene."""
        self._restack([self.scenes[0], then] if then else self.scenes[:1])

    def _restack(self, scenes: list[Scene]) -> None:
        mouse = self.scene.gui.mouse if self.scenes else None
        for connection in {scene.connection for scene in self.scenes} - {
            scene.connection for scene in scenes
        }:
            if connection:
                connection.close()
        self.scenes, self._backdrop, self._controls_are_stale = scenes, None, True
        self.changes += 1
        self.scene.gui.mouse = mouse or self.scene.gui.mouse
        self.audio.play_music(next((scene.music for scene in reversed(scenes) if scene.music), "menu"))
        self.scene.resume()
        release_free_pages()

    def use_library(self, library: Library) -> None:
        """A game in play holds its own content, and does not change."""
        self.library, self._backdrop, self._controls_are_stale = library, None, True
        self.changes += 1
        for scene in self.scenes:
            scene.library_changed()

    def toast(self, text: str) -> None:
        self.toast_text, self._toast_left = text, _TOAST_SECONDS

    def change_settings(self, **changes: object) -> None:
        self._use(self.settings.model_copy(update=changes))
        try:
            update_settings(changes)
            self.settings_problem = ""
        except OrtusError as error:
            self.settings_problem = str(error)

    def _use(self, settings: Settings) -> None:
        if settings.fullscreen and not self.settings.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.settings.fullscreen and not settings.fullscreen:
            self.window.set_windowed()
        self.settings, self._backdrop = settings, None
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)

    def quit(self) -> None:
        if self.scene is self._quit_question:
            return  # closing the window sends two events
        if all(scene.may_quit() for scene in reversed(self.scenes.copy())):
            self.stop()
        else:
            self._quit_question = self.scene

    def stop(self) -> None:
        self.running = False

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
        action = CHORDS.get(keyboard.chord(event) or "")
        editor = self.scene.gui.editor
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or action == "quit":
            self.scene.gui.stop_editing(keep=True)
            self.quit()
        elif event.type == pygame.DROPFILE and may_be_a_pack(Path(event.file)):
            self.mods.install(Path(event.file))
        elif action and not (editor and action == "undo"):
            self.scene.act(action)
        elif event.type == pygame.KEYDOWN and keyboard.is_modified(event):
            if editor:
                editor.handle(event)
        elif not self.scene.intercept(event):
            self._dispatch(event)

    def _watch(self, *, is_own: bool) -> None:
        self.presses.watch(is_own=is_own)
        self._text_input.follow(self.scene.gui.editor)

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
        width = min(720, max(map(paint.width, text.split("\n"))) + 2)
        box = FRect(0, 0, width + 32, paint.height(text, width) + 18)
        box.midbottom = paint.bounds.centerx, paint.bounds.bottom - 84
        paint.box(box, theme.RAISED, edge, radius=8)
        paint.paragraph(text, inset(box, 16, 9), align="centre")

    def advance(self, seconds: float) -> None:
        """Everything in a frame but the drawing."""
        self.presses.guard.pass_time(seconds)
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
            self.presses.guard.pass_time(min(_LONGEST_FRAME, seconds))
            if self._poll(seconds) or self._serve_connection():
                return
