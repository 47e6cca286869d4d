"""What the overlay shows between one command and the next."""

import pytest

from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.rules import outcomes
from game.ui.adventure.overlay.riddle import RiddlePrompt
from game.ui.kit.painter import Painter
from tests.adventure.rules.kit import A, B, play, recruit
from tests.ui.adventure.driving import Player

LOCK = """
opening.goto = "lock"
[scenes.lock]
text = "What has keys and no locks?"
choices = [
  { id = "force", check.attribute = "strength", stay = true, success.give = "rope", extraordinary.calm = 2 },
  { id = "riddle", answers = ["piano"] },
  { id = "drink", goto = "well" },
]
[scenes.well]
choices = [{ id = "sip", strain = 1 }]
"""


def pair(**scores):
    return [recruit("Ada", **scores), recruit("Bo", **scores)]


def test_what_has_been_looked_at_has_no_star_after_loading(open_game, drawn, monkeypatch):
    monkeypatch.setattr("game.ui.adventure.pictures.Pictures._sprite", lambda *_: None)
    game = play("#b@c#", 'things.box.sprite = "safe"\nthings.chest.sprite = "safe"')
    game.send(orders.Use(thing=game.key("box")))
    open_game(AdventureGame(game.briefing, game.seed, game.log.steps))
    assert drawn("icon").count("star") == 1


def test_a_scene_stays_on_screen_while_its_dice_roll(driver, open_game):
    screen = open_game(play(toml=LOCK))
    driver.press("choice force")
    driver.wait(0.2)
    assert screen.controller.playback.roll and screen.controller.playback.is_behind
    assert screen.story.is_open


def test_an_extraordinary_success_is_said_to_add_to_a_success(driver, open_game, drawn):
    open_game(play(toml=LOCK))
    driver.key("down")
    assert {"Gain Rope.", "Also +2 sanity."} <= set(drawn("text"))


def test_a_riddle_can_be_read_while_it_is_answered(driver, open_game, drawn):
    open_game(play(toml=LOCK))
    driver.press("choice riddle")
    driver.app.draw()
    assert isinstance(driver.app.scene, RiddlePrompt)
    assert "What has keys and no locks?" in drawn("text")


def test_who_tries_has_no_say_in_a_scene_that_does_not_ask(driver, open_game):
    game = play(toml=LOCK, party=pair())
    screen = open_game(game)
    driver.press("choice drink")
    driver.settle()
    screen.story.who = B
    driver.press("choice sip")
    assert [game.state.mind(agent).sanity for agent in (A, B)] == [49, 50]


def test_the_use_key_does_not_cast_a_power_that_is_being_aimed(driver, open_game):
    game = play("#@d.#", 'things.door.kind = "door"\npowers.art = { cost = 5, effect = "unlock" }')
    open_game(game)
    driver.key("q", "1", "f")
    driver.settle()
    assert game.state.prop(game.key("door")).is_open
    assert game.state.mind(A).sanity == 50


def test_a_menu_stops_a_walk_and_leaves_the_log_in_view(driver, open_game, drawn):
    game = play("#@.....g#", "creatures.guard = { sight = 0, hearing = 0 }")
    game.do(lambda gm: gm.tell("A floorboard creaks."))
    open_game(game)
    player = Player(driver, by_keys=False)
    player.click((5, 0))
    player.click((7, 0))
    driver.settle()
    assert game.state.steps == 1
    assert {"Bare hands", "A floorboard creaks."} <= set(drawn("text"))


def test_the_camera_stays_on_an_agent_who_strikes(driver, open_game):
    game = play("#@.g#", "creatures.guard = { health = 500 }", party=pair())
    while (game.state.mode, game.state.to_act) != ("fight", B):
        game.send(orders.Defend(response="dodge") if game.state.threats else orders.Wait())
    screen = open_game(game)
    Player(driver, by_keys=False).click(game.state.tile(game.key("guard")))
    driver.key("1")
    driver.wait(0.9)
    view = screen.board.view
    assert screen.controller.playback.roll
    assert view.pixel(game.state.tile(B)) == view.area.center


@pytest.mark.parametrize(("sequel", "is_offered"), [("true-ordiman", True), ("uninstalled", False)])
def test_an_ending_names_its_sequel_if_that_is_installed(driver, open_game, drawn, sequel, is_offered):
    game = play(toml=f'endings.win = {{ title = "Out", text = "Out.", next = "{sequel}" }}')
    game.do(lambda gm: outcomes.finish(gm, "win"))
    open_game(game)
    while driver.app.scene.gui.focus == "Go on":
        driver.key("return")
    words = " ".join(drawn("text"))
    assert ("Carry straight on" in words, "The True Ordiman" in words) == (is_offered, is_offered)


@pytest.mark.thorough
def test_the_survivors_carry_straight_on_with_no_rest(driver, open_game):
    ending = 'endings.win = { title = "Out", text = "Out.", next = "true-ordiman" }'
    game = play(toml=ending, party=[recruit(health=31, sanity=22)])
    game.do(lambda gm: outcomes.finish(gm, "win"))
    open_game(game)
    driver.press("Carry straight on")
    briefing = driver.adventure.controller.adventure_game.briefing
    assert briefing.adventure.script.id == "true-ordiman"
    assert [(each.health, each.sanity) for each in briefing.party] == [(31, 22)]


def test_goals_that_do_not_fit_are_counted(open_game, drawn):
    open_game(play(toml="\n".join(f'goals.g{number}.text = "Goal {number}"' for number in range(5))))
    assert {"Goal 2", "Goal 3", "Goal 4", "And 2 more in the journal"} <= set(drawn("text"))


@pytest.mark.parametrize(("is_dark", "sender"), [("false", " from Guard"), ("true", "")])
def test_a_mental_attack_names_its_sender_only_if_that_is_in_sight(open_game, is_dark, sender):
    script = f"""
    places.here.dark = {is_dark}
    mental_attacks.stare.reach = 9
    creatures.guard = {{ mental_attack = "stare", dark_sight = true, pace = 0 }}
    """
    game = play("#@....g#", script, party=[recruit(projection=5)])
    game.send(orders.Wait())
    assert open_game(game).board.menu.text.startswith(f"Ada feels it coming{sender}.")


def test_a_journey_tells_of_the_arrival_before_its_hardships(driver, open_game, drawn):
    script = """
    opening.goto = "road"
    scenes.road.choices = [{ id = "walk", hours = 30, then.text = "You arrive." }]
    """
    open_game(play(toml=script, party=pair()))
    driver.press("choice walk")
    driver.key("space")
    said = drawn("text")
    assert said.index("You arrive.") < said.index("Ada, Bo: Thirsty.")


ONE_CLUE_TO_BE_HAD = """
clues = { a = { title = "A", text = "A" }, nowhere = { title = "B", text = "B" } }
triggers.later = { when = { flag = "later" }, clue = "a" }
"""


@pytest.mark.parametrize(("script", "count"), [("", ""), (ONE_CLUE_TO_BE_HAD, " · 0 of 1 clue")])
def test_an_ending_counts_the_clues_if_there_are_any(open_game, drawn, script, count):
    game = play(toml=script)
    game.do(lambda gm: outcomes.finish(gm, "win"))
    open_game(game)
    assert f"Won · Test · 0 min{count}".upper() in drawn("text")


@pytest.mark.parametrize("tile", [(2, 0), (1, 1), (3, 1), (2, 2), (2, 3), (3, 2)])
def test_the_pointers_card_hides_nobody(driver, open_game, monkeypatch, tile):
    game = play("..g..\n..@..\n.....\n.....", "creatures.guard = { health = 500 }")
    game.send(orders.Attack(target=game.key("guard")))
    while game.state.threats:
        game.send(orders.Defend(response="dodge"))
    board = open_game(game).board
    board.pointer.point_at(tile)
    driver.settle()
    written = {}
    monkeypatch.setattr(Painter, "paragraph", lambda _, text, rect, *a, **k: written.update({text: rect}))
    driver.app.draw()
    intent = board.intent()
    figures = [board.view.square(game.state.tile(key)) for key in (A, game.key("guard"))]
    assert [text for text in (intent.title, *intent.notes) if written[text].collidelist(figures) >= 0] == []


def test_an_unsigned_meter_never_reads_below_nothing(driver, open_game):
    toml = """
    opening.goto = "lock"
    meters = { trust = "Trust", heat = { name = "Heat", signed = false } }
    scenes.lock.choices = [{ id = "wait", add = { trust = -1, heat = -1 } }]
    """
    screen = open_game(play(toml=toml))
    driver.press("choice wait")
    driver.settle()
    assert [line.text for line in screen.controller.playback.log.lines][-2:] == ["Trust: -1.", "Heat: 0."]


def test_a_meter_that_moves_twice_in_one_passage_is_read_out_once(driver, open_game):
    toml = """
    opening.goto = "lock"
    meters = { air = "Air", heat = "Heat" }
    variables = { air = 0, heat = 0 }
    scenes.lock.choices = [{ id = "fill", add = { air = 20, heat = 1 }, then = [{ add.air = -1 }] }]
    """
    screen = open_game(play(toml=toml))
    driver.press("choice fill")
    driver.settle()
    assert [line.text for line in screen.controller.playback.log.lines][-2:] == ["Heat: 1.", "Air: 19."]
    assert "Air: 20." not in [line.text for line in screen.controller.playback.log.lines]


def test_the_map_does_not_point_where_the_mouse_was_before_the_journal(driver, open_game):
    screen = open_game(play("#@...#"))
    driver.app.draw()
    driver.move(screen.board.view.pixel((3, 0)))
    assert screen.board.pointer.tile == (3, 0)
    driver.key("j")
    driver.move((5, 5))
    driver.key("escape")
    assert driver.app.scene is screen
    assert screen.board.pointer.tile is None


def test_many_meters_take_a_second_line(open_game, drawn):
    script = "\n".join(f'meters.m{n} = "Things remembered {n}"\nvariables.m{n} = 7' for n in range(4))
    open_game(play(toml=script))
    words = " ".join(drawn("text"))
    assert "Things remembered 3 7" in words
    assert "0 min" in words
