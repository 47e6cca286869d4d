"""What one ship's order against another would do: fire, ram, board, attach or dock."""

from typing import TYPE_CHECKING

from game.battle.model import commands as cmd
from game.battle.model.apply import apply
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.rules import requirements
from game.battle.rules.boarding import plan_attach, plan_board
from game.battle.rules.carriers import plan_dock
from game.battle.rules.fire import plan_fire
from game.battle.rules.ramming import far_side, plan_ram
from game.core.plane import bearing
from game.ui.battle.cards import Card, refusal_card
from game.ui.battle.intent import Ghost, Intent
from game.ui.battle.odds_cards import ATTACK_COLOURS, odds_card
from game.ui.kit import theme

if TYPE_CHECKING:
    from game.ui.battle.controller import BattleController

COLOURS: dict[str, theme.Rgb] = {
    **ATTACK_COLOURS,
    "attach": theme.BOARD,
    "dock": theme.MOVE,
}
VERBS = {"fire": "fire at", "ram": "ram", "board": "board", "attach": "attach to", "dock": "dock with"}


class AttackPreview:
    def __init__(self, controller: "BattleController", ship: Ship) -> None:
        self.controller, self.state, self.ship = controller, controller.state, ship

    def aim(self, kind: str, target: Ship) -> Intent:
        planner = {
            "fire": self._fire,
            "ram": self._ram,
            "board": self._board,
            "attach": self._attach,
            "dock": self._dock,
        }[kind]
        try:
            intent = planner(target)
        except IllegalCommandError as refusal:
            intent = Intent(
                refusal=str(refusal), card=refusal_card(f"Cannot {VERBS[kind]} {target.name}", str(refusal))
            )
            intent.terrain = (
                self.state.board.solid.on_line(self.ship.at, target.at) if self.ship.on_table else []
            )
        if self.ship.on_table:
            intent.aims = [(self.ship, target, theme.FAINT if intent.refusal else COLOURS[kind])]
        return intent

    def _fire(self, target: Ship) -> Intent:
        command = cmd.Fire(ship=self.ship.id, target=target.id)
        plan = plan_fire(self.state, command)
        return Intent(
            act=lambda: self.controller.send(command),
            card=odds_card(self.state, plan),
            terrain=list(plan.cover),
        )

    def _ram(self, target: Ship) -> Intent:
        command = cmd.Ram(ship=self.ship.id, target=target.id)
        card = odds_card(self.state, plan_ram(self.state, command))
        card.note("If it survives, it ends where the ghost is.")
        ghost = Ghost.of(self.ship, far_side(self.state, self.ship, target), bearing(self.ship.at, target.at))
        return Intent(act=lambda: self.controller.send(command), card=card, ghosts=[ghost])

    def _board(self, target: Ship) -> Intent:
        crew_attack = cmd.Board(ship=self.ship.id, target=target.id)
        if target in self.state.attached_to(self.ship):
            card = odds_card(self.state, plan_board(self.state, crew_attack))
            return Intent(act=lambda: self.controller.send(crew_attack), card=card)
        requirements.enemy_ship(self.state, self.ship, target.id)
        attach = cmd.Attach(ship=self.ship.id, target=target.id)
        attached, after = plan_attach(self.state, attach).attached, self.state.copy()
        apply(after, attached)
        card = odds_card(after, plan_board(after, crew_attack))
        card.note("It stays attached either way, and cannot fire until it detaches.")
        return Intent(
            act=lambda: self.controller.send(attach, crew_attack),
            card=card,
            ghosts=[Ghost.of(self.ship, attached.at)],
        )

    def _attach(self, target: Ship) -> Intent:
        command = cmd.Attach(ship=self.ship.id, target=target.id)
        ghost = Ghost.of(self.ship, plan_attach(self.state, command).attached.at)
        card = Card(f"Attach to {target.name}", theme.BOARD)
        card.note("Uses its attack. The two then move as one, and each is the other's cover.")
        return Intent(act=lambda: self.controller.send(command), card=card, ghosts=[ghost])

    def _dock(self, target: Ship) -> Intent:
        command = cmd.Dock(ship=self.ship.id, target=target.id)
        plan_dock(self.state, command)
        card = Card(f"Dock with {target.name}", theme.MOVE)
        card.note("Ends this ship's turn. Aboard, it cannot be hit.")
        return Intent(act=lambda: self.controller.send(command), card=card)
