"""What stands indoors."""

from artwork import Canvas, Material, box, disc, line, oval, polar, tile
from artwork import materials as m
from artwork.motifs import books, corners, rivets, sheet

_UPHOLSTERY = Material("#4a7160", "#355546", (14, 14), 0.15, 0.2)


def _plate(c: Canvas, x: float, y: float) -> None:
    c.add(disc(x, y, 10), Material("#e6e2d8", gloss=0.6), 1.6, 1)
    c.carve(disc(x, y, 6.5), 1, 2, 0.1)
    for side in (-14, 14):
        c.add(line([(x + side, y - 7), (x + side, y + 7)], 1.8), m.STEEL, 0.8)


@tile("obstacle", variants=3)
def table(c: Canvas) -> None:
    c.add(disc(49, 46, 39), m.WALNUT.toned(1.25), 22, 1)
    c.stain(disc(49, 46, 33).outline(1.2), m.BRASS.colour, 0.4)
    if c.variant == 0:
        sheet(c, 42, 45, 11, -14)
        c.add(disc(67, 38, 5), m.GLASS, 3, 2)
    elif c.variant == 1:
        _plate(c, 49, 47)
    else:
        c.add(disc(49, 46, 18), m.LINEN, 0.5, rough=0.6)
        for angle in range(0, 360, 60):
            c.add(oval(*polar(angle + 30, 11, (49, 46)), 7, 3).turned(angle + 30), "#3f6238", 2, 3)
            c.add(disc(*polar(angle, 6, (49, 46)), 4), m.VELVET.toned(1.3), 3, 4)


@tile("obstacle", size=(3, 1), turns=True)
def table_long(c: Canvas) -> None:
    c.add(box(8, 9, 292, 88, 5), m.WALNUT.toned(1.25), 22, 1)
    c.add(box(14, 38, 286, 59), m.VELVET, 0.6, 0.6)
    c.stain(box(16, 40.5, 284, 56.5).outline(1), m.BRASS.colour, 0.7)
    for x in (50, 150, 250):
        _plate(c, x, 23)
        _plate(c, x, 74)
        c.add(disc(x + 26, 48, 5), m.BRASS, 4, 3)
        c.add(disc(x + 26, 48, 3), m.BLOOD, -1)


@tile("obstacle", turns=True)
def chair(c: Canvas) -> None:
    c.add(box(27, 28, 73, 74, 7), m.WALNUT.toned(1.3), 13, 1)
    c.add(box(31, 34, 69, 70, 8), m.VELVET.toned(1.1), 4, 10)
    c.add(line([(27, 30), (38, 24), (62, 24), (73, 30)], 8), m.WALNUT.toned(1.5), 4, 4, base=23)
    rivets(c, [(27, 30), (73, 30)], m.WALNUT.toned(1.7), 4.5)


def _seat(c: Canvas, right: float, cushions: int) -> None:
    c.add(box(12, 14, right, 80, 9), _UPHOLSTERY.toned(0.7), 11, 2)
    wide = (right - 40) / cushions
    for index in range(cushions):
        c.add(
            box(26 + index * wide, 32, 26 + (index + 1) * wide, 83, 7), _UPHOLSTERY.toned(1.15), 6, 9, base=12
        )
    c.add(box(12, 11, right, 35, 10), _UPHOLSTERY, 8, 11, base=20)
    for x in (19, right - 7):
        c.add(line([(x, 28), (x, 74)], 17), _UPHOLSTERY, 7, 8, base=17)
    for x in range(30, int(right) - 12, 20):
        c.carve(disc(x, 23, 3), 2, 3)


@tile("obstacle", turns=True)
def armchair(c: Canvas) -> None:
    _seat(c, 88, 1)


@tile("obstacle", size=(2, 1), turns=True)
def sofa(c: Canvas) -> None:
    _seat(c, 188, 3)
    c.add(box(32, 34, 58, 58, 6).turned(20), Material("#c09a4e", "#9a7535", bump=0.2), 6, 10, base=18)


@tile("obstacle", size=(1, 2), turns=True)
def bed(c: Canvas) -> None:
    c.add(box(9, 8, 91, 186, 3), m.WALNUT, 12, 1)
    c.add(box(13, 14, 87, 180, 6), m.LINEN, 5, 6)
    c.add(box(24, 21, 76, 50, 10).turned(3), m.LINEN.toned(1.06), 7, 13)
    c.add(box(10, 64, 90, 180, 6), Material("#4d5f86", "#3a4868", (30, 40), 0.7, 0.05), 6, 9, base=16)
    for y in range(96, 180, 20):
        c.carve(line([(12, y), (88, y)], 2.5), 0.9, 2, 0.12)
    c.add(box(10, 60, 90, 77, 4).turned(-2), m.LINEN, 3, 4, base=21)
    for y in (10, 182):
        c.add(line([(11, y), (89, y)], 8), m.WALNUT.toned(1.4), 3, 3, base=24)
        rivets(c, [(11, y), (89, y)], m.WALNUT.toned(1.6), 6)


def _case(c: Canvas, wood: Material) -> None:
    c.add(box(1, 4, 99, 88, 1), wood, 9, 1)
    c.add(box(0, 2, 100, 17, 1), wood.toned(1.3), 2, 1.5)
    for top in (21, 54):
        c.carve(box(6, top, 94, top + 29), 5, 0.6, 0.7)


@tile("wall", variants=3)
def shelves(c: Canvas) -> None:
    _case(c, m.WALNUT.toned(1.2))
    for foot in (50, 83):
        books(c, 7, 93, foot, 25, 5.5)


@tile("wall", variants=2)
def pantry_shelves(c: Canvas) -> None:
    _case(c, m.PINE.toned(0.85))
    for foot in (50, 83):
        for x in range(16, 90, 17):
            top, colour = (
                foot - c.pick(15, 23),
                ("#a8622c", "#6d8248", "#b9ad8c", "#8a2f2f")[c.rng.integers(4)],
            )
            c.add(box(x - 6.5, top, x + 6.5, foot, 3), Material(colour, gloss=0.9), 4, 6, base=4)
            c.add(box(x - 5, top - 2, x + 5, top + 1.5, 1), m.STEEL, 2, base=6)
            c.stain(box(x - 4, foot - 10, x + 4, foot - 4), m.PAPER.colour, 0.8)


@tile("wall")
def wine_rack(c: Canvas) -> None:
    _case(c, m.OAK.toned(0.8))
    for y in (28, 43, 61, 76):
        for x in range(15, 90, 14):
            if c.pick(0, 1) < 0.8:
                c.add(disc(x, y, 6), Material("#28492f", gloss=1), 4, 6, base=4)
                c.add(disc(x, y, 2.4), m.VELVET.toned(1.3), 1)


@tile("wall")
def wardrobe(c: Canvas) -> None:
    c.add(box(8, 4, 92, 88, 1), m.WALNUT.crosswise().toned(1.15), 9, 1)
    c.add(box(5, 2, 95, 20, 2), m.WALNUT.toned(1.55), 3, 2)
    for left in (15, 55):
        c.carve(box(left, 28, left + 30, 80, 3), 2, 3, 0.2)
    c.carve(box(49.2, 21, 50.8, 88), 1, 0.5, 0.8)
    rivets(c, [(46, 55), (54, 55)], m.BRASS, 2.3)


def _worktop(c: Canvas) -> None:
    c.add(box(-9, 3, 109, 84), Material("#a8aca6", "#858a88", (3, 3), gloss=0.4), 26, 0.8)
    c.add(box(-9, 3, 109, 9), m.MARBLE.toned(0.85), 3, 1)


@tile("obstacle", variants=3, turns=True)
def counter(c: Canvas) -> None:
    _worktop(c)
    if c.variant == 1:
        c.add(box(22, 28, 72, 64, 4).turned(-8), m.PINE, 3, 1)
        c.add(oval(42, 44, 12, 8), m.MEAT, 4, 7, rough=0.8)
        c.add(line([(62, 58), (66, 32)], 5, 1), m.STEEL, 1)
        c.add(line([(60, 72), (62, 59)], 4), m.BLACK, 2, base=30)
    elif c.variant == 2:
        c.add(disc(58, 44, 18), Material("#4b6a8a", gloss=0.7), 6, 2)
        c.carve(disc(58, 44, 15), 4, 8)
        rivets(c, [(52, 40), (64, 42), (57, 51)], Material("#b8452f", gloss=0.6), 6)


@tile("obstacle", turns=True)
def sink(c: Canvas) -> None:
    _worktop(c)
    c.add(box(16, 20, 84, 76, 8), m.STEEL, 1)
    c.carve(box(21, 28, 79, 71, 9), 7, 7, 0.3)
    c.carve(disc(50, 54, 4), 1, 1, 0.8)
    c.add(line([(50, 18), (50, 40)], 5), m.STEEL.toned(1.2), 3, 3, base=29)
    rivets(c, [(38, 20), (62, 20)], m.BRASS, 3.5)


@tile("obstacle", turns=True)
def stove(c: Canvas) -> None:
    c.add(box(3, 3, 97, 85, 3), m.STEEL, 26, 1)
    c.add(box(8, 8, 92, 71, 3), m.BLACK.toned(1.3), 0.5)
    for x, y in corners(29, 24, 71, 54):
        c.add(disc(x, y, 10).outline(2.4) | line([(x - 13, y), (x + 13, y)], 2), m.IRON.toned(1.5), 1.6)
        c.add(disc(x, y, 4.5), m.BRASS.toned(0.7), 2, 2)
    c.add(disc(71, 26, 15) | line([(71, 26), (48, 38)], 4), Material("#c9784a", gloss=1), 3, 2, base=32)
    c.add(disc(71, 26, 12), Material("#6a4a22", "#8a6a30", (5, 5), 0.3, 0.8), -1.5)
    rivets(c, [(x, 78) for x in range(20, 90, 15)], m.BLACK, 3)


@tile("obstacle")
def bath(c: Canvas) -> None:
    c.add(box(5, 20, 95, 76, 24), Material("#e4e6e2", gloss=0.8), 18, 3)
    c.carve(box(11, 26, 89, 70, 20), 8, 9, 0.15)
    c.add(box(17, 32, 83, 64, 15), Material("#6a4a44", "#4a3034", bump=0.1, gloss=1), 0, base=11)
    rivets(c, [(10, 42), (10, 54)], m.BRASS, 3.4)


@tile("obstacle", size=(2, 1), turns=True)
def pew(c: Canvas) -> None:
    c.add(box(8, 30, 192, 72, 2), m.OAK.toned(0.9), 13, 1)
    c.add(box(18, 40, 182, 66, 6), m.VELVET, 3, 6)
    c.add(box(8, 22, 192, 33, 2), m.OAK, 3, 3, base=24)
    for x in (10, 190):
        c.add(line([(x, 24), (x, 72)], 9), m.WALNUT.crosswise().toned(1.4), 3, 3, base=21)


@tile("obstacle", variants=2)
def crates(c: Canvas) -> None:
    for x, y, half, base in (((49, 45, 37, 0),), ((40, 54, 30, 0), (62, 34, 24, 18)))[c.variant]:
        angle = c.pick(-7, 7)
        lid = box(x - half, y - half, x + half, y + half, 1).turned(angle)
        c.add(lid, m.PINE.toned(0.78), 20, 0.6, base=base)
        for share in (-0.5, 0, 0.5):
            seam = line([(x - half, y + share * half), (x + half, y + share * half)], 1.3)
            c.carve(seam.turned(angle, (x, y)), 1, 0.6, 0.6)
        brace = box(x - half * 1.3, y - 4, x + half * 1.3, y + 4).turned(angle + 45) & lid
        c.add(brace | (lid - lid.grown(-8)), m.PINE, 2.5, 0.8, base=base + 20)
        rivets(c, [polar(angle + 45 + 90 * n, half * 1.41 - 6, (x, y)) for n in range(4)], m.IRON, 1.4)


@tile("obstacle", variants=2)
def barrels(c: Canvas) -> None:
    for x, y, radius in (((49, 45, 35),), ((30, 28, 22), (73, 36, 21), (42, 67, 22)))[c.variant]:
        c.add(disc(x, y, radius), m.OAK.toned(0.9), 6, 6, base=18)
        c.add(disc(x, y, radius - 3.5).outline(3.2), m.IRON.toned(1.3), 1.5)
        c.add(disc(x, y, radius - 8), m.OAK.toned(1.1), 0, base=22)
        for share in (-0.4, 0, 0.4):
            seam = line([(0, y + share * radius), (100, y + share * radius)], 1.2)
            c.carve(seam & disc(x, y, radius - 8), 0.6, 0.5, 0.55)
        c.add(disc(x + radius * 0.3, y + radius * 0.2, 2.8), m.PINE, 1.5)
