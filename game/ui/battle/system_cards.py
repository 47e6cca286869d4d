"""The cards of a token, a beam, and a move that would set off traps."""

from fractions import Fraction

from game.battle.content.effect_text import token_text
from game.battle.geometry.measure import measured
from game.battle.model.events import TokenLaid
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import Result
from game.battle.preview.system_odds import beam_odds, move_odds
from game.battle.rules.abilities import likelihood
from game.battle.rules.beams import BeamPlan
from game.battle.rules.counters import price_of
from game.battle.rules.movement import MovePlan
from game.battle.rules.traps import Trap
from game.battle.text.system_text import changes_line
from game.core.plane import path_length
from game.ui.battle.cards import Card, Chance
from game.ui.battle.odds_cards import add_blasts, fates
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme


def token_card(state: BattleState, token: TokenLaid) -> Card:
    card = Card(token.name, colour_of(state.setup, token.player))
    card.note(f"Laid by {state.setup.seat(token.player).name}", theme.TEXT)
    card.note(token_text(state.token_kind(token)))
    if token.until:
        card.note(f"It goes in round {token.until}.", theme.GOLD)
    return card


def _note_traps(card: Card, traps: tuple[Trap, ...]) -> None:
    for name, words in dict.fromkeys((trap.kind.name, trap.kind.trap_words()) for trap in traps):
        card.note(f"{name}: {words}.", theme.GOLD)


def trap_names(traps: tuple[Trap, ...]) -> str:
    names = [trap.kind.name for trap in traps]
    return ", ".join(
        name + f" ×{names.count(name)}" * (names.count(name) > 1) for name in dict.fromkeys(names)
    )


def traps_card(state: BattleState, plan: MovePlan) -> Card:
    ship, foreseen = state.ship(plan.moved.ship), move_odds(state, plan)
    card = Card(f"Runs into {trap_names(plan.traps)}", theme.BAD, fates(state, ship, ship, foreseen))
    if unharmed := foreseen.results.get(Result()):
        card.chances.append(Chance("No damage", unharmed, theme.MUTED))
    add_blasts(card, state, ship, foreseen)
    _note_traps(card, plan.traps)
    return card


def beam_card(state: BattleState, plan: BeamPlan) -> Card:
    kind, ship, target = plan.kind, plan.ship, plan.target
    foreseen, works = beam_odds(state, plan), likelihood(kind.chance)
    results = [changes_line([target], ((target.id, change) for change in kind.add))]
    if plan.end and kind.damage < target.hull:
        distance = measured(path_length((target.at, plan.end)), places=1)
        results.append(f"{target.name} is {'pulled' if kind.pull else 'pushed'} {distance}")
    card = Card(f"{kind.name} on {target.name}", theme.MOVE)
    card.chances = [Chance(text, works, theme.GOOD) for text in results if text]
    card.chances += fates(state, ship, target, foreseen)
    card.chances += [Chance("Nothing happens", Fraction(1) - works, theme.MUTED)] * (works < 1)
    add_blasts(card, state, ship, foreseen)
    _note_traps(card, plan.traps)
    if line := changes_line([ship], price_of(ship, kind)):
        card.note(f"It takes {line}.", theme.GOLD)
    card.note("It keeps its move and attack." if kind.uses == "nothing" else f"Uses its {kind.uses}.")
    return card
