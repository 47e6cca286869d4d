"""The column in which a page is told and its choice is made."""

from dataclasses import replace
from itertools import takewhile

from pygame import FRect

from game.adventure.rules.story import offers
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.choices import Ask, scene_options
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines, named_once
from game.ui.adventure.overlay.option_list import Pointed, draw_options, height_of
from game.ui.adventure.overlay.options import Option
from game.ui.adventure.overlay.page import Page
from game.ui.adventure.overlay.phrases import short_name
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_MOST_NOTES_IN_PLACE = 5
_WHO, _DIVIDER = 26, 14
_LEAST_SHARE_FOR_CHOICES = 0.42


def _story_first(lines: list[Line]) -> list[Line]:
    """Notes follow the prose. Among rolls they keep their places, unless there are a journey's worth."""
    if not any(line.dice for line in lines):
        return sorted(lines, key=lambda line: line.voice in ("note", "tip"))
    if sum(line.tally is not None for line in lines) > _MOST_NOTES_IN_PLACE:
        return sorted(lines, key=lambda line: line.tally is not None)
    notes = list(takewhile(lambda line: line.voice == "note", lines))
    prose = list(takewhile(lambda line: line.is_prose, lines[len(notes) :]))
    return [*prose, *notes, *lines[len(notes) + len(prose) :]]


def told_on(page: Page) -> tuple[list[Line], int]:
    """Its lines, and how many are new. Whoever the title names is not named again."""
    named = f"{page.subject.title}. "
    lines = [
        replace(line, text=line.text.removeprefix(named)) if line.voice == "story" else line
        for line in _story_first(page.lines)
        if line.voice != "heading"
    ]
    told = [
        replace(line, speaker="") if line.speaker == page.subject.title else line
        for line in (*page.earlier, *lines)
    ]
    return named_once(told), len(lines) or len(page.earlier)


def draw_title(
    paint: Painter, room: Space, caption: str, title: str, colour: theme.Rgb = palette.PROSE
) -> None:
    look.capitals(paint, caption, room.top(16, gap=0), palette.FAINT)
    large = look.for_reading(paint, palette.TITLE)
    style = large if paint.width(title, large) < room.rest.w else palette.HEADING
    height = min(2 * style.leading, paint.height(title, room.rest.w, style))
    paint.paragraph(title, room.top(height, gap=4), style, colour, may_cut=True)
    look.streak(paint, room.top(1, gap=14))


class StoryPanel:
    def __init__(self, controller: AdventureController, ask: Ask) -> None:
        self._controller, self._ask = controller, ask
        self.who: str | None = None
        self._page: Page | None = None

    @property
    def is_open(self) -> bool:
        return self._controller.playback.is_staged

    @property
    def _asks_who(self) -> bool:
        state = self._controller.state
        return not self._controller.playback.is_reading and any(
            len(offer.agents) > 1 and (offer.choice.check or offer.choice.power) for offer in offers(state)
        )

    def options(self) -> list[Option]:
        playback = self._controller.playback
        if playback.is_behind:
            return []
        if playback.is_reading:
            return [Option("Go on", press=playback.turn_page, key="Go on", number=1)]
        return scene_options(self._controller, self.who if self._asks_who else None, self._ask)

    def only_way_on(self) -> Action | None:
        """If the page has only to be read."""
        playback = self._controller.playback
        return playback.turn_page if playback.is_reading and not playback.is_behind else None

    def _draw_who(self, gui: Gui, rect: FRect) -> None:
        state = self._controller.state
        agents = [None, *state.party]
        who = self.who if self.who in agents else None

        def step(by: int) -> None:
            self.who = agents[(agents.index(who) + by) % len(agents)]

        text = f"Who tries:  ‹ {short_name(state, who) if who else 'everyone, by Initiative'} ›"
        place = FRect(rect.topleft, (min(rect.w, 280), rect.h))
        hovered = gui.add(Control("Who tries", place, lambda: step(1), step=step))
        colour = theme.WHITE if hovered else palette.BRASS if who else palette.MUTED
        gui.paint.text(text, inset(place, 6, 0), theme.SMALL, colour, may_cut=True)

    def draw(self, gui: Gui, column: FRect, style: LineStyle) -> Pointed | None:
        playback, paint, options, room = (
            self._controller.playback,
            gui.paint,
            self.options(),
            Space(column, gap=0),
        )
        subject, (lines, fresh) = playback.page.subject, told_on(playback.page)
        if playback.page is not self._page:
            self._page = playback.page
            gui.scrolls.pop("story", None)
            gui.scrolls.pop("choices", None)
        place = playback.state.script.places[subject.place].name
        caption = playback.state.script.title if subject.title == place else place
        if (pursuit := playback.pursuit) and subject.scene in pursuit.legs:
            caption = playback.state.script.chases[pursuit.chase].name
        draw_title(paint, room, caption, subject.title)
        who = _WHO * bool(options and self._asks_who)
        told = style.height_of_all(lines, widgets.scrolled_width(column))
        free = room.rest.h - _DIVIDER - who
        listed = min(height_of(paint, options, column.w), max(free - told, free * _LEAST_SHARE_FOR_CHOICES))
        prose = room.top(min(told + 1, free - listed), gap=_DIVIDER)
        draw_lines(gui, "story", prose, lines, style, fresh, (playback.roll, playback.roll_age))
        pointed = draw_options(gui, "choices", room.top(listed), options, style.faces)
        if who:
            self._draw_who(gui, room.top(who))
        return pointed
