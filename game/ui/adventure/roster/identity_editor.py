"""The part of the creator that says who an agent is."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.adventure.content.rulebook import HISTORY, Background
from game.adventure.content.sheet import Sheet
from game.packs.schema import MAX_NAME_LENGTH
from game.ui.adventure.roster.pictures import draw_face
from game.ui.adventure.roster.sheet_draft import SheetDraft
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App

_FACES = 7
_FACE_SEEDS = 10_003
"""A whole number of pages."""
_ROW = 38
_LEADS = {"motivation": "You go on because ", "trauma": "You still dream of ", "belief": "You believe "}


def _field(gui: Gui, rect: FRect, label: str) -> FRect:
    return widgets.labelled(gui, rect, label, rect.w - 88)


def _set_age(app: App, draft: SheetDraft, typed: str) -> None:
    limits = Sheet.model_json_schema()["properties"]["age"]
    youngest, oldest = limits["minimum"], limits["maximum"]
    if typed.isdecimal() and youngest <= int(typed) <= oldest:
        draft.change("age", int(typed))
    else:
        app.toast(f"An age is a whole number from {youngest} to {oldest}.")


def _set_history(draft: SheetDraft, part: str, value: str) -> None:
    draft.change("history", draft.sheet.history.model_copy(update={part: value}))


def _draw_faces(gui: Gui, room: Space, draft: SheetDraft, sprite_cache: SpriteCache) -> None:
    face = draft.sheet.face

    def turn_page(side: str, place: FRect, by: int) -> None:
        turn = partial(draft.change, "face", (face + by * _FACES) % _FACE_SEEDS)
        widgets.icon_button(gui, place, side, "Earlier faces" if by < 0 else "More faces", turn)

    turn_page("left", inset(room.left(30), 0, 18), -1)
    more = inset(room.right(30), 0, 18)
    for seed, cell in enumerate(columns(room.rest, _FACES, gap=6), start=face - face % _FACES):
        widgets.tile(
            gui, cell, f"face {seed % _FACES}", partial(draft.change, "face", seed), chosen=seed == face
        )
        draw_face(gui.paint, sprite_cache, inset(cell, 4), draft.sheet.model_copy(update={"face": seed}))
    turn_page("right", more, 1)


def _draw_background(
    gui: Gui,
    rect: FRect,
    part: str,
    options: Mapping[str, Background],
    value: str,
    change: Callable[[str], object],
) -> None:
    row, label = Space(_field(gui, rect, part.capitalize()), gap=12), part.capitalize()
    widgets.choice(
        gui, row.left(226), label, [(key, each.name) for key, each in options.items()], value, change
    )
    phrase = _LEADS.get(part, "") + options[value].text
    phrase = f"{phrase[:1].upper()}{phrase[1:]}."
    height = min(row.rest.h, gui.paint.height(phrase, row.rest.w, theme.SMALL))
    place = inset(row.rest, 0, (row.rest.h - height) / 2)
    gui.paint.paragraph(phrase, place, theme.SMALL, theme.MUTED, may_cut=True)


def draw(gui: Gui, room: Space, draft: SheetDraft, app: App) -> None:
    sheet, rules, paint = draft.sheet, draft.rules, gui.paint

    def typed(rect: FRect, part: str) -> None:
        label = part.capitalize()
        widgets.text_field(
            gui, _field(gui, rect, label), label, getattr(sheet, part), partial(draft.change, part)
        )

    paint.caption("Who they are", room.top(16, gap=10), theme.GOLD)
    typed(room.top(_ROW), "name")
    for rect, part in zip(columns(room.top(_ROW), 2, gap=20), ("profession", "homeland"), strict=True):
        typed(rect, part)
    age, sex = columns(room.top(_ROW, gap=14), 2, gap=20)
    widgets.text_field(gui, _field(gui, age, "Age"), "Age", str(sheet.age), partial(_set_age, app, draft))
    sexes = [(each, each) for each in dict.fromkeys((*rules.creation.given_names, "Other", sheet.sex))]
    widgets.choice(gui, _field(gui, sex, "Sex"), "Sex", sexes, sheet.sex, partial(draft.change, "sex"))
    face_height = (room.rest.w - 76 - 6 * (_FACES - 1)) / _FACES
    _draw_faces(gui, Space(room.top(face_height, gap=22)), draft, app.sprite_cache)

    heading = Space(room.top(16, gap=10))
    paint.caption("What made them", heading.left(160), theme.GOLD)
    paint.text("An adventure may use any of this.", heading.rest, theme.SMALL, theme.FAINT, "right")
    for part in HISTORY:
        value = getattr(sheet.history, part)
        _draw_background(
            gui, room.top(_ROW), part, rules.history[part], value, partial(_set_history, draft, part)
        )
    _draw_background(gui, room.top(_ROW), "role", rules.roles, sheet.role, partial(draft.change, "role"))
    notes, place = sheet.history.notes, Space(_field(gui, room.top(_ROW), "Notes"))
    clear = place.right(_ROW)
    if len(notes) <= MAX_NAME_LENGTH:
        widgets.text_field(gui, place.rest, "Notes", notes, partial(_set_history, draft, "notes"))
    else:  # written in the agent's file, and the line editor would cut them short
        paint.text(notes, place.rest, may_cut=True)
    wipe = partial(_set_history, draft, "notes", "")
    widgets.icon_button(gui, clear, "close", "Clear the notes", wipe, enabled=bool(notes))
