import pytest

from game.adventure.model.commands import Hand, Lead, Search, SetStance, Step, Use, Wait
from game.adventure.model.components import Stance
from game.adventure.model.state import HOUR
from game.adventure.rules import clock, creature_perception, exploring, sanity, sight
from game.adventure.rules.conditions import is_hunted
from game.adventure.rules.legality import refusal
from tests.adventure.rules.kit import FAIL, PASS, A, B, play, recruit

FOE = "here/creature/0"
DARK = "places.here.dark = true\n"
SNEAK, LAMP = SetStance(stance=Stance(sneaking=True)), SetStance(stance=Stance(lamp=True))
TURNED_AWAY = {"g": {"name": "guard", "facing": 0}}


def farthest_seen(game):
    return max(x for x, _ in game.state.grid.tiles(sight.visible(game.state)))


def test_the_party_walks_in_file_and_the_clock_moves():
    game = play("#.@..#", party=[recruit("a"), recruit("b")])
    game.step(1)
    assert (game.state.tile(A), game.state.tile(B), game.state.seconds) == ((3, 0), (2, 0), 6)
    game.do(Lead(agent=B))
    assert (game.state.tile(A), game.state.tile(B), game.state.seconds) == ((2, 0), (3, 0), 6)


@pytest.mark.parametrize("to", [(1, 0), (1, 1), (0, 0), (0, 2), (-1, 0), (10**30, 0)])
def test_a_step_is_one_tile_of_floor_and_cuts_no_corner(to):
    assert refusal(play("@o\n..\n..").state, Step(to=to)) == "The way is blocked."


def test_light_decides_how_far_one_sees():
    corridor = "@" + "." * 20
    assert farthest_seen(play(corridor)) == 11
    game = play(corridor, DARK, party=[recruit(gear=["torch"])])
    assert farthest_seen(game) == 2
    game.do(LAMP)
    assert farthest_seen(game) == 5
    assert "Nobody carries" in refusal(play().state, LAMP)


@pytest.mark.parametrize(("between", "farthest"), [("o", 3), ("~", 1), ("#", 1), ("d", 1)])
def test_what_stops_sight(between, farthest):
    assert farthest_seen(play(f"@{between}..", 'things.door.kind = "door"')) == farthest


def test_a_locked_door_needs_its_key():
    toml = 'things.door = { kind = "door", locked = true, key = "pliers" }'
    for gear in ([], ["pliers"]):
        game = play("@d.", toml, party=[recruit(gear=gear)])
        assert refusal(game.state, Step(to=(1, 0)))
        game.do(Use(thing=game.key("door")))
        assert game.state.prop(game.key("door")).is_open == bool(gear)


@pytest.mark.parametrize(
    ("picture", "toml", "legend", "mood"),
    [
        ("@.....g", "", None, "hunting"),
        ("@......g", "", None, "calm"),
        ("@..g", "", TURNED_AWAY, "calm"),
        ("@..g", "creatures.guard.all_round = true", TURNED_AWAY, "hunting"),
        ("@.g", DARK, None, "calm"),
        ("@*.g", DARK, None, "hunting"),
        ("@.g", DARK + "creatures.guard.dark_sight = true", None, "hunting"),
        ("@.g", 'creatures.guard.fooled_by = { no_flag = "unmasked" }', None, "calm"),
    ],
)
def test_what_a_guard_sees(picture, toml, legend, mood):
    game = play(picture, f"{toml}\ncreatures.guard.pace = 0", legend=legend)
    game.do(Wait())
    assert game.state.mood(FOE).state == mood


def test_a_lamp_cannot_be_flashed_unseen():
    game = play("@...g", DARK + "creatures.guard.pace = 0", party=[recruit(gear=["torch"])])
    game.do(LAMP)
    assert game.state.mood(FOE).state == "hunting"


@pytest.mark.parametrize(
    ("picture", "sneaks", "mood"),
    [
        ("@...g", False, "searching"),
        ("@....g", False, "calm"),
        ("@.#g", False, "calm"),
        ("@...g", True, "calm"),
    ],
)
def test_footsteps_carry_unless_one_sneaks(picture, sneaks, mood):
    game = play(picture, "creatures.guard = { sight = 0, pace = 0 }")
    if sneaks:
        game.do(SNEAK)
    game.step(1)
    assert (game.state.mood(FOE).state, game.state.steps) == (mood, 1 + sneaks)


@pytest.mark.parametrize(("faces", "mood"), [((11, 11), "hunting"), ((12, 1), "calm")])
def test_sneaking_is_checked_against_observation(faces, mood):
    game = play("@..g", "creatures.guard = { pace = 0, scores = { observation = 5 } }")
    game.do(SNEAK)
    game.do(Wait(), *faces)
    assert game.state.mood(FOE).state == mood


@pytest.mark.parametrize(
    ("looks", "human", "bonus"), [(4, "true", 0), (5, "true", -1), (10, "true", -2), (10, "false", 0)]
)
def test_appearance_draws_human_eyes(looks, human, bonus):
    game = play(
        ".@..g", f"creatures.guard.human = {human}", party=[recruit("a"), recruit("b", appearance=looks)]
    )
    assert creature_perception.sneak_attempt(game.state, FOE).bonus == bonus


def test_a_patrol_keeps_to_its_route():
    legend = {"g": {"name": "guard", "tiles": ((2, 0), (4, 0))}}
    game = play("@#g...", 'creatures.guard = { behaviour = "patrol", pace = 20 }', legend=legend)
    columns = [game.do(Wait()) and game.state.tile(FOE)[0] for _ in range(7)]
    assert columns == [2, 3, 4, 4, 3, 2, 2]


@pytest.mark.parametrize(
    ("creature", "picture", "column"),
    [
        ('behaviour = "guard"', "@....~c", 6),
        ('behaviour = "stalk"', "@....~c", 5),
        ('behaviour = "stalk"', "@....#c", 6),
        ('behaviour = "stalk", phases = true', "@....#c", 5),
        ('behaviour = "stalk", fears_light = true', "@....~c", 6),
        ('behaviour = "creep"', "@....~c", 5),
        ('behaviour = "creep"', "@.....c", 6),
    ],
)
def test_who_closes_in(creature, picture, column):
    game = play(picture, f"creatures.crawler = {{ pace = 10, {creature} }}")
    game.do(Wait())
    assert game.state.tile(FOE) == (column, 0)


@pytest.mark.parametrize(("faces", "first_round"), [(PASS, 1), ((*FAIL, 1, 20), 2)])
def test_initiative_escapes_an_ambush(faces, first_round):
    game = play("@.....l", 'creatures.lurker = { behaviour = "lurk" }')
    game.step(1)
    game.step(1, 0, *FAIL)
    game.step(1)
    game.step(1)
    assert not sight.seen_creatures(game.state)
    game.step(1, 0, 20, 1, *faces)
    assert game.state.fight.round == first_round


def test_a_creature_that_vanishes_stops_hunting():
    game = play(
        "f@..g",
        'things.font.set = "banished"\ncreatures.ghost = { pace = 0, when = { no_flag = "banished" } }',
    )
    game.do(Wait())
    assert is_hunted(game.state)
    game.do(Use(thing=game.key("font")))
    assert not is_hunted(game.state)


TRAP = 'things.trap = { kind = "trap", hidden = "hard", strain = 1, disarm = { attribute = "dexterity" } }'


def test_something_hidden_gets_one_glance_and_then_needs_a_search():
    game = play("@..t", TRAP)
    game.step(1, 0, 14, 14)
    game.step(-1)
    game.step(1)
    game.do(Search(), 10, 10)
    assert not sight.known_things(game.state)
    game.do(Search(), 11, 1)
    assert sight.known_things(game.state) == [game.key("trap")]
    assert game.state.seconds == 3 * 6 + 2 * 300


@pytest.mark.parametrize(("faces", "left"), [(PASS, 50), (FAIL, 49)])
def test_a_trap_is_disarmed_or_sprung(faces, left):
    game = play("@..t", TRAP)
    game.step(1, 0, *PASS)
    game.step(1)
    game.do(Use(thing=game.key("trap")), *faces)
    game.step(1)
    assert game.state.mind(A).sanity == left


def test_a_route_goes_round_a_known_trap():
    state = play("@t.\n...", 'things.trap.kind = "trap"').state
    assert exploring.route(state, state.grid.bit((2, 0))) == [(0, 1), (1, 1), (2, 1), (2, 0)]


def test_what_depends_on_an_affliction_goes_the_moment_that_it_does():
    game = play("@v", 'things.vision.when = { burden = "visions" }')
    game.do(Wait())
    game.do(lambda gm: sanity.afflict(gm, A, "visions"))
    game.do(lambda gm: clock.pass_time(gm, HOUR - 1))
    assert sight.things(game.state)
    game.do(Wait())
    assert not sight.things(game.state)


def gear_of(game, owner):
    return [item.gear for item in game.state.inventory(owner).items]


@pytest.mark.parametrize(
    ("ropes", "given", "fits"),
    [(9, "pliers", True), (10, "pliers", False), (10, "knife", True), (10, "relic", True)],
)
def test_a_backpack_holds_ten_besides_weapons_and_story_items(ropes, given, fits):
    game = play(
        "@b", f'gear.relic.story = true\nthings.box.give = "{given}"', party=[recruit(gear=["rope"] * ropes)]
    )
    game.do(Use(thing=game.key("box")))
    assert (given in gear_of(game, A), bool(sight.piles(game.state))) == (fits, not fits)


@pytest.mark.parametrize(
    ("more", "held"), [("", 1), ("gear.relic.uses = 1", 2), ('things.altar.take = "relic"', 2)]
)
def test_a_story_item_is_given_again_only_if_it_can_be_spent(more, held):
    game = play("@b", f'gear.relic.story = true\n{more}\nopening.give = "relic"\nthings.box.give = "relic"')
    game.do(Use(thing=game.key("box")))
    assert list(gear_of(game, A)).count("relic") == held


def test_a_kit_does_not_overfill_a_backpack():
    game = play(toml='kit = ["water", "food"]', party=[recruit(gear=["rope"] * 9)])
    assert (gear_of(game, A)[9:], gear_of(game, *sight.piles(game.state))) == (["water"], ["food"])


def test_gear_can_be_dropped_and_picked_up_unless_the_story_needs_it():
    game = play(toml='kit = "relic"\ngear.relic.story = true', party=[recruit(gear=["rope"])])
    assert "You will need" in refusal(game.state, Hand(gear="relic"))
    game.do(Hand(gear="rope"))
    game.do(Use(thing=sight.piles(game.state)[0]))
    assert (gear_of(game, A), sight.piles(game.state)) == (["relic", "rope"], [])


def test_a_step_over_known_ground_can_be_undone():
    game = play()
    game.step(1)
    assert game.undo()
    assert (game.state.tile(A), game.state.seconds, game.undo()) == ((1, 1), 0, False)


def test_a_peek_at_a_creature_cannot_be_undone():
    game = play("..@.g", DARK + "creatures.guard = { sight = 0, hearing = 0 }")
    game.step(-1)
    game.step(1)
    assert not game.can_undo


def test_what_an_unseen_creature_does_is_not_betrayed_by_undo():
    legend = {"g": {"name": "guard", "tiles": ((2, 0), (3, 0))}}
    game = play("@#g.", 'creatures.guard = { behaviour = "patrol", pace = 20 }', legend=legend)
    assert all(game.do(Wait()) and game.can_undo for _ in range(4))


def test_a_hidden_thing_that_is_missed_is_not_betrayed_by_undo():
    game = play("#@...k#", "things.key = { hidden = 15 }")
    game.step(1)
    game.step(1, 0, *FAIL)
    assert game.undo()
    assert game.state.dice_rolled == 0
    game.step(1, 0, *PASS)
    assert not game.can_undo


def test_a_silent_outcome_cannot_be_undone():
    game = play("@a.d", 'things.door.kind = "door"\nthings.alcove = { kind = "area", open = "door" }')
    game.step(1)
    assert not game.can_undo
