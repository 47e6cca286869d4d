"""Those who work there, visit, or were made there: from above, and facing right."""

from artwork import Canvas, Material, box, disc, line, oval, sprite
from artwork import materials as m
from artwork.sets.halcyon.ground import SILVER
from game.ui.art.agents.figures import arm, cloth, feet, head, shirt_front, shoulders


def _standing(c: Canvas, coat: Material, skin: str, broad: float = 30) -> None:
    feet(c)
    arm(c, coat, skin, [(45, 27), (54, 22), (67, 30)])
    arm(c, coat, skin, [(45, 73), (56, 78), (70, 68)])
    shoulders(c, coat, broad)


@sprite(overhead=True)
def lupe(c: Canvas) -> None:
    _standing(c, cloth("#3c9c98"), "#b88058", 33)
    head(c, "#b88058", "#2c2428", "bun")


@sprite(overhead=True)
def lodger(c: Canvas) -> None:
    _standing(c, cloth("#6c6870"), "#e0c0a8", 27)
    shirt_front(c, "#d8d0c0")
    head(c, "#e0c0a8", "#98948c", "tousled")


@sprite(overhead=True)
def widow(c: Canvas) -> None:
    _standing(c, cloth("#7c4c78"), "#e6b898", 34)
    c.add(box(68, 38, 82, 62, 4), m.BLACK.toned(1.5), 5, 3, base=12)
    head(c, "#e6b898", "#d0d0dc", "curls")


@sprite(overhead=True)
def keepsake_clerk(c: Canvas) -> None:
    _standing(c, cloth("#e8b8a0"), "#c8d8e4", 26)
    head(c, "#c8d8e4", "#6c4830", "bob")


@sprite(overhead=True)
def sable(c: Canvas) -> None:
    _standing(c, cloth("#34446c"), "#d8a888")
    c.add(disc(76, 66, 6), m.STEEL, 5, 2, base=16)
    head(c, "#d8a888", "#b8b8b8", "cropped")
    c.add(line([(38, 50), (28, 54), (16, 52)], 8, 4), cloth("#b8b8b8"), 4, 4, base=26)


@sprite(overhead=True)
def veit(c: Canvas) -> None:
    _standing(c, cloth("#d8d8d0"), "#7c5038", 28)
    c.add(box(66, 46, 74, 54, 2), m.lamp("#f0d030"), 2, base=20)
    head(c, "#7c5038", "#a8a8a0", "balding")


@sprite(overhead=True)
def reflection(c: Canvas) -> None:
    arm(c, SILVER, "#e0f0f8", [(45, 27), (62, 26), (84, 36)])
    arm(c, SILVER, "#e0f0f8", [(45, 73), (54, 78), (67, 70)])
    shoulders(c, SILVER)
    c.add(oval(52, 50, 15, 13), SILVER.toned(1.25), 10, 13, base=24)


@sprite(overhead=True)
def second(c: Canvas) -> None:
    crust = Material("#d8d0c4", "#a89890", (6, 6), 0.5)
    arm(c, crust, "#d8b8a4", [(45, 27), (64, 22), (86, 34)])
    c.add(oval(44, 50, 17, 31) & box(0, 0, 99, 52), crust, 14, 14, base=6, rough=1)
    c.add(oval(52, 50, 15, 14) & box(0, 0, 99, 52), Material("#d8b8a4"), 10, 12, base=22)
    c.add(box(26, 51, 68, 55), SILVER.toned(1.3), 2, 1, base=26)
