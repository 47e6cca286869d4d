"""Running the computer's turns between frames, and showing its hints."""

import time

from game.battle import commands as cmd
from game.battle.rules.lessons import not_yet, set_step
from game.battle.rules.turn_end import returning_ship
from game.core.errors import OrtusError
from game.ui.battle.commander import Commander
from game.ui.battle.pointing import Pointing
from game.ui.battle.tools.aiming import VERBS
from game.ui.dialogs import Message

_THINKING_SECONDS = 0.008
_MOST_SHIPS_IN_STEP = 40
"""A larger fleet's orders run ahead of the animations, which then speed up."""


class ComputerHelp:
    def __init__(self, commander: Commander, pointing: Pointing) -> None:
        self._commander, self._pointing = commander, pointing
        self._wants_hint = False
        self._is_hurried = False

    @property
    def is_working(self) -> bool:
        return self._wants_hint or self._commander.is_computer_playing

    def hurry(self) -> None:
        """Show the rest of the computer's turn with no animation."""
        self._is_hurried = self._commander.is_computer_playing

    def ask_for_hint(self) -> None:
        commander = self._commander
        if (step := set_step(commander.state)) and not step.order:
            commander.app.toast(step.task or "Choose Continue.")
        else:
            self._wants_hint = not commander.state.progress.outcome

    def toggle_hand_over(self) -> None:
        pilot = self._commander.pilot
        if (step := set_step(self._commander.state)) and not pilot.is_standing_in:
            self._commander.refuse(not_yet(step))
            return
        (pilot.hand_back if pilot.is_standing_in else pilot.take_over_turn)()
        self._commander.select()

    def update(self) -> None:
        commander, stage = self._commander, self._commander.view.stage
        if not commander.is_computer_playing:
            self._is_hurried = False
            self._wants_hint &= not commander.state.progress.visit  # or it would give the episode away
            if self._wants_hint and (command := commander.pilot.think(_THINKING_SECONDS)):
                self._wants_hint = False
                commander.app.toast(f"The captain would {self._show(command)}.")
            return
        self._wants_hint = False
        deadline, player = time.perf_counter() + _THINKING_SECONDS, commander.state.progress.to_act
        scene = commander.app.scene
        runs_ahead = self._is_hurried or len(commander.state.ships_of(player)) > _MOST_SHIPS_IN_STEP
        while (
            commander.is_computer_playing
            and commander.state.progress.to_act == player
            and commander.app.scene is scene
            and not commander.is_answer_due
        ):
            if time.perf_counter() > deadline or (stage.is_behind and not runs_ahead):
                break
            if command := self._think(deadline - time.perf_counter()):
                commander.send(command)
                if self._is_hurried:
                    stage.skip()

    def _think(self, seconds: float) -> cmd.Command | None:
        """A mod's episode that breaks in play must not leave the battle waiting for good."""
        try:
            return self._commander.pilot.think(seconds)
        except OrtusError as error:
            if not self._commander.state.progress.visit:
                raise
            app = self._commander.app
            app.push(Message(app, "The episode could not be played", str(error)))
            return cmd.Emerge()

    def _show(self, command: cmd.Command) -> str:
        """Leaves the order lined up, so that Enter gives it, and puts it in words."""
        commander, state = self._commander, self._commander.state
        if isinstance(command, cmd.End):
            return self._describe_end(command)
        if isinstance(command, cmd.Enter):
            commander.select(command.ship)
            ship, shape = state.ship(command.ship), state.setup.structure(command.structure).shape
            self._pointing.point_at(shape.nearest(ship.at), ignoring_ships=True)
            return f"have {ship.name} attach to {command.structure}. Enter does it"
        if not isinstance(
            command, cmd.Move | cmd.Place | cmd.Attack | cmd.Attach | cmd.Dock | cmd.Detach | cmd.Leave
        ):
            return "place the fleet automatically"
        name = state.ship(command.ship).name
        commander.select(command.ship)
        if isinstance(command, cmd.Detach | cmd.Leave):
            return f"have {name} {command.do}"
        if isinstance(command, cmd.Move | cmd.Place):
            to = command.to if isinstance(command, cmd.Move) else command.at
            if to == state.ship(command.ship).at:
                commander.refresh("turn")
            self._pointing.point_at(to, command.heading, ignoring_ships=True)
            return f"put {name} here. Enter does it"
        commander.refresh(command.do)
        self._pointing.point_at(state.ship(command.target).at)
        return f"have {name} {VERBS[command.do]} {state.ship(command.target).name}. Enter does it"

    def _describe_end(self, command: cmd.End) -> str:
        state = self._commander.state
        steps = ["finish deploying" if state.progress.stage == "deploy" else "end the turn"]
        if command.return_to and (ship := returning_ship(state)):
            self._pointing.point_at(command.return_to, command.heading)
            steps.append(f"bring {ship.name} back at the pointer")
        steps += [f"try to repair {state.ship(command.heal).name}"] if command.heal else []
        steps += [f"phase {state.ship(command.phase).name} out"] if command.phase else []
        return ", and ".join(steps)
