"""A shot in flight. Each weapon in a faction's style has its own look."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.battle.content.style import Weapon
from game.core.plane import Point, ahead, bearing, between
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.visual_drawing import dimmed, shine
from game.ui.kit import theme


@dataclass(frozen=True)
class Shot:
    weapon: Weapon | None
    """Without one it is a steady beam, for reduced motion."""
    start: Point
    end: Point
    colour: theme.Rgb

    def along(self, share: float, aside: float = 0) -> Point:
        return ahead(
            between(self.start, self.end, min(1.0, max(0.0, share))),
            bearing(self.start, self.end) + 90,
            aside,
        )

    def beam(self, pen: Pen, path: list[Point], weight: float, strength: float = 1) -> None:
        pen.line(path, dimmed(self.colour, strength * 0.85), weight + 2)
        pen.line(path, dimmed(theme.WHITE, strength), max(1, weight - 1))

    def draw(self, pen: Pen, progress: float) -> None:
        if self.weapon is None:
            pen.line([self.start, self.end], self.colour, 2)
            return
        shine(pen, self.start, 0.9, self.colour, 1 - progress)
        _WEAPONS[self.weapon](self, pen, progress)


@dataclass(frozen=True)
class Tracer:
    """One shot among very many."""

    start: Point
    end: Point
    colour: theme.Rgb
    is_steady: bool

    def draw(self, pen: Pen, progress: float) -> None:
        if self.is_steady:
            pen.line([self.start, self.end], self.colour, 1)
            return
        tail, tip = (between(self.start, self.end, max(0.0, share)) for share in (progress - 0.5, progress))
        pen.line([tail, tip], theme.mix(self.colour, theme.WHITE, 0.6), 2)
        shine(pen, tip, max(0.5, pen.inches(9)), self.colour)


def _salvo(progress: float, count: int, spread: float) -> list[tuple[int, float]]:
    """How far along each round of a burst is, for those in the air."""
    shares = [(index, progress * (1 + spread) - spread * index / max(1, count - 1)) for index in range(count)]
    return [(index, share) for index, share in shares if 0 < share < 1]


def _pulse(shot: Shot, pen: Pen, progress: float) -> None:
    for index, share in _salvo(progress, 4, 0.7):
        aside = 0.12 if index % 2 else -0.12
        shot.beam(pen, [shot.along(share - 0.1, aside), shot.along(share, aside)], 2)
        shine(pen, shot.along(share, aside), 0.45, shot.colour)


def _shell(shot: Shot, pen: Pen, progress: float) -> None:
    for index, share in _salvo(progress, 2, 0.35):
        lob = 0.9 if index else -0.6
        for puff in range(8, -1, -1):
            behind = max(0.0, share - puff * 0.025)
            at = shot.along(behind, lob * math.sin(math.pi * behind))
            shine(pen, at, 0.3 if puff else 0.55, shot.colour, 1 - puff / 9)
        shine(pen, at, 0.25, theme.WHITE)


def _lance(shot: Shot, pen: Pen, progress: float) -> None:
    reach = min(1.0, progress * 2.5)
    shot.beam(
        pen, [shot.along(max(0, progress * 3 - 2)), shot.along(reach)], 1 + 3 * math.sin(math.pi * progress)
    )
    for step in range(1, int(reach * 9)):
        size = 0.3 * math.sin(math.pi * progress)
        barb = [shot.along(step / 9 - 0.03, size), shot.along(step / 9), shot.along(step / 9 - 0.03, -size)]
        pen.line(barb, shot.colour, 1)
    shine(pen, shot.along(reach), 0.8, shot.colour)


def _arc(shot: Shot, pen: Pen, progress: float) -> None:
    crackle = random.Random(int(progress * 6))
    for weight in (1, 2):
        path = [
            shot.along(step / 12, crackle.uniform(-0.5, 0.5) * math.sin(math.pi * step / 12))
            for step in range(13)
        ]
        shot.beam(pen, path[: 2 + int(progress * 36)], weight, 0.5 * weight)
    shine(pen, shot.along(progress * 3), 0.9, shot.colour)


def _thorn(shot: Shot, pen: Pen, progress: float) -> None:
    for index, share in _salvo(progress, 7, 0.5):
        curl = (index * 3 % 7 - 3) * 0.4
        tail, tip = (shot.along(at, curl * math.sin(math.pi * max(0.0, at))) for at in (share - 0.07, share))
        pen.line([tail, tip], shot.colour, 2)
        shine(pen, tip, 0.3, shot.colour)


def _stream(shot: Shot, pen: Pen, progress: float) -> None:
    for index, share in _salvo(progress, 22, 0.8):
        at = shot.along(share, 0.28 * math.sin(share * 14 + index % 2 * math.pi) * math.sin(math.pi * share))
        shine(pen, at, 0.32, shot.colour)
        shine(pen, at, 0.12, theme.WHITE)


def _carver(shot: Shot, pen: Pen, progress: float) -> None:
    for side in (-1, 1):
        cut = shot.along(1, side * 0.6 * (1 - 2 * progress))
        shot.beam(pen, [shot.along(0, side * 0.25), cut], 1, 0.55 + 0.45 * math.sin(math.pi * progress))
        shine(pen, cut, 0.6, shot.colour)
    pen.line([ahead(shot.start, progress * 120 + 120 * corner, 0.6) for corner in range(4)], shot.colour, 1)


_WEAPONS: dict[Weapon, Callable[[Shot, Pen, float], None]] = {
    "pulse": _pulse,
    "shell": _shell,
    "lance": _lance,
    "arc": _arc,
    "thorn": _thorn,
    "stream": _stream,
    "carver": _carver,
}
