"""Synthesise the files in assets/sounds. Needs the `soundfile` package.

python tools/make_sounds.py             every sound
python tools/make_sounds.py hit menu    only these
"""

import argparse
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]
from sound import ambience, combat, exploring, horror, interface, music, powers, ships, weapons
from sound.mastering import master_effect, master_music
from sound.synth import RATE, Rng, Wave

_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

_Voice = Callable[[Rng], Wave]

# By loudness in decibels: the more often a sound is heard, the quieter it is.
_EFFECTS: dict[int, tuple[_Voice, ...]] = {
    -33: (exploring.step,),
    -29: (interface.click, exploring.page),
    -26: (exploring.pickup, combat.miss, horror.whisper, horror.heartbeat),
    -25: (interface.select, interface.dice, ships.move),
    -24: (
        *(exploring.door, exploring.sleep, exploring.success, exploring.failure, horror.squelch),
        *(powers.gaze, powers.inhale, powers.flame, powers.frost, powers.ticking, powers.rising),
    ),
    -23: (exploring.bell, exploring.clang, horror.power, horror.growl, combat.blow, combat.hurt),
    -22: (interface.refuse, interface.score, interface.turn, ships.shield, weapons.lance),
    -21: (
        ships.attach,
        ships.boarding,
        ships.dock,
        ships.phase,
        ships.repair,
        combat.alert,
        combat.death,
        horror.dread,
    ),
    -20: (weapons.pulse, weapons.shell, weapons.arc, weapons.thorn, weapons.stream, weapons.carver),
    -19: (ships.hit, ships.charge, ships.breakup, ships.capture, combat.gunshot, horror.sting),
    -17: (ships.ram, ships.explosion, interface.victory),
}
_MUSIC: dict[int, tuple[_Voice, ...]] = {
    -34: (ambience.house, ambience.flesh, ambience.ring),
    -30: (music.menu, music.battle, ambience.madness),
}


def main() -> None:
    effects = {voice.__name__: (voice, level) for level, voices in _EFFECTS.items() for voice in voices}
    loops = {voice.__name__: (voice, level) for level, voices in _MUSIC.items() for voice in voices}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*")
    names = parser.parse_args().names or [*effects, *loops]
    if unknown := sorted(set(names) - {*effects, *loops}):
        parser.error(f"there is no sound called {', '.join(unknown)}")

    for name in names:
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        if name in loops:
            voice, level = loops[name]
            _write(name, master_music(voice(rng), level))
        else:
            voice, level = effects[name]
            _write(name, master_effect(rng, voice(rng), level))


def _write(name: str, stereo: Wave) -> None:
    _FOLDER.mkdir(parents=True, exist_ok=True)
    path = _FOLDER / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", RATE, channels=2, compression_level=0.6) as file:
        # The Vorbis encoder can overflow its stack when given a long wave at once.
        for start in range(0, stereo.shape[1], RATE):
            file.write(stereo[:, start : start + RATE].T)
    print(f"{path.name:16}{stereo.shape[1] / RATE:6.2f} s{path.stat().st_size // 1000:6} kB")


if __name__ == "__main__":
    main()
