"""The overlay's own controls and backings, which lie lightly on a picture."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
import pygame
from pygame import FRect

from game.ui.adventure import palette
from game.ui.art.noise import rgb, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.kit.passing_cache import passing_cache

MARGIN = 16
_FEATHER = 44


@passing_cache(maxsize=12)
def _shadow(size: tuple[int, int], feather: int, depth: float) -> pygame.Surface:
    across, down = (np.linspace(0, side, 48, dtype=np.float32) for side in size)
    edges = [smoothstep(0, feather, np.minimum(each, each[::-1])) for each in (across, down)]
    alpha = edges[0][None, :] * edges[1][:, None] * depth
    return pygame.transform.smoothscale(to_surface(rgb((0, 0, 0)) * alpha, alpha), size)


def shadow(paint: Painter, rect: FRect, depth: float = 0.78) -> None:
    """Darkens what lies behind some words, with no edge to be seen."""
    area = paint.pixels(inset(rect, -_FEATHER * 0.8))
    paint.surface.blit(_shadow(area.size, paint.length(_FEATHER), depth), area)


@passing_cache(maxsize=24)
def _fading(size: tuple[int, int], colour: theme.Rgb, alpha: int) -> pygame.Surface:
    ramp = pygame.Surface((3, 1), pygame.SRCALPHA)
    for x, share in enumerate((1, 0.6, 0)):
        ramp.set_at((x, 0), (*colour, round(alpha * share)))
    return pygame.transform.smoothscale(ramp, size)


def streak(paint: Painter, rect: FRect, colour: theme.Rgb = palette.BRASS, alpha: int = 150) -> None:
    """A rule or a highlight, which fades out to the right."""
    area = paint.pixels(rect)
    paint.surface.blit(_fading((max(1, area.w), max(1, area.h)), colour, alpha), area)


def for_reading(paint: Painter, style: theme.Type) -> theme.Type:
    """A page's type grows with the window, so that its lines keep their length."""
    share = min(1.25, paint.bounds.w / 1280, paint.bounds.h / 720)
    return theme.Type(style.file, round(style.size * max(1, share)))


def card(paint: Painter, rect: FRect, edge: theme.Rgb = palette.RULE) -> None:
    paint.box(rect, (*palette.SHEET, 242), edge, radius=2)


def capitals(
    paint: Painter,
    text: str,
    rect: FRect,
    colour: theme.Rgb = palette.BRASS,
    align: Literal["left", "centre", "right"] = "left",
) -> None:
    paint.text(text.upper(), rect, palette.CAPITALS, colour, align, may_cut=True)


def button(
    gui: Gui,
    rect: FRect,
    label: str,
    press: Action,
    *,
    is_main: bool = False,
    key: str = "",
    reason: str = "",
) -> None:
    """With a `reason`, it cannot be pressed."""
    hovered = gui.add(Control(key or label, rect, press, tip=reason, enabled=not reason))
    ink = palette.RULE if reason else theme.WHITE if hovered else palette.BRASS if is_main else palette.MUTED
    fill = theme.mix(palette.SHEET, palette.BRASS, 0.1 * is_main + 0.12 * hovered)
    gui.paint.box(rect, (*fill, 225), palette.BRASS if is_main or hovered else palette.RULE, radius=2)
    gui.paint.text(label, inset(rect, 3, 0), palette.NAME if rect.h > 30 else palette.CAPITALS, ink, "centre")


def tool(gui: Gui, control: Control, icon: str, label: str = "", *, is_on: bool = False) -> None:
    """An icon with no frame, over its name."""
    hovered, paint, room = gui.add(control), gui.paint, Space(inset(control.rect, 0, 4), gap=0)
    ink = palette.BRASS if is_on else theme.WHITE if hovered else palette.PROSE
    ink = ink if control.enabled else palette.RULE
    if hovered or is_on:
        paint.box(control.rect, (*palette.BRASS, 34), (*palette.BRASS, 150) if is_on else None, radius=2)
    if label:
        paint.text(label, room.bottom(17), theme.SMALL, theme.mix(ink, palette.BLACK, 0.15), "centre")
    paint.icon(icon, room.rest.center, ink, 21 if label else 18)


def stepper(gui: Gui, rect: FRect, key: str, text: str, step: Callable[[int], object]) -> None:
    hovered = gui.add(Control(key, rect, lambda: step(1), step=step))
    gui.paint.box(rect, palette.BLACK, palette.BRASS if hovered else palette.RULE, radius=2)
    room = Space(rect, gap=0)
    for place, side, by in ((room.left(26), "left", -1), (room.right(26), "right", 1)):
        tool(gui, Control(f"{key} {side}", place, partial(step, by), focusable=False), side)
    gui.paint.text(text, room.rest, palette.LOG, palette.PROSE, "centre", may_cut=True)


def sheet(gui: Gui, title: str, width: float, content_height: float) -> Space:
    """A page over the game, with its title. Returns the room on it."""
    box, gui.trim = centred(gui.paint.bounds, width, content_height + 96), palette.TRIM
    gui.paint.box(box, palette.SHEET, palette.RULE, radius=2)
    gui.block(box)
    room = Space(inset(box, 24, 22))
    gui.paint.text(title, room.top(34, gap=5), palette.HEADING, palette.PROSE, may_cut=True)
    streak(gui.paint, room.top(1, gap=12))
    return room
