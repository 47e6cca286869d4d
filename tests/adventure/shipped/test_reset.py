import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.events import FightChanged
from game.adventure.rules.conditions import unmet
from game.adventure.rules.game_master import Occasion
from game.adventure.rules.outcomes import happen
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled
from tests.adventure.shipped.trek import Loaded, Trek

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"
LUCKY, LUCKLESS = Loaded(20), Loaded(1)
FAILURES = "ministry-failed", "company-failed"
HABITS = {
    "gate": "hide",
    "supper": "watch",
    "sayle": "on",
    "jersey": "later",
    "cake": "share",
    "feet": "bear",
    "hymn": "mouth",
    "aunt": "errand",
    "scrounger": "down",
    "second": "swap",
}


@pytest.fixture(scope="module")
def reset(library):
    return library.catalog.adventure("reset")


@pytest.fixture(scope="module")
def simulation(library):
    return library.catalog.adventure("simulation")


def begin(adventure, *builds, memory=None):
    play = Trek(adventure, [adventure.rules.builds[each] for each in builds], 1, dict(HABITS), LUCKY)
    if memory:
        play.game = AdventureGame.start(play.state.briefing.model_copy(update={"variables": memory}), 1)
    return play


def find_sayle(adventure, *builds, memory=None):
    play = begin(adventure, *builds, memory=memory)
    play.pick("go")
    for _ in builds:
        play.pick("kitchen-hand")
    play.visit("to-dormitory")
    play.visit("sayle")
    return play


def tie_the_line(play):
    for way in ("push", "bottle"):
        if play.points < 15:
            play.visit("cot", way)
    play.visit("cot", "go")
    play.visit("to-rafters")
    play.visit("gap", "throw")
    play.send(orders.Wake())


def take_the_minute(play):
    play.visit("dormitory-out")
    play.visit("to-tower")
    play.visit("loft-door")
    play.visit("clock", "file")
    play.visit("tower-out")


def two_flaws(adventure, build, memory=None):
    play = find_sayle(adventure, build, memory=memory)
    tie_the_line(play)
    take_the_minute(play)
    play.visit("to-refectory")
    return play


def say_the_amen(play, *choices):
    play.open("own-place")
    play.pick("sit")
    while play.scene != "last-page":
        play.send(orders.Leave() if play.scene else orders.Wait())
    for choice in choices:
        play.pick(choice)


def name_the_boy(play):
    play.open("wren")
    play.pick("slate")
    play.answer("name", filled(play.state, "{boy.name}"))


@pytest.mark.parametrize(
    ("build", "way", "ending"),
    [(SOLDIER, "table", "flesh"), (SCHOLAR, "mouth", "mouth"), (TALKER, "kill", "silence")],
)
def test_each_build_wins_alone_in_both_worlds_without_a_fight(reset, build, way, ending):
    play = two_flaws(reset, build)
    say_the_amen(play, "ear", way)
    assert (play.ending, play.game.outcome.won) == (ending, True)
    assert play.state.memory["flaw-line"] == play.state.memory["flaw-minute"] == 1
    assert not any(isinstance(event, FightChanged) for event in play.events)


def test_the_boy_can_say_his_own_name(reset):
    play = two_flaws(reset, TALKER)
    name_the_boy(play)
    say_the_amen(play, "stand", "name")
    assert (play.ending, play.state.memory["wren"]) == ("own-name", 2)


def test_ansa_can_be_turned_and_the_boy_is_lost_unless_written_in(reset):
    play = two_flaws(reset, TALKER)
    play.visit("pegs", "mourner")
    play.visit("ansa", "grieve", "davy")
    say_the_amen(play, "stand", "ansa")
    assert (play.ending, play.state.memory["ansa"], play.state.memory["wren"]) == ("grace", 2, 3)


@pytest.mark.parametrize(("choices", "ending"), [(("amen",), "perfect"), (("ear", "table"), "no-door")])
def test_the_night_is_lost_with_too_few_flaws(reset, choices, ending):
    play = find_sayle(reset, SOLDIER)
    tie_the_line(play)
    play.visit("dormitory-out")
    play.visit("to-refectory")
    say_the_amen(play, *choices)
    assert (play.ending, play.state.memory["reset-failed"]) == (ending, 1)


def test_each_failed_operation_makes_the_word_harder_to_spoil(reset):
    def odds(*failures):
        play = two_flaws(reset, SOLDIER, dict.fromkeys(failures, 1))
        say_the_amen(play, "stand")
        (table,) = (each for each in reset.script.scenes["word"].choices if each.id == "table")
        return attempt(play.state, play.state.leader, table.check).odds.passing

    assert odds() > odds("ministry-failed") > odds("company-failed") == odds(*FAILURES)


def test_the_word_can_be_tried_for_twice_and_no_more(reset):
    play = two_flaws(reset, SOLDIER)
    say_the_amen(play, "ear")
    play.dice = LUCKLESS
    play.pick("fire")
    assert play.scene == "word"
    play.pick("table")
    assert play.ending == "perfect"


def test_kindness_can_end_the_night(reset):
    play = begin(reset, TALKER, memory={"belonging": 6})
    for choice in ("go", "mourner"):
        play.pick(choice)
    play.habits = {"gate": "declare", "home": "stay"}
    play.visit("to-refectory")
    assert play.ending == "place-laid"


def test_the_worried_put_you_to_bed_once_and_then_for_good(reset):
    play = find_sayle(reset, SOLDIER, memory={"concern": 7})
    play.dice = LUCKLESS
    play.habits |= {"put-to-bed": "wriggle", "jersey": "later", "cake": "share"}
    play.visit("nursery-door", "muffle")
    assert not play.ending and any("It takes six of them" in text for text in play.told("story"))
    play.visit("dormitory-out")
    play.visit("to-refectory")
    assert play.ending == "early-night"


@pytest.mark.parametrize(
    ("frailty", "way", "ending"), [("health", "drown", "death"), ("sanity", "push", "madness")]
)
def test_the_way_up_has_a_price_that_the_frail_cannot_pay(reset, frailty, way, ending):
    play = begin(reset, SOLDIER)
    briefing = play.state.briefing
    frail = briefing.party[0].model_copy(update={frailty: 1})
    play.game = AdventureGame.start(briefing.model_copy(update={"party": (frail,)}), 1)
    for choice in ("go", "nurse"):
        play.pick(choice)
    play.habits["gate"] = "declare"
    play.visit("to-dormitory")
    play.visit("sayle")
    play.dice = LUCKLESS
    play.visit("cot", way)
    assert play.ending == ending


def test_one_agent_can_go_up_while_another_stays_by_the_cot(reset):
    play = find_sayle(reset, SCHOLAR, SOLDIER)
    play.visit("cot", "go-alone")
    assert (play.state.place_id, len(play.state.party), len(play.state.groups)) == ("table", 1, 1)


def test_saving_everyone_would_take_longer_than_the_night(reset):
    choices = [choice for scene in reset.script.scenes.values() for choice in scene.choices]
    assert (
        sum(choice.minutes for choice in choices if choice.remember and "flaws" not in choice.add) > 13 * 60
    )


def test_the_simulation_reads_all_that_the_last_night_remembers(reset, simulation):
    remembered = {key for _, table in walk(reset.script) for key in getattr(table, "remember", ())}
    asked = {
        key
        for _, table in walk(simulation.script)
        if isinstance(table, StoryCondition)
        for key in (*table.flag, *table.at_least)
    }
    assert remembered <= asked & set(simulation.script.variables)


@pytest.mark.parametrize("is_kept", [0, 1])
def test_what_the_likeness_was_shown_is_under_the_pillow(simulation, is_kept):
    play = begin(simulation, SCHOLAR, memory={"last-night": 1, "kept-gun": is_kept, "kept-knack": is_kept})
    before = play.points
    while play.scene:
        play.pick(play.offered[-1])
    assert any("pistol" in text for text in play.told("story")) == bool(is_kept)
    assert play.points - before == 5 * is_kept


def test_a_player_is_told_when_the_clock_is_what_bars_a_choice(reset):
    play = find_sayle(reset, SOLDIER)
    needs = {
        scene: next(each.needs for each in reset.script.scenes[scene].choices if each.id == choice)
        for scene, choice in (("dot", "drive"), ("sable", "salt"))
    }
    assert unmet(play.state, needs["dot"], play.state.leader) == "Only between 22:00 and 01:00."
    assert unmet(play.state, needs["sable"], play.state.leader) is None
    play.game.carry_out(lambda gm: happen(gm, Outcome(hours=12), Occasion(gm.state.leader)))
    assert unmet(play.state, needs["sable"], play.state.leader) == "There is no longer time."
