"""Routes to every ending. Where a route hangs on a roll, the dice are loaded for it."""

import pytest

from game.adventure.content.adventure import Adventure
from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.content.sheet import Recruit
from game.adventure.content.story import Deck
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.events import AgentLost, Checked, Ended
from game.adventure.model.setup import Briefing
from game.adventure.rules import outcomes, story
from game.adventure.rules.conditions import holds
from game.adventure.rules.game_master import Occasion
from game.adventure.rules.legality import refusal
from tests.adventure.shipped.trek import Loaded, Trek
from tests.adventure.shipped.walkthrough import misfit

TALKER, SCHOLAR, SOLDIER, PROJECTOR = (
    "silver-tongued-master",
    "occult-strategist",
    "field-operative",
    "projector",
)
SECTORS = ("water", "specimens", "view", "records", "brink", "high", "middle", "low")
ONE_RING = ("rain", "street", "window", "index", "breach", "high-quiet", "shoals", "earthshine")
OTHER_RING = ("snow", "patterns", "orrery", "exchange", "trough", "lee", "wrack", "night-shore")
HABITS = {
    "waking": "climb",
    "born-loose": "look",
    "filed": "catch",
    "turned": "sham",
    "combed": "want",
    "mobbed": "dim",
    "dredged": "jump",
    "patted": "climb",
    "greeted": "chat",
    "compared": "lie",
    "wound-up": "turn",
    "skimmed": "digress",
    "put-through": "engaged",
    "mended": "shut",
    "tasted": "bland",
    "gleaned": "still",
    "welcomed": "deny",
    "studied": "blank",
    "echo": "steady",
    "bedfellow": "watch",
    "cured": "on",
    "voice": "ears",
    "word-perfect": "hold",
    "cup": "drink",
    "night-side": "burn",
    "hunger": "main",
    "sleepless": "drop",
    "teo-calls": "guide",
    "procession": "join",
    "tide": "turn",
    "nest": "rite",
    "owner": "hide",
    "own-camp": "study",
    "choir": "test",
    "rescue-party": "watch",
    "stocktaking": "absent",
    "letterbox": "write",
    "which-of-us": "bite",
    "back-to-bed": "stay",
}


@pytest.fixture(scope="module")
def ring(library):
    return library.catalog.adventure("true-ordiman")


def dealt(ring, places):
    """With these sectors, this last word and everyone aboard, whatever the seed."""
    script = ring.script
    picked = dict(zip(SECTORS, places, strict=True)) | {"last": "wait"}
    secrets = {key: {option: script.secrets[key][option]} for key, option in picked.items()}
    decks = script.decks | {
        key: Deck(cards=script.decks[key].cards, draw=len(script.decks[key].cards))
        for key in ("drawer", "company")
    }
    script = script.model_copy(update={"secrets": secrets, "decks": decks})
    return Adventure(script=script, rules=ring.rules, maps=ring.maps)


@pytest.fixture
def begin(ring):
    def begin(*builds, places=ONE_RING, **habits):
        sheets = [ring.rules.builds[each] for each in builds]
        return Trek(dealt(ring, places), sheets, 1, HABITS | habits, Loaded(20))

    return begin


def tables(ring, kind):
    return [table for _, table in walk(ring.script) if isinstance(table, kind)]


def stage(play, **parts):
    outcome = Outcome.model_validate(parts)
    play.game.carry_out(lambda gm: outcomes.happen(gm, outcome, Occasion(gm.state.leader)))


def fates(play):
    return {each.name: each.text for each in next(e for e in play.events if isinstance(e, Ended)).fates}


def learn_from_maud(play):
    play.visit("own-drawer", "effects")
    play.visit("maud-drawer", "lesson", "pliers")
    play.stance(short_rations=True)


def fill_up(play, spring):
    for _ in range(3):
        play.visit(spring)


def cross_one_ring(play):
    play.visit("sleeper-spoiled", "bags", "plait")
    play.visit("drain", "ladder")
    fill_up(play, "spout")
    play.visit("pool", "float")
    play.visit("culvert", "arrows")
    play.visit("substation", "hack")
    play.visit("tins", "shake")
    play.visit("worst-day", "lead")
    play.visit("road-end", "walk")
    play.visit("saturn", "tether")
    play.visit("great-stair", "crack")
    play.open("entry")
    play.answer("say", "Wait for me!")
    play.pick("scratch")
    play.visit("maud-entry", "think")
    play.visit("errata", "walk")
    play.visit("edge", "out")
    play.visit("cable", "climb")


def cross_the_other_ring(play):
    play.visit("sleeper-awake", "wire")
    play.visit("drain", "ladder")
    fill_up(play, "hot-pipe")
    play.visit("drift", "numb")
    play.visit("moraine", "draught")
    play.visit("table", "taste")
    play.visit("mould", "fit")
    play.visit("conveyor", "trolley")
    play.visit("pendulum", "ride")
    play.visit("long-arm", "moon")
    play.open("socket")
    play.answer("say", "hold on")
    play.pick("loop")
    play.visit("cable-run", "hook")
    play.visit("lip", "offer")
    play.visit("weir", "sill")


def open_the_lids(play):
    while play.points < 30:
        play.visit("camp", "sit")
    play.visit("outer-lid", "look")
    play.visit("inner-lid", "lift")


def look_outside(play):
    play.visit("thin-place", "out")
    play.visit("small-blue")
    play.visit("watcher-seen", "pluck")
    play.visit("sunward")
    play.visit("cord")


def skip_to_the_pupil(play):
    learn_from_maud(play)
    stage(play, who="party", projection=30, travel="pupil", set=["struck", "unburdened"], clue="earth")
    open_the_lids(play)


def leave_the_body(play, face):
    play.open("seat")
    play.dice = Loaded(face)
    play.pick("go")
    return next(
        event.attempt
        for event in reversed(play.events)
        if isinstance(event, Checked) and event.attempt.difficulty_name == "Epic"
    )


@pytest.mark.parametrize(
    ("places", "cross"), [(ONE_RING, cross_one_ring), (OTHER_RING, cross_the_other_ring)]
)
def test_an_agent_with_no_projection_escapes_by_way_of_every_sector(begin, places, cross):
    play = begin(SOLDIER, places=places)
    assert play.points == 0
    learn_from_maud(play)
    play.visit("maud-drawer", "beginner")
    cross(play)
    open_the_lids(play)
    helps = dict(leave_the_body(play, 20).modifiers)
    assert play.ending == "earth"
    assert play.state.remembered.keys() == {"drawers", *places[:5], "pupil"}
    assert {"seen night-side", "seen hunger"} <= play.state.marks.keys()
    assert not {"Still on the books", "Your worst day"} & helps.keys()
    assert any("correct" in text or "That is right" in text for text in play.told("story"))


def test_hurrying_makes_the_last_check_harder_and_breaking_the_glass_leaves_no_heir(begin):
    play = begin(SCHOLAR)
    learn_from_maud(play)
    play.visit("sleeper-boy", "take")
    play.visit("drain", "ladder")
    fill_up(play, "spout")
    play.visit("pool", "float")
    play.visit("sluice", "look")
    play.visit("spillway", "raft")
    play.visit("saturn", "names")
    play.visit("gantry", "scout")
    play.visit("edge", "out")
    play.visit("cable", "climb")
    open_the_lids(play)
    look_outside(play)
    play.visit("glass-bolts", "bolts")
    helps = dict(leave_the_body(play, 20).modifiers)
    assert play.ending == "no-heir"
    assert (helps["Still on the books"], helps["Your worst day"], helps["The boy's thirst"]) == (-3, -2, -1)
    assert "every tap" in fates(play)["Teo"]


CALLINGS = {
    SOLDIER: ("last-door", "prop", "worn-through"),
    SCHOLAR: ("proof", "prove", "erratum"),
    TALKER: ("naming", "name", "someone-else"),
    PROJECTOR: ("station", "take", "someone-comes"),
}


@pytest.mark.parametrize("build", CALLINGS)
def test_each_build_has_an_ending_that_the_others_are_not_shown(begin, build):
    play, (thing, choice, ending) = begin(build), CALLINGS[build]
    skip_to_the_pupil(play)
    shown = {own for own, _, _ in CALLINGS.values() if holds(play.state, play.state.script.things[own].when)}
    assert shown == {thing}
    if build == PROJECTOR:
        play.visit("thin-place", "out")
    play.visit(thing, choice)
    if build == PROJECTOR:
        play.visit("cord")
    leave_the_body(play, 20)
    assert play.ending == ending


@pytest.mark.parametrize(
    ("build", "place", "road", "choice", "onward"),
    [
        (PROJECTOR, "rain", "slack", "reel", "patterns"),
        (SCHOLAR, "street", "unlisted-door", "prove", "orrery"),
        (SOLDIER, "window", "hull-hatch", "over", "exchange"),
        (TALKER, "index", "its-way", "guest", "trough"),
    ],
)
def test_each_build_has_a_road_of_its_own(begin, build, place, road, choice, onward):
    play = begin(build, places=OTHER_RING)
    learn_from_maud(play)
    stage(play, travel=place)
    play.visit(road, choice)
    assert play.state.place_id == onward


def test_a_party_of_four_leaves_together(begin):
    play = begin(SCHOLAR, SOLDIER, TALKER, PROJECTOR)
    skip_to_the_pupil(play)
    assert dict(leave_the_body(play, 20).modifiers)["Carrying the others"] < 0
    assert (play.ending, len(play.state.party)) == ("earth", 4)
    assert len(set(fates(play).values())) == len(fates(play)) > 4


def test_one_who_kept_ahead_of_the_watcher_gets_a_second_try_and_wakes_the_sleepers(begin):
    play = begin(SCHOLAR)
    play.visit("sleeper-boy", "hair", "tap")
    skip_to_the_pupil(play)
    play.visit("dream-line", "hold")
    leave_the_body(play, 2)
    assert play.scene == "fallen"
    play.leave()
    helps = dict(leave_the_body(play, 20).modifiers)
    assert helps["Eight billion"] == -4
    assert play.ending == "reveille"


def test_failing_with_no_body_to_come_back_to_ends_among_the_rings(begin):
    play = begin(SCHOLAR)
    skip_to_the_pupil(play)
    play.visit("glass-bolts", "bolts")
    leave_the_body(play, 1)
    assert play.ending == "adrift"


def test_the_watcher_takes_the_body_of_one_who_lingers(begin):
    play = begin(SOLDIER, echo="barefoot", bedfellow="false", hunger="gift")
    learn_from_maud(play)
    play.visit("drain", "ladder")
    play.dice = Loaded(2)
    play.stance(sneaking=True)
    while not play.ending:
        fill_up(play, "spout")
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
    play = begin(SOLDIER, cup="refuse", turned="fight")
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
    play = begin(SCHOLAR)
    learn_from_maud(play)
    stage(play, travel="index")
    play.open("entry")
    while not play.ending:
        play.answer("say", "no")
    assert play.ending == "madness"
    assert [event.cause for event in play.events if isinstance(event, AgentLost)] == ["The lectern"]


def test_one_who_goes_mad_is_met_again_and_remembers_being_looked_for(begin):
    play = begin(SOLDIER, TALKER, **{"another-drawer": "march"})
    learn_from_maud(play)
    name = play.state.name(play.state.leader)
    stage(play, strain=50)
    assert play.scene == "wandered-off"
    play.pick("search")
    assert len(play.state.party) == 1
    while play.scene != "lodger":
        play.send(orders.Choose(choice=play.offered[0]) if play.scene else orders.Wait())
    told = " ".join(play.told("story"))
    assert f"{name} is sitting on the deck" in told
    assert "I heard you calling" in told


@pytest.mark.parametrize(("mercy", "fate"), [("truth", "looking at chins"), ("lie", "does its hair")])
def test_ruta_comes_back_twice_and_ends_as_she_was_treated(begin, mercy, fate):
    play = begin(SCHOLAR)
    play.visit("ruta", "promise")
    learn_from_maud(play)
    stage(play, travel="index", projection=30, set=["struck", "unburdened"], clue="earth")
    play.visit("ruta-again", mercy)
    stage(play, travel="pupil")
    play.visit("ruta-last", *["carry"] * (mercy == "truth"))
    open_the_lids(play)
    leave_the_body(play, 20)
    assert fate in fates(play)["Ruta Kalnins"]


@pytest.mark.parametrize(("places", "mind"), [(ONE_RING, "dreamer plant"), (OTHER_RING, "ferryman sway")])
def test_the_psychosphere_goes_down_to_maud_and_a_living_mind(begin, places, mind):
    play = begin(PROJECTOR, places=places)
    learn_from_maud(play)
    stage(play, travel="window")
    play.visit("thin-place", "out")
    play.visit("sunward")
    assert play.state.place_id == places[-2]
    play.visit("earthward")
    play.visit("maud", "teach")
    play.visit(*mind.split())
    assert play.state.variables["light-on"]


def test_only_the_one_whose_worst_day_it_is_can_face_it(begin):
    play = begin(SCHOLAR, SOLDIER)
    learn_from_maud(play)
    stage(play, travel="street")
    play.open("worst-day")
    scholar, soldier = play.state.party
    takers = {offer.choice.id: offer.agents for offer in story.offers(play.state)}
    assert (takers["stay"], takers["carry"], takers["together"]) == ((scholar,), (scholar,), (soldier,))


def test_bringing_twenty_points_does_not_draw_the_watcher(begin):
    play = begin(PROJECTOR)
    learn_from_maud(play)
    assert play.points > 20
    assert play.state.variables["watcher"] == 0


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
    sheet, adventure = misfit(ring.rules), dealt(ring, ONE_RING)
    play = Trek(adventure, [sheet], 1, HABITS | {"bedfellow": "false"})
    survivor = Recruit(id="survivor", sheet=sheet, health=10, sanity=20)
    play.game = AdventureGame.start(Briefing(adventure=adventure, party=(survivor,)), 1)
    play.pick("wounds")
    play.pick("still")
    learn_from_maud(play)
    play.visit("maud-drawer", "beginner")
    cross_one_ring(play)
    open_the_lids(play)
    play.visit("castoffs", "thanks")
    look_outside(play)
    assert leave_the_body(play, 20).odds.passing > 0.3
    assert play.ending == "earth"


def test_the_seed_changes_the_last_word_and_every_sector(ring):
    briefing = Briefing(adventure=ring, party=(Recruit(id="one", sheet=ring.rules.builds[SOLDIER]),))
    secrets = [AdventureGame.start(briefing, seed).state.secrets for seed in range(8)]
    assert len({each["last"] for each in secrets}) > 2
    assert all(len({each[sector] for each in secrets}) == 2 for sector in SECTORS)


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


def test_every_failure_and_every_triumph_is_written(ring):
    tested = [outcome for outcome in tables(ring, Outcome) if outcome.check]
    assert all(any(part.text or part.ending for part in each.failure.parts()) for each in tested)
    assert all(each.extraordinary.text for each in tested)


def test_no_creature_offers_only_a_fight(ring):
    assert all(creature.meet for creature in ring.script.creatures.values())


def test_each_history_has_its_own_passage(ring):
    for scene, part in (("worst-day", "trauma"), ("mould", "trauma"), ("silence", "belief")):
        assert len(ring.script.scenes[scene].first_of) == len(ring.rules.history[part])


def test_every_role_is_asked_for(ring):
    assert {role for each in tables(ring, StoryCondition) for role in each.role} == set(ring.rules.roles)
