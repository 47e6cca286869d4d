"""A battle's totals for each side: points, losses and luck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.odds import opposed


@dataclass
class SideTotals:
    points: Counter[str] = field(default_factory=Counter)
    """By `Scored.source`."""
    losses: list[Ship] = field(default_factory=list)
    """Ships it fielded that are destroyed or in enemy hands."""
    attacks: int = 0
    attacks_won: int = 0
    attacks_expected: Fraction = Fraction(0)
    defences: int = 0
    defences_held: int = 0
    defences_expected: Fraction = Fraction(0)
    pips: int = 0
    pips_expected: Fraction = Fraction(0)

    @property
    def luck(self) -> Fraction:
        """Opposed rolls that went its way, beyond what the odds promised."""
        return self.attacks_won + self.defences_held - self.attacks_expected - self.defences_expected

    def count_dice(self, roll: ev.Roll) -> None:
        thrown = (*roll.faces, *roll.replaced.values())
        self.pips += sum(thrown)
        self.pips_expected += Fraction(len(thrown) * (roll.sides + 1), 2)


def _count_contest(event: ev.Contested, attacker: SideTotals, defender: SideTotals) -> None:
    chance, won = opposed(event.attack.pool, event.defence.pool).win, event.result == "win"
    attacker.attacks += 1
    attacker.attacks_won += won
    attacker.attacks_expected += chance
    attacker.count_dice(event.attack)
    defender.defences += 1
    defender.defences_held += not won
    defender.defences_expected += 1 - chance
    defender.count_dice(event.defence)


def side_totals(setup: Setup, events: Iterable[ev.BattleEvent]) -> dict[int, SideTotals]:
    state, tallies = BattleState(setup), {side: SideTotals() for side in setup.sides}
    for event in events:
        if isinstance(event, ev.Contested):
            _count_contest(
                event, tallies[state.ship(event.ship).side], tallies[state.ship(event.target).side]
            )
        elif isinstance(event, ev.Scored):
            tallies[event.side].points[event.source] += event.points
        apply(state, event)
    for ship in state.ships:
        side = setup.side_of(ship.fielded_by)
        if ship.where == "destroyed" or ship.side != side:
            tallies[side].losses.append(ship)
    return tallies
