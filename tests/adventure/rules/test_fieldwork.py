"""Covers, the board, a split party and drones."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Check
from game.adventure.model import commands as orders
from game.adventure.rules import board, drones, evidence, sight, story
from game.adventure.rules.conditions import carrier, holds
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled
from tests.adventure.rules.kit import FAIL, PASS, ROOM, A, B, happening, play, recruit, told

PAIR = [recruit("Ada"), recruit("Bo", projection=10, aircraft=5)]


def is_so(game, **condition):
    return holds(game.state, StoryCondition(**condition))


COVERS = """
covers.cook = { name = "Cook", checks = { poisons = 2 } }
covers.judge = { name = "Judge", unique = true, on_blown.set = "scandal" }
opening.goto_each = "papers"
scenes.papers = { by = "focus", choices = [{ id = "cook", wear = "cook" }, { id = "judge", wear = "judge" }] }
things.door = { kind = "door", locked = true, admits.cover = "judge" }
creatures.guard = { sight = 0, hearing = 0, fooled_by.everyone.covered = true }
"""


def under_cover():
    game = play("#g..@d#", COVERS, party=PAIR)
    game.do(orders.Choose(choice="judge"))
    assert story.offers(game.state)[1].reason == "Ada has that cover already."
    game.do(orders.Choose(choice="cook"))
    return game


def test_each_agent_picks_a_cover_which_helps_opens_and_fools():
    game = under_cover()
    assert [filled(game.state, "{agent.cover}", key) for key in (A, B)] == ["Judge", "Cook"]
    assert [
        attempt(game.state, key, Check(attribute="strength", knowledge="poisons")).bonus for key in (A, B)
    ] == [0, 2]
    assert not sight.hostile(game.state)
    assert told(game.do(orders.Use(thing=game.key("door")))) == ["Door opens for Ada."]


def test_a_blown_cover_is_no_more_use():
    game = under_cover()
    game.do(happening(blow_cover=True))
    assert is_so(game, blown="judge", flag="scandal")
    assert sight.hostile(game.state)
    assert told(game.do(orders.Use(thing=game.key("door")))) == ["Door stays shut. Needs the cover: Judge."]
    game.do(happening(B, wear="judge"))
    assert game.state.agent(B).cover == "cook"


CASE = """
secrets.who = { ann = {} }
[board]
title = "Who?"
culprit = "who"
accuse_when.clue = "ash"
accusations = 2
right.text = "right"
wrong.text = "not {board.accused}"
traits.smokes = { name = "Smokes", has = "smokes", lacks = "does not smoke" }
suspects = { ann = { name = "Ann", has = "smokes" }, bob = { name = "Bob" }, cy = { name = "Cy" } }
[clues]
ash = { title = "Ash", text = "Ash.", shows.traits = "smokes" }
file = { title = "File", text = "File.", shows = { of = ["ann", "bob"], traits = "smokes" } }
"""


def test_it_takes_two_facts_to_clear_a_suspect():
    game = play(toml=CASE)
    assert told(game.do(happening(clue="file"))) == ["Ann smokes. Bob does not smoke."]
    assert evidence.suspected(game.state) == ["ann", "bob", "cy"]
    assert told(game.do(happening(clue="ash"))) == ["The culprit smokes."]
    assert is_so(
        game, cleared="bob", suspects_below=3, trait={"culprit": "smokes"}, no_trait={"cy": "smokes"}
    )
    assert not is_so(game, cleared="cy")


@pytest.mark.parametrize(("second", "verdict"), [("ann", "right"), ("cy", "not Cy")])
def test_accusations_can_be_wrong_and_run_out(second, verdict):
    game = play(toml=CASE)
    assert refusal(game.state, orders.Accuse(suspect="bob"))
    game.do(happening(clue="ash"))
    assert told(game.do(orders.Accuse(suspect="bob")), "story") == ["not Bob"]
    assert refusal(game.state, orders.Accuse(suspect="bob")) == "Bob has been accused already."
    assert told(game.do(orders.Accuse(suspect=second)), "story") == [verdict]
    assert refusal(game.state, orders.Accuse(suspect="ann")) == "The accusation has been made."


def test_pins_and_marks_are_the_players_own():
    game = play(toml=CASE)
    assert refusal(game.state, orders.Pin(clue="ash", suspect="cy")) == "You have no such clue."
    game.do(happening(clue="ash"))
    game.do(orders.Pin(clue="ash", suspect="cy"))
    game.do(orders.MarkSuspect(suspect="ann", opinion="cleared"))
    assert (board.pinned_to(game.state, "cy"), board.opinion_of(game.state, "ann")) == (["ash"], "cleared")
    assert (game.state.seconds, len(evidence.suspected(game.state))) == (0, 3)
    assert game.undo()


APART = """
parting = {}
places.dream.layer = "earth"
things.lever = {}
gear.key.story = true
"""


def apart(**options):
    return play({"here": "#l@.......#", "roof": ROOM, "dream": ROOM}, APART, party=PAIR, **options)


def test_one_minds_the_lever_while_the_other_goes_on():
    game = apart()
    game.do(happening(B, give="rope"))
    assert refusal(game.state, orders.Part(agents=(A, B))) == "Somebody has to go on."
    game.do(orders.Part(agents=(B,)))
    assert is_so(game, posted="lever", apart=True, no_item="rope", elsewhere={"item": "rope"})
    for _ in range(4):
        game.step(1)
    assert refusal(game.state, orders.Join()) == "Nobody is near enough."
    game.do(orders.Switch(agent=B))
    game.step(1)
    assert (game.state.party, is_so(game, posted="lever")) == ([B], False)
    game.do(orders.Join())
    assert (game.state.party, game.state.groups) == ([B, A], ())


def test_a_lone_agent_is_never_apart():
    game = play({"here": ROOM, "roof": ROOM})
    game.do(happening(leave_behind="actor", travel="roof", then={"switch": {}}))
    assert (game.state.party, game.state.place_id, game.state.groups) == ([A], "roof", ())


def test_one_projects_while_the_other_acts_and_is_preyed_on_meanwhile():
    game = apart()
    game.do(happening(B, leave_behind="others", travel="dream"))
    game.do(orders.Switch(agent=A))
    assert is_so(game, projected=False, elsewhere={"projected": True, "place": "dream"})
    for _ in range(19):
        game.do(orders.Wait())
    game.do(orders.Wait(), *FAIL, 3)
    assert game.state.mind(B).sanity == 47
    game.do(orders.Switch(agent=B))
    game.do(orders.Wake())
    assert (game.state.place_id, game.state.party) == ("here", [B, A])


@pytest.mark.parametrize("way", [{"travel": "dream"}, {"leave_behind": "others", "travel": "roof"}])
def test_those_who_wait_thirst_like_the_rest(way):
    game = apart()
    game.do(happening(B, **way))
    game.carry_out(happening(B, hours=26))
    assert game.state.health(A).points == game.state.health(B).points == 47


def test_when_a_group_is_lost_the_next_goes_on_with_what_the_story_needs():
    game = apart()
    game.do(happening(give="key", leave_behind="others", travel="roof"))
    game.do(happening(strain=50))
    assert (game.state.place_id, game.state.party, carrier(game.state, "key")) == ("here", [B], B)


def test_an_agent_can_be_lost_elsewhere():
    game = apart()
    game.do(happening(B, give="key", leave_behind="actor"))
    game.do(happening(who="elsewhere", strain=50))
    assert (game.state.lost, game.state.groups, carrier(game.state, "key")) == ([B], (), A)


def test_an_ending_brings_everyone_together():
    game = apart()
    game.do(happening(leave_behind="others", travel="roof"))
    game.do(happening(who="elsewhere", deed="left", ending="win"))
    assert game.state.party == [A, B]
    assert [holds(game.state, StoryCondition(did="left"), key) for key in (A, B)] == [False, True]


DRONE = """
drones.wasp = { name = "Wasp", battery = 5, sight = 3, hum = 1, noticed.set = "seen" }
places.yard = { dark = true, arrive.text = "arrived" }
things.trap = { kind = "trap", harm = 50, from_above.set = "spotted" }
creatures.ghoul = { horror = "entity", sight = 1, behaviour = "guard" }
triggers.there = { when.place = "yard", set = "there" }
"""


def flight(yard):
    game = play({"here": ROOM, "yard": yard}, DRONE, party=PAIR)
    game.do(happening(launch="wasp", over="yard"))
    return game


def test_a_drone_maps_a_place_that_is_still_to_be_visited():
    game = flight("#@ot.......g#")
    assert refusal(game.state, orders.Search()) == "Land the drone first."
    assert (game.state.leader, drones.battery(game.state, "wasp")) == (B, 6)
    for _ in range(6):
        game.step(1)
    state = game.state
    assert (state.place_id, state.party, state.flying, state.crossings) == ("here", [A, B], None, set())
    assert state.remembered["yard"].bit_count() == 11
    assert is_so(game, scouted="yard", flag="spotted", no_flag="there", none_of=[{"visited": "yard"}])
    assert told(game.do(happening(launch="wasp"))) == ["Wasp: the battery is flat."]
    assert told(game.do(happening(travel="yard", recharge="wasp")), "story") == ["arrived"]
    assert (len(state.creatures_in["yard"]), drones.battery(state, "wasp")) == (1, 6)


@pytest.mark.parametrize(("dice", "is_noticed"), [(PASS, False), (FAIL, True)])
def test_a_drone_can_be_noticed_but_nobody_can_be_hurt(dice, is_noticed):
    game = flight("#@.g#")
    assert list(drones.spotted_rounds(game.state).values()) == [((3, 0),)]
    game.step(1, 0, *dice)
    assert (is_so(game, flag="seen"), game.state.flying is None) == (is_noticed, is_noticed)
    assert (game.state.mode, game.state.mind(B).sanity) == ("explore", 50)


@pytest.mark.parametrize("typed", ["sun moon", "moon, star", "s un"])
def test_two_guesses_are_asked_for_again_whether_or_not_one_is_right(typed):
    game = play(
        toml='scenes.r.choices = [{ id = "say", answers = "sun", success.set = "y", failure.strain = 1 }]'
    )
    game.do(happening(goto="r"))
    assert told(game.do(orders.Choose(choice="say", answer=typed)))[0].startswith("One answer at a time")
    assert (game.state.variables, game.state.mind(A).sanity, game.state.mode) == ({}, 50, "scene")


def test_only_the_clues_that_the_seed_allows_are_counted():
    toml = """
    decks.rooms.cards = ["a", "b"]
    things.attic = { when.drawn = "a", goto = "attic" }
    scenes.attic.clue = ["one", "two"]
    things.barn = { when.drawn = "b", clue = "three" }
    """ + "".join(f'clues.{key} = {{ title = "t", text = "t" }}\n' for key in ("one", "two", "three"))
    games = [play("#a@b#", toml, seed=seed) for seed in range(6)]
    assert {(is_so(game, drawn="a"), evidence.clues_to_be_had(game.state)) for game in games} == {
        (True, 2),
        (False, 1),
    }
