"""The cards that give the odds of an attack, or of a squadron's volley."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import prod

from game.battle.content.orders import ORDERS
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import (
    AttackOdds,
    AttackPlan,
    Result,
    after_loss,
    attack_odds,
)
from game.battle.preview.squadron import volley_damage, volley_results
from game.battle.rules.boarding import BoardPlan
from game.battle.rules.contest import effects_text
from game.battle.rules.fire import FirePlan
from game.battle.rules.ramming import RamPlan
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


def fates(state: BattleState, attacker: Ship, target: Ship, foreseen: AttackOdds) -> list[Chance]:
    """What may become of each ship that the attack itself can hit. Each fate has its whole chance."""
    shares: defaultdict[tuple[str, int], Fraction] = defaultdict(Fraction)
    for result, share in foreseen.results.items():
        for ship in map(state.ship, foreseen.struck):
            if points := result.damage_to(ship):
                shares[ship.id, points] += share
    found = [(state.ship(key), points, share) for (key, points), share in shares.items()]
    found.sort(key=lambda fate: (fate[0].id != target.id, fate[0].side != attacker.side, fate[0].id, fate[1]))
    chances = [
        Chance(
            f"{_whose(ship, attacker)}{ship.name} {ship_text.harm(ship, points)}",
            share,
            theme.BAD if ship.side == attacker.side else theme.GOOD,
        )
        for ship, points, share in found
    ]
    if len(chances) < _MOST_CHANCES:
        return chances
    return chances[: sum(ship.id == target.id for ship, *_ in found)] + _strays(
        state, attacker, target, foreseen
    )


def _strays(state: BattleState, attacker: Ship, target: Ship, foreseen: AttackOdds) -> list[Chance]:
    def chance(*, friendly: bool) -> Fraction:
        others = {
            key
            for key in foreseen.struck - {target.id}
            if (state.ship(key).side == attacker.side) == friendly
        }
        return foreseen.chance(lambda result: any(key in others for key, _ in result.damage | result.blasted))

    return [
        Chance("Another enemy is hit", chance(friendly=False), theme.GOOD),
        Chance("A friendly ship is hit", chance(friendly=True), theme.BAD),
    ]


def add_blasts(card: Card, state: BattleState, attacker: Ship, foreseen: AttackOdds) -> None:
    """Friends come first, so that the warning is never what is left out."""
    victims = [
        (state.ship(key), points, share)
        for (key, points), share in foreseen.blast_victims.items()
        if key not in foreseen.struck
    ]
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
    foreseen, card = attack_odds(state, plan), order_card(ORDERS[contest.kind], target)
    chances = [
        Chance(f"{target.name} is captured", foreseen.captures, theme.GOOD),
        *fates(state, attacker, target, foreseen),
        Chance(
            f"{contest.defence.save.name if contest.defence.save else 'A save'}: the hit is stopped",
            foreseen.chance(lambda result: result.is_paid_off),
            theme.GOLD,
        ),
        Chance("Nothing happens", foreseen.chance(lambda result: result == Result()), theme.MUTED),
    ]
    card.chances = [chance for chance in chances if chance.share]
    add_blasts(card, state, attacker, foreseen)
    if isinstance(plan, RamPlan):
        unhurt = foreseen.chance(
            lambda result: bool(result.damage_to(target)) > bool(result.damage_to(attacker))
        )
        card.note(f"It hits and comes away unhurt: {percent(unhurt)}.", theme.TEXT)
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
        if plan.shots_left:
            card.note(f"It then has {counted(plan.shots_left, 'shot')} left.", theme.GOLD)
        if splash := contest.attack.splash:
            card.splash = target, splash.within, plan.splashed.get(target.id, ())
    for note in trigger_notes(state, contest):
        card.note(note, theme.GOLD)
    return card


def _totals(target: Ship, damage: dict[int, Fraction]) -> list[Chance]:
    return [
        Chance(
            f"{target.name} {ship_text.harm(target, points)}", share, theme.GOOD if points else theme.MUTED
        )
        for points, share in sorted(damage.items(), reverse=True)[:_MOST_CHANCES]
    ]


def charge_card(state: BattleState, plans: Sequence[RamPlan], target: Ship) -> Card:
    damage, attacker = volley_damage(state, plans, target), plans[0].aimed.attack.ship
    card = Card(f"{counted(len(plans), 'ram')} at {target.name}", theme.RAM, _totals(target, damage))
    risk = sum(
        (share for (_, hurts), share in volley_results(state, plans, target).items() if hurts), Fraction(0)
    )
    card.chances.append(Chance("One or more of your rams is damaged", risk, theme.BAD))
    if target.hull in damage:
        add_blasts(card, state, attacker, after_loss(state, target, damage[target.hull]))
    card.note("Best odds first. The rest stay where they are once it is destroyed.")
    for note in dict.fromkeys(note for plan in plans for note in trigger_notes(state, plan.aimed)):
        card.note(note, theme.GOLD)
    return card


def boarders_card(plans: Sequence[BoardPlan], target: Ship) -> Card:
    holds = prod((1 - plan.aimed.odds.win for plan in plans), start=Fraction(1))
    chances = [
        Chance(f"{target.name} is captured", 1 - holds, theme.GOOD),
        Chance("Nothing happens", holds, theme.MUTED),
    ]
    card = Card(f"{counted(len(plans), 'boarder')} at {target.name}", theme.BOARD, chances)
    card.note("Best odds first. The rest keep their attacks once it is captured.")
    card.note("Those that try stay attached, and cannot fire until they detach.")
    return card


def volley_card(state: BattleState, plans: list[FirePlan], target: Ship) -> Card:
    damage = volley_damage(state, plans, target)
    card = Card(f"{counted(len(plans), 'shot')} at {target.name}", theme.FIRE, _totals(target, damage))
    if target.hull in damage:
        add_blasts(card, state, plans[0].aimed.attack.ship, after_loss(state, target, damage[target.hull]))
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
    if any(ship.side != target.side for plan in plans for ship in plan.splashed.get(target.id, ())):
        card.note("Splash may hit your own ships.", theme.BAD)
    if strays := [stray.defence.ship for stray in plans[0].strays]:
        friends = any(ship.side != target.side for ship in strays)
        card.note(
            f"Stray shots may hit {'your own ships' if friends else 'attached ships'}, and shift these odds.",
            theme.BAD,
        )
    return card
