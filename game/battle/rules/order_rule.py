"""What the rules know of an order to a ship. `content/orders.py` has its words, key and kind of target."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.battle.content.orders import ORDERS, OrderKind
from game.battle.content.ruleset import Ruleset
from game.battle.model.commands import ShipCommand
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.plan import Plan


@dataclass(frozen=True)
class OrderRule:
    """A rule's module lists these as its `ORDER_RULES`."""

    command: type[ShipCommand]
    plan: Callable[[BattleState, Any], Plan]
    check: Callable[[BattleState, Any], object] | None = None
    """Refuses exactly what `plan` does, for an order whose plan is slow to make."""
    is_offered: Callable[[BattleState, Ship], bool] = lambda state, ship: True
    """Whether the ship has its button. It must hold whenever an order with no target is legal."""
    targets: Callable[[BattleState, Ship], Iterable[Ship]] = lambda state, ship: ()
    """The ships worth checking it against. They must include every legal target."""
    is_meant_for: Callable[[Ship, Ship], bool] = lambda ship, other: other.side != ship.side
    """With no legal target, the player is told what is wrong with the nearest of these."""
    reach: Callable[[Ruleset], float] | None = None
    """In inches, if it is the same for every ship."""

    @cached_property
    def kind(self) -> OrderKind:
        return ORDERS[self.command.model_fields["do"].default]

    def given(self, **keys: str) -> ShipCommand:
        """The command, from its `ship` and its `target` if it takes one."""
        return self.command.model_validate(keys)
