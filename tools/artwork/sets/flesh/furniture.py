"""What stands indoors."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, tile
from artwork import materials as m
from artwork.motifs import candle, long_bone
from artwork.sets.flesh.tissue import (
    ENAMEL,
    FAT,
    GUM,
    LIVER,
    LUNG,
    MEMBRANE,
    MUSCLE,
    PALLOR,
    SKIN,
    eye,
    hand,
    mouth,
    roots,
    vein,
)


@tile("obstacle", light=(4, "#ffb890"))
def lamp(c: Canvas) -> None:
    roots(c, (50, 52), 16, 18, 7)
    c.add(disc(50, 48, 25), Material("#ffc89c", "#f08868", (14, 14), 0.2, 0.6, 0.7), 14, 22, rough=0.6)
    for angle in range(0, 360, 60):
        vein(c, polar(angle, 24, (50, 48)), angle + 180, 17, 2, "#b03838")
    c.shine(disc(50, 48, 10), "#ffb070", 36, 0.35)


@tile(variants=2, light=(2, "#ffc070"))
def fingers(c: Canvas) -> None:
    """Candles."""
    for left, y in ((32, 44), (62, 38), (48, 68), (72, 66)):
        x, tall = left + c.pick(-5, 5), c.pick(12, 20)
        candle(c, x, y, tall)
        c.add(box(x - 4, y - tall, x + 4, y + 1, 4), PALLOR, 3, 3)
        c.carve(line([(x - 3, y - tall / 2), (x + 3, y - tall / 2)], 1), 1, 1, 0.4)


@tile("obstacle", size=(1, 2), variants=2)
def ward_bed(c: Canvas) -> None:
    c.add(box(14, 8, 86, 190, 8), m.MEAT, 10, 4)
    c.add(box(24, 14, 76, 44, 12), FAT, 5, 10)
    c.add(box(16, 30, 84, 186, 8), Material("#c4ccbc", "#a8a898", (24, 24), 0.4, 0.3), 3, 4, rough=0.6)
    sleeper = oval(50, 48, 14, 17) | oval(50, 96, 25, 36) | line([(40, 110), (40, 168)], 18, 12)
    c.carve(sleeper | line([(60, 110), (60, 168)], 18, 12), -8, 12, 0)
    c.carve(oval(50, 54, 5, 7), 5, 4, 0.5)
    c.stain(oval(c.pick(40, 60), c.pick(84, 120), 13, 17), "#7d0d12", 0.7, soft=3, rough=2)
    for y in (8, 188):
        long_bone(c, (16, y), (84, y), 7, 18)


@tile("obstacle", size=(3, 1))
def dining_table(c: Canvas) -> None:
    c.add(box(8, 10, 292, 86, 16), SKIN, 20, 5, rough=0.6)
    for x in (50, 150, 250):
        c.carve(oval(x + 42, 48, 15, 12), 4, 4, 0)
        c.add(oval(x + 42 - 8 * (x > 200) * 2, 48, 13, 10), MUSCLE, 1, 2, rough=1.2)
        for y in (28, 68):
            c.add(disc(x, y, 13), ENAMEL, 2, 2)
            c.add(disc(x, y, 7), m.MEAT, 3, 5, rough=1)
            long_bone(c, (x - 19, y - 8), (x - 19, y + 8), 2.2)


@tile("obstacle", turns=True)
def chair(c: Canvas) -> None:
    """An open hand."""
    c.add(box(26, 36, 74, 80, 16), SKIN, 12, 8)
    c.carve(line(curve([(34, 50), (50, 58), (64, 72)]), 1.6), 1, 1, 0.35)
    for x in (31, 44, 57, 70):
        c.add(line([(x, 42), (x, 18 + abs(x - 50) * 0.25)], 12, 10), SKIN.toned(1.1), 5, 6, base=14)
        c.add(oval(x, 19 + abs(x - 50) * 0.25, 3.4, 4), ENAMEL, 1, 2)


@tile("obstacle", size=(2, 1), turns=True)
def sofa(c: Canvas) -> None:
    """A lower jaw, and its tongue."""
    c.add(box(26, 30, 174, 86, 22), LUNG, 10, 16, base=4)
    c.carve(line([(100, 36), (100, 82)], 3), 3, 4, 0.3)
    rim = curve([(20, 76), (16, 20), (100, 18), (184, 20), (180, 76)], 3)
    c.add(line(rim, 24), GUM, 8, 12, base=12)
    for x in range(46, 160, 15):
        c.add(box(x - 6.5, 12, x + 6.5, 27, 4), ENAMEL, 4, 4, base=20)


@tile("obstacle", variants=2)
def counter(c: Canvas) -> None:
    c.add(box(1, 8, 99, 84, 6), m.BONE.toned(0.9), 20, 3, rough=0.4)
    c.stain(oval(c.pick(35, 65), 46, 20, 13), "#7d0d12", 0.6, rough=2.5)
    if c.variant:
        c.add(oval(50, 44, 19, 13), LIVER.toned(1.6), 6, 10, rough=1)


@tile("obstacle", variants=2)
def school_desk(c: Canvas) -> None:
    c.add(box(36, 62, 64, 88, 9), GUM.toned(0.8), 8, 6)
    c.add(box(16, 18, 84, 60, 6), m.BONE.toned(0.9), 16, 3, base=0, rough=0.4)
    c.carve(disc(74, 26, 3.6), 3, 1, 0.8)
    for x in (34, 56):
        hand(c, (x, 48), -90, 9, PALLOR if c.variant else m.BLOOD)


@tile("wall", variants=2)
def lockers(c: Canvas) -> None:
    for left in (2, 51):
        c.add(
            box(left, 4, left + 47, 94, 7), Material("#64808c", "#7c5460", (30, 30), 0.2, 0.7), 8, 4, base=0
        )
        for y in (24, 34, 44):
            c.carve(line(curve([(left + 10, y), (left + 23, y + 4), (left + 37, y)], 1), 4), 3, 2, 0)
            c.stain(line(curve([(left + 10, y), (left + 23, y + 4), (left + 37, y)], 1), 3), "#8c1020")
        c.add(disc(left + 38, 64, 3.4), ENAMEL, 3, 3)


@tile("screen", variants=2)
def coats(c: Canvas) -> None:
    long_bone(c, (4, 14), (96, 14), 5, 0)
    for x, colour in ((20, "#a84848"), (50, "#8c8c94"), (80, "#b89c48")):
        wool = Material(colour, "#9c6060", (14, 14), 0.3, 0.5).toned(c.pick(0.8, 1.1))
        c.add(line([(x, 32), (x + c.pick(-3, 3), 70)], 22, 29), wool, 6, 10, base=2)
        c.add(disc(x, 24, 9), wool.toned(1.15), 4, 6, base=8)
        c.add(oval(x, 26, 4.5, 5), m.DARKNESS, -1)


@tile("screen", turns=True)
def curtain(c: Canvas) -> None:
    for x in range(8, 100, 14):
        c.add(line([(x, 24), (x + c.pick(-2, 2), 72)], 14, 16), MEMBRANE, 6, 8, base=2)
    long_bone(c, (4, 20), (96, 20), 5, 12)


@tile("obstacle", size=(3, 1))
def pew(c: Canvas) -> None:
    c.add(box(10, 26, 290, 68, 10), MUSCLE.toned(0.9), 10, 6)
    long_bone(c, (14, 74), (286, 74), 13, 12)
    for x in range(36, 290, 38):
        c.add(line([(x, 72), (x, 28)], 7, 4), m.BONE.toned(0.9), 3, 3, base=10)


@tile("wall")
def pillar(c: Canvas) -> None:
    """A vertebra."""
    roots(c, (50, 52), 26, 18)
    spurs = line([(14, 34), (50, 48), (86, 34)], 13) | line([(50, 50), (50, 88)], 20, 8)
    c.add(spurs, m.BONE.toned(0.85), 6, 6, base=12)
    c.add(disc(50, 44, 27), m.BONE, 8, 6, base=18, rough=0.6)
    c.carve(disc(50, 44, 17), 3, 5, 0.2)
    c.add(disc(50, 44, 9), m.MEAT, 2, 6)


@tile("obstacle")
def drawers(c: Canvas) -> None:
    c.add(box(2, 6, 98, 92, 4), Material("#8c949c", "#8c6c74", (30, 30), 0.1, 0.8), 8, 3)
    for top in (12, 52):
        c.carve(box(10, top, 90, top + 34, 6).outline(2.4), 2, 1, 0.6)
        for x in range(34, 70, 8):
            c.add(oval(x, top + 8, 3.4, 5), PALLOR, 3, 3)


@tile(variants=3)
def puddle(c: Canvas) -> None:
    c.add(oval(50, 50, c.pick(20, 32), c.pick(14, 22)).turned(c.pick(0, 180)), m.BLOOD, 0.6, 2, rough=3)


@tile(variants=3)
def growth(c: Canvas) -> None:
    roots(c, (50, 50), 8, 28, 7)
    if c.variant == 2:
        mouth(c, 50, 50, 15, 7, 4)
    else:
        eye(c, 50, 50, 11, ("#c9a227", "#5c8cb0")[c.variant])
