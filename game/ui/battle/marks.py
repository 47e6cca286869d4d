"""Rings, ghosts and reticles. Each meaning has its own pattern as well as its own colour."""

import numpy as np
from pygame import FRect

from game.battle.geometry.rays import Fan, as_points, in_sight
from game.battle.model.ship import Ship
from game.core.plane import Point, ahead, bearing
from game.ui.art.sprite_cache import visible_traits
from game.ui.battle.intent import Ghost, Intent
from game.ui.battle.placing import clearest_place
from game.ui.battle.table.arcs import STERN, draw_wedge
from game.ui.battle.table.auras import draw_auras, draw_blasts
from game.ui.battle.table.pen import Pattern, Pen
from game.ui.battle.table.pieces import Figure, hull_length
from game.ui.battle.table.systems import draw_field_of_fire
from game.ui.battle.table.view import TableView, outline_terrain
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

_MOST_OUTLINED_GHOSTS = 30
_ARC_CORNERS = 80
_WIDEST_LABEL, _LINE = 210, 16
_LABEL_TURNS = (0, 25, -25, 50, -50, 180, 155, -155, 90, -90, 120, -120)


def reach_ring(
    pen: Pen, centre: Point, radius: float, text: str, colour: theme.Rgb, pattern: Pattern, label_angle: float
) -> None:
    pen.ring(centre, radius, dimmed(colour, 0.85), 1.5, pattern)
    pen.label_later(text, [ahead(centre, label_angle + turn, radius) for turn in _LABEL_TURNS], colour)


def _outline(pen: Pen, fan: Fan, colour: theme.Rgb, weight: float, pattern: Pattern) -> None:
    if fan.lengths.min() == fan.lengths.max():
        pen.ring((fan.origin.real, fan.origin.imag), float(fan.lengths[0]), colour, weight, pattern)
    else:
        # An unbroken arc needs fewer corners than the edge of a shadow.
        lengths, count = fan.lengths, len(fan.lengths)
        on_arcs = np.arange(count) % max(1, count // _ARC_CORNERS) == 0
        rim = as_points(
            fan.rim[on_arcs | (lengths != np.roll(lengths, 1)) | (lengths != np.roll(lengths, -1))]
        )
        pen.line([*rim, rim[0]], colour, weight, pattern)


def reach_outline(
    pen: Pen, fan: Fan, text: str, colour: theme.Rgb, pattern: Pattern, label_angle: float
) -> None:
    """The label goes where the reach is whole, if any of that is in view."""
    _outline(pen, fan, dimmed(colour, 0.85), 1.5, pattern)
    rays = [round((label_angle + turn) / 360 * len(fan.ways)) % len(fan.ways) for turn in _LABEL_TURNS]
    longest = fan.lengths.max()
    rays.sort(key=lambda ray: bool(fan.lengths[ray] < longest - 0.01))
    pen.label_later(text, as_points(fan.rim[rays]), colour)


def _arrowhead(pen: Pen, at: Point, heading: float, colour: theme.Rgb) -> None:
    size = pen.inches(7)
    pen.line([ahead(at, heading + 140, size), at, ahead(at, heading - 140, size)], colour, 2)


def draw_intent(pen: Pen, view: TableView, intent: Intent) -> None:
    outline_terrain(pen, intent.terrain)
    draw_auras(pen, intent.auras, named=True)
    draw_blasts(pen, intent.card.blasts if intent.card else ())
    if intent.card and intent.card.splash:
        target, reach, caught = intent.card.splash
        pen.ring(target.at, target.radius + reach, theme.FIRE, 1.5, "dotted")
        for ship in caught:
            pen.ring(ship.at, ship.radius + pen.inches(3), theme.FIRE, 2.5)
    if intent.gunner:
        draw_field_of_fire(pen, view.playback.state, intent.gunner, is_ghost=True)
    if intent.range:
        seen = in_sight(view.playback.state.board.solid, complex(*intent.ghosts[0].at), intent.range)
        _outline(pen, seen, dimmed(theme.FIRE, 0.6), 1, "dashed")
    if intent.path:
        pen.line(intent.path, theme.MOVE, 2)
    for shooter, target, colour in intent.aims:
        heading = bearing(shooter.at, target.at)
        end = ahead(target.at, heading, -target.radius - pen.inches(6))
        if shooter.gap_to(target) > pen.inches(14):
            pen.line(
                [ahead(shooter.at, heading, shooter.radius), end],
                colour,
                2,
                "dotted" if intent.refusal else "solid",
            )
            _arrowhead(pen, end, heading, colour)
        pen.brackets(target.at, target.radius, colour, 3)
    for ship in intent.targets:
        pen.brackets(ship.at, ship.radius, theme.FIRE)
    for ship in intent.threats:
        x, y = pen.camera.to_points(ahead(ship.at, -45, ship.radius * 1.41 + pen.inches(8)))
        pen.paint.icon("warning", (x + 1, y - 1), theme.MUTED if ship in intent.later else theme.BAD, 13)
    for ship, gain in intent.gains:
        pen.brackets(ship.at, ship.radius + pen.inches(4), STERN, 3)
        label_ship(pen, ship, gain, STERN)
    for ship in intent.astern:
        pen.line([ship.at, intent.ghosts[0].at], theme.BAD, 1.5, "dashed")
        label_ship(pen, ship, "Sees your stern", theme.BAD)
    if intent.offer:
        ghost, text = intent.offer
        radius = _stamp_ghost(pen, view, ghost)
        pen.ring(ghost.at, radius + pen.inches(3), theme.MOVE, 1.5, "dashed")
        pen.label_later(text, _spots_round(pen, ghost.at, radius, text), theme.MOVE)
    _draw_ghosts(pen, view, intent)


def _spots_round(pen: Pen, at: Point, radius: float, text: str) -> list[Point]:
    radius = hull_length(radius) / 2
    (x, y), clear = at, radius + pen.inches(16)
    wide = radius + pen.inches(pen.paint.width(text, theme.SMALL_STRONG) / 2 + 12)
    return [(x, y - clear), (x, y + clear), (x + wide, y), (x - wide, y)]


def label_ship(pen: Pen, ship: Ship, text: str, colour: theme.Rgb) -> None:
    pen.label_later(text, _spots_round(pen, ship.at, ship.radius, text), colour)


def _draw_facing(pen: Pen, view: TableView, ghost: Ghost, radius: float, *, is_exposed: bool) -> None:
    if view.playback.state.effects.mind_sterns:
        draw_wedge(pen, ghost.at, radius, ghost.heading, theme.BAD if is_exposed else STERN)
    tip = ahead(ghost.at, ghost.heading, radius + pen.inches(30))
    pen.line([ahead(ghost.at, ghost.heading, hull_length(radius) / 2), tip], theme.WHITE, 2)
    _arrowhead(pen, tip, ghost.heading, theme.WHITE)
    for turn in (-1, 1) if ghost.spec.ram else ():
        edge = ghost.heading + turn * view.setup.ruleset.reach.ram_arc
        pen.line([ahead(ghost.at, edge, radius + out) for out in (0, 3)], theme.RAM, 1, "dashed")


def _stamp_ghost(pen: Pen, view: TableView, ghost: Ghost) -> float:
    """Returns its radius."""
    figure = Figure(visible_traits(ghost.spec), ghost.built_by, ghost.player)
    for sprite in view.miniatures.layers(figure, ghost.heading, pen.camera.ppi, pen.camera.zoom, "ghost"):
        if sprite:
            pen.stamp(sprite, ghost.at)
            pen.taken.append(sprite.get_rect(center=pen.camera.to_screen(ghost.at)))
    return view.setup.ruleset.hull_of(ghost.spec).radius


def _draw_ghosts(pen: Pen, view: TableView, intent: Intent) -> None:
    radius = 0.0
    for ghost in reversed(intent.ghosts):
        radius = _stamp_ghost(pen, view, ghost)
        if len(intent.ghosts) > _MOST_OUTLINED_GHOSTS:
            continue
        if ghost.fits and view.playback.state.effects.mind_arcs:
            pen.ring(ghost.at, radius, theme.WHITE, 1)
            _draw_facing(
                pen, view, ghost, radius, is_exposed=bool(intent.astern) and ghost is intent.ghosts[0]
            )
        elif ghost.fits:
            pen.ring(ghost.at, radius, theme.WHITE, 1)
            _arrowhead(
                pen,
                ahead(ghost.at, ghost.heading, hull_length(radius) / 2 + pen.inches(9)),
                ghost.heading,
                theme.WHITE,
            )
        else:
            pen.ring(ghost.at, radius, theme.BAD, 2)
            pen.line([ahead(ghost.at, 135, radius), ahead(ghost.at, -45, radius)], theme.BAD, 2)
    if intent.label and (intent.ghosts or intent.path):
        at = pen.camera.in_view(intent.ghosts[0].at if intent.ghosts else intent.path[-1])
        # On the far side from where the ship comes.
        first = 90 if intent.path and intent.path[0][1] < at[1] else -90
        colour = theme.BAD if intent.refusal else theme.TEXT
        pen.later(lambda: _place_facts(pen, intent.label, at, hull_length(radius) / 2, first, colour))


def _lines(pen: Pen, label: str) -> list[str]:
    """Broken between its facts, so that it fits beside the ghost."""
    lines: list[str] = []
    for fact in label.split(" · "):
        if lines and pen.paint.width(joined := f"{lines[-1]} · {fact}", theme.SMALL_STRONG) <= _WIDEST_LABEL:
            lines[-1] = joined
        else:
            lines.append(fact)
    return lines


def _place_facts(pen: Pen, label: str, at: Point, radius: float, first: float, colour: theme.Rgb) -> None:
    lines = _lines(pen, label)
    size = max(pen.paint.width(line, theme.SMALL_STRONG) for line in lines) + 12, _LINE * len(lines) + 3
    spots = [
        (
            at[0] + dx * (radius + pen.inches(size[0] / 2 + out)),
            at[1] + dy * (radius + pen.inches(size[1] / 2 + out)),
        )
        for out in (10, 40)
        for dx, dy in (ahead((0, 0), first + turn, 1) for turn in (0, 180, 90, -90, 45, -45, 135, -135))
    ]
    subject = FRect(pen.camera.to_points(at), (0, 0)).inflate([2 * radius * pen.camera.zoom] * 2)
    write_lines(pen, lines, pen.clear_place(size, spots) or clearest_place(pen, size, subject, ()), colour)


def write_lines(pen: Pen, lines: list[str], box: FRect, colour: theme.Rgb) -> None:
    pen.paint.box(box, (*theme.SPACE, 205), radius=5)
    for index, line in enumerate(lines):
        row = FRect(box.x, box.y + 1.5 + index * _LINE, box.w, _LINE)
        pen.paint.text(line, row, theme.SMALL_STRONG, colour, "centre")
    pen.taken.append(pen.paint.pixels(box))
