"""`ortus mod new`: a working pack to start from."""

import os
import re
from pathlib import Path
from string import Template

import tomlkit

from game.battle.content.faction import NO_FACTION
from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.pack import base_pack
from game.modding.json_schemas import write_schemas
from game.packs.contents import pack_files
from game.packs.files import list_folder, read_bytes
from game.packs.problems import file_error
from game.packs.schema import as_name
from game.packs.windows_files import IS_WINDOWS, name_objection
from game.storage.atomic import write_atomically
from game.storage.mods import mod_id

_TILED_PROJECT = "maps/ortus.tiled-project"


def new_pack(folder: Path) -> list[Path]:
    """Returns the files that are meant to be edited."""
    if IS_WINDOWS and (objection := name_objection(Path(folder.name))):
        raise file_error(folder, f"cannot be made, since {objection}; choose another name")
    if os.path.lexists(folder) and list_folder(folder):
        raise file_error(folder, "already has files in it, and is left as it is; choose another name")
    key = mod_id(folder)
    if key in (*base_pack().factions, NO_FACTION.id):
        raise ContentError(f"`{key}` is one of the game's own factions; choose another name")
    words = re.split(r"[-_\s]+", folder.resolve().name)
    name = as_name(" ".join(word[:1].upper() + word[1:] for word in words), key)
    values = {"id": key, "name": tomlkit.string(name).as_string()}
    source, written = data_root() / "assets" / "new-pack", []
    for template in pack_files(source):
        written.append(folder / template.relative_to(source).as_posix().replace("ID", key))
        write_atomically(written[-1], Template(template.read_text(encoding="utf-8")).substitute(values))
    write_schemas(folder / "schemas")
    write_atomically(folder / _TILED_PROJECT, read_bytes(data_root() / _TILED_PROJECT))
    return written
