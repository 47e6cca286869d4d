"""Sends the party's commands, and walks it to wherever it was sent."""

from collections import defaultdict
from typing import TYPE_CHECKING

import pygame

from game.adventure.content.tile_map import Tile
from game.adventure.game import AdventureGame
from game.adventure.model import events as facts
from game.adventure.model.commands import Attack, Command, MarkSuspect, Pin, Step, Use
from game.adventure.model.state import AdventureState
from game.adventure.rules import drones, sight
from game.adventure.rules.legality import refusal
from game.core.errors import RefusalError
from game.session.session import Session
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay import subjects
from game.ui.adventure.overlay.auto_walk import AutoWalk, SightingTracker, exploring_walk
from game.ui.adventure.overlay.event_player import STEP_SECONDS, AdventureEventPlayer
from game.ui.adventure.pictures import portrait_of

if TYPE_CHECKING:
    from game.ui.shell.app import App

_STEPS_A_TIP_STAYS = 14


class AdventureController:
    def __init__(self, app: "App", session: Session, adventure_game: AdventureGame) -> None:
        self.app, self.session, self.adventure_game = app, session, adventure_game
        self.gallery = Gallery.of(app.library.catalog, self.state.script.id)
        self.playback = AdventureEventPlayer(
            adventure_game,
            app.audio.play,
            self.gallery,
            retells=session.is_from_a_save and not self.state.outcome,
        )
        self.auto_walk: AutoWalk | None = None
        self.aiming: str | None = None
        """The power whose target is being picked."""
        self.tip = ""
        self._trodden: defaultdict[str, set[Tile]] = defaultdict(set)
        self._rest = 0.0
        self._tip_until = 0
        self._sightings = SightingTracker()
        self._note_tip(adventure_game.log.steps[-1])

    @property
    def state(self) -> AdventureState:
        return self.adventure_game.state

    def face(self, agent: str, pixels: int) -> pygame.Surface:
        """As the screen shows them, which may trail what has happened."""
        state = self.playback.state if self.playback.state.is_agent(agent) else self.state
        return portrait_of(state, agent, pixels, is_gentle=self.app.settings.gentle_horror)

    def _note_tip(self, step: tuple[facts.AdventureEvent, ...]) -> None:
        if tips := [event.text for event in step if isinstance(event, facts.Told) and event.voice == "tip"]:
            # A scene shows its own tips.
            self.tip = "" if self.state.scene else "\n".join(tips)
            self._tip_until = self.state.steps + _STEPS_A_TIP_STAYS
        elif self.state.steps > self._tip_until:
            self.tip = ""

    def send(self, command: Command) -> bool:
        """A refusal is explained, and costs nothing."""
        self.playback.catch_up()
        about = (
            subjects.of_thing(self.state, command.thing, self.gallery) if isinstance(command, Use) else None
        )
        self.aiming = None
        try:
            step = self.session.send_to_party(command)
        except RefusalError as error:
            self.auto_walk = None
            self.app.audio.play("refuse")
            self.app.toast(str(error))
            return False
        self._note_tip(step)
        self.playback.show(step, about)
        while self.session.warnings:
            self.app.toast(self.session.warnings.pop())
        return True

    def note(self, command: MarkSuspect | Pin) -> None:
        """At the evidence board, which leaves the page as it is."""
        self.playback.show(self.session.send_to_party(command))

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
        solid = [key for key in sight.known_things(state) if to in state.prop(key).tiles and not state.flying]
        is_open = state.grid.bit(to) & (
            drones.airspace(state) if state.flying else sight.open_ground(state) | sight.unlocked_doors(state)
        )
        if solid or is_open:
            self.order(Step(to=to) if is_open else Use(thing=solid[0]))
            self._rest = STEP_SECONDS

    def explore(self) -> None:
        """Or stops exploring."""
        self.auto_walk = (
            None if self.auto_walk else exploring_walk(self.state, self._trodden[self.state.place_id])
        )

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
        if state.mode != "explore" or self.playback.is_staged:
            self.auto_walk = None
            return
        if isinstance(auto_walk.then, Attack) and not refusal(state, auto_walk.then):
            self.order(auto_walk.then)  # a gun need not be walked all the way up
            return
        path = auto_walk.route(state) if auto_walk.steps_left else []
        if not path:
            self.auto_walk = None
            if path is None:
                self.app.toast(auto_walk.if_no_way)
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
