"""Miniatures on show: a lit case, hulls on flight stands, and a large fleet drawn up in ranks."""

import math
from collections.abc import Callable, Hashable, Sequence

import numpy as np
import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.ui.art.miniatures import render_base
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Rgb

Size = tuple[int, int]

_HEADING_DEGREES = 20
_HULL_TILT, _BASE_TILT = 0.86, 0.4
"""How much of its depth each keeps, seen from in front of the case."""
_HORIZON = 0.3
_MOST_RANKS = 3
_CORNER = 10


class Display:
    """One screen's pictures. Those made from a coarse hull give way as finer ones are ready."""

    def __init__(self, sprite_cache: SpriteCache) -> None:
        self._sprite_cache = sprite_cache
        self._pictures: PixelLru[pygame.Surface] = PixelLru(8_000_000, area_of)

    def _kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if found := self._pictures.get(key):
            return found
        with self._sprite_cache.working():
            return self._pictures.keep(key, make())

    def draw_case(self, paint: Painter, rect: pygame.FRect, colours: Sequence[Rgb]) -> None:
        """With a pool of light for each colour, from left to right."""
        area, corner = paint.pixels(rect), paint.length(_CORNER)
        paint.surface.blit(self._kept((area.size, *colours), lambda: _case(area.size, colours, corner)), area)
        paint.box(rect, None, theme.mix(theme.BORDER, theme.WHITE, 0.12), radius=_CORNER)

    def miniature(
        self, style: Style, spec: Spec, colour: Rgb, seat: int, size: Size, *, faces_left: bool = False
    ) -> pygame.Surface:
        """Its base stands on the bottom edge."""
        hull = self._sprite_cache.hull(style, spec, size[0] * 1.2)
        key = hull, colour, seat, size, faces_left
        return self._kept(key, lambda: _facing(_on_stand(hull, colour, seat, size), faces_left))

    def hull(
        self, style: Style, spec: Spec, size: Size, *, faces_left: bool = False, light: float = 1
    ) -> pygame.Surface:
        hull = self._sprite_cache.hull(style, spec, size[0] * 1.2)
        key = hull, size, faces_left, light
        return self._kept(key, lambda: _facing(_dimmed(_posed(hull, size), light), faces_left))

    def wreck(self, style: Style, spec: Spec, size: Size) -> pygame.Surface:
        hull = self._sprite_cache.hull(style, spec, size[0] * 1.2)
        return self._kept((hull, size), lambda: _broken(_dimmed(_posed(hull, size), 0.62)))

    def ranks(self, style: Style, specs: Sequence[Spec], size: Size, *, faces_left: bool) -> pygame.Surface:
        """Every one of them, or an even sample of more than could be told apart."""
        room = max(1, _MOST_RANKS * 2 * size[0] // size[1])
        specs = (
            tuple(specs[place * len(specs) // room] for place in range(room))
            if len(specs) > room
            else tuple(specs)
        )
        hulls = {spec: self._sprite_cache.hull(style, spec, size[1]) for spec in dict.fromkeys(specs)}
        key = specs, *hulls.values(), size, faces_left
        return self._kept(key, lambda: _facing(_ranks(specs, hulls, size), faces_left))


def _facing(picture: pygame.Surface, faces_left: bool) -> pygame.Surface:
    """Mirrored and not turned, so that the light still falls from above."""
    return pygame.transform.flip(picture, faces_left, False)


def _dimmed(picture: pygame.Surface, light: float) -> pygame.Surface:
    dim = picture.copy()
    dim.fill((*theme.mix((20, 30, 55), theme.WHITE, light), 255), special_flags=pygame.BLEND_RGBA_MULT)
    return dim


def _posed(hull: pygame.Surface, size: Size) -> pygame.Surface:
    turned = pygame.transform.rotozoom(hull, _HEADING_DEGREES, 1)
    turned = turned.subsurface(turned.get_bounding_rect(12) or turned.get_rect())
    scale = min(size[0] / turned.width, size[1] / (turned.height * _HULL_TILT))
    fitted = max(1, round(turned.width * scale)), max(1, round(turned.height * _HULL_TILT * scale))
    return pygame.transform.smoothscale(turned, fitted)


def _broken(hull: pygame.Surface) -> pygame.Surface:
    """In two halves, with embers along the break."""
    width, height = hull.size
    crack = [(width * (0.42 + 0.02 * bend + 0.05 * (bend % 2)), height * bend / 7) for bend in range(8)]
    picture = pygame.Surface((round(width * 1.12) + 1, round(height * 1.14) + 1), pygame.SRCALPHA)
    for edge, shift in ((0, (0, height * 0.14)), (width, (width * 0.1, 0))):
        half, embers = hull.copy(), pygame.Surface(hull.size)
        pygame.draw.lines(embers, (255, 120, 30), False, crack, max(2, width // 16))
        half.blit(pygame.transform.box_blur(embers, max(1, width // 30)), special_flags=pygame.BLEND_RGB_ADD)
        pygame.draw.polygon(half, (0, 0, 0, 0), [*crack, (width - edge, height), (width - edge, 0)])
        picture.blit(half, shift)
    return picture


def _stand(colour: Rgb, seat: int, width: int) -> pygame.Surface:
    """The table's base, seen from the front, with its edge and its shadow."""
    fine, edge = 2 * width, max(2, round(width * 0.09))
    depth = round(fine * _BASE_TILT)
    top = pygame.transform.smoothscale(render_base(colour, seat, fine), (fine, depth))
    stand = pygame.Surface((fine, depth + edge), pygame.SRCALPHA)
    for drop in range(edge, 0, -1):
        pygame.draw.ellipse(
            stand, theme.mix(theme.SPACE, colour, 0.42 - 0.3 * drop / edge), (0, drop, fine, depth)
        )
    pygame.draw.ellipse(stand, theme.mix(theme.HOVERED, colour, 0.7), (1, 1, fine - 2, depth - 2))
    stand.blit(top)
    return pygame.transform.smoothscale(stand, (width, max(1, stand.height // 2)))


def _on_stand(hull: pygame.Surface, colour: Rgb, seat: int, size: Size) -> pygame.Surface:
    width, height = size
    stand = _stand(colour, seat, max(8, round(min(width * 0.56, height * 0.62))))
    posed = _posed(hull, (width, round(height - stand.height * 0.5)))
    picture = pygame.Surface(size, pygame.SRCALPHA)
    foot = stand.get_rect(midbottom=(width // 2, height))
    peg_top = max(posed.height / 2, foot.centery - max(posed.height * 0.56, width * 0.3))
    body = posed.get_rect(center=(width / 2, peg_top))
    picture.blit(stand, foot)
    shadow = pygame.Surface(size, pygame.SRCALPHA)
    flat = pygame.transform.smoothscale(
        posed, (round(stand.width * 0.85), max(1, round(stand.height * 0.55)))
    )
    flat.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.blit(flat, flat.get_rect(center=(foot.centerx, foot.centery - stand.height * 0.08)))
    picture.blit(pygame.transform.box_blur(shadow, max(1, width // 50)))
    peg = pygame.Rect(0, peg_top, max(2, width // 45), foot.centery - stand.height * 0.06 - peg_top)
    peg.centerx = foot.centerx
    pygame.draw.rect(picture, theme.FAINT, peg)
    pygame.draw.rect(picture, theme.MUTED, (peg.x, peg.y, max(1, peg.w // 3), peg.h))
    picture.blit(posed, body)
    return picture


def _ranks(specs: Sequence[Spec], hulls: dict[Spec, pygame.Surface], size: Size) -> pygame.Surface:
    """The first are nearest. Each rank behind is smaller and darker, and flies in chevrons of five."""
    width, height = size
    picture = pygame.Surface(size, pygame.SRCALPHA)
    count = min(_MOST_RANKS, math.ceil(len(specs) * height / width * 0.7))
    across, largest = math.ceil(len(specs) / count), max(spec.die for spec in specs)
    length = height * (1.1, 0.8, 0.64)[count - 1]
    pitch = min(length * 1.1, (width - length) / across)
    for rank in reversed(range(count)):
        far, ships, pictures = rank / count, specs[rank * across : (rank + 1) * across], {}
        for spec in set(ships):
            side = max(3, round(length * (0.65 + 0.35 * spec.die / largest) * (1 - 0.3 * far)))
            pictures[spec] = _dimmed(_posed(hulls[spec], (side, round(side * 0.75))), 0.92 - 0.5 * far)
        y = height - length * 0.38 - rank * (height - length * 0.8) / max(1, count - 1)
        for place, spec in enumerate(ships):
            x = width - length / 2 - (place + rank % 2 / 2) * pitch
            rise = abs(place % 5 - 2) * length * 0.07
            picture.blit(pictures[spec], pictures[spec].get_rect(center=(x, y - rise)))
    return picture


def _case(size: Size, colours: Sequence[Rgb], corner: int) -> pygame.Surface:
    width, height = size
    x = np.linspace(0, 1, width, dtype=np.float32)[:, None, None]
    y = np.linspace(0, 1, height, dtype=np.float32)[None, :, None]
    depth = np.clip((y - _HORIZON) / (1 - _HORIZON), 0, 1)
    floor = np.clip((y - _HORIZON + 0.12) / 0.3, 0, 1)
    image = np.array((7, 10, 19), np.float32) + np.array((7, 10, 16), np.float32) * floor + 0 * x
    for place, colour in enumerate(colours):
        aside = (x * len(colours) - place - 0.5) * 2
        tint = np.array(theme.mix(colour, (190, 205, 235), 0.4), np.float32)
        pool = np.exp(-((aside / 0.85) ** 2)) * np.exp(-(((y - 0.66) / 0.36) ** 2))
        beam = np.exp(-((aside / (0.4 + 0.8 * y)) ** 4)) * (1 - y) ** 2
        image += tint * (0.17 * pool + 0.07 * beam) + tint * np.exp(-((aside / 0.6) ** 4)) * np.exp(
            -y * height / corner * 3
        )
    # The table's inch grid, running back to the wall.
    squares = (x - 0.5) * width / height * 7 / (0.55 + 0.45 * depth), 9 * np.log1p(depth * 1.6)
    lines = sum(np.clip(1 - np.abs(each - np.round(each)) * height / 11, 0, 1) for each in squares)
    image *= 1 + 0.26 * lines * np.clip(depth * 3, 0, 1)
    # Two streaks on the glass.
    slant = x * width / height + y * 0.55
    for start, breadth in ((0.32, 0.2), (0.57, 0.04)):
        image += 5 * (1 - y) * np.clip((breadth / 2 - np.abs(slant - start - breadth / 2)) * 90, 0, 1)
    image += np.random.default_rng(0).random((width, height, 1), np.float32)  # or the dark tones show bands
    case = pygame.Surface(size, pygame.SRCALPHA)
    case.blit(pygame.surfarray.make_surface(image.clip(0, 255).astype(np.uint8)))
    mask = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(mask, theme.WHITE, mask.get_rect(), border_radius=corner)
    case.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return case
