"""The tile IDs that a tile layer holds, in any of Tiled's layer formats."""

import struct
import zlib
from base64 import b64decode, b64encode
from xml.etree.ElementTree import Element

from pytmx.pytmx import unpack_gids

from game.core.errors import ContentError
from game.packs.schema import excerpt
from game.packs.tiled.fields import LARGEST_NUMBER, number

_ADVICE = "set Tile Layer Format to CSV in Map Properties, and save again"
_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS + 32


def gids_of(layer: Element, count: int) -> list[int]:
    """`count` IDs, row after row, with their flip flags."""
    data = layer.find("data")
    if data is None:
        return [0] * count
    try:
        gids = _unpack(data, count)
    except (ValueError, zlib.error, struct.error) as error:
        raise ContentError(f"its tiles cannot be read ({excerpt(str(error))}); {_ADVICE}") from error
    if len(gids) != count:
        raise ContentError(f"holds {len(gids)} tiles, but the map has room for {count}")
    if min(gids) < 0 or max(gids) >= LARGEST_NUMBER:
        raise ContentError("holds a tile ID that is out of range")
    return gids


def _unpack(data: Element, count: int) -> list[int]:
    encoding, compression, text = data.get("encoding"), data.get("compression"), (data.text or "").strip()
    if not encoding:
        return [int(number(tile, "gid")) for tile in data.iterfind("tile")]
    if compression in ("zlib", "gzip"):
        # pytmx would unpack gigabytes before anything could count them.
        room = count * _BYTES_A_TILE
        unpacked = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(b64decode(text), room + 1)
        if len(unpacked) > room:
            raise ContentError(f"holds more tiles than the {count} that the map has room for")
        text, compression = b64encode(unpacked).decode(), None
    return list(unpack_gids(text, encoding, compression))
