"""Ways through The Simulation of Ordiman."""

import re
from itertools import permutations

from game.adventure.content.references import walk
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.rules import sight, story, things
from game.adventure.rules.legality import refusal
from tests.adventure.shipped.walkthrough import Walkthrough

REPLIES = {"join": "run", "understudy": "friends", "inquest": "friends", "leaving-do": "friends"}
"""To what interrupts a route. Any other interruption gets the first choice that costs no power."""
BANDS = ("red", "blue", "yellow", "green", "white")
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


def interruptions(adventure):
    """The scenes that come of their own accord."""
    script = adventure.played
    openers = (script.triggers, script.drama, script.places, script.creatures)
    opened = {getattr(table, "goto", None) for opener in openers for _, table in walk(opener)}
    return (opened | set(script.drama.breakdowns) | set(adventure.rules.scenes)) - {None}


class Fugitive(Walkthrough):
    """Runs or hides from all but the Infants, and has a stock reply for whatever stops it to talk."""

    def __init__(self, adventure, sheets, seed, scars=()):
        super().__init__(adventure, sheets, seed)
        if scars:
            briefing = self.state.briefing
            party = tuple(each.model_copy(update={"scars": scars}) for each in briefing.party)
            self.game = AdventureGame.start(briefing.model_copy(update={"party": party}), seed)
        self._interruptions = interruptions(adventure)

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
        if self.state.mode == "scene" and self.scene in self._interruptions:
            free = (
                each.choice.id for each in story.offers(self.state) if each.agents and not each.choice.power
            )
            reply = REPLIES.get(self.scene) or next(free, None)
            return orders.Choose(choice=reply) if reply else orders.Leave()
        return super()._reflex()

    def has(self, thing):
        return any(self.state.prop(key).thing == thing for key in sight.things(self.state))

    def number(self, clue):
        return numbers(self.journal(clue))[0]

    def visit(self, thing, *choices):
        """Each of these is one to take, or several of which the first that is there will do."""
        self.use(next(filter(self.has, thing.split())))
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


def session_of(band, opens):
    return (opens + BANDS.index(band) - 1) % 12 + 1


def feeding_time(sea_lions):
    return (sea_lions + 3 - 1 - 1) % 12 + 1


def spelt(hymns):
    return "".join(chr(ord("a") + number - 1) for number in numbers(hymns))


def thing_in(verse):
    return next(thing for words, thing in VERSES.items() if words in verse)


def leave_home(play):
    play.visit("fridge")
    play.visit("kitchen-drawer sewing-box", "tape")
    play.visit("gran")
    play.answer("hand", *honest_diners(play.journal("table-talk")))
    play.choose("dummy")
    play.visit("front-door back-door")
    play.choose("milk", "flap", "key")
    play.visit("home-out")


def at_the_hospital(play, errands):
    play.stance(sneaking=True)
    play.visit("first-chart")
    play.visit("third-chart")
    if errands:
        play.visit("lund", "letter")
    play.visit("own-drawer", "look")
    play.visit("registrar")
    return minute_in(*map(play.number, ("wristband", "first-chart", "third-chart")))


def at_the_station(play, errands):
    play.visit("lost-property", "look")
    play.visit("timetable")
    if errands:
        play.visit("greta", "letter")
    play.visit("tannoy")
    play.visit("claims-window")
    return play.number("timetable") + play.number("delay") * play.number("ticket")


def at_the_market(play, errands):
    play.visit("own-trolley", "look")
    play.visit("candles")
    play.visit("dairy")
    if errands:
        play.visit("denise", "letter")
    play.visit("self-service")
    return play.number("milk") + play.number("candles") - play.number("list")


def at_the_school(play, errands):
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
    (hour,) = true_hours([play.number(clock) for clock in clocks])
    return hour


def at_the_baths(play, errands):
    play.visit("session-board")
    play.visit("own-locker", "look")
    play.visit("band-lamps")
    if errands:
        play.visit("high-board", "climb")
    play.visit("attendant")
    return session_of(next(each for each in BANDS if each in play.journal("band")), play.number("sessions"))


def at_the_zoo(play, errands):
    play.visit("feeding-times")
    play.visit("sea-lions")
    if errands:
        play.visit("pair", "bend")
    play.visit("ape-house")
    play.visit("keepers-hatch")
    return feeding_time(play.number("sea-lions"))


SUMS = {
    "hospital": at_the_hospital,
    "station": at_the_station,
    "market": at_the_market,
    "school": at_the_school,
    "baths": at_the_baths,
    "zoo": at_the_zoo,
}


def learn(play, corner, *, errands=False):
    place = play.state.secrets[corner]
    play.visit(f"to-{place}")
    play.answer("answer", str(SUMS[place](play, errands)))
    play.visit("school-out hospital-out")
    if play.state.stance.lamp or play.state.stance.sneaking:
        play.stance(lamp=False, sneaking=False)


def learn_the_time(play, *, errands=False):
    learn(play, "south-east", errands=errands)
    learn(play, "north-east", errands=errands)


def rob_the_deacon(play):
    play.visit("to-church to-cinema")
    if play.state.place_id == "church":
        play.visit("hymnal")
        play.visit("hymn-board")
        play.visit("vestry")
        play.answer("answer", spelt(play.journal("hymns")))
    else:
        play.visit("fallen-letters")
        play.visit("projection-box")
        letters = sorted(re.findall("[A-Z]", play.journal("letters")))
        play.answer(
            "answer",
            next(each for each in ("MEAT", "SKIN", "BONE", "HAIR", "BILE") if sorted(each) == letters),
        )
    play.visit("ledger")
    play.visit("armoury")
    play.visit("deacon", "ledger")
    play.visit("church-out")


def heed(whisper, name, one, other):
    """A voice that knows your name is lying."""
    return one if (one in whisper.lower()) != (name in whisper) else other


def drive_to_the_sea(play):
    play.visit("car", "key", "fold", "ride")
    if play.scene == "crossing":
        play.choose("gap")
        return
    name = play.state.name(play.state.scene.actor)
    play.choose(heed(play.told("whisper")[-1], name, "left", "right"))
    assert "seen gullet" not in play.state.marks


def call_the_operator(play):
    play.visit("causeway ghost-train", "fold")
    play.visit("lighthouse", "phone", "name")


def open_the_exit(play, side):
    play.visit(f"open-{play.state.secrets[side]}")
    play.answer("answer", ":".join(str(numbers(play.journal(clue))[0]) for clue in ("hour", "minute")))


def leave_by_the_shore(play):
    play.visit("bottle")
    call_the_operator(play)
    play.answer("shore", thing_in(play.journal("bottle")))
    open_the_exit(play, "shore")


def escape_by_the_shore(play):
    leave_home(play)
    learn_the_time(play)
    drive_to_the_sea(play)
    leave_by_the_shore(play)


def escape_by_the_town(play):
    leave_home(play)
    play.visit("postman", "take")
    rob_the_deacon(play)
    learn_the_time(play, errands=True)
    drive_to_the_sea(play)
    call_the_operator(play)
    play.answer("town", thing_in(play.journal("postcard")))
    play.visit("way-back", "go")
    secrets = play.state.secrets
    where = {"mirror": "home", "piano": secrets["north-east"], "lift": secrets["south-east"]}
    if secrets["town"] in where:
        play.visit(f"to-{where[secrets['town']]}")
    open_the_exit(play, "town")


def escape_in_character(play, road, last_door):
    """By the road and the way out that a detour has opened."""
    learn_the_time(play)
    play.visit("car", *road)
    leave_by_the_shore(play)
    play.visit("cold", last_door)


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


def carried(play):
    leave_home(play)
    play.visit("manhole", "heave")
    play.visit("pike", "lift")
    play.visit("drains-out")
    escape_in_character(play, ("pike", "shoulder"), "carry")


def erratum(play):
    leave_home(play)
    play.visit("to-library")
    play.visit("own-entry", "collate")
    play.visit("reader", "card")
    play.visit("library-out")
    escape_in_character(play, ("see-also", "turn"), "slip")


def milk(play):
    leave_home(play)
    play.visit("to-number-nine")
    play.visit("chair", "like")
    play.visit("nine-out")
    escape_in_character(play, ("outing", "rain"), "milk")


def lullaby(play):
    leave_home(play)
    play.visit("spent", "lesson")
    play.visit("way-up")
    play.visit("its-dream", "learn")
    play.visit("to-heights")
    play.visit("rings", "speak")
    play.send(orders.Wake())
    escape_in_character(play, ("over", "haul"), "sing")


def seconds(play):
    play.visit("television wireless", "sit")


def madness(play):
    while not play.ending:
        play.send(orders.Cast(power="listen"))


def death(play):
    """Of thirst, asleep where the minute is kept."""
    play.visit("front-door back-door", "power")
    play.visit("home-out")
    play.visit("to-hospital to-station to-market")
    while not play.ending:
        play.send(orders.Wait() if refusal(play.state, orders.Sleep()) else orders.Sleep())
