"""What stands behind a page of an adventure: a picture, and an agent or a sprite before it."""

from functools import partial

import pygame
from pygame import FRect

from game.adventure.model.state import AdventureState
from game.storage.settings import Settings
from game.ui.adventure.backdrop import (
    PROSE_FROM,
    Backdrop,
    Layers,
    feathered,
    laid,
    out_of_focus,
    width_to_cover,
)
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay.floor_view import floor_view
from game.ui.adventure.overlay.subjects import Subject
from game.ui.adventure.overlay.surroundings import glow, layer_look
from game.ui.adventure.pictures import Pictures, bust_of
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_WIDEST_PROSE = 580


def prose_column(bounds: FRect) -> FRect:
    left, top = bounds.w * PROSE_FROM, max(62, (bounds.h - 600) / 3)
    return FRect(left, top, min(_WIDEST_PROSE, bounds.w - left - 28), bounds.h - top - max(22, top - 60))


def _graded(sprite: pygame.Surface, tint: str) -> pygame.Surface:
    """A map's bright colours would jar with a painting."""
    muted = pygame.transform.grayscale(sprite)
    muted.fill(theme.mix(theme.rgb(tint), (255, 226, 190), 0.55), special_flags=pygame.BLEND_RGB_MULT)
    sprite.set_alpha(80)
    muted.blit(sprite)
    return muted


class Stage(Backdrop):
    def __init__(self, pictures: Pictures, gallery: Gallery) -> None:
        super().__init__()
        self._pictures, self._gallery = pictures, gallery

    def follow(self, subject: Subject | None, seconds: float, settings: Settings) -> bool:
        """None is the map. Returns whether the sting should sound."""
        stings = bool(subject and subject.kind in ("creature", "loss"))
        return self.turn_to(subject and subject.look, seconds, settings, stings=stings)

    def _sprite(self, state: AdventureState, subject: Subject) -> str | None:
        """A thing from the map, seen from above, would only spoil a painting of the place."""
        is_from_the_map = any(thing.sprite == subject.sprite for thing in state.script.things.values())
        is_painted = f"place-{subject.place}" in self._gallery
        return None if is_painted and is_from_the_map and not subject.is_figure else subject.sprite

    def _background(self, state: AdventureState, subject: Subject, size: tuple[int, int]) -> pygame.Surface:
        width = width_to_cover(size)
        if own := self._gallery.picture(subject.picture or "", width):
            return out_of_focus(laid(own, size), 150) if subject.agent else laid(own, size)
        place = self._gallery.picture(f"place-{subject.place}", width)
        surface = laid(place, size) if place else floor_view(state, self._pictures, size)
        is_behind = subject.agent or self._sprite(state, subject)
        return out_of_focus(surface, 140 if place else 215) if is_behind else surface

    def _figure(
        self, state: AdventureState, subject: Subject, unit: int, *, is_gentle: bool
    ) -> pygame.Surface | None:
        if subject.agent:
            is_shaken = bool(state.script.drama and subject.scene in (state.script.drama.breakdowns or ()))
            bust = bust_of(state, subject.agent, round(unit * 0.92), is_gentle=is_gentle, is_shaken=is_shaken)
            return feathered(bust, is_bust=True)
        if subject.picture in self._gallery:
            return None
        is_inset = not subject.is_figure and f"place-{subject.place}" in self._gallery
        sprite = self._pictures.enlarged(
            self._sprite(state, subject), round(unit * (0.42 if is_inset else 0.58))
        )
        if sprite and is_inset:
            sprite = _graded(sprite, state.script.places[subject.place].tint)
        return sprite and feathered(pygame.transform.rotate(sprite, -90 * subject.is_figure), is_bust=False)

    def _layers(
        self, state: AdventureState, subject: Subject, size: tuple[int, int], unit: int, *, is_gentle: bool
    ) -> Layers:
        back = self._background(state, subject, size)
        if figure := self._figure(state, subject, unit, is_gentle=is_gentle):
            look, is_mad = (
                layer_look(state, state.place),
                subject.agent and state.agent(subject.agent).fate == "madness",
            )
            tint = "#a01820" if is_mad else look.colours[1] if look else state.place.tint
            halo = pygame.transform.smoothscale(
                glow(48, theme.mix(theme.rgb(tint), (0, 0, 0), 0.55)), (unit * 3 // 2,) * 2
            )
            place = halo.get_rect(center=(size[0] * 0.3, size[1] * 0.42))
            back.blit(halo, place, special_flags=pygame.BLEND_RGB_ADD)
        if is_gentle and (subject.picture or "").startswith("creature-"):
            back = out_of_focus(pygame.transform.grayscale(back), 200)
        return back, figure

    def draw(self, paint: Painter, state: AdventureState, subject: Subject, *, is_gentle: bool) -> None:
        key = subject.look, is_gentle, subject.agent and state.agent(subject.agent).fate
        layers = partial(self._layers, state, subject, is_gentle=is_gentle)
        self.show(paint.surface, key, layers, is_bust=bool(subject.agent))
