"""Giving orders to one ship."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from game.battle.content.orders import BUTTON_ORDERS, ORDERS, OrderKind
from game.battle.model import commands as cmd
from game.battle.model.ship import Ship
from game.battle.preview.attack_spots import Verb
from game.battle.preview.move_preview import preview_move
from game.battle.preview.readiness import is_alternating
from game.battle.rules import legality
from game.battle.rules.abilities import move_of, stretch
from game.battle.rules.movement import movers, plan_move
from game.battle.rules.steering import MoveSolver
from game.battle.rules.structures import gap_to
from game.battle.scripting.lessons import set_step
from game.core.plane import Point, bearing
from game.ui.battle.cards import Card, order_colour
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.table.arcs import draw_wedge
from game.ui.battle.table.pen import Pen
from game.ui.battle.tools import reach_rings, system_rings
from game.ui.battle.tools.aiming import AimPreview
from game.ui.battle.tools.approaching import ApproachPreview
from game.ui.battle.tools.base import Controller, Tool
from game.ui.battle.tools.entering import entry_intent, link_under
from game.ui.battle.tools.moving import MoveGhost, add_facing
from game.ui.battle.tools.turn_end import begin_turn_end
from game.ui.kit import theme

Mode = str
"""The verb of the order that is being aimed, or "auto", in which a click moves or attacks."""
_MOST_MARKED = 12
_CENTRE_POINTS = 4
"""A click this near the middle of the selected ship is no move."""
_AUTO_HINT = "Click to move, and drag to set the heading. Click an enemy to attack it."


class ShipTool(Tool):
    def __init__(self, controller: Controller, ship: Ship, mode: Mode, target: Ship | None = None) -> None:
        super().__init__(controller)
        self.ship, self.mode = ship, mode
        self.target = target
        """Set while the player chooses the spot to attack it from."""
        self._preview = AimPreview(controller, ship)
        self._no_move = legality.objection(movers, self.state, ship.id)
        self._solver = None if self._no_move else MoveSolver(self.state, ship.id)
        self._ghost = self._solver and MoveGhost(controller, self._solver)
        # A lesson's set step takes one order at a time.
        self._approach = ApproachPreview(self._ghost) if self._ghost and not set_step(self.state) else None
        self._reached: dict[str, list[Ship]] = {}
        self._targets: dict[str, list[Ship]] = {
            verb: [] for verb, kind in ORDERS.items() if kind.target == "ship"
        }
        for command in legality.aimed_commands(self.state, ship):
            other = self.state.ship(command.target)
            self._targets[command.do].append(other)
            if command.do == "attach" and other.side != ship.side:
                self._targets["board"].append(other)
        self.entries = [command.structure for command in legality.entries(self.state, ship)]
        self.hint = _AUTO_HINT if mode == "auto" else ORDERS[mode].hint
        if target:
            self.hint = f"Click where to {ORDERS[self._verb].phrase} {target.name} from. Esc goes back."
        elif self.entries and mode in ("auto", "attach"):
            keys = "Enter" if mode == "attach" else controller.shortcut("attach")
            self.hint = f"{self.entries[0]} is in reach. Click it, or press {keys}, to attach."
        elif ship.carrier and self._solver and mode == "auto":
            self.hint = f"Click to launch {ship.name}, and drag to set the heading."
        elif mode == "auto" and is_alternating(self.state):
            self.hint = self._activation_hint()
        elif mode == "auto" and self._solver and not (self.candidates() or self.further):
            self.hint = "Click to move, and drag to set the heading."
        elif mode == "auto" and self._no_move:
            self.hint = f"{self._no_move}." + (
                " Click a marked enemy to attack it." if self.candidates() else ""
            )

    def _activation_hint(self) -> str:
        if set_step(self.state):
            return super()._activation_hint()
        done, undo = map(self.controller.shortcut, ("end_turn", "undo"))
        parts = ["Click to move, or drag to face another way."] if self._solver else []
        if self.candidates() or self.further:
            parts.append("Click a marked enemy to attack.")
        elif not self._solver and "attacked" not in self.ship.deeds:
            parts.append("Nothing is in range.")
        if self.is_finished:
            parts.append(f"Click {self.ship.name} again, or {done}: done.")
        else:
            parts.append(f"{done}: {'done' if self.state.progress.active else 'hold it here'}.")
        if self.state.progress.active and self.controller.session.battle.can_undo:
            parts.append(f"{undo}: take it back.")
        return " ".join(parts)

    def offered_orders(self) -> list[OrderKind]:
        """Those that the ship has a button for. Any that act at once come last."""
        kinds = [
            kind
            for verb, kind in BUTTON_ORDERS.items()
            if verb == "turn" or legality.ORDER_RULES[verb].is_offered(self.state, self.ship)
        ]
        return sorted(kinds, key=lambda kind: kind.target == "nothing")

    def obstacle(self, mode: Mode) -> str:
        """Why the ship cannot do this to anything, if it cannot."""
        if mode == "turn":
            return "Launch it first" if self.ship.carrier else str(self._no_move or "")
        if mode == "auto" or self._targets.get(mode) or (mode == "attach" and self.entries):
            return ""
        if self._after_a_move(mode):
            return ""
        rule = legality.ORDER_RULES[mode]
        if rule.kind.target == "nothing":
            return str(legality.objection(legality.check, self.state, rule.given(ship=self.ship.id)) or "")
        if mode == "attach" and self.state.setup.links and not self.ship.spec.boarding:
            link = min(self.state.setup.links, key=lambda each: gap_to(self.state, each, self.ship))
            return entry_intent(self.state, self.ship, link, self.controller.send).refusal
        others = [ship for ship in self.state.ships if ship.on_table and ship.id != self.ship.id]
        fitting = [other for other in others if rule.is_meant_for(self.ship, other)]
        nearest = min(fitting, key=self.ship.gap_to, default=None)
        return (
            f"{nearest.name}: {self._preview.aim(mode, nearest).refusal}"
            if nearest
            else f"There is nothing to {rule.kind.phrase}"
        )

    def _targets_of(self, *verbs: str) -> list[Ship]:
        unique = {target.id: target for verb in verbs for target in self._targets[verb]}
        return sorted(unique.values(), key=self.ship.gap_to)

    @property
    def in_reach(self) -> list[Ship]:
        """The enemies that it can attack from where it is."""
        return self._targets_of("fire", "board", "ram")

    def candidates(self) -> list[Ship]:
        return self.in_reach if self.mode in ("auto", "turn") else self._targets_of(self.mode)

    @property
    def _verb(self) -> Verb:
        return "board" if self.mode == "board" else "fire"

    def _after_a_move(self, mode: Mode) -> list[Ship]:
        """The enemies that it can attack in this way only if it moves first."""
        if not self._approach or mode not in ("auto", "fire", "board"):
            return []
        verb: Verb = "board" if mode == "board" else "fire"
        if verb not in self._reached:
            self._reached[verb] = self._approach.spots.targets(verb, _MOST_MARKED, self._targets[verb])
        return self._reached[verb]

    @property
    def further(self) -> list[Ship]:
        return [] if self.target else self._after_a_move(self.mode)

    def landmarks(self) -> list[Point]:
        names = self.entries if self.mode in ("auto", "attach") else []
        return [self.state.setup.structure(name).shape.nearest(self.ship.at) for name in names]

    def is_spent(self) -> bool:
        may_lay = "token" in self.state.topics and legality.is_legal(self.state, cmd.Lay(ship=self.ship.id))
        return not (self._solver or self.entries or may_lay or any(self._targets.values()))

    @cached_property
    def is_finished(self) -> bool:
        """Whether it is the active ship, and can be given no further order."""
        state = self.state
        return (
            bool(state.progress.active)
            and self.is_spent()
            and not legality.unaimed_commands(state, self.ship)
        )

    def marked(self) -> tuple[list[Ship], theme.Rgb]:
        return self.candidates(), order_colour(
            ORDERS[self.mode]
        ) if self.mode in self._targets else theme.FIRE

    @cached_property
    def chances(self) -> list[tuple[Ship, Fraction]]:
        """Of damaging each target, so that ships can be compared at a glance before one is activated."""
        verb = "fire" if self.mode == "auto" else self.mode
        if verb not in ("fire", "ram") or not is_alternating(self.state):
            return []
        targets = sorted(self._targets[verb], key=self.ship.gap_to)[:_MOST_MARKED]
        if self.mode == "auto":  # a click on one that is attached may mean the crew
            targets = [each for each in targets if each not in self.state.attached_to(self.ship)]
        return [(target, self._preview.chance(verb, target)) for target in targets]

    def intent(self, pointer: Pointer) -> Intent:
        if self.mode == "turn":
            return self._turn(pointer)
        if self.target and self._approach:
            return self._approach.chosen(
                self._verb, self.target, pointer, self._chance_from_here(self.target)
            )
        other = self.state.ship(pointer.ship_id) if pointer.ship_id else None
        link = link_under(self.state, pointer.at)
        if (
            link
            and not other
            and (self.mode == "attach" or (self.mode == "auto" and link.structure in self.entries))
        ):
            return entry_intent(self.state, self.ship, link, self.controller.send)
        if other is None:
            if self.mode != "auto":
                return Intent(act=lambda: self.controller.set_mode("auto"))
            return self._ghost.towards(pointer) if self._ghost else super().intent(pointer)
        if other.id == self.ship.id:
            return self._on_own_base(pointer)
        if self.mode != "auto":
            return self._aim(self.mode, other, pointer)
        if other.side == self.ship.side:
            return super().intent(pointer)
        return self._usual_attack(other, pointer)

    def _chance_from_here(self, target: Ship) -> Fraction | None:
        return self._preview.chance(self._verb, target) if target in self._targets[self._verb] else None

    def _aim(self, verb: str, target: Ship, pointer: Pointer) -> Intent:
        """From here if it can, and otherwise after a move."""
        intent, approach = self._preview.aim(verb, target), self._approach
        if not approach or verb != self._verb or target.side == self.ship.side:
            return intent
        if intent.refusal:
            if intent.card and "attacked" not in self.ship.deeds:
                intent.card.note("No move would give it the attack.")
            return approach.suggested(self._verb, target, pointer.heading) or intent
        if verb == "fire":
            approach.add_offer(intent, "fire", target, self._preview.chance(verb, target))
        elif not self.state.attached_to(self.ship):
            intent.adjust = lambda: self.controller.choose_spot(verb, target)
        return intent

    def _on_own_base(self, pointer: Pointer) -> Intent:
        controller, ship = self.controller, self.ship
        if self.is_finished and not set_step(self.state):
            card = Card("Done", theme.GOLD)
            card.note(f"Click to end this activation. {ship.name} can do nothing more.")
            return Intent(act=lambda: begin_turn_end(controller), card=card)
        is_off_centre = math.dist(pointer.at, ship.at) * controller.view.camera.zoom > _CENTRE_POINTS
        if self._ghost and self.mode == "auto" and is_off_centre:
            # A drag from here carries the ship, so it cannot also set the heading.
            return replace(self._ghost.towards(pointer), selects=ship, is_turnable=False)
        return Intent(selects=ship)

    def _usual_attack(self, target: Ship, pointer: Pointer) -> Intent:
        """Fire, or the crew if they are attached. A ram or a new boarding is always asked for by name."""
        is_attached = target in self.state.attached_to(self.ship)
        usual = (
            "board"
            if is_attached and (self.ship.host == target.id or target in self._targets["board"])
            else "fire"
        )
        intent = self._aim(usual, target, pointer)
        if intent.refusal and "attacked" in self.ship.deeds:
            # That its attack is over is no news, so the enemy is only looked at.
            return replace(super().intent(pointer), refusal=intent.refusal)
        others = [
            kind
            for kind in ("fire", "ram", "board", "beam")
            if kind != usual and target in (*self._targets[kind], *self._after_a_move(kind))
        ]
        if intent.card:
            for kind in others:
                lead = f"It can {'' if intent.refusal else 'also '}{kind} ({self.controller.shortcut(kind)})"
                if target not in self._targets[kind]:
                    lead += " after a move"
                elif kind != "beam":
                    lead += f": {self._preview.odds_in_brief(kind, target)}"
                intent.card.note(f"{lead}.", theme.MOVE)
        return intent

    def _turn(self, pointer: Pointer) -> Intent:
        heading = bearing(self.ship.at, pointer.at) if pointer.heading is None else pointer.heading
        command = cmd.Move(ship=self.ship.id, to=self.ship.at, heading=heading)
        intent = self.placing(Ghost.of(self.ship, self.ship.at, heading), command)
        if self.state.effects.mind_arcs and not intent.refusal:
            add_facing(intent, self.state, preview_move(self.state, plan_move(self.state, command)))
        return intent

    @cached_property
    def _sterns_in_reach(self) -> list[Ship]:
        state, ship = self.state, self.ship
        if not state.effects.mind_sterns or "attacked" in ship.deeds:
            return []
        start = state.ship(ship.carrier or ship.id)
        reach = move_of(state, ship) + stretch(state, ship, "move")
        return sorted(state.enemies_near(start, reach), key=start.gap_to)[:_MOST_MARKED]

    def draw(self, pen: Pen) -> None:
        state, ship, mode = self.state, self.ship, self.mode
        if self._solver and (mode == "auto" or self.target or self.further):
            reach_rings.draw_move(pen, state, ship, self._solver)
            for enemy in self._sterns_in_reach:
                draw_wedge(pen, enemy.at, enemy.radius, enemy.heading)
        if not ship.on_table or mode == "turn" or self.target:
            return
        if mode in ("auto", "beam"):
            system_rings.draw_beams(pen, state, ship)
            system_rings.draw_landing(pen, state, ship)
        if mode not in ("auto", "fire", "ram", "board", "attach"):
            reach_rings.draw_fixed(pen, state, ship, mode)
        elif "attacked" not in ship.deeds:
            self._draw_attack_rings(pen)

    def _draw_attack_rings(self, pen: Pen) -> None:
        """These show before any order is chosen, too."""
        state, ship, mode = self.state, self.ship, self.mode
        is_free = not state.attached_to(ship)
        if mode in ("auto", "fire") and not ship.host:
            reach_rings.draw_range(pen, state, ship)
        may_board = mode in ("auto", "board", "attach") and ship.spec.boarding and is_free
        if may_board or (mode in ("auto", "attach") and self.entries):
            reach_rings.draw_fixed(pen, state, ship, "attach", label_angle=110)
        if mode in ("auto", "ram") and ship.spec.ram and is_free and "moved" not in ship.deeds:
            reach_rings.draw_ram(pen, state, ship)
