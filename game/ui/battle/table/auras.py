"""Auras and blasts, drawn on the table."""

from collections.abc import Iterable

from game.battle.model.ship import Ship
from game.battle.rules.blasts import Blast
from game.core.plane import Point, ahead
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

_MOST_AURAS = 40
"""More rings than this would hide the ships."""
_LABEL_BEARINGS = (-135, -45, 135, 45, 180, 0)


def auras_of(ship: Ship) -> list[tuple[str, float]]:
    """The name and the reach of each that it gives off."""
    return list(
        dict.fromkeys(
            (effect.name, aura.within)
            for ability in ship.abilities
            for effect, aura in ability.auras
            if ship.fits(aura.source)
        )
    )


def _label(pen: Pen, text: str, at: Point, radius: float, colour: theme.Rgb) -> None:
    pen.label_later(text, [ahead(at, way, radius) for way in _LABEL_BEARINGS], colour)


def draw_auras(pen: Pen, ships: Iterable[Ship], *, named: bool = False) -> None:
    """A base that touches a ring is in the aura."""
    rings = [(ship, name, ship.radius + reach) for ship in ships for name, reach in auras_of(ship)]
    for ship, name, radius in rings if len(rings) <= _MOST_AURAS else ():
        colour = theme.rgb(ship.faction.style.glow)
        pen.tint(pen.arc_points(ship.at, radius), colour, 26 if named else 12)
        pen.ring(ship.at, radius, dimmed(colour, 0.9 if named else 0.42), 1)
        if named:
            _label(pen, name, ship.at, radius, colour)


def draw_blasts(pen: Pen, blasts: Iterable[Blast]) -> None:
    for index, blast in enumerate(blasts):
        at, radius = blast.ship.at, blast.ship.radius + blast.reach
        pen.tint(pen.arc_points(at, radius), theme.BAD, 26)
        pen.ring(at, radius, theme.BAD, 1.5, "dotted")
        for ship in blast.caught:
            pen.ring(ship.at, ship.radius + pen.inches(3), theme.BAD, 2.5)
        if not index:
            _label(pen, blast.trigger.name, at, radius, theme.BAD)
