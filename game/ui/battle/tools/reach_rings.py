"""How far the selected ship's orders reach. Each outline stops where terrain stops the order."""

import math

from game.battle.geometry.measure import inches
from game.battle.geometry.rays import Fan, as_points, in_sight, move_reach
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.strike_areas import ram_run
from game.battle.rules.abilities import range_of, stretch
from game.battle.rules.legality import ORDER_RULES
from game.battle.rules.ramming import ram_reach
from game.battle.rules.steering import MoveSolver
from game.core.plane import between
from game.ui.battle.cards import order_colour
from game.ui.battle.marks import reach_outline
from game.ui.battle.table.pen import Pattern, Pen
from game.ui.battle.table.systems import draw_field_of_fire
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme


def _draw_sight(
    pen: Pen, state: BattleState, ship: Ship, reach: float, label: str, look: tuple[theme.Rgb, Pattern, float]
) -> None:
    """For an order that needs a clear line."""
    reach_outline(pen, in_sight(state.board.solid, complex(*ship.at), ship.radius + reach), label, *look)


def draw_move(pen: Pen, state: BattleState, ship: Ship, solver: MoveSolver) -> None:
    """A base must stay inside these. A target's need only touch the other rings."""
    pace, board = solver.pace, state.board

    def area(move: float) -> Fan:
        origin, far = complex(*solver.origin), solver.head_start + move
        return move_reach(board.solid, board.table, origin, ship.radius, far, past_edges=True).furthest.grown(
            ship.radius
        )

    pen.tint(as_points(area(pace.usual).rim), theme.MOVE, 16)
    reach_outline(pen, area(pace.usual), f"Move {inches(pace.usual)}", theme.MOVE, "solid", -90)
    if pace.stretched > pace.usual:
        text = f"{inches(pace.stretched)} with no attack"
        reach_outline(pen, area(pace.stretched), text, theme.MOVE, "dotted", -55)


def draw_range(pen: Pen, state: BattleState, ship: Ship) -> None:
    usual, extra = range_of(state, ship), stretch(state, ship, "range")
    _draw_sight(pen, state, ship, usual, f"Range {inches(usual)}", (theme.FIRE, "dashed", 90))
    draw_field_of_fire(pen, state, ship)
    if extra:
        text = f"{inches(usual + extra)} with no move"
        _draw_sight(pen, state, ship, usual + extra, text, (theme.FIRE, "dotted", 55))


def draw_fixed(pen: Pen, state: BattleState, ship: Ship, verb: str, label_angle: float = 90) -> None:
    """For an order whose reach is the same for every ship."""
    rule = ORDER_RULES[verb]
    if rule.reach:
        reach = rule.reach(state.ruleset)
        text = f"{rule.kind.label} {inches(reach)}"
        _draw_sight(pen, state, ship, reach, text, (order_colour(rule.kind), "dotted", label_angle))


def draw_ram(pen: Pen, state: BattleState, ship: Ship, *, labelled: bool = True) -> None:
    run = ram_run(state, ship)
    rim = as_points(run.rim)
    pen.tint([ship.at, *rim], theme.RAM, 16)
    pen.line([ship.at, *rim, ship.at], dimmed(theme.RAM, 0.7), 1)
    if labelled:
        # On the longest runs, and nearer in if their ends are out of view.
        ends = sorted(
            rim[15::15],
            key=lambda end: (-round(math.dist(ship.at, end)), abs(rim.index(end) - len(rim) // 2)),
        )
        spots = [between(ship.at, end, share) for share in (1, 0.6, 0.3) for end in ends[:5]]
        pen.label_later(f"Ram {inches(ram_reach(state, ship))}", spots, theme.RAM)
