import random

import pytest

from game.adventure.ai.paths import cheapest_path
from game.adventure.content.tile_map import TileMap
from game.adventure.model.grid import Grid
from game.simulation.adventure_run import AdventureRun, briefing_for, run
from tests.adventure.ai.adventuring import WAY_OUT, chosen, ending_of, let_play, of
from tests.adventure.rules.kit import play, recruit

VAULT = """
    ###########
    #@..d...#e#
    #...###.l.#
    #...#k..#.#
    ###########
"""
DOORS = '[things.door]\nkind = "door"\n[things.lock]\nkind = "door"\nlocked = true\n'
KEY = '[things.key]\nkind = "pickup"\ngive = "rope"\n'
POWER = '[powers.art]\ncost = 3\neffect = "{}"\n'


def test_it_plays_a_shipped_adventure_to_an_ending(library):
    briefing = briefing_for(library.catalog.adventure("initiation"), ["silver-tongued-master"])
    debrief = run(AdventureRun(briefing, "careful", 1))
    assert debrief.ending, debrief.cause


def test_it_explores_in_the_dark_and_comes_back_with_the_key():
    game = play(VAULT, f'[places.here]\ndark = true\n{WAY_OUT}{KEY}{DOORS}key = "rope"')
    let_play(game)
    assert ending_of(game) == "win"


def test_it_searches_only_when_out_of_ideas():
    in_sight = play(VAULT, f'{WAY_OUT}{KEY}{DOORS}key = "rope"')
    hidden = play(VAULT, f'{WAY_OUT}{KEY}hidden = 24\n{DOORS}key = "rope"', party=[recruit(observation=10)])
    assert not of(let_play(in_sight), "search")
    assert of(let_play(hidden, 1500), "search")
    assert ending_of(in_sight) == ending_of(hidden) == "win"


def test_it_goes_back_through_an_exit_for_a_choice_that_was_greyed():
    script = """
    clues.name = { title = "Name", text = "Abel." }
    things.porter = { kind = "person", goto = "porter" }
    things.note = { clue = "name" }
    things.down = { kind = "exit", travel = "cellar" }
    things.up = { kind = "exit", travel = "hall" }
    scenes.porter.choices = [{ id = "talk", goto = "talk" }]
    scenes.talk.choices = [{ id = "name", needs = { clue = "name" }, ending = "win" }]
    """
    game = play({"hall": "#p@......d#", "cellar": "#u@......n#"}, script)
    assert chosen(let_play(game, 40))[-2:] == ["talk", "name"]
    assert ending_of(game) == "win"


def test_it_finds_what_happens_only_underfoot():
    game = play("#@.....a..#", '[things.area]\nkind = "area"\nending = "win"')
    let_play(game)
    assert ending_of(game) == "win"


def test_it_does_not_dance_with_a_creature_that_heads_it_off_at_each_gap():
    desks = """
        #########
        #...@...#
        #oo.o.oo#
        #..c....#
        #.......#
        #...e...#
        #########
    """
    creep = 'creatures.creep = { behaviour = "creep", health = 1, sight = 1, hearing = 0, pace = 20 }'
    game = play(desks, f"places.here.dark = true\n{creep}\n{WAY_OUT}", party=[recruit(strength=10)])
    let_play(game, 80)
    assert ending_of(game) == "win"


def test_it_walks_round_a_trap_that_it_has_noticed():
    game = play(
        "#########\n#@..t..e#\n#.......#\n#########", f'{WAY_OUT}[things.trap]\nkind = "trap"\nharm = 30'
    )
    let_play(game)
    assert (ending_of(game), game.state.health("agent/1").points) == ("win", 50)


def test_an_ending_that_was_not_earned_is_the_last_resort():
    script = 'things.bed = { goto = "bed" }\nscenes.bed.choices = [{ id = "lie", ending = "madness" }]\n'
    with_hope, without = play("#b@......e#", script + WAY_OUT), play("#b@.......#", script)
    let_play(with_hope)
    assert of(let_play(without), "search")
    assert (ending_of(with_hope), ending_of(without)) == ("win", "madness")


def test_it_picks_the_choice_with_the_better_odds():
    script = f"""{WAY_OUT}[things.lock]
    kind = "door"
    locked = true
    goto = "lock"
    [scenes.lock]
    choices = [
      {{ id = "kick", check.attribute = "strength", success.open = "this", failure.harm = 20 }},
      {{ id = "pick", check.attribute = "dexterity", success.open = "this", failure.harm = 20 }},
    ]
    """
    for scores, best in (({"strength": 10}, "kick"), ({"dexterity": 10}, "pick")):
        assert chosen(let_play(play("#@le#", script, party=[recruit(**scores)])))[0] == best


def test_it_sleeps_to_try_a_failed_check_again():
    script = """
    places.here.rest = "sleep"
    things.altar.goto = "altar"
    [[scenes.altar.choices]]
    id = "pray"
    check = { attribute = "charisma", difficulty = 99 }
    success.ending = "win"
    """
    verbs = [each.do for each in let_play(play("#@a#", script, party=[recruit(gear=["water", "food"])]), 14)]
    assert [verb for verb in verbs if verb in ("choose", "sleep")][:3] == ["choose", "sleep", "choose"]


@pytest.mark.parametrize("effect", ["unlock", "blink"])
def test_a_power_opens_the_way_only_if_no_key_does(effect):
    script = f'{WAY_OUT}{KEY}{POWER.format(effect)}{DOORS}key = "rope"\nsee_through = true'
    for picture, casts in ((VAULT, 0), (VAULT.replace("k", "."), 1)):
        game = play(picture, script)
        assert (len(of(let_play(game), "cast")), ending_of(game)) == (casts, "win")


@pytest.mark.parametrize(
    "script",
    [
        '[things.thing]\ngoto = "a"\n[scenes.a]\nchoices = [{ id = "on", goto = "b" }]\n'
        '[scenes.b]\nleave = false\nchoices = [{ id = "back", goto = "a" }, { id = "stay", stay = true }]',
        '[things.thing]\nkind = "exit"\ntravel = "here"',
        '[things.thing]\nkind = "area"\nagain = true\ntravel = "here"',
        '[things.thing]\ngoto = "a"\n[scenes.a]\nchoices = [{ id = "more", projection = 1, stay = true }]',
        '[things.thing]\ngive = "rope"',
        '[things.thing]\nkind = "door"\nlocked = true\nsealed = true\nsee_through = true\n'
        + POWER.format("blink"),
    ],
    ids=[
        "scenes in a ring",
        "exit to itself",
        "ground that throws back",
        "endless gain",
        "endless gear",
        "sealed",
    ],
)
def test_with_no_way_to_win_it_gives_up(script):
    game = play("#@...t.#", script)
    assert len(let_play(game, 1000)) < 1000
    assert not game.outcome


@pytest.mark.parametrize("style", ["careful", "random"])
def test_its_own_seed_fixes_its_play(style):
    script = 'opening.goto = "s"\n[scenes.s]\nchoices = [{ id = "a" }, { id = "b" }, { id = "c" }]'
    plays = [let_play(play(toml=script), 10, style, seed) for seed in (0, 0, 1, 2, 3, 4)]
    assert plays[0] == plays[1]
    assert any(other != plays[0] for other in plays)


@pytest.mark.parametrize("seed", range(5))
def test_the_cheapest_path_is_as_cheap_as_a_tile_by_tile_search_finds(seed):
    chance = random.Random(seed)
    grid = Grid(TileMap(width=9, height=9, ground=("." * 9,) * 9))
    tiles = list(grid.tiles(grid.land))
    ground = grid.area([(0, 0), (8, 8), *chance.sample(tiles, 72)])
    dear = grid.area(chance.sample(tiles, 35))

    def toll(tile):
        return 8 if grid.bit(tile) & dear else 1

    costs = {(0, 0): 0}
    for _ in range(20):
        for tile, cost in list(costs.items()):
            for onward in grid.tiles(grid.spread(grid.bit(tile), ground)):
                costs[onward] = min(costs.get(onward, 999), cost + toll(onward))
    path = cheapest_path(grid, (0, 0), grid.bit((8, 8)), ground, [(dear, 8)])
    assert (path and sum(map(toll, path))) == costs.get((8, 8))
