"""One agent's file, as the roster shows it."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.adventure.content.rulebook import HISTORY, Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import GONE, PATIENTS, AgentRecord
from game.adventure.roster.sheet_editing import unspent
from game.adventure.roster.sheet_text import biography, carried, prognosis, scar_lines
from game.core.wording import counted
from game.storage.settings import Settings
from game.ui.adventure.palette import HEALTH, SANITY
from game.ui.adventure.roster.pictures import STATUS_COLOURS, draw_bar, draw_face, draw_meter, draw_status
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns
from game.ui.kit.painter import Painter
from game.ui.shell.app import App
from game.ui.shell.page import reading_pane

_SCORE_ROW, _CAPTION = 22, 26
_GENTLE_STRAIN = 0.4
_FATES = {
    "retired": "Has left the order, and will not be back.",
    "mad": "The mind is gone for good.",
    "dead": "Died in the service of Ordo Lux.",
}


def strengths(sheet: Sheet, rules: Rulebook, count: int) -> str:
    best = sorted(rules.attributes, key=lambda key: -sheet.scores.get(key, 0))[:count]
    return " · ".join(f"{rules.score_name(key)} {sheet.scores[key]}" for key in best if sheet.scores.get(key))


def condition(agent_record: AgentRecord, rules: Rulebook) -> str:
    scars = (name for name, _ in scar_lines(agent_record, rules))
    return " · ".join([f"Sanity {agent_record.vitals(rules)[1]}", *scars])


def strain(agent_record: AgentRecord, rules: Rulebook, settings: Settings) -> float:
    lost = 1 - agent_record.vitals(rules)[1] / rules.creation.sanity
    return min(lost, _GENTLE_STRAIN) if settings.gentle_horror else lost


def _outlook(agent_record: AgentRecord, rules: Rulebook) -> str:
    if agent_record.status in GONE:
        return _FATES[agent_record.status]
    if agent_record.status in PATIENTS:
        where = "At the base in Antarctica" if agent_record.status == "in treatment" else "Bound for the base"
        return f"{where}, until anyone else has played a whole adventure. {prognosis(agent_record, rules)}"
    sanity = agent_record.vitals(rules)[1]
    if bands := [band for band in rules.sanity.bands if sanity <= band.at_most]:
        band = min(bands, key=lambda each: each.at_most)
        return f"{band.name}. {band.text} Sitting an adventure out restores some sanity."
    if left := 0 if agent_record.record else unspent(agent_record.sheet, rules):
        return f"{counted(left, 'point')} to spend before the first adventure fixes the sheet."
    return "Fit for an adventure."


def _draw_heading(paint: Painter, room: Space, app: App, agent_record: AgentRecord, rules: Rulebook) -> None:
    sheet, full = agent_record.sheet, rules.creation
    health, sanity = agent_record.vitals(rules)
    worn = strain(agent_record, rules, app.settings)
    draw_face(
        paint,
        app.sprite_cache,
        room.left(room.rest.h, gap=20),
        sheet,
        worn,
        faded=agent_record.status in GONE,
    )
    title = Space(room.top(36, gap=0))
    draw_status(paint, Space(centred(title.right(150), 150, 24)), agent_record.status)
    paint.text(sheet.name, title.rest, theme.TITLE, may_cut=True)
    facts = f"{rules.roles[sheet.role].name} · {biography(sheet)}"
    paint.text(facts, room.top(22, gap=8), colour=theme.MUTED, may_cut=True)
    body, mind = columns(room.top(28, gap=12), 2, gap=24)
    draw_meter(paint, body, "Health", health, full.health, HEALTH)
    draw_meter(paint, mind, f"Sanity (insanity {full.sanity - sanity})", sanity, full.sanity, SANITY)
    colour = theme.MUTED if agent_record.status == "ready" else STATUS_COLOURS[agent_record.status]
    paint.paragraph(_outlook(agent_record, rules), room.rest, theme.SMALL, colour, may_cut=True)


def _draw_scores(
    paint: Painter, rect: FRect, caption: str, keys: Iterable[str], sheet: Sheet, rules: Rulebook
) -> None:
    room = Space(rect, gap=0)
    paint.caption(caption, room.top(16, gap=_CAPTION - 16), theme.GOLD)
    for key in keys:
        row, value = Space(room.top(_SCORE_ROW), gap=6), sheet.scores.get(key, 0)
        ink = theme.TEXT if value else theme.FAINT
        draw_bar(
            paint, centred(row.right(40), 40, 7), value / max(1, rules.creation.highest_score), theme.GOLD
        )
        paint.text(str(value), row.right(18), theme.SMALL_STRONG, ink, "right", may_cut=True)
        paint.text(rules.score_name(key), row.rest, theme.SMALL, ink, may_cut=True)


def _story(agent_record: AgentRecord, rules: Rulebook) -> list[tuple[str, list[tuple[str, str]]]]:
    sheet = agent_record.sheet
    past = (
        f"{part.capitalize()}: {rules.history[part][getattr(sheet.history, part)].name}" for part in HISTORY
    )
    record = [
        (f"{entry.adventure}: {entry.ending or 'stayed behind'}", f"{entry.date}. {entry.note}")
        for entry in reversed(agent_record.record)
    ]
    parts = [
        ("Scars", scar_lines(agent_record, rules)),
        ("History", [("", "\n".join([*past, sheet.history.notes]))]),
        ("Gear", [("", ", ".join(name for name, _ in carried(sheet, rules)) or "Nothing")]),
        ("Record", record),
    ]
    return [part for part in parts if part[1]]


def _draw_story(gui: Gui, rect: FRect, key: str, story: Sequence[tuple[str, list[tuple[str, str]]]]) -> None:
    paint, width = gui.paint, widgets.scrolled_width(rect)
    # Text, style, colour and the gap that follows.
    lines: list[tuple[str, theme.Type, theme.Rgb, int]] = []
    for caption, notes in story:
        lines.append((caption.upper(), theme.CAPTION, theme.GOLD, 6))
        for number, (title, text) in enumerate(notes, start=1):
            lines.append((title, theme.SMALL_STRONG, theme.TEXT, 0))
            lines.append((text, theme.SMALL, theme.MUTED, 16 if number == len(notes) else 6))
    heights = [paint.height(text, width, style) for text, style, _, _ in lines]
    with reading_pane(gui, key, rect, sum(heights) + sum(line[3] for line in lines[:-1])) as content:
        room = Space(content)
        for (text, style, colour, gap), height in zip(lines, heights, strict=True):
            if (place := room.top(height, gap)).colliderect(rect):
                paint.paragraph(text, place, style, colour, may_cut=True)


def draw(gui: Gui, room: Space, app: App, agent_record: AgentRecord) -> None:
    rules, sheet = app.library.catalog.rulebook(), agent_record.sheet
    _draw_heading(gui.paint, Space(room.top(148, gap=20)), app, agent_record, rules)
    known = sorted(
        (key for key in rules.knowledges if sheet.scores.get(key)), key=lambda key: -sheet.scores[key]
    )
    height = _CAPTION + _SCORE_ROW * max(len(known), len(rules.attributes))
    with reading_pane(gui, f"scores {agent_record.id}", room.left(492, gap=12), height) as content:
        both = Space(content, gap=20)
        _draw_scores(gui.paint, both.left(166), "Attributes", rules.attributes, sheet, rules)
        _draw_scores(gui.paint, both.rest, "Knowledges", known, sheet, rules)
    _draw_story(gui, room.rest, f"story {agent_record.id}", _story(agent_record, rules))
