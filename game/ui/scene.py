"""One screen on the stack."""

from typing import TYPE_CHECKING, ClassVar, Protocol

import pygame

from game.ui.kit.gui import Gui

if TYPE_CHECKING:
    from game.ui.app import App


class Link(Protocol):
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
    music: str | None = None
    link: Link | None = None
    """Served in every frame, even idle or covered, and closed once no scene on the stack has it."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.gui = Gui(on_press=lambda: app.audio.play("click"))

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames even with no input."""
        return False

    def resume(self) -> None:
        """Called whenever it comes to the top of the stack."""

    def update(self, seconds: float) -> None:
        """Called once a frame while on top."""

    def poll(self) -> bool:
        """Called twice a second while on top, even when idle. True asks for a frame."""
        return self.follows_mods and self.app.mods.follow()

    def link_changed(self) -> None:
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
