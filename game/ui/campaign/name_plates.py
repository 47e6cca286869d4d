"""Ships' names on the table, with their stars and scars."""

from functools import partial

from game.battle.model.ship import Ship
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_report import campaign_ids
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, hull_length
from game.ui.battle.table.view import TableView
from game.ui.campaign.ships import marks_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset

_HEIGHT, _MARK, _WIDEST_NAME = 16, 11, 110
_AFTER_OTHER_LABELS = 3


def _draw_plate(pen: Pen, ship: Ship, record: Warship, colour: theme.Rgb) -> None:
    """Where there is no room for its name, it has its marks alone, or nothing."""
    paint, marks, (x, y) = pen.paint, marks_of(record), ship.at
    style, ink = (theme.SMALL_STRONG, theme.GOLD) if record.traits else (theme.SMALL, colour)
    clear = hull_length(ship.radius) / 2 + pen.inches(5)
    for words in (min(_WIDEST_NAME, paint.width(ship.name, style) + 2), 0)[: 1 + bool(marks)]:
        width = words + _MARK * len(marks) + 8
        down, aside = clear + pen.inches(_HEIGHT / 2), clear + pen.inches(width / 2)
        spots = [(x, y + down), (x, y - down), (x - aside, y), (x + aside, y)]
        if box := pen.clear_place((width, _HEIGHT), spots, may_stray=False):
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
    for key in sorted(records, key=lambda each: -records[each].experience):
        ship = playback.state.ship(key)
        if ship.on_table and key not in playback.effects.poses:
            colour = theme.mix(colour_of(view.setup, ship.player), theme.TEXT, 0.5)
            pen.later(partial(_draw_plate, pen, ship, records[key], colour), _AFTER_OTHER_LABELS)
