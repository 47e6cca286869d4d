"""How a faction's ships look. The miniatures are generated from this alone."""

import base64
import os
import struct
import sys
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ValidationInfo, field_validator, model_validator

from game.core.errors import ContentError
from game.packs.files import as_saved, read_bytes
from game.packs.photos.hull_files import hull_png_of
from game.packs.pictures import MAX_PHOTO_BYTES, MAX_PICTURE_BYTES
from game.packs.problems import at_key
from game.packs.schema import AnyCase, Colour, Content, Sides

MAX_IMAGE_PIXELS = 2048
MAX_IMAGES = 20
MAX_IMAGE_BYTES = 12_000_000
"""Of all one faction's pictures, as every save of it holds them."""
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"
_PNG_NOTES = (b"eXIf", b"iTXt", b"tEXt", b"zTXt", b"tIME")
"""The chunks that can say where, when and by whom a picture was made."""

HullFamily = Literal["modular", "cathedral", "fanged", "bladed", "grown", "fluid", "glyph"]
Weapon = Literal["pulse", "shell", "lance", "arc", "thorn", "stream", "carver"]


class Picture(Content):
    """A PNG, nose to the right. It is held whole so that saves carry it."""

    png_base64: str

    @classmethod
    def of(cls, png: bytes) -> Self:
        return cls(png_base64=base64.b64encode(png).decode())

    @property
    def png(self) -> bytes:
        return base64.b64decode(self.png_base64)

    @property
    def size(self) -> int:
        """In bytes."""
        return len(self.png_base64) * 3 // 4

    @model_validator(mode="after")
    def _check_png(self) -> Self:
        if fault := _fault_in(self.png):
            raise ValueError(f"the picture {fault}")
        return self


class HullImage(Picture):
    """A picture that replaces the hull of one class."""

    die: Sides


def _fault_in(png: bytes) -> str:
    """Not asked of Pillow, which refuses some that the game draws, such as one with a wrong checksum."""
    if not png.startswith(_PNG_SIGNATURE) or len(png) < 24:
        return "is not a PNG image"
    if max(struct.unpack(">II", png[16:24])) > MAX_IMAGE_PIXELS:
        return f"is larger than {MAX_IMAGE_PIXELS} pixels a side"
    return ""


def _read_picture_file(name: object, info: ValidationInfo) -> object:
    """A pack's file names it; a save already holds the bytes."""
    if not info.context or isinstance(name, dict | None):
        return name
    return {"png_base64": _encoded(info.context["path"].parent, name)}


PictureFile = Annotated[Picture | None, BeforeValidator(_read_picture_file, json_schema_input_type=str)]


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
    """Your own picture or photo for a hull, nose to the right, like { d8 = "cruiser.png" }."""

    @field_validator("images", mode="before", json_schema_input_type=dict[str, str])
    @classmethod
    def _read_image_files(cls, images: object, info: ValidationInfo) -> object:
        """A faction file gives `d8 = "cruiser.png"`; a save already holds the bytes."""
        if not isinstance(images, dict) or not info.context:
            return images
        if len(images) > MAX_IMAGES:
            raise ValueError(f"has more than the limit of {MAX_IMAGES} pictures")
        folder = info.context["path"].parent
        encoded, problems = {}, []
        for die, name in images.items():
            try:
                encoded[die] = _encoded(folder, name)
            except ValueError as error:
                problems.append(at_key((die,), str(error)))
        if problems:
            raise ValueError(*problems)
        if sum(map(len, encoded.values())) * 3 / 4 > MAX_IMAGE_BYTES:
            raise ValueError(f"has more than the limit of {MAX_IMAGE_BYTES // 1_000_000} MB of pictures")
        return [{"die": die, "png_base64": text} for die, text in encoded.items()]

    def image_for(self, die: int) -> HullImage | None:
        return next((image for image in self.images if image.die == die), None)


def _encoded(folder: Path, name: object) -> str:
    if not isinstance(name, str):
        raise ValueError('should be the name of a file, in "quotes"')
    pack = folder.resolve().parent
    try:
        path = as_saved(Path(os.path.realpath(folder / name.replace("\\", "/"))), pack)
        if not path.is_relative_to(pack):
            raise ValueError(f"`{name}` is outside the pack")
        data = read_bytes(path, MAX_PHOTO_BYTES)
    except ContentError as error:
        raise ValueError(str(error)) from error
    try:
        png = _hull_png(data)
    except ContentError as error:
        raise ValueError(f"`{name}` {error}") from error
    return sys.intern(base64.b64encode(png).decode())  # a picture named many times is held once


def _hull_png(data: bytes) -> bytes:
    """A small PNG is an artist's finished work. Anything else is cut out and scaled down."""
    if data.startswith(_PNG_SIGNATURE) and _PNG_END not in data:
        raise ContentError("is cut short")
    if len(data) > MAX_PICTURE_BYTES or _fault_in(data):
        return hull_png_of(data)
    kept, at = [_PNG_SIGNATURE], len(_PNG_SIGNATURE)
    while at < len(data) and not kept[-1].endswith(_PNG_END):
        chunk = data[at : (at := at + 12 + int.from_bytes(data[at : at + 4]))]
        kept += [chunk] * (chunk[4:8] not in _PNG_NOTES)
    return b"".join(kept)
