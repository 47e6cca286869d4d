"""A player who picks among legal commands at random."""

from random import Random

from game.battle.ai.player import Player, Thought
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import AutoPlace, Command, Emerge, End, Pass
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.steering import MoveSolver
from game.battle.rules.turn_end import returning_ship
from game.core.plane import Point, ahead

_CHANCE_TO_END_EARLY = 0.02
_CHANCE_TO_PASS = 0.3


class RandomPlayer(Player):
    """Its moves lean towards other ships, so that its games reach every rule."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def think(self, state: BattleState) -> Thought[Command]:
        if state.progress.stage == "deploy":
            return End() if legality.is_legal(state, End()) else AutoPlace()
        if (visit := state.progress.visit) and (link := state.setup.link_at(visit.structure)):
            return Emerge(ending=self._random.choice([None, *link.endings]))
        if legality.is_legal(state, Pass()) and self._random.random() < _CHANCE_TO_PASS:
            return Pass()
        ships = state.ships_of(state.progress.to_act)
        self._random.shuffle(ships)
        if self._random.random() > _CHANCE_TO_END_EARLY:
            for ship in ships:
                if command := self._order(state, ship):
                    return command
                yield
        return self._end(state)

    def _order(self, state: BattleState, ship: Ship) -> Command | None:
        by_kind: dict[type, list[Command]] = {}
        for aimed in legality.aimed_commands(state, ship):
            by_kind.setdefault(type(aimed), []).append(aimed)
        choices = [self._random.choice(commands) for commands in by_kind.values()]
        choices += legality.unaimed_commands(state, ship)
        choices += legality.entries(state, ship)
        wants_to_move = self._random.randrange(len(choices) + 1) == 0
        if wants_to_move and legality.can_move(state, ship):
            return MoveSolver(state, ship.id).towards(self._somewhere(state))
        return self._random.choice(choices) if choices else None

    def _somewhere(self, state: BattleState) -> Point:
        landmarks = [state.setup.table.centre, *(ship.at for ship in state.ships if ship.on_table)]
        landmarks += [state.setup.structure(link.structure).shape.centre for link in state.setup.links] * 4
        enemies = [ship.at for ship in state.ships if ship.on_table and ship.player != state.progress.to_act]
        landmark = self._random.choice(landmarks + 3 * enemies)
        return ahead(landmark, self._random.uniform(0, 360), self._random.uniform(0, 4))

    def _end(self, state: BattleState) -> End:
        returning = returning_ship(state)
        return End(
            heal=self._random.choice([None, *(ship.id for ship in legality.repairable(state))]),
            phase=self._random.choice([None, *(ship.id for ship in legality.phaseable(state))]),
            return_to=nearest_free_spot(state.board, self._somewhere(state), returning.radius)
            if returning
            else None,
        )
