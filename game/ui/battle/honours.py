"""The ships of a finished battle's story: the best one, the prizes and the wrecks."""

from itertools import zip_longest

from pygame import FRect

from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.story.battle_story import Story
from game.battle.story.honours import Prize
from game.battle.story.words import deeds_of
from game.battle.text import ship_text
from game.core.wording import counted
from game.ui.art.display import Display
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset

_NARROWEST, _WIDEST = 88, 170


def _varied(wrecks: list[Ship]) -> list[Ship]:
    """One of each fleet's classes before a second of any, so that the few shown are not all alike."""
    classes: dict[tuple[int, int], list[Ship]] = {}
    for ship in wrecks:
        classes.setdefault((ship.fielded_by, ship.spec.die), []).append(ship)
    return [ship for ships in zip_longest(*classes.values()) for ship in ships if ship]


class Honours:
    def __init__(self, setup: Setup, story: Story, display: Display) -> None:
        self._setup, self._story, self._display = setup, story, display
        self._wrecks = _varied(story.wrecks)

    def _draw_miniature(self, gui: Gui, rect: FRect, ship: Ship) -> None:
        """In the hull that it was built with, on its owner's base."""
        setup, size = self._setup, gui.paint.pixels(rect).size
        style, colour = setup.seat(ship.fielded_by).faction.style, colour_of(setup, ship.player)
        gui.paint.image(self._display.miniature(style, ship.spec, colour, ship.player - 1, size), rect.center)

    def draw_best_ship(self, gui: Gui, rect: FRect) -> None:
        paint, setup, record = gui.paint, self._setup, self._story.best_ship
        colour = colour_of(setup, record.ship.player) if record else theme.FAINT
        self._display.draw_case(paint, rect, [colour])
        room = Space(inset(rect, 18, 14), gap=0)
        if record is None:
            paint.caption("Best ship", room.top(16), theme.GOLD)
            paint.text(
                "No ship had the chance to make its name.", room.rest, colour=theme.MUTED, align="centre"
            )
            return
        ship, picture = record.ship, room.right(room.rest.w * 0.55, gap=4)
        self._draw_miniature(gui, centred(picture, picture.w, min(picture.h, picture.w)), ship)
        paint.caption("Best ship", room.top(16, gap=4), theme.GOLD)
        style = theme.TITLE if paint.width(ship.name, theme.TITLE) < room.rest.w else theme.HEADING
        paint.text(ship.name, room.top(36), style, colour, may_cut=True)
        kind = f"{ship_text.design_line(ship.spec, setup.ruleset)}\n{setup.seat(ship.player).name}"
        place = room.top(paint.height(kind, room.rest.w, theme.SMALL), gap=10)
        paint.paragraph(kind, place, theme.SMALL, theme.MUTED, may_cut=True)
        for deed in deeds_of(record):
            if (height := paint.height(deed, room.rest.w - 14)) <= room.rest.h:
                line = Space(room.top(height, gap=3), gap=0)
                paint.box(FRect(line.left(14).x, line.rest.y + 7, 6, 6), colour, radius=3)
                paint.paragraph(deed, line.rest, may_cut=True)

    def _prize_tip(self, prize: Prize) -> str:
        setup, ship = self._setup, prize.ship
        by = f" by {prize.taken_by.name}" if prize.taken_by else ""
        when = f" in round {prize.round}" if prize.round else ""
        return f"Taken from {setup.seat(ship.fielded_by).name}{by}{when}"

    def draw_spoils(self, gui: Gui, rect: FRect) -> None:
        """The prizes, and then as many of the wrecks as there is room for."""
        paint, setup, prizes, wrecks = gui.paint, self._setup, self._story.prizes, self._wrecks
        self._display.draw_case(paint, rect, [theme.GOLD if prizes else theme.FAINT])
        room = Space(inset(rect, 14, 10), gap=0)
        head = inset(room.top(20), 4, 0)
        paint.caption(counted(len(prizes), "prize") if prizes else "No prizes held", head, theme.GOLD)
        paint.caption(counted(len(wrecks), "wreck") if wrecks else "No wrecks", head, align="right")
        ships, places = [*(prize.ship for prize in prizes), *wrecks], int(room.rest.w // _NARROWEST)
        if not ships:
            paint.text("Every ship came through.", room.rest, colour=theme.MUTED, align="centre")
            return
        if len(ships) > places:
            paint.text(
                f"+{len(ships) - places}", room.right(36), theme.STRONG, theme.MUTED, "right", may_cut=True
            )
        shown = ships[:places]
        width = min(_WIDEST, room.rest.w / len(shown))
        row = Space(centred(room.rest, width * len(shown), room.rest.h), gap=0)
        for number, ship in enumerate(shown):
            place, prize = row.left(width), prizes[number] if number < len(prizes) else None
            cell, owner = Space(inset(place, 2, 0), gap=0), setup.seat(ship.player).name
            fate = f"Prize of {setup.seat(ship.player).name}" if prize else ship.hull_class.name
            if prize and paint.width(fate, theme.SMALL) > cell.rest.w:
                fate = "Prize"
            paint.text(
                fate,
                cell.bottom(15),
                theme.SMALL,
                theme.GOLD if prize else theme.MUTED,
                "centre",
                may_cut=True,
            )
            ink = colour_of(setup, ship.player)
            paint.text(ship.name, cell.bottom(17), theme.SMALL_STRONG, ink, "centre", may_cut=True)
            if prize:
                self._draw_miniature(gui, cell.rest, ship)
            else:
                style, size = (
                    setup.seat(ship.fielded_by).faction.style,
                    paint.pixels(inset(cell.rest, 4, 6)).size,
                )
                paint.image(self._display.wreck(style, ship.spec, size), cell.rest.center)
            story = f"{self._prize_tip(prize)}, and held by {owner}." if prize else f"Lost by {owner}."
            tip = f"{ship.name}: {ship_text.design_line(ship.spec, setup.ruleset)}\n{story}"
            gui.add(Control(f"spoil {ship.id}", place, tip=tip, focusable=bool(prize)))
