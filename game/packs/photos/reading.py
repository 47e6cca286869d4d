"""Opening a photo as a phone wrote it."""

import contextlib
import io
import struct
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps

from game.core.errors import ContentError
from game.packs.files import read_bytes
from game.packs.pictures import MAX_PHOTO_BYTES, as_rgba, opened
from game.packs.problems import blaming

WORKING_SIDE = 1024
MAX_PHOTO_PIXELS = 64_000_000
MAX_JPEG_PIXELS = 120_000_000
"""A JPEG can be decoded at an eighth of its size."""
_SMALLEST_SIDE = 16
_FORMATS = ("PNG", "JPEG", "WebP")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        with contextlib.suppress(OSError, ImageCms.PyCMSError):  # a viewer shows it without a broken profile
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return as_rgba(image)


def _upright(image: Image.Image, file: Image.Image) -> Image.Image:
    """Pillow is shown the one tag, since it writes all that it is shown again, and fails on an odd one."""
    image.info = {}
    with contextlib.suppress(SyntaxError, struct.error):
        image.getexif()[ExifTags.Base.Orientation] = file.getexif().get(ExifTags.Base.Orientation)
    return ImageOps.exif_transpose(image)


def photo_in(data: bytes, side: int = WORKING_SIDE) -> Image.Image:
    """Upright, in sRGB with alpha, at most `side` pixels a side, and with nothing else that the file held."""
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        raise ContentError(
            "is a HEIC photo, which Ortus cannot read; export it as a JPEG, "
            "or on an iPhone choose Settings, Camera, Formats, Most Compatible"
        )
    with opened(data, _FORMATS) as file:
        most = MAX_JPEG_PIXELS if file.format in ("JPEG", "MPO") else MAX_PHOTO_PIXELS
        if file.width * file.height > most:
            raise ContentError(
                f"is {file.width} × {file.height} pixels, and the limit is {most // 1_000_000} million; "
                "scale it down"
            )
        share = min(1, side / max(file.size))
        size = round(file.width * share), round(file.height * share)
        if min(size) < _SMALLEST_SIDE:
            raise ContentError(f"is {file.width} × {file.height} pixels, too small or narrow to show a model")
        file.draft(None, size)
        is_plain = file.mode in ("RGB", "CMYK") and not file.has_transparency_data
        small = (file if is_plain else as_rgba(file)).resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
        photo = _in_srgb(_upright(small, file), file.info.get("icc_profile"))
    photo.info = {}
    return photo


def read_photo(path: Path, side: int = WORKING_SIDE) -> Image.Image:
    data = read_bytes(path, MAX_PHOTO_BYTES)
    with blaming(path):
        return photo_in(data, side)
