"""The foot of the side panel: the buttons that run a turn, or the prompt for an ability."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating
from game.battle.rules.order_of_play import waiting_ships
from game.battle.scripting.lessons import set_step
from game.ui.battle.activation import ship_to_hold, why_not_pass
from game.ui.battle.controller import BattleController
from game.ui.battle.tools.base import Prompt
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset

_TIPS = {
    "Done": "End this ship's activation. ",
    "Hold": "Spend this ship's activation where it stands. ",
    "End round": "Do nothing more in this round. It asks first if ships have yet to act. ",
}


def main_label(state: BattleState) -> str:
    if state.progress.visit:
        return "Send an agent in"
    if is_alternating(state):
        return "Done" if state.progress.active else "End round"
    if state.progress.stage != "deploy":
        return "Result" if state.progress.outcome else "End turn"
    is_waiting = any(ship.where == "reserve" for ship in state.ships_of(state.progress.to_act))
    if is_waiting:
        return "Place automatically"
    return "Begin" if state.setup.starts_deployed else "Finish deploying"


def _is_next_thing(state: BattleState) -> bool:
    """Whether the main button is what the player most likely wants, with nothing selected."""
    if step := set_step(state):
        return step.ends_turn
    progress = state.progress
    return not (is_alternating(state) and not progress.active and waiting_ships(state, progress.to_act))


def draw_turn_panel(
    gui: Gui, room: Space, controller: BattleController, act: Callable[[str], object]
) -> None:
    """Takes what it needs from the bottom of the room."""
    playback = controller.view.playback
    if controller.tool.prompt and not playback.is_behind:
        # The prompt keeps clear of this button, so that a double click on it answers nothing.
        widgets.button(
            gui,
            room.bottom(38, gap=6),
            "Ending the turn",
            controller.end_turn,
            enabled=False,
            style=theme.SUBHEADING,
        )
        _draw_prompt(gui, room.bottom(150), controller, controller.tool.prompt)
        return
    main, (undo, onwards, hint) = Space(room.bottom(38, gap=4), gap=4), columns(room.bottom(28), 3, gap=4)
    is_mine, alternates = not controller.is_watching, is_alternating(playback.state)
    is_on = is_mine and not (playback.state.progress.outcome or playback.state.progress.visit)

    def order(place: FRect, label: str, action: str, icon: str, tip: str, *, enabled: bool = is_on) -> None:
        widgets.button(
            gui,
            place,
            label,
            partial(act, action),
            icon=icon,
            enabled=enabled,
            tip=f"{tip} ({controller.shortcut(action)})",
        )

    start = "activation" if alternates else "turn"
    can_undo = is_mine and controller.session.battle.can_undo
    order(
        undo,
        "Undo",
        "undo",
        "undo",
        f"Take back an order, as far as the last die roll or the start of the {start}",
        enabled=can_undo,
    )
    order(onwards, "Next", "next_ship", "right", "Select the next ship that can act")
    order(hint, "Hint", "hint", "hint", "Ask what the captain would do")
    is_standing_in = controller.may_take_back
    turn = "the rest of this round" if alternates else "this turn"
    widgets.icon_button(
        gui,
        main.left(32),
        "computer",
        "Take the turn back" if is_standing_in else f"Hand {turn} to the computer",
        partial(act, "hand_over"),
        chosen=is_standing_in,
        enabled=(is_mine and not playback.state.progress.outcome) or is_standing_in,
        shortcut=controller.shortcut("hand_over"),
    )
    if alternates:
        obstacle = why_not_pass(controller) if is_on else "It is not your go"
        widgets.button(
            gui,
            main.left(52),
            "Pass",
            partial(act, "pass"),
            enabled=not obstacle,
            tip=f"{obstacle}."
            if obstacle
            else f"Let the other side go first ({controller.shortcut('pass')})",
            style=theme.SUBHEADING,
        )
    label = "Waiting"
    if is_mine:
        label = "Hold" if ship_to_hold(controller) else main_label(playback.state)
    tip = f"{_TIPS.get(label, '')}Key: {controller.shortcut('end_turn')}" if is_mine else ""
    widgets.button(
        gui,
        main.rest,
        label,
        partial(act, "end_turn"),
        look="primary" if _is_next_thing(playback.state) else "plain",
        enabled=is_mine,
        tip=tip,
        style=theme.SUBHEADING,
    )


def _draw_prompt(gui: Gui, box: FRect, controller: BattleController, prompt: Prompt) -> None:
    gui.paint.box(box, theme.mix(theme.SOLID_PANEL, theme.GOLD, 0.12), theme.GOLD, radius=8, weight=2)
    room = Space(inset(box, 10, 8), gap=4)
    back, skip = columns(room.bottom(34), 2, gap=6)
    gui.paint.text(prompt.title, room.top(24), theme.SUBHEADING, theme.GOLD, may_cut=True)
    if prompt.can_cancel:
        widgets.button(gui, back, "Back", controller.step_back, look="quiet", tip="Go on with the turn (Esc)")
    if prompt.skip:
        widgets.button(
            gui, skip, "Skip", prompt.skip, tip=f"Do without it ({controller.shortcut('end_turn')})"
        )
    gui.paint.paragraph(prompt.text, room.rest, may_cut=True)
