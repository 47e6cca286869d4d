"""Picture files. Pillow is imported when the first one is opened, which most starts never do."""

import hashlib
import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import ContentError
from game.packs.files import read_bytes
from game.packs.problems import blaming

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 4_000_000
MAX_PIXELS_A_SIDE = 4096
HULL_SIDE = 512
"""The most pixels that a ship is drawn at, and so that a photo is scaled down to."""
MAX_PHOTO_BYTES = 60_000_000
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif")
"""HEIC is not read, but its owner is told what to do."""

_FORMATS = ("PNG", "JPEG", "WebP", "GIF", "BMP")
_KEPT_AS_THEY_ARE = ("PNG", "JPEG", "MPO", "WEBP")
"""MPO is a JPEG from a camera. The rest are held as PNG."""
_KEY_LENGTH = 32
_QUALITY = 95
_PNG_NOTES = re.compile(b"eXIf|GPS|Raw profile type exif")
"""Pillow would decode a whole PNG to learn that it has no notes."""

Area = tuple[int, int, int, int]
"""Left, top, width and height in pixels."""


@dataclass(frozen=True)
class Picture:
    key: str
    """A hash of `data`."""
    data: bytes
    width: int
    height: int

    def holds(self, area: Area) -> bool:
        left, top, width, height = area
        return 0 <= left < left + width <= self.width and 0 <= top < top + height <= self.height


@contextmanager
def opened(data: bytes, formats: tuple[str, ...] = _FORMATS) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError

    try:
        # Pillow warns of a large picture, which the callers' own limits refuse.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=formats) as image,
        ):
            yield image
    except UnidentifiedImageError as error:
        kinds = f"{', '.join(formats[:-1])} or {formats[-1]}"
        raise ContentError(f"is not a {kinds} picture, or is damaged; export it as one of those") from error
    except Image.DecompressionBombError as error:
        raise ContentError("has far more pixels than the limit; scale it down") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise ContentError("is a damaged or incomplete picture; export it again") from error


def picture_size(data: bytes) -> tuple[int, int]:
    """From the header alone."""
    with opened(data) as image:
        return image.size


def as_rgba(image: "Image") -> "Image":
    # Converting would clip 16-bit greys to white.
    return (image.point(lambda grey: grey / 257) if image.mode == "I;16" else image).convert("RGBA")


def decoded(data: bytes) -> "Image":
    """As RGBA. Check `picture_size` first."""
    with opened(data) as image:
        return as_rgba(image)


def png_bytes(image: "Image") -> bytes:
    """Its pixels alone."""
    file, bare = io.BytesIO(), image.copy()
    bare.info = {}
    bare.save(file, "PNG", compress_level=4)
    return file.getvalue()


def without_location(data: bytes) -> bytes:
    """If its camera noted where it was taken, it is saved again with only its rotation and colour profile."""
    from PIL import ExifTags, Image

    with opened(data) as image:
        try:
            tags = image.getexif()
        except (SyntaxError, struct.error):
            return data  # no program could read a place from it
        if ExifTags.IFD.GPSInfo not in tags and b"GPS" not in image.info.get("xmp", b""):
            return data
        rotation, file = Image.Exif(), io.BytesIO()
        if (turn := tags.get(ExifTags.Base.Orientation)) in range(1, 9):
            rotation[ExifTags.Base.Orientation] = turn
        image.load()
        kept = {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
        image.info = {}
        kind = "JPEG" if image.format == "MPO" else image.format
        quality = "keep" if image.format == "JPEG" else _QUALITY
        image.save(file, kind, exif=rotation, quality=quality, **kept)
    return file.getvalue()


def _as_png(data: bytes, transparent: tuple[int, int, int] | None) -> bytes:
    import numpy as np
    from PIL import Image

    pixels = np.array(decoded(data))
    if transparent:
        pixels[(pixels[..., :3] == transparent).all(axis=2)] = 0
    return png_bytes(Image.fromarray(pixels))


def open_picture(
    path: Path,
    transparent: tuple[int, int, int] | None = None,
    *,
    most_bytes: int = MAX_PICTURE_BYTES,
    longest_side: int = MAX_PIXELS_A_SIDE,
) -> Picture:
    """A whole picture, with any pixels of the colour `transparent` cleared, or raises ContentError."""
    data = read_bytes(path, most_bytes)
    with blaming(path):
        with opened(data) as image:
            (width, height), kind = image.size, image.format
            if max(width, height) > longest_side:
                raise ContentError(f"is {width} × {height} pixels, and the limit is {longest_side} a side")
            if kind == "PNG":
                image.verify()  # its checksums, which is quicker than decoding
            else:
                image.draft(None, (1, 1))
                image.load()
        if transparent or kind not in _KEPT_AS_THEY_ARE:
            data = _as_png(data, transparent)
        elif kind != "PNG" or _PNG_NOTES.search(data):  # saves and LAN guests are given these bytes
            data = without_location(data)
    return Picture(hashlib.sha256(data).hexdigest()[:_KEY_LENGTH], data, width, height)
