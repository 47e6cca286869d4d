"""Checking chains. Loading a pack reads none, so a broken one never switches its pack off."""

from collections.abc import Iterator

from game.library.library import Library
from game.library.pack import MAX_OF_A_KIND, Pack
from game.packs.contents import pack_files
from game.packs.problems import Problem, noting
from game.packs.schema import likeliest


def _misplaced(pack: Pack) -> Iterator[Problem]:
    for path in (each for each in pack_files(pack.root) if each.suffix.lower() == ".toml"):
        top, *rest = map(str.lower, path.relative_to(pack.root).parts)
        if top == "chains" and len(rest) == 1:
            yield Problem(path, (), f"needs a folder of its own; move it into chains/{path.stem}/")
        elif rest and top != "chains" and likeliest(top, ["chains"]):
            yield Problem(path, (), f"is in the unknown folder `{top}`; did you mean `chains`?")


def chain_problems(library: Library, pack: Pack) -> list[Problem]:
    from game.adventure.content.large_pictures import picture_problems  # only chains need agent mode

    problems, keys = list(_misplaced(pack)), pack.ids("chain")
    if len(keys) > MAX_OF_A_KIND:
        return [Problem(pack.folders["chains"], (), f"has more than the limit of {MAX_OF_A_KIND} chains")]
    for key in keys:
        with noting(problems):
            problems += library.chains.misfits(key)
            problems += picture_problems(library.chains.own_pictures(key))
    return problems
