"""From the table into an episode and back, by mouse and keyboard."""

import pytest

from game.ai.player import finished
from game.battle import events as ev
from game.battle.commands import Concede
from game.core.errors import ContentError
from game.play.session import Session
from game.play.understudy import play_episode
from game.storage.agents import list_agents, save_agent
from game.storage.shelf import saves_folder
from game.ui.agent.ending import EndingScreen
from game.ui.agent.launch import show
from game.ui.agent.screen import AdventureScreen
from game.ui.barracks.creator import newcomer
from game.ui.battle.agent_choice import AgentChoice
from game.ui.battle.result import ResultScreen
from game.ui.menus.saves import resume
from tests.play.hulk import ENTER, alongside, salvage


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    return salvage(tmp_path_factory.mktemp("mod"))


@pytest.fixture
def hands(hands, setup):
    hands.app.change_settings(animation="off", content_notice_seen=True)
    show(hands.app, Session([alongside(setup)]))
    hands.settle()
    return hands


def reopen(hands, launch, name):
    """In a new window, which has no mod."""
    hands.app.draw()
    hands.type(name)
    fresh = launch()
    resume(fresh.app, saves_folder() / f"{name.lower()}.json")
    fresh.settle()
    return fresh


def choose(hands):
    hands.app.draw()
    hands.key("1")
    hands.settle()


def log_of(hands):
    return [line.text for line in hands.battle.view.stage.log]


def test_by_mouse_a_roster_agent_goes_in_and_the_game_is_reloaded_at_every_stage(hands, launch):
    agent = newcomer(hands.app.library.archive.rulebook())
    save_agent(agent)
    hands.tap("a0001", (20, 2))
    hands.settle()
    hands.press("Save")
    hands = reopen(hands, launch, "Attached")
    assert isinstance(hands.app.scene, AgentChoice)

    hands.press("pick field-operative", f"pick {agent.id}", "Send them in")
    hands.settle()
    choose(hands)
    so_far = hands.adventure.session.expedition.log.steps
    hands.key("f5")
    hands = reopen(hands, launch, "Inside")
    assert hands.app.scene.session.expedition.log.steps == so_far

    for _ in range(4):
        if isinstance(hands.app.scene, AdventureScreen):
            choose(hands)
    assert isinstance(hands.app.scene, EndingScreen)
    hands.key("escape", "f5")
    hands = reopen(hands, launch, "Ended")
    assert hands.battle.commander.state.progress.scores[1] == 0

    hands.app.change_settings(animation="normal")
    hands.press("Done")
    assert hands.app.scene is hands.battle
    assert hands.battle.view.stage.is_behind
    hands.settle()
    assert hands.battle.view.stage.state == hands.battle.commander.state
    assert hands.battle.commander.state.progress.scores[1] == 40
    assert log_of(hands)[-2:] == [
        f"{agent.sheet.name} went into Hulk. The hold is full.",
        "+40 to Player 1 for Hulk.",
    ]
    assert [entry.ending for entry in list_agents()[0].dossier.record] == ["Loot"]


def test_by_keyboard_and_the_battle_waits_while_the_player_looks_at_it(hands):
    hands.key("n", "h", "return")
    hands.settle()
    assert isinstance(hands.app.scene, AgentChoice)
    steps = list(hands.battle.session.battle.log.steps)
    hands.key("escape", "z", "i", "n", "return")
    hands.settle()
    assert hands.app.scene is hands.battle
    assert hands.battle.session.battle.log.steps == steps
    assert "captain" not in hands.app.toast_text
    hands.key("e", "return")
    assert hands.battle.session.is_in_episode


def test_the_next_target_key_reaches_the_structure(hands):
    hands.key("n", "t")
    assert hands.battle.pointing.intent.card.title == "Attach to Hulk"


def test_a_ship_out_of_reach_says_how_far_it_is(hands):
    hands.tap("a0002")
    hands.key("h")
    assert "away; attaching reaches 3″" in hands.app.toast_text


def test_sending_nobody_spends_the_visit(hands):
    hands.key("n", "h", "return")
    hands.settle()
    hands.press("Send nobody", "Let it go")
    assert log_of(hands)[-1] == "Nobody goes in."
    assert hands.battle.commander.state.progress.visit is None


def test_a_computer_seat_goes_in_with_no_overlay_and_the_replay_and_rematch_work(hands, setup):
    show(hands.app, Session([alongside(setup.with_computer(1, "captain"))]))
    battle = hands.battle.session.battle
    hands.wait_until(lambda: battle.state.progress.to_act == 2)
    assert [event.ending for event in battle.log if isinstance(event, ev.EpisodeEnded)] == ["loot"]
    hands.battle.commander.send(Concede())
    hands.wait_until(lambda: isinstance(hands.app.scene, ResultScreen))
    hands.press("Watch the replay")
    replay = hands.app.scene
    hands.wait_until(lambda: replay.view.stage.state.progress.outcome)
    assert replay.view.stage.state == battle.state
    hands.key("escape")
    hands.press("Rematch")
    rematch = Session([alongside(hands.battle.session.battle.setup)])
    rematch.send(ENTER)
    assert finished(play_episode(rematch.battle)).ending == "loot"


def test_an_episode_that_breaks_under_the_computer_is_reported_and_let_go(hands, monkeypatch):
    def broken(*_):
        raise ContentError("its scenes lead round in a circle")

    monkeypatch.setattr("game.agent.expedition.Expedition.start", broken)
    hands.key("n", "h", "return")
    hands.settle()
    hands.key("escape", "o")
    hands.wait_until(lambda: hands.app.scene is not hands.battle)
    assert "in a circle" in hands.app.scene.text
    assert hands.battle.commander.state.progress.visit is None
