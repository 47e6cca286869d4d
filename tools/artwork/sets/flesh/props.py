"""Ordinary things, as the copy remembers them."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import long_bone, sheet
from artwork.sets.flesh.outdoors import car_body
from artwork.sets.flesh.tissue import (
    ENAMEL,
    FAT,
    GUM,
    LIVER,
    PALLOR,
    SKIN,
    eye,
    hand,
    mouth,
    roots,
    vein,
)


def _enamel(colour: str) -> Material:
    return Material(colour, "#c09890", (40, 40), 0.15, 0.9)


@sprite()
def own_bed(c: Canvas) -> None:
    roots(c, (50, 50), 26, 18, 12)
    c.add(box(24, 6, 76, 94, 7), PALLOR, 8, 4)
    c.add(box(32, 11, 68, 28, 8), FAT.toned(1.15), 4, 7)
    c.add(box(23, 36, 77, 94, 6), Material("#5880b8", "#7c5c8c", (20, 20), 0.4, 0.6), 4, 6, rough=0.4)
    mouth(c, 50, 36, 21, 3, 9)
    for x, y in ((36, 56), (62, 62), (44, 80), (66, 84)):
        c.stain(disc(x, y, 2.6), "#f0d860")
    long_bone(c, (25, 6), (75, 6), 5, 12)


@sprite()
def fridge(c: Canvas) -> None:
    c.add(box(18, 4, 82, 94, 12), _enamel("#f0ecdc"), 10, 8)
    mouth(c, 50, 32, 25, 2.5, 8)
    for x, y, rng in c.scatter(4):
        colour = ("#d03030", "#3070c8", "#e0a820", "#389850")[rng.integers(4)]
        c.add(box(26 + x * 0.42, 48 + y * 0.34, 31 + x * 0.42, 55 + y * 0.34, 1), colour, 1.5)


@sprite()
def cabinet(c: Canvas) -> None:
    roots(c, (50, 56), 30, 14)
    c.add(box(12, 10, 88, 88, 7), m.BONE, 10, 4)
    for top in (18, 41, 64):
        c.carve(box(19, top, 81, top + 18, 4).outline(2.4), 2, 1, 0.6)
        c.add(disc(50, top + 9, 4), GUM, 3, 4)
    c.add(line([(70, 59), (71, 76)], 9, 7), GUM, 3, 4)


@sprite()
def basin(c: Canvas) -> None:
    c.add(oval(50, 54, 36, 30), ENAMEL, 12, 6)
    c.carve(oval(50, 57, 28, 21), 7, 10, 0.2)
    eye(c, 50, 60, 8)
    c.add(line([(50, 20), (50, 42)], 11, 8), PALLOR, 4, 5, base=14)
    c.add(disc(32, 26, 5) | disc(68, 26, 5), GUM, 4, 5, base=14)


@sprite()
def television(c: Canvas) -> None:
    roots(c, (50, 60), 26, 18)
    c.add(line([(30, 3), (50, 22), (72, 5)], 2.6), m.BONE, 2, 2, base=6)
    c.add(box(8, 20, 92, 84, 12), LIVER.toned(1.5), 10, 6)
    c.add(box(15, 27, 85, 77, 10), Material("#a8ccf8", "#5c80b8", (60, 2), glow=1), 1)
    c.stain(oval(50, 46, 9, 11) | oval(50, 74, 20, 15) & box(0, 0, 100, 76), "#283858", 0.85)
    c.add(oval(74, 69, 7, 4), m.BLOOD, 2, 2, rough=0.8)


@sprite()
def postbox(c: Canvas) -> None:
    roots(c, (50, 80), 12, 18)
    red = Material("#e82028", "#b81420", (30, 30), 0.1, 0.9)
    c.add(box(28, 18, 72, 90, 8), red, 12, 20)
    c.add(box(27, 78, 73, 92, 3), m.BLACK, 3, 5)
    c.add(oval(50, 18, 27, 11), red.toned(1.1), 6, 9, base=12)
    mouth(c, 50, 40, 14, 4)
    c.add(box(41, 55, 59, 70, 1), m.PAPER, 1)


@sprite()
def family_car(c: Canvas) -> None:
    car_body(c, 4, 94, 28, 72, _enamel("#58a0d8"))
    c.add(box(30, 41, 50, 59, 2), m.WALNUT.toned(1.4), 4, 2)
    c.stain(box(35, 40, 37, 60) | box(43, 40, 45, 60), "#e4d8b9")


@sprite()
def police_car(c: Canvas) -> None:
    car_body(c, 4, 94, 28, 72, _enamel("#f0f0f0"))
    c.stain(box(68, 46, 80, 54) | box(7, 38, 15, 62), "#2848a0")
    c.add(oval(41, 50, 6, 11), Material("#4878f8", gloss=1, glow=0.6), 4, 5)
    c.carve(oval(41, 50, 1.6, 6), 2, 1, 0.8)


@sprite()
def ice_cream_van(c: Canvas) -> None:
    car_body(c, 4, 94, 26, 74, _enamel("#f8e8b0"))
    c.add(box(6, 27, 62, 73, 7), _enamel("#f8b8c8"), 6, 4, base=14)
    mouth(c, 34, 66, 17, 4, 6)
    c.add(polygon([(12, 45), (36, 37), (36, 53)]), FAT, 4, 5)
    eye(c, 41, 45, 8)


@sprite()
def wall_clock(c: Canvas) -> None:
    """Its hand is a blur, since the hour changes from game to game."""
    c.add(disc(50, 52, 34), GUM, 5, 6)
    c.add(disc(50, 52, 27), ENAMEL.toned(1.08), 1, 2)
    for angle in range(0, 360, 30):
        c.stain(line([polar(angle, 21, (50, 52)), polar(angle, 25, (50, 52))], 2.4), "#2a1410")
    c.stain(disc(50, 52, 18), "#c07870", 0.4, soft=4)
    eye(c, 50, 52, 8)


@sprite()
def blackboard(c: Canvas) -> None:
    c.add(box(4, 18, 96, 80, 4), m.BONE, 4, 3)
    c.add(box(9, 23, 91, 75, 2), Material("#284038", "#302428"), -1)
    for y, right in ((33, 78), (44, 84), (55, 66), (66, 74)):
        c.stain(line([(16, y), (right, y)], 2.4), "#f09898", rough=1)


@sprite()
def hymn_board(c: Canvas) -> None:
    c.add(box(26, 16, 74, 92, 3) | disc(50, 22, 20), m.WALNUT.toned(1.2), 4, 3)
    for y in (30, 46, 62, 78):
        for x in (42, 58):
            c.add(box(x - 6.5, y - 6, x + 6.5, y + 6, 3), ENAMEL, 2, 2)
            c.stain(line([(x - 2, y - 3), (x + 2, y - 2), (x - 1, y + 3)], 1.6), "#2a1410")


@sprite()
def piano(c: Canvas) -> None:
    c.add(box(4, 16, 96, 78, 8), m.BLACK.toned(1.5), 10, 4)
    c.add(box(7, 44, 93, 62, 8), GUM, 3, 5)
    for x in range(14, 90, 9):
        c.add(box(x - 4, 53, x + 4, 80, 3), ENAMEL, 3, 3, base=12)
    for sharp in (18.5, 27.5, 45.5, 54.5, 63.5, 81.5):
        c.add(box(sharp - 2.6, 52, sharp + 2.6, 68, 2), m.BLACK, 2, 2, base=15)
    sheet(c, 50, 31, 9, 0)


@sprite()
def school_bell(c: Canvas) -> None:
    long_bone(c, (20, 12), (80, 12), 7)
    c.add(line([(50, 66), (50, 86)], 7, 13), GUM, 4, 5, base=0)
    c.add(
        disc(50, 36, 19) | polygon([(32, 36), (68, 36), (80, 72), (20, 72)]).grown(2), m.BRASS, 12, 20, base=2
    )
    vein(c, (46, 20), 90, 46, 2.4, "#a83040")


@sprite()
def chart(c: Canvas) -> None:
    c.add(box(27, 16, 73, 80, 3), m.WALNUT.toned(1.4), 3, 2)
    sheet(c, 50, 51, 18, 0)
    c.stain(line([(35, 60), (44, 60), (48, 44), (53, 68), (56, 60), (66, 60)], 2), "#d01828")
    hand(c, (50, 17), 90, 10, PALLOR)


@sprite()
def instruments(c: Canvas) -> None:
    dish = line(curve([(30, 36), (44, 26), (60, 36)]), 22)
    c.add(dish, m.STEEL, 3, 2)
    c.carve(dish.grown(-3), 2, 2, 0.3)
    for start, end in (((24, 66), (52, 58)), ((56, 78), (78, 52)), ((58, 56), (80, 74))):
        c.add(line([start, end], 4.4, 1), m.STEEL.toned(1.2), 2, 2)


@sprite()
def mortuary_drawer(c: Canvas) -> None:
    c.add(box(6, 2, 94, 34, 3), m.STEEL.toned(0.7), 6, 2)
    c.add(box(22, 8, 78, 96, 3), m.STEEL, 4, 2, base=4)
    c.add(oval(50, 48, 19, 28) | line([(50, 50), (50, 78)], 26, 22), m.LINEN, 7, 12)
    c.add(oval(50, 20, 10, 11), Material("#a8b0b8"), 6, 9, base=10)
    c.add(oval(43, 88, 5, 7) | oval(57, 88, 5, 7), Material("#a8b0b8"), 4, 5, base=10)


@sprite()
def keepsake(c: Canvas) -> None:
    c.add(line(curve([(48, 56), (36, 70), (20, 68)]), 3, 5), SKIN, 2, 2)
    c.add(box(38, 36, 66, 58, 4).turned(-18), m.BRASS.toned(1.15), 4, 3)
    c.add(line([(50, 36), (56, 58)], 4), m.VELVET.toned(1.4), 1)
    c.shine(disc(52, 46, 5), "#fff0b0", 20, 0.45)


@sprite()
def message_bottle(c: Canvas) -> None:
    glass = Material("#48a878", "#2c7858", gloss=1)
    c.add(line([(28, 66), (54, 48)], 26) | line([(54, 48), (76, 33)], 11), glass, 8, 10)
    c.stain(line([(28, 66), (52, 49)], 9), "#f0ecd0", 0.85)
    c.add(line([(76, 33), (81, 29.5)], 9), m.PINE, 4, 4)


@sprite()
def shell(c: Canvas) -> None:
    c.add(
        disc(54, 44, 28) | line([(50, 50), (24, 78)], 36, 12),
        Material("#f8e4d8", "#e0a8a0", gloss=0.9),
        12,
        18,
    )
    whorl = [polar(step * 32, 24 - step * 1.05, (54, 44)) for step in range(21)]
    c.carve(line(curve(whorl, 1), 5, 3), 4, 2.5, 0.45)


@sprite()
def telescope(c: Canvas) -> None:
    roots(c, (48, 84), 3, 14, 6)
    long_bone(c, (48, 84), (48, 46), 8)
    c.add(line([(18, 50), (72, 30)], 12, 27), _enamel("#3878b8"), 8, 10, base=8)
    eye(c, 76, 29, 11)


@sprite()
def sandcastle(c: Canvas) -> None:
    keep = Material("#e8c078", "#c8985c", (5, 5), 0.4, 0.2)
    c.add(box(24, 34, 76, 80, 3), keep.toned(0.85), 10, 3)
    for x, y in ((24, 36), (76, 36), (24, 76), (76, 76), (50, 52)):
        c.add(disc(x, y, 12), keep, 8, 4, base=12, rough=0.7)
        c.carve(disc(x, y, 6), 3, 2, 0.4)
    c.add(line([(50, 52), (50, 12)], 2.4), m.BONE, 2, base=22)
    c.add(polygon([(51, 10), (74, 18), (51, 27)]), m.BLOOD.toned(1.7), 1, base=22)


@sprite()
def anchor(c: Canvas) -> None:
    bone = m.BONE.toned(1.1)
    c.add(line(curve([(50, 14), (74, 8), (80, 26), (96, 30)]), 5), m.MEAT, 2, 3)
    c.add(line(curve([(14, 56), (20, 86), (50, 88), (80, 86), (86, 56)]), 10), bone, 5, 5, base=2)
    c.add(disc(50, 16, 8).outline(5), bone, 3, 3, base=4)
    long_bone(c, (50, 26), (50, 84), 9, 4)
    long_bone(c, (32, 36), (68, 36), 6, 8)


@sprite()
def great_heart(c: Canvas) -> None:
    for angle in range(0, 360, 15):
        vein(c, polar(angle, 20), angle, 28, 3, "#38285c" if angle % 30 else "#c83848")
    for path, colour in (
        (((46, 34), (42, 10), (62, 8), (66, 22)), "#d04050"),
        (((34, 38), (28, 14)), "#5850a0"),
    ):
        c.add(line(curve(path), 11, 9), Material(colour, gloss=1), 5, 6, base=8)
    muscle = Material("#d82c3c", "#8c1424", (20, 6), 0.3, 1)
    c.add(disc(38, 46, 18) | disc(62, 44, 17) | line([(48, 52), (58, 76)], 44, 18), muscle, 16, 20, base=8)
    c.add(line(curve([(26, 40), (46, 40), (56, 56), (60, 80)]), 5, 2), FAT, 1.5, 2, rough=0.6)
    for start, angle in (((46, 42), 115), ((52, 46), 30)):
        vein(c, start, angle, 24, 2.2)
