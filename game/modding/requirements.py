"""Whether the mods that a pack requires are loaded, and if not, why."""

from collections.abc import Sequence

from game.library.manifest import Requirement
from game.library.pack import Pack
from game.packs.problems import Problem
from game.packs.schema import likeliest
from game.storage.mods import installed_mods, mod_id, switched_off


def _absence(mod: str, loaded: Sequence[Pack]) -> str:
    installed = set(map(mod_id, installed_mods()))
    if mod in installed and mod in switched_off():
        return "which is switched off"
    if mod in installed:
        return "which is installed, but has a problem, needs this mod in turn, or was not given with --mod"
    meant = likeliest(mod, {*installed, *(mod_id(pack.source) for pack in loaded)})
    advice = f"did you mean `{meant}`?" if meant else "install it, or give it with --mod"
    return f"which is not installed; {advice}"


def _lack(requirement: Requirement, pack: Pack, loaded: Sequence[Pack]) -> str:
    found = next((each for each in reversed(loaded) if each.is_called(requirement.mod)), None)
    if found is None:
        return (
            "which is this mod itself"
            if pack.is_called(requirement.mod)
            else _absence(requirement.mod, loaded)
        )
    if requirement.allows(version := found.about.version):
        return ""
    return f"but its version is {version}" if version else "but that gives no `version` in its pack.toml"


def requirement_problems(pack: Pack, loaded: Sequence[Pack]) -> list[Problem]:
    return [
        Problem(pack.manifest_file, ("requires", index), f"needs the mod `{requirement}`, {lack}")
        for index, requirement in enumerate(pack.about.requirements)
        if (lack := _lack(requirement, pack, loaded))
    ]
