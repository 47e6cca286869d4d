from collections import Counter
from functools import cache
from itertools import product
from random import Random
from typing import get_args

import pytest

from game.battle.ai.random_player import RandomPlayer
from game.battle.content.structure_link import Link
from game.battle.content.table import Table
from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.commands import Command
from game.core.dice import SeededDice
from game.library.library import Library
from game.session.session import Session
from tests.battle.example_factions import MOTLEY, RAGGED
from tests.battle.positions import disc, invented
from tests.battle.random_games import play_out, random_setup, story
from tests.battle.recipes import faction_of
from tests.sweeps import sweep

# One process plays them all, since the tests share the finished games.
pytestmark = pytest.mark.xdist_group("random battles")

LIBRARY = Library()
LIBRARY.factions["invented"] = invented(
    {"kind": "trigger", "on": "turn_end", "do": "phase", "returns": "any_next_turn"}
)
LIBRARY.factions |= {"motley": MOTLEY, "ragged": RAGGED}
LIBRARY.factions |= {
    "sappers": faction_of("shields", "mines", "tractor", "overheat", "burning", id="sappers"),
    "gunners": faction_of("cloak", "bursting", "ammunition", "broadsides", "smoke", "tender", id="gunners"),
}
RING = Table(
    width=14,
    height=14,
    terrain=[disc("solid", (7, 7), 0.6), disc("cover", (7, 3), 1.5)],
    deployments=[
        {"player": player, "shape": {"form": "circle", "centre": centre, "radius": 3.5}}
        for player, centre in enumerate(product((3.5, 10.5), repeat=2), 1)
    ],
)
"""So small that carriers are fought over before they have launched."""
LEAVE = {"kind": "leave", "player": 1, "edge": "top", "count": 4}
PROTECT = {"kind": "protect", "player": 2, "ship": "Flagship 2"}
EVERY_EFFECT = [
    {"kind": "damage", "ships": "all", "within": 9, "most": 2},
    {"kind": "repair", "ships": "friends", "most": 1},
    {"kind": "score", "points": 5},
]
AIRLOCK = Link(
    structure="The Airlock",
    episode="any",
    visits=9,
    endings={key: {"text": "It stirs.", "effects": EVERY_EFFECT} for key in "abc"},
)
GAMES = {
    "shattered-belt": ("shattered-belt", "kyklos rowanian", (1, 2), {}),
    "widows-crossing": ("widows-crossing", "asenite krybix", (1, 2), {}),
    "ember-shroud": ("ember-shroud", "gnarian glyphpath", (1, 2), {}),
    "giants-shadow": ("giants-shadow", "cygnan invented", (1, 2), {"objectives": [LEAVE]}),
    "keel-yards": ("keel-yards", "rowanian kyklos", (1, 2), {"rounds": 4}),
    "three alone": ("three-crowns", "krybix gnarian cygnan", (1, 2, 3), {"objectives": [PROTECT]}),
    "two teams": ("four-winds", "asenite glyphpath kyklos invented", (1, 2, 1, 2), {"rounds": 3}),
    **{
        f"brawl {number}": ("ring", factions, (1, 2, 3, 4), {"rounds": 4})
        for number, factions in enumerate(
            ["glyphpath gnarian rowanian kyklos", "invented gnarian asenite cygnan"] * 2
        )
    },
    "refereed": ("four-winds", "none gnarian rowanian krybix", (1, 2, 3, 4), {"rounds": 5}),
    "saturn": ("saturn-ring", "kyklos cygnan", (1, 2), {}),
    "every effect": ("ring", "motley ragged ragged motley", (1, 2, 3, 4), {"rounds": 3}),
}
ONE_AT_A_TIME = (
    "three alone",
    "two teams",
    "brawl 1",
    "brawl 2",
    "brawl 3",
    "refereed",
    "saturn",
    "every effect",
)
GAMES |= {
    f"{name}, alternating": (*GAMES[name][:3], GAMES[name][3] | {"alternates": True})
    for name in ONE_AT_A_TIME
}
GAMES |= {
    f"{table}{level}": (table, factions, (1, 2), {"rounds": 5, "alternates": True})
    for table, factions in {
        "three-lanterns": "kyklos rowanian",
        "the-anvil": "asenite krybix",
        "the-veil": "gnarian glyphpath",
        "breakers-dock": "cygnan invented",
    }.items()
    for level in ("", ", greedy")
}
GAMES["brawl 3, greedy"], GAMES["brawl 3, alternating, greedy"] = (
    GAMES["brawl 3"],
    GAMES["brawl 3, alternating"],
)
SYSTEMS = ("ring", "sappers gunners gunners sappers", (1, 2, 3, 4), {"rounds": 4})
GAMES |= {"refereed systems": SYSTEMS, "systems, greedy": SYSTEMS}
GAMES["systems, alternating"] = (*SYSTEMS[:3], SYSTEMS[3] | {"alternates": True})
QUICK = [
    "systems, alternating",
    "widows-crossing",
    "every effect",
    "brawl 2",
    "saturn",
    "brawl 3, alternating",
    "the-anvil, greedy",
]
SCRIPTED = {ev.TriggerFired, ev.StepBegan, ev.Said, ev.Woke, ev.DiceFixed}
SILENT = (ev.ShipAdded, ev.RamEnded, ev.Removed, ev.DeedsSet, ev.Placed, ev.Damaged)
SILENT += (ev.ActivationBegan, ev.Activated, ev.TurnEnded, ev.TokenRemoved)


def setup_for(name, seed):
    table, factions, teams, more = GAMES[name]
    factions = [LIBRARY.faction(key) for key in factions.split()]
    table = RING if table == "ring" else LIBRARY.table(table)
    setup = random_setup(LIBRARY, Random(seed), table, factions, teams, **more)
    if not name.startswith("saturn"):
        return setup
    return setup.model_copy(update={"links": (AIRLOCK,), "episodes": {AIRLOCK.episode: "{}"}})


@cache
def finished(name):
    seed = list(GAMES).index(name)
    refereed = name.startswith(("refereed", "brawl 2", "brawl 3"))
    return play_out(
        setup_for(name, seed), seed, LIBRARY, refereed, "greedy" if "greedy" in name else "random"
    )


@pytest.mark.parametrize("name", sweep(GAMES, QUICK))
def test_a_game_keeps_the_invariants_ends_and_survives_saving(name):
    battle, _ = finished(name)
    assert battle.state.progress.round <= battle.setup.rounds
    loaded = Session.load(Session([battle]).save_as("Finished")).battle
    assert loaded.state == battle.state
    assert (loaded.seed, loaded.log.steps) == (battle.seed, battle.log.steps)

    scored, activations = Counter(), Counter()
    for state, event, line in story(battle):
        assert isinstance(event, SILENT) or line.text
        if isinstance(event, ev.Activated | ev.DeedsSet):
            assert isinstance(event, ev.DeedsSet) or not activations[state.progress.round, event.ship]
            activations[state.progress.round, event.ship] = isinstance(event, ev.Activated)
        if isinstance(event, ev.AttackMade | ev.Moved) and battle.setup.ruleset.options.alternates:
            assert event.ship == state.progress.active
        if isinstance(event, ev.Scored) and event.source in ("wreck", "prize"):
            scored[event.subject] += 1
            assert event.side != battle.setup.side_of(state.ship(event.subject).fielded_by)
    assert set(scored.values()) <= {1}


@pytest.mark.thorough
def test_the_games_reach_every_map_command_event_and_ability():
    commands, events, abilities = set(), set(), set()
    for battle, sent in map(finished, GAMES):
        commands |= set(sent)
        for state, event, _ in story(battle):
            events.add(type(event))
            match event:
                case ev.Contested():
                    abilities |= {bonus.name for bonus in event.attack.bonuses + event.defence.bonuses}
                case ev.Traded():
                    abilities |= {event.ability, f"gave up {event.gave_up}"}
                case ev.ChanceRolled(success=True):
                    abilities.add(event.name)
                case ev.PhasedOut():
                    abilities.add(state.ship(event.ship).faction.ability.name)
    assert {row[0] for row in GAMES.values()} >= set(LIBRARY.map_ids) - {"armada-gulf"}
    assert commands | {"proceed"} == {
        do for kind in get_args(Command) for do in get_args(kind.model_fields["do"].annotation)
    }
    assert events | SCRIPTED == set(get_args(get_args(ev.BattleEvent)[0]))
    names = {faction.ability.name for faction in LIBRARY.factions.values()}
    assert abilities == names | {
        "gave up move",
        "gave up attack",
        "Escape",
        "Stern shot",
        "Shrapnel",
        "Smoke",
    }


def test_a_loaded_game_rolls_what_the_original_would_have():
    battle, player = Battle.start(setup_for("ember-shroud", 1), 2**127 + 1), RandomPlayer(1)
    while battle.state.progress.dice_rolled < 10:
        battle.send(player.choose(battle.state))
    loaded = Session.load(Session([battle]).save_as("Midway")).battle
    assert loaded.state == battle.state
    while battle.state.progress.dice_rolled < 30:
        order = player.choose(battle.state)
        assert loaded.send(order) == battle.send(order)


def test_no_roll_is_ever_used_twice(monkeypatch):
    numbers, roll = [], SeededDice.roll

    def noting(dice, sides, purpose):
        numbers.append(dice._rolled)
        return roll(dice, sides, purpose)

    monkeypatch.setattr(SeededDice, "roll", noting)
    battle, player = Battle.start(setup_for("ember-shroud", 2), 2), RandomPlayer(2)
    while battle.outcome is None:
        battle.send(player.choose(battle.state))
    assert len(numbers) > 50
    assert numbers == list(range(battle.state.progress.dice_rolled))
