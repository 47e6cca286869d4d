"""Which mods are in play: those installed and switched on, then those given for one run."""

from collections.abc import Sequence
from pathlib import Path

from game.library.library import Library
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
    from game.modding.validation import BrokenPackError, names_what_is_missing, opened, sound_library

    left_out, waiting = {}, []
    for source in sources:
        try:
            waiting.append(opened(source))
        except BrokenPackError as error:
            left_out[source] = error.problems
    # One that builds on a later mod gets another try after it. A try that is sure to fail is made only at the
    # end, to word its problems.
    is_last_pass = False
    while waiting:
        failed, before = {}, len(waiting)
        for pack in waiting.copy():
            if not is_last_pass and names_what_is_missing(pack, library):
                continue
            try:
                library = sound_library(pack, library.mods)
                waiting.remove(pack)
            except BrokenPackError as error:
                failed[pack.source] = error.problems
        if is_last_pass and len(waiting) == before:
            left_out |= failed
            break
        is_last_pass = len(waiting) == before
    library.left_out = left_out
    return library
