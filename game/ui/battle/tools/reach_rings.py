"""How far the selected ship's orders reach."""

from game.battle.geometry.measure import inches
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import range_of, stretch
from game.battle.rules.legality import ORDER_RULES
from game.battle.rules.steering import MoveSolver
from game.ui.battle.cards import order_colour
from game.ui.battle.marks import reach_ring
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme


def draw_move(pen: Pen, ship: Ship, solver: MoveSolver) -> None:
    """A base must stay inside these. A target's need only touch the other rings."""
    pace, edge = solver.pace, solver.head_start + ship.radius
    pen.tint(pen.arc_points(solver.origin, edge + pace.usual), theme.MOVE, 16)
    reach_ring(pen, solver.origin, edge + pace.usual, f"Move {inches(pace.usual)}", theme.MOVE, "solid", -90)
    if pace.stretched > pace.usual:
        text = f"{inches(pace.stretched)} with no attack"
        reach_ring(pen, solver.origin, edge + pace.stretched, text, theme.MOVE, "dotted", -55)


def draw_range(pen: Pen, state: BattleState, ship: Ship) -> None:
    usual, extra = range_of(state, ship), stretch(state, ship, "range")
    reach_ring(pen, ship.at, ship.radius + usual, f"Range {inches(usual)}", theme.FIRE, "dashed", 90)
    if extra:
        text = f"{inches(usual + extra)} with no move"
        reach_ring(pen, ship.at, ship.radius + usual + extra, text, theme.FIRE, "dotted", 55)


def draw_fixed(pen: Pen, state: BattleState, ship: Ship, verb: str, label_angle: float = 90) -> None:
    """For an order whose reach is the same for every ship."""
    rule = ORDER_RULES[verb]
    if rule.reach:
        reach = rule.reach(state.ruleset)
        text = f"{rule.kind.label} {inches(reach)}"
        reach_ring(pen, ship.at, ship.radius + reach, text, order_colour(rule.kind), "dotted", label_angle)
