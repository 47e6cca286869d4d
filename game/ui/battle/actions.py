"""What the keys and buttons that command a fleet do."""

from dataclasses import dataclass
from functools import partial

from game.battle.content.orders import BUTTON_ORDERS
from game.battle.model.commands import Pass
from game.battle.preview.readiness import is_alternating
from game.battle.rules.deployment import zones_of
from game.core.plane import centroid
from game.ui.battle.computer import ComputerHelp
from game.ui.battle.controller import BattleController
from game.ui.battle.pointing import Pointing
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.tape import TapeTool
from game.ui.kit.gui import Action


@dataclass(frozen=True)
class FleetActions:
    controller: BattleController
    pointing: Pointing
    computer: ComputerHelp
    end_turn: Action

    def run(self, action: str, direction: int) -> bool:
        """Returns whether the action is one of these."""
        controller = self.controller
        orders: dict[str, Action] = {
            "end_turn": self.end_turn,
            "pass": lambda: controller.send(Pass()),
            "undo": controller.undo,
            "hint": self.computer.ask_for_hint,
            "hand_over": self.computer.toggle_hand_over,
            "referee": controller.toggle_referee,
            "tape": self._toggle_tape,
            "next_ship": lambda: self._visit_ship(1),
            "previous_ship": lambda: self._visit_ship(-1),
            "next_target": lambda: self.pointing.point_at_next(
                controller.tool.candidates(), direction, controller.tool.landmarks(), controller.tool.further
            ),
            "select_all": self._select_all,
            **{verb: partial(controller.choose_order, verb) for verb in BUTTON_ORDERS},
            "attach": self._aim_to_attach,
        }
        if action not in orders:
            return False
        may_take_back = action == "hand_over" and controller.may_take_back
        if controller.is_watching and action != "referee" and not may_take_back:
            return True
        if controller.view.playback.is_behind:
            controller.view.playback.skip()
        orders[action]()
        return True

    def _aim_to_attach(self) -> None:
        """The pointer goes to a structure in reach, so that Enter attaches."""
        self.controller.set_mode("attach")
        tool = self.controller.tool
        if isinstance(tool, ShipTool) and tool.mode == "attach" and tool.entries:
            self.pointing.point_at(tool.landmarks()[0], ignoring_ships=True)

    def _toggle_tape(self) -> None:
        if isinstance(self.controller.tool, TapeTool):
            self.controller.refresh()
        else:
            self.controller.take_up(TapeTool(self.controller))

    def _visit_ship(self, direction: int) -> None:
        controller = self.controller
        if controller.tool.prompt:
            self.pointing.point_at_next(controller.tool.candidates(), direction)
        elif ship := controller.next_ship(direction):
            standing = controller.state.ship(ship.carrier or ship.id)
            zones = zones_of(controller.state.setup.table, ship.player)
            self.pointing.point_at(zones[0].centre if standing.where == "reserve" else standing.at)

    def _select_all(self) -> None:
        state = self.controller.state
        ships = [ship for ship in state.ships_of(state.progress.to_act) if ship.on_table]
        if is_alternating(state):
            self.controller.refuse("Ships act one at a time in this battle")
        elif ships and self.controller.tool.can_box_select:
            self.controller.select(*(ship.id for ship in ships))
            self.pointing.point_at(centroid([ship.at for ship in ships]))
