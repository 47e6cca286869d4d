import pytest

from game.adventure.content.references import walk
from game.adventure.content.story import Choice
from game.adventure.model.events import Checked
from tests.adventure.shipped import simulation_routes as routes
from tests.adventure.shipped.simulation_routes import (
    Fugitive,
    heed,
    honest_diners,
    minute_in,
    spelt,
    true_hours,
)
from tests.adventure.shipped.walkthrough import misfit

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"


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


PLAYTHROUGHS = {
    "wednesday": (routes.wednesday, [SOLDIER], 1),
    "all-home-free": (routes.all_home_free, [TALKER, SCHOLAR, SOLDIER, TALKER], 1),
    "arrest": (routes.arrest, [SCHOLAR, SOLDIER], 1),
    "morning": (routes.morning, [TALKER], 1),
    "seconds": (routes.seconds, [SCHOLAR], 1),
    "madness": (routes.madness, [SCHOLAR], 1),
    "death": (routes.death, [TALKER], 1),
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
    play = wake(SOLDIER, seed=2)
    routes.leave_home(play)
    routes.learn_the_minute(play, errands=False)
    assert "met walker" in play.state.marks
    assert "seen join" not in play.state.marks
    while "seen join" not in play.state.marks:
        play.walk((30, 23), (19, 23))
    assert any(isinstance(event, Checked) and "The join" in event.purpose for event in play.events)


def test_every_ending_has_a_playthrough(simulation):
    assert set(PLAYTHROUGHS) == set(simulation.script.endings)


def test_the_lone_escape_needs_no_projection(simulation):
    (build,) = PLAYTHROUGHS["wednesday"][1]
    assert not {"projection", "mental-projection"} & set(simulation.rules.builds[build].scores)
    assert not any(power.projection or power.check for power in simulation.script.powers.values())


def test_an_agent_with_no_useful_skill_can_escape(simulation):
    play = Fugitive(simulation, [misfit(simulation.rules)], 5)
    play.choose("answer")
    routes.wednesday(play)
    assert play.game.outcome.won


def test_escapes_lead_on_to_the_true_ordiman(simulation):
    escapes = [ending for ending in simulation.script.endings.values() if ending.won]
    assert [(ending.lift_sanity, ending.next) for ending in escapes] == [(20, "true-ordiman")] * 3


def test_every_variant_of_every_riddle_has_one_answer(simulation):
    secrets = simulation.script.secrets
    for real in secrets["real"].values():
        talk = " ".join(f"{who}: “{real[who]}”" for who in ("father", "sister", "gran"))
        assert honest_diners(talk) == [real["answer"]]
    for hour in secrets["hour"].values():
        assert true_hours([int(hour[clock]) for clock in ("red", "blue", "yellow")]) == [int(hour["number"])]
    for minute in secrets["minute"].values():
        assert minute_in(*(int(minute[each]) for each in ("bed", "first", "third"))) == int(minute["number"])
    for heaven in secrets["heaven"].values():
        assert spelt(heaven["hymns"]) == heaven["answer"]


def test_the_seed_moves_the_exits_and_changes_the_answers(wake, simulation):
    drawn = [wake(SOLDIER, seed=seed).state.secrets for seed in range(20)]
    placed = {marker.name for ground in simulation.maps.values() for marker in ground.markers}
    for side in ("town", "shore"):
        exits = {secrets[side] for secrets in drawn}
        assert len(exits) == 4
        assert {f"open-{each}" for each in exits} <= placed
    for riddle in ("real", "hour", "minute", "heaven"):
        assert len({secrets[riddle] for secrets in drawn}) >= 3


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
