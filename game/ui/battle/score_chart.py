"""A battle's course as a chart: a line for each side, round by round."""

import math
from collections.abc import Iterator
from itertools import count, pairwise

import pygame
from pygame import FRect

from game.battle.model.setup import Setup
from game.battle.story.battle_story import Story
from game.core.plane import Point, ahead
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred
from game.ui.kit.painter import Painter

_OVERSAMPLE = 2
_MARGIN = 8
"""Round the plot, for the marks on its edges."""
_CORNERS = ((24, 0, 4.6), (4, 45, 5.8), (3, -90, 6.4), (4, 0, 6))
"""How many, the first one's angle and the radius, of a disc, a square, a triangle and a diamond."""
_DASHES = ((1, 0), (10, 5), (3, 4), (16, 4))
_WIDEST_NAME = 150


def _mark(centre: Point, place: int, scale: float) -> list[Point]:
    corners, first, radius = _CORNERS[place]
    return [ahead(centre, first + 360 * corner / corners, radius * scale) for corner in range(corners)]


def _key(place: int, colour: theme.Rgb, scale: float) -> pygame.Surface:
    """A side's mark, to stand beside its name."""
    side = round(14 * scale)
    canvas = pygame.Surface((side * _OVERSAMPLE, side * _OVERSAMPLE), pygame.SRCALPHA)
    pygame.draw.polygon(canvas, colour, _mark(canvas.get_rect().center, place, scale * _OVERSAMPLE))
    return pygame.transform.smoothscale(canvas, (side, side))


def _round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10 and so on that cuts the span into no more than this many parts."""
    steps: Iterator[int] = (base * 10**power for power in count() for base in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _spread(wanted: list[float], gap: float, top: float, bottom: float) -> list[float]:
    """Rising heights, moved only as far as keeps them apart and in bounds."""
    placed: list[float] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + gap if placed else top))
    return [min(y, bottom - gap * (len(placed) - 1 - place)) for place, y in enumerate(placed)]


class ScoreChart:
    def __init__(self, setup: Setup, story: Story) -> None:
        self._setup, self._story = setup, story
        rounds = story.by_round if len(story.by_round) > 1 else story.by_round * 2
        self._lines = {side: [each[side] for each in rounds] for side in setup.sides}
        self._rounds = len(rounds) - 1
        values = [0, 10, *(value for line in self._lines.values() for value in line)]
        self._step = _round_step(max(values) - min(values), 5)
        self._least = math.floor(min(values) / self._step) * self._step
        self._most = math.ceil(max(values) / self._step) * self._step
        self._picture: pygame.Surface | None = None

    def _colour(self, side: int) -> theme.Rgb:
        return colour_of(self._setup, self._setup.players_of(side)[0])

    def _at(self, plot: FRect, played: float, value: float) -> Point:
        share = (value - self._least) / (self._most - self._least)
        return plot.x + plot.w * played / self._rounds, plot.bottom - plot.h * share

    def _drawn_lines(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        """Sides differ by dash and mark, as well as colour."""
        scale *= _OVERSAMPLE
        canvas = pygame.Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), pygame.SRCALPHA)
        plot = FRect(canvas.get_rect()).inflate(-2 * _MARGIN * scale, -2 * _MARGIN * scale)
        lines = {
            side: [pygame.Vector2(self._at(plot, *point)) for point in enumerate(line)]
            for side, line in self._lines.items()
        }
        floor = self._at(plot, 0, 0)[1]
        picture = pygame.Surface(size, pygame.SRCALPHA)
        for side, points in lines.items():
            wash = pygame.Surface(size, pygame.SRCALPHA)
            outline = [*points, pygame.Vector2(plot.right, floor), pygame.Vector2(plot.x, floor)]
            pygame.draw.polygon(
                wash, (*self._colour(side), 44 // len(lines)), [at / _OVERSAMPLE for at in outline]
            )
            picture.blit(wash)
        for place, (side, points) in enumerate(lines.items()):
            colour, (dash, gap) = self._colour(side), _DASHES[place]
            for start, end in pairwise(points):
                length = start.distance_to(end)
                for along in range(round(length)):
                    if along / scale % (dash + gap) < dash - bool(gap) * 2:
                        pygame.draw.circle(canvas, colour, start.lerp(end, along / length), 1.5 * scale)
            for point in points[:: -math.ceil(len(points) / 30)]:
                pygame.draw.polygon(canvas, theme.WELL, _mark((point.x, point.y), place, scale * 1.4))
                pygame.draw.polygon(canvas, colour, _mark((point.x, point.y), place, scale))
        picture.blit(pygame.transform.smoothscale(canvas, size))
        return picture

    def _draw_axes(self, paint: Painter, plot: FRect) -> None:
        for value in range(self._least, self._most + 1, self._step):
            y = self._at(plot, 0, value)[1]
            paint.fill(FRect(plot.x, y, plot.w, 1), theme.RAISED if value else theme.BORDER)
            label = FRect(plot.x - 58, y - 8, 46, 16)
            paint.text(str(value), label, theme.SMALL, theme.MUTED, "right", may_cut=True)
        for played in range(0, self._rounds + 1, _round_step(self._rounds, 12)):
            x = self._at(plot, played, 0)[0]
            words = "Start" if not played else f"Round {played}" if self._rounds <= 6 else str(played)
            paint.text(words, FRect(x - 32, plot.bottom + 8, 64, 16), theme.SMALL, theme.MUTED, "centre")

    def _draw_turning_point(self, paint: Painter, plot: FRect) -> None:
        if point := self._story.turning_point:
            x = self._at(plot, point.rounds_played, 0)[0]
            for y in range(round(plot.y - 4), round(plot.bottom - 3), 7):
                paint.fill(FRect(x, y, 1.5, 4), theme.GOLD)
            flag = FRect(x - 58, plot.y - 24, 116, 19)
            paint.box(flag, theme.GOLD, radius=4)
            paint.caption("Turning point", flag, theme.SPACE, "centre")

    def _draw_ends(self, paint: Painter, plot: FRect, width: float) -> None:
        sides = sorted(self._lines, key=lambda side: -self._lines[side][-1])
        wanted = [self._at(plot, 0, self._lines[side][-1])[1] for side in sides]
        for side, y in zip(sides, _spread(wanted, 36, plot.y, plot.bottom - 18), strict=True):
            label, colour = Space(FRect(plot.right + 16, y - 14, width, 36), gap=0), self._colour(side)
            figure = Space(label.top(21), gap=4)
            paint.image(_key(self._setup.sides.index(side), colour, paint.scale), figure.left(12).center)
            paint.text(str(self._lines[side][-1]), figure.rest, theme.HEADING, colour, may_cut=True)
            paint.text(self._setup.side_name(side), label.rest, theme.SMALL, may_cut=True)

    def draw(self, gui: Gui, rect: FRect) -> None:
        paint = gui.paint
        names = [paint.width(self._setup.side_name(side), theme.SMALL) + 2 for side in self._lines]
        width = min(_WIDEST_NAME, max(72, *names))
        plot = FRect(rect.x + 40, rect.y + 26, rect.w - 56 - width, rect.h - 50)
        self._draw_axes(paint, plot)
        self._draw_turning_point(paint, plot)
        area = paint.pixels(plot.inflate(2 * _MARGIN, 2 * _MARGIN))
        if self._picture is None or self._picture.size != area.size:
            self._picture = self._drawn_lines(area.size, paint.scale)
        paint.surface.blit(self._picture, area)
        self._draw_ends(paint, plot, width)
        for played in range(self._rounds + 1):
            figures = [f"{self._setup.side_name(side)}: {line[played]}" for side, line in self._lines.items()]
            tip = "\n".join([f"After round {played}" if played else "At the start", *figures])
            column = centred(plot, plot.w / self._rounds, plot.h)
            column.centerx = self._at(plot, played, 0)[0]
            gui.add(Control(f"round {played}", column.clip(rect), tip=tip, focusable=False))
