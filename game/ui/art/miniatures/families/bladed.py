"""Lopsided cutters: blades and saws, lashed to raw flesh with cables."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    CAPSULE,
    FANG,
    LEAF,
    TAPER,
    THORN,
    TUBE,
    Disc,
    Inset,
    Loft,
    Point,
    Polygon,
    Ring,
    bar,
    box,
    polar,
    regular,
    spread,
    stepped,
)
from game.ui.art.miniatures.textures import Texture

_SCALPEL = stepped((0, 0.45), (0.12, 0.8), (0.3, 0.8), (0.33, 0.6), (0.4, 1), (0.7, 0.75), (1, 0))
_CLEAVER = stepped((0, 0.5), (0.1, 0.85), (0.74, 1), (1, 0))


def _blade(ship: Model, blade: Loft, z: float = 0.04, barbs: int = 0) -> None:
    """Dark plating, honed bright along the outside of its curve."""
    girth = blade.girth
    inward = -girth if blade.bend > 0 else girth
    for share in spread(0.3, 0.72, barbs):
        point = blade.at(share - 0.1, inward * (1.2 - share * 0.6 + 0.1 / girth))
        ship.ridge(Loft(blade.at(share), point, 0.06, THORN), Paint.STEEL, z - 0.03)
    ship.ridge(blade, Paint.STEEL, z, slope=0.4)
    back = Loft(
        blade.at(-0.01, inward * 0.22),
        blade.at(0.9, inward * 0.22),
        girth * 0.88,
        blade.widths,
        blade.bend * 0.85,
    )
    plating = ship.ridge(back, Paint.HULL, z + 0.03, Texture.PLATES, 0.5)
    vein = Loft(back.at(0.08), back.at(0.66), girth * 0.3, LEAF, back.bend * 0.34)
    ship.mark(plating, vein, Paint.DARK)
    ship.mark(plating, Inset(vein, girth * 0.15), Paint.GLOW)


def _cables(ship: Model, start: Point, end: Point, sag: float, count: int = 3) -> None:
    for index in range(count):
        cable = Loft(start, end, 0.021, TUBE, sag * (1 - 0.55 * index) * ship.vary(0.85, 1.15))
        ship.dome(cable, Paint.HULL if index % 2 else Paint.ACCENT, 0.015 * index, Texture.RIBS)


def _carcass(ship: Model, aft: Point, fore: Point, girth: float) -> None:
    """Flesh, showing between overlapping plates."""
    flesh = Loft(aft, fore, girth, CAPSULE)
    ship.dome(flesh, Paint.ACCENT, 0.05, Texture.RIBS, 0.5)
    count = max(2, round(abs(fore[0] - aft[0]) / 0.2))
    for index, share in enumerate(spread(0.02, 1 - 0.8 / count, count)):
        lean = (1 if index % 2 else -1) * girth * ship.vary(0.15, 0.4)
        end = share + 0.85 / count
        plate = Polygon(
            flesh.at(share - 0.05, lean + girth * 0.9),
            flesh.at(end - 0.04, lean + girth * 0.6),
            flesh.at(end, lean - girth * 0.5),
            flesh.at(share, lean - girth * 0.85),
        )
        ship.slab(plate, Paint.HULL, 0.05 + girth * 0.42 + index * 0.004, Texture.PLATES, 0.03)


def _eye(ship: Model, centre: Point, radius: float) -> None:
    socket = ship.slab(regular(centre, radius * 1.6, 5, ship.vary(0, 72)), Paint.HULL, skin=Texture.MACHINERY)
    ship.mark(socket, Disc(centre, radius * 1.15), Paint.DARK)
    ship.dome(Disc(centre, radius * 0.85), Paint.GLOW)
    ship.dome(Disc(centre, radius * 0.3), Paint.STEEL)


def _saw(ship: Model, centre: Point, radius: float, teeth: int) -> None:
    for bearing in spread(0, 360, teeth + 1)[1:]:
        tooth = Polygon(
            polar(centre, radius * 0.72, bearing),
            polar(centre, radius * 0.76, bearing + 430 / teeth),
            polar(centre, radius * 1.08, bearing - 4),
        )
        ship.ridge(tooth, Paint.STEEL, 0.01)
    wheel = ship.slab(Ring(centre, radius * 0.66, radius * 0.17), Paint.HULL, 0.03, Texture.PLATES)
    ship.mark(wheel, Ring(centre, radius * 0.58, 0.011), Paint.GLOW)
    for bearing in spread(20, 308, 5):
        ship.dome(
            Loft(centre, polar(centre, radius * 0.6, bearing), 0.03, TUBE, 0.04),
            Paint.ACCENT,
            0,
            Texture.RIBS,
        )


def _exhaust(ship: Model, x: float, y: float, radius: float) -> None:
    pipe = ship.dome(Loft((x, y), (x + 0.4, y), radius, TAPER), Paint.HULL, 0.02, Texture.MACHINERY)
    ship.mark(pipe, box(x, x + 0.025, y, radius * 0.8), Paint.GLOW)
    ship.plume((x, y), radius * 0.9)


def _lancet(ship: Model) -> Mounts:
    _exhaust(ship, -0.74, 0, 0.12)
    _cables(ship, (-0.5, -0.1), (0.3, -0.08), -0.2, 2)
    _blade(ship, Loft((-0.15, 0.02), (ship.vary(-0.8, -0.55), ship.vary(0.48, 0.6)), 0.13, FANG, -0.1))
    _blade(ship, Loft((-0.4, -0.1), (-0.05, ship.vary(-0.5, -0.36)), 0.08, FANG, -0.07))
    _blade(ship, Loft((-0.3, 0), (1, -0.06), ship.vary(0.17, 0.22), _SCALPEL, 0.09), barbs=ship.count(0, 2))
    _carcass(ship, (-0.62, 0), (0.02, 0), 0.17)
    _eye(ship, (-0.08, -0.02), 0.075)
    return Mounts(0.7, (-0.3, 0.24), (0.12, 0.14))


def _shears(ship: Model) -> Mounts:
    _exhaust(ship, -0.78, 0.06, 0.1)
    _exhaust(ship, -0.62, -0.17, 0.07)
    _cables(ship, (-0.55, 0.1), (0.2, 0.2), 0.2)
    _blade(
        ship, Loft((-0.2, -0.08), (1, ship.vary(-0.12, -0.02)), 0.15, _SCALPEL, -0.2), barbs=ship.count(2, 3)
    )
    _blade(ship, Loft((-0.15, 0.08), (ship.vary(0.55, 0.72), 0.2), 0.115, FANG, 0.15), barbs=2)
    _carcass(ship, (-0.68, 0.04), (0.12, -0.02), 0.16)
    _eye(ship, (0.02, 0), 0.07)
    return Mounts(0.2, (-0.35, 0.22), (-0.1, 0.2))


def _scythe(ship: Model) -> Mounts:
    reach = ship.vary(0.56, 0.68)
    _exhaust(ship, -0.8, -0.2, 0.09)
    _exhaust(ship, -0.68, 0, 0.07)
    _cables(ship, (-0.45, -0.05), (0.52, 0.2), 0.2)
    _blade(ship, Loft((-0.1, -0.15), (-0.62, ship.vary(-0.6, -0.45)), 0.1, FANG, 0.08))
    _blade(ship, Loft((0.2, -0.14), (1, -0.26), 0.11, _SCALPEL, -0.05))
    _blade(
        ship, Loft((0.62, -0.16), (ship.vary(-0.45, -0.2), reach), 0.17, FANG, -0.3), 0.06, ship.count(3, 4)
    )
    _carcass(ship, (-0.68, -0.13), (0.6, -0.12), 0.15)
    _eye(ship, (0.5, -0.08), 0.075)
    return Mounts(0.6, (-0.2, 0.2), (0.12, 0.24))


def _bone_saw(ship: Model) -> Mounts:
    wheel = ship.vary(-0.25, 0.0), -0.28
    _exhaust(ship, -0.82, 0.18, 0.09)
    _exhaust(ship, -0.74, -0.02, 0.075)
    _saw(ship, wheel, 0.35, ship.count(10, 14))
    _cables(ship, (-0.6, 0.2), (0.35, 0.22), 0.22)
    _blade(ship, Loft((-0.2, 0.15), (-0.7, ship.vary(0.5, 0.62)), 0.1, FANG, -0.08), 0.05)
    _blade(ship, Loft((0, 0.14), (1, 0.06), 0.19, _CLEAVER, 0.06), barbs=3)
    _carcass(ship, (-0.7, 0.1), (0.26, 0.1), 0.18)
    ship.slab(bar(wheel, (-0.4, 0.05), 0.06), Paint.HULL, 0.12, Texture.PLATES)
    _eye(ship, wheel, 0.07)
    _eye(ship, (0.14, 0.14), 0.05)
    return Mounts(0.6, (-0.25, 0.28), (0.3, 0.24))


def _talon(ship: Model) -> Mounts:
    for x, y in ((-0.72, -0.28), (-0.84, -0.06), (-0.76, 0.2)):
        _exhaust(ship, x, y, 0.085)
    _cables(ship, (-0.5, 0.25), (0.3, 0.42), 0.17)
    _cables(ship, (-0.1, -0.4), (0.45, 0), 0.1, 2)
    _blade(ship, Loft((-0.3, -0.25), (-0.7, -0.62), 0.09, FANG, 0.07))
    _blade(ship, Loft((-0.4, -0.22), (ship.vary(0.75, 0.9), -0.36), 0.16, _SCALPEL, -0.2), barbs=4)
    _blade(ship, Loft((-0.3, 0.2), (ship.vary(0.42, 0.6), 0.46), 0.14, _CLEAVER, 0.12), barbs=2)
    _blade(ship, Loft((0, 0.02), (1, 0), 0.14, _SCALPEL, 0.09), barbs=ship.count(2, 4))
    _carcass(ship, (-0.6, -0.2), (0.0, -0.26), 0.14)
    _carcass(ship, (-0.7, 0.08), (0.24, 0.06), 0.22)
    _eye(ship, (-0.1, -0.08), 0.085)
    _eye(ship, (0.12, 0.14), 0.045)
    return Mounts(0.6, (-0.32, 0.34), (0.1, 0.42))


def _vivisector(ship: Model) -> Mounts:
    heart = (-0.14, 0.06)
    for x, y in ((-0.76, -0.3), (-0.88, -0.1), (-0.84, 0.12), (-0.7, 0.33)):
        _exhaust(ship, x, y, 0.08)
    _cables(ship, (-0.4, -0.4), (0.55, -0.1), -0.18)
    _cables(ship, (0.1, 0.55), (0.6, 0.05), 0.1)
    _saw(ship, (-0.08, 0.38), 0.38, ship.count(13, 17))
    _blade(ship, Loft((-0.2, -0.4), (-0.66, -0.72), 0.09, FANG, 0.07))
    _blade(ship, Loft((-0.55, -0.26), (ship.vary(0.66, 0.82), -0.52), 0.18, FANG, -0.26), 0.06, 5)
    _blade(ship, Loft((0.1, 0.2), (0.84, ship.vary(0.3, 0.44)), 0.11, FANG, 0.11), 0.07, 2)
    _blade(ship, Loft((0.1, -0.06), (1.06, -0.04), 0.17, _CLEAVER, -0.08), 0.06, 3)
    _carcass(ship, (-0.62, -0.26), (0.08, -0.3), 0.14)
    _carcass(ship, (-0.76, 0.04), (0.4, 0.02), 0.25)
    _eye(ship, heart, 0.115)
    for bearing in (-100, -15, 75):
        _eye(ship, polar(heart, 0.36, bearing), 0.045)
    return Mounts(0.7, (-0.22, 0.42), (0.2, 0.5))


FAMILY = Family(
    (_lancet, _shears, _scythe, _bone_saw, _talon, _vivisector),
    Finish(gloss=0.4, edge_highlight=0.55),
    plain_seed=4,
    symmetric=False,
)
