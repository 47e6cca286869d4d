"""The fittings that show a ship's traits: a ram's prow, a boarder's grapples, a carrier's bays."""

from game.content.spec import Spec
from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    CAPSULE,
    FANG,
    OVAL,
    TAPER,
    THORN,
    Disc,
    Loft,
    Point,
    Polygon,
    bar,
    box,
    keel,
    polar,
    spread,
)
from game.ui.art.miniatures.skins import Skin

# Above every hull's deck, so that no design hides a fitting.
_DECK = 0.26


def fit_traits(ship: Model, mounts: Mounts, family: Family, spec: Spec) -> None:
    sides = (1,) if ship.symmetric else (1, -1)
    if spec.ram:
        (_horn if family.organic else _ram)(ship, mounts.prow, sides)
    for side in sides:
        if spec.boarding:
            _grapple(ship, mounts.grapple, side, family.organic)
        if spec.carrier:
            (_brood_pouch if family.organic else _bay)(ship, (mounts.bay[0], mounts.bay[1] * side))


def _ram(ship: Model, prow: float, sides: tuple[int, ...]) -> None:
    ship.slab(box(prow - 0.16, 0.82, 0, 0.065, 0.02), Paint.TRIM, _DECK - 0.06, Skin.RIBS)
    for side in sides:
        fluke = Polygon((0.58, 0.29 * side), (0.7, 0), (1.02, 0), (0.82, 0.2 * side))
        plate = ship.slab(fluke, Paint.ACCENT, _DECK - 0.04)
        ship.mark(plate, bar((0.58, 0.3 * side), (0.84, 0.2 * side), 0.04), Paint.STEEL)
    ship.ridge(keel((0.64, 0), (0.78, 0.15), (1.16, 0)), Paint.STEEL, _DECK, slope=0.8)


def _horn(ship: Model, prow: float, sides: tuple[int, ...]) -> None:
    ship.dome(Loft((prow - 0.2, 0), (0.85, 0), 0.07, CAPSULE), Paint.TRIM, _DECK - 0.08, Skin.RIBS)
    for side in sides:
        ship.dome(Loft((0.9, 0), (0.54, 0.32 * side), 0.085, FANG, -0.06 * side), Paint.ACCENT, _DECK - 0.06)
    ship.ridge(Loft((0.64, 0), (1.16, 0), 0.14, FANG), Paint.STEEL, _DECK, slope=0.8)


def _grapple(ship: Model, mount: Point, side: int, organic: bool) -> None:
    shoulder = mount[0], mount[1] * side
    elbow = polar(shoulder, 0.25, 78 * side)
    wrist = polar(elbow, 0.17, 14 * side)
    if organic:
        ship.dome(Loft(shoulder, wrist, 0.05, TAPER, 0.09 * side), Paint.TRIM, _DECK - 0.1, Skin.RIBS)
    else:
        ship.slab(bar(shoulder, elbow, 0.04), Paint.TRIM, _DECK - 0.1, Skin.RIBS)
        ship.slab(bar(elbow, wrist, 0.032), Paint.STEEL, _DECK - 0.1)
        ship.dome(Disc(elbow, 0.05), Paint.TRIM, _DECK - 0.07)
    ship.dome(Disc(shoulder, 0.06), Paint.TRIM, _DECK - 0.08)
    for jaw in (1, -1):
        claw = Loft(wrist, polar(wrist, 0.27, 14 * side + 10 * jaw), 0.045, THORN, 0.075 * jaw)
        ship.ridge(claw, Paint.STEEL, _DECK - 0.08)
    ship.dome(Disc(wrist, 0.062), Paint.ACCENT, _DECK - 0.05)
    ship.dome(Disc(wrist, 0.026), Paint.GLOW)


def _bay(ship: Model, centre: Point) -> None:
    x, y = centre
    hangar = ship.slab(box(x - 0.27, x + 0.25, y, 0.105, 0.035), Paint.HULL, _DECK, Skin.PLATES)
    ship.mark(hangar, box(x - 0.15, x + 0.26, y, 0.072), Paint.DARK)
    ship.mark(hangar, box(x - 0.23, x - 0.18, y, 0.11))
    for door in spread(x - 0.13, x + 0.13, 3):
        ship.mark(hangar, box(door, door + 0.105, y, 0.054), Paint.GLOW)
        ship.mark(hangar, keel((door + 0.025, 0.03), (door + 0.09, 0), y=y), Paint.DARK)


def _brood_pouch(ship: Model, centre: Point) -> None:
    x, y = centre
    pouch = ship.dome(Loft((x - 0.3, y), (x + 0.3, y), 0.12, OVAL), Paint.HULL, _DECK - 0.03, slope=0.6)
    ship.mark(pouch, Loft((x - 0.25, y), (x + 0.25, y), 0.085, OVAL), Paint.DARK)
    for cell, radius in ((x - 0.135, 0.052), (x, 0.066), (x + 0.135, 0.052)):
        ship.mark(pouch, Disc((cell, y), radius), Paint.GLOW)
        ship.mark(pouch, keel((cell - 0.025, 0.026), (cell + 0.04, 0), y=y), Paint.DARK)
