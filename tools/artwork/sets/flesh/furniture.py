"""What stands about, indoors and out."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, tile
from artwork import materials as m
from artwork.motifs import candle, long_bone, wander
from artwork.sets.flesh.tissue import (
    ENAMEL,
    FAT,
    GUM,
    LIVER,
    MEMBRANE,
    MUSCLE,
    PALLOR,
    SKIN,
    eye,
    fang,
    hand,
    mouth,
    roots,
    vein,
)

_LUNG = Material("#c0566c", "#8c3050", (8, 8), 0.4, 0.7)


@tile("screen", variants=3)
def hedge(c: Canvas) -> None:
    c.add(box(3, 6, 97, 92, 22), LIVER, 6, 12, rough=1.5)
    for x, y, rng in c.scatter(7, 0):
        root = 10 + x * 0.8, 18 + y * 0.72
        frond = line([root, polar(rng.uniform(-130, -50), 12, root)], 7, 9)
        green = Material("#6c6c30", "#7c3c34", (30, 30), gloss=0.8, tone=rng.uniform(0.75, 1.25))
        c.add(frond, green, 4, 4.5, base=6 + y * 0.05)


@tile("wall", variants=2)
def tree(c: Canvas) -> None:
    """A lung."""
    for x, y, rng in c.scatter(7, 0):
        reach = 38 * rng.uniform(0.1, 1) ** 0.5
        lobe = disc(*polar(x * 3.6 + y * 20, reach, (50, 48)), rng.uniform(7, 11))
        c.add(lobe, _LUNG.toned(rng.uniform(0.8, 1.2)), 6, 10, base=22 - reach * 0.35)
    for angle in range(20, 380, 72):
        vein(c, (50, 48), angle, 36, 6, "#e0cdb0")


@tile("obstacle", light=(4, "#ffc890"))
def street_lamp(c: Canvas) -> None:
    roots(c, (44, 84), 2, 12, 6)
    for y in range(84, 30, -8):
        c.add(box(38, y - 4, 50, y + 3, 3), m.BONE, 4, 4, base=6)
    c.add(line(curve([(44, 32), (46, 12), (62, 16)]), 7, 5), m.MEAT, 3, 3, base=8)
    eye(c, 66, 26, 13, "#f0b030")
    c.shine(disc(66, 26, 5), "#ffd070", 22, 0.35)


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
    for x, y in ((32, 44), (62, 38), (48, 68), (72, 66)):
        x, tall = x + c.pick(-5, 5), c.pick(12, 20)
        candle(c, x, y, tall)
        c.add(box(x - 4, y - tall, x + 4, y + 1, 4), PALLOR, 3, 3)
        c.carve(line([(x - 3, y - tall / 2), (x + 3, y - tall / 2)], 1), 1, 1, 0.4)


def car_body(c: Canvas, left: float, right: float, top: float, bottom: float, paint: Material) -> None:
    """From above, facing right."""
    long, middle, half = right - left, (top + bottom) / 2, (bottom - top) / 2
    for x in (left + long * 0.2, left + long * 0.78):
        c.add(oval(x, top + 1, long * 0.08, half * 0.2).paired(middle), LIVER, 4, 4, base=0)
    body = box(left, top, right, bottom, half * 0.6)
    c.add(body, m.MEAT, 10, half * 0.5, base=2, rough=0.5)
    c.add(body.grown(-half * 0.12), paint, 3, half * 0.4, rough=long * 0.008)
    cabin = box(left + long * 0.16, top + half * 0.24, left + long * 0.7, bottom - half * 0.24, half * 0.4)
    c.add(cabin, Material("#2c2430", "#5c3440", gloss=1), 4, half * 0.3)
    roof = box(left + long * 0.27, top + half * 0.32, left + long * 0.55, bottom - half * 0.32, half * 0.2)
    c.add(roof, paint.toned(1.12), 2, 3)
    for side in (-1, 1):
        eye(c, right - long * 0.11, middle + side * half * 0.52, half * 0.27)
    for step in range(-2, 3):
        y = middle + step * half * 0.17
        fang(c, (right - long * 0.025, y), (right + long * 0.025, y), half * 0.2)


@tile("obstacle", variants=3, size=(2, 1))
def car(c: Canvas) -> None:
    paint = Material(("#b89c58", "#6c8c84", "#c0a898")[c.variant], "#a86058", (30, 30), 0.2, 0.9)
    car_body(c, 10, 188, 14, 84, paint)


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
    c.add(box(26, 30, 174, 86, 22), _LUNG, 10, 16, base=4)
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


@tile("screen", turns=True)
def windbreak(c: Canvas) -> None:
    for x, stripe in zip(range(10, 100, 20), (MUSCLE, FAT) * 3, strict=False):
        c.add(box(x - 10.5, 28, x + 10.5, 70, 3), stripe.crosswise().toned(1.15), 5, 7, base=4, rough=0.5)
    for x in (4, 96):
        long_bone(c, (x, 20), (x, 78), 6, 10)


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


@tile("wall", variants=2)
def molar(c: Canvas) -> None:
    c.add(disc(50, 54, 43), GUM, 6, 12, rough=1.5)
    c.add(box(17, 16, 83, 80, 20), ENAMEL.toned(0.92), 16, 12, base=6, rough=1)
    for x, y in ((35, 34), (65, 34), (35, 62), (65, 62)):
        c.carve(disc(x, y, 15), -5, 14, 0)
    c.stain(line(wander(c, (30, 48), 0, 40), 2.4, 1), "#4a2c18", 0.8)


@tile("obstacle")
def drawers(c: Canvas) -> None:
    c.add(box(2, 6, 98, 92, 4), Material("#8c949c", "#8c6c74", (30, 30), 0.1, 0.8), 8, 3)
    for top in (12, 52):
        c.carve(box(10, top, 90, top + 34, 6).outline(2.4), 2, 1, 0.6)
        for x in range(34, 70, 8):
            c.add(oval(x, top + 8, 3.4, 5), PALLOR, 3, 3)


@tile("obstacle", size=(3, 3), light=(6, "#d0e4ff"))
def lighthouse(c: Canvas) -> None:
    """A splinter, and the sore round it."""
    c.add(disc(150, 156, 138), GUM, 12, 40, rough=4)
    c.add(disc(150, 152, 112), FAT, 4, 14, rough=3)
    for radius, high in ((98, 20), (76, 34), (56, 48)):
        c.add(disc(150, 150, radius), m.IRON.toned(0.3 + 1 + high / 50), 5, 3, base=high)
    c.add(disc(150, 150, 36), m.lamp("#e4f2ff"), 6, 20)
    for angle in range(0, 360, 45):
        c.add(line([polar(angle, 10, (150, 150)), polar(angle, 54, (150, 150))], 3), m.IRON, 2, 2, base=60)
    c.shine(disc(150, 150, 26), "#b8dcff", 80, 0.5)


@tile(variants=2)
def road_line(c: Canvas) -> None:
    c.add(box(14, 41, 86, 59, 9), GUM.toned(0.6), 1, 3, rough=0.6)
    for x in range(24, 80, 13):
        c.add(box(x - 6, 44, x + 6, 56, 4), ENAMEL.toned(c.pick(0.85, 1)), 2, 3)


@tile(variants=3)
def lash_line(c: Canvas) -> None:
    """Where the sand meets the sea to its south."""
    c.add(box(-20, -20, 120, 26), GUM, 5, 12)
    for x in (18, 50, 82):
        c.add(line(curve([(x, 12), (x + c.pick(-6, 2), 46), (x + c.pick(4, 14), 84)]), 6, 0.6), m.BLACK, 3, 3)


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


@tile()
def drain(c: Canvas) -> None:
    c.add(disc(50, 50, 38), GUM.toned(0.8), 4, 10, rough=0.8)
    c.add(disc(50, 50, 25), m.DARKNESS, -2)
    for angle in range(0, 360, 30):
        fang(c, polar(angle, 27), polar(angle, 13), 8)


@tile("obstacle", size=(5, 5))
def iris(c: Canvas) -> None:
    c.stain(disc(250, 250, 232), "#24343c", 0.95, soft=14)
    c.stain(disc(250, 250, 208), "#4c7c80", soft=16)
    for angle in range(0, 360, 3):
        fibre = line(
            [polar(angle, 96, (250, 250)), polar(angle + c.pick(-3, 3), c.pick(150, 210), (250, 250))], 7, 1
        )
        c.stain(fibre, ("#b09c48", "#8cb4ac", "#2c5058")[c.rng.integers(3)], 0.6, soft=2)
    c.add(disc(250, 250, 104), m.DARKNESS, 0, rough=1.5)
    c.shine(oval(186, 176, 30, 18).turned(-40), "#ffffff", 22, 0.8)
