"""Mental attacks, and the defence against them."""

from game.adventure.content.fields import Throw
from game.adventure.content.mind import MentalAttack
from game.adventure.content.outcome import Check
from game.adventure.content.rulebook import Defence
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.commands import Response
from game.adventure.model.components import Threat
from game.adventure.model.rolls import Attempt, Result
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, health, sanity
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled

MIND = "mind"
"""The kind of damage that powers and turned attacks do."""


def threaten(gm: GameMaster, threat: Threat) -> None:
    gm.emit(facts.ThreatsChanged(threats=(*gm.state.threats, threat)))


def gain_points(gm: GameMaster, agent: str, points: int) -> None:
    state = gm.state
    if not points:
        return
    before = projection_points(state, agent)
    gm.emit(facts.ProjectionGained(id=agent, points=points))
    for step in state.rules.psychosphere.steps:
        if before < step.projection <= projection_points(state, agent):
            gm.tell(
                f"{state.name(agent)} has reached {step.projection} projection points. {step.text}", "tip"
            )


def _practise(gm: GameMaster, agent: str) -> None:
    gained = gm.state.marks.get(flag_keys.practised(agent), 0)
    if agent in gm.state.party and gained < gm.state.script.practice:
        gm.mark(flag_keys.practised(agent), gained + 1)
        gain_points(gm, agent, 1)


def follow_up(gm: GameMaster, agent: str, check: Check, result: Result) -> None:
    """A projection has a price if it fails, and teaches something if it is extraordinary."""
    if check.projection and result == "failure":
        sanity.fail_projection(gm, agent)
    elif check.projection and result == "extraordinary":
        _practise(gm, agent)


def attack_of(state: AdventureState, threat: Threat) -> MentalAttack:
    return state.script.mental_attacks[threat.mental_attack or ""]


def senses_attacks(state: AdventureState, agent: str) -> bool:
    return projection_points(state, agent) >= state.rules.psychosphere.senses_at


def defences(state: AdventureState, agent: str) -> dict[Response, Defence]:
    points = projection_points(state, agent)
    offered = state.rules.psychosphere.defences.items()
    return {key: each for key, each in offered if key == "resist" or points >= each.projection}


def defence_attempt(state: AdventureState, threat: Threat, response: Response) -> Attempt:
    points = projection_points(state, threat.target)
    check = Check(attribute="mental-defense", difficulty=attack_of(state, threat).difficulty)
    training = (f"Projection points {points}", points // state.rules.checks.points_a_bonus)
    return attempt(
        state,
        threat.target,
        check,
        training,
        harder=defences(state, threat.target)[response].harder,
        is_horror=True,
    )


def defend_mind(gm: GameMaster, threat: Threat, response: Response) -> None:
    state, agent = gm.state, threat.target
    attack = attack_of(state, threat)
    name = attack.name if senses_attacks(state, agent) else "A thought that is not your own"
    result = checks.roll(gm, defence_attempt(state, threat, response), name)
    if result == "failure":
        gm.tell(filled(state, attack.text, agent), "whisper")
        sanity.suffer(gm, agent, attack.loss, attack.name, state.scaling.losses)
        gm.defer(attack.lands, agent, threat.source)
        return
    _practise(gm, agent)
    if response == "resist" and result == "success":
        sanity.lose_sanity(gm, agent, Throw.read(attack.loss).count, attack.name)
    elif response == "reflect" and threat.source:
        health.wound(gm, threat.source, attack.loss, "Its own attack", MIND, may_resist=False, by=agent)
        if MIND not in state.creature(threat.source).ignores:
            daze(gm, threat.source, state.rules.combat.head_start)


def daze(gm: GameMaster, creature: str, steps: int) -> None:
    state = gm.state
    if state.fight and creature in state.fight.order:
        gm.change_status(creature, stunned=True)
    gm.change_mood(creature, dazed_until=state.steps + steps)
