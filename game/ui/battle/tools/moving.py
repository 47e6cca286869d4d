"""What a move would do."""

from dataclasses import replace

from game.battle.geometry.measure import measured, within
from game.battle.model.commands import Move
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.facing import arc_effects, astern, guarded_heading
from game.battle.preview.move_preview import MovePreview, could_board, could_ram, preview_move
from game.battle.preview.readiness import readiness
from game.battle.rules import legality
from game.battle.rules.movement import plan_move
from game.battle.rules.scoring import holds, touches
from game.battle.rules.steering import MoveSolver
from game.battle.rules.structures import gap_to, require_welcome
from game.core.plane import path_length, shifted
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.system_cards import trap_names, traps_card
from game.ui.battle.tools.base import Controller


def add_facing(intent: Intent, state: BattleState, ahead: MovePreview) -> None:
    gains = ((target, arc_effects(state, ahead.ship, target)) for target in ahead.targets)
    intent.gains = [(target, ", ".join(names)) for target, names in gains if names]
    intent.astern = astern(state, ahead.ship, ahead.threats) if state.effects.mind_sterns else []


class MoveGhost:
    def __init__(self, controller: Controller, solver: MoveSolver) -> None:
        self.controller, self.state, self.solver = controller, controller.state, solver
        self._readiness = readiness(self.state)
        self._beacons = [zone for hold in holds(self.state) for zone in self.state.setup.zones_for(hold)]
        self._open_links = [
            link
            for link in self.state.setup.links
            if not legality.objection(require_welcome, self.state, link, solver.ship)
        ]
        """The structures that it could attach to, if it were near enough."""

    def towards(self, pointer: Pointer) -> Intent:
        steered = self.solver.towards(pointer.at)
        if steered is None:
            return Intent(refusal="There is no room that way")
        heading = pointer.heading
        if heading is None and self.state.effects.mind_arcs:
            there = preview_move(self.state, plan_move(self.state, steered))
            heading = guarded_heading(self.state, there.ship, there.threats)
            heading = self._with_guns_bearing(steered, heading)
        return self.of(steered if heading is None else steered.model_copy(update={"heading": heading}))

    def _with_guns_bearing(self, move: Move, heading: float) -> float:
        """This heading, unless the ship's arcs would give it a target only on another."""
        if "forbid" not in self.state.topics:
            return heading
        turns = [(heading + turn) % 360 for turn in (0, 90, -90, 180)]
        plans = (plan_move(self.state, move.model_copy(update={"heading": each})) for each in turns)
        return next((plan.moved.heading for plan in plans if preview_move(self.state, plan).targets), heading)

    def of(self, move: Move) -> Intent:
        state, solver, ship = self.state, self.solver, self.solver.ship
        plan = plan_move(state, move)
        path, ahead = plan.moved.path, preview_move(state, plan)
        ghosts = [Ghost.of(ship, move.to, move.heading)]
        ghosts += [Ghost.of(member, shifted(member.at, path[0], path[-1])) for member in solver.group[1:]]
        sooner, later = self._by_readiness(ahead.threats)
        facts = [measured(path_length(path), (solver.pace.usual, solver.pace.stretched), places=1)]
        facts += [f"{plan.trades[0].ability}: gives up the attack"] if plan.trades else []
        facts += [f"on {zone.name[:24]}" for zone in self._beacons if touches(ahead.ship, zone)]
        facts += [f"runs into {trap_names(plan.traps)}"] if plan.traps else []
        facts += [f"in {name}" for name in ahead.auras]
        facts += [f"{len(ahead.targets)} in range"] if ahead.targets else []
        facts += [f"{len(sooner)} can reach it"] if sooner else []
        facts += [f"{len(later)} {'more' if sooner else 'can reach it'} next round"] if later else []
        facts += [
            words
            for words, could in (("may be rammed", could_ram), ("may be boarded", could_board))
            if any(could(state, enemy, ahead.ship) for enemy in sooner + later)
        ]
        may_fire = "attacked" not in ship.deeds and not plan.trades and not ship.host
        facts += [
            f"{link.structure} in reach"
            for link in self._open_links
            if may_fire and within(gap_to(state, link, ahead.ship), state.ruleset.reach.attach)
        ]
        intent = Intent(
            act=lambda: self.controller.send(move),
            ghosts=ghosts,
            path=path,
            label=" · ".join(facts),
            range=ship.radius + ahead.reach if may_fire else 0,
            gunner=ahead.ship if may_fire else None,
            card=traps_card(state, plan) if plan.traps else None,
            targets=ahead.targets,
            threats=sooner + later,
            later=later,
            auras=[replace(ship, at=move.to)],
            moved=[replace(member, at=ghost.at) for member, ghost in zip(solver.group, ghosts, strict=True)],
            is_turnable=True,
        )
        if state.effects.mind_arcs:
            add_facing(intent, state, ahead)
        return intent

    def _by_readiness(self, threats: list[Ship]) -> tuple[list[Ship], list[Ship]]:
        """Those that can strike in this round, and those that can only in the next, if there is one."""
        sooner = [ship for ship in threats if self._readiness.get(ship.id) != "acted"]
        later = [ship for ship in threats if self._readiness.get(ship.id) == "acted"]
        return sooner, later if self.state.progress.round != self.state.setup.rounds else []
