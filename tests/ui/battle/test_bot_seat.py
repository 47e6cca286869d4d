import pytest

from game.battle.model.commands import Concede
from game.session.bots import BotError
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.ui.battle.result import ResultScreen
from game.ui.shell.dialogs import Message

pytestmark = pytest.mark.usefixtures("no_ground")


class FailsOnce:
    name = "bots/mine.py"
    has_failed = False

    def sit(self, battle, player):
        return self.think

    def think(self):
        yield
        if not self.has_failed:
            self.has_failed = True
            raise BotError("mine.py raised KeyError")
        return Concede()


@pytest.fixture
def failed(driver, library):
    setup = scenario_setup(library, library.scenario("clash"))
    first = Session.start(setup, 1).battle.state.progress.to_act
    session = Session.start(setup.with_computer(first, "greedy"), 1)
    session.bot, steps = FailsOnce(), session.battle.log.steps.copy()
    driver.app.open.game(session)
    assert driver.battle.bot_name == "mine.py"
    driver.wait_until(lambda: isinstance(driver.app.scene, Message))
    driver.wait(1)
    assert "KeyError" in driver.app.scene.text and session.battle.log.steps == steps
    return session


def test_the_computer_plays_on_for_a_bot_that_fails(driver, failed):
    steps = len(failed.battle.log.steps)
    driver.press("Let the computer play")
    driver.wait_until(lambda: len(failed.battle.log.steps) > steps)
    assert not (driver.battle.bot_name or failed.battle.outcome)


def test_a_reloaded_bot_plays_on_and_keeps_playing_when_sides_are_swapped(driver, failed):
    driver.press("Reload the bot")
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScreen))
    driver.app.scene.swap_sides()
    assert driver.battle.session is not failed and driver.battle.bot_name == "mine.py"
