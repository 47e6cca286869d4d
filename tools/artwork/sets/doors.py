"""Doors, gates and windows. Each fills the gap in a wall, and the floor shows through when it is open."""

from artwork import Canvas, Material, Shape, box, disc, doorway, line, polygon
from artwork import materials as m
from artwork.motifs import rivets

_LEAF = m.OAK.toned(1.15)
_PLATE = Material("#7d8894", "#5c636d", (22, 22), 0.06, 0.5)
_BARS = Material("#8a909c", "#5f646e", (10, 10), 0.05, 0.7)
_PAINT = Material("#ddd6c4", "#bdb5a2", (30, 6), 0.03, 0.3)
_PANE = Material("#8fc0dc", "#4a7599", (50, 30), gloss=1, glow=0.4)
_AJAR = polygon([(10, 15), (29, 23), (29, 99), (10, 94)])


def _frame(c: Canvas, material: Material) -> None:
    c.stain(box(0, 0, 100, 34), "#05040a", 0.5, soft=14)
    c.add(box(8, 91, 92, 99), material.toned(0.8), 1.5, 1, base=0)
    for left in (-2, 89):
        c.add(box(left, 0, left + 13, 102), material.crosswise(), 3, 2, base=7)
    c.add(box(-2, -2, 102, 15), material.toned(1.15), 3, 2, base=8)


def _jambs(c: Canvas, material: Material) -> None:
    c.stain(box(24, 0, 76, 100), "#05040a", 0.3, soft=4)
    for top in (-3, 89):
        c.add(box(22, top, 78, top + 14, 1), material, 3, 2, base=10)


def _slab(is_open: bool, thick: float) -> Shape:
    return box(30, 12, 98, 8 + thick * 0.7, 1) if is_open else box(50 - thick / 2, 9, 50 + thick / 2, 91, 1)


@doorway
def door(c: Canvas, is_open: bool) -> None:
    _frame(c, m.WALNUT.toned(1.2))
    if is_open:
        c.add(_AJAR, _LEAF.crosswise().toned(0.85), 2, 1, base=6)
        c.add(box(28, 23, 32, 99), _LEAF.toned(1.3), 2, 1, base=6)
        c.add(disc(35, 62, 3.6), m.BRASS, 3, 3, base=8)
        return
    c.add(box(11, 15, 89, 97), _LEAF.crosswise(), 2, 1, base=3)
    for left in (20, 53):
        for top, bottom in ((23, 52), (64, 89)):
            c.carve(box(left, top, left + 27, bottom), 2, 1.5, 0.4)
            c.add(box(left + 4, top + 4, left + 23, bottom - 4), _LEAF.crosswise().toned(0.92), 1.5, 2)
    c.add(disc(81, 58, 5.2), m.BRASS.toned(1.15), 4, 5, base=6)


@doorway
def door_side(c: Canvas, is_open: bool) -> None:
    c.add(_slab(is_open, 30), (_LEAF if is_open else _LEAF.crosswise()).toned(1.3), 3, 2, base=6)
    if not is_open:
        c.carve(box(44, 17, 56, 46).paired(), 1.2, 1.5, 0.15)
    rivets(c, [(86, 33)] if is_open else [(30, 68), (70, 68)], m.BRASS.toned(1.15), 5.2)
    _jambs(c, m.WALNUT.toned(1.3))


@doorway
def door_iron(c: Canvas, is_open: bool) -> None:
    _frame(c, m.STONE.toned(0.7))
    if is_open:
        c.add(_AJAR, _PLATE.toned(0.85), 2, 1, base=6)
        c.add(box(28, 23, 34, 99), m.STEEL, 2, 1, base=6)
        for y in (30, 78):
            c.add(line([(12, y), (27, y + 6)], 7), m.RUST, 1.5)
        return
    c.add(box(11, 15, 89, 97), _PLATE, 2, 1, base=3)
    for y in (24, 84):
        c.add(box(11, y - 5, 89, y + 5), m.RUST, 1.5)
        rivets(c, [(x, y) for x in range(18, 89, 13)], m.STEEL, 2.2)
    c.carve(box(34, 36, 66, 52, 2), 3, 1, 0.9)
    for x in (42, 50, 58):
        c.add(box(x - 1.4, 36, x + 1.4, 52), m.STEEL, 1.5, base=4)
    c.add(box(68, 56, 86, 75, 2), m.IRON, 1.5)
    c.add(line([(58, 63), (78, 63)], 5), m.STEEL.toned(1.15), 3, 2.5, base=7)


@doorway
def door_iron_side(c: Canvas, is_open: bool) -> None:
    c.add(_slab(is_open, 28), _PLATE.toned(1.1), 3, 2, base=6)
    for along in (24, 50, 76):
        strap = box(along + 10, 12, along + 17, 28) if is_open else box(35, along - 4, 65, along + 4)
        c.add(strap, m.RUST, 1.5)
        rivets(c, [(along + 13.5, 20)] if is_open else [(42, along), (58, along)], m.STEEL, 2.3)
    if not is_open:
        c.add(box(28, 57, 72, 70, 3).outline(3) - box(36, 0, 64, 100), m.STEEL, 2, base=6)
    _jambs(c, m.STONE.toned(0.8))


def _pier(c: Canvas, x: float, y: float) -> None:
    c.add(box(x - 11, y - 11, x + 11, y + 11, 1), m.STONE.toned(1.1), 3, 3, base=9)
    c.add(disc(x, y, 6), m.STONE.toned(1.3), 5, 6)


def _gate_leaf(c: Canvas, hinge: float, tip: float, drop: float) -> None:
    for y in (42, 80):
        c.add(line([(hinge, y), (tip, y + drop)], 4.5), _BARS.toned(0.85), 2, 2, base=2)
    for share in (0.25, 0.58, 0.92):
        x, top = hinge + (tip - hinge) * share, 27 + (drop - 14) * share
        c.add(line([(x, top), (x, 87 + drop * share)], 3.8), _BARS, 2, 2, base=4)
        c.add(polygon([(x - 3.6, top + 2), (x, top - 9), (x + 3.6, top + 2)]), m.BRASS, 2, 2, base=5)


@doorway
def gate(c: Canvas, is_open: bool) -> None:
    for hinge, inward in ((10, 1), (90, -1)):
        _gate_leaf(c, hinge, hinge + inward * (16 if is_open else 39), 10 * is_open)
    for x in (3, 97):
        c.add(box(x - 9, 18, x + 9, 96), m.STONE.toned(0.8), 3, 2, base=6)
        _pier(c, x, 16)
    if not is_open:
        c.add(box(42, 54, 58, 68, 2), m.BRASS, 3, 2, base=6)
        c.carve(disc(50, 61, 2.4), 1, 0.5, 0.9)


@doorway
def gate_side(c: Canvas, is_open: bool) -> None:
    for hinge, inward in ((12, 1), (88, -1)):
        across, down = (42, 6 * inward) if is_open else (0, 36 * inward)
        c.add(line([(50, hinge), (50 + across, hinge + down)], 8), _BARS, 3, 3, base=7)
        rivets(c, [(50 + across * n, hinge + down * n) for n in (0.3, 0.58, 0.86)], m.BRASS, 4)
    if not is_open:
        c.add(box(40, 45, 60, 55, 2), m.BRASS, 3, 2, base=10)
    for y in (4, 96):
        _pier(c, 50, y)


@doorway
def window(c: Canvas, is_open: bool) -> None:
    c.add(box(-2, -2, 102, 102) - box(14, 16, 86, 80), m.STONE.toned(0.6), 2, 1, base=3)
    bottom = 38 if is_open else 80
    c.stain(box(14, 16, 86, 80), "#05040a", 0.55)
    c.add(box(14, 16, 86, bottom), _PANE, 1, base=1)
    for x, wide in ((46, 9), (62, 3)):
        c.stain(line([(x + 14, 14), (x - 26, 82)], wide) & box(14, 16, 86, bottom), "#ffffff", 0.3)
    for y in {bottom, 16 if is_open else 47}:
        c.add(box(14, y - 2.5, 86, y + 2.5), _PAINT, 2, base=3)
    c.add(box(48, 16, 52, bottom), _PAINT, 2, base=3)
    c.add(box(13, 15, 87, 82).outline(7), _PAINT, 2, base=5)
    c.add(box(4, 80, 96, 90, 1), _PAINT.toned(1.05), 3, 2, base=8)


@doorway
def window_side(c: Canvas, is_open: bool) -> None:
    c.add(box(24, 0, 76, 100), m.STONE.toned(0.45 if is_open else 0.7), 2, 1, base=0)
    for sash in (
        (box(42, 13, 96, 27), box(42, 73, 96, 87)) if is_open else (box(36, 9, 64, 51), box(36, 49, 64, 91))
    ):
        c.add(sash, _PAINT, 2, base=4)
        c.add(sash.grown(-3.5), _PANE.toned(1.15), 0.5, base=6)
    _jambs(c, _PAINT.toned(0.9))
