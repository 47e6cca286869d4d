"""A walkthrough for a place where scenes interrupt the walking."""

from game.adventure.model import commands as orders
from game.adventure.rules import story
from game.adventure.rules.conditions import projection_points
from game.core.dice import SeededDice
from tests.adventure.shipped.walkthrough import Walkthrough

FIGHTING = ("turn order", "a tie in turn order", "the attack", "the defence", "damage")


class Loaded:
    """Every d20 shows the same face, except in a fight, where ties would never be broken."""

    def __init__(self, face):
        self._face, self._others = face, SeededDice(1, 0)

    def roll(self, sides, purpose):
        return self._face if sides == 20 and purpose not in FIGHTING else self._others.roll(sides, purpose)


class Trek(Walkthrough):
    """`habits` gives the choice to make in each scene that opens unasked."""

    def __init__(self, adventure, sheets, seed, habits, dice=None):
        super().__init__(adventure, sheets, seed, dice)
        self.habits = habits

    @property
    def offered(self):
        return [offer.choice.id for offer in story.offers(self.state) if offer.agents]

    @property
    def points(self):
        return max(projection_points(self.state, agent) for agent in self.state.party)

    def pick(self, choice):
        self.send(orders.Choose(choice=choice))

    def _carry_on(self):
        while not self.ending and self.scene in self.habits:
            self.pick(self.habits[self.scene])

    def open(self, thing):
        """Walks up to it and uses it, however often the party is stopped on the way."""
        while not self.ending:
            self._carry_on()
            assert not self.scene, f"{self.scene} is in the way of {thing}"
            self._has_used = False
            if not self.ending:
                self.use(thing)
            if self._has_used:
                return

    def send(self, command):
        self._has_used = isinstance(command, orders.Use)
        super().send(command)

    def visit(self, thing, *choices):
        self.open(thing)
        for choice in choices:
            if not self.ending:
                self.pick(choice)
        if not self.ending and self.scene and self.scene not in self.habits:
            self.leave()
        self._carry_on()
