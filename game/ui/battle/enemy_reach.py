"""Shading everywhere that enemies can strike next."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import pygame
from numpy.typing import NDArray

from game.battle.geometry.rays import Fan
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating
from game.battle.preview.strike_areas import strike_area
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme

_CELLS_ACROSS, _FINEST = 800, 24
"""Along the table's longer side, and at most to the inch."""
_WORKING_SECONDS = 0.008
_SHADES = np.array([0, 26, 38, 50, 62], np.uint8)
"""By the number of enemies that can strike there in this round."""
_SOON: theme.Rgb = (255, 70, 84)

Cells = NDArray[np.bool_]


@dataclass(frozen=True)
class Threats:
    state: BattleState = field(compare=False)
    ships: tuple[tuple[Ship, bool], ...]
    """Each with whether it strikes only in the next round."""
    moving: tuple[str, ...]
    """Ships that are about to move, and so stop no ram."""
    others: tuple[Ship, ...] = ()
    """The rest of the ships, if where they stand can change the picture."""


def _edge(cells: Cells, width: int = 1) -> Cells:
    padded = np.pad(cells, width, mode="edge")
    low, middle, high = slice(None, -2 * width), slice(width, -width), slice(2 * width, None)
    inside = padded[low, middle] & padded[high, middle] & padded[middle, low] & padded[middle, high]
    edge: Cells = cells & ~inside
    return edge


class _Chart:
    """The table in cells, and who can strike each."""

    def __init__(self, state: BattleState) -> None:
        table = state.setup.table
        self.scale = min(_FINEST, _CELLS_ACROSS / max(table.width, table.height))
        size = max(1, round(table.width * self.scale)), max(1, round(table.height * self.scale))
        self._stencil = pygame.Surface(size, depth=8)
        self._sooner = np.zeros(size, np.uint16, order="F")
        # In the stencil's own order, which is many times faster to combine with it.
        self._later, self._rams, self._boarding, self._later_rams, self._later_boarding = (
            np.zeros(size, bool, order="F") for _ in range(5)
        )

    def _cells(self, fans: Sequence[Fan], *, is_cone: bool = False) -> Cells:
        self._stencil.fill(0)
        for fan in fans:
            corners = (np.append(fan.rim, fan.origin) if is_cone else fan.rim) * self.scale
            pygame.draw.polygon(self._stencil, 1, corners.view(np.float64).reshape(-1, 2).tolist())
        return pygame.surfarray.pixels2d(self._stencil).astype(bool)

    def add(self, threats: Threats, ship: Ship, *, is_later: bool) -> None:
        area = strike_area(threats.state, ship, next_round=is_later, ignoring=threats.moving)
        is_later &= is_alternating(threats.state)  # with whole fleets, all strike before this side acts again
        struck = self._cells(area.shots)
        if area.blind:
            struck &= ~self._cells([area.blind])
        if area.ram:
            struck |= (ram := self._cells([area.ram], is_cone=True))
            (self._later_rams if is_later else self._rams)[ram] = True
        if area.boarding:
            struck |= (boarding := self._cells(area.boarding))
            (self._later_boarding if is_later else self._boarding)[boarding] = True
        if is_later:
            self._later |= struck
        else:
            self._sooner += struck

    def picture(self) -> tuple[pygame.Surface, pygame.Rect]:
        """Of the cells that show anything. Each kind has its own pattern, as well as its colour."""
        is_struck = (self._sooner > 0) | self._later
        xs, ys = np.flatnonzero(is_struck.any(axis=1)), np.flatnonzero(is_struck.any(axis=0))
        area = pygame.Rect(
            (xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0]) if xs.size else (0, 0, 0, 0)
        )
        area = area.inflate(6, 6).clip(self._stencil.get_rect())
        part = np.s_[area.left : area.right, area.top : area.bottom]
        x, y = (each.astype(np.int16) for each in np.ogrid[part])
        later, rams, boarding = self._later[part], self._rams[part], self._boarding[part]
        sooner, dashes, dots = self._sooner[part] > 0, (x // 5 + y // 5) % 2 == 0, (x % 9 < 2) & (y % 9 < 2)
        image = pygame.Surface(area.size, pygame.SRCALPHA)
        image.fill((*_SOON, 0))
        colours, alphas = pygame.surfarray.pixels3d(image), pygame.surfarray.pixels_alpha(image)
        colours[~sooner] = theme.MUTED  # scaling mixes in the colour of clear cells, too
        alphas[:] = _SHADES[np.minimum(self._sooner[part], len(_SHADES) - 1)]
        for cells, colour, alpha in (
            (later & ~sooner & ((x + y) % 12 < 1), theme.MUTED, 150),
            (_edge(later) & ~sooner, theme.MUTED, 210),
            (_edge(self._later_rams[part]) & dashes, theme.MUTED, 210),
            (self._later_boarding[part] & dots, theme.MUTED, 110),
            (rams & ((x - y) % 14 < 1), theme.RAM, 150),
            (_edge(rams), theme.RAM, 230),
            (boarding & dots, theme.BOARD, 140),
            (_edge(boarding) & dashes, theme.BOARD, 230),
            (_edge(sooner, 2), _SOON, 220),
        ):
            colours[cells], alphas[cells] = colour, alpha
        return image, area


class ReachShading:
    """It is worked out a little in each frame, and the last picture stays until the next is ready."""

    def __init__(self) -> None:
        self.threats: Threats | None = None
        self._work: Iterator[None] | None = None
        self._picture: tuple[pygame.Surface, pygame.Rect, float] | None = None
        self._fitted: tuple[object, pygame.Surface, tuple[int, int]] | None = None

    @property
    def is_working(self) -> bool:
        return self._work is not None

    def show(self, threats: Threats | None) -> None:
        is_new, self.threats = threats != self.threats, threats
        if threats is None:
            self._work = self._picture = self._fitted = None
        elif is_new:
            self._work = self._paint(threats)
            self.work()

    def work(self) -> None:
        deadline = time.perf_counter() + _WORKING_SECONDS
        for _ in self._work or ():
            if time.perf_counter() > deadline:
                return
        self._work = None

    def _paint(self, threats: Threats) -> Iterator[None]:
        chart = _Chart(threats.state)
        for ship, is_later in threats.ships:
            chart.add(threats, ship, is_later=is_later)
            yield
        self._picture, self._fitted = (*chart.picture(), chart.scale), None

    def draw(self, pen: Pen) -> None:
        view = pen.camera.origin, pen.camera.ppi, tuple(pen.camera.viewport)
        if self._picture and not (self._fitted and self._fitted[0] == view):
            self._fitted = view, *_fitted(*self._picture, pen.camera)
        if self._fitted:
            pen.surface.blit(*self._fitted[1:])


def _fitted(
    picture: pygame.Surface, area: pygame.Rect, scale: float, camera: Camera
) -> tuple[pygame.Surface, tuple[int, int]]:
    """The part that is in view, at the camera's zoom, and its corner on the screen."""
    (left, top), stretch = camera.to_table(camera.viewport.topleft), camera.ppi / scale
    seen = pygame.Rect(left * scale, top * scale, camera.viewport.w / stretch, camera.viewport.h / stretch)
    if not (seen := seen.inflate(4, 4).clip(area)):
        return pygame.Surface((0, 0)), (0, 0)
    x, y = camera.to_screen((seen.x / scale, seen.y / scale))
    size = round(seen.w * stretch), round(seen.h * stretch)
    return pygame.transform.smoothscale(picture.subsurface(seen.move(-area.x, -area.y)), size), (
        round(x),
        round(y),
    )
