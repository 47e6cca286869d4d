"""A campaign's chronicle as one HTML page."""

from collections.abc import Mapping
from html import escape
from itertools import groupby
from pathlib import Path

from game.campaign.content.generator import HEIGHT, WIDTH
from game.campaign.model.state import CampaignState
from game.campaign.text.chronicle import Chronicle, FamousShip, Season
from game.campaign.text.narration import Line
from game.storage.printable import export_page, page_html, png_address

_NOBODY, _LANE = "#8b93a1", "#39425a"
_MARGIN = 8
"""At each side of a map, for the names of its outermost systems."""
_STYLE = """
h2 { margin: 6mm 0 2mm; font-size: 14pt; }
h3 { font-size: 11pt; }
.verdict { margin: 3mm 0; font-size: 13pt; }
.sides, .renown { display: flex; flex-wrap: wrap; gap: 1mm 6mm; }
.renown { margin-top: 1mm; color: #555c66; font-size: 8pt; }
i { display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 50%; }
svg { display: block; background: #0b1020; border-radius: 1.5mm; }
svg text { fill: #dfe5ee; font-size: 3px; text-anchor: middle; stroke: #0b1020; stroke-width: 1.2;
  stroke-linejoin: round; paint-order: stroke; }
.sector { margin-top: 4mm; }
section { display: flex; gap: 4mm; padding: 2.5mm 0; border-top: .2mm solid #d5d9e0; break-inside: avoid; }
section > svg { flex: none; width: 40mm; height: 25mm; }
section > img { flex: none; width: 40mm; height: 32mm; padding: 1.5mm; object-fit: contain;
  background: radial-gradient(#27324d, #0b1020); border-radius: 1.5mm; }
section > div { flex: 1; }
ul { padding: 0; list-style: none; }
li { padding-left: 1.15em; }
li i { margin-left: -1.15em; }
dl { display: grid; grid-template-columns: minmax(0, 30mm) 1fr; gap: .5mm 3mm; align-items: baseline;
  margin-top: 1.5mm; }
.battle { font-weight: 600; }
.signal { padding: 0; color: #555c66; font-style: italic; }
@media screen { body { padding: 0 4mm; } }
@media (max-width: 130mm) { section { flex-direction: column; } }
"""


def _colour(state: CampaignState, player: int | None) -> str:
    return state.setup.commander(player).colour if player else _NOBODY


def _dot(state: CampaignState, player: int | None) -> str:
    return f'<i style="background: {_colour(state, player)}"></i>'


def _map(state: CampaignState, holders: Mapping[str, int], *, is_large: bool) -> str:
    systems = state.sector.systems
    parts = []
    for one, other in state.sector.lanes:
        (x1, y1), (x2, y2), holder = systems[one].at, systems[other].at, holders.get(one)
        ink = _colour(state, holder) if holder and holder == holders.get(other) else _LANE
        weight = 0.5 if is_large else 1.2
        parts.append(f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{ink}" stroke-width="{weight}"/>')
    for key, system in systems.items():
        (x, y), radius = system.at, (1.7 if is_large else 4) * (1.4 if key in state.sector.homes else 1)
        parts.append(f'<circle cx="{x}" cy="{y}" r="{radius:g}" fill="{_colour(state, holders.get(key))}"/>')
        parts += [f'<text x="{x}" y="{y + 5.6:g}">{escape(system.name)}</text>'] * is_large
    view = f"{-_MARGIN} 0 {WIDTH + 2 * _MARGIN} {HEIGHT}"
    return f'<svg viewBox="{view}" role="img" aria-label="The sector">{"".join(parts)}</svg>' * bool(systems)


def _line(state: CampaignState, line: Line) -> str:
    if line.event.event == "battle_ended":
        return f'<li class="battle">{_dot(state, line.player)}{escape(line.text)}</li>'
    if line.player:
        return f"<li>{_dot(state, line.player)}{escape(line.text)}</li>"
    return f'<li class="signal">{escape(line.text)}</li>'


def _season(state: CampaignState, season: Season) -> str:
    items = [_line(state, line) for line in season.lines]
    table = [f"<span>{_dot(state, player)}{renown} renown</span>" for player, renown in season.renown.items()]
    renown = f'<p class="renown">{"".join(table)}</p>' * (not state.campaign.is_chain)
    small_map = _map(state, season.holders, is_large=False)
    story = f"<h3>{escape(season.title)}</h3><ul>{''.join(items)}</ul>{renown}"
    return f"<section>{small_map}<div>{story}</div></section>\n"


def _ship(state: CampaignState, famous: FamousShip, png: bytes | None) -> str:
    picture = f'<img alt="" src="{png_address(png)}">' if png else ""
    items = "".join(
        f"<dt>{escape(when)}</dt><dd>{escape(' '.join(what for _, what in deeds))}</dd>"
        for when, deeds in groupby(famous.history, key=lambda each: each[0])
    )
    return (
        f"<section>{picture}<div><small>{escape(famous.honour)}</small>"
        f"<h3>{_dot(state, famous.ship.player)}{escape(famous.ship.name)}</h3>"
        f"<p>{escape(famous.summary)}</p><dl>{items}</dl></div></section>\n"
    )


def chronicle_html(chronicle: Chronicle, pictures: Mapping[str, bytes] | None = None) -> str:
    state = chronicle.state
    sides = []
    for player in state.setup.players:
        names = dict.fromkeys((state.name_of(player), state.setup.faction_of(player).name))
        sides.append(f"<span>{_dot(state, player)}{escape(', '.join(names))}</span>")
    ships = "".join(_ship(state, each, (pictures or {}).get(each.ship.id)) for each in chronicle.ships)
    body = f"""<header><h1>{escape(chronicle.title)}</h1></header>
<p class="verdict">{escape(chronicle.verdict)}</p>
<p class="sides">{"".join(sides)}</p>
<div class="sector">{_map(state, state.holders, is_large=True)}</div>
<h2>The war</h2>
{"".join(_season(state, each) for each in chronicle.seasons)}{"<h2>Famous ships</h2>" * bool(ships)}
{ships}"""
    return page_html(
        chronicle.title, _STYLE, _colour(state, state.outcome.winner if state.outcome else None), body
    )


def export_chronicle(chronicle: Chronicle, pictures: Mapping[str, bytes] | None = None) -> Path:
    """`pictures` are PNGs of its famous ships, by their ids."""
    return export_page(chronicle.title, chronicle_html(chronicle, pictures))
