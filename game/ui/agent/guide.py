"""Sends the party's commands, and walks it to wherever it was sent."""

from typing import TYPE_CHECKING

from game.agent import events as facts
from game.agent.commands import Attack, Choose, Command, Step, Use
from game.agent.expedition import Expedition
from game.agent.legality import refusal
from game.agent.rules import exploring, sight
from game.agent.state import AdventureState
from game.core.errors import RefusalError
from game.play.session import Session
from game.ui.agent.errands import Errand, Lookout
from game.ui.agent.stage import STEP_SECONDS, Stage

if TYPE_CHECKING:
    from game.ui.app import App

_LONG_ENOUGH_TO_READ = 150
"""Letters of story. Less goes only to the log."""
_STEPS_A_TIP_STAYS = 14


def _story_length(step: tuple[facts.AgentEvent, ...]) -> int:
    return sum(
        len(each.text) for each in step if isinstance(each, facts.Told) and each.voice in ("story", "whisper")
    )


class Guide:
    def __init__(self, app: "App", session: Session, expedition: Expedition) -> None:
        self.app, self.session, self.expedition = app, session, expedition
        self.stage = Stage(expedition, app.audio.play)
        self.errand: Errand | None = None
        self.aiming: str | None = None
        """The power whose target is being picked."""
        self.tip = ""
        self.is_reading = (
            len(expedition.log.steps) == 1
            and not self.state.scene
            and _story_length(expedition.log.steps[0]) > 0
        )
        self.reading_title = self.state.script.title
        self.reading_picture: str | None = None
        self._rest = 0.0
        self._tip_until = 0
        self._lookout = Lookout()
        self._note_tip(expedition.log.steps[-1])

    @property
    def state(self) -> AdventureState:
        return self.expedition.state

    def _note_tip(self, step: tuple[facts.AgentEvent, ...]) -> None:
        if tips := [event.text for event in step if isinstance(event, facts.Told) and event.voice == "tip"]:
            # A scene shows its own tips.
            self.tip = "" if self.state.scene else "\n".join(tips)
            self._tip_until = self.state.steps + _STEPS_A_TIP_STAYS
        elif self.state.steps > self._tip_until:
            self.tip = ""

    def _title_for(self, command: Command) -> tuple[str, str | None]:
        state = self.state
        if state.scene:
            return state.script.scenes[state.scene.scene].title, picture_of_scene(state)
        if isinstance(command, Use) and command.thing in sight.things(state):
            return state.name(command.thing), state.thing(command.thing).sprite
        return "", None

    def send(self, command: Command) -> bool:
        """A refusal is explained, and costs nothing."""
        if self.stage.is_behind:
            self.stage.skip()
        (title, picture), place = self._title_for(command), self.state.place_id
        self.aiming = None
        try:
            step = self.session.send_to_party(command)
        except RefusalError as error:
            self.errand = None
            self.app.audio.play("refuse")
            self.app.toast(str(error))
            return False
        told = _story_length(step)
        has_result = isinstance(command, Choose) and (
            told or any(isinstance(each, facts.Checked) for each in step)
        )
        self.is_reading = not self.state.scene and bool(has_result or told > _LONG_ENOUGH_TO_READ)
        is_elsewhere = self.state.place_id != place or not title
        self.reading_title, self.reading_picture = (
            (self.state.place.name, None) if is_elsewhere else (title, picture)
        )
        self._note_tip(step)
        self.stage.show(step)
        while self.session.warnings:
            self.app.toast(self.session.warnings.pop())
        return True

    def order(self, command: Command) -> None:
        self.errand = None
        self.send(command)

    def step_toward(self, across: int, down: int) -> None:
        """Walking into a thing uses it."""
        if self._rest > STEP_SECONDS / 3 or self.stage.is_behind:
            return
        state = self.state
        x, y = state.tile(state.leader)
        to = x + across, y + down
        solid = [key for key in sight.known_things(state) if to in state.prop(key).tiles]
        is_open = state.grid.bit(to) & (sight.open_ground(state) | sight.unlocked_doors(state))
        if solid or is_open:
            self.order(Step(to=to) if is_open else Use(thing=solid[0]))
            self._rest = STEP_SECONDS

    def undo(self) -> None:
        self.errand = None
        if self.session.undo():
            self.stage.reset()
        else:
            self.app.toast("Undo stops at a roll of the dice, and at anything new that was seen.")

    def update(self, seconds: float) -> None:
        self._rest = max(0, self._rest - seconds)
        errand, state = self.errand, self.state
        if errand is None or self._rest or self.stage.is_behind:
            return
        if state.mode != "explore":
            self.errand = None
            return
        if isinstance(errand.then, Attack) and not refusal(state, errand.then):
            self.order(errand.then)  # a gun need not be walked all the way up
            return
        path = exploring.route(state, errand.goals(state)) if errand.steps_left else None
        if not path:
            self.errand = None
            if path is None:
                self.app.toast("You know of no way there.")
            elif errand.then:
                self.send(errand.then)
            return
        self._lookout.take_in(state)
        errand.steps_left -= 1
        self._rest = STEP_SECONDS * (1.5 if state.stance.sneaking else 1)
        if self.send(Step(to=path[0])) and self._lookout.calls_a_halt(state, self.expedition.log.steps[-1]):
            self.errand = None


def picture_of_scene(state: AdventureState) -> str | None:
    if not state.scene:
        return None
    subject, own = state.scene.subject, state.script.scenes[state.scene.scene].picture
    if own or not subject:
        return own
    is_creature = any(subject in keys for keys in state.creatures_in.values())
    return state.creature(subject).sprite if is_creature else state.thing(subject).sprite
