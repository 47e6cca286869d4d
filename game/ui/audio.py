"""Effects and music. With no audio device, or a file missing, the game plays on in silence."""

from contextlib import suppress
from pathlib import Path
from typing import get_args

import pygame

from game.content.style import Weapon
from game.core.paths import data_root

SOUNDS: tuple[str, ...] = (
    *("click", "select", "refuse", "move", "dice"),
    *get_args(Weapon),
    *("shield", "hit", "explosion", "ram", "attach", "capture", "dock", "phase", "repair"),
    *("score", "turn", "victory"),
)
MUSIC: tuple[str, ...] = ("menu", "battle")

_CHANNELS = 24
_MOST_COPIES = 3
_FADE_IN_MS = 2500


def sound_path(name: str) -> Path:
    return data_root() / "assets" / "sounds" / f"{name}.ogg"


class Audio:
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._track: str | None = None
        self._has_device = _open_mixer()

    def play(self, name: str) -> None:
        if name not in SOUNDS:
            raise ValueError(f"there is no sound called `{name}`")
        if not self._audible or self._effects_volume == 0:
            return
        if name not in self._loaded:
            self._loaded[name] = _load(name)
        sound = self._loaded[name]
        # A squadron's volley would otherwise stack dozens of copies and clip.
        if sound is not None and sound.get_num_channels() < _MOST_COPIES:
            sound.set_volume(self._effects_volume / (1 + sound.get_num_channels() / 2))
            sound.play()

    def play_music(self, name: str) -> None:
        """Fade a loop in, unless it is already playing."""
        if name not in MUSIC:
            raise ValueError(f"there is no music called `{name}`")
        if not self._audible or name == self._track:
            return
        self._track = name
        with suppress(pygame.error, OSError):
            pygame.mixer.music.load(sound_path(name))
            pygame.mixer.music.set_volume(self._music_volume)
            pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume = min(1.0, max(0.0, effects))
        self._music_volume = min(1.0, max(0.0, music))
        if self._audible:
            pygame.mixer.music.set_volume(self._music_volume)

    @property
    def _audible(self) -> bool:
        return self._has_device and pygame.mixer.get_init() is not None


def _open_mixer() -> bool:
    try:
        pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


def _load(name: str) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(sound_path(name))
    except (pygame.error, OSError):
        return None
