"""The window, and the stack of scenes that it shows."""

from collections.abc import Callable
from typing import ClassVar, Protocol

import pygame

from game.core.errors import OrtusError
from game.core.plane import Point
from game.library.library import Library
from game.storage.settings import Settings, load_settings, update_settings
from game.ui.art.dice import die_image
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.starfield import Starfield
from game.ui.kit import keyboard, theme
from game.ui.kit.gui import MOVING_KEYS, Gui
from game.ui.kit.keyboard import MODIFIER_KEYS
from game.ui.kit.painter import Painter
from game.ui.shell.audio import Audio
from game.ui.shell.free_memory import release_free_pages
from game.ui.shell.mod_watch import ModWatch
from game.ui.shell.navigation import Navigation
from game.ui.shell.window import open_window, scale_in

NOTICE_MARGIN = 16
_TOAST_SECONDS = 3.5


class Connection(Protocol):
    """A connection to other players."""

    def pump(self) -> bool: ...

    def close(self) -> None: ...


class Scene:
    """One screen on the stack."""

    is_overlay: ClassVar[bool] = False
    """An overlay is drawn over a dimmed picture of the scenes beneath it."""
    is_heavy: ClassVar[bool] = False
    """It keeps enough pictures that their memory is reclaimed as soon as it closes."""
    follows_mods: ClassVar[bool] = False
    """While it is on top, a mod is reloaded whenever one of its files changes."""
    passes_on: ClassVar[tuple[str, ...]] = ()
    """The actions that go through it to the scene beneath."""
    music: str | None = None
    connection: Connection | None = None
    """Served in every frame, even idle or covered, and closed once no scene on the stack has it."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.gui = Gui(on_press=lambda: app.audio.play("click"))

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames even with no input."""
        return False

    @property
    def question(self) -> object:
        """Changes whenever the same press would answer something else, such as another player's turn."""
        return None

    def thing_at(self, point: Point) -> object:
        """What a click there is aimed at."""
        return self.gui.offered_at(point)

    def is_harmless(self, press: pygame.Event) -> bool:
        """Whether a key or a click may count even before the player has seen the screen."""
        if press.type != pygame.KEYDOWN:
            return press.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
        if self.gui.editor:
            return not self.gui.editor.is_closed_by(press)
        return press.key in MOVING_KEYS or press.key in MODIFIER_KEYS

    def let_go(self) -> None:
        """Forget the mouse button that is down, so that its release does nothing."""
        self.gui.let_go()

    def act(self, action: str) -> None:
        """One of `keys.ACTIONS`. Every scene is sent "undo" and "save" for Ctrl+Z and Ctrl+S."""
        if action in self.passes_on:
            self.app.scenes[self.app.scenes.index(self) - 1].act(action)

    def resume(self) -> None:
        """Called whenever it comes to the top of the stack."""

    def update(self, seconds: float) -> None:
        """Called once a frame while on top."""

    def poll(self) -> bool:
        """Called twice a second while on top, even when idle. True asks for a frame."""
        return self.follows_mods and self.app.mods.follow()

    def connection_changed(self) -> None:
        """Called whenever its link has news, whatever is on top."""

    def library_changed(self) -> None:
        """Called on every scene in the stack once `app.library` is another."""

    def draw(self, gui: Gui) -> None:
        raise NotImplementedError

    def notice_box(self, paint: Painter, text: str) -> pygame.FRect:
        """Where a passing message goes."""
        width = min(720, max(map(paint.width, text.split("\n"))) + 2)
        box = pygame.FRect(0, 0, width + 2 * NOTICE_MARGIN, paint.height(text, width) + 18)
        return box.move_to(midbottom=(paint.bounds.centerx, paint.bounds.bottom - 84))

    def intercept(self, event: pygame.Event) -> bool:
        """A first look at an event, before the controls. True uses it up."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """An event that no control wanted."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        self.app.pop()

    def may_quit(self) -> bool:
        """False keeps the window open, after asking about unsaved work."""
        return True

    def rescue(self) -> str:
        """The program has failed: save the player's work without drawing anything, and say where."""
        return ""


class App:
    """What scenes share. `MainLoop` gives them their events and frames."""

    def __init__(
        self, library: Library, screens: Callable[["App"], Navigation], size: tuple[int, int] | None = None
    ) -> None:
        self.window = open_window(size)
        pygame.key.set_repeat(350, 45)
        self.window.set_icon(die_image(20, theme.GOLD, 256))  # on macOS it is the Dock's too
        keyboard.layout.cache_clear()
        self.library = library
        self.open = screens(self)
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
        self._quit_question: Scene | None = None
        self._backdrop: pygame.Surface | None = None
        self._controls_are_stale = True
        try:
            self._use(load_settings())
        except OrtusError as error:
            self.settings_problem = str(error)
            self._use(self.settings)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def scale(self) -> float:
        return scale_in(self.window, self.settings.interface_scale)

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def return_to(self, scene: Scene) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1])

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
        self.open.library_changed()
        for scene in self.scenes:
            scene.library_changed()

    def toast(self, text: str) -> None:
        self.toast_text, self._toast_left = text, _TOAST_SECONDS

    def take_back_toast(self, text: str) -> None:
        if self.toast_text == text:
            self._toast_left = 0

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
