import base64
import io
import tracemalloc
from random import Random
from types import SimpleNamespace

import pygame

from game.adventure.content.tile_map import TileArt, TileMap
from game.ui.adventure.pictures import Pictures
from game.ui.art.png import png_of


def test_a_layer_off_the_grid_is_drawn_across_two_cells():
    tile, file = pygame.Surface((8, 8)), io.BytesIO()
    tile.fill("red")
    pygame.image.save(tile, file, "png")
    art = TileArt(image="red", area=(0, 0, 8, 8))
    ground = TileMap(width=2, height=1, ground=("..",), art=(art,), layers=((1, 0),), nudges={0: (0.25, 0)})
    pictures = Pictures(
        SimpleNamespace(images={"red": base64.b64encode(file.getvalue())}, maps={"inn": ground})
    )
    cells = [pictures.cells(ground, 8)((x, 0)) for x in (0, 1)]
    assert [cell.get_at((x, 4)).r for cell in cells for x in range(8)] == [0] * 2 + [255] * 8 + [0] * 6


def test_encoding_a_picture_keeps_none_of_its_bytes():
    noise = pygame.image.frombytes(Random(1).randbytes(30_000), (100, 100), "RGB")
    tracemalloc.start()
    written = len(png_of(noise))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < written / 4
