"""What a step points at: the next thing to click, given what the player has in hand."""

from dataclasses import dataclass, replace

from game.battle.content.lesson import LEARNER, Mark, Step
from game.battle.content.script import Order
from game.battle.model.state import BattleState
from game.battle.scripting.lessons import current_step
from game.core.plane import Point
from game.ui.battle.controller import BattleController
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.turn_end import RepairTool, ReturnTool
from game.ui.battle.turn_panel import main_label

_CLEARANCE = 0.3


@dataclass(frozen=True)
class Focus:
    """The control if it is on screen, and otherwise the place."""

    control: str | None = None
    at: Point | None = None
    radius: float = 1
    label: str = ""
    towards: Point | None = None
    """The way to drag."""


def _on_ship(state: BattleState, name: str | None) -> Focus | None:
    """One that is aboard is found in the list, or through its carrier."""
    ship = state.named(name) if name else None
    if ship is None or ship.where not in ("table", "aboard"):
        return None
    seen = state.ship(ship.carrier or ship.id)
    row = f"ship {ship.id}" if ship.carrier else None
    return Focus(row, seen.at, seen.radius + _CLEARANCE, seen.name)


def _on_mark(state: BattleState, mark: Mark) -> Focus:
    keys = {"end turn": main_label(state), "round": "goals", "score": f"player {LEARNER}"}
    place = _on_ship(state, mark.ship) or Focus(at=mark.at, label="Here")
    if zone := next((zone for zone in state.setup.table.zones if zone.name == mark.zone), None):
        _, top, _, bottom = zone.shape.bounds
        place = Focus(at=zone.shape.centre, radius=(bottom - top) / 2, label="Here")
    return replace(place, control=keys.get(mark.control, mark.control)) if mark.control else place


def _for_ending(controller: BattleController, order: Order, within: float) -> Focus | None:
    tool = controller.tool
    if not tool.prompt:
        return Focus(main_label(controller.state))
    if isinstance(tool, ReturnTool):
        return Focus(at=order.to, radius=within, label="Return here")
    return _on_ship(controller.state, order.heal if isinstance(tool, RepairTool) else order.phase) or Focus(
        "Skip"
    )


def _for_order(controller: BattleController, order: Order, within: float) -> Focus | None:
    state, tool = controller.state, controller.tool
    if order.do == "end":
        return _for_ending(controller, order, within)
    if order.do == "pass":
        return Focus("Pass")
    if not isinstance(tool, ShipTool) or tool.ship.name != order.ship:
        is_aiming = isinstance(tool, ShipTool) and tool.mode != "auto"
        return Focus("Deselect") if is_aiming else _on_ship(state, order.ship)
    is_attached = any(other.name == order.target for other in state.attached_to(tool.ship))
    needs_no_button = order.do in ("move", "fire") or (order.do == "board" and is_attached)
    if tool.mode != order.do and not (needs_no_button and tool.mode == "auto"):
        return Focus(tool.mode if needs_no_button else order.do)
    if order.do != "move":
        return _on_ship(state, order.target or order.facing)
    if faced := _on_ship(state, order.facing):
        return Focus(at=order.to, radius=within, label="Press here and drag", towards=faced.at)
    return Focus(at=order.to, radius=within, label="Fly here")


def _for_step(controller: BattleController, step: Step) -> Focus | None:
    if step.point:
        return _on_mark(controller.state, step.point)
    if step.order:
        return _for_order(controller, step.order, step.within)
    return _on_ship(controller.state, step.select or step.inspect)


def focus_of(controller: BattleController) -> Focus | None:
    """Nothing, while there is something to watch."""
    step = current_step(controller.state)
    is_busy = controller.view.playback.is_behind or controller.is_watching
    return _for_step(controller, step) if step and not is_busy else None
