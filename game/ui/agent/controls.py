"""What the mouse and the keys do in the overlay."""

from functools import partial

import pygame

from game.ui.agent import bars
from game.ui.agent.board import Board
from game.ui.agent.guide import Guide
from game.ui.agent.option_card import Option
from game.ui.agent.pointer import points_of_interest
from game.ui.agent.story_panel import StoryPanel
from game.ui.keys import action_for
from game.ui.kit.gui import PRESS_KEYS, Action, Gui
from game.ui.kit.keyboard import digit

_SIDES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Controls:
    def __init__(
        self, gui: Gui, guide: Guide, board: Board, story: StoryPanel, windows: dict[str, Action]
    ) -> None:
        """`windows` has what opens each, by the name of its action."""
        self._gui, self._guide, self._board, self._story = gui, guide, board, story
        self._anytime: dict[str, Action] = {
            **windows,
            "zoom_in": partial(board.view.zoom, 1),
            "zoom_out": partial(board.view.zoom, -1),
        }

    def call_off(self) -> bool:
        guide = self._guide
        was_busy = bool(guide.errand or guide.aiming or self._board.view.looking_at)
        guide.errand = guide.aiming = None
        self._board.pointer.let_go()
        return self._board.close_menu() or was_busy

    def back(self) -> None:
        if self._gui.focus:
            self._gui.focus = None
        elif self._guide.stage.is_behind:
            self._guide.stage.skip()
        elif not self.call_off():
            self.act("menu")

    def _options(self) -> list[Option]:
        if self._story.is_open:
            return self._story.options()
        return menu.options if (menu := self._board.menu) else []

    def handle(self, event: pygame.Event) -> None:
        board, stage = self._board, self._guide.stage
        if event.type == pygame.MOUSEMOTION:
            board.pointer.move_mouse(None if self._gui.covers(self._gui.mouse) else event.pos)
        elif event.type == pygame.MOUSEWHEEL:
            board.view.zoom(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            board.pointer.move_mouse(event.pos)
            is_right = event.button == pygame.BUTTON_RIGHT
            if stage.is_behind:
                stage.skip()
            elif not self._story.is_open and not (is_right and self.call_off()):
                board.click(prefers_use=is_right)
        elif event.type == pygame.KEYDOWN:
            self._handle_key(event)

    def hurries_the_dice(self, event: pygame.Event) -> bool:
        """A click does, even on a panel."""
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
            and self._guide.stage.roll
            and self._guide.stage.is_behind
        ):
            self._guide.stage.skip()
            return True
        return False

    def _handle_key(self, event: pygame.Event) -> None:
        options, action = self._options(), action_for(self._guide.app.settings, event, "agent")
        number = (digit(event) or 0) - 1
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key in PRESS_KEYS and self._guide.stage.is_behind:
            self._guide.stage.skip()
        elif (event.key in PRESS_KEYS and len(options) == 1) or 0 <= number < min(9, len(options)):
            option = options[0 if event.key in PRESS_KEYS else number]
            if option.press and not option.reason:
                option.press()
        elif event.key in PRESS_KEYS and not options and event.key != pygame.K_SPACE:
            self._board.click()
        elif action:
            self.act(action, -1 if event.mod & pygame.KMOD_SHIFT else 1)

    def act(self, action: str, direction: int = 1) -> None:
        guide = self._guide
        if action in self._anytime:
            self._anytime[action]()
        elif (
            not self._story.is_open
            and guide.state.mode in ("explore", "fight")
            and not (guide.state.fight and guide.stage.is_behind)
        ):
            self._board.close_menu()
            self._gui.focus = None  # so that Enter goes to the map
            self._act_on_map(action, direction)

    def _act_on_map(self, action: str, direction: int) -> None:
        guide, board = self._guide, self._board
        kind, _, side = action.partition("_")
        if kind == "pan" or (kind == "cursor" and (guide.state.fight or guide.aiming)):
            board.pointer.nudge(*_SIDES[side])
        elif kind == "cursor":
            board.pointer.move_mouse(None)
            guide.step_toward(*_SIDES[side])
        elif action == "next_target":
            board.pointer.visit(points_of_interest(guide.state, guide.aiming), direction)
        elif action == "agent_use":
            board.use_nearest()
        elif action == "agent_powers":
            board.open_powers()
        elif action == "undo":
            guide.undo()
        elif command := bars.command_for(guide.state, action):
            guide.order(command)
