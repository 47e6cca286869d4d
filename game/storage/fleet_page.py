"""A fleet as one printable HTML file, for play on a real table."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

from game.battle.content.effects import Stat
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.text.ship_text import design_labels
from game.storage.printable import export_page, page_html, png_address

_STYLE = """
.ability { margin: 2.5mm 0 3.5mm; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(85mm, 1fr)); gap: 2.5mm; }
article { display: flex; gap: 2mm; padding: 2mm 2.5mm 2mm 1.5mm; border: .2mm solid #9aa1ab;
  border-radius: 2mm; break-inside: avoid; }
article > svg { flex: none; width: 18mm; height: 18mm; }
article > div { flex: 1; min-width: 0; display: flex; flex-direction: column; gap: 1mm; }
article p { font-size: 8.5pt; }
article p span { display: inline-block; }
.figures { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: end; gap: 1mm 2mm;
  margin-top: auto; }
dl { display: flex; gap: 2.5mm; }
dt { font-size: 5.5pt; }
dd { font-size: 9pt; font-weight: 600; white-space: nowrap; }
ol { display: flex; flex-wrap: wrap; gap: 1mm; padding: 0; list-style: none; }
li { min-width: 6.5mm; height: 6mm; padding: 0 .5mm; border: .25mm solid #16191e; color: #555c66;
  font-size: 6pt; line-height: 5.5mm; text-align: center; }
li.elite { border-radius: 3mm; }
li.hull { border-width: .55mm; line-height: 4.9mm; }
"""

_LEGEND = (
    "Cross off damage from the left: hardpoints (HP), then the Elite die, then the hull, which destroys the "
    "ship. An Elite ship fires with the better of its two dice. Base is the diameter. "
    "* includes abilities; effects that depend on the situation are not included."
)


def _figures(spec: Spec, ruleset: Ruleset, faction: Faction) -> dict[str, str]:
    def inches(plain: float, stat: Stat) -> str:
        bonus = faction.standing_bonus(spec, stat)
        return f"{max(0, plain + bonus):g}″{'*' if bonus else ''}"

    hull, roll = ruleset.hull_of(spec), faction.standing_bonus(spec, "roll")
    return {
        "Dice": f"{'2' if spec.elite else ''}d{spec.die}{f' {roll:+}*' if roll else ''}",
        "Move": inches(hull.move, "move"),
        "Range": inches(hull.range, "range"),
        "Base": f"{2 * hull.radius:g}″",
    }


def _description(ship: FleetShip, ruleset: Ruleset, faction: Faction) -> str:
    spec = ship.spec
    parts = (
        (True, f"{'Elite ' if spec.elite else ''}{ruleset.hull_of(spec).name}"),
        *((True, label) for label in (design_labels(spec.design) if spec.design else ())),
        (spec.hardpoints, f"{spec.hardpoints} hardpoint{'' if spec.hardpoints == 1 else 's'}"),
        (spec.boarding, "Boarding party"),
        (spec.ram, "Ram"),
        (spec.carrier, f"Carrier, holds {faction.capacity(spec, ruleset)}"),
        (ship.aboard, f"Starts aboard {ship.aboard}"),
    )
    return " · ".join(f"<span>{escape(text)}</span>" for present, text in parts if present)


def _damage_boxes(spec: Spec) -> str:
    elite = '<li class="elite">Elite</li>' if spec.elite else ""
    return f'<ol>{"<li>HP</li>" * spec.hardpoints}{elite}<li class="hull">Hull</li></ol>'


def _card(ship: FleetShip, ruleset: Ruleset, faction: Faction, picture: int | None) -> str:
    figures = _figures(ship.spec, ruleset, faction)
    return (
        "<article>"
        + ("" if picture is None else f'<svg viewBox="0 0 1 1"><use href="#picture-{picture}"/></svg>')
        + f'<div><div class="title"><h2>{escape(ship.name)}</h2>'
        f'<span class="cost"><b>{ruleset.cost(ship.spec)}</b> <small>pts</small></span></div>'
        f'<p>{_description(ship, ruleset, faction)}</p><div class="figures"><dl>'
        + "".join(f"<div><dt>{label}</dt><dd>{value}</dd></div>" for label, value in figures.items())
        + f"</dl>{_damage_boxes(ship.spec)}</div></div></article>\n"
    )


def _design_notes(fleet: Fleet) -> str:
    """Each design's words are given once, however many ships are built to it."""
    notes = []
    for design in {
        ship.spec.design_id: ship.spec.design for ship in fleet.ships if ship.spec.design
    }.values():
        rule = (
            f" <b>{escape(design.ability.name)}.</b> {escape(design.ability.text)}" if design.ability else ""
        )
        if rule or design.text:
            notes.append(
                f'<p class="ability"><b>{escape(design.name)}:</b> <i>{escape(design.text)}</i>{rule}</p>\n'
            )
    return "".join(notes)


def _gallery(pngs: Mapping[bytes, int]) -> str:
    """Each picture is stored once. Unlike a CSS background, an SVG image is printed by default."""
    images = "".join(
        f'<image id="picture-{number}" width="1" height="1" href="{png_address(png)}"/>\n'
        for png, number in pngs.items()
    )
    return f'<svg width="0" height="0" style="position: absolute"><defs>\n{images}</defs></svg>'


def roster_html(fleet: Fleet, ruleset: Ruleset, faction: Faction, pictures: Mapping[Spec, bytes]) -> str:
    """The ships as the ruleset's options field them. A picture may be keyed by either spec."""
    fielded = fleet.bound_to(faction).fielded(ruleset)
    pngs: dict[bytes, int] = {}
    cards = []
    for written, ship in zip(fleet.ships, fielded.ships, strict=True):
        png = pictures.get(ship.spec) or pictures.get(written.spec)
        cards.append(_card(ship, ruleset, faction, pngs.setdefault(png, len(pngs)) if png else None))
    count = f"{len(cards)} ship{'' if len(cards) == 1 else 's'}"
    body = f"""<header>
<div><small>{escape(faction.name)} · {count}</small><h1>{escape(fleet.name)}</h1></div>
<div class="total"><b>{fielded.cost(ruleset)}</b> <small>points</small></div>
</header>
<p class="ability"><b>{escape(faction.ability.name)}.</b> {escape(faction.ability.text)}</p>
{_design_notes(fielded)}<main>
{"".join(cards)}</main>
<footer>{_LEGEND}</footer>
{_gallery(pngs)}
"""
    return page_html(fleet.name, _STYLE, faction.style.accent, body)


def export_roster(fleet: Fleet, ruleset: Ruleset, faction: Faction, pictures: Mapping[Spec, bytes]) -> Path:
    """Never replaces another roster. `pictures` holds a PNG for any of the fleet's specs."""
    return export_page(fleet.name, roster_html(fleet, ruleset, faction, pictures))
