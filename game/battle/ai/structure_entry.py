"""Whether a structure is worth entering, and which ship to send."""

from dataclasses import replace

from game.battle.ai.candidate_moves import staying
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.player import Thought
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.turn_plan import Attractor, TurnPlan
from game.battle.ai.turn_planner import TurnPlanner
from game.battle.content.structure_link import Consequence, Link, Score
from game.battle.model.apply import apply
from game.battle.model.commands import Enter, Move
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.movement import plan_move
from game.battle.rules.steering import MoveSolver
from game.battle.rules.structures import affected, gap_to, plan_enter, require_welcome
from game.core.plane import Point

_MOST_RUNNERS = 4
_WAITING_SHARE = 0.08
"""For each turn left, the share of a visit's worth by which going now must beat leaving it for later."""
_MOST_TURNS_WAITED = 4


def _effect_worth(arrays: ShipArrays, link: Link, effect: Consequence, visitor: Ship) -> float:
    if isinstance(effect, Score):
        return effect.points
    total = 0.0
    for ship in affected(arrays.state, link, effect, visitor):
        if effect.kind == "damage":
            change = -sum(arrays.values.worth(ship).hits[: effect.amount])
        else:
            lost = ship.spec.hull - ship.hull
            whole = arrays.values.worth(replace(ship, hardpoints=ship.hardpoints + lost))
            change = sum(whole.hits[max(0, lost - effect.amount) : lost])
        total += change if ship.side == visitor.side else -change
    return total


def visit_worth(arrays: ShipArrays, link: Link, visitor: Ship) -> float:
    """The endings' effects as the ships now stand, averaged by the weights that the scenario gives."""
    sequels = link.endings.values()
    total = sum(
        sequel.weight * _effect_worth(arrays, link, effect, visitor)
        for sequel in sequels
        for effect in sequel.effects
    )
    return total / (sum(sequel.weight for sequel in sequels) or 1)


def _runners(arrays: ShipArrays, link: Link) -> list[tuple[float, Ship]]:
    """The ships that could be there soonest, each with the moves that it needs."""
    state = arrays.state
    runners = [
        ((gap_to(state, link, ship) - state.ruleset.reach.attach) / max(arrays.move[row], 0.1), ship)
        for row, ship in enumerate(arrays.ships)
        if ship.player == state.progress.to_act
        and ship.on_table
        and not legality.objection(require_welcome, state, link, ship)
    ]
    return sorted(runners, key=lambda runner: runner[0])[:_MOST_RUNNERS]


def attractors_to_structures(arrays: ShipArrays, difficulty: Difficulty) -> Thought[list[Attractor]]:
    """Each structure that would pay draws the one ship for which it pays best."""
    attractors = []
    for link in arrays.state.setup.links:
        pulls = {
            ship.id: visit_worth(arrays, link, ship) * difficulty.patience / moves
            for moves, ship in _runners(arrays, link)
            if 1 < moves <= arrays.values.turns_left + 1
        }
        if pulls and pulls[runner := max(pulls, key=pulls.__getitem__)] > 0:
            inches = yield from arrays.grid.route_lengths(arrays.state.setup.structure(link.structure).shape)
            attractors.append(Attractor(inches, pulls[runner], runner))
    return attractors


def _way_in(state: BattleState, link: Link, ship: Ship) -> tuple[list[Move | Enter], Point] | None:
    """The commands that attach the ship this turn, and where it ends."""
    enter = Enter(ship=ship.id, structure=link.structure)
    if legality.is_legal(state, enter):
        return [enter], plan_enter(state, enter).opened.at
    if not legality.can_move(state, ship):
        return None
    solver, shape = MoveSolver(state, ship.id), state.setup.structure(link.structure).shape
    move = solver.towards(shape.nearest(ship.at), solver.pace.usual)
    if move is None:
        return None
    after = state.copy()
    apply(after, plan_move(state, move).moved)
    return ([move, enter], plan_enter(after, enter).opened.at) if legality.is_legal(after, enter) else None


def _forgone(plan: TurnPlan, row: int, berth: Point) -> float:
    """What the plan loses if the ship ends the turn at the berth, with no attack."""
    intent, with_it = plan.intents[row], plan.exchange()
    plan.withdraw(row)
    attack = with_it - plan.exchange()
    there = plan.choose(plan.options(row, staying(complex(*berth))), may_attack=False)
    plan.adopt(row, intent)
    # A spot's own value is measured from where the ship starts, so only the rest can be compared.
    return attack + (intent.value - intent.own_value) - (there.value - there.own_value)


def best_entry(planner: TurnPlanner) -> Thought[list[Move | Enter]]:
    """The commands for the visit that most betters the drafted plan, if any does."""
    plan, arrays = planner.plan, planner.plan.arrays
    share = 1 - _WAITING_SHARE * min(arrays.values.turns_left, _MOST_TURNS_WAITED)
    best: list[Move | Enter] = []
    most = 0.0
    for link in arrays.state.setup.links:
        for moves, ship in _runners(arrays, link):
            row = arrays.row[ship.id]
            if moves <= 1 and row in plan.intents and (way := _way_in(arrays.state, link, ship)):
                commands, berth = way
                worth = visit_worth(arrays, link, replace(ship, at=berth))
                if worth > 0 and (gain := share * worth - _forgone(plan, row, berth)) > most:
                    best, most = commands, gain
            yield
    return best
