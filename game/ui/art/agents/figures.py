"""People seen from above, facing right."""

from functools import lru_cache

import pygame

from game.ui.art.agents.canvas import Canvas, Material
from game.ui.art.agents.lighting import picture
from game.ui.art.agents.people import HATS, Person, blend
from game.ui.art.agents.shapes import Point, curve, disc, line, oval, polar, polygon

_MODEL_PIXELS = 160
_FROM_ABOVE = {
    "cap": "hat",
    "beret": "hat",
    "balding": "shaved",
    "waves": "long",
    "braid": "bun",
    "ponytail": "bun",
}
_SHOE = Material("#2a2324", gloss=0.6)


@lru_cache(maxsize=48)
def figure_of(who: Person, pixels: int) -> pygame.Surface:
    """An agent for the map, on transparent ground. The surface is shared: copy it before drawing on it."""
    return pygame.transform.smoothscale(_model(who), (max(1, pixels),) * 2)


@lru_cache(maxsize=16)
def _model(who: Person) -> pygame.Surface:
    c = Canvas(_MODEL_PIXELS, who.seed)
    coat, broad = cloth(blend(who.coat, "#d8d0c0", 0.08)).toned(1.35), 33 - 3 * who.softness
    feet(c)
    arm(c, coat, who.skin, [(45, 57 - broad), (50, 52 - broad), (63, 55 - broad)])
    arm(c, coat, who.skin, [(45, 43 + broad), (57, 47 + broad), (70, 70)])
    c.add(line([(71, 69), (85, 67)], 6, 8), Material("#8b949e", gloss=0.8), 3, 3, base=13)
    c.add(oval(88, 66.6, 2, 4.6), Material("#fff2c4", glow=1), 2, base=14)
    c.shine(disc(89, 66.6, 1), "#ffe9a8", 10, 0.7)
    shoulders(c, coat, broad)
    shirt_front(c, who.shirt)
    c.add(oval(45, 50, 15, 17.5) - oval(57, 50, 14, 11), coat.toned(1.15), 3, 3, base=20)
    head(c, who.skin, who.felt if who.cut in HATS else who.hair, _FROM_ABOVE.get(who.cut, who.cut))
    return picture(c, _MODEL_PIXELS, overhead=True, inked=True)


def cloth(colour: str) -> Material:
    return Material(colour, blend(colour, "#000000", 0.16), (14, 14), 0.2, 0.1)


def feet(c: Canvas) -> None:
    c.add(oval(62, 40, 12, 6), _SHOE, 4, 5, base=0)
    c.add(oval(36, 61, 12, 6), _SHOE, 4, 5, base=0)


def arm(c: Canvas, sleeve: Material, skin: str, joints: list[Point], width: float = 14) -> None:
    """`joints` run from the shoulder to the hand."""
    (x, y), hand = joints[-2:]
    cuff = hand[0] + (x - hand[0]) * 0.45, hand[1] + (y - hand[1]) * 0.45
    c.add(disc(*hand, 5.4), Material(skin, gloss=0.2), 4, 5, base=13)
    c.add(line(curve([*joints[:-1], cuff], 1), width, width * 0.8), sleeve, 6, 7, base=12)


def shoulders(c: Canvas, coat: Material, broad: float = 31, deep: float = 16) -> None:
    trunk = oval(45, 50, deep, broad - 2) | line([(45, 59 - broad), (45, 41 + broad)], 20)
    c.add(trunk, coat, 8, 12, base=13)
    c.carve(line(curve([(37, 61 - broad), (45, 58 - broad), (54, 61 - broad)], 1), 1.4).paired(), 0.7, 0.7)


def shirt_front(c: Canvas, shirt: str) -> None:
    c.add(polygon([(50, 36), (64, 41), (64, 59), (50, 64)]), shirt, 1, base=20)


def head(c: Canvas, skin: str, hair: str, cut: str) -> None:
    """For the cut "hat", `hair` is the colour of the hat."""
    c.stain(oval(51, 50, 17, 15), "#0a0810", 0.5, soft=2)
    flesh = Material(skin, gloss=0.25)
    locks = Material(blend(hair, "#a08c78", 0.14), hair, (40, 2.5), 0.16, 0.22)
    c.add(oval(53, 37, 3, 2.4).paired() | oval(67, 50, 4, 2.8), flesh, 2, 2, base=24)
    c.add(oval(53, 50, 15, 12.5), flesh, 8, 12, base=24)
    if cut == "hat":
        felt = cloth(hair)
        c.add(oval(50, 50, 19, 17), felt, 2, 3, base=30)
        c.add(oval(50, 50, 14, 11.5), "#1d1a20", 2, 1, base=32)
        c.add(oval(50, 50, 12, 9.5), felt.toned(1.3), 5, 5, base=33)
        c.carve(oval(50, 50, 8, 3), 2, 3, 0.2)
    elif cut == "curls":
        c.add(disc(46, 50, 14), locks, 8, 14, base=26)
        for x, y in [
            polar(angle, reach, (46, 50)) for reach in (12, 5) for angle in range(0, 360, 500 // reach)
        ]:
            c.add(disc(x, y, 4.2), locks, 1.6, 4)
    elif cut != "shaved":
        if cut in ("long", "fringe", "bob"):
            c.add(oval(43, 50, 14 if cut == "bob" else 19, 15), locks, 7, 10, base=22)
        c.add(oval(49, 50, 14, 13.5) - oval(67, 50, 8, 13), locks, 9, 12, base=25)
        if cut == "bun":
            c.add(disc(33, 50, 7), locks, 6, 7, base=28)
        elif cut != "cropped":
            c.carve(line([(44, 47), (60, 45)], 0.6, 1.6), 1, 1)
