"""The party's portraits, health, sanity, needs and covers, along the bottom of the window."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.adventure.model.components import Group
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.roll_modifiers import burdens, hours_without, stages
from game.ui.adventure import palette
from game.ui.adventure.overlay import look, teams
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.lines import Faces
from game.ui.adventure.overlay.map_overlays import draw_changes
from game.ui.adventure.overlay.phrases import cover_of, hours_left, short_name
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter

_METER, _NEEDS, _TROUBLE, _HEADING = 15, 22, 19, 22
_PASS = theme.Type("Spectral-SemiBold.ttf", 11)
_PASS_HEIGHT = 32
_NEED_ICONS = {"food": "bowl", "water": "drop", "sleep": "moon"}


def _has_covers(state: AdventureState) -> bool:
    return any(cover_of(state, key) for key in state.in_play)


def _side(state: AdventureState, *, is_small: bool) -> int:
    return 92 if not is_small else 80 if _has_covers(state) else 62


def height(state: AdventureState, *, is_small: bool) -> float:
    """From the bottom of the window."""
    passes = (_PASS_HEIGHT + 3) * _has_covers(state)
    above = passes + _TROUBLE * (not is_small) + _HEADING * bool(state.groups)
    return 13 + 2 * _METER + _side(state, is_small=is_small) + above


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


def _in_groups(state: AdventureState) -> list[str]:
    return [key for group in state.groups for key in group.agents]


def _troubles(state: AdventureState, agent: str) -> list[str]:
    if fate := state.agent(agent).fate:
        return ["Dead" if fate == "death" else "Mad"]
    status, hours = state.status(agent), hours_left(state, agent)
    flagged = (
        ("With the bodies", not state.flying and agent not in (*state.party, *_in_groups(state))),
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
    cover = cover_of(state, agent)
    facts = (
        state.name(agent),
        cover and f"Cover: {cover[0]}. {cover[1]}",
        f"Health {state.health(agent).points}, sanity {state.mind(agent).sanity}, "
        f"projection {projection_points(state, agent)}",
        f"Without {needs}",
        ", ".join(troubles),
        "Pick to play as this group." * (agent in _in_groups(state) and state.mode == "explore"),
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


def draw_warning(gui: Gui, reasons: str, above: float) -> None:
    """That the roster has moved on from this save."""
    place = FRect(look.MARGIN, gui.paint.bounds.bottom - above - 22, 220, 18)
    gui.add(Control("Not counted", place, tip=reasons))
    room = Space(place, gap=6)
    gui.paint.icon("warning", room.left(14).center, palette.BAD, 13)
    gui.paint.text("This save will not count in full", room.rest, theme.SMALL_STRONG, palette.BAD)


def _draw_pass(paint: Painter, rect: FRect, name: str, *, is_blown: bool) -> None:
    """The cover, as the card that its wearer would show."""
    paper = (
        theme.mix(palette.BAD, palette.BLACK, 0.78)
        if is_blown
        else theme.mix(palette.PROSE, palette.BRASS, 0.3)
    )
    paint.box(rect, paper, palette.BAD if is_blown else None, radius=2)
    room = Space(inset(rect, 3, 1), gap=0)
    if is_blown:
        look.capitals(paint, "Blown", room.top(15), palette.BAD, "centre")
    words = centred(room.rest, room.rest.w, min(room.rest.h, paint.height(name, room.rest.w, _PASS)))
    paint.paragraph(name, words, _PASS, palette.MUTED if is_blown else palette.SHEET, "centre", may_cut=True)
    if is_blown:
        paint.fill(centred(words, min(words.w, paint.width(name, _PASS)), 1), palette.BAD)


def _draw_agent(
    gui: Gui,
    card: FRect,
    playback: AdventureEventPlayer,
    agent: str,
    faces: Faces,
    pick: Callable[[str], object],
) -> None:
    paint, state, is_small = gui.paint, playback.state, playback.is_staged
    side, troubles = _side(state, is_small=is_small), _troubles(state, agent)
    hovered = gui.add(Control(agent, card, partial(pick, agent), tip=_tip(state, agent, troubles)))
    room, above = Space(card, gap=0), Space(card.move_to(bottom=card.y - 3), gap=1)
    top = Space(room.top(side, gap=3), gap=0)
    frame, is_acting = top.left(side), agent == state.to_act and agent in state.party and not is_small
    _draw_face(paint, frame, state, agent, faces)
    edge = theme.WHITE if hovered else palette.BRASS if is_acting else palette.RULE
    paint.box(frame, None, edge, radius=1, weight=1 + is_acting)
    health, sanity = state.health(agent), state.mind(agent).sanity
    _meter(paint, room.top(_METER), health.points, health.most, palette.HEALTH, is_notched=False)
    _meter(paint, room.top(_METER), sanity, state.rules.creation.sanity, palette.SANITY, is_notched=True)
    draw_changes(paint, playback, agent, frame.center)
    if agent not in state.lost and (cover := cover_of(state, agent)):
        _draw_pass(paint, Space(above.bottom(_PASS_HEIGHT)).left(side), cover[0], is_blown=cover[2])
    if is_small:
        return
    if agent not in state.lost:
        _draw_needs(paint, top.rest, state, agent)
    if points := projection_points(state, agent):
        badge = FRect(frame.x + 2, frame.y + 2, 34, 16)
        paint.box(badge, (*palette.BLACK, 190), radius=1)
        paint.icon("spiral", (badge.x + 8, badge.centery), palette.WHAT_FOLLOWS, 11)
        paint.text(str(points), inset(badge, 2, 0), theme.SMALL, palette.WHAT_FOLLOWS, "right", may_cut=True)
    if troubles:
        text = troubles[0] + f" +{len(troubles) - 1}" * (len(troubles) > 1)
        paint.text(text, above.bottom(16), theme.SMALL, palette.CHOICE, may_cut=True)


def _draw_heading(paint: Painter, rect: FRect, state: AdventureState, group: Group) -> None:
    """Where a group is. The one that acts has the heavier line."""
    is_acting, is_projected = group not in state.groups, bool(state.script.places[group.place].layer)
    colour = palette.BRASS if is_acting else palette.SANITY if is_projected else palette.MUTED
    room = Space(rect, gap=3)
    paint.fill(room.bottom(1 + 2 * is_acting, gap=1), colour)
    if is_projected:
        paint.icon("spiral", room.left(12).center, colour, 12)
    paint.text(state.script.places[group.place].name, room.rest, theme.SMALL_STRONG, colour, may_cut=True)


def draw_party(gui: Gui, playback: AdventureEventPlayer, faces: Faces, pick: Callable[[str], object]) -> None:
    """Smaller on a page, to leave the picture its room. Those who are together stand together."""
    paint, state, is_small = gui.paint, playback.state, playback.is_staged
    side, groups = _side(state, is_small=is_small), teams.in_order(state) if state.groups else []
    rank = {key: index for index, group in enumerate(groups) for key in teams.members(group)}
    agents = sorted(state.everyone, key=lambda key: (key in state.lost, rank.get(key, len(groups))))
    width, top = side + (0 if is_small else _NEEDS), paint.bounds.bottom - height(state, is_small=is_small)
    cards = {
        agent: FRect(look.MARGIN + index * (width + 10), 0, width, side + 2 * _METER + 3).move_to(
            bottom=paint.bounds.bottom - 10
        )
        for index, agent in enumerate(agents[: len(state.briefing.party)])
    }
    if groups:
        look.shadow(paint, FRect(look.MARGIN, top, len(cards) * (width + 10), paint.bounds.bottom - top), 0.6)
    for group in groups:
        if own := [cards[key] for key in teams.members(group) if key in cards and key not in state.lost]:
            span = own[0].unionall(own)
            _draw_heading(paint, FRect(span.x, top, span.w, _HEADING - 3), state, group)
    for agent, card in cards.items():
        _draw_agent(gui, card, playback, agent, faces, pick)
