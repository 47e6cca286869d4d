"""One activation: which ship goes now, or whether to pass, and then that ship's orders."""

from collections.abc import Iterator

from game.battle.ai.end_of_turn import end_turn
from game.battle.ai.player import Thought
from game.battle.ai.turn_orders import Commands, TurnOrders
from game.battle.ai.turn_plan import TurnPlan
from game.battle.model.commands import End, Move, Pass
from game.battle.rules import legality
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.turn_end import ends_turn


class ActivationOrders(TurnOrders):
    def __init__(self, plan: TurnPlan) -> None:
        super().__init__(plan)
        self._chosen: int | None = None

    def _fleet(self) -> Iterator[int]:
        return (row for row in super()._fleet() if row == self._chosen)

    def commands(self) -> Commands:
        state, plan = self._state, self._plan
        active = state.progress.active
        ships = [state.ship(active)] if active else waiting_ships(state, state.progress.to_act)
        rows = [self._arrays.row[ship.id] for ship in ships]
        urgencies = yield from self._draft(rows)
        if (
            not active
            and max(urgencies.values(), default=0) < plan.difficulty.hurry
            and legality.is_legal(state, Pass())
        ):
            yield Pass()
        for row in sorted(urgencies, key=urgencies.__getitem__, reverse=True):
            self._chosen = row
            yield from self._activate(row)
            if self._state.progress.active:
                break
        yield (yield from end_turn(plan)) if ends_turn(self._state) else End()

    def _draft(self, rows: list[int]) -> Thought[dict[int, float]]:
        plan, arrays = self._plan, self._arrays
        for row in (arrays.on_table & (arrays.side == arrays.values.side)).nonzero()[0].tolist():
            if row not in rows:
                plan.review(row)
                yield
        urgencies = {}
        for row in self._planner.fleet():
            if row in rows:
                before = plan.exchange()
                self._decide(row)
                urgencies[row] = plan.exchange() - before - 0.01 * arrays.ships[row].cost
                yield
        return urgencies

    def _activate(self, row: int) -> Commands:
        yield from self._leave()
        if self._ship(row).host:
            yield from self._settle_boardings()
            self._options.pop(row, None)
        if self._planner.is_active(row):
            self._decide(row)
        yield from self._advance_chosen(row)
        yield from self._attack()
        yield from self._regroup()
        ship = self._ship(row)
        if not self._state.progress.active and ship.on_table:
            yield from self._if_legal(Move(ship=ship.id, to=ship.at))

    def _advance_chosen(self, row: int) -> Commands:
        yield from self._go(row, only_to_attack=True)
