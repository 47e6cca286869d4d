"""A campaign in play: the one way in for commands."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Self

from game.campaign.model.apply import apply
from game.campaign.model.commands import Command
from game.campaign.model.events import CampaignEvent, WarEnded
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState
from game.campaign.rules import legality
from game.campaign.rules.plan import Plan
from game.campaign.rules.seasons import open_war
from game.core.dice import DiceSource, new_seed
from game.core.logged_game import LoggedGame

Step = tuple[CampaignEvent, ...]


class CampaignGame(LoggedGame[CampaignState, Command, Plan, CampaignEvent]):
    _apply = staticmethod(apply)

    def __init__(self, setup: CampaignSetup, seed: int, steps: Iterable[Step] = ()) -> None:
        self.setup = setup
        super().__init__(seed, steps)

    @classmethod
    def start(cls, setup: CampaignSetup, seed: int | None = None) -> Self:
        game = cls(setup, new_seed() if seed is None else seed)
        game.carry_out(partial(open_war, game.state))
        return game

    @property
    def outcome(self) -> WarEnded | None:
        return self.state.outcome

    def _new_state(self) -> CampaignState:
        return CampaignState(self.setup)

    def _plan(self, command: Command) -> Plan:
        return legality.plan(self.state, command)

    def _resolve(self, plan: Plan, dice: DiceSource) -> Iterator[CampaignEvent]:
        for event in plan(dice):
            apply(self.state, event)
            yield event

    @property
    def _dice_rolled(self) -> int:
        return self.state.dice_rolled
