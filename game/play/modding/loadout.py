"""Which mods are in play: those installed and switched on, then those given for one run."""

from collections.abc import Sequence
from pathlib import Path

from game.content.library import Library
from game.storage.mods import installed_mods, mod_id, switched_off


def wanted_mods(given: Sequence[Path] = ()) -> list[Path]:
    """A mod that is given stands in for an installed copy of itself."""
    passed_over = switched_off() | {mod_id(source) for source in given}
    return [
        *(source for source in installed_mods() if mod_id(source) not in passed_over),
        *dict.fromkeys(given),
    ]


def library_of(sources: Sequence[Path]) -> Library:
    """A broken mod is left out, and its problems are in `left_out`."""
    library = Library()
    if not sources:
        return library
    from game.play.modding.inspection import BrokenPackError, opened, sound_library  # only mods need these

    left_out, waiting = {}, []
    for source in sources:
        try:
            waiting.append(opened(source))
        except BrokenPackError as error:
            left_out[source] = error.problems
    loaded = None
    while loaded != len(library.mods):  # one that builds on a later mod gets another try after it
        loaded = len(library.mods)
        for pack in [each for each in waiting if each not in library.mods]:
            try:
                library = sound_library(pack, library.mods)
                left_out.pop(pack.source, None)
            except BrokenPackError as error:
                left_out[pack.source] = error.problems
    library.left_out = left_out
    return library
