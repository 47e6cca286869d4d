"""Exploring, walking into the dark, the map of the area, and what lies beyond a map."""

import pytest

from game.adventure.model import commands as orders
from tests.adventure.rules.kit import A, play, recruit
from tests.ui.adventure.driving import Player

WINDING = """
    ###########
    #@..#.....#
    ###.#.###.#
    #...d.#...#
    #.#####.###
    #.#b....###
    ###########
"""
DARK = 'places.here.dark = true\nthings.door.kind = "door"\nthings.box = {}'
by_mouse_and_keys = pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])


@pytest.fixture(autouse=True)
def quickly(driver):
    driver.app.change_settings(animation="off")


@by_mouse_and_keys
def test_exploring_stops_at_each_find_and_at_last_says_that_all_is_seen(driver, open_game, by_keys):
    game, player = play(WINDING, DARK), Player(driver, by_keys=by_keys)
    open_game(game)
    player.button("o", "Explore")
    driver.settle()
    assert game.state.remembered["here"] & game.state.grid.bit((3, 5))
    assert not driver.app.toast_text
    player.button("o", "Explore")
    driver.settle()
    assert game.state.grid.floor & ~game.state.remembered["here"] == 0
    assert "seen all" in driver.app.toast_text


def test_exploring_does_not_cross_a_known_trap(driver, open_game):
    game = play("#@t........#", 'places.here.dark = true\nthings.trap = { kind = "trap", harm = 9 }')
    open_game(game)
    driver.key("o")
    driver.settle()
    assert (game.state.health(A).points, game.state.tile(A)) == (50, (1, 0))


@by_mouse_and_keys
def test_a_click_on_the_dark_finds_its_way_there(driver, open_game, by_keys):
    game = play(WINDING, DARK)
    open_game(game)
    assert not game.state.remembered["here"] & game.state.grid.bit((9, 2))
    Player(driver, by_keys=by_keys).click((9, 2))
    driver.settle()
    assert game.state.tile(A) == (9, 2)


@by_mouse_and_keys
def test_one_pick_on_the_map_travels_through_a_place_between(driver, open_game, by_keys):
    ways = {"north": "here", "middle": "hall", "south": "yard"}
    script = "\n".join(f'things.{key} = {{ kind = "exit", travel = "{to}" }}' for key, to in ways.items())
    game = play({"here": "#@m#", "hall": "#n@s#", "yard": "#@..m#"}, script)
    for way in ("middle", "south"):
        game.send(orders.Use(thing=game.key(way)))
    open_game(game)
    Player(driver, by_keys=by_keys).give(orders.Travel(place="here"))
    assert (game.state.place_id, driver.app.scene) == ("here", driver.adventure)


@by_mouse_and_keys
def test_each_layer_looks_like_another_place_and_can_be_woken_from(driver, open_game, by_keys):
    colours = set()
    for layer in ("earth", "high") if by_keys else ("middle",):
        script = f'places.up.layer = "{layer}"\nthings.bed.travel = "up"'
        game = play({"here": "#@b#", "up": "#@.#"}, script, party=[recruit(projection=10)])
        open_game(game)
        player = Player(driver, by_keys=by_keys)
        colours.add(tuple(driver.look().get_at((900, 200))))
        player.give(orders.Use(thing=game.key("bed")))
        colours.add(tuple(driver.look().get_at((900, 200))))
        player.give(orders.Wake())
        assert game.state.place_id == "here"
    assert len(colours) == 2 + by_keys


def test_saturn_is_seen_beyond_the_floor_and_slides_more_slowly_than_it(driver, open_game):
    screen = open_game(play("@" + "." * 40, 'places.here = { backdrop = "saturn", scale = "vast" }'))

    def limb():
        picture = driver.look()
        return next(
            x for x in range(400, 1200) if min(picture.get_at((x + n, 250)).r for n in range(9)) > 110
        )

    planet, floor = limb(), screen.board.view.pixel((0, 0))[0]
    Player(driver, by_keys=False).click((9, 0))
    driver.move((5, 5))
    driver.settle()
    assert 0 < planet - limb() < (floor - screen.board.view.pixel((0, 0))[0]) / 4
