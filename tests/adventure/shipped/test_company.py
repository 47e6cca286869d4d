"""Routes to every ending, and what the night's choices change. The dice are loaded."""

import pytest

from game.adventure.content.adventure import Adventure
from game.adventure.content.outcome import Outcome
from game.adventure.content.sheet import Recruit
from game.adventure.content.story import Deck
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.setup import Briefing
from game.adventure.rules import outcomes
from game.adventure.rules.game_master import Occasion
from tests.adventure.shipped.trek import Loaded, Trek

SOLDIER, SCHOLAR, TALKER = "field-operative", "occult-strategist", "silver-tongued-master"
HABITS = {
    "briefing": "tried",
    "challenge": "bluff",
    "second": "thank",
    "flush": "air",
    "reflection": "still",
    "other-sable": "ring",
    "sable-chosen": "go",
    "likeness": "floor",
    "hosting": "room",
    "two-voices": "ask",
    "windscreen": "keep",
    "fork": "causeway",
    "pursuit": "go",
    "alongside": "swerve",
    "salt-train": "gap",
    "searchlight": "dust",
    "works-road": "round",
    "telephone": "fond",
    "clear": "go",
    "early": "wrong",
    "hitch-hiker": "watch",
    "head-count": "feel",
    "signs": "read",
    "lid": "story",
    "bridge": "dark",
    "airstrip": "sign",
}


@pytest.fixture(scope="module")
def company(library):
    return library.catalog.adventure("company")


@pytest.fixture
def begin(company):
    def begin(*builds, trap="roof", remembered=None):
        script = company.script
        picked = {"trap": trap, "bad-road": "pan", "bedtime": "owl"}
        secrets = {key: {option: script.secrets[key][option]} for key, option in picked.items()}
        decks = {key: Deck(cards=deck.cards, draw=len(deck.cards)) for key, deck in script.decks.items()}
        script = script.model_copy(update={"secrets": secrets, "decks": decks})
        adventure = Adventure(script=script, rules=company.rules, maps=company.maps)
        sheets = [company.rules.builds[each] for each in builds]
        play = Trek(adventure, sheets, 1, dict(HABITS), Loaded(20))
        if remembered:
            party = tuple(Recruit(id=f"agent-{index}", sheet=sheet) for index, sheet in enumerate(sheets))
            play.game = AdventureGame.start(
                Briefing(adventure=adventure, party=party, variables=remembered), 1
            )
        return play

    return begin


def stage(play, **parts):
    outcome = Outcome.model_validate(parts)
    play.game.carry_out(lambda gm: outcomes.happen(gm, outcome, Occasion(gm.state.leader)))


def count(play, name):
    return play.state.variables.get(name, 0)


def story_of(play):
    return " ".join(play.told("story"))


def by_the_front(play):
    play.visit("locker", "black")
    play.visit("track")
    play.visit("front-door", "grieve")


def by_the_dock(play):
    play.visit("locker", "overalls")
    play.visit("track")
    play.visit("dock", "docket")


def by_the_roof(play):
    play.visit("track")
    play.visit("ladder", "rope")


def by_the_culvert(play):
    play.visit("track")
    play.visit("outfall", "pliers")


def catch(play, how, shutter="relay"):
    play.visit("shutter", shutter)
    play.habits["flask"] = how
    play.visit("likeness")
    play.visit("tank-out")


def drive(play, how="drive"):
    play.visit("goods-lift")
    play.visit("getaway", how)


def drive_until(play, scene):
    choice = play.habits.pop(scene)
    drive(play)
    assert play.scene == scene
    play.habits[scene] = choice


def with_the_flask(begin):
    play = begin(SOLDIER, trap="dock")
    by_the_roof(play)
    catch(play, "scoop")
    return play


def test_the_soldier_goes_by_the_roof_and_puts_it_in_by_hand(begin):
    play = with_the_flask(begin)
    play.habits["lid"] = "hand"
    drive(play)
    assert play.ending == "contained"
    assert "No light, no reflection" in story_of(play)


def test_the_talker_goes_by_the_front_and_has_its_father_put_it_to_bed(begin):
    play = begin(TALKER)
    by_the_front(play)
    play.visit("dunphy", "len")
    play.visit("lift", "pass")
    play.visit("veit", "grief")
    catch(play, "father", "veit")
    drive(play)
    assert play.ending == "goodnight"
    assert (count(play, "veit"), count(play, "ada")) == (2, 1)


def test_the_scholar_goes_by_the_dock_and_shows_sable_the_thirteenth(begin):
    play = begin(SCHOLAR)
    by_the_dock(play)
    play.visit("monitors", "count")
    play.visit("sable", "count")
    play.visit("service-lift", "pass")
    catch(play, "seal")
    play.habits["fork"] = "known"
    drive(play)
    assert (play.ending, count(play, "sable")) == ("thirteen", 2)


def test_whoever_carries_it_out_by_the_eyes_is_scarred_and_copied(begin):
    play = begin(SCHOLAR)
    by_the_culvert(play)
    play.visit("fenn", "debrief")
    play.visit("sump")
    catch(play, "host")
    drive(play)
    assert (play.ending, count(play, "copied")) == ("passenger", 1)
    assert any("Terror of mirrors" in note for note in play.told("note"))


def test_a_failure_on_the_bridge_delivers_the_flask_and_a_copy(begin):
    play = with_the_flask(begin)
    drive_until(play, "bridge")
    play.dice = Loaded(1)
    play.pick("dark")
    play.pick("sign")
    assert (play.ending, count(play, "stowaway")) == ("one-of-us", 1)


@pytest.mark.parametrize(("scene", "ending"), [("pursuit", "repossessed"), ("clear", "objects-in-mirror")])
def test_either_chase_can_be_lost_alive(begin, scene, ending):
    play = with_the_flask(begin)
    drive_until(play, scene)
    play.dice = Loaded(1)
    while not play.ending:
        play.pick(play.habits.get(play.scene) or play.offered[0])
    assert play.ending == ending


def test_the_axe_ends_it_in_splinters(begin):
    play = begin(SOLDIER, trap="dock")
    by_the_roof(play)
    play.visit("shutter", "tape")
    play.visit("axe", "smash")
    assert (play.ending, count(play, "likeness-broken")) == ("seven-years", 1)


@pytest.mark.parametrize(
    ("mishap", "ending"), [({"hours": 8}, "day-shift"), ({"harm": 99}, "death"), ({"strain": 99}, "madness")]
)
def test_the_clock_the_body_and_the_mind_each_end_it(begin, mishap, ending):
    play = begin(TALKER)
    by_the_front(play)
    stage(play, **mishap)
    assert play.ending == ending


def test_a_lockdown_can_be_escaped_only_once(begin):
    play = begin(TALKER)
    by_the_front(play)
    stage(play, add={"alarm": 10})
    play.pick("order")
    assert not play.ending
    stage(play, add={"alarm": 10})
    assert play.ending == "keepsake"


@pytest.mark.parametrize(
    ("trap", "way"),
    [("front", by_the_front), ("dock", by_the_dock), ("roof", by_the_roof), ("culvert", by_the_culvert)],
)
def test_each_way_in_costs_more_on_the_night_that_it_is_the_trap(begin, trap, way):
    def cost(trap):
        play = begin(SOLDIER, trap=trap)
        way(play)
        return count(play, "alarm") + count(play, "learned")

    assert cost(trap) > cost("dock" if trap == "front" else "front")


@pytest.mark.parametrize("how", ["wait", "leave"])
def test_whoever_holds_the_handle_is_waited_for_or_scarred(begin, how):
    play = begin(SOLDIER, TALKER, trap="dock")
    by_the_roof(play)
    play.visit("handle")
    play.send(orders.Part(agents=(play.state.party[1],)))
    catch(play, "scoop", "held")
    assert "It's got my coat on" in story_of(play)
    drive(play, how)
    assert play.game.outcome.won
    assert any("Left behind" in note for note in play.told("note")) == (how == "leave")


def test_a_driver_left_at_the_van_is_a_head_start(begin):
    play = begin(SOLDIER, TALKER, trap="dock")
    play.visit("track")
    play.visit("parked-van")
    play.send(orders.Part(agents=(play.state.party[1],)))
    play.visit("ladder", "rope")
    catch(play, "scoop")
    play.visit("goods-lift")
    play.open("getaway")
    assert play.offered == ["running"]
    before = count(play, "start")
    play.pick("running")
    assert len(play.state.party) == 2
    assert count(play, "start") >= before + 2


def test_a_failure_at_the_ministry_brings_its_people_back_and_starts_the_night_worse(begin):
    past = {"ministry-failed": 1, "culprit": 3, "culprit-fate": 5, "wronged": 5, "quill": 3}
    play = begin(TALKER, remembered=past)
    assert (count(play, "alarm"), count(play, "learned")) == (2, 2)
    play.visit("cabin-nine", "sorry")
    assert play.journal("trap") == "Tonight the trap is the roof."
    by_the_front(play)
    play.visit("reception", "wrong-hand")
    play.visit("official", "doubt")
    assert all(name in story_of(play) for name in ("Jasper Lisle", "Edda Quill", "Tobias Pell"))
