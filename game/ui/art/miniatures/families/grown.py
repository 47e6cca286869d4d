"""Ships grown from trees: needles, veined leaves, pods and boughs."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    FANG,
    LEAF,
    NEEDLE,
    OVAL,
    TAPER,
    Disc,
    Loft,
    Point,
    Ring,
    polar,
    spread,
    swell,
)
from game.ui.art.miniatures.textures import Texture

_BROAD_LEAF = swell(0.75, 1.25)


def _leaf(ship: Model, root: Point, tip: Point, girth: float, bend: float = 0, z: float = 0.02) -> None:
    ship.ridge(Loft(root, tip, girth, _BROAD_LEAF, bend), Paint.HULL, z, Texture.VEINS, 0.5)


def _sepal(ship: Model, root: Point, tip: Point, girth: float, bend: float = 0, z: float = 0) -> None:
    ship.ridge(Loft(root, tip, girth, LEAF, bend), Paint.ACCENT, z, Texture.VEINS)


def _thorn(ship: Model, root: Point, tip: Point, girth: float, bend: float = 0, z: float = 0.02) -> None:
    ship.dome(Loft(root, tip, girth, FANG, bend), Paint.HULL, z, Texture.BARK)


def _trunk(ship: Model, aft: float, tip: float, girth: float, z: float = 0.08) -> None:
    trunk = Loft((aft, 0), (tip, 0), girth, swell(0.5, 1.25))
    wood = ship.dome(trunk, Paint.HULL, z, Texture.BARK)
    ship.mark(wood, Loft(trunk.at(0.04), trunk.at(0.84), girth * 0.34, NEEDLE))
    ship.mark(wood, Loft(trunk.at(0.1), trunk.at(0.74), girth * 0.13, NEEDLE), Paint.GLOW)
    for share in (0.08, 0.24):
        ship.mark(wood, Loft(trunk.at(share), trunk.at(share + 0.22, girth), 0.014, TAPER, 0.02), Paint.TRIM)


def _pod(ship: Model, centre: Point, size: float) -> None:
    x, y = centre
    husk = ship.dome(
        Loft((x - size * 1.8, y), (x + size * 2.4, y), size, swell(0.7, 1.1)),
        Paint.TRIM,
        skin=Texture.BARK,
        slope=0.5,
    )
    ship.mark(husk, Loft((x - size * 1.3, y), (x + size * 1.5, y), size * 0.74, OVAL))
    ship.dome(Loft((x - size, y), (x + size * 1.2, y), size * 0.5, OVAL), Paint.GLOW)


def _roots(ship: Model, x: float, y: float, radius: float) -> None:
    ship.dome(Disc((x + radius * 0.6, y), radius * 0.8), Paint.GLOW, 0)
    for side in (1, -1) if y else (1,):
        root = Loft(
            (x + 0.36, y), (x - 0.14, y + side * radius * 1.25), radius * 0.62, FANG, -side * radius * 0.6
        )
        ship.dome(root, Paint.TRIM, 0.03, Texture.BARK)
    ship.plume((x, y), radius * 0.9, 0.27)


def _needle(ship: Model) -> Mounts:
    span = ship.vary(0.26, 0.4)
    _roots(ship, -0.7, 0, 0.085)
    _sepal(ship, (-0.3, 0.04), (ship.vary(0.1, 0.35), 0.22), 0.06, 0.04)
    _leaf(ship, (0.02, 0.04), (-0.84, span), 0.125, -0.08)
    _trunk(ship, -0.66, 1.04, ship.vary(0.13, 0.16))
    _pod(ship, (-0.2, 0), 0.085)
    return Mounts(0.5, (-0.25, 0.2), (0.05, 0.1))


def _samara(ship: Model) -> Mounts:
    span = ship.vary(0.46, 0.6)
    _roots(ship, -0.72, 0, 0.08)
    _sepal(ship, (-0.3, 0), (-0.76, 0.34), 0.08, -0.04)
    _sepal(ship, (-0.2, 0.04), (0.6, 0.22), 0.06, 0.02)
    _leaf(ship, (-0.52, 0.03), (ship.vary(0.3, 0.55), span), 0.17, 0.13)
    _trunk(ship, -0.68, 1.04, 0.14)
    _pod(ship, (-0.22, 0), 0.085)
    return Mounts(0.5, (-0.25, 0.22), (0.28, 0.08))


def _laurel(ship: Model) -> Mounts:
    _roots(ship, -0.74, 0, 0.085)
    span = ship.vary(0.5, 0.6)
    for share in spread(0, 1, ship.count(3, 4)):
        x, reach = -0.18 + 0.72 * share, span * (1 - 0.5 * share)
        _sepal(ship, (x - 0.1, 0), (x - 0.58 + share * 0.15, reach * 0.62), 0.06, -0.02)
        _leaf(
            ship,
            (x, 0.01),
            (x - 0.52 + share * 0.14, reach),
            0.125 - 0.05 * share,
            -0.06 + 0.045 * share,
            0.02 + share * 0.02,
        )
    _trunk(ship, -0.7, 1.06, 0.13)
    _pod(ship, (-0.3, 0), 0.08)
    _pod(ship, (0.12, 0), 0.055)
    return Mounts(0.55, (-0.2, 0.24), (0.3, 0.16))


def _great_leaf(ship: Model) -> Mounts:
    girth = ship.vary(0.36, 0.44)
    _roots(ship, -0.76, 0, 0.09)
    _sepal(ship, (-0.4, 0.05), (-0.82, 0.42), 0.09, -0.05)
    for share in spread(0, 1, ship.count(4, 6)):
        x, y = -0.5 + share * 0.72, girth * (1 - 0.55 * share**2)
        _thorn(ship, (x, y - 0.2), (x + 0.34, y + 0.14), 0.075, 0.04, 0)
    ship.dome(Loft((-0.68, 0), (0.92, 0), girth, _BROAD_LEAF), Paint.HULL, 0.05, Texture.VEINS, 0.3)
    _trunk(ship, -0.72, 1.08, 0.1, 0.16)
    _pod(ship, (-0.26, 0), 0.09)
    _pod(ship, (-0.1, 0.22), 0.05)
    return Mounts(0.7, (-0.15, 0.3), (0.25, 0.26))


def _lily(ship: Model) -> Mounts:
    span = ship.vary(0.36, 0.48)
    _roots(ship, -0.76, 0.12, 0.07)
    _sepal(ship, (-0.25, 0.1), (-0.55, 0.66), 0.09, -0.06)
    _sepal(ship, (-0.1, 0.1), (0.8, 0.2), 0.07, 0.03)
    _leaf(ship, (-0.2, 0.08), (-0.86, 0.46), 0.12, -0.08)
    _thorn(ship, (-0.3, 0.3), (ship.vary(0.15, 0.35), 0.68), 0.065, 0.1)
    _leaf(ship, (-0.58, 0.1), (0.9, span), 0.2, 0.16, 0.04)
    _leaf(ship, (-0.66, 0.03), (0.3, 0.19), 0.11, 0.07, 0.12)
    _trunk(ship, -0.74, 1.08, 0.15, 0.13)
    _pod(ship, (-0.26, 0), 0.1)
    _pod(ship, (0.02, span * 0.4 + 0.21), 0.055)
    return Mounts(0.55, (-0.2, 0.34), (0.2, 0.46))


def _world_tree(ship: Model) -> Mounts:
    heart = (-0.1, 0.0)
    _roots(ship, -0.84, 0, 0.075)
    _roots(ship, -0.74, 0.2, 0.06)
    bearings = spread(132, 26, ship.count(4, 5))
    for bearing in bearings:
        _sepal(ship, polar(heart, 0.2, bearing), polar(heart, 0.74, bearing + 15), 0.085)
    for index, bearing in enumerate(bearings):
        tip = polar(heart, ship.vary(0.8, 0.86) + max(0, 70 - bearing) * 0.004, bearing - 4)
        _leaf(ship, polar(heart, 0.12, bearing), tip, 0.14, 0.07, 0.03 + index * 0.008)
    ship.dome(Ring(heart, 0.4, 0.028), Paint.TRIM, 0.11, Texture.BARK)
    _trunk(ship, -0.8, 1.14, 0.16, 0.1)
    for bearing in spread(22, 158, 4):
        _leaf(ship, heart, polar(heart, 0.38, bearing), 0.085, 0, 0.21)
        ship.dome(Disc(polar(heart, 0.42, bearing), 0.034), Paint.GLOW, 0.2)
    ship.dome(Disc(heart, 0.135), Paint.ACCENT, 0.24, Texture.RIBS, 0.4)
    ship.dome(Disc(heart, 0.085), Paint.GLOW)
    return Mounts(0.6, (-0.1, 0.46), (0.3, 0.48))


FAMILY = Family(
    (_needle, _samara, _laurel, _great_leaf, _lily, _world_tree),
    Finish(gloss=0.55, mirror=0.2, edge_highlight=0.3),
    plain_seed=5,
    organic=True,
)
