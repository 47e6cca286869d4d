"""Presses a model's parts into a height map that also knows each pixel's paint and skin."""

import math
from dataclasses import dataclass

import numpy as np

from game.ui.art.miniatures.model import Marking, Model, Part, Section
from game.ui.art.miniatures.pixels import Grid, axis
from game.ui.art.miniatures.shapes import Bounds, Field
from game.ui.art.miniatures.skins import texel_index

FILL = 0.96
_FLOOR = -0.06
_FILLET = 0.05
_CAMBER = 0.16
_CAMBER_REACH = 0.14
_FAINT_PLUME_TAIL = 0.1


@dataclass(frozen=True)
class Framing:
    """The square of model space that a sprite shows."""

    middle: float
    reach: float
    beam: float

    @classmethod
    def of(cls, model: Model) -> "Framing":
        boxes = [part.shape.bounds for part in model.parts]
        tails = [plume.nozzle[0] - plume.length * (1 - _FAINT_PLUME_TAIL) for plume in model.plumes]
        aft, fore = min([box.left for box in boxes] + tails), max(box.right for box in boxes)
        beam = max(max(box.bottom, -box.top) for box in boxes)
        return cls((aft + fore) / 2, max((fore - aft) / 2, beam) / FILL, beam)

    def columns(self, size: int) -> Grid:
        return axis(size) * self.reach + self.middle

    def rows(self, size: int) -> Grid:
        return axis(size) * self.reach


class Relief:
    """A band of rows, the same distance to each side of the keel."""

    def __init__(self, model: Model, x: Grid, y: Grid) -> None:
        self.pitch = float(x[1] - x[0])
        self._x, self._y = x, y[y.size // 2 :] if model.symmetric else y
        self._grain = model.grain
        size = self._y.size, x.size
        self.height = np.full(size, _FLOOR, np.float32)
        self.paint = np.zeros(size, np.uint8)
        self.texel = np.zeros(size, np.int32)
        self._owner = np.zeros(size, np.int16)
        numbers = {part: number for number, part in enumerate(model.parts, 1)}
        for part, number in numbers.items():
            self._press(part, number)
        for marking in model.markings:
            self._repaint(marking, numbers[marking.part])
        if model.symmetric:
            self.height = np.concatenate((self.height[y.size % 2 :][::-1], self.height))
            self.paint = np.concatenate((self.paint[y.size % 2 :][::-1], self.paint))
            self.texel = np.concatenate((self.texel[y.size % 2 :][::-1], self.texel))

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        row = math.ceil((y - float(self._y[0])) / self.pitch)
        column = math.ceil((x - float(self._x[0])) / self.pitch)
        return max(0, row), max(0, column)

    def _window(self, bounds: Bounds) -> tuple[slice, slice]:
        (top, left), (bottom, right) = self._cell(*bounds[:2]), self._cell(*bounds[2:])
        return slice(top, bottom), slice(left, right)

    def _press(self, part: Part, number: int) -> None:
        bounds = part.shape.bounds
        window = rows, columns = self._window(bounds)
        ground = self.height[window]
        if not ground.size:
            return
        field = part.shape.sample(self._x[None, columns], self._y[rows, None])
        inside = field.depth > 0
        height = _rise(part, field)
        if part.z is None:
            row = self._cell(0, (bounds.top + bounds.bottom) / 2)[0] - rows.start
            height += max(0.0, float(ground[min(row, len(ground) - 1), ground.shape[1] // 2]))
        else:
            height += part.z
        shown = inside & (height > ground)
        if part.section is Section.MOLTEN:
            overlap = np.maximum(_FILLET - np.abs(height - ground), 0)
            np.copyto(ground, np.maximum(height, ground) + overlap * overlap / (4 * _FILLET), where=inside)
        else:
            np.copyto(ground, height, where=shown)
        self.paint[window][shown] = part.paint
        self._owner[window][shown] = number
        if part.skin:
            # The offset keeps neighbouring parts from showing the same stretch of skin.
            along = field.along * self._grain + number * 0.37
            np.copyto(
                self.texel[window], texel_index(part.skin, along, field.across * self._grain), where=shown
            )
        else:
            self.texel[window][shown] = 0

    def _repaint(self, marking: Marking, number: int) -> None:
        mark, part = marking.shape.bounds, marking.part.shape.bounds
        shared = Bounds(*map(max, mark[:2], part[:2]), *map(min, mark[2:], part[2:]))
        window = rows, columns = self._window(shared)
        depth = marking.shape.sample(self._x[None, columns], self._y[rows, None]).depth
        self.paint[window][(depth > 0) & (self._owner[window] == number)] = marking.paint


def _rise(part: Part, field: Field) -> Grid:
    depth = field.depth
    if part.section is Section.SLAB:
        return np.minimum(depth, part.bevel) * part.slope + np.minimum(depth, _CAMBER_REACH) * _CAMBER
    if part.section is Section.RIDGE:
        return depth * part.slope
    rounded: Grid = np.sqrt(np.abs(depth * (2 * field.half_width - depth))) * part.slope
    return rounded
