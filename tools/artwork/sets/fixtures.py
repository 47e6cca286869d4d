"""Furnishings that an agent can use or search."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import books, candle, corners, rivets, sheet, star

_GREY_ENAMEL = Material("#8f9a98", "#737d7e", (24, 24), 0.03, 0.4)


@sprite()
def desk(c: Canvas) -> None:
    for left in (7, 65):
        c.add(box(left, 56, left + 28, 86, 1), m.WALNUT.toned(1.15), 6, 1)
        for y in (69, 79):
            c.carve(box(left + 3, y - 4, left + 25, y + 4).outline(1.2), 1, 0.6, 0.5)
            rivets(c, [(left + 14, y)], m.BRASS, 2.2)
    c.add(box(3, 13, 97, 61, 3), m.OAK.toned(1.1), 3, 2, base=8)
    c.add(box(22, 21, 76, 55, 2), Material("#2f6048", "#254c3a"), 0.5)
    sheet(c, 42, 38, 10, -14)
    sheet(c, 57, 39, 10, 10)
    c.add(disc(13, 26, 5), m.BLACK, 3, 2)
    c.add(line([(13, 26), (15, 47)], 2, 4.5), m.LINEN, 2, 2)
    c.add(disc(85, 28, 9), Material("#f4d58a", glow=0.6), 6, 8)
    rivets(c, [(85, 28)], m.BRASS, 2.5)
    c.shine(disc(85, 28, 3), "#ffd98a", 15, 0.5)


@sprite()
def laptop(c: Canvas) -> None:
    c.add(polygon([(22, 55), (78, 55), (86, 80), (14, 80)]).grown(1.5), m.STEEL, 4, 1.5)
    for row in range(3):
        for column in range(-4, 5):
            x, y = 50 + column * (5.8 + row * 0.4), 59 + row * 4.6
            c.add(box(x - 2.4, y - 1.8, x + 2.4, y + 1.8, 0.6), m.BLACK, 0.5, 0.5)
    c.carve(box(41, 73, 59, 79, 1), 0.5, 0.5, 0.2)
    c.add(box(20, 15, 80, 54, 3), m.STEEL.toned(0.6), 2, 1.5, base=4)
    c.add(box(23.5, 18.5, 76.5, 50.5, 1), m.lamp("#1f7fa8"), 0.1)
    for row, wide in enumerate((26, 42, 34, 16)):
        c.stain(box(28, 23 + row * 6.6, 28 + wide, 26 + row * 6.6), "#d4f8ff")
    c.shine(box(28, 22, 72, 50), "#6fd4ff", 18, 0.25)


@sprite()
def safe(c: Canvas) -> None:
    body = Material("#4f7068", "#3c5852", (24, 24), 0.03, 0.5)
    for x in (24, 76):
        c.add(box(x - 6, 80, x + 6, 91, 2), m.IRON, 3)
    c.add(box(14, 9, 86, 85, 4), body, 8, 2, base=0)
    c.add(box(14, 9, 86, 25, 4), body.toned(1.45), 1.5, 2, base=8)
    c.carve(box(21, 31, 79, 79, 3).outline(2), 2, 1, 0.7)
    c.stain(box(26, 36, 74, 74, 2).outline(1.2), m.BRASS.colour, 0.8)
    for y in (41, 69):
        c.add(box(17, y - 5, 23, y + 5, 2), m.STEEL, 3, 3)
    c.add(disc(45, 55, 13), m.STEEL.toned(1.15), 2, 2)
    for angle in range(0, 360, 30):
        c.stain(line([polar(angle, 9, (45, 55)), polar(angle, 11.5, (45, 55))], 1.2), "#17171c")
    c.add(disc(45, 55, 6), m.BLACK, 3, 3)
    c.add(line([(67, 48), (67, 64)], 5), m.BRASS.toned(1.15), 4, 2.5)


@sprite()
def fuse_box(c: Canvas) -> None:
    for x in (34, 48, 62):
        c.add(line([(x, 3), (x, 22)], 5), m.STEEL.toned(0.6), 3, 2.5)
    c.add(line([(76, 58), (87, 52), (87, 34)], 4.5), m.STEEL, 5, 2)
    c.add(disc(87, 31, 6), Material("#d63a2f", gloss=0.7), 6, 6, base=4)
    c.add(box(18, 16, 78, 84, 3), _GREY_ENAMEL.toned(1.1), 9, 2, base=0)
    c.carve(box(25, 63, 71, 78, 1), 2, 0.6, 0.8)
    for x in range(29, 70, 9):
        c.add(box(x - 1, 66, x + 4, 75, 1), m.LINEN, 2)
    sign = polygon([(48, 25), (66, 55), (30, 55)])
    c.stain(sign.grown(3.5), "#17171c")
    c.stain(sign.grown(1.8), "#f6c92e")
    c.stain(polygon([(51, 31), (42, 45), (47, 45), (44, 55), (55, 41), (49, 41)]), "#17171c")
    c.add(disc(70, 24, 2.8), m.lamp("#6dff8a"), 1)
    c.shine(disc(70, 24, 1), "#6dff8a", 9)


@sprite()
def bookcase(c: Canvas) -> None:
    c.add(box(4, 4, 96, 90, 1), m.WALNUT.toned(1.3), 9, 1)
    c.add(box(1, 2, 99, 16, 1), m.WALNUT.toned(1.7), 2, 1.5)
    for top in (20, 55):
        c.carve(box(10, top, 90, top + 30), 5, 0.6, 0.7)
    books(c, 11, 89, 85, 26, 5.5)
    books(c, 11, 54, 50, 26, 5.5)
    books(c, 72, 89, 50, 26, 5.5)
    c.add(box(58, 24, 67, 50, 1).turned(14), m.VELVET.toned(1.6), 3, 3, base=8)
    c.stain((box(58, 28, 67, 31) | box(58, 43, 67, 46)).turned(14), "#f4d070")


@sprite()
def altar(c: Canvas) -> None:
    c.add(box(4, 58, 96, 88, 2), m.STONE.toned(0.7), 4, 2, rough=0.3)
    c.add(box(11, 50, 89, 80, 1), m.STONE.toned(0.6), 3, 1)
    c.add(box(3, 22, 97, 62, 3), m.MARBLE.toned(0.9), 4, 2, base=8, rough=0.3)
    c.add(polygon([(31, 21), (69, 21), (69, 78), (50, 87), (31, 78)]), m.VELVET.toned(1.2), 1, base=12)
    c.stain(box(31, 62, 69, 90) & polygon([(31, 21), (69, 21), (69, 78), (50, 87), (31, 78)]), "#000000", 0.3)
    c.stain(star((50, 72), 9, 1.5), "#f0c860")
    c.add(disc(50, 40, 13), m.BRASS, 4, 3)
    c.add(disc(50, 40, 9.5), m.BLOOD.toned(0.8), -1.5, 2)
    c.stain(oval(78, 55, 7, 4) | line([(80, 56), (80, 74)], 3.4, 2), "#8a0f16", rough=0.7)
    for x in (17, 83):
        candle(c, x, 40, 15)


@sprite()
def mirror(c: Canvas) -> None:
    for x in (-1, 1):
        c.add(line([(50 + 12 * x, 76), (50 + 23 * x, 90)], 6), m.BRASS.toned(0.75), 4, 3)
    c.add(oval(50, 47, 29, 38), m.BRASS, 6, 4, base=0)
    beads = (polar(angle, 1, (0, 0)) for angle in range(0, 360, 15))
    rivets(c, [(50 + x * 26.5, 47 + y * 35.5) for x, y in beads], m.BRASS, 2.4)
    c.add(disc(50, 9, 6) | oval(50, 12, 13, 3.6), m.BRASS.toned(1.15), 3, 3, base=6)
    glass = oval(50, 47, 22.5, 31)
    c.add(glass, Material("#b4d4e0", "#587c98", (50, 50), glow=0.6), 0.2, base=4)
    c.stain((oval(54, 46, 7, 9) | oval(54, 75, 16, 20)) & glass, "#1c2438", 0.55, soft=2)
    for x, wide in ((50, 8), (62, 2.5)):
        c.stain(line([(x, 12), (x - 34, 62)], wide) & glass, "#ffffff", 0.45)


@sprite()
def cage(c: Canvas) -> None:
    bars = m.STEEL.toned(0.8)
    c.add(box(10, 26, 90, 90, 2), m.SOIL.toned(0.45), 2)
    for _ in range(50):
        at = c.pick(22, 78), c.pick(66, 82)
        c.stain(line([at, polar(c.pick(0, 360), 8, at)], 1.2), "#c4a254", 0.7)
    for x in range(13, 90, 12):
        c.add(line([(x + 1, 30), (x + 1, 87)], 3.8), bars, 2, 2, base=4)
        c.add(line([(x + 1, 10), (x + 1, 30)], 3.8), bars.toned(1.3), 2, 2, base=5)
    for y in (10, 31, 87):
        c.add(box(8, y - 3, 92, y + 3, 1), m.RUST.toned(1.5), 2, base=6)
    c.add(disc(62, 53, 5).outline(2.5), m.STEEL, 2, base=7)
    c.add(box(54, 54, 70, 67, 2), m.BRASS.toned(1.1), 3, 2, base=7)
    c.carve(disc(62, 60, 2.2), 1, 0.5, 0.9)
    rivets(c, corners(12, 10, 88, 87), m.STEEL, 2)


@sprite()
def robe(c: Canvas) -> None:
    wool = Material("#a82836", "#7c1a28", (10, 40), 0.4, 0.05)
    for x in (-1, 1):
        sleeve = polygon(
            [(50 + 14 * x, 30), (50 + 25 * x, 36), (50 + 38 * x, 64), (50 + 24 * x, 70), (50, 46)]
        )
        c.add(sleeve.grown(1), wool.toned(0.85), 4, 5, base=0)
        c.stain(line([(50 + 36 * x, 62), (50 + 24 * x, 67)], 3), m.BRASS.colour)
    c.add(polygon([(35, 30), (65, 30), (67, 56), (74, 88), (50, 91), (26, 88), (33, 56)]), wool, 6, 8, base=1)
    for x in (36, 45, 55, 64):
        c.carve(line([(50 + (x - 50) * 0.6, 58), (x, 89)], 1, 4), 2, 2, 0.3)
    c.add(line([(34, 56), (50, 58), (66, 56)], 3) | line([(53, 58), (56, 76)], 2.6), m.BRASS, 1.5)
    c.add(oval(50, 26, 14, 13) | polygon([(38, 20), (50, 6), (62, 20)]), wool.toned(1.15), 6, 8, base=4)
    c.carve(oval(50, 27, 7.5, 9), 4, 2, 0.88)
    c.stain(star((50, 47), 6.5, 1.2), "#f0c860")


@sprite()
def punch_bowl(c: Canvas) -> None:
    silver = Material("#dfe4ea", "#aab4c0", gloss=1)
    c.add(disc(48, 46, 33), silver, 10, 4)
    rivets(c, [polar(angle, 31, (48, 46)) for angle in range(0, 360, 20)], silver, 3)
    c.add(disc(48, 46, 26), Material("#c81e48", "#8c0f34", (24, 24), 0.08, 1), -2, 3, base=9)
    for x, y in ((37, 39), (45, 59), (55, 32)):
        c.add(disc(x, y, 7), "#f29a2e", 0.8)
        c.stain(disc(x, y, 5.2).outline(1) | star((x, y), 4.5, 0.5), "#ffe6b0", 0.8)
    c.add(line(curve([(57, 49), (74, 34), (88, 16)], 1), 4) | disc(56, 50, 6), silver, 3, 3, base=11)
    for x, y in ((83, 76), (17, 79)):
        c.add(disc(x, y, 9), silver, 6, 2)
        c.add(disc(x, y, 6), Material("#b81a42", gloss=1), -1)
