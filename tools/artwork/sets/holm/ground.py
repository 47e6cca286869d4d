"""The island's ground and walls, its furniture, and the cloth and beams of the Psychosphere."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, disc, floor, line, oval, polar, tile, wall
from artwork import materials as m
from artwork.motifs import candle, coping, courses, grime
from game.ui.art.noise import smoothstep

_SLATE = Material("#3c4452", "#2c323e", (14, 14), 0.1, 0.2)
_CHINA = Material("#ece8de", gloss=0.6)


@floor()
def sand(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#8f866c", "#766f5c", (30, 12), 0.1, 0.2), 0)
    c.tint("#566068", smoothstep(0.3, 1, np.sin(c.y * np.pi / 10 + c.noise(40) * 1.6)) * 0.3)


@floor(kind="obstacle")
def tide(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#263c50", "#182838", (50, 14), 0.35, 0.5), 0)
    c.tint("#a4bccc", smoothstep(0.1, 0, np.abs(c.noise(70, 18))) * 0.22)


@floor(3)
def setts(c: Canvas) -> None:
    c.add(EVERYWHERE, "#34342e", 0)
    courses(c, m.STONE.toned(0.85), 5, 4, gap=2, corner=5, rough=0.5, bevel=3, spread=0.14)
    grime(c, "#3a4630", 0.25)


@wall()
def slates(c: Canvas) -> None:
    c.add(EVERYWHERE, "#14161c", 0)
    courses(c, _SLATE, 5, 5, gap=0.8, spread=0.14)


@wall(3)
def limewash_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#b4ad9c", 0)
    courses(c, Material("#dcd5c2", "#c4bca8", (20, 20), 0.2), 5, 3, gap=1, corner=5, rough=0.8, spread=0.04)
    if c.variant == 2:
        c.add(box(30, 32, 70, 76, 2), Material("#35587a"), 2, 1)
        for x, y in ((34, 36), (51, 36), (34, 55), (51, 55)):
            c.add(box(x, y, x + 15, y + 17), m.lamp("#ffd488"), 0.1)
    coping(c, _SLATE)


@tile("obstacle", variants=3)
def trestle(c: Canvas) -> None:
    c.add(box(-20, 6, 120, 92), m.LINEN, 20, 1)
    for y in (24, 74):
        c.add(disc(50, y, 13), _CHINA, 1.6, 1)
        c.add(disc(49, y, 6), Material("#8a4a30", "#c8a050", (5, 5), 0.4), 2, 2, rough=1)
        c.add(disc(78, y + 3, 4.5), Material("#4a78a8", gloss=0.6), 4, 1)
    if c.variant == 1:
        candle(c, 18, 54)
    elif c.variant == 2:
        c.add(oval(16, 49, 13, 8), Material("#c08a48", "#9a6430", bump=0.3), 6, 8)


def _diner(c: Canvas, toward: int) -> None:
    wool = ("#a8503c", "#4c7460", "#c4a050", "#586c9c")[c.variant]
    c.add(box(-20, 36, 120, 64), m.PINE.toned(0.8), 8, 1)
    for x in (28, 72):
        c.add(line([(x, 50), (50 + (x - 50) * 0.7, 50 + toward * 36)], 13), wool, 6, 6, base=12)
    c.add(oval(50, 48, 30, 17), Material(wool, bump=0.3), 9, 12, base=14)
    hair = ("#d8d4cc", "#3a281c", "#8a5a30", "#201a1a")[c.variant]
    c.add(disc(50, 50 + toward * 9, 12), Material("#d8a884"), 7, 10, base=24)
    c.add(disc(50, 50 + toward * 3, 13), Material(hair, bump=0.3), 8, 11, base=26)


@tile("obstacle", variants=4)
def diner_down(c: Canvas) -> None:
    _diner(c, 1)


@tile("obstacle", variants=4)
def diner_up(c: Canvas) -> None:
    _diner(c, -1)


@floor(3)
def damask(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#b8ae98", "#a69c88", (26, 14), 0.3, 0), 0)
    for x, y in ((25, 25), (75, 75)):
        for angle in range(0, 360, 60):
            c.stain(oval(*polar(angle, 9, (x, y)), 7, 3).turned(angle), "#e4dcc8", 0.4)


@tile("obstacle", variants=3)
def sleeper(c: Canvas) -> None:
    """Somebody who has been said, in their night things."""
    night = Material(("#a8c4e0", "#b8b4dc", "#9ccccc")[c.variant], glow=0.3)
    c.add(box(20, 26, 80, 78, 6), m.WALNUT, 6, 1)
    c.add(oval(50, 52, 30, 17), night.toned(0.8), 9, 12, base=8)
    c.add(disc(50, 50, 14), night.toned(1.15), 8, 11, base=20)


@tile("obstacle", light=(3, "#ffd8a0"))
def great_candle(c: Canvas) -> None:
    c.add(disc(50, 52, 42), m.BRASS, 5, 4)
    c.add(disc(50, 50, 24), m.WAX, 20, 4, rough=1)
    c.add(oval(50, 44, 8, 15), m.lamp("#fff0b8"), 1)


@floor(3)
def rafter(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#7a4444", "#4c2630", (60, 4), 0.3, 0.5), 0)
    c.tint("#c0d4ec", smoothstep(0.6, 1.8, c.noise(30)) * 0.4)
