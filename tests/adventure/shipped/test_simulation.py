import pytest
from adventure_study.measures import checks

from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.content.story import Choice
from game.adventure.model import commands as orders
from game.adventure.model.events import Checked, Ended
from game.adventure.rules import story
from tests.adventure.shipped import simulation_routes as routes
from tests.adventure.shipped.simulation_routes import (
    Fugitive,
    feeding_time,
    heed,
    honest_diners,
    minute_in,
    session_of,
    spelt,
    true_hours,
)
from tests.adventure.shipped.walkthrough import misfit

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"
PROJECTOR = "projector"


@pytest.fixture(scope="module")
def simulation(library):
    return library.catalog.adventure("simulation")


@pytest.fixture
def wake(simulation):
    def wake(*builds, seed):
        play = Fugitive(simulation, [simulation.rules.builds[each] for each in builds], seed)
        play.choose("answer")
        return play

    return wake


@pytest.fixture
def wake_to(wake):
    """On the first seed that draws this."""

    def wake_to(*builds, place="home", **secrets):
        plays = (wake(*builds, seed=seed) for seed in range(100))
        return next(
            play
            for play in plays
            if play.state.place_id == place and secrets.items() <= play.state.secrets.items()
        )

    return wake_to


PLAYTHROUGHS = {
    "wednesday": (routes.wednesday, [SOLDIER], 10),
    "all-home-free": (routes.all_home_free, [TALKER, SCHOLAR, SOLDIER, PROJECTOR], 12),
    "arrest": (routes.arrest, [SOLDIER], 34),
    "morning": (routes.morning, [TALKER], 31),
    "carried": (routes.carried, [SOLDIER], 43),
    "erratum": (routes.erratum, [SCHOLAR], 54),
    "milk": (routes.milk, [TALKER], 66),
    "lullaby": (routes.lullaby, [PROJECTOR], 73),
    "seconds": (routes.seconds, [SCHOLAR], 81),
    "madness": (routes.madness, [SCHOLAR], 91),
    "death": (routes.death, [TALKER], 101),
}


@pytest.mark.parametrize("ending", PLAYTHROUGHS)
def test_a_playthrough_reaches_the_ending(wake, ending):
    route, builds, seed = PLAYTHROUGHS[ending]
    play = wake(*builds, seed=seed)
    route(play)
    assert play.ending == ending
    if play.game.outcome.won:
        assert all(play.state.mind(agent).sanity >= 20 for agent in play.state.party)


def test_the_dog_walker_is_a_horror_only_to_those_who_go_near(wake):
    play = wake(SOLDIER, seed=43)
    routes.leave_home(play)
    routes.learn(play, "south-east")
    assert "met walker" in play.state.marks
    assert "seen join" not in play.state.marks
    while "seen join" not in play.state.marks:
        play.walk((30, 23), (19, 23))
    assert any(isinstance(event, Checked) and "The join" in event.purpose for event in play.events)


def test_every_hybrid_costs_what_the_book_says(simulation):
    creatures = simulation.script.creatures
    for kind in ("wolf", "instructor", "keeper", "porter", "inspector", "butcher"):
        assert creatures[kind].horror == "hybrid", kind
    walker = creatures["walker"]
    for near in (walker.on_hit, walker.on_defeat, simulation.script.scenes["join"]):
        assert any(part.horror == "hybrid" for part in near.parts())


@pytest.mark.parametrize(("real", "typed"), [("gran", "Gran's hand"), ("father", "Dad’s hand")])
def test_a_hand_may_be_named_as_a_hand(wake_to, real, typed):
    play = wake_to(SOLDIER, real=real)
    play.visit("gran")
    play.answer("hand", typed)
    assert play.scene == "tomasz"


def test_nobody_else_rolls_in_an_agents_worst_day(wake_to):
    play = wake_to(PROJECTOR, SOLDIER)
    play.visit("spare-room", "enter")
    assert play.scene == "worst-day"
    assert {offer.agents for offer in story.offers(play.state)} == {(play.state.scene.actor,)}


def test_mother_can_be_talked_to_and_remembers_it(wake_to):
    play = wake_to(SOLDIER)
    play.visit("hatch", "held")
    routes.madness(play)
    (ended,) = (event for event in play.events if isinstance(event, Ended))
    assert "You did promise." in next(fate.text for fate in ended.fates if fate.who == "mother")


@pytest.mark.parametrize(
    ("scar", "door", "scene"),
    [("fear-of-the-dark", "south-east", "night-light"), ("no-more-cults", "south-west", "robes")],
)
def test_a_scar_has_its_scene(simulation, scar, door, scene):
    play = Fugitive(simulation, [simulation.rules.builds[SOLDIER]], 43, scars=(scar,))
    play.choose("answer")
    routes.leave_home(play)
    play.visit(f"to-{play.state.secrets[door]}")
    assert f"seen {scene}" in play.state.marks


def test_an_agent_who_goes_mad_is_met_again(wake_to):
    play = wake_to(SOLDIER, TALKER)
    lost = play.state.party[1]
    while lost in play.state.party:
        play.send(orders.Cast(power="listen", agent=lost))
    for _ in range(100):
        play.send(orders.Wait())
    assert {"seen called-in", "seen another-house", "seen sunday-best"} <= set(play.state.marks)
    assert any(text.startswith(f"It is {play.state.name(lost)}.") for text in play.told("story"))


def test_every_ending_has_a_playthrough(simulation):
    assert set(PLAYTHROUGHS) == set(simulation.script.endings)


def test_the_lone_escape_needs_no_projection(simulation):
    (build,) = PLAYTHROUGHS["wednesday"][1]
    assert not {"projection", "mental-projection"} & set(simulation.rules.builds[build].scores)
    assert not any(power.projection or power.check for power in simulation.script.powers.values())


def test_an_agent_with_no_useful_skill_can_escape(simulation):
    play = Fugitive(simulation, [misfit(simulation.rules)], 112)
    play.choose("answer")
    routes.wednesday(play)
    assert play.game.outcome.won


def test_escapes_lead_on_to_the_true_ordiman(simulation):
    escapes = [ending for ending in simulation.script.endings.values() if ending.won]
    assert [(ending.lift_sanity, ending.next) for ending in escapes] == [(20, "true-ordiman")] * 7


def test_every_variant_of_every_riddle_has_one_answer(simulation):
    secrets = simulation.script.secrets
    for real in secrets["real"].values():
        talk = " ".join(f"{who}: “{real[who]}”" for who in ("father", "sister", "gran"))
        assert honest_diners(talk) == [real["answer"]]
    for hour in secrets["hour"].values():
        assert true_hours([int(hour[clock]) for clock in ("red", "blue", "yellow")]) == [int(hour["number"])]
        assert session_of(hour["band"], int(hour["opens"])) == int(hour["number"])
        assert feeding_time(int(hour["seals"])) == int(hour["number"])
    for minute in secrets["minute"].values():
        given = {field: int(value) for field, value in minute.items() if field != "word"}
        assert minute_in(given["bed"], given["first"], given["third"]) == given["number"]
        assert given["first"] + given["delay"] * given["holes"] == given["number"]
        assert given["milk"] + given["candles"] - given["coupon"] == given["number"]
    for heaven in secrets["heaven"].values():
        assert spelt(heaven["hymns"]) == heaven["answer"]
        assert sorted(heaven["letters"].lower().split(", ")) == sorted(heaven["answer"])


def test_the_seed_moves_the_exits_and_changes_the_answers(wake, simulation):
    drawn = [wake(SOLDIER, seed=seed).state.secrets for seed in range(20)]
    for side in ("town", "shore"):
        assert len({secrets[side] for secrets in drawn}) == 4
    for riddle in ("real", "hour", "minute", "heaven"):
        assert len({secrets[riddle] for secrets in drawn}) >= 3


@pytest.mark.parametrize(
    ("places", "exits"),
    [
        ("home bungalow", "mirror"),
        ("street close", "postbox"),
        ("school baths zoo", "piano"),
        ("hospital station market", "lift"),
        ("shore pier", "shell telescope sandcastle anchor"),
    ],
)
def test_an_exit_is_there_whichever_place_is_drawn(simulation, places, exits):
    for place in places.split():
        placed = {marker.name for marker in simulation.maps[place].markers}
        assert {f"open-{each}" for each in exits.split()} <= placed, place


@pytest.mark.parametrize(("scene", "secret"), [("tunnel", "tunnel"), ("bottles", "bottle")])
def test_a_whisper_lies_just_when_it_knows_your_name(simulation, scene, secret):
    options, heard = list(simulation.script.secrets[secret]), set()
    for truth in options:
        for voice in ("far", "near"):
            drawn = {secret: truth, f"{secret}-voice": voice}
            whisper = next(
                part.whisper
                for part in simulation.script.scenes[scene].first_of
                if part.whisper
                and (not part.when or all(drawn[key] in among for key, among in part.when.secret.items()))
            )
            assert heed(whisper, "{agent.name}", *options) == truth
            heard.add(whisper)
    assert len(heard) == 4


def test_it_is_a_whole_game(simulation):
    script = simulation.script
    assert len(script.places) >= 5
    assert len(script.scenes) >= 40
    assert len(script.powers) >= 6
    habits = {
        (each.behaviour, each.sight > 0, each.phases, each.mental_attack is None)
        for each in script.creatures.values()
    }
    assert len(habits) >= 8


def test_every_locked_door_has_more_than_one_way_past(simulation):
    script = simulation.script
    for door in (each for each in script.things.values() if each.locked):
        (scene,) = {part.goto for part in door.parts() if part.goto}
        ways = [each for each in script.scenes[scene].choices if any(part.open for part in each.parts())]
        assert any(way.power for way in ways), door.name
        assert any(not way.power for way in ways), door.name


def test_every_failure_is_written(simulation):
    tested = [
        (where, each)
        for where, each in walk(simulation.script)
        if isinstance(each, Choice) and each.is_tested
    ]
    silent = [
        where
        for where, each in tested
        if not (each.failure and (each.failure.text or each.failure.whisper or each.failure.goto))
    ]
    assert len(tested) > 40
    assert not silent


@pytest.mark.parametrize(("scene", "part"), [("worst-day", "trauma"), ("confession", "belief")])
def test_each_history_has_its_own_passage(simulation, scene, part):
    *named, last = simulation.script.scenes[scene].first_of
    covered = {key for each in named for key in getattr(each.when, part)}
    assert len(set(simulation.rules.history[part]) - covered) == 1
    assert last.when is None


def test_an_extraordinary_roll_always_gains_something(simulation):
    assert [name for name, gains in checks(simulation.script) if not gains] == []


def test_nothing_is_won_before_the_roll_that_wins_it(simulation):
    early = [
        where
        for where, each in walk(simulation.script)
        if isinstance(each, Outcome) and each.check and (each.give or each.clue or each.open or each.travel)
    ]
    assert not early


def test_no_escape_comes_before_its_extraordinary_gain(simulation):
    ways_out = [each for each in simulation.script.scenes["thread"].choices if each.check]
    assert len(ways_out) == 7
    assert not [each.id for each in ways_out if each.success.goto or each.success.ending]


def test_every_role_has_its_moment(simulation):
    choices = simulation.script.scenes["mender-rises"].choices
    assert {role for each in choices if each.when for role in each.when.role} == set(simulation.rules.roles)


def test_every_person_has_a_fate_whatever_happened(simulation):
    for key, person in simulation.script.people.items():
        assert len(person.fates) > 1, key
        assert person.fates[-1].when is None, key


def test_no_place_is_without_a_hint(simulation):
    hints = [each.when for each in simulation.script.powers["listen"].after.one_of]
    grounded = {key for key, place in simulation.script.places.items() if not place.layer}
    assert {place for when in hints for place in when.place} == grounded
