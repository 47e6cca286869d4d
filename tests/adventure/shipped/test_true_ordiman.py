"""Routes to every ending. Where an ending hangs on a roll, the dice are loaded for it."""

import re

import pytest

from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.events import AgentLost, Checked
from game.adventure.model.setup import Briefing
from game.adventure.rules import story
from game.adventure.rules.legality import refusal
from tests.adventure.shipped.trek import Loaded, Trek
from tests.adventure.shipped.walkthrough import misfit

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"
HABITS = {
    "waking": "climb",
    "filed": "catch",
    "dredged": "jump",
    "greeted": "chat",
    "studied": "blank",
    "echo": "steady",
    "bedfellow": "watch",
    "cured": "on",
    "voice": "ears",
    "word-perfect": "hold",
    "cup": "drink",
}


@pytest.fixture(scope="module")
def ring(library):
    return library.catalog.adventure("true-ordiman")


@pytest.fixture
def begin(ring):
    def begin(*builds, seed=1, dice=None, **habits):
        return Trek(ring, [ring.rules.builds[each] for each in builds], seed, HABITS | habits, dice)

    return begin


def tables(ring, kind):
    return [table for _, table in walk(ring.script) if isinstance(table, kind)]


def learn_from_maud(play):
    play.visit("own-drawer", "effects")
    play.visit("maud-drawer", "lesson", "pliers")
    play.stance(short_rations=True)


def take_every_lesson(play):
    learn_from_maud(play)
    play.visit("maud-drawer", "beginner")
    play.visit("sleeper-spoiled", "bags", "plait")
    play.visit("drain", "ladder")
    for _ in range(3):
        play.visit("spout")
    play.stance(sneaking=True)
    play.visit("pool", "float")
    play.visit("culvert", "arrows")
    play.stance(sneaking=False)
    play.visit("answerphone")
    play.visit("tins", "shake")
    play.visit("worst-day", "stay")
    play.visit("road-end", "walk")
    play.visit("saturn", "tether")
    play.visit("great-stair", "crack")
    play.open("entry")
    play.answer(
        "say", {"call": "Wait!", "trodden": "sorry", "point": "LOOK", "telephone": "hello?"}[hint(play)]
    )
    play.pick("scratch")
    play.visit("maud-entry", "think")
    play.visit("errata", "walk")
    play.visit("edge", "out")
    play.visit("cable", "rim")


def hint(play):
    return re.search("call|trodden|point|telephone", play.journal("last-word"))[0]


def hurry(play):
    """For one who starts with 15 points: the Rain, the Long Window and the Breach."""
    learn_from_maud(play)
    play.visit("sleeper-boy", "take")
    play.visit("sleeper-boy", "hair")
    play.visit("drain", "ladder")
    for _ in range(2):
        play.visit("spout")
    play.stance(sneaking=True)
    play.visit("pool", "float")
    play.visit("sluice", "look")
    play.visit("spillway", "walk")
    play.stance(sneaking=False)
    play.visit("saturn", "names")
    play.visit("gantry", "scout")
    play.visit("edge", "out")
    play.visit("cable", "rim")


def open_the_lids(play):
    while play.points < 30:
        play.visit("camp", "sit")
    play.visit("outer-lid", "look")
    play.visit("inner-lid", "lift")


def leave_the_body(play, face):
    play.open("seat")
    play.dice = Loaded(face)
    play.pick("go")
    return next(
        event.attempt
        for event in reversed(play.events)
        if isinstance(event, Checked) and event.attempt.difficulty_name == "Epic"
    )


def test_an_agent_with_no_projection_escapes_by_way_of_every_sector(begin, ring):
    play = begin(SOLDIER)
    assert play.points == 0
    take_every_lesson(play)
    open_the_lids(play)
    helps = dict(leave_the_body(play, 20).modifiers)
    assert play.ending == "earth"
    assert play.state.remembered.keys() == ring.script.places.keys()
    assert play.state.seconds > 28 * 24 * 3600
    assert helps["Maud got out"] == 1
    assert "Still in the Index" not in helps


def test_hurrying_makes_the_last_check_harder_and_breaking_the_glass_leaves_no_heir(begin):
    play = begin(SCHOLAR)
    hurry(play)
    open_the_lids(play)
    play.visit("glass-bolts", "bolts")
    helps = dict(leave_the_body(play, 20).modifiers)
    assert play.ending == "no-heir"
    assert (helps["Still in the Index"], helps["Your worst day"], helps["The boy's thirst"]) == (-3, -2, -1)
    assert "the next one is the boy" in play.game.outcome.text


def ride_everything(play):
    learn_from_maud(play)
    play.visit("sleeper-boy", "hair", "tap")
    play.visit("aisle-gate", "look")
    play.visit("freight", "belt")
    play.visit("worst-day", "lead")
    play.visit("subway", "lever")
    play.visit("entry", "hack", "amend")
    play.visit("errata", "trolley")
    play.visit("edge", "step")
    play.visit("cable", "climb")
    open_the_lids(play)


def test_a_party_of_four_leaves_together(begin):
    play = begin(SCHOLAR, SOLDIER, TALKER, SOLDIER, dice=Loaded(20))
    ride_everything(play)
    assert dict(leave_the_body(play, 20).modifiers)["Carrying a friend"] == -3
    assert (play.ending, len(play.state.party)) == ("earth", 4)


def test_one_who_kept_ahead_of_the_watcher_gets_a_second_try_and_wakes_the_sleepers(begin):
    play = begin(SCHOLAR, dice=Loaded(20))
    ride_everything(play)
    play.visit("dream-line", "hold")
    leave_the_body(play, 2)
    assert play.scene == "fallen"
    play.leave()
    assert dict(leave_the_body(play, 20).modifiers)["Eight billion"] == -4
    assert play.ending == "reveille"


def test_failing_with_no_body_to_come_back_to_ends_among_the_rings(begin):
    play = begin(SCHOLAR)
    hurry(play)
    open_the_lids(play)
    play.visit("glass-bolts", "bolts")
    leave_the_body(play, 1)
    assert play.ending == "adrift"


def test_the_watcher_takes_the_body_of_one_who_lingers(begin):
    play = begin(SOLDIER)
    learn_from_maud(play)
    play.dice = Loaded(2)
    play.visit("drain", "ladder")
    play.habits |= {"echo": "barefoot", "bedfellow": "false"}
    play.stance(sneaking=True)
    while not play.ending:
        play.visit("spout")
        play.visit("rain-ladder", "climb")
        play.visit("drain", "ladder")
    assert play.ending == "inherited"
    assert play.state.variables["watcher"] >= 20
    assert all(f"seen {scene}" in play.state.marks for scene in ("echo", "bedfellow", "cured", "voice"))


def test_an_agent_may_give_up(begin):
    play = begin(TALKER)
    play.visit("own-drawer", "back", "shut")
    assert (play.ending, play.game.outcome.won) == ("put-away", False)


def test_full_rations_do_not_last_the_long_roads_and_the_watcher_saves_a_life_only_once(begin):
    play = begin(SOLDIER, cup="refuse")
    play.visit("aisle-gate", "wait")
    play.visit("freight", "walk")
    assert "rescued" in play.state.marks
    play.visit("subway", "walk")
    assert play.ending == "death"


def test_short_rations_do_last_the_first_of_them(begin):
    play = begin(SOLDIER)
    play.visit("aisle-gate", "wait")
    play.stance(short_rations=True)
    play.visit("freight", "walk")
    assert "rescued" not in play.state.marks
    assert play.state.health(play.state.leader).points == 50


def test_other_peoples_last_words_drive_a_guesser_mad(begin):
    play = begin(SCHOLAR, dice=Loaded(20))
    learn_from_maud(play)
    play.visit("sleeper-boy", "hair")
    play.visit("aisle-gate", "look")
    play.visit("freight", "belt")
    play.visit("subway", "lever")
    play.open("entry")
    while not play.ending:
        play.answer("say", "no")
    assert play.ending == "madness"
    assert [event.cause for event in play.events if isinstance(event, AgentLost)] == ["The lectern"]


def test_a_survivor_of_the_simulation_can_recover_a_little_before_setting_out(ring):
    survivor = Recruit(id="survivor", sheet=ring.rules.builds[TALKER], health=12, sanity=20)
    game = AdventureGame.start(Briefing(adventure=ring, party=(survivor,)), 1)
    game.send(orders.Choose(choice="wounds"))
    game.send(orders.Choose(choice="still"))
    assert game.state.health(game.state.leader).points > 12
    assert game.state.mind(game.state.leader).sanity >= 24
    assert [offer.choice.id for offer in story.offers(game.state)] == ["call", "climb"]


def test_a_battered_survivor_with_no_useful_skill_can_escape(ring):
    """The last roll is loaded, and no other."""
    sheet = misfit(ring.rules)
    play = Trek(ring, [sheet], 1, HABITS)
    survivor = Recruit(id="survivor", sheet=sheet, health=10, sanity=20)
    play.game = AdventureGame.start(Briefing(adventure=ring, party=(survivor,)), 1)
    play.pick("wounds")
    play.pick("still")
    take_every_lesson(play)
    open_the_lids(play)
    assert leave_the_body(play, 20).odds.passing > 0.3
    assert play.ending == "earth"


def test_the_seed_changes_the_last_word(begin):
    assert len({begin(SOLDIER, seed=seed).state.secrets["last"] for seed in range(8)}) > 2


def test_it_is_as_large_as_promised(ring):
    script = ring.script
    assert len(script.places) >= 5
    assert len(script.scenes) >= 40
    assert len(script.endings.keys() - {"death", "madness"}) >= 3
    assert max(len(scene.text.split()) for scene in script.scenes.values()) <= 100


def test_no_power_or_whisper_comes_to_help(ring, begin):
    assert not ring.script.powers
    assert not any(outcome.whisper for outcome in tables(ring, Outcome))
    play = begin(SCHOLAR)
    play.visit("own-drawer")
    assert "closed" in refusal(play.state, orders.Cast(power="watch"))


@pytest.mark.parametrize("points", [10, 20, 30])
def test_each_threshold_opens_a_road(ring, points):
    choices = [choice for scene in ring.script.scenes.values() for choice in scene.choices]
    assert any(each.travel and each.needs and each.needs.projection == points for each in choices)


def test_every_locked_door_opens_in_more_than_one_way(ring):
    doors = {key: thing for key, thing in ring.script.things.items() if thing.locked}
    assert doors
    for key, door in doors.items():
        choices = ring.script.scenes[door.goto].choices
        assert sum(any(key in part.open for part in choice.parts()) for choice in choices) > 1, key


def test_every_failure_is_written(ring):
    tested = [outcome for outcome in tables(ring, Outcome) if outcome.check]
    assert all(any(part.text or part.ending for part in each.failure.parts()) for each in tested)


def test_each_history_has_its_own_passage(ring):
    for scene, part in (("worst-day", "trauma"), ("silence", "belief")):
        assert len(ring.script.scenes[scene].first_of) == len(ring.rules.history[part])
