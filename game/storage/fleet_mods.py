"""Which mods a fleet depends on, and what has become of them."""

import contextlib
import re
from collections.abc import Iterable
from functools import cached_property

from game.content.faction import NO_FACTION
from game.content.fleet import Fleet, UsedMod
from game.content.library import Library
from game.content.pack import Pack, open_pack
from game.core.errors import ContentError
from game.storage.mods import installed_mods, mod_id, removed_mods

_MOST_NAMED = 3


def can_field(library: Library, fleet: Fleet) -> bool:
    return fleet.faction in (*library.factions, NO_FACTION.id) and library.ruleset_for(fleet) is not None


def _noted(pack: Pack, key: str = "") -> UsedMod:
    return UsedMod(id=key or mod_id(pack.source), name=pack.about.name, version=pack.about.version)


def _supplies(pack: Pack, fleet: Fleet, without: Library) -> bool:
    """Whether it has something that the fleet uses, and that `without` may lack."""
    dice = {ship.spec.die for ship in fleet.ships} - {hull.die for hull in without.ruleset().classes}
    if fleet.faction in pack.factions or any(hull.die in dice for hull in pack.classes.values()):
        return True
    faults = len(list(fleet.faults(without.ruleset(), NO_FACTION)))
    return any(len(list(fleet.faults(each, NO_FACTION))) < faults for each in pack.rulesets.values())


def mods_used(fleet: Fleet, library: Library, earlier: Iterable[UsedMod] = ()) -> tuple[UsedMod, ...]:
    """None if the game can field it unaided. While it needs mending, the `earlier` ones still count."""
    plain = Library()
    if can_field(plain, fleet):
        return ()
    used = {mod_id(pack.source): _noted(pack) for pack in library.mods if _supplies(pack, fleet, plain)}
    if not can_field(library, fleet):
        used |= {mod.id: mod for mod in earlier}
    return tuple(used.values())


class ModFinder:
    """Opens the mods that are not in play only if it must, and only once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._in_play = {mod_id(pack.source): pack for pack in library.mods}

    @cached_property
    def _out_of_play(self) -> list[tuple[str, Pack]]:
        installed, removed = installed_mods(), removed_mods()
        ids, packs = {*map(mod_id, (*installed, *removed))}, []
        for source in (*(each for each in installed if mod_id(each) not in self._in_play), *removed[::-1]):
            first = re.sub(r"-\d+$", "", key := mod_id(source))  # a second removed copy is numbered
            with contextlib.suppress(ContentError):
                packs.append((first if source in removed and first in ids else key, open_pack(source)))
        return packs

    def find(self, fleet: Fleet, noted: Iterable[UsedMod]) -> tuple[UsedMod, ...]:
        """For a fleet that cannot be fielded. If its file notes none, those that have what it lacks."""
        if known := tuple(noted):
            return known
        found: dict[str, UsedMod] = {}
        for key, pack in self._out_of_play:
            if _supplies(pack, fleet, self._library):
                found.setdefault(key, _noted(pack, key))
        return tuple(found.values()) or mods_used(fleet, self._library)

    def _fate(self, mod: UsedMod) -> tuple[int, str]:
        """How surely it is to blame, and why."""
        if pack := self._in_play.get(mod.id):
            if pack.about.version != mod.version:
                return 1, f"is now version {pack.about.version}" if pack.about.version else "has changed"
            return 0, "may have changed"
        if mod.id in map(mod_id, self._library.left_out):
            return 2, "is broken"
        if mod.id in map(mod_id, installed_mods()):
            return 2, "is switched off"
        return 2, "was removed" if mod.id in map(mod_id, removed_mods()) else "is not installed"

    def explain(self, mods: Iterable[UsedMod]) -> str:
        fates = [(mod, *self._fate(mod)) for mod in mods]
        surest = max((blame for _, blame, _ in fates), default=0)
        named = [
            f"the mod {mod.name}{f' {mod.version}' if mod.version else ''}, which {fate}"
            for mod, blame, fate in fates
            if blame == surest
        ][:_MOST_NAMED]
        if not named:
            return ""
        which = "that mod is" if len(named) == 1 else "those mods are"
        return f"Built with {', and '.join(named)}." + f" The fleet is back once {which} on." * (surest == 2)
