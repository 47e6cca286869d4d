"""What a map's image layers, tile layers and tile objects show. It is held whole, so that saves carry it.

Lengths are in the map's own pixels, from the table's corner.
"""

import base64
import zlib
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.errors import ContentError
from game.core.model import Model

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_PICTURE_BYTES = 16_000_000
MAX_PICTURE_PIXELS = 40_000_000
MAX_PICTURE_SIDE = 8192
MAX_CUTOUTS = 20_000
MAX_LAYERS = 200
MAX_CELLS = 4_000_000
MAX_STAMPS = 5000

_Place = Annotated[float, Field(ge=-1e10, le=1e10)]
_Length = Annotated[float, Field(ge=1e-3, le=1e10)]
_Index = Annotated[int, Field(ge=0)]
_Count = Annotated[int, Field(ge=1)]
_Byte = Annotated[int, Field(ge=0, le=255)]
Rgba = tuple[_Byte, _Byte, _Byte, _Byte]
UNTINTED = (255, 255, 255, 255)


class Cutout(Model):
    """Part of a picture, and where it is drawn from a cell's corner or a stamp's place."""

    picture: _Index
    area: tuple[_Index, _Index, _Count, _Count]
    """Left, top, width and height, as is `box`."""
    box: tuple[_Place, _Place, _Length, _Length]
    flip_diagonal: bool = False
    """Applied first, as in Tiled."""
    flip_across: bool = False
    flip_down: bool = False


class TileLayer(Model):
    """Also an image layer that repeats."""

    form: Literal["tiles"] = "tiles"
    tint: Rgba = UNTINTED
    at: tuple[_Place, _Place]
    cell: tuple[_Length, _Length]
    columns: _Count
    rows: _Count
    cells: str
    """Rows of little-endian 16-bit numbers, in zlib and base64. 0 is empty, and 1 the first cutout."""
    leftwards: bool = False
    """The order of drawing, which shows where tiles overlap."""
    upwards: bool = False

    @staticmethod
    def packed(numbers: "NDArray[np.uint16]") -> str:
        return base64.b64encode(zlib.compress(numbers.astype("<u2").tobytes())).decode()

    def numbers(self) -> "NDArray[np.uint16]":
        import numpy as np  # commands that only read content can skip it

        data = zlib.decompressobj().decompress(base64.b64decode(self.cells), 2 * self.columns * self.rows)
        return np.frombuffer(data, "<u2").reshape(self.rows, self.columns)


class Stamp(Model):
    cutout: _Index
    at: tuple[_Place, _Place]
    rotation: float = 0
    """Degrees clockwise, about `at`."""
    opacity: float = Field(default=1, ge=0, le=1)


class StampLayer(Model):
    """An image layer, or the tile objects of an object layer, bottom first."""

    form: Literal["stamps"] = "stamps"
    tint: Rgba = UNTINTED
    stamps: tuple[Stamp, ...] = Field(max_length=MAX_STAMPS)


class Painting(Model):
    inches_per_pixel: tuple[Annotated[float, Field(gt=0)], Annotated[float, Field(gt=0)]]
    size: tuple[_Length, _Length]
    background: Rgba | None = None
    pictures: tuple[str, ...]
    """Their files, in base64."""
    cutouts: tuple[Cutout, ...] = Field(max_length=MAX_CUTOUTS)
    layers: tuple[Annotated[TileLayer | StampLayer, Field(discriminator="form")], ...] = Field(
        max_length=MAX_LAYERS
    )
    """Bottom first."""

    def __hash__(self) -> int:
        """Tables are keys of caches that each frame looks in, and a string keeps its hash."""
        return hash((self.pictures[:1], self.size, len(self.cutouts), len(self.layers)))

    @model_validator(mode="after")
    def _check_parts_agree(self) -> Self:
        """One from a save or a LAN host has not been through the map reader."""
        from game.packs.pictures import picture_size

        grids = [layer for layer in self.layers if isinstance(layer, TileLayer)]
        if sum(layer.columns * layer.rows for layer in grids) > MAX_CELLS:
            raise ValueError(f"the painting has more than the limit of {MAX_CELLS} cells")
        try:
            sizes = [picture_size(base64.b64decode(picture)) for picture in self.pictures]
            used = [int(layer.numbers().max()) - 1 for layer in grids]
        except (ContentError, zlib.error) as error:
            raise ValueError("the painting is damaged") from error
        if sum(width * height for width, height in sizes) > MAX_PICTURE_PIXELS:
            raise ValueError(f"the painting has more than the limit of {MAX_PICTURE_PIXELS} pixels")
        used += [
            each.cutout for layer in self.layers if isinstance(layer, StampLayer) for each in layer.stamps
        ]
        if max(used, default=-1) >= len(self.cutouts) or not all(_fits(each, sizes) for each in self.cutouts):
            raise ValueError("the painting uses a picture that it does not hold")
        return self


def _fits(cutout: Cutout, sizes: list[tuple[int, int]]) -> bool:
    left, top, width, height = cutout.area
    most_width, most_height = sizes[cutout.picture] if cutout.picture < len(sizes) else (0, 0)
    return left + width <= most_width and top + height <= most_height
