from fractions import Fraction

import icepool
import pytest

from game.adventure.content.outcome import Check
from game.adventure.model.commands import Choose, Leave, Sleep, Use
from game.adventure.model.events import Checked
from game.adventure.model.rolls import Attempt, Roller
from game.adventure.rules import story
from game.adventure.rules.attacks import Exchange
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt, scaled
from tests.adventure.rules.kit import EXCEL, FAIL, PASS, A, B, C, of_kind, play, recruit

GATE = """
places.here.rest = "sleep"
things.gate = { goto = "gate" }
[[scenes.gate.choices]]
id = "force"
check = { attribute = "strength", helps = [{ label = "Lever", when = { flag = "lever" }, bonus = 1 }] }
success = { add = { successes = 1 } }
extraordinary = { add = { bonuses = 1 } }
failure = { add = { failures = 1 }, strain = 1 }
stay = true
[[scenes.gate.choices]]
id = "lever"
set = "lever"
stay = true
"""
FORCE = Choose(choice="force")


def at_the_gate(toml=GATE, **options):
    game = play("#@g#", toml, **options)
    game.do(Use(thing=game.key("gate")))
    return game


def chances(odds):
    return odds.failure, odds.success, odds.extraordinary


@pytest.mark.parametrize(
    ("name", "number"), {"easy": 7, "moderate": 11, "hard": 15, "epic": 19, 13: 13}.items()
)
def test_a_die_must_reach_the_difficulty(name, number):
    tried = attempt(play().state, A, Check(attribute="strength", difficulty=name))
    assert tried.result((number - 1, number - 1)) == "failure"
    assert tried.result((number, number - 1)) == tried.result((1, number)) == "success"
    assert tried.result((number, number)) == "extraordinary"


@pytest.mark.parametrize(
    ("strength", "climbing", "bonus"), [(4, 0, 0), (5, 0, 1), (2, 3, 1), (5, 4, 1), (6, 4, 2), (10, 10, 4)]
)
def test_every_five_points_of_attribute_and_knowledge_give_one(strength, climbing, bonus):
    state = play(party=[recruit(strength=strength, climbing=climbing)]).state
    assert attempt(state, A, Check(attribute="strength", knowledge="climbing")).bonus == bonus


@pytest.mark.parametrize(("points", "odds"), [(0, ("1/4", "1/2", "1/4")), (10, ("4/25", "12/25", "9/25"))])
def test_the_worked_odds(points, odds):
    tried = attempt(play(party=[recruit(strength=points)]).state, A, Check(attribute="strength"))
    assert chances(tried.odds) == tuple(map(Fraction, odds))


@pytest.mark.parametrize("equal_succeeds", [True, False])
def test_check_odds_agree_with_icepool(equal_succeeds):
    for difficulty in (1, 7, 11, 15, 19, 30):
        for bonus in (-6, 0, 1, 4, 12):
            die = icepool.d20 + bonus
            hits = 2 @ (die >= difficulty if equal_succeeds else die > difficulty)
            tried = Attempt(
                who=A, skill="", modifiers=[("", bonus)], difficulty=difficulty, equal_succeeds=equal_succeeds
            )
            assert chances(tried.odds) == tuple(hits.probability(count) for count in range(3))


@pytest.mark.parametrize(("attack", "defence"), [(0, 0), (3, 1), (-2, 4), (25, 0)])
def test_opposed_odds_agree_with_icepool(attack, defence):
    lead = (icepool.d20 + attack) - (icepool.d20 + defence)
    rollers = [Roller(who=A, skill="", modifiers=[("", bonus)]) for bonus in (attack, defence)]
    dodge, counter = Exchange(*rollers, False, 20), Exchange(*rollers, True, 20)
    assert dodge.chance("hit") == counter.chance("hit") == lead.probability(">", 0)
    assert (dodge.chance("stopped"), dodge.chance("countered")) == (lead.probability("<=", 0), 0)
    assert counter.chance("stopped") == lead.probability(0)
    assert counter.chance("countered") == lead.probability("<", 0)


@pytest.mark.parametrize(
    ("faces", "counts"),
    [(FAIL, {"failures": 1}), (PASS, {"successes": 1}), (EXCEL, {"successes": 1, "bonuses": 1})],
)
def test_a_choice_has_three_results(faces, counts):
    game = at_the_gate()
    game.do(FORCE, *faces)
    assert game.state.variables == counts


def test_agents_try_in_order_of_initiative_until_one_succeeds():
    game = at_the_gate(
        party=[recruit("a", initiative=1), recruit("b", initiative=3), recruit("c", initiative=2)]
    )
    assert [each.attempt.who for each in of_kind(game.do(FORCE, *FAIL, *PASS), Checked)] == [B, C]


def test_when_all_fail_the_last_suffers_once():
    game = at_the_gate(party=[recruit("a"), recruit("b", initiative=1)])
    game.do(FORCE, *FAIL, *FAIL)
    assert (game.state.mind(A).sanity, game.state.mind(B).sanity) == (49, 50)


def test_each_agent_has_one_try_even_after_walking_away():
    game = at_the_gate(party=[recruit("a"), recruit("b")])
    game.do(Choose(choice="force", agent=A), *FAIL)
    assert story.offers(game.state)[0].agents == (B,)
    game.do(FORCE, *FAIL)
    game.do(Leave())
    game.do(Use(thing=game.key("gate")))
    assert "Already tried" in refusal(game.state, FORCE)


def test_better_odds_give_one_more_try():
    game = at_the_gate()
    for _ in range(2):
        game.do(FORCE, *FAIL)
        game.do(Choose(choice="lever"))
    assert "Already tried" in refusal(game.state, FORCE)


def test_sleep_gives_another_try():
    game = at_the_gate()
    game.do(FORCE, *FAIL)
    for command in (Leave(), Sleep(), Use(thing=game.key("gate"))):
        game.send(command)
    assert refusal(game.state, FORCE) is None


def test_an_adventure_may_allow_more_tries():
    game = at_the_gate(GATE.replace('id = "force"', 'id = "force"\nagain = true'))
    game.do(FORCE, *FAIL)
    assert refusal(game.state, FORCE) is None


@pytest.mark.parametrize("kind", ['kind = "door", locked = true', 'kind = "fixture"', 'kind = "person"'])
def test_a_things_own_check_cannot_be_rerolled(kind):
    toml = (
        f'things.gate = {{ {kind}, check = {{ attribute = "strength" }}, failure = {{ add = {{ n = 1 }} }} }}'
    )
    game = play("#@g#", toml, party=[recruit("a"), recruit("b")])
    game.do(Use(thing=game.key("gate")), *FAIL, *FAIL)
    game.do(Use(thing=game.key("gate")))
    assert game.state.variables == {"n": 1}


def test_a_scaled_loss_of_one_is_written_as_a_number():
    assert [str(scaled(points, 130)) for points in (0, 1, 8)] == ["0", "1", "10"]
