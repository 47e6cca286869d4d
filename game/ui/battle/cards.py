"""The card beside the pointer: odds, a ship's particulars, terrain, or why not."""

from dataclasses import dataclass, field
from fractions import Fraction

from pygame import FRect

from game.battle.forecast import AttackPlan, Forecast, Result, after_loss, direct_results, forecast
from game.battle.outlook import blast_note, trigger_notes
from game.battle.refusal import inches
from game.battle.rules.abilities import auras_over, move_of, range_of
from game.battle.rules.blasts import Blast, blast_of
from game.battle.rules.contest import effects_text
from game.battle.rules.fire import FirePlan
from game.battle.ship import Ship
from game.battle.squadron import volley_damage
from game.battle.state import BattleState
from game.content.phrasing import summary
from game.content.table import Terrain
from game.core.plane import Point
from game.ui import wording
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.table.pen import Pen, least_covering

_WIDTH = 292
_PADDING = 12
_FIGURE_WIDTH = 52
_MOST_CHANCES = 7
_MOST_BLAST_CHANCES = 4
_LARGEST_DENOMINATOR = 999_999
ATTACK_COLOURS = {"fire": theme.FIRE, "ram": theme.RAM, "board": theme.BOARD}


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

    def note(self, text: str, colour: theme.Rgb = theme.MUTED) -> None:
        self.notes.append((text, colour))


def _whose(ship: Ship, attacker: Ship) -> str:
    return "Your own " if ship.id == attacker.id else "Friendly " if ship.side == attacker.side else ""


def _chance(state: BattleState, attacker: Ship, target: Ship, result: Result, share: Fraction) -> Chance:
    if result.captured:
        return Chance(f"{target.name} is captured", share, theme.GOOD)
    if not result.damage:
        return Chance("Nothing happens", share, theme.MUTED)
    struck = sorted(
        ((state.ship(key), points) for key, points in result.damage), key=lambda hit: hit[0].id != target.id
    )
    phrases: list[str] = []
    for ship, points in struck:
        whose = _whose(ship, attacker)
        phrases.append(f"{whose.lower() if phrases else whose}{ship.name} {wording.harm(ship, points)}")
    backfires = any(ship.side == attacker.side for ship, _ in struck)
    return Chance("; ".join(phrases), share, theme.BAD if backfires else theme.GOOD)


def _add_blasts(card: Card, state: BattleState, attacker: Ship, foreseen: Forecast) -> None:
    """Friends come first, so that the warning is never what is left out."""
    victims = [(state.ship(key), points, share) for (key, points), share in foreseen.blast_victims.items()]
    victims.sort(key=lambda victim: (victim[0].side != attacker.side, -victim[2]))
    card.blasts = foreseen.blasts
    card.chances += [
        Chance(
            f"Blast: {_whose(ship, attacker).lower()}{ship.name} {wording.harm(ship, points)}",
            share,
            theme.BAD if ship.side == attacker.side else theme.GOLD,
        )
        for ship, points, share in victims[:_MOST_BLAST_CHANCES]
    ]
    if victims[_MOST_BLAST_CHANCES:]:
        card.note("Blasts may also hit the other marked ships.", theme.GOLD)


def odds_card(state: BattleState, plan: AttackPlan) -> Card:
    contest = plan.aimed
    attacker, target = contest.attack.ship, contest.defence.ship
    verb = {"fire": "Fire at", "ram": "Ram", "board": "Board"}[contest.kind]
    chances = [_chance(state, attacker, target, *entry) for entry in direct_results(plan).items()]
    if len(chances) > _MOST_CHANCES:
        chances = _with_strays_together(chances, target)
    card = Card(f"{verb} {target.name}", ATTACK_COLOURS[contest.kind], chances)
    _add_blasts(card, state, attacker, forecast(state, plan))
    card.note(f"Attack: {contest.attack.describe()}", theme.TEXT)
    card.note(f"Defence: {contest.defence.describe()}", theme.TEXT)
    win = contest.odds.win
    share = f"exactly {win}" if win.denominator <= _LARGEST_DENOMINATOR else wording.percent(win)
    card.note(f"The attack wins {share} of rolls.")
    if isinstance(plan, FirePlan):
        if plan.in_cover:
            shelter = [piece.name for piece in plan.cover] + [
                stray.defence.ship.name for stray in plan.strays
            ]
            card.note(f"Cover ({', '.join(shelter[:3])}): half of all shots stray.", theme.GOLD)
        if plan.trade:
            card.note(f"{plan.trade.ability}: gives up the move.", theme.GOLD)
    for note in trigger_notes(state, contest):
        card.note(note, theme.GOLD)
    return card


def _with_strays_together(chances: list[Chance], target: Ship) -> list[Chance]:
    direct = [
        chance
        for chance in chances
        if chance.colour == theme.MUTED or chance.text.startswith(f"{target.name} ")
    ]
    strays = [chance for chance in chances if chance not in direct]
    merged = [
        Chance(text, sum((stray.share for stray in strays if stray.colour == colour), Fraction(0)), colour)
        for text, colour in (("Another enemy is hit", theme.GOOD), ("A friendly ship is hit", theme.BAD))
    ]
    return direct[:-1] + [chance for chance in merged if chance.share] + direct[-1:]


def volley_card(state: BattleState, plans: list[FirePlan], target: Ship) -> Card:
    damage = volley_damage(state, plans, target)
    totals = sorted(damage.items(), reverse=True)
    chances = [
        Chance(f"{target.name} {wording.harm(target, points)}", share, theme.GOOD if points else theme.MUTED)
        for points, share in totals
    ]
    card = Card(
        f"{wording.counted(len(plans), 'shot')} at {target.name}", theme.FIRE, chances[:_MOST_CHANCES]
    )
    if target.hull in damage:
        _add_blasts(card, state, plans[0].aimed.attack.ship, after_loss(state, target, damage[target.hull]))
    card.note("Best shots first. Ships hold their fire once it is destroyed.")
    hands = [hand for plan in plans for hand in (plan.aimed.attack, plan.aimed.defence)]
    effects = [text for hand in hands for text in effects_text(hand)]
    if effects:
        card.note(f"These odds count {', '.join(dict.fromkeys(effects))}.", theme.TEXT)
    for note in dict.fromkeys(note for plan in plans for note in trigger_notes(state, plan.aimed)):
        card.note(note, theme.GOLD)
    if trade := plans[0].trade:
        card.note(f"{trade.ability}: each gives up its move.", theme.GOLD)
    if covered := sum(plan.in_cover for plan in plans):
        card.note(f"{covered} must fire through cover.", theme.GOLD)
    if strays := [stray.defence.ship for stray in plans[0].strays]:
        friends = any(ship.side != target.side for ship in strays)
        card.note(
            f"Stray shots may hit {'your own ships' if friends else 'attached ships'}, and shift these odds.",
            theme.BAD,
        )
    return card


def refusal_card(title: str, reason: str) -> Card:
    return Card(title, theme.BAD, notes=[(f"{reason}.", theme.TEXT)])


def ship_card(state: BattleState, ship: Ship, colour: theme.Rgb) -> Card:
    card = Card(ship.name, colour)
    card.note(f"d{ship.spec.die} {wording.design_line(ship.spec, state.ruleset)}", theme.TEXT)
    card.note(
        f"Move {inches(move_of(state, ship))} · Range {inches(range_of(state, ship))} · "
        f"Hull {ship.hull} of {ship.spec.hull} · {ship.cost} points"
    )
    for effect in auras_over(state, ship):
        card.note(f"In {effect.name}: {summary(effect)}", theme.GOLD)
    if blast := blast_of(state, ship):
        card.blasts = (blast,)
        card.note(blast_note(blast), theme.GOLD)
    if cargo := state.cargo_of(ship):
        card.note(f"{wording.counted(len(cargo), 'ship')} aboard")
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


def _around(pen: Pen, blast: Blast) -> FRect:
    across = 2 * (blast.ship.radius + blast.reach) * pen.camera.zoom
    return FRect(pen.camera.to_points(blast.ship.at), (0, 0)).inflate(across, across)


def _best_place(pen: Pen, size: Point, beside: FRect) -> FRect:
    """Next to its subject, on whichever side hides least."""
    around, (width, height) = beside.inflate(24, 24), size
    xs = (around.right, around.left - width)
    ys = (
        around.centery - height / 2,
        around.top - height * 0.15,
        around.bottom - height * 0.85,
        around.bottom,
        around.top - height,
    )
    corners = [(x, y) for y in ys for x in xs] + [(around.centerx - width / 2, y) for y in ys[3:]]
    boxes = [FRect(corner, size).clamp(inset(pen.bounds, 6)) for corner in corners]
    clear = [box for box in boxes if not box.colliderect(beside)] or boxes
    areas = [pen.paint.pixels(box) for box in clear]
    return clear[areas.index(least_covering(areas, pen.taken))]


def draw_card(pen: Pen, card: Card, beside: FRect) -> None:
    paint = pen.paint
    inner = _WIDTH - 2 * _PADDING
    rows = [paint.height(chance.text, inner - _FIGURE_WIDTH - 8, theme.SMALL) + 8 for chance in card.chances]
    notes = [paint.height(text, inner, theme.SMALL) for text, _ in card.notes]
    beside = beside.unionall([_around(pen, blast) for blast in card.blasts])
    box = _best_place(pen, (_WIDTH, 2 * _PADDING + 24 + sum(rows) + 4 * len(rows) + sum(notes)), beside)
    paint.box(box, theme.SOLID_PANEL, theme.mix(card.colour, theme.SPACE, 0.35), radius=9)
    room = Space(inset(box, _PADDING), gap=0)
    paint.text(card.title, room.top(18, gap=6), theme.SUBHEADING, card.colour, may_cut=True)
    for chance, height in zip(card.chances, rows, strict=True):
        _draw_chance(paint, chance, room.top(height, gap=4))
    for (text, colour), height in zip(card.notes, notes, strict=True):
        paint.paragraph(text, room.top(height), theme.SMALL, colour)


def _draw_chance(paint: Painter, chance: Chance, row: FRect) -> None:
    room = Space(row)
    bar = room.bottom(3, gap=5)
    paint.fill(bar, theme.RAISED)
    paint.fill(FRect(bar.x, bar.y, bar.w * float(chance.share), bar.h), chance.colour)
    figure = Space(room.right(_FIGURE_WIDTH)).bottom(theme.SMALL.leading)
    paint.text(wording.percent(chance.share), figure, theme.STRONG, chance.colour, "right", may_cut=True)
    paint.paragraph(
        chance.text, room.rest, theme.SMALL, theme.BAD if chance.colour == theme.BAD else theme.TEXT
    )
