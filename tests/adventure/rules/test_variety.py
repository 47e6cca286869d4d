"""Party size, decks, needs, powers that would be wasted, the Psychosphere's places, and travel."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Check, Outcome
from game.adventure.model.commands import Cast, Choose, Travel, Use, UseGear, Wait, Wake
from game.adventure.model.setup import Briefing
from game.adventure.rules import story, wayfinding
from game.adventure.rules.conditions import holds, projection_points
from game.adventure.rules.legality import refusal
from game.adventure.rules.outcome_preview import stakes
from game.adventure.rules.roll_modifiers import attempt
from tests.adventure.ai.adventuring import ending_of, let_play, of
from tests.adventure.rules.kit import (
    EXCEL,
    FAIL,
    PASS,
    ROOM,
    A,
    B,
    Game,
    build,
    happening,
    play,
    recruit,
    tile_map,
    told,
)


def holding(game, **condition):
    return holds(game.state, StoryCondition(**condition))


@pytest.mark.parametrize(
    ("size", "bonus", "horror", "health", "sanity"), [(1, 0, 0, 20, 48), (3, -2, -3, 30, 46)]
)
def test_danger_follows_the_party(size, bonus, horror, health, sanity):
    toml = """
    scaling.2 = { label = "Loud", difficulty = 2, horror = 3, losses = 200, creature_health = 150 }
    creatures.guard = { sight = 0, hearing = 0 }
    """
    game = play("#@....g#", toml, party=[recruit(f"N{n}") for n in range(size)])
    state = game.state
    assert attempt(state, A, Check(attribute="strength")).bonus == bonus
    assert attempt(state, A, state.rules.sanity.check).bonus == horror
    assert state.health(game.key("guard")).points == health
    assert stakes(state, Outcome(strain=2))[0].text == f"−{50 - sanity} sanity"
    game.do(happening(strain=2))
    assert state.mind(A).sanity == sanity
    assert holding(game, party=size)


def test_a_seed_draws_cards_which_pick_places_and_maps():
    toml = """
    decks.wings = { cards = ["a", "b", "c"], draw = 2 }
    places.snow = { instead_of = "rain", when.drawn = "a" }
    places.here.variants = { when.not_drawn = "b", map = "wide" }
    """
    adventure = build({"here": ROOM, "rain": ROOM, "snow": ROOM}, toml)
    maps = adventure.maps | {"here/wide": tile_map("#.@.#", adventure.script)}
    briefing, hands = (
        Briefing(adventure=adventure.model_copy(update={"maps": maps}), party=[recruit()]),
        set(),
    )
    for seed in range(12):
        game = Game.start(briefing, seed)
        hands.add(hand := "".join(card for card in "abc" if holding(game, drawn=card)))
        assert Game(briefing, seed, game.log.steps).state.grid.width == (9 if "b" in hand else 5)
        game.do(happening(travel="rain"))
        assert game.state.place_id == ("snow" if "a" in hand else "rain")
    assert hands == {"ab", "ac", "bc"}


def test_a_story_can_press_on_needs_and_ask_after_them():
    game = play(party=[recruit(), recruit("Bo")])
    game.do(happening(give_each="water", spoil={"water": 50}))
    game.do(happening(spoil={"water": 50}))
    assert (holding(game, supplies_below={"water": 37}), holding(game, supplies_below={"water": 36})) == (
        True,
        False,
    )
    game.do(happening(take_all="water"))
    assert holding(game, supplies_below={"water": 1})
    assert not holding(game, without={"food": 24})
    assert told(game.do(happening(deprive={"food": 24}))) == ["Ada: Hungry."]
    assert holding(game, without={"food": 24})


def test_deprivation_never_steps_over_death():
    game = play(party=[recruit(), recruit("Bo")])
    game.do(happening(deprive={"water": 500}))
    game.do(happening(B, hours=1))
    assert game.state.agent(A).cause == "Thirst"


def test_nothing_is_spent_where_it_would_do_nothing():
    toml = """
    kit = "pill"
    gear.pill = { uses = 1, use = { text = "Ah.", calm = 2 } }
    powers.photo = { cost = 1, effect = "mend", after.text = "Click." }
    powers.listen = { cost = 1, after.one_of = [{ when.flag = "hurt", whisper = "Run." }] }
    """
    game, commands = play(toml=toml), (Cast(power="photo"), Cast(power="listen"), UseGear(gear="pill"))
    assert [refusal(game.state, each) for each in commands] == [
        "Nobody is hurt.",
        "It would do nothing here.",
        "There is nothing for it to mend.",
    ]
    game.do(happening(harm=5, strain=1, set="hurt"), 1)
    assert not any(refusal(game.state, each) for each in commands)


LAYERS = {"here": "#@m..#\n#....#", "above": "#@p......w#\n#.........#", "below": ROOM}
ASTRAL = """
places.above.layer = "earth"
places.below.layer = "lower"
things.mirror = { travel = "above" }
things.pilgrim = { kind = "person", set = "told" }
creatures.wisp = { sight = 0, hearing = 0, pace = 20 }
scenes.stair.choices = [{ id = "down", travel = "below" }]
"""


def projected(points=10, **seer):
    scores = {"projection": 10, "mental_projection": points - 10}
    game = play(LAYERS, ASTRAL, party=[recruit(), recruit("Bo", gear=["rope"], **scores, **seer)])
    game.do(Use(thing=game.key("mirror")))
    return game


def test_those_with_the_points_project_and_wake_where_they_lay():
    grounded = play(LAYERS, ASTRAL)
    assert refusal(grounded.state, Use(thing=grounded.key("mirror"))) == "Needs 10 projection points."
    game = projected()
    state = game.state
    assert (state.place_id, state.party, state.split.waiting) == ("above", [B], (A,))
    assert projection_points(state, B) == 13
    assert refusal(state, UseGear(gear="rope")) == "That takes a body."
    assert refusal(state, Use(thing=game.key("pilgrim"))).startswith("You can only watch.")
    game.do(happening(B, goto="stair"))
    assert story.offers(state)[0].reason == "Needs 20 projection points."
    game = projected()
    lay = game.state.split.positions
    game.do(Wake())
    assert (game.state.place_id, {key: game.state.position(key) for key in game.state.party}) == ("here", lay)
    game.do(Use(thing=game.key("mirror")))
    assert projection_points(game.state, B) == 13


def test_twenty_points_can_speak_and_go_below_at_the_books_price():
    game = projected(17)
    assert "Bo has reached 20 projection points." in told(game.log.steps[-1], "tip")[0]
    game.do(Use(thing=game.key("pilgrim")))
    game.do(happening(B, goto="stair"))
    game.do(Choose(choice="down"), *FAIL, 1, 1, 2)
    assert (game.state.place_id, game.state.mind(B).sanity) == ("below", 46)


def test_a_layers_predators_feed_by_the_step():
    game = projected()
    for _ in range(19):
        game.do(Wait())
    game.do(Wait(), *FAIL, 2)
    assert game.state.mind(B).sanity == 48


def test_to_be_caught_there_is_a_failed_projection_and_no_fight():
    game = play(LAYERS, ASTRAL.replace("sight = 0", "sight = 9"), party=[recruit(projection=10)])
    game.do(Use(thing=game.key("mirror")))
    for _ in range(8):
        game.send(Wait())
    assert (game.state.place_id, game.state.fight) == ("here", None)
    assert holding(game, burden="untethered")


def test_if_all_who_went_are_lost_the_rest_go_on_with_the_body():
    game = projected(sanity=6)
    game.do(happening(B, strain=6))
    assert (game.outcome, game.state.place_id, game.state.party) == (None, "here", [A])
    assert len(game.state.piles_in["here"]) == 1


def test_those_who_wait_share_the_ending():
    game = projected()
    game.do(happening(B, ending="win"))
    assert game.state.party == [A, B]


def test_practice_gives_points_up_to_its_limit():
    game = play(toml="practice = 2\nmental_attacks.pull = {}")
    game.do(happening(check={"attribute": "projection", "projection": True}), *PASS)
    game.do(happening(check={"attribute": "projection", "projection": True}), *EXCEL)
    assert projection_points(game.state, A) == 1
    for _ in range(2):
        game.do(happening(mental_attack="pull"), *PASS)
    assert projection_points(game.state, A) == 2


def test_the_computer_fetches_a_word_from_a_layer_and_wakes():
    toml = (
        ASTRAL.replace('set = "told"', 'clue = "word"')
        + """
    clues.word = { title = "Word", text = "Word." }
    things.exit = { kind = "exit", when.clue = "word", ending = "win" }
    """
    )
    game = play(
        LAYERS | {"here": "#@m.e#\n#....#"},
        toml,
        party=[recruit(), recruit("Bo", projection=10, mental_projection=10)],
    )
    assert len(of(let_play(game), "wake")) == 1
    assert ending_of(game) == "win"


ROAD = {"farm": "#@...a#", "town": "#b@..t..c#", "port": "#d@..s#", "isle": "#@#"}
WAYS = """
things.a-road = { kind = "exit", travel = "town", hours = 2 }
things.back = { kind = "exit", travel = "farm", hours = 2 }
things.coach = { goto = "coach" }
things.dock = { kind = "exit", travel = "town" }
things.ship = { kind = "exit", travel = "isle" }
things.toll = { kind = "area", when.flag = "toll", strain = 1 }
scenes.coach.choices = [{ id = "ride", travel = "port", hours = 1 }]
"""


def at_the_port():
    game = play(ROAD, WAYS)
    game.do(happening(travel="town"))
    game.do(happening(goto="coach"))
    game.do(Choose(choice="ride"))
    return game


def test_travel_goes_by_known_ways_and_pays_their_time():
    game = at_the_port()
    assert refusal(game.state, Travel(place="isle")) == "You know of no way there."
    assert [way.name for way in wayfinding.itinerary(game.state, "farm")] == ["Dock", "Back"]
    game.do(Travel(place="farm"))
    assert (game.state.place_id, game.state.seconds // 3600) == ("farm", 3)
    game.do(Travel(place="port"))
    assert (game.state.place_id, game.state.seconds // 3600) == ("port", 6)


def test_travel_stops_at_harm_and_can_be_taken_up_again():
    game = at_the_port()
    game.do(Travel(place="farm"))
    game.do(happening(set="toll"))
    game.do(Travel(place="port"))
    assert (game.state.place_id, game.state.tile(A), game.state.mind(A).sanity) == ("town", (5, 0), 49)
    game.do(Travel(place="port"))
    assert game.state.place_id == "port"
