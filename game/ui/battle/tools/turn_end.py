"""The prompts for end-of-turn abilities. Each adds its answer to one End command."""

from dataclasses import replace

from game.battle.content.effects import Action
from game.battle.model.commands import Command, End
from game.battle.model.ship import Ship
from game.battle.preview.facing import guarded_heading
from game.battle.preview.move_preview import threats_to
from game.battle.rules import legality
from game.battle.rules.abilities import likelihood
from game.battle.rules.turn_end import check_phase, check_repair, returning_ship
from game.core.wording import counted
from game.ui.battle.cards import Card, Chance, refusal_card
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.marks import draw_intent
from game.ui.battle.table.pen import Pen
from game.ui.battle.tools.base import Controller, Prompt, Tool
from game.ui.kit import theme


def _ability_name(ship: Ship, action: Action) -> str:
    """Its design's, if that is where the power comes from."""
    return next((each for each in ship.abilities if action in each.own), ship.faction.ability).name


class ReturnTool(Tool):
    hint = "Click any free spot, and drag to set the heading."
    can_box_select = False

    def __init__(self, controller: Controller, ship: Ship) -> None:
        super().__init__(controller)
        self._ship = ship
        text = f"{ship.name} returns now, wherever you like."
        self.prompt = Prompt(
            _ability_name(ship, "phase"), text, can_cancel=self.state.progress.stage == "turn"
        )

    def intent(self, pointer: Pointer) -> Intent:
        there, heading = replace(self._ship, at=pointer.at), pointer.heading
        if heading is None and self.state.effects.mind_arcs:
            heading = guarded_heading(self.state, there, threats_to(self.state, there))
        ghost = Ghost.of(there, pointer.at, heading)
        intent = self.placing(ghost, End(return_to=pointer.at, heading=ghost.heading), self._answer)
        intent.moved = [] if intent.refusal else [there]
        return intent

    def pick(self, ship: Ship) -> None:
        """There is no ship to choose."""

    def _answer(self, command: Command) -> None:
        if isinstance(command, End):
            _ask_repair(self.controller, command)


class _ChoosingTool(Tool):
    hint = "Click a marked ship, on the table or in the list."
    action: Action
    can_box_select = False

    def __init__(self, controller: Controller, ships: list[Ship], so_far: End, text: str) -> None:
        super().__init__(controller)
        self.choices, self._so_far = ships, so_far
        if so_far.return_to and (returning := returning_ship(self.state)):
            self.moved = [replace(returning, at=so_far.return_to)]
        self.prompt = Prompt(_ability_name(ships[0], self.action), text, skip=lambda: self._answer(None))

    def _card(self, ship: Ship) -> Card:
        """Raises if the ship cannot be chosen."""
        raise NotImplementedError

    def _answer(self, ship_id: str | None) -> None:
        raise NotImplementedError

    def draw(self, pen: Pen) -> None:
        so_far, ship = self._so_far, returning_ship(self.state)
        if ship and so_far.return_to:
            returning = Intent(
                ghosts=[Ghost.of(ship, so_far.return_to, so_far.heading)], label=f"{ship.name} returns here"
            )
            draw_intent(pen, self.controller.view, returning)

    def candidates(self) -> list[Ship]:
        return [ship for ship in self.choices if ship.on_table]

    def intent(self, pointer: Pointer) -> Intent:
        if pointer.ship_id is None:
            return Intent()
        ship = self.state.ship(pointer.ship_id)
        if refusal := legality.objection(self._card, ship):
            return Intent(refusal=str(refusal), card=refusal_card(ship.name, str(refusal)))
        return Intent(act=lambda: self._answer(ship.id), card=self._card(ship))

    def pick(self, ship: Ship) -> None:
        if refusal := legality.objection(self._card, ship):
            self.controller.refuse(str(refusal))
        else:
            self._answer(ship.id)


class RepairTool(_ChoosingTool):
    action = "repair"

    def _card(self, ship: Ship) -> Card:
        share = likelihood(check_repair(self.state, ship.id)[1].chance)
        gain = "its Elite die" if ship.dice < 2 else "a hardpoint"
        chances = [
            Chance(f"It regains {gain}", share, theme.GOOD),
            Chance("Nothing happens", 1 - share, theme.MUTED),
        ]
        return Card(f"Repair {ship.name}", theme.GOOD, [chance for chance in chances if chance.share])

    def _answer(self, ship_id: str | None) -> None:
        _ask_phase(self.controller, self._so_far.model_copy(update={"heal": ship_id}))


class PhaseTool(_ChoosingTool):
    action = "phase"

    def _card(self, ship: Ship) -> Card:
        check_phase(self.state, ship.id)
        card = Card(f"Phase out {ship.name}", theme.REFEREE)
        card.note("Until it returns it cannot act, be hit or hold a beacon.")
        return card

    def _answer(self, ship_id: str | None) -> None:
        self.controller.send(self._so_far.model_copy(update={"phase": ship_id}))


def begin_turn_end(controller: Controller) -> None:
    if ship := returning_ship(controller.state):
        controller.take_up(ReturnTool(controller, ship))
    else:
        _ask_repair(controller, End())


def _ask_repair(controller: Controller, so_far: End) -> None:
    if ships := legality.repairable(controller.state):
        text = f"Try to repair one ship. You have {counted(len(ships), 'damaged ship')}."
        controller.take_up(RepairTool(controller, ships, so_far, text))
    else:
        _ask_phase(controller, so_far)


def _ask_phase(controller: Controller, so_far: End) -> None:
    if ships := legality.phaseable(controller.state):
        controller.take_up(
            PhaseTool(controller, ships, so_far, "You may phase one ship out, to return wherever you like.")
        )
    else:
        controller.send(so_far)
