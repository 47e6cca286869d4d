"""What people have left on the ring, and what has grown there."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, sprite
from artwork import materials as m
from artwork.motifs import skull, wander
from artwork.sets.ring.metals import ALLOY, ENAMEL, GUNMETAL, HAZARD, ICE, SKIN
from game.ui.art.agents.figures import cloth

_SCRATCH = "#ffe4bc"


@sprite()
def maud_marks(c: Canvas) -> None:
    c.add(box(12, 12, 88, 86, 3), GUNMETAL.toned(1.2), 3, 2)
    for y in range(23, 68, 13):
        for x in range(20, 78, 8):
            if c.pick(0, 1) < 0.85:
                c.stain(line([(x + c.pick(0, 5), y + down) for down in (0, 8, 1, 8)], 1.2), _SCRATCH, 0.9)
    c.stain(line([(64, 81), (67, 73), (71, 79), (75, 73), (78, 81)], 1.8), _SCRATCH)


@sprite()
def chalk_ring(c: Canvas) -> None:
    c.stain(disc(50, 50, 38).outline(9), "#101018", 0.7, soft=2)
    c.stain(disc(50, 50, 38).outline(3.5), _SCRATCH, rough=0.5)
    letter = [(34, 63), (39, 37), (50, 55), (61, 37), (66, 63)]
    c.stain(line(letter, 9), "#101018", 0.7, soft=2)
    c.stain(line(letter, 3.5), _SCRATCH, rough=0.4)


@sprite()
def cold_camp(c: Canvas) -> None:
    c.stain(disc(50, 52, 42), "#c4d6ea", 0.45, soft=8, rough=2)
    c.add(box(12, 14, 62, 36, 9).turned(-12), cloth("#8c6c4c"), 6, 9)
    for angle in range(0, 360, 40):
        thing = (m.BRASS, m.STEEL, m.BONE)[angle // 40 % 3]
        c.add(disc(*polar(angle, 19, (56, 62)), c.pick(3.2, 5)), thing, 3, 4)
    c.shine(disc(56, 62, 3), "#ffb070", 20, 0.6)


@sprite()
def still_pool(c: Canvas) -> None:
    c.add(disc(50, 50, 47), ALLOY.toned(1.2), 3, 2)
    c.add(disc(50, 50, 41), Material("#1c4c60", "#0c2838", (70, 70), glow=0.8), 0.1, base=1)
    c.stain(disc(50, 50, 36) - disc(54, 55, 38), "#b8f0ff", 0.45, soft=2)


@sprite()
def pale_weed(c: Canvas) -> None:
    for angle in range(0, 360, 33):
        frond = curve(wander(c, (50, 52), angle, c.pick(32, 45), 50))
        c.add(line(frond, 9, 3), Material("#dce8cc", "#a8c0a0", gloss=0.6), 2, 3, base=c.pick(0, 4))
        if angle % 99 == 0:
            c.add(oval(*frond[-1], 6, 4), "#d88890", 2, 3)
            c.carve(oval(*frond[-1], 5, 0.9), 1, 0.5, 0.8)


@sprite()
def frost_patch(c: Canvas) -> None:
    for _ in range(34):
        root = polar(c.pick(0, 360), c.pick(0, 22))
        spike = line([root, polar(c.pick(0, 360), c.pick(12, 24), root)], 6, 0.6)
        c.add(spike, Material("#e4f4ff", ICE, gloss=1, glow=0.3), 2, 3, base=c.pick(0, 4))


@sprite()
def made_bed(c: Canvas) -> None:
    c.add(box(20, 2, 80, 96, 3), m.WALNUT, 5, 2)
    c.add(box(24, 8, 76, 92, 4), m.LINEN, 3, 3)
    c.add(box(31, 12, 69, 30, 8), m.LINEN.toned(1.1), 5, 8)
    c.add(box(22, 42, 78, 92, 4), cloth("#c87880"), 3, 4, base=8)
    c.add(box(22, 36, 78, 47, 3), m.LINEN.toned(1.1), 2, 3, base=11)


@sprite()
def sighting_tube(c: Canvas) -> None:
    for foot in ((22, 90), (78, 90), (54, 76)):
        c.add(line([(50, 46), foot], 5), ALLOY, 2, 2.5)
    c.add(line([(20, 58), (84, 18)], 10, 19), ALLOY.toned(1.35), 6, 9, base=5)
    for x, y in ((38, 47), (64, 31)):
        c.add(line([(x - 5, y - 8), (x + 5, y + 8)], 5), cloth("#8c6c4c"), 2, 2, base=11)
    c.add(oval(86, 17, 4, 8).turned(-32), m.lamp("#70b8ff"), 0.5)


@sprite()
def dead_pilot(c: Canvas) -> None:
    suit = cloth(HAZARD.colour)
    c.add(box(24, 8, 76, 78, 10), GUNMETAL, 4, 4)
    for side in (-1, 1):
        c.add(line([(50 + side * 8, 66), (50 + side * 14, 92)], 14, 11), suit.toned(0.8), 4, 6, base=4)
        c.add(
            line([(50 + side * 17, 44), (50 + side * 30, 58), (50 + side * 36, 40)], 10, 8),
            suit,
            4,
            5,
            base=5,
        )
    c.add(box(33, 38, 67, 72, 10), suit, 7, 12, base=5)
    c.add(line([(37, 40), (63, 68)], 4) | line([(63, 40), (37, 68)], 4), m.BLACK, 1)
    c.add(disc(52, 24, 18), ENAMEL, 8, 16, base=9)
    c.add(oval(52, 26, 13, 12), m.DARKNESS, 0.1)
    skull(c, 52, 24, 8)


@sprite()
def castoffs(c: Canvas) -> None:
    c.add(line([(4, 8), (96, 8)], 5), ALLOY, 3, 2.5, base=6)
    for x, drop, tone in ((19, 74, 0.8), (81, 80, 0.95), (50, 94, 1.1)):
        hide = SKIN.toned(tone)
        for side in (-1, 1):
            c.add(
                line([(x + side * 9, 32), (x + side * 13, drop - 24)], 6, 2.5), hide.toned(0.85), 1, 2, base=1
            )
            c.add(line([(x + side * 4, 50), (x + side * 5, drop)], 8, 3), hide, 1, 2, base=1)
        c.add(box(x - 9, 27, x + 9, 58, 6), hide, 2, 4, base=2, rough=0.6)
        c.add(oval(x + 1, 21, 7, 9).turned(20), hide, 2, 4, base=5)
        c.add(oval(x - 2, 21, 1.5, 2.4) | oval(x + 4, 23, 1.5, 2.4), m.DARKNESS, 0.1)
