"""Opening the window, and what happens when the program fails."""

from typing import TYPE_CHECKING

import pygame

from game.content.library import Library
from game.core.errors import OrtusError
from game.storage.error_log import write_error_log
from game.ui.app import App
from game.ui.dialogs import Message
from game.ui.menus.doors import Doors
from game.ui.menus.main_menu import MainMenu
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.play.session import Session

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


def _show(app: App, session: "Session", *, as_replay: bool) -> None:
    from game.ui.agent.launch import show  # the menu opens sooner without these
    from game.ui.replay import ReplayScreen

    if as_replay:
        app.push(ReplayScreen(app, session.battle))
    else:
        show(app, session)


def _at_the_menu(library: Library) -> App:
    try:
        app = App(library)
    except pygame.error as error:
        raise OrtusError(f"the window could not be opened: {error}") from error
    app.push(MainMenu(app))
    return app


def _run_until_closed(app: App) -> None:
    if app.settings_problem:
        app.push(
            Message(
                app, "Your settings could not be read", f"{app.settings_problem}\n\nThe defaults are in use."
            )
        )
    app.mods.report()
    run_guarded(app)
    app.window.destroy()


def launch(library: Library, session: "Session | None" = None, *, as_replay: bool = False) -> None:
    app = _at_the_menu(library)
    if session:
        _show(app, session, as_replay=as_replay)
    _run_until_closed(app)


def launch_scenario(library: Library, scenario_id: str, seed: int | None) -> None:
    app = _at_the_menu(library)
    Doors(app).play(library.scenario(scenario_id), seed)
    _run_until_closed(app)


def launch_adventures(library: Library, adventure_id: str | None, seed: int | None) -> None:
    app = _at_the_menu(library)
    Doors(app).adventures(adventure_id, seed)
    _run_until_closed(app)
