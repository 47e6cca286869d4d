"""Those who are met in the farther halls, and outside the body."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import rivets
from artwork.sets.ring.metals import ALLOY, GUNMETAL, ICE, PLASTER, SKIN, VIOLET
from game.ui.art.agents.figures import cloth

_TONGUE = Material("#9c8c98", "#6c5c6c", (10, 10), 0.3, 0.9)


@sprite(overhead=True)
def plough(c: Canvas) -> None:
    for step in range(6):
        x, y = 22 + step * 13, 12 + step * 6.5
        c.add(line([(x, y + 8), (x + 5, y - 4)], 3, 6).paired(), SKIN, 2, 3)
    c.add(polygon([(6, 14), (30, 16), (96, 50), (30, 84), (6, 86)]), m.RUST, 14, 30, base=4)
    c.add(line([(8, 50), (92, 50)], 5), ALLOY, 3, 3)
    rivets(c, [(14, y) for y in range(22, 84, 11)], ALLOY, 2)


@sprite(overhead=True)
def first_draft(c: Canvas) -> None:
    for x, knee, foot in ((18, 8, 20), (34, 44, 30), (52, 62, 74)):
        c.add(
            line([(x, 42), (knee, 24), (x, 16), (foot, 5)], 7, 4).paired(), m.OAK if x == 34 else SKIN, 3, 3
        )
    c.add(oval(36, 50, 30, 17), Material("#7c5434", "#5a3a24", (3, 30), 0.2, 0.3), 9, 15, base=5)
    c.add(line([(58, 38), (78, 28), (95, 38)], 7, 4), SKIN, 3, 3, base=12)
    c.add(oval(68, 53, 15, 13), SKIN.toned(1.2), 8, 13, base=14)
    c.add(disc(68, 46, 2.6) | disc(74, 52, 3.6) | oval(72, 61, 5, 1.5), m.DARKNESS, 0.1)


@sprite(overhead=True)
def winder(c: Canvas) -> None:
    for angle in (20, 140, 260):
        c.add(line([(50, 50), polar(angle + 20, 30), polar(angle, 47)], 5, 2), m.BRASS.toned(0.7), 2, 3)
    c.add(line([(50, 30), (50, 70)], 8), m.BRASS, 5, 4, base=10)
    c.add(disc(50, 25, 11).outline(7).paired(), m.BRASS, 4, 4, base=14)
    c.add(line([(50, 50), (84, 50)], 6), m.STEEL, 3, 3, base=8)


@sprite(overhead=True)
def operator(c: Canvas) -> None:
    c.add(line(curve([(30, 38), (36, 6), (74, 8), (60, 30), (90, 36)]), 6, 3).paired(), SKIN, 3, 3)
    c.add(line([(88, 36), (98, 39)], 4).paired(), m.BRASS, 2, 2, base=3)
    c.add(oval(26, 50, 13, 20), cloth("#4c3c5c"), 8, 12, base=5)
    c.add(disc(31, 50, 11), SKIN.toned(1.2), 7, 11, base=14)
    c.add(line([(30, 37), (30, 63)], 4) | disc(30, 37, 5).paired(), m.BLACK, 3, 3, base=22)


@sprite(overhead=True)
def taster(c: Canvas) -> None:
    c.add(line(curve([(16, 56), (40, 38), (62, 58), (84, 50)]), 30, 22), _TONGUE, 10, 14)
    for x in range(16, 90, 12):
        c.add(oval(x, c.pick(42, 58), 3, 4.5).outline(2.4), SKIN.toned(1.1), 2, 2)


@sprite(overhead=True)
def lamprey(c: Canvas) -> None:
    body = line(curve([(4, 60), (22, 28), (44, 70), (74, 50)]), 3, 22)
    c.shine(body, ICE, 10, 0.5)
    c.add(body, Material("#9fd8e8", "#4878a0", (6, 30), glow=0.7), 5, 9)
    c.add(disc(78, 50, 16), SKIN.toned(1.2), 5, 9, base=4)
    c.add(disc(80, 50, 10), m.DARKNESS, 0.1)
    rivets(c, [polar(angle, 9, (80, 50)) for angle in range(0, 360, 40)], m.BONE, 1.8)


@sprite(overhead=True)
def gleaner(c: Canvas) -> None:
    wings = polygon([(46, 50), (30, 4), (24, 30), (10, 14), (14, 40), (2, 50)]).paired()
    c.shine(wings, VIOLET, 8, 0.6)
    c.add(wings, m.BLACK, 4, 8, rough=1)
    c.add(line(curve([(40, 50), (56, 40), (68, 50)]), 8, 6), m.BLACK, 4, 4)
    c.add(line([(68, 50), (98, 50)], 8, 1), m.BONE, 3, 3)


@sprite()
def pending(c: Canvas) -> None:
    for x in (22, 36, 64):
        c.add(line([(x + 4, 62), (x - 6, 74), (x, 92)], 5, 3), GUNMETAL.toned(1.7), 3, 3)
    c.add(line([(72, 62), (92, 80)], 4), GUNMETAL.toned(1.7), 3, 3)
    c.add(box(24, 22, 76, 68, 4).turned(7), ALLOY.toned(1.3), 6, 3, base=4)
    c.carve(oval(36, 32, 9, 6), 3, 5, 0.3)
    c.add(box(36, 46, 64, 50), m.DARKNESS, 0.1)
    c.add(box(41, 48, 59, 78).turned(-6), m.PAPER, 1, base=12)


def _standing(c: Canvas, coat: Material, skin: Material) -> None:
    c.add(line([(44, 66), (43, 93)], 8) | line([(56, 66), (58, 93)], 8), coat.toned(0.5), 3, 4)
    c.add(polygon([(36, 30), (64, 30), (68, 74), (32, 74)]), coat, 7, 12, base=3)
    c.add(line([(36, 34), (27, 62)], 8) | line([(64, 34), (76, 56)], 8), coat.toned(0.85), 4, 4, base=6)
    c.add(oval(50, 18, 10, 12), skin, 7, 10, base=8)
    c.add(disc(46, 18, 1.5) | disc(54, 18, 1.5), m.DARKNESS, 0.1)


@sprite()
def searching_mother(c: Canvas) -> None:
    _standing(c, cloth("#8c5c58"), SKIN)
    c.add(box(41, 36, 59, 72, 2), cloth("#3c7c58"), 1, base=12)


@sprite()
def subscriber(c: Canvas) -> None:
    _standing(c, cloth("#8c2c40"), SKIN.toned(0.9))
    c.add(line([(34, 56), (66, 56)], 4), m.BRASS, 2, base=12)


@sprite()
def bare_mind(c: Canvas) -> None:
    c.shine(oval(50, 52, 16, 36), "#ffc890", 14, 0.6)
    _standing(c, Material("#e8c8a0", "#b89878", glow=0.9), Material("#fff0d8", glow=1))


@sprite()
def thin_place(c: Canvas) -> None:
    for angle in range(10, 360, 50):
        split = line([(50, 50), polar(angle + 14, 22), polar(angle, c.pick(34, 47))], 4, 0.8)
        c.shine(split, VIOLET, 7, 0.6)
        c.add(split, m.lamp("#f0e8ff"), 0.2)


@sprite()
def little_earth(c: Canvas) -> None:
    c.add(disc(50, 54, 34), Material("#3c78c0", "#24508c", gloss=0.8), 20, 34)
    for x, y in ((38, 44), (60, 62), (62, 38)):
        c.stain(oval(x, y, 10, 8), "#5c9858", rough=3)
    c.add(line([(52, 50), (78, 10)], 2.5), m.STEEL, 2, base=24)
    c.add(disc(78, 10, 6), m.BRASS, 5, 6, base=24)


@sprite()
def pendulum(c: Canvas) -> None:
    c.add(line([(50, 60), (62, 0)], 5), m.STEEL, 3, 3)
    c.add(disc(50, 62, 33), m.BRASS, 14, 30, base=3)


@sprite()
def spare_sun(c: Canvas) -> None:
    c.add(line([(14, 96), (34, 60), (66, 60), (86, 96)], 6), m.PINE, 3, 3)
    c.shine(disc(50, 44, 34), "#ff8030", 12, 0.8)
    c.add(disc(50, 44, 35), Material("#ffa040", "#a83818", (9, 9), glow=0.9), 10, 30, base=4)


@sprite()
def plaster_mould(c: Canvas) -> None:
    c.add(box(12, 4, 88, 96, 5), PLASTER, 10, 4)
    c.carve(disc(50, 24, 10) | line([(50, 38), (42, 60), (58, 68), (46, 86)], 20, 10), 8, 5, 0.8)


@sprite()
def black_telephone(c: Canvas) -> None:
    c.shine(disc(50, 56, 30), VIOLET, 14, 0.5)
    c.add(polygon([(30, 38), (70, 38), (82, 84), (18, 84)]), GUNMETAL, 10, 8)
    c.add(line(curve([(16, 38), (24, 24), (76, 24), (84, 38)]), 14), GUNMETAL, 6, 7, base=10)
    c.add(disc(50, 63, 11).outline(7), m.PAPER, 2, 2)
