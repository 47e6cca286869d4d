"""Requirements that several rules share."""

from collections.abc import Collection

from game.battle.content.effect_conditions import RollKind
from game.battle.content.effect_systems import Uses
from game.battle.content.effect_text import about_ship
from game.battle.content.effects import BaseEffect
from game.battle.geometry.measure import inches, measured, within
from game.battle.model.events import EpisodeOpened
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import ban_on
from game.core.plane import Point

_ABSENCES = {
    "reserve": "has not been placed",
    "aboard": "is aboard a carrier",
    "phased": "is phased out",
    "destroyed": "is destroyed",
    "left": "has left the battle",
    "withdrawn": "has left the battle",
}


def known_ship(state: BattleState, ship_id: str) -> Ship:
    if ship_id not in state:
        raise IllegalCommandError(Reason.UNKNOWN_SHIP, f"There is no ship `{ship_id}`")
    return state.ship(ship_id)


def absent(ship: Ship) -> IllegalCommandError:
    return IllegalCommandError(Reason.OFF_TABLE, f"{ship.name} {_ABSENCES[ship.where]}")


def waiting(visit: EpisodeOpened) -> IllegalCommandError:
    return IllegalCommandError(Reason.WRONG_TIME, f"The battle waits for the episode in {visit.structure}")


def ship_in_play(state: BattleState, ship_id: str) -> Ship:
    ship = known_ship(state, ship_id)
    if not ship.in_play:
        raise absent(ship)
    return ship


def own_ship(state: BattleState, ship_id: str) -> Ship:
    ship = ship_in_play(state, ship_id)
    if ship.player != state.progress.to_act:
        raise IllegalCommandError(
            Reason.NOT_YOURS, f"{ship.name} belongs to {state.setup.seat(ship.player).name}"
        )
    return ship


def acting_ship(state: BattleState, ship_id: str, *, may_be_aboard: bool = False) -> Ship:
    if state.progress.stage != "turn":
        raise IllegalCommandError(Reason.WRONG_TIME, "Ships act only during their player's turn")
    ship = own_ship(state, ship_id)
    if not ship.on_table and not (may_be_aboard and ship.where == "aboard"):
        raise absent(ship)
    if "captured" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} was just captured; it first acts next turn")
    if (active := state.progress.active) != ship.id:
        if "activated" in ship.deeds:
            raise IllegalCommandError(Reason.SPENT, f"{ship.name} has had its activation in this round")
        if active:
            raise IllegalCommandError(Reason.WRONG_TIME, f"This activation is {state.ship(active).name}'s")
    return ship


def other_ship(state: BattleState, ship: Ship, target_id: str) -> Ship:
    target = known_ship(state, target_id)
    if target.id == ship.id:
        raise IllegalCommandError(Reason.BAD_TARGET, f"{ship.name} cannot be its own target")
    if not target.on_table:
        raise absent(target)
    return target


def enemy_ship(state: BattleState, ship: Ship, target_id: str) -> Ship:
    target = other_ship(state, ship, target_id)
    if target.side == ship.side:
        raise IllegalCommandError(Reason.BAD_TARGET, f"{target.name} is friendly")
    return target


def require_move(ship: Ship) -> None:
    if "moved" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} has used its move")


def require_attack(ship: Ship) -> None:
    if "attacked" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} has used its attack")
    if ship.shots_left:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} has begun to fire")


def require_spare(ship: Ship, uses: Uses) -> None:
    if uses == "attack":
        require_attack(ship)
    elif uses == "move":
        require_move(ship)


def require_price(ship: Ship, effect: BaseEffect) -> None:
    for name, number in effect.spend:
        if (left := ship.count(name)) < number:
            lack = f"only {left} of the {number} {name} that it takes" if left else f"no {name} left"
            raise IllegalCommandError(Reason.SPENT, f"{effect.name}: {ship.name} has {lack}")


def require_open_to(state: BattleState, target: Ship, kind: RollKind, ship: Ship) -> None:
    """That no effect forbids attacks on the target."""
    if "forbid" in state.topics and (ban := ban_on(state, target, kind, "defence", ship)):
        raise IllegalCommandError(Reason.FORBIDDEN, f"{ban.name}: {about_ship(ban, target.name)}")


def require_allowed(state: BattleState, ship: Ship, kind: RollKind, target: Ship) -> None:
    """That no effect of either ship forbids the attack."""
    if "forbid" in state.topics and (ban := ban_on(state, ship, kind, "attack", target)):
        raise IllegalCommandError(Reason.FORBIDDEN, f"{ban.name}: {about_ship(ban, ship.name)}")
    require_open_to(state, target, kind, ship)


def is_allowed(state: BattleState, ship: Ship, kind: RollKind, target: Ship) -> bool:
    return "forbid" not in state.topics or not (
        ban_on(state, ship, kind, "attack", target) or ban_on(state, target, kind, "defence", ship)
    )


def require_unattached(state: BattleState, ship: Ship, verb: str) -> None:
    if state.attached_to(ship):
        raise IllegalCommandError(
            Reason.ATTACHED, f"{ship.name} is in an attached group, so it cannot {verb}"
        )


def require_reach(ship: Ship, target: Ship, limit: float, what: str) -> None:
    gap = ship.gap_to(target)
    if not within(gap, limit):
        raise IllegalCommandError(Reason.TOO_FAR, f"{measured(gap)} away; {what} reaches {inches(limit)}")


def require_clear_line(state: BattleState, ship: Ship, target: Ship) -> None:
    if solids := state.board.solid.on_line(ship.at, target.at):
        raise IllegalCommandError(Reason.BLOCKED, f"{solids[0].name} is in the way")


def require_free(state: BattleState, at: Point, radius: float, ignore: Collection[str] = ()) -> None:
    board = state.board
    if not board.holds(at, radius):
        raise IllegalCommandError(Reason.NO_ROOM, "The whole base must stay on the table")
    if solids := board.solid.overlapping(at, radius):
        raise IllegalCommandError(Reason.NO_ROOM, f"The base would overlap {solids[0].name}")
    if bases := board.bases_overlapping(at, radius, ignore):
        raise IllegalCommandError(Reason.NO_ROOM, f"The base would overlap {state.ship(bases[0]).name}")


def heading_or(wanted: float | None, otherwise: float) -> float:
    return otherwise if wanted is None else wanted % 360
