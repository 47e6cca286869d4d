"""A press never acts on what the player has not had time to see, and a quick player loses none."""

from functools import partial

import pygame
import pytest
from tour.positions import draft_of
from tour.stops import STOPS

from game.battle.commands import End
from game.battle.events import TurnBegan
from game.play.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs import Answer, Message
from game.ui.kit import widgets
from game.ui.scene import Scene
from tests.agent.kit import play, recruit
from tests.ui.test_lan import lan, start_hosting  # noqa: F401
from tests.ui.test_overlay import opened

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


def animate(hands, animation):
    hands.app.change_settings(animation=animation)
    hands.app.scene.resume()


def twice(hands, gap, *, key=None, button=None):
    spot = button and hands.control(button).rect.center
    press = (lambda: hands.key(key)) if key else (lambda: hands.click(spot))
    press()
    with hands.hurrying(gap):
        press()


@any_speed
@any_gap
@pytest.mark.parametrize("press", [{"key": "e"}, {"button": "End turn"}], ids=["key", "click"])
def test_a_double_press_ends_one_turn(hands, position, animation, gap, press):
    battle = position(*DUEL)
    animate(hands, animation)
    twice(hands, gap, **press)
    assert (turns_begun(battle), battle.state.progress.to_act) == (1, 2)


def test_the_next_player_may_end_their_turn_after_half_a_second(hands, position):
    battle = position(*DUEL)
    twice(hands, 0.55, key="e")
    assert turns_begun(battle) == 2


@pytest.mark.parametrize("press", [{"key": "e"}, {"button": "Finish deploying"}], ids=["key", "click"])
def test_a_double_press_finishes_one_deployment(hands, library, press):
    setup = draft_of(library, "kyklos", "rowanian").setup()
    hands.app.push(BattleScreen(hands.app, Session.start(setup, 3)))
    animate(hands, "off")
    state = hands.battle.commander.state
    first = state.progress.to_act
    twice(hands, 0.2, key="e")
    assert state.progress.to_act == first
    twice(hands, 0.2, **press)
    assert state.progress.to_act != first
    assert {ship.where for ship in state.ships_of(state.progress.to_act)} <= {"reserve", "aboard"}


def test_a_turn_that_comes_back_from_the_computer_is_not_ended_unseen(hands, fixed_dice):
    hands.app.change_settings(animation="off", confirm_end_turn=False)
    hands.press("Quick battle", "Start battle")
    commander = hands.battle.commander
    while commander.state.progress.stage != "turn":
        hands.key("e")
        hands.wait_until(lambda: not commander.is_watching)
    hands.key("e")
    assert commander.is_computer_playing
    hands.wait_until(lambda: not commander.is_watching)
    steps = len(commander.session.battle.log.steps)
    with hands.hurrying(0.3):
        hands.key("e")
    assert (len(commander.session.battle.log.steps), commander.tool.prompt) == (steps, None)


def test_the_turn_after_one_that_was_handed_over_is_not_ended_unseen(hands, position):
    battle = position(*DUEL)
    hands.key("o")
    hands.wait_until(lambda: battle.state.progress.to_act == 2)
    with hands.hurrying(0.1):
        hands.key("e")
    assert battle.state.progress.to_act == 2
    with hands.hurrying(0.3):
        hands.key("e")
    assert battle.state.progress.to_act == 1


def test_end_turn_only_hurries_while_the_table_shows_the_turn_before(hands, position):
    battle = position(DUEL[0], 'id="z", player=2, spec="d6 elite hardpoints=3", at=[14,10]')
    animate(hands, "normal")
    hands.tap("a", "z")
    hands.battle.commander.end_turn()
    assert (hands.battle.view.stage.state.progress.to_act, battle.state.progress.to_act) == (1, 2)
    hands.key("e")
    assert (hands.battle.view.stage.state.progress.to_act, battle.state.progress.to_act) == (2, 2)


def test_a_turn_that_arrives_over_the_network_is_not_ended_unseen(hands, lan):  # noqa: F811
    host, guest = start_hosting(hands, lan)
    state = host.session.battle.state
    guest.order(End())
    lan.until(lambda: state.progress.to_act == 1)
    steps = len(host.session.battle.log.steps)
    with hands.hurrying(0):
        hands.key("e")
    assert len(host.session.battle.log.steps) == steps
    hands.key("e")
    assert len(host.session.battle.log.steps) > steps


@any_speed
@pytest.mark.parametrize("press", [{"key": "1"}, {"button": "choice on"}], ids=["key", "click"])
def test_a_double_press_takes_one_story_choice(hands, animation, press):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(hands, game)
    hands.key("f")
    hands.settle()
    animate(hands, animation)
    assert game.state.scene.scene == "first"
    twice(hands, 0.3, **press)
    assert game.state.scene.scene == "second"


def ask(hands):
    answered = []
    hands.app.push(Message(hands.app, "Sure?", "", [Answer("Yes", lambda: answered.append(True))]))
    return answered


@pytest.mark.parametrize("key", ["return", "space", "escape", None])
def test_a_dialog_that_comes_by_itself_outlasts_a_press_on_its_way(hands, key):
    hands.wait(1)
    answered, dialog = ask(hands), hands.app.scene
    with hands.hurrying(0.2):
        hands.key(key) if key else hands.press("Yes")
    assert hands.app.scene is dialog
    assert not answered
    with hands.hurrying(0.2):
        hands.key(key) if key else hands.press("Yes")
    assert hands.app.scene is not dialog


def test_a_button_held_down_while_the_turn_changes_presses_nothing(hands, position):
    battle = position(*DUEL)
    spot = hands.control("End turn").rect.center
    hands.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
    hands.key("e")
    hands.wait(1)
    hands.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)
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


def test_a_control_that_comes_under_the_mouse_is_not_pressed_unseen(hands):
    hands.app.push(queue := Queue(hands.app, "Ada", "Bo", "Cy"))
    twice(hands, 0.2, button="Ada")
    assert queue.names == ["Bo", "Cy"]
    hands.wait(1)
    queue.names.insert(0, "Di")
    with hands.hurrying(0.1):
        hands.press("Di", "Cy")
    assert queue.names == ["Di", "Bo"]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_double_press_that_destroys_a_ship_orders_no_move(hands, position, by_keys):
    battle = position(
        'id="a", player=1, spec="d12", at=[10,10]', 'id="b", player=2, spec="d4", at=[13,10]', DUEL[1], seed=1
    )
    hands.tap("a")
    hands.key("t")
    press = partial(hands.key, "return") if by_keys else partial(hands.click, hands.pixel_of("b"))
    press()
    assert not battle.state.ship("b").in_play
    assert hands.battle.commander.selection == ("a",)
    with hands.hurrying(0.2):
        press()
    assert battle.state.ship("a").at == (10, 10)


def test_quick_presses_on_a_stepper_all_count(hands):
    hands.press("Settings", "Interface scale right")
    with hands.hurrying(0):
        hands.press(*["Interface scale right"] * 3)
    assert hands.app.settings.interface_scale == 175


def test_quick_orders_to_ship_after_ship_and_quick_undos_all_count(hands, position):
    ships = [f'id="s{n}", player=1, spec="d6", at=[10,{10 + 2 * n}]' for n in range(3)]
    battle = position(*ships, 'id="z", player=2, spec="d12 elite hardpoints=9", at=[15,12]')
    hands.wait(1)
    steps = len(battle.log.steps)
    with hands.hurrying(0):
        hands.key(*["n", "left", "left", "return"] * 3)
        assert len(battle.log.steps) == steps + 3
        hands.key("z")
        hands.press("Undo", "Undo")
        assert len(battle.log.steps) == steps
        hands.key(*["n", "t", "return"] * 3)
    assert sum(event.event == "contested" for event in battle.log) == 3


def test_quick_steps_and_waits_all_count(hands):
    game = play(ROOM, STORY, party=[recruit("Ada")])
    opened(hands, game)
    hands.wait(1)
    steps = len(game.log.steps)
    with hands.hurrying(0.04):
        hands.key("right", "right", "right", "e", "e")
    assert len(game.log.steps) == steps + 5


def test_escape_goes_back_through_several_screens_at_once(hands, position):
    position(*DUEL)
    hands.key("escape")
    hands.press("Settings")
    hands.key("escape")
    with hands.hurrying(0):
        hands.key("escape")
    assert hands.app.scene is hands.battle


def test_a_double_escape_leaves_open_the_menu_that_it_opened(hands, position):
    position(*DUEL)
    twice(hands, 0.2, key="escape")
    assert hands.app.scene is not hands.battle


def test_a_double_press_ends_one_agents_turn_in_a_fight(hands):
    STOPS["agent-fight"](hands)
    hands.app.change_settings(animation="off")
    game = hands.adventure.guide.expedition
    for _ in range(3):
        while game.state.threats:
            hands.key("1")
            hands.settle()
        steps = len(game.log.steps)
        assert game.state.mode == "fight"
        twice(hands, 0.3, key="e")
        assert len(game.log.steps) == steps + 1


def test_a_double_click_in_the_pack_drops_one_item(hands):
    game = play(ROOM, STORY, party=[recruit("Ada", gear=["knife", "torch", "rope"])])
    opened(hands, game)
    hands.key("i")
    items = len(game.state.pack(game.state.leader).items)
    twice(hands, 0.2, button="Drop 0")
    assert len(game.state.pack(game.state.leader).items) == items - 1
    hands.key("z", mod=pygame.KMOD_LCTRL)
    assert len(game.state.pack(game.state.leader).items) == items
