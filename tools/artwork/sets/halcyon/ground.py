"""Floors, walls and furniture."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, disc, floor, line, oval, polygon, tile, wall
from artwork import materials as m
from artwork.motifs import cells, coping, courses, crack, foot_of_wall, grime, leaves, sheet
from game.ui.art.noise import smoothstep

SILVER = Material("#b8d0e0", "#6c88a4", (70, 40), 0, 1)
_CONCRETE = Material("#7c7e7a", "#666864", (18, 18), 0.15, 0.1)
_SLAB = Material("#33363f", "#2b2d35", (30, 30), 0.05, 0.1)
_PEACH = Material("#d8ac94", "#c89880", (30, 30), 0.05, 0.1)


def glint(c: Canvas, left: float, top: float, right: float, bottom: float) -> None:
    for x, wide in ((0.55, 9), (0.75, 3)):
        at = left + (right - left) * x
        streak = line([(at, top), (at - (bottom - top) * 0.5, bottom)], wide)
        c.stain(streak & box(left, top, right, bottom), "#ffffff", 0.45)


@floor(5)
def salt(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#a4a6b0", "#9496a4", (30, 30), 0.15, 0), 0)
    depth, _ = cells(c, 3)
    c.tint("#d4d8e4", smoothstep(2.4, 0, depth) * 0.45)


@floor(4)
def dust(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#9c8068", "#846a58", (14, 14), 0.35, 0), 0)
    grime(c, "#c8b8a8", 0.2)


@floor(4, rare=1)
def asphalt(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#4c4c56", "#3e3e48", (3, 3), 0.2, 0), 0)
    grime(c, "#a4a6b0", 0.12)
    if c.variant == 3:
        crack(c)


@floor(3)
def lawn(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#3c7c50", "#2e6642", (2, 5), 0.3, 0.1), 0)
    c.stain(box(0, -20, 50, 120), "#70b078", 0.16)


@floor(3)
def peach_carpet(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#b08470", "#a07462", (3, 3), 0.2, 0), 0)
    for x, y in ((25, 25), (75, 75)):
        c.stain(box(x - 5, y - 5, x + 5, y + 5).turned(45), "#e0c0a4", 0.35)


@floor(4, rare=1)
def screed(c: Canvas) -> None:
    c.add(EVERYWHERE, _CONCRETE, 0)
    c.carve(box(-20, -0.5, 120, 0.5) | box(-0.5, -20, 0.5, 120), 0.4, 0.5, 0.2)
    grime(c, "#3c4038", 0.25)
    if c.variant == 3:
        crack(c)


@floor(3)
def lab_tile(c: Canvas) -> None:
    c.add(EVERYWHERE, "#4c5c60", 0)
    courses(c, Material("#92a8a8", "#86999c", (30, 30), 0.04, 0.1), 2, 2, stagger=0, spread=0.04)


@floor(3)
def black_glass(c: Canvas) -> None:
    c.add(EVERYWHERE, "#6c88a4", 0)
    courses(c, Material("#2c3a50", "#1e283c", (70, 40), 0, 0.8), 1, 1, stagger=0, spread=0.1)
    c.stain(line([(70, 8), (30, 92)], 8), "#b8d0e0", 0.08)


@floor(4, kind="obstacle")
def brine(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#3c7884", "#1c4858", (50, 22), 0.1, 0.8), 0)
    c.tint("#c8f0f0", smoothstep(0.1, 0, np.abs(c.noise(60, 30))) * 0.3)


@wall()
def slab(c: Canvas) -> None:
    c.add(EVERYWHERE, _SLAB, 0)


@wall(2)
def mirror_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#20242c", 0)
    c.add(box(2, 18, 98, 96), SILVER, 1, 1)
    glint(c, 2, 18, 98, 96)
    if c.variant:
        c.stain(oval(40, 48, 7, 9) | box(27, 58, 53, 96, 9), "#28344c", 0.4, soft=2)
    coping(c, _SLAB)


@wall(3)
def peach_face(c: Canvas) -> None:
    c.add(EVERYWHERE, _PEACH, 0)
    c.add(box(-20, 84, 120, 99), m.LINEN, 1, 1)
    if c.variant == 2:
        c.add(box(30, 32, 70, 66), m.BRASS, 2, 1)
        c.add(box(34, 36, 66, 62), SILVER, 0.2)
    foot_of_wall(c)
    coping(c, _SLAB)


@wall(3)
def block_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#484a48", 0)
    courses(c, _CONCRETE.toned(1.15), 4, 2)
    foot_of_wall(c)
    coping(c, _SLAB)


@tile("obstacle", turns=True)
def wire_fence(c: Canvas) -> None:
    for x in range(-30, 130, 14):
        for lean in (-26, 26):
            c.stain(line([(x, 30), (x + lean, 70)], 1.3), "#30343c", 0.8)
    c.add(line([(-10, 30), (110, 30)], 3), m.STEEL, 2, base=8)
    c.add(line([(50, 24), (50, 72)], 6), m.IRON, 3, base=8)


@tile()
def centre_line(c: Canvas) -> None:
    c.stain(box(20, 46, 80, 54), "#e4d070", 0.8, rough=0.4)


@tile("wall")
def heliostat(c: Canvas) -> None:
    c.add(polygon([(16, 16), (84, 16), (92, 74), (8, 74)]), m.IRON, 6, 2)
    c.add(polygon([(19, 19), (81, 19), (88, 71), (12, 71)]), SILVER, 1, 1)
    glint(c, 19, 19, 81, 71)


@tile("obstacle", variants=2)
def saltbush(c: Canvas) -> None:
    leaves(c, (50, 50), 30, ("#3c4838", "#66745c", "#9aa488"), 4)


@tile("screen")
def lilies(c: Canvas) -> None:
    leaves(c, (50, 50), 34, ("#24482c", "#3c7040", "#f0ece0"), 8, 6)


@tile("obstacle")
def settee(c: Canvas) -> None:
    plush = Material("#8ca4a0", "#748c88", (14, 14), 0.15, 0.2)
    c.add(box(8, 20, 92, 82, 10), plush.toned(0.8), 10, 3)
    c.add(box(20, 38, 80, 82, 7), plush.toned(1.15), 6, 8, base=10)
    c.add(box(56, 50, 74, 62, 1), m.LINEN, 4, 1)


@tile("wall", variants=2)
def glass_rack(c: Canvas) -> None:
    c.add(box(4, 10, 96, 90, 2), m.PINE.toned(0.6), 6, 2)
    for y in range(20, 84, 11):
        c.add(box(9, y, 91, y + 5), SILVER, 10, 1, base=6)
    if c.variant:
        c.add(box(24, 8, 84, 92, 8), Material("#6c5c58", "#544644", (8, 8), 0.4), 6, 10, base=16, rough=1)


@tile("obstacle")
def brine_pump(c: Canvas) -> None:
    c.add(line([(-10, 50), (110, 50)], 20), m.RUST, 9, 10)
    c.add(disc(50, 50, 34), Material("#3c7060", "#2c5448", (12, 12), 0.1, 0.5), 14, 12)
    c.add(disc(50, 48, 17).outline(4) | box(33, 46, 67, 50), m.VELVET.toned(1.4), 3, 2)


@tile("obstacle", variants=3)
def lab_bench(c: Canvas) -> None:
    c.add(box(-10, 16, 110, 84), Material("#c8ccc4", "#b4b8b0", (4, 4), 0.2), 18, 1)
    sheet(c, c.pick(25, 45), 50, 11, c.pick(-30, 30))
    for _ in range(c.variant + 1):
        c.add(disc(c.pick(60, 88), c.pick(30, 70), 6), m.GLASS, 5, 5)


@tile("obstacle", variants=3)
def salted(c: Canvas) -> None:
    """A discarded copy, crusted over."""
    crust = Material("#d8d8d0", "#a8a098", (6, 6), 0.5)
    c.add(line([(50, 42), (c.pick(40, 60), 70), (c.pick(25, 75), 90)], 26, 12), crust, 9, 10, rough=1.5)
    c.add(line([(42, 46), (c.pick(12, 28), c.pick(20, 70))], 10, 6), crust, 5, 5, rough=1)
    c.add(oval(50, 26, 12, 14), Material("#d8b8a4"), 10, 10, base=4)
    c.stain(oval(45, 24, 2, 2.6) | oval(50, 33, 4, 1.4), "#20141c")


@tile(light=(4, "#ffe0b0"))
def floodlight(c: Canvas) -> None:
    c.add(disc(50, 50, 9), m.IRON, 2, 2)
    c.add(disc(50, 50, 6), m.lamp("#fff0d0"), 0.5)
    c.shine(disc(50, 50, 5), "#ffe0b0", 30, 0.4)
