"""A campaign's chronicle as one HTML page."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

from game.campaign.content.generator import HEIGHT, WIDTH
from game.campaign.model.state import CampaignState
from game.campaign.text.chronicle import Chronicle, FamousShip, Season
from game.storage.printable import export_page, page_html, png_address

_NOBODY = "#8b93a1"
_STYLE = """
h2 { margin: 6mm 0 2mm; font-size: 14pt; }
h3 { font-size: 11pt; }
.verdict { margin: 3mm 0; font-size: 13pt; }
.sides, .renown { display: flex; flex-wrap: wrap; gap: 1mm 6mm; }
.renown { margin-top: 1mm; color: #555c66; font-size: 8pt; }
i { display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 50%; }
svg { display: block; background: #0b1020; border-radius: 1.5mm; }
svg line { stroke: #39425a; stroke-width: .5; }
svg text { fill: #dfe5ee; font-size: 2.9px; text-anchor: middle; }
.sector { margin-top: 4mm; }
section { display: flex; gap: 4mm; padding: 2.5mm 0; border-top: .2mm solid #d5d9e0; break-inside: avoid; }
section > svg { flex: none; width: 40mm; height: 25mm; }
section > img { flex: none; width: 25mm; height: 25mm; background: #0b1020; border-radius: 1.5mm; }
ul { padding: 0; list-style: none; }
li small { margin-right: .6em; }
.signal { color: #555c66; font-style: italic; }
"""


def _colour(state: CampaignState, player: int | None) -> str:
    return state.setup.commander(player).colour if player else _NOBODY


def _dot(state: CampaignState, player: int | None) -> str:
    return f'<i style="background: {_colour(state, player)}"></i>'


def _map(state: CampaignState, holders: Mapping[str, int], *, is_large: bool) -> str:
    systems = state.sector.systems
    ends = [(*systems[one].at, *systems[other].at) for one, other in state.sector.lanes]
    parts = [f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>' for x1, y1, x2, y2 in ends]
    for key, system in systems.items():
        (x, y), radius = system.at, (1.7 if is_large else 4) * (1.4 if key in state.sector.homes else 1)
        parts.append(f'<circle cx="{x}" cy="{y}" r="{radius:g}" fill="{_colour(state, holders.get(key))}"/>')
        parts += [f'<text x="{x}" y="{y + 5.6:g}">{escape(system.name)}</text>'] * is_large
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="The sector">{"".join(parts)}</svg>'
        * bool(systems)
    )


def _season(state: CampaignState, season: Season) -> str:
    items = [
        f"<li>{_dot(state, line.player)}{escape(line.text)}</li>"
        if line.player or line.event.event == "battle_ended"
        else f'<li class="signal">{escape(line.text)}</li>'
        for line in season.lines
    ]
    table = [f"<span>{_dot(state, player)}{renown} renown</span>" for player, renown in season.renown.items()]
    renown = f'<p class="renown">{"".join(table)}</p>' * (not state.campaign.is_chain)
    small_map = _map(state, season.holders, is_large=False)
    story = f"<h3>{escape(season.title)}</h3><ul>{''.join(items)}</ul>{renown}"
    return f"<section>{small_map}<div>{story}</div></section>\n"


def _ship(state: CampaignState, famous: FamousShip, png: bytes | None) -> str:
    picture = f'<img alt="" src="{png_address(png)}">' if png else ""
    items = "".join(f"<li><small>{escape(when)}</small>{escape(what)}</li>" for when, what in famous.history)
    return (
        f"<section>{picture}<div><small>{escape(famous.honour)}</small>"
        f"<h3>{_dot(state, famous.ship.player)}{escape(famous.ship.name)}</h3>"
        f"<p>{escape(famous.summary)}</p><ul>{items}</ul></div></section>\n"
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
