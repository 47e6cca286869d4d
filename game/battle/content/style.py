"""How a faction's ships look. The miniatures are generated from this alone."""

import base64
import os
import struct
import sys
from pathlib import Path
from typing import Annotated, Literal

from pydantic import ValidationInfo, field_validator, model_validator

from game.core.errors import ContentError
from game.packs.files import as_saved, read_bytes
from game.packs.schema import AnyCase, Colour, Content, Sides

MAX_IMAGE_PIXELS = 2048
MAX_IMAGES = 20
MAX_IMAGE_BYTES = 12_000_000
"""Of all one faction's pictures, as every save of it holds them."""
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"

HullFamily = Literal["modular", "cathedral", "fanged", "bladed", "grown", "fluid", "glyph"]
Weapon = Literal["pulse", "shell", "lance", "arc", "thorn", "stream", "carver"]


class HullImage(Content):
    """A PNG, nose to the right, that replaces one hull. It is held whole so that saves carry it."""

    die: Sides
    png_base64: str

    @property
    def png(self) -> bytes:
        return base64.b64decode(self.png_base64)

    @model_validator(mode="after")
    def _check_png(self) -> "HullImage":
        png = self.png
        if not png.startswith(_PNG_SIGNATURE) or len(png) < 24:
            raise ValueError(f"the d{self.die} picture is not a PNG image")
        if max(struct.unpack(">II", png[16:24])) > MAX_IMAGE_PIXELS:
            raise ValueError(f"the d{self.die} picture is larger than {MAX_IMAGE_PIXELS} pixels a side")
        return self


class Style(Content):
    family: Annotated[HullFamily, AnyCase] = "modular"
    """The shapes of the hulls."""
    weapon: Annotated[Weapon, AnyCase] = "pulse"
    """How a shot looks and sounds."""
    seed: int = 0
    """Varies the hulls."""
    hull: Colour = "#aab2bd"
    trim: Colour = "#59626e"
    accent: Colour = "#d9a441"
    glow: Colour = "#8fd3ff"
    images: tuple[HullImage, ...] = ()
    """Your own PNG for a hull, nose to the right, like { d8 = "cruiser.png" }."""

    @field_validator("images", mode="before", json_schema_input_type=dict[str, str])
    @classmethod
    def _read_image_files(cls, images: object, info: ValidationInfo) -> object:
        """A faction file gives `d8 = "cruiser.png"`; a save already holds the bytes."""
        if not isinstance(images, dict) or not info.context:
            return images
        if len(images) > MAX_IMAGES:
            raise ValueError(f"has more than the limit of {MAX_IMAGES} pictures")
        folder = info.context["path"].parent
        encoded = {die: _encoded(folder, str(name)) for die, name in images.items()}
        if sum(map(len, encoded.values())) * 3 / 4 > MAX_IMAGE_BYTES:
            raise ValueError(f"has more than the limit of {MAX_IMAGE_BYTES // 1_000_000} MB of pictures")
        return [{"die": die, "png_base64": text} for die, text in encoded.items()]

    def image_for(self, die: int) -> HullImage | None:
        return next((image for image in self.images if image.die == die), None)


def _encoded(folder: Path, name: str) -> str:
    pack = folder.resolve().parent
    try:
        path = as_saved(Path(os.path.realpath(folder / name.replace("\\", "/"))), pack)
        if not path.is_relative_to(pack):
            raise ValueError(f"`{name}` is outside the pack")
        data = read_bytes(path)
    except ContentError as error:
        raise ValueError(str(error)) from error
    if data.startswith(_PNG_SIGNATURE) and _PNG_END not in data:
        raise ValueError(f"`{name}` is cut short")
    return sys.intern(base64.b64encode(data).decode())  # a picture named many times is held once
