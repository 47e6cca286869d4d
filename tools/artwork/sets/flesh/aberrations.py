"""What hunts in the copy, from above and facing right. Each is paler or darker than the meat."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import long_bone, sheet
from artwork.sets.flesh.tissue import ENAMEL, GUM, PALLOR, SKIN, eye, fang, hand, mouth
from game.ui.art.agents.figures import arm, cloth, feet, head, shoulders

_FUR = Material("#8c8c94", "#54545c", (16, 2.5), 0.3, 0.2)
_WHITE = Material("#f4f4ec", "#c8d4d8", (14, 14), 0.3, 1)


def _muzzle(c: Canvas, x: float, fur: Material, size: float) -> None:
    c.add(
        polygon([(x - 2, 44), (x - size, 50 - size * 1.7), (x + 7, 41)]).grown(1).paired(), fur, 3, 3, base=30
    )
    c.add(oval(x + size * 1.5, 50, size, size * 0.55), m.BLOOD, 1, base=24)
    for step in range(4):
        along = x + size * (1 + step * 0.42)
        for side in (-1, 1):
            fang(c, (along, 50 + side * size * 0.35), (along + 2, 50 + side * size * 0.85), 3.6, 26)
    c.add(
        disc(x, 50, size) | line([(x, 50), (x + size * 2.2, 50)], size * 1.1, size * 0.6), fur, 7, 9, base=28
    )
    c.add(disc(x + size * 2.3, 50, 3), m.BLACK, 2, 3)
    c.add(oval(x + size * 0.6, 50 - size * 0.45, 3, 1.8).turned(25).paired(), m.lamp("#ffe040"), 0.5)


@sprite(overhead=True)
def mother(c: Canvas) -> None:
    for angle in (-150, -108, -66, -26, 26, 66, 108, 150):
        elbow, wrist = polar(angle * 1.12, 30, (46, 50)), polar(angle * 0.9, 37, (48, 50))
        c.add(line(curve([(46, 50), elbow, wrist]), 10, 5), PALLOR, 4, 4, base=4)
        hand(c, wrist, angle * 0.7, 8, PALLOR.toned(1.08), 6)
    c.add(oval(44, 50, 21, 24), cloth("#58a8b8"), 10, 16, base=8, rough=0.6)
    for angle in range(0, 360, 40):
        c.stain(disc(*polar(angle, 17, (44, 50)), 2.2), "#f8f0d0")
    c.add(oval(55, 50, 12, 12), PALLOR, 8, 12, base=20)
    for angle in range(80, 300, 36):
        c.add(disc(*polar(angle, 9, (50, 50)), 5.6), Material("#e0b848", gloss=0.5), 4, 5, base=27)
    c.stain(line(curve([(58, 41), (68, 50), (58, 59)]), 3), "#c01028")


@sprite(overhead=True)
def night_sister(c: Canvas) -> None:
    for y, bow in ((10, 14), (30, 24), (50, 44), (70, 76), (90, 86)):
        tip = 92 - abs(y - 50) * 0.35
        c.add(
            line(curve([(50, 50), (64, bow), (tip - 8, y)]), 4), Material("#f0c850", glow=0.5), 2, 2, base=10
        )
        c.add(line([(tip - 9, y), (tip + 5, y)], 3.4, 0.5), m.STEEL.toned(1.3), 2, 2, base=11)
    c.add(polygon([(50, 24), (8, 20), (20, 50), (8, 80), (50, 76)]).grown(2), cloth("#22305c"), 6, 10, base=4)
    shoulders(c, cloth("#34488c"), 26, 13)
    c.add(oval(55, 50, 11, 10), PALLOR, 6, 10, base=22)
    c.add(polygon([(56, 38), (34, 27), (38, 50), (34, 73), (56, 62)]).grown(1), _WHITE, 4, 4, base=30)
    c.stain(box(40, 48, 54, 52) | box(45, 43, 49, 57), "#d01828")


@sprite(overhead=True)
def dog_walker(c: Canvas) -> None:
    hide = Material("#e0b070", "#b87c3c", (16, 3), 0.25, 0.4)
    for hip, paw in (((62, 44), (72, 24)), ((62, 56), (68, 78)), ((52, 44), (46, 26)), ((52, 56), (50, 76))):
        c.add(line([hip, paw], 9, 5), PALLOR, 4, 4, base=2)
        hand(c, paw, 0, 6, PALLOR, 3)
    c.add(line([(20, 34), (10, 16), (4, 24)], 9, 7).paired(), cloth("#3c7c54"), 4, 4, base=2)
    c.add(oval(20, 50, 13, 22), cloth("#4c9c68"), 8, 12, base=6)
    c.add(line(curve([(24, 50), (34, 40), (42, 58), (52, 50)]), 9), GUM.toned(1.15), 4, 4, base=14)
    c.add(disc(15, 50, 10), PALLOR, 7, 10, base=16)
    c.add(oval(13, 50, 4, 5), m.DARKNESS, -1)
    c.add(oval(58, 50, 15, 13), hide, 9, 12, base=10)
    _muzzle(c, 72, hide, 10)


@sprite(overhead=True)
def mr_wolf(c: Canvas) -> None:
    gown = cloth("#2c2c3c")
    c.add(polygon([(48, 16), (6, 8), (16, 34), (3, 50), (16, 66), (6, 92), (48, 84)]), gown, 8, 12, base=0)
    for side in (-1, 1):
        c.add(line([(42, 50 + side * 26), (66, 50 + side * 35)], 17, 12), gown.toned(1.3), 6, 7, base=10)
        hand(c, (74, 50 + side * 35), side * -10, 12, _FUR.toned(1.3), 12)
    shoulders(c, gown.toned(1.4), 33, 17)
    c.add(oval(52, 50, 12, 19), _WHITE, 2, 2, base=22)
    _muzzle(c, 58, _FUR.toned(1.35), 15)


@sprite(overhead=True)
def headmaster(c: Canvas) -> None:
    """Faces left, so that on the map he has his back to the room."""
    gown = cloth("#2c2c3c")
    c.add(polygon([(40, 18), (88, 24), (80, 50), (88, 76), (40, 82)]).grown(2), gown, 8, 12, base=0)
    c.add(line([(44, 24), (66, 30), (70, 46)], 14, 10).paired(), gown.toned(1.5), 6, 7, base=10)
    hand(c, (71, 50), 0, 9, _FUR.toned(1.3), 18)
    shoulders(c, gown.toned(1.4), 33, 17)
    c.add(oval(42, 50, 13, 18), _WHITE, 2, 2, base=22)
    c.add(
        polygon([(34, 44), (48, 26), (28, 38)]).grown(1).paired() | disc(32, 50, 15),
        _FUR.toned(1.3),
        7,
        9,
        base=28,
    )


@sprite(overhead=True)
def porter(c: Canvas) -> None:
    for x in (12, 58):
        c.add(box(x - 7, 16, x + 7, 25, 3).paired(), m.BLACK, 4, 3, base=0)
    c.add(box(4, 24, 68, 76, 4), m.STEEL.toned(1.1), 3, 2, base=6)
    c.add(box(9, 29, 64, 71, 9), m.MEAT, 6, 10, rough=1.5)
    for x in range(14, 50, 8):
        c.add(line(curve([(x + 3, 31), (x - 2, 50), (x + 3, 69)]), 3), m.BONE, 2, 2)
    for side in (-1, 1):
        c.add(
            line(curve([(60, 50 + side * 18), (72, 50 + side * 40), (84, 50 + side * 32)]), 11, 7),
            PALLOR,
            4,
            5,
            base=12,
        )
        hand(c, (86, 50 + side * 31), side * -20, 9, PALLOR, 12)
    c.add(oval(60, 50, 13, 25), cloth("#68b0a0"), 8, 12, base=16)
    c.add(oval(68, 33, 7, 10).paired(), GUM.toned(1.2), 3, 3, base=26)
    c.carve(oval(69, 33, 3, 6).paired(), 3, 2, 0.6)
    c.add(oval(71, 50, 13, 11), PALLOR.toned(1.05), 8, 11, base=27)


@sprite(overhead=True)
def angler(c: Canvas) -> None:
    c.add(disc(46, 50, 41), Material("#5c3444", "#3c1c2c", (8, 8), 0.6, 0.8), 8, 16, rough=2)
    c.add(disc(48, 50, 32), GUM, 3, 5)
    c.add(disc(48, 50, 26), m.DARKNESS, -3)
    for angle in range(0, 360, 24):
        fang(c, polar(angle, 31, (48, 50)), polar(angle + 8, c.pick(8, 17), (48, 50)), 7, 12)
    c.add(line(curve([(10, 46), (30, 4), (76, 8), (86, 34)]), 5, 2), PALLOR, 2, 2, base=20)
    c.add(disc(86, 38, 6), m.lamp("#ffe9a0"), 2, base=20)
    c.shine(disc(86, 38, 3), "#ffd060", 12, 0.7)


@sprite(overhead=True)
def infant(c: Canvas) -> None:
    duffel = cloth("#aab0bc")
    c.add(oval(64, 42, 9, 5) | oval(28, 59, 9, 5), Material("#d02030", gloss=0.9), 4, 4, base=0)
    for side in (-1, 1):
        c.add(line([(46, 50 + side * 15), (70, 50 + side * 21)], 11, 9), duffel, 5, 5, base=10)
        hand(c, (76, 50 + side * 22), side * 10, 8, PALLOR, 11)
    c.add(oval(44, 50, 14, 21), duffel, 8, 12, base=10)
    c.add(disc(50, 50, 15) | polygon([(44, 38), (24, 50), (44, 62)]), duffel.toned(1.2), 8, 12, base=20)
    c.add(oval(59, 50, 7, 10), m.DARKNESS, -1)
    c.add(oval(60, 50, 4, 6.5), GUM.toned(1.2), 2, 4)


@sprite(overhead=True)
def choir(c: Canvas) -> None:
    c.shine(disc(50, 50, 30).outline(16), "#9c7cff", 14, 0.45)
    for angle in range(0, 360, 60):
        x, y = polar(angle, 31)
        c.add(oval(x, y, 13, 15), Material("#d8ccff", "#a890e0", gloss=0.8, glow=0.5), 4, 6, base=0)
        c.add(oval(x, y, 7.5, 10), m.DARKNESS, -2)
        for across in (-4, 0, 4):
            tooth = line([(x + across, y - 9), (x + across, y - 3)], 3.6, 0.8)
            c.add(tooth.paired(y), m.lamp("#fffbe8"), 1)


@sprite(overhead=True)
def mender(c: Canvas) -> None:
    for angle in (-158, -112, -64, 64, 112, 158):
        knee = polar(angle * 0.88, 33, (44, 50))
        c.add(line([(44, 50), knee], 7, 4.5), _WHITE, 3, 3, base=10)
        c.add(line([knee, polar(angle * 1.04, 46, (48, 50))], 4.5, 0.8), m.STEEL.toned(1.3), 2, 2, base=8)
    for x, y, size in ((28, 50, 15), (42, 41, 12), (42, 60, 12), (56, 50, 14)):
        c.add(disc(x, y, size), _WHITE, 10, size, base=14, rough=1)
    c.stain(oval(38, 50, 9, 6), "#8c78b8", 0.6, soft=3, rough=2)
    c.add(line([(64, 43), (80, 36), (98, 49)], 6, 0.8).paired(), m.STEEL.toned(1.35), 3, 3, base=20)
    c.add(line(curve([(80, 36), (70, 20), (88, 12), (92, 30)]), 2), m.lamp("#ff3040"), 1, base=24)


@sprite(overhead=True)
def understudy(c: Canvas) -> None:
    """An agent's own outline, half coloured in."""
    raw = Material("#c83c48", "#8c1c2c", (30, 2.5), 0.3, 1)
    feet(c)
    arm(c, raw, "#c83c48", [(45, 24), (57, 20), (74, 30)])
    arm(c, cloth("#a8b4cc"), "#e6b898", [(45, 76), (50, 81), (63, 78)])
    shoulders(c, cloth("#a8b4cc"), 32)
    c.add(line([(45, 27), (45, 44)], 25), raw, 3, 6, rough=1)
    head(c, "#e6b898", "#35241c", "cropped")
    c.add(oval(52, 50, 16, 13.5) & box(0, 0, 100, 50), raw, 1, 2)
    eye(c, 60, 43, 5)


@sprite(overhead=True)
def neighbour(c: Canvas) -> None:
    for y in (32, 42, 58, 68):
        c.add(line([(44, y), (6, 50 + (y - 50) * 0.4)], 2.4, 1.2), ENAMEL, 1, 1, base=8)
    jumper = cloth("#e8d060")
    arm(c, jumper, "#f0c8a8", [(45, 26), (52, 14), (66, 10)])
    c.add(
        line(curve([(66, 72), (84, 72), (84, 54), (96, 52)]), 6),
        Material("#48a860", gloss=0.9),
        3,
        3,
        base=10,
    )
    arm(c, jumper, "#f0c8a8", [(45, 74), (56, 77), (69, 72)])
    shoulders(c, jumper)
    c.add(oval(37, 50, 8, 25), m.BLOOD, -2, 3, rough=1)
    c.add(oval(54, 50, 14, 13), Material("#f0c8a8", gloss=0.9), 8, 12, base=24)
    c.add(oval(47, 50, 8, 10), m.DARKNESS, -2)
    c.stain(line(curve([(60, 41), (68, 50), (60, 59)]), 3.2), "#ffffff")


@sprite(overhead=True)
def faithful(c: Canvas) -> None:
    c.add(oval(36, 50, 31, 36), SKIN, 5, 12, base=0, rough=3)
    robe = cloth("#4c2c70")
    c.add(oval(40, 50, 24, 26), robe, 10, 16, base=4, rough=0.8)
    c.add(line([(48, 30), (66, 34), (78, 47)], 14, 9).paired(), robe.toned(1.3), 5, 6, base=14)
    c.add(oval(82, 50, 9, 5), PALLOR, 4, 4, base=18)
    c.add(line([(84, 50), (99, 50)], 5, 0.6), m.STEEL.toned(1.3), 2, 2, base=22)
    c.add(disc(52, 50, 14) | polygon([(46, 38), (24, 50), (46, 62)]), robe.toned(1.55), 8, 12, base=20)
    c.stain(disc(50, 50, 7).outline(2.4), m.BRASS.colour)


@sprite(overhead=True)
def gull(c: Canvas) -> None:
    for side in (-1, 1):
        long_bone(c, (50, 50), (52, 50 + side * 18), 6, 4)
        hand(c, (48, 50 + side * 24), side * 112, 17, _WHITE, 6)
    c.add(polygon([(58, 44), (86, 50), (58, 56)]), Material("#f0b828", gloss=0.7), 3, 3, base=10)
    c.add(line(curve([(44, 50), (28, 46), (16, 54)]), 5, 1), m.MEAT, 2, 2, base=6)
    eye(c, 52, 50, 12, "#e0a020")


@sprite()
def registrar(c: Canvas) -> None:
    c.add(box(4, 6, 96, 90, 5), m.BONE.toned(0.85), 6, 3)
    c.add(box(11, 12, 89, 62, 4), m.DARKNESS, -2)
    mouth(c, 50, 76, 26, 3, 8)
    for x, angle in ((32, -70), (68, -110)):
        c.add(line([(x, 60), (x, 44)], 9), PALLOR, 3, 4, base=4)
        hand(c, (x, 40), angle, 13, PALLOR, 5)
    sheet(c, 50, 54, 8, 80)
