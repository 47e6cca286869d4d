"""Opening the window, and what happens when the program fails."""

from collections.abc import Callable

import pygame

from game.content.library import Library
from game.core.errors import OrtusError
from game.storage.error_log import write_error_log
from game.ui.app import App
from game.ui.dialogs import Message
from game.ui.menus.main_menu import MainMenu
from game.ui.scene import Scene

_MOST_RECOVERIES = 3


def _rescue(app: App, error: Exception) -> str:
    """Save what can be saved, and say where it is."""
    notes = [note for scene in app.scenes if (note := _rescue_scene(scene))]
    try:
        notes.append(f"The details are in {write_error_log(error)}")
    except OrtusError as failure:
        notes.append(f"The error was {error!r}. No log was written. {failure}")
    return "\n\n".join(["Ortus met an error that it did not expect.", *notes])


def _rescue_scene(scene: Scene) -> str:
    try:
        return scene.rescue()
    except OrtusError as failure:
        return f"Your work could not be saved. {failure}"


def run_guarded(app: App) -> None:
    """After an unexpected error, play goes on from the main menu, unless that keeps failing too."""
    for recoveries_left in reversed(range(_MOST_RECOVERIES + 1)):
        try:
            app.run()
        except KeyboardInterrupt:
            for scene in app.scenes:
                _rescue_scene(scene)
        except Exception as error:
            report = _rescue(app, error)
            if not recoveries_left:
                raise OrtusError(report) from error
            app.window.get_surface().set_clip(None)
            if app.library.mods and all(scene.is_overlay for scene in app.scenes[1:]):
                app.mods.abandon("the main menu failed while it was on")
                report += "\n\nThe main menu itself failed, so your mods are switched off for now."
            app.go_home(Message(app, "Something went wrong", report))
            continue
        return


def launch(library: Library, first: Callable[[App], object] | None = None) -> None:
    """Opens the main menu, lets `first` go on from there, and returns when the window closes."""
    try:
        app = App(library)
    except pygame.error as error:
        raise OrtusError(f"the window could not be opened: {error}") from error
    app.push(MainMenu(app))
    if first:
        first(app)
    if app.settings_problem:
        text = f"{app.settings_problem}\n\nThe defaults are in use."
        app.push(Message(app, "Your settings could not be read", text))
    app.mods.report()
    run_guarded(app)
    app.close()
