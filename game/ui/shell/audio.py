"""Effects and music. With no audio device, or a sound unknown or damaged, the game plays on in silence."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import get_args

import pygame

from game.battle.content.style import Weapon
from game.core.paths import data_root

SOUNDS: tuple[str, ...] = (
    *("click", "select", "refuse", "move", "dice"),
    *get_args(Weapon),
    *("shield", "hit", "explosion", "ram", "attach", "capture", "dock", "phase", "repair"),
    *("charge", "breakup", "boarding"),
    *("score", "turn", "victory"),
    *("step", "door", "pickup", "page", "success", "failure", "alert", "sleep", "bell", "clang"),
    *("gunshot", "blow", "miss", "hurt", "death"),
    *("dread", "whisper", "power", "growl", "squelch", "heartbeat", "sting"),
    *("gaze", "inhale", "flame", "frost", "ticking", "rising"),
)
MUSIC: tuple[str, ...] = ("menu", "battle", "house", "flesh", "ring", "madness")

_CHANNELS = 24
_MOST_COPIES = 3
_FADE_IN_MS = 2500
_MADNESS_CHANNELS = 4
_MADNESS_STEPS = 10
_MOST_EFFECT_SAMPLES = 60 * 48_000


def sound_path(name: str) -> Path:
    return data_root() / "assets" / "sounds" / f"{name}.ogg"


class Audio:
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._lent: dict[str, bytes] = {}
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._track: str | None = None
        self._madness = _Layer()
        self._has_device = _open_mixer()

    def lend(self, sounds: Mapping[str, bytes]) -> None:
        """Supply Ogg files by name, in place of the last loan. They come before the game's own."""
        changed = {name for name in {*sounds, *self._lent} if sounds.get(name) != self._lent.get(name)}
        self._lent = dict(sounds)
        self._loaded = {name: sound for name, sound in self._loaded.items() if name not in changed}
        if (track := self._track) in changed:
            self._track = None
            self.play_music(track)

    def play(self, name: str) -> None:
        if not self._audible or self._effects_volume == 0:
            return
        if name not in self._loaded:
            self._loaded[name] = _load(self._source(name, SOUNDS))
        sound = self._loaded[name]
        # A squadron's volley would otherwise stack dozens of copies and clip.
        if sound is not None and sound.get_num_channels() < _MOST_COPIES:
            sound.set_volume(self._effects_volume / (1 + sound.get_num_channels() / 2))
            sound.play()

    def play_music(self, name: str) -> None:
        """Fade a loop in, unless it is already playing."""
        if not self._audible or name == self._track:
            return
        self._track = name
        pygame.mixer.music.stop()
        if source := self._source(name, MUSIC):
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(source)
                pygame.mixer.music.set_volume(self._music_volume)
                pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)

    def set_madness(self, level: float) -> None:
        """Fade the madness layer to a share of the music's volume, from 0 to 1. Cheap to call every frame."""
        if self._audible:
            self._madness.fade_to(round(_share(level) * _MADNESS_STEPS) / _MADNESS_STEPS)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume = _share(effects)
        self._music_volume = _share(music)
        if self._audible:
            pygame.mixer.music.set_volume(self._music_volume)
            self._madness.set_volume(self._music_volume)

    @property
    def _audible(self) -> bool:
        return self._has_device and pygame.mixer.get_init() is not None

    def _source(self, name: str, shipped: tuple[str, ...]) -> Path | BytesIO | None:
        """Only a listed name ever becomes a path, so content cannot reach outside the sounds folder."""
        if name in self._lent:
            return BytesIO(self._lent[name]) if self._lent[name].startswith(b"OggS") else None
        return sound_path(name) if name in shipped else None


class _Layer:
    """The madness loop. The mixer fades only from or to silence, so a change of level is a cross-fade."""

    def __init__(self) -> None:
        self._sound: pygame.mixer.Sound | None = None
        self._level = 0.0
        self._volume = 1.0
        self._channels = deque(range(_MADNESS_CHANNELS))

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._sound:
            self._sound.set_volume(volume)

    def fade_to(self, level: float) -> None:
        if level == self._level:
            return
        self._level = level
        old = pygame.mixer.Channel(self._channels[0])
        # The mixer ignores a fade-out on a channel that has yet to rise from silence.
        if old.get_volume() > 0:
            old.fadeout(_FADE_IN_MS)
        else:
            old.stop()
        self._sound = self._sound or _load(sound_path("madness"))
        if self._sound and level > 0:
            self._channels.rotate()
            new = pygame.mixer.Channel(self._channels[0])
            new.stop()
            new.set_volume(level)
            self._sound.set_volume(self._volume)
            new.play(self._sound, loops=-1, fade_ms=_FADE_IN_MS)


def _share(value: float) -> float:
    return min(1.0, max(0.0, value))


def _open_mixer() -> bool:
    try:
        pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(_MADNESS_CHANNELS + _CHANNELS)
    pygame.mixer.set_reserved(_MADNESS_CHANNELS)
    return True


def _load(source: Path | BytesIO | None) -> pygame.mixer.Sound | None:
    # An effect is decoded whole, so a long recording would stall the game and fill its memory.
    if source is None or (isinstance(source, BytesIO) and _samples(source.getvalue()) > _MOST_EFFECT_SAMPLES):
        return None
    try:
        return pygame.mixer.Sound(file=source)
    except (pygame.error, OSError):
        return None


def _samples(ogg: bytes) -> int:
    """The length that the last page of an Ogg file states."""
    page = ogg.rfind(b"OggS\x00")
    return int.from_bytes(ogg[page + 6 : page + 14], "little")
