"""Putting a draft into a pack, which then names the mods that the scenario needs."""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path

from game.battle.content.scenario import Scenario
from game.battle.content.script import Arrive
from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.library.library import Library
from game.library.manifest import Manifest, Requirement
from game.library.pack import MAX_OF_A_KIND, Pack
from game.modding.scenario_editing.draft import ScenarioDraft
from game.modding.scenario_editing.text import scenario_text
from game.packs.contents import MANIFEST
from game.packs.files import file_stem, load_toml, read_bytes
from game.packs.schema import as_id
from game.session.build_setup import setup_without_blame
from game.storage.atomic import write_atomically
from game.storage.folders import files_in, user_folder
from game.storage.mods import installed_mods, mod_id, mods_folder, switch_mod
from game.storage.toml_editing import amended
from game.storage.updating import locked, update_text, write_new


class WouldReplaceError(ContentError):
    """The pack has a file of that name, and nothing has been written."""


@dataclass(frozen=True)
class SavedScenario:
    id: str
    path: Path
    source: Path
    """Of its pack."""


def writable_packs(library: Library) -> list[Pack]:
    """A zip cannot be added to."""
    return [pack for pack in library.mods if pack.source.is_dir()]


def replaced_folder() -> Path:
    return user_folder() / "replaced-scenarios"


def _specs(scenario: Scenario) -> list[tuple[int, Spec]]:
    specs = [(player, ship.spec) for player, seat in enumerate(scenario.seats, 1) for ship in seat.ships]
    waves = (each for trigger in scenario.triggers for each in trigger.then if isinstance(each, Arrive))
    return specs + [(wave.player, ship.spec) for wave in waves for ship in wave.ships]


def packs_needed(draft: ScenarioDraft) -> list[Pack]:
    """Those whose version of something in it is the one in force, in the order that they load."""
    scenario, mods = draft.scenario, draft.library.mods
    specs = [draft.built(player, spec) for player, spec in _specs(scenario)]
    claims = {("ruleset", scenario.ruleset), ("map", scenario.map or "")}
    claims |= {("faction", seat.faction) for seat in scenario.seats}
    claims |= {("adventure", link.episode) for link in scenario.links}
    claims |= {("design", spec.design.key) for spec in specs if spec.design}
    suppliers = [[pack for pack in mods if claim in pack.files] for claim in claims]
    for die in {spec.die for spec in specs}:
        suppliers.append([pack for pack in mods if any(hull.die == die for hull in pack.classes.values())])
    return [pack for pack in mods if any(pack is found[-1] for found in suppliers if found)]


def _with_requirements(packs: list[Pack], library: Library) -> list[Pack]:
    found = list(packs)
    for pack in found:
        names = [requirement.mod for requirement in pack.about.requirements]
        found += [other for other in library.mods if other not in found and any(map(other.is_called, names))]
    return [pack for pack in library.mods if pack in found]


def _how_it_plays(library: Library, scenario: Scenario) -> object:
    setup = setup_without_blame(library, scenario)
    ruleset = setup.ruleset
    specs = [setup.seat(player).faction.built(spec) for player, spec in _specs(scenario)]
    ships = [
        (ruleset.hull_of(each), ruleset.cost(each), each.design and each.design.ability) for each in specs
    ]
    rules = ruleset.model_dump(exclude={"classes", "optional_dice"})
    return setup.table, rules, ships, [seat.faction.ability for seat in setup.seats]


def objection(draft: ScenarioDraft, pack: Pack) -> str:
    """Why the scenario would not play as it was set up, if it were in this pack."""
    library, needed = draft.library, [each for each in packs_needed(draft) if each is not pack]
    for other in needed:
        if pack in _with_requirements([other], library):
            return f"It needs {other.about.name}, which itself requires this pack. Choose another."
    seen = [each for each in _with_requirements([*needed, pack], library) if each is not pack] + [pack]
    view, scenario = Library(seen, [each for each in library.mods if each not in seen]), draft.as_read()
    try:
        is_same = _how_it_plays(view, scenario) == _how_it_plays(library, scenario)
    except ContentError:
        is_same = False
    return "" if is_same else "This pack has its own version of something that it uses. Choose another."


def _new_folder(library: Library, name: str) -> Path:
    taken = {*map(mod_id, installed_mods()), *(mod_id(pack.source) for pack in library.mods)}
    taken |= {each.mod for pack in library.mods for each in pack.about.requirements}
    stem = file_stem(name)
    stems = (stem if number == 1 else f"{stem[:45].rstrip('-')}-{number}" for number in itertools.count(1))
    return next(
        folder for each in stems if each not in taken and not os.path.lexists(folder := mods_folder() / each)
    )


def _place(draft: ScenarioDraft, pack: Pack | None, folder: Path, *, is_new: bool) -> tuple[str, Path]:
    """Its id is never one of the game's or another pack's, whose scenario it would silently replace."""
    own = pack.scenarios if pack else {}
    on_disk = {as_id(path.stem): path for path in files_in(folder, ".toml")}
    namesake = next((key for key, each in own.items() if each.name == draft.scenario.name), None)
    if pack and namesake and not is_new:
        return namesake, pack.files["scenario", namesake]
    stem = file_stem(draft.scenario.name)
    keys = (stem if number == 1 else f"{stem}-{number}" for number in itertools.count(1))
    key = next(key for key in keys if key not in draft.library.scenarios and not (is_new and key in on_disk))
    return key, on_disk.get(key, folder / f"{key}.toml")


def _require(manifest: Path, name: str, mods: list[str]) -> None:
    """The file's other keys and its comments stay."""

    def change(text: str) -> str:
        if not text:
            return amended("", {}, {"name": name} | ({"requires": mods} if mods else {}))
        listed = list(load_toml(Manifest, manifest, name=name).requires)
        missing = [mod for mod in mods if all(Requirement.parse(each).mod != mod for each in listed)]
        return amended(text, {"requires": listed}, {"requires": listed + missing}) if missing else text

    update_text(manifest, change)


def save_scenario(
    draft: ScenarioDraft, pack: Pack | str, *, replacing: bool = False, as_copy: bool = False
) -> SavedScenario:
    """Into a pack, or a new one of that name. A file that is replaced is kept in `replaced_folder`."""
    known = None if isinstance(pack, str) else pack
    if fault := draft.problem or (known and objection(draft, known)):
        raise ContentError(fault)
    needed = [mod_id(each.source) for each in packs_needed(draft) if each is not known]
    with locked():
        root = _new_folder(draft.library, pack) if isinstance(pack, str) else pack.root
        name = pack if isinstance(pack, str) else pack.about.name
        folder = (known and known.folders.get("scenarios")) or root / "scenarios"
        key, path = _place(draft, known, folder, is_new=as_copy)
        if os.path.lexists(path):
            if not replacing:
                raise WouldReplaceError(f"{name} already has {path.name}.")
            write_new(replaced_folder(), path.stem, ".toml", read_bytes(path))
        elif len(files_in(folder, ".toml")) >= MAX_OF_A_KIND:
            raise ContentError(
                f"{name} has {MAX_OF_A_KIND} scenarios, which is the limit. Choose another pack."
            )
        if needed or not known:
            _require((known and known.manifest_file) or root / MANIFEST, name, needed)
        scenario = draft.scenario.model_copy(update={"id": key})
        write_atomically(path, scenario_text(scenario, with_id=key != as_id(path.stem)))
        if not known:
            switch_mod(root, on=True)
    return SavedScenario(key, path, known.source if known else root)
