"""mypy proves that every event is handled only as long as each of these ends in `assert_never`."""

from unittest.mock import Mock

import pytest

from game.adventure.model.apply import apply as apply_to_adventure
from game.battle.model.apply import apply as apply_to_battle
from game.battle.text.narration import narrate
from game.core.eventlog import Event
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.transcript import line_of
from game.ui.battle.table.event_animations import animation_of


class Unknown(Event):
    event: str = "unknown"


HANDLERS = {
    "battle: applying": apply_to_battle,
    "battle: wording": narrate,
    "battle: animating": lambda context, event: animation_of(event, context),
    "adventure: applying": apply_to_adventure,
    "adventure: wording": line_of,
    "adventure: animating": AdventureEventPlayer._animate,
}


@pytest.mark.parametrize("name", HANDLERS)
def test_an_event_that_is_not_listed_is_not_ignored(name):
    with pytest.raises(AssertionError, match="unreachable"):
        HANDLERS[name](Mock(progress=Mock(dice_rolled=0)), Unknown())
