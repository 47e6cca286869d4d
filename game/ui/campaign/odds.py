"""The estimate of a battle's odds, worked out a slice at a time, and its bar."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.battle.model.setup import Setup
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.preview.strength import likely_lineups
from game.campaign.rules.battle_setup import battle_setup
from game.session import campaign_odds
from game.ui.campaign.parts import colour_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_SECONDS_A_FRAME = 0.025
"""Nothing moves meanwhile, so half the usual frames will do."""


class Odds:
    def __init__(self) -> None:
        self.estimate = campaign_odds.Estimate()
        self._asked: object = None
        self._battle: Setup | None = None
        self._work: Iterator[None] | None = None
        self._is_wanted = False

    def ask(self, state: CampaignState, front: Front, ships: Sequence[str] | None = None) -> None:
        """Starts again only if the battle would be another. The front need not have been declared."""
        self._is_wanted, lineups = True, dict(state.lineups) if state.fronts[:1] == [front] else {}
        if state.stage == "muster" and ships is not None:
            lineups[state.to_act] = tuple(ships)
        asked = front, lineups, dict(state.ships), dict(state.holders), set(state.forts), state.signal
        if asked == self._asked:
            return
        self._asked, supposed = (
            asked,
            replace(state, fronts=[front], lineups=lineups, ships=dict(state.ships)),
        )
        if (battle := battle_setup(supposed, front, likely_lineups(supposed, front))) != self._battle:
            self._battle, self.estimate = battle, campaign_odds.Estimate()
            self._work = campaign_odds.estimating(supposed, self.estimate, trials=campaign_odds.TRIALS)

    def rest(self) -> None:
        """It goes on from where it was, if the same battle is asked about again."""
        self._is_wanted = False

    @property
    def is_working(self) -> bool:
        return self._is_wanted and self._work is not None

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        if self._is_wanted and self._work:
            for _ in self._work:
                if time.perf_counter() > deadline:
                    return
            self._work = None

    def draw_bar(self, paint: Painter, rect: FRect, state: CampaignState, player: int) -> None:
        """A cell for each trial: the player's wins are solid, and the rest hollow."""
        estimate, row = self.estimate, Space(rect, gap=0)
        for trial in range(campaign_odds.TRIALS):
            cell = inset(row.left(rect.w / campaign_odds.TRIALS), 1, 0)
            if trial < estimate.wins[player]:
                paint.box(cell, colour_of(state, player), radius=2)
            else:
                paint.box(cell, theme.WELL, theme.BAD if trial < estimate.trials else theme.RAISED, radius=2)
