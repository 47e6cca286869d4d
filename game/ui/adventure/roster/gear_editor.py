"""The part of the creator that hands out weapons and fills the backpack."""

from functools import partial

from pygame import FRect

from game.adventure.content.gear import SLOTS, Gear, Slot
from game.adventure.content.outcome import Check
from game.adventure.roster.sheet_editing import backpack_room, with_item, with_weapon
from game.adventure.roster.sheet_odds import check_odds
from game.adventure.roster.sheet_text import gear_facts
from game.ui.adventure.roster.sheet_draft import SheetDraft
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset

_WEAPON_ROW, _ITEM_ROW, _HEADING, _GAP = 52, 52, 28, 6
_WEAPONS_A_ROW = 3


def _draw_name(
    gui: Gui, room: Space, draft: SheetDraft, item: Gear, *, is_carried: bool, spare: float = 0
) -> None:
    """`spare` is kept clear at the right of the name."""
    title = Space(room.top(22, gap=0))
    title.right(spare, gap=0)
    if weapon := item.weapon:
        check = Check(attribute=weapon.attribute, knowledge=weapon.knowledge, difficulty=1)
        bonus = check_odds(draft.recruit, draft.rules, check).bonus
        colour = theme.GOOD if bonus > 0 else theme.FAINT
        gui.paint.text(
            f"{bonus:+}", title.right(22, gap=2), theme.SMALL_STRONG, colour, "right", may_cut=True
        )
    gui.paint.text(
        item.name, title.rest, theme.STRONG, theme.TEXT if is_carried else theme.MUTED, may_cut=True
    )
    facts = gear_facts(item, draft.rules)
    gui.paint.text(facts, room.rest, theme.SMALL, theme.MUTED if is_carried else theme.FAINT, may_cut=True)


def _draw_rack(gui: Gui, rect: FRect, draft: SheetDraft, slot: Slot, keys: list[str]) -> None:
    rules = draft.rules
    cells = columns(widgets.labelled(gui, rect, slot.capitalize(), rect.w - 54), _WEAPONS_A_ROW, _GAP)
    for key, cell in zip(keys, cells, strict=False):
        item, is_carried = rules.gear[key], key in draft.sheet.gear
        take = partial(draft.use, with_weapon(draft.sheet, rules, slot, None if is_carried else key))
        skill = (
            item.weapon
            and f"{rules.score_name(item.weapon.attribute)} + {rules.score_name(item.weapon.knowledge)}"
        )
        widgets.tile(
            gui, cell, f"weapon {key}", take, chosen=is_carried, tip=f"Attacks with {skill}" if skill else ""
        )
        _draw_name(gui, Space(inset(cell, 10, 5)), draft, item, is_carried=is_carried)


def _draw_item(gui: Gui, rect: FRect, draft: SheetDraft, key: str) -> None:
    item, count = draft.rules.gear[key], draft.sheet.gear.count(key)
    gui.paint.box(rect, theme.RAISED if count else (18, 26, 42), theme.RAISED)
    row = Space(inset(rect, 10, 5))
    widgets.stepper(
        gui,
        FRect(rect.right - 82, rect.y + 4, 78, 24),
        f"item {key}",
        str(count),
        lambda by: draft.use(with_item(draft.sheet, draft.rules, key, by)),
        enabled=bool(count or backpack_room(draft.sheet, draft.rules)),
    )
    _draw_name(gui, row, draft, item, is_carried=bool(count), spare=82)


def _in_rows(keys: list[str], count: int) -> list[list[str]]:
    return [keys[first : first + count] for first in range(0, len(keys), count)]


def draw(gui: Gui, room: Space, draft: SheetDraft) -> None:
    paint, issued = gui.paint, {key: item for key, item in draft.rules.gear.items() if item.issued}
    weapon_rows = [
        (slot, keys)
        for slot in SLOTS
        for keys in _in_rows([key for key, item in issued.items() if item.slot == slot], _WEAPONS_A_ROW)
    ]
    item_rows = _in_rows([key for key, item in issued.items() if not item.slot], 2)
    height = (
        2 * _HEADING
        + 8
        + len(weapon_rows) * (_WEAPON_ROW + _GAP)
        + len(item_rows) * (_ITEM_ROW + _GAP)
        - _GAP
    )

    def heading(rect: FRect, caption: str, note: str) -> None:
        row = Space(Space(rect).top(16))
        paint.caption(caption, row.left(120), theme.GOLD)
        paint.text(note, row.rest, theme.SMALL, theme.MUTED, "right")

    area = FRect(room.rest.x, room.rest.y, room.rest.w + 12, room.rest.h)
    with widgets.scrolled(gui, "gear", area, height) as content:
        rows = Space(content, gap=_GAP)
        heading(rows.top(_HEADING, gap=0), "Weapons", "One of each kind. The figure is the bonus to attack.")
        for slot, keys in weapon_rows:
            _draw_rack(gui, rows.top(_WEAPON_ROW), draft, slot, keys)
        rows.top(0, gap=8)
        left = backpack_room(draft.sheet, draft.rules)
        heading(rows.top(_HEADING, gap=0), "Backpack", f"Room for {left} more" if left else "Full")
        for keys in item_rows:
            for key, cell in zip(keys, columns(rows.top(_ITEM_ROW), 2, _GAP), strict=False):
                _draw_item(gui, cell, draft, key)
