"""Shadows that have left their owners. Each has a pale edge, or it would be lost on a dark floor."""

from artwork import Canvas, Material, Point, Shape, box, curve, disc, line, oval, polygon, sprite
from artwork import materials as m

_PROFILE = (
    (-2, -7), (2.4, -6.4), (3.8, -2.6), (3.4, -1.6), (5.8, 1.4), (3.8, 2), (4.2, 3.2), (1.6, 4), (3.8, 5.2),
    (3, 7.4), (-1, 6.6),
)  # fmt: skip
_CLOTH = Material("#27223a", "#14111f", (10, 30), 0.12, 0.0)


def _shadow(c: Canvas, shape: Shape, rise: float = 0.3) -> None:
    c.stain(shape.grown(2), "#b4a4f4", 0.7, soft=3)
    c.add(shape, _CLOTH if rise > 1 else m.DARKNESS, rise, 9, base=0)
    c.stain(shape.outline(1.1), "#dcd4ff", 0.8)


def _claw(wrist: Point, tips: list[Point]) -> Shape:
    hand = disc(*wrist, 3.6)
    for tip in tips:
        hand |= line([wrist, tip], 4, 1)
    return hand


def _faces(c: Canvas, cloth: Shape, places: list[Point]) -> None:
    for index, (x, y) in enumerate(places):
        way = 1 if index % 2 else -1
        face = [(x + (across - 1) * way, y + down) for across, down in _PROFILE]
        c.stain(polygon(face) & cloth, "#6c6494", c.pick(0.45, 0.8))
        c.stain(line(face[1:-1], 0.8) & cloth, "#c4bce8", 0.8)
        c.stain(oval(x + 0.6 * way, y - 1.8, 1.4, 0.9) & cloth, "#060508")


def _seam(c: Canvas, start: Point, end: Point, stitches: int) -> None:
    run, drop = (end[0] - start[0]) / stitches, (end[1] - start[1]) / stitches
    c.stain(line([start, end], 3.4), "#060508")
    c.stain(line([start, end], 1.1), "#fff6dc")
    for step in range(stitches):
        x, y = start[0] + run * (step + 0.5), start[1] + drop * (step + 0.5)
        c.stain(line([(x - drop * 0.4, y + run * 0.4), (x + drop * 0.4, y - run * 0.4)], 1.1), "#fff6dc")


@sprite()
def hung_shadow(c: Canvas) -> None:
    body = oval(59, 21, 7, 8.5).turned(48) | line([(54, 24), (49, 31)], 6)
    body |= polygon([(39, 35), (49, 30), (60, 35), (56, 52), (57, 63), (42, 63), (43, 52)]).grown(1)
    body |= line([(39, 36), (34, 51), (34, 68)], 6.4, 3.4) | line([(60, 36), (65, 52), (64, 69)], 6.4, 3.4)
    body |= line([(45.5, 62), (44.5, 78), (45, 93)], 8.6, 3) | line([(54, 62), (55.5, 70), (56, 78)], 8, 1)
    c.add(box(24, 5, 76, 13, 2), m.WALNUT.toned(1.4), 2)
    _shadow(c, body)
    c.stain(line(curve([(56, 77), (58, 87), (68, 81), (67, 94), (80, 88), (93, 95)]), 1.3), "#dcd4ff")
    c.add(line(curve([(48, 9), (46, 24), (49, 31), (55, 29)]), 3.2) | disc(48, 9, 4), m.BRASS, 2, 2, base=2)
    c.add(box(46, 39, 56, 52, 1).turned(-12), Material("#f6f2e6", glow=0.5), 0.8)
    c.stain((box(48, 45, 54, 46.4) | box(48, 48, 52, 49.4) | disc(50.4, 41.6, 1.2)).turned(-12), "#8f2230")


@sprite()
def coat(c: Canvas) -> None:
    """The Coat on its stand, seen from the front."""
    hem = [(79, 95), (68, 91), (60, 96), (50, 92), (40, 96), (31, 91), (21, 95)]
    cloth = polygon(
        [(24, 21), (38, 17), (34, 4), (50, 9), (66, 4), (62, 17), (76, 21), (69, 52), *hem, (31, 52)]
    )
    cloth |= line([(26, 26), (16, 46), (12, 70)], 12, 10) | line([(74, 26), (84, 46), (88, 70)], 12, 10)
    _shadow(c, cloth, 5)
    places = [(x, y) for y in (36, 52, 67, 82) for x in (40.0, 60.0)]
    _faces(c, cloth, [*places, (29, 84), (71, 84), (21, 37), (79, 37), (14, 59), (86, 59)])
    c.stain(polygon([(38, 8), (50, 11), (62, 8), (57, 20), (50, 27), (43, 20)]), "#020103")
    c.shine(disc(50, 17, 0.8), "#ff3048", 7, 0.9)
    _seam(c, (34, 21), (50, 29), 3)
    _seam(c, (50, 29), (66, 21), 3)
    _seam(c, (50, 32), (50, 90), 11)
    _seam(c, (73, 25), (70, 46), 4)


@sprite(overhead=True)
def coat_walking(c: Canvas) -> None:
    cloth = oval(46, 50, 22, 37)
    for y, tip in ((28, 14), (39, 7), (50, 4), (61, 7), (72, 14)):
        cloth |= line([(40, y), (tip + 2, 50 + (y - 50) * 1.3)], 22, 2)
    cloth |= line(curve([(48, 22), (66, 13), (86, 25)]), 19, 13).paired()
    _shadow(c, cloth, 9)
    _faces(
        c,
        cloth,
        [
            (x, y)
            for x, off in ((22.0, 9), (34, 13), (41, 27), (60, 32), (76, 29))
            for y in (50 - off, 50 + off)
        ],
    )
    c.add(oval(54, 50, 15, 16), _CLOTH.toned(2.4), 4, 3, base=10)
    c.add(oval(56, 50, 11.5, 12), m.DARKNESS, 0.1, base=12)
    c.shine(disc(57, 50, 1), "#ff3048", 9, 0.9)
    _seam(c, (10, 50), (39, 50), 6)
    _seam(c, (47, 33), (66, 35), 4)
    _seam(c, (49, 72), (54, 86), 3)


@sprite(overhead=True)
def offcut(c: Canvas) -> None:
    cut = polygon([(0, 0), (14, 20), (24, 44), (17, 52), (27, 60), (23, 68), (36, 90), (0, 100)])
    scrap = (oval(38, 36, 17, 14) | line([(30, 44), (30, 64)], 20)) - cut
    scrap |= line([(32, 63), (52, 72), (76, 54)], 14, 6.5)
    scrap |= _claw((77, 53), [(78, 39), (90, 42), (94, 50), (93, 58), (87, 64)])
    for y in (40, 54, 66):
        c.stain(line(curve([(24, y), (16, y - 6), (12, y + 5), (5, y)]), 1.2), "#dcd4ff", 0.8)
    _shadow(c, scrap)
    c.stain(oval(46, 36, 2.4, 3.8), "#eaffff")
    c.shine(disc(46, 36, 1), "#9fe8ff", 8)
