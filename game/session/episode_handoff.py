"""Between a battle and the episode that it waits for. Neither game knows the other."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache

from game.adventure.content.adventure import Adventure
from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.battle.content.structure_link import Link
from game.battle.game import Battle
from game.battle.model.commands import Emerge
from game.battle.model.events import EpisodeOpened
from game.core.errors import ContentError, RefusalError


@lru_cache(maxsize=4)
def unpacked(packed: str) -> Adventure:
    try:
        return Adventure.model_validate(json.loads(packed))
    except ValueError as error:
        raise ContentError("The copy of the episode that this game holds is damaged.") from error


def awaited(battle: Battle) -> tuple[EpisodeOpened, Link]:
    visit = battle.state.progress.visit
    if visit is None or (link := battle.setup.link_at(visit.structure)) is None:
        raise RefusalError("No ship is attached to a structure.")
    return visit, link


def episode_of(battle: Battle) -> Adventure:
    """From the battle's own copy, so that it outlives its mod."""
    return unpacked(battle.setup.episodes[awaited(battle)[1].episode])


def episode_seed(battle: Battle) -> int:
    """A function of the battle's seed and the visit's number, so reloading rerolls nothing."""
    visit = f"{battle.seed}:episode:{len(battle.state.progress.visits)}"
    return int.from_bytes(hashlib.blake2b(visit.encode(), digest_size=16).digest())


def _losses(battle: Battle) -> dict[str, int]:
    ship = battle.state.ship(awaited(battle)[0].ship)
    wrecks = [each.side for each in battle.state.ships if each.where == "destroyed"]
    return {
        "damage": max(0, ship.spec.hull - ship.hull),
        "friends_lost": wrecks.count(ship.side),
        "enemies_lost": len(wrecks) - wrecks.count(ship.side),
    }


def briefing_for(battle: Battle, party: Sequence[Recruit]) -> Briefing:
    variables = awaited(battle)[0].variables | _losses(battle)
    return Briefing(adventure=episode_of(battle), party=tuple(party), variables=variables)


def is_awaited(battle: Battle, adventure_game: AdventureGame) -> bool:
    """Any other adventure that is played over a battle leaves it as it is."""
    return battle.state.progress.visit is not None and adventure_game.seed == episode_seed(battle)


def report_of(adventure_game: AdventureGame) -> Emerge:
    outcome = adventure_game.outcome
    return Emerge(
        ending=outcome.ending if outcome else None, agent=adventure_game.briefing.party[0].sheet.name
    )
