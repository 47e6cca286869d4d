"""Colours and type."""

from dataclasses import dataclass

import pygame

Rgb = tuple[int, int, int]
Ink = Rgb | tuple[int, int, int, int]

SPACE: Rgb = (6, 9, 17)
PANEL: Ink = (13, 19, 32, 238)
SOLID_PANEL: Rgb = (13, 19, 32)
WELL: Rgb = (8, 12, 22)
RAISED: Rgb = (27, 38, 59)
HOVERED: Rgb = (40, 56, 86)
BORDER: Rgb = (45, 60, 88)
TEXT: Rgb = (233, 238, 247)
MUTED: Rgb = (152, 166, 190)
FAINT: Rgb = (98, 112, 138)
GOLD: Rgb = (255, 203, 94)
GOOD: Rgb = (127, 227, 160)
BAD: Rgb = (255, 118, 126)
WHITE: Rgb = (255, 255, 255)

MOVE: Rgb = (110, 214, 255)
FIRE: Rgb = (255, 170, 100)
RAM: Rgb = BAD
BOARD: Rgb = GOOD
CARRIER: Rgb = (186, 156, 255)
REFEREE: Rgb = (200, 170, 255)


@dataclass(frozen=True)
class Trim:
    """The colours of tips, scrollbars, toggles and text fields, which a screen may change."""

    well: Rgb = WELL
    border: Rgb = BORDER
    faint: Rgb = FAINT
    muted: Rgb = MUTED
    text: Rgb = TEXT
    accent: Rgb = GOLD


@dataclass(frozen=True)
class Type:
    file: str
    size: int

    @property
    def leading(self) -> int:
        return round(self.size * 1.4)


LOGO = Type("Play-Bold.ttf", 96)
TITLE = Type("Play-Bold.ttf", 30)
HEADING = Type("Play-Bold.ttf", 20)
SUBHEADING = Type("Play-Bold.ttf", 16)
CAPTION = Type("Play-Bold.ttf", 12)
FIGURE = Type("Inter-SemiBold.otf", 16)  # Play has no inch mark
BODY = Type("Inter-Regular.otf", 14)
STRONG = Type("Inter-SemiBold.otf", 14)
SMALL = Type("Inter-Regular.otf", 12)
SMALL_STRONG = Type("Inter-SemiBold.otf", 12)


def rgb(colour: str) -> Rgb:
    parsed = pygame.Color(colour)
    return parsed.r, parsed.g, parsed.b


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    blend = pygame.Color(first).lerp(second, min(1.0, max(0.0, share)))
    return blend.r, blend.g, blend.b
