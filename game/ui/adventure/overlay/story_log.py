"""Everything that has been told, with repeats folded together."""

from collections import deque
from dataclasses import replace

from game.adventure.model import events as facts
from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.adventure.rules.roll_modifiers import burdens
from game.ui.adventure.overlay.phrases import short_name, signed
from game.ui.adventure.overlay.transcript import Line, line_of, summed

_LINES_KEPT = 300
_STEPS_A_LINE_STAYS = 16


class StoryLog:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.passage: list[Line] = []
        """The lines since the last command."""
        self._recent: deque[tuple[int, Line]] = deque(maxlen=12)
        self._shared: dict[str, tuple[list[str], Line]] = {}
        """What the passage has noted of agents, with their names."""
        self._stale: tuple[str, ...] = ()
        """How a note would begin if it only announced again a burden just renewed, or a scar just told."""

    def begin_passage(self) -> None:
        self.passage, self._shared = [], {}

    def recent(self, state: AdventureState) -> list[Line]:
        """Those that have not been read on a page, and are still news."""
        return [line for step, line in self._recent if state.steps - step <= _STEPS_A_LINE_STAYS]

    def forget_recent(self) -> None:
        self._recent.clear()

    def write(self, state: AdventureState, event: AdventureEvent, page: list[Line]) -> Line | None:
        """On the page too. `state` is as it was just before the event."""
        stale, self._stale = self._stale, ()
        if isinstance(event, facts.BodyChanged):
            self._stale = tuple(f"{state.name(event.id)}: {each.name}." for each in burdens(state, event.id))
        elif isinstance(event, facts.Scarred):
            self._stale = (f"{state.name(event.id)} is scarred",)
        if not (line := line_of(state, event)) or (line.voice == "note" and line.text.startswith(stale)):
            return None
        old, line = self._folded(state, event, line, page)
        if old:
            self.lines = deque((each for each in self.lines if each is not old), _LINES_KEPT)
            self._recent = deque((each for each in self._recent if each[1] is not old), self._recent.maxlen)
        comes_to_nothing = old and line.tally and line.tally.unit and not line.tally.amount
        for lines in (self.passage, page):
            lines[:] = [*(each for each in lines if each is not old), *([] if comes_to_nothing else [line])]
        if comes_to_nothing:
            return None
        self.lines.append(line)
        if line.voice not in ("tip", "choice", "heading"):
            self._recent.append((state.steps, line))
        return line

    def _folded(
        self, state: AdventureState, event: AdventureEvent, line: Line, page: list[Line]
    ) -> tuple[Line | None, Line]:
        """The line that it takes in, if any, and what it becomes."""
        last = page[-1] if page else None
        if (
            isinstance(event, facts.SanityChanged)
            and last
            and last.dice
            and last.agent == event.id
            and not last.toll
        ):
            return last, replace(
                last, toll=f"{signed(event.change)} sanity", detail=f"{last.detail} {line.text}"
            )
        name, _, note = line.text.partition(": ")
        agent = next((key for key in state.party if state.name(key) == name), None)
        if agent and isinstance(event, facts.Told) and event.voice == "note":
            names, old = self._shared.get(note, ([], None))
            names = list(dict.fromkeys((*names, short_name(state, agent))))
            self._shared[note] = names, (line := replace(line, text=f"{', '.join(names)}: {note}"))
            return old, line
        earlier = next((each for each in self.passage if line.tally and each.tally == line.tally), None)
        if earlier and earlier.tally and line.tally:
            return earlier, summed(line, earlier.tally, line.tally)
        return None, line
