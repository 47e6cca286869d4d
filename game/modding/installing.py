"""Installing a pack, once it is known to work beside the player's other mods."""

from dataclasses import dataclass
from pathlib import Path

from game.library.pack import Pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.modding.validation import opened, sound_library
from game.storage.mods import install_mod, mod_id


@dataclass(frozen=True)
class Installed:
    pack: Pack
    path: Path
    earlier: list[Path]
    """Where the copies that it replaces are kept."""


def install(source: Path) -> Installed:
    """Raises BrokenPackError, having changed nothing, if the pack has any problem."""
    pack = opened(source)
    key = mod_id(pack.root)
    others = library_of([each for each in wanted_mods() if mod_id(each) != key])
    sound_library(pack, others.mods)
    return Installed(pack, *install_mod(pack, key))
