"""The paint box behind make_art.py. A set is a module or a package in `sets`, and is found by itself:

from artwork import Canvas, box, disc, sprite
from artwork.materials import BRASS, OAK

@sprite()
def strong_box(c: Canvas) -> None:  # assets/sprites/strong-box.png
    c.add(box(20, 30, 80, 70, corner=3), OAK, rise=20)
    c.add(disc(50, 60, 5), BRASS, rise=3, bevel=5)

A tile is 100 units across. `floor`, `wall` and `tile` put a painting in the tileset named after its set.
"""

from artwork.pieces import doorway, floor, sprite, tile, wall
from game.ui.art.agents.canvas import Canvas, Material
from game.ui.art.agents.shapes import EVERYWHERE, Point, Shape, box, curve, disc, line, oval, polar, polygon

__all__ = [
    "EVERYWHERE", "Canvas", "Material", "Point", "Shape", "box", "curve", "disc", "doorway", "floor", "line",
    "oval", "polar", "polygon", "sprite", "tile", "wall",
]  # fmt: skip
