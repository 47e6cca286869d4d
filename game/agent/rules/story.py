"""Choosing in a scene."""

from dataclasses import dataclass

from game.agent import events as facts
from game.agent.commands import Choose
from game.agent.components import OpenScene
from game.agent.rolls import Result
from game.agent.rules import checks, outcomes, powers, sanity
from game.agent.rules.clock import TRIED
from game.agent.rules.conditions import holds, unmet
from game.agent.rules.master import GameMaster, Occasion, Plan, require
from game.agent.rules.scores import able, attempt, by_initiative
from game.agent.rules.texts import bare, filled, is_right
from game.agent.state import AdventureState
from game.content.ordiman.story import Choice


@dataclass(frozen=True)
class Offer:
    choice: Choice
    agents: tuple[str, ...]
    """Who can take it, in the order in which they would try."""
    reason: str = ""
    """Why nobody can."""


def _tried(scene: OpenScene, choice: Choice, agent: str) -> str:
    return f"{TRIED}{scene.scene} {scene.subject} {choice.id} {agent}"


def _bar(state: AdventureState, scene: OpenScene, choice: Choice, agent: str) -> str | None:
    if reason := unmet(state, choice.needs, agent):
        return reason
    if choice.power and (reason := powers.bar(state, agent, state.adventure.powers[choice.power])):
        return reason
    bonus_then = state.marks.get(_tried(scene, choice, agent))
    if choice.check and bonus_then is not None and attempt(state, agent, choice.check).bonus <= bonus_then:
        return "Already tried. It would take sleep, or better odds."
    return None


def offers(state: AdventureState) -> list[Offer]:
    scene, found = state.scene, []
    if scene is None:
        return []
    for choice in state.script.scenes[scene.scene].choices:
        agents = sorted(able(state), key=lambda key: key != scene.actor)
        agents = by_initiative(state, agents) if choice.check else agents
        bars = {key: _bar(state, scene, choice, key) for key in agents if holds(state, choice.when, key)}
        if bars and f"chose {scene.scene} {choice.id}" not in state.marks:
            free = tuple(key for key, reason in bars.items() if not reason)
            found.append(Offer(choice, free, "" if free else next(iter(bars.values())) or ""))
    return found


def may_leave(state: AdventureState) -> bool:
    """Always, if nothing else is sure to be possible, so that a story cannot jam."""
    return state.scene is not None and (
        state.script.scenes[state.scene.scene].leave
        or not any(offer.agents and not offer.choice.answers for offer in offers(state))
    )


def plan_leave(state: AdventureState) -> Plan:
    require(may_leave(state), "You must choose.")
    return lambda gm: gm.emit(facts.SceneChanged(scene=None))


def _try_in_turn(
    gm: GameMaster, scene: OpenScene, choice: Choice, agents: tuple[str, ...]
) -> tuple[str, Result]:
    state, last = gm.state, agents[0]
    for agent in agents:
        if not choice.check or agent not in state.party:
            continue
        last, tried = agent, attempt(state, agent, choice.check)
        if (result := checks.roll(gm, tried, filled(state, choice.label, agent))) != "failure":
            return agent, result
        if not choice.again:
            gm.mark(_tried(scene, choice, agent), tried.bonus)
        if choice.check.projection:
            sanity.fail_projection(gm, agent)
    return last, "failure"


def plan_choose(state: AdventureState, scene: OpenScene, command: Choose) -> Plan:
    offer = next((each for each in offers(state) if each.choice.id == command.choice), None)
    require(offer, "That is not one of the choices.")
    assert offer is not None
    choice, place = offer.choice, state.place_id
    require(offer.agents, offer.reason)
    require(command.agent in (None, *offer.agents), "That agent cannot.")
    require(not choice.answers or bare(command.answer), "Type an answer.")
    agents = (command.agent,) if command.agent else offer.agents[:1] if choice.power else offer.agents
    is_solved = is_right(state, command.answer, choice.answers)

    def choose(gm: GameMaster) -> None:
        def test() -> tuple[str, Result]:
            if choice.answers:
                return agents[0], "success" if is_solved else "failure"
            return _try_in_turn(gm, scene, choice, agents)

        label = filled(state, choice.label, agents[0])
        gm.tell(f"{label} “{command.answer.strip()}”" if choice.answers else label, "choice")
        gm.emit(facts.SceneChanged(scene=None))
        if choice.once and (is_solved or not choice.answers):
            gm.mark(f"chose {scene.scene} {choice.id}")
        if choice.power:
            powers.pay(gm, agents[0], state.adventure.powers[choice.power])
        occasion = Occasion(agents[0], scene.subject, scene.scene)
        outcomes.happen(gm, choice, occasion, test if choice.is_tested else None)
        stays = choice.stay or (choice.answers and not is_solved)
        if stays and state.party and state.place_id == place and not (state.scene or state.outcome):
            outcomes.open_scene(gm, scene.scene, occasion)

    return choose
