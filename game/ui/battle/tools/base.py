"""The tool in hand when nothing is selected, which the others build on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from game.battle.model.commands import Command, Pass
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating, why_not_now
from game.battle.rules import legality
from game.battle.rules.order_of_play import waiting_ships
from game.battle.scripting.lessons import set_step
from game.core.plane import Point
from game.session.session import Session
from game.ui.battle.cards import ship_card, terrain_card
from game.ui.battle.goals import own_player
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.system_cards import token_card
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.systems import token_at
from game.ui.battle.table.view import TableView
from game.ui.battle.tools.entering import link_under, structure_intent
from game.ui.kit import theme
from game.ui.kit.gui import Action
from game.ui.shell.app import App


class Controller(Protocol):
    """What a tool may ask of the `BattleController` that holds it."""

    app: App
    session: Session
    view: TableView

    @property
    def state(self) -> BattleState: ...

    @property
    def people(self) -> list[int]: ...

    def send(self, *commands: Command) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def select(self, *ship_ids: str) -> None: ...

    def take_up(self, tool: "Tool") -> None: ...

    def set_mode(self, mode: str) -> None: ...

    def choose_spot(self, verb: str, target: Ship) -> None: ...

    def send_in_turn(self, orders: Iterator[Sequence[Command]]) -> None: ...

    def shortcut(self, action: str) -> str: ...


@dataclass(frozen=True)
class Prompt:
    title: str
    text: str
    skip: Action | None = None
    can_cancel: bool = True


class Tool:
    """Made afresh whenever the battle changes, so it may keep what it works out."""

    can_box_select = True
    takes_orders = True

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.state = controller.state
        self.prompt: Prompt | None = None
        self.choices: list[Ship] = []
        """Ships to mark in the list, while a prompt asks for one."""
        self.moved: list[Ship] = []
        """Ships as an earlier answer has placed them, for the beacons to count."""
        if is_alternating(self.state):
            self.can_box_select = False

    @cached_property
    def hint(self) -> str:
        """What a click will do, for the foot of the screen."""
        if is_alternating(self.state):
            return self._activation_hint()
        ships = [ship for ship in self.state.ships_of(self.state.progress.to_act) if ship.where != "phased"]
        if any("moved" not in ship.deeds for ship in ships):
            return "Click a ship to give it orders, or drag a box round several."
        if any("attacked" not in ship.deeds for ship in ships):
            return "Every ship has moved. Click one to look for a target, or end the turn."
        return "Every ship has acted. End the turn."

    def _activation_hint(self) -> str:
        state, shortcut = self.state, self.controller.shortcut
        if step := set_step(state):
            return step.task or "Choose Continue."
        if state.progress.active or not waiting_ships(state, state.progress.to_act):
            return f"Nothing is left to do. Press {shortcut('end_turn')} to go on."
        or_pass = f", or pass ({shortcut('pass')})" if legality.is_legal(state, Pass()) else ""
        return f"Click a glowing ship to activate it{or_pass}. Nothing is spent until you give an order."

    def _taken_up_for(self, ship: Ship) -> Ship:
        """A carrier that has acted stands for the ships aboard that have not."""
        choices = (ship, *self.state.cargo_of(ship))
        return next((each for each in choices if not why_not_now(self.state, each)), ship)

    def intent(self, pointer: Pointer) -> Intent:
        if pointer.ship_id is None:
            if link := link_under(self.state, pointer.at):
                return structure_intent(self.state, link, self.controller.select)
            if token := token_at(self.state, pointer.at):
                return Intent(act=self.controller.select, card=token_card(self.state, token))
            board = self.state.board
            pieces = board.solid.touching(pointer.at, 0) or board.cover.touching(pointer.at, 0)
            return Intent(
                act=self.controller.select,
                terrain=pieces[:1],
                card=terrain_card(pieces[0]) if pieces else None,
            )
        ship = self.state.ship(pointer.ship_id)
        card = ship_card(self.state, ship, colour_of(self.state.setup, ship.player))
        if ship.player == self.state.progress.to_act and self.takes_orders:
            if reason := why_not_now(self.state, self._taken_up_for(ship)):
                card.note(f"{reason}.", theme.GOLD)
                return Intent(refusal=reason, card=card, auras=[ship])
            return Intent(act=lambda: self.pick(ship), selects=ship, card=card, auras=[ship])
        if is_alternating(self.state):
            is_done = ship.id != self.state.progress.active and ship not in waiting_ships(
                self.state, ship.player
            )
            card.note(f"It {'acts no more' if is_done else 'can still act'} in this round.", theme.GOLD)
        is_enemy = ship.side != self.state.setup.side_of(own_player(self.state, self.controller.people))
        if is_enemy:
            card.note(f"Shaded: where it can strike next. {self.controller.shortcut('threats')} shows all.")
        return Intent(card=card, reach_of=ship if is_enemy else None, auras=[ship])

    def is_spent(self) -> bool:
        """Whether what is selected has nothing left to do."""
        return False

    def pick(self, ship: Ship) -> None:
        """One of the player's ships was clicked, on the table or in the list."""
        ship = self._taken_up_for(ship)
        if reason := why_not_now(self.state, ship):
            self.controller.refuse(reason)
        else:
            self.controller.select(ship.id)

    def candidates(self) -> list[Ship]:
        """The ships that the next-target key goes through."""
        return [ship for ship in self.state.ships if ship.on_table]

    @property
    def further(self) -> list[Ship]:
        """The enemies that a click would move towards and attack. The next-target key comes to these last."""
        return []

    def landmarks(self) -> list[Point]:
        """The structures that it goes through after them."""
        return []

    def draw(self, pen: Pen) -> None:
        """What shows wherever the pointer is."""

    def marked(self) -> tuple[list[Ship], theme.Rgb]:
        """The ships that a click would act on."""
        return [ship for ship in self.choices if ship.on_table], theme.GOLD

    def placing(
        self, ghost: Ghost, command: Command, send: Callable[[Command], object] | None = None
    ) -> Intent:
        """For a command that puts a ship down where the pointer is."""
        if refusal := legality.objection(legality.check, self.state, command):
            return Intent(refusal=str(refusal), ghosts=[replace(ghost, fits=False)], label=str(refusal))
        return Intent(act=lambda: (send or self.controller.send)(command), ghosts=[ghost], is_turnable=True)


class WatchingTool(Tool):
    """For looking only."""

    can_box_select = False
    takes_orders = False

    def __init__(self, controller: Controller, hint: str) -> None:
        super().__init__(controller)
        self.hint = hint

    def pick(self, ship: Ship) -> None:
        """Nothing can be selected."""
