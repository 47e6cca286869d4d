"""Hunters with swept wings, hackles and fanged jaws."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    FANG,
    LEAF,
    THORN,
    Disc,
    Inset,
    Loft,
    Point,
    Polygon,
    between,
    box,
    keel,
    polar,
    regular,
    spread,
)
from game.ui.art.miniatures.textures import Texture


def _fang(
    ship: Model, root: Point, tip: Point, girth: float, bend: float, z: float = 0.04, teeth: int = 0
) -> None:
    """A white blade with a painted outer edge, and teeth along the inner one."""
    fang = Loft(root, tip, girth, FANG, bend)
    inward = -1 if bend > 0 else 1
    for share in spread(0.42, 0.74, teeth):
        point = fang.at(share + 0.03, inward * (girth * (1.25 - share) + 0.085))
        ship.ridge(Loft(fang.at(share), point, 0.042, THORN), Paint.STEEL, z - 0.03)
    blade = ship.ridge(fang, Paint.HULL, z, Texture.CHEVRONS)
    ship.mark(
        blade,
        Loft(
            fang.at(-0.02, -inward * girth * 0.7),
            fang.at(0.72, -inward * girth * 0.5),
            girth * 0.6,
            FANG,
            bend * 0.6,
        ),
    )
    if girth > 0.1:
        housing = Loft(fang.at(0.04), fang.at(0.5), girth * 0.36, LEAF, bend * 0.21)
        vent = ship.slab(housing, Paint.TRIM, z + girth * 0.58, Texture.RIBS, 0.01)
        ship.mark(vent, Inset(housing, girth * 0.22), Paint.GLOW)


def _hackles(ship: Model, first: Point, last: Point, count: int, length: float, bearing: float) -> None:
    for index, share in enumerate(spread(0, 1, count)):
        root = between(first, last, share)
        tuft = Loft(
            root, polar(root, length * (1 - 0.3 * share), bearing - 14 * share), length * 0.2, FANG, -0.03
        )
        ship.ridge(tuft, Paint.TRIM, index * 0.008, Texture.CHEVRONS)


def _body(ship: Model, aft: float, fore: float, half: float) -> None:
    length = fore - aft
    ship.slab(
        keel((aft, half * 0.6), (aft + length * 0.45, half * 1.1), (fore, half * 0.2)),
        Paint.TRIM,
        0.05,
        Texture.MACHINERY,
    )
    count = max(2, round(length / 0.26))
    for index, x in enumerate(spread(aft + 0.3, fore - 0.05, count)):
        width = half * (0.7 + 0.3 * index / count)
        scale = keel((x - 0.36, 0), (x - 0.12, width), (x + 0.1, width * 0.3))
        ship.ridge(
            scale,
            Paint.HULL if (count - index) % 2 else Paint.ACCENT,
            0.1 + index * 0.012,
            Texture.CHEVRONS,
            0.5,
        )


def _head(ship: Model, nape: float, nose: float, half: float, z: float = 0.17) -> None:
    def at(share: float, aside: float) -> Point:
        return nape + (nose - nape) * share, half * aside

    ear = ship.ridge(Polygon(at(0.4, 0.9), at(-0.2, 1.35), at(0.12, 0.2)), Paint.HULL, z - 0.01)
    ship.mark(ear, Polygon(at(0.26, 0.85), at(-0.08, 1.2), at(0.12, 0.55)))
    skull = ship.ridge(keel(at(0, 0.25), at(0.32, 1), at(0.7, 0.42)), Paint.HULL, z, Texture.CHEVRONS, 0.5)
    ship.mark(skull, Polygon(at(0.28, 0.9), at(0.42, 0.26), at(0.66, 0.2), at(0.5, 0.72)), Paint.DARK)
    ship.mark(skull, Polygon(at(0.35, 0.76), at(0.46, 0.38), at(0.59, 0.3), at(0.48, 0.62)), Paint.GLOW)
    muzzle = ship.ridge(
        keel(at(0.1, 0), at(0.66, 0.38), at(0.9, 0.26), at(1, 0)), Paint.HULL, z + half * 0.34
    )
    ship.mark(muzzle, keel(at(0.1, 0.2), at(0.8, 0)))


def _drive(ship: Model, x: float, y: float, half: float) -> None:
    vent = ship.slab(
        keel((x, half * 0.8), (x + 0.12, half * 1.15), (x + 0.4, half * 0.7), y=y),
        Paint.TRIM,
        0.03,
        Texture.RIBS,
    )
    ship.mark(vent, box(x, x + 0.025, y, half * 0.65), Paint.GLOW)
    ship.plume((x, y), half * 0.85, 0.26)


def _whelp(ship: Model) -> Mounts:
    span = ship.vary(0.48, 0.64)
    _drive(ship, -0.62, 0, 0.12)
    _hackles(ship, (-0.2, 0.1), (0.0, 0.16), ship.count(1, 2), 0.55, 155)
    _fang(ship, (0.2, 0.04), (ship.vary(-0.85, -0.6), span), 0.16, -0.05)
    _body(ship, -0.5, 0.3, 0.15)
    _head(ship, 0.05, 1, 0.21)
    return Mounts(0.8, (-0.22, 0.24), (0.2, 0.2))


def _tracker(ship: Model) -> Mounts:
    _drive(ship, -0.74, 0, 0.11)
    _fang(ship, (-0.25, 0.05), (-0.85, ship.vary(0.3, 0.44)), 0.1, -0.07)
    _hackles(ship, (-0.12, 0.1), (0.12, 0.2), ship.count(2, 3), 0.42, 148)
    _fang(ship, (-0.1, 0.1), (1, ship.vary(0.09, 0.17)), 0.125, 0.13, 0.07, 2)
    _body(ship, -0.62, 0.1, 0.14)
    _head(ship, -0.12, 0.52, 0.16)
    return Mounts(0.45, (-0.32, 0.2), (0.08, 0.26))


def _hunter(ship: Model) -> Mounts:
    span = ship.vary(0.44, 0.58)
    _drive(ship, -0.74, 0.1, 0.075)
    _hackles(ship, (-0.42, 0.14), (-0.26, span - 0.08), ship.count(3, 4), 0.44, 168)
    _fang(ship, (-0.52, 0.14), (ship.vary(0.42, 0.62), span), 0.15, 0.2, 0.06, 3)
    _fang(ship, (0.38, 0.08), (0.94, 0.17), 0.055, 0.06)
    _body(ship, -0.64, 0.48, 0.16)
    _head(ship, 0.34, 1, 0.17)
    return Mounts(0.85, (-0.15, 0.23), (0.42, 0.14))


def _warleader(ship: Model) -> Mounts:
    span = ship.vary(0.54, 0.66)
    for y in (0, 0.15):
        _drive(ship, -0.78 + y * 0.4, y, 0.07)
    _hackles(ship, (-0.3, 0.14), (0.1, 0.2), ship.count(3, 4), 0.5, 150)
    _fang(ship, (-0.15, 0.1), (-0.82, span - 0.2), 0.11, -0.09, 0.04)
    _fang(ship, (0.32, 0.14), (ship.vary(-0.56, -0.36), span), 0.15, -0.13, 0.06)
    _fang(ship, (0.08, 0.16), (1, 0.15), 0.13, 0.12, 0.1, 3)
    _body(ship, -0.68, 0.3, 0.18)
    _head(ship, 0.08, 0.72, 0.17, 0.19)
    return Mounts(0.6, (-0.25, 0.25), (0.3, 0.3))


def _great_maw(ship: Model) -> Mounts:
    gape = ship.vary(0.24, 0.34)
    for y in (0.09, 0.27):
        _drive(ship, -0.8 + y * 0.3, y, 0.075)
    _hackles(ship, (-0.42, 0.3), (0.05, 0.42), ship.count(4, 5), 0.46, 152)
    ship.slab(keel((-0.6, 0.3), (-0.1, 0.38), (0.3, 0.2)), Paint.TRIM, 0.02, Texture.MACHINERY)
    ship.slab(box(-0.4, 0.12, 0.215, 0.022), Paint.GLOW, 0.09, Texture.RIBS)
    _fang(ship, (-0.52, 0.28), (0.96, gape), 0.17, 0.19, 0.08, 4)
    _fang(ship, (0.05, 0.12), (0.74, 0.11), 0.07, 0.06, 0.07)
    _body(ship, -0.72, 0.1, 0.19)
    _head(ship, -0.12, 0.58, 0.19, 0.19)
    return Mounts(0.5, (-0.25, 0.36), (0.1, 0.48))


def _empress(ship: Model) -> Mounts:
    span = ship.vary(0.66, 0.76)
    for y in (0, 0.16, 0.31):
        _drive(ship, -0.84 + y * 0.4, y, 0.068)
    _hackles(ship, (-0.36, 0.3), (-0.05, span - 0.12), ship.count(4, 6), 0.5, 158)
    ship.slab(keel((-0.62, 0.32), (-0.15, 0.5), (0.42, 0.16)), Paint.TRIM, 0.02, Texture.MACHINERY)
    _fang(ship, (-0.42, 0.38), (ship.vary(0.42, 0.58), span), 0.14, 0.15, 0.07, 3)
    _fang(ship, (-0.3, 0.24), (0.86, 0.36), 0.125, 0.11, 0.09, 3)
    _fang(ship, (0.35, 0.1), (1.06, 0.14), 0.07, 0.07, 0.08)
    _fang(ship, (-0.05, 0.14), (-0.8, 0.34), 0.11, -0.08, 0.13)
    _body(ship, -0.76, 0.45, 0.17)
    _head(ship, 0.26, 0.96, 0.18, 0.2)
    moon = ship.slab(regular((-0.14, 0), 0.17, 6), Paint.HULL, 0.24)
    ship.mark(moon, Disc((-0.14, 0), 0.112))
    ship.ridge(regular((-0.14, 0), 0.08, 6), Paint.GLOW)
    return Mounts(0.8, (-0.15, 0.4), (0.3, 0.44))


FAMILY = Family(
    (_whelp, _tracker, _hunter, _warleader, _great_maw, _empress),
    Finish(gloss=0.2, edge_highlight=0.15),
    plain_seed=3,
)
