"""Writing the tour's pictures."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame import FRect

from game.battle.content.spec import Spec
from game.library.library import Library
from game.ui.art.miniatures import render_hull
from game.ui.art.starfield import Starfield
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.menus.main_menu import MainMenu
from game.ui.screens import Screens
from game.ui.shell.main_loop import MainLoop
from screen_tour.input_driver import InputDriver
from screen_tour.screens import SCREENS

_CELL, _NAMES, _HEADER = 230, 230, 50


def contact_sheet(library: Library) -> pygame.Surface:
    """Every faction's every hull."""
    classes, factions = library.ruleset().classes, list(library.factions.values())
    paint = Painter(pygame.Surface((_NAMES + _CELL * len(classes), _HEADER + _CELL * len(factions))), 1)
    Starfield(3).draw(paint.surface, (0, 0))
    for column, hull in enumerate(classes):
        paint.text(
            f"d{hull.die} {hull.name}",
            FRect(_NAMES + column * _CELL, 10, _CELL, 30),
            theme.HEADING,
            align="centre",
        )
    for row, faction in enumerate(factions):
        top = _HEADER + row * _CELL
        paint.text(faction.name, FRect(20, top, _NAMES - 20, _CELL), theme.SUBHEADING, theme.GOLD)
        for column, hull in enumerate(classes):
            pixels = round((_CELL - 16) * (0.6 + 0.4 * hull.radius / max(each.radius for each in classes)))
            paint.image(
                render_hull(faction.style, Spec(hull.die), pixels),
                (_NAMES + (column + 0.5) * _CELL, top + _CELL / 2),
            )
    return paint.surface


def photograph(
    library: Library, folder: Path, names: Iterable[str], size: tuple[int, int], scale: int, *, grey: bool
) -> list[str]:
    """Returns any of our own wording that did not fit."""
    folder.mkdir(parents=True, exist_ok=True)
    cut = []
    for name in names:
        with tempfile.TemporaryDirectory(prefix="ortus-") as home:
            os.environ["ORTUS_HOME"] = home
            app = MainLoop(library, Screens, size)
            app.change_settings(interface_scale=scale)
            app.push(MainMenu(app))
            driver = InputDriver(app)
            SCREENS[name](driver)
            picture = driver.look()
            pygame.image.save(
                pygame.transform.grayscale(picture) if grey else picture, folder / f"{name}.png"
            )
            cut += [f"{folder.name}/{name}: {text}" for text in app.scene.gui.paint.cut_text]
            driver.close()
    return cut
