"""Floors and walls."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, curve, disc, floor, line, oval, polar, wall
from artwork import materials as m
from artwork.motifs import cells, coping, courses, grime
from artwork.sets.flesh.tissue import ENAMEL, FAT, GUM, LIVER, MUSCLE, SKIN, eye, mouth, veins
from game.ui.art.noise import smoothstep

_TOP = Material("#3c141c", "#260b12", (16, 16), 0.4, 0.5)


@floor(5, rare=2)
def asphalt(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#46303a", "#33202a", (5, 5), 0.22, 0.45), 0)
    depth, _ = cells(c, 4, 2.5)
    c.tint("#8c202c", smoothstep(1.1, 0.1, depth) * 0.5)
    c.height -= smoothstep(1.6, 0, depth) * 0.6
    if c.variant > 2:
        veins(c, 1, "#7a2238", 3.4)


@floor(5, rare=1)
def pavement(c: Canvas) -> None:
    c.add(EVERYWHERE, m.BLOOD, 0)
    courses(c, SKIN.toned(0.84), 2, 2, gap=2, corner=5, rough=0.4, stagger=0, bevel=3, spread=0.06)
    for x, y, _ in c.scatter(9):
        c.carve(disc(x, y, 0.9), 0.5, 0.8, 0.2)
    if c.variant == 4:
        c.carve(oval(26, 26, 6, 8), 4, 5, 0.5)
        c.add(oval(26, 27, 2.5, 4), SKIN.toned(0.7), 2, 3)
    grime(c, "#7a3a48", 0.2)


@floor()
def lawn(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#8a5548", "#6a3a36", (30, 30), 0.1, 0.3), 0)
    shades = ("#4a3a1c", "#5e4a22", "#3a2c18", "#6e5a2a", "#54401e")
    for x, y, rng in c.scatter(17):
        angle = rng.uniform(-85, -50)
        bend = polar(angle, 9, (x, y))
        hair = line([(x, y), bend, polar(angle + 35, 9, bend)], 1.7, 0.4)
        c.add(hair, Material(shades[rng.integers(5)], gloss=0.5), 0.6, 1, base=rng.random())


@floor()
def boards(c: Canvas) -> None:
    c.add(EVERYWHERE, FAT.toned(0.55), 0)
    for row, joint in enumerate((24, 70, 42, 80)):
        plank = box(-20, row * 25 + 0.9, 120, row * 25 + 24.1)
        c.add(plank, MUSCLE.toned((0.9, 1.0, 0.84, 0.96)[row]), 1.4, 3, base=0)
        if (row + c.variant) % 2:
            c.stain(box(joint - 1, row * 25, joint + 1, row * 25 + 25), "#d9b48a", 0.6, rough=0.5)
            for across, down in ((-5, 7), (-5, 18), (5, 7), (5, 18)):
                c.add(disc(joint + across, row * 25 + down, 1.3), ENAMEL.toned(0.8), 1, 1)


@floor(3)
def carpet(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#9c4658", "#7c3044", (20, 20), 0.2, 0.5), 0)
    for x, y, rng in c.scatter(15):
        bud = Material("#b85c6c", gloss=0.6, tone=rng.uniform(0.82, 1.05))
        c.add(disc(x, y, rng.uniform(1.8, 3)), bud, 1.2, 2.5, base=0)
    grime(c, "#c8a89c", 0.16)


def _squares(c: Canvas, light: Material, dark: Material, count: int) -> None:
    c.add(EVERYWHERE, m.BLOOD, 0)
    side = 100 / count
    for row in range(count):
        for column in range(count):
            square = box(column * side, row * side, (column + 1) * side, (row + 1) * side, 4).grown(-0.8)
            glaze = (light, dark)[(row + column) % 2]
            c.add(square, glaze.toned(c.pick(0.94, 1.04)), 1.2, 2.5, base=0, rough=0.25)


@floor(4, rare=1)
def lino(c: Canvas) -> None:
    _squares(c, FAT.toned(0.85), Material("#93383c", "#74262e", gloss=0.7), 4)
    if c.variant == 3:
        veins(c, 1)


@floor(4, rare=1)
def ward_tile(c: Canvas) -> None:
    """Fingernails."""
    c.add(EVERYWHERE, Material("#8c4850", "#6c3038", gloss=0.6), 0)
    for left, top in ((x * 100 / 3, y * 100 / 3) for x in range(3) for y in range(3)):
        nail = box(left + 1, top + 1, left + 32.3, top + 32.3, 7)
        c.add(nail, Material("#b8a8a0", "#a8908c", (2, 40), 0.04, 0.7).toned(c.pick(0.94, 1.04)), 1.2, 5)
        c.stain(oval(left + 16.7, top + 33, 10, 9) & nail, "#dcd8c8", 0.55, soft=1)
    grime(c, "#5c7458", 0.22)
    if c.variant == 3:
        c.stain(oval(50, 50, 16, 11), "#6d0d16", 0.7, rough=2.5)


@floor()
def parquet(c: Canvas) -> None:
    c.add(EVERYWHERE, m.BLOOD, 0)
    tendon = Material("#b0785c", "#8a4c3c", (40, 2), 0.15, 0.7)
    for left, top in ((0, 0), (50, 0), (0, 50), (50, 50)):
        for strip in (0, 16.67, 33.33):
            if left == top:
                block, grain = box(left, top + strip, left + 50, top + strip + 16.67, 4), tendon
            else:
                block, grain = box(left + strip, top, left + strip + 16.67, top + 50, 4), tendon.crosswise()
            c.add(block.grown(-0.6), grain.toned(c.pick(0.85, 1.02)), 1, 2, base=0)


@floor()
def sutures(c: Canvas) -> None:
    """Flagstones, knit like a skull."""
    c.add(EVERYWHERE, m.BONE.toned(0.66), 0)
    depth, shade = cells(c, 2, 2)
    depth = depth + c.noise(4) * 0.7
    c.colour *= 0.9 + 0.16 * shade
    c.height += smoothstep(0, 6, depth) * 1.5
    c.tint("#5c1018", smoothstep(1.5, 0.3, depth) * 0.9)
    grime(c, "#6c2c30", 0.3)


@floor()
def sand(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#cf9f84", "#b8806e", (30, 30), 0.2, 0.25), 0)
    for x, y, rng in c.scatter(10):
        c.carve(disc(x, y, 2.6), -0.9, 2.6, 0)
        if rng.random() < 0.12:
            c.stain(line(curve([(x, y), (x + 2, y - 5), (x + 7, y - 7)], 1), 0.8, 0.3), "#4a2c20", 0.7)


@floor(5, kind="obstacle")
def sea(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#e4dcd4", "#d4bcb8", (60, 40), 0.12, 1), 0)
    c.tint("#b82434", smoothstep(0.07, 0, np.abs(c.noise(90, 70))) * 0.55)
    if c.variant > 2:
        veins(c, 1, "#b02030", 1.6)


@floor(4, rare=1)
def meat(c: Canvas) -> None:
    c.add(EVERYWHERE, m.MEAT.toned(0.8), 0)
    depth, shade = cells(c, 3, 3)
    c.colour *= 0.85 + 0.25 * shade
    c.height += smoothstep(0, 9, depth) * 3
    c.tint("#d0a080", smoothstep(1.4, 0, depth) * 0.4)
    if c.variant == 3:
        veins(c, 2, width=3)


@floor(3)
def membrane(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#d4a8ac", "#bc848c", (40, 40), 0.1, 0.6), 0)
    c.tint("#a02c3c", smoothstep(0.1, 0, np.abs(c.noise(60))) * 0.45)
    c.stain(box(0, 0, 100, 100).outline(1.4), "#6c7c9c", 0.3)


@floor(1)
def unbuilt(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#dcdce0", gloss=0), 0)
    c.stain(box(0, 0, 100, 100).outline(1.6), "#6c7c9c", 0.6)
    c.stain(box(-20, 49.6, 120, 50.4) | box(49.6, -20, 50.4, 120), "#6c7c9c", 0.25)


@wall(3, rare=1)
def gut(c: Canvas) -> None:
    c.add(EVERYWHERE, _TOP, 0)
    if c.variant == 2:
        veins(c, 1, "#571c30", 4)


@wall(3)
def roof(c: Canvas) -> None:
    c.add(EVERYWHERE, "#1c080c", 0)
    for row in range(4, -1, -1):
        for column in range(4):
            x, y = column * 25 + row % 2 * 12.5, row * 25
            scale = LIVER.toned(1.3 if row % 4 == 0 or column % 3 == 0 else c.pick(1.1, 1.6))
            c.add(box(x - 12, y - 12, x + 12, y + 15, 10), scale, 2.5, 8, base=0)


@wall(4, rare=1)
def gut_face(c: Canvas) -> None:
    c.add(EVERYWHERE, LIVER, 0)
    for x in range(10, 100, 20):
        c.add(line(curve([(x, 8), (x + c.pick(-5, 5), 50), (x, 92)]), 19), m.MEAT.toned(0.85), 5, 9, base=0)
    if c.variant == 3:
        eye(c, 50, 54, 15)
    coping(c, _TOP)


def _bricks(c: Canvas) -> None:
    c.add(EVERYWHERE, FAT.toned(0.8), 0)
    courses(c, m.MEAT, 6, 3, gap=2.4, corner=4, rough=0.5, bevel=3)


@wall(3)
def brick_face(c: Canvas) -> None:
    _bricks(c)
    coping(c, _TOP)


@wall(3)
def window_face(c: Canvas) -> None:
    _bricks(c)
    c.add(box(14, 26, 86, 82, 3), m.BONE, 3, 2, base=2)
    c.add(box(19, 31, 81, 77, 2), SKIN, 1, 2, base=2)
    eye(c, 50, 54, 22, ("#5c8cb0", "#7a5a2a", "#5c8c58")[c.variant], SKIN)
    c.add(box(48.5, 28, 51.5, 80), m.BONE, 1.5, 1.5, base=12)
    coping(c, _TOP)


@wall(4, rare=1)
def wallpaper_face(c: Canvas) -> None:
    c.add(EVERYWHERE, SKIN, 0)
    for x in (0, 33.3, 66.7):
        c.stain(box(x - 2, 0, x + 2, 100), "#6c4878", 0.4, rough=0.5)
        for y in (32, 58):
            c.add(disc(x + 16.7, y, 4.4), GUM.toned(0.85), 1.5, 3, rough=0.6)
    if c.variant == 3:
        c.add(box(30, 26, 70, 70, 2), m.BONE, 3, 2, base=2)
        c.add(box(34, 30, 66, 66), LIVER, 0.5)
        for x, y in ((42, 44), (58, 43), (50, 54)):
            c.add(oval(x, y, 5, 6.5), SKIN.toned(1.1), 2, 4)
    c.add(box(-20, 82, 120, 99.5), GUM.toned(0.8), 2, 3, base=1)
    for x in range(5, 100, 10):
        c.add(box(x - 4.4, 87, x + 4.4, 99, 3), ENAMEL, 2, 3, base=3)
    coping(c, _TOP)


@wall(4, rare=1)
def painted_face(c: Canvas) -> None:
    """The green of every school and hospital, peeling."""
    c.add(EVERYWHERE, m.MEAT, 0)
    bare = oval(c.pick(38, 62), c.pick(42, 66), c.pick(5, 20), c.pick(5, 14))
    c.add(box(-20, 0.5, 120, 54) - bare, Material("#cdbf9c", "#b8a084", gloss=0.5), 1, 1, base=1, rough=0.7)
    c.add(box(-20, 54, 120, 99) - bare, Material("#5c8468", "#4c6450", gloss=0.6), 1, 1, base=1, rough=0.7)
    if c.variant == 3:
        mouth(c, 50, 54, 17, 8)
    coping(c, _TOP)


@wall(2)
def ribs_face(c: Canvas) -> None:
    c.add(EVERYWHERE, MUSCLE.crosswise().toned(0.7), 0)
    for x in (0, 50):
        arch = line(curve([(x + 5, 94), (x + 4, 44), (x + 25, 20)]), 10, 6)
        c.add(arch | line(curve([(x + 45, 94), (x + 46, 44), (x + 25, 20)]), 10, 6), m.BONE, 4, 5, base=0)
    coping(c, _TOP)
