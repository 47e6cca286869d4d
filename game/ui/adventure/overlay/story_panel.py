"""The panel in which a scene is told and its choice is made."""

from functools import partial

from pygame import FRect

from game.adventure.rules.story import offers
from game.ui.adventure.overlay.choices import scene_options
from game.ui.adventure.overlay.controller import AdventureController, picture_of_scene
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.option_card import Option, draw_options, height_of
from game.ui.adventure.overlay.phrases import short_name
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.pictures import Pictures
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
    def __init__(self, controller: AdventureController, pictures: Pictures) -> None:
        self._controller, self._pictures = controller, pictures
        self.who: str | None = None

    @property
    def is_open(self) -> bool:
        controller = self._controller
        return bool(
            controller.playback.state.scene
            and not controller.playback.state.threats
            and not controller.playback.state.outcome
        ) or (
            controller.is_reading
            and any(line.voice in ("story", "whisper", "choice") for line in controller.playback.passage)
        )

    @property
    def _asks_who(self) -> bool:
        state = self._controller.state
        return len(state.party) > 1 and any(
            offer.agents and (offer.choice.check or offer.choice.power) for offer in offers(state)
        )

    def options(self) -> list[Option]:
        controller = self._controller
        if controller.playback.is_behind:
            return []
        if controller.is_reading:
            return [Option("Go on", press=partial(setattr, controller, "is_reading", False), key="Go on")]
        return scene_options(controller, self.who if self._asks_who else None)

    def _draw_title(self, gui: Gui, rect: FRect) -> None:
        controller, room = self._controller, Space(rect, gap=14)
        state = controller.playback.state
        title, picture = controller.reading_title, controller.reading_picture
        if state.scene and not controller.is_reading:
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
        state = self._controller.state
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
        controller, paint, options = self._controller, gui.paint, self.options()
        playback, style = controller.playback, LineStyle(paint, distortion.garbled, is_large=True)
        lines = playback.passage if controller.is_reading else playback.scene_so_far()
        lines = _story_first([line for line in lines if line.voice != "heading" or line.colour])
        is_plain = controller.is_reading or (len(options) == 1 and options[0].key == "Leave")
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
            sum(line in playback.passage for line in lines),
            (playback.roll, playback.roll_age),
        )
