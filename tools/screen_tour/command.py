"""Render every screen, and a contact sheet of the hulls, into a folder."""

import argparse
import os
import sys
from pathlib import Path

import pygame

from screen_tour.pictures import contact_sheet, photograph
from screen_tour.positions import tour_library
from screen_tour.screens import SCREENS

_VIEWS = {
    # Window size, interface scale and whether it is grey. 150% is the most that 1080p has room for.
    "1280x720": ((1280, 720), 100, False),
    "1280x720-grey": ((1280, 720), 100, True),
    "1920x1080-100": ((1920, 1080), 100, False),
    "1920x1080-150": ((1920, 1080), 150, False),
    "3840x2160-200": ((3840, 2160), 200, False),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS), metavar="NAME")
    parser.add_argument("--views", nargs="+", choices=_VIEWS, default=list(_VIEWS)[:-1])
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    library, cut = tour_library(), []
    for view in arguments.views:
        size, scale, grey = _VIEWS[view]
        cut += photograph(library, arguments.folder / view, arguments.screens, size, scale, grey=grey)
        print(arguments.folder / view)
    pygame.image.save(contact_sheet(library), arguments.folder / "hulls.png")
    print(arguments.folder / "hulls.png")
    if cut:
        sys.exit("\n".join(["Text that did not fit:", *cut]))
