"""A command that the rules have accepted, and what every rule needs."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar

from game.campaign.model.events import CampaignEvent, Rolled
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState, Stage
from game.core.dice import DiceSource
from game.core.errors import RefusalError

T = TypeVar("T")
Events = Iterable[CampaignEvent]
"""Each is applied before the next is asked for, so a rule reads the state as its last event left it."""
Plan = Callable[[DiceSource], Events]

_WAITING_FOR: dict[Stage, str] = {
    "turn": "That comes after the turns, when a battle is near.",
    "episode": "The agent has not come back yet.",
    "muster": "The turns are over, and a battle is near.",
    "battle": "A battle must be fought first.",
    "over": "The war is over.",
}


def certain(*events: CampaignEvent) -> Plan:
    return lambda _: events


def drawn(choices: Sequence[T], dice: DiceSource, purpose: str) -> Generator[CampaignEvent, None, T]:
    face = dice.roll(len(choices), purpose)
    yield Rolled(face=face)
    return choices[face - 1]


def require_stage(state: CampaignState, *stages: Stage) -> None:
    if state.stage not in stages:
        raise RefusalError(_WAITING_FOR[state.stage])


def own_ship(state: CampaignState, key: str) -> Warship:
    require_stage(state, "turn", "muster")
    ship = state.ships.get(key)
    if ship is None or ship.fate or ship.player != state.to_act:
        raise RefusalError("That is not one of your ships.")
    return ship
