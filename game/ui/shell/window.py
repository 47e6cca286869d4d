"""The system's window: its size, and the pixels behind each of the system's points."""

import math
import os
import sys

import pygame

LAYOUT = (1280, 720)
"""The points that every screen fits in."""
SMALLEST_PIXELS = (1152, 648)
"""A layout at 90%, which the smallest laptops have room for between their title bar and task bar."""
_SCALE_STEPS = 20
"""To 100%. Each step makes every picture again, so dragging the window's edge must not take many."""
_SHARE_OF_DESKTOP = 0.85
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # Windows then counts in points over sharp pixels, as macOS does
    "SDL_IME_SHOW_UI": "1",  # or it hides an input method's candidates
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    """On a small desktop it is maximised, since only the system knows what room its bars leave."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    window = pygame.Window("Ortus", size or SMALLEST_PIXELS, resizable=True, allow_high_dpi=True, hidden=True)
    keep_legible(window)
    if not size:
        # SDL measures the desktop in pixels on Windows, and in points elsewhere.
        share = _SHARE_OF_DESKTOP / (density(window) if sys.platform == "win32" else 1)
        window.size = [round(side * share) for side in pygame.display.get_desktop_sizes()[0]]
        window.position = pygame.WINDOWPOS_CENTERED
    window.show()
    if not size and (window.size[0] < LAYOUT[0] or window.size[1] < LAYOUT[1]):
        window.maximize()
    return window


def density(window: pygame.Window) -> float:
    """Pixels to one of the system's points: 2 on a Retina display, and 1.5 on Windows at 150%."""
    return round(window.get_surface().width / window.size[0], 2)


def keep_legible(window: pygame.Window) -> None:
    """Call again whenever it may have moved to another display."""
    smallest = tuple(math.ceil(side / density(window)) for side in SMALLEST_PIXELS)
    if window.minimum_size != smallest:
        window.minimum_size = smallest


def scale_in(window: pygame.Window, percent: int | None) -> float:
    """Pixels to a point of the layout. `percent` is of the system's own size, as far as there is room."""
    wanted = percent / 100 if percent else min(2.0, max(1.0, window.size[1] // 216 / 4))
    room = min(
        side * _SCALE_STEPS // least for side, least in zip(window.get_surface().size, LAYOUT, strict=True)
    )
    return min(wanted * density(window), max(1, room) / _SCALE_STEPS)


def in_pixels(event: pygame.Event, window: pygame.Window) -> pygame.Event:
    """SDL places the mouse in the system's points."""
    if event.type not in _POINTING or density(window) == 1:
        return event
    across, down = (
        pixels / points for pixels, points in zip(window.get_surface().size, window.size, strict=True)
    )
    places = {key: event.dict[key] for key in ("pos", "rel") if key in event.dict}
    return pygame.Event(
        event.type, event.dict | {key: (round(x * across), round(y * down)) for key, (x, y) in places.items()}
    )
