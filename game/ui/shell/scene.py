"""One screen on the stack."""

from typing import TYPE_CHECKING, ClassVar, Protocol

import pygame

from game.core.plane import Point
from game.ui.kit.gui import MOVING_KEYS, Gui
from game.ui.kit.keyboard import MODIFIER_KEYS

if TYPE_CHECKING:
    from game.ui.shell.app import App


class Connection(Protocol):
    """A connection to other players."""

    def pump(self) -> bool: ...

    def close(self) -> None: ...


class Scene:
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
