"""Watching a battle again: play, step and scrub."""

from itertools import chain

import pygame
from pygame import FRect

from game.battle.game import Battle, Step
from game.battle.model.events import (
    ActivationBegan,
    Attached,
    AttackMade,
    DeploymentBegan,
    RoundBegan,
    TurnBegan,
    TurnEnded,
)
from game.battle.story.battle_story import TurningPoint
from game.core.plane import Point
from game.ui.battle.card_drawing import draw_card
from game.ui.battle.cards import ship_card
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.scene import TableScene
from game.ui.battle.table.volley import MOST_SHIPS_IN_STEP, may_join_volley
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App

_STILL_SECONDS = 0.5
"""How long each step stays when animations are off."""
_TAKING_IN_SECONDS = 1.2
"""Before a turning point is played."""
_INCHES_ROUND_IT = 5


def _is_boarding(before: Step, step: Step) -> bool:
    is_grappled = any(isinstance(event, Attached) for event in before[-1:])
    return is_grappled and any(isinstance(event, AttackMade) and event.kind == "board" for event in step)


def _worth_a_stop(steps: list[Step]) -> list[Step]:
    """The bare end of an activation shows nothing, so it goes with the order before it."""
    stops: list[Step] = []
    for step in steps:
        if stops and step and all(isinstance(event, ActivationBegan | TurnEnded) for event in step):
            stops[-1] += step
        else:
            stops.append(step)
    return stops


class ReplayScreen(TableScene):
    has_recap = False

    def __init__(self, app: App, battle: Battle, turning_point: TurningPoint | None = None) -> None:
        super().__init__(app, battle.setup)
        self.gui.arrows_move_focus = False
        self.view.playback.people = ()
        self._steps = _worth_a_stop(battle.log.steps)
        self._turns = [
            count
            for count, step in enumerate(self._steps, 1)
            if any(isinstance(event, TurnBegan | RoundBegan | DeploymentBegan) for event in step)
        ]
        self._first = self._turns[0] if self._turns else len(self._steps)
        self.position = 0
        """How many steps have been shown."""
        self._rested = 0.0
        self.is_playing = False
        self._follow_settings()
        self._turning_point = turning_point
        self._to_frame: list[Point] = []
        self._lead_in = len(_worth_a_stop(battle.log.steps[: turning_point.lead_in])) if turning_point else 0
        if turning_point:
            self._show_turning_point()
        else:
            self.go_to(self._first)
            self.is_playing = True

    def _show_turning_point(self) -> None:
        self.go_to(self._lead_in)
        self._rested, self.is_playing = -_TAKING_IN_SECONDS, True
        if self._turning_point:
            state, ships = self.view.playback.state, self._turning_point.ships
            starts = [state.ship(ship.id) for ship in ships if ship.id in state]
            self._to_frame = [ship.at for ship in (*ships, *starts) if ship.on_table]

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.is_playing

    def panel_version(self) -> tuple[object, ...]:
        return *super().panel_version(), self.position, self.is_playing

    def go_to(self, position: int) -> None:
        position = min(len(self._steps), max(self._first, position))
        self.is_playing = False
        if position != self.position:
            self.position = position
            self.view.playback.reset(chain.from_iterable(self._steps[:position]))

    def _advance(self) -> None:
        if self.position == len(self._steps):
            self.is_playing = False
            return
        self.view.playback.show(self._steps[self.position])
        self.position, self._rested = self.position + 1, 0

    def _play_on(self) -> None:
        """A boarding, or an armada's turn, is shown whole, as it was in play."""
        state = self.view.playback.state
        is_armada = len(state.ships_of(state.progress.to_act)) > MOST_SHIPS_IN_STEP
        self._advance()
        while self.position < len(self._steps):
            last, following = self._steps[self.position - 1 : self.position + 1]
            if not (_is_boarding(last, following) or (is_armada and all(map(may_join_volley, last)))):
                return
            self._advance()

    def _step(self, direction: int) -> None:
        self.is_playing = False
        self.view.playback.skip()
        self.view.camera.is_steered = False
        if direction > 0:
            self._advance()
        else:
            self.go_to(self.position - 1)

    def _jump_turn(self, direction: int) -> None:
        earlier = [turn for turn in self._turns if turn < self.position] or [self._first]
        later = [turn for turn in self._turns if turn > self.position] or [len(self._steps)]
        self.go_to(later[0] if direction > 0 else earlier[-1])

    def _toggle_playing(self) -> None:
        playing = not self.is_playing
        if playing and self.position == len(self._steps):
            self.go_to(self._first)
        self.is_playing, self.view.camera.is_steered = playing, False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_playing and self.view.playback.is_resting:
            self._rested += seconds
            if self._rested >= (_STILL_SECONDS if self.view.playback.animation == "off" else 0.15):
                self._play_on()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._toggle_playing()
        else:
            super().handle(event)

    def act(self, action: str, *, shifted: bool = False) -> None:
        if action in ("cursor_left", "cursor_right"):
            self._step(1 if action == "cursor_right" else -1)
        elif action in ("cursor_up", "cursor_down"):
            self._jump_turn(1 if action == "cursor_down" else -1)
        else:
            super().act(action)

    def draw_bar_buttons(self, gui: Gui, room: Space) -> None:
        widgets.button(gui, inset(room.right(88), 0, 2), "Close", self.back, icon="close")

    def draw_footer(self, gui: Gui, room: Space) -> None:
        count = f"{self.position - self._first} of {len(self._steps) - self._first}"
        gui.paint.text(count, room.right(96, gap=8), theme.SMALL, theme.MUTED, "centre")
        steps = len(self._steps) - self._first
        widgets.slider(
            gui,
            inset(room.rest, 8, 0),
            "Scrub",
            self.position - self._first,
            steps,
            lambda to: self.go_to(self._first + to),
        )

    def _draw_turning_point(self, gui: Gui, room: Space, point: TurningPoint) -> None:
        height = min(8 * theme.BODY.leading, gui.paint.height(point.words, room.rest.w - 24))
        box = room.top(height + 62)
        gui.paint.box(box, theme.WELL, theme.GOLD)
        card = Space(inset(box, 12, 10))
        gui.paint.paragraph(point.words, card.top(height), may_cut=True)
        widgets.button(gui, card.rest, "Watch it again", self._show_turning_point, icon="undo")

    def draw_side(self, gui: Gui, rect: FRect) -> None:
        room = Space(rect)
        gui.paint.caption("Replay", room.top(22, gap=6))
        turn = "round" if self.view.setup.ruleset.options.alternates else "turn"
        places = columns(room.bottom(44), 5, gap=5)
        if self._turning_point:
            self._draw_turning_point(gui, room, self._turning_point)
        self.log_panel.draw(gui, room.rest)
        widgets.icon_button(
            gui,
            places[0],
            "first",
            f"Previous {turn}",
            lambda: self._jump_turn(-1),
            shortcut=self.shortcut("cursor_up"),
        )
        widgets.icon_button(
            gui, places[1], "left", "Step back", lambda: self._step(-1), shortcut=self.shortcut("cursor_left")
        )
        icon = "pause" if self.is_playing else "play"
        widgets.button(
            gui,
            places[2],
            "",
            self._toggle_playing,
            look="primary",
            icon=icon,
            key="Play",
            tip="Play or pause (Space)",
        )
        widgets.icon_button(
            gui, places[3], "right", "Step on", lambda: self._step(1), shortcut=self.shortcut("cursor_right")
        )
        widgets.icon_button(
            gui,
            places[4],
            "last",
            f"Next {turn}",
            lambda: self._jump_turn(1),
            shortcut=self.shortcut("cursor_down"),
        )

    def draw_over_table(self, gui: Gui, pen: Pen) -> None:
        if self._to_frame:  # only now does the camera know its window
            self.view.camera.frame(self._to_frame, _INCHES_ROUND_IT)
            self._to_frame, self.view.camera.is_steered = [], False
        x, y = gui.mouse
        ship = (
            None
            if gui.covers(gui.mouse) or self.view.playback.close_ups.is_showing
            else self.view.ship_at(pen.camera.to_table((x * gui.paint.scale, y * gui.paint.scale)))
        )
        if ship:
            card = ship_card(self.view.playback.state, ship, colour_of(self.view.setup, ship.player))
            draw_card(pen, card, FRect(x - 8, y - 8, 16, 16))
