"""What agents think of a choice, and what it costs to take it all the same."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.adventure.content.outcome import Outcome
from game.adventure.content.story import Choice
from game.adventure.model import flag_keys
from game.adventure.model.state import AdventureState
from game.adventure.rules import outcomes, voices
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.roll_modifiers import able


@dataclass(frozen=True)
class Stand:
    agent: str
    text: str
    objects: bool
    about: str
    """The part of the agent that speaks."""
    effect: Outcome | None
    """On that agent, if the choice is taken."""


def stands(state: AdventureState, scene: str, choice: Choice, taker: str) -> Iterator[Stand]:
    """At most one for each agent. A companion is heard before the taker's own conscience."""
    rules = state.rules.companions
    silent = [key for key in able(state) if flag_keys.weighed(scene, choice.id, key) not in state.marks]
    silent.sort(key=lambda key: key == taker)
    for objects, opinions, usual in (
        (True, choice.objects, rules.overruled),
        (False, choice.approves, rules.heeded),
    ):
        for opinion in opinions:
            for agent in silent:
                if text := voices.words_of(state, opinion, agent, taker):
                    silent.remove(agent)
                    about = voices.part_that_speaks(state, opinion, agent)
                    yield Stand(agent, text, objects, about, opinion.then or usual)
                    break


def weigh(gm: GameMaster, stand: Stand, choice: Choice, occasion: Occasion) -> None:
    gm.mark(flag_keys.weighed(occasion.scene or "", choice.id, stand.agent))
    voices.say(gm, stand.agent, stand.text, stand.about, is_thought=stand.agent == occasion.actor)
    outcomes.run(gm, stand.effect, replace(occasion, actor=stand.agent, focus=occasion.actor))
