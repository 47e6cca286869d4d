"""Doors, ways on, and machines."""

from artwork import Canvas, Material, box, curve, disc, doorway, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import corners, rivets
from artwork.sets.ring.metals import ALLOY, ENAMEL, GREEN, GUNMETAL, HAZARD, HULL, ICE, RED, SKIN


@doorway
def bulkhead(c: Canvas, is_open: bool) -> None:
    for left in () if is_open else (10, 50.5):
        c.add(box(left, 14, left + 39.5, 97), ALLOY.toned(1.15), 2, 1.5, base=3)
        c.stain(box(left + 2, 76, left + 37.5, 86), HAZARD.colour, 0.9)
        c.carve(box(left + 8, 26, left + 31, 66, 3), 1.5, 1.5, 0.25)
    c.add(box(-2, -2, 102, 102) - box(12, 16, 88, 130, 12), GUNMETAL.toned(1.3), 3, 2, base=7)
    c.add(box(38, 4, 62, 10, 3), m.lamp(GREEN if is_open else RED), 0.5)


@doorway
def bulkhead_side(c: Canvas, is_open: bool) -> None:
    for top in () if is_open else (9, 50.5):
        c.add(box(34, top, 66, top + 40.5), ALLOY.toned(1.15), 3, 2, base=5)
        c.stain(box(45, top + 2, 55, top + 38), HAZARD.colour, 0.9)
    c.add(box(22, -3, 78, 13, 3).paired(), GUNMETAL.toned(1.3), 3, 2, base=10)
    c.add(box(40, 3, 60, 8, 2).paired(), m.lamp(GREEN if is_open else RED), 0.5)


@sprite()
def passage(c: Canvas) -> None:
    c.add(box(4, 3, 96, 96, 10), ALLOY, 5, 3)
    for step in range(6):
        inset = 36 * 0.7**step
        arch = box(50 - inset, 46 - inset, 50 + inset, 46 + inset * 1.36, inset / 3)
        c.add(arch, Material("#56708c", glow=1, tone=0.62**step), 0.1, base=1)
        c.stain(arch.outline(1.2), ICE, 0.8 * 0.7**step)


@sprite()
def shaft(c: Canvas) -> None:
    c.add(disc(50, 50, 46), ALLOY, 4, 3)
    rivets(c, [polar(angle, 42) for angle in range(0, 360, 30)], HAZARD, 2.4)
    for step in range(6):
        c.add(
            disc(50, 50 + step * 2, 37 * 0.76**step), Material("#48607a", glow=1, tone=0.6**step), 0.1, base=1
        )
    for step in range(5):
        half, y = 12 * 0.76**step, 50 - 33 * 0.7**step
        c.add(line([(50 - half, y), (50 + half, y)], 3.4 * 0.8**step), m.STEEL.toned(0.75**step), 1, base=2)


@sprite()
def ring_console(c: Canvas) -> None:
    c.add(polygon([(30, 60), (70, 60), (78, 92), (22, 92)]), GUNMETAL, 5, 3)
    c.add(polygon([(14, 12), (86, 12), (95, 66), (5, 66)]).grown(1), ALLOY, 4, 3, base=6)
    c.add(polygon([(19, 18), (81, 18), (87, 59), (13, 59)]), m.lamp("#0c2a34"), 0.1)
    c.stain(oval(50, 38, 22, 11).outline(2.2) | disc(50, 38, 6), ICE)
    c.shine(oval(50, 38, 20, 10), ICE, 20, 0.3)


@sprite()
def winch(c: Canvas) -> None:
    c.add(box(10, 26, 90, 90, 5), GUNMETAL.toned(1.3), 5, 3)
    rivets(c, corners(17, 33, 83, 83), ALLOY, 3)
    for angle in range(0, 180, 60):
        c.add(line([polar(angle, 32, (50, 45)), polar(angle + 180, 32, (50, 45))], 6), HAZARD, 3, 3, base=8)
    c.add(disc(50, 45, 33).outline(8), HAZARD.toned(1.1), 4, 4, base=9)
    c.add(disc(50, 45, 9), m.STEEL, 5, 8, base=10)


@sprite()
def spout(c: Canvas) -> None:
    c.add(oval(50, 70, 38, 23), ALLOY, 5, 4)
    c.add(oval(50, 69, 31, 17), Material("#58b0c8", "#2c7088", (20, 8), gloss=1, glow=0.5), 0.1, base=3)
    c.stain(oval(52, 69, 14, 7).outline(1.5), "#e0f8ff", 0.7)
    c.add(line([(52, 34), (52, 68)], 5, 3), m.lamp("#c8f0ff"), 1, base=6)
    c.add(line(curve([(20, 52), (20, 10), (52, 8), (52, 32)]), 12), ALLOY.toned(1.2), 5, 6, base=8)


@sprite()
def stele(c: Canvas) -> None:
    c.add(box(16, 80, 84, 94, 2), GUNMETAL, 4, 2)
    c.add(box(24, 4, 76, 86, 8), Material("#3c4c49", "#2a3634", gloss=0.6), 6, 3, base=3)
    c.add(disc(50, 25, 9), m.DARKNESS, 0.1)
    c.stain(disc(50, 25, 10).outline(2), GREEN)
    for y in range(44, 80, 7):
        c.add(box(32, y, c.pick(52, 68), y + 2.6), m.lamp(GREEN), 0.1)


@sprite()
def loose_plate(c: Canvas) -> None:
    c.add(box(12, 12, 88, 88), m.DARKNESS, 0.1)
    c.add(box(17, 17, 83, 81, 2).turned(11), ALLOY, 3, 1.5, base=1)
    c.stain(box(24, 24, 76, 74).turned(11).outline(5), HAZARD.colour, 0.85, rough=0.8)


@sprite()
def blank_slab(c: Canvas) -> None:
    c.add(box(10, 14, 90, 86, 3), ENAMEL, 1.5, 1.5)
    c.stain(box(20, 26, 25, 44), "#14785a")
    c.shine(box(12, 16, 88, 84).outline(1), GREEN, 8, 0.5)


@sprite()
def power_cell(c: Canvas) -> None:
    for angle in (-150, -70, 30, 140):
        c.add(line(curve([(50, 52), polar(angle, 28), polar(angle + 30, 38)]), 5, 2), HAZARD, 2, 2)
    c.add(oval(50, 52, 19, 23), ALLOY, 9, 14)
    c.add(box(44, 38, 56, 66, 6), m.lamp("#d8f4ff"), 0.5)
    c.shine(disc(50, 52, 8), ICE, 22, 0.6)


@sprite()
def skiff(c: Canvas) -> None:
    c.add(box(6, 22, 42, 36, 6).paired(), GUNMETAL.toned(1.5), 5, 6)
    c.add(oval(52, 50, 44, 22), HAZARD.toned(1.1), 12, 20, base=3)
    c.stain(box(30, 28, 38, 72) & oval(52, 50, 44, 22), ENAMEL.colour)
    c.add(oval(68, 50, 17, 12), m.GLASS, 5, 10)
    c.carve(disc(20, 50, 5), 3, 1, 0.9)


@sprite()
def pupil_seat(c: Canvas) -> None:
    c.add(box(28, 6, 72, 56, 16), ENAMEL, 8, 6)
    c.carve(oval(50, 20, 9, 8) | oval(50, 43, 14, 14), 3, 8, 0.22)
    c.add(box(27, 54, 73, 86, 7), ENAMEL.toned(1.08), 6, 5, base=4)
    c.carve(oval(41, 69, 7, 12) | oval(59, 69, 7, 12), 2, 6, 0.15)
    for x in (21, 79):
        c.add(line([(x, 44), (x, 80)], 11), ALLOY.toned(1.3), 5, 5, base=10)


def _drawer(c: Canvas) -> None:
    c.add(box(22, 0, 78, 92, 2), ALLOY.toned(1.2), 7, 2)
    c.add(box(28, 2, 72, 82, 3), Material("#38465c", "#283246", (8, 8), 0.3), 0.1, base=3)
    c.add(box(17, 84, 83, 96, 2), ALLOY.toned(1.4), 4, 2, base=7)


@sprite()
def drawer_open(c: Canvas) -> None:
    _drawer(c)
    c.stain(disc(50, 17, 9) | line([(50, 38), (50, 72)], 27, 13), HULL.colour, 0.85, soft=3)
    c.add(line(curve([(70, 8), (90, 20), (80, 44), (92, 64)]), 3), m.lamp(ICE), 1, base=8)


@sprite()
def drawer_sleeper(c: Canvas) -> None:
    _drawer(c)
    c.add(line([(50, 40), (50, 72)], 30, 17), m.LINEN, 6, 10, base=3)
    c.add(oval(50, 18, 9.5, 11), SKIN.toned(1.1), 6, 9, base=4)
    c.stain(line([(44, 18), (47, 19)], 1.3) | line([(53, 19), (56, 18)], 1.3), "#302830")
    for side, colour in ((-1, ICE), (1, "#a8a49c")):
        c.add(line(curve([(50, 25), (50 + side * 24, 34), (50 + side * 38, 24)]), 2.6), colour, 1, base=11)
        c.add(oval(50 + side * 38, 38, 8, 15), Material(colour, gloss=1), 5, 8, base=4)
