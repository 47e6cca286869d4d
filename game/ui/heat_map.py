"""A matrix of win rates as a picture. Lightness alone carries the rate, so it reads in greyscale."""

from pathlib import Path

import pygame
from pygame import FRect

from game.battle.content.faction import Faction
from game.simulation.matchup import Terms
from game.simulation.matrix import Matrix
from game.simulation.rates import Rate
from game.storage.atomic import StorageError
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Rgb

_SCALE = 1.5
_MARGIN, _TITLES, _HEADINGS, _LABELS, _KEY = 36, 76, 44, 190, 72
_CELL_WIDTH, _CELL_HEIGHT, _GAP, _GUTTER = 104, 62, 4, 14
_LEAST_WIDTH = 760
_RAMP: tuple[Rgb, ...] = ((22, 28, 78), (38, 76, 150), (104, 128, 150), (226, 180, 104), (255, 244, 200))
_PALEST_UNDER_WHITE = 0.55
_EVEN = (0.4, 0.6)


def shade(share: float) -> Rgb:
    place = share * (len(_RAMP) - 1)
    below = min(int(place), len(_RAMP) - 2)
    return theme.mix(_RAMP[below], _RAMP[below + 1], place - below)


def _cell(painter: Painter, rect: FRect, rate: Rate | None) -> None:
    if rate is None or rate.share is None:
        painter.box(rect, theme.SOLID_PANEL)
        painter.text("all drawn" if rate else "", rect, theme.SMALL, theme.MUTED, "centre")
        return
    ink = theme.WHITE if rate.share <= _PALEST_UNDER_WHITE else theme.SPACE
    low, high = rate.interval
    painter.box(rect, shade(rate.share))
    painter.text(f"{rate.share:.0%}", FRect(rect.x, rect.y + 8, rect.w, 26), theme.HEADING, ink, "centre")
    interval = f"{100 * low:.0f}–{100 * high:.0f}"
    painter.text(interval, FRect(rect.x, rect.y + 34, rect.w, 18), theme.SMALL, ink, "centre")
    if not _EVEN[0] <= rate.share <= _EVEN[1]:
        _arrow(painter, rect.right - 13, rect.y + 12, ink, up=rate.share > _EVEN[1])


def _arrow(painter: Painter, x: float, y: float, ink: Rgb, *, up: bool) -> None:
    tip = -4 if up else 4
    corners = [(x, y + tip), (x - 5, y - tip), (x + 5, y - tip)]
    pixels = [(across * painter.scale, down * painter.scale) for across, down in corners]
    pygame.draw.polygon(painter.surface, ink, pixels)
    pygame.draw.aalines(painter.surface, ink, True, pixels)


def _label(painter: Painter, rect: FRect, faction: Faction, terms: Terms) -> None:
    painter.text(faction.name, FRect(rect.x, rect.y + 10, rect.w, 20), theme.STRONG, may_cut=True)
    detail = f"{terms.points_for(faction)} points"
    painter.text(detail, FRect(rect.x, rect.y + 30, rect.w, 18), theme.SMALL, theme.MUTED)


def _key(painter: Painter, rect: FRect) -> None:
    steps, width = 130, 2
    for step in range(steps):
        painter.fill(FRect(rect.x + step * width, rect.y, width, 12), shade(step / (steps - 1)))
    scale = FRect(rect.x, rect.y + 14, steps * width, 18)
    painter.text("0%", scale, theme.SMALL, theme.MUTED)
    painter.text("50%", scale, theme.SMALL, theme.MUTED, "centre")
    painter.text("100%", scale, theme.SMALL, theme.MUTED, "right")
    notes = (
        "The row's share of decided games, over its 95% interval.",
        f"An arrow marks a rate outside {100 * _EVEN[0]:.0f}–{_EVEN[1]:.0%}.",
    )
    for line, note in enumerate(notes):
        row = FRect(scale.right, rect.y - 4 + 18 * line, rect.right - scale.right, 18)
        painter.text(note, row, theme.SMALL, theme.MUTED, "right")


def _titles(painter: Painter, rect: FRect, matrix: Matrix, terms: Terms) -> None:
    first = matrix.series[0]
    points = f"at {'fair' if terms.fair_points else 'equal'} points"
    title = f"Who beats whom, {'with head starts' if terms.has_head_starts else points}"
    level = first.matchup.entries[0].level
    facts = (
        f"{terms.scenario.name} on {first.matchup.setups[0].table.name}",
        f"{level} against {level}",
        f"games a pairing: {len(first.results)}",
    )
    painter.text(title, FRect(rect.x, rect.y, rect.w, 40), theme.TITLE)
    painter.text(
        "  ·  ".join(facts), FRect(rect.x, rect.y + 42, rect.w, 20), colour=theme.MUTED, may_cut=True
    )


def heat_map(matrix: Matrix, terms: Terms) -> Painter:
    count = len(matrix.factions)
    width = max(_LEAST_WIDTH, _LABELS + (count + 1) * _CELL_WIDTH + _GUTTER - _GAP)
    height = _TITLES + _HEADINGS + count * _CELL_HEIGHT + _KEY - _MARGIN / 2
    size = (round((width + 2 * _MARGIN) * _SCALE), round((height + 2 * _MARGIN) * _SCALE))
    painter = Painter(pygame.Surface(size), _SCALE)
    painter.surface.fill(theme.SPACE)
    _titles(painter, FRect(_MARGIN, _MARGIN - 8, width, _TITLES), matrix, terms)
    top = _MARGIN + _TITLES + _HEADINGS
    pitch = (width - _LABELS - _GUTTER + _GAP) / (count + 1)
    for column, against in enumerate([*matrix.factions, None]):
        left = _MARGIN + _LABELS + column * pitch + (0 if against else _GUTTER)
        name = against.name if against else "All opponents"
        tall = min(painter.height(name, pitch - _GAP, theme.SMALL_STRONG), 2 * theme.SMALL_STRONG.leading)
        heading = FRect(left, top - 8 - tall, pitch - _GAP, tall)
        painter.paragraph(
            name, heading, theme.SMALL_STRONG, theme.MUTED if against else theme.GOLD, "centre", may_cut=True
        )
        for row, faction in enumerate(matrix.factions):
            rect = FRect(left, top + row * _CELL_HEIGHT, pitch - _GAP, _CELL_HEIGHT - _GAP)
            _cell(painter, rect, matrix.rate(faction, against) if against else matrix.overall(faction))
    for row, faction in enumerate(matrix.factions):
        _label(painter, FRect(_MARGIN, top + row * _CELL_HEIGHT, _LABELS - 12, _CELL_HEIGHT), faction, terms)
    _key(painter, FRect(_MARGIN, top + count * _CELL_HEIGHT + 24, width, _KEY))
    return painter


def save_heat_map(matrix: Matrix, terms: Terms, path: Path) -> None:
    """A PNG, whatever the name's ending."""
    picture = heat_map(matrix, terms).surface
    try:
        with path.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except (OSError, pygame.error) as error:
        raise StorageError(f"{path}: could not be written: {error}") from error
