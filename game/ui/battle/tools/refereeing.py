"""The referee's hand: placing, moving, damaging and removing any ship."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model.commands import (
    Command,
    RefereeAdd,
    RefereeAlter,
    RefereeClear,
    RefereeCount,
    RefereeMove,
)
from game.battle.model.ship import Ship
from game.battle.rules import legality
from game.ui.battle.cards import refusal_card, ship_card
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.system_cards import token_card
from game.ui.battle.table.systems import token_at
from game.ui.battle.tools.base import Controller, Tool
from game.ui.kit import theme
from game.ui.shell.dialogs import confirm

Act = Literal["play", "place", "move", "damage", "repair", "ready", "count", "remove"]
HINTS: dict[Act, str] = {
    "play": "Play by the rules.",
    "place": "Click to put a new ship down, and drag to set the heading.",
    "move": "Click any ship, then where it should go. This breaks its links.",
    "damage": "Click any ship to give it one point of damage.",
    "repair": "Click any ship to give it one point back.",
    "ready": "Click any ship to give it its move and attack again.",
    "count": "Click any ship to change the chosen counter.",
    "remove": "Click any ship to take it out of the battle, unscored, or a token.",
}


@dataclass
class Referee:
    spec: Spec
    act: Act = "play"
    player: int = 1
    rolls_by_hand: bool = False
    counter: str = ""
    change: int = -1


class RefereeTool(Tool):
    can_box_select = False

    def __init__(self, controller: Controller, referee: Referee, held: Ship | None = None) -> None:
        super().__init__(controller)
        self._referee, self._held = referee, held
        self.hint = HINTS[referee.act]

    def _alteration(self, ship: Ship) -> Command:
        if self._referee.act == "count":
            counter, change = self._referee.counter, self._referee.change
            return RefereeCount(ship=ship.id, counter=counter, value=ship.count(counter) + change)
        return RefereeAlter.model_validate({"do": f"referee_{self._referee.act}", "ship": ship.id})

    def pick(self, ship: Ship) -> None:
        if self._referee.act == "move":
            self.controller.take_up(RefereeTool(self.controller, self._referee, ship))
        elif self._referee.act != "place":
            self._alter(self._alteration(ship))

    def _alter(self, command: Command) -> None:
        """Asks first if it would put a side out, which undo cannot take back."""
        battle, send = self.controller.session.battle, partial(self.controller.send, command)
        trial = Battle(battle.setup, 0, battle.log.steps)
        if legality.is_legal(self.state, command) and any(event.is_barrier for event in trial.send(command)):
            confirm(
                self.controller.app,
                "Put a side out?",
                "That decides the battle for its owner, and cannot be undone.",
                "Do it",
                send,
            )
        else:
            send()

    def intent(self, pointer: Pointer) -> Intent:
        referee = self._referee
        if referee.act == "place":
            ghost = Ghost(referee.spec, referee.player, referee.player, pointer.at, pointer.heading or 0)
            return self.placing(
                ghost,
                RefereeAdd(player=referee.player, spec=referee.spec, at=pointer.at, heading=ghost.heading),
            )
        if self._held:
            ghost = Ghost.of(self._held, pointer.at, pointer.heading)
            return self.placing(ghost, RefereeMove(ship=self._held.id, to=pointer.at, heading=ghost.heading))
        if pointer.ship_id is None:
            if not (token := token_at(self.state, pointer.at)):
                return Intent()
            clear = partial(self.controller.send, RefereeClear(token=token.token))
            return Intent(act=clear if referee.act == "remove" else None, card=token_card(self.state, token))
        ship = self.state.ship(pointer.ship_id)
        if referee.act != "move" and (
            refusal := legality.objection(legality.plan, self.state, self._alteration(ship))
        ):
            return Intent(refusal=str(refusal), card=refusal_card(ship.name, str(refusal)))
        card = ship_card(self.state, ship, theme.REFEREE)
        card.title = f"{referee.act.title()} {ship.name}"
        return Intent(act=lambda: self.pick(ship), selects=ship if referee.act == "move" else None, card=card)
