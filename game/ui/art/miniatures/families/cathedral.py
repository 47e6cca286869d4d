"""Stone city-ships: slabs, naves, spires and buttresses, with lit windows."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    Disc,
    Inset,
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

_WALL_TOP = 0.12


def _terrace(ship: Model, outline: Polygon, z: float = 0) -> None:
    """A walled slab with a town inside the walls."""
    ship.slab(outline, Paint.HULL, z, Texture.MASONRY, 0.02)
    ship.slab(Inset(outline, 0.05), Paint.TRIM, z + 0.028, Texture.TOWN, 0.002)


def _hall(ship: Model, aft: float, fore: float, y: float, half: float, z: float = _WALL_TOP) -> None:
    apse = fore - half * 1.3
    walls = ship.slab(keel((aft, half), (apse, half), (fore, half * 0.2), y=y), Paint.HULL, z, bevel=0.008)
    for side in (1, -1) if y else (1,):
        for x in spread(aft + 0.04, apse - 0.04, max(2, round((apse - aft) / 0.075))):
            ship.mark(walls, box(x - 0.02, x + 0.02, y + side * half * 0.83, half * 0.12), Paint.GLOW)
    eaves = half * 0.68
    ship.ridge(
        keel((aft + 0.02, eaves), (apse, eaves), (fore - half * 0.4, 0.01), y=y),
        Paint.ACCENT,
        z + 0.025,
        Texture.RIBS,
    )
    ship.ridge(box(aft + half * 0.7, apse, y, 0.007), Paint.TRIM, z + 0.03 + eaves * 0.65)


def _transept(ship: Model, x: float, reach: float, half: float) -> None:
    ship.slab(box(x - half, x + half, 0, reach), Paint.HULL, _WALL_TOP - 0.01, Texture.MASONRY, 0.01)
    ship.ridge(
        box(x - half * 0.7, x + half * 0.7, 0, reach - 0.02), Paint.ACCENT, _WALL_TOP + 0.015, Texture.MASONRY
    )


def _tower(ship: Model, centre: Point, radius: float, z: float = 0.17) -> None:
    walls = ship.slab(regular(centre, radius, 8, 22.5), Paint.HULL, z, Texture.MASONRY, 0.014)
    ship.mark(walls, Disc(centre, radius * 0.74), Paint.DARK)
    ship.mark(walls, Disc(centre, radius * 0.68), Paint.GLOW)
    ship.ridge(regular(centre, radius * 0.62, 8, 22.5), Paint.ACCENT, z + 0.03, slope=1.1)


def _rotunda(ship: Model, x: float, radius: float) -> None:
    centre = (x, 0.0)
    drum = ship.slab(regular(centre, radius, 8, 22.5), Paint.HULL, 0.2, Texture.MASONRY)
    ship.mark(drum, Disc(centre, radius * 0.78), Paint.DARK)
    rose = ship.dome(Disc(centre, radius * 0.7), Paint.GLOW, 0.24, slope=0.5)
    ship.mark(rose, Ring(centre, radius * 0.44, radius * 0.04), Paint.TRIM)
    for bearing in spread(0, 180, 7):
        ship.mark(rose, bar(centre, polar(centre, radius, bearing), radius * 0.045), Paint.TRIM)
    ship.ridge(regular(centre, radius * 0.24, 8), Paint.HULL, slope=1)


def _spire(ship: Model, aft: float, tip: float, y: float, half: float, z: float = 0.04) -> None:
    collar = aft + (tip - aft) * 0.3
    steeple = ship.ridge(keel((collar, half * 0.85), (tip, 0), y=y), Paint.HULL, z, Texture.MASONRY, 0.9)
    band = collar + (tip - collar) * 0.3
    ship.mark(steeple, box(band, band + 0.035, y, half))
    belfry = ship.slab(box(aft, collar + 0.03, y, half), Paint.HULL, z + 0.04, Texture.MASONRY)
    ship.mark(belfry, box(aft + 0.02, collar, y, half * 0.45), Paint.DARK)
    ship.mark(
        belfry,
        keel((aft + 0.035, half * 0.25), (collar - 0.04, half * 0.25), (collar - 0.01, 0), y=y),
        Paint.GLOW,
    )


def _buttresses(ship: Model, aft: float, fore: float, wall: float, reach: float, count: int) -> None:
    for x in spread(aft, fore, count):
        ship.slab(bar((x, wall), (x, reach), 0.03), Paint.HULL, 0.085, Texture.MASONRY)
        ship.ridge(regular((x, reach), 0.062, 4, 45), Paint.HULL, 0.1, slope=1)


def _furnace(ship: Model, x: float, y: float, half: float) -> None:
    flue = ship.slab(keel((x, half), (x + 0.2, half * 0.8), y=y), Paint.TRIM, 0, Texture.RIBS)
    ship.mark(flue, box(x, x + 0.022, y, half * 0.75), Paint.GLOW)
    ship.plume((x, y), half * 0.9, 0.22)


def _chapel(ship: Model) -> Mounts:
    span, cross = ship.vary(0.42, 0.56), ship.vary(-0.34, -0.12)
    _furnace(ship, -0.76, 0, 0.14)
    ship.slab(
        Polygon((cross + 0.42, 0), (cross + 0.1, span), (cross - 0.16, span), (cross - 0.25, 0)),
        Paint.TRIM,
        0,
        Texture.MASONRY,
    )
    ship.slab(bar((cross + 0.4, 0.05), (cross + 0.08, span), 0.036), Paint.HULL, 0.05, Texture.MASONRY)
    _spire(ship, cross - 0.2, cross + ship.vary(0.5, 0.75), span, 0.09, 0.07)
    _spire(ship, 0.1, 1, 0, 0.16)
    ship.slab(box(-0.66, 0.2, 0, 0.22, 0.06), Paint.HULL, 0.04, Texture.MASONRY)
    _hall(ship, -0.6, 0.22, 0, 0.16)
    return Mounts(0.7, (-0.2, 0.28), (0.22, 0.14))


def _keep(ship: Model) -> Mounts:
    half = ship.vary(0.27, 0.35)
    _furnace(ship, -0.8, 0.12, 0.09)
    _spire(ship, 0.45, 1, 0, 0.11)
    _terrace(ship, box(-0.2, 0.56, 0, 0.16, 0.05))
    _buttresses(ship, 0.12, 0.44, 0.1, 0.23, ship.count(2, 3))
    _terrace(ship, box(-0.68, -0.08, 0, half), 0.04)
    _hall(ship, -0.3, 0.58, 0, 0.105)
    for x in (-0.62, -0.13):
        _tower(ship, (x, half), 0.125)
    _rotunda(ship, -0.38, 0.17)
    return Mounts(0.7, (0.26, 0.21), (0.22, 0.16))


def _minster(ship: Model) -> Mounts:
    reach, cross = ship.vary(0.46, 0.58), ship.vary(-0.28, -0.12)
    _furnace(ship, -0.82, 0.11, 0.085)
    _spire(ship, 0.42, 1, ship.vary(0.13, 0.17), 0.1, 0.09)
    _terrace(ship, box(-0.72, 0.52, 0, 0.23, 0.07))
    _terrace(ship, box(cross - 0.18, cross + 0.18, 0, reach, 0.05), 0.01)
    _buttresses(ship, 0.12, 0.38, 0.1, 0.3, ship.count(2, 3))
    _buttresses(ship, -0.58, -0.58, 0.1, 0.3, 1)
    _transept(ship, cross, reach - 0.06, 0.1)
    _hall(ship, -0.66, 0.62, 0, 0.115)
    _tower(ship, (cross, reach), 0.115)
    _rotunda(ship, cross, 0.17)
    return Mounts(0.6, (0.22, 0.28), (0.25, 0.22))


def _bastion(ship: Model) -> Mounts:
    half = ship.vary(0.44, 0.54)
    for y in (0, 0.22):
        _furnace(ship, -0.82, y, 0.09)
    _spire(ship, 0.55, 1.04, 0, 0.09)
    _spire(ship, -0.45, 0.22, half - 0.02, 0.075, 0.06)
    _spire(ship, -0.02, ship.vary(0.55, 0.72), 0.27, 0.075, 0.06)
    _terrace(ship, box(-0.1, 0.64, 0, 0.19, 0.07))
    _terrace(ship, box(-0.5, 0.12, 0, 0.35, 0.05), 0.02)
    _terrace(ship, box(-0.72, -0.34, 0, half + 0.04, 0.05), 0.04)
    _hall(ship, -0.6, 0.04, 0.22, 0.07)
    _hall(ship, -0.66, 0.62, 0, 0.105)
    _tower(ship, (-0.56, half), 0.13)
    _tower(ship, (0.26, 0), 0.09, 0.22)
    _rotunda(ship, ship.vary(-0.42, -0.22), 0.165)
    return Mounts(0.75, (-0.15, 0.36), (0.34, 0.2))


def _citadel(ship: Model) -> Mounts:
    half = ship.vary(0.36, 0.42)
    for y in (0.1, 0.29):
        _furnace(ship, -0.84, y, 0.08)
    _spire(ship, 0.52, 1, 0, 0.11)
    _spire(ship, 0.46, ship.vary(0.84, 0.96), half - 0.14, 0.08)
    _terrace(ship, box(-0.74, 0.58, 0, half, 0.05))
    _buttresses(ship, -0.42, 0.26, half - 0.14, half + 0.1, ship.count(4, 6))
    _hall(ship, -0.5, 0.4, half - 0.17, 0.065)
    _transept(ship, 0.22, half - 0.14, 0.07)
    _hall(ship, -0.68, 0.62, 0, 0.115)
    for x in (-0.64, 0.47):
        _tower(ship, (x, half), 0.135)
    _tower(ship, (0.22, 0), 0.095, 0.22)
    _rotunda(ship, -0.3, 0.19)
    return Mounts(0.7, (-0.08, 0.38), (0.2, 0.42))


def _city(ship: Model) -> Mounts:
    radius, middle = ship.vary(0.62, 0.69), (-0.08, 0.0)
    for y in (0, 0.19):
        _furnace(ship, -0.88, y, 0.085)
    _furnace(ship, -0.74, 0.42, 0.06)
    _spire(ship, 0.6, 1.08, 0, 0.1)
    _spire(ship, 0.44, 0.9, 0.22, 0.075)
    _spire(ship, 0.26, ship.vary(0.62, 0.76), 0.44, 0.06)
    _terrace(ship, box(-0.78, 0.68, 0, 0.28, 0.1))
    _terrace(ship, regular(middle, radius, 8, 22.5), 0.01)
    for bearing in (45, 135):
        ship.slab(bar(middle, polar(middle, radius + 0.04, bearing), 0.028), Paint.HULL, 0.1, Texture.MASONRY)
    ship.slab(Ring(middle, 0.34, 0.03), Paint.HULL, 0.11, Texture.MASONRY)
    _transept(ship, middle[0], radius + 0.1, 0.085)
    _hall(ship, -0.74, 0.7, 0, 0.11, 0.14)
    for corner in (22.5, 67.5, 112.5, 157.5):
        _tower(ship, polar(middle, radius, corner), 0.11)
    for bearing in (45, 135):
        _tower(ship, polar(middle, 0.34, bearing), 0.075)
    _rotunda(ship, middle[0], ship.vary(0.2, 0.25))
    return Mounts(0.8, (-0.08, 0.46), (0.3, 0.5))


FAMILY = Family(
    (_chapel, _keep, _minster, _bastion, _citadel, _city),
    Finish(gloss=0.05, edge_highlight=0.3),
    plain_seed=2,
)
