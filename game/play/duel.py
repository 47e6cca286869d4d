"""Two ships alone on a table, for quoting odds."""

from game.battle.apply import replayed
from game.battle.events import ShipAdded
from game.battle.rules.contest import Contest, contest
from game.battle.setup import SEAT_COLOURS, Seat, Setup
from game.content.circumstances import RollKind
from game.content.faction import Faction
from game.content.fleet import Fleet
from game.content.ruleset import Ruleset
from game.content.spec import Spec
from game.content.table import Table


def duel(ruleset: Ruleset, kind: RollKind, *ships: tuple[Spec, Faction]) -> Contest:
    """The attacker, then the defender. Abilities that need neighbours or terrain do not apply."""
    seats, added = [], []
    for player, (spec, faction) in enumerate(ships, 1):
        fleet = Fleet(name="Duel", faction=faction.id)
        seats.append(
            Seat(name=faction.name, colour=SEAT_COLOURS[0], team=player, faction=faction, fleet=fleet)
        )
        added.append(
            ShipAdded(
                ship=str(player), name=f"d{spec.die}", player=player, spec=spec, cost=ruleset.cost(spec)
            )
        )
    state = replayed(Setup(title="Duel", ruleset=ruleset, table=Table(), seats=tuple(seats)), added)
    return contest(state, kind, *state.ships)
