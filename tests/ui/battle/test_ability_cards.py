"""What the cards say of the example pack's effects."""

import pytest

from game.battle.preview.squadron import volley
from game.battle.rules import legality
from game.battle.text import ship_text
from game.library.library import Library
from game.ui.battle.odds_cards import odds_card, volley_card
from tests.battle.example_factions import EXAMPLE_PACK
from tests.battle.positions import command, position, ship

PACK = Library([EXAMPLE_PACK])


@pytest.fixture
def state():
    return position(
        ship("a", 1, "d8", (10, 10)),
        ship("b", 2, "d4", (14, 10)),
        ship("c", 1, "d4 elite", (14, 12)),
        ship("d", 2, "d10", (16, 10)),
        factions=(PACK.faction("choir"), PACK.faction("cinderseed")),
    ).state


def rows(card):
    return {chance.text: str(chance.share) for chance in card.chances}


def test_the_odds_card_names_the_aura_and_follows_the_chain(state):
    card = odds_card(state, legality.plan(state, command("fire", "a", "b")))
    assert rows(card) == {
        "b is destroyed": "13/16",
        "Nothing happens": "3/16",
        "Blast: friendly c is destroyed": "13/32",
        "Blast: d is destroyed": "13/32",
    }
    assert "Defence: d4, -1 Dirge" in dict(card.notes)
    assert [[each.id for each in blast.caught] for blast in card.blasts] == [["c", "d"], ["c"]]


def test_the_volley_card_warns_of_the_blast(state):
    target = state.ship("d")
    card = volley_card(state, volley(state, state.ships_of(1), target), target)
    assert rows(card)["Blast: b is destroyed"] == rows(card)["d is destroyed"]


def test_the_guide_gives_the_authors_words_and_then_each_effects():
    ability = PACK.faction("choir").ability
    (_, text), (_, letter) = ship_text.ability_notes(ability)
    assert text == ability.text
    assert letter.splitlines()[1].startswith("• Shroud: Other friendly d4 or d6 ships within 2″")
