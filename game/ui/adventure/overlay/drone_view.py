"""The map as a drone's camera shows it, and what the drone leaves marked on it."""

from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.adventure.model.state import AdventureState
from game.adventure.rules import drones, sight
from game.adventure.rules.roll_modifiers import attempt
from game.core.wording import counted, percent
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.map_view import MapView
from game.ui.adventure.overlay.phrases import short_name
from game.ui.art.noise import rgb, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.kit.passing_cache import passing_cache

_INK: theme.Rgb = (196, 255, 214)
_CELLS, _LOW = 10, 0.25


@passing_cache(maxsize=1)
def _lens(size: tuple[int, int], line: int) -> pygame.Surface:
    """To be multiplied in: green, dark in the corners, and ruled."""
    x, y = (
        np.linspace(-1, 1, 96, dtype=np.float32)[None, :],
        np.linspace(-1, 1, 54, dtype=np.float32)[:, None],
    )
    light = 1 - 0.8 * smoothstep(0.55, 1.35, np.hypot(x, y))
    lens = pygame.transform.smoothscale(to_surface(rgb((0.66, 1, 0.76)) * light), size)
    for top in range(0, size[1], 3 * line):
        lens.fill((196, 196, 196), (0, top, size[0], line), pygame.BLEND_RGB_MULT)
    return lens


def film(paint: Painter) -> None:
    """What has been drawn so far, through a night camera."""
    surface = paint.surface
    grey = pygame.transform.grayscale(surface)
    # Shadows are lifted and highlights are not, so that a white floor does not blind it.
    lift = pygame.transform.invert(grey)
    lift.blit(grey, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    surface.fill((14, 18, 16))
    for layer in (grey, lift):
        surface.blit(layer, special_flags=pygame.BLEND_RGB_ADD)
    surface.blit(_lens(surface.size, paint.length(1)), special_flags=pygame.BLEND_RGB_MULT)


def _brackets(paint: Painter, rect: FRect, arm: float, colour: theme.Rgb) -> None:
    for x, inward in ((rect.left, 0), (rect.right, 1)):
        for y, upward in ((rect.top, 0), (rect.bottom, 1)):
            paint.fill(FRect(x - arm * inward, y - 2 * upward, arm, 2), colour)
            paint.fill(FRect(x - 2 * inward, y - arm * upward, 2, arm), colour)


def _draw_battery(paint: Painter, rect: FRect, left: int, full: int) -> None:
    colour, room = palette.BAD if left <= full * _LOW else _INK, Space(rect, gap=0)
    case = centred(room.right(122, gap=6), 118, 22)
    paint.box(case, (*palette.BLACK, 200), colour, radius=2, weight=2)
    paint.fill(FRect(case.right, case.centery - 5, 4, 10), colour)
    for cell in range(-(-left * _CELLS // full)):
        paint.fill(FRect(case.x + 5 + cell * 11, case.y + 5, 9, 12), colour)
    paint.text(f"{counted(left, 'step')} left", room.rest, theme.FIGURE, colour, "right")


def draw_viewfinder(paint: Painter, view: MapView, clock: float) -> None:
    state = view.playback.state
    if not (state.flying and state.split and state.split.drone):
        return
    key, side = state.split.drone, view.size / paint.scale
    frame = centred(paint.bounds, paint.bounds.w * 0.46, paint.bounds.h - 270).move(0, -34)
    _brackets(paint, frame, 34, theme.mix(_INK, palette.BLACK, 0.25))
    x, y = paint.points(view.pixel(view.playback.spot(state.leader)))
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        tick = FRect(0, 0, 2 + 14 * abs(across), 2 + 14 * abs(down))
        paint.fill(tick.move_to(center=(x + across * (side + 4), y + down * (side + 4))), _INK)
    for creature in sight.seen_standing(state):
        around = FRect(0, 0, side * 1.5, side * 1.5)
        _brackets(
            paint, around.move_to(center=paint.points(view.pixel(view.playback.spot(creature)))), 9, _INK
        )
    room = Space(inset(frame, 16, 12))
    top, odds = Space(room.top(24, gap=2)), room.top(18)
    look.shadow(paint, top.rest, 0.6)
    lamp = centred(top.left(12), 12, 12)
    if clock % 1.2 < 0.8:
        paint.box(lamp, palette.BAD, radius=6)
    paint.text("LIVE", top.left(44), theme.STRONG, _INK)
    _draw_battery(paint, top.right(240), drones.battery(state, key), drones.full_battery(state, key))
    caption = f"{state.flying.name} · {short_name(state, state.leader)}".upper()
    paint.text(caption, top.rest, theme.SMALL_STRONG, _INK, may_cut=True)
    paint.text(f"Over stripes: {unnoticed(state)}", odds, theme.SMALL_STRONG, _INK, "right")


def unnoticed(state: AdventureState) -> str:
    assert state.flying is not None
    return f"{percent(attempt(state, state.leader, state.flying.check).odds.passing)} to go unnoticed"


def draw_rounds(paint: Painter, view: MapView) -> None:
    """The posts and patrols of those whom a drone has seen."""
    surface, colour = paint.surface, theme.mix(palette.CHOICE, palette.BLACK, 0.2)
    for corners in drones.spotted_rounds(view.playback.state).values():
        points = [Vector2(view.pixel(tile)) for tile in corners]
        for start, end in pairwise([*points, *points[: len(points) > 2]]):
            dashes = max(1, round(start.distance_to(end) / view.size * 2))
            for dash in range(dashes):
                ends = start.lerp(end, (dash + 0.25) / dashes), start.lerp(end, (dash + 0.75) / dashes)
                pygame.draw.aaline(surface, colour, *ends, paint.length(2))
        for point in points:
            pygame.draw.aacircle(surface, colour, point, view.size / 6, paint.length(2))
