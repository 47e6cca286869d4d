"""Keeps the window's content in step with the mods on disk."""

from typing import TYPE_CHECKING, Protocol

from game.library.library import Library
from game.modding.enabled_mods import library_of, wanted_mods
from game.packs.contents import stamp
from game.storage.mods import installed_mods, mods_folder, switched_off

if TYPE_CHECKING:
    from game.packs.problems import Problem


class LibraryUser(Protocol):
    library: Library

    def use_library(self, library: Library) -> None: ...

    def toast(self, text: str) -> None: ...


class ModWatch:
    def __init__(self, app: LibraryUser) -> None:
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

    def abandon(self, reason: str) -> None:
        """For a failure that cannot be laid at one mod's door. It lasts until the mods next change."""
        from game.packs.problems import Problem

        library = Library()
        library.left_out = self._app.library.left_out | {
            pack.source: [Problem(pack.source, (), reason)] for pack in self._app.library.mods
        }
        self._app.use_library(library)
