import pytest

from game.adventure.model.commands import Search, SetStance, Sleep, UseGear
from game.adventure.model.components import Stance
from game.adventure.model.state import HOUR
from game.adventure.rules import clock, health, sanity
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import able, hours_without, roller, score
from tests.adventure.rules.kit import EXCEL, FAIL, PASS, A, B, play, recruit

BED = 'places.here.rest = "sleep"'
SCORES = ("strength", "constitution", "observation", "intuition", "intelligence", "mental_defense")
AID = UseGear(gear="first-aid-kit")


def going_without(need, hours):
    """Every other need of A's is met, and all of anyone else's."""

    def endure(gm):
        for agent in gm.state.party:
            for other in gm.state.rules.body.needs:
                if (agent, other) != (A, need):
                    clock.meet_need(gm, agent, other, 1000 * HOUR)
        clock.pass_time(gm, hours * HOUR)

    return endure


def after(need, hours, *faces):
    game = play(party=[recruit(**dict.fromkeys(SCORES, 4)), recruit("b")])
    game.do(going_without(need, hours), *faces)
    return game.state


@pytest.mark.parametrize(
    ("need", "hours", "attribute", "penalty"), [("food", 24, "dexterity", -2), ("water", 12, "intuition", -1)]
)
def test_want_weighs_on_checks(need, hours, attribute, penalty):
    assert roller(after(need, hours - 1), A, attribute).bonus == 0
    assert roller(after(need, hours), A, attribute).bonus == penalty
    assert roller(after(need, hours), A, "charisma").bonus == 0


@pytest.mark.parametrize(
    ("need", "hours", "scores"),
    [
        ("food", 47, (4, 4, 4, 4, 4, 4)),
        ("food", 48, (2, 2, 4, 4, 4, 4)),
        ("sleep", 23, (4, 4, 4, 4, 4, 4)),
        ("sleep", 24, (4, 4, 2, 2, 4, 4)),
        ("sleep", 47, (4, 4, 2, 2, 4, 4)),
        ("sleep", 48, (4, 4, 2, 2, 0, 0)),
    ],
)
def test_want_lowers_scores(need, hours, scores):
    state = after(need, hours)
    assert tuple(score(state, A, key.replace("_", "-")) for key in SCORES) == scores


def test_starving_costs_health_each_day_and_risks_a_faint():
    assert after("food", 71).health(A).points == 50
    assert after("food", 95, 4, *PASS).health(A).points == 46
    assert after("food", 96, 4, *PASS, 3, *PASS).health(A).points == 43
    assert after("food", 72, 4, *FAIL).seconds == 74 * HOUR


@pytest.mark.parametrize(
    ("hours", "points", "is_able", "fate"),
    [
        (23, 50, True, None),
        (24, 49, True, None),
        (47, 26, True, None),
        (48, 25, False, None),
        (59, 14, False, None),
        (60, 0, False, "death"),
    ],
)
def test_thirst_hurts_then_fells_then_kills(hours, points, is_able, fate):
    state = after("water", hours)
    assert (state.health(A).points, A in able(state), state.agent(A).fate) == (points, is_able, fate)
    assert state.leader == (A if is_able else B)


def test_a_party_that_has_all_collapsed_dies_even_in_a_harmless_fight():
    game = play("#@.m#", "creatures.mime = { pace = 0, weapon = { reach = 3 } }")
    game.send(Search())
    assert game.state.fight
    game.carry_out(going_without("water", 49))
    assert game.outcome.ending == "death"


def test_three_days_awake_risk_a_breakdown():
    assert after("sleep", 71).mind(A).sanity == after("sleep", 72, *PASS).mind(A).sanity == 50
    assert after("sleep", 72, *FAIL, 2).mind(A).sanity == 48


def test_penalties_add_up_until_relieved():
    game = play(party=[recruit(sanity=30)])
    game.do(going_without("food", 24))
    assert roller(game.state, A, "dexterity").bonus == -3
    game.do(lambda gm: clock.meet_need(gm, A, "food"))
    assert roller(game.state, A, "dexterity").bonus == -1


@pytest.mark.parametrize("need", ["food", "water"])
@pytest.mark.parametrize(("hours", "is_left"), [(71, True), (72, False)])
def test_a_slot_holds_three_days(need, hours, is_left):
    game = play(party=[recruit(gear=[need])])
    game.do(going_without(need, hours))
    assert bool(game.state.inventory(A).items) == is_left
    assert hours_without(game.state, A, need) < 12


def test_short_rations_last_three_times_as_long():
    game = play(party=[recruit(gear=["water"])])
    game.do(SetStance(stance=Stance(short_rations=True)))
    game.do(going_without("water", 72))
    assert game.state.inventory(A).items[0].uses == 48


def test_friends_share():
    game = play(party=[recruit(), recruit("b", gear=["water"])])
    game.do(going_without("water", 6))
    assert (hours_without(game.state, A, "water"), game.state.inventory(B).items[0].uses) == (0, 66)


@pytest.mark.parametrize(
    ("rest", "faces", "restored"),
    [("sleep", (6, 4), (46, 44)), ("safe", (1, 2, 3, 4), (43, 47)), ("nightmares", (5,), (45, 40))],
)
def test_sleep_takes_eight_hours_and_restores(rest, faces, restored):
    game = play(toml=f'places.here.rest = "{rest}"', party=[recruit(health=40, sanity=40)])
    game.do(Sleep(), *faces)
    assert (game.state.health(A).points, game.state.mind(A).sanity) == restored
    assert (game.state.seconds, hours_without(game.state, A, "sleep")) == (8 * HOUR, 0)


def test_sleep_restores_once_a_day():
    game = play(toml=BED, party=[recruit(health=40, gear=["water"])])
    for faces in [(1, 1), (), (), (2, 1)]:
        game.do(Sleep(), *faces)
    assert game.state.health(A).points == 43


def test_nerves_spoil_the_next_night_however_far_off():
    game = play(toml=BED, party=[recruit(gear=["water"])])
    game.do(lambda gm: sanity.lose_sanity(gm, A, 7, "A test"))
    game.do(lambda gm: clock.pass_time(gm, 16 * HOUR))
    game.do(Sleep(), 6)
    assert game.state.mind(A).sanity == 46


def test_sleep_needs_a_bed_and_no_enemy_in_sight():
    assert "no place" in refusal(play().state, Sleep())
    assert "in sight" in refusal(play("#@..g#", BED + "\ncreatures.guard.sight = 0").state, Sleep())


def test_a_party_that_camps_arrives_rested_and_on_time():
    game = play(party=[recruit(gear=["water", "food"])])
    game.do(lambda gm: clock.journey(gm, 60 * HOUR), 1, 1)
    assert (game.state.seconds, hours_without(game.state, A, "sleep")) == (60 * HOUR, 12)


def wounded(damage=11):
    game = play(party=[recruit(gear=["first-aid-kit"])])
    game.do(lambda gm: health.wound(gm, A, str(damage), "A test"), 1)
    return game


@pytest.mark.parametrize(
    ("faces", "points", "doses"), [((6, 6), 40, 3), ((7, 1, 5), 45, 3), ((7, 7, 5), 45, 4)]
)
def test_first_aid(faces, points, doses):
    game = wounded()
    game.do(AID, *faces)
    assert (game.state.health(A).points, game.state.inventory(A).items[0].uses) == (points, doses)


def test_first_aid_helps_once_a_wound():
    game = wounded()
    game.do(AID, *EXCEL, 1)
    assert "no wound" in refusal(game.state, AID)


@pytest.mark.parametrize(("damage", "ending"), [(49, None), (50, "death")])
def test_exactly_zero_health_is_death(damage, ending):
    game = play()
    game.do(lambda gm: health.lose_health(gm, A, damage, "A test"))
    assert (game.outcome and game.outcome.ending) == ending


@pytest.mark.parametrize(("damage", "faces", "left"), [(15, (), 50), (16, (*FAIL, 2), 48)])
def test_fifteen_in_one_blow_calls_for_a_sanity_check(damage, faces, left):
    game = play()
    game.do(lambda gm: health.wound(gm, A, str(damage), "A test"), 1, *faces)
    assert game.state.mind(A).sanity == left


def test_a_rescue_comes_once_and_is_not_forestalled():
    def two_blows(gm):
        for _ in range(2):
            health.lose_health(gm, A, 99, "A test")

    game = play(toml="rescue = { heal = 9 }")
    game.do(two_blows)
    assert game.state.health(A).points == 10
    game.do(lambda gm: health.lose_health(gm, A, 99, "A test"))
    assert game.outcome.ending == "death"
