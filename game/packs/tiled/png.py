"""Checking a PNG file without decoding it."""

import hashlib
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from game.packs.files import read_bytes
from game.packs.problems import file_error

MAX_PNG_BYTES = 4_000_000
MAX_PIXELS_A_SIDE = 4096

_OPENING = b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
_FIRST_CHUNK = 8
_KEY_LENGTH = 32


@dataclass(frozen=True)
class Png:
    key: str
    data: bytes
    width: int
    height: int

    def holds(self, area: tuple[int, int, int, int]) -> bool:
        left, top, width, height = area
        return 0 <= left < left + width <= self.width and 0 <= top < top + height <= self.height


def read_png(path: Path) -> tuple[str, bytes]:
    """A hash of the file's bytes, and the bytes. Raises ContentError unless it is a whole PNG."""
    png = open_png(path)
    return png.key, png.data


def open_png(path: Path) -> Png:
    data = read_bytes(path, MAX_PNG_BYTES)
    if not data.startswith(_OPENING):
        raise file_error(path, "is not a PNG image; export it as PNG, since renaming it is not enough")
    if not _is_whole(data):
        raise file_error(path, "is a damaged or incomplete PNG image; export it again")
    width, height = struct.unpack_from(">II", data, len(_OPENING))
    if not (0 < width <= MAX_PIXELS_A_SIDE and 0 < height <= MAX_PIXELS_A_SIDE):
        raise file_error(path, f"is {width} × {height} pixels; a side must be 1 to {MAX_PIXELS_A_SIDE}")
    return Png(hashlib.sha256(data).hexdigest()[:_KEY_LENGTH], data, width, height)


def _is_whole(data: bytes) -> bool:
    """A chunk is a length, a kind, a body and a checksum. They must run, through pixels, to the end mark."""
    start, has_pixels = _FIRST_CHUNK, False
    while True:
        end = start + 8 + int.from_bytes(data[start : start + 4])
        chunk = data[start + 4 : end]
        if zlib.crc32(chunk).to_bytes(4) != data[end : end + 4]:
            return False
        if chunk.startswith(b"IEND"):
            return has_pixels
        has_pixels |= chunk.startswith(b"IDAT")
        start = end + 4
