"""What stands in the street and on the shore."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, tile
from artwork import materials as m
from artwork.motifs import long_bone, wander
from artwork.sets.flesh.tissue import (
    ENAMEL,
    FAT,
    GUM,
    LIVER,
    LUNG,
    MUSCLE,
    eye,
    fang,
    roots,
    vein,
)


@tile("screen", variants=3)
def hedge(c: Canvas) -> None:
    c.add(box(3, 6, 97, 92, 22), LIVER, 6, 12, rough=1.5)
    for x, y, rng in c.scatter(7, 0):
        root = 10 + x * 0.8, 18 + y * 0.72
        frond = line([root, polar(rng.uniform(-130, -50), 12, root)], 7, 9)
        green = Material("#6c6c30", "#7c3c34", (30, 30), gloss=0.8, tone=rng.uniform(0.75, 1.25))
        c.add(frond, green, 4, 4.5, base=6 + y * 0.05)


@tile("wall", variants=2)
def tree(c: Canvas) -> None:
    """A lung."""
    for x, y, rng in c.scatter(7, 0):
        reach = 38 * rng.uniform(0.1, 1) ** 0.5
        lobe = disc(*polar(x * 3.6 + y * 20, reach, (50, 48)), rng.uniform(7, 11))
        c.add(lobe, LUNG.toned(rng.uniform(0.8, 1.2)), 6, 10, base=22 - reach * 0.35)
    for angle in range(20, 380, 72):
        vein(c, (50, 48), angle, 36, 6, "#e0cdb0")


@tile("obstacle", light=(4, "#ffc890"))
def street_lamp(c: Canvas) -> None:
    roots(c, (44, 84), 2, 12, 6)
    for y in range(84, 30, -8):
        c.add(box(38, y - 4, 50, y + 3, 3), m.BONE, 4, 4, base=6)
    c.add(line(curve([(44, 32), (46, 12), (62, 16)]), 7, 5), m.MEAT, 3, 3, base=8)
    eye(c, 66, 26, 13, "#f0b030")
    c.shine(disc(66, 26, 5), "#ffd070", 22, 0.35)


def car_body(c: Canvas, left: float, right: float, top: float, bottom: float, paint: Material) -> None:
    """From above, facing right."""
    long, middle, half = right - left, (top + bottom) / 2, (bottom - top) / 2
    for x in (left + long * 0.2, left + long * 0.78):
        c.add(oval(x, top + 1, long * 0.08, half * 0.2).paired(middle), LIVER, 4, 4, base=0)
    body = box(left, top, right, bottom, half * 0.6)
    c.add(body, m.MEAT, 10, half * 0.5, base=2, rough=0.5)
    c.add(body.grown(-half * 0.12), paint, 3, half * 0.4, rough=long * 0.008)
    cabin = box(left + long * 0.16, top + half * 0.24, left + long * 0.7, bottom - half * 0.24, half * 0.4)
    c.add(cabin, Material("#2c2430", "#5c3440", gloss=1), 4, half * 0.3)
    roof = box(left + long * 0.27, top + half * 0.32, left + long * 0.55, bottom - half * 0.32, half * 0.2)
    c.add(roof, paint.toned(1.12), 2, 3)
    for side in (-1, 1):
        eye(c, right - long * 0.11, middle + side * half * 0.52, half * 0.27)
    for step in range(-2, 3):
        y = middle + step * half * 0.17
        fang(c, (right - long * 0.025, y), (right + long * 0.025, y), half * 0.2)


@tile("obstacle", variants=3, size=(2, 1))
def car(c: Canvas) -> None:
    paint = Material(("#b89c58", "#6c8c84", "#c0a898")[c.variant], "#a86058", (30, 30), 0.2, 0.9)
    car_body(c, 10, 188, 14, 84, paint)


@tile("screen", turns=True)
def windbreak(c: Canvas) -> None:
    for x, stripe in zip(range(10, 100, 20), (MUSCLE, FAT) * 3, strict=False):
        c.add(box(x - 10.5, 28, x + 10.5, 70, 3), stripe.crosswise().toned(1.15), 5, 7, base=4, rough=0.5)
    for x in (4, 96):
        long_bone(c, (x, 20), (x, 78), 6, 10)


@tile("wall", variants=2)
def molar(c: Canvas) -> None:
    c.add(disc(50, 54, 43), GUM, 6, 12, rough=1.5)
    c.add(box(17, 16, 83, 80, 20), ENAMEL.toned(0.92), 16, 12, base=6, rough=1)
    for x, y in ((35, 34), (65, 34), (35, 62), (65, 62)):
        c.carve(disc(x, y, 15), -5, 14, 0)
    c.stain(line(wander(c, (30, 48), 0, 40), 2.4, 1), "#4a2c18", 0.8)


@tile("obstacle", size=(3, 3), light=(6, "#d0e4ff"))
def lighthouse(c: Canvas) -> None:
    """A splinter, and the sore round it."""
    c.add(disc(150, 156, 138), GUM, 12, 40, rough=4)
    c.add(disc(150, 152, 112), FAT, 4, 14, rough=3)
    for radius, high in ((98, 20), (76, 34), (56, 48)):
        c.add(disc(150, 150, radius), m.IRON.toned(0.3 + 1 + high / 50), 5, 3, base=high)
    c.add(disc(150, 150, 36), m.lamp("#e4f2ff"), 6, 20)
    for angle in range(0, 360, 45):
        c.add(line([polar(angle, 10, (150, 150)), polar(angle, 54, (150, 150))], 3), m.IRON, 2, 2, base=60)
    c.shine(disc(150, 150, 26), "#b8dcff", 80, 0.5)


@tile(variants=2)
def road_line(c: Canvas) -> None:
    c.add(box(14, 41, 86, 59, 9), GUM.toned(0.6), 1, 3, rough=0.6)
    for x in range(24, 80, 13):
        c.add(box(x - 6, 44, x + 6, 56, 4), ENAMEL.toned(c.pick(0.85, 1)), 2, 3)


@tile(variants=3)
def lash_line(c: Canvas) -> None:
    """Where the sand meets the sea to its south."""
    c.add(box(-20, -20, 120, 26), GUM, 5, 12)
    for x in (18, 50, 82):
        c.add(line(curve([(x, 12), (x + c.pick(-6, 2), 46), (x + c.pick(4, 14), 84)]), 6, 0.6), m.BLACK, 3, 3)


@tile()
def drain(c: Canvas) -> None:
    c.add(disc(50, 50, 38), GUM.toned(0.8), 4, 10, rough=0.8)
    c.add(disc(50, 50, 25), m.DARKNESS, -2)
    for angle in range(0, 360, 30):
        fang(c, polar(angle, 27), polar(angle, 13), 8)


@tile("obstacle", size=(5, 5))
def iris(c: Canvas) -> None:
    c.stain(disc(250, 250, 232), "#24343c", 0.95, soft=14)
    c.stain(disc(250, 250, 208), "#4c7c80", soft=16)
    for angle in range(0, 360, 3):
        fibre = line(
            [polar(angle, 96, (250, 250)), polar(angle + c.pick(-3, 3), c.pick(150, 210), (250, 250))], 7, 1
        )
        c.stain(fibre, ("#b09c48", "#8cb4ac", "#2c5058")[c.rng.integers(3)], 0.6, soft=2)
    c.add(disc(250, 250, 104), m.DARKNESS, 0, rough=1.5)
    c.shine(oval(186, 176, 30, 18).turned(-40), "#ffffff", 22, 0.8)
