"""What can be picked up. Each is drawn larger than life, so that it can be told at a glance."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import sheet, star

_CANVAS = Material("#c2a56e", "#9a7d4c", (8, 8), 0.25, 0.0)
_RED = Material("#c62f2f", gloss=0.4)


@sprite()
def bundle(c: Canvas) -> None:
    c.add(polygon([(45, 36), (31, 19), (44, 21), (51, 15), (58, 21), (70, 19), (56, 36)]), _CANVAS, 6, 4)
    c.add(oval(50, 60, 29, 22) | oval(50, 50, 19, 19), _CANVAS.toned(1.1), 14, 22, base=0, rough=0.6)
    for x in (30, 43, 58, 70):
        c.carve(line(curve([(50 + (x - 50) * 0.2, 36), (x, 46), (x, 62)], 1), 3.5, 0.5), 2, 2, 0.25)
    c.add(line([(41, 33), (50, 35), (60, 33)], 5.5), _RED.toned(0.8), 3, 3, base=11)
    c.add(line(curve([(57, 35), (68, 38), (69, 50)], 1), 3.4), _RED.toned(0.8), 2, 2)


@sprite()
def weapon(c: Canvas) -> None:
    def lay(points: list[tuple[float, float]], material: Material, rise: float) -> None:
        c.add(polygon(points).grown(1.5).turned(-16, (50, 50)), material, rise, 2.5, base=1)

    c.add(box(38, 44, 58, 59, 6).outline(3.4).turned(-16, (50, 50)), m.STEEL.toned(0.8), 3, 2)
    c.add(line([(45, 46), (48, 54)], 3).turned(-16, (50, 50)), m.STEEL, 3, base=0)
    lay([(24, 42), (40, 42), (34, 76), (17, 74)], m.STEEL.toned(0.7), 5)
    lay([(26, 51), (35, 51), (31, 71), (21, 70)], m.OAK.toned(1.25), 7)
    lay([(20, 40), (74, 40), (74, 45), (18, 45)], m.STEEL.toned(0.65), 5)
    lay([(21, 30), (80, 30), (80, 27), (82, 27), (85, 30), (85, 38), (19, 38)], m.STEEL.toned(1.12), 7)
    for x in (25, 30, 35):
        c.carve(line([(x + 1, 31), (x, 38)], 2).turned(-16, (50, 50)), 1, 0.6, 0.5)
    c.carve(box(50, 30, 62, 34).turned(-16, (50, 50)), 1, 0.6, 0.6)


@sprite()
def first_aid_kit(c: Canvas) -> None:
    green = Material("#1f9a55", gloss=0.4)
    c.add(box(37, 20, 63, 36, 5).outline(5), m.STEEL.toned(0.7), 5, 2.5)
    c.add(box(17, 29, 83, 75, 7), Material("#eeeae0", gloss=0.4), 13, 3, base=0)
    c.add(box(44, 35, 56, 69) | box(33, 46, 67, 58), green, 0.6, 0.6)
    for x in (26, 74):
        c.add(box(x - 3.5, 27, x + 3.5, 36, 1), m.STEEL.toned(0.8), 2, base=12)


@sprite()
def food(c: Canvas) -> None:
    crust = Material("#dca052", "#b06c2c", (16, 16), 0.15, 0.2)
    c.add(line([(30, 56), (63, 33)], 32), crust, 13, 16)
    for x, y in ((31, 54), (45, 44), (59, 34)):
        cut = oval(x, y, 2.8, 10).turned(-20)
        c.carve(cut, 1.5, 2, 0)
        c.stain(cut, "#f6e2b0", 0.9, soft=1)
    c.add(disc(62, 66, 13) | disc(70, 66, 13), _RED.toned(1.1), 12, 13, base=3)
    c.add(line([(66, 59), (68, 51)], 2.4), m.WALNUT, 2, base=15)
    c.add(oval(75, 53, 7, 3.4).turned(-20), "#5fa044", 2, 3, base=14)


@sprite()
def water(c: Canvas) -> None:
    bottle = box(35, 34, 65, 84, 7) | oval(50, 38, 15, 14) | box(44, 18, 56, 30)
    c.add(bottle.turned(28, (50, 50)), Material("#a5dcf2", gloss=1, glow=0.2), 11, 14)
    c.stain((bottle.grown(-2) & box(0, 38, 100, 100)).turned(28, (50, 50)), "#2f95dc", 0.8)
    c.stain(box(35, 52, 65, 69).turned(28, (50, 50)), "#f2f4f0")
    c.stain((disc(50, 63, 4) | polygon([(46.4, 61), (50, 54), (53.6, 61)])).turned(28, (50, 50)), "#1c6cb8")
    c.add(box(42.5, 12, 57.5, 22, 2).turned(28, (50, 50)), Material("#2a6cc4", gloss=0.5), 8, 4, base=1)


@sprite()
def note(c: Canvas) -> None:
    c.add(box(29, 22, 73, 78).turned(9), m.PAPER.toned(0.8), 2.5, 0.6)
    sheet(c, 48, 49, 22, -10)
    c.add(disc(63, 68, 6.5), m.BLOOD.toned(1.6), 2, 2, rough=0.4)


@sprite()
def book(c: Canvas) -> None:
    hide = Material("#a02c38", "#741c2a", (10, 10), 0.1, 0.3)
    for shape, material, rise in (
        (box(24, 20, 77, 82, 3), hide.toned(0.7), 3),
        (box(57, 70, 63, 89), m.BRASS, 0.6),
        (box(27, 20, 75, 79, 1), m.PAPER, 2),
        (box(23, 15, 74, 73, 3), hide, 3),
        (box(22, 15, 31, 81, 4), hide.toned(0.8), 1),
        (box(35, 20, 69, 68).outline(1.6), m.BRASS, 0.5),
        (star((52, 44), 13, 2), m.BRASS.toned(1.2), 0.6),
        (box(68, 39, 78, 49, 2), m.BRASS, 1.5),
    ):
        c.add(shape.turned(-10, (50, 50)), material, rise)


@sprite()
def key(c: Canvas) -> None:
    shape = disc(26, 50, 12).outline(7) | line([(38, 50), (86, 50)], 7.5) | box(41, 43, 46, 57, 2)
    shape |= box(68, 50, 85, 68, 1) - box(74, 60, 79, 70)
    for angle in (90, 180, 270):
        shape |= disc(*polar(angle, 15.5, (26, 50)), 3.6)
    c.add(shape.turned(-38, (50, 50)), m.BRASS.toned(1.2), 5, 3.5)
