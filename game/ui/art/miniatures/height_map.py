"""Presses a model's parts into a height map that also knows each pixel's paint and skin."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from game.ui.art.miniatures.model import Build, Marking, Model, Paint, Part, Section
from game.ui.art.miniatures.pixels import Grid, axis
from game.ui.art.miniatures.shapes import Bounds, Field
from game.ui.art.miniatures.textures import texel_index

FILL = 0.96
_WIDEST = 0.92
_FLOOR = -0.06
_FILLET = 0.07
_CAMBER = 0.16
_CAMBER_REACH = 0.14
_FAINT_PLUME_TAIL = 0.1


@dataclass(frozen=True)
class Framing:
    """The square of model space that a sprite shows."""

    middle: float
    reach: float
    beam: float
    build: Build

    @classmethod
    def of(cls, model: Model) -> "Framing":
        boxes = [part.shape.bounds for part in model.parts]
        tails = [plume.nozzle[0] - plume.length * (1 - _FAINT_PLUME_TAIL) for plume in model.plumes]
        aft, fore = min([box.left for box in boxes] + tails), max(box.right for box in boxes)
        beam = max(max(box.bottom, -box.top) for box in boxes)
        reach = (fore - aft) / 2 / FILL
        build = model.build._replace(beam=min(model.build.beam, _WIDEST * reach / beam))
        return cls((aft + fore) / 2, reach, beam * build.beam, build)

    def columns(self, size: int) -> Grid:
        even = axis(size)
        return (even - self.build.forward * (FILL * FILL - even * even)) * self.reach + self.middle

    def rows(self, size: int) -> Grid:
        return axis(size) * (self.reach / self.build.beam)


class HeightMap:
    """A band of rows, the same distance to each side of the keel."""

    def __init__(self, model: Model, x: Grid, y: Grid) -> None:
        self.pitch = float(x[-1] - x[0]) / (x.size - 1)
        self._x, self._y = x, y[y.size // 2 :] if model.symmetric else y
        self._column_xs, self._row_ys = self._x.tolist(), self._y.tolist()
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
            if marking.part:
                self._repaint(marking, marking.part, numbers[marking.part])
            else:
                covered = marking.shape.sample(self._x[None, :], self._y[:, None]).depth > 0
                self.paint[covered & (self.paint == Paint.HULL)] = marking.paint
        if model.symmetric:
            self.height = np.concatenate((self.height[y.size % 2 :][::-1], self.height))
            self.paint = np.concatenate((self.paint[y.size % 2 :][::-1], self.paint))
            self.texel = np.concatenate((self.texel[y.size % 2 :][::-1], self.texel))
        elif model.build.flipped:
            self.height = self.height[::-1].copy()
            self.paint = self.paint[::-1].copy()
            self.texel = self.texel[::-1].copy()

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        return bisect_left(self._row_ys, y), bisect_left(self._column_xs, x)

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
            # The fillet thins to nothing at either part's outline, where it would leave a step.
            fillet = (np.minimum(height, ground) * 0.9).clip(1e-6, _FILLET)
            overlap = np.maximum(fillet - np.abs(height - ground), 0)
            np.copyto(ground, np.maximum(height, ground) + overlap * overlap / (4 * fillet), where=inside)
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

    def _repaint(self, marking: Marking, part: Part, number: int) -> None:
        mark, under = marking.shape.bounds, part.shape.bounds
        shared = Bounds(*map(max, mark[:2], under[:2]), *map(min, mark[2:], under[2:]))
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
