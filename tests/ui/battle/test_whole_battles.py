"""From the main menu to the victory screen, through pygame's event queue alone."""

from collections import Counter

import pygame
import pytest

from game.battle.rules import legality
from game.storage.save_folder import list_saves
from game.ui.battle.result import ResultScreen
from game.ui.battle.screen import BattleScreen
from game.ui.menus.main_menu import MainMenu
from game.ui.shell.dialogs import Message
from tests.sweeps import sweep

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


@pytest.fixture(autouse=True, params=sweep([90, 200], [90]))
def points(request, library, monkeypatch):
    skirmish = library.scenario("skirmish").model_copy(update={"points": request.param})
    monkeypatch.setitem(library.scenarios, "skirmish", skirmish)


def battle_of(driver):
    return driver.battle.session.battle


def kinds(battle):
    return Counter(event.event for event in battle.log)


def shoot_by_mouse(driver, ship_id):
    state = battle_of(driver).state
    shots = [each for each in legality.aimed_commands(state, state.ship(ship_id)) if each.do == "fire"]
    if shots:
        driver.tap(shots[0].target)
        driver.settle()


def take_turn_by_mouse(driver):
    battle = battle_of(driver)
    for ship in battle.state.ships_of(battle.state.progress.to_act):
        if battle.outcome or battle.state.ship(ship.id).where == "destroyed":
            continue
        driver.press(f"ship {ship.id}")
        driver.tap((24, 18) if not driver.battle.view.ship_at((24, 18)) else (24, 12.5))
        if driver.battle.controller.selection == (ship.id,):
            shoot_by_mouse(driver, ship.id)
        if not battle.outcome:
            driver.click(driver.pixel_of((1, 1)), pygame.BUTTON_RIGHT)
    if not battle.outcome:
        driver.press("End turn")
        if isinstance(driver.app.scene, Message):
            driver.press("End turn anyway")
        if driver.battle.controller.tool.prompt:
            driver.press("Skip")
    driver.settle()


def test_two_people_play_with_the_mouse_and_quit_and_resume_on_the_way(launch):
    driver = launch()
    driver.press("Quick battle", "battle skirmish", "Fair start")
    driver.press("1 gnarian", "2 glyphpath", "Player 2 left", "Player 2 left", "Start battle")
    for _ in range(2):
        driver.press("Place automatically", "Finish deploying")
    while battle_of(driver).state.progress.round < 4:
        take_turn_by_mouse(driver)
    driver.press("Next")
    driver.key("up", "return")
    before = battle_of(driver).state
    driver.post(pygame.QUIT)
    assert not driver.app.running

    driver = launch()
    driver.press("Continue")
    battle = battle_of(driver)
    assert battle.state == before
    while not battle.outcome:
        take_turn_by_mouse(driver)

    assert isinstance(driver.app.scene, ResultScreen)
    assert [seat.faction.id for seat in battle.setup.seats] == ["gnarian", "glyphpath"]
    assert kinds(battle)["destroyed"] >= 3
    assert driver.battle.view.playback.state == battle.state
    assert Counter(save.summary.occasion for save in list_saves()) == {"auto": 3, "exit": 1}

    driver.press("Rematch")
    assert isinstance(driver.app.scene, BattleScreen)
    assert battle_of(driver).setup == battle.setup
    assert battle_of(driver).state.progress.stage == "deploy"


def tab_to(driver, key):
    for _ in range(80):
        if driver.app.scene.gui.focus == key:
            return driver.key("return")
        driver.key("tab")
    raise AssertionError(f"Tab never reached {key}")


def take_turn_by_keyboard(driver):
    battle = battle_of(driver)
    player = battle.state.progress.to_act
    for _ in battle.state.ships_of(player):
        if battle.outcome:
            return
        driver.key("n", "t")
        if (intent := driver.battle.pointing.intent) and intent.aims:
            driver.key("return")
        else:
            driver.key(*["right" if player == 1 else "left"] * 4, ".", "return")
        driver.settle()
    if not battle.outcome:
        driver.key("e")
        if isinstance(driver.app.scene, Message):
            driver.key("return")
    driver.settle()


def test_a_battle_is_finished_by_keyboard_alone(driver):
    driver.app.change_settings(animation="off")
    tab_to(driver, "Quick battle")
    tab_to(driver, "battle skirmish")
    tab_to(driver, "Fair start")
    tab_to(driver, "Player 2")
    driver.key("left", "left", "left")
    tab_to(driver, "2 glyphpath")
    tab_to(driver, "Start battle")
    driver.key("n", "return", "e", "e", "e", "e")
    battle = battle_of(driver)
    assert [seat.computer for seat in battle.setup.seats] == [None, None]
    assert battle.state.progress.round == 1
    while not battle.outcome:
        take_turn_by_keyboard(driver)

    assert isinstance(driver.app.scene, ResultScreen)
    assert kinds(battle)["moved"] > 20
    assert kinds(battle)["contested"] > 10
    tab_to(driver, "Main menu")
    assert isinstance(driver.app.scene, MainMenu)


def test_a_person_plays_the_computer_and_hands_over_turns(driver):
    driver.app.change_settings(animation="off")
    driver.press("Quick battle", "battle skirmish", "Start battle")
    battle, controller = battle_of(driver), driver.battle.controller
    assert [seat.computer for seat in battle.setup.seats] == [None, "captain"]
    handed_over = 0
    while not battle.outcome:
        driver.settle()
        if not battle.outcome:
            assert battle.state.progress.to_act == 1
            assert not controller.is_watching
            driver.press("Hand this turn to the computer")
            handed_over += 1
    assert isinstance(driver.app.scene, ResultScreen)
    assert handed_over >= 4
    assert kinds(battle)["destroyed"] > 0
