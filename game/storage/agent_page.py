"""An agent's sheet as one printable HTML file."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from game.adventure.content.rulebook import HISTORY, Rulebook
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_text import biography, carried, gear_facts, scar_lines
from game.storage.printable import export_page, page_html, png_address

_ACCENT = "#b08a2e"
_BOXES_A_ROW = 25
_MOST_BOXES = 100
_STYLE = """
header { justify-content: start; align-items: end; gap: 5mm; }
header img { width: 28mm; height: 28mm; border-radius: 2mm; }
h2 { margin: 3.5mm 0 1mm; border-bottom: .2mm solid #9aa1ab; }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; }
section { min-width: 0; }
table { width: 100%; border-collapse: collapse; }
td { white-space: pre-line; }
td, th { padding: .15mm 0; text-align: left; vertical-align: top; font-weight: 400; }
th { font-weight: 600; padding-right: 3mm; overflow-wrap: normal; }
td small { text-transform: none; letter-spacing: 0; font-size: 7.5pt; }
.scores td + td { text-align: right; width: 9mm; }
ol { display: grid; grid-template-columns: repeat(var(--boxes), 1fr); padding: 0; list-style: none; }
li { border: .15mm solid #9aa1ab; color: #555c66; font-size: 5pt; line-height: 4mm; text-align: center; }
li.lost { text-decoration: line-through; border-style: dotted; color: #9aa1ab; }
"""


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<tr><th>{escape(label)}</th><td>{escape(text)}</td></tr>" for label, text in rows)
    return f"<table>{''.join(cells)}</table>"


def _part(title: str, html: str) -> str:
    return f"<h2>{title}</h2>{html}\n"


def _track(now: int, most: int) -> str:
    if most > _MOST_BOXES:
        return f"<p>{now} of {most}</p>"
    boxes = (f"<li>{n}</li>" if n <= now else f'<li class="lost">{n}</li>' for n in range(1, most + 1))
    return f'<ol style="--boxes: {_BOXES_A_ROW}">{"".join(boxes)}</ol>'


def _scores(agent_record: AgentRecord, rules: Rulebook, keys: Iterable[str]) -> str:
    scores, rows = agent_record.sheet.scores, []
    for key in keys:
        partner = rules.knowledges[key].attribute if key in rules.knowledges else ""
        bonus = (scores.get(key, 0) + scores.get(partner, 0)) // rules.checks.points_a_bonus
        note = f" <small>{escape(rules.score_name(partner))}</small>" if partner else ""
        rows.append(
            f"<tr><td>{escape(rules.score_name(key))}{note}</td>"
            f"<td><b>{scores.get(key, 0)}</b></td><td>{bonus:+}</td></tr>"
        )
    return f'<table class="scores">{"".join(rows)}</table>'


def _legend(rules: Rulebook) -> str:
    checks = rules.checks
    numbers = ", ".join(f"{name.capitalize()} {number}" for name, number in checks.difficulties.items())
    return escape(
        f"Roll 2d{checks.sides} against {numbers}. One die is a success, and both an extraordinary one. "
        f"Each die gains +1 for every {checks.points_a_bonus} points of the attribute and the knowledge "
        "together. The bonuses shown leave out scars."
    )


def agent_html(agent_record: AgentRecord, rules: Rulebook, portrait: bytes | None = None) -> str:
    sheet, full = agent_record.sheet, rules.creation
    health, sanity = agent_record.vitals(rules)
    history = [
        (part.capitalize(), rules.history[part][getattr(sheet.history, part)].name) for part in HISTORY
    ]
    notes = [("Notes", sheet.history.notes)] if sheet.history.notes else []
    gear = [(name, gear_facts(item, rules)) for name, item in carried(sheet, rules)]
    record = [(entry.adventure, f"{entry.date}. {entry.note}") for entry in agent_record.record]
    left = [
        _part(f"Health {health}", _track(health, full.health)),
        _part("Attributes", _scores(agent_record, rules, rules.attributes)),
        _part("History", _table([*history, *notes])),
        _part("Weapons and backpack", _table(gear) if gear else "<p>Nothing</p>"),
    ]
    right = [
        _part(f"Sanity {sanity} <small>Insanity {full.sanity - sanity}</small>", _track(sanity, full.sanity)),
        _part("Knowledges", _scores(agent_record, rules, rules.knowledges)),
        _part("Scars", _table(scar_lines(agent_record, rules)) if agent_record.scars else "<p>None</p>"),
    ]
    picture = f'<img alt="" src="{png_address(portrait)}">' if portrait else ""
    body = f"""<header>{picture}
<div><small>Ordo Lux · {escape(rules.roles[sheet.role].name)} · {agent_record.status}</small>
<h1>{escape(sheet.name)}</h1><p>{escape(biography(sheet))}</p></div>
</header>
<main><section>{"".join(left)}</section><section>{"".join(right)}</section></main>
{_part("Record", _table(record)) if record else ""}<footer>{_legend(rules)}</footer>
"""
    return page_html(sheet.name, _STYLE, _ACCENT, body)


def export_agent(agent_record: AgentRecord, rules: Rulebook, portrait: bytes | None = None) -> Path:
    """`portrait` is a PNG."""
    return export_page(agent_record.sheet.name, agent_html(agent_record, rules, portrait))
