"""What the screen shows when another window has played the same save."""

import pytest

from game.battle.model.commands import AutoPlace
from game.session.session import Session
from game.storage.notices import unread_notices
from tests.session.games import new_session, play_turns, record


def test_a_conflict_is_told_at_once_and_on_the_menu_until_it_is_read(driver, library):
    other = Session.load(new_session(library).save_on_exit())
    driver.app.scene.resume()
    driver.press("Continue")
    play_turns(other, 3)
    driver.battle.session.send(AutoPlace())
    driver.press("Menu", "Save and go to the menu")
    assert unread_notices() == [driver.app.toast_text]
    driver.press("Got it")
    assert not unread_notices()
    with pytest.raises(LookupError):
        driver.control("Got it")


def test_continue_follows_a_game_that_went_on_while_the_menu_was_open(driver, library):
    play_turns(other := new_session(library), 1)
    driver.app.scene.resume()
    play_turns(other, 4)
    driver.press("Continue")
    assert record(driver.battle.session.battle) == record(other.battle)
