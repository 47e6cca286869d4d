import pytest

from game.adventure.model.commands import Attack, Cast, Defend, Use, Wait
from game.adventure.model.events import ProjectionGained, Told
from game.adventure.rules import powers, psychosphere, sight
from game.adventure.rules.conditions import afflictions, projection_points
from game.adventure.rules.legality import refusal
from tests.adventure.rules.kit import EXCEL, FAIL, PASS, A, of_kind, play, recruit
from tests.adventure.rules.listing import legal_commands

FOE = "here/creature/0"
LEECH = """
mental_attacks.pull = { loss = "2d6", text = "Think of {agent.trauma}.", lands = { set = "landed" } }
creatures.leech = { mental_attack = "pull", pace = 0 }
"""


def adept(points, picture="#@..l#", toml=LEECH, **agent):
    game = play(picture, toml, party=[recruit(**agent)])
    game.do(lambda gm: gm.emit(ProjectionGained(id=A, points=points)))
    return game


def test_points_are_the_attribute_the_knowledge_and_what_was_gained():
    assert projection_points(adept(4, projection=1, mental_projection=2).state, A) == 7


@pytest.mark.parametrize(
    ("levels", "open_to_them"),
    [
        ((0, 9), set()),
        ((10, 19), {"watch"}),
        ((20, 29), {"watch", "stir", "commune"}),
        ((30,), {"watch", "stir", "commune", "dream", "sway", "drain"}),
    ],
)
def test_points_unlock_powers(levels, open_to_them):
    for points in levels:
        state = adept(points).state
        assert {
            key for key, power in powers.known(state).items() if not powers.bar(state, A, power)
        } == open_to_them


def test_under_five_points_a_mental_attack_comes_unannounced():
    game = adept(4)
    events = game.do(Wait(), *FAIL, 1, 1)
    assert (game.state.mind(A).sanity, game.state.variables) == (48, {"landed": 1})
    assert "Think of the three days under the rubble." in [each.text for each in of_kind(events, Told)]


@pytest.mark.parametrize(
    ("points", "offered"),
    [(5, 1), (9, 1), (10, 2), (19, 2), (20, 3)],
)
def test_from_five_points_it_is_sensed_and_more_points_defend_better(points, offered):
    game = adept(points)
    game.do(Wait())
    responses = [command.response for command in legal_commands(game.state)]
    assert responses == ["resist", "block", "reflect"][:offered]
    tries = [psychosphere.defence_attempt(game.state, game.state.threats[0], each) for each in responses]
    assert [(each.difficulty, each.bonus) for each in tries] == [(n, points // 5) for n in (11, 13, 15)][
        :offered
    ]


@pytest.mark.parametrize(
    ("response", "faces", "sanity", "senders_health"),
    [
        ("resist", PASS, 48, 20),
        ("resist", EXCEL, 50, 20),
        ("block", PASS, 50, 20),
        ("reflect", (*PASS, 3, 4), 50, 13),
        ("reflect", (*FAIL, 3, 4), 43, 20),
    ],
)
def test_each_defence(response, faces, sanity, senders_health):
    game = adept(20)
    game.do(Wait())
    game.do(Defend(response=response), *faces)
    assert (game.state.mind(A).sanity, game.state.health(FOE).points) == (sanity, senders_health)
    assert sight.is_dazed(game.state, FOE) == (senders_health < 20)


def test_an_attack_with_no_sender_cannot_be_turned_back():
    game = adept(20, "#@i#", LEECH + 'things.idol = { mental_attack = "pull" }')
    game.do(Use(thing=game.key("idol")))
    assert [command.response for command in legal_commands(game.state)] == ["resist", "block"]


def test_the_story_can_close_the_psychosphere():
    assert "closed" in refusal(
        adept(30, toml='psychosphere = { flag = "open" }' + LEECH).state, Cast(power="watch")
    )


def test_a_failed_power_still_costs_and_shakes():
    game = adept(10, "#@#")
    game.do(Cast(power="watch"), *FAIL, *FAIL, 1)
    assert (game.state.mind(A).sanity, afflictions(game.state, A)) == (47, ["untethered"])


@pytest.mark.parametrize(("its_faces", "mood"), [(FAIL, "calm"), (PASS, "searching")])
def test_a_watcher_sees_through_walls_touches_nothing_and_may_be_noticed(its_faces, mood):
    game = adept(10, "#@#l#")
    game.do(Cast(power="watch"), *PASS, *its_faces)
    assert (sight.seen_creatures(game.state), game.state.mood(FOE).state) == ([FOE], mood)
    assert refusal(game.state, Attack(target=FOE))
    game.do(Wait())
    assert not sight.seen_creatures(game.state)


def cast_at_a_guard(power, *faces, guard=""):
    game = adept(30, "#@...g#", f"[creatures.guard]\nsight = 0\npace = 0\n{guard}", health=30)
    game.do(Cast(power=power, at=(4, 0) if power == "stir" else (5, 0)), *PASS, *faces)
    return game.state


def test_stirring_draws_a_guard():
    assert cast_at_a_guard("stir").mood(FOE).goal == (4, 0)


def test_at_thirty_minds_can_be_touched():
    assert cast_at_a_guard("dream", 2).mood(FOE).dazed_until == 8
    assert not sight.hostile(cast_at_a_guard("sway"))
    assert sight.hostile(cast_at_a_guard("sway", guard='ignores = "mind"'))
    drained = cast_at_a_guard("drain", 2, 3, 20, 1)
    assert (drained.health(A).points, drained.health(FOE).points, drained.mind(A).sanity) == (35, 15, 46)


SPIRIT = """
powers.blink = { cost = 1, effect = "blink" }
powers.unlock = { cost = 1, effect = "unlock" }
powers.veil = { cost = 1, effect = "veil", amount = 3 }
things.door = { kind = "door", locked = true, see_through = true }
things.seal = { kind = "door", locked = true, see_through = true, sealed = true }
things.mark = { kind = "area", set = "landed" }
creatures.guard.pace = 0
"""


def test_powers_pass_a_locked_door_but_not_a_sealed_one():
    game = play("#.s@dm#", SPIRIT)
    assert refusal(game.state, Cast(power="blink", at=(1, 0)))
    assert refusal(game.state, Cast(power="unlock", at=(2, 0)))
    game.do(Cast(power="blink", at=(5, 0)))
    game.do(Cast(power="unlock", at=(4, 0)))
    assert (game.state.tile(A), game.state.variables) == ((5, 0), {"landed": 1})
    assert game.state.prop(game.key("door")).is_open


def test_a_veil_hides_for_a_while():
    game = play("#@..g#", SPIRIT)
    for command in (Cast(power="veil"), Wait(), Wait()):
        game.do(command)
    assert game.state.mood(FOE).state == "calm"
    game.do(Wait())
    assert game.state.mood(FOE).state == "hunting"


def test_a_power_that_takes_the_last_of_a_mind_does_nothing():
    game = play("#@d#", SPIRIT, party=[recruit(sanity=1)])
    game.do(Cast(power="unlock", at=(2, 0)))
    assert (game.outcome.ending, game.state.prop(game.key("door")).is_open) == ("madness", False)
