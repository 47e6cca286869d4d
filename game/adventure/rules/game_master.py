"""The game master: the one object through which a rule rolls dice and changes the state."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.adventure.content.fields import Throw
from game.adventure.content.outcome import Outcome
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.apply import apply
from game.adventure.model.events import AdventureEvent, Voice
from game.adventure.model.state import AdventureState
from game.core.dice import DiceSource
from game.core.errors import RefusalError


@dataclass(frozen=True)
class Occasion:
    """Whom an outcome happens to, and over what."""

    actor: str
    subject: str | None = None
    scene: str | None = None
    depth: int = 0
    means: str = ""
    """The name of the gear or power that brought it about."""
    focus: str | None = None
    """The agent to whom the scene opened."""


class GameMaster:
    def __init__(self, state: AdventureState, dice: DiceSource) -> None:
        self.state = state
        self.events: list[AdventureEvent] = []
        self.deferred: deque[tuple[Outcome, Occasion]] = deque()
        self.owed: list[tuple[Outcome, Occasion]] = []
        """Extraordinary results whose successes are still being played."""
        self.has_revealed = False
        """Whether the players have learned something, so that the step cannot be taken back."""
        self._dice = dice
        self._rolled = 0

    def emit(self, event: AdventureEvent) -> None:
        apply(self.state, event)
        self.events.append(event)

    def roll(self, sides: int, purpose: str) -> int:
        self._rolled += 1
        return self._dice.roll(sides, purpose)

    def pick(self, count: int, purpose: str) -> int:
        return self.roll(count, purpose) - 1 if count > 1 else 0

    def throw(self, amount: str, purpose: str) -> tuple[int, tuple[int, ...]]:
        """The total, and the faces."""
        dice = Throw.read(amount)
        faces = tuple(self.roll(dice.sides, purpose) for _ in range(dice.count))
        return sum(faces) + dice.plus, faces

    def tell(self, text: str, voice: Voice = "note", speaker: str | None = None) -> None:
        if text:
            self.emit(facts.Told(text=text, voice=voice, speaker=speaker))

    def tell_once(self, text: str) -> None:
        """For what keeps coming back, and stays on show in the party's panel."""
        if flag_keys.said(text) not in self.state.marks:
            self.mark(flag_keys.said(text))
            self.tell(text)

    def sound(self, sound: str) -> None:
        self.emit(facts.Sounded(sound=sound))

    def mark(self, key: str, value: int | None = 1) -> None:
        if self.state.marks.get(key) != value:
            self.emit(facts.Marked(key=key, value=value))

    def change_mood(self, creature: str, **changes: object) -> None:
        if (mood := self.state.mood(creature).model_copy(update=changes)) != self.state.mood(creature):
            self.emit(facts.MoodChanged(id=creature, mood=mood))

    def change_status(self, who: str, **changes: object) -> None:
        if (status := self.state.status(who).model_copy(update=changes)) != self.state.status(who):
            self.emit(facts.StatusChanged(id=who, status=status))

    def change_body(self, agent: str, **changes: object) -> None:
        self.emit(facts.BodyChanged(id=agent, body=self.state.body(agent).model_copy(update=changes)))

    def change_thing(self, thing: str, **changes: object) -> None:
        if (prop := self.state.prop(thing).model_copy(update=changes)) != self.state.prop(thing):
            self.emit(facts.ThingPlaced(id=thing, prop=prop))

    def change_fight(self, **changes: object) -> None:
        if self.state.fight:
            self.emit(facts.FightChanged(fight=self.state.fight.model_copy(update=changes)))

    def defer(self, outcome: Outcome | None, actor: str, subject: str | None = None) -> None:
        """Have an outcome happen once the rule at work has finished."""
        if outcome:
            self.deferred.append((outcome, Occasion(actor, subject)))

    def close(self) -> tuple[AdventureEvent, ...]:
        if self._rolled:
            checks = (event for event in self.events if isinstance(event, facts.Checked))
            unnoticed = sum(len(check.faces) for check in checks if check.unnoticed)
            self.emit(facts.DiceRolled(count=self._rolled, unnoticed=unnoticed == self._rolled))
        if self.has_revealed and not any(event.is_barrier or event.dice_rolled for event in self.events):
            self.emit(facts.Glimpsed())
        return tuple(self.events)


Plan = Callable[[GameMaster], None]
"""A command that has been found legal, ready to be carried out."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise RefusalError(otherwise)
