"""Installing a pack, once it is known to work beside the player's other mods."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.library.pack import Pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.modding.validation import opened, sound_library
from game.storage.miniatures import miniatures_mod
from game.storage.mods import install_mod, installed_mods, mod_id


@dataclass(frozen=True)
class Installed:
    pack: Pack
    path: Path
    earlier: list[Path]
    """Where the copies that it replaces are kept."""


def _id_for(pack: Pack) -> str:
    """Every player's miniatures have the same id, so a friend's must not pass for a new version."""
    key, taken = mod_id(pack.root), {mod_id(each) for each in installed_mods()}
    if key != miniatures_mod().name or key not in taken:
        return key
    return next(name for number in count(1) if (name := f"shared-designs-{number}") not in taken)


def install(source: Path) -> Installed:
    """Raises BrokenPackError, having changed nothing, if the pack has any problem."""
    pack = opened(source)
    key = _id_for(pack)
    others = library_of([each for each in wanted_mods() if mod_id(each) != key])
    sound_library(pack, others.mods)
    return Installed(pack, *install_mod(pack, key))
