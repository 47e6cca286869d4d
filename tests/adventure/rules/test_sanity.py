import ast
from pathlib import Path

import pytest

import game as package
from game.adventure.model.commands import Wait
from game.adventure.model.state import HOUR
from game.adventure.rules import clock, sanity
from game.adventure.rules.conditions import afflictions
from game.adventure.rules.roll_modifiers import band, roller
from tests.adventure.rules.kit import EXCEL, FAIL, PASS, A, B, play, recruit


def losing(points):
    return lambda gm: sanity.lose_sanity(gm, A, points, "A test")


def waiting(hours):
    return lambda gm: clock.pass_time(gm, hours * HOUR)


@pytest.mark.parametrize(
    ("horror", "dice", "sides"),
    [
        ("trauma", 1, 6),
        ("entity", 1, 12),
        ("projection", 1, 20),
        ("possession", 1, 20),
        ("hybrid", 2, 20),
        ("lower-layers", 3, 20),
    ],
)
def test_a_horror_costs_all_or_one_a_die_or_nothing(horror, dice, sides):
    assert play().state.rules.sanity.horrors[horror] == f"{dice}d{sides}"
    for faces, loss in [((10, 10, *[5] * dice), 5 * dice), ((11, 10), dice), ((11, 11), 0)]:
        game = play()
        game.do(lambda gm: sanity.face_horror(gm, A, horror, "It"), *faces)
        assert game.state.mind(A).sanity == 50 - loss


def test_mental_defense_helps_against_horror():
    game = play(party=[recruit(mental_defense=5)])
    game.do(lambda gm: sanity.face_horror(gm, A, "entity", "It"), 10, 10)
    assert game.state.mind(A).sanity == 50


def test_one_kind_of_creature_calls_for_one_check_from_each_agent():
    toml = 'things.door.kind = "door"\ncreatures.husk = { horror = "entity", sight = 0, hearing = 0 }'
    game = play("#.@d..hh#", toml, party=[recruit("a"), recruit("b")])
    game.step(1, 0, *FAIL, 2, *PASS)
    game.do(Wait())
    assert (game.state.mind(A).sanity, game.state.mind(B).sanity) == (48, 49)


@pytest.mark.parametrize(
    ("levels", "name", "penalties", "freezes"),
    [
        ((50, 31), None, (0, 0, 0, 0), False),
        ((30, 26), "Anxious", (-1, 0, 0, 0), False),
        ((25, 20), "Panicked", (-1, -2, 0, 0), False),
        ((19, 15), "Raving", (-1, -2, 0, 0), True),
        ((14, 10), "Deluded", (-1, -4, -4, 0), True),
        ((9, 1), "In pieces", (-2, -4, -4, -2), True),
    ],
)
def test_each_level_of_sanity_has_its_effect(levels, name, penalties, freezes):
    for level in levels:
        state = play(party=[recruit(sanity=level)]).state
        found = band(state, A)
        assert (found and found.name, bool(found and found.freezes)) == (name, freezes)
        tested = ("dexterity", "persuasion", "intuition", "intelligence")
        assert tuple(roller(state, A, each).bonus for each in tested) == penalties


@pytest.mark.parametrize(
    ("loss", "shown"),
    [(2, []), (3, ["nerves"]), (7, ["nerves"]), (8, ["mistrust"]), (14, ["mistrust"]), (15, ["visions"])],
)
def test_the_size_of_one_loss_shows(loss, shown):
    game = play()
    game.do(losing(loss))
    assert afflictions(game.state, A) == shown


@pytest.mark.parametrize(("loss", "ending"), [(49, None), (50, "madness"), (60, "madness")])
def test_at_zero_the_mind_is_gone(loss, ending):
    game = play()
    game.do(losing(loss))
    assert (game.outcome and game.outcome.ending) == ending
    assert game.state.mind(A).sanity == max(0, 50 - loss)


# In pieces, an agent is at -2, so Hard takes 17.
@pytest.mark.parametrize(
    ("before", "faces", "fate"), [(5, (), None), (4, (17, 1), None), (4, (16, 16), "madness")]
)
def test_under_five_each_further_loss_risks_madness(before, faces, fate):
    game = play(party=[recruit(sanity=before)])
    game.do(losing(1), *faces)
    assert game.state.agent(A).fate == fate


@pytest.mark.parametrize(("level", "hours", "fate"), [(9, 47, None), (9, 48, "madness"), (10, 48, None)])
def test_under_ten_an_agent_has_two_days(level, hours, fate):
    game = play(party=[recruit(sanity=level + 1, gear=["water"])])
    game.do(losing(1))
    game.do(waiting(hours))
    assert game.state.agent(A).fate == fate


@pytest.mark.parametrize(("regained", "fate"), [(1, "madness"), (2, None)])
def test_only_getting_back_to_ten_stops_the_clock(regained, fate):
    game = play(party=[recruit(sanity=8, gear=["water"])])
    game.do(waiting(40))
    game.do(lambda gm: sanity.regain_sanity(gm, A, regained, "A test"))
    game.do(waiting(8))
    assert game.state.agent(A).fate == fate


def test_a_failed_projection_brings_a_penalty_and_a_sanity_check():
    game = play()
    game.do(lambda gm: sanity.fail_projection(gm, A), *EXCEL)
    assert roller(game.state, A, "projection").bonus == -1
    game.do(waiting(2))
    assert roller(game.state, A, "projection").bonus == 0


def test_scars_weigh_only_when_they_should():
    scarred = [recruit(scars=["fear-of-the-dark", "crises", "from-another-adventure"])]
    assert roller(play(party=scarred).state, A, "observation").bonus == 0
    assert roller(play(toml="places.here.dark = true", party=scarred).state, A, "observation").bonus == -2


def callers(name):
    """Every function in the game that calls something of this name."""
    found = set()
    for path in Path(package.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for function in ast.walk(ast.parse(source)) if f"{name}(" in source else ():
            calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
            if isinstance(function, ast.FunctionDef) and any(
                ast.unparse(call.func).rpartition(".")[2] == name for call in calls
            ):
                found.add(f"{path.stem}.{function.name}")
    return found


def test_all_loss_of_sanity_passes_through_one_function():
    assert callers("SanityChanged") == {"sanity._shift"}
    assert callers("_shift") == {"sanity.lose_sanity", "sanity.regain_sanity"}
    assert callers("Mind") == {"sanity._shift", "party.join"}


@pytest.mark.parametrize(("points", "after"), [(-5, 40), (5, 45), (20, 50)])
def test_regaining_never_loses_or_overflows(points, after):
    game = play(party=[recruit(sanity=40)])
    game.do(lambda gm: sanity.regain_sanity(gm, A, points, "A test"))
    assert game.state.mind(A).sanity == after
