"""What presses on the party, along the top of the window: the clock, its deadlines and the meters."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.adventure.model.state import MINUTE, AdventureState
from game.adventure.rules import meters, timekeeping
from game.adventure.rules.clock import supply_hours
from game.adventure.rules.meters import Reading
from game.adventure.rules.timekeeping import Countdown
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.event_player import FLASH_SECONDS, AdventureEventPlayer
from game.ui.adventure.overlay.phrases import bonuses, elapsed
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_ROW, _GAP, _WIDEST = 36, 20, 230
_DIAL = 30
_MOST_SEGMENTS = 20
_LAST_SHARE, _LAST_SECONDS = 0.12, 20 * MINUTE
"""With less left than either, a deadline turns red."""


@dataclass(frozen=True)
class _Gauge:
    key: str
    width: float
    draw: Callable[[FRect], object]
    tip: str = ""


def _plain(paint: Painter, key: str, text: str, colour: theme.Rgb = palette.BRASS, tip: str = "") -> _Gauge:
    draw = partial(paint.text, text, style=palette.NAME, colour=colour, may_cut=True)
    return _Gauge(key, paint.width(text, palette.NAME) + 2, draw, tip)


def _clock(paint: Painter, state: AdventureState) -> _Gauge:
    if not state.script.clock:
        return _plain(paint, "clock", elapsed(state.seconds))
    day = timekeeping.day(state)

    def draw(rect: FRect) -> None:
        room = Space(rect, gap=0)
        look.capitals(paint, day, room.bottom(13), palette.MUTED, "centre")
        paint.text(timekeeping.time_of_day(state), room.rest, palette.HEADING, palette.PROSE, "centre")

    return _Gauge("clock", max(62, paint.width(day.upper(), palette.CAPITALS) + 2), draw)


def _time_left(countdown: Countdown) -> str:
    return f"in {elapsed(countdown.left + MINUTE - 1)}" if countdown.left else "now"


def _draw_dial(paint: Painter, rect: FRect, share: float, colour: theme.Rgb) -> None:
    """The hand goes round once, and eats what is left."""
    centre, radius = Vector2(rect.center) * paint.scale, (_DIAL / 2 - 1) * paint.scale
    rim = [centre + Vector2(0, 3 * paint.scale - radius).rotate(-15 * share * step) for step in range(25)]
    pygame.draw.aacircle(paint.surface, palette.BLACK, centre, radius)
    pygame.draw.polygon(paint.surface, theme.mix(colour, palette.BLACK, 0.4), [centre, *rim])
    pygame.draw.aacircle(paint.surface, colour, centre, radius, paint.length(2))
    pygame.draw.aaline(paint.surface, palette.PROSE, centre, rim[-1], paint.length(2))


def _deadline(paint: Painter, countdown: Countdown, tip: str) -> _Gauge:
    name, left, share = (
        countdown.deadline.name,
        _time_left(countdown),
        min(1, countdown.left / countdown.whole),
    )
    is_near = share < _LAST_SHARE or countdown.left < _LAST_SECONDS
    colour = palette.SPEECH if not countdown.deadline.final else palette.BAD if is_near else palette.BRASS

    def draw(rect: FRect) -> None:
        room = Space(rect, gap=0)
        _draw_dial(paint, room.left(_DIAL, gap=8), share, colour)
        look.capitals(paint, name, room.top(16), palette.MUTED)
        paint.text(left, room.rest, palette.NAME, colour)

    words = max(paint.width(name.upper(), palette.CAPITALS), paint.width(left, palette.NAME))
    return _Gauge(f"deadline {countdown.key}", _DIAL + 10 + words, draw, tip)


def _deadlines(paint: Painter, state: AdventureState) -> Iterator[_Gauge]:
    """The nearest disaster and the next thing on the timetable. The rest are under the pointer."""
    running = timekeeping.countdowns(state)
    tip = "\n".join(f"{each.deadline.name}: {_time_left(each)}" for each in running)
    for is_final in (True, False):
        if nearest := next((each for each in running if each.deadline.final == is_final), None):
            yield _deadline(paint, nearest, tip)


def _colour(reading: Reading, share: float) -> theme.Rgb:
    if reading.meter.good is not False:
        return theme.mix(palette.BRASS, palette.GOOD, share * bool(reading.meter.good))
    if share < 0.5:
        return theme.mix(palette.GOOD, palette.BRASS, 2 * share)
    return theme.mix(palette.BRASS, palette.BAD, 3 * (share - 0.5))


def _stages(state: AdventureState, reading: Reading) -> str:
    meter = reading.meter
    lines = [f"{meter.name}: {meter.shown(reading.value)}" + (f" of {meter.most}" if meter.most else "")]
    for level in meter.levels:
        does = ". ".join(filter(None, (level.means.rstrip("."), bonuses(level.checks, state.rules))))
        now = " (now)" * (level is reading.level)
        lines.append(f"At {level.at}, {level.name}{now}" + (f": {does}." if does else "."))
    return "\n".join(lines)


def _draw_track(paint: Painter, track: FRect, reading: Reading, most: int, colour: theme.Rgb) -> None:
    """A tick stands where each stage begins."""
    paint.fill(inset(track, -1), palette.BLACK)
    paint.fill(track, theme.mix(colour, palette.BLACK, 0.76))
    if reading.value > 0:
        paint.fill(FRect(track.topleft, (track.w * min(1, reading.value / most), track.h)), colour)
    for point in range(1, most if most <= _MOST_SEGMENTS else 0):
        paint.fill(FRect(track.x + track.w * point / most - 1, track.y, 2, track.h), palette.BLACK)
    for level in reading.meter.levels:
        if level.at:
            ink = palette.PROSE if level.at <= reading.value else palette.FAINT
            paint.fill(FRect(track.x + track.w * level.at / most - 1, track.y - 2, 2, track.h + 6), ink)


def _meter(paint: Painter, state: AdventureState, reading: Reading, age: float) -> _Gauge:
    """It flashes white as it moves, which it last did `age` ago."""
    meter, key, stir = reading.meter, f"meter {reading.key}", max(0, 1 - age / FLASH_SECONDS)
    if not (most := meter.most or max((level.at for level in meter.levels), default=0)):
        return _plain(
            paint,
            key,
            f"{meter.name} {meter.shown(reading.value)}",
            theme.mix(palette.BRASS, theme.WHITE, stir),
        )
    stage = reading.level.name if reading.level else str(meter.shown(reading.value))
    colour = theme.mix(_colour(reading, reading.value / most), theme.WHITE, stir)
    stage_width = min(_WIDEST / 2, paint.width(stage, palette.NAME) + 2)

    def draw(rect: FRect) -> None:
        room = Space(rect, gap=2)
        words = Space(room.top(20), gap=4)
        paint.text(stage, words.right(stage_width), palette.NAME, colour, "right", may_cut=True)
        look.capitals(paint, meter.name, words.rest.move(0, 1), palette.MUTED)
        _draw_track(paint, room.top(7), reading, most, colour)

    width = max(110, paint.width(meter.name.upper(), palette.CAPITALS) + stage_width + 12)
    return _Gauge(key, width, draw, _stages(state, reading))


def _supplies(paint: Painter, state: AdventureState) -> Iterator[_Gauge]:
    """Only where there is a night to be spent."""
    if any(place.rest for place in state.script.places.values()):
        for key, need in state.rules.body.needs.items():
            if need.meal_hours and 0 < (left := supply_hours(state, key)) < math.inf:
                yield _plain(paint, f"supply {key}", f"{need.name} {round(left / 24, 1):g} d")


def draw_gauges(
    gui: Gui, playback: AdventureEventPlayer, first: FRect, below: FRect, *, is_still: bool
) -> float:
    """From the right of `first`, and then in as many rows of `below` as it takes. Returns where they end."""
    paint, state, rows, row = gui.paint, playback.state, Space(below, gap=6), Space(first, gap=_GAP)
    ages = {} if is_still else playback.stirred
    leads = {chase.lead for chase in state.script.chases.values()}
    placed: list[tuple[_Gauge, FRect]] = []
    for gauge in (
        _clock(paint, state),
        *_deadlines(paint, state),
        *(
            _meter(paint, state, each, ages.get(each.key, math.inf))
            for each in meters.readings(state)
            if each.key not in leads
        ),
        *_supplies(paint, state),
    ):
        width = min(_WIDEST, gauge.width)
        if width > row.rest.w:
            row = Space(rows.top(_ROW), gap=_GAP)
        placed.append((gauge, row.right(width)))
    if tipped := [place for gauge, place in placed if gauge.tip]:
        look.shadow(paint, tipped[0].unionall(tipped), 0.6)
    for gauge, place in placed:
        if gauge.tip:
            gui.add(Control(gauge.key, place, tip=gauge.tip))
        gauge.draw(place)
    return rows.rest.y
