"""The tile IDs that a tile layer holds, in any of Tiled's layer formats."""

import struct
import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from pytmx.pytmx import unpack_gids

from game.core.errors import ContentError
from game.packs.schema import excerpt
from game.packs.tiled.fields import LARGEST_NUMBER, number

_ADVICE = "set Tile Layer Format to CSV in Map Properties, and save again"
_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS + 32


class Grid(NamedTuple):
    """The smallest rectangle of cells that holds a layer's tiles."""

    left: int
    top: int
    gids: NDArray[np.uint32]
    """By row and column, with their flip flags."""


def gids_of(layer: Element, count: int) -> list[int]:
    """`count` IDs, row after row, with their flip flags."""
    data = layer.find("data")
    return [0] * count if data is None else _checked(data, data, count)


def grid_of(layer: Element, width: int, height: int, room: int) -> tuple[Grid | None, int]:
    """Of a fixed or an infinite map, or None if it is empty; and how many cells it took of `room`."""
    data, grids, used = layer.find("data"), [], 0
    if data is None:
        return None, 0
    chunks = data.findall("chunk")
    for part in chunks or ([data] if len(data) or (data.text or "").strip() else []):
        sized = part if chunks else layer
        columns, rows = int(number(sized, "width")) or width, int(number(sized, "height")) or height
        if min(columns, rows) < 1:
            raise ContentError("has a negative width or height")
        _need(used := used + columns * rows, room)
        gids = np.array(_checked(data, part, columns * rows), np.uint32).reshape(rows, columns)
        ys, xs = gids.nonzero()
        if len(xs):
            left, top = int(number(sized, "x") + xs.min()), int(number(sized, "y") + ys.min())
            grids.append(Grid(left, top, gids[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]))
    if not grids:
        return None, used
    left, top = min(each.left for each in grids), min(each.top for each in grids)
    columns = max(each.left + each.gids.shape[1] for each in grids) - left
    rows = max(each.top + each.gids.shape[0] for each in grids) - top
    _need(used := max(used, columns * rows), room)
    whole = np.zeros((rows, columns), np.uint32)
    for each in grids:
        whole[each.top - top :, each.left - left :][: each.gids.shape[0], : each.gids.shape[1]] = each.gids
    return Grid(left, top, whole), used


def _need(cells: int, room: int) -> None:
    if cells > room:
        raise ContentError("takes the map past its limit of cells; remove a layer, or any far-off tiles")


def _checked(data: Element, part: Element, count: int) -> list[int]:
    """`part` is a chunk of `data`, or the whole."""
    try:
        gids = _unpack(data, part, count)
    except (ValueError, zlib.error, struct.error) as error:
        raise ContentError(f"its tiles cannot be read ({excerpt(str(error))}); {_ADVICE}") from error
    if len(gids) != count:
        raise ContentError(f"holds {len(gids)} tiles, but the map has room for {count}")
    if min(gids) < 0 or max(gids) >= LARGEST_NUMBER:
        raise ContentError("holds a tile ID that is out of range")
    return gids


def _decompressed(packed: bytes, compression: str, most: int) -> bytes:
    if compression != "zstd":
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    import pyzstd  # few maps need it

    try:
        return pyzstd.ZstdDecompressor().decompress(packed, most)
    except pyzstd.ZstdError as error:
        raise ValueError(error) from error


def _unpack(data: Element, part: Element, count: int) -> list[int]:
    encoding, compression, text = data.get("encoding"), data.get("compression"), (part.text or "").strip()
    if not encoding:
        return [int(number(tile, "gid")) for tile in part.iterfind("tile")]
    if compression in ("zlib", "gzip", "zstd"):
        # pytmx would unpack gigabytes before anything could count them.
        room = count * _BYTES_A_TILE
        unpacked = _decompressed(b64decode(text), compression, room + 1)
        if len(unpacked) > room:
            raise ContentError(f"holds more tiles than the {count} that the map has room for")
        text, compression = b64encode(unpacked).decode(), None
    return list(unpack_gids(text, encoding, compression))
