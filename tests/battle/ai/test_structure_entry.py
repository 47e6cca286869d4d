import pytest

from game.battle.ai.players import make_player
from game.battle.model.commands import End
from tests.battle.positions import disc, linked, position, ship

PRIZE, LOSS = {"kind": "score", "points": 30}, {"kind": "score", "points": -5}
GUNS = {"kind": "damage", "ships": "enemies", "within": 12}
MEND = {"kind": "repair", "ships": "friends"}


def first_visit(effect, *others, start=(15, 10), level="captain", rounds=1, **visitor):
    """The round in which player 1 attaches, if it does. Player 2 stands still."""
    ships = ship("a", 1, "d6 elite", start, **visitor), ship("z", 2, "d6 elite", (46, 34)), *others
    battle = linked(
        position(*ships, terrain=[disc("solid", (20, 10), 2)]), effect, victory={"rounds": rounds}
    )
    player = make_player(level, 0)
    while not (battle.outcome or battle.state.progress.visit):
        battle.send(player.choose(battle.state) if battle.state.progress.to_act == 1 else End())
    return battle.state.progress.visit and battle.state.progress.round


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_it_moves_and_attaches_for_a_prize_but_not_for_a_loss(level):
    assert first_visit(PRIZE, start=(8, 10), level=level) == 1
    assert first_visit(LOSS, start=(8, 10), level=level) is None


def test_it_sets_out_for_a_structure_that_is_turns_away_and_not_towards_the_enemy():
    assert first_visit(PRIZE, start=(40, 30), rounds=4) == 3


def test_guns_and_repairs_pay_only_when_there_is_a_ship_for_them():
    assert first_visit(GUNS) is None
    assert first_visit(GUNS, ship("b", 2, "d12", (33, 10))) == 1
    assert first_visit(MEND) is None
    assert first_visit(MEND, damage=1) == 1


def test_a_good_shot_is_not_given_up_for_a_trifle():
    assert first_visit({"kind": "score", "points": 1}) == 1
    assert first_visit({"kind": "score", "points": 1}, ship("b", 2, "d6 ram boarding", (12, 14))) is None
