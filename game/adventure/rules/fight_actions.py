"""What an agent may do in a fight, or to start one."""

from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from game.adventure.content.tile_map import Tile
from game.adventure.content.world import Manoeuvre
from game.adventure.model import events as facts
from game.adventure.model.commands import Attack, Command, Response, Takedown, Wrestle
from game.adventure.model.components import Fight, Threat
from game.adventure.model.grid import Area, facing_toward
from game.adventure.model.state import AdventureState
from game.adventure.rules import attacks, checks, fight, health, manoeuvres, psychosphere, sight
from game.adventure.rules.exploring import known_traps, tread
from game.adventure.rules.game_master import GameMaster, Plan, require


def _ground(state: AdventureState) -> Area:
    """Friends can be passed, but not stood on."""
    return sight.open_ground(state) & ~sight.seen_hostile_ground(state)


def _longest_run(state: AdventureState, current: Fight) -> int:
    return state.rules.combat.run + (0 if current.stepped else state.rules.combat.step)


def _way(state: AdventureState, agent: str, goal: Area, most: int) -> list[Tile]:
    """Round any known trap if that is not too far, and only until it meets something unseen."""
    grid, here, ground = state.grid, state.tile(agent), _ground(state)
    path = grid.path(here, goal, ground & ~known_traps(state), most) or grid.path(here, goal, ground) or []
    path = list(takewhile(lambda tile: not grid.bit(tile) & sight.hostile_ground(state), path))
    while path and grid.bit(path[-1]) & sight.party_ground(state):
        path.pop()
    return [here, *path]


def move_ground(state: AdventureState, current: Fight) -> tuple[Area, Area]:
    """Where the step would take the agent, and where only a run would."""
    agent, rules, grid = current.current, state.rules.combat, state.grid
    if state.status(agent).held_by or state.status(agent).down:
        return 0, 0
    here, ground, free = grid.bit(state.tile(agent)), _ground(state), ~sight.party_ground(state)
    near = 0 if current.stepped else grid.reachable(here, ground, rules.step) & free
    far = grid.reachable(here, ground, _longest_run(state, current)) & free
    return near, far & ~near


def plan_move(state: AdventureState, current: Fight, to: Tile) -> Plan:
    agent, (near, far), bit = current.current, move_ground(state, current), state.grid.bit(to)
    require(not state.status(agent).held_by, "Held: break free first.")
    require(not state.status(agent).down, "Knocked down: stand first.")
    require(bit & (near | far), "That is out of reach.")

    def move(gm: GameMaster) -> None:
        path = _way(
            state, agent, bit, state.rules.combat.step if bit & near else _longest_run(state, current)
        )
        if path[-1] != to:
            gm.tell("Something is in the way.")
        if len(path) > 1:
            gm.emit(
                facts.Moved(id=agent, to=path[-1], facing=facing_toward(*path[-2:]), via=tuple(path[1:-1]))
            )
        if bit & near:
            gm.change_fight(stepped=True)
        else:
            fight.end_turn(gm)
        tread(gm, agent, path[0], path[1:-1])

    return move


def moves_against(state: AdventureState, creature: str) -> Iterator[Command]:
    """What the acting agent might try on a creature, legal or not."""
    yield Takedown(target=creature)
    yield from (Attack(target=creature, gear=arm.gear) for arm in attacks.arms(state, state.to_act))
    yield from (Wrestle(target=creature, manoeuvre=each) for each in get_args(Manoeuvre))


def _require_target(state: AdventureState, agent: str, target: str, reach: int) -> None:
    require(target in sight.seen_standing(state), "There is no such target.")
    require(attacks.can_reach(state, agent, target, reach), f"{state.name(target)} is out of reach.")
    require(state.mood(target).fled_until <= state.steps, "You have only just got away from it.")


def plan_attack(state: AdventureState, agent: str, command: Attack) -> Plan:
    arm = next((each for each in attacks.arms(state, agent) if each.gear == command.gear), None)
    require(arm, "That weapon is empty, or not in hand.")
    assert arm is not None
    _require_target(state, agent, command.target, arm.weapon.reach)

    def attack(gm: GameMaster) -> None:
        victims = attacks.caught_in(state, command.target, arm.weapon)
        attacks.spend_shot(gm, agent, arm)
        attacks.face(gm, agent, command.target)
        response = attacks.creature_response(state, command.target, agent, arm.weapon)
        attacks.strike(gm, agent, command.target, arm, response)
        fight.provoke(gm, victims, agent)

    return attack


def plan_wrestle(state: AdventureState, agent: str, command: Wrestle) -> Plan:
    _require_target(state, agent, command.target, 1)
    require(manoeuvres.is_open_to(state, command.target, command.manoeuvre), "That would do nothing.")

    def wrestle(gm: GameMaster) -> None:
        manoeuvres.wrestle(gm, agent, command.target, command.manoeuvre)
        fight.provoke(gm, [command.target], agent)

    return wrestle


def plan_takedown(state: AdventureState, agent: str, target: str) -> Plan:
    _require_target(state, agent, target, 1)
    rules = state.rules.combat
    require(state.creature(target).human, "That only works on a human.")
    require(
        manoeuvres.is_open_to_a_takedown(state, target),
        "That only works on someone unaware, stunned or held.",
    )

    def take_down(gm: GameMaster) -> None:
        attacks.face(gm, agent, target)
        if checks.passes(gm, agent, rules.takedown, f"Take down {state.name(target)}"):
            gm.sound("blow")
            health.defeat(gm, target, agent, rules.takedown_steps)
        else:
            fight.provoke(gm, [target], agent)

    return take_down


def plan_recover(state: AdventureState, current: Fight) -> Plan:
    agent = current.current
    status = state.status(agent)
    require(status.held_by or status.down or status.disarmed, "There is nothing to recover from.")
    require(status.held_by or not current.stepped, "The step is already spent.")

    def recover(gm: GameMaster) -> None:
        if status.held_by:
            manoeuvres.break_free(gm, agent, status.held_by)
            fight.end_turn(gm)
        else:
            gm.change_status(agent, **{"down" if status.down else "disarmed": False})
            gm.change_fight(stepped=True)

    return recover


def flee(gm: GameMaster, agent: str) -> None:
    """One success gets everyone clear. An agent who is held must first get loose."""
    state = gm.state
    if holder := state.status(agent).held_by:
        manoeuvres.break_free(gm, agent, holder)
    if not state.status(agent).held_by and checks.passes(gm, agent, state.rules.combat.flee, "Flee"):
        gm.tell("You break away. Run.")
        fight.break_off(gm, is_flight=True)


def responses(state: AdventureState, threat: Threat) -> list[Response]:
    if threat.mental_attack or not threat.source:
        offered = psychosphere.defences(state, threat.target)
        return [each for each in offered if each != "reflect" or threat.source]
    is_blast = attacks.arms(state, threat.source)[0].weapon.blast
    return (
        ["dodge", "counter"]
        if not is_blast and attacks.may_counter(state, threat.target, threat.source)
        else ["dodge"]
    )


def defend(gm: GameMaster, response: Response) -> None:
    state = gm.state
    threat, *waiting = state.threats
    gm.emit(facts.ThreatsChanged(threats=tuple(waiting)))
    if threat.mental_attack or not threat.source:
        psychosphere.defend_mind(gm, threat, response)
    else:
        attacks.strike(gm, threat.source, threat.target, attacks.arms(state, threat.source)[0], response)
