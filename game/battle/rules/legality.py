"""Asking the rules about a command without sending it."""

from collections.abc import Callable
from typing import Any

from game.battle.model import commands as cmd
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import (
    boarding,
    carriers,
    deployment,
    fire,
    movement,
    ramming,
    referee,
    requirements,
    structures,
    turn_end,
    turns,
)
from game.battle.rules.abilities import range_of, stretch
from game.battle.rules.plan import Certain, Plan

_PLANNERS: dict[type, Callable[[BattleState, Any], Plan]] = {
    cmd.Place: deployment.plan_place,
    cmd.AutoPlace: deployment.plan_auto_place,
    cmd.Move: movement.plan_move,
    cmd.Leave: movement.plan_leave,
    cmd.Fire: fire.plan_fire,
    cmd.Ram: ramming.plan_ram,
    cmd.Attach: boarding.plan_attach,
    cmd.Board: boarding.plan_board,
    cmd.Detach: boarding.plan_detach,
    cmd.Dock: carriers.plan_dock,
    cmd.Enter: structures.plan_enter,
    cmd.Emerge: structures.plan_emerge,
    cmd.End: turn_end.plan_end,
    cmd.Proceed: lambda state, command: Certain(()),
    cmd.Concede: turns.plan_concede,
    cmd.RefereeAdd: referee.plan_add,
    cmd.RefereeMove: referee.plan_relocate,
    cmd.RefereeAlter: referee.plan_alter,
}


def require_unfinished(state: BattleState) -> None:
    if state.progress.stage == "over":
        raise IllegalCommandError(Reason.WRONG_TIME, "The battle is over")


def plan(state: BattleState, command: cmd.Command) -> Plan:
    """Raises IllegalCommandError if the rules refuse."""
    require_unfinished(state)
    if state.progress.visit and not isinstance(command, cmd.Emerge):
        raise requirements.waiting(state.progress.visit)
    return _PLANNERS[type(command)](state, command)


def objection(check: Callable[..., object], *arguments: object) -> IllegalCommandError | None:
    try:
        check(*arguments)
    except IllegalCommandError as refusal:
        return refusal
    return None


def is_legal(state: BattleState, command: cmd.Command) -> bool:
    return objection(plan, state, command) is None


def can_move(state: BattleState, ship: Ship) -> bool:
    return objection(movement.movers, state, ship.id) is None


def aimed_commands(state: BattleState, ship: Ship) -> list[cmd.Attack | cmd.Attach | cmd.Dock]:
    """Every legal command that the ship can aim at another."""
    if not ship.on_table:
        return []
    reach = state.ruleset.reach
    candidates: list[cmd.Attack | cmd.Attach | cmd.Dock] = []
    if "attacked" not in ship.deeds:
        in_range = state.enemies_near(ship, range_of(state, ship) + stretch(state, ship, "range"))
        candidates += [cmd.Fire(ship=ship.id, target=other.id) for other in in_range]
    if ship.spec.ram:
        in_range = state.enemies_near(ship, ramming.ram_reach(state, ship))
        candidates += [cmd.Ram(ship=ship.id, target=other.id) for other in in_range]
    if ship.spec.boarding:
        candidates += [cmd.Attach(ship=ship.id, target=other.id) for other in state.near(ship, reach.attach)]
        candidates += [cmd.Board(ship=ship.id, target=other.id) for other in state.attached_to(ship)]
    if ship.spec.die == state.ruleset.carriers.cargo_die:
        carriers_near = (other for other in state.near(ship, reach.dock) if other.spec.carrier)
        candidates += [cmd.Dock(ship=ship.id, target=other.id) for other in carriers_near]
    return [command for command in candidates if is_legal(state, command)]


def entries(state: BattleState, ship: Ship) -> list[cmd.Enter]:
    """Every structure that the ship can attach to from where it is."""
    commands = (cmd.Enter(ship=ship.id, structure=link.structure) for link in state.setup.links)
    return [command for command in commands if is_legal(state, command)]


def has_attack(state: BattleState, ship: Ship) -> bool:
    """Whether there is an enemy that it could attack from where it is."""
    return any(state.ship(command.target).side != ship.side for command in aimed_commands(state, ship))


def repairable(state: BattleState) -> list[Ship]:
    ships = state.ships_of(state.progress.to_act)
    return [ship for ship in ships if not objection(turn_end.check_repair, state, ship.id)]


def phaseable(state: BattleState) -> list[Ship]:
    ships = state.ships_of(state.progress.to_act)
    return [ship for ship in ships if not objection(turn_end.check_phase, state, ship.id)]
