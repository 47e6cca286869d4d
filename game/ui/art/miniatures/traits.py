"""The fittings that show a ship's traits: a ram's prow, a boarder's grapples, a carrier's bays."""

from game.battle.content.spec import Spec
from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.model import Model, Mounts, Paint, Part
from game.ui.art.miniatures.shapes import (
    CAPSULE,
    FANG,
    TAPER,
    THORN,
    Disc,
    Inset,
    Loft,
    Point,
    Polygon,
    bar,
    box,
    keel,
    polar,
    spread,
)
from game.ui.art.miniatures.textures import Texture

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
    ship.slab(box(prow - 0.16, 0.82, 0, 0.065, 0.02), Paint.TRIM, _DECK - 0.06, Texture.RIBS)
    for side in sides:
        fluke = Polygon((0.5, 0.36 * side), (0.62, 0), (1.04, 0), (0.8, 0.27 * side))
        plate = ship.slab(fluke, Paint.STEEL, _DECK - 0.03, Texture.PLATES, 0.05)
        ship.mark(plate, Inset(fluke, 0.05))
    ship.ridge(keel((0.56, 0), (0.78, 0.13), (1.18, 0)), Paint.STEEL, _DECK, slope=0.8)


def _horn(ship: Model, prow: float, sides: tuple[int, ...]) -> None:
    ship.dome(Loft((prow - 0.2, 0), (0.85, 0), 0.07, CAPSULE), Paint.TRIM, _DECK - 0.08, Texture.RIBS)
    for side in sides:
        ship.dome(
            Loft((0.9, 0), (0.46, 0.4 * side), 0.115, FANG, -0.07 * side),
            Paint.STEEL,
            _DECK - 0.05,
            Texture.BARK,
        )
    horn = ship.ridge(Loft((0.6, 0), (1.18, 0), 0.15, FANG), Paint.STEEL, _DECK, Texture.BARK, 0.8)
    ship.mark(horn, Disc((0.6, 0), 0.19))


def _grapple(ship: Model, mount: Point, side: int, organic: bool) -> None:
    shoulder = mount[0], mount[1] * side
    elbow = polar(shoulder, 0.25, 78 * side)
    wrist = polar(elbow, 0.17, 14 * side)
    ship.slab(bar((mount[0], 0), shoulder, 0.035), Paint.TRIM, -0.04, Texture.RIBS)
    if organic:
        ship.dome(Loft(shoulder, wrist, 0.05, TAPER, 0.09 * side), Paint.STEEL, _DECK - 0.1, Texture.RIBS)
    else:
        ship.slab(bar(shoulder, elbow, 0.04), Paint.STEEL, _DECK - 0.1, Texture.RIBS)
        ship.slab(bar(elbow, wrist, 0.032), Paint.STEEL, _DECK - 0.1)
        ship.dome(Disc(elbow, 0.05), Paint.TRIM, _DECK - 0.07)
    ship.dome(Disc(shoulder, 0.06), Paint.TRIM, _DECK - 0.08)
    for jaw in (1, -1):
        claw = Loft(wrist, polar(wrist, 0.3, 14 * side + 10 * jaw), 0.056, THORN, 0.085 * jaw)
        ship.ridge(claw, Paint.STEEL, _DECK - 0.08)
    ship.dome(Disc(wrist, 0.062), Paint.ACCENT, _DECK - 0.05)
    ship.dome(Disc(wrist, 0.026), Paint.GLOW)


def _bay(ship: Model, centre: Point) -> None:
    x, y = centre
    hangar = ship.slab(box(x - 0.27, x + 0.27, y, 0.125, 0.035), Paint.STEEL, _DECK, Texture.PLATES)
    ship.mark(hangar, box(x - 0.15, x + 0.28, y, 0.092), Paint.DARK)
    ship.mark(hangar, box(x - 0.23, x - 0.18, y, 0.13))
    for door in spread(x - 0.13, x + 0.14, 3):
        ship.mark(hangar, box(door, door + 0.115, y, 0.072), Paint.GLOW)
        _parked_craft(ship, hangar, (door + 0.057, y))


def _brood_pouch(ship: Model, centre: Point) -> None:
    x, y = centre
    pouch = ship.dome(Loft((x - 0.3, y), (x + 0.3, y), 0.14, CAPSULE), Paint.STEEL, _DECK - 0.03, slope=0.6)
    ship.mark(pouch, Loft((x - 0.26, y), (x + 0.26, y), 0.105, CAPSULE), Paint.DARK)
    for cell, radius in ((x - 0.16, 0.07), (x, 0.084), (x + 0.16, 0.07)):
        ship.mark(pouch, Disc((cell, y), radius), Paint.GLOW)
        _parked_craft(ship, pouch, (cell, y))


def _parked_craft(ship: Model, deck: Part, centre: Point) -> None:
    x, y = centre
    ship.mark(deck, keel((x - 0.04, 0.015), (x + 0.048, 0.004), y=y), Paint.DARK)
    for side in (1, -1):
        ship.mark(deck, bar((x, y), (x - 0.034, y + 0.044 * side), 0.014, 0.005), Paint.DARK)
