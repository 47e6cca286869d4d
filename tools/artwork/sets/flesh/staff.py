"""What works in the town's amenities, from above and facing right."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import sheet
from artwork.sets.flesh.tissue import ENAMEL, GUM, PALLOR, eye, fang, hand, roots
from game.ui.art.agents.figures import cloth, head, shoulders

_SKIN = "#e6c4b0"


def _reach(c: Canvas, sleeve: Material, elbow: tuple[float, float], wrist: tuple[float, float]) -> None:
    c.add(line(curve([(45, 28), elbow, wrist]), 12, 7).paired(), sleeve, 5, 5, base=8)
    for y in (wrist[1], 100 - wrist[1]):
        hand(c, (wrist[0], y), 0, 8, PALLOR, 12)


@sprite(overhead=True)
def swimmer(c: Canvas) -> None:
    sodden = Material("#e8ece4", "#a8c0bc", (10, 10), 0.4, 1)
    c.add(line([(34, 44), (18, 24), (5, 38)], 14, 8).paired(), sodden, 5, 6, base=0)
    _reach(c, sodden, (66, 12), (84, 28))
    c.add(oval(46, 50, 22, 23), Material("#283c6c", gloss=1), 10, 16, base=6)
    c.add(disc(68, 50, 12), Material("#f098b0", gloss=1), 8, 10, base=16)
    for angle in range(0, 360, 72):
        c.add(disc(*polar(angle, 7, (68, 50)), 3), ENAMEL, 2, 2)


@sprite(overhead=True)
def instructor(c: Canvas) -> None:
    c.add(line([(20, 82), (84, 66)], 9, 5), PALLOR, 4, 4, base=6)
    c.add(line(curve([(82, 67), (95, 58), (92, 40), (76, 40)]), 6, 2), m.STEEL, 3, 3, base=10)
    shoulders(c, cloth("#2858b0"), 28, 15)
    head(c, _SKIN, "#7c6c58", "cropped")
    c.add(box(60, 46, 72, 54, 3), m.STEEL.toned(1.3), 3, 3, base=30)


@sprite(overhead=True)
def visitor(c: Canvas) -> None:
    _reach(c, cloth("#b8a878"), (62, 26), (78, 42))
    shoulders(c, cloth("#b8a878"), 29, 17)
    c.add(disc(88, 50, 7), m.PINE, 5, 6, base=16)
    eye(c, 50, 50, 15, "#5c8c58")


@sprite(overhead=True)
def keeper(c: Canvas) -> None:
    pelt = Material("#d8a850", "#a87030", (16, 3), 0.3, 0.3)
    c.add(line([(20, 44), (12, 22)], 11, 8).paired() | oval(26, 50, 22, 15), pelt, 8, 10, base=2)
    c.add(line([(74, 34), (92, 24)], 11, 7).paired() | oval(74, 50, 14, 21), cloth("#3c6844"), 8, 10, base=4)
    c.add(disc(48, 50, 24), pelt.toned(0.6), 8, 12, base=12, rough=3)
    c.add(oval(55, 50, 15, 13), pelt, 7, 9, base=22)
    for y in range(40, 62, 5):
        fang(c, (66, y), (76, y), 4.4, 26)


@sprite(overhead=True)
def commuter(c: Canvas) -> None:
    c.add(oval(42, 50, 22, 42), cloth("#7c8494"), 10, 16, base=4, rough=1.5)
    for x, y in ((44, 22), (52, 41), (36, 54), (48, 76)):
        c.add(disc(x, y, 10), PALLOR, 7, 9, base=20)
    c.add(line([(72, 14), (80, 50), (72, 86)], 9), m.PAPER, 3, 2, base=18)


@sprite(overhead=True)
def inspector(c: Canvas) -> None:
    for angle in (0, 120, 240):
        c.add(line([(48, 50), polar(angle, 44, (48, 50))], 9), m.STEEL.toned(1.2), 4, 4, base=4)
    c.add(disc(48, 50, 25), GUM, 5, 6, base=6, rough=1)
    shoulders(c, cloth("#283050"), 27, 14)
    head(c, _SKIN, "#1c2440", "hat")


@sprite(overhead=True)
def stacker(c: Canvas) -> None:
    _reach(c, PALLOR, (56, 4), (86, 30))
    shoulders(c, cloth("#e08828"), 21, 11)
    c.add(box(80, 62, 98, 76, 3), m.STEEL, 4, 3, base=18)
    c.add(oval(54, 50, 11, 8), PALLOR, 7, 9, base=24)
    c.stain(box(50, 45, 60, 55), "#f8e030")


@sprite(overhead=True)
def butcher(c: Canvas) -> None:
    c.add(disc(70, 50, 26), m.STEEL.toned(1.3), 2, 8, base=6)
    c.stain(disc(70, 50, 24).outline(5), "#8c1018", 0.8, rough=2)
    shoulders(c, cloth("#e8e4dc"), 34, 19)
    head(c, "#e09c8c", "#d8c078", "hat")


@sprite(overhead=True)
def usherette(c: Canvas) -> None:
    c.shine(polygon([(58, 50), (98, 30), (98, 70)]), "#fff0b0", 6, 0.7)
    c.add(box(58, 32, 78, 68, 3), ENAMEL, 3, 2, base=10)
    shoulders(c, cloth("#a82038"), 25, 13)
    c.add(disc(56, 50, 10), m.lamp("#fff0b0"), 6, 8, base=22)
    c.add(disc(46, 46, 9), cloth("#781828"), 5, 3, base=30)


@sprite(overhead=True)
def proofreader(c: Canvas) -> None:
    sheet(c, 78, 50, 26, 10)
    _reach(c, cloth("#8c7c54"), (58, 20), (74, 34))
    shoulders(c, cloth("#8c7c54"), 26, 18)
    for x, y in ((52, 40), (58, 52), (48, 60), (44, 48)):
        eye(c, x, y, 6)


@sprite(overhead=True)
def chairwoman(c: Canvas) -> None:
    roots(c, (36, 50), 12, 26)
    c.add(line(curve([(2, 40), (18, 56), (40, 50)]), 26, 16), m.MEAT, 8, 10, base=8)
    _reach(c, cloth("#e8b8c8"), (62, 28), (74, 42))
    shoulders(c, cloth("#e8b8c8"), 27, 14)
    head(c, _SKIN, "#c8c0e0", "curls")


@sprite(overhead=True)
def stray(c: Canvas) -> None:
    _reach(c, cloth("#e4e0d4"), (62, 22), (80, 32))
    shoulders(c, cloth("#e4e0d4"), 28, 14)
    head(c, _SKIN, "#40342c", "parted")
    for y in range(26, 78, 8):
        c.stain(line([(33, y), (41, y + 4)], 1.8), "#901828")
