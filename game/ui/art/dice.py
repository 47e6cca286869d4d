"""Dice in their real shapes."""

from functools import cache, lru_cache

import pygame

from game.core.plane import Point, ahead, centroid
from game.ui.kit import theme
from game.ui.kit.lettering import font

_OVERSAMPLE = 4
_FACETS_FROM_PIXELS = 20
_Polygon = list[Point]


def _regular(corners: int, radius: float, first: float = -90) -> _Polygon:
    return [ahead((0, 0), first + 360 * index / corners, radius) for index in range(corners)]


def _solid(sides: int) -> tuple[_Polygon, list[_Polygon]]:
    """The outline, then the facets, the front one last."""
    if sides == 4:
        outline = [(0.0, -0.95), (1.0, 0.8), (-1.0, 0.8)]
        return outline, [outline]
    if sides == 6:
        outline, face = _regular(4, 1.14, 45), _regular(4, 0.96, 45)
        return outline, [*([outline[i - 1], outline[i], face[i], face[i - 1]] for i in range(4)), face]
    if sides == 8:
        top, right, bottom, left = outline = _regular(4, 1)
        face = [top, (0.62, 0.38), (-0.62, 0.38)]
        return outline, [[top, right, face[1]], [top, left, face[2]], [face[1], bottom, face[2]], face]
    if sides == 10:
        # Broad at the shoulders and pointed below, so that it is never taken for a d8.
        outline = [(0, 1), (1, -0.22), (0.76, -0.84), (0, -0.92), (-0.76, -0.84), (-1, -0.22)]
        face = [(0, 1), (0.62, -0.3), (0, -0.68), (-0.62, -0.3)]
        right_side = [
            [outline[0], outline[1], outline[2], face[1]],
            [face[1], outline[2], outline[3], face[2]],
        ]
        return outline, [*right_side, *([(-x, y) for x, y in facet] for facet in right_side), face]
    if sides == 12:
        outline, face = _regular(5, 1.02), _regular(5, 0.72)
        return outline, [*([outline[i - 1], outline[i], face[i], face[i - 1]] for i in range(5)), face]
    outline = _regular(6 if sides == 20 else 12, 1)
    if sides != 20:
        return outline, [outline]
    face = _regular(3, 0.78)
    facets = [[face[i // 2], outline[i], outline[(i + way) % 6]] for i in (0, 2, 4) for way in (1, -1)]
    facets += [[face[i], face[(i + 1) % 3], outline[2 * i + 1]] for i in range(3)]
    return outline, [*facets, face]


def die_outline(sides: int) -> _Polygon:
    """From -1 to 1."""
    return _solid(sides)[0]


@cache
def _face() -> pygame.Font:
    return font.__wrapped__(theme.STRONG, 1)


def numeral(number: int, pixels: int, colour: theme.Rgb) -> pygame.Surface:
    """Dice come in every size, and a font kept for each would take megabytes."""
    face = _face()
    face.point_size = max(4, pixels)
    return face.render(str(number), True, colour)


@lru_cache(maxsize=600)
def die_image(
    sides: int, colour: theme.Rgb, pixels: int, number: int | None = None, *, lost: bool = False
) -> pygame.Surface:
    """A lost die is an empty outline."""
    side = pixels * _OVERSAMPLE
    canvas = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas.fill((*colour, 0))

    def placed(polygon: _Polygon, size: float = 1) -> _Polygon:
        return [(side / 2 + x * size * side * 0.49, side / 2 + y * size * side * 0.49) for x, y in polygon]

    outline, facets = _solid(sides)
    pygame.draw.polygon(canvas, colour, placed(outline))
    if lost:
        pygame.draw.polygon(canvas, (*colour, 0), placed(outline, 1 - max(0.14, 3 / pixels)))
    for facet in facets if pixels >= _FACETS_FROM_PIXELS and not lost else ():
        x, y = centroid(facet)
        light = 0.3 if facet is facets[-1] else -0.2 - 0.3 * (x + y)
        shade = theme.mix(colour, theme.WHITE, light) if light > 0 else theme.mix(colour, theme.SPACE, -light)
        pygame.draw.polygon(canvas, shade, placed(facet))
    image = pygame.transform.smoothscale(canvas, (pixels, pixels))
    if number is not None and not lost:
        size = pixels * (0.42 if pixels >= _FACETS_FROM_PIXELS else 0.6) * (1.15 if sides == 6 else 1)
        figure = numeral(number, round(size), theme.SPACE)
        figure = figure.subsurface(figure.get_bounding_rect())
        image.blit(figure, figure.get_rect(center=(pixels / 2, pixels * {4: 0.62, 10: 0.44}.get(sides, 0.5))))
    return image
