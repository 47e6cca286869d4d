"""The things that an agent can use or carry."""

from artwork import Canvas, Material, box, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import corners, rivets
from artwork.sets.halcyon.ground import SILVER, glint

_MATT = Material("#3c3e46", "#30323a", (8, 8), 0.2, 0.1)


@sprite()
def flask(c: Canvas) -> None:
    c.add(polygon([(38, 22), (62, 22), (74, 44), (74, 90), (26, 90), (26, 44)]), _MATT.toned(1.7), 14, 20)
    for y in (46, 82):
        c.add(box(24, y, 76, y + 5, 2), m.BRASS.toned(0.7), 2, 2)
    c.add(box(33, 12, 67, 25, 4), m.BRASS.toned(0.8), 8, 6)


@sprite()
def goggles(c: Canvas) -> None:
    c.add(oval(50, 46, 42, 20).outline(6), m.WALNUT, 2, 2)
    c.add(disc(32, 58, 16) | disc(68, 58, 16), m.BRASS, 6, 3)
    c.add(disc(32, 58, 11) | disc(68, 58, 11), Material("#1c3424", gloss=1), 2, 6)


@sprite(overhead=True)
def scout_drone(c: Canvas) -> None:
    for angle in (45, 135, 225, 315):
        x, y = polar(angle, 30, (50, 50))
        c.add(line([(50, 50), (x, y)], 6), _MATT.toned(1.6), 3, 3)
        c.add(disc(x, y, 16).outline(2.5), m.STEEL, 2, 1)
        c.stain(disc(x, y, 14), "#d8e8f0", 0.35)
    c.add(oval(52, 50, 17, 11), Material("#c8b890"), 8, 9, base=4)
    c.add(disc(67, 50, 4), m.lamp("#70ffb0"), 1)


@sprite()
def glass_doors(c: Canvas) -> None:
    c.add(box(4, 6, 96, 96, 3), m.BRASS, 3, 2)
    for left in (9, 52):
        c.add(box(left, 11, left + 39, 94), m.lamp("#f0c8a0"), 0.5)
        glint(c, left, 11, left + 39, 94)
    c.add(line([(44, 44), (44, 66)], 3) | line([(56, 44), (56, 66)], 3), m.IRON, 3)


@sprite()
def roller_door(c: Canvas) -> None:
    c.add(box(3, 6, 97, 96, 2), m.IRON, 3, 2)
    for y in range(12, 84, 10):
        c.add(box(10, y, 90, y + 9, 2), m.STEEL.toned(0.85), 3, 4, base=3)
    for x in range(12, 88, 16):
        c.stain(box(x, 86, x + 8, 94), "#e4c040")


@sprite()
def vault_shutter(c: Canvas) -> None:
    c.add(box(2, 4, 98, 97, 6), m.IRON, 4, 3)
    c.add(box(11, 12, 89, 95, 3), m.STEEL.toned(0.7), 5, 3)
    rivets(c, corners(18, 19, 82, 88), m.IRON, 3.5)
    c.add(box(34, 36, 68, 62).turned(-6), m.PAPER, 0.5)
    c.stain(line([(41, 57), (42, 48), (56, 47), (58, 56)], 2.5) | line([(56, 47), (61, 41)], 3.5), "#a85828")


@sprite()
def roof_ladder(c: Canvas) -> None:
    for y in range(14, 94, 13):
        c.add(line([(32, y), (68, y)], 4), m.STEEL, 2, 2)
    for x in (32, 68):
        c.add(line([(x, 5), (x, 95)], 6), Material("#d8b840", gloss=0.4), 4, 3)


@sprite()
def outfall(c: Canvas) -> None:
    c.add(disc(50, 50, 45), m.STONE.toned(1.2), 8, 6, rough=0.8)
    c.add(disc(50, 50, 33), m.DARKNESS, -4)
    for x in range(26, 80, 12):
        c.add(box(x - 2, 10, x + 2, 90) & disc(50, 50, 35), m.RUST.toned(1.4), 2, 2, base=8)
    c.add(oval(50, 86, 28, 9), m.LINEN, 4, 5, rough=2.5)


@sprite()
def radio_mast(c: Canvas) -> None:
    c.add(line([(28, 94), (50, 12), (72, 94)], 4), m.STEEL, 3, 2)
    c.add(line([(28, 94), (66, 72), (39, 54), (57, 38), (46, 28)], 2.5), m.STEEL.toned(0.8), 2)
    c.add(disc(50, 11, 6), m.lamp("#ff5050"), 2)


@sprite()
def smokers_bench(c: Canvas) -> None:
    for y in (28, 41, 54):
        c.add(box(8, y, 92, y + 10, 2), m.OAK, 6, 2)
    for x in range(16, 88, 7):
        c.add(box(x, 76, x + 2.6, 88), m.LINEN, 1)


@sprite()
def monitors(c: Canvas) -> None:
    c.add(box(4, 8, 96, 92, 3), m.BLACK.toned(1.5), 6, 2)
    for index in range(16):
        x, y = 9 + index % 4 * 21, 12 + index // 4 * 16
        c.add(box(x, y, x + 18, y + 13, 2), m.lamp("#e8c890" if index == 15 else "#6ca898"), 0.5)
    c.add(box(24, 79, 76, 88, 1), m.STEEL, 2, 1)


@sprite()
def bright_patch(c: Canvas) -> None:
    c.add(oval(50, 52, 38, 28) | oval(66, 36, 20, 14), SILVER, 1, 2, rough=3)
    c.stain(oval(42, 54, 5, 12) | oval(57, 52, 5, 12), "#28344c", 0.7)


@sprite()
def likeness(c: Canvas) -> None:
    c.add(oval(50, 80, 42, 14), SILVER.toned(0.7), 2, 5, rough=2)
    c.add(line([(50, 82), (47, 58), (50, 40)], 30, 17), SILVER, 12, 14, rough=1)
    c.add(
        line([(42, 44), (28, 56), (24, 36)], 8, 4) | line([(58, 44), (66, 62), (68, 80)], 8, 3), SILVER, 5, 5
    )
    c.add(oval(52, 22, 11, 15), SILVER.toned(1.15), 10, 11, base=6)
    c.stain(oval(52, 22, 11, 15) & box(53, 0, 99, 99), "#d8a888", 0.9)
    c.stain(oval(57, 20, 2.2, 1.6) | box(53, 29, 58, 30.4), "#20141c")


@sprite()
def steel_lift(c: Canvas) -> None:
    c.add(box(4, 4, 96, 97, 2), m.IRON, 3, 2)
    for left in (11, 51):
        c.add(box(left, 20, left + 38, 95), SILVER, 1, 1)
        glint(c, left, 20, left + 38, 95)
    c.add(polygon([(43, 8), (57, 8), (50, 17)]), m.lamp("#ffc060"), 0.5)


@sprite()
def track_sign(c: Canvas) -> None:
    c.add(line([(46, 16), (46, 94)], 8), m.PINE.toned(0.7), 4, 3)
    c.add(polygon([(10, 22), (72, 22), (92, 39), (72, 56), (10, 56)]), Material("#e0b8a0"), 3, 2, base=6)
    c.stain(line([(20, 33), (68, 33)], 4) | line([(20, 45), (54, 45)], 4), "#583038")


@sprite()
def bright_puddle(c: Canvas) -> None:
    pool = oval(50, 54, 42, 30)
    c.add(pool, SILVER, 1, 2, rough=3)
    c.stain((oval(50, 48, 8, 10) | box(34, 59, 66, 99, 10)) & pool, "#28344c", 0.75)


@sprite()
def grey_cars(c: Canvas) -> None:
    for y in (19, 50, 81):
        c.add(box(10, y - 13, 90, y + 13, 9), Material("#a8a4ac", gloss=0.8), 7, 6)
        c.add(box(26, y - 10, 68, y + 10, 5), m.GLASS.toned(0.6), 3, 3)
        c.add(box(33, y - 9, 57, y + 9, 3), Material("#b8b4bc", gloss=0.8), 2, 2)


@sprite()
def washbasin(c: Canvas) -> None:
    c.add(box(14, 22, 86, 82, 16), m.MARBLE, 8, 4)
    c.add(oval(50, 56, 27, 19), SILVER, -3)
    c.stain(oval(50, 57, 8, 11), "#28344c", 0.7)
    c.add(line([(50, 26), (50, 41)], 7), m.IRON, 4, 3, base=10)


@sprite()
def compacts(c: Canvas) -> None:
    c.add(box(6, 16, 94, 86, 4), m.VELVET.toned(0.8), 6, 2)
    for index in range(6):
        x, y = 23 + index % 3 * 27, 36 + index // 3 * 30
        c.add(disc(x, y, 12), m.BRASS, 2, 2)
        c.add(disc(x, y, 9), SILVER, 0.3)
        c.stain(oval(x, y, 5.5, 1.5 + index % 3), "#883038")


@sprite()
def brown_jars(c: Canvas) -> None:
    c.add(box(4, 40, 96, 90, 3), m.PINE.toned(0.7), 6, 2)
    for x in (22, 50, 78):
        c.add(box(x - 10, 26, x + 10, 70, 6) | box(x - 5, 16, x + 5, 30), Material("#784018", gloss=1), 9, 9)
        c.stain(box(x - 7, 44, x + 7, 58), "#e8dcc0")
