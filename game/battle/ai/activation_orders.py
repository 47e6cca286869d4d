"""One activation: which ship goes now, or whether to pass, and then that ship's orders."""

from collections.abc import Iterator

from game.battle.ai.end_of_turn import end_turn
from game.battle.ai.player import Thought
from game.battle.ai.turn_orders import Commands, TurnOrders
from game.battle.ai.turn_plan import TurnPlan
from game.battle.model.commands import End, Move, Pass
from game.battle.rules.turn_end import ends_turn

_PER_DIE_SIDE, _HELD_BACK = 0.02, 0.3
"""With nothing to attack, the sturdiest ship goes first, and rams and boarders wait for a target."""


class ActivationOrders(TurnOrders):
    def __init__(self, plan: TurnPlan) -> None:
        super().__init__(plan)
        self._chosen: int | None = None

    def _fleet(self) -> Iterator[int]:
        return (row for row in super()._fleet() if row == self._chosen)

    def commands(self) -> Commands:
        plan, arrays, active = self._plan, self._arrays, self._state.progress.active
        ready = [
            row
            for row in self._planner.fleet()
            if arrays.ships[row].id == active or (arrays.waiting[row] and not active)
        ]
        urgencies = yield from self._draft(ready)
        if not active:
            yield from self._go_inside()
            if max(urgencies.values(), default=0) < plan.difficulty.hurry:
                yield from self._if_legal(Pass())
        for row in sorted(urgencies, key=urgencies.__getitem__, reverse=True):
            if self._state.progress.active not in (None, self._ship(row).id):
                continue
            self._chosen = row
            yield from self._activate(row)
            is_worth_waiting = len(ready) > 1 and (arrays.waiting & arrays.hostile).any()
            if is_worth_waiting and not self._state.progress.active and self._ship(row).on_table:
                yield from self._if_legal(Move(ship=self._ship(row).id, to=self._ship(row).at))
        yield (yield from end_turn(plan)) if ends_turn(self._state) else End()

    def _draft(self, ready: list[int]) -> Thought[dict[int, float]]:
        """Plans the rest of the round, and says what each ship stands to lose by waiting."""
        plan, arrays = self._plan, self._arrays
        for row in (arrays.on_table & (arrays.side == arrays.values.side)).nonzero()[0].tolist():
            if row not in ready:
                plan.review(row)
                yield
        urgencies = {}
        for sweep in range(plan.difficulty.passes):
            if sweep:
                plan.prioritise()
            for row in ready:
                self._decide(row)
                urgencies[row] = self._urgency(row)
                yield
        return urgencies

    def _urgency(self, row: int) -> float:
        """Its attack, which may be gone later: the more so if the ship or its target may not stay."""
        plan, arrays, ship = self._plan, self._arrays, self._ship(row)
        habit = _PER_DIE_SIDE * ship.spec.die - _HELD_BACK * (ship.spec.ram + ship.spec.boarding)
        if not (attack := plan.intents[row].blow):
            return habit
        plan.planned_damage.remove(row, attack)
        values = plan.planned_damage.capture if attack.captures else plan.planned_damage.hit
        gain = attack.chance * float(values[attack.target]) - attack.recoil
        plan.planned_damage.add(row, attack)
        fleeting = bool(arrays.waiting[attack.target]) + (ship.hull == 1)
        return habit + gain * (1 + plan.difficulty.fleeting * fleeting)

    def _activate(self, row: int) -> Commands:
        yield from self._leave()
        if self._ship(row).host:
            yield from self._settle_boardings()
            self._options.pop(row, None)
        if not self._planner.is_active(row):
            return
        # The others' attacks may never be made, so it takes the best target for itself.
        for other in self._plan.intents.keys() - {row}:
            self._plan.call_off_attack(other)
        self._decide(row)
        yield from self._go(row, only_to_attack=True)
        yield from self._attack()
        yield from self._regroup()
