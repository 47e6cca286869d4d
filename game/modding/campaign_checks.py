"""Checking campaigns. Loading a pack reads none, so a broken one never switches its pack off."""

from collections.abc import Iterator
from itertools import cycle, islice

from game.battle.content.scenario import ComputerLevel
from game.library.library import Library
from game.library.pack import MAX_OF_A_KIND, Pack
from game.packs.contents import pack_files
from game.packs.problems import Problem, noting
from game.packs.schema import likeliest, suggestion
from game.session.campaign_setup import Entrant, new_campaign, seats_in, usual_factions


def usual_entrants(
    library: Library, key: str, players: int, level: ComputerLevel = "captain"
) -> list[Entrant]:
    factions = usual_factions(library, library.campaign(key))
    return [Entrant(each, computer=level) for each in islice(cycle(factions), players)]


def _misplaced(pack: Pack) -> Iterator[Problem]:
    for path in (each for each in pack_files(pack.root) if each.suffix.lower() == ".toml"):
        top, *rest = map(str.lower, path.relative_to(pack.root).parts)
        if top == "campaigns" and len(rest) > 1:
            yield Problem(
                path, (), "is in a folder of its own, where it is not read; move it up into campaigns/"
            )
        elif rest and top != "campaigns" and likeliest(top, ["campaigns"]):
            yield Problem(path, (), f"is in the unknown folder `{top}`; did you mean `campaigns`?")


def campaign_problems(library: Library, pack: Pack) -> list[Problem]:
    """Each is begun with every number of players."""
    problems, keys = list(_misplaced(pack)), pack.ids("campaign")
    if len(keys) > MAX_OF_A_KIND:
        return [
            Problem(pack.folders["campaigns"], (), f"has more than the limit of {MAX_OF_A_KIND} campaigns")
        ]
    for key in keys:
        with noting(problems):
            for players in seats_in(library.campaign(key)):
                new_campaign(library, key, usual_entrants(library, key, players), seed=0)
    return problems


def campaign_notes(library: Library, pack: Pack) -> Iterator[str]:
    """A trait for a faction that is not loaded. Another mod may yet add it."""
    for key in pack.ids("campaign")[:MAX_OF_A_KIND]:
        with noting([]):
            for each in sorted(library.campaign(key).factions.keys() - library.factions.keys()):
                name = pack.files["campaign", key].name
                guess = suggestion(each, library.factions)
                yield f"In {name}, a trait is for the unknown faction `{each}`; {guess}"
