"""Ways in and out."""

from artwork import Canvas, Material, box, curve, disc, doorway, line, oval, polygon, sprite
from artwork import materials as m
from artwork.sets.flesh.tissue import ENAMEL, GUM, LIVER, PALLOR, eye, fang, mouth


def _frame(c: Canvas, material: Material = m.BONE) -> None:
    c.add(line(curve([(6, 100), (5, 4), (50, 7), (95, 4), (94, 100)], 3), 13), material, 5, 6, base=6)


@doorway
def skin_door(c: Canvas, is_open: bool) -> None:
    if is_open:
        c.add(line(curve([(24, 14), (14, 56), (20, 96)]), 18, 12), PALLOR, 5, 8, base=2)
    else:
        c.add(box(10, 10, 90, 98, 4), PALLOR, 4, 8, base=0)
        for left, top in ((20, 22), (54, 22), (20, 62), (54, 62)):
            c.stain(box(left, top, left + 26, top + 28, 5).outline(2.4), "#a84858", 0.8, rough=0.4)
        c.add(disc(80, 56, 5.5), GUM, 4, 5)
    _frame(c)


@doorway
def skin_door_side(c: Canvas, is_open: bool) -> None:
    c.add(box(44, 10, 96, 24, 2) if is_open else box(37, 8, 63, 92, 2), PALLOR, 6, 3, base=4)
    for y in () if is_open else (20, 54):
        c.stain(box(44, y, 56, y + 26, 2).outline(2.4), "#a84858", 0.8, rough=0.4)
    c.add(box(24, -3, 76, 11, 6).paired(), m.BONE, 4, 4, base=10)


@doorway
def valve(c: Canvas, is_open: bool) -> None:
    for top in (True, False):
        reach = 14 if is_open else 44
        lip = oval(50, 0, 34, reach)
        c.add(lip if top else lip.flipped(), GUM, 10, 14, base=2)
        for x in range(32, 70, 9):
            root, tip = reach - 6 - abs(x - 50) * 0.3, reach + 9 - abs(x - 50) * 0.3
            fang(c, (x, root if top else 100 - root), (x + 2, tip if top else 100 - tip), 8, 12)


@doorway
def lashes(c: Canvas, is_open: bool) -> None:
    c.add(line([(50, 6), (50, 94)], 14), GUM, 4, 6)
    for y in (10, 90) if is_open else range(10, 100, 16):
        c.add(line(curve([(50, y), (30, y - 4), (6, y + 5)]), 10, 1), m.BLACK.toned(1.3), 4, 4, base=6)
        c.add(line(curve([(50, y), (70, y - 4), (94, y + 5)]), 10, 1), m.BLACK.toned(1.3), 4, 4, base=6)


def _double_doors(c: Canvas, paint: str) -> None:
    for left in (10, 51):
        c.add(box(left, 10, left + 39, 98, 6), Material(paint, "#a86060", (30, 30), 0.2, 0.7), 4, 5, base=0)
        c.add(line([(50 + (left - 30) * 0.35, 62), (50 + (left - 30) * 0.35, 78)], 4), ENAMEL, 3, 2)
    _frame(c)


@sprite()
def school_doors(c: Canvas) -> None:
    _double_doors(c, "#e0b838")
    for x in (30, 70):
        eye(c, x, 38, 11)


@sprite()
def hospital_doors(c: Canvas) -> None:
    _double_doors(c, "#d0e0d8")
    c.add(box(32, 32, 68, 44, 3) | box(44, 20, 56, 56, 3), m.BLOOD.toned(1.5), 2, 2, base=5, rough=0.5)


@sprite()
def church_doors(c: Canvas) -> None:
    _double_doors(c, "#54348c")
    c.add(disc(50, 38, 15).outline(5) - box(54, 18, 70, 34), m.BRASS, 2, 2, base=5)


@sprite()
def shut_room(c: Canvas) -> None:
    """The only door that is made of wood."""
    c.add(box(10, 10, 90, 98), Material("#e8e4d8", "#d0c8b8", (3, 40), 0.03, 0.3), 3, 1)
    c.carve(box(22, 52, 78, 90).outline(2), 1, 1, 0.3)
    for x, colour in zip(
        range(26, 80, 12), ("#d04040", "#e0b030", "#4080c0", "#50a060", "#d04040"), strict=True
    ):
        c.add(box(x - 4, 26, x + 4, 38, 2).turned(c.pick(-14, 14)), colour, 2)
    c.add(disc(82, 56, 4.5), m.BRASS, 4, 4)
    _frame(c, m.MEAT)


@sprite()
def way_out(c: Canvas) -> None:
    c.add(box(8, 8, 92, 98, 8), Material("#f0a088", "#c86860", (40, 40), glow=0.8), 0)
    c.stain(line([(34, 48), (50, 66), (66, 48)], 8), "#5c1018", 0.8)
    _frame(c)


@sprite()
def lift(c: Canvas) -> None:
    c.add(box(10, 10, 90, 98), m.DARKNESS, 0)
    for left in (10, 53):
        c.add(box(left, 24, left + 37, 98, 3), m.STEEL.crosswise(), 3, 2, base=0)
    for y in range(30, 98, 9):
        fang(c, (45, y), (52, y + 2), 6, 3)
    _frame(c, GUM)
    c.add(disc(40, 17, 4) | disc(60, 17, 4), m.lamp("#ffd060"), 1, base=12)


@sprite()
def confessional(c: Canvas) -> None:
    c.add(box(10, 6, 90, 94, 26), LIVER.toned(1.6), 10, 8)
    mouth(c, 50, 42, 24, 17, 7)
    c.add(box(22, 68, 78, 92, 5), m.VELVET, 3, 5)
    _frame(c)


@sprite()
def clenched_road(c: Canvas) -> None:
    """The road, gritting its teeth."""
    c.add(line(curve([(22, 2), (44, 50), (22, 98)]), 26), GUM, 8, 12, rough=0.6)
    c.add(line(curve([(78, 2), (98, 50), (78, 98)]), 30), GUM, 8, 14, rough=0.6)
    for y in range(8, 100, 12):
        bow = 11 - ((y - 50) / 14) ** 2
        for left in (31 + bow, 51 + bow):
            c.add(box(left - 4, y - 5.6, left + 15.5, y + 5.6, 4), ENAMEL, 4, 5, base=8, rough=0.2)


@sprite()
def lighthouse_door(c: Canvas) -> None:
    c.add(box(16, 6, 84, 96, 5), m.IRON.toned(0.3 + 1.5), 6, 2)
    c.carve(box(25, 15, 75, 92, 4).outline(2.4), 2, 1, 0.6)
    c.add(disc(50, 38, 13), m.lamp("#d0ecff"), 1)
    c.shine(disc(50, 38, 8), "#a0d4ff", 24, 0.5)


@sprite()
def morning_door(c: Canvas) -> None:
    c.add(box(22, 8, 78, 94), m.lamp("#8cc8f8"), 0.2)
    c.add(box(22, 62, 78, 94), m.lamp("#68b848"), 0.2)
    c.add(disc(62, 28, 9), m.lamp("#fff8c0"), 0.2)
    c.add(box(20, 6, 80, 96).outline(6) | box(18, 8, 36, 96), m.PINE, 3, 2, base=3)
    c.shine(box(40, 20, 70, 80), "#ffe890", 26, 0.3)


@sprite()
def cold_door(c: Canvas) -> None:
    gap = polygon(
        [(20, 8), (48, 12), (76, 3), (72, 40), (82, 58), (76, 96), (50, 90), (24, 97), (28, 62), (17, 40)]
    )
    c.add(gap, m.DARKNESS, 0.2, rough=0.8)
    c.stain(gap.outline(1.6), "#5878b0", 0.9, rough=0.8)
    for x, y in ((40, 30), (62, 52), (46, 72)):
        c.add(disc(x, y, 0.7), m.lamp("#d0e4ff"), 0.1)
