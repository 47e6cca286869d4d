"""The designs that a player makes on the screen. They are a mod like any other."""

import contextlib
import hashlib
import io
import itertools
import os
import secrets
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import PngImagePlugin

from game.battle.content.design import Design
from game.battle.content.fleet import Fleet, UsedMod
from game.battle.content.spec import Spec
from game.battle.content.style import Picture
from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import MAX_OF_A_KIND, Pack
from game.packs.contents import MANIFEST
from game.packs.files import file_stem, read_bytes, read_text, read_toml
from game.packs.photos.cutout import Cutout
from game.packs.pictures import MAX_PHOTO_BYTES, decoded, opened
from game.packs.schema import as_design_id
from game.storage.atomic import delete, write_atomically
from game.storage.fleet_mods import mods_used
from game.storage.fleets import list_fleets, save_edited_fleet
from game.storage.folders import files_in, user_folder
from game.storage.mods import mods_folder, switch_mod
from game.storage.toml_editing import amended
from game.storage.updating import locked, update_text

_MANIFEST = 'name = "Miniatures {tag}"\ndescription = "Ships made from photos of real models."\n'
_WRITTEN = ("name", "faction", "die", "elite", "traits", "hardpoints")
_TAG_LENGTH = 6
_MAX_STEM_LENGTH = 45
"""It leaves an id room for a number and the tag."""


def _tag_path() -> Path:
    return user_folder() / "miniatures.txt"


def _tag() -> str:
    """It ends the ids of this player's mod and designs, so that a friend's never pass for them."""
    return file_stem(read_text(_tag_path()))[:_TAG_LENGTH]


def miniatures_mod() -> Path:
    """Until there is a tag, a folder that does not exist."""
    with contextlib.suppress(ContentError):
        return mods_folder() / f"miniatures-{_tag()}"
    return mods_folder() / "miniatures-"


def _pack(library: Library) -> Pack | None:
    return next((pack for pack in library.mods if pack.source == miniatures_mod()), None)


def list_miniatures(library: Library) -> dict[Path, Design]:
    pack = _pack(library)
    return {pack.files["design", key]: design for key, design in pack.designs.items()} if pack else {}


def _digest(picture: Picture) -> str:
    return hashlib.sha256(picture.png).hexdigest()[:12]


def _working_copy(picture: Picture) -> Path:
    """It shows the room as well as the model, so it stays out of the mod, which may be shared."""
    return user_folder() / "photos" / f"{_digest(picture)}.png"


def cutout_of(picture: Picture) -> Cutout:
    """As it was left, if its photo is still here."""
    with contextlib.suppress(ContentError, KeyError):
        with opened(data := read_bytes(_working_copy(picture), MAX_PHOTO_BYTES)) as file:
            heading, brightness = (float(file.info[key]) for key in ("heading", "brightness"))
        return replace(Cutout.of(decoded(data)), heading=heading, brightness=brightness)
    return Cutout.of(decoded(picture.png))


def _keep_working_copy(picture: Picture, cutout: Cutout) -> None:
    image, notes, file = cutout.photo.copy(), PngImagePlugin.PngInfo(), io.BytesIO()
    image.putalpha(cutout.alpha)
    for key in ("heading", "brightness"):
        notes.add_text(key, str(getattr(cutout, key)))
    image.save(file, "PNG", pnginfo=notes, compress_level=1)
    write_atomically(_working_copy(picture), file.getvalue())


def _drop_picture(path: Path, picture: Picture | None, library: Library) -> None:
    """Only a file that was written here, and that no other design shows."""
    others = [each.picture for other, each in list_miniatures(library).items() if other != path]
    if picture and picture not in others:
        delete(path.with_name(f"{path.stem}-{_digest(picture)}.png"))
        delete(_working_copy(picture))


def _new_path(name: str, library: Library) -> Path:
    pack = _pack(library)
    folder = (pack and pack.folders.get("designs")) or miniatures_mod() / "designs"
    if len(files := files_in(folder, ".toml")) >= MAX_OF_A_KIND:
        raise ContentError(f"You have {MAX_OF_A_KIND} miniatures, which is the limit. Delete one first.")
    taken = {as_design_id(path.stem) for path in files}
    taken |= {design.id.removesuffix(f"-{_tag()}") for design in list_miniatures(library).values()}
    stem = file_stem(as_design_id(file_stem(name))[:_MAX_STEM_LENGTH])
    stems = (stem if number == 1 else f"{stem}-{number}" for number in itertools.count(1))
    paths = (folder / f"{each}.toml" for each in stems if each not in taken)
    return next(path for path in paths if not os.path.lexists(path))  # the disk may take two ids for one name


def _written(design: Design) -> dict[str, object]:
    values = {key: getattr(design, key) for key in _WRITTEN}
    return values | {"die": f"d{design.die}", "traits": list(design.traits)}


def save_miniature(design: Design, cutout: Cutout | None, path: Path | None, library: Library) -> Path:
    """`path` is its file, if it has one. Whatever else has been written there stays."""
    before = list_miniatures(library).get(path) if path and os.path.lexists(path) else None
    if faction := library.factions.get(design.faction):
        # Past a limit, the whole mod would be switched off.
        faction.with_designs([design if before else design.changed(id="")])
        if before and before.faction != faction.id and design.id in (each.id for each in faction.designs):
            raise ContentError(f"{faction.name} already has a design with the id `{design.id}`.")
    with locked():
        if not os.path.lexists(_tag_path()):
            write_atomically(_tag_path(), f"{secrets.token_hex(_TAG_LENGTH // 2)}\n")
        tag = _tag()
        path = path if path and before else _new_path(design.name, library)
        old, new = _written(before) if before else {}, _written(design)
        if not before:
            new["id"] = f"{path.stem}-{tag}"
        if not (_pack(library) or os.path.lexists(miniatures_mod())):
            write_atomically(miniatures_mod() / MANIFEST, _MANIFEST.format(tag=tag))
        if design.picture and design.picture != (before and before.picture):
            new["picture"] = name = f"{path.stem}-{_digest(design.picture)}.png"
            old |= {"picture": read_toml(path)["picture"]} if before and before.picture else {}
            write_atomically(path.with_name(name), design.picture.png)
            if cutout:
                _keep_working_copy(design.picture, cutout)
        update_text(path, lambda text: amended(text, old, new))
        if before and "picture" in new:
            _drop_picture(path, before.picture, library)
    switch_mod(miniatures_mod(), on=True)
    if before and before.faction != design.faction:
        _withdraw(before, library)
    return path


def fleets_with(design: Design, library: Library) -> Iterator[tuple[Path, Fleet, tuple[UsedMod, ...]]]:
    for listed in list_fleets(library):
        fleet = listed.fleet or (listed.to_mend and library.bound(listed.to_mend))
        if (
            fleet
            and fleet.faction == design.faction
            and any(each.spec.design_id == design.id for each in fleet.ships)
        ):
            yield listed.path, fleet, listed.mods


def _withdraw(design: Design, library: Library) -> None:
    """In the player's fleets, its ships become plain hulls with its die and traits."""
    plain = replace(Spec.of(design), design_id="", design=None)
    for path, fleet, mods in fleets_with(design, library):
        ships = [
            ship.model_copy(update={"spec": plain}) if ship.spec.design_id == design.id else ship
            for ship in fleet.ships
        ]
        save_edited_fleet(
            path, fleet, fleet.with_ships(ships), partial(mods_used, library=library, earlier=mods)
        )


def delete_miniature(path: Path, design: Design, library: Library) -> None:
    with locked():
        _withdraw(design, library)
        delete(path)
        _drop_picture(path, design.picture, library)
