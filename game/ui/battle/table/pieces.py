"""Ships as they stand on the table: a miniature on a base in its player's colour."""

from functools import lru_cache
from typing import Literal

import pygame

from game.battle.content.spec import Spec
from game.battle.model.effects_in_play import effects_in
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.core.plane import ahead
from game.ui.art.miniatures import render_base
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.arcs import draw_comb
from game.ui.kit import theme

Look = Literal["plain", "selected", "ghost", "acted"]

_ANGLE_STEP, _SMALL_ANGLE_STEP = 3, 9
_SMALL_PIXELS, _TINY_PIXELS = 32, 9
_RIM, _MARGIN = 2, 7
"""Pixels round the base: for a bold rim, and for the selection ring."""

emblem = lru_cache(maxsize=64)(render_base)


def colour_of(setup: Setup, player: int) -> theme.Rgb:
    return _rgb(setup.seat(player).colour)


_rgb = lru_cache(maxsize=32)(theme.rgb)


class Miniatures:
    """One battle's sprites, each with its base and shadow baked in."""

    def __init__(self, setup: Setup, sprite_cache: SpriteCache) -> None:
        self._setup, self._sprite_cache = setup, sprite_cache
        self._shows_stern = effects_in(setup).mind_arcs
        self._sprites: PixelLru[pygame.Surface] = PixelLru(5_000_000, area_of)
        self._upright: PixelLru[pygame.Surface] = PixelLru(2_000_000, area_of)

    def sprite(
        self,
        spec: Spec,
        built_by: int,
        player: int,
        heading: float,
        ppi: float,
        look: Look = "plain",
        stand_in: pygame.Surface | None = None,
    ) -> pygame.Surface:
        """A prize keeps the hull of the faction that built it, on its new owner's base."""
        across = 2 * self._setup.ruleset.hull_class(spec.die).radius * ppi
        stride = _SMALL_ANGLE_STEP if across < _SMALL_PIXELS else _ANGLE_STEP
        angle = round(heading / stride) * stride % 360
        key = (spec.die, spec.boarding, spec.ram, spec.carrier, built_by, player, ppi)
        if found := self._sprites.get((key, angle, look)):
            return found
        sprite_cache = self._sprite_cache
        if stand_in and not sprite_cache.has_time():
            return stand_in
        with sprite_cache.working():
            stand_ins, smoothing = sprite_cache.stand_ins, 2 if across < 150 else 1
            upright = self._upright.get(key) or self._assemble(spec, built_by, player, across, smoothing)
            sprite = _turned(upright, angle, smoothing, across, look, keeps_margin=self._shows_stern)
        if sprite_cache.stand_ins > stand_ins:
            return sprite
        self._upright.keep(key, upright)
        return self._sprites.keep((key, angle, look), sprite)

    def _assemble(
        self, spec: Spec, built_by: int, player: int, across: float, smoothing: int
    ) -> pygame.Surface:
        """Far away, a base is too fine to show whose it is, so it gets a bolder rim."""
        is_small, colour = across < _SMALL_PIXELS, colour_of(self._setup, player)
        size = max(4, round(across * smoothing))
        hull = self._sprite_cache.hull(self._setup.seat(built_by).faction.style, spec, size)
        hull = pygame.transform.smoothscale(hull, (size, size))
        shadow = hull.copy()
        shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
        side = size + 2 * _MARGIN * smoothing
        image = pygame.Surface((side, side), pygame.SRCALPHA)
        corner = _MARGIN * smoothing
        image.blit(emblem(colour, player - 1, size), (corner, corner))
        if is_small:
            _draw_bold_rim(image, colour, player, size / 2, smoothing)
        if self._shows_stern:
            draw_comb(image, size / 2 + smoothing, min(_MARGIN - 1, across / 4) * smoothing)
        image.blit(shadow, (corner, corner + size * 0.04))
        image.blit(hull, (corner, corner))
        return image

    def of(
        self, ship: Ship, heading: float, ppi: float, look: Look, stand_in: pygame.Surface | None
    ) -> pygame.Surface:
        return self.sprite(ship.spec, ship.fielded_by, ship.player, heading, ppi, look, stand_in)

    def portrait(self, ship: Ship, pixels: int) -> pygame.Surface:
        style = self._setup.seat(ship.fielded_by).faction.style
        return self._sprite_cache.portrait(
            style, ship.spec, colour_of(self._setup, ship.player), ship.player - 1, pixels
        )


def _draw_bold_rim(
    image: pygame.Surface, colour: theme.Rgb, player: int, radius: float, smoothing: int
) -> None:
    """Solid, double, dashed or dotted, like the bases."""
    centre, weight = (image.width / 2, image.height / 2), round(1.4 * smoothing)
    if player <= 2:
        pygame.draw.aacircle(
            image,
            colour,
            centre,
            radius + smoothing / 2 if player == 1 else radius - smoothing / 2,
            weight if player == 1 else smoothing,
        )
    if player == 2:
        pygame.draw.aacircle(image, colour, centre, radius + 1.5 * smoothing, smoothing)
    for angle in range(0, 360, 5) if player == 3 else range(0, 360, 45) if player == 4 else ():
        if player == 4 or not 30 < angle % 90 < 60:
            pygame.draw.aacircle(
                image, colour, ahead(centre, angle, radius), weight * (0.5 if player == 3 else 0.8)
            )


def _turned(
    upright: pygame.Surface, angle: int, smoothing: int, across: float, look: Look, *, keeps_margin: bool
) -> pygame.Surface:
    turned = pygame.transform.rotozoom(upright, -angle, 1)
    square = turned.subsurface(upright.get_rect(center=turned.get_rect().center).clip(turned.get_rect()))
    sprite = pygame.transform.smoothscale(square, [max(1, upright.width // smoothing)] * 2)
    if look != "selected" and not keeps_margin:
        sprite = sprite.subsurface(sprite.get_rect().inflate([2 * (_RIM - _MARGIN)] * 2)).copy()
    if look == "ghost":
        sprite.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    elif look == "acted":
        sprite.fill((135, 135, 145, 255), special_flags=pygame.BLEND_RGBA_MULT)
    elif look == "selected":
        is_tiny = across < _TINY_PIXELS
        centre = (sprite.width - 1) / 2, (sprite.height - 1) / 2
        pygame.draw.aacircle(
            sprite, theme.WHITE, centre, across / 2 + (2 if is_tiny else _MARGIN - 1.5), 1 if is_tiny else 2
        )
    return sprite
