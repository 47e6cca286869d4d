"""Estimates of battles' odds, worked out a slice at a time before they are asked for, and their bar."""

import time
from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import chain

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
FEWEST_TO_TELL = 4
"""Trials. Fewer would mislead."""
_FIRST_LOOK = 8
"""Trials of a battle that is only on offer."""
_REMEMBERED = 40


class Trials:
    """Of one battle."""

    def __init__(self, state: CampaignState, battle: Setup) -> None:
        self.battle, self.estimate = battle, campaign_odds.Estimate()
        self.work = campaign_odds.estimating(state, self.estimate, trials=campaign_odds.TRIALS)


class Odds:
    def __init__(self) -> None:
        self.estimate = campaign_odds.Estimate()
        """Of the battle that the player is looking at."""
        self._known: deque[Trials] = deque(maxlen=_REMEMBERED)
        self._chosen: Sequence[Trials] = ()
        self._on_offer: Sequence[Trials] = ()

    def trials_of(self, state: CampaignState, front: Front, ships: Sequence[str] | None = None) -> Trials:
        """The same battle always gets the same ones. The front need not have been declared."""
        lineups = dict(state.lineups) if state.fronts[:1] == [front] else {}
        if state.stage == "muster" and ships is not None:
            lineups[state.to_act] = tuple(ships)
        # The trials may begin after the war has moved on.
        parts = {key: copy(value) for key, value in vars(state).items() if key != "setup"}
        supposed = replace(state, **parts)
        supposed.fronts, supposed.lineups = [front], lineups
        battle = battle_setup(supposed, front, likely_lineups(supposed, front))
        if not (found := next((each for each in self._known if each.battle == battle), None)):
            self._known.append(found := Trials(supposed, battle))
        return found

    def want(self, chosen: Sequence[Trials] = (), on_offer: Sequence[Trials] = ()) -> None:
        """The chosen are fought in full and in order, and then a few of each of those on offer."""
        self._chosen, self._on_offer = chosen, on_offer
        if chosen:
            self.estimate = chosen[0].estimate

    @property
    def _next(self) -> Trials | None:
        most = campaign_odds.TRIALS
        offers = [each for each in self._on_offer if each.estimate.trials < min(most, _FIRST_LOOK)]
        # One after another until each can be told, so that the first answers come soon, and then in turn.
        untold = (each for each in offers if each.estimate.trials < FEWEST_TO_TELL)
        unfinished = (each for each in self._chosen if each.estimate.trials < most)
        return next(
            chain(unfinished, untold), min(offers, key=lambda each: each.estimate.trials, default=None)
        )

    @property
    def is_working(self) -> bool:
        return self._next is not None

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while (trials := self._next) and time.perf_counter() < deadline:
            next(trials.work, None)

    def words(self, player: int) -> str:
        """No verdict rests on too few trials."""
        is_telling = self.estimate.trials >= min(FEWEST_TO_TELL, campaign_odds.TRIALS)
        return (self.estimate if is_telling else campaign_odds.Estimate()).words(player)

    def draw_bar(self, paint: Painter, rect: FRect, state: CampaignState, player: int) -> None:
        """A cell for each trial: the player's wins are solid, and the rest hollow."""
        estimate, row = self.estimate, Space(rect, gap=0)
        for trial in range(campaign_odds.TRIALS):
            cell = inset(row.left(rect.w / campaign_odds.TRIALS), 1, 0)
            if trial < estimate.wins[player]:
                paint.box(cell, colour_of(state, player), radius=2)
            else:
                paint.box(cell, theme.WELL, theme.BAD if trial < estimate.trials else theme.RAISED, radius=2)
