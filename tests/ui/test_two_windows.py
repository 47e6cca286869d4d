"""What the screen shows when another window has played the same save."""

import pytest

from game.battle.commands import AutoPlace
from game.play.session import Session
from game.storage.notices import unread_notices
from tests.play.games import new_session, play_turns, record


def test_a_conflict_is_told_at_once_and_on_the_menu_until_it_is_read(hands, library):
    other = Session.load(new_session(library).save_on_exit())
    hands.app.scene.resume()
    hands.press("Continue")
    play_turns(other, 3)
    hands.battle.session.send(AutoPlace())
    hands.press("Menu", "Save and go to the menu")
    assert unread_notices() == [hands.app.toast_text]
    hands.press("Got it")
    assert not unread_notices()
    with pytest.raises(LookupError):
        hands.control("Got it")


def test_continue_follows_a_game_that_went_on_while_the_menu_was_open(hands, library):
    play_turns(other := new_session(library), 1)
    hands.app.scene.resume()
    play_turns(other, 4)
    hands.press("Continue")
    assert record(hands.battle.session.battle) == record(other.battle)
