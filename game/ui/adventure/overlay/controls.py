"""What the mouse and the keys do in the overlay."""

from functools import partial

import pygame

from game.ui.adventure.overlay import bars
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.map_panel import MapPanel
from game.ui.adventure.overlay.options import Option
from game.ui.adventure.overlay.pointer import points_of_interest
from game.ui.adventure.overlay.story_panel import StoryPanel
from game.ui.kit.gui import PRESS_KEYS, Action, Gui
from game.ui.kit.keyboard import digit
from game.ui.shell.keys import action_for

_SIDES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Controls:
    def __init__(
        self,
        gui: Gui,
        controller: AdventureController,
        board: MapPanel,
        story: StoryPanel,
        windows: dict[str, Action],
    ) -> None:
        """`windows` has what opens each, by the name of its action."""
        self._gui, self._controller, self._board, self._story = gui, controller, board, story
        self._anytime: dict[str, Action] = {
            **windows,
            "zoom_in": partial(board.view.zoom, 1),
            "zoom_out": partial(board.view.zoom, -1),
        }

    def call_off(self) -> bool:
        controller = self._controller
        was_busy = bool(controller.auto_walk or controller.aiming or self._board.view.looking_at)
        controller.auto_walk = controller.aiming = None
        self._board.pointer.let_go()
        return self._board.close_menu() or was_busy

    def back(self) -> None:
        if self._gui.focus:
            self._gui.focus = None
        elif self._controller.playback.is_behind:
            self._controller.playback.skip()
        elif not (self.call_off() | self._board.view.return_to_party()):
            self.act("menu")

    def _options(self) -> list[Option]:
        if self._story.is_open:
            return self._story.options()
        return menu.options if (menu := self._board.menu) else []

    def handle(self, event: pygame.Event) -> None:
        board, playback = self._board, self._controller.playback
        if event.type == pygame.MOUSEMOTION:
            board.pointer.move_mouse(None if self._gui.covers(self._gui.mouse) else event.pos)
        elif event.type == pygame.MOUSEWHEEL and not self._story.is_open:
            if event.pan:
                board.view.pan(*event.pan)
            elif event.zoom:
                board.view.zoom(event.zoom)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            board.pointer.move_mouse(event.pos)
            is_right = event.button == pygame.BUTTON_RIGHT
            if playback.is_behind:
                playback.skip()
            elif go_on := self._story.only_way_on():
                go_on()
            elif not self._story.is_open and not (is_right and self.call_off()):
                board.click(prefers_use=is_right)
        elif event.type == pygame.KEYDOWN:
            self._handle_key(event)

    def hurries_the_dice(self, event: pygame.Event) -> bool:
        """A click does, even on a panel."""
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
            and self._controller.playback.roll
            and self._controller.playback.is_behind
        ):
            self._controller.playback.skip()
            return True
        return False

    def _handle_key(self, event: pygame.Event) -> None:
        options, action = self._options(), action_for(self._controller.app.settings, event, "agent")
        number = digit(event)
        numbered = [each for each in options if number and each.number == number]
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key in PRESS_KEYS and self._controller.playback.is_behind:
            self._controller.playback.skip()
        elif (event.key in PRESS_KEYS and len(options) == 1) or numbered:
            option = (numbered or options)[0]
            if option.press and not option.reason:
                option.press()
        elif event.key in PRESS_KEYS and not options and event.key != pygame.K_SPACE:
            self._board.click()
        elif action:
            self.act(action, -1 if event.mod & pygame.KMOD_SHIFT else 1)

    def act(self, action: str, direction: int = 1) -> None:
        controller = self._controller
        if action in self._anytime:
            self._anytime[action]()
        elif (
            not self._story.is_open
            and controller.state.mode in ("explore", "fight")
            and not (controller.state.fight and controller.playback.is_behind)
        ):
            self._board.close_menu()
            self._gui.focus = None  # so that Enter goes to the map
            self._act_on_map(action, direction)

    def _act_on_map(self, action: str, direction: int) -> None:
        controller, board = self._controller, self._board
        kind, _, side = action.partition("_")
        if kind == "pan" or (kind == "cursor" and (controller.state.fight or controller.aiming)):
            board.pointer.nudge(*_SIDES[side])
        elif kind == "cursor":
            board.pointer.move_mouse(None)
            controller.step_toward(*_SIDES[side])
        elif action == "next_target":
            board.pointer.visit(points_of_interest(controller.state, controller.aiming), direction)
        elif action == "agent_use":
            board.use_nearest()
        elif action == "agent_powers":
            board.open_powers()
        elif action == "agent_team":
            board.open_team()
        elif action == "agent_explore":
            if not controller.state.fight:
                controller.explore()
        elif action == "undo":
            controller.undo()
        elif command := bars.command_for(controller.state, action):
            controller.order(command)
