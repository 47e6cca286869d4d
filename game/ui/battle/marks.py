"""Rings, ghosts and reticles. Each meaning has its own pattern as well as its own colour."""

import pygame
from pygame import FRect

from game.battle.geometry.measure import inches
from game.battle.model.ship import Ship
from game.core.plane import Point, ahead, bearing, between
from game.ui.art.sprite_cache import visible_traits
from game.ui.battle.card_drawing import draw_card
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.table.arcs import STERN, draw_wedge
from game.ui.battle.table.auras import draw_auras, draw_blasts
from game.ui.battle.table.pen import Pattern, Pen
from game.ui.battle.table.pieces import Figure, hull_length
from game.ui.battle.table.view import TableView, outline_terrain
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

_MOST_OUTLINED_GHOSTS = 30
_LABEL_TURNS = (0, 25, -25, 50, -50, 180, 155, -155, 90, -90, 120, -120)


def reach_ring(
    pen: Pen, centre: Point, radius: float, text: str, colour: theme.Rgb, pattern: Pattern, label_angle: float
) -> None:
    pen.ring(centre, radius, dimmed(colour, 0.85), 1.5, pattern)
    pen.label_later(text, [ahead(centre, label_angle + turn, radius) for turn in _LABEL_TURNS], colour)


def ram_cone(pen: Pen, ship: Ship, reach: float, arc: float) -> None:
    rim = pen.arc_points(ship.at, ship.radius + reach, ship.heading - arc, 2 * arc)
    pen.tint([ship.at, *rim], theme.RAM, 16)
    pen.line([ship.at, *rim, ship.at], dimmed(theme.RAM, 0.7), 1)
    spots = [
        ahead(ship.at, ship.heading + turn * arc, far * (ship.radius + reach))
        for far in (1, 0.6)
        for turn in (0, 0.5, -0.5)
    ]
    pen.label_later(f"Ram {inches(reach)}", spots, theme.RAM)


def _arrowhead(pen: Pen, at: Point, heading: float, colour: theme.Rgb) -> None:
    size = pen.inches(7)
    pen.line([ahead(at, heading + 140, size), at, ahead(at, heading - 140, size)], colour, 2)


def draw_intent(pen: Pen, view: TableView, intent: Intent) -> None:
    outline_terrain(pen, intent.terrain)
    draw_auras(pen, intent.auras, named=True)
    draw_blasts(pen, intent.card.blasts if intent.card else ())
    for centre, radius, colour in intent.rings:
        pen.ring(centre, radius, dimmed(colour, 0.6), 1, "dashed")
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
    _draw_ghosts(pen, view, intent)


def _spots_round(pen: Pen, at: Point, radius: float, text: str) -> list[Point]:
    radius = hull_length(radius) / 2
    (x, y), clear = at, radius + pen.inches(16)
    wide = radius + pen.inches(pen.paint.width(text, theme.SMALL_STRONG) / 2 + 12)
    return [(x, y - clear), (x, y + clear), (x + wide, y), (x - wide, y)]


def label_ship(pen: Pen, ship: Ship, text: str, colour: theme.Rgb) -> None:
    pen.label_later(text, _spots_round(pen, ship.at, ship.radius, text), colour)


def _draw_facing(pen: Pen, view: TableView, ghost: Ghost, radius: float, *, is_exposed: bool) -> None:
    draw_wedge(pen, ghost.at, radius, ghost.heading, theme.BAD if is_exposed else STERN)
    tip = ahead(ghost.at, ghost.heading, radius + pen.inches(30))
    pen.line([ahead(ghost.at, ghost.heading, hull_length(radius) / 2), tip], theme.WHITE, 2)
    _arrowhead(pen, tip, ghost.heading, theme.WHITE)
    for turn in (-1, 1) if ghost.spec.ram else ():
        edge = ghost.heading + turn * view.setup.ruleset.reach.ram_arc
        pen.line([ahead(ghost.at, edge, radius + out) for out in (0, 3)], theme.RAM, 1, "dashed")


def _draw_ghosts(pen: Pen, view: TableView, intent: Intent) -> None:
    radius = 0.0
    for ghost in reversed(intent.ghosts):
        radius = view.setup.ruleset.hull_of(ghost.spec).radius
        figure = Figure(visible_traits(ghost.spec), ghost.built_by, ghost.player)
        for sprite in view.miniatures.layers(figure, ghost.heading, pen.camera.ppi, pen.camera.zoom, "ghost"):
            if sprite:
                pen.stamp(sprite, ghost.at)
                pen.taken.append(sprite.get_rect(center=pen.camera.to_screen(ghost.at)))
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
    if intent.label and intent.path and intent.ghosts and view.playback.state.effects.mind_arcs:
        # A fixed place would cover the heading's arrow, or the enemy that it points at.
        ghost = intent.ghosts[0]
        tip = pen.camera.to_screen(ahead(ghost.at, ghost.heading, radius + pen.inches(22)))
        pen.taken.append(pygame.Rect(tip, (0, 0)).inflate([pen.paint.length(24)] * 2))
        spots = (_spots_round(pen, ghost.at, radius + pen.inches(out), intent.label) for out in (6, 36, 70))
        pen.label_later(intent.label, [spot for ring in spots for spot in ring], theme.TEXT)
    elif intent.label and (intent.ghosts or intent.path):
        x, y = intent.ghosts[0].at if intent.ghosts else intent.path[-1]
        # On the far side from where the ship comes.
        side = 1 if intent.path and intent.path[0][1] < y else -1
        around = _spots_round(pen, pen.camera.in_view((x, y)), radius, intent.label)
        pen.label_later(
            intent.label, around[side > 0 :] + around[:1], theme.BAD if intent.refusal else theme.TEXT
        )


def draw_intent_card(pen: Pen, view: TableView, intent: Intent, pointer: Pointer) -> None:
    if intent.card is None:
        return
    ship = view.playback.state.ship(pointer.ship_id) if pointer.ship_id else None
    size = 2 * ship.radius * pen.camera.zoom + 16 if ship else 16
    beside = FRect(0, 0, size, size)
    beside.center = pen.camera.to_points(ship.at if ship else pointer.at)
    for ghost in intent.ghosts:
        reach = view.setup.ruleset.hull_of(ghost.spec).radius * pen.camera.zoom + 14
        beside.union_ip(FRect(pen.camera.to_points(ghost.at), (0, 0)).inflate(2 * reach, 2 * reach))
    for shooter, target, _ in intent.aims[:_MOST_OUTLINED_GHOSTS]:
        spots = (pen.camera.to_screen(between(shooter.at, target.at, step / 6)) for step in range(6))
        pen.taken += [pygame.Rect(spot, (0, 0)).inflate([pen.paint.length(44)] * 2) for spot in spots]
    draw_card(pen, intent.card, beside)
