"""What the card beside the pointer says: a ship's particulars, terrain, or why not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from game.battle.content.effect_text import summary
from game.battle.content.orders import OrderKind
from game.battle.content.table import Terrain
from game.battle.geometry.measure import inches
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import auras_over, move_of, range_of, shots_of
from game.battle.rules.blasts import Blast, blast_of
from game.battle.text import ship_text
from game.battle.text.odds_text import blast_note
from game.battle.text.system_text import ban_notes, counters_line
from game.core.wording import counted
from game.ui.kit import theme


@dataclass(frozen=True)
class Chance:
    text: str
    share: Fraction
    colour: theme.Rgb


@dataclass
class Card:
    title: str
    colour: theme.Rgb
    chances: list[Chance] = field(default_factory=list)
    notes: list[tuple[str, theme.Rgb]] = field(default_factory=list)
    blasts: tuple[Blast, ...] = ()
    """To be marked on the table while the card is shown."""
    splash: tuple[Ship, float, Sequence[Ship]] | None = None
    """The same: its target, its reach and the ships that it would catch."""

    def note(self, text: str, colour: theme.Rgb = theme.MUTED) -> None:
        self.notes.append((text, colour))


def refusal_card(title: str, reason: str) -> Card:
    return Card(title, theme.BAD, notes=[(f"{reason}.", theme.TEXT)])


def ship_card(state: BattleState, ship: Ship, colour: theme.Rgb) -> Card:
    card = Card(ship.name, colour)
    card.note(f"d{ship.spec.die} {ship_text.design_line(ship.spec, state.ruleset)}", theme.TEXT)
    card.note(
        f"Move {inches(move_of(state, ship))} · Range {inches(range_of(state, ship))} · "
        f"Hull {ship.hull} of {ship.spec.hull} · {ship.cost} points"
    )
    if ship.counters:
        card.note(counters_line(ship), theme.TEXT)
    if (shots := shots_of(state, ship)) > 1 or ship.shots_left:
        card.note(f"{counted(shots, 'shot')} left", theme.TEXT)
    for note in ban_notes(state, ship):
        card.note(note, theme.GOLD)
    if ship.spec.design and (ability := ship.spec.design.ability):
        card.note(f"{ability.name}: {ability.text}", theme.GOLD)
    for effect in auras_over(state, ship):
        card.note(f"In {effect.name}: {summary(effect)}", theme.GOLD)
    if blast := blast_of(state, ship):
        card.blasts = (blast,)
        card.note(blast_note(blast), theme.GOLD)
    if cargo := state.cargo_of(ship):
        card.note(f"{counted(len(cargo), 'ship')} aboard")
    if ship.host:
        card.note(f"Attached to {state.ship(ship.host).name}", theme.BOARD)
    if ship.name in state.setup.named_ships:
        card.note("The battle turns on this ship.", theme.GOLD)
    if ship.fielded_by != ship.player:
        card.note(f"A prize, taken from {state.setup.seat(ship.fielded_by).name}", theme.GOLD)
    return card


def terrain_card(piece: Terrain) -> Card:
    if piece.effect == "solid":
        return Card(piece.name, theme.TEXT, notes=[("Solid: stops movement, rams and fire.", theme.MUTED)])
    text = "Cover: half of the shots through it stray, unless the shooter's base touches it."
    return Card(piece.name, theme.GOLD, notes=[(text, theme.MUTED)])


def order_colour(kind: OrderKind) -> theme.Rgb:
    return {"move": theme.MOVE, "fire": theme.FIRE, "ram": theme.RAM, "board": theme.BOARD}[kind.colour]


def order_card(kind: OrderKind, target: Ship) -> Card:
    return Card(f"{kind.phrase.capitalize()} {target.name}", order_colour(kind))
