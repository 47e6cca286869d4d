"""Large pieces, of which there is one each."""

from artwork import Canvas, Material, box, disc, line, oval, polar, polygon, tile
from artwork.materials import GLASS, lamp
from artwork.motifs import grime, rivets
from artwork.sets.ring.metals import ALLOY, ENAMEL, GUNMETAL, HAZARD, HULL

_NAVY_WHITE = Material("#c9ced6", "#9aa1ac", (40, 12), 0.04, 0.5)


@tile(size=(7, 7))
def iris(c: Canvas) -> None:
    middle = (350, 350)
    c.add(disc(*middle, 344), GUNMETAL, 1.5, 3)
    c.add(disc(*middle, 330), Material("#5c7f9c", "#34506c", (30, 30), 0.05, 0.5), 0.5, 2)
    for step in range(150):
        angle = step * 2.4 + c.pick(-1, 1)
        fibre = line(
            [polar(angle, 150, middle), polar(angle + c.pick(-3, 3), c.pick(230, 322), middle)], 6, 1
        )
        c.stain(fibre, "#c8e0f0" if step % 3 else "#16283c", c.pick(0.25, 0.6))
    c.stain(disc(*middle, 326).outline(26), "#101c2c", 0.6, soft=14)
    c.stain(disc(*middle, 160).outline(40), "#c8a868", 0.45, soft=20)
    c.add(disc(*middle, 148), lamp("#04050a"), 0.2)
    for _ in range(40):
        c.stain(disc(*polar(c.pick(0, 360), c.pick(20, 140), middle), c.pick(0.6, 1.8)), "#e4ecff")
    c.add(disc(*middle, 150).outline(8), ENAMEL, 1.5, 3)
    rivets(c, [polar(angle, 150, middle) for angle in range(0, 360, 60)], ALLOY, 10)


@tile("obstacle", size=(6, 3))
def wreck(c: Canvas) -> None:
    c.stain(oval(120, 150, 105, 125), "#05060a", 0.8, soft=24, rough=5)
    for angle in range(100, 270, 24):
        petal = [
            polar(angle - 14, 62, (130, 150)),
            polar(angle, 118, (130, 150)),
            polar(angle + 14, 62, (130, 150)),
        ]
        c.add(polygon(petal), ALLOY.toned(c.pick(0.6, 0.9)), 6, 8, rough=1)
    c.add(
        polygon([(300, 110), (430, 30), (500, 30), (470, 110)]).paired(150),
        _NAVY_WHITE.toned(0.75),
        5,
        4,
        base=3,
    )
    c.add(box(390, 16, 580, 62, 22).paired(150), _NAVY_WHITE, 14, 22, base=6)
    c.add(box(556, 22, 590, 56, 6).paired(150), HULL, 6, 10, base=8)
    body = polygon(
        [(84, 134), (200, 92), (540, 92), (566, 120), (566, 180), (540, 208), (200, 208), (84, 166)]
    )
    c.add(body, _NAVY_WHITE, 20, 36, base=6)
    for x in range(230, 560, 62):
        c.carve(line([(x, 94), (x, 206)], 2.5), 1.5, 1, 0.45)
    c.stain(box(300, 92, 330, 208), HAZARD.colour, 0.85)
    c.add(oval(205, 150, 52, 27), GLASS.toned(0.6), 9, 24)
    c.carve(line([(170, 140), (200, 152), (214, 134), (206, 154), (238, 162)], 2), 1, 1, 0.8)
    c.carve(oval(440, 168, 44, 24).turned(15), 8, 5, 0.85)
    grime(c, "#20202a", 0.3, 70)
