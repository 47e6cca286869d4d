from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from game.ui.shell import audio as audio_module
from game.ui.shell.audio import MUSIC, SOUNDS, Audio, sound_path

WEAPONS = ("pulse", "shell", "lance", "arc", "thorn", "stream", "carver")
RATE = 44_100


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(name):
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    return pygame.sndarray.array(pygame.mixer.Sound(sound_path(name))) / np.float32(32768)


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_the_files_are_exactly_those_named_and_stay_small():
    files = set(sound_path("click").parent.glob("*.ogg"))
    assert files == {sound_path(name) for name in SOUNDS + MUSIC}
    assert sum(file.stat().st_size for file in files) < 5_000_000


def test_effects_are_audible_unclipped_and_end_in_silence():
    for name in SOUNDS:
        wave = samples(name)
        assert 0.1 < np.abs(wave).max() < 0.7, name
        assert np.abs(wave[[0, -1]]).max() < 0.003, name
        assert abs(wave.mean()) < 0.001, name


def test_weapons_are_brief_and_about_equally_loud():
    waves = [samples(name) for name in WEAPONS]
    assert all(0.3 <= len(wave) / RATE <= 0.7 for wave in waves)
    assert max(wave.std() for wave in waves) < 2 * min(wave.std() for wave in waves)


@pytest.mark.parametrize("name", MUSIC)
def test_music_loops_without_a_click_or_a_gap(name):
    wave = samples(name)
    assert (60 if name in ("menu", "battle") else 20) <= len(wave) / RATE <= 90
    assert np.abs(wave[0] - wave[-1]).max() < np.abs(np.diff(wave[:RATE], axis=0)).max()
    assert min(wave[: RATE // 4].std(), wave[-RATE // 4 :].std()) > wave.std() / 3


def test_effects_play_at_the_chosen_volume_and_not_at_all_when_muted():
    audio = Audio()
    audio.set_volumes(effects=0, music=1)
    audio.play("victory")
    assert playing() == []
    audio.set_volumes(effects=0.5, music=1)
    audio.play("victory")
    assert [sound.get_volume() for sound in playing()] == [0.5]


def test_a_volley_does_not_stack_without_limit():
    audio = Audio()
    for _ in range(20):
        audio.play("victory")
    assert len(playing()) == 3


def test_music_restarts_only_for_another_track(monkeypatch):
    play = Mock(wraps=pygame.mixer.music.play)
    monkeypatch.setattr(pygame.mixer.music, "play", play)
    audio = Audio()
    for name in ("menu", "menu", "battle"):
        audio.play_music(name)
    assert play.call_count == 2
    assert pygame.mixer.music.get_busy()


def test_with_no_device_everything_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio = Audio()
    audio.set_volumes(1, 1)
    audio.play("click")
    audio.play_music("menu")
    assert pygame.mixer.get_init() is None


def test_missing_files_play_silently(monkeypatch, tmp_path):
    monkeypatch.setattr(audio_module, "data_root", lambda: tmp_path)
    audio = Audio()
    audio.play("click")
    audio.play_music("menu")
    assert playing() == []
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("name", ["clack", "../sounds/click"])
def test_an_unknown_name_plays_nothing(name):
    audio = Audio()
    audio.play(name)
    audio.play_music(name)
    assert playing() == []
    assert not pygame.mixer.music.get_busy()
