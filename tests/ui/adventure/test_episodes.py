"""From the table into an episode and back, by mouse and keyboard."""

import pytest

from game.battle.ai.player import finished
from game.battle.model import events as ev
from game.battle.model.commands import Concede
from game.core.errors import ContentError
from game.session.auto_episode import play_episode
from game.session.session import Session
from game.storage.agents import list_agents, save_agent
from game.storage.save_folder import saves_folder
from game.ui.adventure.agent_choice import AgentChoice
from game.ui.adventure.overlay.ending import EndingScreen
from game.ui.adventure.overlay.screen import AdventureScreen
from game.ui.adventure.roster.creator import newcomer
from game.ui.battle.result import ResultScreen
from game.ui.menus.saves import resume
from tests.session.hulk import ENTER, alongside, salvage


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    return salvage(tmp_path_factory.mktemp("mod"))


@pytest.fixture
def driver(driver, setup):
    driver.app.change_settings(animation="off", content_notice_seen=True)
    driver.app.open.game(Session([alongside(setup)]))
    driver.settle()
    return driver


def reopen(driver, launch, name):
    """In a new window, which has no mod."""
    driver.app.draw()
    driver.type(name)
    fresh = launch()
    resume(fresh.app, saves_folder() / f"{name.lower()}.json")
    fresh.settle()
    return fresh


def choose(driver):
    driver.app.draw()
    driver.key("1")
    driver.settle()


def log_of(driver):
    return [line.text for line in driver.battle.view.playback.log]


def test_by_mouse_a_roster_agent_goes_in_and_the_game_is_reloaded_at_every_stage(driver, launch):
    agent = newcomer(driver.app.library.catalog.rulebook())
    save_agent(agent)
    driver.tap("a0001", (20, 2))
    driver.settle()
    driver.press("Save")
    driver = reopen(driver, launch, "Attached")
    assert isinstance(driver.app.scene, AgentChoice)

    driver.press("pick field-operative", f"pick {agent.id}", "Send them in")
    driver.settle()
    choose(driver)
    so_far = driver.adventure.session.adventure_game.log.steps
    driver.key("f5")
    driver = reopen(driver, launch, "Inside")
    assert driver.app.scene.session.adventure_game.log.steps == so_far

    for _ in range(4):
        if isinstance(driver.app.scene, AdventureScreen):
            choose(driver)
    assert isinstance(driver.app.scene, EndingScreen)
    driver.key("escape", "f5")
    driver = reopen(driver, launch, "Ended")
    assert driver.battle.controller.state.progress.scores[1] == 0

    driver.app.change_settings(animation="normal")
    driver.press("Done")
    assert driver.app.scene is driver.battle
    assert driver.battle.view.playback.is_behind
    driver.settle()
    assert driver.battle.view.playback.state == driver.battle.controller.state
    assert driver.battle.controller.state.progress.scores[1] == 40
    assert log_of(driver)[-2:] == [
        f"{agent.sheet.name} went into Hulk. The hold is full.",
        "+40 to Player 1 for Hulk.",
    ]
    assert [entry.ending for entry in list_agents()[0].agent_record.record] == ["Loot"]


def test_by_keyboard_and_the_battle_waits_while_the_player_looks_at_it(driver):
    driver.key("n", "h", "return")
    driver.settle()
    assert isinstance(driver.app.scene, AgentChoice)
    steps = list(driver.battle.session.battle.log.steps)
    driver.key("escape", "z", "i", "n", "return")
    driver.settle()
    assert driver.app.scene is driver.battle
    assert driver.battle.session.battle.log.steps == steps
    assert "captain" not in driver.app.toast_text
    driver.key("e", "return")
    assert driver.battle.session.is_in_episode


def test_the_next_target_key_reaches_the_structure(driver):
    driver.key("n", "t")
    assert driver.battle.pointing.intent.card.title == "Attach to Hulk"


def test_a_ship_out_of_reach_says_how_far_it_is(driver):
    driver.tap("a0002")
    driver.key("h")
    assert "away; attaching reaches 3″" in driver.app.toast_text


def test_sending_nobody_spends_the_visit(driver):
    driver.key("n", "h", "return")
    driver.settle()
    driver.press("Send nobody", "Let it go")
    assert log_of(driver)[-1] == "Nobody goes in."
    assert driver.battle.controller.state.progress.visit is None


def test_a_computer_seat_goes_in_with_no_overlay_and_the_replay_and_rematch_work(driver, setup):
    driver.app.open.game(Session([alongside(setup.with_computer(1, "captain"))]))
    battle = driver.battle.session.battle
    driver.wait_until(lambda: battle.state.progress.to_act == 2)
    assert [event.ending for event in battle.log if isinstance(event, ev.EpisodeEnded)] == ["loot"]
    driver.battle.controller.send(Concede())
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScreen))
    driver.press("Watch the replay")
    replay = driver.app.scene
    driver.wait_until(lambda: replay.view.playback.state.progress.outcome)
    assert replay.view.playback.state == battle.state
    driver.key("escape")
    driver.press("Rematch")
    rematch = Session([alongside(driver.battle.session.battle.setup)])
    rematch.send(ENTER)
    assert finished(play_episode(rematch.battle)).ending == "loot"


def test_an_episode_that_breaks_under_the_computer_is_reported_and_let_go(driver, monkeypatch):
    def broken(*_):
        raise ContentError("its scenes lead round in a circle")

    monkeypatch.setattr("game.adventure.game.AdventureGame.start", broken)
    driver.key("n", "h", "return")
    driver.settle()
    driver.key("escape", "o")
    driver.wait_until(lambda: driver.app.scene is not driver.battle)
    assert "in a circle" in driver.app.scene.text
    assert driver.battle.controller.state.progress.visit is None
