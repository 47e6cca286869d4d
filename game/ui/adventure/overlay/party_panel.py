"""The party's portraits, health, sanity and needs, along the bottom of the window."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.roll_modifiers import burdens, hours_without, stages
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.lines import Faces
from game.ui.adventure.overlay.map_overlays import draw_changes
from game.ui.adventure.overlay.phrases import hours_left, short_name
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

HEIGHT = 150
_METER, _NEEDS = 15, 22
_NEED_ICONS = {"food": "bowl", "water": "drop", "sleep": "moon"}


def _meter(
    paint: Painter, rect: FRect, points: int, most: int, colour: theme.Rgb, *, is_notched: bool
) -> None:
    """Sanity is notched, so that it differs from health by more than its colour."""
    room = Space(rect, gap=3)
    paint.text(str(points), room.right(19), theme.SMALL_STRONG, colour, "right", may_cut=True)
    bar = FRect(rect.x, rect.centery - 2, room.rest.w, 5)
    paint.fill(bar, theme.mix(colour, palette.BLACK, 0.8))
    if points:
        paint.fill(FRect(bar.topleft, (bar.w * points / most, bar.h)), colour)
    for notch in range(1, 5 * is_notched):
        paint.fill(FRect(bar.x + bar.w * notch / 5 - 1, bar.y, 2, bar.h), palette.BLACK)


def _draw_needs(paint: Painter, rect: FRect, state: AdventureState, agent: str) -> None:
    """Each bar runs down to the first ill effect."""
    needs, room = state.rules.body.needs, Space(rect, gap=0)
    for key, need in needs.items():
        place, is_hurting = room.top(rect.h / len(needs)), bool(stages(state, agent, key))
        left = 1 - hours_without(state, agent, key) / need.stages[0].after_hours
        colour = palette.BAD if is_hurting else palette.BRASS if left < 0.3 else palette.FAINT
        paint.icon(_NEED_ICONS.get(key, "hourglass"), (place.centerx, place.centery - 3), colour, 13)
        bar = FRect(place.centerx - 7, place.centery + 7, 14, 2)
        paint.fill(bar, palette.SHEET)
        if left > 0:
            paint.fill(FRect(bar.topleft, (bar.w * min(1, left), bar.h)), colour)


def _troubles(state: AdventureState, agent: str) -> list[str]:
    if fate := state.agent(agent).fate:
        return ["Dead" if fate == "death" else "Mad"]
    status, hours = state.status(agent), hours_left(state, agent)
    flagged = (
        ("With the bodies", agent not in state.party),
        (f"{hours} h to find help", hours is not None),
        ("Stunned", status.stunned),
        ("Down", status.down),
        ("Held", status.held_by),
        ("Disarmed", status.disarmed),
    )
    return [*(word for word, is_so in flagged if is_so), *(burden.name for burden in burdens(state, agent))]


def _tip(state: AdventureState, agent: str, troubles: list[str]) -> str:
    needs = ", ".join(
        f"{need.name.lower()} {hours_without(state, agent, key)} h"
        for key, need in state.rules.body.needs.items()
    )
    facts = (
        state.name(agent),
        f"Health {state.health(agent).points}, sanity {state.mind(agent).sanity}, "
        f"projection {projection_points(state, agent)}",
        f"Without {needs}",
        ", ".join(troubles),
    )
    return "\n".join(filter(None, facts))


def _draw_face(paint: Painter, frame: FRect, state: AdventureState, agent: str, faces: Faces) -> None:
    paint.image(faces(agent, paint.length(frame.w)), frame.center)
    if agent not in state.party:
        paint.surface.fill((130, 130, 140), paint.pixels(frame), pygame.BLEND_RGB_MULT)
    plate = Space(frame).bottom(18)
    paint.box(plate, (*palette.BLACK, 175), radius=0)
    paint.text(
        short_name(state, agent), inset(plate, 3, 0), palette.CAPITALS, palette.PROSE, "centre", may_cut=True
    )


def draw_warning(gui: Gui, reasons: str, *, is_small: bool) -> None:
    """That the roster has moved on from this save."""
    place = FRect(look.MARGIN, gui.paint.bounds.bottom - (128 if is_small else HEIGHT + 22), 220, 18)
    gui.add(Control("Not counted", place, tip=reasons))
    room = Space(place, gap=6)
    gui.paint.icon("warning", room.left(14).center, palette.BAD, 13)
    gui.paint.text("This save will not count in full", room.rest, theme.SMALL_STRONG, palette.BAD)


def draw_party(
    gui: Gui,
    playback: AdventureEventPlayer,
    faces: Faces,
    look_at: Callable[[str], object],
) -> None:
    """Smaller on a page, to leave the picture its room."""
    paint, state, is_small = gui.paint, playback.state, playback.is_staged
    side, x = 62 if is_small else 92, float(look.MARGIN)
    for agent in sorted(state.everyone, key=lambda key: key in state.lost)[: len(state.briefing.party)]:
        card = FRect(x, 0, side + (0 if is_small else _NEEDS), side + 2 * _METER + 3)
        card.bottom, x = paint.bounds.bottom - 10, card.right + 10
        troubles = _troubles(state, agent)
        hovered = gui.add(Control(agent, card, partial(look_at, agent), tip=_tip(state, agent, troubles)))
        room = Space(card, gap=0)
        top = Space(room.top(side, gap=3), gap=0)
        frame, is_acting = top.left(side), agent == state.to_act and agent in state.party and not is_small
        _draw_face(paint, frame, state, agent, faces)
        edge = theme.WHITE if hovered else palette.BRASS if is_acting else palette.RULE
        paint.box(frame, None, edge, radius=1, weight=1 + is_acting)
        health, sanity = state.health(agent), state.mind(agent).sanity
        _meter(paint, room.top(_METER), health.points, health.most, palette.HEALTH, is_notched=False)
        _meter(paint, room.top(_METER), sanity, state.rules.creation.sanity, palette.SANITY, is_notched=True)
        draw_changes(paint, playback, agent, frame.center)
        if is_small:
            continue
        if agent not in state.lost:
            _draw_needs(paint, top.rest, state, agent)
        if points := projection_points(state, agent):
            badge = FRect(frame.x + 2, frame.y + 2, 34, 16)
            paint.box(badge, (*palette.BLACK, 190), radius=1)
            paint.icon("spiral", (badge.x + 8, badge.centery), palette.WHAT_FOLLOWS, 11)
            paint.text(
                str(points), inset(badge, 2, 0), theme.SMALL, palette.WHAT_FOLLOWS, "right", may_cut=True
            )
        if troubles:
            text = troubles[0] + f" +{len(troubles) - 1}" * (len(troubles) > 1)
            paint.text(
                text, FRect(card.x, card.y - 19, card.w, 17), theme.SMALL, palette.CHOICE, may_cut=True
            )
