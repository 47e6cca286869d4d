"""Ways through The Simulation of Ordiman."""

import re
from itertools import permutations

from game.adventure.model import commands as orders
from game.adventure.rules import sight, story, things
from game.adventure.rules.legality import refusal
from tests.adventure.shipped.walkthrough import Walkthrough

ENCOUNTERS = {
    "join": "run",
    "neighbour": "act",
    "tag": "slip",
    "rounds": "consultant",
    "understudy": "friends",
}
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


class Fugitive(Walkthrough):
    """Runs or hides from all but the Infants, and has a stock reply for whatever stops it to talk."""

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
            is_hurt = self.state.health(self.state.to_act).points < 30
            return orders.Cast(power="nobody") if is_hurt else orders.Flee()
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
