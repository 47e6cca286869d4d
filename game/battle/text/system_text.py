"""Counters, splash, beams and tokens in words, for cards."""

from collections.abc import Iterable, Iterator

from game.battle.content.effect_text import about_ship
from game.battle.geometry.measure import inches
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import fitted, likelihood
from game.battle.rules.contest import Contest
from game.battle.rules.counters import Change, after_changes, changes_on_entering, changes_on_winning
from game.core.wording import percent


def counters_line(ship: Ship) -> str:
    """Like "Shields 1 of 2 · Shells 3 of 3"."""
    return " · ".join(f"{counter.name} {value} of {counter.most}" for counter, value in ship.counters)


def changes_line(ships: Iterable[Ship], changes: Iterable[Change]) -> str:
    """Like "Lance's Shells from 3 to 2". It is empty if nothing would change."""
    changes = list(changes)
    return ", ".join(
        f"{ship.name}'s {counter.name} from {before} to {after}"
        for ship in ships
        for (counter, before), (_, after) in zip(
            ship.counters, after_changes(ship, changes).counters, strict=True
        )
        if before != after
    )


def ban_notes(state: BattleState, ship: Ship) -> list[str]:
    """What its faction forbids, or protects it from, as its counters stand. A design's text has its own."""
    bans = (each.effect for each in fitted(state, ship, "forbid") if not each.design)
    return [f"{ban.name}: {about_ship(ban, 'it')}." for ban in bans if ship.fits(ban.when)]


def system_notes(contest: Contest) -> Iterator[str]:
    attack, defence = contest.attack, contest.defence
    ships = attack.ship, defence.ship
    for combatant in (attack, defence):
        for ban in combatant.used.get("forbid", ()):
            yield f"{ban.name}: {about_ship(ban, combatant.ship.name)}."
    entering = changes_on_entering(attack, defence.ship, "attack")
    entering += changes_on_entering(defence, attack.ship, "attacked")
    if line := changes_line(ships, entering):
        yield f"It takes {line}."
    entered = [after_changes(ship, entering) for ship in ships]
    if line := changes_line(entered, changes_on_winning(attack, defence.ship)):
        yield f"A winning roll takes {line}."
    if splash := attack.splash:
        share = f"{percent(likelihood(splash.chance))} of winning rolls" if splash.chance else "winning rolls"
        yield (
            f"{splash.name}: {share} make every other {splash.victim} within {inches(splash.within)} of the "
            f"target {' and '.join(splash.results())}."
        )
