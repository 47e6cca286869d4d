"""Agents speaking up. Nothing here rolls a die, so talk never changes how a game goes."""

import zlib
from collections.abc import Iterator, Sequence

from game.adventure.content.condition import StoryCondition
from game.adventure.content.rulebook import HISTORY
from game.adventure.content.voices import Cue, Remark
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import holds
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import able, band, stages
from game.adventure.rules.texts import filled

_A_SHOCK, _A_WOUND = 3, 8
"""Sanity and health lost at once."""


def _parts(state: AdventureState, when: StoryCondition, agent: str) -> Iterator[str]:
    sheet, rules = state.agent(agent).sheet, state.rules
    yield from (state.adventure.burdens[key].name for key in when.burden if key in state.agent(agent).scars)
    for part in HISTORY:
        if getattr(when, part):
            yield rules.history[part][getattr(sheet.history, part)].name
    if when.role:
        yield rules.roles[sheet.role].name
    if when.sanity_below and (level := band(state, agent)):
        yield level.name
    yield from map(rules.score_name, when.score)
    if when.projection:
        yield rules.score_name("projection")
    for each in when.any_of:
        yield from _parts(state, each, agent) if holds(state, each, agent) else ()


def part_that_speaks(state: AdventureState, remark: Remark, agent: str) -> str:
    return next(_parts(state, remark.when, agent), "") if remark.when else ""


def words_of(state: AdventureState, remark: Remark, agent: str, actor: str) -> str:
    """Empty if the agent has no such thing to say, as when it would be addressed to themselves."""
    if not holds(state, remark.when, agent):
        return ""
    text = remark.text
    if agent == actor:
        text = remark.thought or ("" if "{focus." in text.lower() else text)
    return filled(state, text, agent, actor)


def say(gm: GameMaster, agent: str, text: str, about: str, *, is_thought: bool) -> None:
    gm.mark(flag_keys.REMARKED, gm.state.steps)
    gm.emit(facts.Told(text=text, voice="thought" if is_thought else "remark", speaker=agent, about=about))


def remark_on(gm: GameMaster, remarks: Sequence[Remark], actor: str) -> bool:
    """A companion's if there is one, or else the actor's own. Returns whether anything was said."""
    state = gm.state
    fresh = [each for each in remarks if flag_keys.said(each.text) not in state.marks]
    present = able(state)
    for speakers in ([key for key in present if key != actor], [key for key in present if key == actor]):
        for remark in fresh:
            for agent in speakers:
                if text := words_of(state, remark, agent, actor):
                    gm.mark(flag_keys.said(remark.text))
                    say(gm, agent, text, part_that_speaks(state, remark, agent), is_thought=agent == actor)
                    return True
    return False


def give_cue(gm: GameMaster, cue: str, actor: str) -> bool:
    state = gm.state

    def turn(remark: Remark) -> int:
        return zlib.crc32(f"{state.seconds} {state.dice_rolled} {remark.text}".encode())

    return remark_on(gm, state.script.remarks.get(cue, ()), actor) or remark_on(
        gm, sorted(state.rules.remarks.get(cue, ()), key=turn), actor
    )


def _cues(state: AdventureState, events: Sequence[AdventureEvent]) -> Iterator[tuple[Cue, str]]:
    """What there is to talk about in a step, the latest first, and whom it befell."""
    has_chosen = any(isinstance(each, facts.Told) and each.voice == "choice" for each in events)
    for event in reversed(events):
        match event:
            case facts.SanityChanged() if event.change <= -_A_SHOCK:
                yield "horror", event.id
            case facts.HealthChanged() if event.change <= -_A_WOUND:
                yield "wound", event.id
            case facts.Checked() if (
                has_chosen and not event.purpose.startswith("Sanity") and not event.unnoticed
            ):
                if event.result != "success":
                    yield "failure" if event.result == "failure" else "triumph", event.attempt.who
                has_chosen = False
            case facts.ClueFound():
                yield "clue", state.leader
            case facts.FightChanged(fight=None):
                yield "escape", state.leader
            case facts.PartySplit(split=None) if not any(
                isinstance(each, facts.PlaceEntered) and not each.is_crossing for each in events
            ):
                yield "waking", state.leader
            case facts.Sounded(sound="sleep"):
                yield "sleep", state.leader
            case facts.ThingPlaced() if any(isinstance(each, facts.PlaceEntered) for each in events):
                yield "arrival", state.leader  # things are placed on the first visit
                return


def _wants(state: AdventureState, events: Sequence[AdventureEvent]) -> Iterator[tuple[Cue, str]]:
    if any(isinstance(each, facts.Told) for each in events):
        needs = state.rules.body.needs
        yield from (("need", key) for key in state.party if any(stages(state, key, need) for need in needs))


def react(gm: GameMaster) -> None:
    """To the step that has just been played, if the party is free and has been quiet for a while."""
    state = gm.state
    gap = state.script.remark_steps
    gap = state.rules.companions.remark_steps if gap is None else gap
    if state.steps - state.marks.get(flag_keys.REMARKED, 0) < gap or state.mode != "explore" or state.flying:
        return
    events = [each for each in gm.events if not isinstance(each, facts.Moved | facts.TimePassed)]
    if not any(each.is_barrier for each in events) or any(
        isinstance(each, facts.AgentLost) for each in events
    ):
        return
    for cue, agent in (*_cues(state, events), *_wants(state, events)):
        if agent in state.party and give_cue(gm, cue, agent):
            return
