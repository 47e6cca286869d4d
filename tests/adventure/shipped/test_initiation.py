import re

import pytest

from game.adventure.content.references import walk
from game.adventure.content.story import Choice, Scene
from game.adventure.model.events import FightChanged
from game.core.dice import SeededDice
from tests.adventure.shipped.walkthrough import Walkthrough

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"
EAST, WEST = 0, 180


@pytest.fixture(scope="module")
def initiation(library):
    return library.catalog.adventure("initiation")


@pytest.fixture
def begin(initiation):
    def begin(*builds, seed=1, dice=None):
        sheets = [initiation.rules.builds[each] if isinstance(each, str) else each for each in builds]
        play = Walkthrough(initiation, sheets, seed, dice)
        play.choose("ways", "study", "go")
        play.use("van")
        return play

    return begin


class EveryD20Shows:
    def __init__(self, face):
        self._face = face
        self._others = SeededDice(1, 0)

    def roll(self, sides, purpose):
        return self._face if sides == 20 else self._others.roll(sides, purpose)


def fought(play):
    return any(isinstance(event, FightChanged) for event in play.events)


def pass_the_cloakroom(play, shadow):
    play.use("iron-door")
    play.choose("tickets")
    play.choose(shadow)
    play.use("iron-door")


def say_the_word(play):
    play.answer("answer", re.search("“(.*)”", play.journal("word"))[1].upper())


def talk_into_the_house(play):
    play.use("okafor")
    play.choose("confide")
    play.use("gate")
    play.choose("card")
    play.use("front-door")
    play.choose("card")


def talk_to_sallow(play):
    talk_into_the_house(play)
    play.use("aldous")
    play.choose("names", "charm")
    play.use("cook")
    play.choose("promise")
    pass_the_cloakroom(play, "take")
    say_the_word(play)
    play.use("stairs-down")
    play.stance(lamp=True)
    play.use("nell")
    play.choose("ice")
    play.use("sallow")


def by_talk(play):
    talk_to_sallow(play)
    play.choose("miriam", "names", "lie", "wearer", "pass")
    if play.scene == "coat":
        play.choose("tear")
    play.choose("out")
    play.choose("return")


def by_stealth(play):
    play.use("railing")
    play.choose("cut")
    play.stance(sneaking=True)
    play.walk((3, 10))
    play.search()
    play.walk((4, 4))
    play.wait_for("guard", lambda at: at.facing == EAST)
    play.use("window")
    play.choose("slip")
    play.use("pattern-book")
    play.choose("translate")
    play.walk((4, 10))
    play.wait_for("warden", lambda at: at.facing == EAST and 6 < at.tile[0] < 12)
    play.use("laptop")
    play.choose("hack")
    play.use("desk")
    play.walk((4, 4))
    play.wait_for("warden", lambda at: at.facing == EAST and 6 < at.tile[0] < 12)
    pass_the_cloakroom(play, "leave")
    say_the_word(play)
    play.use("stairs-down")
    play.stance(lamp=True)
    play.walk((3, 7))
    play.stance(lamp=False)
    play.search()
    play.walk((7, 4))
    play.wait_for("cultist", lambda at: at.tile[1] > 1 or (at.facing == EAST and 8 < at.tile[0] < 12))
    play.walk((9, 3))
    play.wait_for("cultist", lambda at: at.tile[1] > 1 or (at.facing == WEST and at.tile[0] < 9))
    play.walk((15, 2), (16, 3))
    play.use("coat")
    play.choose("unsay", "project", "believe", "unpick", "tear")
    play.choose("out")
    play.choose("arrest")


def force_the_front_door(play):
    play.use("gate")
    play.choose("force")
    play.use("front-door")
    play.choose("fight")
    play.use("front-door")


def by_force(play):
    force_the_front_door(play)
    play.walk((12, 4))
    if play.scene == "challenge":
        play.choose("fight")
    pass_the_cloakroom(play, "leave")
    play.choose("bomb")
    play.use("stairs-down")
    play.stance(lamp=True)
    play.use("sallow")
    play.choose("attack")
    play.stand_ground()
    play.choose("stand")
    play.stand_ground()
    play.choose("out")
    play.choose("release")


def test_talk_wins_without_a_fight(begin):
    play = begin(TALKER)
    by_talk(play)
    assert play.ending == "weeping"
    assert not fought(play)
    assert "Nell drove again" in play.game.outcome.text
    assert "the friend who gave them your name" in play.game.outcome.text


def test_stealth_wins_without_being_seen(begin):
    play = begin(SCHOLAR, seed=3)
    by_stealth(play)
    assert play.ending == "weeping"
    assert not [note for note in play.told("note") if "noticed" in note]
    assert "seen sallow" not in play.state.marks


def test_force_wins_at_a_price(begin):
    play = begin(SOLDIER, seed=3)
    by_force(play)
    assert (play.ending, play.game.outcome.won) == ("clean-slate", True)
    assert play.state.health(play.state.leader).points < 50


def test_robes_from_the_kitchen_side_fool_the_household(begin):
    play = begin(TALKER, dice=EveryD20Shows(20))
    play.use("railing")
    play.choose("climb")
    play.stance(sneaking=True)
    play.walk((9, 9))
    play.wait_for("guard", lambda at: at.facing == EAST and 12 < at.tile[0] < 15)
    play.walk((11, 9), (18, 12), (23, 8))
    play.wait_for("guard", lambda at: at.facing == WEST and at.tile[0] < 15)
    play.walk((22, 4))
    play.use("kitchen-door")
    play.choose("knock")
    play.use("fuse-box")
    play.choose("pull")
    play.stance(sneaking=False)
    play.use("punch-bowl")
    play.choose("dose")
    pass_the_cloakroom(play, "take")
    play.choose("ask", "lever")
    play.use("stairs-down")
    play.stance(lamp=True)
    play.use("sallow")
    assert not fought(play)
    play.choose("pass")
    play.choose("burn")
    play.choose("stand")
    play.use("altar")
    play.choose("burn")
    play.choose("out")
    play.choose("return")
    assert play.ending == "clean-slate"
    assert "You saved one shadow" in play.game.outcome.text


def test_a_party_of_four_wins(begin):
    play = begin(TALKER, SCHOLAR, SOLDIER, SCHOLAR)
    by_talk(play)
    assert (play.ending, len(play.state.party)) == ("weeping", 4)


def test_an_agent_with_no_gear_who_fails_every_roll_still_wins(begin, initiation):
    play = begin(initiation.rules.builds[SOLDIER].model_copy(update={"gear": ()}), dice=EveryD20Shows(1))
    talk_to_sallow(play)
    play.choose("pass")
    play.choose("tear")
    play.choose("out")
    play.choose("keep")
    assert play.ending == "weeping"


def test_giving_up_the_shadow_loses(begin):
    play = begin(TALKER)
    talk_to_sallow(play)
    play.choose("yield")
    play.choose("submit")
    assert (play.ending, play.game.outcome.won) == ("lightened", False)


def test_dawdling_loses_at_midnight(begin):
    play = begin(SCHOLAR)
    for _ in range(35):
        play.search()
    assert not play.ending
    play.search()
    assert play.ending == "midnight"


def test_the_first_death_is_spared_and_the_second_is_not(begin):
    play = begin(TALKER)
    play.fights_back = False
    play.use("gate")
    play.choose("force")
    play.use("front-door")
    if play.scene:
        play.choose("fight")
    assert (play.state.place_id, play.ending) == ("cellar", None)
    play.use("sallow")
    if play.scene:
        play.choose("attack")
        play.stand_ground()
    assert play.ending == "death"


def test_wrong_answers_end_in_madness(begin):
    play = begin(TALKER)
    talk_into_the_house(play)
    pass_the_cloakroom(play, "leave")
    while not play.ending:
        play.answer("answer", "salmon")
    assert play.ending == "madness"


def test_the_riddle_changes_with_the_seed(begin, initiation):
    assert {begin(TALKER, seed=seed).state.secrets["word"] for seed in range(12)} == {
        *initiation.script.secrets["word"]
    }


def test_passages_are_short_and_every_check_has_a_written_failure(initiation):
    for where, table in walk(initiation.script):
        if isinstance(table, Scene):
            assert len(table.text.split()) <= 90, where
        if isinstance(table, Choice):
            assert len(table.label.split()) <= 8, where
            assert not table.is_tested or (table.success.text and table.failure.text), where
