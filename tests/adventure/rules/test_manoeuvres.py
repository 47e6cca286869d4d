import pytest

from game.adventure.model.commands import Attack, Flee, Move, Recover, Takedown, Wait, Wrestle
from game.adventure.rules import attacks, exploring, manoeuvres
from game.adventure.rules.legality import refusal
from tests.adventure.rules.duels import FAR, FOE, FOE_FIRST, HIT, ME_FIRST, PUNCH, facing, in_a_fight
from tests.adventure.rules.kit import FAIL, PASS, A, play


@pytest.mark.parametrize(
    ("strength", "foe", "difficulty"),
    [
        (0, "", 11),
        (3, "", 8),
        (4, "", 7),
        (5, "", 7),
        (0, "size = 12", 18),
        (0, "size = 13", 19),
        (0, "scores.strength = 9", 19),
    ],
)
def test_a_manoeuvre_is_as_hard_as_the_difference_in_body(strength, foe, difficulty):
    assert manoeuvres.manoeuvre_attempt(facing(foe, strength=strength).state, A, FOE).difficulty == difficulty


def test_the_tripped_roll_at_minus_two_until_they_spend_their_step():
    game = facing('manoeuvre = "trip"')
    game.do(Wait(), *FOE_FIRST, *PASS)
    assert manoeuvres.struggle(game.state, A, FOE).attacker.bonus == -2
    assert "stand first" in refusal(game.state, Move(to=(8, 0)))
    game.do(Recover())
    assert manoeuvres.struggle(game.state, A, FOE).attacker.bonus == 0
    assert (game.state.fight.current, game.state.fight.stepped) == (A, True)


@pytest.mark.parametrize(("faces", "holder"), [((10, 10), FOE), ((11, 10), None)])
def test_the_held_cannot_move_until_they_win_a_roll_of_strength(faces, holder):
    game = facing('manoeuvre = "grapple"')
    game.do(Wait(), *FOE_FIRST, *PASS)
    assert "break free" in refusal(game.state, Move(to=(8, 0)))
    game.do(Recover(), *faces)
    assert game.state.status(A).held_by == holder


@pytest.mark.parametrize(("faces", "damage"), [(FAIL, "melee"), (PASS, "unarmed")])
def test_disarming_leaves_bare_hands(faces, damage):
    game = in_a_fight('armed = true\nweapon = { damage = "melee" }')
    game.do(Wrestle(target=FOE, manoeuvre="disarm"), *faces)
    assert attacks.arms(game.state, FOE)[0].weapon.damage == damage


def test_claws_cannot_be_knocked_away():
    assert refusal(facing('weapon = { damage = "melee" }').state, Wrestle(target=FOE, manoeuvre="disarm"))


@pytest.mark.parametrize(
    ("foe", "faces", "mode"),
    [
        ("", (6,), "fight"),
        ("scores.constitution = 5", (5,), "fight"),
        ("scores.constitution = 5", (6,), "threat"),
        ('ignores = "stun"', (), "threat"),
    ],
)
def test_a_stun_costs_a_turn_unless_it_is_shrugged_off(foe, faces, mode):
    game = in_a_fight(foe, gear=["taser"])
    game.do(Attack(target=FOE, gear="taser"), *HIT, *faces)
    assert game.state.mode == mode


def test_a_lone_agent_can_follow_a_stun_with_a_takedown():
    game = in_a_fight(gear=["taser"])
    assert "unaware" in refusal(game.state, Takedown(target=FOE))
    game.do(Attack(target=FOE, gear="taser"), *HIT, 1)
    game.do(Takedown(target=FOE), *PASS)
    assert (game.state.mood(FOE).state, game.state.mode) == ("defeated", "explore")


def test_stuns_cannot_be_chained():
    game = facing("weapon = { stuns = true, reach = 5 }", FAR)
    game.do(Wait(), *FOE_FIRST, *HIT, 1, *HIT)
    assert (game.state.fight.current, game.state.fight.round) == (A, 2)


def test_a_failed_takedown_starts_a_fight_and_a_good_one_wears_off():
    game = facing()
    game.do(Takedown(target=FOE), *FAIL, *ME_FIRST)
    assert game.state.mode == "fight"
    game = facing("sight = 0")
    game.do(Takedown(target=FOE), *PASS)
    for _ in range(148):
        game.do(Wait())
    assert game.state.mood(FOE).state == "defeated"
    game.do(Wait())
    assert game.state.mood(FOE).state == "calm"


@pytest.mark.parametrize(("faces", "mode"), [((9, 9), "threat"), ((10, 9), "explore")])
def test_fleeing_is_a_moderate_check_of_dexterity_and_escape(faces, mode):
    game = in_a_fight(dexterity=2, escape=3)
    game.do(Flee(), *faces)
    assert game.state.mode == mode


def test_a_flight_gives_a_head_start_and_no_free_blow():
    game = in_a_fight()
    game.do(Flee(), *PASS)
    for _ in range(7):
        assert "got away" in refusal(game.state, PUNCH)
        assert "got away" in refusal(game.state, Takedown(target=FOE))
        game.do(Wait())
    game.do(Wait(), *ME_FIRST)
    assert game.state.mode == "fight"


def test_a_cornered_party_can_flee_past_its_foe():
    game = in_a_fight("", "#@f..")
    game.do(Flee(), *PASS)
    assert exploring.route(game.state, game.state.grid.bit((3, 0))) == [(2, 0), (3, 0)]
    game.step(1)
    game.step(1)
    assert game.state.tile(A) == (3, 0)


def test_a_stun_does_not_wait_for_the_next_fight():
    toml = """
    kit = "flash"
    gear.flash.weapon = { damage = "melee", stuns = true, reach = 3, blast = 2 }
    creatures.foe.health = 1
    """
    game = play("@.f", toml)
    game.do(Attack(target=FOE, gear="flash"), *HIT, 9, 1, *HIT, 2, 1, 1)
    assert (game.state.mode, game.state.health(A).points, game.state.status(A).stunned) == (
        "explore",
        49,
        False,
    )


def test_the_held_may_still_try_to_flee():
    game = facing('manoeuvre = "grapple"')
    game.do(Wait(), *FOE_FIRST, *PASS)
    game.do(Flee(), *HIT, *PASS)
    assert (game.state.mode, game.state.status(A).held_by) == ("explore", None)
