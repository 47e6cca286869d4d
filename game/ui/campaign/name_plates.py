"""Ships' names on the table, with their stars and scars, and a cold light round those that have returned."""

from functools import partial

import pygame

from game.battle.model.ship import Ship
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_report import campaign_ids
from game.campaign.rules.battle_setup import returning
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, hull_length
from game.ui.battle.table.view import TableView
from game.ui.campaign.parts import SIGNAL
from game.ui.campaign.ships import marks_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset

_HEIGHT, _MARK, _WIDEST_NAME = 16, 11, 110
_AFTER_OTHER_LABELS = 3


def _draw_plate(pen: Pen, ship: Ship, record: Warship, colour: theme.Rgb) -> None:
    """Where there is no room for its name, it has its marks alone, or nothing."""
    paint, marks, (x, y) = pen.paint, marks_of(record), ship.at
    style, ink = (theme.SMALL_STRONG, theme.GOLD) if record.traits else (theme.SMALL, colour)
    ink = SIGNAL if record.fate else ink
    clear = hull_length(ship.radius) / 2 + pen.inches(5)
    for words in (min(_WIDEST_NAME, paint.width(ship.name, style) + 2), 0)[: 1 + bool(marks)]:
        width = words + _MARK * len(marks) + 8
        down, aside = clear + pen.inches(_HEIGHT / 2), clear + pen.inches(width / 2)
        spots = [(x, y + down), (x, y - down), (x - aside, y), (x + aside, y)]
        if box := pen.clear_place((width, _HEIGHT), spots, may_stray=False):
            if box.top < pen.camera.to_points(ship.at)[1]:
                # Anywhere but beneath its ship, it could be taken for a neighbour's.
                middle = pen.camera.to_points(ship.at)
                edge = pygame.Vector2(min(box.right, max(box.left, middle[0])), min(box.bottom, middle[1]))
                ends = edge * paint.scale, edge.move_towards(middle, 9) * paint.scale
                pygame.draw.aaline(paint.surface, ink, *ends, paint.length(2))
            paint.box(box, (*theme.SPACE, 170), radius=4)
            row = Space(inset(box, 4, 0), gap=0)
            for draw_mark in marks:
                draw_mark(paint, row.left(_MARK).center, _MARK + 1)
            if words:
                paint.text(ship.name, row.rest, style, ink, "right", may_cut=True)
            pen.taken.append(paint.pixels(box))
            return


def name_ships(pen: Pen, view: TableView, war: CampaignState) -> None:
    """Call it before the table is drawn. The most experienced have first choice of place."""
    playback = view.playback
    if playback.close_ups.is_showing:
        return
    records = {key: war.ships[own] for key, own in campaign_ids(war).items() if key in playback.state}
    if war.is_finale:
        dead = {ship.id: ship for player in war.setup.players for ship in returning(war, player)}
        records |= {
            each.id: dead[each.spec.design_id] for each in playback.state.ships if each.spec.design_id in dead
        }
    for key in sorted(records, key=lambda each: -records[each].experience):
        ship = playback.state.ship(key)
        if ship.on_table and key not in playback.effects.poses:
            if records[key].fate:
                pen.later(partial(pen.glowing_ring, ship.at, ship.radius * 1.3, SIGNAL, 0.5))
            colour = theme.mix(colour_of(view.setup, ship.player), theme.TEXT, 0.5)
            pen.later(partial(_draw_plate, pen, ship, records[key], colour), _AFTER_OTHER_LABELS)
