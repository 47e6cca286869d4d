"""Finding a place over the table that hides nothing which matters."""

import math
from collections.abc import Sequence
from itertools import product

from pygame import FRect, Rect

from game.ui.battle.table.pen import Pen
from game.ui.kit.layout import inset

_GAP, _STEP = 10, 36
_DETOUR = 260
"""Points further that a card would rather go than cover one more thing."""
_CROWD = 120
"""With more things than this in view, some must be covered, and a card stays near its subject."""


def _starts(low: float, high: float, size: float, beside: tuple[float, float], stride: float) -> list[float]:
    """Along one axis: in line with the subject, on either side of it, and in steps all the way across."""
    last = max(low, high - size)
    lined_up = ((beside[0] + beside[1] - size) / 2, beside[1] + _GAP, beside[0] - _GAP - size)
    steps = (low + stride * step for step in range(int((last - low) / stride) + 1))
    return list(dict.fromkeys([*(min(max(start, low), last) for start in lined_up), *steps, last]))


def _distance(box: FRect, subject: FRect) -> float:
    across = max(0, box.left - subject.right, subject.left - box.right)
    down = max(0, box.top - subject.bottom, subject.top - box.bottom)
    return math.hypot(across, down) + math.dist(box.center, subject.center) / 8


def clearest_place(
    pen: Pen,
    size: tuple[float, float],
    subject: FRect,
    concerned: Sequence[Rect],
    landmarks: Sequence[Rect] = (),
) -> FRect:
    """Near its subject: off all that is `concerned`, then off all else drawn, then off `landmarks`."""
    view, near = inset(pen.bounds, 6), subject.inflate(2 * _GAP - 2, 2 * _GAP - 2)
    detour, stride = (_DETOUR, _STEP) if len(pen.taken) <= _CROWD else (2, 4 * _STEP)
    xs = _starts(view.left, view.right, size[0], (subject.left, subject.right), stride)
    ys = _starts(view.top, view.bottom, size[1], (subject.top, subject.bottom), stride)
    boxes = [FRect(corner, size) for corner in product(xs, ys)]
    best, least, concerned = boxes[0], math.inf, [*concerned, pen.paint.pixels(near)]
    for distance, index in sorted((_distance(box, subject), index) for index, box in enumerate(boxes)):
        if distance >= least:
            break
        area = pen.paint.pixels(boxes[index])
        cost = distance + 1e6 * len(area.collidelistall(concerned))
        cost += detour / 3 * len(area.collidelistall(landmarks))
        if cost < least and (cost := cost + detour * len(area.collidelistall(pen.taken))) < least:
            best, least = boxes[index], cost
    return best
