import pytest

from game.adventure.content.outcome import Outcome
from game.adventure.rules.outcome_preview import stakes
from tests.adventure.rules.kit import play, recruit


@pytest.mark.parametrize(
    ("outcome", "told"),
    [
        ({"harm": "2d6", "calm": 3}, [("−2d6 health", -7), ("+3 sanity", 3)]),
        ({"harm": "2d8+4"}, [("−(2d8+4) health", -13)]),
        ({"who": "party", "horror": "hybrid"}, [("a sanity check for 2d20 each", -10.5)]),
        ({"give": "rope", "take": "pliers"}, [("Rope", 1), ("uses up Pliers", -1)]),
        ({"minutes": 30}, [("30 min", -0.5)]),
        ({"hours": 15}, [("15 h", -15)]),
        ({"hours": 16}, [("16 h without sleep (no water)", -16)]),
        ({"hours": 47, "give": "water"}, [("Water", 1), ("47 h without sleep (no food)", -47)]),
        (
            {"hours": 48, "camps": True, "give": ["water", "food"]},
            [("Water", 1), ("Food", 1), ("2 days with sleep (water for 36 h)", -48)],
        ),
        (
            {"then": [{"when": {"agents": 2}, "heal": 2}, {"when": {"agents": 3}, "calm": 3}]},
            [("+2 health", 2)],
        ),
        ({"then": {"strain": 2}, "one_of": [{"heal": 4}]}, [("−2 sanity", -2), ("maybe +4 health", 2)]),
        ({"add": {"shown": -1, "secret": 1}, "set": "flag"}, [("Shown −1", 0)]),
        ({"clue": "murderer", "ending": "win"}, [("a clue", 1), ("the end", 0)]),
    ],
)
def test_stakes_tell_the_price_and_keep_the_secrets(outcome, told):
    state = play(toml='meters.shown = "Shown"', party=[recruit("a"), recruit("b")]).state
    assert [(each.text, each.amount) for each in stakes(state, Outcome(**outcome))] == told


def test_a_stake_says_what_it_is_about_whatever_its_words():
    state = play(toml='meters.shown = "maybe Deck 9"').state
    outcome = Outcome(give="rope", feed="water", one_of=[{"add": {"shown": 2}}, {"add": {"shown": -1}}])
    assert [(each.subject, each.is_rise, each.is_doubtful, each.text) for each in stakes(state, outcome)] == [
        ("water", False, False, "water"),
        ("rope", False, False, "Rope"),
        ("shown", True, True, "maybe maybe Deck 9 +2"),
        ("shown", False, True, "maybe maybe Deck 9 −1"),
    ]
