"""Floors and walls."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, disc, floor, line, oval, tile, wall
from artwork.materials import lamp
from artwork.motifs import coping, corners, courses, crack, grime, rivets
from artwork.sets.ring.metals import ALLOY, DECK, ENAMEL, GREEN, GUNMETAL, HAZARD, HULL, ICE
from game.ui.art.noise import smoothstep

_TARMAC = Material("#55545a", "#434248", (3, 3), 0.2, 0)


@floor(5, rare=1)
def deck(c: Canvas) -> None:
    c.add(EVERYWHERE, "#20242d", 0)
    c.add(box(0.6, 0.6, 99.4, 99.4, 1), DECK.toned(c.pick(0.94, 1.04)), 0.8, 1, base=0)
    if c.variant == 1:
        c.carve(line([(0, 68), (40, 68), (58, 50), (100, 50)], 1.2), 0.6, 0.6, 0.25)
    if c.variant == 4:
        for y in range(34, 70, 8):
            c.carve(box(28, y, 72, y + 3.5, 1.5), 1, 0.6, 0.6)
    grime(c, "#b8cce4", 0.1, 60)


@floor(5)
def rime(c: Canvas) -> None:
    c.add(EVERYWHERE, "#39414e", 0)
    c.add(box(0.6, 0.6, 99.4, 99.4, 1), DECK.toned(1.08), 0.8, 1, base=0)
    c.tint("#c4d6ea", smoothstep(-0.8, 2.2, 0.5 + 0.35 * c.noise(70) + 0.6 * c.noise(4)) * 0.3)


@floor(2)
def grating(c: Canvas) -> None:
    c.add(EVERYWHERE, "#10151c", 0)
    for along in range(10, 100, 20):
        c.add(box(-20, along - 2.5, 120, along + 2.5), DECK, 1, 1, base=0)
    for along in range(5, 100, 10):
        c.add(box(along - 2.6, -20, along + 2.6, 120), DECK.toned(1.2), 1, 1, base=1)
    grime(c, "#5a4636", 0.3)


def _water(c: Canvas, colour: str, depths: str) -> None:
    c.add(EVERYWHERE, Material(colour, depths, (50, 22), 0.2, 0.4), 0)
    c.tint("#5f98a8", smoothstep(0.12, 0, np.abs(c.noise(70, 26))) * 0.12)
    for _ in range(c.variant):
        x, y, reach = c.pick(18, 82), c.pick(18, 82), c.pick(5, 14)
        for share in (1, 0.5):
            c.stain(oval(x, y, reach * share, reach * share * 0.7).outline(1.2), "#9fd0dc", 0.3)


@floor(4, kind="obstacle")
def sea(c: Canvas) -> None:
    _water(c, "#0a1a24", "#050d16")


@floor(4)
def shallows(c: Canvas) -> None:
    _water(c, "#33545f", "#294652")
    c.stain(box(-20, -1, 120, 1) | box(-1, -20, 1, 120), "#14242c", 0.4, rough=0.6)


@tile(turns=True)
def drop_off(c: Canvas) -> None:
    """Where the shallows give way to deep water, which lies below."""
    c.stain(box(-99, 88, 199, 199), "#08141e", soft=26, rough=1.5)


@floor(3)
def slate(c: Canvas) -> None:
    c.add(EVERYWHERE, "#1a211f", 0)
    courses(c, Material("#4c5a57", "#3b4745", (30, 30), 0.04, 0.4), 2, 1, gap=1.2, spread=0.06)


@floor(3)
def porcelain(c: Canvas) -> None:
    c.add(EVERYWHERE, ENAMEL.toned(0.86), 0)
    c.tint("#a86878", smoothstep(0.07, 0, np.abs(c.noise(90))) * 0.2)
    c.carve(box(-20, -0.5, 120, 0.5) | box(-0.5, -20, 0.5, 120), 0.4, 0.5, 0.14)


@floor(4, rare=1)
def tarmac(c: Canvas) -> None:
    c.add(EVERYWHERE, _TARMAC, 0)
    grime(c, "#2c2b30", 0.3)
    if c.variant == 3:
        crack(c)


@tile()
def road_line(c: Canvas) -> None:
    c.stain(box(20, 46, 80, 54), "#e4e0d0", 0.75, rough=0.4)


@tile("obstacle")
def street_lamp(c: Canvas) -> None:
    c.add(oval(42, 86, 11, 7), GUNMETAL, 4, 4)
    c.add(line([(42, 84), (42, 16), (50, 9), (62, 10)], 8, 5), ALLOY, 3, 3, base=4)
    c.add(oval(68, 14, 13, 7), "#d8b888", 4, 5, base=6)


@wall()
def hull(c: Canvas) -> None:
    c.add(EVERYWHERE, HULL, 0)


@wall(3)
def hull_face(c: Canvas) -> None:
    c.add(EVERYWHERE, GUNMETAL.toned(1.15), 0)
    for x in (0, 50):
        c.add(box(x - 7, -20, x + 7, 120), DECK.crosswise(), 4, 4, base=0)
    c.add(box(-20, 88, 120, 99.5), GUNMETAL, 2, 1, base=4)
    if c.variant == 2:
        c.add(box(23, 32, 27, 76, 2), lamp("#6fa8d0"), 0.5)
    c.tint("#c4d6ea", smoothstep(0.4, 2.4, c.noise(10, 70)) * 0.25)
    coping(c, HULL)


@wall(4)
def drawers_face(c: Canvas) -> None:
    c.add(EVERYWHERE, "#0d0f14", 0)
    for left in (0, 50):
        for top in (18, 45, 72):
            c.add(box(left + 2, top, left + 48, top + 25, 2), ALLOY.toned(c.pick(0.85, 1)), 2, 1.5, base=0)
            c.add(line([(left + 17, top + 17), (left + 33, top + 17)], 3), GUNMETAL, 2)
            c.stain(box(left + 17, top + 5, left + 33, top + 11), "#dcd8c8", 0.8)
            c.add(disc(left + 41, top + 7, 2.2), lamp(ICE if c.pick(0, 1) < 0.9 else "#402020"), 0.5)
    coping(c, HULL)


@wall(4)
def script_face(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#2c3836", "#222c2b", (30, 30), 0.03, 0.4), 0)
    for y in range(24, 96, 6):
        for left in (5, 54):
            x, end = float(left), left + c.pick(18, 40)
            while x < end:
                word = c.pick(2, 7)
                c.stain(box(x, y, x + word, y + 2.2), GREEN, c.pick(0.35, 0.85))
                x += word + 1.8
    coping(c, HULL)


@wall()
def sclera(c: Canvas) -> None:
    c.add(EVERYWHERE, GUNMETAL.toned(0.9), 0)


@wall(2)
def sclera_face(c: Canvas) -> None:
    c.add(EVERYWHERE, ALLOY, 0)
    for x in (12, 37, 62, 87):
        c.carve(box(x - 5, 24, x + 5, 120, 5), 3, 5, 0.16)
    coping(c, GUNMETAL.toned(0.9))


@tile(light=(3, ICE))
def floor_lamp(c: Canvas) -> None:
    c.add(box(30, 42, 70, 58, 8), GUNMETAL, 1, 1)
    c.add(box(35, 46.5, 65, 53.5, 3.5), lamp("#d8f0ff"), 0.3)
    c.shine(box(36, 47, 64, 53), ICE, 26, 0.45)


@tile(turns=True)
def track(c: Canvas) -> None:
    for y in (40, 60):
        c.add(box(-20, y - 2.5, 120, y + 2.5), ALLOY, 1, 1.5)


@tile(turns=True)
def brink(c: Canvas) -> None:
    """The painted edge of a drop, which lies below."""
    c.add(box(-20, 86, 120, 120), HULL, 0.4, 0.5)
    for x in range(-25, 125, 25):
        c.stain(line([(x, 104), (x + 18, 82)], 9) & box(-20, 87, 120, 99), HAZARD.colour, 0.8, rough=0.3)


@tile(variants=3)
def downpour(c: Canvas) -> None:
    for _ in range(5):
        x, y = c.pick(8, 98), c.pick(2, 70)
        c.stain(line([(x, y), (x - 5, y + c.pick(16, 28))], 1.2, 2.6), "#d8f4fc", c.pick(0.3, 0.6))


@tile(variants=3)
def shards(c: Canvas) -> None:
    for _ in range(4):
        x, y = c.pick(20, 80), c.pick(20, 80)
        scrap = box(x - c.pick(4, 14), y - 3, x + 6, y + c.pick(1, 6)).turned(c.pick(0, 180))
        c.add(scrap, ALLOY.toned(c.pick(0.5, 1)), 1.5, 1, rough=0.6)


@tile("wall", size=(2, 2))
def column(c: Canvas) -> None:
    c.add(box(4, 4, 196, 190, 30), GUNMETAL, 6, 5)
    rivets(c, corners(26, 26, 174, 168), ALLOY, 6)
    c.add(disc(100, 94, 80), DECK, 10, 12)
    c.add(disc(100, 92, 64), HULL, 4, 2)
