"""Text as pixels. Nothing here reads markup, so players' words stay words."""

from functools import lru_cache

import pygame

from game.core.paths import data_root
from game.ui.kit.theme import Rgb, Type


@lru_cache(maxsize=128)
def font(style: Type, scale: float) -> pygame.Font:
    """Its size is rounded down, so that what fits at 100% fits at any scale."""
    pygame.font.init()
    return pygame.Font(data_root() / "assets" / "fonts" / style.file, max(4, int(style.size * scale + 0.01)))


@lru_cache(maxsize=400)
def lettering(text: str, style: Type, scale: float, colour: Rgb) -> pygame.Surface:
    # SDL refuses to render text that has no width, such as a lone zero-width space.
    return font(style, scale).render(text if width_of(text, style, scale) else " ", True, colour)


@lru_cache(maxsize=8000)
def width_of(text: str, style: Type, scale: float) -> float:
    return font(style, scale).size(text)[0] / scale


def _fitting_length(text: str, style: Type, scale: float, width: float, ending: str = "") -> int:
    face = font(style, scale)
    return next(
        (n - 1 for n in range(1, len(text) + 1) if face.size(text[:n] + ending)[0] > width * scale), len(text)
    )


@lru_cache(maxsize=2000)
def shortened(text: str, style: Type, scale: float, width: float) -> str:
    if width_of(text, style, scale) <= width + 1:
        return text
    return text[: _fitting_length(text, style, scale, width, "…")].rstrip() + "…"


@lru_cache(maxsize=4000)
def wrapped(text: str, style: Type, scale: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", style, scale) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, style, scale) > width:
                cut = max(1, _fitting_length(line, style, scale, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def forget_text() -> None:
    """Most of what is kept is a battle's log, which will not be shown again."""
    for kept in (lettering, width_of, shortened, wrapped):
        kept.cache_clear()
