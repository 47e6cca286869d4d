"""Ships as they stand on the table: a hull that overhangs a base in its player's colour."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.battle.content.spec import Spec
from game.battle.model.effects_in_play import effects_in
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.ui.art.miniatures import render_base
from game.ui.art.miniatures.finishing import damaged, drawn_part, outlined, sharpen, sized
from game.ui.art.miniatures.hulls import picture_of
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache, visible_traits
from game.ui.battle.table.arcs import draw_comb
from game.ui.kit import theme

Look = Literal["plain", "selected", "ghost", "acted"]

_ANGLE_STEP, _COARSE_ANGLE_STEP, _PLAIN_BASE_STEP = 3, 10, 45
_SMALL_PIXELS, _SHARP_PIXELS, _SMOOTHED_PIXELS = 24, 48, 150
_MARGIN = 7
"""Pixels round the base, for the stern's teeth and the selection ring."""
_SWARM_SHIPS, _USUAL_ARMADA = 120, 600
_SWARM_BELOW, _FEW_SWARM_BELOW = 20, 9
"""Zooms, in points to the inch."""
_FEWEST_PIXELS, _ARMADA_PIXELS = 1_200_000, 7_500_000
"""Of sprites, kept."""
_MOST_WOUNDS = 3
HULL_FORWARD = 0.1
"""Inches. A hull overhangs most at the bow, which shows its heading and leaves the stern's teeth bare."""
_BEAM = 0.7
"""Of the base's width. A generated hull is slimmed towards this, to leave the rim in sight."""
_WAKES = (((0, 0, 1),), ((-1, 0, 1), (1, 0, 1)), ((0, 0, 0.3), (0, 0.7, 1)), ((-1, 0.6, 1), (1, 0.6, 1)))
"""By seat: one streak, two, a broken one and two dots. Each has its side, its start and its end."""
_HULL_SHADES = {"ghost": (255, 255, 255, 190), "acted": (222, 222, 228, 255)}
_BASE_SHADES = {"ghost": (255, 255, 255, 150), "acted": (180, 180, 188, 255)}

emblem = lru_cache(maxsize=64)(render_base)


def colour_of(setup: Setup, player: int) -> theme.Rgb:
    return _rgb(setup.seat(player).colour)


_rgb = lru_cache(maxsize=32)(theme.rgb)


def hull_length(radius: float) -> float:
    """Inches from nose to stern, on a base of this radius. The smaller the ship, the more it overhangs."""
    return 2.08 * radius + 0.3


def stepped(heading: float, *, finely: bool) -> int:
    """The nearest heading that has a sprite."""
    stride = _ANGLE_STEP if finely else _COARSE_ANGLE_STEP
    return round(heading / stride) * stride % 360


def wounds_of(ship: Ship) -> int:
    """How battered it looks, from 0 to 3."""
    lost = max(0, ship.spec.hull - ship.hull)
    return _MOST_WOUNDS if lost > 1 >= ship.hull else math.ceil(_MOST_WOUNDS * lost / ship.spec.hull)


class Figure(NamedTuple):
    """What a miniature shows. A prize keeps its builder's hull, on its new owner's base."""

    spec: Spec
    built_by: int
    player: int
    wounds: int = 0

    @classmethod
    def of(cls, ship: Ship) -> "Figure":
        return cls(visible_traits(ship.spec), ship.fielded_by, ship.player, wounds_of(ship))


class Miniatures:
    """One battle's sprites. Each has the ship's centre in its middle.

    When the frame's time is up, a `stand_in` is handed back in place of a sprite that has yet to be made.
    """

    def __init__(self, setup: Setup, sprite_cache: SpriteCache) -> None:
        self._setup, self._sprite_cache = setup, sprite_cache
        self._shows_stern = effects_in(setup).mind_sterns
        ships = sum(len(seat.fleet.ships) for seat in setup.seats)
        # A larger armada must be seen closer before few enough of its ships are in view.
        armada_below = max(_SWARM_BELOW, _SWARM_BELOW * math.sqrt(ships / _USUAL_ARMADA))
        self.is_armada = ships > _SWARM_SHIPS
        self._swarm_below = armada_below if self.is_armada else _FEW_SWARM_BELOW
        self._fine_from = _SMOOTHED_PIXELS if self.is_armada else _SMALL_PIXELS
        self._sprites: PixelLru[pygame.Surface] = PixelLru(0, area_of)
        self._upright: PixelLru[pygame.Surface] = PixelLru(0, area_of)

    def forget_sprites(self) -> None:
        self._sprites.clear()
        self._upright.clear()

    def is_swarm(self, zoom: float) -> bool:
        """Whether ships are too small or too many for bases and marks."""
        return zoom < self._swarm_below

    @property
    def armada_swarm_below(self) -> float:
        """Points to the inch, or 0 if the fleets are small."""
        return self._swarm_below * self.is_armada

    def turns_finely(self, across: NDArray[np.float64]) -> NDArray[np.bool_]:
        """For bases of so many pixels."""
        return across >= self._fine_from

    def layers(
        self,
        figure: Figure,
        heading: float,
        ppi: float,
        zoom: float,
        look: Look = "plain",
        stand_ins: tuple[pygame.Surface | None, pygame.Surface | None] = (None, None),
    ) -> tuple[pygame.Surface | None, pygame.Surface]:
        """The base, unless it is in a swarm, and the hull."""
        if self.is_swarm(zoom):
            return None, self.swarm_hull(figure, heading, ppi, look, stand_ins[1])
        return (
            self.base(figure, heading, ppi, look, stand_ins[0]),
            self.hull(figure, heading, ppi, look, stand_ins[1]),
        )

    def hull(
        self,
        figure: Figure,
        heading: float,
        ppi: float,
        look: Look = "plain",
        stand_in: pygame.Surface | None = None,
    ) -> pygame.Surface:
        """With its damage and its shadow."""
        across = self._across(figure, ppi)

        def upright(smoothing: int) -> pygame.Surface:
            # It is shrunk again, so a large one need not be painted at the whole of its oversize.
            detail = 0.65 if smoothing > 1 and across > _SHARP_PIXELS else 1
            line = max(1, round(smoothing * min(2, across / 44)))
            return outlined(self.bare_hull(figure, ppi * smoothing, line, detail), line)

        key = ("hull", figure.spec, figure.built_by, figure.wounds, ppi)
        return self._turned(
            key, upright, heading, across, _HULL_SHADES.get(look), stand_in, shadow=math.ceil(across**0.7 / 6)
        )

    def bare_hull(self, figure: Figure, ppi: float, margin: int = 0, detail: float = 1) -> pygame.Surface:
        """Nose to the right, with no outline or shadow. It is made afresh, for the caller to cut or paint."""
        across, style = self._across(figure, ppi), self._setup.seat(figure.built_by).faction.style
        length = hull_length(across / ppi / 2) * ppi
        picture = self._sprite_cache.hull(style, figure.spec, length * 1.05 * detail)
        beam = None if picture_of(style, figure.spec) else across * _BEAM
        hull = sized(picture, length, margin, beam=beam, forward=HULL_FORWARD * ppi)
        return damaged(hull, figure.wounds, figure.spec.die)

    def swarm_hull(
        self,
        figure: Figure,
        heading: float,
        ppi: float,
        look: Look = "plain",
        stand_in: pygame.Surface | None = None,
    ) -> pygame.Surface:
        """With no base to show whose it is, it is washed in its player's colour and trails a wake."""
        colour, is_selected = colour_of(self._setup, figure.player), look == "selected"

        def upright(smoothing: int) -> pygame.Surface:
            hull = self.bare_hull(figure, ppi * smoothing * 1.1, 4 * smoothing)
            hull.fill((44, 44, 44), special_flags=pygame.BLEND_RGB_ADD)
            hull.fill(theme.mix(colour, theme.WHITE, 0.26), special_flags=pygame.BLEND_RGB_MULT)
            hull.fill(theme.mix((0, 0, 0), colour, 0.24), special_flags=pygame.BLEND_RGB_ADD)
            hull = outlined(hull, smoothing, (*theme.WHITE, 255)) if is_selected else hull
            # The shade round it keeps a nebula of its own colour at a distance.
            hull = outlined(outlined(hull, smoothing), smoothing, (*theme.SPACE, 130))
            return _with_wake(hull, colour, figure.player - 1, smoothing)

        key, shade = ("swarm", figure, ppi, is_selected), _BASE_SHADES.get(look)
        return self._turned(key, upright, heading, self._across(figure, ppi), shade, stand_in)

    def base(
        self,
        figure: Figure,
        heading: float,
        ppi: float,
        look: Look = "plain",
        stand_in: pygame.Surface | None = None,
    ) -> pygame.Surface:
        """Its rim's outer edge is where distances are measured from."""
        across, is_selected = self._across(figure, ppi), look == "selected"

        def upright(smoothing: int) -> pygame.Surface:
            size = max(4, 2 * round(across * smoothing / 2))
            image = pygame.Surface([size + 2 * _MARGIN * smoothing] * 2, pygame.SRCALPHA)
            centre, radius = ((image.width - 1) / 2, (image.height - 1) / 2), size / 2
            if is_selected:
                pygame.draw.aacircle(image, theme.WHITE, centre, radius + 4 * smoothing)
            pygame.draw.aacircle(image, theme.SPACE, centre, radius + 2 * smoothing)
            if self._shows_stern:
                draw_comb(image, radius + smoothing, min(_MARGIN - 1, 2.5 + across / 14) * smoothing)
            plate = render_base(colour_of(self._setup, figure.player), figure.player - 1, size, smoothing)
            image.blit(plate, [_MARGIN * smoothing] * 2)
            return image

        if self.is_armada and not self._shows_stern:
            heading = round(heading / _PLAIN_BASE_STEP) * _PLAIN_BASE_STEP
        key = ("base", across, figure.player, is_selected)
        return self._turned(key, upright, heading, across, _BASE_SHADES.get(look), stand_in)

    def portrait(self, ship: Ship, pixels: int) -> pygame.Surface:
        style = self._setup.seat(ship.fielded_by).faction.style
        return self._sprite_cache.portrait(
            style, ship.spec, colour_of(self._setup, ship.player), ship.player - 1, pixels
        )

    def _across(self, figure: Figure, ppi: float) -> float:
        return 2 * self._setup.ruleset.hull_of(figure.spec).radius * ppi

    def _turned(
        self,
        key: Hashable,
        make_upright: Callable[[int], pygame.Surface],
        heading: float,
        across: float,
        shade: tuple[int, ...] | None,
        stand_in: pygame.Surface | None,
        shadow: int = 0,
    ) -> pygame.Surface:
        """Turning softens a picture, so `make_upright` is asked for one that is so many times too large."""
        angle, sprite_cache = stepped(heading, finely=across >= self._fine_from), self._sprite_cache
        if found := self._sprites.get((key, angle, shade)):
            return found
        if stand_in and not sprite_cache.has_time():
            return stand_in
        room = _ARMADA_PIXELS if self.is_armada else max(_FEWEST_PIXELS, sprite_cache.screen_pixels // 2)
        self._sprites.most_pixels, self._upright.most_pixels = room, room // 3
        with sprite_cache.working():
            stand_ins, smoothing = sprite_cache.stand_ins, 2 if across < _SMOOTHED_PIXELS else 1

            def turn() -> pygame.Surface:
                return _turn(self._part(key, lambda: make_upright(smoothing)), angle % 90, smoothing, shadow)

            # A quarter turn loses nothing and costs little, so four of an armada's headings share the rest.
            turned = self._part((key, angle % 90), turn) if self.is_armada else turn()
            sprite = pygame.transform.rotate(turned, angle % 90 - angle)
            sprite = _with_shadow(sprite, shadow) if shadow else sprite
            if shade:
                sprite.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        return (
            sprite if sprite_cache.stand_ins > stand_ins else self._sprites.keep((key, angle, shade), sprite)
        )

    def _part(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """A step on the way to a sprite. One from a coarse hull serves until there is time for a finer."""
        sprite_cache, stand_ins = self._sprite_cache, self._sprite_cache.stand_ins
        if found := self._upright.get(key):
            return found
        if (draft := self._upright.get((key, "draft"))) and not sprite_cache.may_paint():
            return draft
        made = make()
        return self._upright.keep(key if sprite_cache.stand_ins == stand_ins else (key, "draft"), made)


def _with_wake(hull: pygame.Surface, colour: theme.Rgb, seat: int, smoothing: int) -> pygame.Surface:
    body = drawn_part(hull, 200)
    length = round(2.5 * smoothing + body.w * 0.15)
    image = pygame.Surface((hull.width + 2 * length, hull.height), pygame.SRCALPHA)
    image.fill((*colour, 0))
    for side, start, end in _WAKES[seat % len(_WAKES)]:
        top = image.height // 2 + side * round(smoothing + body.w * 0.06) - smoothing // 2
        for step in range(round(start * length), round(end * length)):
            fading = (*colour, round(255 - 150 * step / length))
            image.fill(fading, (body.left + length - step, top, 1, smoothing + (not side)))
    image.blit(hull, (length, 0))
    return image


def _turn(upright: pygame.Surface, angle: int, smoothing: int, shadow: int) -> pygame.Surface:
    """Cut down to what is drawn, with room for its shadow."""
    turned = pygame.transform.rotozoom(upright, -angle, 1)
    drawn, (x, y) = drawn_part(turned, 8), turned.get_rect().center
    reach = max(x - drawn.left, drawn.right - x), max(y - drawn.top, drawn.bottom - y)
    half = [max(1, math.ceil(side / smoothing)) + shadow for side in reach]
    large = pygame.Surface([2 * smoothing * side for side in half], pygame.SRCALPHA)
    large.blit(turned, (large.width // 2 - x, large.height // 2 - y))
    sprite = pygame.transform.smoothscale(large, [2 * side for side in half])
    if shadow and smoothing > 1:
        sharpen(sprite)
    return sprite


def _with_shadow(sprite: pygame.Surface, shadow: int) -> pygame.Surface:
    """It falls the same way at every heading."""
    dark, result = sprite.copy(), pygame.Surface(sprite.size, pygame.SRCALPHA)
    dark.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    result.fblits([(dark, (shadow // 2, shadow)), (sprite, (0, 0))])
    return result
