"""A model on a sheet, as a phone would see it. Everything about a photo follows from its seed."""

import io
import math
from dataclasses import dataclass
from random import Random

import numpy as np
import pygame
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw, ImageFilter

from game.battle.content.spec import Spec
from game.library.pack import base_pack
from game.packs.photos.grids import Grid
from game.ui.art.miniatures import render_hull

Rgb = tuple[int, int, int]
SHEETS: dict[str, Rgb] = {
    "white": (236, 236, 238),
    "cream": (232, 222, 196),
    "green": (70, 150, 90),
    "blue": (90, 140, 205),
    "grey": (150, 150, 152),
    "black": (34, 34, 38),
}
_PAINTS = ((200, 40, 36), (240, 196, 40), (36, 80, 170), (128, 130, 134), (40, 42, 46), (228, 226, 220))
_SIDE = 640


@dataclass(frozen=True)
class Photo:
    image: Image.Image
    outline: Image.Image
    """The true alpha."""
    heading: float
    sheet: str

    def file(self, kind: str = "JPEG") -> bytes:
        """Stored on its side, with a colour profile and a location."""
        exif, file = Image.Exif(), io.BytesIO()
        exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Phonemaker"
        exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 28.0, 40.0)
        profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        stored = self.image.transpose(Image.Transpose.ROTATE_90)
        stored.save(file, kind, quality=88, exif=exif, icc_profile=profile, compress_level=1, method=0)
        return file.getvalue()


def _stock_hull(chance: Random) -> Image.Image:
    style = chance.choice(list(base_pack().factions.values())).style
    sprite = render_hull(style, Spec(chance.choice((4, 6, 8, 10, 12, 20))), _SIDE * 3 // 4)
    hull = Image.frombytes("RGBA", sprite.size, pygame.image.tobytes(sprite, "RGBA"))
    hull.putalpha(hull.getchannel("A").point(lambda level: 255 * (level > 245)))  # without its glow
    return hull


def brick_ship(chance: Random) -> Image.Image:
    """Flat colours, studs, thin antennae and two holes."""
    ship = Image.new("RGBA", (_SIDE, _SIDE))
    pen, (body, wings, trim) = ImageDraw.Draw(ship), chance.sample(_PAINTS, 3)
    span = chance.randint(130, 200)

    def brick(corners: list[tuple[int, int]], paint: Rgb) -> None:
        pen.polygon(corners, paint, tuple(round(level * 0.78) for level in paint), 2)

    for side in (-1, 1):
        brick([(110, 320), (90, 320 + side * span), (190, 320 + side * span), (390, 320)], wings)
        pen.line((180, 320 + side * (span - 6), 400, 320 + side * (span - 6)), trim, chance.randint(3, 5))
        pen.circle((190, 320 + side * (span + 40) // 2), chance.randint(16, 26), (0, 0, 0, 0))
    brick([(60, 275), (450, 275), (570, 310), (570, 330), (450, 365), (60, 365)], body)
    brick([(370, 298), (460, 305), (460, 335), (370, 342)], trim)
    pen.line((570, 320, 630, 320), trim, 3)
    for x in range(85, 350, 36):
        for y in (300, 340):
            pen.circle((x + 2, y + 2), 10, tuple(round(level * 0.7) for level in body))
            pen.circle((x, y), 10, tuple(min(255, level + 12) for level in body))
    return ship


def _levels(image: Image.Image) -> Grid:
    return np.atleast_3d(np.asarray(image, np.float32) / 255)


def _clouds(noise: np.random.Generator, cells: tuple[int, int], size: tuple[int, int]) -> Grid:
    coarse = Image.fromarray(noise.standard_normal(cells, np.float32))
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC))[..., None]


def _ground(chance: Random, noise: np.random.Generator, size: tuple[int, int], colour: Rgb) -> Image.Image:
    """The sheet, and in half the photos a table round it, with a pen across its edge. And a few crumbs."""
    (width, height), ground = size, Image.new("RGB", size, colour)
    pen = ImageDraw.Draw(ground)
    if chance.random() < 0.5:
        wood = np.array(chance.choice(((150, 104, 62), (70, 48, 36), (196, 186, 170))))
        grain = 1 + chance.choice((0.01, 0.1)) * _clouds(noise, (160, 6), size)
        ground.paste(Image.fromarray((wood * grain).clip(0, 255).astype(np.uint8)))
        corners = [
            (width * (0.5 + x * chance.uniform(0.36, 0.5)), height * (0.5 + y * chance.uniform(0.42, 0.54)))
            for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        pen.polygon(corners, colour)
        pen.line((0, height * 0.3, width * 0.15, height * 0.1), (30, 40, 120), width // 70)
    for _ in range(6):
        pen.circle((chance.random() * width, chance.random() * height), width / 700, (90, 80, 70))
    return ground


def simulated_photo(
    seed: int, width: int = 1600, *, sheet: str = "", model: Image.Image | None = None
) -> Photo:
    chance, noise, size = Random(seed), np.random.default_rng(seed), (width, width * 3 // 4)
    sheet = sheet or list(SHEETS)[seed % len(SHEETS)]
    model = model or (brick_ship if chance.random() < 0.4 else _stock_hull)(chance)
    side, heading = round(size[1] * chance.uniform(0.45, 0.78)), chance.uniform(0, 360)
    turned = model.resize((side, side), Image.Resampling.BICUBIC).rotate(-heading, Image.Resampling.BICUBIC)
    layer = Image.new("RGBA", size)
    left, top = (round((each - side) / 2 + width * chance.uniform(-0.03, 0.03)) for each in size)
    layer.paste(turned, (left, top))
    outline, away, angle = layer.getchannel("A"), width * chance.uniform(0.004, 0.02), chance.uniform(0, 7)
    cast = ImageChops.offset(outline, round(away * math.cos(angle)), round(away * math.sin(angle)))
    shadow = _levels(cast.filter(ImageFilter.GaussianBlur(width * chance.uniform(0.005, 0.014))))
    contact = _levels(outline.filter(ImageFilter.GaussianBlur(width * 0.004)))
    # The light that is left in a shadow is bluer than the lamp's, or yellower.
    depth = chance.uniform(0.15, 0.45) * (1 + chance.uniform(-0.12, 0.12) * np.array([1, 0, -1], np.float32))
    ground = (
        _levels(_ground(chance, noise, size, SHEETS[sheet])) * (1 - shadow * depth) * (1 - 0.15 * contact)
    )
    ground *= 1 + 0.006 * _clouds(noise, (150, 200), size)
    scene = ground + (_levels(layer.convert("RGB")) - ground) * _levels(outline)
    y, x = (np.linspace(-1, 1, each, dtype=np.float32) for each in size[::-1])
    slope = chance.uniform(-0.14, 0.14) * x + chance.uniform(-0.1, 0.1) * y[:, None]
    light = chance.uniform(0.75, 1) * (1 + slope - chance.uniform(0.02, 0.12) * (x**2 + y[:, None] ** 2))
    scene *= light[..., None] * (1 + 0.02 * _clouds(noise, (3, 4), size))
    scene *= 1 + chance.uniform(-0.03, 0.08) * np.array([1, 0, -1], np.float32)
    sharp = Image.fromarray((scene * 255).clip(0, 255).astype(np.uint8))
    seen = np.asarray(sharp.filter(ImageFilter.GaussianBlur(width * chance.uniform(0.0003, 0.0008))))
    grainy = seen + chance.uniform(1.5, 5) * noise.standard_normal(seen.shape, np.float32)
    return Photo(Image.fromarray(grainy.clip(0, 255).astype(np.uint8)), outline, heading, sheet)
