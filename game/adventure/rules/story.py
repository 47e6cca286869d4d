"""Choosing in a scene."""

from dataclasses import dataclass

from game.adventure.content.story import Choice
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.commands import Choose
from game.adventure.model.components import OpenScene
from game.adventure.model.query_cache import until_changed
from game.adventure.model.rolls import Result
from game.adventure.model.state import AdventureState
from game.adventure.rules import feasibility, opinions, outcomes, powers, tries
from game.adventure.rules.conditions import holds, unmet
from game.adventure.rules.game_master import GameMaster, Occasion, Plan, require
from game.adventure.rules.opinions import Stand
from game.adventure.rules.riddles import bare, is_right, is_several
from game.adventure.rules.roll_modifiers import able, attempt, by_initiative
from game.adventure.rules.texts import filled
from game.packs.schema import tidy

_PROGRESS = (
    facts.VariableSet,
    facts.ClueFound,
    facts.InventoryChanged,
    facts.HealthChanged,
    facts.SanityChanged,
    facts.ProjectionGained,
    facts.CoverChanged,
)

_DEPARTURES = (facts.Regrouped, facts.PartySplit, facts.ChaseChanged)


@dataclass(frozen=True)
class Offer:
    choice: Choice
    agents: tuple[str, ...]
    """Who can take it, in the order in which they would try."""
    reason: str = ""
    """Why nobody can."""
    opinions: tuple[Stand, ...] = ()


def label(state: AdventureState, choice: Choice, agent: str | None = None) -> str:
    """Of a choice in the open scene."""
    return filled(state, choice.label, agent or state.portrayed("focus"))


def _key(scene: OpenScene, choice: Choice) -> str:
    return f"{scene.scene} {scene.subject} {choice.id}"


def _obstacle(scene: OpenScene, choice: Choice) -> tries.Obstacle | None:
    if choice.check is None:
        return None
    return tries.Obstacle(_key(scene, choice), choice.check, choice.label, choice.again, scene.actor)


def _bar(state: AdventureState, scene: OpenScene, choice: Choice, agent: str) -> str | None:
    if reason := unmet(state, choice.needs, agent) or feasibility.bar(state, choice, agent):
        return reason
    if choice.power and (reason := powers.bar(state, agent, state.adventure.powers[choice.power])):
        return reason
    if (obstacle := _obstacle(scene, choice)) and tries.has_tried(state, obstacle, agent):
        return tries.ALREADY_TRIED
    return None


def _takers(state: AdventureState, scene: OpenScene, choice: Choice) -> list[str]:
    by = state.script.scenes[scene.scene].takers(choice)
    agents = [key for key in able(state) if by == "anyone" or (key == scene.actor) == (by == "focus")]
    agents.sort(key=lambda key: key != scene.actor)
    agents = [key for key in agents if holds(state, choice.when, key) and holds(state, choice.actor, key)]
    return by_initiative(state, agents) if choice.check and len(agents) > 1 else agents


@until_changed
def offers(state: AdventureState) -> list[Offer]:
    scene, found = state.scene, []
    if scene is None:
        return []
    for choice in state.script.scenes[scene.scene].choices:
        if flag_keys.chose(scene.scene, choice.id) in state.marks:
            continue
        bars = {key: _bar(state, scene, choice, key) for key in _takers(state, scene, choice)}
        if free := tuple(key for key, reason in bars.items() if not reason):
            if state.chase and (check := choice.check):  # there is no time for a second try
                free = (max(free, key=lambda key: attempt(state, key, check).bonus),)
            found.append(Offer(choice, free, "", tuple(opinions.stands(state, scene.scene, choice, free[0]))))
        elif bars:
            found.append(Offer(choice, (), next(iter(bars.values())) or ""))
    return found


def soundest(state: AdventureState, offer: Offer) -> str:
    """Whoever can best afford the choice's power."""
    return max(offer.agents, key=lambda key: state.mind(key).sanity)


def _may_lead_on(state: AdventureState, scene: OpenScene, offer: Offer) -> bool:
    choice = offer.choice
    if not offer.agents or choice.answers:
        return False
    if choice.check and choice.again:
        return any(attempt(state, agent, choice.check).odds.passing for agent in offer.agents)
    return flag_keys.IN_VAIN + _key(scene, choice) not in state.marks


def may_leave(state: AdventureState) -> bool:
    """Always, once nothing is left but riddles and going round in circles, so that a story cannot jam."""
    scene = state.scene
    return scene is not None and (
        state.script.scenes[scene.scene].leave
        or not any(_may_lead_on(state, scene, offer) for offer in offers(state))
    )


def _note_progress(gm: GameMaster, key: str | None) -> None:
    """Marks the choice that changed nothing, or with none, forgets all such marks."""
    if key:
        gm.mark(flag_keys.IN_VAIN + key)
    else:
        for mark in [mark for mark in gm.state.marks if mark.startswith(flag_keys.IN_VAIN)]:
            gm.mark(mark, None)


def plan_leave(state: AdventureState) -> Plan:
    require(may_leave(state), "You must choose.")

    def leave(gm: GameMaster) -> None:
        gm.emit(facts.SceneChanged(scene=None))
        _note_progress(gm, None)

    return leave


def plan_choose(state: AdventureState, scene: OpenScene, command: Choose) -> Plan:
    offer = next((each for each in offers(state) if each.choice.id == command.choice), None)
    require(offer, "That is not one of the choices.")
    assert offer is not None
    choice, place = offer.choice, state.place_id
    require(offer.agents, offer.reason)
    require(command.agent in (None, *offer.agents), "That agent cannot.")
    require(not choice.answers or bare(command.answer), "Type an answer.")
    if choice.answers and is_several(state, command.answer, choice):
        return lambda gm: gm.tell("One answer at a time, in as few words as will do.")
    agents = (command.agent,) if command.agent else offer.agents[:1] if choice.power else offer.agents
    is_solved = bool(choice.answers) and is_right(state, command.answer, choice)
    said = label(state, choice, agents[0])
    stands = list(opinions.stands(state, scene.scene, choice, agents[0]))

    def choose(gm: GameMaster) -> None:
        began = len(gm.events)

        def test() -> tuple[str, Result]:
            if obstacle := _obstacle(scene, choice):
                return tries.try_in_turn(gm, obstacle, agents)
            result = choice.success if is_solved else choice.failure
            if not (result and (result.text or result.whisper)):
                gm.tell("That is the answer." if is_solved else "That is not the answer.", "story")
            elif is_solved:
                gm.tell("That is the answer.")
            return agents[0], "success" if is_solved else "failure"

        gm.tell(f"{said} “{tidy(command.answer)}”" if choice.answers else said, "choice")
        gm.emit(facts.SceneChanged(scene=None))
        if choice.once and (is_solved or not choice.answers):
            gm.mark(flag_keys.chose(scene.scene, choice.id))
        occasion = Occasion(agents[0], scene.subject, scene.scene, focus=scene.actor)
        for stand in stands:
            opinions.weigh(gm, stand, choice, occasion)
        if choice.power:
            powers.pay(gm, agents[0], choice.power)
        outcomes.happen(gm, choice, occasion, test if choice.is_tested else None)
        is_off = any(isinstance(event, _DEPARTURES) for event in gm.events[began:])
        stays = choice.stay or (choice.answers and not is_solved)
        if stays and state.party and state.place_id == place and not (state.scene or state.outcome or is_off):
            outcomes.open_scene(gm, scene.scene, occasion)
        is_in_vain = state.scene and not any(isinstance(event, _PROGRESS) for event in gm.events)
        _note_progress(gm, _key(scene, choice) if is_in_vain else None)

    return choose
