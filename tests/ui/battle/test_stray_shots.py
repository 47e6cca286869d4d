from game.battle.rules import legality
from game.core.plane import ahead
from game.ui.battle.odds_cards import odds_card
from tests.battle.positions import command, position, ship


def rows(library, target_name):
    touching = sum(library.ruleset().hull_class(die).radius for die in (4, 20)) + 0.001
    boarders = [
        ship(f"Ant {number}", 1, "d4 boarding", ahead((12, 10), 60 * number, touching), attached_to="b")
        for number in range(6)
    ]
    state = position(
        ship("a", 1, "d8", (5, 10)), ship("b", 2, "d20", (12, 10), name=target_name), *boarders
    ).state
    card = odds_card(state, legality.plan(state, command("fire", "a", "b")))
    return [(chance.text.replace(target_name, "it"), chance.share) for chance in card.chances]


def test_stray_shots_are_told_together_whatever_the_ships_are_called(library):
    assert "A friendly ship is hit" in dict(rows(library, "Bee"))
    assert rows(library, "Friendly") == rows(library, "Bee")
