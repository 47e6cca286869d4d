"""Materials and organs that the whole set shares."""

from artwork import Canvas, Material, Point, curve, disc, line, oval, polar
from artwork import materials as m
from artwork.motifs import wander

SKIN = Material("#d0988a", "#ad6866", (24, 24), 0.25, 0.45)
GUM = Material("#d4636e", "#9c3346", (14, 14), 0.25, 1.0)
ENAMEL = Material("#f1ead2", "#d2c195", (14, 14), 0.0, 0.9)
LUNG = Material("#c0566c", "#8c3050", (8, 8), 0.4, 0.7)
MUSCLE = Material("#9c3038", "#641822", (60, 2.5), 0.25, 0.8)
FAT = Material("#d9b48a", "#b8865f", (8, 8), 0.3, 0.7)
LIVER = Material("#4a1c26", "#30111a", (14, 14), 0.25, 0.7)
PALLOR = Material("#e6c4b0", "#c99a8c", (18, 18), 0.15, 0.5)
MEMBRANE = Material("#94b0a0", "#8c7078", (5, 40), 0.3, 0.8)


def eye(c: Canvas, x: float, y: float, size: float, iris: str = "#c9a227", lid: Material = GUM) -> None:
    opening = disc(x, y - size * 0.62, size * 1.25) & disc(x, y + size * 0.62, size * 1.25)
    c.add(oval(x, y, size * 1.35, size), lid, size * 0.3, size * 0.7)
    c.carve(opening.grown(0.9), 1.5, 1, 0.7)
    c.add(opening, Material("#f3ebdc", "#e0b4a4", (5, 5), gloss=1), size * 0.3, size * 0.7)
    look = x + c.pick(-0.25, 0.25) * size
    for colour, radius in (("#2a1410", 0.54), (iris, 0.46), ("#08050a", 0.23)):
        c.stain(disc(look, y, size * radius) & opening, colour)
    c.stain(disc(look - size * 0.2, y - size * 0.2, size * 0.11), "#ffffff")


def fang(c: Canvas, root: Point, tip: Point, width: float, base: float | None = None) -> None:
    c.add(line([root, tip], width, width * 0.15), ENAMEL, width * 0.5, width * 0.5, base=base)


def vein(c: Canvas, start: Point, angle: float, length: float, width: float, colour: str = "#5a1f45") -> None:
    path = wander(c, start, angle, length)
    material = Material(colour, gloss=0.8)
    for fork, turn in ((2, 50), (3, -50)):
        branch = curve(wander(c, path[fork], angle + turn, length * 0.4), 1)
        c.add(line(branch, width * 0.55, 0.3), material, width * 0.2, width * 0.4)
    c.add(line(curve(path, 1), width, 0.6), material, width * 0.3, width * 0.5)


def veins(c: Canvas, count: int, colour: str = "#5a1f45", width: float = 2) -> None:
    """They keep to the middle of a tile, so that any two still fit."""
    for _ in range(count):
        angle = c.pick(0, 360)
        vein(c, polar(angle + 180, c.pick(14, 24)), angle, 44, width, colour)


def roots(c: Canvas, at: Point, near: float, reach: float, count: int = 9) -> None:
    """What joins a thing to the floor."""
    for index in range(count):
        angle = index * 360 / count + c.pick(-14, 14)
        path = wander(c, polar(angle, near, at), angle, reach)
        c.add(line(curve(path, 1), 6, 0.8), m.MEAT, 2, 3, base=0)


def mouth(c: Canvas, x: float, y: float, wide: float, tall: float, teeth: int = 5) -> None:
    c.add(oval(x, y, wide * 1.2, tall + wide * 0.25), GUM, 3, 4)
    c.add(oval(x, y, wide, tall), m.DARKNESS, -2, 1)
    for index in range(teeth):
        across = (index + 0.5) / teeth * 1.7 - 0.85
        rim = tall * (1 - across * across) ** 0.5
        for side in (-1, 1):
            root = x + across * wide, y + side * rim
            fang(c, root, (root[0], y + side * rim * 0.35), wide * 1.5 / teeth)


def hand(c: Canvas, at: Point, angle: float, size: float, skin: Material, base: float | None = None) -> None:
    shape = disc(*at, size * 0.5)
    for spread, length in ((-62, 0.95), (-27, 1.3), (-4, 1.42), (18, 1.32), (42, 1.08)):
        shape |= line([at, polar(angle + spread, size * length, at)], size * 0.36, size * 0.24)
    c.add(shape, skin, size * 0.25, size * 0.25, base=base)
