"""The mystery is fair, and a route reaches every ending, with loaded dice."""

from itertools import combinations, product

import pytest

from game.adventure.content.adventure import Adventure
from game.adventure.content.board import Draw
from game.adventure.content.outcome import Outcome
from game.adventure.rules import evidence, outcomes
from game.adventure.rules.game_master import Occasion
from tests.adventure.shipped.trek import Loaded, Trek

FIVE = ("aldous", "brandt", "pell", "sarkis", "lisle")
LIES = {"aldous": "key", "brandt": "hand", "pell": "key", "sarkis": "lift", "lisle": "opera"}
HABITS = {
    "briefing": "papers",
    "papers": "auditor",
    "leaving-do": "cake",
    "wife": "coat",
    "fire-drill": "still",
    "corrector": "step",
    "control-forgets": "ring-off",
    "own-name": "cover",
    "papers-please": "talk",
    "stairwell": "cut",
    "going-down": "jump",
    "desks": "shout",
    "shutter": "under",
    "stacks": "order",
    **{f"{who}-guilty": "after" for who in FIVE},
    **{f"{who}-ruined": "watch" for who in FIVE},
}


@pytest.fixture(scope="module")
def ministry(library):
    return library.catalog.adventure("ministry")


def reasoned(facts):
    """The answers that a reader gets from the printed facts alone."""
    minutes_down = int(facts["stamp"][-2:]) - 9 - 2
    turns = int(facts["counter"].replace(",", "")) - 4416 - 1
    return {
        "which-hand": {"left": "left", "right": "right"}[facts["blot"]],
        "which-way": {4: "lift", 13: "stairs"}[minutes_down],
        "which-door": {0: "knock", 1: "key"}[turns],
    }


class Inquiry(Trek):
    def __init__(self, ministry, culprit, build="silver-tongued-master"):
        script = ministry.script
        facts = script.secrets["mole"][culprit]
        script = script.model_copy(update={"secrets": script.secrets | {"mole": {culprit: facts}}})
        adventure = Adventure(script=script, rules=ministry.rules, maps=ministry.maps)
        super().__init__(adventure, [ministry.rules.builds[build]], 3, HABITS | reasoned(facts), Loaded(20))

    def pick(self, choice):
        """Reads on past any page that offers nothing."""
        super().pick(choice)
        while not self.ending and self.scene and not self.state.script.scenes[self.scene].choices:
            self.leave()

    def happen(self, **parts):
        outcome = Outcome.model_validate(parts)
        self.game.carry_out(lambda gm: outcomes.happen(gm, outcome, Occasion(gm.state.leader)))
        self._carry_on()

    def downstairs(self):
        self.visit("kiosk")
        self.visit("front-steps")
        self.visit("lodge", "audit")
        self.visit("lost-property")
        self.visit("quill", "promise")
        return self.tea()

    def tea(self):
        self.visit("desk-41", "test")
        self.open("oake")
        self.pick("chat")
        self._carry_on()
        self.pick("plain" if "voss-sweet" in self.state.clues else "sweet")
        return self

    def two_findings(self):
        self.downstairs().visit("hall-up")
        self.visit("handbook")
        return self

    def name(self, *names):
        self.visit("house-phone", *names)
        return self

    def hear(self, who):
        self.open(who)
        self.pick("act" if who == "brandt" else "ask")
        for choice in ("catch", LIES[who], "keep"):
            self.pick(choice)
        if self.scene and self.scene not in self.habits:
            self.leave()

    def finish(self, *choices):
        for choice in choices:
            self.pick(choice)
        return self.ending


def test_the_printed_facts_agree_with_the_truth_in_every_draw(ministry):
    script = ministry.script
    nights = combinations(script.decks["working-late"].cards, 2)
    for culprit, tea, late in product(FIVE, script.secrets["tea"], nights):
        draw = Draw(script.board, {"mole": culprit, "tea": tea}, late)
        answers = reasoned(script.secrets["mole"][culprit]).values()
        assert draw.has(culprit, "late")
        for trait in ("left", "lift", "key"):
            assert draw.has(culprit, trait) == (trait in answers)
        alike = [
            who
            for who in FIVE
            if all(draw.has(who, each) == draw.has(culprit, each) for each in ("sugar", "late"))
        ]
        assert len(alike) > 1, "tea and the gate book would give it away"


@pytest.mark.parametrize("culprit", FIVE)
def test_catching_every_lie_leaves_only_the_culprit(ministry, culprit):
    day = Inquiry(ministry, culprit).downstairs()
    day.visit("paternoster", "over")
    day.visit("shaft-wall", "climb")
    day.visit("attic-down")
    day.visit("hall-down")
    day.visit("registry-door", "pick")
    day.visit("maud")
    day.visit("stamp")
    day.visit("pending", "stet")
    day.visit("registry-up")
    day.visit("hall-up")
    for thing in ("handbook", "coats", "great-door"):
        day.visit(thing)
    day.visit("door-clock", "hack")
    for who in FIVE:
        day.hear(who)
    assert evidence.suspected(day.state) == [culprit]
    assert not [mark for mark in day.state.marks if mark.endswith(("-missed", "-rebuffs"))]
    assert day.name(culprit).finish("talk", "turn") == "our-friend"
    remembered = day.state.variables
    assert (remembered["culprit"], remembered["quill"]) == (FIVE.index(culprit) + 1, 1)


@pytest.mark.parametrize(
    ("choices", "ending"),
    [
        (("seize", "take"), "closed-file"),
        (("seize", "spare"), "let-go"),
        (("query", "strike"), "struck-out"),
        (("shoot",), "struck-out"),
    ],
)
def test_what_becomes_of_the_culprit(ministry, choices, ending):
    assert Inquiry(ministry, "pell", "field-operative").two_findings().name("pell").finish(*choices) == ending


def test_the_corrected_can_be_read_back_in(ministry):
    day = Inquiry(ministry, "sarkis")
    day.visit("kiosk", "ask")
    day.visit("front-steps")
    day.visit("quill", "ink")
    day.visit("paternoster", "under")
    day.visit("voss", "read")
    day.visit("margin-up")
    day.tea().visit("hall-up")
    day.visit("handbook")
    assert day.name("sarkis").finish("talk", "errata") == "errata"


@pytest.mark.parametrize("innocent", FIVE)
def test_a_wrong_name_is_remembered(ministry, innocent):
    day = Inquiry(ministry, FIVE[FIVE.index(innocent) - 1]).two_findings().name(innocent)
    assert day.finish("stop") == "wrong-name"
    assert day.state.variables["wronged"] == FIVE.index(innocent) + 1


def test_there_is_one_more_chance_and_no_third(ministry):
    for second, scene, ending in (("pell", "the-list", None), ("brandt", None, "wrong-name")):
        day = Inquiry(ministry, "pell").two_findings().name("aldous")
        day.pick("again")
        day.name(second)
        assert day.ending == ending
        assert ending or day.scene == scene


def test_trusting_the_culprit_with_quill_loses_her(ministry):
    day = Inquiry(ministry, "lisle").two_findings()
    day.open("lisle")
    day.finish("ask", "catch", "opera", "keep", "trust")
    assert day.state.variables["quill-gone"]
    assert "Lisle" in day.journal("betrayed")


@pytest.mark.parametrize(
    ("parts", "choices", "ending"),
    [
        ({"hours": 16, "feed": "water"}, ("nobody",), "fair-copy"),
        ({"add": {"suspicion": 12}}, ("go",), "persona-non-grata"),
        ({"add": {"correction": 8}}, (), "no-such-person"),
        ({"harm": 99}, (), "death"),
        ({"strain": 99}, (), "madness"),
    ],
)
def test_the_ways_to_lose(ministry, parts, choices, ending):
    day = Inquiry(ministry, "brandt").two_findings()
    day.happen(**parts)
    assert day.finish(*choices) == ending
