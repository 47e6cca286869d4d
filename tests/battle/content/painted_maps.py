"""Small painted maps: 4 × 3 tiles of 10 pixels, unless a test says otherwise."""

import pygame
from PIL import Image

from game.ui.art.map_painting import PaintingArt

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
CLEAR = (0, 0, 0, 0)
QUARTERS, PLAIN_RED, PLAIN_BLUE = 1, 2, 3
ACROSS, DOWN, DIAGONAL = (1 << bit for bit in (31, 30, 29))


def write_sheet(path):
    """Three tiles. The first is red and green over blue and white."""
    sheet = Image.new("RGBA", (30, 10), RED)
    for colour, box in (
        (GREEN, (5, 0, 10, 5)),
        (BLUE, (0, 5, 5, 10)),
        (WHITE, (5, 5, 10, 10)),
        (BLUE, (20, 0, 30, 10)),
    ):
        sheet.paste(colour, box)
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)


def props(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def tileset(*children, image='source="sheet.png"', attributes='firstgid="1"'):
    inside = f"<image {image}/>{''.join(children)}"
    return f'<tileset {attributes} name="t" tilewidth="10" tileheight="10">{inside}</tileset>'


def tiles(*gids, attributes="", inside="", count=12):
    cells = ",".join(map(str, [*gids, *[0] * (count - len(gids))]))
    return f'<layer name="Walls" {attributes}>{inside}<data encoding="csv">{cells}</data></layer>'


def objects(*attributes, layer=""):
    listed = "".join(f'<object id="{number}" {each}/>' for number, each in enumerate(attributes, 1))
    return f"<objectgroup {layer}>{listed}</objectgroup>"


def image_layer(source="sheet.png", attributes=""):
    return f'<imagelayer {attributes}><image source="{source}"/></imagelayer>'


def tmx(*children, **settings):
    usual = {"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10}
    attributes = " ".join(f'{name}="{value}"' for name, value in (usual | settings).items())
    return f"<map {attributes}>{''.join(children)}</map>"


def drawn(table, ppi=10):
    surface = pygame.Surface((round(table.width * ppi), round(table.height * ppi)), pygame.SRCALPHA)
    PaintingArt(table.painting).draw(surface, surface.get_rect(), ppi)
    return surface
