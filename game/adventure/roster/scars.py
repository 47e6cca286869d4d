"""What an adventure has left on each agent, read from its events."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.adventure.content.scarring import Blow, Origin
from game.adventure.model import events as facts
from game.adventure.model.apply import apply
from game.adventure.model.setup import Briefing
from game.adventure.model.state import AdventureState
from game.adventure.roster.record import Hurt
from game.adventure.rules import sight
from game.adventure.rules.conditions import holds
from game.adventure.rules.texts import filled

_BLOW = re.compile(r"\{blow\.(\w+)\}", re.IGNORECASE)
_LONGEST_STORY = 600


@dataclass
class Marks:
    """One agent's."""

    born_of: dict[str, str] = field(default_factory=dict)
    """The scars gained, each with its sentence."""
    losses: Counter[str] = field(default_factory=Counter)
    """Sanity, by the scar that it would leave."""
    worst: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The heaviest single blow of each such kind, and its sentence."""

    def hurt(self, borne: Iterable[str]) -> Hurt | None:
        """What did most to break them, of the things that have not scarred them yet."""
        known = {*borne, *self.born_of}
        for scar, points in self.losses.most_common():
            if scar not in known:
                return Hurt(scar=scar, born_of=self.worst[scar][1], points=min(points, 10_000))
        return None


def _placed(state: AdventureState, sentence: str, cause: str = "") -> str:
    where = "; ".join(dict.fromkeys(filter(None, (state.place.name, cause))))
    return f"{sentence[:_LONGEST_STORY]} ({state.script.title}: {where})"


def _sentence(state: AdventureState, origin: Origin, agent: str, cause: str, other: str = "") -> str:
    known = {"cause": cause, "place": state.place.name, "other": other}
    parts = _BLOW.split(origin.text)  # texts and fields, in turn
    told = (known[each.lower()] if n % 2 else filled(state, each, agent) for n, each in enumerate(parts))
    return _placed(state, "".join(told), cause)


def _fits(state: AdventureState, blow: Blow, event: facts.SanityChanged) -> bool:
    return (
        (not blow.horror or event.horror in blow.horror)
        and (not blow.adventure or state.script.id in blow.adventure)
        and (not blow.theme or not set(blow.theme).isdisjoint(state.script.themes))
        and holds(state, blow.when, event.id)
        and not (blow.in_the_dark and sight.lit(state) & state.grid.bit(state.tile(event.id)))
    )


def _killer(state: AdventureState, event: facts.HealthChanged) -> str | None:
    victim = state.creature(event.id)
    is_an_agents_turn = not state.fight or state.threats or state.fight.current in state.party
    is_killing = victim.human and not victim.rises_after and not event.health.points
    return state.to_act if is_killing and is_an_agents_turn else None


class _Reading:
    def __init__(self, briefing: Briefing) -> None:
        self.state = AdventureState(briefing)
        self.marks: dict[str, Marks] = {}

    def _leave(self, origin: Origin | None, agent: str, cause: str, other: str = "") -> None:
        state = self.state
        if origin and origin.scar not in state.agent(agent).scars and holds(state, origin.when, agent):
            sentence = _sentence(state, origin, agent, cause, other)
            self.marks[agent].born_of.setdefault(origin.scar, sentence)

    def _weigh(self, event: facts.SanityChanged) -> None:
        state, marks = self.state, self.marks[event.id]
        new = (each for each in state.rules.scarring.blows if each.scar not in state.agent(event.id).scars)
        if blow := next((each for each in new if _fits(state, each, event)), None):
            marks.losses[blow.scar] -= event.change
            if -event.change > marks.worst.get(blow.scar, (0, ""))[0]:
                marks.worst[blow.scar] = -event.change, _sentence(state, blow, event.id, event.cause)

    def read(self, event: facts.AdventureEvent) -> None:
        """Each is judged by how things stood just before it."""
        state, scarring = self.state, self.state.rules.scarring
        match event:
            case facts.AgentJoined():
                self.marks[event.id] = Marks()
            case facts.Scarred():
                plain = f"It came upon {state.name(event.id)} there, and stayed."
                self.marks[event.id].born_of[event.scar] = _placed(state, event.story or plain)
            case facts.SanityChanged() if event.change < 0:
                self._weigh(event)
            case facts.HealthChanged() if event.change < 0 and state.is_agent(event.id):
                if 0 < event.health.points <= scarring.wound_at:
                    self._leave(scarring.on_wound, event.id, event.cause)
            case facts.HealthChanged() if event.change < 0 and (killer := _killer(state, event)):
                self._leave(scarring.on_kill, killer, event.cause, state.name(event.id))
            case facts.AgentLost(fate="death") if witnesses := [k for k in state.party if k != event.id]:
                frailest = min(witnesses, key=lambda key: state.mind(key).sanity)
                self._leave(scarring.on_loss, frailest, event.cause, state.name(event.id))
        apply(state, event)


def marks_left(briefing: Briefing, events: Iterable[facts.AdventureEvent]) -> dict[str, Marks]:
    """By the agents' keys in the adventure."""
    reading = _Reading(briefing)
    for event in events:
        reading.read(event)
    return reading.marks
