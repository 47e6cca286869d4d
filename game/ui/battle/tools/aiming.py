"""What an order aimed at another ship would do."""

from dataclasses import replace
from fractions import Fraction

from game.battle.content.orders import ORDERS, OrderKind
from game.battle.model import commands as cmd
from game.battle.model.apply import apply
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.preview.attack_odds import attack_odds
from game.battle.rules import legality, requirements
from game.battle.rules.beams import plan_beam
from game.battle.rules.boarding import plan_attach, plan_board
from game.battle.rules.contest import contest
from game.battle.rules.fire import plan_fire
from game.battle.rules.ramming import far_side, plan_ram
from game.core.plane import bearing
from game.core.wording import percent
from game.ui.battle.cards import order_card, order_colour, refusal_card
from game.ui.battle.intent import Ghost, Intent
from game.ui.battle.odds_cards import odds_card
from game.ui.battle.system_cards import beam_card
from game.ui.battle.tools.base import Controller
from game.ui.kit import theme


class AimPreview:
    """Any order gets a card with its words. Those with odds or a ghost to show have a method here."""

    def __init__(self, controller: Controller, ship: Ship) -> None:
        self.controller, self.state, self.ship = controller, controller.state, ship

    def aim(self, verb: str, target: Ship) -> Intent:
        kind = ORDERS[verb]
        special = {
            "fire": self._fire,
            "ram": self._ram,
            "board": self._board,
            "attach": self._attach,
            "beam": self._beam,
        }
        try:
            intent = special[verb](target) if verb in special else self._plain(kind, target)
        except IllegalCommandError as refusal:
            intent = Intent(
                refusal=str(refusal), card=refusal_card(f"Cannot {kind.phrase} {target.name}", str(refusal))
            )
            intent.terrain = (
                self.state.board.solid.on_line(self.ship.at, target.at) if self.ship.on_table else []
            )
        if self.ship.on_table:
            intent.aims = [(self.ship, target, theme.FAINT if intent.refusal else order_colour(kind))]
        if intent.card and kind.note and not intent.refusal:
            intent.card.note(kind.note)
        return intent

    def chance(self, verb: str, target: Ship) -> Fraction:
        """That an attack, which must be legal, damages or captures its target."""
        if verb == "board":
            state = self.state
            if target not in state.attached_to(self.ship):  # effects are read once it has attached
                state = state.copy()
                apply(state, plan_attach(state, cmd.Attach(ship=self.ship.id, target=target.id)).attached)
            return contest(state, "board", state.ship(self.ship.id), state.ship(target.id)).odds.win
        plan = (
            plan_ram(self.state, cmd.Ram(ship=self.ship.id, target=target.id))
            if verb == "ram"
            else plan_fire(self.state, cmd.Fire(ship=self.ship.id, target=target.id))
        )
        return attack_odds(self.state, plan).hits(target)

    def odds_in_brief(self, verb: str, target: Ship) -> str:
        """For an attack that is legal from here."""
        if verb != "ram":
            return f"{percent(self.chance(verb, target))} to {'capture' if verb == 'board' else 'hit'}"
        odds = attack_odds(self.state, plan_ram(self.state, cmd.Ram(ship=self.ship.id, target=target.id)))
        return f"{percent(odds.hits(target))} to hit, {percent(odds.hits(self.ship))} to be hurt"

    def _plain(self, kind: OrderKind, target: Ship) -> Intent:
        command = legality.ORDER_RULES[kind.verb].given(ship=self.ship.id, target=target.id)
        legality.check(self.state, command)
        return Intent(act=lambda: self.controller.send(command), card=order_card(kind, target))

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
        ghost = Ghost.of(self.ship, far_side(self.state, self.ship, target), bearing(self.ship.at, target.at))
        return Intent(
            act=lambda: self.controller.send(command),
            card=card,
            ghosts=[ghost],
            moved=[replace(self.ship, at=ghost.at)],
        )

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
            moved=[after.ship(self.ship.id)],
        )

    def _beam(self, target: Ship) -> Intent:
        command = cmd.Beam(ship=self.ship.id, target=target.id)
        plan = plan_beam(self.state, command)
        intent = Intent(act=lambda: self.controller.send(command), card=beam_card(self.state, plan))
        if plan.end:
            intent.ghosts, intent.moved = [Ghost.of(target, plan.end)], [replace(target, at=plan.end)]
        return intent

    def _attach(self, target: Ship) -> Intent:
        command = cmd.Attach(ship=self.ship.id, target=target.id)
        ghost = Ghost.of(self.ship, plan_attach(self.state, command).attached.at)
        card = order_card(ORDERS["attach"], target)
        return Intent(act=lambda: self.controller.send(command), card=card, ghosts=[ghost])
