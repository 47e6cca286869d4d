"""What can be used on the island."""

from artwork import Canvas, Material, box, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import corners, rivets


@sprite()
def holm_salt(c: Canvas) -> None:
    twist = disc(48, 60, 22) | polygon([(48, 44), (34, 14), (70, 18)])
    c.add(twist, Material("#5c80c0", "#40609c", bump=0.4), 10, 12, rough=1)
    rivets(c, [(76, 80), (82, 74), (70, 86)], m.LINEN, 2)


@sprite()
def holm_toy(c: Canvas) -> None:
    for x, y in corners(24, 24, 76, 76):
        c.add(line([(50, 50), (x, y)], 5), m.BLACK, 2)
        c.add(disc(x, y, 14).outline(2.5), m.STEEL, 2)
    c.add(oval(50, 50, 17, 20), Material("#d83030", gloss=0.8), 10, 12)
    for x, y in corners(43, 42, 57, 58):
        c.stain(disc(x, y, 3.5), "#101014")


@sprite()
def holm_hive(c: Canvas) -> None:
    for y in (70, 54, 38):
        c.add(polygon([(26, y), (74, y), (79, y + 18), (21, y + 18)]), m.LINEN, 4, 2)
    c.add(polygon([(50, 12), (86, 40), (14, 40)]), m.IRON.toned(1.4), 5, 3)
    c.stain(box(40, 82, 60, 86), "#101014")


@sprite()
def holm_stone(c: Canvas) -> None:
    c.add(box(28, 12, 72, 68, 16), m.STONE.toned(1.2), 8, 3)
    for y in (32, 42, 50):
        c.carve(line([(38, y), (62, y)], 2), 1, 1, 0.5)
    c.add(oval(50, 80, 18, 10), m.LINEN, 5, 5)


@sprite()
def holm_pegs(c: Canvas) -> None:
    c.add(box(4, 14, 96, 24, 2), m.OAK, 3, 1)
    for x, colour in ((20, "#d8d0bc"), (50, "#7c8088"), (80, "#38344a")):
        coat = polygon([(x - 5, 20), (x + 5, 20), (x + 14, 84), (x - 14, 84)]).grown(2)
        c.add(coat, Material(colour, bump=0.3), 6, 7)


@sprite()
def holm_place(c: Canvas) -> None:
    c.add(disc(50, 54, 36), Material("#f4f0e6", gloss=0.6), 4, 2)
    c.stain(disc(50, 54, 31).outline(3), "#3c68a8")
    c.carve(disc(50, 54, 22), 2, 3, 0.12)
    c.add(box(32, 6, 68, 24, 1), m.PAPER, 4, 1)
    c.stain(line([(38, 15), (62, 15)], 2), "#30241b")


@sprite()
def holm_cot(c: Canvas) -> None:
    c.add(box(22, 4, 78, 96, 4), m.IRON, 6, 1)
    c.add(box(26, 8, 74, 92, 6), m.LINEN, 5, 6)
    c.add(box(33, 12, 67, 30, 8), m.LINEN.toned(1.08), 6, 9)
    for y in (46, 72):
        c.add(box(20, y, 80, y + 7, 2), Material("#c47a8a"), 2, 2)


@sprite()
def holm_clock(c: Canvas) -> None:
    c.add(box(4, 6, 96, 94, 2).outline(6), m.IRON, 5, 2)
    for x, y, radius in ((40, 56, 28), (72, 30, 16), (76, 70, 11)):
        wheel = disc(x, y, radius).outline(5)
        for angle in range(0, 360, 15):
            wheel |= line([polar(angle, radius, (x, y)), polar(angle, radius + 5, (x, y))], radius / 9)
        for angle in range(0, 360, 72):
            wheel |= line([(x, y), polar(angle, radius, (x, y))], 3)
        c.add(wheel, m.BRASS, 3, 2)


@sprite()
def holm_glass(c: Canvas) -> None:
    c.add(box(12, 2, 88, 96, 5), m.IRON, 5, 2)
    c.add(box(17, 7, 83, 91, 3), Material("#b8d8e4", "#587888", (10, 60), 0, 1, glow=0.4), 1, 1)
    c.stain(oval(50, 46, 21, 30), "#f0f4f0", 0.7, soft=4)
    for x, y, wide in ((41, 40, 4), (59, 40, 4), (50, 62, 7)):
        c.stain(oval(x, y, wide, 2.2), "#182430", 0.7, soft=2)


@sprite()
def holm_chest(c: Canvas) -> None:
    c.add(box(10, 14, 90, 40, 3), m.WALNUT, 3, 1)
    c.add(box(10, 38, 90, 86, 3), m.OAK, 8, 1)
    c.add(box(16, 42, 84, 64), m.BLACK, -2, 1)
    c.add(disc(36, 52, 10) | line([(36, 54), (52, 45)], 4), Material("#4a78a8", gloss=0.8), 7, 8)
    c.add(disc(68, 54, 6), m.BRASS, 4, 2)


@sprite()
def holm_host(c: Canvas) -> None:
    c.add(oval(50, 36, 48, 34), Material("#181428", "#080610"), 10, 14)
    c.add(polygon([(24, 26), (76, 26), (50, 92)]).grown(2), Material("#f0e8d0", glow=0.5), 5, 8, rough=0.6)
    for x in (42, 50, 58):
        c.carve(line([(x, 28), (50, 84)], 1.5), 1, 2, 0.2)
