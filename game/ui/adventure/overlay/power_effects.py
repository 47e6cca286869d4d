"""What each power looks like. All are drawn as light on black, and added to the picture."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Vector2

from game.adventure.content.mind import Look, Power, PowerEffect
from game.ui.kit import theme

SECONDS = 1.3
_COARSENESS = 8


@dataclass(frozen=True)
class _Brush:
    surface: pygame.Surface
    caster: Vector2
    target: Vector2
    unit: float
    """Pixels. Effects are a few of these across."""
    share: float
    """Of its time, from 0 to 1."""
    colour: theme.Rgb

    @property
    def eased(self) -> float:
        return 1 - (1 - self.share) ** 3

    def ink(self, strength: float) -> theme.Rgb:
        fade = min(1, self.share * 8, (1 - self.share) * 2.5)
        return theme.mix((0, 0, 0), self.colour, strength * fade)

    def out(self, centre: Vector2, units: float, degrees: float) -> Vector2:
        return centre + Vector2(units * self.unit, 0).rotate(degrees)

    def _width(self, weight: float) -> int:
        return max(1, round(weight * self.unit / 44))

    def ring(self, centre: Vector2, units: float, strength: float = 1, weight: float = 2) -> None:
        if units > 0:
            pygame.draw.aacircle(
                self.surface, self.ink(strength), centre, units * self.unit, self._width(weight)
            )

    def dot(self, centre: Vector2, units: float, strength: float = 1) -> None:
        pygame.draw.aacircle(self.surface, self.ink(strength), centre, max(1, units * self.unit))

    def line(self, points: Sequence[Vector2], strength: float = 1, weight: float = 2) -> None:
        ink, width = self.ink(strength), self._width(weight)
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, ink, start, end, width if start.distance_to(end) >= 1 else 1)

    def polygon(self, centre: Vector2, units: float, corners: int, turn: float, skip: int = 1) -> None:
        self.line([self.out(centre, units, turn + 360 * skip * n / corners) for n in range(corners + 1)])


def _scatter(count: int) -> list[tuple[float, float, float]]:
    chance = random.Random(count)
    return [(chance.random(), chance.random(), chance.random()) for _ in range(count)]


def _ripple(b: _Brush) -> None:
    for wave in range(5):
        b.ring(b.caster, b.eased * 8 - wave * 1.1, 1 - wave / 6, 5 - wave)


def _eye(b: _Brush) -> None:
    gape = 2.6 * b.eased
    for side in (-1, 1):
        lid = [Vector2(n / 2, side * gape * (1 - (n / 12) ** 2)) * b.unit + b.caster for n in range(-12, 13)]
        b.line(lid, weight=4)
    b.ring(b.caster, gape * 0.85, weight=3)
    b.ring(b.caster, gape * 0.35, weight=5)
    for angle in range(0, 360, 8):
        b.line([b.out(b.caster, gape * 0.42, angle), b.out(b.caster, gape * 0.8, angle)], 0.5, 1)


def _veil(b: _Brush) -> None:
    for fold in range(-14, 15):
        hem = round(4 + 20 * b.eased)
        cloth = [
            Vector2(fold / 5 + 0.16 * math.sin(n / 2 + fold + b.share * 6), n / 4 - 3.5) for n in range(hem)
        ]
        b.line([b.caster + each * b.unit for each in cloth], 0.8 - abs(fold) / 20)


def _mend(b: _Brush) -> None:
    for stitch in range(round(14 * b.eased)):
        at = b.out(b.caster, 1.5, stitch * 360 / 14)
        for lean in (50, -50):
            b.line([b.out(at, side, stitch * 360 / 14 + lean) for side in (-0.3, 0.3)], weight=3)
    b.ring(b.caster, 3 - 1.5 * b.eased, 0.5)


def _fold(b: _Brush) -> None:
    for step in range(9):
        at = b.caster.lerp(b.target, min(1, step / 8 * b.eased))
        b.polygon(at, 0.7 + (8 - step) * 0.5 * (1.1 - b.eased), 4, 45 + step * 11 * b.share)


def _unlock(b: _Brush) -> None:
    for ward in range(4):
        turn = (1 - b.eased) * 160 * (-1) ** ward + 110
        b.line([b.out(b.target, 0.9 + ward * 0.45, turn + n * 10) for n in range(33)], 1 - ward / 6, 4)
    b.dot(b.target, 0.24)
    b.line([b.target, b.out(b.target, 0.6 + 2 * b.eased, 90)], weight=8)


def _lure(b: _Brush) -> None:
    b.dot(b.caster.lerp(b.target, min(1, b.share * 3)), 0.14)
    for wave in range(4):
        for angle in range(0, 360, 30):
            reach = (b.share * 2 + wave / 4) % 1 * 4
            b.line([b.out(b.target, reach, angle + n * 4) for n in range(5)], 1 - reach / 4, 3)


def _daze(b: _Brush) -> None:
    for arm in range(3):
        b.line(
            [b.out(b.target, n / 18 * b.eased, arm * 120 + n * 12 - b.share * 500) for n in range(50)],
            weight=3,
        )


def _sway(b: _Brush) -> None:
    hand = b.target + Vector2(math.sin(b.share * 9) * 0.8, -4) * b.unit
    for across in (-0.9, -0.3, 0.3, 0.9):
        top = hand + Vector2(across, across * math.sin(b.share * 9) * 0.4) * b.unit
        b.line([top, top.lerp(b.target + Vector2(across * b.unit / 3, 0), b.eased)], weight=1.5)
        b.dot(top, 0.1)
    b.line([b.caster, hand], 0.4, 1)
    b.ring(b.target, 0.8)


def _strike(b: _Brush) -> None:
    chance = random.Random(int(b.share * 9))
    for strength, weight in ((0.5, 2), (0.7, 2), (1, 5)):
        kinks = [
            b.out(b.caster.lerp(b.target, n / 8), chance.random() * 0.45, chance.random() * 360)
            for n in range(1, 8)
        ]
        b.line([b.caster, *kinks, b.target], strength, weight)
    for angle, length, _ in _scatter(14):
        b.line([b.out(b.target, b.eased * (1 + 2 * length) * n, angle * 360) for n in (0.6, 1)])


def _drain(b: _Brush) -> None:
    for start, aside, size in _scatter(60):
        along = (start + b.share * 2) % 1
        at = b.out(b.target.lerp(b.caster, along), math.sin(along * math.pi) * 1.3 * size, aside * 360)
        b.dot(at, 0.03 + 0.09 * (1 - along))
    b.ring(b.target, 1.6 * (1 - b.share), weight=4)


def _flame(b: _Brush) -> None:
    for start, aside, size in _scatter(130):
        rise = (start + b.share * 1.6) % 1
        across = (aside - 0.5) * 3 * (1 - rise**2) + 0.25 * math.sin(rise * 8 + size * 6)
        b.dot(
            b.target + Vector2(across, 0.8 - rise * 4.5 * (0.4 + size)) * b.unit,
            0.2 * (1 - rise) * size,
            1 - rise / 2,
        )


def _frost(b: _Brush) -> None:
    for angle in range(30, 390, 60):
        b.line([b.target, b.out(b.target, 4.5 * b.eased, angle)], weight=3)
        for joint in range(1, 1 + int(6 * b.eased)):
            at = b.out(b.target, joint * 0.65, angle)
            b.line(
                [
                    b.out(at, 1.2 - abs(joint - 3) * 0.3, angle + side) if side else at
                    for side in (-60, 0, 60)
                ],
                0.7,
            )


def _clock(b: _Brush) -> None:
    b.ring(b.caster, 4, weight=3)
    for minute in range(60):
        b.line([b.out(b.caster, reach, minute * 6) for reach in (3.6 if minute % 5 else 3.2, 3.8)], 0.8)
    for reach, turns, weight in ((3.1, 2, 3), (2, 0.3, 6)):
        b.line([b.caster, b.out(b.caster, reach, -90 - 360 * turns * b.eased)], weight=weight)


def _memory(b: _Brush) -> None:
    for angle, reach, lean in _scatter(9):
        at, turn = b.out(b.caster, (1.5 + 3.5 * reach) * b.eased, angle * 360), (lean - 0.5) * 70 * b.share
        b.line([b.out(at, 0.9, turn + corner) for corner in (52, 128, 232, 308, 52)], 0.8)
        b.ring(b.out(at, 0.2, turn - 90), 0.2, 0.6)
        b.line([b.out(b.out(at, 0.55, turn + 90), 0.4, turn + n * 30 + 180) for n in range(7)], 0.6)


def _glyph(b: _Brush) -> None:
    b.polygon(b.target, 2.8 * b.eased, 7, b.share * 50 - 90, skip=3)
    for reach in (2.8, 3.5):
        b.ring(b.target, reach * b.eased)
    for index, strokes in enumerate(_scatter(24)):
        at = b.out(b.target, 3.15 * b.eased, index * 15 - b.share * 40)
        b.line([b.out(at, 0.24, each * 360) for each in strokes], 0.9)


def _project(b: _Brush) -> None:
    for echo in range(6):
        b.ring(
            b.caster - Vector2(0, echo * b.eased * b.unit * 0.9), 0.5 + echo * 0.22 * b.eased, 1 - echo / 7
        )
    for angle, reach, _ in _scatter(70):
        b.line(
            [b.out(b.caster, (3 + 9 * reach) * (0.5 + b.share) * n, angle * 360) for n in (1, 1.2)], 0.6, 1
        )


@dataclass(frozen=True)
class Effect:
    draw: Callable[[_Brush], None]
    colour: str
    sound: str


EFFECTS: dict[Look, Effect] = {
    "ripple": Effect(_ripple, "#b49cf6", "power"),
    "eye": Effect(_eye, "#9fe0ff", "gaze"),
    "veil": Effect(_veil, "#8fa0c8", "whisper"),
    "mend": Effect(_mend, "#ffb0a0", "repair"),
    "fold": Effect(_fold, "#7fffe0", "phase"),
    "unlock": Effect(_unlock, "#ffd070", "attach"),
    "lure": Effect(_lure, "#e8e0a0", "bell"),
    "daze": Effect(_daze, "#e090ff", "sleep"),
    "sway": Effect(_sway, "#ffa8d8", "heartbeat"),
    "strike": Effect(_strike, "#e8ecff", "arc"),
    "drain": Effect(_drain, "#ff4858", "inhale"),
    "flame": Effect(_flame, "#ff8a30", "flame"),
    "frost": Effect(_frost, "#c0f0ff", "frost"),
    "clock": Effect(_clock, "#e0c080", "ticking"),
    "memory": Effect(_memory, "#f0d0a0", "page"),
    "glyph": Effect(_glyph, "#70ffa8", "dread"),
    "project": Effect(_project, "#c8c0ff", "rising"),
}
_BY_EFFECT: dict[PowerEffect, Look] = {
    "story": "ripple",
    "farsight": "eye",
    "veil": "veil",
    "mend": "mend",
    "blink": "fold",
    "unlock": "unlock",
    "lure": "lure",
    "daze": "daze",
    "sway": "sway",
    "strike": "strike",
    "drain": "drain",
}


def effect_of(power: Power) -> Effect:
    return EFFECTS[power.look or _BY_EFFECT[power.effect]]


def draw_power(
    surface: pygame.Surface,
    power: Power,
    ends: tuple[Vector2, Vector2],
    unit: float,
    age: float,
    *,
    is_still: bool,
) -> None:
    """`ends` are the pixels of the caster and the target. A still one is shown at its fullest."""
    effect, reach = effect_of(power), round(unit * 10)
    around = [pygame.Rect(each, (0, 0)).inflate(2 * reach, 2 * reach) for each in ends]
    if not (area := around[0].union(around[1]).clip(surface.get_rect())):
        return
    layer, share = pygame.Surface(area.size), 0.55 if is_still else min(1, age / SECONDS)
    colour = theme.rgb(power.colour or effect.colour)
    effect.draw(_Brush(layer, ends[0] - area.topleft, ends[1] - area.topleft, unit, share, colour))
    shade = round(255 - 110 * math.sin(math.pi * share))
    surface.fill((shade, shade, shade), special_flags=pygame.BLEND_RGB_MULT)
    small = pygame.transform.smoothscale(layer, (1 + area.w // _COARSENESS, 1 + area.h // _COARSENESS))
    bloom = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), area.size)
    surface.fblits([(bloom, area), (bloom, area), (layer, area)], pygame.BLEND_RGB_ADD)
