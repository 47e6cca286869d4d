"""A move and an attack in one click, from a spot that is suggested or chosen."""

import math
from dataclasses import replace
from fractions import Fraction

from game.battle.content.orders import ORDERS
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.preview.attack_spots import PLAINLY_BETTER, Approach, AttackSpots, Verb
from game.battle.rules.boarding import BoardPlan
from game.core.wording import percent
from game.ui.battle.cards import order_colour
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.odds_cards import odds_card
from game.ui.battle.tools.moving import MoveGhost
from game.ui.kit import theme

_SNAP_POINTS = 7


class ApproachPreview:
    def __init__(self, ghost: MoveGhost) -> None:
        self._ghost, self._controller, self._solver = ghost, ghost.controller, ghost.solver
        self.spots = AttackSpots(ghost.state, ghost.solver)

    def suggested(self, verb: Verb, target: Ship, heading: float | None) -> Intent | None:
        """For a target that is out of reach. None, if no move brings it within."""
        approach = self.spots.best(verb, target)
        if approach is None:
            return None
        intent = self._intent(self._turned_if_allowed(approach, verb, target, heading), verb, target)
        intent.adjust, intent.is_turnable = lambda: self._controller.choose_spot(verb, target), False
        if intent.card:
            intent.card.note("Drag, or Shift-click, to choose another spot.", theme.MOVE)
        return intent

    def add_offer(self, intent: Intent, verb: Verb, target: Ship, chance: Fraction) -> None:
        """To the intent of an attack that has this chance from where the ship stands."""
        intent.adjust = lambda: self._controller.choose_spot(verb, target)
        better = self.spots.best(verb, target, chance + PLAINLY_BETTER)
        if better and intent.card:
            words = f"{percent(better.chance)} from here"
            intent.offer = Ghost.of(self._solver.ship, better.move.to, better.move.heading), words
            text = f"A move first makes it {percent(better.chance)}: drag to the ghost, or Shift-click."
            intent.card.notes.insert(0, (text, theme.MOVE))

    def chosen(self, verb: Verb, target: Ship, pointer: Pointer, chance: Fraction | None) -> Intent:
        """The ghost follows the pointer. `chance` is that of an attack with no move, if there is one."""
        best = None if chance is None else self.spots.best(verb, target, chance + PLAINLY_BETTER)
        best, snap = best or self.spots.best(verb, target), _SNAP_POINTS / self._controller.view.camera.zoom
        is_near = best and not pointer.is_exact and math.dist(pointer.at, best.move.to) <= snap
        if best and (pointer.ship_id == target.id or pointer.at == best.move.to or is_near):
            return self._intent(self._turned_if_allowed(best, verb, target, pointer.heading), verb, target)
        move = self._solver.towards(pointer.at, self._solver.pace.usual)
        if move is None:
            return Intent(refusal="There is no room that way")
        try:
            approach = self._turned(self.spots.facing_well(move, verb, target), verb, target, pointer.heading)
        except IllegalCommandError as refusal:
            ghost = Ghost.of(self._solver.ship, move.to, move.heading, fits=False)
            aim = replace(self._solver.ship, at=move.to), target, theme.FAINT
            intent = Intent(refusal=str(refusal), ghosts=[ghost], label=str(refusal), aims=[aim])
        else:
            intent = self._intent(approach, verb, target)
        if best:
            words = f"{percent(best.chance)} from here"
            intent.offer = Ghost.of(self._solver.ship, best.move.to, best.move.heading), words
        return intent

    def _turned(self, approach: Approach, verb: Verb, target: Ship, heading: float | None) -> Approach:
        if heading is None:
            return approach
        return self.spots.by(approach.move.model_copy(update={"heading": heading}), verb, target)

    def _turned_if_allowed(
        self, approach: Approach, verb: Verb, target: Ship, heading: float | None
    ) -> Approach:
        try:
            return self._turned(approach, verb, target, heading)
        except IllegalCommandError:
            return approach

    def _intent(self, approach: Approach, verb: Verb, target: Ship) -> Intent:
        intent, kind, plan = self._ghost.of(approach.move), ORDERS[verb], approach.plan
        intent.act = lambda: self._controller.send(approach.move, *approach.attack)
        traps, intent.card = intent.card, odds_card(approach.then, plan)
        if traps:
            risks = "".join(f" {each.text}: {percent(each.share)}." for each in traps.chances)
            intent.card.notes.insert(
                0, (f"{traps.title} first.{risks} These odds leave that out.", theme.BAD)
            )
        intent.card.title = f"Move, then {kind.phrase} {target.name}"
        intent.aims = [(replace(self._solver.ship, at=approach.move.to), target, order_colour(kind))]
        intent.gains = [gain for gain in intent.gains if gain[0].id == target.id and verb == "fire"]
        intent.targets, intent.range = [], 0
        if isinstance(plan, BoardPlan):
            intent.moved = [plan.aimed.attack.ship]
            intent.card.note("It stays attached either way, and cannot fire until it detaches.")
        else:
            intent.terrain = list(plan.cover)
        return intent
