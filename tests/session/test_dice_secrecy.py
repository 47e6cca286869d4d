"""Nothing that looks at a game can foresee a roll. tests/net/test_battle.py shows the same of a guest."""

import gc
import re
from itertools import islice
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

import game as package
from game.adventure.ai.observation.observe import observe
from game.adventure.autoplay import commands_for
from game.adventure.game import AdventureGame
from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.core.dice import SeededDice
from game.core.logged_game import LoggedGame
from game.session.build_setup import scenario_setup
from game.simulation.adventure_run import briefing_for

SEED = 2**100 + 12345


def secrets_within_reach(*roots):
    """Follows every attribute, item and closure, but not into classes and modules."""
    seen, waiting, found = {}, list(roots), []
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, type | ModuleType):
            continue
        seen[id(each)] = each
        if isinstance(each, SeededDice | LoggedGame) or (isinstance(each, int) and each == SEED):
            found.append(each)
        waiting += (each.__closure__ or ()) if isinstance(each, FunctionType) else gc.get_referents(each)
    return found


def test_the_search_finds_a_seed_or_dice_that_are_tucked_away():
    dice = SeededDice(1)
    assert secrets_within_reach({"a": [(SEED,)]}) == [SEED]
    assert secrets_within_reach(lambda: dice) == [dice]


@pytest.mark.parametrize("scenario", ["skirmish", "long-night"])
def test_a_battles_state_events_and_computer_player_hold_neither_seed_nor_dice(library, scenario):
    battle = Battle.start(scenario_setup(library, library.scenario(scenario)), SEED)
    player = make_player("captain", 1)
    while battle.state.progress.dice_rolled < 10:
        battle.send(player.choose(battle.state))
    assert not secrets_within_reach(battle.state, battle.log, player)
    assert SEED in secrets_within_reach(battle)


def test_an_adventures_state_events_and_view_hold_neither_seed_nor_dice(library):
    adventure = library.catalog.adventure("initiation")
    game = AdventureGame.start(briefing_for(adventure, list(adventure.rules.builds)[:1]), SEED)
    for command in islice(commands_for(game, "careful"), 150):
        game.send(command)
    assert game.state.dice_rolled
    assert not secrets_within_reach(game.state, game.log, observe(game.state, game.log.steps[-1]))
    assert SEED in secrets_within_reach(game)


def test_no_screen_and_no_lan_code_reads_a_games_seed():
    """They hold a session, so the seed is within their reach. Art has seeds of its own."""
    root = Path(package.__file__).parent
    files = {*root.glob("ui/**/*.py"), *root.glob("net/*.py")} - {*root.glob("ui/art/**/*.py")}
    reads = re.compile(r"(?<!self)\.seed\b|SeededDice|episode_seed|_own_dice")
    assert reads.search((root / "storage/saved_games.py").read_text("utf-8")) and files
    assert not [path for path in files if reads.search(path.read_text("utf-8"))]
