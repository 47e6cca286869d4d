"""What an agent may do in a fight, or to start one."""

from game.agent import events as facts
from game.agent.commands import Attack, Response, Wrestle
from game.agent.components import Fight, Threat
from game.agent.grid import Area, facing_toward
from game.agent.rules import attacks, checks, fight, health, packs, psychosphere, sight
from game.agent.rules.exploring import tread
from game.agent.rules.master import GameMaster, Plan, require
from game.agent.state import AdventureState
from game.content.ordiman.tile_map import Tile


def _ground(state: AdventureState) -> Area:
    """Friends can be passed, but not stood on."""
    return sight.open_ground(state) & ~sight.hostile_ground(state)


def move_ground(state: AdventureState, current: Fight) -> tuple[Area, Area]:
    """Where the step would take the agent, and where only a run would."""
    agent, rules, grid = current.current, state.rules.combat, state.grid
    if state.status(agent).held_by or state.status(agent).down:
        return 0, 0
    here, free = grid.bit(state.tile(agent)), ~sight.party_ground(state)
    near = 0 if current.stepped else grid.reachable(here, _ground(state), rules.step) & free
    far = grid.reachable(here, _ground(state), rules.run + (0 if current.stepped else rules.step)) & free
    return near, far & ~near


def plan_move(state: AdventureState, current: Fight, to: Tile) -> Plan:
    agent, (near, far), bit = current.current, move_ground(state, current), state.grid.bit(to)
    require(not state.status(agent).held_by, "Held: break free first.")
    require(not state.status(agent).down, "Knocked down: stand first.")
    require(bit & (near | far), "That is out of reach.")
    path = [state.tile(agent), *(state.grid.path(state.tile(agent), bit, _ground(state)) or [])]

    def move(gm: GameMaster) -> None:
        gm.emit(facts.Moved(id=agent, to=to, facing=facing_toward(path[-2], to), via=tuple(path[1:-1])))
        if bit & near:
            gm.change_fight(stepped=True)
        else:
            fight.end_turn(gm)
        tread(gm, agent, path[0])

    return move


def _require_target(state: AdventureState, agent: str, target: str, reach: int) -> None:
    require(
        target in sight.seen_creatures(state) and target in sight.standing(state), "There is no such target."
    )
    require(attacks.can_reach(state, agent, target, reach), f"{state.name(target)} is out of reach.")


def plan_attack(state: AdventureState, agent: str, command: Attack) -> Plan:
    arm = next((each for each in attacks.arms(state, agent) if each.gear == command.gear), None)
    require(arm, "That weapon is empty, or not in hand.")
    assert arm is not None
    _require_target(state, agent, command.target, arm.weapon.reach)

    def attack(gm: GameMaster) -> None:
        victims = attacks.caught_in(state, command.target, arm.weapon)
        if arm.gear and (item := packs.carried(state, agent, arm.gear)):
            packs.spend(gm, agent, item)
        attacks.face(gm, agent, command.target)
        gm.mark(sight.VEIL, None)
        response = attacks.creature_response(state, command.target, agent, arm.weapon)
        attacks.strike(gm, agent, command.target, arm, response)
        fight.provoke(gm, victims, agent)

    return attack


def plan_wrestle(state: AdventureState, agent: str, command: Wrestle) -> Plan:
    _require_target(state, agent, command.target, 1)
    require(attacks.is_open_to(state, command.target, command.manoeuvre), "That would do nothing.")

    def wrestle(gm: GameMaster) -> None:
        attacks.wrestle(gm, agent, command.target, command.manoeuvre)
        fight.provoke(gm, [command.target], agent)

    return wrestle


def plan_takedown(state: AdventureState, agent: str, target: str) -> Plan:
    _require_target(state, agent, target, 1)
    status, rules = state.status(target), state.rules.combat
    require(state.creature(target).human, "That only works on a human.")
    require(
        state.mood(target).state != "hunting" or status.stunned or status.held_by,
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
            attacks.break_free(gm, agent, status.held_by)
            fight.end_turn(gm)
        else:
            gm.change_status(agent, **{"down" if status.down else "disarmed": False})
            gm.change_fight(stepped=True)

    return recover


def flee(gm: GameMaster, agent: str) -> None:
    """One success gets everyone clear. An agent who is held must first get loose."""
    state = gm.state
    if holder := state.status(agent).held_by:
        attacks.break_free(gm, agent, holder)
    if not state.status(agent).held_by and checks.passes(gm, agent, state.rules.combat.flee, "Flee"):
        gm.tell("You break away. Run.")
        fight.break_off(gm)


def responses(state: AdventureState, threat: Threat) -> list[Response]:
    if threat.mental_attack or not threat.source:
        return list(psychosphere.defences(state, threat.target))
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
