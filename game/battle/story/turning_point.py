"""Which step decided the battle.

A side's *position* is its points and its fleet's strength. In a battle won on score, strength counts for
the share of the battle that is left to use it in. The lead over the best rival, on a logistic curve that
steepens towards the end, gives a side's *prospects*, from 0 to 1: so a swing counts most when the battle is
close and late, and hardly at all in a rout. The turning point is the step that raised the winner's
prospects most, of those after which it was never behind again. In a draw, it is the best step of a side
that was behind.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.model.events import Outcome
from game.battle.model.setup import Setup
from game.battle.story.moments import Moment

_SPREAD = 0.3
"""As the battle opens, a lead of this share of a fleet is worth prospects of about three in four."""
_LEAST_LEFT = 0.2
"""Keeps the last few orders from outweighing all the rest."""


@dataclass(frozen=True)
class Swing:
    step: int
    side: int
    lead_before: float
    lead_after: float
    gain: float
    """In the side's prospects."""


def _prospects(lead: float, spread: float) -> float:
    return (1 + math.tanh(lead / spread / 2)) / 2


def _swings(setup: Setup, moments: Sequence[Moment], outcome: Outcome, side: int) -> list[Swing]:
    first = next((step for step, moment in enumerate(moments) if step and moment.round), len(moments))
    fleet = max(1, moments[first - 1].strength.total() / len(setup.sides))
    points: Counter[int] = Counter()
    swings = []

    def lead(moment: Moment, rivals: list[int], left: float) -> float:
        def position(each: int) -> float:
            ships = moment.strength[each] + moment.at_stake[each]
            if outcome.reason == "objective":
                return ships
            return points[each] + ships * (left if outcome.reason == "score" else 1)

        return position(side) - max(map(position, rivals), default=0)

    for moment in moments[:first]:
        points.update(moment.earned)
    for step in range(first, len(moments)):
        before, left = moments[step - 1], (len(moments) - 1 - step) / (len(moments) - first)
        rivals = [each for each in setup.sides if each != side and each not in before.withdrawn]
        was = lead(before, rivals, left)
        points.update(moments[step].earned)
        now, spread = lead(moments[step], rivals, left), _SPREAD * fleet * math.sqrt(max(left, _LEAST_LEFT))
        swings.append(Swing(step, side, was, now, _prospects(now, spread) - _prospects(was, spread)))
    return swings


def _best(swings: Sequence[Swing], moments: Sequence[Moment]) -> Swing | None:
    """An order comes before the count at a round's end, which only pays for earlier ones."""
    gains = [swing for swing in swings if swing.gain > 0]
    orders = [each for each in gains if moments[each.step].blows or moments[each.step].ship]
    return max(orders or gains, key=lambda swing: swing.gain, default=None)


def deciding_swing(setup: Setup, moments: Sequence[Moment], outcome: Outcome) -> Swing | None:
    """None if the battle never began, or a draw was level throughout."""
    if outcome.winner is None:
        scores = moments[-1].scores
        level = [side for side in setup.sides if scores[side] == max(scores.values())]
        swings = [swing for side in level for swing in _swings(setup, moments, outcome, side)]
        return _best([swing for swing in swings if swing.lead_before < 0], moments)
    if not (swings := _swings(setup, moments, outcome, outcome.winner)):
        return None
    if outcome.reason == "objective":  # which may be won from behind
        return _best(swings, moments) or swings[-1]
    if moments[-1].conceded_by and swings[-1].lead_after <= 0:
        return swings[-1]
    last_behind = max((place for place, swing in enumerate(swings) if swing.lead_after < 0), default=-1)
    return _best(swings[last_behind + 1 :], moments) or _best(swings, moments) or swings[-1]
