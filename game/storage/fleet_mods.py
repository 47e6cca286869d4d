"""Which mods a fleet depends on, and what has become of them."""

import contextlib
import re
from collections.abc import Iterable
from functools import cached_property

from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet, UsedMod
from game.battle.content.ruleset import Ruleset
from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import Pack, open_pack
from game.storage.mods import installed_mods, mod_id, removed_mods

_MOST_NAMED = 3


def can_field(library: Library, fleet: Fleet) -> bool:
    return fleet.faction in (*library.factions, NO_FACTION.id) and library.ruleset_for(fleet) is not None


def _supplied(pack: Pack, fleet: Fleet, without: Library) -> set[str | int]:
    """What it has that the fleet needs and `without` lacks: faction, rules, designs, or classes by die."""
    rules, faction = without.ruleset(), without.factions.get(fleet.faction, NO_FACTION)
    dice = {ship.spec.die for ship in fleet.ships if not ship.spec.design_id} - {
        hull.die for hull in rules.classes
    }
    supplied: set[str | int] = {hull.die for hull in pack.classes.values() if hull.die in dice}
    designs = {ship.spec.design_id for ship in fleet.ships} - {design.id for design in faction.designs}
    supplied |= {
        each.key for each in pack.designs.values() if each.faction == fleet.faction and each.id in designs
    }

    def helps(other_rules: Ruleset, other_faction: Faction) -> bool:
        return len([*fleet.faults(other_rules, other_faction)]) < len([*fleet.faults(rules, faction)])

    if (own := pack.factions.get(fleet.faction)) and (faction is NO_FACTION or helps(rules, own)):
        supplied.add("faction")
    if any(helps(each, faction) for each in pack.rulesets.values()):
        supplied.add("rules")
    return supplied


def _suppliers(packs: Iterable[tuple[str, Pack]], fleet: Fleet, without: Library) -> dict[str, UsedMod]:
    """By id. Of two that have the same thing, only the one that has more, or else the first."""
    offers = [(key, pack, _supplied(pack, fleet, without)) for key, pack in packs]
    found, covered = dict[str, UsedMod](), set[str | int]()
    for key, pack, supplied in sorted(offers, key=lambda offer: -len(offer[2])):
        if not supplied <= covered:
            covered |= supplied
            found.setdefault(key, UsedMod(id=key, name=pack.about.name, version=pack.about.version))
    return found


def mods_used(fleet: Fleet, library: Library, earlier: Iterable[UsedMod] = ()) -> tuple[UsedMod, ...]:
    """None if the game can field it unaided. While it needs mending, the `earlier` ones still count."""
    plain = Library()
    if can_field(plain, fleet):
        return ()
    used = _suppliers(((mod_id(pack.source), pack) for pack in reversed(library.mods)), fleet, plain)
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
        off = [each for each in installed if mod_id(each) not in self._in_play]
        for source in reversed((*removed, *off)):
            first = re.sub(r"-\d+$", "", key := mod_id(source))  # a second removed copy is numbered
            with contextlib.suppress(ContentError):
                packs.append((first if source in removed and first in ids else key, open_pack(source)))
        return packs

    def find(self, fleet: Fleet, noted: Iterable[UsedMod]) -> tuple[UsedMod, ...]:
        """For a fleet that cannot be fielded. If its file notes none, those that have what it lacks."""
        if known := tuple(noted):
            return known
        found = _suppliers(self._out_of_play, fleet, self._library)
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
