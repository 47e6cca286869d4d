"""From the main menu to the victory screen, through pygame's event queue alone."""

from collections import Counter

import pygame
import pytest

from game.battle import legality
from game.storage.shelf import list_saves
from game.ui.battle.result import ResultScreen
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs import Message
from game.ui.menus.main_menu import MainMenu
from tests.sweeps import sweep

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


@pytest.fixture(autouse=True, params=sweep([90, 200], [90]))
def points(request, library, monkeypatch):
    skirmish = library.scenario("skirmish").model_copy(update={"points": request.param})
    monkeypatch.setitem(library.scenarios, "skirmish", skirmish)


def battle_of(hands):
    return hands.battle.session.battle


def kinds(battle):
    return Counter(event.event for event in battle.log)


def shoot_by_mouse(hands, ship_id):
    state = battle_of(hands).state
    shots = [each for each in legality.aimed_commands(state, state.ship(ship_id)) if each.do == "fire"]
    if shots:
        hands.tap(shots[0].target)
        hands.settle()


def take_turn_by_mouse(hands):
    battle = battle_of(hands)
    for ship in battle.state.ships_of(battle.state.progress.to_act):
        if battle.outcome or battle.state.ship(ship.id).where == "destroyed":
            continue
        hands.press(f"ship {ship.id}")
        hands.tap((24, 18) if not hands.battle.view.ship_at((24, 18)) else (24, 12.5))
        if hands.battle.commander.selection == (ship.id,):
            shoot_by_mouse(hands, ship.id)
        if not battle.outcome:
            hands.click(hands.pixel_of((1, 1)), pygame.BUTTON_RIGHT)
    if not battle.outcome:
        hands.press("End turn")
        if isinstance(hands.app.scene, Message):
            hands.press("End turn anyway")
        if hands.battle.commander.tool.prompt:
            hands.press("Skip")
    hands.settle()


def test_two_people_play_with_the_mouse_and_quit_and_resume_on_the_way(launch):
    hands = launch()
    hands.press("Quick battle", "1 gnarian", "2 glyphpath", "Player 2 left", "Player 2 left", "Start battle")
    for _ in range(2):
        hands.press("Place automatically", "Finish deploying")
    while battle_of(hands).state.progress.round < 4:
        take_turn_by_mouse(hands)
    hands.press("Next")
    hands.key("up", "return")
    before = battle_of(hands).state
    hands.post(pygame.QUIT)
    assert not hands.app.running

    hands = launch()
    hands.press("Continue")
    battle = battle_of(hands)
    assert battle.state == before
    while not battle.outcome:
        take_turn_by_mouse(hands)

    assert isinstance(hands.app.scene, ResultScreen)
    assert [seat.faction.id for seat in battle.setup.seats] == ["gnarian", "glyphpath"]
    assert kinds(battle)["destroyed"] >= 3
    assert hands.battle.view.stage.state == battle.state
    assert Counter(save.summary.occasion for save in list_saves()) == {"auto": 3, "exit": 1}

    hands.press("Rematch")
    assert isinstance(hands.app.scene, BattleScreen)
    assert battle_of(hands).setup == battle.setup
    assert battle_of(hands).state.progress.stage == "deploy"


def tab_to(hands, key):
    for _ in range(80):
        if hands.app.scene.gui.focus == key:
            return hands.key("return")
        hands.key("tab")
    raise AssertionError(f"Tab never reached {key}")


def take_turn_by_keyboard(hands):
    battle = battle_of(hands)
    player = battle.state.progress.to_act
    for _ in battle.state.ships_of(player):
        if battle.outcome:
            return
        hands.key("n", "t")
        if (intent := hands.battle.pointing.intent) and intent.aims:
            hands.key("return")
        else:
            hands.key(*["right" if player == 1 else "left"] * 4, ".", "return")
        hands.settle()
    if not battle.outcome:
        hands.key("e")
        if isinstance(hands.app.scene, Message):
            hands.key("return")
    hands.settle()


def test_a_battle_is_finished_by_keyboard_alone(hands):
    hands.app.change_settings(animation="off")
    tab_to(hands, "Quick battle")
    tab_to(hands, "Player 2")
    hands.key("left", "left", "left")
    tab_to(hands, "2 glyphpath")
    tab_to(hands, "Start battle")
    hands.key("n", "return", "e", "e", "e", "e")
    battle = battle_of(hands)
    assert [seat.computer for seat in battle.setup.seats] == [None, None]
    assert battle.state.progress.round == 1
    while not battle.outcome:
        take_turn_by_keyboard(hands)

    assert isinstance(hands.app.scene, ResultScreen)
    assert kinds(battle)["moved"] > 20
    assert kinds(battle)["contested"] > 10
    tab_to(hands, "Main menu")
    assert isinstance(hands.app.scene, MainMenu)


def test_a_person_plays_the_computer_and_hands_over_turns(hands):
    hands.app.change_settings(animation="off")
    hands.press("Quick battle", "Start battle")
    battle, commander = battle_of(hands), hands.battle.commander
    assert [seat.computer for seat in battle.setup.seats] == [None, "captain"]
    handed_over = 0
    while not battle.outcome:
        hands.settle()
        if not battle.outcome:
            assert battle.state.progress.to_act == 1
            assert not commander.is_watching
            hands.press("Hand this turn to the computer")
            handed_over += 1
    assert isinstance(hands.app.scene, ResultScreen)
    assert handed_over >= 4
    assert kinds(battle)["destroyed"] > 0
