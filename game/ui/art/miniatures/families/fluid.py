"""Liquid metal: droplets, streamers and branching coral, set with gems."""

from game.ui.art.miniatures.family import Family
from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts, Paint
from game.ui.art.miniatures.shapes import (
    LEAF,
    OVAL,
    TUBE,
    Disc,
    Loft,
    Point,
    Ring,
    polar,
    spread,
    swell,
)

_STREAMER = swell(0.45, 1.25)
_BRANCH = swell(0.1, 0.75)


def _drop(ship: Model, head: Point, tail: Point, girth: float, bend: float = 0) -> None:
    drop = Loft(head, tail, girth, _STREAMER, bend)
    metal = ship.pour(drop)
    if girth >= 0.09:
        inlay = Loft(drop.at(0.14), drop.at(0.74), girth * 0.36, _STREAMER, bend * 0.36)
        ship.mark(metal, inlay, Paint.GLASS)
        ship.mark(metal, Loft(drop.at(0.2), drop.at(0.62), girth * 0.11, LEAF, bend * 0.18), Paint.GLOW)


def _gem(ship: Model, centre: Point, size: float, stretch: float = 1.5) -> None:
    x, y = centre

    def oval(share: float) -> Loft:
        return Loft((x - size * share * stretch, y), (x + size * share * stretch, y), size * share, OVAL)

    ship.dome(oval(1.22), Paint.TRIM, slope=0.25)
    stone = ship.dome(oval(1), Paint.GLASS, slope=0.7)
    ship.mark(stone, oval(0.4), Paint.GLOW)


def _coral(ship: Model, root: Point, bearing: float, length: float, girth: float, forks: int) -> None:
    """A tapering branch that curls toward the nose, with tines to each side in turn."""
    branch = Loft(root, polar(root, length, bearing), girth, _BRANCH, length * ship.vary(0.06, 0.12))
    ship.mark(ship.pour(branch), Disc(branch.tip, length * 0.22), Paint.GLASS)
    for index in range(forks):
        share, side = 0.26 + 0.46 * index / forks, -1 if index % 2 else 1
        fork, reach = branch.at(share), length * (0.56 - share * 0.36)
        tine = Loft(
            fork,
            polar(fork, reach, bearing + side * ship.vary(38, 48)),
            girth * 0.6,
            _BRANCH,
            side * reach * 0.14,
        )
        ship.mark(ship.pour(tine), Disc(tine.tip, reach * 0.36), Paint.GLASS)


def _wake(ship: Model, x: float, y: float, radius: float) -> None:
    ship.dome(Loft((x + 0.02, y), (x + 0.3, y), radius * 0.7, OVAL), Paint.GLOW, -0.02, slope=0.2)
    ship.plume((x + 0.08, y), radius * 1.15, 0.38)


def _bead(ship: Model) -> Mounts:
    span = ship.vary(0.3, 0.46)
    _wake(ship, -0.55, 0, 0.09)
    _drop(ship, (0.42, 0.08), (ship.vary(-0.9, -0.7), span), 0.12, -0.14)
    ship.pour(Loft((1, 0), (-0.6, 0), ship.vary(0.23, 0.29), swell(0.7, 1.15)))
    _gem(ship, (ship.vary(0.3, 0.48), 0), 0.115, 2)
    return Mounts(0.85, (-0.1, 0.24), (0.3, 0.2))


def _mayfly(ship: Model) -> Mounts:
    span = ship.vary(0.46, 0.6)
    _wake(ship, -0.7, 0, 0.06)
    _drop(ship, (0.3, 0.02), (ship.vary(-0.35, -0.1), span), 0.11, -0.12)
    _drop(ship, (0.05, 0.02), (-0.62, span - 0.2), 0.07, -0.08)
    _drop(ship, (0.5, 0.04), (1, 0.09), 0.06, 0.1)
    _drop(ship, (0.05, 0), (-0.8, 0), 0.16)
    ship.pour(Loft((-0.1, 0), (0.48, 0), 0.14, OVAL))
    ship.pour(Disc((0.54, 0), 0.145))
    _gem(ship, (0.55, 0), 0.075, 1.2)
    return Mounts(0.65, (-0.2, 0.22), (0.32, 0.14))


def _manta(ship: Model) -> Mounts:
    span = ship.vary(0.56, 0.68)
    _wake(ship, -0.45, 0.13, 0.06)
    _coral(ship, (0.1, 0.06), 158, 0.9, 0.055, 2)
    _drop(ship, (0.72, 0.04), (ship.vary(-0.5, -0.25), span), 0.2, -0.2)
    _drop(ship, (0.2, 0.1), (-0.5, 0.14), 0.1)
    ship.pour(Loft((1.04, 0), (-0.95, 0), 0.2, swell(0.85, 1.9)))
    _gem(ship, (0.42, 0), 0.105, 1.8)
    return Mounts(0.85, (-0.05, 0.25), (0.42, 0.32))


def _medusa(ship: Model) -> Mounts:
    span = ship.vary(0.34, 0.44)
    _wake(ship, -0.72, 0, 0.08)
    _coral(ship, (-0.1, span - 0.06), 132, 0.56, 0.055, 2)
    ship.pour(Loft((0.25, 0), (-0.05, span), 0.06, TUBE, 0.06))
    _drop(ship, (-0.15, 0.05), (-0.88, 0.3), 0.1, -0.08)
    _drop(ship, (-0.45, span - 0.16), (ship.vary(0.62, 0.8), span), 0.15, 0.12)
    _drop(ship, (0, 0), (1.04, 0), 0.14)
    ship.pour(Loft((0.15, 0), (-0.78, 0), 0.23, swell(0.55, 0.9)))
    _gem(ship, (-0.2, 0), 0.11, 1.7)
    return Mounts(0.65, (-0.15, 0.33), (0.15, 0.44))


def _stag(ship: Model) -> Mounts:
    _wake(ship, -0.76, 0, 0.09)
    _wake(ship, -0.66, 0.24, 0.06)
    _coral(ship, (0.1, 0.1), ship.vary(24, 32), 0.9, 0.075, 4)
    _coral(ship, (-0.15, 0.25), 92, 0.5, 0.055, 2)
    _drop(ship, (0.0, 0.2), (-0.8, ship.vary(0.44, 0.58)), 0.14, -0.12)
    _drop(ship, (0.2, 0), (1.02, 0), 0.11)
    ship.pour(Loft((0.34, 0), (-0.78, 0), 0.32, swell(0.5, 0.7)), slope=0.6)
    _gem(ship, (-0.12, 0), 0.15, 1.5)
    _gem(ship, (-0.53, 0), 0.055, 1.3)
    return Mounts(0.65, (-0.25, 0.36), (0.05, 0.42))


def _reef(ship: Model) -> Mounts:
    heart = (-0.02, 0.0)
    _wake(ship, -0.8, 0, 0.08)
    _wake(ship, -0.7, 0.26, 0.06)
    for bearing in spread(ship.vary(42, 52), 124, 3):
        ship.pour(Loft(heart, polar(heart, 0.44, bearing), 0.04, TUBE, 0.03))
        _coral(ship, polar(heart, 0.42, bearing), bearing - 6, ship.vary(0.42, 0.48), 0.055, 2)
    ship.pour(Ring(heart, 0.44, 0.07))
    _drop(ship, (-0.24, 0.3), (-0.86, 0.26), 0.11, -0.06)
    _drop(ship, (0.3, 0.22), (0.9, 0.2), 0.075, 0.07)
    _drop(ship, (0.12, 0), (1.08, 0), 0.16)
    _drop(ship, (-0.15, 0), (-0.9, 0), 0.16)
    ship.pour(Disc(heart, 0.27), slope=0.6)
    _gem(ship, heart, 0.16, 1)
    for bearing in (58, 101):
        _gem(ship, polar(heart, 0.44, bearing), 0.045, 1)
    return Mounts(0.7, (-0.05, 0.44), (0.3, 0.46))


FAMILY = Family(
    (_bead, _mayfly, _manta, _medusa, _stag, _reef),
    Finish(gloss=0.5, mirror=0.85, edge_highlight=0.05),
    plain_seed=6,
    organic=True,
)
