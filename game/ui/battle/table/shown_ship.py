"""One ship as the table shows it."""

from dataclasses import dataclass

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure, Look
from game.ui.battle.table.rim import Neighbour, Placed, Rim, mark_size, place_marks, rim_of


@dataclass(slots=True, eq=False)
class ShownShip:
    """Positions are in pixels from the table's corner."""

    ship: Ship
    look: Look
    to_do: tuple[str, ...]
    figure: Figure
    rim: Rim | None = None
    base: pygame.Surface | None = None
    hull: pygame.Surface | None = None
    ppi: float = 0
    """What those two were made for."""
    marks: tuple[Placed, ...] = ()
    """From its centre."""
    marks_ppi: float = 0
    laid: tuple[Placed | None, Placed | None] = (None, None)
    """The base and the hull as they were last laid out, unless that was in a crowd."""
    heading: float = 0
    made_for: object = None
    x: int = 0
    y: int = 0

    def square(self, reach: float) -> pygame.Rect:
        return pygame.Rect(self.x - reach, self.y - reach, 2 * reach, 2 * reach)

    def place_marks(self, pen: Pen, state: BattleState, neighbours: tuple[Neighbour, ...] | None) -> None:
        radius, camera = self.ship.radius, pen.camera
        self.rim = self.rim or rim_of(state, self.ship, self.to_do)
        size = pen.paint.length(mark_size(radius, camera.zoom))
        self.marks = place_marks(self.rim, radius * camera.ppi, self.heading, size, neighbours)
        self.marks_ppi = camera.ppi
