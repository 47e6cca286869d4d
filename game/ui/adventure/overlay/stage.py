"""The large picture behind a page: its drift, its fades and its sting."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.adventure.model.state import AdventureState
from game.storage.settings import Settings
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay.floor_view import floor_view
from game.ui.adventure.overlay.subjects import Subject
from game.ui.adventure.overlay.surroundings import glow, layer_look
from game.ui.adventure.pictures import Pictures, bust_of
from game.ui.art.noise import Field, rgb, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_PROSE_FROM = 0.605
"""Of the window's width."""
_WIDEST_PROSE = 580
_SPARE = 1.05
_DRIFT_SECONDS, _FADE_SECONDS, _STING_SECONDS = 12.0, 0.5, 0.55


def prose_column(bounds: FRect) -> FRect:
    left, top = bounds.w * _PROSE_FROM, max(62, (bounds.h - 600) / 3)
    return FRect(left, top, min(_WIDEST_PROSE, bounds.w - left - 28), bounds.h - top - max(22, top - 60))


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    """Keeps any picture from under the prose and the controls."""
    x, y = np.linspace(0, 1, 160, dtype=np.float32)[None, :], np.linspace(0, 1, 90, dtype=np.float32)[:, None]
    light = 1 - 0.84 * smoothstep(_PROSE_FROM - 0.09, _PROSE_FROM + 0.02, x)
    light = light * (1 - 0.6 * smoothstep(0.8, 1, y)) * (1 - 0.3 * smoothstep(0.14, 0, y))
    return pygame.transform.smoothscale(to_surface(rgb((1, 1, 1)) * light), size)


def _laid(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """At the left. In a window of another shape, its edges fade into the dark."""
    surface = pygame.Surface(size)
    place = surface.blit(picture, picture.get_rect(centery=size[1] // 2))
    if place.size != size:
        x, y = (
            np.linspace(0, 1, 64, dtype=np.float32)[None, :],
            np.linspace(-1, 1, 64, dtype=np.float32)[:, None],
        )
        light = smoothstep(1, 0.8, x) * smoothstep(1, 0.7, np.abs(y) * (place.h < size[1]))
        edges = pygame.transform.smoothscale(to_surface(rgb((1, 1, 1)) * light), place.size)
        surface.blit(edges, place, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _out_of_focus(surface: pygame.Surface, brightness: int) -> pygame.Surface:
    small = pygame.transform.smoothscale(surface, (320, max(1, 320 * surface.height // surface.width)))
    small.fill((brightness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), surface.size)


def _feathered(image: pygame.Surface, *, is_bust: bool) -> pygame.Surface:
    """Neither a bust's shoulders nor a sprite that fills its square ends at a straight edge."""
    x, y = (
        np.linspace(-1, 1, 64, dtype=np.float32)[None, :],
        np.linspace(-1, 1, 64, dtype=np.float32)[:, None],
    )
    alpha: Field = smoothstep(1, 0.86, np.abs(x)) * smoothstep(1, 0.86, y if is_bust else np.abs(y))
    if not is_bust and all(image.get_at((side, 2)).a for side in (2, image.width - 3)):
        alpha = smoothstep(1, 0.72, (np.abs(x) ** 2.6 + np.abs(y) ** 2.6) ** (1 / 2.6))
    shade = 0.6 * smoothstep(0.45, 1, y) if is_bust else 0.45 * smoothstep(-0.8, 1.6, x + y)
    lit = pygame.transform.smoothscale(
        to_surface(rgb((1, 1, 1)) * (1 - shade + 0 * alpha), alpha), image.size
    )
    lit.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return lit


def _graded(sprite: pygame.Surface, tint: str) -> pygame.Surface:
    """A map's bright colours would jar with a painting."""
    muted = pygame.transform.grayscale(sprite)
    muted.fill(theme.mix(theme.rgb(tint), (255, 226, 190), 0.55), special_flags=pygame.BLEND_RGB_MULT)
    sprite.set_alpha(80)
    muted.blit(sprite)
    return muted


class Stage:
    def __init__(self, pictures: Pictures, gallery: Gallery) -> None:
        self._pictures, self._gallery = pictures, gallery
        self._subject: Subject | None = None
        self._age = math.inf
        self._is_still = self._has_sting = False
        self._painted: tuple[object, pygame.Surface, pygame.Surface | None] | None = None
        self._leaving: pygame.Surface | None = None
        """The last picture, while the next fades in."""

    @property
    def is_fading(self) -> bool:
        return not self._is_still and self._age < _STING_SECONDS

    @property
    def is_moving(self) -> bool:
        return not self._is_still and self._subject is not None and self._age < _DRIFT_SECONDS

    def follow(self, subject: Subject | None, seconds: float, settings: Settings) -> bool:
        """None is the map. Returns whether the sting should sound."""
        self._is_still = settings.reduced_motion or settings.animation == "off"
        before, self._subject, self._age = self._subject, subject, self._age + seconds
        if (before and before.look) == (subject and subject.look):
            return False
        self._age, self._leaving = 0, self._painted[1] if before and self._painted else None
        self._has_sting = bool(
            subject and subject.kind in ("creature", "loss") and not settings.gentle_horror
        )
        return self._has_sting

    def _background(self, state: AdventureState, subject: Subject, size: tuple[int, int]) -> pygame.Surface:
        widths = size[0], math.ceil(size[1] * 16 / 9)
        width = min(max(widths), round(min(widths) * 1.15))
        if own := self._gallery.picture(subject.picture or "", width):
            return _out_of_focus(_laid(own, size), 150) if subject.agent else _laid(own, size)
        place = self._gallery.picture(f"place-{subject.place}", width)
        surface = _laid(place, size) if place else floor_view(state, self._pictures, size)
        return _out_of_focus(surface, 140 if place else 215) if subject.agent or subject.sprite else surface

    def _figure(
        self, state: AdventureState, subject: Subject, unit: int, *, is_gentle: bool
    ) -> pygame.Surface | None:
        if subject.agent:
            is_shaken = bool(state.script.drama and subject.scene in (state.script.drama.breakdowns or ()))
            bust = bust_of(state, subject.agent, round(unit * 0.92), is_gentle=is_gentle, is_shaken=is_shaken)
            return _feathered(bust, is_bust=True)
        if subject.picture in self._gallery:
            return None
        is_inset = not subject.is_figure and f"place-{subject.place}" in self._gallery
        sprite = self._pictures.enlarged(subject.sprite, round(unit * (0.42 if is_inset else 0.58)))
        if sprite and is_inset:
            sprite = _graded(sprite, state.script.places[subject.place].tint)
        return sprite and _feathered(pygame.transform.rotate(sprite, -90 * subject.is_figure), is_bust=False)

    def _paint(
        self, state: AdventureState, subject: Subject, window: tuple[int, int], *, is_gentle: bool
    ) -> tuple[pygame.Surface, pygame.Surface | None]:
        fate = subject.agent and state.agent(subject.agent).fate
        key = subject.look, window, is_gentle, fate
        if not self._painted or self._painted[0] != key:
            size, unit = (
                (round(window[0] * _SPARE), round(window[1] * _SPARE)),
                min(window[1], window[0] * 2 // 3),
            )
            back, figure = (
                self._background(state, subject, size),
                self._figure(state, subject, unit, is_gentle=is_gentle),
            )
            if figure:
                look = layer_look(state, state.place)
                tint = "#a01820" if fate == "madness" else look.colours[1] if look else state.place.tint
                halo = pygame.transform.smoothscale(
                    glow(48, theme.mix(theme.rgb(tint), (0, 0, 0), 0.55)), (unit * 3 // 2,) * 2
                )
                back.blit(
                    halo,
                    halo.get_rect(center=(size[0] * 0.3, size[1] * 0.42)),
                    special_flags=pygame.BLEND_RGB_ADD,
                )
            if is_gentle and (subject.picture or "").startswith("creature-"):
                back = _out_of_focus(pygame.transform.grayscale(back), 200)
            self._painted = key, back, figure
        return self._painted[1:]

    def draw(self, paint: Painter, state: AdventureState, subject: Subject, *, is_gentle: bool) -> None:
        surface, (width, height) = paint.surface, paint.surface.size
        back, figure = self._paint(state, subject, surface.size, is_gentle=is_gentle)
        drift = 0.5 if self._is_still else math.sin(min(1, self._age / _DRIFT_SECONDS) * math.pi / 2)
        sting = max(0, 1 - self._age / _STING_SECONDS) ** 2 if self._has_sting and not self._is_still else 0
        spare, jolt = pygame.Vector2(back.size) - surface.size, 0.2 * sting * math.sin(self._age * 70)
        surface.blit(back, (-spare.x * (0.8 - 0.7 * drift + jolt), -spare.y * (0.75 - 0.5 * drift)))
        if figure:
            x = width * (0.31 + 0.012 * (0.5 - drift) + 0.03 * jolt)
            where = figure.get_rect(center=(x, height * 0.45))
            surface.blit(figure, where.move_to(bottom=height * 1.02) if subject.agent else where)
        if sting:
            surface.fill(theme.mix((0, 0, 0), (120, 14, 10), sting), special_flags=pygame.BLEND_RGB_ADD)
        elif not self._has_sting:
            self.draw_fade(surface)
        surface.blit(_shade(surface.size), special_flags=pygame.BLEND_RGB_MULT)

    def draw_fade(self, surface: pygame.Surface) -> None:
        """From the last picture, or from black."""
        left = 0 if self._is_still else 1 - self._age / _FADE_SECONDS
        if left <= 0:
            self._leaving = None
        elif self._leaving and self._subject:
            self._leaving.set_alpha(round(255 * left))
            surface.blit(self._leaving, self._leaving.get_rect(center=surface.get_rect().center))
            self._leaving.set_alpha(None)
        else:
            surface.fill([round(255 * (1 - left))] * 3, special_flags=pygame.BLEND_RGB_MULT)
