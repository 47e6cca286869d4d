"""The last opposed roll, and the battle log."""

from bisect import bisect_right

from pygame import FRect

from game.battle.text.narration import Line
from game.ui.battle.table.dice_animation import REROLL_RISE, Throw
from game.ui.battle.table.event_player import BattleEventPlayer
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Scroll
from game.ui.kit.layout import Space, columns, inset

_INDENT = 10
_STYLES = {
    "heading": (theme.SMALL_STRONG, theme.TEXT),
    "major": (theme.SMALL_STRONG, theme.TEXT),
    "normal": (theme.SMALL, theme.TEXT),
    "detail": (theme.SMALL, theme.MUTED),
    "referee": (theme.SMALL, theme.REFEREE),
}


class LogPanel:
    """Lays out each line once, and draws only those in view."""

    def __init__(self, playback: BattleEventPlayer) -> None:
        self._playback = playback
        self._measured: tuple[list[Line], float] = ([], 0)
        self._tops = [0.0]

    def draw(self, gui: Gui, rect: FRect) -> None:
        room = Space(rect)
        if self._playback.last_roll:
            self._draw_last_roll(gui, room.top(56 + self._room_for_rerolls, gap=4))
        gui.paint.box(room.rest, theme.WELL)
        self._draw_lines(gui, inset(room.rest, 6))

    @property
    def _room_for_rerolls(self) -> float:
        rolled = self._playback.last_roll
        return REROLL_RISE if rolled and (rolled.attack.replaced or rolled.defence.replaced) else 0

    def _draw_last_roll(self, gui: Gui, rect: FRect) -> None:
        rolled, state, paint = self._playback.last_roll, self._playback.state, gui.paint
        if rolled is None:
            return
        combatants = (
            (rolled.ship, rolled.attack, rolled.result == "win"),
            (rolled.target, rolled.defence, rolled.result != "win"),
        )
        for (ship_id, roll, prevailed), player, place in zip(
            combatants, self._playback.last_rollers, columns(rect, 2, gap=4), strict=True
        ):
            colour = colour_of(state.setup, player)
            paint.box(place, theme.WELL, colour if prevailed else None)
            room = Space(inset(place, 0, 3), gap=0)
            paint.text(
                state.ship(ship_id).name, inset(room.top(18), 7, 0), theme.SMALL, theme.MUTED, may_cut=True
            )
            room.top(self._room_for_rerolls)
            Throw.of(roll, colour).draw(paint, room.rest)

    def _measure(self, gui: Gui, width: float) -> bool:
        """Returns whether there are new lines."""
        log = self._playback.log
        if self._measured[0] is not log or self._measured[1] != gui.paint.scale:
            self._measured, self._tops = (log, gui.paint.scale), [0.0]
        fresh = log[len(self._tops) - 1 :]
        for line in fresh:
            height = gui.paint.height(line.text, width, _STYLES[line.weight][0])
            self._tops.append(self._tops[-1] + height + (10 if line.weight == "heading" else 1))
        return bool(fresh)

    def _draw_lines(self, gui: Gui, rect: FRect) -> None:
        paint, width = gui.paint, widgets.scrolled_width(rect) - _INDENT
        scroll = gui.scrolls.get("log")
        follows = scroll is None or scroll.offset >= scroll.content - scroll.rect.h - 1
        if self._measure(gui, width) or follows:
            gui.scrolls["log"] = Scroll(rect, self._tops[-1], offset=self._tops[-1])
        with widgets.scrolled(gui, "log", rect, self._tops[-1]) as content:
            first = max(0, bisect_right(self._tops, rect.y - content.y) - 1)
            for index, line in enumerate(self._playback.log[first : first + 60], first):
                top, bottom = content.y + self._tops[index], content.y + self._tops[index + 1]
                if top > rect.bottom:
                    break
                style, ink = _STYLES[line.weight]
                colour = colour_of(self._playback.state.setup, line.player) if line.player else None
                if line.weight == "heading":
                    paint.fill(FRect(rect.x, top + 4, content.w, 1), theme.BORDER)
                    top, ink = top + 8, colour or ink
                elif colour:
                    paint.fill(FRect(rect.x + 2, top + 4, 2, bottom - top - 8), colour)
                paint.paragraph(line.text, FRect(rect.x + _INDENT, top, width, bottom - top), style, ink)
