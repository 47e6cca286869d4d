"""What makes a hall huge: glass, gulfs, piers, and the things that giants have left lying about."""

from artwork import EVERYWHERE, Canvas, Material, box, curve, disc, floor, line, oval, polar, tile, wall
from artwork import materials as m
from artwork.motifs import coping, grime, rivets
from artwork.sets.ring.metals import ALLOY, DECK, GUNMETAL, HULL, ICE, PLASTER, VIOLET
from game.ui.art.noise import smoothstep

_SNOW = Material("#aebccc", "#8798ae", (40, 25), 0.15, 0.1)
_TARNISH = Material("#6a5c3c", "#4a402c", (40, 6), 0.03, 0.6)


@tile("obstacle")
def gulf(c: Canvas) -> None:
    """Clear, so that the backdrop shows. Unlike a cell with no tile, it can be seen across."""


@tile()
def pane(c: Canvas) -> None:
    c.shine(EVERYWHERE, "#1c2c44", 1, 0.3)
    c.shine(box(-20, -2, 120, 2) | box(-2, -20, 2, 120), "#5c7c9c", 4, 0.6)


@tile(variants=3)
def aether(c: Canvas) -> None:
    c.shine(disc(50, 50, 40), VIOLET, 30, 0.16)
    for x, y, _ in c.scatter(2):
        c.shine(disc(x, y, 1.5), "#f0e8ff", 5, 0.7)


@tile("obstacle", light=(1, ICE))
def far_lamp(c: Canvas) -> None:
    c.shine(disc(50, 50, 5), ICE, 18, 0.8)


@floor(4)
def snowfield(c: Canvas) -> None:
    c.add(EVERYWHERE, _SNOW, 0)


@floor(3, kind="obstacle")
def old_ice(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#2c4660", "#172a40", (60, 14), 0.1, 0.7), 0)
    c.tint("#9fc4e4", smoothstep(0.08, 0, abs(c.noise(80, 30))) * 0.25)


@tile(variants=3)
def snowfall(c: Canvas) -> None:
    for x, y, _ in c.scatter(4):
        c.stain(disc(x, y, c.pick(1.5, 3.5)), "#f4f8ff", c.pick(0.4, 0.9))


@floor(3)
def brass_plate(c: Canvas) -> None:
    c.add(EVERYWHERE, "#1c1810", 0)
    c.add(box(0.6, 0.6, 99.4, 99.4, 1), _TARNISH.toned(c.pick(0.92, 1.06)), 0.8, 1, base=0)
    grime(c, "#3c5a50", 0.25, 60)


@floor(4, kind="obstacle")
def slurry(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#6c6a74", "#3e3c48", (14, 70), 0.3, 0.8, glow=0.5), 0)


@wall(2)
def cabinet_top(c: Canvas) -> None:
    c.add(EVERYWHERE, "#0d0f14", 0)
    for x in (0, 50):
        for y in (0, 34, 67):
            c.add(box(x + 2, y + 2, x + 48, y + 31, 2), GUNMETAL.toned(c.pick(0.7, 1.1)), 2, 1.5, base=0)
            c.add(disc(x + 41, y + 9, 2.4), m.lamp("#5f88a8"), 0.5)


@wall(3)
def switchboard_face(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#2a2230", "#1e1824", (30, 30), 0.03, 0.4), 0)
    for x in range(10, 100, 20):
        for y in range(26, 96, 17):
            c.add(disc(x, y, 3.4), m.lamp(VIOLET) if c.pick(0, 1) < 0.5 else m.BRASS, 1)
    for _ in range(3):
        plug, jack = c.pick(8, 92), c.pick(8, 92)
        cord = curve([(plug, 26), ((plug + jack) / 2, c.pick(80, 110)), (jack, 43)])
        c.add(line(cord, 2.6), "#6c3c48", 2, base=3)
    coping(c, HULL)


@tile("wall", size=(6, 6))
def pier(c: Canvas) -> None:
    middle = (300, 300)
    c.add(disc(*middle, 296), GUNMETAL, 10, 12)
    for angle in range(0, 360, 15):
        c.add(line([polar(angle, 215, middle), polar(angle, 280, middle)], 26), DECK, 10, 12, base=10)
    c.add(disc(*middle, 220), DECK.toned(0.7), 16, 20, base=20)
    rivets(c, [polar(angle, 190, middle) for angle in range(0, 360, 12)], ALLOY, 8)
    c.add(disc(*middle, 160), HULL, 4, 4)


@tile(size=(9, 5))
def footprint(c: Canvas) -> None:
    """Worn into the deck by whoever the ring was built for."""
    sole = oval(140, 260, 115, 105) | line([(180, 290), (480, 320)], 130, 170) | oval(540, 255, 130, 175)
    for toe in range(6):
        sole |= oval(775 - 4 * toe**2, 105 + toe * 68 - (toe == 0) * 10, 62 - toe * 6, 44 - toe * 5)
    c.shine(sole, "#04050a", 14, 0.5)
    c.stain(sole.outline(7), "#c4d6ea", 0.4, soft=5, rough=4)


@tile("obstacle", size=(5, 7))
def face_mould(c: Canvas) -> None:
    c.add(oval(250, 350, 235, 335), PLASTER, 60, 160)
    c.add(line([(250, 270), (250, 430)], 44, 96), PLASTER, 40, 40)
    for x in (150, 350):
        c.carve(oval(x, 280, 66, 34), 30, 22, 0.9)
    c.carve(oval(250, 545, 84, 26), 30, 16, 0.9)
    c.carve(line([(300, 20), (270, 120), (320, 200), (300, 260)], 6), 6, 3, 0.7)
    grime(c, "#3a3630", 0.3, 120)


@tile("obstacle", size=(5, 5))
def model_world(c: Canvas) -> None:
    c.add(disc(250, 250, 232), Material("#8c7450", "#4c3c2c", (400, 30), 0.02, 0.6), 150, 232)
    c.add(disc(250, 250, 238).outline(16), m.BRASS, 8, 8, base=0)
    c.add(disc(250, 250, 20), m.BRASS, 14, 20)
