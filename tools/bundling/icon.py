"""The program's icon: a miniature flying across the die that the window wears."""

from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.battle.content.spec import Spec
from game.library.library import Library
from game.ui.art.dice import die_image
from game.ui.art.miniatures import render_hull
from game.ui.kit import theme

_SIDE = 512
_WINDOWS_SIDES = (256, 128, 64, 48, 32, 24, 16)
_SMALLEST_WITH_A_SHIP = 48


def _as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def _lay(picture: Image.Image, part: Image.Image, drop: int = 0) -> None:
    layer = Image.new("RGBA", picture.size)
    layer.paste(part, ((picture.width - part.width) // 2, (picture.height - part.height) // 2 + drop))
    picture.alpha_composite(layer)


def draw_icon() -> Image.Image:
    """Its tile has the margin and corners of macOS's own icons."""
    side = _SIDE * 2
    icon = Image.new("RGBA", (side, side), (*theme.SPACE, 0))
    margin = side // 10
    ImageDraw.Draw(icon).rounded_rectangle(
        (margin, margin, side - margin, side - margin), side * 0.18, theme.mix(theme.SPACE, theme.WHITE, 0.08)
    )
    _lay(icon, _as_image(die_image(20, theme.GOLD, round(side * 0.7))))
    hull = render_hull(Library().factions["asenite"].style, Spec(10), round(side * 0.8))
    ship = _as_image(hull).rotate(45, Image.Resampling.BICUBIC, expand=True)
    shadow = Image.new("RGBA", ship.size)
    shadow.putalpha(ship.getchannel("A").point(lambda alpha: alpha * 0.7))
    _lay(icon, shadow, side // 40)
    _lay(icon, ship)
    return icon.resize((_SIDE, _SIDE), Image.Resampling.LANCZOS)


def write_icons(folder: Path) -> None:
    """As Ortus.png, Ortus.ico and Ortus.icns."""
    icon = draw_icon()
    icon.save(folder / "Ortus.png")
    icon.save(folder / "Ortus.icns")
    largest, *others = (
        icon.resize((side, side), Image.Resampling.LANCZOS)
        if side >= _SMALLEST_WITH_A_SHIP
        else _as_image(die_image(20, theme.GOLD, side))
        for side in _WINDOWS_SIDES
    )
    largest.save(folder / "Ortus.ico", sizes=[(side, side) for side in _WINDOWS_SIDES], append_images=others)
