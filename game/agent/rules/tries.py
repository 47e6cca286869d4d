"""Each agent gets one try at an obstacle, until something changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.agent import marks
from game.agent.rolls import Result
from game.agent.rules import checks, sanity
from game.agent.rules.master import GameMaster
from game.agent.rules.scores import attempt
from game.agent.rules.texts import filled
from game.agent.state import AdventureState
from game.content.ordiman.outcome import Check

ALREADY_TRIED = "Already tried. It would take sleep, or better odds."


@dataclass(frozen=True)
class Obstacle:
    key: str
    check: Check
    label: str
    again: bool = False

    def mark(self, agent: str) -> str:
        return f"{marks.TRIED}{self.key} {agent}"


def has_tried(state: AdventureState, obstacle: Obstacle, agent: str) -> bool:
    bonus_then = state.marks.get(obstacle.mark(agent))
    return bonus_then is not None and attempt(state, agent, obstacle.check).bonus <= bonus_then


def try_in_turn(gm: GameMaster, obstacle: Obstacle, agents: Sequence[str]) -> tuple[str, Result]:
    """Until one succeeds. Returns who tried last, and how it went."""
    state, last = gm.state, agents[0]
    for agent in agents:
        if agent not in state.party:
            continue
        last, tried = agent, attempt(state, agent, obstacle.check)
        if (result := checks.roll(gm, tried, filled(state, obstacle.label, agent))) != "failure":
            return agent, result
        if not obstacle.again:
            gm.mark(obstacle.mark(agent), tried.bonus)
        if obstacle.check.projection:
            sanity.fail_projection(gm, agent)
    return last, "failure"
