"""Clashes from deployment to the result, through pygame's event queue alone."""

from collections import Counter

import pytest
from screen_tour import clash
from screen_tour.lan import talk

from game.battle.game import Battle
from game.battle.preview.beacons import tallies
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.scoring import holder_of
from game.battle.text.victory_text import goal_lines
from game.core.plane import ahead, bearing
from game.net.lobby_modes import CustomLobby
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.ui.battle.result import ResultScreen
from game.ui.lan.battle import LanBattleScreen
from tests.net.parties import Parties, next_command

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def begin(driver, setup):
    driver.app.change_settings(animation="off")
    driver.app.open.game(Session([Battle.start(setup, 1)]))
    driver.settle()
    return driver.battle.session.battle


def kinds(battle):
    return Counter(event.event for event in battle.log)


def activate_by_mouse(driver, settle):
    """A move and a shot in one click, or else towards the middle and then at the nearest enemy."""
    controller = driver.battle.controller
    state, steps = controller.state, controller.session.battle.log.steps
    if controller.tool.prompt:
        driver.press("Skip")
        return settle()
    ship = waiting_ships(state, state.progress.to_act)[0]
    driver.press(f"ship {ship.id}")
    if further := controller.tool.further:
        before = len(steps)
        driver.tap(further[0].id)
        settle()
        since = [each for step in controller.session.battle.log.steps[before:] for each in step]
        assert [each.ship for each in since if each.event in ("moved", "attack_made")][:2] == [ship.id] * 2
        return None
    x, y = state.setup.table.centre
    spots = (ahead((x, y), 100 * step, step / 4) for step in range(36))
    driver.tap(next(spot for spot in spots if not driver.battle.view.ship_at(spot)))
    settle()
    if controller.selection == (ship.id,) and (targets := controller.tool.candidates()):
        driver.tap(targets[0].id)
        settle()
    state = controller.state
    if not state.progress.outcome and controller.selection == (ship.id,):
        count = len(steps)
        driver.press("Done" if state.progress.active else "Hold")
        settle()
        assert controller.tool.prompt or len(steps) > count
    return None


def activate_by_keys(driver):
    battle = driver.battle.session.battle
    player = battle.state.progress.to_act
    driver.key("n", *["right" if player == 1 else "left"] * 4, "return", "t")
    if (intent := driver.battle.pointing.intent) and intent.aims:
        driver.key("return")
    driver.settle()
    if not battle.outcome and (driver.battle.controller.selection or driver.battle.controller.tool.prompt):
        driver.key("e")
    driver.settle()


def test_a_person_plays_the_computer_with_the_mouse(driver, library):
    battle = begin(driver, clash.clash_setup(library).with_seat(2, computer="cadet"))
    assert driver.battle.controller.tool.hint.startswith("Rearrange if you like")
    driver.press("Begin")
    driver.settle()
    assert battle.state.progress.round == 1
    while not battle.outcome:
        activate_by_mouse(driver, driver.settle)
    assert isinstance(driver.app.scene, ResultScreen)
    assert driver.battle.view.playback.state == battle.state
    assert driver.battle.view.camera.centre == battle.setup.table.centre
    assert kinds(battle)["contested"] > 10


def test_two_people_play_by_keys_and_watch_the_replay(driver, library):
    battle = begin(driver, clash.clash_setup(library))
    driver.key("e", "e")
    while not battle.outcome:
        activate_by_keys(driver)
    assert kinds(battle)["contested"] > 10

    driver.press("Watch the replay")
    playback = driver.app.scene.view.playback
    driver.key("down", "down")
    assert (playback.state.progress.round, playback.state.progress.active) == (1, None)
    first = playback.state.progress.to_act
    driver.key("right")
    playback.skip()
    assert playback.state.progress.to_act != first
    driver.key("down")
    assert playback.state.progress.round == 2
    driver.key(*["down"] * battle.setup.rounds)
    assert playback.state == battle.state


def test_four_players_go_round_the_table(driver):
    driver.app.change_settings(animation="off")
    clash.clash_for_four(driver)
    progress, seen = driver.battle.controller.state.progress, []
    for _ in range(8):
        seen.append(progress.to_act)
        driver.key("n", "e")
    assert seen == [*progress.order] * 2


def test_following_hints_plays_a_round(driver, library):
    battle = begin(driver, clash.clash_setup(library))
    driver.key("e", "e")
    for _ in range(80):
        if battle.state.progress.round == 2:
            break
        driver.key("i")
        driver.settle()
        advice = driver.app.toast_text
        driver.key("return" if "Enter does it" in advice else "y" if "would pass" in advice else "e")
        driver.settle()
        if driver.app.scene is not driver.battle:
            driver.press("End my round")
    assert battle.state.progress.round == 2
    assert kinds(battle)["moved"] > 4


@pytest.mark.parametrize("seat", ["host", "guest"])
def test_a_clash_is_played_over_the_lan(driver, library, seat):
    driver.app.change_settings(animation="off")
    lan = Parties(library)
    lan.ends = driver.others
    host = lan.host(CustomLobby(SetupDraft(library, library.scenario("clash"))))
    guest = lan.join(host)
    battle = lan.start(host, guest)
    here, there = (host, guest) if seat == "host" else (guest, host)
    driver.others.remove(here)
    driver.app.push(LanBattleScreen(driver.app, here, here.session))
    screen = driver.battle

    def settle():
        def is_settled():
            driver.app.advance(0.25)  # a finished activation waits a moment, for an undo
            is_heard = not guest.is_answer_due and guest.session.battle.log.steps == battle.log.steps
            return is_heard and screen.view.playback.state == screen.controller.state and not screen.is_moving

        talk(driver, [there], is_settled)

    while not battle.outcome:
        if here.plays(battle.state.progress.to_act):
            if battle.state.progress.stage == "deploy":
                driver.press("Begin")
            else:
                activate_by_mouse(driver, settle)
        elif there is guest:
            guest.order(next_command(guest))
        else:
            host.session.send(next_command(host))
        settle()
    assert isinstance(driver.app.scene, ResultScreen)
    assert kinds(battle)["contested"] > 10


def test_a_beacon_is_counted_ahead_as_the_move_then_leaves_it(driver):
    driver.app.change_settings(animation="off")
    clash.clash_moving(driver)
    state, pointing = driver.battle.controller.state, driver.battle.pointing
    zone, ship = tallies(state)[0].zone, state.ships_of(1)[-1]
    assert (tallies(state)[0].counts, tallies(state)[0].leader) == ({1: 8, 2: 6}, 1)
    driver.hover(ahead(ship.at, bearing(zone.shape.centre, ship.at), 4))
    foreseen = tallies(state)[0].after(state, pointing.intent.moved)
    assert (foreseen.counts, foreseen.leader) == ({2: 6}, 2)
    driver.key("return")
    assert (tallies(state)[0].counts, holder_of(state, zone)) == ({2: 6}, 2)


def test_the_goals_say_how_the_battle_scores(library):
    words = " ".join(goal_lines(clash.clash_setup(library).with_seat(2, head_start=12)))
    assert "dice add up" in words
    assert "as the round ends" in words
    assert "Player 2 starts with 12" in words
