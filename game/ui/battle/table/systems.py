"""Systems on the table: a ship's marks, where its guns bear, and tokens."""

import math
from collections.abc import Iterator

from game.battle.content.effect_conditions import Arc
from game.battle.content.effect_systems import CounterIcon
from game.battle.content.effects import Topic
from game.battle.geometry.measure import inches
from game.battle.model.events import TokenLaid
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import fitted, range_of
from game.core.plane import Point, ahead
from game.ui.battle.table.badges import Mark, mark_image
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

COUNTER_COLOURS: dict[CounterIcon, theme.Rgb] = {
    "charge": theme.GOOD,
    "shield": (120, 214, 255),
    "ammunition": theme.GOLD,
    "cloak": (196, 168, 255),
    "heat": (255, 130, 84),
    "mine": (255, 176, 196),
}
_FIRST_ANGLES: dict[Arc, tuple[int, ...]] = {"bow": (-45,), "side": (45, -135), "stern": (135,)}
_SIGNS: dict[Topic, str] = {"shots": "shots", "splash": "splash", "beam": "beam", "token": "lay"}
_TOKEN_INCHES = 0.7
"""How near to its middle a token is pointed at."""
_NAMES_FROM = 30
"""Points to the inch."""


def counter_marks(ship: Ship) -> list[Mark]:
    return [
        Mark(
            counter.icon,
            COUNTER_COLOURS[counter.icon],
            value if counter.most > 1 else None,
            lost=not value and counter.first > 0,
            share=1 if counter.most > 1 else 0.8,
        )
        for counter, value in ship.counters
        if value or counter.first or counter.most > 1
    ]


def is_cloaked(ship: Ship) -> bool:
    return any(value and counter.icon == "cloak" for counter, value in ship.counters)


def _blind_spots(state: BattleState, ship: Ship) -> Iterator[tuple[tuple[Arc, ...], float]]:
    """Arcs, or a minimum range, in which it can fire at nothing as its counters stand."""
    for ban in (each.effect for each in fitted(state, ship, "forbid")):
        when, keys = ban.when, ban.when.conditions.keys() - {"roll", "role"}
        if when.allows_roll("fire", "attack") and ship.fits(when):
            if keys == {"arc"}:
                yield when.arc, 0
            elif (
                keys == {"other"}
                and when.other
                and when.other.model_dump(exclude_defaults=True).keys() == {"within"}
            ):
                yield (), when.other.within or 0


def system_marks(state: BattleState, ship: Ship) -> list[Mark]:
    """Its counters, and a sign for each system that no counter shows."""
    names = ["arcs" if arcs else "far" for arcs, _ in _blind_spots(state, ship)]
    for topic, name in _SIGNS.items():
        names += [name for each in fitted(state, ship, topic) if not each.effect.spend]
    return counter_marks(ship) + [Mark(name, theme.TEXT) for name in dict.fromkeys(names)]


def draw_field_of_fire(pen: Pen, state: BattleState, ship: Ship, *, is_ghost: bool = False) -> None:
    """For a ship with arcs or a minimum range: the part of its range in which it can fire."""
    if not (spots := list(_blind_spots(state, ship))):
        return
    blind, least = {arc for arcs, _ in spots for arc in arcs}, max(least for _, least in spots)
    near, far = ship.radius + least, ship.radius + range_of(state, ship)
    colour, weight = dimmed(theme.FIRE, 0.6 if is_ghost else 0.85), 1 if is_ghost else 1.5
    open_arcs = [arc for arc in _FIRST_ANGLES if arc not in blind] if blind and near < far else []
    for first in (angle for arc in open_arcs for angle in _FIRST_ANGLES[arc]):
        inner, outer = (pen.arc_points(ship.at, radius, ship.heading + first, 90) for radius in (near, far))
        if not is_ghost:
            pen.tint([*inner, *reversed(outer)], theme.FIRE, 16)
        for end in (0, -1):
            pen.line([inner[end], outer[end]], colour, weight, "dashed")
    if least:
        pen.ring(ship.at, near, colour, weight, "dotted")
    if least and not is_ghost:
        places = [ahead(ship.at, angle, near) for angle in (90, 45, 135, -90)]
        pen.label_later(f"No fire within {inches(least)}", places, theme.FIRE)


def token_at(state: BattleState, at: Point) -> TokenLaid | None:
    near = (token for token in state.progress.tokens.values() if math.dist(token.at, at) <= _TOKEN_INCHES)
    return min(near, key=lambda token: math.dist(token.at, at), default=None)


def draw_tokens(pen: Pen, state: BattleState) -> None:
    """A base that touches a ring is in it. A trap's is dashed."""
    size = pen.paint.length(max(11, min(26, pen.camera.zoom * 0.75)))
    for token in state.progress.tokens.values():
        kind, colour = state.token_kind(token), colour_of(state.setup, token.player)
        pen.tint(pen.arc_points(token.at, kind.within), colour if kind.is_trap else theme.TEXT, 30)
        pen.ring(token.at, kind.within, dimmed(colour, 0.8), 1.5, "dashed" if kind.is_trap else "solid")
        pen.stamp(mark_image(Mark("mine" if kind.is_trap else "lay", colour), size), token.at)
        if pen.camera.zoom >= _NAMES_FROM or not kind.is_trap:
            places = [ahead(token.at, way, kind.within) for way in (-90, 90, -45, 135)]
            pen.label_later(token.name[:24], places, theme.mix(colour, theme.TEXT, 0.4), if_room=True)
