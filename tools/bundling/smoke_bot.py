"""A bot that the smoke test seats, since a bot's file is run inside the built program.

It first uses the parts that no command reaches without a person at the window.
"""

import importlib
import io
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image, ImageCms

import game
from game.core.paths import data_root
from game.packs.photos.reading import photo_in

_SCREENS = ["main-menu", "rules", "clash-moving", "agent-scene", "campaign-setup", "miniature-editor"]


def _read_photos() -> None:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for kind in ("PNG", "JPEG", "WebP"):
        file = io.BytesIO()
        Image.new("RGB", (32, 32), "red").save(file, kind, icc_profile=profile)
        assert photo_in(file.getvalue()).size == (32, 32)


def _read_sounds() -> None:
    pygame.mixer.init()
    assert pygame.mixer.Sound(next((data_root() / "assets" / "sounds").rglob("*.ogg"))).get_length()


def _start_another_program() -> None:
    variables = subprocess.check_output(["/usr/bin/env"], text=True).splitlines()
    assert not [each for each in variables if each.startswith("LD_LIBRARY_PATH=") and "_internal" in each]


def _trials() -> Iterator[None]:
    """A part for each game, since a bot has only a minute for an answer."""
    for count, name in enumerate(Path("modules.txt").read_text(encoding="utf-8").split()):
        importlib.import_module(name)
        if count % 400 == 399:
            yield
    _read_photos()
    _read_sounds()
    if sys.platform == "linux":
        _start_another_program()
    sys.path.append(os.environ["ORTUS_TOOLS"])
    from screen_tour.pictures import photograph
    from screen_tour.positions import tour_library

    library = tour_library()
    for screen in _SCREENS:
        yield
        photograph(library, Path("screens"), [screen], (1280, 720), 100, grey=False)
    pygame.quit()
    Path("finished").touch()


_remaining = _trials()


def choose(battle: game.Battle) -> game.Command:
    next(_remaining, None)
    return game.Concede()
