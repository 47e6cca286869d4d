"""Docking, and the fate of a destroyed carrier's cargo. Launching is a move."""

from collections.abc import Mapping

from game.battle.content.effects import Chance
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import Dock
from game.battle.model.events import Destroyed, Docked, Placed
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.abilities import roll_chance
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Certain, Events
from game.battle.rules.scoring import score_lost_cargo
from game.core.dice import DiceSource

ESCAPE = Chance(die=6, faces=(2, 4, 6))


def capacity(state: BattleState, carrier: Ship) -> int:
    return carrier.faction.capacity(carrier.spec, state.ruleset)


def _fits_aboard(state: BattleState, ship: Ship) -> bool:
    return ship.spec.die == state.ruleset.carriers.cargo_die


def _is_own_carrier(ship: Ship, other: Ship) -> bool:
    return other.spec.carrier and other.player == ship.player


def _could_dock(state: BattleState, ship: Ship) -> bool:
    return _fits_aboard(state, ship) and any(other.spec.carrier for other in state.ships_of(ship.player))


def _carriers_near(state: BattleState, ship: Ship) -> list[Ship]:
    near = state.near(ship, state.ruleset.reach.dock) if _fits_aboard(state, ship) else []
    return [other for other in near if _is_own_carrier(ship, other)]


def plan_dock(state: BattleState, command: Dock) -> Certain:
    ship = requirements.acting_ship(state, command.ship)
    carrier = requirements.other_ship(state, ship, command.target)
    if not _is_own_carrier(ship, carrier):
        raise IllegalCommandError(Reason.BAD_TARGET, f"{carrier.name} is not one of your carriers")
    if not _fits_aboard(state, ship):
        raise IllegalCommandError(
            Reason.NOT_EQUIPPED, f"Only d{state.ruleset.carriers.cargo_die} ships can dock"
        )
    requirements.require_unattached(state, ship, "dock")
    if "launched" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} launched this turn, so it cannot dock")
    requirements.require_reach(ship, carrier, state.ruleset.reach.dock, "docking")
    requirements.require_clear_line(state, ship, carrier)
    if len(state.cargo_of(carrier)) >= capacity(state, carrier):
        raise IllegalCommandError(Reason.NO_ROOM, f"{carrier.name} is full")
    return Certain((Docked(ship=ship.id, carrier=carrier.id),))


ORDER_RULES = (
    OrderRule(
        Dock,
        plan_dock,
        is_offered=_could_dock,
        targets=_carriers_near,
        is_meant_for=_is_own_carrier,
        reach=lambda ruleset: ruleset.reach.dock,
    ),
)


def abandon_wrecks(state: BattleState, dice: DiceSource, attackers: Mapping[str, int | None]) -> Events:
    """Roll, in id order, for everything aboard those of these ships that are destroyed.

    `attackers` gives, for each ship's id, the player who struck it.
    """
    wrecks = [ship for ship in map(state.ship, attackers) if ship.where == "destroyed"]
    stranded = [(ship, wreck) for wreck in wrecks for ship in state.cargo_of(wreck)]
    for ship, wreck in sorted(stranded, key=lambda pair: pair[0].id):
        escaped = yield from roll_chance(ESCAPE, dice, ship.id, "escape", "Escape")
        if escaped and (spot := nearest_free_spot(state.board, wreck.at, ship.radius, seen_from=wreck.at)):
            yield Placed(ship=ship.id, at=spot, heading=wreck.heading, cause="escaped")
        else:
            yield Destroyed(ship=ship.id)
            yield from score_lost_cargo(state, ship, wreck, attackers[wreck.id])
