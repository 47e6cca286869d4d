"""What fire, rams and crew attacks share: declaring the attack, and making its roll."""

from collections.abc import Generator

from game.battle.model.events import AttackMade, BattleEvent, Contested
from game.battle.model.state import BattleState
from game.battle.rules.contest import Contest
from game.battle.rules.counters import change_counters, changes_on_entering, changes_on_winning
from game.battle.rules.plan import Events
from game.core.dice import DiceSource


def declare(state: BattleState, aimed: Contest, shots_left: int = 0) -> Events:
    ship, target = aimed.attack.ship, aimed.defence.ship
    yield AttackMade(ship=ship.id, kind=aimed.kind, target=target.id, shots_left=shots_left)
    if "counter" in state.topics:
        yield from change_counters(state, changes_on_entering(aimed.attack, target, "attack"))


def roll(state: BattleState, dice: DiceSource, contest: Contest) -> Generator[BattleEvent, None, Contested]:
    rolled = contest.roll(dice)
    yield rolled
    if "counter" in state.topics:
        yield from change_counters(
            state, changes_on_entering(contest.defence, contest.attack.ship, "attacked")
        )
        if rolled.result == "win":
            yield from change_counters(state, changes_on_winning(contest.attack, contest.defence.ship))
    return rolled
