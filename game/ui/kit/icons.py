"""Line icons, drawn on a 24 × 24 grid."""

from functools import lru_cache
from itertools import pairwise

import pygame

from game.core.plane import Point, ahead
from game.ui.kit.theme import Rgb

_Stroke = list[Point]


def _arc(x: float, y: float, radius: float, first: int = 0, last: int = 360) -> _Stroke:
    return [ahead((x, y), angle, radius) for angle in range(first, last + 1, 15)]


_STROKES: dict[str, list[_Stroke]] = {
    "move": [[(4, 12), (20, 12)], [(14, 6), (20, 12), (14, 18)]],
    "turn": [_arc(12, 12, 8, 30, 315), [(18, 2), (18, 7), (13, 7)]],
    "fire": [
        _arc(12, 12, 7),
        [(12, 2), (12, 8)],
        [(12, 16), (12, 22)],
        [(2, 12), (8, 12)],
        [(16, 12), (22, 12)],
    ],
    "ram": [[(3, 5), (10, 12), (3, 19)], [(10, 5), (17, 12), (10, 19)], [(21, 4), (21, 20)]],
    "board": [[(6, 21), (6, 3)], [(6, 4), (20, 9), (6, 14)]],
    "attach": [_arc(8, 12, 5), _arc(16, 12, 5)],
    "detach": [_arc(7, 12, 5, 60, 300), _arc(17, 12, 5, -120, 120)],
    "dock": [[(4, 12), (4, 20), (20, 20), (20, 12)], [(12, 3), (12, 15)], [(8, 11), (12, 15), (16, 11)]],
    "leave": [[(11, 4), (4, 4), (4, 20), (11, 20)], [(10, 12), (21, 12)], [(17, 8), (21, 12), (17, 16)]],
    "beam": [_arc(5, 12, 2), _arc(5, 12, 9, -45, 45), _arc(5, 12, 16, -30, 30)],
    "lay": [_arc(12, 12, 2), _arc(12, 12, 9)],
    "shots": [[(8, 20), (8, 4)], [(16, 20), (16, 4)]],
    "splash": [[ahead((12, 12), angle, out) for out in (5, 10)] for angle in range(0, 360, 60)],
    "arcs": [[(12, 20), *_arc(12, 20, 15, -135, -45), (12, 20)]],
    "far": [[(3, 19), (3.1, 19)], _arc(3, 19, 11, -75, 0), _arc(3, 19, 17, -75, 0)],
    "undo": [[(9, 4), (4, 9), (9, 14)], [(4, 9), *_arc(14, 14.5, 5.5, -90, 90), (8, 20)]],
    "left": [[(15, 5), (8, 12), (15, 19)]],
    "right": [[(9, 5), (16, 12), (9, 19)]],
    "check": [[(5, 13), (10, 18), (19, 7)]],
    "close": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "plus": [[(12, 5), (12, 19)], [(5, 12), (19, 12)]],
    "minus": [[(5, 12), (19, 12)]],
    "menu": [[(4, 6), (20, 6)], [(4, 12), (20, 12)], [(4, 18), (20, 18)]],
    "edit": [[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]],
    "fit": [
        [(4, 9), (4, 4), (9, 4)],
        [(15, 4), (20, 4), (20, 9)],
        [(20, 15), (20, 20), (15, 20)],
        [(9, 20), (4, 20), (4, 15)],
    ],
    "map": [[(3, 5), (21, 5), (21, 19), (3, 19), (3, 5)], [(11, 11), (17, 11), (17, 15), (11, 15), (11, 11)]],
    "tape": [
        [(2, 8), (22, 8), (22, 16), (2, 16), (2, 8)],
        [(7, 8), (7, 12)],
        [(12, 8), (12, 12)],
        [(17, 8), (17, 12)],
    ],
    "play": [[(7, 4), (20, 12), (7, 20), (7, 4)]],
    "pause": [[(8, 5), (8, 19)], [(16, 5), (16, 19)]],
    "first": [[(6, 5), (6, 19)], [(18, 5), (11, 12), (18, 19)]],
    "last": [[(18, 5), (18, 19)], [(6, 5), (13, 12), (6, 19)]],
    "speed": [[(5, 5), (12, 12), (5, 19)], [(13, 5), (20, 12), (13, 19)]],
    "warning": [[(12, 3), (22, 20), (2, 20), (12, 3)], [(12, 10), (12, 13.5)], [(12, 16.9), (12, 17)]],
    "help": [[*_arc(12, 8, 5, 180, 420), (12, 15)], [(12, 20), (12, 20.1)]],
    "star": [[ahead((12, 12.8), 36 * corner - 90, 4.6 if corner % 2 else 10.5) for corner in range(11)]],
    "hint": [[(9.5, 16.5), *_arc(12, 9, 6, 135, 405), (14.5, 16.5), (9.5, 16.5)], [(10, 21), (14, 21)]],
    "computer": [[(3, 4), (21, 4), (21, 16), (3, 16), (3, 4)], [(12, 16), (12, 20)], [(7, 20), (17, 20)]],
}
_OVERSAMPLE = 4


@lru_cache(maxsize=300)
def icon(name: str, pixels: int, colour: Rgb) -> pygame.Surface:
    side = pixels * _OVERSAMPLE
    canvas = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas.fill((*colour, 0))
    radius = max(1.1 * side / 24, 0.7 * _OVERSAMPLE)
    for stroke in _STROKES[name]:
        for start, end in pairwise(pygame.Vector2(point) * side / 24 for point in stroke):
            aside = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(canvas, colour, [start + aside, end + aside, end - aside, start - aside])
            pygame.draw.circle(canvas, colour, start, radius)
            pygame.draw.circle(canvas, colour, end, radius)
    return pygame.transform.smoothscale(canvas, (pixels, pixels))
