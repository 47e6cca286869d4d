import pytest

from game.battle.model.commands import End, Move
from tests.ui.lan.test_lan import lan, start_hosting  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def test_the_host_replays_what_the_guest_did(driver, lan):  # noqa: F811
    host, guest = start_hosting(driver, lan)
    battle, playback = host.session.battle, driver.battle.view.playback
    ship = next(each for each in battle.state.ships_of(2) if each.on_table)
    guest.order(Move(ship=ship.id, to=(ship.at[0] - 3, ship.at[1])))
    lan.until(lambda: not guest.is_answer_due)
    assert not playback.recap.news(playback.people)
    guest.order(End())
    lan.until(lambda: playback.state.progress.to_act == 1)
    assert [len(go.trails) for go in playback.recap.news(playback.people)] == [1]
    assert list(playback.people) == [1]

    steps = list(battle.log.steps)
    driver.key("backspace")
    assert playback.state.ship(ship.id).at == ship.at
    driver.settle()
    assert (battle.log.steps, playback.state) == (steps, battle.state)
    assert playback.state.ship(ship.id).at != ship.at
