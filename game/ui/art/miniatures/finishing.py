"""Making a hull's picture ready for the table: its length, its damage and its dark outline."""

from random import Random

import numpy as np
import pygame

from game.ui.art.miniatures.pixels import Grid, saturate

_SOLID = 200
"""The alpha from which a pixel is hull, and not its glow."""
_SLIMMEST = 0.78
_OUTLINE = (4, 6, 12, 235)
_FIRE_HEATS = (0, 0.25, 0.55, 1)
_FIRE_CHANNELS = ((170, 255, 255, 255), (25, 85, 175, 250), (5, 10, 40, 205))


def drawn_part(image: pygame.Surface, least_alpha: int) -> pygame.Rect:
    """What `get_bounding_rect` gives, several times sooner."""
    is_drawn = pygame.surfarray.pixels_alpha(image) >= least_alpha
    xs, ys = np.flatnonzero(is_drawn.any(axis=1)), np.flatnonzero(is_drawn.any(axis=0))
    if not xs.size:
        return pygame.Rect(0, 0, 0, 0)
    return pygame.Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])


def solid_part(hull: pygame.Surface) -> pygame.Rect:
    """Without its plumes and glow. A picture with nothing solid counts whole."""
    return drawn_part(hull, _SOLID) or hull.get_rect()


def sized(
    hull: pygame.Surface, length: float, margin: int, *, beam: float | None = None, forward: float = 0
) -> pygame.Surface:
    """Its solid part is this many pixels long, `forward` of the middle, and slimmed towards `beam`."""
    solid = solid_part(hull)
    # A mod's picture may be wider than it is long.
    factor = min(length / max(solid.size), 2 * length / hull.width)
    slim = min(1, max(_SLIMMEST, beam / (solid.h * factor))) if beam else 1
    size = hull.width * factor, hull.height * factor * slim
    scaled = pygame.transform.smoothscale(hull, [max(1, round(side)) for side in size])
    x, y = round((solid.x + solid.w / 2) * factor - forward), scaled.height // 2
    drawn = drawn_part(scaled, 4)
    reach = max(x - drawn.left, drawn.right - x) + margin, max(y - drawn.top, drawn.bottom - y) + margin
    image = pygame.Surface((2 * reach[0], 2 * reach[1]), pygame.SRCALPHA)
    image.blit(scaled, (reach[0] - x, reach[1] - y))
    return image


def outlined(image: pygame.Surface, width: int, colour: tuple[int, ...] = _OUTLINE) -> pygame.Surface:
    """A line round its solid part, which parts it from whatever it overhangs. It needs that much margin."""
    shape = pygame.mask.from_surface(image, _SOLID - 60)
    pen = pygame.Mask((2 * width + 1, 2 * width + 1), fill=True)
    for corner in ((0, 0), (0, 2 * width), (2 * width, 0), (2 * width, 2 * width)):
        pen.set_at(corner, 0)
    grown = shape.convolve(pen, pygame.Mask(image.size), (-width, -width))
    result = grown.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    result.blit(image)
    return result


def sharpen(sprite: pygame.Surface) -> None:
    """Gives back the contrast that turning and shrinking take from it."""
    colour = pygame.surfarray.pixels3d(sprite)
    crisp = colour.astype(np.float32)
    around = (crisp[:-2, 1:-1] + crisp[2:, 1:-1] + crisp[1:-1, :-2] + crisp[1:-1, 2:]) / 4
    inner = crisp[1:-1, 1:-1]
    colour[1:-1, 1:-1] = (1.04 * inner + 0.42 * (inner - around)).clip(0, 255)


def damaged(hull: pygame.Surface, wounds: int, seed: int) -> pygame.Surface:
    """Each wound is a scorched breach, and all but the first are on fire. More wounds keep the earlier."""
    if not (wounds and (solid := pygame.surfarray.array_alpha(hull) >= _SOLID).any()):
        return hull
    image, chance, body = hull.copy(), Random(seed), solid_part(hull)
    colour, alpha = (
        pygame.surfarray.array3d(hull).astype(np.float32),
        pygame.surfarray.array_alpha(hull) / 255,
    )
    x, y = (np.arange(side, dtype=np.float32) for side in hull.size)
    xs, ys = np.nonzero(solid)
    heat = np.zeros(hull.size, np.float32)
    for wound, along in enumerate((0.6, 0.38, 0.2)[:wounds]):
        aim = body.x + body.w * along, body.centery + body.h * chance.uniform(0.05, 0.2) * (-1) ** wound
        nearest = np.argmin(np.hypot(xs - aim[0], ys - aim[1]))
        dx, dy = (x[:, None] - xs[nearest]) / body.w, (y[None, :] - ys[nearest]) / body.w
        far = _ragged(dx, dy, chance)
        colour *= (1 - 0.72 * saturate((0.14 - far) / 0.07) * solid)[..., None]
        colour *= saturate((far - 0.045) / 0.015)[..., None]
        heat = np.maximum(heat, 0.5 * saturate(1 - np.abs(far - 0.05) / 0.024) * solid)
        if wound:
            # The flames stream aft.
            flame = _ragged(np.where(dx < 0, dx * 0.36, dx), dy + dx * chance.uniform(-0.3, 0.3), chance)
            heat = np.maximum(heat, saturate(1.2 - flame / 0.058))
    cover = saturate(heat * 3.2)
    fire = np.dstack([np.interp(heat, _FIRE_HEATS, channel) for channel in _FIRE_CHANNELS])
    behind = alpha * (1 - cover)
    mixed = (colour * behind[..., None] + fire * cover[..., None]) / np.maximum(behind + cover, 1e-4)[
        ..., None
    ]
    pygame.surfarray.pixels3d(image)[:] = mixed
    pygame.surfarray.pixels_alpha(image)[:] = np.rint((behind + cover) * 255)
    return image


def _ragged(dx: Grid, dy: Grid, chance: Random) -> Grid:
    """Distance, with a torn edge."""
    angle = np.arctan2(dy, dx)
    tears = sum(np.sin(angle * lobes + chance.uniform(0, 7)) / lobes for lobes in (3, 5, 8, 13))
    distance: Grid = np.hypot(dx, dy) * (1 + 0.45 * tears)
    return distance
