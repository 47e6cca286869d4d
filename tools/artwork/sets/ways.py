"""Ways from one map to another, and what lies in wait on the floor."""

from artwork import Canvas, Material, box, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import corners, long_bone, rivets, rune, skull, star


def _chevron(c: Canvas, y: float, point: float) -> None:
    mark = line([(38, y - point), (50, y + point), (62, y - point)], 6)
    c.add(mark.grown(1.8), m.DARKNESS, 0.1)
    c.add(mark, m.lamp("#f2e2b0"), 0.1)


@sprite()
def stairs_down(c: Canvas) -> None:
    c.add(box(4, 2, 96, 98), m.DARKNESS, 0.1)
    for step in range(5, -1, -1):
        top, inset = 3 + step * 16 - step * step * 0.5, 12 + step * 2.6
        c.add(
            box(inset, top, 100 - inset, top + 13 - step),
            m.STONE.toned(1.55 * 0.76**step),
            2,
            1.5,
            base=6 - step,
        )
    c.add(box(1, -9, 99, 99, 2) - box(11, -20, 89, 90), m.STONE, 3, 2, base=6, rough=0.25)
    _chevron(c, 74, 5)


@sprite()
def stairs_up(c: Canvas) -> None:
    c.add(box(6, 2, 94, 97), m.STONE.toned(0.22), 0.5)
    for step in range(6):
        foot = 94 - step * 16
        c.add(box(10, foot - 11, 90, foot), m.STONE.toned(0.7 + step * 0.17), 2, 1.5, base=step * 1.5)
    for x in (7, 93):
        c.add(line([(x, 5), (x, 90)], 10, 8), m.WALNUT.toned(1.5), 3, 4, base=10)
        rivets(c, [(x, 90)], m.WALNUT.toned(1.8), 6)
    _chevron(c, 34, -5)


@sprite()
def hatch(c: Canvas) -> None:
    c.add(box(9, 9, 91, 89, 2), m.IRON.toned(1.3), 3, 1.5)
    c.carve(box(14, 14, 86, 84), 2, 0.6, 0.9)
    for left in range(16, 84, 17):
        c.add(box(left, 16, left + 16, 82), m.PINE.crosswise().toned(c.pick(0.85, 1.05)), 2, 1, base=2)
    for y in (28, 70):
        c.add(line([(11, y), (70, y)], 9, 6), m.IRON, 1.5, base=4)
        rivets(c, [(x, y) for x in (22, 42, 62)], m.STEEL)
    c.add(disc(70, 43, 4.5), m.IRON, 2)
    c.add(disc(70, 51, 8).outline(3.6), m.STEEL.toned(1.1), 3, 2, base=5)
    rivets(c, corners(12, 12, 88, 86), m.STEEL)


@sprite()
def well(c: Canvas) -> None:
    c.add(disc(50, 48, 40), m.STONE.toned(0.25), 9, 1)
    c.add(disc(50, 48, 27), m.lamp("#070b12"), 0.1, base=8)
    c.stain(oval(53, 58, 15, 10), "#2c5878", 0.8, soft=4)
    c.stain(oval(53, 59, 9, 5).outline(1), "#8fc0dc", 0.6)
    for angle in range(0, 360, 36):
        wedge = polygon([(50, 48), polar(angle, 60, (50, 48)), polar(angle + 36, 60, (50, 48))]).grown(-0.8)
        c.add(
            disc(50, 48, 34).outline(15) & wedge, m.STONE.toned(c.pick(1, 1.35)), 3, 2.5, base=10, rough=0.35
        )
    c.add(line([(7, 42), (93, 42)], 7), m.OAK, 3, 3.5, base=15)
    for x in (10, 90):
        c.add(box(x - 5, 34, x + 5, 50, 1), m.OAK.toned(0.85), 3, base=16)
    for x in range(42, 60, 4):
        c.add(line([(x, 38), (x + 1, 46)], 3.8), m.PINE.toned(1.2), 2, 2, base=18)
    c.add(line([(51, 46), (51, 59)], 2), m.PINE, 1, base=9)


@sprite()
def van(c: Canvas) -> None:
    paint = Material("#b9c0c6", "#a2aab2", (50, 30), gloss=0.6)
    glass = Material("#35546e", "#1a2a3c", (40, 40), gloss=1)
    for x in (21, 76):
        c.add(box(x - 8, 22, x + 8, 77, 3), m.BLACK, 3)
    c.add(line([(73, 28), (71, 20)], 4).paired(49), m.BLACK.toned(2), 8, base=0)
    c.add(box(1, 28, 99, 70, 7), m.IRON, 6, 2, base=0)
    c.add(box(3, 25, 80, 73, 4) | box(50, 25, 97, 73, 11), paint.toned(0.85), 6, 5, base=6)
    c.add(polygon([(68, 31), (80, 29), (83, 40), (83, 58), (80, 69), (68, 67)]), glass, 1, 2)
    c.add(box(52, 26.5, 72, 30, 1).paired(49), glass, 0.3)
    c.add(box(5, 31, 69, 67, 4), paint.toned(1.1), 3, 3, base=12)
    for y in (38, 45.3, 52.6, 60):
        c.carve(line([(11, y), (58, y)], 2), 0.8, 1, 0.15)
    c.stain(line([(76, 35), (79, 48)], 2.4), "#bfe0f4", 0.6)
    c.add(oval(93.5, 34, 2.6, 5).turned(-22).paired(49), m.lamp("#fff2c0"), 0.5)
    c.add(box(2, 28, 5, 36, 1).paired(49), m.lamp("#e2352c"), 0.5)


@sprite()
def tripwire(c: Canvas) -> None:
    c.stain(line([(10, 58), (90, 58)], 2.6), "#000000", 0.5, soft=1)
    c.add(line([(10, 50), (90, 50)], 2.6), Material("#eef2f6", glow=0.6), 1, base=2)
    for x in (36, 63):
        c.add(line([(x, 50), (x, 57)], 2), m.STEEL, 1, base=2)
        c.add(oval(x, 64, 6.5, 9) & box(0, 0, 100, 67) | box(x - 8, 65, x + 8, 68, 1), m.BRASS, 4, 5, base=1)
        c.add(disc(x, 70, 2.2), m.BRASS.toned(0.7), 2)
    for x in (10, 90):
        c.add(line([(x, 38), (x, 61)], 10, 6), m.PINE.crosswise(), 5, 4, base=2)
        c.add(box(x - 5.5, 47, x + 5.5, 53, 2), Material("#d63a2f"), 1.5)


@sprite()
def glyph(c: Canvas) -> None:
    marks = disc(50, 50, 40).outline(2.6) | disc(50, 50, 27).outline(1.8) | star((50, 50), 26, 2.2)
    for angle in range(0, 360, 36):
        marks |= rune(c, 50, 16.5, 3.6, 1.5).turned(angle, (50, 50))
    c.stain(disc(50, 50, 42), "#16040c", 0.6, soft=4)
    c.stain(marks.grown(1.2), "#e0203c", 0.75, soft=2.2)
    c.stain(marks, "#ffb0a0", rough=0.2)
    c.shine(disc(50, 50, 3), "#ff5060", 14, 0.9)


@sprite()
def remains(c: Canvas) -> None:
    c.stain(oval(50, 54, 37, 27), "#3a0c10", 0.7, soft=2, rough=2.5)
    c.add(oval(54, 56, 24, 17).turned(25), Material("#474c5c", "#2c303c", bump=0.5), 2, 3, rough=2.2)
    long_bone(c, (66, 66), (87, 58), 5)
    long_bone(c, (56, 74), (78, 83), 5)
    long_bone(c, (16, 66), (33, 77), 4)
    for x, reach in ((43, 13), (50, 15), (57, 14), (64, 10)):
        rib = oval(x + 6, 52, 7, reach).outline(3.2) & box(0, 0, x + 7, 100)
        c.add(rib.turned(25, (50, 52)), m.BONE, 2.5, 2, base=3)
    c.add(line([(36, 52), (70, 52)], 4.4).turned(25, (50, 52)), m.BONE, 2.5, 2, base=5)
    skull(c, 27, 31, 13)
