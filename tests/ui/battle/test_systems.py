"""Systems on the battle screen."""

from fractions import Fraction

import pytest

from game.ui.battle.table.rim import rim_of
from tests.battle.recipes import RECIPES, faction_of
from tests.ui.battle.test_orders import chances, sent

pytestmark = pytest.mark.usefixtures("no_ground")

A, X = 'id="a", player=1, spec="d6", at=[10,10]', 'id="x", player=2, spec="d6 elite", at=[17,10]'
MINE = 'tokens = [{ name = "Mine", player = %d, at = [13.5, 10] }]'


@pytest.fixture
def fitted(position, library, monkeypatch):
    def fitted(ours, theirs, *ships, extra=""):
        for key, words in (("ours", ours), ("theirs", theirs)):
            monkeypatch.setitem(library.factions, key, faction_of(*words, id=key))
        return position(*ships or (A, X), factions=("ours", "theirs"), extra=extra)

    return fitted


def card(driver):
    return driver.battle.pointing.intent.card


@pytest.mark.parametrize("title", RECIPES)
def test_every_recipe_has_a_mark_and_is_played_with_animations(driver, fitted, title):
    battle = fitted([title.lower()], ["shields"])
    if title != "Burning wrecks":  # its token is its mark
        assert rim_of(battle.state, battle.state.ship("a"), ()).signs
    driver.app.change_settings(animation="normal")
    driver.tap("a")
    driver.hover("x")
    driver.look()
    driver.tap("x")
    driver.settle()
    assert "contested" in sent(battle)
    assert driver.battle.controller.view.playback.state == battle.state


def test_a_beam_has_its_own_button_a_ghost_and_the_odds_of_the_mine(driver, fitted):
    battle = fitted(["tractor", "mines"], [], extra=MINE % 1)
    driver.tap("a")
    driver.press("Tractor beam")
    driver.hover("x")
    assert chances(driver) == {"x is pulled 4″": 1, "x loses its Elite die": 1}
    ghost = driver.battle.pointing.intent.ghosts[0]
    driver.tap("x")
    assert (battle.state.ship("x").at, battle.state.ship("x").hull) == (ghost.at, 1)
    driver.press("Mine")
    assert battle.state.ship("a").count("Mines") == 2


def test_a_token_has_a_card_and_a_move_into_it_warns(driver, fitted):
    fitted([], ["mines"], extra=MINE % 2)
    driver.hover((13.5, 10))
    assert card(driver).title == "Mine"
    driver.tap("a")
    driver.hover((13, 11))
    assert (card(driver).title, chances(driver)) == ("Runs into Mine", {"Your own a is destroyed": 1})


def test_the_card_shows_a_shield_and_what_the_shot_costs(driver, fitted):
    fitted(["ammunition"], ["shields"], A, X.replace(" elite", ""))
    driver.tap("a")
    driver.hover("x")
    assert chances(driver) == {
        "Shields: the hit is stopped": Fraction(5, 12),
        "Nothing happens": Fraction(7, 12),
    }
    assert "It takes a's Shells from 3 to 2." in [text for text, _ in card(driver).notes]


def test_the_referee_changes_a_counter_and_removes_a_token(driver, fitted):
    battle = fitted(["mines"], [], extra=MINE % 1)
    driver.key("f2")
    driver.press("Count")
    driver.tap("a")
    driver.press("Remove")
    driver.tap((13.5, 10))
    assert (battle.state.ship("a").count("Mines"), battle.state.progress.tokens) == (2, {})


def test_a_shots_card_gives_the_odds_of_the_other_attacks(driver, position):
    position(
        'id="a", player=1, spec="d6 ram boarding", at=[10,10], heading=0',
        'id="x", player=2, spec="d10", at=[13,10]',
    )
    driver.tap("a")
    driver.hover("x")
    notes = str(vars(card(driver)))
    assert "It can also ram (R): 90.8% to hit, 31.1% to be hurt." in notes
    assert "It can also board (G): 34.7% to capture." in notes
