"""Opening the window, and what happens when the program fails or is told to stop."""

import contextlib
import signal
from collections.abc import Callable

import pygame

from game.core.errors import OrtusError
from game.core.signals import exit_for, when_told_to_stop
from game.library.library import Library
from game.storage.error_log import write_error_log
from game.storage.notices import leave_notice
from game.ui.menus.main_menu import MainMenu
from game.ui.screens import Screens
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import Message
from game.ui.shell.main_loop import MainLoop
from game.ui.shell.mod_messages import report_mods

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


def run_guarded(app: MainLoop) -> None:
    """After an unexpected error, play goes on from the main menu, unless that keeps failing too."""
    for recoveries_left in reversed(range(_MOST_RECOVERIES + 1)):
        try:
            app.run()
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


def _save_without_asking(app: App) -> None:
    """Games are saved as closing the window saves them, and what that would ask about is rescued."""
    with contextlib.suppress(OrtusError):
        app.scene.gui.stop_editing(keep=True)
    failures = []
    for scene in reversed(app.scenes.copy()):
        try:
            note = "" if scene.may_quit() else scene.rescue()
        except OrtusError as failure:
            failures.append(note := f"Your work could not be saved. {failure}")
        if note:
            with contextlib.suppress(OrtusError):
                leave_notice(f"Ortus was stopped from outside its window. {note}")
    if failures:
        raise OrtusError("\n".join(failures))


def run_until_stopped(app: MainLoop) -> int | None:
    """Returns the signal that stopped it, if any. The frame ends first, so that nothing is half done."""
    received: list[int] = []
    is_saving = False

    def stop(number: int) -> None:
        received.append(number)
        app.stop()
        if received.count(signal.SIGINT) > 1 and not is_saving:
            raise KeyboardInterrupt  # a second Ctrl-C does not wait for a frame that is stuck

    with when_told_to_stop(stop):
        with contextlib.suppress(KeyboardInterrupt):
            run_guarded(app)
        is_saving = True
        if received:
            _save_without_asking(app)
    return received[0] if received else None


def launch(library: Library, first: Callable[[App], object] | None = None) -> None:
    """Opens the main menu, lets `first` go on from there, and returns when the window closes."""
    try:
        app = MainLoop(library, Screens)
    except pygame.error as error:
        raise OrtusError(f"the window could not be opened: {error}") from error
    app.push(MainMenu(app))
    if first:
        first(app)
    if app.settings_problem:
        text = f"{app.settings_problem}\n\nThe defaults are in use."
        app.push(Message(app, "Your settings could not be read", text))
    report_mods(app)
    stopped_by = run_until_stopped(app)
    app.close()
    if stopped_by:
        exit_for(stopped_by)
