"""Sends the party's commands, and walks it to wherever it was sent."""

from typing import TYPE_CHECKING

from game.adventure.game import AdventureGame
from game.adventure.model import events as facts
from game.adventure.model.commands import Attack, Choose, Command, Step, Use
from game.adventure.model.state import AdventureState
from game.adventure.rules import exploring, sight
from game.adventure.rules.legality import refusal
from game.core.errors import RefusalError
from game.session.session import Session
from game.ui.adventure.overlay.auto_walk import AutoWalk, SightingTracker
from game.ui.adventure.overlay.event_player import STEP_SECONDS, AdventureEventPlayer

if TYPE_CHECKING:
    from game.ui.shell.app import App

_LONG_ENOUGH_TO_READ = 150
"""Letters of story. Less goes only to the log."""
_STEPS_A_TIP_STAYS = 14


def _story_length(step: tuple[facts.AdventureEvent, ...]) -> int:
    return sum(
        len(each.text) for each in step if isinstance(each, facts.Told) and each.voice in ("story", "whisper")
    )


class AdventureController:
    def __init__(self, app: "App", session: Session, adventure_game: AdventureGame) -> None:
        self.app, self.session, self.adventure_game = app, session, adventure_game
        self.playback = AdventureEventPlayer(adventure_game, app.audio.play)
        self.auto_walk: AutoWalk | None = None
        self.aiming: str | None = None
        """The power whose target is being picked."""
        self.tip = ""
        self.is_reading = (
            len(adventure_game.log.steps) == 1
            and not self.state.scene
            and _story_length(adventure_game.log.steps[0]) > 0
        )
        self.reading_title = self.state.script.title
        self.reading_picture: str | None = None
        self._rest = 0.0
        self._tip_until = 0
        self._sightings = SightingTracker()
        self._note_tip(adventure_game.log.steps[-1])

    @property
    def state(self) -> AdventureState:
        return self.adventure_game.state

    def _note_tip(self, step: tuple[facts.AdventureEvent, ...]) -> None:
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
        if self.playback.is_behind:
            self.playback.skip()
        (title, picture), place = self._title_for(command), self.state.place_id
        self.aiming = None
        try:
            step = self.session.send_to_party(command)
        except RefusalError as error:
            self.auto_walk = None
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
        self.playback.show(step)
        while self.session.warnings:
            self.app.toast(self.session.warnings.pop())
        return True

    def order(self, command: Command) -> None:
        self.auto_walk = None
        self.send(command)

    def step_toward(self, across: int, down: int) -> None:
        """Walking into a thing uses it."""
        if self._rest > STEP_SECONDS / 3 or self.playback.is_behind:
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
        self.auto_walk = None
        if self.session.undo():
            self.playback.reset()
        else:
            self.app.toast("Undo stops at a roll of the dice, and at anything new that was seen.")

    def update(self, seconds: float) -> None:
        self._rest = max(0, self._rest - seconds)
        auto_walk, state = self.auto_walk, self.state
        if auto_walk is None or self._rest or self.playback.is_behind:
            return
        if state.mode != "explore":
            self.auto_walk = None
            return
        if isinstance(auto_walk.then, Attack) and not refusal(state, auto_walk.then):
            self.order(auto_walk.then)  # a gun need not be walked all the way up
            return
        path = exploring.route(state, auto_walk.goals(state)) if auto_walk.steps_left else None
        if not path:
            self.auto_walk = None
            if path is None:
                self.app.toast("You know of no way there.")
            elif auto_walk.then:
                self.send(auto_walk.then)
            return
        self._sightings.take_in(state)
        auto_walk.steps_left -= 1
        self._rest = STEP_SECONDS * (1.5 if state.stance.sneaking else 1)
        if self.send(Step(to=path[0])) and self._sightings.calls_a_halt(
            state, self.adventure_game.log.steps[-1]
        ):
            self.auto_walk = None


def picture_of_scene(state: AdventureState) -> str | None:
    if not state.scene:
        return None
    subject, own = state.scene.subject, state.script.scenes[state.scene.scene].picture
    if own or not subject:
        return own
    is_creature = any(subject in keys for keys in state.creatures_in.values())
    return state.creature(subject).sprite if is_creature else state.thing(subject).sprite
