"""The panel in which a scene is told and its choice is made."""

from functools import partial

from pygame import FRect

from game.agent.rules.story import offers
from game.ui.agent.choices import scene_options
from game.ui.agent.distortion import Distortion
from game.ui.agent.guide import Guide, picture_of_scene
from game.ui.agent.lines import LineStyle, draw_lines
from game.ui.agent.option_card import Option, draw_options, height_of
from game.ui.agent.phrases import short_name
from game.ui.agent.pictures import Pictures
from game.ui.agent.transcript import Line
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset

_WIDEST, _READING_WIDTH = 1080, 640
_PADDING, _PICTURE = 22, 72
_MOST_NOTES_IN_PLACE = 5


def _story_first(lines: list[Line]) -> list[Line]:
    """A journey's meals and nights would push the arrival out of sight."""
    if sum(line.tally is not None for line in lines) <= _MOST_NOTES_IN_PLACE:
        return lines
    return sorted(lines, key=lambda line: line.tally is not None)


class StoryPanel:
    def __init__(self, guide: Guide, pictures: Pictures) -> None:
        self._guide, self._pictures = guide, pictures
        self.who: str | None = None

    @property
    def is_open(self) -> bool:
        guide = self._guide
        return bool(
            guide.stage.state.scene and not guide.stage.state.threats and not guide.stage.state.outcome
        ) or (
            guide.is_reading
            and any(line.voice in ("story", "whisper", "choice") for line in guide.stage.passage)
        )

    @property
    def _asks_who(self) -> bool:
        state = self._guide.state
        return len(state.party) > 1 and any(
            offer.agents and (offer.choice.check or offer.choice.power) for offer in offers(state)
        )

    def options(self) -> list[Option]:
        guide = self._guide
        if guide.stage.is_behind:
            return []
        if guide.is_reading:
            return [Option("Go on", press=partial(setattr, guide, "is_reading", False), key="Go on")]
        return scene_options(guide, self.who if self._asks_who else None)

    def _draw_title(self, gui: Gui, rect: FRect) -> None:
        guide, room = self._guide, Space(rect, gap=14)
        state = guide.stage.state
        title, picture = guide.reading_title, guide.reading_picture
        if state.scene and not guide.is_reading:
            title, picture = state.script.scenes[state.scene.scene].title, picture_of_scene(state)
        is_figure = any(kind.sprite == picture for kind in state.script.creatures.values()) or any(
            thing.sprite == picture and thing.kind == "person" for thing in state.script.things.values()
        )
        if image := self._pictures.sprite(picture, gui.paint.length(_PICTURE), 90 * is_figure):
            frame = room.left(_PICTURE)
            gui.paint.box(frame, theme.RAISED, theme.BORDER, radius=8)
            gui.paint.image(image, frame.center)
        gui.paint.text(title, room.rest, theme.HEADING, theme.GOLD, may_cut=True)

    def _draw_who(self, gui: Gui, rect: FRect) -> None:
        state = self._guide.state
        agents: list[tuple[str | None, str]] = [(key, short_name(state, key)) for key in state.party]
        place = widgets.labelled(gui, rect, "Who tries", 260)
        widgets.choice(
            gui,
            place,
            "Who tries",
            [(None, "Everyone, by Initiative"), *agents],
            self.who,
            partial(setattr, self, "who"),
        )

    def draw(self, gui: Gui, within: FRect, distortion: Distortion) -> None:
        guide, paint, options = self._guide, gui.paint, self.options()
        stage, style = guide.stage, LineStyle(paint, distortion.garbled, is_large=True)
        lines = stage.passage if guide.is_reading else stage.scene_so_far()
        lines = _story_first([line for line in lines if line.voice != "heading" or line.colour])
        is_plain = guide.is_reading or (len(options) == 1 and options[0].key == "Leave")
        width = _READING_WIDTH if is_plain else min(_WIDEST, within.w - 24)
        column = width - 2 * _PADDING if is_plain else (width - 3 * _PADDING) / 2
        told = _PICTURE + 12 + style.height_of_all(lines, column - 12)
        height = (
            told + 54 if is_plain else max(told, height_of(paint, options, column) + 40 * self._asks_who, 240)
        )
        box = centred(within, width, min(within.h - 16, height + 2 * _PADDING))
        gui.panel(box, (11, 15, 26), theme.FAINT)
        room = Space(inset(box, _PADDING), gap=_PADDING)
        if is_plain:
            place = Space(room.bottom(40, gap=12)).right(160)
            for option in options:
                widgets.button(gui, place, option.label, option.press or str, look="primary", key=option.key)
        else:
            side = Space(room.right(column))
            if self._asks_who and options:
                self._draw_who(gui, side.top(32))
            draw_options(gui, "choices", side.rest, options)
        self._draw_title(gui, room.top(_PICTURE, gap=12))
        draw_lines(
            gui,
            "story",
            room.rest,
            lines,
            style,
            sum(line in stage.passage for line in lines),
            (stage.roll, stage.roll_age),
        )
