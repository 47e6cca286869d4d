"""What the scenario makes each ship worth, and how much of the battle is left."""

import math
from functools import cache
from typing import NamedTuple

from game.battle.ai.aims import DECISIVE, Aims
from game.battle.ai.difficulty import Difficulty
from game.battle.content.scenario import Escape, Hold, ShipGoal, Survive
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.scoring import holder_of, holds, with_prizes

_SMALL_FLEET = 16
_CLEAR_LEAD = 30
_LONG_GAME_TURNS = 4
_UNLIMITED_TURNS = 99
_STALEMATE_ROUNDS = 12


class Worth(NamedTuple):
    hits: tuple[float, ...]
    """The value of each point of damage that the ship can still take, the next one first."""
    capture: float

    @property
    def usual_hit(self) -> float:
        """Between the next point and the mean of them all, as an enemy that hits may go on to hit again."""
        return max(0.0, (self.hits[0] + sum(self.hits) / len(self.hits)) / 2)


@cache
def _hit_shares(hull: int, full_hull: int, credit: float) -> tuple[float, ...]:
    """The last point counts most and the Elite die next. `credit` is for those that do not destroy."""
    weights = [1.0, 0.7 * credit, *[0.5 * credit] * (full_hull - 2)][:full_hull]
    total = sum(weights)
    return tuple(weight / total for weight in reversed(weights[:hull]))


class ShipValues:
    """As the player to act sees them."""

    def __init__(self, state: BattleState, difficulty: Difficulty) -> None:
        setup, progress = state.setup, state.progress
        self._setup, self._difficulty = setup, difficulty
        self.side = setup.side_of(progress.to_act)
        self.turns_left = setup.rounds - progress.round if setup.rounds else _UNLIMITED_TURNS
        """Our own, after this one."""
        takes_turns = progress.order if state.ruleset.options.alternates else ()
        self.waiting = {player: waiting_ships(state, player) for player in takes_turns}
        """With alternating activation, each player's ships that are yet to be activated."""
        later = progress.order[progress.order.index(progress.turn_of) + 1 :]
        if state.ruleset.options.alternates:
            later = tuple(player for player, ships in self.waiting.items() if ships)
        self.enemy_follows = any(setup.side_of(player) != self.side for player in later)
        """Whether an enemy has yet to play in this round."""
        self._future = min(1.0, (self.turns_left + self.enemy_follows / 2) / _LONG_GAME_TURNS)
        self._ships_score = not setup.victory or setup.victory.ships_score
        self._goals = setup.objectives
        self._lasting = {setup.side_of(goal.player) for goal in self._goals if isinstance(goal, Survive)}
        self._escapes = [goal for goal in self._goals if isinstance(goal, Escape)]
        self.escapes = [goal for goal in self._escapes if setup.side_of(goal.player) == self.side]
        self.hides = self._lasting == {self.side} and setup.rounds is not None
        self.aims = Aims(state)
        has_finish = setup.rounds or self.aims.minds_score or (setup.victory and setup.victory.decisive_lead)
        self._scoring = holds(state) if has_finish and not self.hides else []
        """With no last round, and no score that wins, the score decides nothing."""
        self.holds: list[Hold] = [*self._scoring, *self.aims.zones]
        self._body = difficulty.body_worth if self.holds else 0.0
        # In a great fleet no ship would ever be the first to go in, if it reckoned on going in alone.
        company = min(1.0, _SMALL_FLEET / max(1, len(state.ships_of(progress.to_act)))) ** 0.6
        self.caution = difficulty.caution * self._wariness(state) * company

    def _wariness(self, state: BattleState) -> float:
        """A side that gains nothing by waiting must attack in the end."""
        progress = state.progress
        if not (self.turns_left or self.enemy_follows):
            return 0.0
        if self.hides:
            return 2.0
        if self._lasting - {self.side} or len(self._escapes) > len(self.escapes) or self.aims.is_pressed:
            return 0.3
        lead = self._lead(state)
        nerve = math.exp(self._difficulty.nerve * math.tanh(lead / _CLEAR_LEAD))
        if self._setup.rounds and lead > 0:
            return nerve
        elapsed = min(1.0, progress.round / (self._setup.rounds or _STALEMATE_ROUNDS))
        return nerve * (1 - elapsed * (0.4 if self.holds else 1))

    def _lead(self, state: BattleState) -> float:
        """Over the best rival, if the zones stay as they are for a while."""
        scores = state.progress.scores.copy()
        for hold in self._scoring:
            for zone in self._setup.zones_for(hold):
                if holder := holder_of(state, zone):
                    scores[holder] += hold.points * min(self.turns_left, 2)
        scores = with_prizes(state, scores)
        return scores[self.side] - max(
            (scores[side] for side in self._setup.sides if side != self.side), default=0
        )

    def agrees_with(self, other: "ShipValues") -> bool:
        """Whether both give every ship of a battle the same `worth`, if they are the same side's."""
        own, others = ((each._future, each._body, each.aims.fates) for each in (self, other))
        return own == others

    def worth(self, ship: Ship) -> Worth:
        fighting = self._future * (self._difficulty.fighting_worth * ship.cost + self._body) + 0.1
        bounty = ship.cost if self._ships_score else 0
        is_prize = self._setup.side_of(ship.fielded_by) != ship.side
        if_destroyed, if_captured = self._objective_worth(ship)
        whole = fighting + (0 if is_prize else bounty) + if_destroyed
        shares = _hit_shares(ship.hull, ship.spec.hull, min(1.0, 0.5 + 2 * self._future))
        health = sum(shares)
        hits = tuple([whole * share for share in shares])
        return self._with_aims(ship, Worth(hits, (bounty + 2 * fighting) * health + if_captured), shares)

    def _with_aims(self, ship: Ship, worth: Worth, shares: tuple[float, ...]) -> Worth:
        """An enemy may be worth sparing, but no ship of ours is thrown away."""
        if not (fate := self.aims.fates.get((ship.id, ship.side))):
            return worth
        hit, destroyed, captured = (
            max(0.0, -gain) if ship.side == self.side else gain
            for gain in (fate.hit, fate.destroyed, fate.captured)
        )
        hits = [each + destroyed * share for each, share in zip(worth.hits, shares, strict=True)]
        # The wreck is what counts, so the last point is worth no less on a ship that is already hurt.
        hits[-1] += destroyed * (1 - sum(shares))
        hits[0] += hit
        return Worth(tuple(hits), worth.capture + captured)

    def _objective_worth(self, ship: Ship) -> tuple[float, float]:
        """What the ship's owner loses beyond the ship, if it is destroyed and if it is captured."""
        destroyed = captured = 0.0
        for goal in self._goals:
            if isinstance(goal, ShipGoal) and goal.ship == ship.name:
                for_owner = self._setup.side_of(goal.player) == ship.side
                if goal.kind == "protect" and for_owner:
                    destroyed, captured = destroyed + DECISIVE, captured + DECISIVE
                elif goal.kind == "capture" and not for_owner:
                    captured += 2 * DECISIVE
                    destroyed -= DECISIVE if ship.side != self.side else 0
                elif goal.kind == "destroy":
                    destroyed += -DECISIVE if for_owner else DECISIVE
            elif isinstance(goal, Escape) and self._setup.side_of(goal.player) == ship.side:
                share = DECISIVE if goal.ship == ship.name else DECISIVE / 2 / (goal.count + 1)
                destroyed, captured = destroyed + share, captured + share
        return destroyed, captured
