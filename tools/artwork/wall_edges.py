"""Overlays in every tileset: the shadow that a wall casts on the floor, and the rim round a wall's top."""

from functools import partial
from itertools import combinations

from artwork.pieces import Tile
from game.ui.art.agents.canvas import Canvas
from game.ui.art.agents.shapes import box

_BEYOND = {
    "n": box(-99, -99, 199, 0),
    "e": box(100, -99, 199, 199),
    "s": box(-99, 100, 199, 199),
    "w": box(-99, -99, 0, 199),
}


def trim_tiles() -> list[Tile]:
    """`shade-SIDES` names the sides that have a wall, and `edge-SIDES` those that have none."""
    rims = ["".join(sides) for count in range(1, 5) for sides in combinations("nesw", count)]
    shades = ["".join(sides) for count in range(1, 4) for sides in combinations("new", count)]
    return [
        *(Tile(f"shade-{sides}", partial(_shade, sides)) for sides in shades),
        *(Tile(f"edge-{sides}", partial(_edge, sides)) for sides in rims),
    ]


def _shade(sides: str, c: Canvas) -> None:
    for side in sides:
        c.shine(_BEYOND[side], "#05040a", 22 if side == "e" else 52, 0.4 if side == "e" else 0.62)


def _edge(sides: str, c: Canvas) -> None:
    for side in sides:
        c.stain(_BEYOND[side].grown(11), "#000000", 0.25, soft=3)
    for side in sides:
        c.stain(_BEYOND[side].grown(7.5), "#e8e0d8", 0.26 if side in "nw" else 0.16)
    for side in sides:
        c.stain(_BEYOND[side].grown(1.8), "#08060a", 0.85)
