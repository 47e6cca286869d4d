"""One activation: which ship goes now, or whether to pass, and then that ship's orders."""

from collections.abc import Iterator

from game.battle.ai.end_of_turn import end_turn
from game.battle.ai.standing_fleet import StandingFleet
from game.battle.ai.turn_orders import Commands, TurnOrders
from game.battle.ai.turn_plan import TurnPlan
from game.battle.model.commands import Activate, End, Pass
from game.battle.rules.turn_end import ends_turn

_HELD_BACK = 0.3
"""With nothing to attack, rams and boarders wait for a target."""
_MAY_MOVE_AWAY = 0.6
"""How much more pressing an attack is if its target has yet to act."""


class ActivationOrders(TurnOrders):
    def __init__(self, plan: TurnPlan) -> None:
        super().__init__(plan)
        self._chosen: list[int] = []
        """The one ship, once it is known."""

    def _fleet(self) -> Iterator[int]:
        return filter(self._planner.is_active, self._chosen)

    def commands(self) -> Commands:
        plan, arrays, active = self._plan, self._arrays, self._state.progress.active
        ready = [
            row
            for row in self._planner.fleet()
            if arrays.ships[row].id == active or (arrays.waiting[row] and not active)
        ]
        urgencies = self._urgencies(ready)
        if not active:
            yield from self._go_inside()
            if max(urgencies.values(), default=0) < plan.difficulty.hurry:
                yield from self._if_legal(Pass())
        for row in sorted(urgencies, key=urgencies.__getitem__, reverse=True):
            if self._state.progress.active not in (None, self._ship(row).id):
                continue
            self._chosen = [row]
            yield from self._activate(row)
            is_worth_waiting = len(ready) > 1 and (arrays.waiting & arrays.hostile).any()
            if is_worth_waiting and not self._state.progress.active and self._ship(row).on_table:
                yield from self._if_legal(Activate(ship=self._ship(row).id))
        yield (yield from end_turn(plan)) if ends_turn(self._state) else End()

    def _urgencies(self, ready: list[int]) -> dict[int, float]:
        """Roughly what each ship stands to lose by waiting. Planning them all in full chooses no better."""
        plan, arrays = self._plan, self._arrays
        counted = arrays.on_table & (arrays.side == arrays.values.side)
        counted[ready] = True
        fleet = StandingFleet(plan, counted.nonzero()[0])
        fleet.count_in()
        plan.prioritise()
        attacks = fleet.best_attacks()
        return {row: self._habit(row) + self._pressing(row, attacks.get(row)) for row in ready}

    def _habit(self, row: int) -> float:
        difficulty, spec = self._plan.difficulty, self._ship(row).spec
        habit = difficulty.sturdy_first * spec.die - _HELD_BACK * (spec.ram + spec.boarding)
        if difficulty.threatened_first and (intent := self._plan.intents.get(row)):
            pressure = float(intent.pressure @ self._arrays.waiting[intent.enemies])
            habit += difficulty.threatened_first * pressure ** (1 / difficulty.enemy_focus)
        return habit

    def _pressing(self, row: int, attack: tuple[int, float] | None) -> float:
        """An attack may be gone later: the more so if the ship or its target may not stay."""
        if not attack:
            return 0.0
        target, gain = attack
        last_chance = self._plan.difficulty.last_chance * (self._ship(row).hull == 1)
        return gain * (1 + _MAY_MOVE_AWAY * bool(self._arrays.waiting[target]) + last_chance)

    def _activate(self, row: int) -> Commands:
        yield from self._leave()
        if self._ship(row).host:
            yield from self._settle_boardings()
            self._options.pop(row, None)
        if not self._planner.is_active(row):
            return
        may_dock = self._ship(row).spec.die == self._state.ruleset.carriers.cargo_die
        # A plain move is made at once, which spares `_regroup` planning it again.
        yield from self._go(row, only_to_attack=self._decide(row).tactic != "move" or may_dock)
        yield from self._attack()
        yield from self._regroup()
