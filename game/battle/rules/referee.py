"""Acts from outside the rules. Each is logged as such, and bases still may not overlap."""

import itertools
from typing import NamedTuple

from game.battle.model.commands import RefereeAdd, RefereeAlter, RefereeClear, RefereeCount, RefereeMove
from game.battle.model.events import Counted, DeedsSet, Placed, RefereeActed, Removed, ShipAdded, TokenRemoved
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.arrivals import ship_id
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.damage import repaired, wound
from game.battle.rules.plan import Certain, Events, Plan
from game.core.dice import DiceSource
from game.core.errors import ContentError
from game.packs.schema import MAX_NAME_LENGTH, suggestion


class _DamagePlan(NamedTuple):
    ship: str

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield RefereeActed(act="damage", ship=self.ship)
        yield from wound(state, self.ship, by=None)
        yield from settle_wrecks(state, dice, {self.ship: None})


def readied(state: BattleState, ship: Ship) -> DeedsSet:
    """The active ship goes on with its activation, and gains no second one."""
    return DeedsSet(ship=ship.id, deeds=("activated",) if ship.id == state.progress.active else ())


def plan_add(state: BattleState, command: RefereeAdd) -> Certain:
    if command.player not in state.setup.players or command.player in state.progress.withdrawn:
        raise IllegalCommandError(Reason.BAD_TARGET, f"Player {command.player} is not in the battle")
    try:
        spec = state.setup.seat(command.player).faction.built(command.spec)
        cost = state.ruleset.cost(spec)
    except ContentError as error:
        raise IllegalCommandError(Reason.NOT_EQUIPPED, str(error)) from error
    hull = state.ruleset.hull_of(spec)
    requirements.require_free(state, command.at, hull.radius)
    number = next(n for n in itertools.count(1) if ship_id(command.player, n) not in state)
    key, name = ship_id(command.player, number), f"{hull.name[: MAX_NAME_LENGTH - 6]} {number}"
    return Certain(
        (
            ShipAdded(ship=key, name=name, player=command.player, spec=spec, cost=cost),
            RefereeActed(act="add", ship=key),
            Placed(ship=key, at=command.at, heading=command.heading % 360, cause="referee"),
        )
    )


def plan_relocate(state: BattleState, command: RefereeMove) -> Certain:
    ship = requirements.ship_in_play(state, command.ship)
    if ship.where == "phased":
        raise requirements.absent(ship)
    requirements.require_free(state, command.to, ship.radius, (ship.id,))
    heading = requirements.heading_or(command.heading, ship.heading)
    placed = Placed(ship=ship.id, at=command.to, heading=heading, cause="referee")
    return Certain((RefereeActed(act="move", ship=ship.id), placed))


def plan_alter(state: BattleState, command: RefereeAlter) -> Plan:
    ship = requirements.ship_in_play(state, command.ship)
    if not ship.on_table:
        raise requirements.absent(ship)
    match command.do:
        case "referee_damage":
            return _DamagePlan(ship.id)
        case "referee_repair":
            if not ship.is_damaged:
                raise IllegalCommandError(Reason.BAD_TARGET, f"{ship.name} is not damaged")
            return Certain((RefereeActed(act="repair", ship=ship.id), repaired(ship)))
        case "referee_ready":
            if ship.player in state.progress.finished:
                name = state.setup.seat(ship.player).name
                raise IllegalCommandError(Reason.WRONG_TIME, f"{name}'s turn in this round is over")
            return Certain((RefereeActed(act="ready", ship=ship.id), readied(state, ship)))
        case "referee_remove":
            return Certain((RefereeActed(act="remove", ship=ship.id), Removed(ship=ship.id)))


def plan_count(state: BattleState, command: RefereeCount) -> Certain:
    ship = requirements.ship_in_play(state, command.ship)
    if not (carried := ship.carried(command.counter)):
        hint = suggestion(command.counter, [each.counter.name for each in ship.counters])
        raise IllegalCommandError(Reason.NOT_EQUIPPED, f"{ship.name} carries no `{command.counter}`; {hint}")
    counter = carried.counter
    if not 0 <= command.value <= counter.most:
        raise IllegalCommandError(
            Reason.BAD_TARGET, f"{ship.name} carries from 0 to {counter.most} {counter.name}"
        )
    counted = Counted(ship=ship.id, counter=counter.name, value=command.value)
    return Certain((RefereeActed(act="count", ship=ship.id), counted))


def plan_clear(state: BattleState, command: RefereeClear) -> Certain:
    if command.token not in state.progress.tokens:
        raise IllegalCommandError(Reason.BAD_TARGET, f"There is no token {command.token} on the table")
    return Certain((RefereeActed(act="clear"), TokenRemoved(token=command.token, cause="referee")))
