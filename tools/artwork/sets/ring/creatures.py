"""What moves on the ring, from above and facing right."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import rivets
from artwork.sets.ring.metals import ALLOY, ENAMEL, GREEN, GUNMETAL, HAZARD, ICE, RED, SKIN
from game.ui.art.agents.figures import arm, cloth, feet, head, shirt_front, shoulders

_COAT = cloth("#9a9c94")
_HAIR = Material("#d4d6da", "#8c9098", (2, 40), 0.25, 0.2)


@sprite(overhead=True)
def heir(c: Canvas) -> None:
    for y, reach in ((30, 9), (41, 3), (52, 7), (62, 2), (72, 10)):
        c.add(line(curve([(36, y), (20, y + 4), (reach, y - 2)]), 13, 1), _COAT.toned(0.6), 3, 4, base=0)
    for side in (-1, 1):
        elbow, wrist = (54, 50 + side * 36), (76, 50 + side * 21)
        c.add(line([(36, 50 + side * 24), elbow, wrist], 14, 9), _COAT, 5, 6, base=8)
        c.add(disc(*elbow, 5), m.DARKNESS, 0.1, rough=0.8)
        for spread in (-58, -30, -4, 24):
            c.add(line([wrist, polar(side * spread, 20, wrist)], 4.6, 2.2), SKIN.toned(1.2), 2, 2, base=12)
    c.add(oval(36, 50, 15, 29), _COAT, 8, 12, base=13)
    c.add(line([(27, 30), (32, 42), (25, 56), (30, 68)], 4, 1), m.DARKNESS, 0.1, rough=0.7)
    c.add(disc(42, 52, 15), _HAIR.crosswise(), 8, 14, base=22)
    # Its face is tipped up, at whoever is looking.
    c.add(oval(49, 52, 12, 10.5), SKIN.toned(1.25), 5, 10, base=29)
    c.add(oval(47, 47, 2.8, 3).paired(52) | oval(56, 52, 1.6, 3.6), m.DARKNESS, 0.1)


@sprite()
def heir_face(c: Canvas) -> None:
    c.add(oval(50, 104, 46, 26), _COAT.toned(0.7), 6, 14)
    c.add(box(40, 66, 60, 88, 6), SKIN.toned(0.6), 4, 8, base=3)
    c.add(oval(50, 40, 31, 36).turned(7), _HAIR.toned(0.8), 6, 16, base=3, rough=0.9)
    c.add(oval(50, 47, 22.5, 30).turned(7), SKIN, 12, 22, base=8)
    c.carve(line([(51, 42), (49, 57)], 4, 8), -3.5, 4, 0)
    for x, y, droop in ((41, 41, 3.2), (60, 45, 4.8)):
        c.carve(oval(x, y, 8.5, 7), 2.5, 6, 0.3)
        c.add(oval(x, y, 5.2, droop), m.DARKNESS, 0.1)
        c.add(line(curve([(x - 6, y - 7), (x, y - 10), (x + 6, y - 7)]), 1.5), _HAIR.toned(0.6), 0.5)
    c.add(line(curve([(37, 61), (46, 68), (54, 67), (59, 64)]), 1.4, 2.6), m.DARKNESS, 0.1)
    for tear in ([(61, 50), (64, 57), (62, 62), (65, 68)], [(47, 18), (45, 25), (48, 31)]):
        c.add(line(tear, 2.6, 0.5), m.DARKNESS, 0.1, rough=0.3)
    for y in (52, 58, 64):
        c.add(line([(22, y + 14), (27, y + 2), (36, y - 2)], 5, 3.4), SKIN.toned(0.9), 2, 2.5, base=20)
    c.add(line([(22, 72), (18, 104)], 12, 16), SKIN.toned(0.85), 4, 7, base=18)


@sprite(overhead=True)
def filer(c: Canvas) -> None:
    for x, lean in ((20, -12), (36, -3), (52, 6)):
        c.add(line([(x, 34), (x + lean / 2, 14), (x + lean, 6)], 6, 3).paired(), GUNMETAL.toned(1.6), 3, 3)
    c.add(line([(56, 34), (74, 22), (88, 30)], 6).paired(), ALLOY, 3, 3, base=8)
    c.add(line([(82, 27), (92, 37)], 12).paired(), cloth("#e4d8c0"), 5, 6, base=10)
    c.add(box(10, 28, 66, 72, 4), ALLOY.toned(1.35), 6, 3, base=10)
    for x in (15, 31, 47):
        c.carve(box(x, 33, x + 13, 67, 1.5).outline(1.6), 1.5, 1, 0.6)
        c.add(line([(x + 6.5, 44), (x + 6.5, 56)], 3), GUNMETAL, 2)
    c.add(box(64, 38, 72, 62, 3), m.lamp("#e0f4ff"), 1, base=14)
    c.shine(box(66, 40, 72, 60), ICE, 14, 0.6)


@sprite(overhead=True)
def dredge(c: Canvas) -> None:
    hide = Material("#9db4b0", "#5f7c80", (12, 12), 0.3, 0.9)
    for reach in (47, 38):
        c.stain(oval(48, 50, reach, reach * 0.8).outline(1.5), "#9fd0dc", 0.35)
    for x, y, girth in ((8, 58, 5), (17, 54, 9), (28, 50, 13), (41, 49, 16), (55, 50, 18)):
        c.add(oval(x, y, girth * 0.7 + 2, girth), hide, girth / 2, girth * 0.8, base=x / 10)
        c.add(line([(x - 4, y), (x + 4, y)], 2, 4), m.BONE, 2, 2)
    for y in range(14, 87, 12):
        back = abs(y - 50) / 4
        c.add(line([(72 - back, y), (97 - back, y + (y - 50) / 9)], 6, 1.2), m.BONE, 3, 3, base=8)
    c.add(line(curve([(61, 12), (75, 50), (61, 88)]), 11), hide.toned(0.8), 5, 5, base=10)


@sprite(overhead=True)
def extra(c: Canvas) -> None:
    cardigan, plaster = cloth("#d8a838"), "#f4ece4"
    feet(c)
    arm(c, cardigan, plaster, [(45, 74), (62, 72), (84, 60)])
    arm(c, cardigan, plaster, [(45, 26), (54, 15), (68, 14)])
    for angle in (-60, -25, 5, 35):
        c.add(line([(70, 14), polar(angle, 13, (70, 14))], 4), plaster, 2, 2, base=18)
    shoulders(c, cardigan)
    shirt_front(c, "#ece8dc")
    head(c, plaster, plaster, "shaved")
    c.stain(line([(36, 50), (64, 50)], 1.3), "#5a5048", 0.8)
    c.stain(disc(58, 44, 2.2).paired(), "#1a1a24")


@sprite(overhead=True)
def lens(c: Canvas) -> None:
    c.add(box(22, 8, 58, 20, 4).paired(), GUNMETAL.toned(1.5), 4, 3)
    c.add(line(curve([(16, 50), (8, 40), (2, 56)]), 4), RED, 2, 2)
    c.add(disc(48, 50, 36), ALLOY, 5, 4, base=3)
    rivets(c, [polar(angle, 33, (48, 50)) for angle in range(0, 360, 30)], GUNMETAL, 1.8)
    c.add(disc(48, 50, 29), ENAMEL.toned(1.1), 14, 29, base=8)
    c.add(oval(61, 50, 15, 18), Material(RED, "#8c1c1c", (3, 3), glow=0.7), 1, 3)
    c.add(oval(64, 50, 7.5, 10), m.DARKNESS, 0.2)
    c.stain(disc(59, 43, 2.6), "#ffffff", 0.9)


@sprite(overhead=True)
def reader(c: Canvas) -> None:
    for angle in (18, 44, 72, 102, 132, 158):
        knuckle = polar(angle + 10, 28, (46, 50))
        tip = polar(angle - 12, 47, (48, 50))
        c.add(line([(46, 50), knuckle, tip], 8, 3).paired(), SKIN.toned(1.1), 3, 3, base=2)
        c.add(disc(*knuckle, 4).paired(), SKIN.toned(1.2), 3, 4, base=3)
        c.add(disc(*tip, 2.2).paired(), m.lamp(GREEN), 1)
    c.add(line([(62, 50), (98, 50)], 6, 0.8), m.STEEL, 3, 3, base=8)
    c.add(oval(44, 50, 24, 14), Material("#2c3836", gloss=0.5), 8, 12, base=7)
    for y, half in ((42, 11), (47, 18), (52, 16), (57, 12)):
        c.add(box(44 - half, y, 44 + half * 0.8, y + 2), m.lamp(GREEN), 0.1)


@sprite(overhead=True)
def welder(c: Canvas) -> None:
    for x, lean in ((30, -16), (42, -4), (52, 10)):
        c.add(line([(x, 40), (x + lean / 3, 22), (x + lean, 15)], 6, 2).paired(), ALLOY.toned(1.2), 3, 3)
    c.add(line([(56, 40), (72, 34), (83, 46)], 7, 2).paired(), ALLOY.toned(1.3), 3, 3, base=4)
    c.add(oval(42, 50, 21, 18), HAZARD.toned(1.1), 9, 14, base=5)
    c.carve(line([(34, 34), (34, 66)], 2) | line([(46, 33), (46, 67)], 2), 1.5, 1, 0.6)
    c.add(disc(85, 50, 4), m.lamp("#ffffff"), 1)
    c.shine(disc(85, 50, 3), ICE, 13, 0.9)


@sprite(overhead=True)
def boarder(c: Canvas) -> None:
    armour = Material("#b0483c", "#8a342e", (20, 20), 0.05, 0.5)
    c.add(box(14, 32, 36, 68, 6), ALLOY, 7, 6, base=10)
    c.add(line([(72, 86), (80, 16)], 5), GUNMETAL.toned(1.6), 2, 2.5, base=9)
    c.add(polygon([(78, 16), (95, 8), (97, 36), (77, 28)]), m.STEEL.toned(1.2), 2, 3, base=11)
    arm(c, armour, "#40444e", [(45, 25), (60, 25), (76, 42)], 17)
    arm(c, armour, "#40444e", [(45, 75), (58, 80), (73, 70)], 17)
    shoulders(c, armour, 35, 18)
    c.add(disc(50, 50, 17), ENAMEL, 9, 16, base=22)
    c.add(disc(50, 50, 15.5) & oval(68, 50, 13, 14), m.BRASS, 1, 2)
