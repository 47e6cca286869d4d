"""Ending a turn, with its abilities in order: a phased ship's return, a repair, then phasing out."""

from typing import NamedTuple

from game.battle.content.effects import Action, EffectTrigger
from game.battle.model.commands import End
from game.battle.model.events import PhasedOut, Placed, ReturnAwaited
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.abilities import trigger_for, triggers, try_chance
from game.battle.rules.counters import change_counters, price_of
from game.battle.rules.damage import repaired
from game.battle.rules.order_of_play import order_of_play
from game.battle.rules.plan import Certain, Events
from game.battle.rules.turns import pass_turn
from game.core.dice import DiceSource


class EndPlan(NamedTuple):
    returned: Placed | None = None
    repair: tuple[Ship, EffectTrigger] | None = None
    phased: Ship | None = None
    awaited: int | None = None
    """Another player, whose ship returns as this turn ends."""

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        if self.returned:
            yield self.returned
        if self.repair:
            ship, trigger = self.repair
            if (yield from try_chance(trigger, dice, ship.id)):
                yield repaired(ship)
                yield from change_counters(state, price_of(ship, trigger))
        if self.phased:
            yield PhasedOut(ship=self.phased.id)
        if self.awaited:
            yield ReturnAwaited(player=self.awaited)
        else:
            yield from pass_turn(state)


def ends_turn(state: BattleState) -> bool:
    """Whether `End` now would end the player's turn, and not only an activation."""
    return order_of_play(state).interruption(state) is None


def returning_ship(state: BattleState) -> Ship | None:
    """The ship that the player to act must bring back now."""
    if not ends_turn(state):
        return None
    return next((ship for ship in state.ships_of(state.progress.to_act) if ship.where == "phased"), None)


def returns_early(state: BattleState, ship: Ship) -> bool:
    return any(
        trigger.returns == "any_next_turn"
        and (not trigger.when.design or ship.spec.is_of(trigger.when.design))
        for trigger in triggers(state, ship.player, "phase")
    )


def _ability_for(state: BattleState, ship: Ship, action: Action, wording: str) -> EffectTrigger:
    trigger = trigger_for(state, ship, action)
    if trigger is None or state.progress.stage != "turn":
        raise IllegalCommandError(
            Reason.NOT_EQUIPPED, f"{ship.name} has no ability that lets it {wording} now"
        )
    if not ends_turn(state):
        raise IllegalCommandError(Reason.WRONG_TIME, f"{trigger.name} waits for your last ship of the round")
    return trigger


def check_repair(state: BattleState, ship_id: str) -> tuple[Ship, EffectTrigger]:
    ship = requirements.own_ship(state, ship_id)
    trigger = _ability_for(state, ship, "repair", "be repaired")
    if not ship.is_damaged:
        raise IllegalCommandError(Reason.BAD_TARGET, f"{ship.name} is not damaged")
    return ship, trigger


def check_phase(state: BattleState, ship_id: str) -> Ship:
    ship = requirements.own_ship(state, ship_id)
    _ability_for(state, ship, "phase", "phase out")
    if ship.where == "phased":
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} cannot leave again as it returns")
    if not ship.on_table:
        raise requirements.absent(ship)
    requirements.require_unattached(state, ship, "phase out")
    is_last_round = state.progress.round == state.setup.rounds
    if order_of_play(state).is_last_turn(state) or (is_last_round and not returns_early(state, ship)):
        raise IllegalCommandError(Reason.WRONG_TIME, f"The battle would end before {ship.name} returned")
    return ship


def _check_return(state: BattleState, command: End) -> Placed | None:
    ship = returning_ship(state)
    if ship is None:
        if command.return_to:
            raise IllegalCommandError(Reason.WRONG_TIME, "No ship is due to return")
        return None
    if command.return_to is None:
        raise IllegalCommandError(Reason.CHOICE_NEEDED, f"{ship.name} must return now; choose where")
    requirements.require_free(state, command.return_to, ship.radius)
    heading = requirements.heading_or(command.heading, ship.heading)
    return Placed(ship=ship.id, at=command.return_to, heading=heading, cause="returned")


def _awaited_player(state: BattleState) -> int | None:
    if state.progress.stage != "turn":
        return None
    others = (ship for ship in state.ships if ship.where == "phased" and ship.player != state.progress.to_act)
    return next((ship.player for ship in others if returns_early(state, ship)), None)


def plan_end(state: BattleState, command: End) -> EndPlan | Certain:
    if state.progress.stage == "deploy":
        waiting = [ship for ship in state.ships_of(state.progress.to_act) if ship.where == "reserve"]
        if waiting:
            raise IllegalCommandError(Reason.CHOICE_NEEDED, f"{waiting[0].name} has not been placed")
    plan = EndPlan(
        returned=_check_return(state, command),
        repair=check_repair(state, command.heal) if command.heal else None,
        phased=check_phase(state, command.phase) if command.phase else None,
        awaited=_awaited_player(state),
    )
    following = order_of_play(state).interruption(state)
    return Certain((following,)) if following else plan
