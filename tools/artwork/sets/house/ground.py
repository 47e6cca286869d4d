"""Floors and walls."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, disc, floor, line, oval, polar, polygon, wall
from artwork.materials import BRASS, MARBLE, OAK, SOIL, STONE, WALNUT
from artwork.motifs import cells, coping, courses, crack, grime
from game.ui.art.noise import smoothstep

_WALL_TOP = Material("#3a3438", "#2d282d", (14, 14), 0.08, 0)
_STONE_TOP = Material("#3b3d40", "#2a2c30", (14, 14), 0.2, 0)
_BRICK_TOP = Material("#40322f", "#2f2625", (14, 14), 0.15, 0)


@floor()
def boards(c: Canvas) -> None:
    c.add(EVERYWHERE, "#33200f", 0)
    for row, joint in enumerate((20, 70, 42, 88, 58)):
        plank = box(-20, row * 20 + 0.5, 120, row * 20 + 19.5)
        c.add(plank, OAK.toned((0.92, 1.0, 0.86, 0.97, 0.9)[row]), 0.6, 1, base=0)
        if (row + c.variant) % 2:
            joint += c.rng.integers(-8, 6).item()
            c.carve(box(joint - 0.7, row * 20, joint + 0.7, row * 20 + 20), 0.6, 0.5, 0.6)
            for across, down in ((-4, 5), (-4, 15), (4, 5), (4, 15)):
                c.stain(disc(joint + across, row * 20 + down, 0.8), "#2a1a10", 0.6)
    c.stain(oval(c.pick(20, 80), 10 + 20 * c.variant, 4, 2), "#452812", 0.55, soft=1.5)
    grime(c, "#3d2818", 0.16)


def _carpet(c: Canvas, pile: Material, thread: str) -> None:
    c.add(EVERYWHERE, pile, 0)
    for x, y in ((0, 0), (50, 0), (0, 50), (50, 50)):
        diamond = polygon([(x + 25, y), (x + 50, y + 25), (x + 25, y + 50), (x, y + 25)])
        c.stain(diamond.outline(1.6), thread, 0.2)
        for angle in range(0, 360, 90):
            c.stain(oval(*polar(angle, 5, (x + 25, y + 25)), 4, 2).turned(angle), thread, 0.32)
    grime(c, "#180c10", 0.2)


@floor(3)
def carpet(c: Canvas) -> None:
    _carpet(c, Material("#822830", "#661c26", (2, 2), 0.08, 0), "#d9a558")


@floor(3)
def carpet_green(c: Canvas) -> None:
    _carpet(c, Material("#3a5c4e", "#2b483e", (2, 2), 0.08, 0), "#c2c08a")


@floor(4, rare=1)
def kitchen_tile(c: Canvas) -> None:
    c.add(EVERYWHERE, "#57534a", 0)
    glazes = (Material("#c4bfad", "#b0aa96", gloss=0.4), Material("#72827c", "#62716d", gloss=0.4))
    for row in range(4):
        for column in range(4):
            square = box(column * 25, row * 25, column * 25 + 25, row * 25 + 25, 2).grown(-0.6)
            c.add(square, glazes[(row + column) % 2].toned(c.pick(0.95, 1.04)), 0.7, 1.3)
    if c.variant == 3:
        crack(c)
    grime(c, "#5c4f38", 0.18)


@floor(3)
def marble(c: Canvas) -> None:
    c.add(EVERYWHERE, "#4c4944", 0)
    courses(c, MARBLE.toned(0.86), 2, 2, gap=0.9, stagger=0, bevel=0.8, spread=0.04)
    c.tint("#6c6a6e", smoothstep(0.16, 0, np.abs(c.noise(70, 45))) * 0.25)
    for x, y in ((0, 0), (50, 50)):
        c.add(box(x - 6, y - 6, x + 6, y + 6).turned(45), Material("#34323a", gloss=0.5), 0.6, 0.8, base=0)


@floor()
def flagstone(c: Canvas) -> None:
    c.add(EVERYWHERE, SOIL.toned(0.6), 0)
    cut, left, right = (48, 60, 40, 54)[c.variant], (58, 38, 100, 45)[c.variant], (36, 64, 52, 100)[c.variant]
    for area in ((0, 0, left, cut), (left, 0, 100, cut), (0, cut, right, 100), (right, cut, 100, 100)):
        if area[0] < 100:
            slab = STONE.toned(c.pick(0.88, 1.06))
            c.add(box(*area, corner=5).grown(-1.1), slab, 1.5, 2.5, base=0, rough=0.4)
    if c.variant == 2:
        crack(c)
    grime(c, "#3f4632", 0.28)


@floor(4, rare=1)
def grass(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#40592f", "#2e4426", (30, 30), 0.1, 0), 0)
    greens = ("#45632f", "#527238", "#5e7d40", "#3b572d", "#6a8446")
    for x, y, rng in c.scatter(24):
        blade = line([(x, y), polar(rng.uniform(-125, -55), rng.uniform(5, 10), (x, y))], 2, 0.5)
        c.add(blade, greens[rng.integers(5)], 0.6, 1, base=rng.random())
    grime(c, "#26391f", 0.25)
    for _ in range(5 if c.variant == 3 else 0):
        c.add(disc(c.pick(25, 75), c.pick(25, 75), 1.7), "#d8d6b8", 1)


@floor(3)
def gravel(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#746c5f", "#5d564b", (4, 4), 0.2, 0), 0)
    greys = ("#958d7d", "#847d70", "#a39b8a", "#7a766f", "#8d7f6b")
    for x, y, rng in c.scatter(21):
        pebble = oval(x, y, rng.uniform(1.9, 3.6), rng.uniform(1.5, 2.4)).turned(rng.uniform(0, 180))
        c.add(pebble, greys[rng.integers(5)], 1.1, 2, base=rng.random() * 0.6)
    grime(c, "#4f473a", 0.18)


@floor()
def earth(c: Canvas) -> None:
    c.add(EVERYWHERE, SOIL.toned(1.1), 0)
    for x, y, rng in c.scatter(7):
        if rng.random() < 0.5:
            clod = oval(x, y, rng.uniform(1.2, 3.4), rng.uniform(1, 2.4)).turned(rng.uniform(0, 180))
            c.add(clod, STONE.toned(0.85) if rng.random() < 0.3 else SOIL.toned(1.25), 1.3, 2)
    grime(c, "#30241b", 0.3)


@floor(3, kind="obstacle")
def pond(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#2c4c55", "#1b333f", (40, 16), 0.35, 0.5), 0)
    c.tint("#86aeb4", smoothstep(0.14, 0, np.abs(c.noise(60, 22))) * 0.16)
    if c.variant == 2:
        c.add(disc(48, 52, 11) - polygon([(48, 52), (62, 44), (62, 54)]), "#4f7440", 1)


@wall()
def plaster(c: Canvas) -> None:
    c.add(EVERYWHERE, _WALL_TOP, 0)


@wall(4, rare=1)
def plaster_face(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#c2b595", "#ada083", (26, 26), 0.06, 0), 0)
    for x in range(0, 100, 20):
        c.stain(box(x + 6, -9, x + 14, 109), "#77805f", 0.28)
    grime(c, "#6d5c40", 0.25)
    c.add(box(-20, 64, 120, 99.5), WALNUT.toned(1.2), 1.5, 0.5)
    for x in (0, 50):
        c.carve(box(x + 6, 72, x + 44, 88), 1.3, 2, 0.16)
    c.add(box(-20, 61, 120, 66), WALNUT.toned(1.45), 2, 2.5)
    c.add(box(-20, 92, 120, 99.5), WALNUT, 1.5, 1.5)
    if c.variant == 3:
        c.add(box(34, 24, 66, 57), BRASS, 2.5, 2)
        c.add(box(38, 28, 62, 53), "#25282a", -1, 1)
        c.stain(oval(50, 54, 9, 9) & box(38, 28, 62, 53), "#5b1c24")
        c.stain(oval(50, 39, 4.2, 5.5), "#c9a98a", soft=1)
    coping(c, _WALL_TOP)


@wall()
def cellar_stone(c: Canvas) -> None:
    c.add(EVERYWHERE, _STONE_TOP, 0)
    depth, shade = cells(c, 3)
    c.height += smoothstep(0, 3, depth)
    c.colour *= 0.72 + 0.2 * smoothstep(0, 1.5, depth) + 0.14 * shade


@wall(3)
def cellar_stone_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#2c2a27", 0)
    courses(c, STONE.toned(0.95), 5, 3, gap=2, corner=4, rough=0.6, bevel=4, spread=0.17)
    c.tint("#33452b", smoothstep(0, 2, c.noise(12, 60)) * c.y / 130)
    coping(c, _STONE_TOP)


@wall()
def brick(c: Canvas) -> None:
    c.add(EVERYWHERE, _BRICK_TOP, 0)


@wall(3)
def brick_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#7d7466", 0)
    courses(c, Material("#9a5540", "#743c30", (8, 8), 0.15), 10, 4, gap=1.6, spread=0.18)
    grime(c, "#2f2a24", 0.35)
    coping(c, _BRICK_TOP)


def _privet(c: Canvas) -> None:
    c.add(EVERYWHERE, "#0d1c12", 0)
    greens = ("#1c3a22", "#244a29", "#2e5830", "#17301e", "#3a6637")
    for x, y, rng in c.scatter(19):
        leaf = oval(x, y, 5, 3).turned(rng.uniform(0, 180))
        c.add(leaf, Material(greens[rng.integers(5)], gloss=0.2), 1.6, 3, base=rng.random() * 4)


@wall()
def hedge(c: Canvas) -> None:
    _privet(c)


@wall()
def hedge_face(c: Canvas) -> None:
    _privet(c)
    c.colour *= 1.08 - 0.4 * smoothstep(30, 42, c.y + c.noise(10) * 3) - 0.4 * smoothstep(50, 100, c.y)
