"""Running the computer's turns between frames, and showing its hints."""

import time

from game.battle.content.orders import ORDERS
from game.battle.model import commands as cmd
from game.battle.preview.readiness import is_alternating
from game.battle.rules.turn_end import returning_ship
from game.battle.scripting.lessons import not_yet, set_step
from game.core.errors import OrtusError
from game.session.bots import BotError
from game.ui.battle.controller import BattleController
from game.ui.battle.pointing import Pointing
from game.ui.battle.table.volley import MOST_SHIPS_IN_STEP
from game.ui.shell.dialogs import Answer, Message

_THINKING_SECONDS = 0.008


class ComputerHelp:
    def __init__(self, controller: BattleController, pointing: Pointing) -> None:
        self._controller, self._pointing = controller, pointing
        self._wants_hint = False
        self._is_hurried = False
        self._bot_error: Message | None = None

    @property
    def is_working(self) -> bool:
        return self._wants_hint or self._controller.is_computer_playing

    def hurry(self) -> None:
        """Show the rest of the computer's turn with no animation."""
        self._is_hurried = self._controller.is_computer_playing

    def ask_for_hint(self) -> None:
        controller = self._controller
        if (step := set_step(controller.state)) and not step.order:
            controller.app.toast(step.task or "Choose Continue.")
        else:
            self._wants_hint = not controller.state.progress.outcome

    def toggle_hand_over(self) -> None:
        computer_seats, takes_back = self._controller.computer_seats, self._controller.may_take_back
        if (step := set_step(self._controller.state)) and not takes_back:
            self._controller.refuse(not_yet(step))
            return
        (computer_seats.hand_back if takes_back else computer_seats.take_over_turn)()
        self._controller.select()

    @property
    def _is_armada_shown(self) -> bool:
        """Whether the table has come to the turn of a computer that has many ships."""
        state, shown = self._controller.state, self._controller.view.playback.state.progress
        return (
            self._controller.is_computer_playing
            and (shown.round, shown.to_act) == (state.progress.round, state.progress.to_act)
            and len(state.ships_of(shown.to_act)) > MOST_SHIPS_IN_STEP
            and not is_alternating(state)
        )

    def update(self) -> None:
        if self._bot_error not in self._controller.app.scenes:
            self._play()
        self._controller.view.playback.expects_more = self._is_armada_shown

    def _play(self) -> None:
        controller, playback = self._controller, self._controller.view.playback
        if not controller.is_computer_playing:
            self._is_hurried = False
            self._wants_hint &= not controller.state.progress.visit  # or it would give the episode away
            if self._wants_hint and (command := controller.computer_seats.think(_THINKING_SECONDS)):
                self._wants_hint = False
                controller.app.toast(f"The captain would {self._show(command)}.")
            return
        self._wants_hint = False
        deadline, player = time.perf_counter() + _THINKING_SECONDS, controller.state.progress.to_act
        scene = controller.app.scene
        runs_ahead = self._is_hurried or self._is_armada_shown
        while (
            controller.is_computer_playing
            and controller.state.progress.to_act == player
            and controller.app.scene is scene
            and not controller.is_answer_due
        ):
            if time.perf_counter() > deadline or (playback.is_behind and not runs_ahead):
                break
            if command := self._think(deadline - time.perf_counter()):
                controller.send(command)
                if self._is_hurried:
                    playback.skip()

    def _think(self, seconds: float) -> cmd.Command | None:
        """A mod's episode that breaks in play must not leave the battle waiting for good."""
        try:
            return self._controller.computer_seats.think(seconds)
        except BotError as error:
            app, seats = self._controller.app, self._controller.computer_seats
            text = f"{error}\n\nNothing is lost. Mend the bot and reload it, or let the computer play on."
            answers = (Answer("Let the computer play"), Answer("Reload the bot", seats.reload_bot, "primary"))
            self._bot_error = Message(app, "The bot has stopped", text, answers)
            app.push(self._bot_error)
            return None
        except OrtusError as error:
            if not self._controller.state.progress.visit:
                raise
            app = self._controller.app
            app.push(Message(app, "The episode could not be played", str(error)))
            return cmd.Emerge()

    def _show(self, command: cmd.Command) -> str:
        """Leaves the order lined up, so that Enter gives it, and puts it in words."""
        controller, state = self._controller, self._controller.state
        if isinstance(command, cmd.End):
            return self._describe_end(command)
        if isinstance(command, cmd.Pass):
            return f"pass. {controller.shortcut('pass')} does it"
        if isinstance(command, cmd.Activate):
            controller.select(command.ship)
            return self._describe_hold(command.ship)
        if isinstance(command, cmd.Enter):
            controller.select(command.ship)
            ship, shape = state.ship(command.ship), state.setup.structure(command.structure).shape
            self._pointing.point_at(shape.nearest(ship.at), ignoring_ships=True)
            return f"have {ship.name} {ORDERS[command.do].phrase} {command.structure}. Enter does it"
        if not isinstance(command, cmd.Place | cmd.ShipCommand):
            return "place the fleet automatically"
        name = state.ship(command.ship).name
        controller.select(command.ship)
        if isinstance(command, cmd.Move | cmd.Place):
            to = command.to if isinstance(command, cmd.Move) else command.at
            ship, heading = state.ship(command.ship), command.heading
            if isinstance(command, cmd.Move) and heading is None:
                heading = ship.heading
            if to == ship.at:
                if is_alternating(state) and heading == ship.heading:
                    return self._describe_hold(command.ship)
                controller.refresh("turn")
            self._pointing.point_at(to, heading, ignoring_ships=True)
            return f"put {name} here. Enter does it"
        phrase = ORDERS[command.do].phrase
        if not isinstance(command, cmd.Aimed):
            return f"have {name} {phrase}"
        controller.refresh(command.do)
        self._pointing.point_at(state.ship(command.target).at)
        return f"have {name} {phrase} {state.ship(command.target).name}. Enter does it"

    def _describe_hold(self, key: str) -> str:
        controller = self._controller
        return (
            f"hold {controller.state.ship(key).name} where it is. {controller.shortcut('end_turn')} does it"
        )

    def _describe_end(self, command: cmd.End) -> str:
        state = self._controller.state
        steps = ["finish deploying" if state.progress.stage == "deploy" else "end the turn"]
        if is_alternating(state) and state.progress.stage == "turn":
            self._controller.select()  # or its key would only hold the selected ship
            active = state.progress.active
            steps = [f"do no more with {state.ship(active).name}" if active else "end your round"]
        if command.return_to and (ship := returning_ship(state)):
            self._pointing.point_at(command.return_to, command.heading)
            steps.append(f"bring {ship.name} back at the pointer")
        steps += [f"try to repair {state.ship(command.heal).name}"] if command.heal else []
        steps += [f"phase {state.ship(command.phase).name} out"] if command.phase else []
        return (
            ", and ".join(steps)
            if steps[1:]
            else f"{steps[0]}. {self._controller.shortcut('end_turn')} does it"
        )
