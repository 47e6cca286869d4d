"""What stands in the grounds."""

from artwork import Canvas, Material, box, disc, line, oval, polar, tile
from artwork import materials as m
from artwork.motifs import grime, leaves, rivets

_OAK_LEAVES = ("#172e1c", "#28492a", "#3b6334", "#557f3f", "#7a9c50")
_LAUREL = ("#16301f", "#21452c", "#2f5c38", "#467848", "#69965a")


@tile("wall", variants=3)
def tree(c: Canvas) -> None:
    for angle in range(0, 360, 60):
        leaves(c, polar(angle + c.pick(-15, 15), 25, (49, 47)), c.pick(15, 18), _OAK_LEAVES, 9)
    leaves(c, (47, 43), 23, _OAK_LEAVES, 18)


@tile("wall", size=(2, 2))
def tree_large(c: Canvas) -> None:
    for count, reach, base in ((10, 64, 9), (6, 36, 19), (1, 0, 29)):
        for step in range(count):
            at = polar(step * 360 / count + c.pick(-9, 9), reach, (98, 96))
            leaves(c, at, c.pick(23, 28), _OAK_LEAVES, base, 4.6)


@tile("screen", variants=3)
def bush(c: Canvas) -> None:
    for angle in range(0, 360, 90):
        leaves(c, polar(angle + c.pick(-25, 25), 17), c.pick(16, 20), _LAUREL, 3)
    for _ in range(12 * (c.variant > 0)):
        petals = "#b8394a" if c.variant == 1 else "#d9d2c0"
        c.add(disc(*polar(c.pick(0, 360), c.pick(6, 30)), 2.6), petals, 2, 2.6, rough=0.4)


@tile(variants=3)
def fallen_leaves(c: Canvas) -> None:
    for _ in range(20):
        leaf = oval(*polar(c.pick(0, 360), c.pick(4, 42)), 4.5, 2.4).turned(c.pick(0, 180))
        c.add(leaf, ("#9a6428", "#7c4520", "#ad8836")[c.rng.integers(3)], 1.2, 2)


@tile("obstacle", turns=True)
def fence(c: Canvas) -> None:
    c.add(box(-9, 46, 109, 52), m.IRON, 3, 3, base=14)
    rivets(c, [(x + 6.25, 49) for x in (0, 12.5, 25, 62.5, 75, 87.5)], m.IRON.toned(1.5), 3.6)
    c.add(box(39, 38, 61, 60, 2), m.STONE, 3, 3, base=24)
    c.add(disc(50, 49, 6), m.STONE.toned(1.2), 5, 6)


@tile("obstacle", variants=2)
def gravestone(c: Canvas) -> None:
    c.add(oval(50, 70, 24, 20), m.SOIL, 3, 14, rough=1.5)
    c.add(box(28, 12, 72, 90, 21) & box(0, 0, 100, 62), m.STONE.toned(1.15), 5, 2, base=7, rough=0.4)
    c.carve(line([(50, 21), (50, 40)], 3) | line([(43, 27), (57, 27)], 3), 1.5, 1, 0.5)
    for y in (47, 53):
        c.carve(line([(37, y), (63, y)], 1.8), 1, 1, 0.45)
    grime(c, "#3c5230", 0.55, 20)


@tile("wall")
def pillar(c: Canvas) -> None:
    c.add(box(13, 10, 85, 82, 2), m.STONE, 16, 1)
    c.add(disc(49, 45, 31), m.STONE.toned(1.15), 6, 6)
    for angle in range(0, 360, 24):
        c.carve(disc(*polar(angle, 28, (49, 45)), 3.6), 2, 3, 0.25)
    c.add(disc(49, 44, 21), m.STONE.toned(0.55), 4, 2)


@tile("obstacle", light=(5, "#ff9f52"))
def brazier(c: Canvas) -> None:
    for angle in (90, 210, 330):
        c.add(line([(50, 48), polar(angle, 37, (50, 48))], 8, 5), m.IRON, 6, 3)
    c.add(disc(50, 47, 28), m.IRON.toned(1.3), 5, 3, base=14)
    c.add(disc(50, 47, 22), Material("#ffb43c", "#c22c10", (8, 8), glow=1), -2)
    rivets(c, [polar(c.pick(0, 360), c.pick(7, 19), (50, 47)) for _ in range(14)], m.BLACK, 3.4)
    c.shine(disc(50, 47, 5), "#ffc060", 38, 0.7)


@tile("obstacle", light=(5, "#dfe8ff"))
def lamp_post(c: Canvas) -> None:
    c.add(oval(50, 82, 13, 8), m.IRON, 5, 4)
    c.add(line([(50, 80), (50, 40)], 7, 5), m.IRON.toned(1.2), 3, 3, base=4)
    c.add(box(39, 19, 61, 43, 4), m.lamp("#f4f4e4"), 1, base=4)
    c.add(box(39, 19, 61, 43, 4).outline(2.4) | line([(50, 19), (50, 43)], 1.6), m.IRON, 1)
    c.add(oval(50, 18, 16, 7) | disc(50, 10, 3), m.IRON.toned(1.2), 3, 5, base=5)
    c.shine(disc(50, 32, 5), "#e8eeff", 28, 0.5)
