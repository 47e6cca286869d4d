import re
from itertools import permutations

import pytest

from game.agent import commands as orders
from game.agent.legality import refusal
from game.agent.rules import sight, story, things
from game.content.ordiman.outcome import Check, Outcome
from game.content.ordiman.references import walk
from game.content.ordiman.story import Choice
from tests.adventures.walkthrough import Walkthrough

TALKER, SCHOLAR, SOLDIER = "silver-tongued-master", "occult-strategist", "field-operative"
ENCOUNTERS = {"neighbour": "act", "tag": "slip", "rounds": "consultant", "understudy": "friends"}
VERSES = {
    "making copies": "Mirror",
    "fed all day": "mail box",
    "mouthful of teeth": "the piano",
    "never where you left": "elevator",
    "ate the tenant": "a sea shell",
    "never arrives": "telescope",
    "besieged": "sand castle",
    "throw me away": "ANCHOR",
}


@pytest.fixture(scope="module")
def simulation(library):
    return library.archive.adventure("simulation")


class Fugitive(Walkthrough):
    """Runs from all but the Infants, and has a stock reply for whatever stops it to talk."""

    def send(self, command):
        """Waiting for the way to clear is no use when the thing in it cannot move while watched."""
        state = self.state
        if command == orders.Wait() and state.mode == "explore" and state.place_id == "school":
            way = state.grid.path(
                state.tile(state.leader), sight.hostile_ground(state), sight.open_ground(state)
            )
            command = orders.Step(to=way[0]) if way and way[1:] else command
        super().send(command)

    def _reflex(self):
        if self.state.mode == "fight" and self.state.place_id != "school":
            return orders.Flee()
        if self.state.mode == "scene" and self.scene in ENCOUNTERS:
            return orders.Choose(choice=ENCOUNTERS[self.scene])
        return super()._reflex()

    def visit(self, thing, *choices):
        """Each of the choices is one to make, or several of which the first that is open will do."""
        self.use(thing)
        for choice in choices:
            offered = {offer.choice.id for offer in story.offers(self.state) if offer.agents}
            self.send(orders.Choose(choice=next(each for each in choice.split() if each in offered)))

    def use(self, name):
        if self.scene and not refusal(self.state, orders.Leave()):
            self.leave()
        key = next(key for key in sight.things(self.state) if self.state.prop(key).thing == name)
        if self._approach(lambda: things.within_reach(self.state, key)):
            while key not in sight.known_things(self.state):
                self.search()
            super().use(name)


@pytest.fixture
def wake(simulation):
    def wake(*builds, seed):
        play = Fugitive(simulation, [simulation.rules.builds[each] for each in builds], seed)
        play.choose("answer")
        return play

    return wake


# The riddles are worked out as a player would, from the words in the journal.


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def honest_diners(talk):
    claims = {
        speaker: (re.search("father|sister|gran", line.lower())[0], not re.search("n't|not", line))
        for speaker, line in re.findall(r"(\w+): “(.*?)”", talk.lower())
    }
    return [
        real
        for real in claims
        if all(((about == real) == is_real) == (who == real) for who, (about, is_real) in claims.items())
    ]


def true_hours(clocks):
    return [slow % 12 + 1 for slow, fast in permutations(clocks, 2) if (fast - slow) % 12 == 3]


def minute_in(bed, first, third):
    return first + (third - first) // 2 * (bed - 1)


def spelt(hymns):
    return "".join(chr(ord("a") + number - 1) for number in numbers(hymns))


def thing_in(verse):
    return next(thing for words, thing in VERSES.items() if words in verse)


def leave_home(play):
    play.visit("fridge")
    play.visit("kitchen-drawer", "tape")
    play.visit("gran")
    play.answer("hand", *honest_diners(play.journal("table-talk")))
    play.choose("dummy")
    play.visit("front-door")
    play.choose("milk", "flap")
    play.visit("home-out")


def learn_the_minute(play, *, errands):
    play.visit("to-hospital")
    play.stance(sneaking=True)
    play.visit("first-chart")
    play.visit("third-chart")
    if errands:
        play.visit("lund", "letter")
    play.visit("own-drawer", "look")
    play.visit("registrar")
    bed, first, third = (
        numbers(play.journal(each))[0] for each in ("wristband", "first-chart", "third-chart")
    )
    play.answer("answer", str(minute_in(bed, first, third)))
    play.visit("hospital-out")
    play.stance(sneaking=False)


def learn_the_hour(play, *, errands):
    play.visit("to-school")
    play.stance(lamp=True)
    play.visit("blackboard")
    if errands:
        play.visit("adair", "where")
        play.visit("pia")
        play.answer("call", re.search("“(.*)”", play.journal("home-free"))[1])
    clocks = ("yellow-clock", "red-clock", "blue-clock")
    for clock in clocks:
        play.visit(clock)
    play.visit("headmaster")
    play.answer("answer", *map(str, true_hours([numbers(play.journal(clock))[0] for clock in clocks])))
    play.visit("school-out")
    play.stance(lamp=False)


def rob_the_vestry(play):
    play.visit("to-church")
    play.visit("hymnal")
    play.visit("hymn-board")
    play.visit("vestry")
    play.answer("answer", spelt(play.journal("hymns")))
    play.visit("ledger")
    play.visit("armoury")
    play.visit("deacon", "ledger")
    play.visit("church-out")


def heed(whisper, name, one, other):
    """A voice that knows your name is lying."""
    return one if (one in whisper.lower()) != (name in whisper) else other


def drive_to_the_sea(play):
    play.visit("car", "key", "drive", "ride")
    name = play.state.name(play.state.scene.actor)
    play.choose(heed(play.told("whisper")[-1], name, "left", "right"))
    assert "seen gullet" not in play.state.marks


def call_the_operator(play):
    play.visit("causeway", "rope fold")
    play.visit("lighthouse", "phone", "name")


def open_the_exit(play, side):
    play.visit(f"open-{play.state.secrets[side]}")
    play.answer("answer", ":".join(str(numbers(play.journal(clue))[0]) for clue in ("hour", "minute")))


def escape_by_the_shore(play):
    leave_home(play)
    learn_the_minute(play, errands=False)
    learn_the_hour(play, errands=False)
    drive_to_the_sea(play)
    play.visit("bottle")
    play.visit("lifeguard", "phone")
    call_the_operator(play)
    play.answer("shore", thing_in(play.journal("bottle")))
    open_the_exit(play, "shore")


def escape_by_the_town(play):
    leave_home(play)
    play.visit("postman", "take")
    rob_the_vestry(play)
    learn_the_minute(play, errands=True)
    learn_the_hour(play, errands=True)
    drive_to_the_sea(play)
    call_the_operator(play)
    play.answer("town", thing_in(play.journal("postcard")))
    play.visit("way-back", "go")
    if door := {"mirror": "to-home", "piano": "to-school", "lift": "to-hospital"}.get(
        play.state.secrets["town"]
    ):
        play.visit(door)
    open_the_exit(play, "town")


def let_go(play):
    play.visit("cold")
    play.choose("open")


def wednesday(play):
    escape_by_the_shore(play)
    let_go(play)


def morning(play):
    escape_by_the_shore(play)
    play.visit("morning", "through")


def all_home_free(play):
    escape_by_the_town(play)
    play.visit("valve", "hold")
    let_go(play)


def arrest(play):
    escape_by_the_town(play)
    play.visit("heart", "bomb")
    let_go(play)


def seconds(play):
    play.visit("television", "sit")


def madness(play):
    while not play.ending:
        play.send(orders.Cast(power="nobody"))


def death(play):
    """Of thirst, asleep in the hospital."""
    play.visit("front-door", "power")
    play.visit("home-out")
    play.visit("to-hospital")
    while not play.ending:
        play.send(orders.Wait() if refusal(play.state, orders.Sleep()) else orders.Sleep())


PLAYTHROUGHS = {
    "wednesday": (wednesday, [SOLDIER], 1),
    "all-home-free": (all_home_free, [TALKER, SCHOLAR, SOLDIER, TALKER], 1),
    "arrest": (arrest, [SCHOLAR, SOLDIER], 1),
    "morning": (morning, [TALKER], 1),
    "seconds": (seconds, [SCHOLAR], 1),
    "madness": (madness, [SCHOLAR], 1),
    "death": (death, [TALKER], 1),
}


@pytest.mark.parametrize("ending", PLAYTHROUGHS)
def test_a_playthrough_reaches_the_ending(wake, ending):
    route, builds, seed = PLAYTHROUGHS[ending]
    play = wake(*builds, seed=seed)
    route(play)
    assert play.ending == ending
    if play.game.outcome.won:
        assert all(play.state.mind(agent).sanity >= 20 for agent in play.state.party)


def test_every_ending_has_a_playthrough(simulation):
    assert set(PLAYTHROUGHS) == set(simulation.script.endings)


def test_the_lone_escape_needs_no_projection(simulation):
    (build,) = PLAYTHROUGHS["wednesday"][1]
    assert not {"projection", "mental-projection"} & set(simulation.rules.builds[build].scores)
    assert not any(power.projection or power.check for power in simulation.script.powers.values())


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


def test_the_seed_moves_the_exits(wake, simulation):
    drawn = [wake(SOLDIER, seed=seed).state.secrets for seed in range(20)]
    placed = {marker.name for ground in simulation.maps.values() for marker in ground.markers}
    for side in ("town", "shore"):
        exits = {secrets[side] for secrets in drawn}
        assert len(exits) == 4
        assert {f"open-{each}" for each in exits} <= placed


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


def test_the_sheet_matters(simulation):
    tables = [table for _, table in walk(simulation.script)]
    checks = [each for each in tables if isinstance(each, Check)]
    assert {each.attribute for each in checks} >= set(simulation.rules.attributes) - {"projection"}
    assert {each.knowledge for each in checks} >= {
        *("driving", "poisons", "acting", "disguise", "mediumship", "psychology", "occultism", "symbology"),
        *("knife-combat", "escape", "advanced-persuasion"),
    }
    given = {gear for each in tables if isinstance(each, Outcome) for gear in each.give}
    needed = {gear for each in tables if isinstance(each, Choice) and each.needs for gear in each.needs.item}
    assert given >= {"knife", "pepper-spray", "taser", "pistol", "shotgun", "bomb", "duct-tape"}
    assert needed >= {"cellphone", "duct-tape", "knife", "bomb", "rope", "pliers"}


@pytest.mark.parametrize(("scene", "part"), [("worst-day", "trauma"), ("confession", "belief")])
def test_each_history_has_its_own_passage(simulation, scene, part):
    *named, last = simulation.script.scenes[scene].first_of
    covered = {key for each in named for key in getattr(each.when, part)}
    assert len(set(simulation.rules.history[part]) - covered) == 1
    assert last.when is None
