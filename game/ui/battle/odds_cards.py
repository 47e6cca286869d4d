"""The cards that give the odds of an attack, or of a squadron's volley."""

from fractions import Fraction

from game.battle.content.orders import ORDERS
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import (
    AttackOdds,
    AttackPlan,
    Result,
    after_loss,
    attack_odds,
    direct_results,
)
from game.battle.preview.squadron import volley_damage
from game.battle.rules.contest import effects_text
from game.battle.rules.fire import FirePlan
from game.battle.text import ship_text
from game.battle.text.odds_text import trigger_notes
from game.core.wording import counted, percent
from game.ui.battle.cards import Card, Chance, order_card
from game.ui.kit import theme

_MOST_CHANCES = 7
_MOST_BLAST_CHANCES = 4
_LARGEST_DENOMINATOR = 999_999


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
        phrases.append(f"{whose.lower() if phrases else whose}{ship.name} {ship_text.harm(ship, points)}")
    backfires = any(ship.side == attacker.side for ship, _ in struck)
    return Chance("; ".join(phrases), share, theme.BAD if backfires else theme.GOOD)


def _add_blasts(card: Card, state: BattleState, attacker: Ship, foreseen: AttackOdds) -> None:
    """Friends come first, so that the warning is never what is left out."""
    victims = [(state.ship(key), points, share) for (key, points), share in foreseen.blast_victims.items()]
    victims.sort(key=lambda victim: (victim[0].side != attacker.side, -victim[2]))
    card.blasts = foreseen.blasts
    card.chances += [
        Chance(
            f"Blast: {_whose(ship, attacker).lower()}{ship.name} {ship_text.harm(ship, points)}",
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
    by_result = {
        result: _chance(state, attacker, target, result, share)
        for result, share in direct_results(plan).items()
    }
    chances = list(by_result.values())
    if len(chances) > _MOST_CHANCES:
        chances = _with_strays_together(by_result, target)
    card = order_card(ORDERS[contest.kind], target)
    card.chances = chances
    _add_blasts(card, state, attacker, attack_odds(state, plan))
    card.note(f"Attack: {contest.attack.describe()}", theme.TEXT)
    card.note(f"Defence: {contest.defence.describe()}", theme.TEXT)
    win = contest.odds.win
    share = f"exactly {win}" if win.denominator <= _LARGEST_DENOMINATOR else percent(win)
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


def _is_stray(result: Result, target: Ship) -> bool:
    return bool(result.damage) and all(key != target.id for key, _ in result.damage)


def _with_strays_together(chances: dict[Result, Chance], target: Ship) -> list[Chance]:
    direct = [chance for result, chance in chances.items() if not _is_stray(result, target)]
    strays = [chance for result, chance in chances.items() if _is_stray(result, target)]
    merged = [
        Chance(text, sum((stray.share for stray in strays if stray.colour == colour), Fraction(0)), colour)
        for text, colour in (("Another enemy is hit", theme.GOOD), ("A friendly ship is hit", theme.BAD))
    ]
    return direct[:-1] + [chance for chance in merged if chance.share] + direct[-1:]


def volley_card(state: BattleState, plans: list[FirePlan], target: Ship) -> Card:
    damage = volley_damage(state, plans, target)
    totals = sorted(damage.items(), reverse=True)
    chances = [
        Chance(
            f"{target.name} {ship_text.harm(target, points)}", share, theme.GOOD if points else theme.MUTED
        )
        for points, share in totals
    ]
    card = Card(f"{counted(len(plans), 'shot')} at {target.name}", theme.FIRE, chances[:_MOST_CHANCES])
    if target.hull in damage:
        _add_blasts(card, state, plans[0].aimed.attack.ship, after_loss(state, target, damage[target.hull]))
    card.note("Best shots first. Ships hold their fire once it is destroyed.")
    combatants = [combatant for plan in plans for combatant in (plan.aimed.attack, plan.aimed.defence)]
    effects = [text for combatant in combatants for text in effects_text(combatant)]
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
