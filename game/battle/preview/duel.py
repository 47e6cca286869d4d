"""Two ships alone on a table, for quoting odds."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from game.battle.content.effect_conditions import RollKind
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.content.table import Table
from game.battle.model import events as ev
from game.battle.model.apply import replayed
from game.battle.model.setup import SEAT_COLOURS, Seat, Setup
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import AttackPlan, attack_odds
from game.battle.rules.boarding import BoardPlan
from game.battle.rules.contest import Contest, contest
from game.battle.rules.fire import FirePlan
from game.battle.rules.ramming import RamPlan

USUAL_GAP = 5.0
WIDEST_GAP = 100


@dataclass(frozen=True)
class Duel:
    state: BattleState
    contest: Contest

    def _plan(self) -> AttackPlan:
        """Whatever the ships' reach and fittings."""
        if self.contest.kind == "fire":
            return FirePlan(self.contest, strays=(), cover=(), trade=None)
        if self.contest.kind == "ram":
            return RamPlan(self.contest, tie_hurts=self.state.ruleset.options.ram_tie_hurts == "both")
        return BoardPlan(self.contest)

    def outcomes(self) -> dict[tuple[int, int, bool], Fraction]:
        """By the damage to the attacker, the damage to the defender, and whether it is captured."""
        attacker, defender = self.state.ships
        chances: defaultdict[tuple[int, int, bool], Fraction] = defaultdict(Fraction)
        for result, share in attack_odds(self.state, self._plan()).results.items():
            chances[result.damage_to(attacker), result.damage_to(defender), result.captured] += share
        return dict(sorted(chances.items()))


def duel(
    ruleset: Ruleset,
    kind: RollKind,
    *ships: tuple[Spec, Faction],
    gap: float = USUAL_GAP,
    moved: bool = False,
    round_number: int = 1,
) -> Duel:
    """The attacker, then the defender. In a crew attack they touch, whatever the gap."""
    seats: list[Seat] = []
    events: list[ev.BattleEvent] = [ev.TurnBegan(player=1, round=round_number)]
    edge = 0.0
    for player, (written, faction) in enumerate(ships, 1):
        fleet, key = Fleet(name="Duel", faction=faction.id), str(player)
        seats.append(
            Seat(name=faction.name, colour=SEAT_COLOURS[0], team=player, faction=faction, fleet=fleet)
        )
        spec = faction.built(written)
        name, radius = "the attacker" if player == 1 else "the defender", ruleset.hull_of(spec).radius
        events += [
            ev.ShipAdded(ship=key, name=name, player=player, spec=spec, cost=ruleset.cost(spec)),
            ev.Placed(ship=key, at=(edge + radius, WIDEST_GAP), heading=0, cause="deployed"),
        ]
        edge += 2 * radius + (0 if kind == "board" else gap)
    events.append(ev.DeedsSet(ship="1", deeds=("moved",) if moved else ()))
    table = Table(width=4 * WIDEST_GAP, height=2 * WIDEST_GAP)
    state = replayed(Setup(title="Duel", ruleset=ruleset, table=table, seats=tuple(seats)), events)
    return Duel(state, contest(state, kind, *state.ships))
