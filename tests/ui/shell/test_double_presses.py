"""A press never acts on what the player has not had time to see, and a quick player loses none."""

from functools import partial

import pygame
import pytest
from screen_tour.positions import draft_of
from screen_tour.screens import SCREENS

from game.battle.model.commands import End
from game.battle.model.events import TurnBegan
from game.session.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.kit import widgets
from game.ui.shell.app import Scene
from game.ui.shell.dialogs import Answer, Message
from tests.adventure.rules.kit import play, recruit
from tests.ui.adventure.test_overlay import opened
from tests.ui.lan.test_lan import lan, start_hosting  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_ground")
DUEL = 'id="a", player=1, spec="d6", at=[10,10]', 'id="z", player=2, spec="d6", at=[44,32]'
ROOM = """
    ########
    #@.....#
    #b.....#
    ########
"""
STORY = """
things.box = { goto = "first" }
scenes.first.choices = [{ id = "on", goto = "second" }, { id = "off", goto = "second" }]
scenes.second.choices = [{ id = "on", goto = "third" }, { id = "off", goto = "third" }]
scenes.third.choices = [{ id = "on" }]
"""
any_speed = pytest.mark.parametrize("animation", ["off", "normal"])
any_gap = pytest.mark.parametrize("gap", [0, 0.2, 0.4])


def turns_begun(battle):
    return sum(isinstance(event, TurnBegan) for step in battle.log.steps[1:] for event in step)


def animate(driver, animation):
    driver.app.change_settings(animation=animation)
    driver.app.scene.resume()


def twice(driver, gap, *, key=None, button=None):
    spot = button and driver.control(button).rect.center
    press = (lambda: driver.key(key)) if key else (lambda: driver.click(spot))
    press()
    with driver.hurrying(gap):
        press()


@any_speed
@any_gap
@pytest.mark.parametrize("press", [{"key": "e"}, {"button": "End turn"}], ids=["key", "click"])
def test_a_double_press_ends_one_turn(driver, position, animation, gap, press):
    battle = position(*DUEL)
    animate(driver, animation)
    twice(driver, gap, **press)
    assert (turns_begun(battle), battle.state.progress.to_act) == (1, 2)


def test_the_next_player_may_end_their_turn_after_half_a_second(driver, position):
    battle = position(*DUEL)
    twice(driver, 0.55, key="e")
    assert turns_begun(battle) == 2


@pytest.mark.parametrize("press", [{"key": "e"}, {"button": "Finish deploying"}], ids=["key", "click"])
def test_a_double_press_finishes_one_deployment(driver, library, press):
    setup = draft_of(library, "kyklos", "rowanian").setup()
    driver.app.push(BattleScreen(driver.app, Session.start(setup, 3)))
    animate(driver, "off")
    state = driver.battle.controller.state
    first = state.progress.to_act
    twice(driver, 0.2, key="e")
    assert state.progress.to_act == first
    twice(driver, 0.2, **press)
    assert state.progress.to_act != first
    assert {ship.where for ship in state.ships_of(state.progress.to_act)} <= {"reserve", "aboard"}


def test_a_turn_that_comes_back_from_the_computer_is_not_ended_unseen(driver, fixed_dice):
    driver.app.change_settings(animation="off", confirm_end_turn=False)
    driver.press("Quick battle", "battle skirmish", "Start battle")
    controller = driver.battle.controller
    while controller.state.progress.stage != "turn":
        driver.key("e")
        driver.wait_until(lambda: not controller.is_watching)
    driver.key("e")
    assert controller.is_computer_playing
    driver.wait_until(lambda: not controller.is_watching)
    steps = len(controller.session.battle.log.steps)
    with driver.hurrying(0.3):
        driver.key("e")
    assert (len(controller.session.battle.log.steps), controller.tool.prompt) == (steps, None)


def test_the_turn_after_one_that_was_handed_over_is_not_ended_unseen(driver, position):
    battle = position(*DUEL)
    driver.key("o")
    driver.wait_until(lambda: battle.state.progress.to_act == 2)
    with driver.hurrying(0.1):
        driver.key("e")
    assert battle.state.progress.to_act == 2
    with driver.hurrying(0.3):
        driver.key("e")
    assert battle.state.progress.to_act == 1


def test_end_turn_only_hurries_while_the_table_shows_the_turn_before(driver, position):
    battle = position(DUEL[0], 'id="z", player=2, spec="d6 elite hardpoints=3", at=[14,10]')
    animate(driver, "normal")
    driver.tap("a", "z")
    driver.battle.controller.end_turn()
    assert (driver.battle.view.playback.state.progress.to_act, battle.state.progress.to_act) == (1, 2)
    driver.key("e")
    assert (driver.battle.view.playback.state.progress.to_act, battle.state.progress.to_act) == (2, 2)


def test_a_turn_that_arrives_over_the_network_is_not_ended_unseen(driver, lan):  # noqa: F811
    host, guest = start_hosting(driver, lan)
    state = host.session.battle.state
    guest.order(End())
    lan.until(lambda: state.progress.to_act == 1)
    steps = len(host.session.battle.log.steps)
    with driver.hurrying(0):
        driver.key("e")
    assert len(host.session.battle.log.steps) == steps
    driver.key("e")
    assert len(host.session.battle.log.steps) > steps


@any_speed
@pytest.mark.parametrize("press", [{"key": "1"}, {"button": "choice on"}], ids=["key", "click"])
def test_a_double_press_takes_one_story_choice(driver, animation, press):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(driver, game)
    driver.key("f")
    driver.settle()
    animate(driver, animation)
    assert game.state.scene.scene == "first"
    twice(driver, 0.3, **press)
    assert game.state.scene.scene == "second"


def ask(driver):
    answered = []
    driver.app.push(Message(driver.app, "Sure?", "", [Answer("Yes", lambda: answered.append(True))]))
    return answered


@pytest.mark.parametrize("key", ["return", "space", "escape", None])
def test_a_dialog_that_comes_by_itself_outlasts_a_press_on_its_way(driver, key):
    driver.wait(1)
    answered, dialog = ask(driver), driver.app.scene
    with driver.hurrying(0.2):
        driver.key(key) if key else driver.press("Yes")
    assert driver.app.scene is dialog
    assert not answered
    with driver.hurrying(0.2):
        driver.key(key) if key else driver.press("Yes")
    assert driver.app.scene is not dialog


def test_a_button_held_down_while_the_turn_changes_presses_nothing(driver, position):
    battle = position(*DUEL)
    spot = driver.control("End turn").rect.center
    driver.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
    driver.key("e")
    driver.wait(1)
    driver.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)
    assert turns_begun(battle) == 1


class Queue(Scene):
    """Each row goes when it is pressed, and the next takes its place."""

    def __init__(self, app, *names):
        super().__init__(app)
        self.names = list(names)

    def draw(self, gui):
        for index, name in enumerate(self.names):
            place = pygame.FRect(0, 40 * index, 200, 36)
            widgets.button(gui, place, name, lambda name=name: self.names.remove(name))


def test_a_control_that_comes_under_the_mouse_is_not_pressed_unseen(driver):
    driver.app.push(queue := Queue(driver.app, "Ada", "Bo", "Cy"))
    twice(driver, 0.2, button="Ada")
    assert queue.names == ["Bo", "Cy"]
    driver.wait(1)
    queue.names.insert(0, "Di")
    with driver.hurrying(0.1):
        driver.press("Di", "Cy")
    assert queue.names == ["Di", "Bo"]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_double_press_that_destroys_a_ship_orders_no_move(driver, position, by_keys):
    battle = position(
        'id="a", player=1, spec="d12", at=[10,10]', 'id="b", player=2, spec="d4", at=[13,10]', DUEL[1], seed=1
    )
    driver.tap("a")
    driver.key("t")
    press = partial(driver.key, "return") if by_keys else partial(driver.click, driver.pixel_of("b"))
    press()
    assert not battle.state.ship("b").in_play
    assert driver.battle.controller.selection == ("a",)
    with driver.hurrying(0.2):
        press()
    assert battle.state.ship("a").at == (10, 10)


def test_quick_presses_on_a_stepper_all_count(driver):
    driver.press("Settings", "Interface scale right")
    with driver.hurrying(0):
        driver.press(*["Interface scale right"] * 3)
    assert driver.app.settings.interface_scale == 175


def test_quick_orders_to_ship_after_ship_and_quick_undos_all_count(driver, position):
    ships = [f'id="s{n}", player=1, spec="d6", at=[10,{10 + 2 * n}]' for n in range(3)]
    battle = position(*ships, 'id="z", player=2, spec="d12 elite hardpoints=9", at=[15,12]')
    driver.wait(1)
    steps = len(battle.log.steps)
    with driver.hurrying(0):
        driver.key(*["n", "left", "left", "return"] * 3)
        assert len(battle.log.steps) == steps + 3
        driver.key("z")
        driver.press("Undo", "Undo")
        assert len(battle.log.steps) == steps
        driver.key(*["n", "t", "return"] * 3)
    assert sum(event.event == "contested" for event in battle.log) == 3


def test_quick_steps_and_waits_all_count(driver):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(driver, game)
    driver.wait(1)
    steps = len(game.log.steps)
    with driver.hurrying(0.04):
        driver.key("right", "right", "right", "e", "e")
    assert len(game.log.steps) == steps + 5


def test_escape_goes_back_through_several_screens_at_once(driver, position):
    position(*DUEL)
    driver.key("escape")
    driver.press("Settings")
    driver.key("escape")
    with driver.hurrying(0):
        driver.key("escape")
    assert driver.app.scene is driver.battle


def test_a_double_escape_leaves_open_the_menu_that_it_opened(driver, position):
    position(*DUEL)
    twice(driver, 0.2, key="escape")
    assert driver.app.scene is not driver.battle


def test_a_double_press_ends_one_agents_turn_in_a_fight(driver):
    SCREENS["agent-fight"](driver)
    driver.app.change_settings(animation="off")
    game = driver.adventure.controller.adventure_game
    for _ in range(3):
        while game.state.threats:
            driver.key("1")
            driver.settle()
        steps = len(game.log.steps)
        assert game.state.mode == "fight"
        twice(driver, 0.3, key="e")
        assert len(game.log.steps) == steps + 1


def test_a_double_click_in_the_pack_drops_one_item(driver):
    game = play(ROOM, STORY, party=[recruit("Ada", gear=["knife", "torch", "rope"])])
    opened(driver, game)
    driver.key("i")
    items = len(game.state.inventory(game.state.leader).items)
    twice(driver, 0.2, button="Drop 0")
    assert len(game.state.inventory(game.state.leader).items) == items - 1
    driver.key("z", mod=pygame.KMOD_LCTRL)
    assert len(game.state.inventory(game.state.leader).items) == items
