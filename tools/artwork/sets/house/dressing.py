"""What dresses a room: hangings, lights, and whatever lies on the floor."""

import numpy as np

from artwork import Canvas, Material, box, disc, line, oval, polar, polygon, tile
from artwork import materials as m
from artwork.motifs import candle, grime, rune, star


@tile("screen", turns=True)
def curtain(c: Canvas) -> None:
    hem = 5 * np.sin(c.x * np.pi / 10)
    c.add(box(-9, 26, 109, 66), m.VELVET, 8, 6)
    for x in range(-10, 120, 20):
        c.add(line([(x, 32), (x, 68)], 11, 17), m.VELVET.toned(1.15), 7, 8, base=9)
    c.tint(m.BRASS.colour, (np.abs(c.y - 62 - np.abs(hem)) < 1.3) * np.float32(0.7))
    c.add(line([(-9, 27), (109, 27)], 4), m.BRASS, 2, 2, base=18)


@tile(variants=2, light=(3, "#ffbf70"))
def candles(c: Canvas) -> None:
    for x, y in ((48, 42), (30, 56), (68, 58), (50, 74))[c.variant :]:
        candle(c, x + c.pick(-3, 3), y, c.pick(8, 19))


@tile("obstacle", light=(5, "#ffdca8"))
def lamp(c: Canvas) -> None:
    c.add(box(20, 20, 78, 76, 6), m.WALNUT.toned(1.3), 18, 1)
    c.add(disc(49, 43, 24), Material("#f2c67e", glow=0.55), 12, 22)
    for angle in range(0, 360, 20):
        c.carve(line([polar(angle, 9, (49, 43)), polar(angle, 23, (49, 43))], 1.4), 0.6, 1, 0.2)
    c.add(disc(49, 43, 8), m.lamp("#fff8e0"), 0)
    c.add(disc(49, 43, 8.5).outline(1.6), m.BRASS, 1)
    c.shine(disc(49, 43, 6), "#ffe2a8", 38, 0.5)


@tile("wall", light=(5, "#ff9a4d"))
def fireplace(c: Canvas) -> None:
    """Seen from the front, to lie on a wall's face."""
    c.add(box(5, 22, 95, 99), m.STONE.toned(1.2), 4, 1)
    for y in (44, 62, 80):
        c.carve(line([(5, y), (95, y)], 1.5), 1, 0.6)
    c.add(box(22, 42, 78, 130, 20) & box(0, 0, 100, 96), Material("#1c100c", "#38190d", glow=1), -2)
    c.add(box(1, 17, 99, 29, 2), m.WALNUT.toned(1.4), 4, 2)
    for colour, scale in (("#d8431a", 1), ("#ff9a2c", 0.72), ("#ffe9a0", 0.4)):
        for x, tall in ((36, 24), (45, 38), (55, 32), (64, 22)):
            flame = line(
                [(x, 86), (x - 2, 86 - tall * scale / 2), (x + 2, 86 - tall * scale)], 15 * scale, 0.5
            )
            c.add(flame, m.lamp(colour), 0, base=2, rough=0.6)
    for start, end in (((30, 93), (62, 88)), ((70, 93), (44, 89))):
        c.add(line([start, end], 6), m.WALNUT.toned(0.7), 2, 3, base=2)
    c.shine(disc(50, 78, 8), "#ff8a30", 36, 0.4)


@tile(size=(3, 3))
def rug(c: Canvas) -> None:
    for y in range(20, 284, 4):
        c.stain(line([(8, y), (292, y)], 1.8), "#cdbf9c", 0.9)
    for inset, colour in ((0, "#27304d"), (6, "#c09a55"), (9, "#6f2027"), (33, "#c09a55"), (36, "#2d3857")):
        c.add(box(16, 16, 284, 284).grown(-inset), Material(colour), 0, base=1.2)
    for step in range(50, 275, 25):
        for x, y in ((step, 37), (step, 263), (37, step), (263, step)):
            c.stain(box(x - 5, y - 5, x + 5, y + 5).turned(45).outline(2.2), "#d3b578", 0.8)
    for x in (100, 150, 200):
        for y in (100, 150, 200):
            diamond = polygon([(x, y - 24), (x + 24, y), (x, y + 24), (x - 24, y)])
            c.stain(diamond, "#842a2e")
            c.stain(diamond.outline(1.8) | diamond.grown(-10).outline(2) | disc(x, y, 2.5), "#d3b578", 0.8)
    grime(c, "#20161a", 0.28, 2)
    grime(c, "#6a5a4c", 0.2)


@tile(variants=3)
def blood(c: Canvas) -> None:
    c.add(
        oval(50, 50, 24 - 6 * c.variant, 18 - 3 * c.variant).turned(c.pick(0, 180)), m.BLOOD, 0.7, 2, rough=3
    )
    for _ in range(16):
        c.add(disc(*polar(c.pick(0, 360), c.pick(18, 42)), c.pick(0.8, 3.4)), m.BLOOD, 0.6, rough=0.4)


@tile(size=(3, 3))
def chalk_circle(c: Canvas) -> None:
    marks = [disc(150, 150, radius).outline(3) for radius in (138, 110, 22)] + [star((150, 150), 110, 2.6)]
    marks += [rune(c, *polar(angle, 124, (150, 150)), 8, 2).turned(angle + 90) for angle in range(0, 360, 15)]
    for mark in marks:
        c.stain(mark.grown(2), "#e9e6da", 0.12, soft=5)
        c.stain(mark, "#e9e6da", 0.85, rough=0.5)
