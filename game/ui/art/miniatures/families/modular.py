"""Navy ships bolted together from standard modules, rings and nacelles."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint, Part
from game.ui.art.miniatures.shapes import (
    BULLET,
    CAPSULE,
    OVAL,
    TUBE,
    Disc,
    Loft,
    Point,
    Polygon,
    Ring,
    Shape,
    bar,
    box,
    keel,
    polar,
    spread,
)
from game.ui.art.miniatures.textures import Texture


def _armour(ship: Model, shape: Shape, z: float | None = None) -> Part:
    return ship.slab(shape, Paint.HULL, z, Texture.PLATES, 0.032)


def _frame(ship: Model, shape: Shape, z: float = 0) -> Part:
    return ship.slab(shape, Paint.TRIM, z, Texture.MACHINERY)


def _thruster(ship: Model, x: float, y: float, radius: float, z: float = 0.02) -> None:
    bell = ship.dome(Loft((x, y), (x + 0.16, y), radius, TUBE), Paint.TRIM, z, Texture.RIBS)
    ship.mark(bell, box(x, x + 0.02, y, radius * 0.8), Paint.GLOW)
    ship.plume((x, y), radius)


def _nacelle(ship: Model, aft: float, fore: float, y: float, radius: float, z: float = 0.06) -> None:
    _thruster(ship, aft, y, radius * 0.78, z)
    ship.dome(Disc((fore - radius * 0.75, y), radius * 0.72), Paint.GLOW, z)
    pod = ship.dome(
        Loft((aft + 0.05, y), (fore - radius * 0.5, y), radius, CAPSULE), Paint.HULL, z, Texture.PLATES
    )
    length = fore - aft
    ship.mark(pod, box(aft + length * 0.66, aft + length * 0.77, y, radius))
    ship.mark(pod, box(aft + length * 0.2, aft + length * 0.58, y, radius * 0.42), Paint.DARK)
    ship.mark(pod, box(aft + length * 0.23, aft + length * 0.55, y, radius * 0.15), Paint.GLOW)


def _turret(ship: Model, centre: Point, size: float) -> None:
    x, y = centre
    ship.slab(Disc(centre, size * 1.15), Paint.DARK, bevel=0.006)
    for barrel in (y - size * 0.36, y + size * 0.36):
        ship.slab(box(x, x + size * 2.5, barrel, size * 0.18), Paint.TRIM, 0.24)
    ship.slab(
        keel((x - size, size * 0.5), (x - size * 0.3, size * 0.85), (x + size, size * 0.6), y=y),
        Paint.STEEL,
        0.25,
    )


def _bridge(ship: Model, x: float, size: float) -> None:
    ship.slab(
        box(x - size * 2.1, x + size * 1.4, 0, size * 1.15, size * 0.5), Paint.TRIM, skin=Texture.MACHINERY
    )
    tower = ship.slab(
        keel((x - size * 1.4, size * 0.6), (x + size * 0.3, size * 0.9), (x + size, size * 0.4)), Paint.HULL
    )
    ship.mark(tower, box(x + size * 0.4, x + size * 0.7, 0, size), Paint.GLOW)


def _wheel(ship: Model, x: float, radius: float, girth: float, spokes: int) -> None:
    hub = (x, 0.0)
    _frame(ship, Ring(hub, radius - girth * 0.7, girth * 0.7), 0.02)
    rim = _armour(ship, Ring(hub, radius, girth), 0.04)
    ship.mark(rim, Ring(hub, radius, 0.013), Paint.DARK)
    for bearing in spread(0, 180, spokes + 2)[1:-1]:
        ship.slab(bar(hub, polar(hub, radius, bearing), girth * 0.42), Paint.TRIM, 0.01, Texture.RIBS)
        ship.mark(rim, Ring(hub, radius, 0.008, (bearing - 22, bearing + 22)), Paint.GLOW)
        clamp = bar(
            polar(hub, radius - girth * 1.3, bearing), polar(hub, radius + girth * 1.25, bearing), 0.045
        )
        ship.mark(
            ship.slab(clamp, Paint.TRIM, 0.075, Texture.PLATES), Ring(hub, radius + girth * 0.6, girth * 0.3)
        )


def _livery(ship: Model, part: Part, x: float) -> None:
    if ship.maybe():
        ship.mark(part, bar((x + 0.08, -0.04), (x - 0.25, 0.4), 0.035))
    else:
        ship.mark(part, box(x - 0.04, x + 0.03, 0, 0.5))
        ship.mark(part, box(x + 0.055, x + 0.075, 0, 0.5))


def _interceptor(ship: Model) -> Mounts:
    span, sweep = ship.vary(0.42, 0.56), ship.vary(-0.12, 0.1)
    wing = _armour(ship, Polygon((0.3, 0.05), (-0.2 + sweep, span), (-0.5 + sweep, span), (-0.5, 0.05)), 0.02)
    ship.mark(wing, bar((0.24, 0.05), (-0.26 + sweep, span), 0.045))
    ship.mark(wing, box(-0.7, -0.38, 0.25, 0.12), Paint.TRIM)
    ship.dome(Loft((-0.1, span), (0.42 + sweep, span), 0.024, TUBE), Paint.STEEL, 0.05, Texture.RIBS)
    _nacelle(ship, -0.62 + sweep / 2, 0.12 + sweep, span, 0.1)
    if ship.maybe():
        ship.slab(
            Polygon((0.72, 0.05), (0.48, 0.3), (0.38, 0.3), (0.4, 0.05)), Paint.TRIM, 0.02, Texture.PLATES
        )
    _thruster(ship, -0.72, 0, 0.115)
    body = ship.dome(Loft((-0.6, 0), (1, 0), ship.vary(0.17, 0.21), BULLET), Paint.HULL, 0.04, Texture.PLATES)
    ship.mark(body, box(0.86, 1, 0, 0.2), Paint.TRIM)
    _livery(ship, body, 0.72)
    ship.mark(body, Loft((0.08, 0), (0.6, 0), 0.095, OVAL), Paint.DARK)
    ship.mark(body, Loft((0.3, 0), (0.57, 0), 0.06, OVAL), Paint.EMBER)
    _frame(ship, box(-0.5, 0.0, 0, 0.06, 0.03), 0.19)
    return Mounts(0.8, (-0.2, 0.24), (0.28, 0.14))


def _frigate(ship: Model) -> Mounts:
    span, head = ship.vary(0.19, 0.25), ship.vary(0.4, 0.52)
    _frame(ship, box(-0.6, 0.7, 0, 0.085), 0.02)
    ship.slab(bar((-0.15, 0), (-0.42, span), 0.1, 0.07), Paint.TRIM, 0, Texture.PLATES)
    _nacelle(ship, -0.78, ship.vary(-0.12, 0.08), span, 0.1)
    for x in spread(0.06, 0.36, ship.count(2, 3)):
        ship.dome(Disc((x, 0.1), 0.068), Paint.STEEL, 0.02)
    _armour(ship, keel((-0.66, 0.08), (-0.5, 0.15), (-0.1, 0.15), (0.06, 0.07)), 0.07)
    prow = _armour(
        ship, keel((0.42, head - 0.06), (0.46, head), (0.62, head), (0.92, 0.14), (0.95, 0.05)), 0.07
    )
    ship.mark(prow, box(0.4, 1, head - 0.085, 0.035))
    _frame(ship, box(0.4, 0.52, head / 2, head / 4), 0.13)
    ship.dome(Loft((0.6, head - 0.17), (0.96, head - 0.17), 0.022, TUBE), Paint.STEEL, 0, Texture.RIBS)
    _bridge(ship, 0.7, 0.085)
    _turret(ship, (-0.32, 0), 0.075)
    return Mounts(0.85, (0.1, 0.19), (0.14, 0.1))


def _cruiser(ship: Model) -> Mounts:
    radius, span = ship.vary(0.37, 0.46), ship.vary(0.3, 0.42)
    hub = (1 - radius, 0.0)
    ship.slab(bar((-0.18, 0), (-0.46, span), 0.09, 0.06), Paint.TRIM, 0, Texture.PLATES)
    _nacelle(ship, -0.8, ship.vary(-0.16, -0.02), span, 0.085)
    _thruster(ship, -0.7, 0, 0.08)
    _frame(ship, box(-0.5, 0.3, 0, 0.17, 0.06))
    _wheel(ship, hub[0], radius - 0.09, 0.09, ship.count(2, 3))
    spine = _armour(ship, keel((-0.6, 0.08), (-0.45, 0.135), (0.1, 0.125), (0.6, 0.07)), 0.09)
    _livery(ship, spine, 0.08)
    _armour(ship, Disc(hub, 0.15), 0.11)
    ship.slab(Disc(hub, 0.085), Paint.DARK, bevel=0.005)
    ship.dome(Disc(hub, 0.055), Paint.GLOW)
    _turret(ship, (-0.3, 0), 0.068)
    return Mounts(0.85, (-0.12, 0.2), (0.0, 0.26))


def _battleship(ship: Model) -> Mounts:
    span, radius = ship.vary(0.17, 0.22), ship.vary(0.4, 0.48)
    _wheel(ship, -0.26, radius, 0.07, ship.count(2, 3))
    _frame(ship, box(-0.6, 0.72, 0, 0.2, 0.05), 0.03)
    _nacelle(ship, -0.82, -0.2, span, 0.085, 0.09)
    _thruster(ship, -0.8, 0, 0.07)
    gun_deck = _armour(ship, keel((0.12, 0.05), (0.22, 0.1), (0.72, 0.09), (1, 0.03), y=span), 0.07)
    _livery(ship, gun_deck, 0.8)
    ship.slab(box(0.5, 0.84, 0, 0.03), Paint.EMBER, 0.05, Texture.RIBS)
    _armour(ship, keel((-0.68, 0.08), (-0.4, 0.13), (0.1, 0.12), (0.5, 0.05)), 0.12)
    _bridge(ship, -0.24, 0.075)
    for centre in ((0.08, 0), (0.3, span), (0.52, span)):
        _turret(ship, centre, 0.052)
    return Mounts(0.6, (-0.22, 0.35), (0.3, 0.24))


def _dreadnought(ship: Model) -> Mounts:
    span, fore = ship.vary(0.4, 0.48), ship.vary(0.25, 0.5)
    for x in spread(-0.42, fore - 0.22, ship.count(2, 3)):
        _frame(ship, box(x - 0.065, x + 0.065, 0, span))
    _nacelle(ship, -0.7, -0.05, span + 0.135, 0.06, 0.02)
    _thruster(ship, -0.76, span, 0.075)
    outrigger = _armour(
        ship, keel((-0.66, 0.08), (-0.56, 0.115), (fore - 0.1, 0.115), (fore + 0.16, 0.04), y=span), 0.07
    )
    ship.mark(outrigger, box(fore - 0.06, fore + 0.02, span, 0.2))
    _thruster(ship, -0.82, 0.1, 0.08)
    _frame(ship, keel((-0.72, 0.22), (0.4, 0.25), (0.7, 0.14)), 0.03)
    _armour(ship, keel((-0.7, 0.14), (-0.6, 0.2), (0.1, 0.2), (0.2, 0.13)), 0.09)
    prow = _armour(ship, keel((0.24, 0.14), (0.36, 0.24), (0.62, 0.22), (1, 0.07)), 0.09)
    _livery(ship, prow, 0.8)
    ship.slab(Ring((-0.3, 0), 0.15, 0.022), Paint.ACCENT, 0.15)
    _bridge(ship, -0.27, 0.07)
    for centre in ((0.02, 0), (0.46, 0), (-0.42, span), (-0.08, span)):
        _turret(ship, centre, 0.06)
    return Mounts(0.85, (-0.15, 0.29), (0.44, 0.2))


def _titan(ship: Model) -> Mounts:
    radius, hub = ship.vary(0.62, 0.7), ship.vary(-0.04, 0.06)
    spokes = ship.count(3, 5)
    _wheel(ship, hub, radius, 0.08, spokes)
    _armour(ship, Ring((hub, 0), radius - 0.26, 0.042), 0.04)
    for bearing in spread(0, 180, spokes + 2)[1:-1]:
        ship.slab(
            bar(polar((hub, 0), radius, bearing), polar((hub, 0), radius + 0.17, bearing), 0.025, 0.012),
            Paint.STEEL,
            0,
        )
    _frame(ship, keel((-0.74, 0.25), (0.3, 0.21), (0.85, 0.12)), 0.07)
    _nacelle(ship, -0.82, -0.25, 0.34, 0.07, 0.1)
    _nacelle(ship, -0.88, -0.3, 0.17, 0.07, 0.11)
    _thruster(ship, -0.86, 0, 0.07, 0.1)
    _armour(ship, keel((-0.76, 0.07), (-0.3, 0.13), (0.5, 0.11)), 0.13)
    prow = _armour(ship, keel((0.42, 0.12), (0.52, 0.22), (0.76, 0.19), (1.04, 0.05)), 0.13)
    _livery(ship, prow, 0.86)
    core = _armour(ship, Disc((hub, 0), 0.22), 0.16)
    ship.mark(core, Ring((hub, 0), 0.15, 0.028), Paint.DARK)
    ship.mark(core, Ring((hub, 0), 0.15, 0.011), Paint.GLOW)
    _bridge(ship, hub + 0.015, 0.05)
    for centre in ((0.6, 0.09), (0.31, 0), (-0.45, 0)):
        _turret(ship, centre, 0.045)
    return Mounts(0.9, (0.0, 0.42), (0.44, 0.46))


FAMILY = Family(
    (_interceptor, _frigate, _cruiser, _battleship, _dreadnought, _titan),
    Finish(gloss=0.2, edge_highlight=0.2),
    plain_seed=1,
)
