"""The player's side of a battle that others play at their own screens."""

from game.battle.model.commands import Command
from game.battle.model.refusal import IllegalCommandError
from game.core.eventlog import steps_in_common
from game.net.authorization import check_authority
from game.net.guest import Guest
from game.net.host import Host
from game.session.session import Session
from game.ui.battle.controller import BattleController
from game.ui.battle.table.view import TableView
from game.ui.shell.app import App


class LanController(BattleController):
    def __init__(self, app: App, session: Session, view: TableView, end: Host | Guest) -> None:
        self._end = end
        self._shown = list(session.battle.log.steps)
        super().__init__(app, session, view)
        self._control = self.waiting_note, self.is_computer_playing

    @property
    def is_answer_due(self) -> bool:
        return isinstance(self._end, Guest) and self._end.is_answer_due

    @property
    def people(self) -> list[int]:
        return list(filter(self._end.plays, self.state.setup.players))

    @property
    def is_computer_playing(self) -> bool:
        end, progress = self._end, self.state.progress
        if end.plays(progress.to_act):
            return super().is_computer_playing
        is_run_here = isinstance(end, Host) and end.room.holders[progress.to_act - 1].kind == "computer"
        return is_run_here and not progress.outcome

    @property
    def waiting_note(self) -> str:
        end, progress = self._end, self.state.progress
        if progress.outcome or end.plays(progress.to_act) or self.is_computer_playing:
            return ""
        if isinstance(end, Guest) and not end.is_connected:
            return "No orders can be given without the host."
        name = self.state.setup.seat(progress.to_act).name
        if end.room.is_empty(progress.to_act):
            return f"Waiting for {name} to come back."
        doing = "deploying" if progress.stage == "deploy" else "playing"
        return f"{name} is {doing}. Point at a ship to see its card."

    def send(self, *commands: Command) -> None:
        if not commands:
            return
        if isinstance(self._end, Guest):
            self._end.order(*commands)
            return
        seats = self.people + [self.state.progress.to_act] * self.is_computer_playing
        try:
            check_authority(self.state, seats, commands[0])  # a dialog may have outlasted the turn
        except IllegalCommandError as refusal:
            self.refuse(str(refusal))
        else:
            super().send(*commands)
            self._note_shown()

    def undo(self) -> None:
        if isinstance(self._end, Guest):
            self._end.undo()
            self.has_undone = True
        else:
            super().undo()
            self._note_shown()

    def toggle_referee(self) -> None:
        self.refuse("Referee mode is for one screen")

    def _note_shown(self) -> None:
        self._shown = list(self.session.battle.log.steps)
        self._control = self.waiting_note, self.is_computer_playing

    def follow(self) -> None:
        """Shows what was done elsewhere. Other news must not take a half-given order out of the hand."""
        log, playback = self.session.battle.log, self.view.playback
        kept = steps_in_common(self._shown, log.steps)
        if kept < len(self._shown):
            playback.reset(log)
        else:
            for step in log.steps[kept:]:
                playback.show(step)
        is_same = kept == len(self._shown) == len(log.steps)
        if not is_same or self._control != (self.waiting_note, self.is_computer_playing):
            self.after_sending()
        self._note_shown()
        while isinstance(self._end, Guest) and self._end.refusals:
            self.refuse(self._end.refusals.pop(0))
