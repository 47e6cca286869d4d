"""Meters, the clock, deadlines and chases."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Check, Outcome
from game.adventure.model.commands import Choose, Sleep, Wait
from game.adventure.rules import meters, story, timekeeping
from game.adventure.rules.conditions import holds, unmet
from game.adventure.rules.legality import refusal
from game.adventure.rules.outcome_preview import stakes
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled
from tests.adventure.rules.kit import FAIL, ROOM, A, B, happening, play, recruit, told

ALARM = """
[meters.alarm]
name = "Alarm"
most = 6
good = false
levels = [
  { at = 0, name = "Quiet", text = "quiet" },
  { at = 2, name = "Wary", text = "wary", checks = { social = -2 } },
  { at = 4, name = "Roused", text = "roused", again = true },
]
"""


def test_a_meter_keeps_its_bounds_and_each_level_happens_as_it_is_reached():
    game = play(toml=ALARM)
    seen = [
        (told(game.do(happening(add={"alarm": by})), "story"), game.state.variables["alarm"])
        for by in (1, 9, -3, 1, -9)
    ]
    assert seen == [([], 1), (["wary", "roused"], 6), ([], 3), (["roused"], 4), (["quiet"], 0)]


def test_a_level_shows_in_the_stakes_and_the_odds():
    game = play(toml=ALARM)
    (stake,) = stakes(game.state, Outcome(add={"alarm": 2}))
    assert (stake.text, stake.amount) == ("Alarm +2 (Wary)", -2)
    game.do(happening(assign={"alarm": 3}))
    assert ("Wary", -2) in attempt(game.state, A, Check(attribute="rapport")).modifiers
    assert attempt(game.state, A, Check(attribute="strength")).bonus == 0
    assert unmet(game.state, StoryCondition(below={"alarm": 2}), A) == "Needs Alarm below 2."


def test_a_level_that_travels_ends_the_scene():
    toml = """
    meters.alarm = { name = "Alarm", levels = [{ at = 1, name = "Taken", travel = "cell" }] }
    scenes.talk.choices = [{ id = "shout", stay = true, add = { alarm = 1 } }]
    """
    game = play({"here": ROOM, "cell": ROOM}, toml)
    game.do(happening(goto="talk"))
    game.do(Choose(choice="shout"))
    assert (game.state.place_id, game.state.scene) == ("cell", None)


def test_a_creature_that_notices_raises_the_alarm_once():
    game = play("#@....g#", ALARM + "[creatures.guard]\npace = 0\non_notice.add.alarm = 1")
    for _ in range(3):
        game.do(Wait())
    assert game.state.variables["alarm"] == 1


def test_what_is_remembered_is_handed_on_as_it_was():
    toml = """
    variables = { n = 3 }
    [endings.win]
    title = "w"
    text = "w"
    remember = { last = "n" }
    epilogue = [{ when.flag = "n", remember.yes = 1 }, { when.no_flag = "n", remember.no = 1 }]
    """
    game = play(toml=toml)
    game.do(happening(remember={"first": "n", "none": 0}, then={"add": {"n": 1, "first": 5}}, ending="win"))
    assert game.state.memory == {"first": 3, "none": 0, "last": 4, "yes": 1}
    assert game.outcome.text == "w"


def test_a_scar_keeps_what_it_was_born_of():
    game = play()
    game.do(happening(scar="crises", born_of="{agent.first} looked."))
    assert filled(game.state, "{scar.crises}", A) == "Ada looked."


CLOCK = """
clock = { starts = 23:30:00, day = "Sunday" }
places.here.rest = "rough"
deadlines.dawn = { name = "Dawn", at = "6:00", done = { flag = "safe" }, text = "dawn" }
deadlines.fuse = { name = "Fuse", in_minutes = 10, when = { flag = "lit" }, final = false, text = "bang" }
scenes.talk.choices = [{ id = "chat", stay = true, hours = 4 }]
"""


def left(game):
    return {each.key: each.left // 60 for each in timekeeping.countdowns(game.state)}


def test_the_clock_goes_round_midnight():
    game, night = play(toml=CLOCK), StoryCondition(between=("23:45", "00:15"))
    readings = []
    for _ in range(4):
        readings.append((filled(game.state, "{clock.day} {clock.time}"), holds(game.state, night)))
        game.do(happening(minutes=15))
    assert readings == [
        ("Sunday 23:30", False),
        ("Sunday 23:45", True),
        ("Monday 00:00", True),
        ("Monday 00:15", False),
    ]


def test_a_deadline_starts_moves_and_falls_once():
    game = play(toml=CLOCK)
    assert left(game) == {"dawn": 390}
    game.do(happening(minutes=20, then={"set": "lit"}))
    game.do(happening(delay={"fuse": -9}))
    assert left(game) == {"fuse": 1, "dawn": 370}
    assert [text for _ in range(25) for text in told(game.do(Wait()))] == ["bang"]
    assert holds(game.state, StoryCondition(overdue="fuse", left_below={"dawn": 369}))


def test_a_deadline_that_is_called_off_stays_off():
    game = play(toml=CLOCK)
    assert refusal(game.state, Sleep()) == "There is no time to sleep before: Dawn."
    game.do(happening(set="safe"))
    assert not refusal(game.state, Sleep())
    assert told(game.do(happening(unset="safe", hours=7)), "story") == []


def test_nobody_can_talk_a_deadline_away():
    game = play(toml=CLOCK)
    game.do(happening(goto="talk"))
    game.do(Choose(choice="chat"))
    assert stakes(game.state, Outcome(hours=4))[0].text == "4 h, too late for: Dawn"
    assert told(game.do(Choose(choice="chat")), "story") == ["dawn"]


CHASE = """
meters.lead = { name = "Lead", most = 6, good = true }
[chases.run]
name = "Run"
by = "road"
lead = "lead"
closing = 1
needed = 2
legs = ["a", "b", "c", "never"]
last = "z"
length = 3
won.text = "won"
lost.text = "lost"
""" + "".join(
    f"""
    [scenes.{key}]
    leave = false
    when = {{ no_flag = "x", {'flag = "x"' if key == "never" else "hours = 0"} }}
    choices = [
      {{ id = "hold", add.lead = 1 }}, {{ id = "slip" }}, {{ id = "fly", add.lead = 3 }},
      {{ id = "crash", add.lead = -2 }}, {{ id = "try", check = {{ attribute = "strength" }} }},
    ]
    """
    for key in ("a", "b", "c", "z", "never")
)


def chase(seed=1):
    game = play(toml=CHASE, party=[recruit("a", strength=5), recruit("b", driving=1)], seed=seed)
    game.carry_out(happening(chase="run"))
    return game


@pytest.mark.parametrize(
    ("choices", "result"),
    [("hold hold slip", "won"), ("hold slip slip", "lost"), ("fly", "won"), ("crash", "lost")],
)
def test_how_a_chase_ends(choices, result):
    game = chase()
    for choice in choices.split():
        assert [each.key for each in meters.readings(game.state)] == ["lead"]
        events = game.send(Choose(choice=choice))
    assert (told(events, "story"), game.state.chase, meters.readings(game.state)) == ([result], None, [])


def test_the_seed_draws_the_legs():
    runs = set()
    for game in map(chase, range(8)):
        game.send(Choose(choice="hold"))
        game.send(Choose(choice="hold"))
        runs.add(game.state.chase.legs)
    assert len(runs) > 2
    assert all(
        first != second and {first, second} <= set("abc") and last == "z" for first, second, last in runs
    )


def test_the_best_driver_has_the_wheel_and_only_the_best_tries_a_check():
    game = chase()
    assert (game.state.scene.actor, story.offers(game.state)[-1].agents) == (B, (A,))
    game.do(Choose(choice="try"), *FAIL, 1)


def test_a_price_that_the_partys_size_scales_is_told_as_a_range():
    state = play(toml="scaling.1.losses = 170").state
    found = stakes(state, Outcome(harm="1d6", strain=2))
    assert [each.text for each in found] == ["−2 to 10 health", "−3 sanity"]
