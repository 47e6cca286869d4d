"""Asking the rules about a command without sending it."""

from collections.abc import Callable
from typing import Any, cast

from game.battle.model import commands as cmd
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import (
    beams,
    boarding,
    carriers,
    deployment,
    fire,
    movement,
    ramming,
    referee,
    requirements,
    structures,
    tokens,
    turn_end,
    turns,
)
from game.battle.rules.order_of_play import order_of_play
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Certain, Plan, Prefixed

ORDER_RULES: dict[str, OrderRule] = {
    rule.kind.verb: rule
    for module in (fire, ramming, boarding, carriers, movement, structures, beams, tokens)
    for rule in module.ORDER_RULES
}
"""By verb. Legal commands are listed in this order, which seeded players depend on."""
_AIMED = [rule for rule in ORDER_RULES.values() if rule.kind.target == "ship"]
_UNAIMED = [rule for rule in ORDER_RULES.values() if rule.kind.target == "nothing"]

_OTHER_PLANNERS: dict[type, Callable[[BattleState, Any], Plan]] = {
    cmd.Place: deployment.plan_place,
    cmd.AutoPlace: deployment.plan_auto_place,
    cmd.Emerge: structures.plan_emerge,
    cmd.End: turn_end.plan_end,
    cmd.Activate: turns.plan_activate,
    cmd.Pass: turns.plan_pass,
    cmd.Proceed: lambda state, command: Certain(()),
    cmd.Concede: turns.plan_concede,
    cmd.RefereeAdd: referee.plan_add,
    cmd.RefereeMove: referee.plan_relocate,
    cmd.RefereeAlter: referee.plan_alter,
    cmd.RefereeCount: referee.plan_count,
    cmd.RefereeClear: referee.plan_clear,
}


def require_unfinished(state: BattleState) -> None:
    if state.progress.stage == "over":
        raise IllegalCommandError(Reason.WRONG_TIME, "The battle is over")


def _require_ready(state: BattleState, command: cmd.Command) -> None:
    require_unfinished(state)
    if state.progress.visit and not isinstance(command, cmd.Emerge):
        raise requirements.waiting(state.progress.visit)


def plan(state: BattleState, command: cmd.Command) -> Plan:
    """Raises IllegalCommandError if the rules refuse."""
    _require_ready(state, command)
    if rule := ORDER_RULES.get(command.do):
        # Every order that a ship carries out is planned here, whether a player or a script gave it.
        return rule.plan(state, command)
    return _OTHER_PLANNERS[type(command)](state, command)


def plan_to_send(state: BattleState, command: cmd.Command) -> Plan:
    """`plan`, after what the command means for the order of play. Previews read the plan alone."""
    accepted = plan(state, command)
    if command.do not in ORDER_RULES:
        return accepted
    ship = state.ship(cast("cmd.ShipCommand", command).ship)
    return Prefixed(order_of_play(state).before_order(state, ship), accepted)


def check(state: BattleState, command: cmd.Command) -> None:
    """Raises what `plan` would, and skips what only resolving and odds need."""
    if (rule := ORDER_RULES.get(command.do)) and rule.check:
        _require_ready(state, command)
        rule.check(state, command)
    else:
        plan(state, command)


def objection(ask: Callable[..., object], *arguments: object) -> IllegalCommandError | None:
    try:
        ask(*arguments)
    except IllegalCommandError as refusal:
        return refusal
    return None


def is_legal(state: BattleState, command: cmd.Command) -> bool:
    return objection(check, state, command) is None


def can_move(state: BattleState, ship: Ship) -> bool:
    return objection(movement.movers, state, ship.id) is None


def aimed_commands(state: BattleState, ship: Ship) -> list[cmd.AimedCommand]:
    """Every legal command that the ship can aim at another."""
    if not ship.on_table:
        return []
    commands = (
        rule.given(ship=ship.id, target=other.id) for rule in _AIMED for other in rule.targets(state, ship)
    )
    return cast("list[cmd.AimedCommand]", [command for command in commands if is_legal(state, command)])


def unaimed_commands(state: BattleState, ship: Ship) -> list[cmd.ShipCommand]:
    """Every legal order to the ship that takes no target."""
    commands = (rule.given(ship=ship.id) for rule in _UNAIMED if rule.is_offered(state, ship))
    return [command for command in commands if is_legal(state, command)]


def entries(state: BattleState, ship: Ship) -> list[cmd.Enter]:
    """Every structure that the ship can attach to from where it is."""
    commands = (cmd.Enter(ship=ship.id, structure=link.structure) for link in state.setup.links)
    return [command for command in commands if is_legal(state, command)]


def orders_for(state: BattleState, ship: Ship) -> list[cmd.Command]:
    """Every legal order to the ship but its moves, of which there is no end."""
    return [*aimed_commands(state, ship), *unaimed_commands(state, ship), *entries(state, ship)]


def has_attack(state: BattleState, ship: Ship) -> bool:
    """Whether there is an enemy that it could attack from where it is."""
    return any(state.ship(command.target).side != ship.side for command in aimed_commands(state, ship))


def repairable(state: BattleState) -> list[Ship]:
    ships = state.ships_of(state.progress.to_act)
    return [ship for ship in ships if not objection(turn_end.check_repair, state, ship.id)]


def phaseable(state: BattleState) -> list[Ship]:
    ships = state.ships_of(state.progress.to_act)
    return [ship for ship in ships if not objection(turn_end.check_phase, state, ship.id)]
