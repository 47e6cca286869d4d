"""Whether a command is legal. Finding out changes nothing and rolls nothing."""

from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.components import Fight
from game.adventure.model.state import AdventureState
from game.adventure.rules import (
    board,
    carried_gear,
    creatures,
    drones,
    exploring,
    fight,
    fight_actions,
    groups,
    powers,
    projection,
    story,
    things,
    wayfinding,
)
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.roll_modifiers import able
from game.core.errors import RefusalError

_BODILY = orders.UseGear | orders.Hand | orders.Attack | orders.Wrestle | orders.Takedown | orders.Sleep


def _actor(state: AdventureState, named: str | None) -> str:
    require(named is None or named in able(state), "That agent cannot act.")
    require(
        not state.fight or named in (None, state.to_act), f"It is the turn of {state.name(state.to_act)}."
    )
    return named or state.to_act


def _action(state: AdventureState, command: Command) -> Plan | None:
    """What takes a turn in a fight, and a moment outside one."""
    match command:
        case orders.Wait():
            return lambda _: None
        case orders.Use():
            return things.plan_use(state, state.to_act, command.thing)
        case orders.UseGear():
            return carried_gear.plan_use_gear(state, _actor(state, command.agent), command)
        case orders.Hand():
            return carried_gear.plan_hand(state, _actor(state, command.agent), command)
        case orders.Cast():
            return powers.plan_cast(state, _actor(state, command.agent), command)
        case orders.Attack():
            return fight_actions.plan_attack(state, state.to_act, command)
        case orders.Wrestle():
            return fight_actions.plan_wrestle(state, state.to_act, command)
        case orders.Takedown():
            return fight_actions.plan_takedown(state, state.to_act, command.target)
    return None


def _then_move_on(state: AdventureState, action: Plan) -> Plan:
    was_fighting, place = state.fight is not None, state.place_id

    def act(gm: GameMaster) -> None:
        action(gm)
        if was_fighting:
            fight.end_turn(gm)
        elif state.mode == "explore" and state.place_id == place and state.party:
            creatures.tick(gm)

    return act


def _in_a_fight(state: AdventureState, current: Fight, command: Command) -> Plan:
    match command:
        case orders.Move():
            return fight_actions.plan_move(state, current, command.to)
        case orders.Recover():
            return fight_actions.plan_recover(state, current)
        case orders.Flee():
            return _then_move_on(state, lambda gm: fight_actions.flee(gm, current.current))
        case orders.SetStance():
            return exploring.plan_stance(state, command.stance)
    raise RefusalError("That cannot be done during a fight.")


def _flying(state: AdventureState, command: Command) -> Plan:
    match command:
        case orders.Step():
            return drones.plan_fly(state, command.to)
        case orders.Wait():
            return drones.plan_fly(state, None)
        case orders.Wake():
            return projection.plan_wake(state)
    raise RefusalError("Land the drone first.")


def _of_an_operation(state: AdventureState, command: Command) -> Plan:
    match command:
        case orders.Part():
            return groups.plan_part(state, command.agents)
        case orders.Switch():
            return groups.plan_switch(state, command.agent)
        case orders.Join():
            return groups.plan_join(state)
        case orders.Accuse():
            return board.plan_accuse(state, command.suspect)
    raise RefusalError("There is no call for that now.")


def _exploring(state: AdventureState, command: Command) -> Plan:
    match command:
        case orders.Step():
            return exploring.plan_step(state, command.to)
        case orders.Search():
            return exploring.search
        case orders.Sleep():
            return exploring.plan_sleep(state)
        case orders.Wake():
            return projection.plan_wake(state)
        case orders.Travel():
            return wayfinding.plan_travel(state, command.place)
        case orders.Lead():
            return exploring.plan_lead(state, command.agent)
        case orders.SetStance():
            return exploring.plan_stance(state, command.stance)
    return _of_an_operation(state, command)


def change_of_rations(state: AdventureState) -> orders.SetStance:
    """It is allowed in a scene too, since that is where a journey is chosen."""
    return orders.SetStance(
        stance=state.stance.model_copy(update={"short_rations": not state.stance.short_rations})
    )


def plan(state: AdventureState, command: Command) -> Plan:
    """Raises RefusalError with the reason."""
    require(not state.outcome, "The adventure is over.")
    if isinstance(command, orders.Pin):
        return board.plan_pin(state, command)
    if isinstance(command, orders.MarkSuspect):
        return board.plan_mark(state, command)
    if state.flying:
        return _flying(state, command)
    if state.threats:
        if not isinstance(command, orders.Defend):
            raise RefusalError("Choose a defence first.")
        require(
            command.response in fight_actions.responses(state, state.threats[0]), "That defence is not open."
        )
        response = command.response
        return lambda gm: fight_actions.defend(gm, response)
    if state.scene:
        if isinstance(command, orders.Choose):
            return story.plan_choose(state, state.scene, command)
        if command == (rations := change_of_rations(state)):
            return exploring.plan_stance(state, rations.stance)
        require(isinstance(command, orders.Leave), "Finish the scene first.")
        return story.plan_leave(state)
    require(not (state.place.layer and isinstance(command, _BODILY)), "That takes a body.")
    if action := _action(state, command):
        return _then_move_on(state, action)
    return _in_a_fight(state, state.fight, command) if state.fight else _exploring(state, command)


def refusal(state: AdventureState, command: Command) -> str | None:
    try:
        plan(state, command)
    except RefusalError as error:
        return str(error)
    return None
