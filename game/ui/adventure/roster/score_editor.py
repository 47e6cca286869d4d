"""The part of the creator where points are spent."""

from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.adventure.roster.sheet_editing import Budget, highest_affordable, with_score
from game.adventure.roster.sheet_odds import check_odds, points, usual_check
from game.core.plane import Point
from game.core.wording import counted, percent
from game.ui.adventure.roster.sheet_draft import SheetDraft
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset

_PREFIX = "score "
_ATTRIBUTE_ROW, _KNOWLEDGE_ROW, _GROUP_HEADING = 38, 42, 21
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP") for digit in range(10)}
_MOST_PIPS = 20


def _set(draft: SheetDraft, score: str, value: int) -> None:
    draft.studied = score
    draft.use(with_score(draft.sheet, draft.rules, score, value))


def type_score(draft: SheetDraft, control: str, key: int) -> None:
    if control.startswith(_PREFIX) and key in _DIGITS:
        _set(draft, control.removeprefix(_PREFIX), _DIGITS[key])


def _open_row(gui: Gui, rect: FRect, draft: SheetDraft, score: str) -> None:
    def step(by: int) -> None:
        _set(draft, score, draft.sheet.scores.get(score, 0) + by)

    key = _PREFIX + score
    hovered = gui.add(Control(key, rect, partial(setattr, draft, "studied", score), step=step))
    if gui.focus == key or (hovered and not gui.focus):
        draft.studied = score
    if draft.studied == score:
        gui.paint.box(rect, theme.RAISED)


def _draw_pips(gui: Gui, rect: FRect, draft: SheetDraft, score: str) -> None:
    """A tall pip is a point that raises the bonus."""
    sheet, rules, row = draft.sheet, draft.rules, Space(rect, gap=2)
    value, reach = sheet.scores.get(score, 0), highest_affordable(sheet, rules, score)
    for place, icon, by in ((row.left(24), "minus", -1), (row.right(24), "plus", 1)):
        can = 0 <= value + by <= reach
        press = partial(_set, draft, score, value + by)
        if gui.add(Control(f"{score} {icon}", place, press, enabled=can, focusable=False)):
            gui.paint.box(place, theme.HOVERED, radius=4)
        gui.paint.icon(icon, place.center, theme.GOLD if can else theme.BORDER, 14)
    track, most = row.rest, max(1, rules.creation.highest_score)

    def drag(point: Point) -> None:
        _set(draft, score, int((point[0] - track.x) / track.w * most + 1))

    gui.add(Control(f"{score} pips", track, drag=drag, focusable=False))
    partner = usual_check(rules, score).attribute
    base = 0 if partner == score else points(draft.recruit, rules, partner)
    for pip, cell in enumerate(columns(track, most, gap=3 * (most <= _MOST_PIPS)), start=1):
        is_step = (base + pip) % rules.checks.points_a_bonus == 0
        colour = theme.GOLD if pip <= value else theme.FAINT if is_step else theme.BORDER
        if pip > reach:
            colour = theme.mix(colour, theme.WELL, 0.6)
        gui.paint.box(centred(cell, cell.w, 14 if is_step else 6), colour, radius=2)


def _draw_odds(gui: Gui, row: Space, draft: SheetDraft, score: str) -> None:
    attempt = check_odds(draft.recruit, draft.rules, usual_check(draft.rules, score))
    colour = theme.GOOD if attempt.bonus > 0 else theme.FAINT
    gui.paint.text(percent(attempt.odds.passing), row.right(46, gap=0), theme.SMALL, colour, "right")
    gui.paint.text(f"{attempt.bonus:+}", row.right(24), theme.SMALL_STRONG, colour, "right", may_cut=True)


def _draw_value(gui: Gui, rect: FRect, draft: SheetDraft, score: str) -> None:
    value = draft.sheet.scores.get(score, 0)
    gui.paint.text(
        str(value), rect, theme.FIGURE, theme.TEXT if value else theme.FAINT, "centre", may_cut=True
    )


def _draw_attributes(gui: Gui, rect: FRect, draft: SheetDraft) -> None:
    attributes = draft.rules.attributes
    groups = [(group, list(keys)) for group, keys in groupby(attributes, lambda key: attributes[key].group)]
    height = len(attributes) * _ATTRIBUTE_ROW + len(groups) * _GROUP_HEADING
    with widgets.scrolled(gui, "attributes", rect, height) as content:
        room = Space(content, gap=0)
        for group, keys in groups:
            heading = inset(room.top(_GROUP_HEADING), 8, 0).move(0, 2)
            gui.paint.text(group.upper(), heading, theme.CAPTION, theme.GOLD, may_cut=True)
            for key in keys:
                place = inset(room.top(_ATTRIBUTE_ROW), 4, 0)
                _open_row(gui, place, draft, key)
                row = Space(inset(place, 8, 3), gap=4)
                _draw_odds(gui, row, draft, key)
                _draw_pips(gui, inset(row.right(220), 0, 3), draft, key)
                _draw_value(gui, row.right(26), draft, key)
                gui.paint.text(attributes[key].name, row.top(17, gap=0), theme.STRONG, may_cut=True)
                gui.paint.text(attributes[key].text, row.rest, theme.SMALL, theme.MUTED, may_cut=True)


def _draw_knowledges(gui: Gui, rect: FRect, draft: SheetDraft) -> None:
    keys = sorted(draft.rules.knowledges, key=draft.rules.score_name)
    half = -(-len(keys) // 2)
    with widgets.scrolled(gui, "knowledges", rect, half * _KNOWLEDGE_ROW) as content:
        for column, some in zip(columns(content, 2, gap=4), (keys[:half], keys[half:]), strict=True):
            room = Space(column, gap=0)
            for key in some:
                place = inset(room.top(_KNOWLEDGE_ROW), 4, 0)
                _open_row(gui, place, draft, key)
                cell = Space(inset(place, 8, 2), gap=0)
                colour = theme.TEXT if draft.sheet.scores.get(key) else theme.MUTED
                gui.paint.text(draft.rules.score_name(key), cell.top(19), theme.STRONG, colour, may_cut=True)
                row = Space(cell.rest, gap=2)
                _draw_odds(gui, row, draft, key)
                _draw_value(gui, row.left(22), draft, key)
                _draw_pips(gui, row.rest, draft, key)


def draw(gui: Gui, room: Space, draft: SheetDraft, budget: Budget) -> None:
    heading, left = Space(room.top(24, gap=10)), budget.left(draft.sheet)
    status = f"{counted(left, 'point')} left"
    gui.paint.text(status, heading.left(150), theme.HEADING, theme.GOLD if left else theme.GOOD, may_cut=True)
    hint = "A tall mark raises the bonus. Keys: ← → or a digit."
    gui.paint.text(hint, heading.rest, theme.SMALL, theme.FAINT, "right")
    draw_scores = _draw_attributes if budget.scores[0] in draft.rules.attributes else _draw_knowledges
    draw_scores(gui, FRect(room.rest.x - 8, room.rest.y, room.rest.w + 24, room.rest.h), draft)
