"""What a finished battle adds to the player's progress, and what comes after it."""

from itertools import pairwise

from game.battle.content.lesson import LEARNER
from game.battle.content.scenario import Scenario, listed
from game.battle.game import Battle
from game.battle.model.events import RefereeActed
from game.battle.model.setup import Setup
from game.battle.scripting.conditions import stars_of
from game.library.library import Library
from game.storage.progress import record_lesson, record_stars


def following(library: Library, setup: Setup) -> Scenario | None:
    """The next lesson after a lesson, or the next scripted scenario after one of those."""
    in_order = [each for each in listed(library.scenarios, lessons=setup.is_lesson) if each.has_script]
    pairs = pairwise(in_order)
    return next((after for each, after in pairs if setup.script and each.id == setup.script.scenario), None)


def is_played_by_a_person(setup: Setup, side: int) -> bool:
    return any(setup.seat(player).is_person for player in setup.players_of(side))


def has_learner_won(battle: Battle) -> bool:
    return bool(battle.outcome and battle.outcome.winner == battle.setup.side_of(LEARNER))


def record_result(battle: Battle) -> None:
    """Stars count only for a person, and only if the referee took no part."""
    setup, winner = battle.setup, battle.outcome and battle.outcome.winner
    if not (setup.script and winner):
        return
    if setup.is_lesson and has_learner_won(battle):
        record_lesson(setup.script.scenario)
    is_earned = is_played_by_a_person(setup, winner) and not any(
        isinstance(each, RefereeActed) for each in battle.log
    )
    if is_earned and (stars := sum(stars_of(battle.state, winner))):
        record_stars(setup.script.scenario, stars)
