"""Finds the pictures, paints them and writes their files."""

import importlib
import io
import pkgutil
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

from artwork import pictures
from artwork.ink.finish import Palette, finished
from artwork.ink.picture import HEIGHT, WIDTH, Picture

MOST_BYTES = 90_000

Painter = Callable[[Picture], None]


@dataclass(frozen=True)
class Painting:
    name: str
    painter: Painter
    palette: Palette

    def painted(self) -> Image.Image:
        sheet = Picture(zlib.crc32(self.name.encode()))
        self.painter(sheet)
        return finished(sheet, self.palette)


def picture(palette: Palette, name: str | None = None) -> Callable[[Painter], Painting]:
    """The file is named after the function, with hyphens, unless a `name` is given."""
    return lambda painter: Painting(name or painter.__name__.replace("_", "-"), painter, palette)


def adventure_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(pictures.__path__))


def paintings_of(adventure: str) -> list[Painting]:
    root = importlib.import_module(f"{pictures.__name__}.{adventure.replace('-', '_')}")
    inner = pkgutil.iter_modules(root.__path__, f"{root.__name__}.")
    found = (value for module in inner for value in vars(importlib.import_module(module.name)).values())
    return list(dict.fromkeys(value for value in found if isinstance(value, Painting)))


def write_picture(path: Path, image: Image.Image) -> None:
    """At the best quality that keeps to `MOST_BYTES`."""
    for quality in (88, 80, 70, 58, 45, 30):
        packed = io.BytesIO()
        image.save(packed, "WEBP", quality=quality, method=3)
        if packed.tell() <= MOST_BYTES:
            break
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packed.getvalue())


def contact_sheet(paths: Sequence[Path]) -> Image.Image:
    """The lit part of each picture, with its name."""
    columns = 2 if len(paths) <= 4 else 3 if len(paths) <= 12 else 5
    lit = WIDTH * 3 // 4
    wide = 1920 // columns
    tall = wide * HEIGHT // lit
    sheet = Image.new("RGB", (wide * columns, tall * -(-len(paths) // columns)))
    for index, path in enumerate(paths):
        corner = (index % columns * wide, index // columns * tall)
        with Image.open(path) as image:
            sheet.paste(image.resize((wide - 4, tall - 4), box=(0, 0, lit, HEIGHT)), corner)
        ImageDraw.Draw(sheet).text(corner, path.stem, "white", font_size=15)
    return sheet
