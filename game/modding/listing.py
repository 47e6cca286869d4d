"""The mods as a player sees them: on, off or broken, what each adds, and where two of them clash."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.library.library import Library
from game.library.manifest import Manifest
from game.library.pack import Pack, base_pack
from game.modding.validation import BrokenPackError, opened
from game.packs.problems import Problem
from game.packs.schema import as_name
from game.storage.mods import installed_mods, mod_id, switched_off


@dataclass(frozen=True)
class Conflict:
    kind: str
    id: str
    packs: tuple[Pack, ...]
    """In the order that they load, so the last one's is used."""

    def __str__(self) -> str:
        ids = [mod_id(pack.source) for pack in self.packs]
        return (
            f"The {self.kind} `{self.id}` is claimed by {' and '.join(ids)}; the one from {ids[-1]} is used."
        )


def conflicts(packs: Sequence[Pack]) -> list[Conflict]:
    claims: dict[tuple[str, str], list[Pack]] = {}
    for pack in packs:
        for claim in pack.files:
            claims.setdefault(claim, []).append(pack)
    return [Conflict(*claim, tuple(rivals)) for claim, rivals in claims.items() if len(rivals) > 1]


def contents(pack: Pack) -> dict[str, list[str]]:
    """Ids, by kind."""
    return {kind: pack.ids(kind) for kind, _ in pack.files}


def replacements(pack: Pack) -> list[str]:
    base = base_pack()
    stock = {*base.files, *(("class", f"d{hull.die}") for hull in base.rulesets["standard"].classes)}
    stock |= {("design", design.key) for faction in base.factions.values() for design in faction.designs}
    return [f"It replaces the game's own {kind} `{key}`." for kind, key in pack.files if (kind, key) in stock]


@dataclass(frozen=True)
class ListedMod:
    source: Path
    is_installed: bool
    is_wanted: bool
    """The player has not switched it off."""
    state: Literal["on", "off", "broken"]
    pack: Pack | None
    """None if it cannot be opened at all."""
    problems: Sequence[Problem]
    conflicts: Sequence[Conflict]

    @property
    def id(self) -> str:
        return mod_id(self.source)

    @property
    def about(self) -> Manifest:
        return self.pack.about if self.pack else Manifest(name=as_name(self.source.name, self.id))


def _opened_if_it_can_be(source: Path) -> Pack | None:
    try:
        return opened(source)
    except BrokenPackError:
        return None


def list_mods(library: Library) -> list[ListedMod]:
    """Those installed, then any that were given for this run."""
    in_play, installed = {pack.source: pack for pack in library.mods}, installed_mods()
    clashes, off = conflicts(library.mods), switched_off()
    return [
        ListedMod(
            source,
            source in installed,
            mod_id(source) not in off,
            "on" if source in in_play else "broken" if source in library.left_out else "off",
            in_play.get(source) or _opened_if_it_can_be(source),
            library.left_out.get(source, ()),
            [each for each in clashes if in_play.get(source) in each.packs],
        )
        for source in dict.fromkeys((*installed, *in_play, *library.left_out))
    ]
