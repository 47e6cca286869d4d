"""How far a ship's beams reach, and where its token would land."""

from game.battle.geometry.measure import inches
from game.battle.geometry.rays import in_sight
from game.battle.model.commands import Lay
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.beams import beams_of
from game.battle.rules.tokens import plan_lay
from game.ui.battle.marks import reach_outline, reach_ring
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme


def draw_beams(pen: Pen, state: BattleState, ship: Ship) -> None:
    for _, beam in beams_of(state, ship) if "beamed" not in ship.deeds else ():
        seen = in_sight(state.board.solid, complex(*ship.at), ship.radius + beam.within)
        reach_outline(pen, seen, f"{beam.name} {inches(beam.within)}", theme.CARRIER, "dotted", 135)


def draw_landing(pen: Pen, state: BattleState, ship: Ship) -> None:
    if "token" in state.topics and legality.is_legal(state, lay := Lay(ship=ship.id)):
        plan = plan_lay(state, lay)
        label = f"{plan.kind.name} would land here"
        reach_ring(pen, plan.laid.at, plan.kind.within, label, theme.MUTED, "dotted", ship.heading + 180)
