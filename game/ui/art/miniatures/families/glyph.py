"""Dark monoliths that float apart, cut with glowing glyphs."""

from itertools import pairwise

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    TUBE,
    Inset,
    Loft,
    Point,
    Polygon,
    Ring,
    bar,
    box,
    keel,
    polar,
    regular,
    spread,
)
from game.ui.art.miniatures.textures import Texture


def _monolith(ship: Model, outline: Polygon, z: float = 0.03) -> None:
    """A bevelled stone whose face is framed by a groove of light."""
    bevel = min(0.052, outline.girth * 0.42)
    stone = ship.slab(outline, Paint.HULL, z, bevel=bevel)
    ship.mark(stone, Inset(outline, bevel), Paint.GLOW)
    ship.slab(Inset(outline, bevel + 0.017), Paint.TRIM, z + bevel * 1.1 + 0.003, Texture.GLYPHS, 0.002)


def _shard(ship: Model, root: Point, tip: Point, half: float) -> None:
    spine = Loft(root, tip, half, TUBE)
    shard = ship.ridge(
        Polygon(root, spine.at(0.3, half), tip, spine.at(0.3, -half)), Paint.ACCENT, 0.02, slope=0.8
    )
    ship.mark(shard, bar(spine.at(0.12), spine.at(0.7), 0.018, 0.005), Paint.GLOW)


def _arc(ship: Model, centre: Point, radius: float, girth: float, arc: tuple[float, float]) -> None:
    outline = Ring(centre, radius, girth, arc)
    stone = ship.slab(outline, Paint.HULL, 0.03, bevel=girth * 0.4)
    ship.mark(stone, Ring(centre, radius + girth, girth * 0.4))
    ship.mark(stone, Ring(centre, radius - girth, girth * 0.4), Paint.GLOW)
    ship.slab(Inset(outline, girth * 0.4), Paint.TRIM, 0.035 + girth * 0.44, Texture.GLYPHS, 0.002)


def _core(ship: Model, x: float, radius: float, sides: int) -> None:
    centre = (x, 0.0)
    frame = ship.slab(regular(centre, radius, sides), Paint.HULL, 0.12, bevel=radius * 0.2)
    ship.mark(frame, regular(centre, radius * 0.74, sides))
    ship.mark(frame, regular(centre, radius * 0.6, sides), Paint.DARK)
    ship.ridge(regular(centre, radius * 0.46, sides), Paint.GLOW, slope=1)


def _tether(ship: Model, start: Point, end: Point) -> None:
    ship.slab(bar(start, end, 0.016), Paint.GLOW, -0.02)


def _drive(ship: Model, x: float, y: float, half: float) -> None:
    ship.ridge(keel((x - half * 0.6, 0), (x, half), (x + half * 0.6, 0), y=y), Paint.GLOW, 0)
    ship.plume((x, y), half * 0.8, 0.22)


def _caret(ship: Model) -> Mounts:
    span, sweep = ship.vary(0.46, 0.6), ship.vary(-0.8, -0.6)
    _drive(ship, -0.68, 0, 0.09)
    _tether(ship, (-0.2, 0), (-0.3, 0.35))
    _monolith(ship, keel((-0.56, 0), (-0.08, ship.vary(0.2, 0.24)), (1, 0)))
    _monolith(ship, Polygon((0.22, 0.33), (sweep, span), (-0.5, 0.24)))
    _core(ship, -0.08, 0.17, 4)
    return Mounts(0.7, (-0.2, 0.3), (0.22, 0.14))


def _obelus(ship: Model) -> Mounts:
    radius, x = ship.vary(0.34, 0.42), ship.vary(-0.34, -0.2)
    _drive(ship, -0.8, 0, 0.08)
    _tether(ship, (-0.7, 0), (0.3, 0))
    _tether(ship, (x, 0), (x, radius))
    _arc(ship, (x, 0), radius, 0.125, (ship.vary(40, 55), 145))
    _monolith(ship, keel((x + 0.24, 0.1), (x + 0.56, 0.3), (1, 0)))
    _shard(ship, (x - 0.22, 0), (-0.76, 0), 0.13)
    _shard(ship, (x, radius + 0.1), (x - 0.08, radius + 0.32), 0.06)
    _core(ship, x, 0.24, 4)
    return Mounts(0.8, (0.35, 0.2), (0.25, 0.14))


def _fork(ship: Model) -> Mounts:
    span, gap = ship.vary(0.34, 0.42), ship.vary(0.07, 0.11)
    _drive(ship, -0.8, 0, 0.08)
    _tether(ship, (-0.5, 0), (0.4, 0))
    _tether(ship, (-0.3, 0), (-0.42, span))
    _monolith(ship, Polygon((1, gap), (0.3, span), (-0.12, span), (-0.2, gap + 0.14), (0.02, gap)))
    _monolith(ship, keel((-0.72, 0.08), (-0.6, 0.21), (-0.4, 0.21), (-0.3, 0.08)))
    _shard(ship, (-0.2, span - 0.06), (-0.78, span + ship.vary(0, 0.18)), 0.09)
    _shard(ship, (0.25, 0), (0.7, 0), 0.04)
    _core(ship, -0.18, 0.19, 6)
    return Mounts(0.4, (0.05, 0.28), (0.25, 0.32))


def _delta(ship: Model) -> Mounts:
    span = ship.vary(0.56, 0.66)
    for y in (0.14, 0.36):
        _drive(ship, -0.72, y, 0.06)
    for end in ((0.4, 0.0), (-0.45, 0.36), (0.1, 0.26)):
        _tether(ship, (-0.16, 0), end)
    _monolith(ship, keel((0.14, 0), (0.36, 0.21), (1, 0)))
    _monolith(ship, Polygon((-0.64, 0.05), (-0.46, 0.05), (-0.18, 0.36), (-0.22, span - 0.14), (-0.64, span)))
    _monolith(ship, Polygon((0.3, 0.26), (-0.14, span - 0.16), (-0.12, 0.28), (0.1, 0.08)))
    _shard(ship, (-0.1, span - 0.07), (ship.vary(0.35, 0.55), 0.36), 0.05)
    _core(ship, -0.18, 0.22, 6 if ship.maybe() else 4)
    return Mounts(0.7, (-0.32, 0.34), (0.2, 0.24))


def _cartouche(ship: Model) -> Mounts:
    span = ship.vary(0.5, 0.58)
    for y in (0, 0.34):
        _drive(ship, -0.82 + y * 0.3, y, 0.07)
    _tether(ship, (-0.6, 0), (0.6, 0))
    for x in (-0.4, 0.0, 0.3):
        _tether(ship, (x, 0), (x, 0.36))
    _monolith(ship, keel((0.26, 0.1), (0.38, 0.2), (0.8, 0.2), (1, 0)))
    _monolith(ship, box(-0.74, -0.28, 0, 0.18, 0.08))
    split = ship.vary(-0.15, 0.1)
    _monolith(ship, Polygon((split + 0.03, 0.29), (0.72, 0.27), (0.46, span), (split + 0.03, span)))
    _monolith(ship, Polygon((split - 0.03, 0.29), (split - 0.03, span), (-0.5, span), (-0.68, 0.26)))
    _shard(ship, (0.25, span + 0.1), (-0.45, span + 0.1), 0.06)
    _core(ship, 0, 0.24, 8)
    return Mounts(0.85, (-0.1, 0.42), (0.25, 0.46))


def _ark(ship: Model) -> Mounts:
    heart, radius = (-0.04, 0.0), ship.vary(0.58, 0.64)
    _drive(ship, -0.88, 0, 0.08)
    count = ship.count(2, 4)
    joints = spread(20, 162, count + 1)
    for first, last in pairwise(joints):
        middle = (first + last) / 2
        _tether(ship, heart, polar(heart, radius, middle))
        _arc(ship, heart, radius, 0.1, (first + 6, last - 6))
    for bearing in joints[1:-1]:
        _shard(ship, polar(heart, 0.46, bearing), polar(heart, 0.92, bearing), 0.055)
    _arc(ship, heart, 0.37, 0.055, (32, 148))
    _monolith(ship, keel((0.26, 0.06), (0.5, 0.19), (1.08, 0)))
    _monolith(ship, keel((-0.8, 0.07), (-0.6, 0.16), (-0.34, 0.08)))
    _shard(ship, (0.56, 0.27), (0.95, 0.2), 0.05)
    _core(ship, heart[0], 0.27, 6)
    return Mounts(0.8, (-0.04, 0.48), (0.3, 0.5))


FAMILY = Family(
    (_caret, _obelus, _fork, _delta, _cartouche, _ark), Finish(gloss=0.35, edge_highlight=0.5), plain_seed=7
)
