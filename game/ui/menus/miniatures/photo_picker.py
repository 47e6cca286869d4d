"""Choosing a photo from the player's folders."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import platformdirs
import pygame
from PIL.Image import Image
from pygame import FRect

from game.core.errors import ContentError
from game.packs.files import list_folder
from game.packs.photos.reading import read_photo
from game.packs.pictures import PHOTO_SUFFIXES
from game.packs.schema import tidy
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.miniatures.photo_view import surface_of
from game.ui.shell.app import App
from game.ui.shell.page import Page, section

_ACROSS, _TILE, _THUMBNAIL = 5, 150, 240
_MOST_THUMBNAILS = 100


def usual_folders() -> dict[str, Path]:
    places = {
        "Pictures": platformdirs.user_pictures_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
    }
    return {name: path for name, path in places.items() if os.path.isdir(path)} | {"Home": Path.home()}  # noqa: PTH112


def _age(path: Path) -> float:
    try:
        return -path.stat().st_mtime
    except OSError:
        return 0


class PhotoPicker(Page):
    title = "Choose a photo"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._places = usual_folders()
        self._worker = ThreadPoolExecutor(1, "thumbnails")
        self._thumbnails: dict[Path, pygame.Surface | None] = {}
        self._reading: tuple[Path, Future[Image]] | None = None
        self._open(next(iter(self._places.values())))

    def _open(self, folder: Path) -> None:
        """The newest photos come first."""
        self._folder, self._problem = folder, ""
        try:
            paths = list_folder(folder)
        except ContentError as error:
            paths, self._problem = [], str(error)
        self._folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - Path.is_dir can raise
        photos = (path for path in paths if path.suffix.lower() in PHOTO_SUFFIXES and os.path.isfile(path))  # noqa: PTH113
        self._photos = sorted(photos, key=_age)
        self.gui.scrolls.clear()

    @property
    def question(self) -> object:
        return self._folder

    @property
    def is_moving(self) -> bool:
        return self._reading is not None

    def update(self, seconds: float) -> None:
        if self._reading and self._reading[1].done():
            (path, job), self._reading = self._reading, None
            try:
                self._thumbnails[path] = surface_of(job.result())
            except ContentError:
                self._thumbnails[path] = None  # choosing it says why
            if len(self._thumbnails) > _MOST_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        paint, room, folder = gui.paint, Space(body, gap=12), self._folder
        paint.text(tidy(str(folder)), header.rest, colour=theme.MUTED, align="right", may_cut=True)
        side = section(gui, room.left(260), padding=12)
        for name, path in self._places.items():
            look: widgets.Look = "chosen" if path == folder else "plain"
            widgets.button(gui, side.top(32, gap=4), name, partial(self._open, path), look=look)
        side.top(4)
        up = partial(self._open, folder.parent)
        widgets.button(gui, side.top(32), "Up a folder", up, icon="left", enabled=folder != folder.parent)
        for path, row in widgets.rows(gui, "folders", side.rest, self._folders, 30):
            widgets.tile(gui, row, f"folder {path.name}", partial(self._open, path))
            paint.text(tidy(path.name), inset(row, 10, 0), may_cut=True)
        grid = section(gui, room.rest, padding=12).rest
        lines = [self._photos[first : first + _ACROSS] for first in range(0, len(self._photos), _ACROSS)]
        for line, row in widgets.rows(gui, "photos", grid, lines, _TILE, gap=8):
            for path, place in zip(line, columns(row, _ACROSS), strict=False):
                self._draw_photo(gui, place, path)
        if not lines:
            words = self._problem or "No photos here. Open a folder, or drop a photo on this window."
            paint.text(tidy(words), grid, colour=theme.MUTED, align="centre", may_cut=True)

    def _draw_photo(self, gui: Gui, rect: FRect, path: Path) -> None:
        paint, room = gui.paint, Space(inset(rect, 6), gap=2)
        widgets.tile(gui, rect, f"photo {path.name}", partial(self.app.open.new_miniature, path))
        paint.text(tidy(path.name), room.bottom(18), theme.SMALL, align="centre", may_cut=True)
        if image := self._thumbnails.get(path):
            size = image.get_rect().fit(paint.pixels(room.rest)).size
            paint.image(pygame.transform.smoothscale(image, size), room.rest.center)
        elif path in self._thumbnails:
            paint.icon("warning", room.rest.center, theme.FAINT, 28)
        elif not self._reading:
            self._reading = path, self._worker.submit(read_photo, path, _THUMBNAIL)
