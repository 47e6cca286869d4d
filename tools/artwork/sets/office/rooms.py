"""Floors, walls and furniture."""

from artwork import EVERYWHERE, Canvas, Material, box, disc, floor, line, oval, sprite, tile, wall
from artwork import materials as m
from artwork.motifs import coping, courses, grime, sheet

_WALL_TOP = Material("#33383a", "#282c2e", (14, 14), 0.08, 0)


@floor(3)
def linoleum(c: Canvas) -> None:
    c.add(EVERYWHERE, "#2c322e", 0)
    courses(c, Material("#69756a", "#5a665c", (20, 6), 0.05, 0.3), 2, 2, gap=0.6, stagger=0, spread=0.06)
    grime(c, "#30362c", 0.2)


@floor(4, rare=1)
def snow(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#c4ccd8", "#aab4c6", (30, 22), 0.3, 0.05), 0)
    for step in range(4 if c.variant == 3 else 0):
        c.stain(oval(42 + step % 2 * 14, 14 + step * 24, 4, 8), "#6c7890", 0.6, soft=1)


@floor(3)
def setts(c: Canvas) -> None:
    c.add(EVERYWHERE, "#9aa4b4", 0)
    courses(c, Material("#6a707c", "#565c68", (8, 8), 0.15), 5, 4, gap=2, corner=4, spread=0.14)
    grime(c, "#c4ccd8", 0.4)


@floor(3)
def foolscap(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#dedbd2", "#d2cfc6", (20, 20), 0.04, 0), 0)
    for y in (25, 75):
        c.stain(box(-9, y - 0.6, 109, y + 0.6), "#8ca4c4", 0.5)


@floor(1)
def foolscap_ruled(c: Canvas) -> None:
    foolscap.paint(c)
    c.stain(box(48, -9, 51, 109), "#c04048", 0.7)


@wall()
def distemper(c: Canvas) -> None:
    c.add(EVERYWHERE, _WALL_TOP, 0)


@wall(4, rare=1)
def distemper_face(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#b8b49c", "#a4a088", (26, 26), 0.06, 0), 0)
    c.add(box(-20, 66, 120, 99.5), Material("#3f5a4c", gloss=0.4), 0.6, 0.5)
    c.stain(box(-20, 63, 120, 66), "#1c2420")
    grime(c, "#5c5840", 0.25)
    if c.variant == 3:
        c.stain(box(34, 30, 66, 58), "#dcd8c4", 0.8)
    coping(c, _WALL_TOP)


@wall(3)
def granite_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#2c2e34", 0)
    courses(c, Material("#7c808a", "#666a74", (8, 8), 0.12), 4, 2, gap=1.2, spread=0.08)
    c.add(box(34, 34, 66, 86), m.lamp("#d8c078") if c.variant else m.BLACK, -1, 1)
    c.stain(box(49, 34, 51, 86) | box(34, 54, 66, 56), "#1c1c22")
    coping(c, _WALL_TOP)


def _drawers(c: Canvas) -> None:
    c.add(box(2, 4, 98, 94, 2), m.WALNUT, 20, 1)
    for x in (6, 36, 66):
        for y in (28, 50, 72):
            c.add(box(x, y, x + 28, y + 19, 1), m.OAK.toned(c.pick(0.8, 1.05)), 1.5, 1)
            c.add(box(x + 8, y + 4, x + 20, y + 10), m.PAPER, 0.5)
            c.add(disc(x + 14, y + 14, 2), m.BRASS, 1.5)


@tile("wall", variants=2)
def card_index(c: Canvas) -> None:
    _drawers(c)


@sprite()
def card_drawers(c: Canvas) -> None:
    _drawers(c)
    c.add(box(33, 48, 67, 98, 1), m.OAK.toned(1.25), 4, 1, base=24)
    for y in range(53, 92, 4):
        c.add(box(37, y, 63, y + 2), m.PAPER, 1)


def _desk(c: Canvas) -> None:
    c.add(box(6, 16, 94, 76, 3), m.OAK.toned(0.95), 16, 1)
    c.add(box(26, 32, 72, 70, 1), Material("#3a5444"), 0.5)
    c.add(box(32, 76, 68, 94, 6), m.WALNUT.toned(1.2), 8, 2, base=0)


@tile("obstacle", variants=3)
def copying_desk(c: Canvas) -> None:
    _desk(c)
    if c.variant:
        sheet(c, 48, 51, 11, c.pick(-14, 14))
    c.add(box(34, 17, 66, 28, 5), m.lamp("#3fa06a") if c.variant else Material("#24402f", gloss=0.6), 6, 5)
    c.add(disc(83, 58, 6), m.LINEN, 3, 1)
    c.add(disc(83, 58, 4), "#6a4424", -1)


@sprite()
def empty_desk(c: Canvas) -> None:
    _desk(c)
    c.add(box(32, 38, 66, 66), Material("#d8b4b4"), 0.6)
    for y in (45, 52, 59):
        c.stain(line([(37, y), (61, y)], 1, 3), "#20203c")
    for x, y in ((83, 58), (16, 30)):
        c.add(disc(x, y, 7), m.LINEN, 3, 1)
        c.add(disc(x, y, 4.5), "#4a2c18", -1)


@sprite()
def slip_tray(c: Canvas) -> None:
    _desk(c)
    c.add(box(26, 24, 74, 70, 2), m.STEEL, 4, 1)
    for turn in (-8, 5, 0):
        sheet(c, 50, 47, 14, turn)
    c.stain(box(38, 38, 62, 43), "#b02830")


@sprite()
def pot_of_white(c: Canvas) -> None:
    c.add(box(30, 44, 70, 86, 8), m.GLASS, 8, 8)
    c.add(box(34, 54, 66, 82, 6), Material("#ffffff", glow=0.5), 1)
    c.add(box(36, 34, 64, 46, 2), m.BLACK, 6, 2)
    c.add(line([(50, 36), (58, 10)], 5, 3), m.WALNUT, 3, 2)
