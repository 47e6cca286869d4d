"""The stern arc: a comb behind each base, and a wedge on the table."""

import pygame

from game.battle.preview.facing import STERN_HALF_ANGLE
from game.core.plane import Point, ahead
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme

STERN: theme.Rgb = (255, 228, 150)
_TEETH = 5
_WEDGE_INCHES = 2


def draw_comb(image: pygame.Surface, radius: float, depth: float) -> None:
    """Behind a base of this radius in pixels, which stands in the middle and faces right."""
    centre = image.width / 2, image.height / 2
    first, pitch = 180 - STERN_HALF_ANGLE, STERN_HALF_ANGLE / _TEETH
    angles = [first + pitch * step for step in range(2 * _TEETH + 1)]
    outer = [
        ahead(centre, angle, radius + depth * (0.45 if step % 2 else 1)) for step, angle in enumerate(angles)
    ]
    pygame.draw.polygon(
        image, dimmed(STERN, 0.92), outer + [ahead(centre, angle, radius) for angle in reversed(angles)]
    )


def draw_wedge(pen: Pen, at: Point, radius: float, heading: float, colour: theme.Rgb = STERN) -> None:
    """It is open at the far end, since the arc goes on."""
    first = heading + 180 - STERN_HALF_ANGLE
    near, far = (pen.arc_points(at, radius + out, first, 2 * STERN_HALF_ANGLE) for out in (0, _WEDGE_INCHES))
    pen.tint([*near, *reversed(far)], colour, 26)
    for end in (0, -1):
        pen.line([near[end], far[end]], dimmed(colour, 0.7), 1, "dotted")
