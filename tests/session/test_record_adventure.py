"""What a finished adventure does to the roster."""

import pytest

from game.adventure.content.sheet import Recruit
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.recovery import rest, treat
from game.adventure.roster.sheet_odds import check_odds, sneak_odds, usual_check
from game.adventure.rules import outcomes, sanity
from game.adventure.rules.creature_perception import sneak_attempt
from game.adventure.rules.party import lose
from game.adventure.rules.roll_modifiers import attempt
from game.core.dice import ScriptedDice
from game.core.errors import OrtusError
from game.session.record_adventure import (
    admit_patients,
    record_ending,
    record_session_ending,
    survivors,
    what_will_not_count,
)
from game.storage.agents import agents_folder, list_agents, save_agent
from tests.adventure.rules.kit import A, B, play, recruit, standard_rules

RULES = standard_rules()
READY_MADE = Recruit(id="field-operative", sheet=RULES.builds["field-operative"])
SURVIVOR = (
    "Bo is rested and ready. Bo has a scar, “Survivor”: Bo was near enough to touch when Ada died, "
    "and has been over the distance many times. (Test: Here; A dog)"
)


def agent_record(name="Ada", *, mental_defense=0, **state):
    sheet = recruit(name, mental_defense=mental_defense).sheet
    return AgentRecord(**{"id": f"agent-{name}", "sheet": sheet, "health": 50, "sanity": 50} | state)


def enlist(name="Ada", **state):
    save_agent(made := agent_record(name, **state))
    return made.recruit


def on_file(name="Ada"):
    return next(
        each.agent_record
        for each in list_agents()
        if each.agent_record and each.agent_record.sheet.name == name
    )


def files():
    return {path.name: path.read_bytes() for path in agents_folder().iterdir()}


def finished(*party, lose_sanity=0, fate=None, toml="", ending="win"):
    """What happens, happens to the first of the party."""

    def happen(gm):
        sanity.lose_sanity(gm, A, lose_sanity, "A shade")
        if fate:
            lose(gm, A, fate, "A dog")
        if gm.state.party:
            outcomes.finish(gm, ending)

    game = play(party=party, toml=toml)
    game.do(happen)
    return game


@pytest.mark.parametrize(
    ("fate", "status", "line"),
    [("death", "dead", "Ada is dead (A dog)."), ("madness", "mad", "Ada is lost to madness (A dog).")],
)
def test_the_lost_stay_lost_and_the_rest_come_home(fate, status, line):
    game = finished(enlist(), enlist("Bo"), fate=fate)
    assert record_ending(game, "g") == [line, SURVIVOR if fate == "death" else "Bo is rested and ready."]
    assert (on_file().status, on_file("Bo").status) == (status, "ready")
    assert [(entry.adventure, entry.ending, entry.note) for entry in on_file().record] == [
        ("Test", "win", line)
    ]


def test_an_old_save_says_what_will_not_count():
    party = enlist(), enlist("Bo")
    old_save = play(party=party)
    assert what_will_not_count(old_save, "s") == []
    record_session_ending(finished(*party, fate="death"), "s")
    dead = "Ada is dead in the roster, and nothing that happens here will change that."
    assert what_will_not_count(old_save, "another") == [dead]
    assert what_will_not_count(old_save, "s") == [
        "This adventure has ended once already, and the roster keeps that ending.",
        dead,
    ]


def test_under_ten_sanity_needs_the_base():
    assert record_ending(finished(enlist(), lose_sanity=41), "g") == [
        "Ada must go to the base for treatment."
    ]
    assert (on_file().status, on_file().sanity) == ("needs treatment", 9)


def test_ten_sanity_needs_only_rest():
    record_ending(finished(enlist(), lose_sanity=40), "g")
    assert on_file().status == "ready"
    assert 12 <= on_file().sanity <= 22


@pytest.mark.parametrize(("before", "after"), [(20, 27), (45, 50)])
def test_rest_heals_every_wound_and_two_dice_of_sanity(before, after):
    rested, line = rest(agent_record(health=3, sanity=before), RULES, ScriptedDice([3, 4]))
    assert (rested.health, rested.sanity) == (50, after)
    assert line == f"Ada rests, and sanity rises from {before} to {after}."


@pytest.mark.parametrize(
    ("defense", "faces", "status", "points", "scars"),
    [
        (0, [11, 1, 2], "ready", 35, ("crises",)),
        (5, [1, 10, 1], "ready", 35, ("fear-of-the-dark",)),
        (4, [10, 10, 1], "in treatment", 6, ()),
        (0, [10, 10, 2, 2, 3], "ready", 35, ("no-more-cults", "lost-time")),
        (0, [10, 10, 3], "retired", 6, ()),
    ],
)
def test_each_way_that_treatment_ends(defense, faces, status, points, scars):
    dice = ScriptedDice(faces)
    after, _ = treat(agent_record(status="in treatment", sanity=6, mental_defense=defense), RULES, dice)
    assert (after.status, after.sanity, after.scars, dice.left) == (status, points, scars, 0)


def test_an_old_after_effect_weighs_on_treatment_and_no_scar_comes_twice():
    scars = (*RULES.sanity.scars, *RULES.sanity.after_effects)
    patient = agent_record(status="in treatment", sanity=6, mental_defense=5, scars=scars)
    assert treat(patient, RULES, ScriptedDice([10, 10, 2]))[0].status == "retired"
    back, _ = treat(patient, RULES, ScriptedDice([11, 1]))
    assert (back.status, back.scars) == ("ready", scars)


def test_a_lone_agent_is_treated_while_a_ready_made_one_plays():
    record_ending(finished(enlist(mental_defense=10), lose_sanity=45), "first")
    for number in range(5):
        admit_patients([READY_MADE])
        if on_file().status == "in treatment":
            lines = record_ending(finished(READY_MADE), f"game {number}")
    assert (on_file().status, on_file().sanity, len(on_file().scars)) == ("ready", 35, 1)
    assert lines[0].startswith("Ada is out of treatment, stable but shaken")
    assert (len(list_agents()), on_file().adventures) == (1, 1)


def test_treatment_is_not_the_same_roll_every_time():
    for number in range(30):
        enlist(f"Patient {number}", status="in treatment", sanity=5)
    record_ending(finished(READY_MADE), "g")
    assert {each.agent_record.status for each in list_agents()} == {"ready", "in treatment", "retired"}


def test_neither_an_episode_nor_the_end_of_an_old_game_is_a_whole_treatment():
    enlist(status="needs treatment", sanity=6)
    assert record_ending(finished(READY_MADE), "old") == ["Ada begins treatment at the base."]
    assert record_ending(finished(READY_MADE, toml="episode = true"), "battle") == []
    assert (on_file().status, on_file().sanity) == ("in treatment", 6)


def test_a_patient_who_goes_straight_on_is_not_admitted():
    admit_patients([enlist(status="needs treatment", sanity=6)])
    assert on_file().status == "needs treatment"


def test_a_reloaded_ending_changes_nothing_and_says_the_same():
    enlist("Bo", status="in treatment", sanity=6)
    enlist("Cy", sanity=20)
    game = finished(enlist(), lose_sanity=30)
    lines, before = record_ending(game, "g"), files()
    assert len(lines) == 3
    assert (record_ending(game, "g"), files()) == (lines, before)


def test_a_reloaded_ending_does_not_treat_someone_who_fell_ill_later():
    record_ending(game := finished(READY_MADE), "g")
    enlist(status="in treatment", sanity=6)
    assert (record_ending(game, "g"), on_file().record) == ([], ())


def test_playing_the_same_game_to_a_better_end_brings_nobody_back():
    party = enlist(), enlist("Bo")
    record_ending(finished(*party, fate="death"), "g")
    assert record_ending(finished(*party), "g") == [
        "The roster keeps this adventure as it first ended.",
        "Ada is dead (A dog).",
        SURVIVOR,
    ]
    assert on_file().status == "dead"


def test_finishing_an_old_save_does_not_raise_the_dead():
    old = finished(ada := enlist())
    record_ending(finished(ada, fate="death"), "later")
    assert record_ending(old, "old") == ["Ada is already dead in the roster, and stays so."]
    assert (on_file().status, len(on_file().record)) == ("dead", 1)


def test_finishing_an_old_save_does_not_cure_or_erase_scars():
    old = finished(agent_record().recruit)
    enlist(status="in treatment", sanity=6, scars=("crises",))
    record_ending(old, "old")
    assert (on_file().status, on_file().sanity, on_file().scars) == ("in treatment", 6, ("crises",))


def test_survivors_go_on_as_they_stand_and_the_next_adventure_counts_too():
    party = enlist(), enlist("Bo", health=17, sanity=8, scars=("crises",))
    toml = '[endings]\nout = { title = "Out", text = "Out", won = true, lift_sanity = 20 }'
    game = finished(*party, fate="death", toml=toml, ending="out")
    assert game.state.party == [B]
    assert survivors(game) == (party[1].model_copy(update={"sanity": 20}),)
    record_ending(game, "g")
    record_ending(finished(*survivors(game), lose_sanity=15, toml='id = "sequel"'), "g")
    assert (on_file("Bo").status, on_file("Bo").sanity, on_file("Bo").adventures) == ("needs treatment", 5, 2)


def test_a_damaged_file_is_named_and_left_alone_and_counts_once_it_is_mended():
    game = finished(enlist(), fate="death")
    path = agents_folder() / "ada.toml"
    whole = path.read_bytes()
    path.write_bytes(whole[:20])
    (line,) = record_ending(game, "g")
    assert line.startswith(f"Not updated: {path}: is not valid TOML")
    assert path.read_bytes() == whole[:20]
    path.write_bytes(whole)
    assert record_ending(game, "g") == ["Ada is dead (A dog)."]


def test_an_unfinished_adventure_and_a_folder_that_cannot_be_written_are_plain_errors(home):
    with pytest.raises(OrtusError, match="not over"):
        record_ending(play(), "g")
    home.write_text("a file, where the folder should be")
    with pytest.raises(OrtusError, match="could not be written"):
        record_ending(finished(READY_MADE), "g")


@pytest.mark.parametrize("build", RULES.builds)
def test_the_odds_on_a_sheet_are_the_odds_in_play(build):
    agent = Recruit(id=build, sheet=RULES.builds[build], scars=("broken-nerve", "lost-time", "crises"))
    state = play(party=[agent]).state
    for score in (*RULES.attributes, *RULES.knowledges):
        check = usual_check(RULES, score)
        assert check_odds(agent, RULES, check).odds == attempt(state, A, check).odds


def test_the_odds_of_sneaking_on_a_sheet_count_a_striking_face():
    agent = recruit(dexterity=10, appearance=5)
    game = play("#@#g#", "[creatures.guard]\nhuman = true", party=[agent])
    assert sneak_odds(agent, RULES).bonus == sneak_attempt(game.state, game.key("guard")).bonus == 1
