"""The mark on each structure that a ship can attach to."""

from game.battle.content.structure_link import Link
from game.battle.model.state import BattleState
from game.battle.rules.structures import visits_left
from game.core.plane import ahead, bearing
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visual_drawing import dimmed, shine
from game.ui.kit import theme

WAY_IN: theme.Rgb = (143, 230, 224)
_LABEL_TURNS = (0, 45, -45, 90, -90, 180)


def _status(state: BattleState, link: Link) -> tuple[str, theme.Rgb]:
    setup, visit = state.setup, state.progress.visit
    if visit and visit.structure == link.structure:
        ship = state.ship(visit.ship)
        return f"{ship.name[:24]} is attached", colour_of(setup, ship.player)
    welcome = [side for side in setup.sides if visits_left(state, link, side)]
    if len(welcome) == 1:
        return f"open to {setup.side_name(welcome[0])[:24]}", WAY_IN
    return ("a way in", WAY_IN) if welcome else ("sealed", theme.MUTED)


def mark_structures(pen: Pen, state: BattleState) -> None:
    for link in state.setup.links:
        shape, (status, colour) = state.setup.structure(link.structure).shape, _status(state, link)
        is_sealed = colour == theme.MUTED
        pen.outline(
            shape, dimmed(colour, 0.5 if is_sealed else 0.9), 1.5, "dotted" if is_sealed else "dashed"
        )
        left, top, right, bottom = shape.bounds
        outward, far = bearing(state.setup.table.centre, shape.centre), right - left + bottom - top
        edges = [shape.nearest(ahead(shape.centre, outward + turn, far)) for turn in _LABEL_TURNS]
        spots = [ahead(edge, bearing(shape.centre, edge), pen.inches(13)) for edge in edges]
        pen.label_later(f"{link.structure} · {status}", spots, colour)
        if (visit := state.progress.visit) and visit.structure == link.structure:
            shine(pen, shape.nearest(visit.at), 1.4, WAY_IN)
