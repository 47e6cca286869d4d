"""What a failing mind does to picture and text. Each band adds its effect to those before it."""

import math
import random
import re
import zlib
from dataclasses import dataclass

import numpy as np
import pygame

from game.adventure.model import flag_keys
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight
from game.storage.settings import Settings
from game.ui.adventure.overlay.map_view import MapView
from game.ui.kit.passing_cache import passing_cache

_BREATH_SECONDS = 5.0
_PHANTOM_SECONDS = 2.6
_STRIPS = 120


@passing_cache(maxsize=3)
def _vignette(size: tuple[int, int], reach: float) -> pygame.Surface:
    across, down = np.ogrid[-1:1:96j, -1:1:96j]
    shade = np.clip((reach - np.hypot(across, down)) / 0.75, 0.12, 1)[..., None] ** np.array((0.8, 1.1, 0.9))
    small = pygame.Surface((96, 96), depth=32)
    pygame.surfarray.blit_array(small, (shade * 255).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)


@dataclass(frozen=True)
class Distortion:
    effects: frozenset[str]
    breathes: bool
    is_still: bool
    is_gentle: bool
    is_projected: bool = False

    @classmethod
    def of(cls, state: AdventureState, settings: Settings) -> "Distortion":
        """Through the eyes of whoever acts."""
        sanity = state.mind(state.to_act).sanity
        effects = frozenset(band.screen for band in state.rules.sanity.bands if sanity <= band.at_most)
        return cls(
            effects,
            state.place.breathes,
            settings.reduced_motion,
            settings.gentle_horror,
            bool(state.place.layer),
        )

    @property
    def level(self) -> float:
        return len(self.effects) / (10 if self.is_gentle else 5)

    @property
    def is_moving(self) -> bool:
        return not self.is_still and bool(
            self.effects or self.is_projected or (self.breathes and not self.is_gentle)
        )

    def garbled(self, text: str) -> str:
        """Inner letters change places. Names and numbers, which a riddle may need, are left alone."""
        if self.is_gentle or "warp" not in self.effects:
            return text

        def shuffled(found: re.Match[str]) -> str:
            word, chance = found[0], zlib.crc32(f"{found.start()}{found[0]}".encode())
            at = 1 + chance // 16 % (len(word) - 3)
            return (
                word[:at] + word[at + 1] + word[at] + word[at + 2 :]
                if chance % 16 < len(self.effects)
                else word
            )

        return re.sub(r"\b[a-z]{6,}\b", shuffled, text)

    def apply(self, surface: pygame.Surface, view: MapView, clock: float) -> None:
        picture, unit = surface.subsurface(view.area), view.area.h / 720 * (0.5 if self.is_gentle else 1)
        clock = 0 if self.is_still else clock
        if "phantoms" in self.effects and not self.is_gentle:
            _haunt(surface, view, clock)
        if self.is_moving:
            self._bend(picture, unit, clock)
        if "shatter" in self.effects:
            _crack(picture, unit)
        if self.effects:
            reach = 0.95 if "tunnel" in self.effects else 1.5
            picture.blit(_vignette(picture.size, reach), special_flags=pygame.BLEND_RGB_MULT)

    def _bend(self, picture: pygame.Surface, unit: float, clock: float) -> None:
        height, twitch = math.ceil(picture.height / _STRIPS), random.Random(int(clock * 12))
        tremor = twitch.uniform(-1.4, 1.4) if "tremor" in self.effects else 0
        breath = (
            math.sin(math.tau * clock / _BREATH_SECONDS) * 4 if self.breathes and not self.is_gentle else 0
        )
        torn = twitch.randrange(_STRIPS * 3) if "shatter" in self.effects else -_STRIPS
        for strip, top in enumerate(range(0, picture.height, height)):
            shift = tremor + breath * math.sin(strip / 9) + 16 * (0 <= strip - torn < 5)
            if "warp" in self.effects:
                shift += 4 * math.sin(strip / 5 + clock * 1.7)
            if self.is_projected:
                shift += 3 * math.sin(strip / 14 - clock * 0.9)
            if pixels := round(shift * unit):
                picture.subsurface(0, top, picture.width, min(height, picture.height - top)).scroll(pixels, 0)


def _haunt(surface: pygame.Surface, view: MapView, clock: float) -> None:
    """Things that are not there. They have no outline, so a careful player can tell."""
    state = view.playback.state
    tiles = list(
        state.grid.tiles(
            sight.in_view(state) & sight.open_ground(state) & ~state.grid.around(sight.party_ground(state))
        )
    )
    met = [kind.sprite for key, kind in state.script.creatures.items() if flag_keys.met(key) in state.marks]
    for index in range(2 if tiles and met else 0):
        turn, phase = divmod(clock / _PHANTOM_SECONDS + 0.3 + index * 0.4, 1)
        chance = random.Random(f"{turn} {index}")
        if image := view.pictures.sprite(chance.choice(met), view.size, 90 * chance.randrange(4)):
            ghost = image.copy()
            ghost.set_alpha(round(150 * math.sin(math.pi * phase)))
            view.put(surface, ghost, chance.choice(tiles))


def _crack(picture: pygame.Surface, unit: float) -> None:
    chance, middle = random.Random(9), pygame.Vector2(picture.get_rect().center)
    for angle in range(10, 360, 40):
        outward = pygame.Vector2(middle.length(), 0).rotate(angle + chance.uniform(-14, 14))
        points = [
            middle + outward.rotate(chance.uniform(-7, 7)) * share for share in (1, 0.8, 0.65, 0.5, 0.4, 0.3)
        ]
        pygame.draw.lines(picture, (0, 0, 0), False, points, max(2, round(4 * unit)))
        pygame.draw.aalines(picture, (190, 176, 220), False, points)
