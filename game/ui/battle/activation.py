"""Moving on, where ships are activated one at a time: done, hold, pass, or ending the round early."""

from game.battle.model.commands import Activate, End, Pass
from game.battle.model.ship import Ship
from game.battle.rules import legality
from game.battle.rules.order_of_play import waiting_ships
from game.battle.scripting.lessons import not_yet, set_step
from game.core.wording import counted
from game.ui.battle.controller import BattleController
from game.ui.battle.left_idle import names_of
from game.ui.battle.tools.base import Tool
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.turn_end import begin_turn_end
from game.ui.shell.dialogs import Answer, Message

UNDO_SECONDS = 2
"""How long play waits after a last order that could be taken back."""


def ship_to_hold(controller: BattleController) -> Ship | None:
    """One that is selected, and has yet to be given an order."""
    state, tool = controller.state, controller.tool
    is_choosing = state.ruleset.options.alternates and not state.progress.active and not set_step(state)
    return tool.ship if is_choosing and isinstance(tool, ShipTool) else None


def why_not_pass(controller: BattleController) -> str:
    if (step := set_step(controller.state)) and not (step.order and step.order.do == "pass"):
        return not_yet(step)
    return str(legality.objection(legality.check, controller.state, Pass()) or "")


class Activations:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self._went_on_after: object = None
        """A step. It goes on only once, so that a prompt can be backed out of."""
        self._waited = 0.0

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to decide. After an undo, the player ends that activation by hand."""
        controller = self._controller
        state, tool, step = controller.state, controller.tool, controller.session.battle.log.steps[-1]
        if not (state.ruleset.options.alternates and state.progress.stage == "turn"):
            return False
        if step is self._went_on_after or controller.is_answer_due or set_step(state):
            return False
        if not state.progress.active:
            return type(tool) is Tool and not waiting_ships(state, state.progress.to_act)
        if not any(event.dice_rolled for event in step) and (controller.has_undone or controller.referee):
            return False
        if isinstance(tool, ShipTool):
            return tool.is_finished
        return type(tool) is Tool  # the ship was lost

    def update(self, seconds: float) -> None:
        controller = self._controller
        if not self.is_over or controller.view.playback.is_behind:
            self._waited = 0
            return
        self._waited += seconds
        battle = controller.session.battle
        if self._waited >= UNDO_SECONDS * bool(battle.can_undo and battle.state.progress.active):
            self._went_on_after = battle.log.steps[-1]
            begin_turn_end(controller)

    def finish(self) -> None:
        """The main button, or its key."""
        controller, state = self._controller, self._controller.state
        waiting = waiting_ships(state, state.progress.to_act)
        if controller.tool.prompt or set_step(state):
            controller.end_turn()
        elif state.progress.active or not waiting or ship_to_hold(controller):
            self._end_activation(is_last=not waiting or waiting == [ship_to_hold(controller)])
        else:
            self._ask_to_end_round(waiting)

    def _end_activation(self, *, is_last: bool) -> None:
        """Holding a ship is a plain choice, so it asks only if an attack would go unused."""
        controller, tool, held = self._controller, self._controller.tool, ship_to_hold(self._controller)

        def end() -> None:
            if held and not is_last:
                controller.send(Activate(ship=held.id), End())
            else:
                begin_turn_end(controller)

        if (
            controller.app.settings.confirm_end_turn
            and isinstance(tool, ShipTool)
            and (targets := tool.in_reach)
        ):
            doing = "has done nothing, and can" if held else "can still"
            text = f"{tool.ship.name} {doing} attack {names_of(targets)}."
            answers = Answer("Keep playing"), Answer("Hold anyway" if held else "Done anyway", end, "primary")
            controller.app.push(Message(controller.app, "End its activation?", text, answers))
        else:
            end()

    def _ask_to_end_round(self, waiting: list[Ship]) -> None:
        """Whatever the settings say, and with the safe answer under Enter."""
        controller = self._controller
        text = (
            f"{counted(len(waiting), 'ship')} of yours would do nothing in this round: {names_of(waiting)}."
        )
        answers = [Answer("End my round", lambda: begin_turn_end(controller), "danger")]
        if not why_not_pass(controller):
            text += " Pass instead, and the other side goes before you choose."
            answers.append(Answer("Pass", lambda: controller.send(Pass())))
        answers.append(Answer("Keep playing", look="primary"))
        controller.app.push(Message(controller.app, "End your round early?", text, answers))
