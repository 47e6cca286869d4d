"""The estimate of a battle's odds, worked out a slice at a time, and its bar."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.session import campaign_odds
from game.ui.campaign.controller import THINKING_SECONDS
from game.ui.campaign.parts import colour_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter


class Odds:
    def __init__(self) -> None:
        self.estimate = campaign_odds.Estimate()
        self._about: object = None
        self._work: Iterator[None] | None = None

    def ask(self, state: CampaignState, front: Front, ships: Sequence[str] | None = None) -> None:
        """Starts again only if the battle would be another. The front need not have been declared."""
        lineups = dict(state.lineups) if state.fronts[:1] == [front] else {}
        if state.stage == "muster" and ships is not None:
            lineups[state.to_act] = tuple(ships)
        about = front, lineups, dict(state.ships), dict(state.holders), set(state.forts), state.signal
        if about != self._about:
            self._about, self.estimate = about, campaign_odds.Estimate()
            supposed = replace(state, fronts=[front], lineups=lineups, ships=dict(state.ships))
            self._work = campaign_odds.estimating(supposed, self.estimate, trials=campaign_odds.TRIALS)

    def stop(self) -> None:
        if self._work:
            self._about = self._work = None

    @property
    def is_working(self) -> bool:
        return self._work is not None

    def work(self) -> None:
        deadline = time.perf_counter() + THINKING_SECONDS
        for _ in self._work or ():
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
