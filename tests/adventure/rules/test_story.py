import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.story import Choice
from game.adventure.model.commands import Cast, Choose, Leave, SetStance, Use, UseGear, Wait
from game.adventure.model.components import Stance
from game.adventure.model.events import Told
from game.adventure.model.setup import Briefing
from game.adventure.rules import health, story
from game.adventure.rules.conditions import holds
from game.adventure.rules.legality import refusal
from game.adventure.rules.riddles import is_right
from game.adventure.rules.texts import filled
from game.core.errors import ContentError
from tests.adventure.rules.kit import (
    FAIL,
    PASS,
    A,
    B,
    C,
    Game,
    build,
    happening,
    of_kind,
    play,
    recruit,
    standard_rules,
)

PAIR = [recruit("a"), recruit("b")]


def using(toml, *faces, maps="#.@i#", **options):
    game = play(maps, toml, **options)
    game.do(Use(thing=game.key("idol")), *faces)
    return game


def scene_of(game):
    return game.state.scene and game.state.scene.scene


@pytest.mark.parametrize(
    ("answer", "typed", "is_accepted"),
    [
        ("Éa", " EA! ", True),
        ("black sun", "The  BlackSun", True),
        ("the black sun", "theblacksun", True),
        ("A B C", "abc", True),
        ("Søren Łaska", "soren laska", True),
        ("１２04", "12-04", True),
        ("a", "A", True),
        ("black sun", "black", False),
        ("a", "the", False),
        ("gran", "Gran's hand", True),
        ("gran", "take gran’s", True),
        ("gran", "I think it's grans", True),
        ("lift", "it's the lift!", True),
        ("echo", "echoes", True),
        ("candles", "a candle", True),
        ("knife", "the knives", True),
        ("St John's well", "st johns well please", True),
        ("4:15", "at 4.15", True),
        ("gran", "not gran", False),
        ("gran", "gran or father", False),
        ("gran", "gran father sister", False),
        ("gran", "grand", False),
        ("4", "3 4", False),
        ("4", "14", False),
        ("b", "a b", True),
        ("b", "b c", False),
    ],
)
def test_answers_are_judged_kindly(answer, typed, is_accepted):
    assert is_right(play().state, typed, Choice(id="say", label="Take a hand", answers=answer)) == is_accepted


def test_a_riddle_follows_the_seed_and_stays_open_until_it_is_solved():
    toml = """
    secrets.word = { sun = { answer = "sun" }, moon = { answer = "moon" } }
    things.idol.goto = "riddle"
    scenes.riddle.choices = [
      { id = "say", answers = "{word.answer}", success.ending = "win", failure.strain = 1 },
    ]
    """
    games = {(game := using(toml, seed=seed)).state.secrets["word"]: game for seed in range(8)}
    for right, wrong in (("sun", "moon"), ("moon", "sun")):
        game = games[right]
        assert refusal(game.state, Choose(choice="say", answer=" ?")) == "Type an answer."
        game.do(Choose(choice="say", answer=wrong))
        game.do(Choose(choice="say", answer=right))
        assert (game.outcome.won, game.state.mind(A).sanity) == (True, 49)


def test_a_second_candidate_spoils_an_answer():
    state = play(toml='secrets.w = { a = { is = "sun" }, b = { is = "moon" } }').state
    right = filled(state, "{w.is}")
    riddle = Choice(id="say", label="Say", answers="{w.is}")
    assert is_right(state, f"it is the {right}", riddle)
    assert not is_right(state, f"star {right}", riddle)
    assert not is_right(state, "sun moon", riddle)
    assert not is_right(state, "left right", Choice(id="go", label="Left or right?", answers="left"))


def test_an_answer_is_acknowledged_even_where_the_story_says_nothing():
    game = using(
        """
        things.idol.goto = "riddle"
        scenes.riddle.choices = [{ id = "say", answers = "sun", success.set = "solved" }]
        """
    )
    told = [of_kind(game.do(Choose(choice="say", answer=each)), Told)[-1].text for each in ("moon", "sun")]
    assert told == ["That is not the answer.", "That is the answer."]


def test_loot_comes_after_the_roll_beside_it():
    events = play().do(happening(give="rope", check={"attribute": "strength"}), 1, 1)
    assert [each.event for each in events if each.event in ("check", "pack")] == ["check", "pack"]


def test_a_name_stays_text():
    state = play(party=[recruit("{agent.trauma}")]).state
    assert filled(state, "{Agent.Name}, {agent.role}") == "{agent.trauma}, the one who stands in the doorway"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ({"flag": "n"}, {"no_flag": "n"}),
        ({"at_least": {"n": 2}}, {"at_least": {"n": 3}}),
        ({"below": {"n": 3}}, {"below": {"n": 2}}),
        ({"item": "rope"}, {"no_item": "rope"}),
        ({"no_clue": "x"}, {"clue": "x"}),
        ({"unseen": "x"}, {"seen": "x"}),
        ({"place": "here"}, {"place": "there"}),
        ({"hours": 0}, {"hours": 1}),
        ({"agents": 1}, {"agents": 2}),
        ({"hunted": False}, {"hunted": True}),
        ({"score": {"projection": 3}}, {"score": {"projection": 4}}),
        ({"projection": 3}, {"projection": 4}),
        ({"sanity_below": 41}, {"sanity_below": 40}),
        ({"health_below": 31}, {"health_below": 30}),
        ({"trauma": ["fire", "burial"]}, {"trauma": "fire"}),
        ({"role": "protector"}, {"role": "face"}),
        ({"burden": "crises"}, {"burden": "nerves"}),
        ({"any_of": [{"flag": "x"}, {"flag": "n"}]}, {"none_of": [{"flag": "x"}, {"flag": "n"}]}),
    ],
)
def test_conditions(true, false):
    agent = recruit(health=30, sanity=40, gear=["rope"], scars=["crises"], projection=3)
    state = play(toml="variables.n = 2", party=[agent]).state
    assert holds(state, StoryCondition(**true))
    assert not holds(state, StoryCondition(**false))


def test_choices_are_hidden_greyed_or_spent():
    game = using("""
    things.idol.goto = "idol"
    scenes.idol.choices = [
      { id = "hidden", when.flag = "x" },
      { id = "greyed", needs.item = "rope" },
      { id = "either", needs.any_of = [{ item = "pistol" }, { item = "shotgun" }] },
      { id = "once", once = true, stay = true },
    ]
    """)
    game.do(Choose(choice="once"))
    assert [(each.choice.id, each.reason) for each in story.offers(game.state)] == [
        ("greyed", "Needs: Rope."),
        ("either", "Needs: Pistol or Shotgun."),
    ]


def test_a_forced_scene_can_be_left_once_it_only_goes_in_circles():
    game = using("""
    things.idol.goto = "cell"
    scenes.cell.leave = false
    scenes.cell.choices = [
      { id = "force", check.attribute = "strength", failure.goto = "cell" }, { id = "pace", goto = "corner" },
    ]
    scenes.corner = { leave = false, choices = [{ id = "back", goto = "cell" }] }
    """)
    for choice, faces in (("force", FAIL), ("pace", ()), ("back", ())):
        assert refusal(game.state, Leave()) == "You must choose."
        game.do(Choose(choice=choice), *faces)
    game.do(Leave())
    game.do(Use(thing=game.key("idol")))
    assert refusal(game.state, Leave()) == "You must choose."


def test_a_forced_scene_that_is_getting_somewhere_cannot_be_left():
    toml = """
    things.idol.goto = "dig"
    scenes.dig = { leave = false, choices = [{ id = "dig", add.n = 1, stay = true }] }
    """
    game = using(toml)
    game.do(Choose(choice="dig"))
    assert refusal(game.state, Leave())


def test_rations_alone_can_be_changed_in_a_scene():
    game = using('things.idol.goto = "road"\nscenes.road = {}')
    assert refusal(game.state, SetStance(stance=Stance(short_rations=True, sneaking=True)))
    game.do(SetStance(stance=Stance(short_rations=True)))
    assert (game.state.stance.short_rations, scene_of(game)) == (True, "road")


def test_scenes_wait_their_turn():
    toml = """
    things.idol = { travel = "crypt", goto = "after" }
    places.crypt.arrive.goto = "arrival"
    scenes = { arrival.choices = [{ id = "on", goto = "deeper" }], deeper = {}, after = {} }
    """
    game = using(toml, maps={"here": "@i", "crypt": "@"})
    opened = [scene_of(game)]
    for command in (Choose(choice="on"), Leave(), Leave()):
        game.do(command)
        opened.append(scene_of(game))
    assert opened == ["arrival", "deeper", "after", None]


def test_a_scene_that_travels_keeps_its_choices():
    toml = 'things.idol.goto = "fall"\nscenes.fall = { travel = "crypt", choices = [{ id = "rise" }] }'
    game = using(toml, maps={"here": "@i", "crypt": "@"})
    assert (game.state.place_id, scene_of(game)) == ("crypt", "fall")


def test_scenes_that_open_each_other_for_ever_are_refused_with_nothing_changed():
    game = play("@i", 'things.idol.goto = "a"\nscenes = { a = { goto = "b", add.n = 1 }, b.goto = "a" }')
    with pytest.raises(ContentError, match="without end"):
        game.do(Use(thing=game.key("idol")))
    assert (game.state.variables, game.state.mode, len(game.log.steps)) == ({}, "explore", 1)


def test_a_trigger_that_takes_time_does_not_run_away():
    game = play(toml="triggers.drip = { every_minutes = 1, minutes = 5, add.drips = 1 }")
    game.do(Wait())
    assert game.state.variables == {"drips": 2}


def test_the_story_goes_on_for_the_leader_without_the_harm_meant_for_the_lost():
    toml = """
    things.idol = { strain = 50, then = { strain = 9, give = "rope" }, goto = "after" }
    scenes.after = {}
    """
    state = using(toml, party=PAIR).state
    assert (state.party, state.scene.actor, state.mind(B).sanity) == ([B], B, 50)
    assert [item.gear for item in state.inventory(B).items] == ["rope"]


def test_no_ending_is_won_by_the_dead():
    assert (
        using('things.idol = { who = "party", harm = 99, ending = "win" }', 1, 1, party=PAIR).outcome.ending
        == "death"
    )


def test_story_items_outlive_their_bearer():
    game = using(
        'gear.relic.story = true\nthings.idol = { give = ["relic", "rope"], strain = 50 }', party=PAIR
    )
    assert [item.gear for item in game.state.inventory(B).items] == ["relic"]
    assert [item.gear for item in game.state.inventory(*game.state.piles_in["here"]).items] == ["rope"]


def test_the_last_use_of_an_item_still_works():
    game = play(toml='kit = "vial"\ngear.vial = { uses = 1, use = { when.item = "vial", text = "Bitter." } }')
    assert [each.text for each in of_kind(game.do(UseGear(gear="vial")), Told)] == ["Bitter."]


def test_the_story_can_open_a_door_in_a_place_not_yet_seen():
    toml = 'things.idol = { open = "door", travel = "crypt" }\nthings.door = { kind = "door", locked = true }'
    game = using(toml, maps={"here": "@i", "crypt": "@d"})
    assert game.state.prop(game.key("door")).is_open


def test_a_choice_pays_for_its_power():
    toml = """
    powers.bend.cost = 2
    things.idol.goto = "wall"
    scenes.wall.choices = [{ id = "bend", power = "bend", check.attribute = "projection" }]
    """
    game = using(toml, party=PAIR)
    game.do(Choose(choice="bend"), *PASS)
    assert (game.state.mind(A).sanity, game.state.mind(B).sanity) == (48, 50)


def test_a_spirit_keeps_sheet_and_scars_but_not_gear():
    state = play(
        toml='spirits = true\nkit = "torch"', party=[recruit(gear=["pistol"], scars=["crises"])]
    ).state
    assert ([item.gear for item in state.inventory(A).items], state.agent(A).scars) == (
        ["torch"],
        ("crises",),
    )


@pytest.mark.parametrize(("before", "after"), [(19, 20), (21, 21)])
def test_an_escape_can_lift_sanity(before, after):
    toml = 'things.idol.ending = "out"\nendings.out = { title = "Out", text = "Out.", lift_sanity = 20 }'
    assert using(toml, party=[recruit(sanity=before)]).state.mind(A).sanity == after


def test_the_lost_are_replaced_so_long_as_the_party_lives():
    adventure = build()
    script = adventure.script.model_copy(
        update={"replacements": (standard_rules().builds["occult-strategist"],)}
    )
    game = Game.start(Briefing(adventure=adventure.model_copy(update={"script": script}), party=PAIR), 1)
    for lost in (A, B):
        game.do(lambda gm, lost=lost: health.lose_health(gm, lost, 50, "A test"))
    assert game.state.party == [C, "agent/4"]
    assert game.state.name(C) == script.replacements[0].name
    game.do(lambda gm: [health.lose_health(gm, key, 50, "A test") for key in list(gm.state.party)])
    assert game.outcome.ending == "death"


@pytest.mark.parametrize(
    ("party", "complaint"),
    [
        ([recruit(), recruit()], "twice"),
        ([recruit(sanity=0)], "no state"),
        ([recruit(scars=["no-more-cults"])], "No more cults"),
        ([recruit(strength=11)], "Strength is 11"),
    ],
)
def test_who_cannot_set_out(party, complaint):
    with pytest.raises(ContentError, match=complaint):
        play(toml='themes = "cult"', party=party)


def test_what_gear_or_a_power_brings_about_is_put_down_to_it():
    script = """
    kit = "pill"
    gear.pill.use.strain = 1
    powers.art = { cost = 1, after.strain = 1 }
    """
    game = play(toml=script)
    events = [*game.do(UseGear(gear="pill")), *game.do(Cast(power="art"))]
    assert [event.cause for event in events if event.event == "sanity"] == ["Pill", "Art", "Art"]


@pytest.mark.parametrize("onward", [{"goto": "next"}, {"then": {"ending": "win"}}, {"travel": "there"}])
def test_an_extraordinary_gain_comes_before_its_success_moves_on(onward):
    game = play({"here": "#@#", "there": "#@#"}, 'scenes.next.text = "on"\nplaces.there.arrive.text = "on"')
    roll = {"check": {"attribute": "strength"}, "extraordinary": {"text": "gain", "set": "gain"}}
    events = game.do(happening(**roll, success={"text": "done", **onward}), 20, 20)
    assert [each.text for each in of_kind(events, Told)][:2] == ["done", "gain"]
    assert game.state.variables == {"gain": 1}
