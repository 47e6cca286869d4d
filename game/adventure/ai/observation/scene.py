"""The open scene's choices, with their odds and stakes."""

from collections.abc import Sequence

from game.adventure.ai.observation.operation import wants
from game.adventure.ai.view import Option, Prompt
from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.story import Choice
from game.adventure.model.components import Beast
from game.adventure.model.events import AdventureEvent, Checked, Told
from game.adventure.model.state import AdventureState
from game.adventure.rules import story
from game.adventure.rules.outcome_preview import stakes
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled


def _answer(state: AdventureState, choice: Choice) -> str:
    """Stands in for a reader. With no clues named, only an answer that never changes can be worked out."""
    if not choice.answers or not set(choice.solved_by) <= set(state.clues):
        return ""
    is_knowable = choice.solved_by or not PLACEHOLDER.search(choice.answers[0])
    return filled(state, choice.answers[0]) if is_knowable else ""


def _option(state: AdventureState, offer: story.Offer) -> Option:
    choice, agents, chance, excels = offer.choice, offer.agents, None, 0.0
    if choice.power and agents:
        agents = (story.soundest(state, offer),)
    if choice.check:
        all_fail = 1.0
        for odds in (attempt(state, key, choice.check).odds for key in agents):
            excels += all_fail * float(odds.extraordinary)
            all_fail *= float(odds.failure)
        chance = 1 - all_fail
    label = story.label(state, choice).casefold()
    visited = (
        state.script.places[key].name
        for key in state.remembered
        if key != state.place_id and state.has_visited(key)
    )
    return Option(
        key=choice.id,
        agent=agents[0] if agents else None,
        chance=chance,
        price=state.adventure.powers[choice.power].cost if choice.power else 0,
        always=tuple(stakes(state, choice)),
        success=tuple(stakes(state, choice.success)),
        failure=tuple(stakes(state, choice.failure)),
        is_riddle=bool(choice.answers),
        answer=_answer(state, choice),
        names_a_visited_place=any(name.casefold() in label for name in visited),
        extraordinary=tuple(stakes(state, choice.extraordinary)),
        chance_to_excel=excels,
        bystanders=tuple((each.agent, tuple(stakes(state, each.effect))) for each in offer.opinions),
        wants=frozenset() if agents else wants(state, choice.needs, state.portrayed("focus") or state.leader),
    )


def prompt(state: AdventureState) -> Prompt | None:
    if not (scene := state.scene):
        return None
    return Prompt(
        key=f"{scene.scene} {scene.subject}",
        options=tuple(_option(state, offer) for offer in story.offers(state)),
        may_leave=story.may_leave(state),
        is_meeting=scene.subject is not None and state.world.find(scene.subject, Beast) is not None,
    )


def has_failed(latest: Sequence[AdventureEvent]) -> bool:
    chosen = [event.text for event in latest if isinstance(event, Told) and event.voice == "choice"]
    if not chosen:
        return False
    return {each.result for each in latest if isinstance(each, Checked) and each.purpose in chosen} == {
        "failure"
    }
