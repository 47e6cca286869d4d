"""People and creatures, from above and facing right. Each has its own outline as well as its own colour."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import rivets, star
from game.ui.art.agents.figures import arm, cloth, feet, head, shirt_front, shoulders

_PALE, _TAN, _BROWN = "#e6b898", "#cd9a70", "#8f5c3c"
_WHITE = "#ece8dc"


def _skirts(c: Canvas, material: Material, reach: float) -> None:
    c.add(oval(40, 50, reach, reach + 3), material.toned(0.78), 8, 16, base=0, rough=0.5)
    for angle in range(100, 270, 23):
        c.carve(line([polar(angle, 10, (42, 50)), polar(angle, reach + 3, (40, 50))], 1, 5), 2, 2.5, 0.35)


def _hood(c: Canvas, material: Material) -> None:
    hood = oval(50, 50, 15, 15) | polygon([(45, 36), (20, 50), (45, 64)])
    c.stain(hood.grown(2), "#0a0810", 0.6, soft=2)
    mask = oval(60, 50, 13, 11.5)
    c.add(mask, Material(_WHITE, gloss=0.4), 6, 10, base=24)
    c.stain(oval(66, 45, 1.9, 3.2).turned(-25).paired(), "#0a0810")
    c.add(hood - oval(72, 50, 13, 14), material, 9, 11, base=26)
    c.carve(line([(25, 50), (56, 50)], 1.4), 1, 1, 0.3)


@sprite(overhead=True)
def cultist(c: Canvas) -> None:
    wool = cloth("#b02a38")
    _skirts(c, wool, 27)
    c.add(polygon([(73, 66), (96, 62), (74, 73)]), m.STEEL.toned(1.25), 2, 3, base=13)
    c.add(line([(74, 63), (75.5, 76)], 3), m.BRASS, 2, base=15)
    arm(c, wool, _PALE, [(45, 27), (54, 23), (66, 33)], 16)
    arm(c, wool, _PALE, [(45, 73), (56, 77), (69, 70)], 16)
    shoulders(c, wool, 29)
    _hood(c, wool.toned(1.25))


@sprite(overhead=True)
def hierophant(c: Canvas) -> None:
    silk = cloth("#6c3a9c")
    _skirts(c, silk, 34)
    c.stain(oval(40, 50, 31, 34).outline(2.6), m.BRASS.colour)
    arm(c, silk, "#d8c4b4", [(45, 27), (56, 17), (72, 18)], 18)
    c.add(line([(46, 91), (86, 77)], 4), m.BRASS, 2, 2, base=11)
    arm(c, silk, "#d8c4b4", [(45, 73), (54, 83), (70, 82)], 18)
    c.add(disc(88, 76, 5.5), m.lamp("#ff6a6a"), 3, base=13)
    c.shine(disc(88, 76, 2), "#ff3048", 10, 0.7)
    shoulders(c, silk, 31)
    for angle in range(-135, 136, 45):
        c.add(line([(48, 50), polar(180 + angle, 27, (48, 50))], 15, 1), m.BRASS.toned(1.15), 3, 4, base=22)
    c.add(oval(59, 50, 10, 9), m.BRASS.toned(1.2), 6, 9, base=26)
    c.add(disc(48, 50, 13), cloth(_WHITE), 8, 13, base=27)
    c.stain(star((48, 50), 9.5, 1.6), "#a01c30")


@sprite(overhead=True)
def guard(c: Canvas) -> None:
    serge = cloth("#5f80b8")
    feet(c)
    arm(c, serge, _TAN, [(45, 26), (60, 28), (76, 47)])
    arm(c, serge, _TAN, [(45, 74), (60, 72), (76, 54)])
    c.add(box(75, 47, 97, 53.5, 1), m.STEEL, 3, 2, base=18)
    shoulders(c, serge, 33, 17)
    c.add(box(31, 25, 58, 31, 2).paired(), Material("#d8d44a", glow=0.25), 1)
    head(c, _TAN, "#241b19", "cropped")
    c.add(oval(56, 50, 9, 11.5), m.BLACK.toned(1.4), 2, 3, base=32)
    c.add(disc(46, 50, 13.5), cloth("#2c3858"), 4, 5, base=34)
    c.stain(disc(46, 50, 12.5).outline(1.6), _WHITE, 0.8)
    c.add(oval(54, 50, 2.6, 4), m.BRASS.toned(1.2), 1.5)


@sprite(overhead=True)
def doorman(c: Canvas) -> None:
    suit = cloth("#74778a")
    c.add(oval(62, 38, 13, 7).paired(), m.BLACK, 4, 5, base=0)
    arm(c, suit, _WHITE, [(44, 22), (62, 22), (76, 44)], 18)
    arm(c, suit, _WHITE, [(44, 78), (62, 78), (76, 56)], 18)
    shoulders(c, suit, 38, 19)
    shirt_front(c, _WHITE)
    c.add(box(37, 14, 52, 27, 4).paired(), m.BRASS.toned(1.1), 2, 2)
    head(c, _TAN, _TAN, "shaved")


@sprite(overhead=True)
def guest(c: Canvas) -> None:
    satin = Material("#2fa08a", "#1f7868", (20, 20), 0.2, 0.5)
    skin = Material(_PALE, gloss=0.2)
    _skirts(c, satin, 26)
    arm(c, skin, _PALE, [(45, 28), (52, 20), (65, 26)], 9.5)
    arm(c, skin, _PALE, [(45, 72), (58, 80), (72, 72)], 9.5)
    c.add(disc(79, 69, 6.5), Material("#e4eef4", gloss=1), 3, 2, base=17)
    c.add(disc(79, 69, 4.4), Material("#c81e48", gloss=1), -0.5)
    shoulders(c, satin.toned(1.1), 27, 14)
    head(c, _PALE, "#c9a050", "bun")
    c.add(line(curve([(59, 38), (68, 50), (59, 62)]), 5), Material("#3a2050", gloss=0.6), 2, 2, base=31)
    c.add(line(curve([(58, 37), (50, 29), (37, 28)]), 6, 1), cloth(_WHITE), 2, 3, base=32)


@sprite(overhead=True)
def cook(c: Canvas) -> None:
    whites = cloth("#cfcabb")
    feet(c)
    c.add(oval(55, 50, 17, 21), cloth("#7f9cb8"), 8, 14, base=6)
    c.add(line([(68, 74), (80, 70)], 4), m.WALNUT, 2, base=13)
    c.add(box(77, 60, 96, 73, 1.5).turned(-16), m.STEEL.toned(1.15), 2, 2, base=13)
    arm(c, whites, _BROWN, [(45, 27), (52, 20), (65, 26)])
    arm(c, whites, _BROWN, [(45, 73), (55, 80), (69, 74)])
    shoulders(c, whites, 31, 17)
    c.add(oval(50, 50, 16, 17), cloth("#c0392f"), 2, 2, base=21)
    head(c, _BROWN, "#241b19", "cropped")
    for angle in range(0, 360, 45):
        c.add(disc(*polar(angle, 8.5, (46, 50)), 6.2), "#f8f6ee", 4, 6, base=34)
    c.add(disc(46, 50, 8), "#f8f6ee", 4, 8, base=36)


@sprite(overhead=True)
def captive(c: Canvas) -> None:
    shift, rope = cloth("#d9d2bc"), Material("#b8863c", "#7c5624", (3, 3), 0.3)
    c.add(oval(22, 43, 10, 4.6).paired(), Material(_TAN), 4, 4, base=0)
    c.add(oval(40, 50, 17, 19), shift.toned(0.75), 8, 12, base=2)
    arm(c, Material(_TAN), _TAN, [(46, 31), (63, 33), (82, 46)], 10)
    arm(c, Material(_TAN), _TAN, [(46, 69), (63, 67), (82, 54)], 10)
    for x in (72, 76):
        c.add(line([(x, 37 + (x - 72) * 0.6), (x, 63 - (x - 72) * 0.6)], 4), rope, 2, 2, base=18)
    c.add(line(curve([(74, 62), (76, 76), (62, 82), (66, 91)]), 3.4), rope, 2, 2, base=3)
    shoulders(c, shift, 25, 13)
    c.stain(oval(42, 70, 6, 4), "#7d0d12", 0.6, rough=1.2)
    head(c, _TAN, "#6a3a20", "bob")
    c.add(line(curve([(54, 37), (64, 50), (54, 63)]), 4.6), cloth(_WHITE), 1.5, 2, base=32)


@sprite(overhead=True)
def handler(c: Canvas) -> None:
    trench = cloth("#dcba7c")
    feet(c)
    c.add(box(56, 66, 84, 88, 1).turned(-14), cloth("#3c5a86"), 2, base=9)
    c.add(box(60, 68, 82, 84).turned(-6), m.PAPER, 1, base=11)
    arm(c, trench, _BROWN, [(45, 27), (50, 21), (63, 26)])
    arm(c, trench, _BROWN, [(45, 73), (50, 81), (63, 79)])
    shoulders(c, trench)
    rivets(c, [(46, 25), (46, 75)], m.BRASS, 2.4)
    head(c, _BROWN, "#6a5440", "hat")


@sprite(overhead=True)
def dog(c: Canvas) -> None:
    tan, saddle = (
        Material(*pair, (16, 3), 0.25, 0.3) for pair in (("#e0a458", "#b87c3c"), ("#4a3c36", "#2c2422"))
    )
    for hip, paw in (((55, 42), (68, 33)), ((55, 58), (60, 68)), ((28, 42), (19, 33)), ((28, 58), (35, 68))):
        c.add(line([hip, paw], 10, 6.5), tan, 4, 4, base=2)
    c.add(line(curve([(22, 50), (11, 51), (5, 41)]), 7, 2.5), tan.toned(0.8), 3, 3, base=9)
    c.add(oval(51, 50, 17, 14) | oval(31, 50, 14, 12) | line([(50, 50), (68, 50)], 17), tan, 10, 13, base=6)
    c.stain(oval(40, 50, 21, 8.5), saddle.colour, 0.95, soft=2.5, rough=0.8)
    c.add(box(61, 40, 66, 60, 2), Material("#d63a2f", gloss=0.4), 2, 2, base=16)
    c.add(line([(78, 50), (92, 50)], 12, 8), saddle.toned(1.4), 5, 5, base=14)
    c.add(oval(75, 50, 10, 10), tan.toned(1.1), 7, 10, base=15)
    c.add(polygon([(68, 45), (64, 33), (76, 42)]).grown(0.8).paired(), saddle.toned(1.3), 3, 3, base=20)
    c.add(disc(94, 50, 3), m.BLACK, 2, 3, base=18)
    c.add(oval(81, 45.5, 2, 1.5).paired(), m.lamp("#ffe27a"), 0.5)


@sprite(overhead=True)
def shade(c: Canvas) -> None:
    smoke = Material("#261e40", "#0a0814", (24, 6), 0.15, 0.0)
    body = oval(50, 50, 15, 25)
    for y, end, sway in ((33, 17, -5), (42, 8, -3), (50, 4, 3), (58, 10, 3), (67, 19, 5)):
        body |= line(curve([(48, y), (35, y - sway * 0.4), (24, y + sway), (end, y + sway * 1.6)]), 14, 0.6)
    reach = line(curve([(50, 30), (60, 15), (77, 24)]), 11, 4.5)
    for tip in ((93, 21), (93, 31), (85, 38)):
        reach |= line([(76, 24), tip], 4, 0.6)
    body |= reach.paired()
    c.stain(body.grown(1.6), "#a58cff", 0.75, soft=2.6)
    c.add(body, smoke, 6, 8, base=0)
    c.stain(body.outline(1.3), "#cfc4ff", 0.7)
    c.add(oval(60, 50, 15, 12), smoke.toned(1.5), 9, 12, base=6)
    eyes = oval(66, 44, 4.4, 2.2).turned(35).paired()
    c.add(eyes, m.lamp("#eaffff"), 0.3)
    c.shine(eyes, "#9fe8ff", 6, 0.5)
