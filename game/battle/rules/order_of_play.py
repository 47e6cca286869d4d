"""Who acts next: whole fleets in turn, or one ship at a time."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from itertools import chain, zip_longest

from game.battle.model import events as ev
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import triggers
from game.battle.rules.plan import Events
from game.battle.rules.scoring import score_zones
from game.battle.rules.victory import call_time, is_last_round


def takes_turns(state: BattleState, player: int) -> bool:
    """Where the battle cannot end, even a player with no ships keeps their turn."""
    return player not in state.progress.withdrawn and (not state.setup.victory or state.has_ships(player))


def later_players(state: BattleState) -> list[int]:
    order = state.progress.order
    return [each for each in order[order.index(state.progress.turn_of) + 1 :] if takes_turns(state, each)]


class OrderOfPlay(ABC):
    """A player's turn is all that they do in a round. End-of-turn abilities come as it ends."""

    @abstractmethod
    def after_turn(self, state: BattleState) -> Events:
        """The turn is over, or the last fleet is deployed."""

    @abstractmethod
    def is_last_turn(self, state: BattleState) -> bool:
        """Whether the battle ends with this one."""

    def before_order(self, state: BattleState, ship: Ship) -> tuple[ev.BattleEvent, ...]:
        """What a ship's being given an order means for the order of play."""
        return ()

    def interruption(self, state: BattleState) -> ev.BattleEvent | None:
        """What `End` now leads to, if the player has more of their turn to come."""
        return None


class WholeFleets(OrderOfPlay):
    def next_turn(self, state: BattleState) -> ev.TurnBegan | None:
        progress = state.progress
        if progress.stage != "deploy" and (later := later_players(state)):
            return ev.TurnBegan(player=later[0], round=progress.round)
        if is_last_round(state):
            return None
        first = next((player for player in progress.order if takes_turns(state, player)), progress.turn_of)
        return ev.TurnBegan(player=first, round=progress.round + 1)

    def is_last_turn(self, state: BattleState) -> bool:
        return self.next_turn(state) is None

    def after_turn(self, state: BattleState) -> Events:
        if turn := self.next_turn(state):
            side = state.setup.side_of(turn.player)
            first_of_round = state.progress.latest_round.get(side) != turn.round
            yield turn
            if first_of_round:
                yield from score_zones(state, side)
        else:
            yield from call_time(state)


def waiting_ships(state: BattleState, player: int) -> list[Ship]:
    """Those that the player has yet to activate in this round."""
    if player in state.progress.finished:
        return []
    return [
        ship
        for ship in state.ships_of(player)
        if ship.deeds.isdisjoint(("activated", "captured"))
        and (state.ship(ship.carrier) if ship.carrier else ship).on_table
    ]


def waiting_by_side(state: BattleState) -> Counter[int]:
    return Counter(ship.side for player in state.setup.players for ship in waiting_ships(state, player))


def _has_more_to_do(state: BattleState, player: int) -> bool:
    """Losing the last ship that was yet to act does not cost a player their end-of-turn abilities."""
    if player in state.progress.finished or not takes_turns(state, player):
        return False
    if waiting_ships(state, player) or triggers(state, player, "phase"):
        return True
    may_repair = bool(triggers(state, player, "repair"))
    return any(ship.where == "phased" or (may_repair and ship.is_damaged) for ship in state.ships_of(player))


def sides_next_round(state: BattleState, scores: Mapping[int, int]) -> list[int]:
    """The lowest score goes first, and level sides take turns to."""
    sides = list(dict.fromkeys(map(state.setup.side_of, state.progress.order)))
    return sorted(sides[1:] + sides[:1], key=lambda side: scores[side]) if state.progress.round else sides


class Alternating(OrderOfPlay):
    def before_order(self, state: BattleState, ship: Ship) -> tuple[ev.BattleEvent, ...]:
        return () if state.progress.active else (ev.Activated(ship=ship.id),)

    def next_activation(self, state: BattleState) -> ev.ActivationBegan | None:
        """Round the table, and back to the same player if nobody else has more to do."""
        order = state.progress.order
        after = order.index(state.progress.turn_of) + 1
        player = next((each for each in order[after:] + order[:after] if _has_more_to_do(state, each)), None)
        return ev.ActivationBegan(player=player) if player else None

    def interruption(self, state: BattleState) -> ev.BattleEvent | None:
        progress = state.progress
        goes_on = progress.stage == "turn" and progress.active and waiting_ships(state, progress.turn_of)
        return self.next_activation(state) if goes_on else None

    def is_last_turn(self, state: BattleState) -> bool:
        progress = state.progress
        others = (player for player in progress.order if player != progress.turn_of)
        return progress.round == state.setup.rounds and not any(_has_more_to_do(state, p) for p in others)

    def after_turn(self, state: BattleState) -> Events:
        progress = state.progress
        if progress.stage != "deploy":
            yield ev.TurnEnded(player=progress.turn_of)
            if following := self.next_activation(state):
                yield following
                return
            for side in state.setup.sides:
                yield from score_zones(state, side)
        if is_last_round(state):
            yield from call_time(state)
            return
        order = self._next_order(state)
        yield ev.RoundBegan(round=progress.round + 1, order=order)
        playing = [player for player in order if takes_turns(state, player)] or [progress.turn_of]
        yield ev.ActivationBegan(player=next((p for p in playing if _has_more_to_do(state, p)), playing[0]))

    def _next_order(self, state: BattleState) -> tuple[int, ...]:
        """Allies are kept apart."""
        progress, side_of = state.progress, state.setup.side_of
        sides = sides_next_round(state, progress.scores)
        teams = ([player for player in progress.order if side_of(player) == side] for side in sides)
        return tuple(filter(None, chain.from_iterable(zip_longest(*teams))))


WHOLE_FLEETS, ALTERNATING = WholeFleets(), Alternating()
_ORDERS: dict[str, OrderOfPlay] = {"whole_fleets": WHOLE_FLEETS, "alternating": ALTERNATING}


def order_of_play(state: BattleState) -> OrderOfPlay:
    return _ORDERS[state.ruleset.options.order_of_play]
