"""Saves sprites, and packs tiles into a Tiled tileset."""

import xml.etree.ElementTree as ET
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product
from pathlib import Path

import pygame

from artwork.pieces import TILE_PIXELS, Face, Sprite, Tile
from artwork.wall_edges import trim_tiles

_COLUMNS = 16


def write_sprites(folder: Path, sprites: Sequence[Sprite | Face]) -> list[Path]:
    return [_save(image, folder / f"{name}.png") for sprite in sprites for name, image in sprite.pictures()]


def write_tileset(folder: Path, name: str, tiles: Sequence[Tile]) -> list[Path]:
    """Maps refer to tiles by number, so a tile that is already in the file keeps its place."""
    path = folder / f"{name}.tsx"
    known = _numbers_in(path)
    taken = {number for numbers in known.values() for number in numbers}
    placed: dict[int, tuple[ET.Element, pygame.Surface]] = {}
    for tile in sorted([*tiles, *trim_tiles()], key=lambda tile: not tile.seamless):
        for label, variant, image in tile.pictures():
            columns, rows = (side // TILE_PIXELS for side in image.size)
            corner = _free_block(taken, columns, rows)
            for row, column in product(range(rows), range(columns)):
                part = label if tile.size == (1, 1) else f"{label}-{column}-{row}"
                is_known = variant < len(known[part])
                number = known[part][variant] if is_known else corner + row * _COLUMNS + column
                taken.add(number)
                element = _describe(tile, number, part, variant, (column, row) == (columns // 2, rows // 2))
                area = (column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS)
                placed[number] = element, image.subsurface(area)

    rows = max(placed) // _COLUMNS + 1
    sheet = pygame.Surface((_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS), pygame.SRCALPHA)
    side = str(TILE_PIXELS)
    root = ET.Element("tileset", version="1.10", name=name, tilewidth=side, tileheight=side)
    root.attrib |= {"tilecount": str(rows * _COLUMNS), "columns": str(_COLUMNS)}
    ET.SubElement(root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height))
    for number, (element, image) in sorted(placed.items()):
        root.append(element)
        sheet.blit(image, (number % _COLUMNS * TILE_PIXELS, number // _COLUMNS * TILE_PIXELS))
    saved = _save(sheet, path.with_suffix(".png"))
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    return [saved, path]


def _numbers_in(path: Path) -> dict[str, list[int]]:
    numbers = defaultdict(list)
    for element in ET.parse(path).iter("tile") if path.exists() else ():
        for label in element.iterfind("properties/property[@name='label']"):
            numbers[label.attrib["value"]].append(int(element.attrib["id"]))
    return numbers


def _free_block(taken: set[int], columns: int, rows: int) -> int:
    offsets = [row * _COLUMNS + column for row in range(rows) for column in range(columns)]
    fitting = (corner for corner in count() if corner % _COLUMNS + columns <= _COLUMNS)
    return next(corner for corner in fitting if taken.isdisjoint(corner + offset for offset in offsets))


def _describe(tile: Tile, number: int, label: str, variant: int, is_middle: bool) -> ET.Element:
    element = ET.Element("tile", id=str(number))
    if tile.kind:
        element.set("type", tile.kind)
    if tile.odds[variant] != 1:
        element.set("probability", str(tile.odds[variant]))
    properties = ET.SubElement(element, "properties")
    ET.SubElement(properties, "property", name="label", value=label)
    if tile.light and is_middle:
        ET.SubElement(properties, "property", name="light", type="int", value=str(tile.light[0]))
        ET.SubElement(properties, "property", name="colour", value=tile.light[1])
    return element


def _save(image: pygame.Surface, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(image, path)
    return path
