"""Each agent gets one try at an obstacle, until something changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.adventure.content.outcome import Check
from game.adventure.model import flag_keys
from game.adventure.model.rolls import Result
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, psychosphere
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled

ALREADY_TRIED = "Already tried. It would take sleep, or better odds."


@dataclass(frozen=True)
class Obstacle:
    key: str
    check: Check
    label: str
    again: bool = False
    focus: str | None = None

    def mark(self, agent: str) -> str:
        return f"{flag_keys.TRIED}{self.key} {agent}"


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
        result = checks.roll(gm, tried, filled(state, obstacle.label, agent, obstacle.focus))
        if result == "failure" and not obstacle.again:
            gm.mark(obstacle.mark(agent), tried.bonus)
        psychosphere.follow_up(gm, agent, obstacle.check, result)
        if result != "failure":
            return agent, result
    return last, "failure"
