"""Keeps the window's content in step with the mods on disk."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import ContentError
from game.library.library import Library
from game.modding.enabled_mods import library_of, wanted_mods
from game.packs.contents import stamp
from game.storage.mods import installed_mods, mods_folder, switched_off
from game.ui.shell.dialogs import Answer, Message

if TYPE_CHECKING:
    from game.packs.problems import Problem
    from game.ui.shell.app import App


class ModWatch:
    def __init__(self, app: "App") -> None:
        self._app = app
        sources = (*(pack.source for pack in app.library.mods), *app.library.left_out)
        self._given = [source for source in sources if source.parent != mods_folder()]
        self._seen = self._stamps()
        self.problems: list[Problem] = []
        """Those of an edit that has not been taken up."""

    def _stamps(self) -> object:
        return switched_off(), {source: stamp(source) for source in (*installed_mods(), *self._given)}

    def _read(self) -> Library:
        self._seen = self._stamps()
        return library_of(wanted_mods(self._given))

    def reload(self) -> None:
        """Any mod that is now broken is switched off."""
        self.problems = []
        self._app.use_library(self._read())

    def follow(self) -> bool:
        """Returns whether any file has changed. A mod that an edit breaks stays as it last worked."""
        if self._stamps() == self._seen:
            return False
        library = self._read()
        self.problems = [
            each for pack in self._app.library.mods for each in library.left_out.get(pack.source, ())
        ]
        if not self.problems:
            self._app.use_library(library)
            broken = ", ".join(source.name for source in library.left_out)
            self._app.toast(f"Mods reloaded, but for {broken}: see Mods." if broken else "Mods reloaded.")
        return True

    def show(self, chosen: Path | None = None) -> None:
        from game.ui.menus.mods import ModsScreen  # the menu opens sooner without it

        app = self._app
        (app.replace if isinstance(app.scene, ModsScreen) else app.push)(ModsScreen(app, chosen))

    def install(self, source: Path) -> None:
        from game.modding.installing import install

        app = self._app
        app.scene.gui.stop_editing(keep=True)
        try:
            done = install(source)
        except ContentError as error:
            reasons = str(error).replace(str(source), source.name)
            app.push(Message(app, "That mod was not installed", reasons))
            return
        self.reload()
        kept = "".join(f" The copy that it replaces is kept in {each}" for each in done.earlier)
        app.toast(f"Installed {done.pack.about.name}.{kept}")
        if not any(scene.is_heavy for scene in app.scenes):  # a game in play is not interrupted
            self.show(done.path)

    def report(self) -> None:
        """What a player should know as the window opens."""
        app, library = self._app, self._app.library
        if library.left_out:
            text = "\n\n".join(
                f"{source.name}: {first.brief}" for source, (first, *_) in library.left_out.items()
            )
            answers = (
                Answer("Mods", lambda: self.show(next(iter(library.left_out)))),
                Answer("OK", look="primary"),
            )
            app.push(Message(app, "A broken mod is switched off", text, answers))
        if len(library.mods) > 1:
            from game.modding.listing import conflicts

            if clashes := conflicts(library.mods):
                app.toast(f"{clashes[0]} See Mods.")

    def abandon(self, reason: str) -> None:
        """For a failure that cannot be laid at one mod's door. It lasts until the mods next change."""
        from game.packs.problems import Problem

        library = Library()
        library.left_out = self._app.library.left_out | {
            pack.source: [Problem(pack.source, "", reason)] for pack in self._app.library.mods
        }
        self._app.use_library(library)
