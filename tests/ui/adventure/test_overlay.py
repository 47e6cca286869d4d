"""Agent mode, played through real input events."""

from typing import get_args

import pygame
import pytest
from screen_tour.overlay import briefing_of
from screen_tour.positions import engagement

from game.adventure.content.outcome import Outcome
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.components import Stance
from game.adventure.model.events import SceneChanged
from game.adventure.rules import outcomes, sanity
from game.adventure.rules.game_master import Occasion
from game.session.session import Session
from game.storage.agents import list_agents
from game.storage.save_folder import list_saves
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.ending import EndingScreen
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.screen import AdventureScreen
from game.ui.battle.screen import BattleScreen
from tests.adventure.rules.kit import play, recruit
from tests.adventure.rules.listing import legal_commands
from tests.adventure.shipped.test_initiation import by_talk
from tests.adventure.shipped.walkthrough import Walkthrough
from tests.sweeps import sweep
from tests.ui.adventure.driving import Player

FLEET_EDITOR = """
    ###########
    #@..d.....#
    #...#...g.#
    #b.t#.....#
    ###########
"""
FLEET_EDITOR_SCRIPT = """
places.here.rest = "sleep"
things.door = { kind = "door" }
things.trap = { kind = "trap", harm = 9, again = true, disarm = { attribute = "dexterity" } }
things.box = { goto = "box" }
mental_attacks.stare = { loss = 1 }
creatures.guard = { human = true, hearing = 0, health = 60, manoeuvre = "trip", mental_attack = "stare" }
[scenes.box]
choices = [
  { id = "force", check = { attribute = "strength" }, again = true, stay = true },
  { id = "riddle", answers = ["key"] },
]
"""


def opened(driver, game):
    driver.app.change_settings(animation="off")
    driver.app.open.game(Session([game]))
    driver.settle()
    return driver.adventure


def fleet_editor(seed=1):
    party = [
        recruit("Ada", gear=["knife", "torch", "first-aid-kit"], projection=10, mental_projection=10),
        recruit("Zoë <b>", gear=["taser"], projection=10, mental_projection=10),
    ]
    return play(FLEET_EDITOR, FLEET_EDITOR_SCRIPT, party=party, seed=seed)


class OnScreen(Walkthrough):
    def __init__(self, player):
        self.player, self.game, self.fights_back = player, player.screen.controller.adventure_game, True

    def send(self, command):
        while command:
            steps = len(self.game.log.steps)
            self.player.give(command)
            assert len(self.game.log.steps) > steps, (command, self.player.driver.app.toast_text)
            command = self._reflex()


@pytest.mark.parametrize("by_keys", sweep([False, True], [False]), ids=["mouse", "keys"])
def test_from_making_an_agent_to_an_ending(driver, monkeypatch, by_keys):
    monkeypatch.setattr("game.adventure.game.new_seed", lambda: 1)
    driver.app.change_settings(animation="off")
    menus = Player(driver, by_keys=by_keys)
    menus.press("Adventures", "New agent", "build silver-tongued-master", "Save agent", "Begin", "Go on")
    route = OnScreen(Player(driver, by_keys=by_keys))
    route.choose("ways", "study", "go")
    route.use("van")
    by_talk(route)
    assert isinstance(driver.app.scene, EndingScreen)
    assert route.game.outcome.won
    menus.press("Done")
    assert len(driver.app.scenes) == 1
    ((entry,),) = [agent.agent_record.record for agent in list_agents()]
    assert entry.ending == route.state.script.endings[route.ending].title


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])
def test_every_kind_of_command_can_be_given(driver, by_keys):
    game, given = fleet_editor(), set()
    opened(driver, game)
    player = Player(driver, by_keys=by_keys)
    twin = AdventureGame(game.briefing, game.seed, game.log.steps)

    def give(command):
        player.give(command)
        twin.send(command)
        given.add(command.do)
        assert game.log.steps == twin.log.steps, command

    def arrange(plan):
        twin.carry_out(plan)
        player.screen.controller.playback.show(game.carry_out(plan))

    def settle_threats():
        while game.state.threats:
            give(orders.Defend(response=legal_commands(game.state)[-1].response))

    give(orders.Step(to=(2, 2)))
    give(orders.Use(thing=game.key("box")))
    give(orders.Choose(choice="force", agent="agent/2"))
    give(orders.Choose(choice="force"))
    give(orders.Choose(choice="riddle", answer="Zoë"))
    give(orders.Leave())
    give(orders.Step(to=(3, 2)))
    arrange(lambda gm: outcomes.happen(gm, Outcome(harm="20"), Occasion("agent/1")))
    give(orders.UseGear(gear="first-aid-kit", agent="agent/1", on="agent/1"))
    give(orders.Hand(gear="torch", agent="agent/1", to="agent/2"))
    give(orders.Cast(power="stir", agent="agent/1", at=(1, 1)))
    give(orders.Search())
    give(orders.Sleep())
    give(orders.Lead(agent="agent/2"))
    give(orders.SetStance(stance=Stance(lamp=True)))
    give(orders.SetStance(stance=Stance(lamp=True, short_rations=True)))
    give(orders.Step(to=(3, 1)))
    give(orders.Use(thing=game.key("door")))
    for _ in range(30):
        settle_threats()
        if game.state.fight:
            break
        give(orders.Wait() if game.state.tile(game.state.leader) == (3, 1) else orders.Step(to=(3, 1)))
    settle_threats()
    arrange(lambda gm: gm.change_status(game.state.to_act, down=True))
    give(orders.Recover())
    for kind in ("wrestle", "attack", "move"):
        for _ in range(6):
            settle_threats()
            if kind not in given:
                offered = legal_commands(game.state)
                give(next(each for wish in (kind, "recover", "wait") for each in offered if each.do == wish))
    settle_threats()
    give(orders.Flee())
    kinds = {kind.model_fields["do"].default for kind in get_args(get_args(orders.Command)[0])}
    of_an_operation = {"part", "switch", "join", "pin", "mark_suspect", "accuse"}
    assert kinds - given == {"takedown", "travel", "wake", *of_an_operation}  # each has a test of its own


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])
def test_a_takedown_walks_up_to_its_victim(driver, by_keys):
    game = play(
        "#@.....g#",
        "creatures.guard = { human = true, hearing = 0 }",
        legend={"g": {"name": "guard", "facing": 0}},
    )
    opened(driver, game)
    Player(driver, by_keys=by_keys).give(orders.Takedown(target=game.key("guard")))
    assert next(event.purpose for event in game.log if event.event == "check") == "Take down Guard"
    assert (6, 0) in [event.to for event in game.log if event.event == "moved"]


def test_a_walk_stops_when_a_creature_comes_into_view(driver):
    game = play("#@...............g#", "creatures.guard = { sight = 1 }")
    screen = opened(driver, game)
    Player(driver, by_keys=False).click((9, 0))
    driver.settle()
    assert game.state.tile("agent/1") == (17 - game.state.rules.exploring.sight, 0)
    assert screen.controller.auto_walk is None


def test_what_is_hidden_leaves_no_trace_on_the_screen(launch):
    pictures = []
    for row in ("#@......#", "#@....tl#"):
        driver = launch()
        script = 'things.trap = { kind = "trap", hidden = 99 }\ncreatures.lurker = { behaviour = "lurk" }'
        screen = opened(driver, play(row, script))
        driver.app.draw()
        driver.move(screen.board.view.pixel((6, 0)))
        pictures.append(pygame.image.tobytes(driver.look().subsurface(screen.board.view.area), "RGB"))
    assert pictures[0] == pictures[1]


def test_a_fight_is_saved_from_the_screen_and_resumes_exactly(launch):
    driver, game = launch(), play("#@g#", "creatures.guard = {}")
    opened(driver, game)
    while not game.state.threats:
        Player(driver, by_keys=True).give(orders.Wait())
    driver.press("Menu", "Save and go to the menu")
    driver = launch()
    driver.press("Continue")
    driver.settle()
    resumed = driver.adventure.controller.adventure_game
    assert resumed.log.steps == game.log.steps
    driver.key("2")
    assert resumed.log.steps[-1] == game.send(orders.Defend(response="counter"))


def test_an_adventure_opens_over_a_battle_is_saved_with_it_and_hands_back_its_outcome(launch, library):
    driver, session = launch(), engagement(library, "kyklos", "rowanian")
    driver.app.change_settings(animation="off", content_notice_seen=True)
    driver.app.open.game(session)
    driver.press("Menu", "Play an adventure", "Begin")
    driver.settle()
    driver.press("Menu", "Save and go to the menu")
    driver.press("Continue")
    assert [type(scene) for scene in driver.app.scenes[1:]] == [BattleScreen, AdventureScreen]
    controller = driver.adventure.controller
    controller.playback.show(
        controller.adventure_game.carry_out(lambda gm: sanity.lose_sanity(gm, "agent/1", 50, "Test"))
    )
    driver.settle()
    driver.press("Go on", "Done")
    assert driver.app.scene is driver.battle
    assert "was lost" in driver.app.toast_text
    assert driver.battle.session.battle.state == session.battle.state
    assert driver.battle.session.adventure_game is None


def test_an_adventure_cannot_be_replayed_from_the_list(driver, library):
    Session([AdventureGame.start(briefing_of(library), 1)]).save_as("mine")
    driver.press("Saves and replays")
    assert not driver.control(f"Replay {list_saves()[0].path.name}").enabled


def test_each_band_of_sanity_changes_the_picture(driver, library):
    pictures, briefing = set(), briefing_of(library, agents=1)
    for points in (31, 30, 25, 19, 14, 9):
        party = (briefing.party[0].model_copy(update={"sanity": points}),)
        game = AdventureGame.start(briefing.model_copy(update={"party": party}), 1)
        game.carry_out(lambda gm: gm.emit(SceneChanged(scene=None)))
        game.carry_out(lambda gm: gm.mark("met guard"))
        screen = opened(driver, game)
        frames = []
        for _ in range(3):
            driver.wait(0.1)
            frames.append(pygame.image.tobytes(driver.look().subsurface(screen.board.view.area), "RGB"))
        pictures.add(tuple(frames))
    assert len(pictures) == 6


def test_reduced_motion_and_gentle_horror_calm_a_failing_mind(driver):
    game, text = play(party=[recruit(sanity=5)]), "Something underneath the floorboards breathes slowly. " * 5
    screen = opened(driver, game)
    assert screen.is_moving
    garbled = Distortion.of(game.state, driver.app.settings).garbled(text)
    assert garbled != text
    assert sorted(garbled) == sorted(text)
    driver.app.change_settings(reduced_motion=True, gentle_horror=True)
    assert not screen.is_moving
    assert Distortion.of(game.state, driver.app.settings).garbled(text) == text


def test_a_shot_out_of_reach_is_walked_into_reach_and_no_farther(driver):
    game = play(
        "#@.....g#", "creatures.guard = { sight = 0, hearing = 0 }", party=[recruit(gear=["shotgun"])]
    )
    opened(driver, game)
    Player(driver, by_keys=False).give(orders.Attack(target=game.key("guard"), gear="shotgun"))
    assert game.state.tile("agent/1") == (3, 0)
    assert next(event.purpose for event in game.log if event.event == "opposed") == "Shotgun"


def test_an_order_that_cannot_be_reached_says_so(driver):
    game = play("#@.o..g#", "creatures.guard = { sight = 0, human = true }")
    opened(driver, game)
    Player(driver, by_keys=False).give(orders.Takedown(target=game.key("guard")))
    assert (driver.app.toast_text, game.state.steps) == ("You know of no way there.", 0)


def test_the_nights_of_a_journey_are_summed_in_one_line():
    game = play(party=[recruit(health=10, gear=["water", "water", "food", "food"])])
    game.carry_out(lambda gm: outcomes.happen(gm, Outcome(hours=96, camps=True), Occasion(gm.state.leader)))
    playback, regained = AdventureEventPlayer(game, str), game.state.health(game.state.leader).points - 10
    assert [line.text for line in playback.log.passage] == [f"Ada: +{regained} health (Sleep, 4 times)."]


def test_the_soundest_mind_pays_for_a_choice_that_takes_a_power(driver):
    script = """
    opening.goto = "lock"
    powers.art.cost = 9
    scenes.lock.choices = [{ id = "art", power = "art" }]
    """
    game = play(toml=script, party=[recruit("Frail", sanity=8), recruit("Sound", sanity=30)])
    driver.app.open.game(Session([game]))
    driver.settle()
    driver.press("choice art")
    assert [game.state.mind(agent).sanity for agent in game.state.party] == [8, 21]
